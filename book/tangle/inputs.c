// An input is the line that gives a DRAGGABLE point its value. A drag is an edit of that line, so
// wherever the line is tangled, the page must be able to put another value in.
#include "tangle.h"
#include "tsv.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A line of a tangled file, and the function that it stands in.
typedef struct {
    const char *file, *text, *function;
    int line;
    bool in_example;
} tangled_line;
typedef LIST(tangled_line) line_list;

typedef struct {
    const char *key, *file, *name;
    int line;
    bool is_declaration;  // else the line is the DRAGGABLE itself
    strings examples;  // each that reaches it, as test:name
} input;
static LIST(input) inputs;

static line_list lines_of(const char *text) {
    line_list lines = {0};
    tangled_line now = {.file = ""};
    int depth = 0;
    for (char *rest = format("%s", text); *rest; now.line++) {
        now.text = next_field(&rest, '\n');
        const char *code = code_of(now.text), *bracket = strchr(code, '(');
        if (starts_with(code, "#line ") && strchr(code, '"')) {
            const char *file = strchr(code, '"') + 1;
            now.line = (int)strtol(code + strlen("#line "), NULL, 10) - 1;
            now.file = copy(file, strcspn(file, "\""));
        } else if (!depth && bracket) {
            now.in_example = starts_with(code, "EXAMPLE(");
            now.function = now.in_example ? copy(bracket + 1, strcspn(bracket + 1, ")")) : "";
        }
        tangled_line line = now;
        if (!depth && !strchr(code, '{')) line.function = NULL;
        if (starts_with(code, "#line ")) line.file = "";
        PUSH(lines, line);
        for (; *code; code = skip_literal(code)) depth += (*code == '{') - (*code == '}');
    }
    return lines;
}

static bool may_change(const char *code, const char *name) {
    for (const char *at = code; (at = strstr(at, name)); at++) {
        const char *next = at + strlen(name);
        if (at > code && (isalnum((unsigned char)at[-1]) || strchr("_.>", at[-1]))) continue;
        if (isalnum((unsigned char)*next) || *next == '_') continue;
        next += *next == '.' && next[1] ? 2 : 0;
        next += strspn(next, " +-*/");
        if ((at > code && at[-1] == '&') || (*next == '=' && next[1] != '=')) return true;
    }
    return false;
}

// The `vec2 name = ...;` whose value the point still has at `use`, or NULL.
static const tangled_line *declaration_of(const char *name, const tangled_line *use,
                                          const tangled_line *first) {
    for (const tangled_line *at = use; at-- > first && at->function == use->function;) {
        const char *code = code_of(at->text), *end = find_outermost(code, ";,");
        if (!may_change(code, name)) continue;
        return starts_with(code, format("vec2 %s = ", name)) && end && *end == ';' ? at : NULL;
    }
    return NULL;
}

static bool stands_on(const input *in, const tangled_line *line) {
    return line->function && in->line == line->line && same(in->file, line->file);
}

static void find_inputs(const char *test, line_list lines) {
    FOR_EACH(tangled_line, use, lines) {
        for (const char *at = code_of(use->text);
             use->function && (at = strstr(at, "DRAGGABLE("));) {
            at += strlen("DRAGGABLE(");
            const char *end = find_outermost(at, ")");
            const char *name = copy(at, end ? (size_t)(end - at) : 0);
            const tangled_line *declared = *name ? declaration_of(name, use, lines.items) : NULL;
            const tangled_line *home = declared ? declared : use;
            bool is_known = !*name || strchr(name, '"');
            FOR_EACH(input, in, inputs) is_known |= stands_on(in, home) && same(in->name, name);
            if (is_known) continue;
            PUSH(inputs, (input){format("%s/%s/%s", test, use->function, name), home->file, name,
                                 home->line, declared, .examples = {0}});
        }
    }
}

static const char *with_hook(const char *text, const input *in) {
    const char *hook = format("RUNNER_INPUT(\"%s\", %s)", in->key, in->name);
    const char *at = in->is_declaration ? find_outermost(text, ";")
                                        : strstr(text, format("DRAGGABLE(%s)", in->name));
    if (!at) return text;
    return format(in->is_declaration ? "%.*s; %s%s" : "%.*s%s, %s", (int)(at - text), text, hook,
                  at);
}

// Lists the examples that reach `use`. A use in a helper function counts for every example of the
// file, since any may call it.
static void note_examples(input *in, const char *test, line_list lines, const tangled_line *use) {
    const char *last = NULL;
    FOR_EACH(tangled_line, line, lines) {
        if (!line->in_example || !line->function || line->function == last) continue;
        last = line->function;
        if (!use->in_example || use->function == last)
            PUSH(in->examples, format("%s:%s", test, last));
    }
}

static bool is_test(const tangled_file *f) {
    return starts_with(f->name, "tests/") && ends_with(f->name, ".c");
}

static const char *stem_of(const tangled_file *f) {
    return copy(f->name + strlen("tests/"), strlen(f->name) - strlen("tests/.c"));
}

static void hook_file(tangled_file *f) {
    line_list lines = lines_of(f->text);
    size_t size = 1;
    FOR_EACH(tangled_line, line, lines) {
        FOR_EACH(input, in, inputs) {
            if (!stands_on(in, line) || same(line->text, with_hook(line->text, in))) continue;
            line->text = with_hook(line->text, in);
            note_examples(in, stem_of(f), lines, line);
        }
        size += strlen(line->text) + 1;
    }
    char *out = allocate(size);
    f->text = out;
    FOR_EACH(tangled_line, line, lines) out += sprintf(out, "%s\n", line->text);
}

void hook_inputs(file_list files) {
    FOR_EACH(tangled_file, f, files)
        if (is_test(f) && strstr(f->text, "DRAGGABLE(")) find_inputs(stem_of(f), lines_of(f->text));
    FOR_EACH(tangled_file, f, files) {
        bool may_hold_one = false;
        FOR_EACH(input, in, inputs) may_hold_one |= is_test(f) && strstr(f->text, in->file);
        if (may_hold_one) hook_file(f);
    }
    FILE *table = tsv_begin("key\tfile\tline\tname\tdeclared\texamples");
    FOR_EACH(input, in, inputs) {
        tsv_write(table, "%s\t%s\t%d\t%s\t%s", in->key, in->file, in->line, in->name,
                  in->is_declaration ? "yes" : "");
        FOR_EACH(char *, example, in->examples) tsv_write(table, "\t%s", *example);
        fputc('\n', table);
    }
    tsv_end("build/tables/inputs.tsv");
}
