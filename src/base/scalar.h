// The few functions that stand in for libm. They use only + - * / and sqrt, which IEEE 754 rounds
// the same way everywhere, so that every platform computes the same bits.
#ifndef HAWSER_BASE_SCALAR_H
#define HAWSER_BASE_SCALAR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/assert.h"

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Hawser needs exact floating point: compile it without -ffast-math or /fp:fast."
#endif

#if !defined(__GNUC__)
#include <math.h>
#endif

#define HW_PI 3.14159265358979323846

/// No coordinate, speed or size may be larger. Products of several stay far from overflow.
#define HW_HUGE 1e12

/// An index that names nothing.
#define HW_NONE UINT32_MAX

static inline double hw_sqrt(double x) {
#if defined(__GNUC__)
    return __builtin_sqrt(x);
#else
    return sqrt(x);
#endif
}

static inline double hw_abs(double x) {
#if defined(__GNUC__)
    return __builtin_fabs(x);
#else
    return fabs(x);
#endif
}

/// Returns `x`. For WebAssembly and ARM, Clang 14 turns a choice between a number and a constant 0
/// into a min or max instruction, which may give a zero the other sign. So it must not see the 0.
static inline double hw_hide_zero(double x) {
#if defined(__clang__) && (defined(__wasm__) || defined(__aarch64__))
    if (__builtin_constant_p(x) && x == 0) {
#ifdef __wasm__
        __asm__("" : "+r"(x));
#else
        __asm__("" : "+w"(x));
#endif
    }
#endif
    return x;
}

static inline double hw_min(double a, double b) {
    return hw_hide_zero(a) < hw_hide_zero(b) ? a : b;
}

static inline double hw_max(double a, double b) {
    return hw_hide_zero(a) > hw_hide_zero(b) ? a : b;
}

static inline double hw_clamp(double x, double least, double most) {
    return hw_min(hw_max(x, least), most);
}

/// False for NaN.
static inline bool hw_within(double x, double least, double most) {
    return x >= least && x <= most;
}

/// Halves go away from zero. `x` must fit.
static inline int64_t hw_nearest_whole(double x) { return (int64_t)(x + (x < 0 ? -0.5 : 0.5)); }

/// The least whole number that is at least `x`, kept between 1 and `most`.
static inline uint32_t hw_pieces(double x, uint32_t most) {
    if (!(x > 1)) {
        return 1;
    }
    if (x >= most) {
        return most;
    }
    uint32_t whole = (uint32_t)x;
    return whole < x ? whole + 1 : whole;
}

/// Whether the compiler rounds a product before adding to it, as same bits everywhere needs.
bool hw_arithmetic_is_exact(void);

double hw_exp(double x);
double hw_sin(double x);
double hw_cos(double x);
double hw_atan(double x);

#endif
