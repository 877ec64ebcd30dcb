// exp, sin, cos and atan by range reduction and a Taylor series, good to about 1e-15 near the
// origin.
#include "base/scalar.h"

double hw_exp(double x) {
    const double ln2_high = 0.693147180369123816490;
    const double ln2_low = 1.90821492927058770002e-10;
    x = hw_clamp(x, -700, 700);
    double doublings = (double)hw_nearest_whole(x / (ln2_high + ln2_low));
    double rest = (x - doublings * ln2_high) - doublings * ln2_low;
    double sum = 1;
    for (int term = 13; term > 0; term--) {
        sum = 1 + sum * rest / term;
    }
    union {
        uint64_t bits;
        double value;
    } power = {.bits = (uint64_t)(1023 + (int64_t)doublings) << 52};
    return sum * power.value;
}

// sin(x + quarters * pi / 2)
static double shifted_sine(double x, int64_t quarters) {
    const double quarter_high = 1.57079632673412561417;
    const double quarter_low = 6.07710050650619224932e-11;
    const double largest_angle = 1e15;  // Its quarter turns still fit a whole number.
    x = hw_clamp(x, -largest_angle, largest_angle);
    double whole = (double)hw_nearest_whole(x / (quarter_high + quarter_low));
    double rest = hw_clamp((x - whole * quarter_high) - whole * quarter_low, -1, 1);
    uint64_t quadrant = (uint64_t)((int64_t)whole + quarters) & 3;
    bool cosine = quadrant & 1;
    double sum = 1;
    for (int term = cosine ? 16 : 17; term > 1; term -= 2) {
        sum = 1 - sum * rest * rest / (term * (term - 1));
    }
    double value = cosine ? sum : sum * rest;
    return quadrant & 2 ? -value : value;
}

double hw_sin(double x) { return shifted_sine(x, 0); }
double hw_cos(double x) { return shifted_sine(x, 1); }

bool hw_arithmetic_is_exact(void) {
    // (1 + e)(1 - e) rounds to 1; only a fused or wider product keeps the -e².
    volatile double above = 1 + 0x1p-30;
    volatile double below = 1 - 0x1p-30;
    return above * below - 1 == 0;
}

double hw_atan(double x) {
    // Three halvings leave under 0.2 radians, where ten terms of the series are exact.
    for (int i = 0; i < 3; i++) {
        x /= 1 + hw_sqrt(1 + x * x);
    }
    double sum = 0;
    for (int n = 19; n > 0; n -= 2) {
        sum = 1.0 / n - x * x * sum;
    }
    return 8 * x * sum;
}
