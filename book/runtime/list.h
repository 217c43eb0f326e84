// Growing arrays; text.h has PUSH.
#ifndef LIST_H
#define LIST_H

// A type cannot stand in parentheses.
// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define LIST(type) struct { type *items; int count; }
// clang-format on
#define FOR_EACH(type, item, list)                                                                 \
    for (type *item = (list).items; item && item < (list).items + (list).count; item++)
// NOLINTEND(bugprone-macro-parentheses)

#endif
