// The page shows what a reader's code prints as it comes, and also just before a crash.
#include <stdio.h>

__attribute__((constructor)) static void print_at_once(void) { setvbuf(stdout, NULL, _IONBF, 0); }
