/* arguments.c - finds a command's words and options, and reports what is wrong with them. */
#include <assert.h>

#include "scene/dispatch/usage.h"
#include "scene/dispatch/word_list.h"
#include "scene/session/interpreter.h"
#include "value/cast.h"

Region *command_region(const Invocation *in)
{
    return command_timeline(in)->region;
}

static bool is_spelt_as_flag(const Word *word, const Command *command)
{
    Term term;
    return !word->option.source &&
           usage_find(command->usage, span_bytes(word->span), span_size(word->span), &term) &&
           term.kind == TERM_FLAG;
}

/* Where a command would otherwise lack its word, as `avatar physical` would, the first is it. */
bool word_is_flag(const Word *word, const Statement *statement, const Command *command)
{
    if (!is_spelt_as_flag(word, command))
        return false;
    if (word != statement->words || usage_limits(command->usage).min_words == 0)
        return true;
    for (const Word *other = word->next; other; other = other->next)
        if (!other->option.source && !is_spelt_as_flag(other, command))
            return true;
    return false;
}

const Word *word_positional(const Word *from, const Statement *statement, const Command *command)
{
    while (from && (from->option.source || word_is_flag(from, statement, command)))
        from = from->next;
    return from;
}

size_t command_word_count(const Invocation *in)
{
    return in->words.count;
}

const Word *command_word(const Invocation *in, size_t index)
{
    return index < in->words.count ? in->words.items[index] : NULL;
}

/* A name that the usage lacks is misspelt in the code, and would read as never given. */
static Term declared_term(const Invocation *in, const char *name, TermKind kind)
{
    Term term;
    bool is_in_usage = usage_find(in->command->usage, name, strlen(name), &term);
    assert(is_in_usage && term.kind == kind);
    return term;
}

const Word *statement_option(const Statement *statement, const char *name)
{
    const Word *word = statement->words;
    while (word && !span_is(word->option, name))
        word = word->next;
    return word;
}

const Word *command_option(const Invocation *in, const char *name)
{
    declared_term(in, name, TERM_OPTION);
    return statement_option(in->statement, name);
}

const Word *word_repeated(const Word *value)
{
    const Word *word = value->next;
    while (word && !span_equal(word->option, value->option))
        word = word->next;
    return word;
}

bool command_flag(const Invocation *in, const char *name)
{
    declared_term(in, name, TERM_FLAG);
    for (const Word *word = in->statement->words; word; word = word->next)
        if (span_is(word->span, name) && word_is_flag(word, in->statement, in->command))
            return true;
    return false;
}

Word words_joined(const Word *first)
{
    Word joined = *first;
    for (const Word *word = first->next; word && !word->option.source; word = word->next) {
        joined.span.end = word->span.end;
        joined.commas = word->commas;
        joined.comma_count = word->comma_count;
    }
    return joined;
}

static void report(Invocation *in, Severity severity, const Word *word, const char *format,
                   va_list args) PRINTF_LIKE(4, 0);

static void report(Invocation *in, Severity severity, const Word *word, const char *format,
                   va_list args)
{
    Buffer message = {0};
    buffer_vprintf(&message, format, args);
    diagnose(&in->session->diagnostics, severity, word ? word->span : in->statement->whole, "%s",
             buffer_text(&message));
    buffer_free(&message);
}

bool command_error(Invocation *in, const Word *word, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    report(in, SEVERITY_ERROR, word, format, args);
    va_end(args);
    return false;
}

void command_warn(Invocation *in, const Word *word, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    report(in, SEVERITY_WARNING, word, format, args);
    va_end(args);
}

bool command_unknown(Invocation *in, const Word *word, const char *what, const char *suggestion)
{
    const char *text = word_text(in, word), *quote = *text == '"' ? "" : "'";
    return command_error(in, word, "there is no %s called %s%s%s%s%s%s", what, quote, text, quote,
                         suggestion ? "; did you mean '" : "", suggestion ? suggestion : "",
                         suggestion ? "'?" : "");
}

const char *command_text(Invocation *in, Span span)
{
    return arena_text(&in->scratch, span_bytes(span), span_size(span));
}

const char *word_text(Invocation *in, const Word *word)
{
    return command_text(in, word->span);
}

Value command_keep_take(Invocation *in, Value value)
{
    array_push(&in->borrowed, value);
    return value;
}

bool command_choice(Invocation *in, const char *option, int *index)
{
    const Word *word = command_option(in, option);
    if (!word)
        return true;
    Term term = declared_term(in, option, TERM_OPTION);
    const char *text = word_text(in, word), *choices = term.takes;
    Value value;
    int found = word_list_find(choices, text);
    if (found < 0 && word_try_value(in, word, &value) && value_is_text(value))
        found = word_list_find(choices, value.as.string->bytes);
    if (found >= 0) {
        *index = found;
        return true;
    }
    Buffer message = {0};
    word_list_spell(&message, choices);
    word_list_suggest(&message, choices, text);
    command_error(in, word, "expected %s", buffer_text(&message));
    buffer_free(&message);
    return false;
}
