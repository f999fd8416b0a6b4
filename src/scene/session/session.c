#include "scene/session/session.h"

#include "base/escape.h"
#include "platform/path.h"
#include "scene/session/interpreter.h"

#define COMMAND_LINE_SOURCE "<command line>"

Session *session_new(const SessionOptions *options)
{
    Session *session = xcalloc(1, sizeof *session);
    session->options = *options;
    session->is_probing = options->hooks.probe != NULL;
    session->has_run_limit = options->run_limit != 0;
    if (!session->has_run_limit)
        session->options.run_limit = DEFAULT_RUN_FRAMES;
    if (!options->files)
        session->options.files = &disk_files;
    session->library.configurations = configurations_of(&session->options);
    session->texts = source_set_new(options->files, options->encoding);
    if (options->paused && !options->hooks.rewind) {
        session->checkpoints.policy = usual_checkpoint_policy;
        session->checkpoints.last_taken = clock();
        session->checkpoints.rest = usual_checkpoint_policy.least_work;
    }
    session->timeline = timeline_new(session);
    if (options->hooks.attach)
        options->hooks.attach(options->hooks.context, session->timeline->region);
    outside_begin(session);
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    const SessionHooks *hooks = &session->options.hooks;
    if (hooks->detach)
        hooks->detach(hooks->context, session->timeline->region);
    timeline_free(session->timeline);
    checkpoints_free(&session->checkpoints);
    outside_free(session);
    library_free(&session->library);
    array_free(&session->journal);
    for (size_t i = 0; i < session->definitions.count; i++)
        value_release(session->definitions.items[i].value);
    array_free(&session->definitions);
    for (size_t i = 0; i < session->kept.count; i++)
        string_release(session->kept.items[i]);
    array_free(&session->kept);
    map_free(&session->paths, free);
    diagnostics_free(&session->diagnostics);
    source_set_free(session->texts);
    arena_free(&session->arena);
    free(session);
}

Region *session_region(const Session *session)
{
    return session->timeline->region;
}

bool session_silences(const Session *session, const Record *record)
{
    return record->type == RECORD_WARNING && record->location.file &&
           configurations_silence(&session->library.configurations, record->location.file);
}

const char *session_keep_text(Session *session, const char *text)
{
    return arena_text(&session->arena, text, strlen(text));
}

bool session_flush(Session *session)
{
    const SessionHooks *hooks = &session->options.hooks;
    Diagnostics *diagnostics = &session->diagnostics;
    configurations_hush(&session->library.configurations, diagnostics);
    for (size_t i = 0; hooks->diagnose && i < diagnostics->list.count; i++)
        hooks->diagnose(hooks->context, &diagnostics->list.items[i]);
    bool ok = diagnostics->error_count == 0;
    session->outcome.bad_input |= !ok;
    session->outcome.bad_file |= diagnostics->unreadable_file;
    diagnostics_free(diagnostics);
    return ok;
}

void session_display_take(Session *session, Buffer *lines)
{
    const SessionHooks *hooks = &session->options.hooks;
    if (hooks->display && !session->is_replaying && lines->size > 0)
        hooks->display(hooks->context, lines->bytes);
    buffer_free(lines);
}

void session_say(Session *session, const char *format, ...)
{
    Buffer text = {0}, line = {0};
    BUFFER_ADD_FORMATTED(&text, format);
    escape_text(&line, buffer_text(&text));
    buffer_add_byte(&line, '\n');
    session_display_take(session, &line);
    buffer_free(&text);
}

void session_judge_take(Session *session, Span expectation, Buffer *failure, const NearMiss *miss)
{
    char *text = xstrndup(span_bytes(expectation), span_size(expectation));
    bool ok = failure->size == 0;
    Record record = {
        .type = RECORD_EXPECT,
        .location = span_location(expectation),
        .text = text,
        .expect = {ok, ok ? NULL : failure->bytes, miss},
    };
    region_record(session->timeline->region, &record);
    if (!session->is_replaying) {
        session->outcome.expectations++;
        session->outcome.failed_expectations += !ok;
    }
    free(text);
    buffer_free(failure);
}

bool session_load_scene(Session *session, const char *path)
{
    const Source *source = source_read(session->texts, path, (Span){0}, &session->diagnostics);
    return session_flush(session) && session_play_source(session, source, session->options.paused);
}

bool session_run_commands(Session *session, const char *text)
{
    const Source *source =
        source_from_text(session->texts, COMMAND_LINE_SOURCE, text, strlen(text));
    return session_play_source(session, source, false);
}

Program *session_program(Session *session, const char *path)
{
    Program *program = library_program(session, path, (Span){0});
    session_flush(session);
    return program;
}

/* Loading scripts is done by commands, so that it can be replayed and saved. The
 * paths are noted beforehand, since a file's name need not be a string of LSL. */
static bool run_setup(Session *session, const char *commands, const char *const *paths)
{
    const Source *source =
        source_from_text(session->texts, COMMAND_LINE_SOURCE, commands, strlen(commands));
    for (const Statement *statement =
             syntax_parse(source, DIALECT_SCENE, NULL, session->texts, &session->arena);
         statement; statement = statement->next) {
        Entry entry = {.statement = statement, .command = command_find(statement->verb)};
        for (const Word *word = statement->words; word; word = word->next)
            if (span_is(word->option, "script") || span_is(word->option, "from")) {
                entry_note_path(session, &entry, word->span, session_keep_text(session, *paths));
                paths++;
            }
        if (!session_perform_entry(session, &entry))
            return false;
    }
    return true;
}

bool session_load_scripts(Session *session, const char *const *paths, size_t count, bool fire)
{
    bool ok = true;
    Buffer commands = {0};
    buffer_add_text(&commands, fire ? "avatar Enemy pos=<140, 134, 26>\n"
                                      "rez Bullet pos=<100, 128, 26.2> vel=<10, 0, 0> physical"
                                    : "avatar Owner\nobject Object");
    for (size_t i = 0; i < count; i++) {
        ok &= session_program(session, paths[i]) != NULL;
        buffer_add_text(&commands, " script=");
        add_quoted(&commands, paths[i]);
    }
    ok = ok && run_setup(session, commands.bytes, paths);
    buffer_free(&commands);
    return ok;
}

bool session_load_folder(Session *session, const char *path)
{
    char *resolved = files_resolve(session->options.files, path);
    const char *name = path_base(resolved ? resolved : path);
    Decoded decoded = decode_text(name, strlen(name), NULL);
    Buffer commands = {0};
    buffer_add_text(&commands, "avatar Owner\nobject Object name=");
    add_quoted(&commands, buffer_text(&decoded.text));
    buffer_add_text(&commands, " from=");
    add_quoted(&commands, path);
    bool ok = run_setup(session, commands.bytes, &path);
    buffer_free(&commands);
    buffer_free(&decoded.text);
    free(resolved);
    return ok;
}

bool program_looks_like_bullet(const Program *program)
{
    static const BuiltinId signs[] = {BUILTIN_ID_llSetForce, BUILTIN_ID_llSetHoverHeight,
                                      BUILTIN_ID_llSetBuoyancy, BUILTIN_ID_llApplyImpulse,
                                      BUILTIN_ID_llSetDamage};
    uint64_t handlers = 0;
    for (int state = 0; state < program_state_count(program); state++)
        handlers |= program_handlers(program, state);
    if (!(handlers >> EVENT_ON_REZ & 1) || (handlers >> EVENT_STATE_ENTRY & 1))
        return false;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (program_calls(program, &builtin_table[signs[i]]))
            return true;
    return false;
}

String *session_key(const Session *session, const char *name)
{
    const Name *found = names_find(&session->timeline->names, name);
    return found && found->value.type == TYPE_KEY ? found->value.as.string : NULL;
}

void session_interrupt_on(Session *session, const volatile sig_atomic_t *flag)
{
    session->interrupt = flag;
}

bool session_refuse(Session *session, const char *reason)
{
    diagnose(&session->diagnostics, SEVERITY_ERROR, (Span){0}, "%s", reason);
    return session_flush(session);
}

bool session_has_quit(const Session *session)
{
    return session->has_quit;
}

bool session_has_advanced(const Session *session)
{
    return session->has_advanced || session->has_quit;
}

RegionStop session_run_out(Session *session)
{
    Region *region = session->timeline->region;
    if (session->final_frame == 0)
        session->final_frame = region->frame + session->options.run_limit;
    region->realm->director.interrupt = session->interrupt;
    for (;;) {
        Frame until = outside_tend(session, session->final_frame);
        bool is_awaited = outside_is_awaited(session);
        if (is_awaited && !session->has_run_limit)
            session->final_frame = region->frame + session->options.run_limit;
        RegionStop stop = region_run(region, until, !is_awaited);
        if (stop != REGION_REACHED || region->frame >= session->final_frame)
            return stop;
    }
}

SessionOutcome session_outcome(const Session *session)
{
    SessionOutcome outcome = session->outcome;
    outcome.unmatched_errors = session->timeline->history.unmatched_errors;
    return outcome;
}

int outcome_exit_status(SessionOutcome outcome)
{
    if (outcome.bad_file)
        return 2;
    return outcome.bad_input || outcome.failed_expectations > 0 || outcome.unmatched_errors > 0;
}
