// Finds the slips that noweb or the compiler would report in the wrong place, or not at all.
#include "tangle.h"
#include "tsv.h"

#include <ctype.h>
#include <string.h>

void refuse_indented_chunks(const char *path, const char *text) {
    for (int line = 1; *text; line++, text = strchr(text, '\n') + 1) {
        const char *start = text + strspn(text, " ");
        if (start > text && starts_with(start, "<<") &&
            ends_with(copy(start, strcspn(start, "\n")), ">>="))
            fail(path, line,
                 "this chunk is indented; its <<name>>= and its @ must begin their lines");
    }
}

// Whether the line is a whole assignment, call or return, but for its semicolon.
static bool lacks_semicolon(const char *code, const char *next) {
    size_t length = strlen(code);
    if (!length || (!isalpha((unsigned char)*code) && *code != '*') || strchr(code, '\n'))
        return false;
    bool assigns = find_outermost(code, "=") || starts_with(code, "return ");
    const char *after_name =
        code + strspn(code, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    char last = code[length - 1];
    bool is_whole = assigns ? isalnum((unsigned char)last) || strchr(")]}\"", last)
                            : *after_name == '(' && last == ')';
    const char *marked = format("%s@", code);
    return is_whole && find_outermost(marked, "@") && !find_outermost(code, ";") &&
           (!*next || isalpha((unsigned char)*next) || *next == '\n');
}

char *probable_slips(web book) {
    char *report = format("%s", "");
    FOR_EACH(chunk, c, book.chunks) {
        const char *next = "";
        for (int i = c->code.count; i--;) {
            const char *code = code_of(c->code.items[i]);
            if (same(code, "@"))
                complain(c->file, c->line + 1 + i, "this @ is indented; it must begin its line");
            if (lacks_semicolon(code, next)) {
                const char *guess = format("is a ; missing at the end of this line?\n    %s", code);
                tsv_message("guess", c->file, c->line + 1 + i, guess);
                report = format("%s%s:%d: error: %s\n", report, c->file, c->line + 1 + i, guess);
            }
            if (*code) next = code;
        }
    }
    return report;
}
