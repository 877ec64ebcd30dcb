// The triangle that a moving span covers.
#include "geometry/fan.h"
#include "support/expect.h"
#include "support/random.h"

TEST(a_long_thin_fan_touches_an_edge_that_goes_through_it) {
    const double width = 0.002;
    const double guard = 0.00025;
    random_source random = {1};
    for (int i = 0; i < 800; i++) {
        const double length = pow(10, i % 8);
        const hw_vec3 along = random_direction(&random);
        const hw_vec3 across = hw_unit(hw_cross(along, random_direction(&random)));
        const hw_vec3 normal = hw_cross(along, across);
        const hw_fan fan = hw_fan_of(hw_scale(along, 2 * length), hw_scale(across, width),
                                     hw_scale(along, -length), guard / 100);
        const hw_vec3 middle = hw_scale(across, width / 2);
        assert_true(hw_fan_touches_edge(&fan, hw_add_scaled(middle, normal, width),
                                        hw_add_scaled(middle, normal, -width), guard));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_thin_fan_touches_an_edge_that_goes_through_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
