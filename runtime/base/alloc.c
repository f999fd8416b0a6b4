#include "base/alloc.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

static void *checked(void *block)
{
    if (!block) {
        fputs("lslsim: out of memory\n", stderr);
        exit(2);
    }
    return block;
}

void *xmalloc(size_t size)
{
    return checked(malloc(size ? size : 1));
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *xrealloc(void *block, size_t size)
{
    return checked(realloc(block, size ? size : 1));
}

void *xmemdup(const void *block, size_t size)
{
    void *copy = xmalloc(size);
    return size ? memcpy(copy, block, size) : copy;
}

char *xstrdup(const char *text)
{
    return xmemdup(text, strlen(text) + 1);
}

char *xstrndup(const char *text, size_t size)
{
    size = text_size_up_to(text, size);
    char *copy = memcpy(xmalloc(size + 1), text, size);
    copy[size] = '\0';
    return copy;
}

char *xprintf(const char *format, ...)
{
    Buffer text = {0};
    BUFFER_ADD_FORMATTED(&text, format);
    return buffer_detach(&text);
}
