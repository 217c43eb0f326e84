// Reads chapters/book.txt, and writes book.tsv, in which every fact has a value.
#include "settings.h"
#include "tangle.h"
#include "tsv.h"

#include <string.h>
#include <unistd.h>

#define FACTS "chapters/book.txt"
#define KEYS                                                                                       \
    "title id tagline summary cover-figure front-figure front-alt package version description "    \
    "published window vector-members tweak-chapter tweak"

#define DIGITS "0123456789"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" DIGITS "_.-"

static void require_only(const setting *fact, const char *letters, const char *in_words) {
    if (fact && (!*fact->value || fact->value[strspn(fact->value, letters)]))
        complain(fact->file, fact->line, "%s must be %s", fact->key, in_words);
}

static void by_default(setting_list *facts, const char *key, const char *value) {
    if (!settings_find(*facts, key)) PUSH(*facts, (setting){key, value, FACTS, 0});
}

void write_book_table(void) {
    setting_list facts = access(FACTS, F_OK) == 0 ? settings_read(FACTS, KEYS) : (setting_list){0};
    require_only(settings_find(facts, "published"), DIGITS, "a whole number");
    require_only(settings_find(facts, "package"), NAME_LETTERS, "one word, in ASCII");
    require_only(settings_find(facts, "version"), NAME_LETTERS, "one word, in ASCII");
    by_default(&facts, "title", "Workbook");
    const char *title = settings_title(settings_find(facts, "title"));
    by_default(&facts, "id", file_name_for(title));
    settings_id(settings_find(facts, "id"));
    by_default(&facts, "package", "workbook");
    by_default(&facts, "version", "1.0.0");
    by_default(&facts, "description", title);
    if (complaints) stop();

    FILE *table = tsv_begin("key\tvalue");
    for (char *keys = format("%s", KEYS); *keys;) {
        const char *key = next_field(&keys, ' ');
        const setting *fact = settings_find(facts, key);
        tsv_write(table, "%s\t%s\n", key, fact ? fact->value : "");
    }
    tsv_end(BOOK_TABLE);
}
