#include "answer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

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
    for (int i = 0; i < 2; i++) PUSH(tokens, (token){"", code, line});
    while (*code) {
        const char *end = end_of_token(code);
        if (starts_with(code, "#line ")) line = (int)strtol(code + strlen("#line "), NULL, 10) - 1;
        else if (!isspace((unsigned char)*code) && !starts_with(code, "//") &&
                 !starts_with(code, "/*"))
            PUSH(tokens, (token){copy(code, (size_t)(end - code)), code, line});
        for (; code < end; code++) line += *code == '\n';
    }
    for (int i = 0; i < 2; i++) PUSH(tokens, (token){"", code, line});
    tokens.items += 2;
    tokens.count -= 4;
    return tokens;
}
