#include "checker.h"

ANSWER(double, damping_for, (double, seconds));

HINTS("With a damping d, what fraction of the speed is left after two frames? After n?",
      "Count the frames, and write down the equation that says that half is left.",
      "A root is a power too, and C's pow takes any exponent.");

// A graph of the speed against time.
static void draw(int frames, double damping) {
    enum { STEPS = 60, WIDTH = 400, HEIGHT = 200 };
    checker_own_picture(WIDTH);
    checker_remark(format("your damping is %.8g", damping));
    draw_arrow(INK_PLAIN | THIN, vec2_of(0, 0), vec2_of(1.1 * WIDTH, 0), "time");
    draw_arrow(INK_PLAIN | THIN, vec2_of(0, 0), vec2_of(0, -1.2 * HEIGHT), "");
    draw_text(INK_PLAIN, vec2_of(0, -1.28 * HEIGHT), "speed");
    draw_point(INK_PLAIN | THIN, vec2_of(0, -HEIGHT), "full");
    draw_point(INK_PLAIN | THIN, vec2_of(0, -HEIGHT / 2.0), "half");
    draw_point(INK_PLAIN | THIN, vec2_of(WIDTH, 0), format("%.4g s", frames / 60.0));
    draw_segment(INK_GUIDE | DASHED, vec2_of(0, -HEIGHT / 2.0), vec2_of(WIDTH, -HEIGHT / 2.0), "");
    draw_segment(INK_GUIDE | DASHED, vec2_of(WIDTH, 0), vec2_of(WIDTH, -HEIGHT), "");
    draw_point(INK_MOTION, vec2_of(WIDTH, -HEIGHT / 2.0), "expected");
    vec2 last = {0, -HEIGHT};
    for (int step = 1; step <= STEPS; step++) {
        double frame = ceil(1.0 * frames * step / STEPS), speed = pow(damping, frame);
        if (!(fabs(speed) < 1.5)) {
            draw_point(INK_FAULT, last, "yours leaves the graph");
            return;
        }
        vec2 next = {WIDTH * frame / frames, -HEIGHT * speed};
        draw_segment(INK_FAULT, last, next, "");
        last = next;
    }
    draw_point(INK_FAULT, last, "yours");
}

TRIALS(200) {
    int frames = trial == 0 ? 60 : any_whole(2, 3600);
    if (checker_special_case()) frames = any_whole(1, 2);
    double seconds = frames / 60.0;

    double got = damping_for(seconds);
    double speed = 1;
    for (int frame = 0; frame < frames; frame++) speed *= got;
    REQUIRE_WITHIN("the fraction of the speed that your damping leaves", speed, 0.5, 1e-4);
    draw(frames, got);

    MISTAKE("seconds-for-frames", NEAR(pow(got, seconds), 0.5),
            "the damping is applied in every frame, not once a second.");
    MISTAKE("losses-add", NEAR((1 - got) * frames, 0.5),
            "you shared the loss equally among the frames. Each takes a fraction of what is left.");
    MISTAKE("loss-for-kept", NEAR(pow(1 - got, frames), 0.5),
            "that is the fraction lost in a frame. The damping is the fraction kept.");
    MISTAKE("fixed-time", got != 1 && checker_failed() && damping_for(2 * seconds) == got,
            CHECKER_UNUSED_ADVICE("the time"));
}
