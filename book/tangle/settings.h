// Files of `key = value` lines: the book's facts, and a teacher's course.
#ifndef SETTINGS_H
#define SETTINGS_H

#include "list.h"
#include "text.h"

typedef struct {
    const char *key, *value;
    const char *file;
    int line;
} setting;
typedef LIST(setting) setting_list;

// `keys` are those that the file may have, with a space between them. Each error is reported.
setting_list settings_read(const char *path, const char *keys);
const setting *settings_find(setting_list settings, const char *key);

// The value of `title`, `id` or the like, once it is known to be fit for its use.
const char *settings_title(const setting *title);
const char *settings_id(const setting *id);

// A title as a file's name: "Physics for Games" gives physics-for-games.
const char *file_name_for(const char *title);

#endif
