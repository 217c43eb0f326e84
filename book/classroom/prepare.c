// Turns a student's file into C, in the current folder.
//     prepare answer FILE NAME KIT   writes answer.c, slips.tsv, and has-main if it has one
//     prepare checksum FILE NAME     prints a checksum of the code, by which a starter is known
//     prepare code FILE NAME         prints it as plain C
//     prepare starter FILE NAME      prints the same, below its task as a comment
//     prepare slips FILE KIT         writes slips.tsv for any C
//     prepare pairs FILE NAME        writes it for a bracket or a quote with no partner
#include "answer.h"
#include "steps.h"
#include "tsv.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Text between << and >> may be part of a C expression with shifts. It counts as a chunk's use only
// if it is alone on its line, or if a chunk has that name.
static char *with_shifts(const char *line, web chunks) {
    char *text = format("%s", "");
    for (const char *name = ""; name;) {
        text = format("%s%.*s", text, (int)strcspn(line, "\n"), line);
        bool is_use = (name = next_use(&line)) && !text[strspn(text, " ")] && !*line;
        FOR_EACH(chunk, c, chunks.chunks) is_use |= name && same(c->name, name);
        if (name) text = format(is_use ? "%s" USE "%s" USE_END : "%s<<%s>>", text, name);
    }
    return text;
}

static char *tangled(char *path, const char *text, const char *name, web *chunks, bool keep_lines) {
    refuse_indented_chunks(path, text);
    write_file(format(CLEAN_COPIES "/%s", path), text);
    *chunks = web_read(noweb_markup((strings){&path, 1}, false));
    FOR_EACH(chunk, c, chunks->chunks)
        FOR_EACH(char *, line, c->code)
            if (strstr(*line, USE)) *line = with_shifts(*line, *chunks);
    bool found = false;
    FOR_EACH(chunk, c, chunks->chunks) found |= same(c->name, name);
    if (!found) fail(path, 0, "the line <<%s>>= is missing; the code goes below it", name);
    root_list roots = find_roots(*chunks, name);
    FOR_EACH(root, file, roots) file->sources.count = 0;
    file_list files = tangle(path, *chunks, roots, (mark_list){0}, keep_lines);
    return format("%s", files.count ? files.items[0].text : "");
}

static char *untangled(const char *path, char *text) {
    char *code = allocate(strlen(path) + strlen(text) + 16);
    char *out = code + sprintf(code, "#line 1 \"%s\"\n", path);
    while (*text) out += sprintf(out, "%s\n", plain_ascii(next_field(&text, '\n')));
    return code;
}

// Ignores includes and comments, since changing only those is not an attempt.
static const char *checksum_of(token_list tokens) {
    uint64_t sum = 0;
    FOR_EACH(token, t, tokens)
        if (!starts_with(t->text, "#include")) sum = sum * 31 + checksum(t->text);
    return format("%" PRIx64 "\n", sum);
}

// Writes the code so that gcc and clang judge it alike, and overlook harmless faults. A ; after a
// function and = {} are not C11, but mean the same to every compiler. Falling off the end of a
// function compiles as C11, but each compiler then returns different garbage.
static void write_code(FILE *out, const char *code, token_list tokens) {
    int depth = 0;
    bool in_function = false, may_fall_off = false, is_stray = true, initializes = false;
    fputs("_Noreturn void workbook_no_return(int);\n", out);
    FOR_EACH(token, t, tokens) {
        code += fwrite(code, 1, (size_t)(t->start - code), out);
        if (*t->text == '#') continue;
        if (!depth && same(t->text, ";") && is_stray) code += fputc(' ', out) != EOF;
        if (same(t->text, "}") && same(t[-1].text, "{") && same(t[-2].text, "=")) fputc('0', out);
        if (!depth && is_stray) may_fall_off = initializes = false;
        if (!depth && !initializes && same(t->text, "("))
            may_fall_off |= same(t[-2].text, "void") || same(t[-2].text, "int") ||
                            *t[-2].text == '#' || is_stray;
        if (!depth && same(t->text, "main") && same(t[1].text, "("))
            write_file("has-main", "yes\n");
        initializes |= !depth && same(t->text, "=");
        if (same(t->text, "{") && !depth++) in_function = same(t[-1].text, ")") && !initializes;
        bool ends_function = same(t->text, "}") && !--depth && in_function;
        if (ends_function && !may_fall_off) fprintf(out, "workbook_no_return(%d);", t->line);
        is_stray = ends_function || (!depth && same(t->text, ";"));
    }
    fputs(code, out);
}

static void print_task(web chunks) {
    fputs("/*\n", stdout);
    const char *gap = "";
    FOR_EACH(prose_line, p, chunks.prose) {
        if (same(p->kind, "chunk") || !*p->text) gap = " *\n";
        else printf("%s * %s\n", gap, p->text), gap = "";
    }
    fputs(" */\n", stdout);
}

static slip_list slips_by_kit(token_list tokens, const char *kit) {
    return slips_in(tokens, tsv_value(format("%s/book.tsv", kit), "vector-members"));
}

static void write_slips(slip_list slips) {
    FILE *table = tsv_begin("line\tslip\tstops\tlucky\tmisleads");
    FOR_EACH(slip, s, slips)
        if (s->line)
            tsv_write(table, "%d\t%s\t%d\t%d\t%d\n", s->line, s->sentence, s->stops_compiler,
                      s->passes_by_luck, s->misleads_compiler);
    tsv_end(SLIPS_TABLE);
}

// The C in a file of either form. A noweb file also fills `chunks`.
static const char *code_in(char *path, const char *name, web *chunks, bool keep_lines) {
    size_t size;
    const char *bytes = read_file(path, SOURCE_LIMIT, &size);
    if (strlen(bytes) < size || starts_with(bytes, "{\\rtf")) exit(UNREADABLE);
    char *text = read_undecoded(path);
    // Many Shift_JIS characters end in the byte of a backslash, which would continue a comment onto
    // the next line.
    for (char *at = text; (at = strstr(at, "\\\n")); at++)
        if (at > text && at[-1] & 0x80) *at = ' ';
    bool has_chunk = strstr(text, ">>=\n") &&
                     (starts_with(text, "<<") || strstr(text, "\n<<") || strstr(text, " <<"));
    if (!has_chunk) return untangled(path, text);
    return tangled(path, text, format("%s.c", name), chunks, keep_lines);
}

static void write_answer(char *path, const char *name, const char *kit) {
    web chunks = {0};
    const char *code = code_in(path, name, &chunks, true);
    token_list tokens = tokens_of(code);
    const char *starter = read_file(format("%s/%s.starter", kit, name), SOURCE_LIMIT, NULL);
    if (same(starter, checksum_of(tokens)) && !code_below_chunks(chunks)) exit(NOT_ATTEMPTED);
    slip_list slips = slips_to_report(slips_by_kit(tokens, kit), chunks);
    const char *function = trim(read_file(format("%s/%s.function", kit, name), SOURCE_LIMIT, NULL));
    slip unpaired = first_unpaired(tokens);
    PUSH(slips, unpaired.line ? unpaired : missing_function(tokens, function));
    write_slips(slips);
    const char *call = read_file(format("%s/%s.call", kit, name), SOURCE_LIMIT, NULL);
    FILE *out = fopen("answer.c", "w");
    if (out) write_code(out, code, tokens);
    if (!out || fprintf(out, "\n%s", call) < 0 || fclose(out) != 0)
        fail("answer.c", 0, "cannot write it");
}

int main(int argc, char **argv) {
    if (argc < 4) fail("prepare", 0, "it needs a command, a file and a name");
    const char *command = argv[1];
    char *path = argv[2];
    web chunks = {0};
    if (same(command, "answer") && argc > 4) {
        write_answer(path, argv[3], argv[4]);
    } else if (same(command, "slips")) {
        write_slips(slips_by_kit(tokens_of(read_undecoded(path)), argv[3]));
    } else if (same(command, "pairs")) {
        slip_list slips = {0};
        PUSH(slips, first_unpaired(tokens_of(read_undecoded(path))));
        write_slips(slips);
    } else if (same(command, "checksum")) {
        fputs(checksum_of(tokens_of(code_in(path, argv[3], &chunks, true))), stdout);
    } else if (same(command, "code") || same(command, "starter")) {
        const char *code = code_in(path, argv[3], &chunks, false);
        if (same(command, "starter")) print_task(chunks);
        fputs(code + strspn(code, "\n"), stdout);
    } else {
        fail("prepare", 0, "%s is no command", command);
    }
    return fflush(stdout) != 0;
}
