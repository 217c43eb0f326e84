// CSV as spreadsheets read and write it.
#ifndef CSV_H
#define CSV_H

#include "list.h"
#include "text.h"

typedef LIST(const char *) csv_row;
typedef LIST(csv_row) csv_sheet;

// Cells may be parted by commas or, as half the world's spreadsheets save them, by semicolons.
// A cell that csv_text wrote is read back as its text.
csv_sheet csv_read(const char *path);

// A cell that is shown as this text, whatever a spreadsheet would make of it unprotected.
const char *csv_text(const char *text);
// A cell as it is, in quotes if it needs them.
const char *csv_cell(const char *text);

#endif
