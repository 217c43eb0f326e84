// Where code and maths end in a line of Markdown, by pandoc's rules. The tangler and the verdict
// must know that much where there is no pandoc.
#ifndef MARKDOWN_H
#define MARKDOWN_H

// Given a backtick: past the code that it begins, or else past its run of backticks.
const char *markdown_skip_code(const char *open);

// Given a $: the first $ of those that close its maths, or NULL.
const char *markdown_closing_dollar(const char *open);

#endif
