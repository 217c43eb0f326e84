// The one way in: whatever an editor saved becomes UTF-8 with LF, on the same line numbers.
#ifndef CLEAN_H
#define CLEAN_H

enum { SOURCE_LIMIT = 1 << 20 };

char *read_clean(const char *path);

// Writes a clean copy of every chapter, exercise and solution under `folder`.
void copy_sources(const char *folder);

#endif
