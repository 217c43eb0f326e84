// markbook RESULTS SCRATCH EXERCISE...: joins the machine's marks to the teacher's.
//
// SCRATCH/marks.tsv has a row a student: name, ID, then 1, 0 or nothing for each exercise. A cell
// of RESULTS/grades.csv is the teacher's if it is not as RESULTS/.grading/cells.tsv says that we
// wrote it. Into SCRATCH go the new form of those two, totals.tsv, a heading for each student's
// feedback, and on standard output whatever needs the teacher.
#include "csv.h"
#include "tsv.h"

#include <math.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *student, *column;
    const char *machine, *written;  // at the last grading, or NULL
    const char *edit;  // "" if there is none
} cell;

enum { MOST_CELLS = 200000 };
static cell cells[MOST_CELLS];
static int cell_count;
static csv_row exercises, own_columns;

static cell *cell_at(const char *student, const char *column) {
    if (cell_count == MOST_CELLS) fail("grades.csv", 0, "it is over the limit of 200,000 cells");
    cell *c = hsearch((ENTRY){format("%s\n%s", student, column), &cells[cell_count]}, ENTER)->data;
    if (!c->student) cells[cell_count++] = (cell){student, column, .edit = ""};
    return c;
}

static double number_in(const char *text) {
    char *digits = format("%s", text), *end;
    if (strchr(digits, ',')) *strchr(digits, ',') = '.';
    double number = strtod(digits, &end);
    return end > digits && !*trim(end) && isfinite(number) ? number : NAN;
}

static bool same_mark(const char *a, const char *b) {
    return same(a, b) || number_in(a) == number_in(b);
}
static bool is_exercise(const char *name) {
    return access(format("tests/exercises/%s.c", name), F_OK) == 0;
}

// Notes each cell that the teacher has changed. Emptying one gives it back to the machine.
static void read_edits(csv_sheet sheet, const char *path) {
    csv_row header = sheet.items[0];
    if (!same(header.items[0], "student"))
        fail(path, 1, "its first column must be headed student; mend that, or move the file away");
    for (int i = 1; i < header.count; i++)
        if (*header.items[i] && !same(header.items[i], "total") && !is_exercise(header.items[i]))
            PUSH(own_columns, header.items[i]);
    for (const csv_row *row = sheet.items + 1; row < sheet.items + sheet.count; row++) {
        double sum = 0;
        for (int i = 1; i < header.count && i < row->count; i++)
            if (is_exercise(header.items[i]) && !isnan(number_in(row->items[i])))
                sum += number_in(row->items[i]);
        for (int i = 1; i < header.count && i < row->count; i++) {
            cell *c = cell_at(row->items[0], header.items[i]);
            const char *text = row->items[i];
            if (c->written && same_mark(c->written, text)) continue;
            c->edit = same(c->column, "total") && number_in(text) == sum ? "" : text;
        }
    }
}

// The teacher's mark if there is one, or else the machine's.
static const char *settle(cell *c, const char *machine, const char **heading) {
    if (same_mark(c->edit, machine)) c->edit = "";
    if (*c->edit && isnan(number_in(c->edit)))
        printf("%s: the mark for %s is \"%s\", which is not a number.\n", c->student, c->column,
               c->edit);
    else if (*c->edit && *machine && !(c->machine && same(c->machine, machine)))
        printf("%s: for %s your mark of %s is kept, though the machine's is now %s. To take that, "
               "empty the cell.\n",
               c->student, c->column, c->edit, machine);
    if (*c->edit)
        *heading = format("%sYour teacher set the mark for %s to %s.\n", *heading,
                          same(c->column, "total") ? "the whole" : c->column, c->edit);
    c->machine = machine;
    return c->written = *c->edit ? c->edit : machine;
}

static const char *own_cells(const char *student) {
    const char *text = "";
    FOR_EACH(const char *, column, own_columns)
        text = format("%s,%s", text, csv_cell(cell_at(student, *column)->edit));
    return format("%s\r\n", text);
}

// Gives the total, or "" while a mark is wanting.
static const char *write_student(FILE *grades, char **row, const char *heading_path) {
    const char *heading = "";
    double sum = 0;
    bool is_whole = true;
    fputs(csv_text(row[0]), grades);
    for (int i = 0; i < exercises.count; i++) {
        const char *mark = settle(cell_at(row[0], exercises.items[i]), row[i + 2], &heading);
        fprintf(grades, ",%s", csv_cell(mark));
        if (isnan(number_in(mark))) is_whole = false;
        else sum += number_in(mark);
    }
    cell *whole = cell_at(row[0], "total");
    const char *total = settle(whole, format("%g", sum), &heading);
    if (*whole->edit) is_whole = !isnan(number_in(total));
    fprintf(grades, ",%s%s", csv_cell(total), own_cells(row[0]));
    write_file(heading_path,
               format("%s: %s of %d%s\n%s", row[0], total, exercises.count,
                      is_whole ? "" : " so far; your teacher will look at the rest", heading));
    return is_whole ? format("%g", number_in(total)) : "";
}

// A row whose work is not in this download stays as it is.
static void write_absent(FILE *grades, const char *student) {
    printf("%s: this row of grades.csv matches nobody's work, and is kept as it is.\n", student);
    fputs(csv_text(student), grades);
    for (int i = 0; i <= exercises.count; i++) {
        const cell *c = cell_at(student, i < exercises.count ? exercises.items[i] : "total");
        fprintf(grades, ",%s", csv_cell(*c->edit || !c->written ? c->edit : c->written));
    }
    fputs(own_cells(student), grades);
}

static FILE *create(const char *scratch, const char *name) {
    FILE *file = fopen(format("%s/%s", scratch, name), "w");
    if (!file) fail(name, 0, "cannot write it");
    return file;
}

int main(int argc, char **argv) {
    if (argc < 4 || !hcreate(2 * (size_t)MOST_CELLS))
        fail("markbook", 0, "it needs two folders and an exercise");
    const char *scratch = argv[2], *path = format("%s/.grading/cells.tsv", argv[1]);
    char **row = allocate(sizeof *row * (size_t)(argc + 2));
    for (int i = 3; i < argc; i++) PUSH(exercises, argv[i]);
    for (char *rows = access(path, F_OK) ? "" : tsv_rows(path); tsv_next(&rows, row, 5);)
        *cell_at(row[0], row[1]) = (cell){row[0], row[1], row[2], row[3], row[4]};
    path = format("%s/grades.csv", argv[1]);
    csv_sheet before = access(path, F_OK) ? (csv_sheet){0} : csv_read(path);
    if (before.count) read_edits(before, path);

    FILE *grades = create(scratch, "grades.csv"), *totals = create(scratch, "totals.tsv");
    fputs("\xEF\xBB\xBFstudent", grades);  // Excel needs the BOM
    FOR_EACH(const char *, name, exercises) fprintf(grades, ",%s", *name);
    fputs(",total", grades);
    FOR_EACH(const char *, name, own_columns) fprintf(grades, ",%s", csv_cell(*name));
    fputs("\r\n", grades);
    int number = 0;
    for (char *rows = tsv_rows(format("%s/marks.tsv", scratch));
         tsv_next(&rows, row, exercises.count + 2);) {
        const char *total = write_student(grades, row, format("%s/%d.heading", scratch, ++number));
        fprintf(totals, "%s\t%s\t%s\n", csv_text(row[0]), *row[1] ? row[1] : "-", total);
        cell_at(row[0], "")->edit = "is here";
    }
    for (int i = 1; i < before.count; i++)
        if (*before.items[i].items[0] && !*cell_at(before.items[i].items[0], "")->edit)
            write_absent(grades, before.items[i].items[0]);
    if (fclose(grades) != 0 || fclose(totals) != 0) fail("grades.csv", 0, "cannot write it");

    FILE *table = tsv_begin("student\tcolumn\tmachine\twritten\tedit");
    for (const cell *c = cells; c < cells + cell_count; c++)
        if (c->written)
            tsv_write(table, "%s\t%s\t%s\t%s\t%s\n", c->student, c->column, c->machine,
                      *c->edit ? c->edit : c->written, c->edit);
    tsv_end(format("%s/cells.tsv", scratch));
    return fflush(stdout) != 0;
}
