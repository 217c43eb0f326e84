#include "value.h"

#include "text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
enum { LONGEST_NUMBER = 400 };  // the largest double, written out in full, fits

const char *skip_literal(const char *text) {
    char quote = *text++;
    if (quote != '"' && quote != '\'') return text;
    while (*text && *text != quote) text += text[0] == '\\' && text[1] ? 2 : 1;
    return *text ? text + 1 : text;
}

const char *comment_start(const char *line) {
    while (*line && !starts_with(line, "//") && !starts_with(line, "/*")) line = skip_literal(line);
    return line;
}

char *plain_ascii(const char *text) {
    static const char *const pasted[][2] = {{"\u2212", "-"}, {"\u2013", "-"}, {"\uFF0D", "-"},
                                            {"\u00A0", " "}, {"\u202F", " "}, {"\u3000", " "}};
    char *plain = allocate(strlen(text) + 1);
    for (char *out = plain; *text;) {
        const char *next = skip_literal(text);
        for (size_t i = 0; *text & 0x80 && i < sizeof pasted / sizeof *pasted; i++) {
            if (!starts_with(text, pasted[i][0])) continue;
            *out++ = *pasted[i][1];
            next = text += strlen(pasted[i][0]);
        }
        while (text < next) *out++ = *text++;
    }
    return plain;
}

static bool take(const char **text, const char *word) {
    *text += strspn(*text, " \t");
    if (!starts_with(*text, word)) return false;
    *text += strlen(word);
    return true;
}

static bool take_number(const char **text, double *number, const char **digits) {
    const char *sign = take(text, "-") ? "-" : "";
    if (!*sign) take(text, "+");
    const char *start = *text += strspn(*text, " \t");
    bool named = take(text, "nan") || take(text, "inf");
    if (!named) *text += strspn(start, DIGITS ".eE+-");
    if (*text - start > LONGEST_NUMBER || *start == '-' || *start == '+') return false;
    char *end;
    *digits = format("%s%s", sign, copy(start, (size_t)(*text - start)));
    *number = strtod(*digits, &end);
    return end != *digits && !*end && (named || isfinite(*number));
}

const char *value_read(const char *text, written *out) {
    text = plain_ascii(text);
    *out = (written){.tag = "", .digits = {"", ""}};
    value *v = &out->value;
    out->rounded = take(&text, "about");
    if (!out->rounded && (!*text || *text == '[')) {
        v->kind = VALUE_EMPTY;
    } else if (!out->rounded && (starts_with(text, "true") || starts_with(text, "false"))) {
        *v = (value){VALUE_TRUTH, *text == 't', 0};
        text += strlen(value_text(*v));
    } else if (take(&text, "(")) {
        v->kind = VALUE_VECTOR;
        if (!take_number(&text, &v->x, &out->digits[0]) || !take(&text, ",") ||
            !take_number(&text, &v->y, &out->digits[1]) || !take(&text, ")"))
            return "a vector is written (x, y)";
    } else if (take_number(&text, &v->x, &out->digits[0])) {
        v->kind = strpbrk(out->digits[0], ".eEn") ? VALUE_NUMBER : VALUE_WHOLE;
    } else {
        return "expected a number, (x, y), true or false";
    }
    if (take(&text, "[")) {
        text += strspn(text, " \t");
        out->tag = copy(text, strspn(text, "abcdefghijklmnopqrstuvwxyz-" DIGITS));
        text += strlen(out->tag);
        if (!*out->tag || !take(&text, "]")) return "a tag is written in brackets, as [name-01]";
    }
    return text[strspn(text, " \t")] ? "only a [tag] may follow the value" : NULL;
}

// C pads an exponent ("1e+07"); the book does not.
static const char *scientific(double x, int decimals) {
    char *rest = format("%.*e", decimals, x);
    const char *mantissa = next_field(&rest, 'e');
    return format("%se%ld", mantissa, strtol(rest, NULL, 10));
}

static const char *shortest(double x) {
    if (!isfinite(x)) return isnan(x) ? "nan" : x < 0 ? "-inf" : "inf";
    char text[32];
    int decimals = 0;
    for (;; decimals++) {
        snprintf(text, sizeof text, "%.*e", decimals, fabs(x));
        // Above a power of two the gap between doubles is twice as wide, so the next decimal up
        // may read back where the nearest does not.
        char *last = strchr(text, 'e') - 1;
        if (strtod(text, NULL) < fabs(x) && *last != '9') ++*last;
        if (strtod(text, NULL) == fabs(x)) break;
    }
    char *rest = text;
    const char *mantissa = next_field(&rest, 'e');
    int exponent = (int)strtol(rest, NULL, 10);
    const char *sign = signbit(x) ? "-" : "";
    if (exponent < -4 || exponent > 15) return format("%s%se%d", sign, mantissa, exponent);
    return format("%.*f", decimals > exponent ? decimals - exponent : 1, x);
}

// The digits from the first that is not 0, with or without the zeros at the end.
static const char *significant(const char *number, bool keep_zeros) {
    char *digits = allocate(strlen(number) + 1);
    size_t count = 0;
    for (; *number && tolower((unsigned char)*number) != 'e'; number++)
        if (isdigit((unsigned char)*number) && (count || *number != '0')) digits[count++] = *number;
    while (!keep_zeros && count && digits[count - 1] == '0') digits[--count] = '\0';
    return digits;
}

static const char *rounded_like(double x, const char *style) {
    if (!isfinite(x)) return shortest(x);
    if (strpbrk(style, "eE")) {
        int count = (int)strlen(significant(style, true));
        return scientific(x, count ? count - 1 : 0);
    }
    const char *point = strchr(style, '.');
    const char *text = format("%.*f", point ? (int)strlen(point + 1) : 0, x);
    return *text == '-' && strtod(text, NULL) == 0 ? text + 1 : text;
}

static const char *part_text(double x, const written *style, int part) {
    if (!style->rounded) return shortest(x);
    return rounded_like(x, style->digits[style->value.kind == VALUE_VECTOR ? part : 0]);
}

const char *value_text_like(value v, const written *style) {
    // In C a comparison is an int, so "true" may stand for a whole number.
    bool truth =
        style->value.kind == VALUE_TRUTH && v.kind == VALUE_WHOLE && (v.x == 0 || v.x == 1);
    if (truth || v.kind == VALUE_TRUTH) return v.x != 0 ? "true" : "false";
    if (v.kind == VALUE_EMPTY) return "nothing";
    const char *about = style->rounded ? "about " : "";
    if (v.kind == VALUE_VECTOR)
        return format("%s(%s, %s)", about, part_text(v.x, style, 0), part_text(v.y, style, 1));
    if (v.kind == VALUE_WHOLE && !style->rounded) return format("%.0f", v.x);
    return format("%s%s", about, part_text(v.x, style, 0));
}

const char *value_text(value v) { return value_text_like(v, &(written){0}); }

const char *value_quoted(value v, const written *style, int part, int decimals) {
    written like = *style;
    like.rounded |= decimals >= 0;
    if (decimals >= 0) like.digits[0] = like.digits[1] = format("%.*f", decimals, 0.0);
    if (part) return part_text(part == 'x' ? v.x : v.y, &like, part == 'y');
    const char *text = value_text_like(v, &like);
    return text + (starts_with(text, "about ") ? strlen("about ") : 0);
}

// Comparing doubles is not enough: a wrong 17th digit can read back as the right double.
static bool part_matches(double got, const written *expected, int part) {
    const char *text = part_text(got, expected, part);
    double a = strtod(text, NULL);
    double b = strtod(expected->digits[part], NULL);
    if (isnan(a) || isnan(b)) return isnan(a) && isnan(b);
    return a == b && (expected->rounded || !signbit(a) == !signbit(b)) &&
           same(significant(text, false), significant(expected->digits[part], false));
}

bool value_matches(value got, const written *expected) {
    value_kind kind = expected->value.kind;
    if (kind == VALUE_EMPTY || got.kind == VALUE_EMPTY) return false;
    if (kind == VALUE_TRUTH || got.kind == VALUE_TRUTH)
        return same(value_text_like(got, expected), value_text(expected->value));
    if ((kind == VALUE_VECTOR) != (got.kind == VALUE_VECTOR)) return false;
    return part_matches(got.x, expected, 0) &&
           (kind != VALUE_VECTOR || part_matches(got.y, expected, 1));
}

const char *value_difference(value got, value expected) {
    if (got.kind == VALUE_TRUTH || expected.kind == VALUE_TRUTH || expected.kind == VALUE_EMPTY)
        return "";
    if ((got.kind == VALUE_VECTOR) != (expected.kind == VALUE_VECTOR))
        return "one is a vector and the other a number";
    double x = got.x - expected.x;
    double y = got.y - expected.y;
    if (x == 0 && y == 0) return "none as a double, but the digits or the sign differ";
    return got.kind == VALUE_VECTOR ? format("(%.3g, %.3g)", x, y) : format("%.3g", x);
}
