// Hands the chunks back to noweb as markup, with each mark turned into an assertion.
#include "tangle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A chunk that ends a function or a type is followed by a blank line, as in C written by hand.
static bool wants_gap_after(const chunk *c) {
    const char *last = c->code.count ? c->code.items[c->code.count - 1] : "";
    return c->next && (*last == '}' || ends_with(last, "}"));
}

// The root <<*>> holds each file behind a form feed.
static char *filtered_markup(web book, root_list roots, mark_list marks, bool keep_lines) {
    char *markup = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&markup, &size);
    if (!out) fail("tangler", 0, "out of memory");
    fputs("@file *\n@begin code 0\n@defn *\n@nl\n", out);
    FOR_EACH(root, file, roots) {
        fprintf(out, "@text \f%s\n@nl\n", file->name);
        FOR_EACH(char *, source, file->sources) fprintf(out, "@text // From %s\n@nl\n", *source);
        fprintf(out, "@nl\n@use %s\n@nl\n", file->name);
    }
    fputs("@end code 0\n", out);
    int next = 0;
    FOR_EACH(chunk, c, book.chunks) {
        const char *gap = wants_gap_after(c) ? "@nl\n" : "";
        // noweb takes @line for the number of the first line of code.
        fprintf(out, "@file %s\n@line %d\n@begin code 1\n@defn %s\n@nl\n", c->file, c->line + 1,
                c->name);
        for (int i = 0; i < c->code.count; i++) {
            const mark *m = next < marks.count ? &marks.items[next] : NULL;
            bool marked = m && m->chunk == c && i >= m->first;
            const char *line = marked ? mark_rewrite(m, i, keep_lines) : c->code.items[i];
            if (line) fprintf(out, "@text %s\n@nl\n", line);
            next += marked && i == m->comment;
        }
        fprintf(out, "%s@end code 1\n", gap);
    }
    if (fclose(out) != 0) fail("tangler", 0, "out of memory");
    char *kept = copy(markup, size);
    free(markup);
    return kept;
}

// noweb ends a file with a #line for <<*>>. Its number depends on the other files, so it would make
// this file seem to change with them.
static void drop_bundle_line(char *text) {
    char *last_line = text + strlen(text) - ends_with(text, "\n");
    while (last_line > text && last_line[-1] != '\n') last_line--;
    if (starts_with(last_line, "#line ") && ends_with(last_line, " \"*\"\n")) *last_line = '\0';
}

file_list tangle(const char *name, web book, root_list roots, mark_list marks, bool keep_lines) {
    char *bundle = noweb_expand(name, filtered_markup(book, roots, marks, keep_lines), keep_lines);
    file_list files = {0};
    for (next_field(&bundle, '\f'); *bundle;) {
        char *text = next_field(&bundle, '\f');
        const char *path = next_field(&text, '\n');
        drop_bundle_line(text);
        PUSH(files, (tangled_file){path, text});
    }
    return files;
}

void add_lone_headers(file_list *files) {
    for (int i = 0, count = files->count; i < count; i++) {
        const char *path = files->items[i].name, *slash = strrchr(path, '/');
        const char *name = slash ? slash + 1 : path;
        bool is_lone = ends_with(path, ".h");
        for (int user = 0; user < count && is_lone; user++)
            for (const char *at = files->items[user].text; (at = strstr(at, name)); at++)
                is_lone &= !(strchr("\"</", at[-1]) && strchr("\">", at[strlen(name)]));
        if (!is_lone) continue;
        const char *prelude = starts_with(path, "tests/") ? "#include \"workbook.h\"\n" : "";
        PUSH(*files, (tangled_file){
                         format("headers/%.*s-%sc", (int)(name - path - !!slash), path,
                                copy(name, strlen(name) - 1)),
                         format("%s#include \"../%s\"\nextern int not_empty;\n", prelude, path)});
    }
}
