// TeX's tokens, the gaps between them, and the messages for what cannot be parsed.
#include "tex_reader.h"

#include <ctype.h>
#include <string.h>

bool tex_begins(const char *text, const char *token) {
    size_t length = strlen(token);
    if (!length || strncmp(text, token, length) != 0) return !length && !*text;
    bool ends_in_word = *token == '\\' && isalpha((unsigned char)token[length - 1]);
    return !ends_in_word || !isalpha((unsigned char)text[length]);
}

// Skips the next token if it is one of `tokens`, a list that ends with NULL.
static bool pass_any(const char **at, const char *const *tokens) {
    for (; *tokens; tokens++) {
        if (!tex_begins(*at, *tokens)) continue;
        *at += strlen(*tokens);
        return true;
    }
    return false;
}

static const char *const spaces[] = {"\\,", "\\:", "\\;", "\\ ", "\\\n", "~", NULL};
static const char *const breaks[] = {"\\quad", "\\qquad", NULL};
static const char *const openers[] = {"\\left", "\\bigl", "\\Bigl", "\\biggl", "\\Biggl", NULL};
static const char *const unseen[] = {" ",
                                     "\n",
                                     "\t",
                                     "\\!",
                                     "{}",
                                     "\\right",
                                     "\\big",
                                     "\\Big",
                                     "\\bigg",
                                     "\\Bigg",
                                     "\\bigr",
                                     "\\Bigr",
                                     "\\biggr",
                                     "\\Biggr",
                                     "\\displaystyle",
                                     "\\textstyle",
                                     "\\begin{aligned}",
                                     "\\end{aligned}",
                                     "\\begin{gathered}",
                                     "\\end{gathered}",
                                     "\\begin{split}",
                                     "\\end{split}",
                                     NULL};

tex_gap tex_gap_ahead(const tex_reader *r) {
    tex_gap gap = {.end = r->problem.text ? "" : r->at};
    bool is_new_row = false;
    while (*gap.end && strchr(" \n\t\\{~&", *gap.end)) {
        if (starts_with(gap.end, "\\\\")) {
            gap.end += strlen("\\\\");
            if (*gap.end == '[' && strchr(gap.end, ']')) gap.end = strchr(gap.end, ']') + 1;
            gap.is_break = is_new_row = true;
        } else if (*gap.end == '&') {
            gap.end++;
            gap.is_break = true;
            gap.is_indented_row = is_new_row;
        } else if (pass_any(&gap.end, breaks)) gap.is_break = true;
        else if (pass_any(&gap.end, spaces)) gap.is_visible = true;
        else if (pass_any(&gap.end, openers)) gap.opens = true;
        else if (!pass_any(&gap.end, unseen)) break;
    }
    gap.is_visible |= gap.is_break;
    gap.is_break &= !r->depth;
    return gap;
}

const char *tex_next(const tex_reader *r) { return tex_gap_ahead(r).end; }

bool tex_sees(const tex_reader *r, const char *token) { return tex_begins(tex_next(r), token); }

bool tex_take(tex_reader *r, const char *token) {
    if (r->problem.text || !tex_sees(r, token)) return false;
    r->at = tex_next(r) + strlen(token);
    return true;
}

void tex_expect(tex_reader *r, const char *token) {
    if (!tex_take(r, token)) tex_unreadable(r);
}

const char *tex_command_at(const char *text) {
    size_t length = 0;
    while (*text == '\\' && isalpha((unsigned char)text[1 + length])) length++;
    return length ? copy(text + 1, length) : "";
}

const char *tex_skip_argument(const char *text) {
    text += strspn(text, " \n");
    if (*tex_command_at(text)) return text + 1 + strlen(tex_command_at(text));
    int depth = 0;
    do {
        if (!*text) break;
        depth += (*text == '{') - (*text == '}');
        text += *text == '\\' && text[1] ? 2 : 1;
    } while (depth > 0 || (*text & 0xC0) == 0x80);  // the second test finishes a UTF-8 character
    return text;
}

const char *tex_since(const tex_reader *r, const char *start) {
    if (r->problem.text || start > r->at) return "";
    char *text = copy(start, (size_t)(r->at - start));
    for (char *end_of_line = text; (end_of_line = strchr(end_of_line, '\n'));) *end_of_line = ' ';
    return trim(text);
}

static const tex_node *note(tex_reader *r, const char *text, bool is_doubt) {
    if (!r->problem.text) r->problem = (tex_problem){text, is_doubt, r->at};
    return tex_number(0, "?");
}

const tex_node *tex_refuse(tex_reader *r, const char *text) { return note(r, text, false); }
const tex_node *tex_doubt(tex_reader *r, const char *text) { return note(r, text, true); }

const tex_node *tex_unreadable(tex_reader *r) {
    const char *next = tex_next(r);
    if (!*next) return tex_refuse(r, "ends too soon");
    const char *end = *next == '{' ? next + 1 : tex_skip_argument(next);
    if (starts_with(next, "\\begin") || starts_with(next, "\\end")) end = tex_skip_argument(end);
    r->at = next;
    return tex_refuse(r, format("cannot be read at %.*s%s", (int)(end - next), next,
                                *next & 0x80 ? "; type that in TeX" : ""));
}

const tex_node *tex_two_readings(tex_reader *r, const char *typed, const char *one,
                                 const char *other) {
    return tex_doubt(r, format("can be read in two ways at %s; write %s or %s", typed, one, other));
}
