/* debug.c - breakpoints, and stepping through the statements of a handler. */
#include "scene/code/evaluate.h"
#include "scene/commands/time.h"
#include "scene/debugger/debugger.h"
#include "scene/debugger/describe.h"
#include "scene/debugger/places.h"

enum { SHOWN_FRAMES = 30, CONTEXT_LINES = 2, LISTED_LINES = 5 };

/* The file of the focus, or of the one script in the scope; else NULL. */
static const char *current_file(const Invocation *in, const Prim *prim, const Script *script)
{
    size_t frame = 0;
    const Script *focus = debugger_focus(in->session, &frame);
    if (!prim)
        prim = scope_default(command_timeline(in)).prim;
    if (focus && focus->prim == prim && (!script || script == focus) && vm_depth(focus->vm) > 0)
        return vm_frame_location(focus->vm, frame).file;
    if (!script && prim && prim->scripts.count == 1)
        script = prim->scripts.items[0];
    if (!script)
        return NULL;
    /* The last of a script's probes is in a state, which is seldom in an included file. */
    const Program *program = vm_program(script->vm);
    size_t count = program_probe_count(program);
    return count > 0 ? program_probe(program, count - 1)->location.file : NULL;
}

/* Reads LINE, FILE:LINE, "FILE:LINE" or "FILE":LINE. */
static bool read_line(Invocation *in, const Word *word, BreakpointRequest *request)
{
    Word file = *word, number = *word;
    const char *text = word_text(in, word), *colon = strrchr(text, ':');
    if (colon) {
        file.span.end = word->span.start + (unsigned)(colon - text);
        number.span.start = file.span.end + 1;
        number.span.end -= *text == '"' && strchr(colon, '"') != NULL;
        file.span.start += *text == '"';
        file.span.end -= span_size(file.span) > 0 && colon[-1] == '"';
    }
    if (span_size(number.span) == 0)
        return command_error(in, word, "expected FILE:LINE");
    if (!word_integer_in(in, &number, 1, INT32_MAX, &request->line))
        return false;
    request->file = colon ? word_text(in, &file) : current_file(in, request->prim, request->script);
    if (!colon)
        request->at.source = NULL; /* that path is not relative to the scene */
    return request->file || command_error(in, word, "say which file, as in door.lsl:12");
}

static void add_owner(Buffer *out, const Timeline *timeline, const Address *address)
{
    String *key = string_from_text(address_key(timeline, address));
    const Prim *prim = realm_find_prim(timeline->region->realm, key);
    buffer_printf(out, " in %s",
                  prim            ? prim->name->bytes
                  : address->name ? address->name
                                  : key->bytes);
    if (address->script && (!prim || prim->scripts.count > 1))
        buffer_printf(out, "/%s", address->script);
    string_release(key);
}

static void show_breakpoint(Invocation *in, const Breakpoint *breakpoint)
{
    bool is_watch = breakpoint->kind == BREAK_AT_CHANGE;
    Buffer text = {0};
    if (is_watch)
        buffer_printf(&text, "on %.*s", SPAN_ARGS(breakpoint->code));
    else if (breakpoint->kind == BREAK_AT_LINE)
        buffer_printf(&text, "at %s:%d", breakpoint->file, breakpoint->line);
    else
        buffer_printf(&text, "on %s",
                      breakpoint->function ? breakpoint->function
                                           : event_table[breakpoint->event].name);
    if (breakpoint->address)
        add_owner(&text, command_timeline(in), breakpoint->address);
    if (breakpoint->code.source && !is_watch)
        buffer_printf(&text, " if %.*s", SPAN_ARGS(breakpoint->code));
    session_say(in->session, "%s %d is %s", is_watch ? "Watch" : "Breakpoint", breakpoint->number,
                text.bytes);
    buffer_free(&text);
}

static bool list_breakpoints(Invocation *in)
{
    const Breakpoints *breakpoints = &command_timeline(in)->breakpoints;
    if (in->statement->words || in->statement->code.span.source)
        return command_error(in, NULL, "say where to break: FILE:LINE, an event or a function");
    if (breakpoints->list.count == 0)
        session_say(in->session, "There are no breakpoints.");
    for (size_t i = 0; i < breakpoints->list.count; i++)
        show_breakpoint(in, &breakpoints->list.items[i]);
    return true;
}

static bool add_breakpoint(Invocation *in, BreakpointRequest request)
{
    const Breakpoint *breakpoint = debugger_add_breakpoint(in->session, request);
    if (breakpoint)
        show_breakpoint(in, breakpoint);
    return breakpoint != NULL;
}

static bool run_break(Invocation *in)
{
    const Word *word = command_word(in, 0), *owner = command_option(in, "in");
    if (!word)
        return list_breakpoints(in);
    Prim *prim = NULL;
    BreakpointRequest request = {.code = in->statement->code.span, .at = word->span};
    if (owner && !word_scripted_prim(in, owner, &prim, &request.script))
        return false;
    request.prim = prim;
    if (!span_is_identifier(word->span))
        return read_line(in, word, &request) && add_breakpoint(in, request);
    request.name = word_text(in, word);
    request.kind = event_find(request.name) == EVENT_COUNT ? BREAK_AT_FUNCTION : BREAK_AT_EVENT;
    return add_breakpoint(in, request);
}

static bool run_watch(Invocation *in)
{
    Span code = in->statement->code.span;
    Scope scope;
    return command_scope(in, &scope) && command_needs_object(in, scope) &&
           add_breakpoint(
               in, (BreakpointRequest){
                       .kind = BREAK_AT_CHANGE,
                       .code = code,
                       .script = scope_script(command_timeline(in), scope, code, TYPED_EXPRESSION),
                       .at = in->statement->whole,
                   });
}

static bool run_delete(Invocation *in)
{
    const Word *word = command_word(in, 0);
    int32_t number = 0;
    if (!word_integer(in, word, &number))
        return false;
    return (!(word && number == 0) && debugger_remove_breakpoint(in->session, number)) ||
           command_error(in, word, "there is no breakpoint %d", number);
}

static bool run_continue(Invocation *in)
{
    Run run = {.goal = debugger_goal(in->session, (Resumption){.kind = RESUME_CONTINUE}),
               .is_aside = true};
    if (debugger_breakpoints(in->session)->list.count > 0) {
        run.awaited = "breakpoint";
    } else {
        run.goal.until = command_region(in)->frame + in->session->options.run_limit;
        run.conclude = conclude_idling;
    }
    return command_run(in, run);
}

static bool conclude_line(Session *session, const Run *run, Ending ending)
{
    if (ending == ENDING_GOAL)
        show_stop(session, "Stopped");
    return conclude_run(session, run, ending);
}

static bool step_lines(Invocation *in, ResumptionKind kind)
{
    return command_run(in, (Run){.goal = debugger_goal(in->session, (Resumption){.kind = kind}),
                                 .awaited = "statement",
                                 .is_aside = true,
                                 .conclude = conclude_line});
}

static bool run_next(Invocation *in)
{
    return step_lines(in, RESUME_NEXT);
}

static bool run_into(Invocation *in)
{
    return step_lines(in, RESUME_INTO);
}

static bool run_finish(Invocation *in)
{
    const Script *script =
        progress_stopped_script(&command_timeline(in)->progress, command_region(in));
    if (!script || !script->event)
        return command_error(in, NULL, "no handler is stopped, so there is nothing to finish");
    return step_lines(in, RESUME_FINISH);
}

static bool run_reverse(Invocation *in)
{
    Span how = command_word(in, 0)->span;
    if (!span_is(how, "next") && !span_is(how, "continue"))
        return command_error(in, NULL, "expected 'reverse next' or 'reverse continue'");
    command_go_back(in, (Resumption){.kind = span_is(how, "next") ? RESUME_REVERSE_NEXT
                                                                  : RESUME_REVERSE_CONTINUE});
    return true;
}

static void show_focus(Session *session)
{
    size_t frame = 0;
    const Script *script = debugger_focus(session, &frame);
    if (!script || vm_depth(script->vm) == 0)
        return;
    Buffer text = {0};
    describe_frame(&text, script->vm, frame);
    session_say(session, "#%zu %s", frame, text.bytes);
    show_source(session, vm_frame_location(script->vm, frame), 0);
    buffer_free(&text);
}

static bool focus_on(Invocation *in, const Word *word, int32_t frame)
{
    Prim *prim = NULL;
    Script *script = NULL;
    if (!word_scripted_prim(in, word, &prim, &script))
        return false;
    if (!script && prim->scripts.count != 1)
        return command_error(in, word, "say which script, as in Door/\"lock\"");
    if (!debugger_set_focus(in->session, (script ? script : prim->scripts.items[0])->serial,
                            (size_t)frame))
        return command_error(in, word, "that script has no call #%d", frame);
    show_focus(in->session);
    return true;
}

/* It stops at the outermost call or the innermost, and fails only if it is there already. */
static bool climb(Invocation *in, int32_t calls)
{
    size_t frame = 0;
    const Script *script = debugger_focus(in->session, &frame);
    if (!script || vm_depth(script->vm) == 0)
        return command_error(in, NULL, "no handler is stopped, so there are no calls");
    int64_t wanted = (int64_t)frame + calls, outermost = (int64_t)vm_depth(script->vm) - 1;
    size_t chosen = (size_t)(wanted < 0 ? 0 : wanted > outermost ? outermost : wanted);
    if (chosen == frame && calls != 0)
        return command_error(in, NULL, "this is the %s call",
                             calls > 0 ? "outermost" : "innermost");
    debugger_set_focus(in->session, script->serial, chosen);
    show_focus(in->session);
    return true;
}

static bool run_up(Invocation *in)
{
    const Word *owner = command_option(in, "in");
    int32_t calls = owner ? 0 : 1;
    return word_integer_in(in, command_word(in, 0), 0, INT32_MAX, &calls) &&
           (owner ? focus_on(in, owner, calls) : climb(in, calls));
}

static bool run_down(Invocation *in)
{
    int32_t calls = 1;
    return word_integer_in(in, command_word(in, 0), 0, INT32_MAX, &calls) && climb(in, -calls);
}

static bool run_list(Invocation *in)
{
    size_t frame = 0;
    const Script *script = debugger_focus(in->session, &frame);
    const Word *word = command_word(in, 0);
    Location here = script ? vm_frame_location(script->vm, frame) : (Location){0}, middle = here;
    if (word) {
        BreakpointRequest request = {.at = word->span};
        if (!read_line(in, word, &request))
            return false;
        middle = (Location){.file = places_file(in->session, request.file, request.at),
                            .line = request.line};
        if (!middle.file)
            return false;
    } else if (!here.file) {
        middle = (Location){.file = current_file(in, NULL, script), .line = 1 + LISTED_LINES};
        if (!middle.file)
            return command_error(in, NULL, "say which file, as in door.lsl:12");
    }
    int marked = here.file && strcmp(here.file, middle.file) == 0 ? here.line : 0;
    return show_lines(in->session, middle, LISTED_LINES, marked) ||
           command_error(in, word, "%s does not have so many lines", middle.file);
}

static void show_calls(Session *session, const Script *script)
{
    Buffer text = {0};
    describe_script(&text, script);
    session_say(session, "%s, at %.3fs%s:", text.bytes, region_seconds(script_region(script)),
                script->halted ? ", halted by an error" : "");
    size_t depth = vm_depth(script->vm);
    for (size_t frame = 0; frame < depth; frame++) {
        if (frame == SHOWN_FRAMES && depth > SHOWN_FRAMES + 2) {
            session_say(session, "  ... %zu more calls", depth - SHOWN_FRAMES - 1);
            frame = depth - 1;
        }
        buffer_truncate(&text, 0);
        describe_frame(&text, script->vm, frame);
        session_say(session, "  #%zu %s", frame, text.bytes);
    }
    buffer_free(&text);
}

static bool run_where(Invocation *in)
{
    size_t frame = 0;
    const Script *focus = debugger_focus(in->session, &frame);
    if (focus && vm_depth(focus->vm) > 0) {
        show_calls(in->session, focus);
        show_source(in->session, vm_frame_location(focus->vm, frame), CONTEXT_LINES);
        return true;
    }
    show_stop(in->session, "Paused");
    for (ScriptWalk walk = script_walk(command_region(in)); script_next(&walk);)
        if (vm_depth(walk.script->vm) > 0)
            show_calls(in->session, walk.script);
    return true;
}

enum { STEPS = TRAIT_ADVANCES | TRAIT_NEEDS_PROBES };

static const Command commands[] = {
    {.name = "break",
     .usage = "[FILE:LINE|EVENT|FUNCTION] [in=PRIM[/\"SCRIPT\"]] [if CONDITION]",
     .help = "Sets a breakpoint, or alone lists them.\n"
             "The condition is LSL, and sees the locals at that place.",
     .run = run_break,
     .traits = TRAIT_UNJOURNALED | TRAIT_NEEDS_PROBES},
    {.name = "watch",
     .usage = "[PRIM:] EXPRESSION",
     .help = "Stops after each statement that changes the value.\n"
             "It is read in one script, and may use the locals at the stop.",
     .run = run_watch,
     .traits = TRAIT_UNJOURNALED | TRAIT_NEEDS_PROBES | TRAIT_YIELDS},
    {.name = "delete",
     .usage = "[N]",
     .help = "Deletes a breakpoint or a watch, or all of them.",
     .run = run_delete,
     .traits = TRAIT_UNJOURNALED},
    {.name = "continue",
     .usage = "",
     .help = "Runs to the next breakpoint or run-time error.\n`c` is short for it.",
     .run = run_continue,
     .traits = TRAIT_ADVANCES},
    {.name = "next",
     .usage = "",
     .help = "Runs to the next line, over any calls.\n`n` is short for it.",
     .run = run_next,
     .traits = STEPS},
    {.name = "into",
     .usage = "",
     .help = "Runs to the next line, into any function that is called.",
     .run = run_into,
     .traits = STEPS},
    {.name = "finish",
     .usage = "",
     .help = "Runs until the function or handler has returned.",
     .run = run_finish,
     .traits = STEPS},
    {.name = "where",
     .usage = "",
     .help =
         "Shows the calls that led to the stop, and the lines around it.\n`bt` is short for it.",
     .run = run_where,
     .traits = TRAIT_UNJOURNALED},
    {.name = "reverse",
     .usage = "next|continue",
     .help = "Goes back one line, or to the last breakpoint or watch that would have stopped.",
     .run = run_reverse,
     .traits = TRAIT_UNJOURNALED | TRAIT_NEEDS_PROBES | TRAIT_YIELDS},
    {.name = "up",
     .usage = "[N] [in=PRIM[/\"SCRIPT\"]]",
     .help = "Has typed code see the locals of the caller, or of the Nth.\n"
             "With in=, it sees call #N of that script, which may be asleep.",
     .run = run_up,
     .traits = TRAIT_UNJOURNALED | TRAIT_YIELDS},
    {.name = "down",
     .usage = "[N]",
     .help = "Undoes `up`.",
     .run = run_down,
     .traits = TRAIT_UNJOURNALED | TRAIT_YIELDS},
    {.name = "list",
     .usage = "[FILE:LINE]",
     .help = "Shows the source around the stop, or around a line.",
     .run = run_list,
     .traits = TRAIT_UNJOURNALED | TRAIT_YIELDS},
    {0},
};

const CommandGroup debug_commands = {"Debugging", commands};
