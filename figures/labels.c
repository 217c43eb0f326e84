#include "labels.h"

enum { MOST_SPECKS = 16384, DIRECTIONS = 16 };
static const double spacing = 3, gap = 6, comfort = 9, letter_width = 9.2, half_height = 8;

// What is already drawn, as points sampled along each stroke.
static vec2 specks[MOST_SPECKS];
static int speck_count;
static vec2 picture;

void labels_begin(vec2 picture_size) {
    picture = picture_size;
    speck_count = 0;
}

static vec2 between(vec2 from, vec2 to, double t) {
    return (vec2){from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t};
}

static double larger(double a, double b) { return a > b ? a : b; }

// How far a box reaches outside the picture.
static double overhang(vec2 centre, vec2 half) {
    return larger(0, larger(half.x - centre.x, centre.x + half.x - picture.x)) +
           larger(0, larger(half.y - centre.y, centre.y + half.y - picture.y));
}

void labels_avoid(vec2 from, vec2 to) {
    int steps = 1 + (int)fmin(hypot(to.x - from.x, to.y - from.y) / spacing, 1000);
    for (int i = 0; i < steps && speck_count < MOST_SPECKS; i++) {
        vec2 speck = between(from, to, (i + 0.5) / steps);
        if (overhang(speck, (vec2){0, 0}) == 0) specks[speck_count++] = speck;
    }
}

static vec2 half_size(const char *text) {
    int letters = 0;
    for (; *text; text++) letters += (*text & 0xC0) != 0x80;
    return (vec2){letters * letter_width / 2, half_height};
}

// A drag places every label again in each frame, so only the specks within reach are looked at.
static vec2 nearby[MOST_SPECKS];
static int nearby_count;

static void gather_nearby(vec2 from, vec2 to, vec2 half) {
    double reach = gap + 2 * 9 + 2 + half.x + half.y + comfort + 1;
    vec2 middle = between(from, to, 0.5);
    vec2 span = {fabs(to.x - middle.x) + reach + half.x, fabs(to.y - middle.y) + reach + half.y};
    nearby_count = 0;
    for (int i = 0; i < speck_count; i++)
        if (fabs(specks[i].x - middle.x) <= span.x && fabs(specks[i].y - middle.y) <= span.y)
            nearby[nearby_count++] = specks[i];
}

// The cost of putting a label's box here. It returns early once the cost exceeds `enough`.
static double crowding(vec2 centre, vec2 half, double enough) {
    double cost = 2000 * overhang(centre, half);
    for (int i = 0; i < nearby_count && cost <= enough; i++) {
        double dx = larger(0, fabs(nearby[i].x - centre.x) - half.x);
        double dy = larger(0, fabs(nearby[i].y - centre.y) - half.y);
        if (dx >= comfort || dy >= comfort) continue;
        double intrusion = larger(0, 1 - sqrt(dx * dx + dy * dy) / comfort);
        cost += 100 * intrusion * intrusion * intrusion * intrusion;
    }
    return cost;
}

void labels_fix(const char *text, vec2 centre) {
    vec2 half = half_size(text);
    for (int row = -1; row <= 1; row++)
        labels_avoid((vec2){centre.x - half.x - 2, centre.y + row * half.y},
                     (vec2){centre.x + half.x + 2, centre.y + row * half.y});
}

vec2 labels_place(const char *text, vec2 from, vec2 to) {
    vec2 half = half_size(text);
    bool is_point = from.x == to.x && from.y == to.y;
    double across = atan2(to.y - from.y, to.x - from.x) - VEC2_TURN / 4;
    vec2 best = from;
    double least = INFINITY;
    gather_nearby(from, to, half);
    for (int i = 0; i < 3 * DIRECTIONS; i++) {
        int ring = i / DIRECTIONS;
        if (130 * ring > least) break;
        int spot = i % DIRECTIONS;
        // Beside a segment, try each side in turn, working out from the middle.
        int stride = (spot / 2 + 1) / 2;
        double slide = is_point ? 0 : 0.1 * stride * (spot / 2 % 2 ? 1 : -1);
        double angle = across + VEC2_TURN * (is_point ? (double)spot / DIRECTIONS : spot % 2 / 2.0);
        vec2 out = {cos(angle), sin(angle)};
        double reach = gap + 9 * ring + (is_point ? 2 : 0);
        vec2 centre = between(from, to, 0.5 + slide);
        if (is_point) {
            centre.x += out.x * reach + half.x * fmax(-1, fmin(1, 1.5 * out.x));
            centre.y += out.y * reach + half.y * fmax(-1, fmin(1, 1.5 * out.y));
        } else {
            reach += fabs(out.x) * half.x + fabs(out.y) * half.y;
            centre = (vec2){centre.x + out.x * reach, centre.y + out.y * reach};
        }
        double cost = crowding(centre, half, least) + 130 * ring + 60 * fabs(slide) + 0.01 * spot;
        if (cost >= least) continue;
        least = cost;
        best = centre;
    }
    labels_fix(text, best);
    return best;
}
