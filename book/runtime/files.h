// Reads a file that a person saved. All such files must be read through these functions.
#ifndef FILES_H
#define FILES_H

#define CLEAN_COPIES "build/sources"  // of the chapters, as they were last tangled
enum { SOURCE_LIMIT = 1 << 20 };

// The text with no BOM, LF line ends, no tab in an indent and no space at the end of a line. Every
// line keeps its number.
char *read_clean(const char *path);
// The same, but in whatever encoding it has, and with spaces for control characters.
char *read_undecoded(const char *path);
// Leaves out the control characters, and each byte that is not UTF-8.
char *only_printable(const char *bytes);

#endif
