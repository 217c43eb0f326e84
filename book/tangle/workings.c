// A solution's working is a test like a chapter's, but only an edition with solutions has it.
#include "tangle.h"

bool is_working(const char *file, const char *chunk_name) {
    return starts_with(chunk_name, WORKINGS) && starts_with(file, "chapters/solutions/");
}

void take_workings(web *book, web *exercises) {
    int kept = 0;
    FOR_EACH(chunk, c, exercises->chunks) {
        if (is_working(c->file, c->name)) PUSH(book->chunks, *c);
        else exercises->chunks.items[kept++] = *c;
    }
    exercises->chunks.count = kept;
}

file_list without_workings(file_list files) {
    file_list kept = {0};
    FOR_EACH(tangled_file, f, files)
        if (!starts_with(f->name, WORKINGS)) PUSH(kept, *f);
    return kept;
}
