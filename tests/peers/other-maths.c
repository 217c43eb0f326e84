// Preloaded, this stands in for a maths library that rounds sin, cos and atan2 differently. It
// takes the long double result to the double above or below, as ROUNDING says: up, down, or by a
// seed. ROUNDING=badly is 9 ulp out.
#include <math.h>
#include <stdlib.h>
#include <string.h>

static double rounded(long double exact) {
    const char *way = getenv("ROUNDING");
    if (!way) abort();
    double nearest = (double)exact;
    unsigned long long bits = 0;
    memcpy(&bits, &nearest, sizeof bits);
    bits = ((bits >> 20) + strtoull(way, NULL, 10)) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9U;
    int up = *way == 'u' || (*way != 'd' && bits >> 63);
    for (int i = 0; *way == 'b' && i < 9; i++) exact = nearest = nextafter(nearest, INFINITY);
    if (up ? nearest >= exact : nearest <= exact) return nearest;
    return nextafter(nearest, up ? INFINITY : -INFINITY);
}

double sin(double x) { return rounded(sinl(x)); }
double cos(double x) { return rounded(cosl(x)); }
double atan2(double y, double x) { return rounded(atan2l(y, x)); }
