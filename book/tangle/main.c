// Reads the chapters, and writes tangled/, build/c/ and build/tables/.
#include "tangle.h"

int main(void) {
    web book = web_read(noweb_markup(copy_chapters(), true));
    web exercises = web_read(noweb_markup(copy_exercises(), true));
    classify_prose(&book);
    classify_prose(&exercises);
    write_text_tables(book, exercises);  // now, so that the exercises outlive a broken chunk

    write_file("build/tables/slips.txt", probable_slips(book));
    mark_list marks = marks_find(book);
    root_list roots = find_roots(book, NULL);
    file_list plain = noweb_tangle("plain", filtered_markup(book, roots, marks, false), false);
    unpack(plain, "tangled", true);
    unpack(noweb_tangle("lines", filtered_markup(book, roots, marks, true), true), "build/c",
           false);
    write_marks_table(marks);
    write_live_table(book, plain);
}
