#include "report/log.h"

#include "base/escape.h"
#include "report/json.h"
#include "report/readable.h"

unsigned log_types(const Log *log)
{
    unsigned types = RECORD_BIT(RECORD_CHAT) | RECORD_BIT(RECORD_VALUE) | RECORD_BIT(RECORD_ERROR) |
                     RECORD_BIT(RECORD_WARNING) | RECORD_BIT(RECORD_EXPECT);
    if (log->format != LOG_PLAIN || log->listener.record)
        types |= RECORD_BIT(RECORD_COLLISION) | RECORD_BIT(RECORD_ACTION);
    if (log->trace)
        types |= RECORD_BIT(RECORD_EVENT) | RECORD_BIT(RECORD_CALL);
    return types;
}

static void show_plain(const Log *log, const Record *record, Buffer *line)
{
    if (record->type == RECORD_CHAT || record->type == RECORD_VALUE) {
        escape_text(line, record->text);
        buffer_add_byte(line, '\n');
    } else if (record->type == RECORD_EVENT || record->type == RECORD_CALL) {
        readable_add_record(line, record, log->err.colour);
        sink_write_take(&log->err, line);
    }
}

static void show_record(const Log *log, const Record *record)
{
    Buffer line = {0};
    switch (log->format) {
    case LOG_READABLE:
        readable_add_record(&line, record, log->out.colour);
        break;
    case LOG_PLAIN:
        show_plain(log, record, &line);
        break;
    case LOG_JSON:
        json_add_record(&line, record);
        break;
    }
    sink_write_take(&log->out, &line);
}

void log_record(void *context, const Record *record)
{
    const Log *log = context;
    if (!(log_types(log) & RECORD_BIT(record->type)) ||
        (log->filter && !filter_passes(log->filter, record)))
        return;
    if (log->out.write)
        show_record(log, record);
    if (log->err.write && record_is_problem(record)) {
        Buffer text = {0};
        readable_add_diagnostic(&text, record, log->err.colour);
        sink_write_take(&log->err, &text);
    }
    if (log->listener.record)
        log->listener.record(log->listener.context, record);
}

const Sink *log_aside(const Log *log)
{
    return log->format == LOG_READABLE ? &log->out : &log->err;
}

void log_diagnostic(const Log *log, const Diagnostic *diagnostic)
{
    Buffer text = {0};
    diagnostic_format(&text, diagnostic, log->err.colour);
    sink_write_take(&log->err, &text);
    if (log->listener.diagnostic)
        log->listener.diagnostic(log->listener.context, diagnostic);
}

void log_diagnostics(const Log *log, Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->list.count; i++)
        log_diagnostic(log, &diagnostics->list.items[i]);
    diagnostics_free(diagnostics);
}

void log_say(const Log *log, Severity severity, const char *format, ...)
{
    Buffer message = {0};
    BUFFER_ADD_FORMATTED(&message, format);
    log_diagnostic(log, &(Diagnostic){.severity = severity, .message = message.bytes});
    buffer_free(&message);
}
