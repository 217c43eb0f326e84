// The chapters, as a user names them.
#ifndef COURSE_H
#define COURSE_H

#include "list.h"
#include "settings.h"
#include "text.h"

typedef struct {
    const char *file, *label;
    bool is_lesson;  // else it is the preface or an appendix, which every course has
    bool is_named, is_in_range;  // in the last list of names that was read
} chapter;
typedef LIST(chapter) chapter_list;

// names.c
chapter_list chapters_of_the_book(void);
// Adds the chapters that have been deleted, but whose originals are still kept.
void add_deleted_chapters(chapter_list *chapters);
// Marks the chapters that a text such as "1-6 8, bounce" names. Gives NULL, or what is wrong.
const char *mark_chapters(chapter_list chapters, const char *names);
static inline bool is_marked(const chapter *c) { return c->is_named || c->is_in_range; }

// A handout carries the course for which it was made.
#define HANDED_OUT "book/course/handed-out.txt"

// course.c: reads the course's file, which may be "", and writes course.tsv and taught.tsv.
void write_course_tables(const char *path);

// points.c
void write_points_table(setting_list course);

#endif
