#include "checker.h"

ANSWER(double, turret, (double, heading), (double, target), (double, limit));

HINTS("Sketch a heading of 170 degrees and a target of -170. What does subtraction say, and what "
      "should the turret do?",
      "Wrap the difference, not the two directions, to within half a turn of zero.",
      "remainder(x, VEC2_TURN) does the wrapping. Then keep the result between -limit and limit.");

static double within(double turn, double limit) { return fmax(-limit, fmin(limit, turn)); }

TRIALS(300) {
    // Choose the turn, then disguise the target with whole turns. The first trial suits a pencil.
    double heading = trial == 0 ? 3 : any_number(-20, 20);
    double turn = trial == 0 ? VEC2_TURN - 6 : any_number(-3.1, 3.1);
    double target = trial == 0 ? -3 : heading + turn + any_whole(-3, 3) * VEC2_TURN;
    double limit = trial == 0 ? 0.5 : any_number(0.1, 3);

    double got = turret(heading, target, limit);
    REQUIRE("the turn", got, within(turn, limit));

    double plain = target - heading;
    double separately = vec2_angle(vec2_from_angle(target)) - vec2_angle(vec2_from_angle(heading));
    MISTAKE("no-limit", NEAR(got, turn), "the turret turns faster than its limit. Test both ways.");
    MISTAKE("reversed", NEAR(got, within(-turn, limit)), "the turret turns away from its target.");
    MISTAKE("fmod", NEAR(got, within(fmod(plain, VEC2_TURN), limit)),
            "fmod can leave almost a whole turn. The shorter way is never over half of one.");
    MISTAKE("wrapped-separately", NEAR(got, within(separately, limit)),
            "two wrapped directions can still straddle nine o'clock. Wrap their difference.");
    MISTAKE("wrapped-once", NEAR(got, within(plain - copysign(VEC2_TURN, plain), limit)),
            "taking off one turn is not enough when the directions are several turns apart.");
    // Last, since this also fits every failure of fmod.
    MISTAKE("plain-difference", NEAR(got, plain) || NEAR(got, within(plain, limit)),
            "directions subtracted as plain numbers can be out by whole turns.");
}
