// The text file in which a reader answers: `key = value` lines, and comments that begin with #.
#include "ask.h"
#include "files.h"

#include <ctype.h>
#include <string.h>

enum { REMARK_WIDTH = 88, MOST_LINES = 2000 };
#define INDENT "    "

// "Answer  2" is "answer 2".
static const char *key_in(const char *line, size_t length) {
    char *key = allocate(length + 1), *out = key;
    for (const char *in = line; in < line + length; in++)
        if (*in != ' ' || (out > key && out[-1] != ' ')) *out++ = (char)tolower((unsigned char)*in);
    return trim(key);
}

static bool is_key(const char *key) {
    static const char *const words[] = {"seed", "numbers",    "shown",  "answer",
                                        "why",  "prediction", "result", "edit"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        const char *rest = starts_with(key, words[i]) ? key + strlen(words[i]) : "?";
        if (!*rest || (*rest == ' ' && !rest[1 + strspn(rest + 1, "0123456789")])) return true;
    }
    return false;
}

// A line that is neither an entry nor a comment continues the entry before it.
form read_form(const char *path) {
    form filled = {.path = path};
    char *rest = read_clean(path);
    for (int number = 1; *rest; number++) {
        if (number > MOST_LINES) fail(path, number, "an answer may have %d lines", MOST_LINES);
        char *line = next_field(&rest, '\n'), *sign = strchr(line, '=');
        bool is_indented = starts_with(line, INDENT);
        const char *key = sign && !is_indented ? key_in(line, (size_t)(sign - line)) : "";
        if (is_key(key)) {
            PUSH(filled.entries, (entry){key, trim(sign + 1), number});
        } else if (*line != '#' && filled.entries.count > 0) {
            entry *last = &filled.entries.items[filled.entries.count - 1];
            last->text = format("%s\n%s", last->text, is_indented ? line + strlen(INDENT) : line);
        } else if (*line != '#' && *line) {
            fail(path, number, "this line belongs to no answer; write it after an = sign");
        }
    }
    FOR_EACH(entry, one, filled.entries) one->text = trim(format("%s", one->text));
    return filled;
}

void add_to_form(const char *path, const char *lines) {
    write_file(path, format("%s\n\n%s\n", trim(read_clean(path)), lines));
}

entry form_entry(const form *filled, const char *key) {
    entry found = {key, "", 0};
    FOR_EACH(const entry, one, filled->entries) {
        if (same(one->key, key) && (*one->text || !*found.text)) found = *one;
    }
    return found;
}

const char *key_for(const char *word, int number, int count) {
    return count == 1 ? word : format("%s %d", word, number);
}

const char *form_title(const exercise *about) {
    return format("# Exercise %s, %s\n"
                  "# Write after the = signs. In a terminal, check with: make exercise NAME=%s\n",
                  about->number, about->name, about->name);
}

const char *form_remark(const char *text) {
    const char *lines = "";
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (length > REMARK_WIDTH) {
            size_t space = REMARK_WIDTH;
            while (space > 0 && text[space] != ' ') space--;
            if (space > 0) length = space;
        }
        lines = format("%s# %.*s\n", lines, (int)length, text);
        text += length + (text[length] != '\0');
    }
    return lines;
}

const char *form_line(const char *key, const char *text) {
    char *rest = format("%s", text);
    const char *lines = format("%s = %s\n", key, next_field(&rest, '\n'));
    while (*rest) lines = format("%s" INDENT "%s\n", lines, next_field(&rest, '\n'));
    return lines;
}
