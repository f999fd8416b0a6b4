/* expect.c - `expect`, and `wait`, which runs until an expectation holds.
 *
 * A wait is journaled in three parts. Its start opens the window of records, its run is replayed
 * to where it stopped as any other is, and its verdict is an expectation. */
#include "scene/commands/expect.h"

#include "scene/commands/time.h"
#include "scene/syntax/literal.h"

/* Lasts as long as the session. */
typedef struct Awaited {
    const Statement *statement;
    bool is_record;
    RecordPattern pattern;
    uint64_t script; /* in which a value is read */
    String *prim;    /* its key, if the wait began in the debugger's focus, which will not last */
    Frame limit;
} Awaited;

/* `expect "Hello"` holds as a true value, whatever was said. */
static void warn_of_bare_text(Invocation *in)
{
    Word code = {.span = in->statement->code.span};
    Value value;
    if (in->statement->comparison != COMPARE_TRUTH || !code.span.source ||
        !literal_read(word_text(in, &code), &value))
        return;
    if (value.type == TYPE_STRING)
        command_warn(in, &code, "a string alone checks nothing; did you mean '%s chat %s'?",
                     in->command->name, word_text(in, &code));
    value_release(value);
}

static bool run_expect(Invocation *in)
{
    if (statement_expects_peak(in->statement))
        return expect_peak(in);
    warn_of_bare_text(in);
    Span kind = expected_kind(in);
    RecordPattern pattern;
    Buffer failure = {0};
    if (kind.source ? !pattern_read(in, kind, &pattern)
                    : !expect_value(in, (Asking){0}, &failure)) {
        buffer_free(&failure);
        return false;
    }
    if (kind.source)
        expect_record(in, &pattern, &failure);
    session_judge_take(in->session, in->statement->whole, &failure, in->entry->miss);
    return true;
}

/* The place of the first match from `first` on, or else the history's count. */
static size_t first_match(History *history, const RecordPattern *pattern, size_t first)
{
    const Happening *happening = history_since(history, first);
    while (first < history->count && !pattern_matches(pattern, happening++))
        first++;
    return first;
}

static Asking asking_for(const Awaited *awaited, bool is_terse)
{
    return (Asking){.is_question = true,
                    .is_terse = is_terse,
                    .script = awaited->script,
                    .prim = awaited->prim};
}

/* Succeeds if the value holds. */
static bool run_glance(Invocation *in)
{
    Buffer failure = {0};
    bool holds =
        expect_value(in, asking_for(in->entry->awaited, true), &failure) && failure.size == 0;
    buffer_free(&failure);
    return holds;
}

static bool has_come(Timeline *timeline, const Awaited *awaited, Glance *glance)
{
    static const Command glance_command = {"wait", "", .run = run_glance, .traits = TRAIT_OBSERVES};
    History *history = &timeline->history;
    if (awaited->is_record) {
        bool is_fresh = glance->happenings < history->window || glance->happenings > history->count;
        glance->happenings = first_match(history, &awaited->pattern,
                                         is_fresh ? history->window : glance->happenings);
        return glance->happenings < history->count;
    }
    Session *session = timeline->session;
    Diagnostics waiting = session->diagnostics;
    uint64_t readings = timeline->readings;
    session->diagnostics = (Diagnostics){0};
    bool holds = entry_run(
        session,
        &(Entry){.statement = awaited->statement, .command = &glance_command, .awaited = awaited});
    diagnostics_free(&session->diagnostics);
    session->diagnostics = waiting;
    glance->follows_clock = timeline->readings != readings;
    return holds;
}

/* Two records of one frame can be waited for in turn, so those after the match stay unclaimed. */
static void claim_match(History *history, const RecordPattern *pattern)
{
    size_t match = first_match(history, pattern, history->window);
    if (match < history->count)
        history->unclaimed = match + 1;
}

static bool run_verdict(Invocation *in)
{
    const Awaited *awaited = in->entry->awaited;
    Buffer failure = {0}, instead = {0};
    bool ok = awaited->is_record || expect_value(in, asking_for(awaited, false), &instead);
    if (awaited->is_record) {
        expect_record(in, &awaited->pattern, &instead);
        claim_match(&command_timeline(in)->history, &awaited->pattern);
    }
    if (ok && instead.size > 0)
        buffer_printf(&failure, "waited until %.3fs; %s", region_seconds(command_region(in)),
                      instead.bytes);
    buffer_free(&instead);
    if (ok)
        session_judge_take(in->session, in->statement->whole, &failure, in->entry->miss);
    return ok;
}

/* At the prompt, a breakpoint or an error leaves the question open. In a scene no check may vanish.
 */
static void give_verdict(Session *session, const Run *run, Ending ending)
{
    static const Command verdict_command = {"wait", "", .run = run_verdict,
                                            .traits = TRAIT_OBSERVES};
    bool is_typed = run->statement->dialect == DIALECT_PROMPT;
    if (is_typed ? ending != ENDING_GOAL : ending == ENDING_INTERRUPTED)
        return;
    Entry entry = {
        .statement = run->statement, .command = &verdict_command, .awaited = run->goal.awaited};
    if (session_perform_entry(session, &entry) && is_typed && !entry.has_failed)
        session_say(session, "It holds at %.3fs.", region_seconds(session_region(session)));
}

static void keep_strings(Session *session, const Awaited *awaited)
{
    const RecordPattern *pattern = &awaited->pattern;
    const String *strings[] = {pattern->text,
                               pattern->party.identity.key,
                               pattern->party.identity.name,
                               pattern->other.identity.key,
                               pattern->other.identity.name,
                               awaited->prim};
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        if (strings[i])
            array_push(&session->kept, string_retain((String *)strings[i]));
}

/* Finding the script once saves trying each of them at every frame. */
static bool read_awaited_value(Invocation *in, Awaited *awaited)
{
    Buffer failure = {0};
    bool ok = expect_value(in, (Asking){.is_question = true, .is_terse = true}, &failure);
    if (ok && strstr(buffer_text(&failure), QUESTION_FAULT))
        ok = command_error(in, NULL,
                           "this is checked at every frame, so it cannot change the world");
    buffer_free(&failure);
    Word subject = {.span = in->statement->subject};
    Scope scope;
    if (!ok || (subject.span.source && word_names_departed(in, &subject)) ||
        !command_scope(in, &scope))
        return ok;
    if (scope.script && !subject.span.source)
        awaited->prim = scope.prim->key;
    const Script *script =
        scope_script(command_timeline(in), scope, in->statement->code.span, TYPED_EXPRESSION);
    bool has_libraries = command_timeline(in)->has_libraries;
    awaited->script =
        script && !has_libraries && in->statement->comparison == COMPARE_TRUTH ? script->serial : 0;
    return true;
}

/* `wait 2` would hold at once, as a true value, and pass for a test. */
static bool is_only_a_time(Invocation *in)
{
    const Statement *statement = in->statement;
    Frame frames = 0;
    return statement->comparison == COMPARE_TRUTH && statement->code.span.source &&
           time_parse(command_text(in, statement->code.span), &frames);
}

static bool read_awaited(Invocation *in, Awaited *awaited)
{
    Span kind = expected_kind(in);
    *awaited =
        (Awaited){in->statement, kind.source != NULL, .limit = in->session->options.run_limit};
    if (in->statement->negated || in->statement->is_ever)
        return command_error(in, NULL,
                             "a wait is for what is to come; 'no', 'ever' and 'never' go with "
                             "'expect', after a run");
    if (is_only_a_time(in))
        return command_error(in, NULL, "'wait' takes an expectation; 'run' lets time pass");
    warn_of_bare_text(in);
    return word_time(in, command_option(in, "within"), &awaited->limit) &&
           (kind.source ? pattern_read(in, kind, &awaited->pattern)
                        : read_awaited_value(in, awaited));
}

static bool run_wait(Invocation *in)
{
    Session *session = in->session;
    History *history = &command_timeline(in)->history;
    Frame now = command_region(in)->frame;
    Awaited awaited;
    if (!read_awaited(in, &awaited))
        return false;
    history_open_window(history, history->unclaimed, now);
    if (session->is_replaying)
        return true;

    keep_strings(session, &awaited);
    Goal goal = goal_at((Mark){.frame = now + awaited.limit});
    goal.awaited = in->entry->awaited =
        memcpy(arena_alloc(&session->arena, sizeof awaited), &awaited, sizeof awaited);
    goal.has_come = has_come;
    goal.heeds_breakpoints = true;
    goal.heeds_errors = command_is_typed(in) && awaited.pattern.kind != KIND_ERROR;
    journal_add(session, *in->entry);
    return command_run(in, (Run){goal, .resumes = true, .follow_up = give_verdict});
}

#define VALUE_FORM "[PRIM:] EXPRESSION [=> VALUE | ~> VALUE]"
#define RECORD_FORM "KIND [like|TEXT] [TEXT]... [by=PRIM|AVATAR] [channel=N]"
#define COLLISION_FORM "collision [OBJECT|AVATAR|ground] [OBJECT|AVATAR|ground]"

static const Command commands[] = {
    {.name = "expect",
     .usage = VALUE_FORM "\n[no|ever|never] " RECORD_FORM "\n[no|ever|never] " COLLISION_FORM
                         "\npeak [PRIM[/\"SCRIPT\"]] max=BYTES",
     .help =
         "Checks a value, or what has happened since time last began to advance.\n"
         "=> wants the same type and value, and ~> a near one. `expect chat \"TEXT\"` matches\n"
         "exactly, and takes channel=; other kinds match a part of the text. After `like`, a *\n"
         "stands for any text. `ever` and `never` look at the whole run.\n"
         "`expect peak` bounds the most memory that a prim's scripts, or any, have ever used.",
     .run = run_expect,
     .traits = TRAIT_OBSERVES},
    {.name = "wait",
     .usage = "[within=TIME] " VALUE_FORM "\n[within=TIME] " RECORD_FORM
              "\n[within=TIME] " COLLISION_FORM,
     .help = "Runs until an expectation holds, and fails if it does not in time.\n"
             "It takes what `expect` does. The time is by default 60s (see --for).",
     .run = run_wait,
     .traits = TRAIT_ADVANCES | TRAIT_YIELDS},
    {0},
};

const CommandGroup expect_commands = {"Expectations", commands};
