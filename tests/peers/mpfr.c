// Holds the vector functions to chapter 10's error bounds, and its double-double reference to
// 2^-100 |v|, against MPFR. Prints each one's worst error, and fails if any is past its bound.
#include "../../tangled/tests/exact.h"

#include <mpfr.h>
#include <stdio.h>
#include <stdlib.h>

enum { BITS = 256, SAMPLES = 20000 };

// An MPFR number that can be passed and returned by value. It lasts until the next sample.
typedef mpfr_ptr real;
typedef struct {
    real x, y;
} real2;

static mpfr_t pool[512];
static size_t used;

static real fresh(void) {
    if (used == sizeof pool / sizeof *pool) abort();
    return pool[used++];
}

static real of(double x) {
    real r = fresh();
    mpfr_set_d(r, x, MPFR_RNDN);
    return r;
}

static real apply(int (*f)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), real a) {
    real r = fresh();
    f(r, a, MPFR_RNDN);
    return r;
}

static real join(int (*f)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), real a, real b) {
    real r = fresh();
    f(r, a, b, MPFR_RNDN);
    return r;
}

static real plus(real a, real b) { return join(mpfr_add, a, b); }
static real minus(real a, real b) { return join(mpfr_sub, a, b); }
static real times(real a, real b) { return join(mpfr_mul, a, b); }
static real over(real a, real b) { return join(mpfr_div, a, b); }
static real2 of2(vec2 v) { return (real2){of(v.x), of(v.y)}; }
static real2 scale(real2 v, real k) { return (real2){times(v.x, k), times(v.y, k)}; }
static real dot(real2 u, real2 v) { return plus(times(u.x, v.x), times(u.y, v.y)); }
static real cross(real2 u, real2 v) { return minus(times(u.x, v.y), times(u.y, v.x)); }
static real length(real2 v) { return join(mpfr_hypot, v.x, v.y); }
static real2 unit(real2 v) { return scale(v, over(of(1), length(v))); }
static real2 project(real2 v, real2 n) { return scale(n, over(dot(v, n), dot(n, n))); }

static struct {
    const char *name;
    double bound, worst;
} results[32];
static int next_result;

// Every sample makes the same calls in the same order, so a call's position is its row.
static void judge2(const char *name, real2 got, real2 truth, real size, double bound) {
    real miss = length((real2){minus(got.x, truth.x), minus(got.y, truth.y)});
    double error = mpfr_get_d(over(miss, size), MPFR_RNDU) * 0x1p53;
    int row = next_result++;
    results[row].name = name;
    results[row].bound = bound;
    results[row].worst = fmax(results[row].worst, isnan(error) ? INFINITY : error);
}

static void judge(const char *name, double got, real truth, real size, double bound) {
    judge2(name, of2(vec2_of(got, 0)), (real2){truth, of(0)}, size, bound);
}

static void judge_lengths(vec2 v, vec2 n) {
    real2 V = of2(v), N = of2(n);
    real both = times(length(V), length(N));
    judge("vec2_dot", vec2_dot(v, n), dot(V, N), both, BOUND_DOT);
    judge("vec2_cross", vec2_cross(v, n), cross(V, N), both, BOUND_DOT);
    judge("vec2_length", vec2_length(v), length(V), length(V), BOUND_LENGTH);
    judge2("vec2_normalize", of2(vec2_normalize(v)), unit(V), of(1), BOUND_NORMALIZE);
}

static void judge_turns(vec2 v, vec2 n, double angle) {
    real2 V = of2(v), N = of2(n);
    real2 turn = {apply(mpfr_cos, of(angle)), apply(mpfr_sin, of(angle))};
    real2 turned = {minus(times(V.x, turn.x), times(V.y, turn.y)),
                    plus(times(V.x, turn.y), times(V.y, turn.x))};
    judge("vec2_angle", vec2_angle(v), join(mpfr_atan2, V.y, V.x), of(1), BOUND_TURN);
    judge2("vec2_from_angle", of2(vec2_from_angle(angle)), turn, of(1), BOUND_TURN);
    judge2("vec2_rotate", of2(vec2_rotate(v, angle)), turned, length(V), BOUND_TURN);
    // Rounding may put a half turn on either side, so only the size is compared there.
    real between = join(mpfr_atan2, cross(V, N), dot(V, N));
    double got = vec2_angle_between(v, n);
    if (fabs(got) > VEC2_TURN / 2 - 1e-14) got = copysign(got, mpfr_get_d(between, MPFR_RNDN));
    judge("vec2_angle_between", got, between, of(1), BOUND_TURN);
}

static void judge_projections(vec2 v, vec2 n) {
    real2 V = of2(v), truth = project(V, of2(n));
    vec2 u = vec2_normalize(n);
    real2 first = of2(vec2_project_unit(v, u));
    real size = length(V);
    judge2("vec2_project_unit", first, scale(of2(u), dot(V, of2(u))), size, BOUND_PROJECT_UNIT);
    judge2("normalize first", first, truth, size, BOUND_NORMALIZE_FIRST);
    judge2("vec2_project", of2(vec2_project(v, n)), truth, size, BOUND_PROJECT);
    exact x, y;
    exact_project(v, n, &x, &y);
    real2 reference = {plus(of(x.high), of(x.low)), plus(of(y.high), of(y.low))};
    judge2("exact_project", reference, truth, size, 0x1p-100 / 0x1p-53);
}

// A refusal leaves NaN, which counts as an infinite error.
static void judge_checked_forms(vec2 v, vec2 n) {
    vec2 shadow = {NAN, NAN}, direction = {NAN, NAN};
    vec2_try_project(v, n, &shadow);
    vec2_try_normalize(n, &direction);
    judge2("vec2_try_project", of2(shadow), project(of2(v), of2(n)), length(of2(v)), BOUND_PROJECT);
    judge2("vec2_try_normalize", of2(direction), unit(of2(n)), of(1), BOUND_NORMALIZE);
}

static double up_to(double most) { return most * (2 * drand48() - 1); }

// drand48 gives 48 bits, so a product fills the last digits.
static vec2 any_vector(void) {
    double x = up_to(1) * up_to(800);
    return vec2_of(x, up_to(1) * up_to(600));
}

int main(void) {
    for (size_t i = 0; i < sizeof pool / sizeof *pool; i++) mpfr_init2(pool[i], BITS);
    srand48(1);
    for (int sample = 0; sample < SAMPLES; sample++) {
        used = next_result = 0;
        vec2 v = any_vector(), n = any_vector();
        // Half the normals lie almost along or across v, where a product cancels.
        if (sample % 2) n = vec2_rotate(v, (sample / 2 % 4) * VEC2_TURN / 4 + up_to(1e-9));
        judge_lengths(v, n);
        judge_turns(v, n, up_to(100));
        judge_projections(v, n);
        v = vec2_scale(v, pow(10, up_to(290)));
        judge_checked_forms(v, vec2_scale(n, pow(10, up_to(300))));
    }
    int failures = 0;
    for (int row = 0; row < next_result; row++) {
        bool within = results[row].worst <= results[row].bound;
        printf("%s is %s its bound: %.2g of %.2g roundoffs\n", results[row].name,
               within ? "within" : "PAST", results[row].worst, results[row].bound);
        failures += !within;
    }
    return failures != 0;
}
