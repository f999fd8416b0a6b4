#include "text/diagnostic.h"

#include <stdint.h>
#include <utf8proc.h>

#include "base/utf8.h"

/* Of a long line, only this much is shown on each side of the caret. */
enum { CONTEXT_BYTES = 200 };

#define ELLIPSIS "..."
#define BOLD "\033[1m"
#define GREEN "\033[1;32m"
#define PLAIN "\033[0m"

static const struct {
    const char *name, *colour;
} severities[] = {
    [SEVERITY_NOTE] = {"note", "\033[1;36m"},
    [SEVERITY_WARNING] = {"warning", "\033[1;35m"},
    [SEVERITY_ERROR] = {"error", "\033[1;31m"},
};

void diagnose(Diagnostics *diagnostics, Severity severity, Span span, const char *format, ...)
{
    Buffer message = {0};
    BUFFER_ADD_FORMATTED(&message, format);
    array_push(&diagnostics->list, (Diagnostic){severity, span, buffer_detach(&message)});
    diagnostics->error_count += severity == SEVERITY_ERROR;
}

void diagnostics_free(Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->list.count; i++)
        free(diagnostics->list.items[i].message);
    array_free(&diagnostics->list);
    *diagnostics = (Diagnostics){0};
}

/* Whether a character could command a terminal, reorder the line or hide in it. */
static bool needs_escape(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return character != '\t' &&
           (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
            category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP);
}

/* Appends the character at `*text` harmlessly, steps past it and returns its width in columns. */
static int add_character(Buffer *out, const char **text, const char *end)
{
    int32_t character;
    size_t before = out->size;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, end - *text, &character);
    if (size < 0) {
        buffer_printf(out, "<%02X>", (uint8_t) * (*text)++);
        return (int)(out->size - before);
    }
    *text += size;
    if (needs_escape(character)) {
        buffer_printf(out, "<U+%04X>", (unsigned)character);
        return (int)(out->size - before);
    }
    buffer_add(out, *text - size, size);
    return utf8proc_charwidth(character);
}

static void add_harmless(Buffer *out, const char *text)
{
    for (const char *end = text + strlen(text); text < end;)
        add_character(out, &text, end);
}

static void add_style(Buffer *out, bool colour, const char *style)
{
    if (colour)
        buffer_add_text(out, style);
}

static void add_repeated(Buffer *out, char byte, int count)
{
    while (count-- > 0)
        buffer_add_byte(out, byte);
}

/* The marks repeat the line's tabs, so they line up under any tab stops. */
static void add_excerpt(Buffer *out, Span span, bool colour)
{
    const Source *source = span.source;
    const char *caret = source->text + (span.start < source->size ? span.start : source->size);
    const char *start = caret, *end = caret;
    while (start > source->text && start[-1] != '\n' &&
           (caret - start < CONTEXT_BYTES || utf8_is_continuation(*start)))
        start--;
    while (*end && *end != '\n' && (end - caret < CONTEXT_BYTES || utf8_is_continuation(*end)))
        end++;

    Buffer marks = {0};
    if (start > source->text && start[-1] != '\n') {
        buffer_add_text(out, ELLIPSIS);
        add_repeated(&marks, ' ', strlen(ELLIPSIS));
    }
    const char *at = start;
    while (at < caret) {
        bool is_tab = *at == '\t';
        int width = add_character(out, &at, end);
        add_repeated(&marks, is_tab ? '\t' : ' ', is_tab ? 1 : width);
    }
    int underlined = 0;
    while (at < end) {
        bool is_in_span = (size_t)(at - source->text) < span.end;
        int width = add_character(out, &at, end);
        underlined += is_in_span ? width : 0;
    }
    buffer_printf(out, "%s\n%s", *end && *end != '\n' ? ELLIPSIS : "", buffer_text(&marks));
    buffer_free(&marks);

    add_style(out, colour, GREEN);
    buffer_add_byte(out, '^');
    add_repeated(out, '~', underlined - 1);
    add_style(out, colour, PLAIN);
    buffer_add_byte(out, '\n');
}

void diagnostic_format(Buffer *out, const Diagnostic *diagnostic, bool colour)
{
    Span span = diagnostic->span;
    add_style(out, colour, BOLD);
    add_harmless(out, span.source ? span.source->path : "lslsim");
    if (span.source)
        buffer_printf(out, ":%d:%d", span_line(span), span_column(span));
    buffer_add_text(out, ": ");
    add_style(out, colour, severities[diagnostic->severity].colour);
    buffer_printf(out, "%s: ", severities[diagnostic->severity].name);
    add_style(out, colour, PLAIN BOLD);
    add_harmless(out, diagnostic->message);
    add_style(out, colour, PLAIN);
    buffer_add_byte(out, '\n');
    if (span.source)
        add_excerpt(out, span, colour);
}
