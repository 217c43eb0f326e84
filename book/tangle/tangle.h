// The tangler's parts, in the order in which main.c calls them.
#ifndef TANGLE_H
#define TANGLE_H

#include "files.h"
#include "list.h"
#include "text.h"
#include "value.h"

// facts.c
void write_book_table(void);

// sources.c: which files are the book. Clean copies of them go under CLEAN_COPIES, for noweb to
// read.
typedef LIST(char *) strings;
strings matching(const char *pattern);
strings copy_chapters(void);
strings copy_exercises(void);
bool have_one_number(const char *chapter, const char *other);
// Whether the chapter's title has .shares-number, which lets one other chapter have its number.
bool shares_number(const char *chapter);

// noweb.c: runs noweb's two stages.
char *noweb_markup(strings files, bool minds_prose);
// The markup is saved under that name, which no other process may be using.
char *noweb_expand(const char *name, const char *markup, bool keep_lines);

// web.c: what `markup` reports. A line of code keeps each use as USE, the name, then USE_END.
#define USE "\n@use "
#define USE_END "\n@text "

typedef struct chunk {
    const char *name, *file;
    int line;  // of the <<name>>= header; the code begins on the next
    strings code;
    struct chunk *next;  // the next chunk of the same name
} chunk;

typedef struct {
    const char *file;
    int line;
    const char *text;  // for a chunk, its name
    const char *kind;  // see README.md
} prose_line;

typedef struct {
    LIST(chunk) chunks;
    LIST(prose_line) prose;
} web;

web web_read(char *markup);
// The name in the next use, or NULL. It moves `text` past the use.
const char *next_use(const char **text);

// prose.c: gives each line of prose its kind.
void classify_prose(web *book);
// indents.c: the last step of classify_prose.
void mark_indented_code(web *book);

// formulas.c: each displayed formula of the prose, and each inline one that is marked or holds a
// relation.
#define FORMULA_CHUNK "formulas: "
typedef struct {
    const char *file;
    int line, last;
    const char *tex;
    const char *typed;  // with its dollars and its mark
    const char *kind;  // see README.md
    const char *law, *is, *title;
    double within;
} formula;
typedef LIST(formula) formula_list;

formula_list formulas_find(web prose);
void add_formula_chunks(web *book, formula_list formulas);

// workings.c: a solution's chunk <<solutions/NAME.c>> computes what its prose quotes.
#define WORKINGS "solutions/"
bool is_working(const char *file, const char *chunk_name);
// Moves those chunks into the book.
void take_workings(web *book, web *exercises);

// marks.c: a mark is a `// => value` comment, with the statement whose value it asserts.
typedef struct {
    const chunk *chunk;
    int first, last, comment;  // indexes of the chunk's lines
    const char *statement;
    const char *subject;  // the variable that the statement sets, or else its expression
    bool is_expression;
    bool compares;  // the statement is a comparison, so its int result is a truth value
    written written;
} mark;
typedef LIST(mark) mark_list;

mark_list marks_find(web book);
// For the exercises and their solutions, where no value is checked.
void marks_refuse(web exercises);
// Whether the line is a statement, or nothing, followed by `// =>`.
bool looks_like_marked_code(const char *line);
// What the author wrote, with the spacing made regular.
const char *mark_text(const mark *m);
// What a line from `first` to `comment` becomes, or NULL. With `keep_lines`, no line moves.
const char *mark_rewrite(const mark *m, int index, bool keep_lines);

// The line without its comment, and the first of `wanted` in it outside brackets and quotes.
char *code_of(const char *line);
const char *find_outermost(const char *code, const char *wanted);

// slips.c. The second function only guesses, so its report is shown only if the compiler fails too.
void refuse_indented_chunks(const char *path, const char *text);
char *probable_slips(web book);

// roots.c: the chunks that are files. It stops at undefined, cyclic, unused or oversized chunks.
typedef struct {
    const char *name;
    strings sources;  // the chapters that it comes from
} root;
typedef LIST(root) root_list;
// With `only`, it takes just the chunk of that name, and does not report other chunks as unused.
root_list find_roots(web book, const char *only);

// filter.c. The name is for noweb_expand.
typedef struct {
    const char *name, *text;
} tangled_file;
typedef LIST(tangled_file) file_list;
file_list tangle(const char *name, web book, root_list roots, mark_list marks, bool keep_lines);

// workings.c: all but the solutions' workings, which stay out of tangled/.
file_list without_workings(file_list files);

// Adds a file that includes each header which nothing else does, so that it is compiled too.
void add_lone_headers(file_list *files);

// inputs.c: adds a hook for each draggable point to the files that were tangled with #line, and
// writes inputs.tsv.
void hook_inputs(file_list files);

// unpack.c: makes `folder` hold exactly these files. With `guarded`, each carries a checksum, and
// one that no longer matches it stops everything before anything is written.
void unpack(file_list files, const char *folder, bool guarded);

// exercises.c: <<questions/NAME.c>> or <<goals: NAME>> checks an exercise, and is never printed.
#define QUESTION_FOLDER "questions/"
bool checks_an_exercise(const char *chunk_name);
void write_exercises_table(web book);
// Reports an error for a check that has no exercise, or an exercise that names a missing listing.
void refuse_loose_checks(web book);

// tables.c
// The nth word of a `::: ` line, or "" for any other line.
const char *word_of(const prose_line *p, int n);
// The number by which a chapter is known.
const char *label_of(const char *file, web book);
void write_text_tables(web book, web exercises);
void write_marks_table(mark_list marks);
void write_formulas_table(formula_list formulas);
void write_checks_table(web book);
void write_live_table(web book, file_list files);

#endif
