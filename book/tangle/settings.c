#include "settings.h"

#include "files.h"

#include <ctype.h>
#include <string.h>

enum { NAME_LIMIT = 150 };  // bytes; a title becomes part of a file's name

const setting *settings_find(setting_list settings, const char *key) {
    FOR_EACH(setting, s, settings)
        if (same(s->key, key)) return s;
    return NULL;
}

static char *lowered(char *text) {
    for (char *at = text; *at; at++) *at = (char)tolower((unsigned char)*at);
    return text;
}

// Trims the spaces round the text, including the no-break spaces that a word processor may add.
static char *bare(char *text) {
    for (char *at = text; (at = strstr(at, "\u00A0"));) {
        *at = ' ';
        memmove(at + 1, at + 2, strlen(at + 2) + 1);
    }
    return trim(text);
}

setting_list settings_read(const char *path, const char *keys) {
    setting_list settings = {0};
    char *rest = read_clean(path);
    for (int line = 1; *rest; line++) {
        char *text = bare(next_field(&rest, '\n'));
        if (!*text || *text == '#') continue;
        if (!strchr(text, '=')) {
            complain(path, line, "this line has no =; write key = value, or begin a remark with #");
            continue;
        }
        const char *key = lowered(trim(next_field(&text, '=')));
        const setting *earlier = settings_find(settings, key);
        if (strchr(key, ' ') || !strstr(format(" %s ", keys), format(" %s ", key)))
            complain(path, line, "\"%s\" is not a key. The keys are: %s", key, keys);
        else if (earlier) complain(path, line, "%s is already set on line %d", key, earlier->line);
        else PUSH(settings, (setting){key, trim(text), path, line});
    }
    return settings;
}

const char *settings_title(const setting *title) {
    if (!*title->value) complain(title->file, title->line, "the %s is empty", title->key);
    if (strlen(title->value) > NAME_LIMIT)
        complain(title->file, title->line, "the %s is over the limit of %d bytes", title->key,
                 NAME_LIMIT);
    return title->value;
}

const char *settings_id(const setting *id) {
    if (strpbrk(id->value, "/#")) complain(id->file, id->line, "an id cannot hold / or #");
    return settings_title(id);
}

const char *file_name_for(const char *title) {
    char *name = allocate(strlen(title) + 1);
    char *out = name;
    for (const char *in = title; *in; in++) {
        if (isalnum((unsigned char)*in) || *in & 0x80) *out++ = *in;
        else if (out > name && out[-1] != '-') *out++ = '-';
    }
    if (out > name && out[-1] == '-') out[-1] = '\0';
    return *name ? lowered(name) : "workbook";
}
