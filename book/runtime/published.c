#include "published.h"

#include "files.h"
#include "text.h"

published_list published_values(void) {
    static published_list all;
    if (all.count) return all;
    char *rest = read_clean(PUBLISHED_FILE);
    next_field(&rest, '\n');  // the header
    for (int line = 2; *rest; line++) {
        char *row = next_field(&rest, '\n');
        if (!*row) continue;
        published entry = {.id = next_field(&row, '\t'), .line = line};
        entry.name = next_field(&row, '\t');
        entry.uses_trigonometry = same(next_field(&row, '\t'), "yes");
        const char *problem = *row ? value_read(row, &entry.written) : "it has no value";
        if (problem) fail(PUBLISHED_FILE, line, "%s: %s", entry.id, problem);
        PUSH(all, entry);
    }
    return all;
}

const published *published_find(const char *id) {
    published_list all = published_values();
    for (int i = 0; i < all.count; i++)
        if (same(all.items[i].id, id)) return &all.items[i];
    return NULL;
}
