// Checks how the chunks use each other, and finds the files among them.
#include "tangle.h"
#include "tsv.h"

#include <search.h>
#include <stdio.h>
#include <string.h>

enum { NESTING_LIMIT = 32, EXPANSION_LIMIT = 16 << 20 };

// What is known of all the definitions of one name.
typedef struct {
    chunk *first, *last;
    enum { UNSEEN, OPEN, MEASURED } state;
    strings users;  // the files that use it
    int height;
    double bytes, lines;
    const chunk *listed_in;
} family;

static family *family_of(const char *name) {
    const ENTRY *entry = hsearch((ENTRY){(char *)name, NULL}, FIND);
    return entry ? entry->data : NULL;
}

static void gather_families(web book) {
    if (!hcreate(2 * (size_t)book.chunks.count + 1)) fail("tangler", 0, "out of memory");
    FOR_EACH(chunk, c, book.chunks) {
        family *f = hsearch((ENTRY){(char *)c->name, allocate(sizeof *f)}, ENTER)->data;
        *(f->last ? &f->last->next : &f->first) = c;
        f->last = c;
    }
}

static bool holds(strings list, const char *text) {
    FOR_EACH(char *, item, list)
        if (same(*item, text)) return true;
    return false;
}

static void add_once(strings *list, const char *text) {
    if (!holds(*list, text)) PUSH(*list, format("%s", text));
}

static void measure(family *f, int depth);

static void measure_line(family *f, const chunk *part, int index, int depth) {
    const char *text = part->code.items[index];
    int line = part->line + 1 + index;
    double width = (double)strlen(text);
    f->bytes += width + 1;
    f->lines += 1;
    for (const char *name; (name = next_use(&text));) {
        family *used = family_of(name);
        if (!used) {
            complain(part->file, line, "<<%s>> is used here but never defined%s", name,
                     strpbrk(name, "()") || *name == ' ' ? "; write a shift as @<<" : "");
            continue;
        }
        if (used->state == OPEN)
            fail(part->file, line, "<<%s>> is used inside itself: a cycle", name);
        add_once(&used->users, part->file);
        if (depth < NESTING_LIMIT) measure(used, depth + 1);
        if (depth + 1 + used->height > NESTING_LIMIT)
            fail(part->file, line, "chunks nest past the limit of %d", NESTING_LIMIT);
        if (used->height >= f->height) f->height = used->height + 1;
        f->bytes += used->bytes + used->lines * width;  // each line may be indented
        f->lines += used->lines;
    }
    if (f->bytes > EXPANSION_LIMIT)
        fail(part->file, line, "<<%s>> expands past the limit of 16 MiB", part->name);
}

static void measure(family *f, int depth) {
    if (f->state == MEASURED) return;
    f->state = OPEN;
    for (const chunk *part = f->first; part; part = part->next)
        for (int i = 0; i < part->code.count; i++) measure_line(f, part, i, depth);
    f->state = MEASURED;
}

static bool is_test(const chunk *root) {
    return starts_with(root->name, "tests/") || is_working(root->file, root->name);
}

static bool is_compiled(const chunk *root) {
    return is_test(root) || starts_with(root->name, "lib/") ||
           starts_with(root->name, "programs/") || starts_with(root->name, "sketches/") ||
           starts_with(root->name, QUESTION_FOLDER) ||
           same(root->name, format("play/%s_window.c", book_fact("window")));
}

// Adds the chapters that `f` draws on to the list.
static void list_sources(family *f, const chunk *root, strings *sources) {
    if (!f || f->listed_in == root) return;
    f->listed_in = root;
    for (const chunk *part = f->first; part; part = part->next) {
        add_once(sources, part->file);
        for (int i = 0; i < part->code.count; i++) {
            const char *text = part->code.items[i];
            if (!is_test(root) && starts_with(part->file, "chapters/") &&
                looks_like_marked_code(text))
                complain(
                    part->file, part->line + 1 + i,
                    "this // => is never reached: it ends up in %s, not in a file under tests/",
                    root->name);
            for (const char *name; (name = next_use(&text));)
                list_sources(family_of(name), root, sources);
        }
    }
}

// A chapter may continue another chapter's chunk. But if both chapters also use the chunk, or it is
// a whole test file, then two authors have probably chosen the same name by accident.
static void warn_of_namesakes(const family *f) {
    const chunk *first = f->first, *other = first;
    while (other && other->file == first->file) other = other->next;
    if (other && (starts_with(first->name, "tests/") ||
                  (holds(f->users, first->file) && holds(f->users, other->file))))
        fprintf(stderr,
                "%s:%d: warning: <<%s>> is also the name of the chunk at %s:%d.\n"
                "    Names are shared by the whole book, so the two are joined; rename one.\n",
                other->file, other->line, first->name, first->file, first->line);
}

// "name.c" or "folder/name.h": nothing that could lead out of tangled/ or trouble make.
static bool is_file_name(const char *name) {
    const char *letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    size_t length = strspn(name, letters);
    if (length && name[length] == '/') length = strspn(name += length + 1, letters);
    return length && (same(name + length, ".c") || same(name + length, ".h"));
}

root_list find_roots(web book, const char *only) {
    gather_families(book);
    FOR_EACH(chunk, c, book.chunks)
        if (!only || same(c->name, only)) measure(family_of(c->name), 0);
    root_list roots = {0};
    double bytes = 0;
    FOR_EACH(chunk, c, book.chunks) {
        family *f = family_of(c->name);
        if (f->first == c) warn_of_namesakes(f);
        if (f->users.count || f->first != c || (only && !same(c->name, only))) continue;
        if (starts_with(c->name, FORMULA_CHUNK))
            complain(c->file, c->line + 1, "no law checks this formula, since none uses <<%s>>",
                     c->name);
        else if (!is_file_name(c->name))
            complain(c->file, c->line, "<<%s>> is defined but never used; is it misspelt?",
                     c->name);
        else if (!only && ends_with(c->name, ".c") && !is_compiled(c))
            complain(c->file, c->line,
                     "nothing would compile <<%s>>; its folder must be lib, tests, programs, "
                     "questions or sketches",
                     c->name);
        bytes += f->bytes;
        if (bytes > EXPANSION_LIMIT)
            fail(c->file, c->line, "with <<%s>> the files expand past the limit of 16 MiB",
                 c->name);
        PUSH(roots, (root){.name = c->name});
        if (is_file_name(c->name)) list_sources(f, c, &roots.items[roots.count - 1].sources);
    }
    if (complaints) stop();
    return roots;
}
