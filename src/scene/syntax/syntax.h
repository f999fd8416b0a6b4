/* syntax.h - scenes, cases and typed lines, split into statements and words.
 *
 * No LSL is parsed here. The lexer knows only enough of it (brackets, quotes,
 * comments, and where an operand is expected) to find where a word or a line
 * ends, so each piece of LSL is a span for the compiler. */
#ifndef LSLSIM_SCENE_SYNTAX_SYNTAX_H
#define LSLSIM_SCENE_SYNTAX_SYNTAX_H

#include "base/arena.h"
#include "text/source.h"

typedef enum Dialect {
    DIALECT_SCENE,
    DIALECT_PROMPT, /* what is no command is LSL */
    DIALECT_CASES,  /* only comparisons, and no line is continued */
} Dialect;

typedef struct Word {
    struct Word *next;
    Span option; /* the name before the `=`, if it is an option's value */
    Span span;
    const unsigned *commas; /* the offsets of those directly inside its parentheses */
    size_t comma_count;
} Word;

typedef struct Code {
    Span span;
    Span relation; /* the `==`, `<` or the like, if the whole is one comparison */
    bool assigns;  /* its last statement is an assignment or a declaration */
} Code;

typedef enum Comparison { COMPARE_TRUTH, COMPARE_EXACTLY, COMPARE_NEARLY } Comparison;

/* Whatever a statement lacks is zero. */
typedef struct Statement {
    struct Statement *next;
    Dialect dialect;
    Comparison comparison; /* of `code` with `expected` */
    Span whole;
    Span verb; /* none for bare LSL, `NAME: CODE` and cases */
    Word *words;
    Span subject; /* NAME or NAME/"script" before a colon; the NAME of `let` */
    Code code;    /* also the condition after `if` */
    Code expected;
    Span kind;              /* of the records that `expect` looks for */
    bool negated, is_ever;  /* `no`, `ever`, or with both `never` */
    struct Statement *body; /* the first of those between a `repeat` and its `end` */
    const char *flaw;       /* why it is malformed; then the rest, but `whole`, means nothing */
    Span flaw_at;
} Statement;

/* Whether a name is a command; for DIALECT_PROMPT. */
typedef bool IsCommand(Span name);

/* Returns the first statement. They last as long as `arena` and `sources`. */
Statement *syntax_parse(const Source *source, Dialect dialect, IsCommand *is_command,
                        SourceSet *sources, Arena *arena);

/* Whether typed text stops short of its statement's end, as inside a bracket. */
bool syntax_is_open(const char *text, IsCommand *is_command);

static inline const char *span_bytes(Span span)
{
    return span.source ? span.source->text + span.start : "";
}

static inline size_t span_size(Span span)
{
    return span.end - span.start;
}

/* The arguments for "%.*s". */
#define SPAN_ARGS(span) (int)span_size(span), span_bytes(span)

bool span_is(Span span, const char *text);

/* Whether they hold the same text. */
bool span_equal(Span a, Span b);

/* The length of the identifier that the span starts with, or 0. */
size_t span_identifier_size(Span span);
bool span_is_identifier(Span span);

#endif
