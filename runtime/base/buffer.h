/* buffer.h - text under construction.
 *
 * A zeroed buffer is empty. Once anything has been added, `bytes` ends in a NUL
 * that `size` does not count. */
#ifndef LSLSIM_BASE_BUFFER_H
#define LSLSIM_BASE_BUFFER_H

#include <stdarg.h>

#include "base/alloc.h"

typedef struct Buffer {
    char *bytes;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_byte(Buffer *buffer, char byte);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list args) PRINTF_LIKE(2, 0);

/* For a function like printf: adds its `format`, filled in from the arguments that follow that. */
#define BUFFER_ADD_FORMATTED(buffer, format)                                                       \
    do {                                                                                           \
        va_list formatted;                                                                         \
        va_start(formatted, format);                                                               \
        buffer_vprintf(buffer, format, formatted);                                                 \
        va_end(formatted);                                                                         \
    } while (0)

/* Shortens the text to `size` bytes, keeping the storage. */
void buffer_truncate(Buffer *buffer, size_t size);

/* Hands the text to the caller, to free, and leaves the buffer empty. */
NEVER_NULL char *buffer_detach(Buffer *buffer);
void buffer_free(Buffer *buffer);

static inline const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

#endif
