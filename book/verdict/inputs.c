// Names the random inputs of a broken law, by the lines of code that drew them.
#include "verdict.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *code_at(const char *file, int line) {
    enum { IN_FILE, CHUNK, LINE, TEXT, COLUMNS };
    char *cell[COLUMNS];
    for (char *rows = tsv_rows("build/tables/code.tsv"); tsv_next(&rows, cell, COLUMNS);)
        if (strtol(cell[LINE], NULL, 10) == line && same(cell[IN_FILE], file))
            return trim(cell[TEXT]);
    return "";
}

static const char *after_call(const char *call) {
    for (int depth = 0; *call; call++) {
        depth += (*call == '(') - (*call == ')');
        if (*call == ')' && !depth) return call + 1;
    }
    return call;
}

// The variable to which the line assigns its one random input, unchanged. NULL if there is none.
static const char *receiver_in(const char *code) {
    const char *call = strstr(code, "any_");
    if (!call || strstr(call + 1, "any_") || !strchr(";,}", *after_call(call))) return NULL;
    char *before = trim(copy(code, (size_t)(call - code)));
    if (!ends_with(before, " =")) return NULL;
    char *end = before + strlen(before) - strlen(" =");
    char *name = end;
    while (name > before && (isalnum((unsigned char)name[-1]) || strchr("_.[]->", name[-1])))
        name--;
    name += *name == '.';
    return name < end ? copy(name, (size_t)(end - name)) : NULL;
}

const char *named_input(const result *input) {
    const char *code = code_at(input->file, input->line);
    const char *name = receiver_in(code);
    if (name) return format("%s = %s", name, input->got);
    return format("%s, drawn in: %s", input->got,
                  *code ? code : format("%s:%d", input->file, input->line));
}
