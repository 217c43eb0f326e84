// tangler               reads the chapters, and writes tangled/, build/c/ and build/tables/
// tangler FILE NAME.c   tangles a student's answer into the current folder
#include "tangle.h"

static void tangle_book(void) {
    web book = web_read(noweb_markup(copy_chapters()));
    web exercises = web_read(noweb_markup(copy_exercises()));
    classify_prose(&book);
    classify_prose(&exercises);
    write_text_tables(book, exercises);  // now, so that the exercises outlive a broken chunk

    write_file("build/tables/slips.txt", probable_slips(book));
    mark_list marks = marks_find(book);
    root_list roots = find_roots(book);
    file_list plain = noweb_tangle(filtered_markup(book, roots, marks, false), false);
    unpack(plain, "tangled", true);
    unpack(noweb_tangle(filtered_markup(book, roots, marks, true), true), "build/c", false);
    write_marks_table(marks);
    write_live_table(book, plain);
}

static void tangle_answer(char *path, const char *name) {
    strings taken = {0};
    copy_source(&taken, path);
    web answer = web_read(noweb_markup(taken));
    bool found = false;
    FOR_EACH(chunk, c, answer.chunks) found |= same(c->name, name);
    if (!found) fail(path, 0, "the line <<%s>>= is missing; the code goes below it", name);
    file_list files =
        noweb_tangle(filtered_markup(answer, find_roots(answer), (mark_list){0}, true), true);
    FOR_EACH(tangled_file, f, files) write_file(f->name, f->text);
}

int main(int argc, char **argv) {
    if (argc == 3) tangle_answer(argv[1], argv[2]);
    else tangle_book();
    return complaints != 0;
}
