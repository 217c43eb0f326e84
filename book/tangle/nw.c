// The harness's one command. tangle.sh and ../check.mk show each step in use.
#include "clean.h"
#include "results.h"
#include "text.h"
#include "unpack.h"

#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: nw clean FILE                  print a file as clean UTF-8\n"
    "       nw copy-sources FOLDER         clean copies of all the .nw files\n"
    "       nw filter plain|lines MARKUP   check the chunks; turn // => into assertions\n"
    "       nw filter answer MARKUP        as lines, but // => is only a comment\n"
    "       nw unpack|unpack-guarded BUNDLE FOLDER\n"
    "       nw check|try|accept|values MARKUP RECORDS...\n";

static void filter(const char *markup_path, const char *mode) {
    marks_are_comments = same(mode, "answer");
    web book = web_read(markup_path);
    mark_list marks = marks_find(book);
    web files = web_files(book);
    marks_to_assertions(marks, !same(mode, "plain"));
    web_print(book, files);
}

static int run(const char *command, int count, char **words) {
    const char *chapter = getenv("CHAPTER") ? getenv("CHAPTER") : "";
    if (same(command, "check")) return report_check(outcome_read(words[0], words + 1));
    if (same(command, "try")) return report_try(outcome_read(words[0], words + 1), chapter);
    if (same(command, "accept")) return accept_values(outcome_read(words[0], words + 1), chapter);
    if (same(command, "values")) return list_values(outcome_read(words[0], words + 1));

    if (count == 1 && same(command, "clean")) fputs(read_clean(words[0]), stdout);
    else if (count == 1 && same(command, "copy-sources")) copy_sources(words[0]);
    else if (count == 2 && same(command, "filter")) filter(words[1], words[0]);
    else if (count == 2 && same(command, "unpack")) unpack(words[0], words[1], false);
    else if (count == 2 && same(command, "unpack-guarded")) unpack(words[0], words[1], true);
    else fail("nw", 0, "unknown command\n%s", usage);
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 3) fail("nw", 0, "too few arguments\n%s", usage);
    int status = run(argv[1], argc - 2, argv + 2);
    if (fflush(stdout) != 0 || ferror(stdout)) fail("nw", 0, "cannot write the output");
    return status;
}
