// Parses noweb's markup. No other file does.
#include "tangle.h"

#include <string.h>

const char *next_use(const char **text) {
    const char *name = strstr(*text, USE);
    if (!name) return NULL;
    name += strlen(USE);
    *text = strchr(name, '\n') + strlen(USE_END);
    return copy(name, strcspn(name, "\n"));
}

// What one line of markup adds to the current line.
static const char *spelt(const char *keyword, const char *argument, bool in_code) {
    if (same(keyword, "@text")) return in_code ? plain_ascii(argument) : argument;
    if (same(keyword, "@use")) return format(in_code ? USE "%s" USE_END : "<<%s>>", argument);
    return same(keyword, "@quote") ? "[[" : same(keyword, "@endquote") ? "]]" : "";
}

web web_read(char *markup) {
    web book = {0};
    chunk *open = NULL;
    prose_line now = {.text = ""};
    while (*markup) {
        char *argument = next_field(&markup, '\n');
        const char *keyword = next_field(&argument, ' ');
        const char *more = spelt(keyword, argument, open);
        if (*more) {
            now.text = *now.text ? format("%s%s", now.text, more) : more;
            if (open && strlen(now.text) > 4096)
                fail(now.file, now.line, "a line of code is limited to 4096 bytes");
        } else if (same(keyword, "@file")) {
            now = (prose_line){argument, 1, "", "text"};
        } else if (same(keyword, "@defn")) {
            PUSH(book.chunks, (chunk){.name = argument, .file = now.file, .line = now.line});
            PUSH(book.prose, (prose_line){now.file, now.line, argument, "chunk"});
            open = &book.chunks.items[book.chunks.count - 1];
        } else if (same(keyword, "@nl")) {
            if (!open) PUSH(book.prose, now);
            else if (now.line > open->line) PUSH(open->code, format("%s", now.text));
            now.text = "";
            now.line++;
        } else if (same(keyword, "@index") && same(argument, "nl")) {
            now.line++;
        } else if (same(keyword, "@end") && open) {
            while (open->code.count && !*open->code.items[open->code.count - 1]) open->code.count--;
            open = NULL;
        }
    }
    return book;
}
