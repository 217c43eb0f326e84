#include "csv.h"

#include "files.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// Takes the text up to one of `ends` that stands outside quotes.
static char *unquoted(const char **at, const char *ends) {
    const char *end = *at;
    for (bool quoted = false; *end && (quoted || !strchr(ends, *end)); end++) quoted ^= *end == '"';
    char *text = allocate((size_t)(end - *at) + 1), *out = text;
    for (bool quoted = false; *at < end; ++*at) {
        if (**at != '"') *out++ = **at;
        else if (quoted && (*at)[1] == '"') *out++ = *(*at)++;
        else quoted = !quoted;
    }
    return text;
}

csv_sheet csv_read(const char *path) {
    const char *at = read_clean(path);
    const char *ends = at[strcspn(at, ",;")] == ';' ? ";\n" : ",\n";
    csv_sheet sheet = {0};
    while (*at) {
        csv_row row = {0};
        for (bool more = true; more; at += *at != '\0') {
            const char *cell = unquoted(&at, ends);
            if (starts_with(cell, "=\"")) cell = unquoted(&(const char *){cell + 1}, "");
            PUSH(row, cell);
            more = *at && *at != '\n';
        }
        PUSH(sheet, row);
    }
    return sheet;
}

static const char *quoted(const char *text) {
    char *cell = allocate(2 * strlen(text) + 3), *out = cell;
    for (*out++ = '"'; *text; *out++ = *text++)
        if (*text == '"') *out++ = '"';
    *out = '"';
    return cell;
}

// Wide digits and signs, and the digits of Arabic, Persian, the Indian scripts and Thai.
static bool starts_like_a_number(const unsigned char *s) {
    if (*s < 0x80) return !isalpha(*s);
    if (*s == 0xD9 || *s == 0xDB) return (s[1] & 0xF0) == (*s == 0xD9 ? 0xA0 : 0xB0);
    if (*s == 0xE0)
        return s[1] % 2 && ((s[1] <= 0xB7 && s[2] >= 0xA6) || (s[1] == 0xB9 && s[2] >= 0x90));
    return *s == 0xC2 || *s == 0xE2 ||
           (*s == 0xEF && s[1] == 0xBC && s[2] <= 0xA0);  // also £, €, −
}

static bool could_be_converted(const char *text) {
    static const char *const dates[] = {
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep",  "oct", "nov", "dec",
        "mon", "tue", "wed", "thu", "fri", "sat", "sun", "mai", "mär",  "okt", "dez", "fév",
        "avr", "jui", "aoû", "déc", "ene", "abr", "ago", "dic", "令和", "平成"};
    static const char *const values[] = {"true", "false", "nan", "inf", "infinity"};
    bool converts = starts_like_a_number((const unsigned char *)text);
    for (size_t i = 0; i < sizeof dates / sizeof *dates; i++)
        converts |= !strncasecmp(text, dates[i], strlen(dates[i])) && strpbrk(text, "0123456789");
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        converts |= !strcasecmp(text, values[i]);
    return converts;
}

// A spreadsheet would calculate =1+1, shorten 007 and make a date of April 2. It shows the formula
// ="007" as that text.
const char *csv_text(const char *text) {
    return quoted(could_be_converted(text) ? format("=%s", quoted(text)) : text);
}

const char *csv_cell(const char *text) { return strpbrk(text, ",;\"\n") ? quoted(text) : text; }
