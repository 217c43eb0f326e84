#include "markdown.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

const char *markdown_skip_code(const char *open) {
    size_t ticks = strspn(open, "`");
    for (const char *at = open + ticks; (at = strchr(at, '`')); at += strspn(at, "`"))
        if (strspn(at, "`") == ticks) return at + ticks;
    return open + ticks;
}

const char *markdown_closing_dollar(const char *open) {
    if (open[1] == '$') return strstr(open + 2, "$$");
    if (isspace((unsigned char)open[1])) return NULL;
    const char *close = open + 1;
    while (*close && *close != '$') close += *close == '\\' && close[1] ? 2 : 1;
    bool closes = *close && !isspace((unsigned char)close[-1]) && !isdigit((unsigned char)close[1]);
    return closes ? close : NULL;
}
