#include "web.h"

#include "marks.h"
#include "text.h"
#include "value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NESTING_LIMIT = 32, EXPANSION_LIMIT = 16 << 20 };

web web_read(const char *markup_path) {
    web book = {0};
    chunk *open = NULL;
    const char *file = "";
    char *text = format("%s", "");
    int line = 1;
    for (char *rest = read_file(markup_path, SIZE_MAX, NULL); *rest;) {
        char *argument = next_field(&rest, '\n');
        const char *keyword = next_field(&argument, ' ');
        if (same(keyword, "@file")) {
            file = argument;
            line = 1;
        } else if (same(keyword, "@defn")) {
            PUSH(book, (chunk){.name = argument, .file = file, .line = line});
            open = &book.items[book.count - 1];
        } else if (same(keyword, "@text") && !open) {
            if (looks_like_marked_code(argument))
                complain(file, line, "this // => is in prose, where nothing checks it");
        } else if (open && (same(keyword, "@text") || same(keyword, "@use"))) {
            text = same(keyword, "@use") ? format("%s" USE "%s\n@text ", text, argument)
                                         : format("%s%s", text, plain_ascii(argument));
            if (strlen(text) > 4096) fail(file, line, "a line of code is limited to 4096 bytes");
        } else if (same(keyword, "@nl")) {
            if (open && line > open->line) PUSH(open->code, text);
            text = format("%s", "");
            line++;
        } else if (same(keyword, "@index") && same(argument, "nl")) {
            line++;
        } else if (same(keyword, "@end") && open) {
            while (open->code.count && !*open->code.items[open->code.count - 1]) open->code.count--;
            open = NULL;
        }
    }
    return book;
}

// The definitions of one name stand together, and the first keeps the tallies of them all.
typedef struct {
    const chunk *chunk;
    enum { UNSEEN, OPEN, MEASURED } state;
    bool used;
    int height;
    double bytes, lines;
    const chunk *listed_in;
} node;

static node *nodes;
static int node_count;

static int by_name_then_order(const void *a, const void *b) {
    const chunk *first = ((const node *)a)->chunk;
    const chunk *second = ((const node *)b)->chunk;
    int order = strcmp(first->name, second->name);
    return order ? order : (first > second) - (first < second);
}

static node *find(const char *name) {
    int low = 0;
    for (int high = node_count; low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(nodes[middle].chunk->name, name) < 0) low = middle + 1;
        else high = middle;
    }
    return low < node_count && same(nodes[low].chunk->name, name) ? &nodes[low] : NULL;
}

static bool continues(const node *part, const node *first) {
    return part < nodes + node_count && same(part->chunk->name, first->chunk->name);
}

// The name in the next use on a line, or NULL.
static const char *next_use(const char **text) {
    const char *use = strstr(*text, USE);
    if (!use) return NULL;
    use += strlen(USE);
    *text = strchr(use, '\n');
    return copy(use, (size_t)(*text - use));
}

static void measure(node *first, int depth);

static void measure_line(node *first, const chunk *part, int index, int depth) {
    const char *text = part->code.items[index];
    int line = part->line + 1 + index;
    double width = (double)strlen(text);
    first->bytes += width + 1;
    first->lines += 1;
    for (const char *name; (name = next_use(&text));) {
        node *used = find(name);
        if (!used) {
            complain(part->file, line, "<<%s>> is used here but never defined%s", name,
                     strpbrk(name, "()") || *name == ' ' ? "; write a shift as @<<" : "");
            continue;
        }
        if (used->state == OPEN)
            fail(part->file, line, "<<%s>> is used inside itself: a cycle", name);
        used->used = true;
        if (depth < NESTING_LIMIT) measure(used, depth + 1);
        if (depth + 1 + used->height > NESTING_LIMIT)
            fail(part->file, line, "chunks nest past the limit of %d", NESTING_LIMIT);
        if (used->height >= first->height) first->height = used->height + 1;
        first->bytes += used->bytes + used->lines * width;  // each line may be indented
        first->lines += used->lines;
    }
    if (first->bytes > EXPANSION_LIMIT)
        fail(part->file, line, "<<%s>> expands past the limit of 16 MiB", part->name);
}

static void measure(node *first, int depth) {
    if (first->state == MEASURED) return;
    first->state = OPEN;
    for (const node *part = first; continues(part, first); part++)
        for (int i = 0; i < part->chunk->code.count; i++)
            measure_line(first, part->chunk, i, depth);
    first->state = MEASURED;
}

// Adds the chapters that `first` draws on to the file's list.
static void list_sources(node *first, const chunk *root, chunk *file) {
    if (!first || first->listed_in == root) return;
    first->listed_in = root;
    for (const node *n = first; continues(n, first); n++) {
        const chunk *part = n->chunk;
        int known = 0;
        while (known < file->code.count && !same(file->code.items[known], part->file)) known++;
        if (known == file->code.count) PUSH(file->code, format("%s", part->file));
        for (int i = 0; i < part->code.count; i++) {
            const char *text = part->code.items[i];
            if (!starts_with(root->name, "tests/") && looks_like_marked_code(text))
                complain(
                    part->file, part->line + 1 + i,
                    "this // => is never reached: it ends up in %s, not in a file under tests/",
                    root->name);
            for (const char *name; (name = next_use(&text));) list_sources(find(name), root, file);
        }
    }
}

// "name.c" or "folder/name.h": nothing that could lead out of tangled/ or trouble make.
static bool is_file_name(const char *name) {
    const char *letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    size_t length = strspn(name, letters);
    if (length && name[length] == '/') length = strspn(name += length + 1, letters);
    return length && (same(name + length, ".c") || same(name + length, ".h"));
}

web web_files(web book) {
    node_count = book.count;
    nodes = allocate(sizeof *nodes * (size_t)book.count);
    for (int i = 0; i < book.count; i++) nodes[i].chunk = &book.items[i];
    qsort(nodes, (size_t)node_count, sizeof *nodes, by_name_then_order);
    for (int i = 0; i < book.count; i++) measure(find(book.items[i].name), 0);
    web files = {0};
    double bytes = 0;
    for (const chunk *c = book.items; c < book.items + book.count; c++) {
        node *first = find(c->name);
        if (first->used || first->chunk != c) continue;
        if (!is_file_name(c->name)) {
            complain(c->file, c->line, "<<%s>> is defined but never used; is it misspelt?",
                     c->name);
            continue;
        }
        if ((bytes += first->bytes) > EXPANSION_LIMIT)
            fail(c->file, c->line, "with <<%s>> the files expand past the limit of 16 MiB",
                 c->name);
        chunk file = {.name = c->name};
        list_sources(first, c, &file);
        PUSH(files, file);
    }
    if (complaints) stop();
    return files;
}

// A chunk that ends a function or a type is followed by a blank line, as in C written by hand.
static bool wants_gap_after(const chunk *c) {
    const node *first = find(c->name);
    const node *next =
        bsearch(&(node){.chunk = c}, nodes, (size_t)node_count, sizeof *nodes, by_name_then_order);
    const char *last = c->code.count ? c->code.items[c->code.count - 1] : NULL;
    return last && next && continues(next + 1, first) && (*last == '}' || ends_with(last, "}"));
}

void web_print(web book, web files) {
    printf("@file *\n@begin code 0\n@defn *\n@nl\n");
    for (const chunk *file = files.items; file < files.items + files.count; file++) {
        printf("@text \f%s\n@nl\n", file->name);
        for (int i = 0; i < file->code.count; i++)
            printf("@text // From %s\n@nl\n", file->code.items[i]);
        printf("@nl\n@use %s\n@nl\n", file->name);
    }
    printf("@end code 0\n");
    for (int n = 1; n <= book.count; n++) {
        const chunk *c = &book.items[n - 1];
        // notangle takes @line for the number of the first line of code.
        printf("@file %s\n@line %d\n@begin code %d\n@defn %s\n@nl\n", c->file, c->line + 1, n,
               c->name);
        for (int i = 0; i < c->code.count; i++)
            if (c->code.items[i]) printf("@text %s\n@nl\n", c->code.items[i]);
        printf("%s@end code %d\n", wants_gap_after(c) ? "@nl\n" : "", n);
    }
}
