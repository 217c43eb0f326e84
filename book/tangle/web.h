// The chapters' code, as noweb's `markup` reports it.
#ifndef WEB_H
#define WEB_H

#include <stdbool.h>

// A line keeps its chunk uses in markup's own form, so that it can be passed on as it is.
#define USE "\n@use "

typedef struct {
    const char *name, *file;
    int line;  // of the <<name>>= header; the code begins on the next
    struct {
        char **items;
        int count;
    } code;
} chunk;

typedef struct {
    chunk *items;
    int count;
} web;

web web_read(const char *markup_path);

// Stops at undefined, cyclic, unused or oversized chunks. Gives the files to tangle, each as a
// chunk whose lines are the chapters it comes from.
web web_files(web book);

// Prints the chunks in markup's form, after a root <<*>> that holds every file behind a form feed.
void web_print(web book, web files);

#endif
