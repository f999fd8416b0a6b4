/* complaint.c - telling the user that a script has gone wrong without halting. */

#include "region/core.h"

void script_complain(Script *script, const char *format, ...)
{
    Buffer message = {0};
    BUFFER_ADD_FORMATTED(&message, format);

    String *whole = string_from_buffer_take(&message), *text = string_clip(whole, CHAT_MAX_BYTES);
    Chat chat = chat_from_prim(script->prim, CHAT_SAY, LSL_DEBUG_CHANNEL, text);
    chat_send(script_region(script), &chat);
    string_release(text);
    string_release(whole);
}

/* True the first time that `subject` comes up at this place. A script that is
 * not executing has no place, and its name stands in. */
static bool is_news(Script *script, const char *subject)
{
    Location location = script_location(script);
    const char *file = location.file ? location.file : script->name->bytes;
    Buffer key = {0};
    buffer_add(&key, (const char *)&location.line, sizeof location.line);
    buffer_add(&key, file, strlen(file) + 1);
    buffer_add_text(&key, subject);
    Region *region = script_region(script);
    bool news = !map_put(&region->realm->warned, key.bytes, key.size, region->realm);
    buffer_free(&key);
    return news;
}

static void report(Script *script, RecordType type, const char *text)
{
    Record record = script_record(script, type);
    record.location = script_location(script);
    record.text = text;
    region_record(script_region(script), &record);
}

void script_warn(Script *script, const char *format, ...)
{
    if (!is_news(script, format))
        return;
    Buffer message = {0};
    BUFFER_ADD_FORMATTED(&message, format);
    report(script, RECORD_WARNING, buffer_text(&message));
    buffer_free(&message);
}

void script_warn_missing(Script *script, const char *format, ...)
{
    Region *region = script_region(script);
    Buffer message = {0};
    BUFFER_ADD_FORMATTED(&message, format);
    buffer_add_text(&message, " is missing from the simulation");

    region->realm->stopped |= region->realm->director.strict;
    if (is_news(script, message.bytes))
        report(script, region->realm->director.strict ? RECORD_ERROR : RECORD_WARNING,
               message.bytes);
    buffer_free(&message);
}
