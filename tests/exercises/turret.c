#include "checker.h"

ANSWER(double, turret, (double, heading), (double, target), (double, limit));

HINTS("Sketch a heading of 170 degrees and a target of -170. What does subtraction say, and what "
      "should the turret do?",
      "Wrap the difference, not the two directions, to within half a turn of zero.",
      "remainder(x, VEC2_TURN) does the wrapping. Then keep the result between -limit and limit.");

static double within(double turn, double limit) { return fmax(-limit, fmin(limit, turn)); }

static void draw(double heading, double target, double limit, double got, double expected) {
    vec2 centre = {0, 0};
    checker_own_picture(1.5);
    checker_draw_ball(centre, 0.08, "turret");
    draw_arrow(INK_PLAIN, centre, vec2_from_angle(heading), "");
    draw_point(INK_PLAIN | THIN, vec2_from_angle(heading), "heading");
    draw_segment(INK_CAUSE | THIN, centre, vec2_from_angle(target), "");
    draw_point(INK_CAUSE, vec2_from_angle(target), "target");
    draw_arc(INK_GUIDE | THIN, centre, 0.88, heading - limit, 2 * limit, "");
    for (int side = -1; side <= 1; side += 2)
        draw_point(INK_GUIDE | THIN, vec2_scale(vec2_from_angle(heading + side * limit), 0.88),
                   "limit");
    checker_draw_turns(centre, 0.65, heading, got, expected);
}

TRIALS(300) {
    // Choose the turn, then disguise the target with whole turns. The first trial suits a pencil.
    double heading = trial == 0 ? 3 : any_number(-20, 20);
    double turn = trial == 0 ? VEC2_TURN - 6 : any_number(-3.1, 3.1);
    double limit = trial == 0 ? 0.5 : any_number(0.1, 3);
    int whole_turns = trial == 0 ? 0 : any_whole(-3, 3);
    if (checker_special_case()) turn = whole_turns = 0;
    if (checker_special_case()) turn = copysign(limit, turn);
    if (checker_special_case()) limit = 0;
    if (checker_special_case()) {  // from one compass point to another
        heading = any_whole(-4, 4) * VEC2_TURN / 4;
        turn = any_whole(-1, 2) * VEC2_TURN / 4;
    }
    double target = trial == 0 ? -3 : heading + turn + whole_turns * VEC2_TURN;

    double got = turret(heading, target, limit);
    if (turn == VEC2_TURN / 2) turn = copysign(turn, got);
    REQUIRE("the turn", got, within(turn, limit));
    draw(heading, target, limit, got, within(turn, limit));

    double plain = target - heading;
    double separately = vec2_angle(vec2_from_angle(target)) - vec2_angle(vec2_from_angle(heading));
    MISTAKE("on-target", turn == 0 && !isfinite(got),
            "this turret is on target, and you divided by its turn to find the sign.");
    MISTAKE("no-limit", NEAR(got, turn), "the turret turns faster than its limit. Test both ways.");
    MISTAKE("reversed", NEAR(got, within(-turn, limit)), "the turret turns away from its target.");
    MISTAKE("fmod", NEAR(got, within(fmod(plain, VEC2_TURN), limit)),
            "fmod can leave almost a whole turn. The shorter way is never over half of one.");
    MISTAKE("wrapped-separately", NEAR(got, within(separately, limit)),
            "two wrapped directions can still straddle nine o'clock. Wrap their difference.");
    MISTAKE("wrapped-once", NEAR(got, within(plain - copysign(VEC2_TURN, plain), limit)),
            "taking off one turn is not enough when the directions are several turns apart.");
    MISTAKE("slope", NEAR(got, within(atan(tan(turn)), limit)),
            "a slope is the same both ways along a line, so a target behind seems to be ahead.");
    // After fmod, since this also fits every failure of that.
    MISTAKE("plain-difference", NEAR(got, plain) || NEAR(got, within(plain, limit)),
            "directions subtracted as plain numbers can be out by whole turns.");
    MISTAKE("fixed-limit", CHECKER_GIVES(turret(heading, target, limit / 2), got),
            CHECKER_UNUSED_ADVICE("the limit"));
}
