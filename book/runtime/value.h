// Worked values: reading them as an author writes them, printing them, and comparing the two.
#ifndef VALUE_H
#define VALUE_H

#include <stdbool.h>

typedef enum { VALUE_EMPTY, VALUE_NUMBER, VALUE_WHOLE, VALUE_VECTOR, VALUE_TRUTH } value_kind;

typedef struct {
    value_kind kind;
    double x, y;  // y is 0 unless it is a vector
} value;

// A value with the digits it was written in.
typedef struct {
    value value;
    bool rounded;  // it began with "about"
    const char *digits[2];
    const char *tag;  // a published value's id, or ""
} written;

// Reads `[about] value [[tag]]`. Gives NULL, or what is wrong with the text.
const char *value_read(const char *text, written *out);

// The shortest text that parses back to the same bits.
const char *value_text(value v);

// The value as `style` would have to be written to match it, without the tag.
const char *value_text_like(value v, const written *style);

// What {{name.x:2}} prints. `part` is the component, 'x' or 'y', or 0 for the whole value. If
// `decimals` is negative, those of `style` are used.
const char *value_quoted(value v, const written *style, int part, int decimals);

bool value_matches(value got, const written *expected);
const char *value_difference(value got, value expected);

// Turns the typographic minus signs and spaces of pasted text into ASCII, outside C's quotes.
char *plain_ascii(const char *text);

// Past the C string or character literal at `text`, or else one byte on.
const char *skip_literal(const char *text);

// Where a line's comment begins, or the end of the line.
const char *comment_start(const char *line);

#endif
