// A figure, described once in the window's own coordinates (y down). The scene chooses the view and
// places the labels; gnuplot and the page's script only draw what it passes to canvas_put().
#ifndef SCENE_H
#define SCENE_H

#include "vec2.h"

// A style is an ink (a colour), optionally with | THIN or | DASHED. An ink means the same in every
// figure.
enum {
    INK_PLAIN = 1,  // things: rope, ground, ball
    INK_GUIDE,  // construction lines, and earlier positions
    INK_CAUSE,  // what is projected: gravity, the ground's velocity
    INK_AXIS,  // what it is projected onto: the normal, the tangent
    INK_SHADOW,  // the projection
    INK_MOTION,  // the resulting motion: the next bob, the ball's velocity
    INK_FAULT,  // a wrong answer
    THIN = 16,
    DASHED = 32
};

void scene_begin(const char *name);
// Fixes the view. Without it, the view fits everything but the endless lines.
void scene_view(vec2 top_left, vec2 bottom_right);
// The same, for a picture that is taller than the others, and not widened.
void scene_tall_view(vec2 top_left, vec2 bottom_right);
// A bold title and a remark, on a band across the top. Either may be "", and both are copied. They
// wrap, and "\n" starts a line. The band is added above a fitted view, but covers the top of a
// fixed view.
void scene_heading(const char *title, const char *remark);
// In a live figure, what is drawn from here on appears at this step. The caption is not copied.
void scene_step(const char *caption);
void scene_end(void);

// A label may be "". It is copied.
void draw_point(int style, vec2 at, const char *label);
void draw_segment(int style, vec2 from, vec2 to, const char *label);
void draw_arrow(int style, vec2 from, vec2 to, const char *label);
void draw_line(int style, vec2 through, vec2 direction, const char *label);  // endless
void draw_hatching(vec2 through, vec2 direction, vec2 towards_solid);  // along an endless line
void draw_circle(int style, vec2 centre, double radius);
void draw_ball(int style, vec2 centre, double radius);  // a tinted circle
void draw_arc(int style, vec2 centre, double radius, double angle, double sweep, const char *label);
void draw_right_angle(vec2 corner, vec2 u, vec2 v);
void draw_text(int style, vec2 centre, const char *text);

// These take their labels from the variables' names, so nothing can be mislabelled. The point c is
// labelled "c", and the arrow from b to c is labelled "bc".
#define SCENE_POINT(style, point) draw_point(style, point, #point)
#define SCENE_ARROW(style, from, to) draw_arrow(style, from, to, #from #to)
#define SCENE_VECTOR(style, from, arrow) draw_arrow(style, from, vec2_add(from, arrow), #arrow)

// The host provides this. Sizes are in the scene's units.
//   view              `text` names the figure, p and q are its corners
//   unit              p.x is the size of one of the picture's pixels
//   bold, thin, dash  p is the next vertex of a stroke, which "lift" ends
//   head              an arrowhead from p to its tip at q
//   dot, tint         a solid or a pale disc at p, of radius q.x
//   text              centred on p
//   band              a pale box with corners p and q. If present, it comes right after "unit"
//   title, remark     a line of the heading, whose left end is p
//   step              what follows belongs to the step with this caption; "" means to no step
void canvas_put(const char *kind, int ink, vec2 p, vec2 q, const char *text);
// The host provides this too. It stops at a limit, since a figure with parts missing would mislead.
_Noreturn void canvas_refuse(const char *scene, const char *limit);
#define DREW_TOO_MUCH "drew too much: the scene %s is past the limit of %s"

#endif
