// Reads a number, a vector or a choice as people type them. Ambiguous input is refused.
#include "ask.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_ANSWER = 200 };
#define DIGITS "0123456789"

typedef struct {
    double size, rounding;
} number;

static bool take(const char **rest, const char *word) {
    if (strncasecmp(*rest, word, strlen(word)) != 0) return false;
    *rest += strlen(word);
    return true;
}

static void skip_spaces(const char **rest) { *rest += strspn(*rest, " "); }

// 1,000 is one in Berlin and a thousand in London.
static bool may_group_thousands(const char *text) {
    size_t whole = strspn(text, DIGITS);
    return whole >= 1 && whole <= 3 && *text != '0' && text[whole] == ',' &&
           strspn(text + whole + 1, DIGITS) == 3;
}

static bool take_decimal(const char **rest, number *out) {
    const char *start = *rest;
    size_t whole = strspn(start, DIGITS), decimals = 0, length = whole;
    if (start[whole] == '.' || (start[whole] == ',' && whole > 0)) {
        decimals = strspn(start + whole + 1, DIGITS);
        if (decimals > 0 || start[whole] == '.') length += 1 + decimals;
    }
    if (whole + decimals == 0 || may_group_thousands(start)) return false;
    char *spelled = format("%s", start), *end;
    if (length > whole) spelled[whole] = '.';
    if (tolower((unsigned char)spelled[length]) != 'e') spelled[length] = '\0';
    out->size = strtod(spelled, &end);
    out->rounding = end == spelled + length ? 0.5 * pow(10, -(double)decimals) : 0;
    *rest += end - spelled;
    return true;
}

static bool take_vulgar_fraction(const char **rest, double *size) {
    static const struct {
        const char *sign;
        double size;
    } fractions[] = {{"½", 0.5},     {"¼", 0.25},    {"¾", 0.75},
                     {"⅓", 1.0 / 3}, {"⅔", 2.0 / 3}, {"⅛", 0.125}};
    for (size_t i = 0; i < sizeof fractions / sizeof *fractions; i++)
        if (take(rest, fractions[i].sign)) return *size = fractions[i].size, true;
    return false;
}

// π, or a square root.
static bool take_irrational(const char **rest, double *size) {
    const char *at = *rest;
    number under;
    if (take(&at, "π") || take(&at, "pi")) {
        *size = VEC2_TURN / 2;
    } else if (take(&at, "√") || take(&at, "sqrt")) {
        bool is_bracketed = take(&at, "(");
        if (!take_decimal(&at, &under) || (is_bracketed && !take(&at, ")"))) return false;
        *size = sqrt(under.size);
    } else {
        return false;
    }
    *rest = at;
    return true;
}

// Such as 2.5, 1½, π or 3√2. `is_product` tells that it has two factors.
static bool take_term(const char **rest, number *out, bool *is_product) {
    double size;
    *out = (number){0};
    bool has_digits = take_decimal(rest, out);
    if (take_vulgar_fraction(rest, &size)) {
        if (out->size != floor(out->size)) return false;
        *out = (number){out->size + size, 0};
        has_digits = true;
    }
    const char *after = *rest;
    if (has_digits) (void)(take(&after, "*") || take(&after, "×") || take(&after, "·"));
    if (!take_irrational(&after, &size)) return has_digits;
    *out = (number){has_digits ? out->size * size : size, 0};
    *is_product = has_digits;
    *rest = after;
    return true;
}

static bool read_number(const char *text, number *out) {
    bool is_product = false;
    skip_spaces(&text);
    bool is_negative = take(&text, "-");
    if (!is_negative) take(&text, "+");
    if (!take_term(&text, out, &is_product)) return false;
    skip_spaces(&text);
    if (take(&text, "/")) {
        number below;
        is_product = false;
        skip_spaces(&text);
        // 1/2π is ambiguous.
        if (!take_term(&text, &below, &is_product) || is_product) return false;
        *out = (number){out->size / below.size, 0};
        skip_spaces(&text);
    }
    if (is_negative) out->size = -out->size;
    return !*text && isfinite(out->size);
}

static char *without_brackets(char *text) {
    size_t length = strlen(text);
    for (const char *pair = "()[]{}<>"; *pair; pair += 2)
        if (length >= 2 && text[0] == pair[0] && text[length - 1] == pair[1])
            return trim(copy(text + 1, length - 2));
    return text;
}

static const char *read_vector(const char *text, typed *out) {
    bool is_read = false;
    for (const char *cut = text; (cut = strpbrk(cut, ",; ")); cut++) {
        number x, y;
        if (!read_number(copy(text, (size_t)(cut - text)), &x) || !read_number(cut + 1, &y))
            continue;
        if (is_read && (x.size != out->value.x || y.size != out->value.y))
            return "This can be read as two different vectors. Write it as (1.5, 2).";
        *out = (typed){{VALUE_VECTOR, x.size, y.size}, {x.rounding, y.rounding}};
        is_read = true;
    }
    return is_read ? NULL : "Write a vector as two numbers with no units, such as (3, −4).";
}

static const char *read_one_number(const char *text, typed *out) {
    number x;
    if (may_group_thousands(text + strspn(text, "+-")))
        return "This comma may mark decimals or thousands. Write 1.5 with a point, and 1500 bare.";
    if (!read_number(text, &x)) return "Write one number with no unit, such as 2.5, −3 or 1/2.";
    *out = (typed){{VALUE_NUMBER, x.size, 0}, {x.rounding, 0}};
    return NULL;
}

// A Japanese keyboard may type the full-width forms of ASCII, which start at U+FF01.
static char *plain(const char *text) {
    char *narrow = allocate(strlen(text) + 1), *out = narrow;
    for (const unsigned char *in = (const unsigned char *)text; *in; in++) {
        int wide = in[0] == 0xEF && in[1] && in[2] ? (in[1] - 0xBC) * 64 + (in[2] - 0x80) : 0;
        bool is_wide = wide >= 1 && wide <= '~' - ' ';
        *out++ = (char)(is_wide ? ' ' + wide : isspace(*in) ? ' ' : *in);
        if (is_wide) in += 2;
    }
    return trim(plain_ascii(narrow));
}

static const char *read_choice(const part *asked, const char *text, typed *out) {
    int chosen = -1;
    for (int i = 0; i < asked->choices.count; i++)
        if (strcasecmp(text, plain(asked->choices.items[i])) == 0) chosen = i;
    if (chosen < 0 && isalpha((unsigned char)*text) && !text[1 + strspn(text + 1, ".)")])
        chosen = tolower((unsigned char)*text) - 'a';
    if (chosen < 0 || chosen >= asked->choices.count)
        return format("Write the letter of one choice, from A to %c.",
                      'A' + asked->choices.count - 1);
    *out = (typed){.value = {VALUE_NUMBER, chosen, 0}};
    return NULL;
}

// A unit is accepted and dropped only if the question uses it, and no other unit could be meant.
static char *without_unit(const part *asked, char *text) {
    static const char *const units[][2] = {
        {"°", "degrees"}, {"degrees", "degrees"}, {"o'clock", "o'clock"},    {"o’clock", "o'clock"},
        {"px", "pixels"}, {"pixels", "pixels"},   {"frames", "many frames"}, {"%", "percentage"}};
    const char *wording = format("%s %s", asked->setting, asked->text);
    for (size_t i = 0; i < sizeof units / sizeof *units; i++)
        if (ends_with(text, units[i][0]) && strstr(wording, units[i][1]))
            return trim(copy(text, strlen(text) - strlen(units[i][0])));
    return text;
}

// Such as (3, 4)/5.
static const char *read_divided_vector(char *text, typed *out) {
    char *slash = strrchr(text, '/');
    number divisor;
    char *above = slash ? trim(copy(text, (size_t)(slash - text))) : text;
    if (!slash || !ends_with(above, ")") || *above != '(' || !read_number(slash + 1, &divisor) ||
        divisor.size == 0 || read_vector(without_brackets(above), out))
        return read_vector(without_brackets(text), out);
    *out =
        (typed){.value = {VALUE_VECTOR, out->value.x / divisor.size, out->value.y / divisor.size}};
    return NULL;
}

const char *read_typed(const part *asked, const char *text, typed *out) {
    if (strlen(text) > LONGEST_ANSWER)
        return format("An answer may be %d bytes long at most.", LONGEST_ANSWER);
    char *whole = plain(text);
    if (asked->kind == PART_CHOICE) {
        if (!read_choice(asked, whole, out)) return NULL;
        return read_choice(asked, without_brackets(whole), out);
    }
    if (asked->truth.kind == VALUE_VECTOR) return read_divided_vector(whole, out);
    return read_one_number(without_brackets(without_unit(asked, whole)), out);
}
