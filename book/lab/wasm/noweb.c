// Stands in for noweb's two stages in the page, which cannot start a program. It does only what the
// tangler asks of them; tests/suites/lab.bats compares it with the real noweb.
#include "tangle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *out;
static char *written_text;
static size_t written_size;

static void begin(void) {
    out = open_memstream(&written_text, &written_size);
    if (!out) fail("noweb", 0, "out of memory");
}

static char *end(void) {
    if (fclose(out) != 0) fail("noweb", 0, "out of memory");
    return written_text;
}

static void mark_up_line(const char *at, bool in_code) {
    fputs("@text ", out);
    if (starts_with(at, "@@")) at += 2, fputc('@', out);
    while (*at) {
        const char *close = in_code && starts_with(at, "<<") ? strstr(at + 2, ">>") : NULL;
        bool is_escape = starts_with(at, "@<<") || starts_with(at, "@>>");
        if (close) fprintf(out, USE "%.*s" USE_END, (int)(close - at - 2), at + 2);
        else fprintf(out, "%.*s", 1 + is_escape, at + is_escape);
        at = close ? close + 2 : at + (is_escape ? 3 : 1);
    }
    fputs("\n@nl\n", out);
}

char *noweb_markup(strings files, bool minds_prose) {
    (void)minds_prose;  // the page edits only code
    begin();
    FOR_EACH(char *, file, files) {
        fprintf(out, "@file %s\n", *file);
        bool in_code = false;
        for (char *rest = read_file(format(CLEAN_COPIES "/%s", *file), SIZE_MAX, NULL); *rest;) {
            const char *line = next_field(&rest, '\n'), *close = strstr(line, ">>");
            bool begins_code = starts_with(line, "<<") && close && same(close, ">>=");
            bool begins_prose =
                same(line, "@") || starts_with(line, "@ ") || starts_with(line, "@\t");
            if (begins_code || begins_prose) fputs("@end\n", out), in_code = begins_code;
            if (begins_code) fprintf(out, "@defn %.*s\n@nl\n", (int)(close - line - 2), line + 2);
            else if (starts_with(line, "@ %def ")) fputs("@index nl\n", out);
            else if (strpbrk(line, "@<"))
                mark_up_line(line + (!begins_prose ? 0 : line[1] ? 2 : 1), in_code);
            else fprintf(out, "@text %s\n@nl\n", line);
        }
        fputs("@end\n", out);
    }
    return end();
}

// A piece of a chunk: 't' for text, 'u' for a use, 'n' for the end of a line.
typedef struct {
    char kind;
    const char *text, *file;
    int line;
} piece;

typedef struct {
    const char *name;
    LIST(piece) pieces;
} definition;

static LIST(definition) definitions;
static piece cursor;  // the place that the compiler will attribute the next output to

static definition *named(const char *name) {
    FOR_EACH(definition, d, definitions)
        if (same(d->name, name)) return d;
    PUSH(definitions, (definition){.name = name});
    return &definitions.items[definitions.count - 1];
}

// The tangler has refused cycles and undefined chunks already.
static void expand(const char *name, int indent, bool keep_lines) {
    definition d = *named(name);
    int column = indent;
    for (int i = 0; i < d.pieces.count - 1; i++) {
        const piece *p = &d.pieces.items[i];
        if (p->kind == 'n') {
            fputc('\n', out), column = 0, cursor.line++;
            continue;
        }
        if (!keep_lines && !column) column = fprintf(out, "%*s", indent, "");
        if (p->kind == 'u') {
            expand(p->text, column, keep_lines);
            column += (int)strlen(p->text) + (int)strlen("<<>>");
            continue;
        }
        if (keep_lines && (p->line != cursor.line || p->file != cursor.file)) {
            fprintf(out, "%s#line %d \"%s\"\n%*s", column ? "\n" : "", p->line, p->file,
                    i ? column : 0, "");
            cursor = *p;
        }
        column += fprintf(out, "%s", p->text);
    }
}

char *noweb_expand(const char *name, const char *markup, bool keep_lines) {
    (void)name;
    definitions.count = 0;
    definition *open = NULL;
    piece now = cursor = (piece){.file = "", .line = 1};
    bool in_header = false;
    for (char *rest = format("%s", markup); *rest;) {
        char *argument = next_field(&rest, '\n');
        const char *keyword = next_field(&argument, ' ');
        bool is_end_of_line = same(keyword, "@nl");
        now.kind = keyword[1], now.text = argument;
        if (same(keyword, "@file")) now.file = argument, now.line = 1;
        else if (same(keyword, "@line")) now.line = (int)strtol(argument, NULL, 10) - 1;
        else if (same(keyword, "@defn")) open = named(argument), in_header = true;
        else if (in_header) in_header = !is_end_of_line;
        else if (open &&
                 (is_end_of_line || same(keyword, "@use") || (same(keyword, "@text") && *argument)))
            PUSH(open->pieces, now);
        now.line += is_end_of_line;
    }
    begin();
    expand("*", 0, keep_lines);
    fputc('\n', out);
    return end();
}
