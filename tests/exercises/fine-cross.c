#include "checker.h"

ANSWER(double, fine_cross, (vec2, u), (vec2, v));

HINTS("The subtraction is exact. The digits were lost earlier, when each product was rounded.",
      "If p is the rounded a * b, then fma(a, b, -p) is exactly its rounding error.",
      "Subtract the rounded products, subtract their rounding errors, and then add the results.");

// To scale, u and v would be one line. So this is a diagram, true only in its heights and sides.
static void draw(double got, double expected) {
    vec2 corner = {0, 0}, u = {300, 0};
    double unit = 130 / fmax(fmax(isfinite(got) ? fabs(got) : 0, fabs(expected)), 1e-300);
    checker_own_picture(500);
    checker_remark("It is the area between u and v, with a sign. Not to scale: "
                   "u is laid level, and the heights are stretched.");
    draw_arrow(INK_CAUSE, corner, u, "u");
    draw_arrow(INK_CAUSE, corner, vec2_of(200, expected * unit), "v");
    for (int i = 0; i < 2; i++) {
        int style = i ? INK_FAULT | DASHED : INK_MOTION | THIN;
        vec2 side = {200, (i ? got : expected) * unit}, far = vec2_add(u, side);
        if (i) draw_segment(style, corner, side, "");
        draw_segment(style, side, far, i ? "yours" : "expected");
        draw_segment(style, u, far, "");
    }
}

TRIALS(200) {
    // u x u is zero, so u x (u + w) is u x w for a short w: whole numbers, all exact.
    double size = trial == 0 ? 1e8 : floor(any_number(1e9, 1e12));
    double lead = trial == 0 ? 1 : any_whole(-99, 99);
    double step = trial == 0 ? 1 : any_whole(1, 99);
    double slope = 1 + trial % 3;
    if (checker_special_case()) lead = 0;  // exactly parallel
    if (checker_special_case()) slope = 0;  // both on an axis
    if (checker_special_case()) size = -size;
    vec2 u = {size + lead, slope * size};
    vec2 v = {u.x + step, u.y + slope * step};
    double area = slope * step * lead;
    if (checker_special_case()) {  // one along each axis
        u = vec2_of(0, size);
        v = vec2_of(step, 0);
        area = -size * step;
    }
    if (checker_special_case()) {
        u = vec2_of(0, 0);
        area = 0;
    }

    double got = fine_cross(u, v);
    REQUIRE_WITHIN("the cross product", got, area, TOLERANCE);
    draw(got, area);

    MISTAKE("rounded", NEAR(got, vec2_cross(u, v)),
            "that is what vec2_cross gives. An error added to its own product is rounded away.");
    MISTAKE("one-product",
            NEAR(got, fma(u.x, v.y, -(u.y * v.x))) || NEAR(got, fma(-u.y, v.x, u.x * v.y)),
            "one product is exact and the other still rounded. Recover both rounding errors.");
    MISTAKE("reversed", NEAR(got, -area), "that is v x u. The order decides the sign.");
}
