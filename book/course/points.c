// The course's lines `points`, `mistake-share` and `by-hand`, as build/tables/points.tsv.
#include "course.h"
#include "tsv.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The name of the exercise with this name or number, or NULL.
static const char *exercise_called(const char *word) {
    char *rows = tsv_rows("build/tables/course-exercises.tsv");
    for (char *cell[2]; tsv_next(&rows, cell, 2);)
        if (same(cell[0], word) || same(cell[1], word)) return cell[1];
    return access(format("tests/exercises/%s.c", word), F_OK) == 0 ? word : NULL;
}

static bool is_a_number(const char *text) {
    const char *rest = text + strspn(text, "0123456789");
    if (*rest == '.') rest += 1 + strspn(rest + 1, "0123456789");
    return !*rest && strpbrk(text, "0123456789") && strlen(text) < 10;
}

static bool is_a_free_column(const char *name) {
    return islower((unsigned char)*name) &&
           !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] && !exercise_called(name) &&
           !same(name, "student") && !same(name, "total");
}

// An item is a name and a number. A number alone is for every exercise that is not named.
static void write_item(FILE *table, const setting *line, char *item) {
    char *space = strrchr(item, ' ');
    const char *number = space ? space + 1 : item;
    const char *word = space ? trim(copy(item, (size_t)(space - item))) : "";
    bool is_by_hand = same(line->key, "by-hand");
    const char *name = is_by_hand || !*word ? word : exercise_called(word);
    if (!is_a_number(number) || (is_by_hand && !*word))
        complain(line->file, line->line,
                 "\"%s\" is not a name and then a number; write %s = NAME 0.5, NAME 1", item,
                 line->key);
    else if (!name) complain(line->file, line->line, "there is no exercise %s", word);
    else if (is_by_hand && !is_a_free_column(name))
        complain(line->file, line->line,
                 "%s needs a name of its own, in small letters, digits and hyphens", name);
    else if (same(line->key, "mistake-share") && strtod(number, NULL) > 1)
        complain(line->file, line->line, "a share is from 0 to 1, and %s is more", number);
    else tsv_write(table, "%s\t%s\t%s\n", line->key, name, number);
}

// In 0,5 the comma may be a decimal sign, or may separate two items.
static bool has_decimal_comma(const char *text) {
    for (const char *at = text; (at = strchr(at, ',')); at++)
        if (at > text && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]))
            return true;
    return false;
}

void write_points_table(setting_list course) {
    FILE *table = tsv_begin("key\tname\tnumber");
    FOR_EACH(const setting, line, course) {
        if (!strstr(" points mistake-share by-hand ", format(" %s ", line->key))) continue;
        char *rest = copy(line->value, strcspn(line->value, "#"));
        if (has_decimal_comma(rest))
            complain(line->file, line->line,
                     "write decimals with a point, and a space after each comma");
        else
            while (*trim(rest)) write_item(table, line, trim(next_field(&rest, ',')));
    }
    if (complaints) stop();
    tsv_end("build/tables/points.tsv");
}
