#include "scene/dispatch/usage.h"

#include <assert.h>
#include <ctype.h>
#include <stdint.h>
#include <string.h>

enum { LINE_COLUMNS = 88 };

#define ELLIPSIS "..."

const char *form_next(const char *form)
{
    const char *end = strchr(form, '\n');
    return end ? end + 1 : NULL;
}

/* A term ends at a space, unless that is inside brackets. */
static size_t term_size(const char *text)
{
    size_t size = 0;
    for (int depth = 0; text[size] && text[size] != '\n' && (depth > 0 || text[size] != ' ');
         size++)
        depth += (text[size] == '[') - (text[size] == ']');
    return size;
}

static const char *term_after(const char *text)
{
    text += term_size(text);
    return text + (*text == ' ');
}

static void keep(char copy[TERM_BYTES], const char *start, const char *end)
{
    assert(end - start < TERM_BYTES);
    memcpy(copy, start, (size_t)(end - start));
    copy[end - start] = '\0';
}

bool term_next(const char **rest, Term *term)
{
    const size_t dots = strlen(ELLIPSIS);
    const char *start = *rest, *end = start + term_size(start);
    if (start == end)
        return false;
    *rest = end + (*end == ' ');
    term->repeats = end > start + dots && memcmp(end - dots, ELLIPSIS, dots) == 0;
    end -= term->repeats ? dots : 0;
    term->is_optional = *start == '[';
    start += term->is_optional;
    end -= term->is_optional;

    const char *name_end = start;
    while ((*name_end >= 'a' && *name_end <= 'z') || *name_end == '_')
        name_end++;
    if (name_end > start && *name_end == '=')
        term->kind = TERM_OPTION;
    else if (term->is_optional && name_end == end && !isalpha((unsigned char)**rest))
        term->kind = TERM_FLAG;
    else
        term->kind = strncmp(start, "if ", strlen("if ")) == 0 ? TERM_CONDITION : TERM_WORD;
    if (term->kind == TERM_WORD || term->kind == TERM_CONDITION)
        name_end = start;
    keep(term->name, start, name_end);
    keep(term->takes, name_end + (term->kind == TERM_OPTION), end);
    return true;
}

static bool term_is_code(const Term *term)
{
    return term->kind == TERM_WORD &&
           (strcmp(term->takes, "CODE") == 0 || strcmp(term->takes, "EXPRESSION") == 0);
}

bool form_is_code(const char *form)
{
    for (Term term; term_next(&form, &term);)
        if (term_is_code(&term))
            return true;
    return false;
}

/* Every lookup of an option comes here, so only a term that starts with the name is read. */
bool usage_find(const char *usage, const char *name, size_t name_size, Term *term)
{
    for (const char *at = usage; name_size > 0 && (at = strchr(at, *name)); at++) {
        const char *start = at - (at > usage && at[-1] == '[');
        if ((start == usage || isspace((unsigned char)start[-1])) &&
            strncmp(at, name, name_size) == 0 && term_next(&start, term) &&
            strlen(term->name) == name_size)
            return true;
    }
    return false;
}

static UsageLimits form_limits(const char *form)
{
    UsageLimits limits = {0};
    for (Term term; term_next(&form, &term);) {
        if (term_is_code(&term))
            return (UsageLimits){.takes_code = true};
        limits.takes_code |= term.kind == TERM_CONDITION;
        if (term.kind != TERM_WORD)
            continue;
        limits.min_words += !term.is_optional;
        if (limits.max_words < SIZE_MAX)
            limits.max_words = term.repeats ? SIZE_MAX : limits.max_words + 1;
    }
    return limits;
}

UsageLimits usage_limits(const char *usage)
{
    UsageLimits all = {.min_words = SIZE_MAX};
    for (const char *form = usage; form; form = form_next(form)) {
        UsageLimits one = form_limits(form);
        all.min_words = one.min_words < all.min_words ? one.min_words : all.min_words;
        all.max_words = one.max_words > all.max_words ? one.max_words : all.max_words;
        all.takes_code |= one.takes_code;
    }
    return all;
}

void usage_spell(Buffer *out, const char *command, const char *usage)
{
    for (const char *form = usage; form; form = form_next(form)) {
        buffer_printf(out, "%s%s", form == usage ? "" : "\n", command);
        size_t column = strlen(command), size;
        for (const char *term = form; (size = term_size(term)) > 0; term = term_after(term)) {
            if (term > form && column + size >= LINE_COLUMNS) {
                column = strlen(command);
                buffer_printf(out, "\n%*s", (int)column, "");
            }
            buffer_printf(out, " %.*s", (int)size, term);
            column += 1 + size;
        }
    }
}
