// Reads the chapters, and writes tangled/, build/c/ and build/tables/.
#include "tangle.h"

int main(void) {
    write_book_table();
    web book = web_read(noweb_markup(copy_chapters(), true));
    web exercises = web_read(noweb_markup(copy_exercises(), true));
    classify_prose(&book);
    classify_prose(&exercises);
    write_text_tables(book, exercises);  // now, so that the exercises outlive a broken chunk
    write_exercises_table(book);
    refuse_loose_checks(book);

    write_file("build/tables/slips.txt", probable_slips(book));
    take_workings(&book, &exercises);
    marks_refuse(exercises);
    formula_list formulas = formulas_find(book), in_exercises = formulas_find(exercises);
    FOR_EACH(formula, f, in_exercises) PUSH(formulas, *f);
    add_formula_chunks(&book, formulas);
    mark_list marks = marks_find(book);  // these point into the chunks, so none may be added now
    root_list roots = find_roots(book, NULL);
    file_list plain = tangle("plain", book, roots, marks, false);
    unpack(without_workings(plain), "tangled", true);
    file_list with_lines = tangle("lines", book, roots, marks, true);
    hook_inputs(with_lines);
    add_lone_headers(&with_lines);
    unpack(with_lines, "build/c", false);
    write_marks_table(marks);
    write_formulas_table(formulas);
    write_checks_table(book);
    write_live_table(book, plain);
}
