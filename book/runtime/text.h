// Memory, strings, files and error messages for the machinery.
#ifndef TEXT_H
#define TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(n) __attribute__((format(printf, n, (n) + 1)))

// Zeroed memory that lasts until the program ends: every program here is short-lived.
void *allocate(size_t size);
void *make_room(void *items, int count, size_t item_size);

// Appends to a struct { T *items; int count; }.
#define PUSH(list, ...)                                                                            \
    ((list).items = make_room((list).items, (list).count, sizeof *(list).items),                   \
     (list).items[(list).count++] = (__VA_ARGS__))

char *format(const char *pattern, ...) PRINTF_LIKE(1);
char *text_vformat(const char *pattern, va_list arguments);
char *copy(const char *text, size_t length);
char *trim(char *text);
bool same(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);
uint64_t checksum(const char *text);

// Cuts off the text before the next separator. Past the end it gives "".
char *next_field(char **rest, char separator);

// Prints "file:line: error: ...", leaving out a line of 0. Only fail() stops the program.
void complain(const char *file, int line, const char *pattern, ...) PRINTF_LIKE(3);
extern int complaints;
_Noreturn void stop(void);
#define fail(...) (complain(__VA_ARGS__), stop())

// The file's bytes, or an error if there are more than `limit`.
char *read_file(const char *path, size_t limit, size_t *size);

// Replaces the file in one step, making its folders. An equal file keeps its date.
void write_file(const char *path, const char *text);

#endif
