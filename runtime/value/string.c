#include "base/utf8.h"
#include "value/value.h"

enum { WORD_BYTES = sizeof(uint64_t) };

/* How many characters begin in the word at `bytes`. */
static size_t word_length(const char *bytes)
{
    const uint64_t low_bits = 0x0101010101010101;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    uint64_t leads = (~word >> 7 | word >> 6) & low_bits;
    return leads * low_bits >> 56;
}

static size_t text_length(const char *bytes, size_t size)
{
    size_t length = 0, at = 0;
    for (; at + WORD_BYTES <= size; at += WORD_BYTES)
        length += word_length(bytes + at);
    return length + utf8_length(bytes + at, size - at);
}

static String *string_with_room(size_t capacity)
{
    String *string = xmalloc(sizeof *string + capacity + 1);
    *string = (String){.references = 1, .capacity = (uint32_t)capacity};
    return string;
}

static void add_bytes(String *string, const char *bytes, size_t size, size_t length, size_t units)
{
    if (size > 0)
        memcpy(string->bytes + string->size, bytes, size);
    string->size += (uint32_t)size;
    string->length += (uint32_t)length;
    string->units += (uint32_t)units;
    string->bytes[string->size] = '\0';
}

static void add_string(String *string, const String *more)
{
    add_bytes(string, more->bytes, more->size, more->length, more->units);
}

static String *string_new_counted(const char *bytes, size_t size, size_t length)
{
    String *string = string_with_room(size);
    add_bytes(string, bytes, size, length, size == length ? length : utf8_utf16_units(bytes, size));
    return string;
}

String *string_new(const char *bytes, size_t size)
{
    return string_new_counted(bytes, size, text_length(bytes, size));
}

String *string_from_text(const char *text)
{
    return string_new(text, strlen(text));
}

String *string_printf(const char *format, ...)
{
    Buffer text = {0};
    BUFFER_ADD_FORMATTED(&text, format);
    return string_from_buffer_take(&text);
}

String *string_from_buffer_take(Buffer *buffer)
{
    String *string = string_new(buffer_text(buffer), buffer->size);
    buffer_free(buffer);
    return string;
}

void string_destroy(String *string)
{
    free(string);
}

bool string_is(const String *string, const char *text)
{
    return strcmp(string->bytes, text) == 0;
}

void string_assign(String **holder, String *string)
{
    string_retain(string);
    string_release(*holder);
    *holder = string;
}

String *string_clip(String *string, size_t limit)
{
    if (string->size <= limit)
        return string_retain(string);
    return string_new(string->bytes, utf8_fit(string->bytes, string->size, limit));
}

/* The offset `count` characters after `offset`. */
static size_t skip_forward(const char *bytes, size_t offset, size_t count)
{
    for (; count >= WORD_BYTES; offset += WORD_BYTES)
        count -= word_length(bytes + offset);
    while (utf8_is_continuation(bytes[offset]))
        offset++;
    for (; count > 0; count--)
        offset += utf8_width(bytes[offset]);
    return offset;
}

static size_t skip_back(const char *bytes, size_t offset, size_t count)
{
    while (count > WORD_BYTES) {
        offset -= WORD_BYTES;
        count -= word_length(bytes + offset);
    }
    while (count > 0)
        count -= !utf8_is_continuation(bytes[--offset]);
    return offset;
}

/* Walks from the nearest place whose offset is known: an end, or the cursor. */
static size_t find_offset(const String *string, size_t index)
{
    if (index < string->cursor / 2)
        return skip_forward(string->bytes, 0, index);
    if (index < string->cursor)
        return skip_back(string->bytes, string->cursor_offset, string->cursor - index);
    if (index - string->cursor > string->length - index)
        return skip_back(string->bytes, string->size, string->length - index);
    return skip_forward(string->bytes, string->cursor_offset, index - string->cursor);
}

size_t string_offset(const String *string, size_t index)
{
    if (string->size == string->length)
        return index;
    /* The cursor is a cache, and no part of the value. */
    String *cache = (String *)string;
    cache->cursor_offset = (uint32_t)find_offset(string, index);
    cache->cursor = (uint32_t)index;
    return string->cursor_offset;
}

String *string_slice(const String *string, size_t start, size_t length)
{
    size_t from = string_offset(string, start);
    size_t to = string_offset(string, start + length);
    return string_new_counted(string->bytes + from, to - from, length);
}

String *string_append_take(String *head, String *tail)
{
    /* Enough for a short chain such as `name + ": " + value` to finish in place. */
    enum { SLACK_BYTES = 24 };

    size_t size = (size_t)head->size + tail->size;
    if (head->references > 1 || head == tail) {
        String *joined = string_with_room(size + SLACK_BYTES);
        add_string(joined, head);
        add_string(joined, tail);
        string_release(head);
        return joined;
    }
    if (size > head->capacity) {
        size_t capacity = size + size / 2 + SLACK_BYTES;
        head = xrealloc(head, sizeof *head + capacity + 1);
        head->capacity = (uint32_t)capacity;
    }
    add_string(head, tail);
    return head;
}
