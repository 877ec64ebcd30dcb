// cmocka, with checks for doubles: its own rounds them to float and lets NaN pass.
#ifndef HAWSER_TEST_EXPECT_H
#define HAWSER_TEST_EXPECT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <hawser/hawser.h>

// The library's private headers are C alone.
#ifndef __cplusplus
#include "base/pose.h"

static inline hw_vec3 vec(double x, double y, double z) { return (hw_vec3){x, y, z}; }
#endif

void expect_between(double value, double least, double most, const char *text, const char *file,
                    int line);
void expect_status(hawser_status status, hawser_status wanted, const char *text, const char *file,
                   int line);

#define assert_between(value, least, most) \
    expect_between(value, least, most, #value, __FILE__, __LINE__)
#define assert_near(value, wanted, tolerance) \
    assert_between(value, (wanted) - (tolerance), (wanted) + (tolerance))
#define assert_at_most(value, most) assert_between(value, -HUGE_VAL, most)
#define assert_at_least(value, least) assert_between(value, least, HUGE_VAL)
#define assert_near_vec(value, wanted, tolerance) \
    assert_at_most(hw_distance(value, wanted), tolerance)
#define assert_status(call, wanted) expect_status(call, wanted, #call, __FILE__, __LINE__)
#define assert_ok(call) assert_status(call, HAWSER_OK)

/// Declares a cmocka test.
#define TEST(name) static void name(void **unused __attribute__((unused)))

#endif
