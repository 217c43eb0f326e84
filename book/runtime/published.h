// The values that a book's source articles print. README.md describes the two files.
#ifndef PUBLISHED_H
#define PUBLISHED_H

#include "value.h"

#define PUBLISHED_FILE "tests/article-values.tsv"

typedef struct {
    const char *id, *name;
    int line;
    bool uses_trigonometry;
    written written;
} published;

typedef struct {
    published *items;
    int count;
} published_list;

published_list published_values(void);
const published *published_find(const char *id);

// Whether another maths library's rounding explains how far `got` is from that published value.
bool published_excuses(value got, const char *id);

#endif
