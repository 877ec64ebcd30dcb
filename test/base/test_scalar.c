#include "support/expect.h"
#include "support/random.h"

TEST(stand_ins_agree_with_libm) {
    random_source random = {1};
    for (int i = 0; i < 20000; i++) {
        double x = random_between(&random, -50, 50);
        assert_near(hw_sin(x), sin(x), 2e-15);
        assert_near(hw_cos(x), cos(x), 2e-15);
        assert_near(hw_exp(x) / exp(x), 1, 2e-15);
    }
}

TEST(angle_bound_is_never_below_the_angle) {
    random_source random = {2};
    for (int i = 0; i < 1000; i++) {
        double angle = random_between(&random, 0, HW_PI);
        hw_quat from = random_rotation(&random);
        hw_quat to = hw_quat_turned(from, hw_scale(random_direction(&random), angle));
        assert_between(hw_quat_angle_bound(from, to), angle - 1e-12, 1.2 * angle + 1e-12);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stand_ins_agree_with_libm),
        cmocka_unit_test(angle_bound_is_never_below_the_angle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
