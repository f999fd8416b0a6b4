#include "scene/syntax/syntax.h"

#include <ctype.h>

#include "base/buffer.h"
#include "scene/syntax/reader.h"

enum { MAX_REPEAT_DEPTH = 8 };

bool span_is(Span span, const char *text)
{
    return span_size(span) == strlen(text) && memcmp(span_bytes(span), text, span_size(span)) == 0;
}

bool span_equal(Span a, Span b)
{
    return span_size(a) == span_size(b) && memcmp(span_bytes(a), span_bytes(b), span_size(a)) == 0;
}

size_t span_identifier_size(Span span)
{
    const unsigned char *text = (const unsigned char *)span_bytes(span);
    size_t size = 0;
    while (size < span_size(span) && isascii(text[size]) &&
           (isalpha(text[size]) || text[size] == '_' || (size > 0 && isdigit(text[size]))))
        size++;
    return size;
}

bool span_is_identifier(Span span)
{
    return span_size(span) > 0 && span_identifier_size(span) == span_size(span);
}

void reader_flaw(Reader *reader, Span at, const char *format, ...)
{
    if (reader->statement.flaw)
        return;
    Buffer text = {0};
    BUFFER_ADD_FORMATTED(&text, format);
    reader->statement.flaw = arena_text(reader->arena, text.bytes, text.size);
    reader->statement.flaw_at = at;
    buffer_free(&text);
}

void reader_add_word(Reader *reader, Span option, Word *word)
{
    word->option = option;
    *reader->last_word = word;
    reader->last_word = &word->next;
}

static void begin_statement(Reader *reader)
{
    reader->statement = (Statement){.dialect = reader->dialect};
    reader->last_word = &reader->statement.words;
    reader->may_compare = reader->dialect == DIALECT_CASES;
}

static void open_repeat(Reader *reader, Statement *repeat)
{
    array_push(&reader->repeats, repeat);
    reader->last = &repeat->body;
    reader->dialect = DIALECT_SCENE;
}

static void close_repeat(Reader *reader)
{
    Statement *repeat = reader->repeats.items[--reader->repeats.count];
    reader->last = &repeat->next;
    reader->dialect = repeat->dialect;
}

static void keep_statement(Reader *reader)
{
    Span verb = reader->statement.verb;
    if (span_is(verb, "end"))
        reader_flaw(reader, verb, "'end' stands alone on its line, and closes a 'repeat'");
    if (span_is(verb, "repeat") && reader->repeats.count == MAX_REPEAT_DEPTH)
        reader_flaw(reader, verb, "'repeat' nests at most %d deep", MAX_REPEAT_DEPTH);

    Statement *statement = arena_alloc(reader->arena, sizeof *statement);
    *statement = reader->statement;
    *reader->last = statement;
    reader->last = &statement->next;
    if (span_is(verb, "repeat") && reader->repeats.count < MAX_REPEAT_DEPTH)
        open_repeat(reader, statement);
}

void reader_end_statement(Reader *reader)
{
    if (reader->repeats.count > 0 && span_is(reader->statement.whole, "end"))
        close_repeat(reader);
    else
        keep_statement(reader);
    begin_statement(reader);
}

/* Leaves `stripped` for the caller to free. */
static void read_source(Reader *reader)
{
    reader->last = &reader->first;
    begin_statement(reader);
    reader_run(reader);
    for (size_t i = 0; i < reader->repeats.count; i++) {
        Statement *repeat = reader->repeats.items[i];
        repeat->flaw = "this 'repeat' has no 'end'";
        repeat->flaw_at = repeat->verb;
        reader->is_open = true;
    }
    array_free(&reader->repeats);
    array_free(&reader->brackets);
    array_free(&reader->commas);
}

Statement *syntax_parse(const Source *source, Dialect dialect, IsCommand *is_command,
                        SourceSet *sources, Arena *arena)
{
    Reader blank = {.source = source, .dialect = dialect, .is_command = is_command, .arena = arena};
    Reader reader = blank;
    read_source(&reader);
    if (!reader.stripped)
        return reader.first;

    /* The compiler reads spans as they stand, and `#` starts no comment in LSL. */
    blank.source = source_copy(sources, source, reader.stripped);
    free(reader.stripped);
    read_source(&blank);
    free(blank.stripped);
    return blank.first;
}

bool syntax_is_open(const char *text, IsCommand *is_command)
{
    Arena arena = {0};
    Source source = {.path = "", .text = text, .size = strlen(text)};
    Reader reader = {
        .source = &source, .dialect = DIALECT_PROMPT, .is_command = is_command, .arena = &arena};
    read_source(&reader);
    free(reader.stripped);
    arena_free(&arena);
    return reader.is_open;
}
