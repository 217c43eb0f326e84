// verdict check|try|accept|results|partial-results RECORDS...
#include "verdict.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc < 2) fail("verdict", 0, "say check, try, accept or results");
    outcome run = outcome_read(argv + 2);
    bool chooses = same(argv[1], "try") || same(argv[1], "accept");
    const char *chosen = getenv("CHOSEN_FILES");
    run.chosen_files = chooses && chosen ? chosen : "";
    run.is_partial = same(argv[1], "partial-results");
    bool found = run.is_partial || !*run.chosen_files;
    FOR_EACH(result, r, run.results) found = found || is_chosen(run, r->file);
    if (!found) fail("make", 0, "CHAPTER= names no chapter that has values");

    if (same(argv[1], "check")) report_check(run);
    else if (same(argv[1], "try")) report_try(run);
    else if (same(argv[1], "accept")) accept_values(run);
    else write_results(run);
    if (fflush(stdout) != 0) fail("verdict", 0, "cannot write the output");
    return complaints != 0;
}
