// Comes before all of a reader's C, so that printf needs no #include. <stdio.h> itself would take
// names that a chapter or an answer may be using, such as remove.
int printf(const char *, ...);
