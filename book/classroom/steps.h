// The exit statuses and the tables that the steps leave for examine.c.
#ifndef STEPS_H
#define STEPS_H

enum { NOT_ATTEMPTED = 3, UNREADABLE = 4 };  // two exit statuses of prepare

#define SLIPS_TABLE "slips.tsv"  // from prepare: line, slip, stops, lucky, misleads
#define JUDGED_TABLE "judged.tsv"  // from the checker: key, value
#define FRESH_TABLE "fresh.tsv"  // the same, with the fresh trials that marking asks for

#define WAITED_TOO_LONG "stopped after 15 s. Is it waiting for something?"

#endif
