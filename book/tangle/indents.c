// Finds the code that is marked only by its indent, in which a $ is no formula.
#include "tangle.h"

#include <ctype.h>
#include <string.h>

enum { CODE_INDENT = 4, DEEPEST_LIST = 32 };

static const char *unquoted(const char *text) {
    while (*text == '>') text += text[1] == ' ' ? 2 : 1;
    return text;
}

// If the line begins an item of a list, a definition or a footnote: how far in its content stands.
static size_t item_width(const char *text) {
    bool is_definition = *text && strchr(":~", *text) && text[1] == ' ';
    if (is_definition || (starts_with(text, "[^") && strstr(text, "]:"))) return CODE_INDENT;
    const char *at = text + (*text == '(');
    size_t number = strspn(at, "0123456789");
    if (!number) number = strspn(at, "ivxIVX");
    if (!number) number = isalpha((unsigned char)*at) || *at == '#';
    if (number && at[number] && strchr(".)", at[number])) at += number + 1;
    else if (*text && strchr("-*+", *text)) at = text + 1;
    else return 0;
    size_t spaces = strspn(at, " ");
    return spaces ? (size_t)(at - text) + (spaces > CODE_INDENT ? 1 : spaces) : 0;
}

void mark_indented_code(web *book) {
    size_t margins[DEEPEST_LIST + 1] = {0};  // of the open items
    int depth = 0;
    bool may_begin = true;
    FOR_EACH(prose_line, p, book->prose) {
        const char *text = unquoted(p->text);
        size_t indent = strspn(text, " ");
        bool is_text = same(p->kind, "text");
        if (!is_text || p->line == 1) depth = 0;
        if (!is_text || !text[indent]) {
            may_begin = true;
            continue;
        }
        size_t width = item_width(text + indent);
        while (depth && indent < margins[depth] && (may_begin || width)) depth--;
        if (may_begin && indent >= margins[depth] + CODE_INDENT) {
            p->kind = "indented";
            continue;
        }
        if (width && (may_begin || depth) && depth < DEEPEST_LIST)
            margins[++depth] = indent + width;
        else if (*text == ':' && width) margins[depth = 1] = width;
        may_begin = *text == '#';
    }
}
