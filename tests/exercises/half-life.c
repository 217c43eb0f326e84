#include "checker.h"

ANSWER(double, damping_for, (double, seconds));

HINTS("With a damping d, what fraction of the speed is left after two frames? After n?",
      "Count the frames, and write down the equation that says that half is left.",
      "A root is a power too, and C's pow takes any exponent.");

TRIALS(200) {
    int frames = trial == 0 ? 60 : any_whole(2, 3600);
    if (checker_special_case()) frames = any_whole(1, 2);
    double seconds = frames / 60.0;

    double got = damping_for(seconds);
    double speed = 1;
    for (int frame = 0; frame < frames; frame++) speed *= got;
    REQUIRE_WITHIN("the fraction of the speed that your damping leaves", speed, 0.5, 1e-4);

    MISTAKE("seconds-for-frames", NEAR(pow(got, seconds), 0.5),
            "the damping is applied in every frame, not once a second.");
    MISTAKE("losses-add", NEAR((1 - got) * frames, 0.5),
            "you shared the loss equally among the frames. Each takes a fraction of what is left.");
    MISTAKE("loss-for-kept", NEAR(pow(1 - got, frames), 0.5),
            "that is the fraction lost in a frame. The damping is the fraction kept.");
    MISTAKE("fixed-time", got != 1 && checker_failed() && damping_for(2 * seconds) == got,
            CHECKER_UNUSED_ADVICE("the time"));
}
