// Stands in for the test runner in the page: what an example computes goes to the script.
#include "host.h"

#undef scene_begin

void FROM_PAGE(page_ink)(const char *kind, int ink, const vec2 *p, const vec2 *q, const char *text);
void FROM_PAGE(page_value)(const char *address, const char *shown, const void *quotable);
void FROM_PAGE(page_read_out)(const char *name, const char *shown);
void FROM_PAGE(page_example)(const char *name, void (*body)(void));
void FROM_PAGE(page_sheet)(const char *name);
bool FROM_PAGE(page_view)(const char *scene, vec2 *top_left, vec2 *bottom_right);

// A page runs indefinitely, so what one run allocates is freed at the start of the next.
static _Alignas(max_align_t) char arena[2 << 20];
static size_t arena_used;

void runner_add(test t) {
    if (!t.trials) page_example(t.name, t.body);
}

void page_run(void (*body)(void)) { arena_used = 0, body(); }

void *allocate(size_t size) {
    char *block = arena + arena_used;
    arena_used += (size + 15) / 16 * 16;
    if (arena_used > sizeof arena)
        page_refuse("made over 2 MiB of text and values for one picture; does a loop never end?");
    return __builtin_memset(block, 0, size);
}

void canvas_put(const char *kind, int ink, vec2 p, vec2 q, const char *text) {
    page_ink(kind, ink, &p, &q, text);
}

void canvas_refuse(const char *scene, const char *limit) {
    page_refuse(format(DREW_TOO_MUCH, scene, limit));
}

// The page holds the view still, or it would slide away under a dragged point.
void host_scene_begin(const char *name) {
    vec2 top_left;
    vec2 bottom_right;
    scene_begin(name);
    if (page_view(name, &top_left, &bottom_right)) scene_view(top_left, bottom_right);
}

typedef struct {
    value got;
    written style;
} quotable;

static bool is_defined(value v) { return isfinite(v.x) && isfinite(v.y); }

// The script calls this for each {{name.x:2}} or the like in the prose.
const char *page_quote(const quotable *q, int part, int decimals) {
    return is_defined(q->got) ? value_quoted(q->got, &q->style, part, decimals) : "undefined";
}

static void show(const char *address, value got, const char *written_as) {
    quotable *q = allocate(sizeof *q);
    q->got = got;
    value_read(written_as, &q->style);
    page_value(address, is_defined(got) ? value_text_like(got, &q->style) : "undefined", q);
}

void runner_expect(place at, value got, const char *expected) {
    show(format("%s:%d", at.file, at.line), got, expected);
}

void runner_quote(place at, const char *name, value got) {
    show(format("%s:%s", at.file, name), got, "");
}

void read_out(const char *name, value shown, int decimals) {
    bool is_vast = fmax(fabs(shown.x), fabs(shown.y)) >= 1e16;
    quotable q = {.got = shown};
    if (is_vast) value_read("about (1.00e0, 1.00e0)", &q.style);
    page_read_out(name, page_quote(&q, 0, is_vast ? -1 : decimals));
}

// Tables and graphs stay as they are, and the page says so.
void runner_sheet(place at, const char *name) { (void)at, page_sheet(name); }
void sheet_row(const char *pattern, ...) { (void)pattern; }
void runner_cells(const struct runner_cell *cells) { (void)cells; }
void runner_record(const char *kind, const char *verdict, place at, const char *subject,
                   const char *expected, const char *got, const char *detail) {
    (void)kind, (void)verdict, (void)at, (void)subject, (void)expected, (void)got, (void)detail;
}
void law_check(place at, const char *statement, value got, value expected, double tolerance) {
    (void)at, (void)statement, (void)got, (void)expected, (void)tolerance;
}
