// Splits notangle's output into files.
#ifndef UNPACK_H
#define UNPACK_H

#include <stdbool.h>

// Makes `folder` hold exactly the files in `bundle`. With `guarded`, each file carries a checksum,
// and one that no longer matches its checksum stops everything before anything is written.
void unpack(const char *bundle, const char *folder, bool guarded);

#endif
