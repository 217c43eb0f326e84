// Finds the `:::` lines that count, since exercises must have their numbers where there is no
// pandoc. All other Markdown is left to the weave.
#include "tangle.h"

#include <ctype.h>
#include <string.h>

// The length of the fence that the line begins with, or 0.
static size_t fence_length(const char *text, char letter) {
    size_t indent = strspn(text, " ");
    size_t length = strspn(text + indent, letter == '`' ? "`" : "~");
    bool is_span = letter == '`' && strchr(text + indent + length, '`');
    return indent < 4 && length >= 3 && !is_span ? length : 0;
}

// The last line of the fenced block or the comment that begins at `open`, or NULL.
static prose_line *end_of_block(prose_line *open, const prose_line *end) {
    char letter = open->text[strspn(open->text, " ")];
    size_t length = fence_length(open->text, letter);
    if (!length && !starts_with(open->text, "<!--")) return NULL;
    for (prose_line *p = open + (length > 0); p < end && p->file == open->file; p++) {
        size_t closing = fence_length(p->text, letter);
        if (!length && strstr(p->text, "-->")) return p;
        if (length && same(p->kind, "chunk")) break;
        if (length && closing >= length && !p->text[strspn(p->text, " ") + closing]) return p;
    }
    return NULL;
}

void classify_prose(web *book) {
    FOR_EACH(prose_line, p, book->prose) {
        if (same(p->kind, "chunk")) continue;
        const prose_line *last = end_of_block(p, book->prose.items + book->prose.count);
        const char *kind = *p->text == '<' ? "comment" : "fenced";
        const char *word = starts_with(p->text, "::: ") ? p->text + strspn(p->text, ": ") : "";
        if (same(p->text, ":::")) p->kind = "end";
        else if (isalpha((unsigned char)*word)) p->kind = "block";
        else if (!last && *p->text == '`' && fence_length(p->text, '`')) p->kind = "unclosed";
        for (; last && p < last; p++) p->kind = kind;
        if (last) p->kind = kind;
    }
    mark_indented_code(book);
}
