// Slips that beginners make, in the fixture's code. Each is the text to replace, what replaces it, the
// line that must be marked, and what must be said there.

/** By a text that finds the listing. */
export const inListings = {
  "vec2 current = {30.0": [
    ["140.0};", "140.0}", 2, /^A ; is missing/],
    ["30.0, 0.0};", "30.0, 0.0}", 3, /^A ; is missing/],
    ["vec2 current", "vec2 curent", 3, /name current.* Write current in place of curent/],
    ["vec2 current", "vec2 water", 3, /name current, which is no longer declared here/],
    ["vec2 b = {200.0, 140.0};\n", "", 2, /name b, which is no longer declared here/],
    ["vec2 b", "Vec2 b", 2, /named Vec2\. Did you mean vec2\?/],
    ["vec2 b =", "b =", 2, /name b, which is no longer declared here/],
    ["140.0};", "140.0;", 2, /^The \{ on this line is never closed/],
    ["{200.0, 140.0}", "(200.0, 140.0)", 2, /needs a vec2, but gets a number/],
    ["{200.0, 140.0}", "{200.0 140.0}", 2, /comma or an operator missing/],
    ["vec2 current = {30.0, 0.0}", "double current = 30.0", 3, /does not fit L2\.2, line 2.*needs a vec2/],
    ["30.0, 0.0};", "30.0, 0.0};\nvec2 track = a;", 4, /name track is declared again further on/],
    ["30.0, 0.0};", "30.0, 0.0};\nvec2 a = b;", 4, /^a is declared twice/],
    ["30.0, 0.0};", "30.0, 0.0};\na = {1.0, 2.0};", 4, /as in \(vec2\)\{x, y\}/],
    ["30.0, 0.0};", "30.0, 0.0};\nvec2 two[] = {\n    {1, 2}  // one\n    {3, 4},\n};", 5, /^A comma is missing/],
    ["30.0, 0.0};", "30.0, 0.0};\n# my note", 4, /# does not begin a comment/],
    ["30.0, 0.0};", "30.0, 0.0};\nif (a.x > 0.0) {", 4, /^The \{ on this line is never closed/],
    ["30.0, 0.0};", "30.0, 0.0};\n}", 4, /^The \} on this line closes nothing/],
    ["30.0, 0.0};", '30.0, 0.0};\nprintf("a is %g, a.x);', 4, /text that never ends/],
    ["30.0, 0.0};", '30.0, 0.0};\nprint("hello");', 4, /^C has no print\. Write printf/],
  ],
  "vec2 c = vec2_add(b, current)": [
    ["(b, current);", "(b, current)", 2, /^A ; is missing/],
    ["(b, current);", "(b, current;", 2, /^The \( on this line is never closed/],
    ["(b, current);", "(b, current));", 2, /^The \) on this line closes nothing/],
    ["vec2_add(b, current)", "vec2_try_normalise(b, &b)", 2, /Did you mean vec2_try_normalize\?/],
    ["vec2_add(b, current)", "b + current", 2, /^C cannot add vectors/],
    ["(b, current)", "(b)", 2, /takes 2 arguments, and has 1 here/],
    ["(b, current)", "(b, Current)", 2, /named Current\. Did you mean current\?/],
    ["(b, current)", "(b, current.x)", 2, /needs a vec2, but gets a number/],
    ["vec2 c = vec2_add", "double c = vec2_add", 2, /needs a number, but gets a vec2/],
  ],
};

/** Lines that go first in the second of those listings, with what is said of each. */
export const accidents = [
  ["<<no such chunk>>", /never defined/],
  ["while (a.x > 0.0) a.y++;", /EXAMPLE\(crossing\) was stopped; does a loop never end/],
  ['for (;;) printf("%900s", "again");', /was stopped; does a loop never end/],
  ["volatile int zero = 0; a.x = (int)a.y / zero;", /divided by zero/],
  ["void *malloc(unsigned long); for (;;) *(char *)malloc(1 << 20) = 1;", /over 256 MiB/],
  ["void exit(int); exit(0);", /ended the program/],
  ["a.x += 1/2;", /1\/2 divides whole numbers/],
];

export const inTheAnswer = [
  ["track;\n}", "track;", 3, /^The \{ on this line is never closed/],
  [
    "    return",
    "    if (track.x > 0.0) {\n        track.x = 0.0;\n    return",
    4,
    /^The \{ on this line is never closed/,
  ],
  ["vec2 aim(", "vec2 aiming(", 3, /function named aim, and this one is named aiming/],
  ["vec2 aim(vec2 track, vec2 current)", "vec2 aim(vec2 track)", 3, /must keep the types.*vec2 aim\(vec2, vec2\)/],
  ["return track;", "return track", 4, /^A ; is missing/],
  ["return track;", "retrun track;", 4, /retrun.*Did you mean return\?/],
  ["return track;", "return track.x;", 4, /needs a vec2, but gets a number/],
  ["return track;", "return vec2_of(track.z, 0.0);", 4, /no field named z\. It has only x and y/],
  ["return track;", "return vec2_of(track->x, 0.0);", 4, /Write \. in place of ->/],
  ["return track;", "return vec2_of(track[0], 0.0);", 4, /components of a vec2 are \.x and \.y/],
  ["return track;", "return vec2_of(2(track.x), 0.0);", 4, /To multiply, write \*/],
  ["return track;", "return vec2_of(track.x ^ 2, 0.0);", 4, /\^ is not a power/],
  ["return track;", "return vec2_of(max(track.x, 0.0), 0.0);", 4, /Write fmax/],
  ["return track;", "return vec2_of(rand(), 0.0);", 4, /needs the line #include <stdlib\.h>/],
  ["return track;", "return vec2_of(track.x % M_PI, 0.0);", 4, /only for whole numbers.*fmod/],
  ["return track;", "return vec2_of(PI, 0.0);", 4, /^C has no PI\. Write M_PI/],
  ["return track;", "return vec2_scael(track, 2.0);", 4, /Did you mean vec2_scale\?/],
  ["return track;", "int few[1] = {1, 2};\n    return vec2_scale(track, few[0]);", 4, /Raise the size in \[ \]/],
  ["vec2 aim(", "sqrt(2.0);\nvec2 aim(", 3, /outside its function's braces/],
  ["return track;", "size = 2.0;\n    return track;", 4, /named size.*put its type before it/],
  ["return track;", "if track.x > 0.0 return current;\n    return track;", 4, /needs round brackets/],
  ["return track;", "if (track.x > 0.0 and track.y > 0.0) return current;\n    return track;", 4, /Write &&/],
  ['"vec2.h"', '"vec.h"\nint attempted;', 1, /no header named vec\.h/],
];
