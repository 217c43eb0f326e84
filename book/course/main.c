// course          writes the tables of the course that COURSE= names
// course NAMES    prints the file of each chapter that CHAPTER=NAMES chooses
#include "course.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void print_chosen(const char *names) {
    chapter_list chapters = chapters_of_the_book();
    add_deleted_chapters(&chapters);
    const char *problem = mark_chapters(chapters, names);
    if (problem) fail("make", 0, "CHAPTER=%s", problem);
    FOR_EACH(chapter, c, chapters)
        if (is_marked(c)) puts(c->file);
}

static const char *chosen_course(void) {
    const char *path = getenv("CHOSEN_COURSE");
    const char *home = getenv("HOME");
    if (!path || !*path) return access(HANDED_OUT, F_OK) == 0 ? HANDED_OUT : "";
    return home && starts_with(path, "~/") ? format("%s%s", home, path + 1) : path;
}

int main(int argc, char **argv) {
    if (argc > 1) print_chosen(argv[1]);
    else write_course_tables(chosen_course());
    return fflush(stdout) != 0;
}
