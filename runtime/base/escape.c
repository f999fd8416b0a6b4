#include "base/escape.h"

#include <stdbool.h>
#include <string.h>
#include <utf8proc.h>

#include "base/ascii.h"
#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD, LAST_ASCII = 0x7F, MAX_CHARACTER_BYTES = 4 };

static int32_t take_character(const char **text)
{
    int32_t character = (unsigned char)**text;
    utf8proc_ssize_t size = 1;
    if (character > LAST_ASCII)
        size = utf8proc_iterate((const uint8_t *)*text,
                                (utf8proc_ssize_t)text_size_up_to(*text, MAX_CHARACTER_BYTES),
                                &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? character : REPLACEMENT_CHARACTER;
}

static void add_character(Buffer *out, int32_t character)
{
    uint8_t bytes[MAX_CHARACTER_BYTES];
    buffer_add(out, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
}

/* What a terminal obeys: C0, DEL, C1, and the codes that reorder the text after them. */
static bool is_control(int32_t c)
{
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x202A && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

static void spell_out(Buffer *out, int32_t character)
{
    buffer_printf(out, character <= LAST_ASCII ? "\\x%02x" : "\\u%04x", character);
}

static void add_visibly(Buffer *out, int32_t character)
{
    if (is_control(character) && character != '\t' && character != '\n')
        spell_out(out, character);
    else
        add_character(out, character);
}

void escape_lines(Buffer *out, const char *text, const char *line_break)
{
    while (*text) {
        int32_t character = take_character(&text);
        if (character == '\n')
            buffer_add_text(out, line_break);
        else
            add_visibly(out, character);
    }
}

void escape_text(Buffer *out, const char *text)
{
    escape_lines(out, text, "\n");
}

/* Some readers end a line at these. */
static bool is_unicode_separator(int32_t c)
{
    return c == 0x2028 || c == 0x2029;
}

void escape_json(Buffer *out, const char *text)
{
    if (!text) {
        buffer_add_text(out, "null");
        return;
    }
    buffer_add_byte(out, '"');
    while (*text) {
        int32_t c = take_character(&text);
        if (c == '"' || c == '\\')
            buffer_printf(out, "\\%c", c);
        else if (c == '\n')
            buffer_add_text(out, "\\n");
        else if (c == '\t')
            buffer_add_text(out, "\\t");
        else if (is_control(c) || is_unicode_separator(c))
            buffer_printf(out, "\\u%04x", c);
        else
            add_character(out, c);
    }
    buffer_add_byte(out, '"');
}

static bool is_forbidden_in_xml(int32_t c)
{
    return c == 0xFFFE || c == 0xFFFF;
}

void escape_xml(Buffer *out, const char *text)
{
    /* An attribute would turn a bare tab or line break into a space. */
    static const char *const entities[] = {
        ['\t'] = "&#9;",  ['\n'] = "&#10;", ['"'] = "&quot;", ['&'] = "&amp;",
        ['\''] = "&#39;", ['<'] = "&lt;",   ['>'] = "&gt;",
    };
    while (*text) {
        int32_t c = take_character(&text);
        if (c < (int32_t)COUNT_OF(entities) && entities[c])
            buffer_add_text(out, entities[c]);
        else if (is_forbidden_in_xml(c))
            spell_out(out, c);
        else
            add_visibly(out, c);
    }
}

static bool is_negative_number(const char *text)
{
    if (text[0] != '-' || !ascii_is_digit(text[1]))
        return false;
    char *end;
    (void)strtod(text, &end);
    return *end == '\0';
}

static bool looks_like_formula(const char *text)
{
    const char *first = text + strspn(text, " \n");
    return *first && strchr("=+-@\t\r", *first) && !is_negative_number(text);
}

void escape_csv(Buffer *out, const char *text)
{
    /* In much of the world, spreadsheets split at a semicolon. */
    const char *quote = strpbrk(text, ",;\"\t\n") ? "\"" : "";
    buffer_add_text(out, quote);
    if (looks_like_formula(text))
        buffer_add_byte(out, '\'');
    while (*text) {
        int32_t character = take_character(&text);
        if (character == '"')
            buffer_add_byte(out, '"');
        add_visibly(out, character);
    }
    buffer_add_text(out, quote);
}

void print_text(FILE *stream, const char *format, ...)
{
    Buffer raw = {0}, safe = {0};
    BUFFER_ADD_FORMATTED(&raw, format);
    escape_text(&safe, buffer_text(&raw));
    print_buffer(stream, &safe);
    buffer_free(&raw);
    buffer_free(&safe);
}

void print_buffer(FILE *stream, Buffer *buffer)
{
    if (buffer->size == 0)
        return;
    fwrite(buffer->bytes, 1, buffer->size, stream);
    buffer_truncate(buffer, 0);
}
