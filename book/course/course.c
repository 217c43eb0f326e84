// Applies a course's file to the book. README.md gives the file's format, and the tables.
#include "course.h"

#include "settings.h"
#include "tsv.h"

#include <string.h>
#include <unistd.h>

#define EXERCISES_TABLE "build/tables/exercises.tsv"

// A list may end in a # comment.
static const char *list_in(const setting *s) {
    return trim(copy(s->value, strcspn(s->value, "#")));
}

// Gives all the chapters, with those that the setting names marked.
static chapter_list chapters_in(const setting *s) {
    chapter_list chapters = chapters_of_the_book();
    if (!s || same(list_in(s), "none")) return chapters;
    if (!chapters.count) fail(s->file, s->line, "the chapters cannot be read; make check says why");
    const char *problem = mark_chapters(chapters, same(list_in(s), "all") ? "" : list_in(s));
    if (problem) complain(s->file, s->line, "%s", problem);
    FOR_EACH(chapter, c, chapters) c->is_in_range |= same(list_in(s), "all");
    return chapters;
}

// Gives the chapters that are taught.
static chapter_list write_taught_table(setting_list course) {
    chapter_list taught = {0};
    const setting *chapters = settings_find(course, "chapters");
    const setting *solutions = settings_find(course, "solutions");
    int complaints_before = complaints;
    chapter_list listed = chapters_in(chapters);
    bool is_listed_well = complaints == complaints_before;
    chapter_list solved = chapters_in(solutions);
    int lessons = 0;
    FILE *table = tsv_begin("file\tlabel\ttaught\tsolutions");
    for (int i = 0; i < listed.count; i++) {
        const chapter *c = &listed.items[i];
        bool is_taught = !chapters || !c->is_lesson || is_marked(c);
        if (is_taught) PUSH(taught, *c);
        lessons += is_taught && c->is_lesson;
        if (is_listed_well && solutions && solved.items[i].is_named && !is_taught)
            complain(solutions->file, solutions->line,
                     "chapter %s is not among this course's chapters", c->label);
        const char *shows_solutions = is_taught && is_marked(&solved.items[i]) ? "yes" : "no";
        tsv_write(table, "%s\t%s\t%s\t%s\n", c->file, c->label, is_taught ? "yes" : "no",
                  solutions ? shows_solutions : "unsaid");
    }
    if (is_listed_well && chapters && !lessons)
        complain(chapters->file, chapters->line, "a course needs a chapter, as in chapters = 1-3");
    if (complaints) stop();
    tsv_end("build/tables/taught.tsv");
    return taught;
}

static void write_exercises_table(chapter_list taught) {
    FILE *table = tsv_begin("number\tname\tfile\ttaught\tkind\tcheck\tline\tlisting");
    char *rows = access(EXERCISES_TABLE, F_OK) == 0 ? tsv_rows(EXERCISES_TABLE) : allocate(1);
    enum { NUMBER, NAME, FILE_NAME, LINE, KIND, CHECK, LISTING, COLUMNS };
    for (char *cell[COLUMNS]; tsv_next(&rows, cell, COLUMNS);) {
        bool is_taught = false;
        FOR_EACH(chapter, c, taught) is_taught |= same(c->file, cell[FILE_NAME]);
        bool has_checker = access(format("tests/exercises/%s.c", cell[NAME]), F_OK) == 0;
        tsv_write(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", cell[NUMBER], cell[NAME],
                  cell[FILE_NAME], is_taught ? "yes" : "no", cell[KIND],
                  has_checker ? "code" : cell[CHECK], cell[LINE], cell[LISTING]);
    }
    tsv_end("build/tables/course-exercises.tsv");
}

// "../spring/pg101.txt" gives "pg101".
static const char *stem_of(const char *path) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? copy(name, (size_t)(dot - name)) : name;
}

// The default id is the file's name, except in a handout, whose file states an id if it has a
// course.
static const char *id_of(setting_list course, const char *path) {
    const setting *id = settings_find(course, "id");
    if (id) return settings_id(id);
    if (same(path, HANDED_OUT)) return "";
    if (strchr(stem_of(path), '#')) complain(path, 0, "its name holds a #, so give it a line id =");
    return stem_of(path);
}

// The handout's first steps tweak the chapter that the book suggests, or else the first lesson.
static void write_first_tweak(FILE *table, chapter_list taught) {
    mark_chapters(taught, book_fact("tweak-chapter"));
    const chapter *chosen = NULL;
    FOR_EACH(chapter, c, taught)
        if (is_marked(c) || (!chosen && c->is_lesson)) chosen = c;
    tsv_write(table, "tweak-file\t%s\n", chosen ? chosen->file : "");
    tsv_write(table, "tweak\t%s\n", chosen && is_marked(chosen) ? book_fact("tweak") : "");
}

void write_course_tables(const char *path) {
    setting_list course = {0};
    if (*path)
        course = settings_read(path, "title id chapters solutions points mistake-share by-hand");
    const setting *own_title = settings_find(course, "title");
    const char *title = own_title ? settings_title(own_title) : book_fact("title");
    const char *id = id_of(course, path);
    chapter_list taught = write_taught_table(course);
    write_exercises_table(taught);
    write_points_table(course);

    FILE *table = tsv_begin("key\tvalue");
    tsv_write(table, "title\t%s\n", title);
    tsv_write(table, "folder\t%s\n", file_name_for(title));
    tsv_write(table, "id\t%s\n", id);
    write_first_tweak(table, taught);
    tsv_end("build/tables/course.tsv");
}
