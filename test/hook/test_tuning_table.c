// The table that editors and file formats read describes hawser_tuning truly.
#include <string.h>

#include "support/rig.h"

static double value_of(const hawser_tuning *tuning, const hawser_field *field) {
    const void *place = (const char *)tuning + field->offset;
    return field->type == HAWSER_FIELD_NUMBER ? *(const double *)place : *(const uint32_t *)place;
}

TEST(the_table_of_fields_covers_the_struct_and_scales_as_its_units_say) {
    hawser_world_def def;
    assert_ok(hawser_world_def_init(&def, sizeof def));
    def.units_per_metre = 100;
    rig r = rig_make_in(&def, HAWSER_PRESET_ELASTIC, HW_ZERO, HW_ZERO);
    hawser_tuning in_metres;
    assert_ok(hawser_tuning_init(NULL, &in_metres, sizeof in_metres, HAWSER_PRESET_ELASTIC));
    size_t bytes = sizeof in_metres.size;
    hawser_field field;
    for (uint32_t i = 0; hawser_tuning_describe(i, &field, sizeof field) == HAWSER_OK; i++) {
        int power = strchr("mN", *field.unit) && *field.unit ? 1
                    : strstr(field.unit, "/m")               ? -1
                                                             : 0;
        assert_int_equal(field.length_power, power);
        assert_near(value_of(&r.tuning, &field), value_of(&in_metres, &field) * pow(100, power),
                    1e-9);
        assert_between(value_of(&in_metres, &field), field.least, field.most);
        assert_true(*field.group);
        assert_int_equal(field.choices != NULL, field.type == HAWSER_FIELD_CHOICE);
        assert_true(!field.choices ||
                    (field.choices[(int)field.most] && !field.choices[(int)field.most + 1]));
        bytes += field.type == HAWSER_FIELD_NUMBER ? sizeof(double) : sizeof(uint32_t);
    }
    assert_in_range(sizeof in_metres - bytes, 0, sizeof(uint32_t));  // Padding before the doubles.
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_of_fields_covers_the_struct_and_scales_as_its_units_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
