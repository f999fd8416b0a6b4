/* server.c - reads requests, answers each, and runs the session between them. */
#include "dap/adapter.h"
#include "dap/dap.h"
#include "platform/channel.h"

typedef struct RequestRow {
    const char *command;
    RequestHandler *handle;
    bool needs_session;
} RequestRow;

static const RequestRow requests[] = {
    {"initialize", dap_initialize, false},
    {"launch", dap_launch, false},
    {"configurationDone", dap_configuration_done, false},
    {"restart", dap_restart, true},
    {"terminate", dap_terminate, false},
    {"disconnect", dap_disconnect, false},
    {"setBreakpoints", dap_set_breakpoints, false},
    {"setFunctionBreakpoints", dap_set_function_breakpoints, false},
    {"setDataBreakpoints", dap_set_data_breakpoints, false},
    {"setExceptionBreakpoints", dap_set_exception_breakpoints, false},
    {"dataBreakpointInfo", dap_data_breakpoint_info, true},
    {"continue", dap_continue, true},
    {"next", dap_next, true},
    {"stepIn", dap_step_in, true},
    {"stepOut", dap_step_out, true},
    {"stepBack", dap_step_back, true},
    {"reverseContinue", dap_reverse_continue, true},
    {"pause", dap_pause, true},
    {"exceptionInfo", dap_exception_info, true},
    {"threads", dap_threads, false},
    {"stackTrace", dap_stack_trace, true},
    {"scopes", dap_scopes, true},
    {"variables", dap_variables, true},
    {"setVariable", dap_set_variable, true},
    {"evaluate", dap_evaluate, true},
    {"completions", dap_completions, true},
};

bool request_refuse(Adapter *adapter, const char *format, ...)
{
    buffer_truncate(&adapter->failure, 0);
    BUFFER_ADD_FORMATTED(&adapter->failure, format);
    return false;
}

static void send_take(Adapter *adapter, json_t *message)
{
    json_object_set_new(message, "seq", json_integer(++adapter->sent));
    wire_send_take(message);
}

/* What a request causes, such as a stop, must follow its response. Its output may come first. */
void event_send_take(Adapter *adapter, const char *event, json_t *body)
{
    json_t *message = json_pack("{s:s, s:s, s:o*}", "type", "event", "event", event, "body", body);
    if (adapter->held_events && strcmp(event, "output") != 0)
        json_array_append_new(adapter->held_events, message);
    else
        send_take(adapter, message);
}

/* In an error's format, braces name variables, so the text is one. */
static json_t *error_body(const char *text)
{
    return json_pack("{s:{s:i, s:s, s:{s:o}}}", "error", "id", 1, "format", "{_reason}",
                     "variables", "_reason", wire_text(text));
}

static void respond_take(Adapter *adapter, const json_t *request, bool success, json_t *body)
{
    const char *command = member_text(request, "command");
    json_t *response = json_pack("{s:s, s:I, s:b, s:s}", "type", "response", "request_seq",
                                 (json_int_t)member_integer(request, "seq", 0), "success", success,
                                 "command", command ? command : "");
    if (!success) {
        const char *reason = adapter->failure.size > 0 ? adapter->failure.bytes : "it failed";
        json_decref(body);
        body = error_body(reason);
        json_object_set_new(response, "message", wire_text(reason));
    }
    json_object_set_new(response, "body", body);
    send_take(adapter, response);
}

static bool perform(Adapter *adapter, const json_t *request, json_t *body)
{
    const char *type = member_text(request, "type"), *command = member_text(request, "command");
    if (!type || strcmp(type, "request") != 0 || !command)
        return request_refuse(adapter, "this message is not a request");
    for (const RequestRow *row = requests; row < requests + COUNT_OF(requests); row++) {
        if (strcmp(row->command, command) != 0)
            continue;
        if (row->needs_session && !adapter->session)
            return request_refuse(adapter, "nothing has been launched");
        return row->handle(adapter, json_object_get(request, "arguments"), body);
    }
    return request_refuse(adapter, "the request '%s' is not supported", command);
}

static void answer(Adapter *adapter, const json_t *request)
{
    json_t *body = json_object(), *events = json_array();
    buffer_truncate(&adapter->failure, 0);
    adapter->held_events = events;
    bool success = perform(adapter, request, body);
    output_flush(adapter);
    adapter->listening = LISTEN_AS_OUTPUT;
    adapter->held_events = NULL;
    respond_take(adapter, request, success, body);
    for (size_t i = 0; i < json_array_size(events); i++)
        send_take(adapter, json_incref(json_array_get(events, i)));
    json_decref(events);
}

static void adapter_free(Adapter *adapter)
{
    lslsim_session_free(adapter->session);
    wanted_free_all(adapter);
    handles_forget(adapter);
    free(adapter->program);
    buffer_free(&adapter->failure);
    buffer_free(&adapter->text);
    buffer_free(&adapter->error_text);
    buffer_free(&adapter->answer);
}

void dap_serve(lslsim *sim)
{
    Adapter adapter = {.sim = sim, .first_line = 1, .first_column = 1, .stops_at_errors = true};
    Wire wire = {0};
    channel_open();
    output_attach(&adapter);
    while (!adapter.has_disconnected) {
        json_t *request = NULL;
        WireResult result = wire_receive(&wire, !adapter.is_running, &request);
        if (result == WIRE_ENDED)
            break;
        if (result == WIRE_MESSAGE)
            answer(&adapter, request);
        else if (result == WIRE_MALFORMED)
            respond_take(&adapter, NULL, request_refuse(&adapter, "%s", wire.flaw), NULL);
        else
            run_slice(&adapter);
        json_decref(request);
    }
    adapter_free(&adapter);
    wire_free(&wire);
}
