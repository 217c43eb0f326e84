#include "answer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TAB_WIDTH = 4 };

static const char *end_of_line(const char *at) {
    while (*at && *at != '\n') at += starts_with(at, "\\\n") ? 2 : 1;
    return at;
}

static const char *end_of_token(const char *at) {
    bool is_number = isdigit((unsigned char)at[*at == '.']);
    if (*at == '#' || starts_with(at, "//")) return end_of_line(at);
    if (starts_with(at, "/*"))
        return strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
    if (*at == '"' || *at == '\'')
        return skip_literal(at) < end_of_line(at) ? skip_literal(at) : end_of_line(at);
    const char *end = at;
    while (*at & 0x80 ? *end & 0x80
                      : isalnum((unsigned char)*end) || *end == '_' || (is_number && *end == '.'))
        end++;
    return end > at ? end : at + 1 + starts_with(at, "->");
}

token_list tokens_of(const char *code) {
    token_list tokens = {0};
    int line = 1;
    int indent = 0;
    bool begins_line = true;
    for (int i = 0; i < 2; i++) PUSH(tokens, (token){.text = "", code, line});
    while (*code) {
        const char *end = end_of_token(code);
        if (starts_with(code, "#line ")) {
            line = (int)strtol(code + strlen("#line "), NULL, 10) - 1;
        } else if (*code == '\n') {
            indent = 0;
            begins_line = true;
        } else if (isspace((unsigned char)*code)) {
            if (begins_line) indent += *code == '\t' ? TAB_WIDTH : 1;
        } else if (!starts_with(code, "//") && !starts_with(code, "/*")) {
            const char *text = copy(code, (size_t)(end - code));
            PUSH(tokens, (token){text, code, line, indent, begins_line});
            begins_line = false;
        }
        for (; code < end; code++) line += *code == '\n';
    }
    for (int i = 0; i < 2; i++) PUSH(tokens, (token){.text = "", code, line});
    tokens.items += 2;
    tokens.count -= 4;
    return tokens;
}
