/* server.c - reads messages, answers each in turn, and publishes diagnostics when none waits. */
#include "lsp/server.h"

#include "lsp/lsp.h"
#include "platform/channel.h"

/* How far to read ahead for a cancellation. */
enum { MAX_WAITING = 256 };

typedef enum MethodNeeds { NEEDS_NOTHING, NEEDS_DOCUMENT, NEEDS_POSITION } MethodNeeds;

typedef struct MethodRow {
    const char *method;
    MethodHandler *handle;
    MethodNeeds needs;
} MethodRow;

static const MethodRow requests[] = {
    {"initialize", lsp_initialize, NEEDS_NOTHING},
    {"shutdown", lsp_shutdown, NEEDS_NOTHING},
    {"textDocument/codeLens", lsp_code_lenses, NEEDS_DOCUMENT},
    {"textDocument/completion", lsp_completion, NEEDS_POSITION},
    {"textDocument/definition", lsp_definition, NEEDS_POSITION},
    {"textDocument/documentHighlight", lsp_highlight, NEEDS_POSITION},
    {"textDocument/documentSymbol", lsp_symbols, NEEDS_DOCUMENT},
    {"textDocument/hover", lsp_hover, NEEDS_POSITION},
    {"textDocument/prepareRename", lsp_prepare_rename, NEEDS_POSITION},
    {"textDocument/references", lsp_references, NEEDS_POSITION},
    {"textDocument/rename", lsp_rename, NEEDS_POSITION},
    {"textDocument/signatureHelp", lsp_signature_help, NEEDS_POSITION},
    {0},
};

static const MethodRow notifications[] = {
    {"exit", lsp_exit, NEEDS_NOTHING},
    {"initialized", lsp_initialized, NEEDS_NOTHING},
    {"textDocument/didChange", lsp_change, NEEDS_DOCUMENT},
    {"textDocument/didClose", lsp_close, NEEDS_DOCUMENT},
    {"textDocument/didOpen", lsp_open, NEEDS_NOTHING},
    {"textDocument/didSave", lsp_save, NEEDS_DOCUMENT},
    {"workspace/didChangeWatchedFiles", lsp_change_files, NEEDS_NOTHING},
    {"workspace/didChangeWorkspaceFolders", lsp_change_folders, NEEDS_NOTHING},
    {0},
};

json_t *query_refuse(const Query *query, RpcError error, const char *format, ...)
{
    query->server->error = error;
    BUFFER_ADD_FORMATTED(&query->server->reason, format);
    return NULL;
}

void server_notify_take(const char *method, json_t *params)
{
    wire_send_take(
        json_pack("{s:s, s:s, s:o}", "jsonrpc", "2.0", "method", method, "params", params));
}

void server_request_take(LanguageServer *server, const char *method, json_t *params)
{
    wire_send_take(json_pack("{s:s, s:I, s:s, s:o*}", "jsonrpc", "2.0", "id",
                             (json_int_t)++server->requests_sent, "method", method, "params",
                             params));
}

/* `id` is NULL if the request had none that could be read. */
static void respond_with_error(json_t *id, RpcError error, const char *reason)
{
    wire_send_take(json_pack("{s:s, s:O?, s:{s:i, s:o}}", "jsonrpc", "2.0", "id", id, "error",
                             "code", (int)error, "message", wire_text(reason)));
}

static bool read_coordinate(const json_t *position, const char *name, int *coordinate)
{
    int64_t value = member_integer(position, name, -1);
    *coordinate = value < INT32_MAX ? (int)value : INT32_MAX;
    return value >= 0;
}

static json_t *perform(Query *query, const MethodRow *row)
{
    const char *uri = member_text(json_object_get(query->params, "textDocument"), "uri");
    const json_t *position = json_object_get(query->params, "position");
    if (row->needs != NEEDS_NOTHING && !uri)
        return query_refuse(query, RPC_INVALID_PARAMS, "%s needs a document", row->method);
    if (row->needs == NEEDS_POSITION &&
        !(read_coordinate(position, "line", &query->position.line) &&
          read_coordinate(position, "character", &query->position.column)))
        return query_refuse(query, RPC_INVALID_PARAMS, "%s needs a position", row->method);
    if (row->needs != NEEDS_NOTHING && !(query->document = document_with_uri(query->server, uri)))
        return query_refuse(query, RPC_INVALID_PARAMS, "'%s' is not open", uri);
    return row->handle(query);
}

static const MethodRow *find_method(const MethodRow *row, const char *method)
{
    while (row->method && strcmp(row->method, method) != 0)
        row++;
    return row->method ? row : NULL;
}

static json_t *perform_request(Query *query, const char *method)
{
    const MethodRow *row = find_method(requests, method);
    if (query->server->is_shut_down)
        return query_refuse(query, RPC_INVALID_REQUEST, "the server has been shut down");
    if (!query->server->is_initialized && !(row && row->handle == lsp_initialize))
        return query_refuse(query, RPC_NOT_INITIALIZED, "'initialize' must come first");
    if (!row)
        return query_refuse(query, RPC_METHOD_NOT_FOUND, "'%s' is not supported", method);
    return perform(query, row);
}

static void answer(Query *query, const char *method, json_t *id)
{
    json_t *result = perform_request(query, method);
    if (query->server->error)
        respond_with_error(id, query->server->error, buffer_text(&query->server->reason));
    else
        wire_send_take(json_pack("{s:s, s:O, s:O?}", "jsonrpc", "2.0", "id", id, "result", result));
    json_decref(result);
}

/* A notification has no response, so what is wrong with it goes to the editor's log. */
static void take_notice(Query *query, const char *method)
{
    enum { LOG_AS_ERROR = 1 };
    const LanguageServer *server = query->server;
    const MethodRow *row = find_method(notifications, method);
    if (row && (row->handle == lsp_exit || (server->is_initialized && !server->is_shut_down)))
        perform(query, row);
    if (server->error)
        server_notify_take("window/logMessage",
                           json_pack("{s:i, s:o}", "type", LOG_AS_ERROR, "message",
                                     wire_text(buffer_text(&server->reason))));
}

static bool is_cancelled(const json_t *id, const json_t *later)
{
    for (size_t i = 0; i < json_array_size(later); i++) {
        const json_t *message = json_array_get(later, i);
        const char *method = member_text(message, "method");
        if (method && strcmp(method, "$/cancelRequest") == 0 &&
            json_equal(id, json_object_get(json_object_get(message, "params"), "id")))
            return true;
    }
    return false;
}

static void handle(LanguageServer *server, const json_t *message, const json_t *later)
{
    json_t *id = json_object_get(message, "id");
    const char *method = member_text(message, "method"), *version = member_text(message, "jsonrpc");
    bool has_id = json_is_number(id) || json_is_string(id);
    Query query = {server, json_object_get(message, "params"), NULL, {0}};
    server->error = RPC_NO_ERROR;
    buffer_truncate(&server->reason, 0);
    if (!method && (json_object_get(message, "result") || json_object_get(message, "error")))
        return; /* nothing here waits for a response */
    if (!method || !version || strcmp(version, "2.0") != 0 || (id && !has_id))
        respond_with_error(has_id ? id : NULL, RPC_INVALID_REQUEST,
                           "this is no request or notification of JSON-RPC 2.0");
    else if (!id)
        take_notice(&query, method);
    else if (is_cancelled(id, later))
        respond_with_error(id, RPC_CANCELLED, "the request was cancelled");
    else
        answer(&query, method, id);
}

/* Takes all that has arrived, so that a burst of edits is analysed once. False at the end. */
static bool gather(Wire *wire, bool waits, json_t *waiting)
{
    while (json_array_size(waiting) < MAX_WAITING) {
        json_t *message = NULL;
        WireResult result = wire_receive(wire, waits && json_array_size(waiting) == 0, &message);
        if (result == WIRE_MESSAGE)
            json_array_append_new(waiting, message);
        else if (result == WIRE_MALFORMED)
            respond_with_error(NULL, RPC_PARSE_ERROR, wire->flaw);
        else
            return result != WIRE_ENDED;
    }
    return true;
}

bool lsp_serve(lslsim *sim)
{
    LanguageServer server = {.sim = sim};
    Wire wire = {0};
    json_t *waiting = json_array();
    channel_open();
    lslsim_on_text(sim, LSLSIM_OUT, false, NULL, NULL);
    lslsim_on_text(sim, LSLSIM_ERR, false, NULL, NULL);
    documents_attach(&server);
    for (bool is_idle = true; !server.has_exited;) {
        bool is_open = gather(&wire, is_idle, waiting);
        json_t *message = json_incref(json_array_get(waiting, 0));
        if (message) {
            json_array_remove(waiting, 0);
            handle(&server, message, waiting);
        }
        is_idle = !message && (server.is_shut_down || !diagnostics_publish_next(&server));
        server.has_exited |= is_idle && !is_open;
        json_decref(message);
    }
    json_decref(waiting);
    wire_free(&wire);
    documents_free(&server);
    for (size_t i = 0; i < server.folders.count; i++)
        free(server.folders.items[i]);
    array_free(&server.folders);
    buffer_free(&server.reason);
    return server.is_shut_down;
}
