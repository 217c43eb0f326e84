#include "text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void *make_room(void *items, int count, size_t item_size) {
    bool full = (count & (count - 1)) == 0;  // capacity doubles at each power of two
    if (!full) return items;
    void *larger = allocate((2 * (size_t)count + 1) * item_size);
    return count ? memcpy(larger, items, (size_t)count * item_size) : larger;
}

char *text_vformat(const char *pattern, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
    char *text = allocate(size);
    vsnprintf(text, size, pattern, again);
    va_end(again);
    return text;
}

char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_vformat(pattern, arguments);
    va_end(arguments);
    return text;
}

char *copy(const char *text, size_t length) { return memcpy(allocate(length + 1), text, length); }

char *trim(char *text) {
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1])) text[--length] = '\0';
    return text + strspn(text, " \t");
}

bool same(const char *a, const char *b) { return strcmp(a, b) == 0; }

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix) {
    return strlen(text) >= strlen(suffix) && same(text + strlen(text) - strlen(suffix), suffix);
}

uint64_t checksum(const char *text) {
    uint64_t sum = 0xcbf29ce484222325U;  // FNV-1a
    for (; *text; text++) sum = (sum ^ (unsigned char)*text) * 0x100000001b3U;
    return sum;
}

char *next_field(char **rest, char separator) {
    char *field = *rest;
    char *end = strchr(field, separator);
    *rest = end ? end + 1 : field + strlen(field);
    if (end) *end = '\0';
    return field;
}
