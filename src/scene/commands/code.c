/* code.c - the commands that run LSL, check it, and send it events. */
#include <ctype.h>

#include "builtins/table.h"
#include "region/links.h"
#include "scene/code/evaluate.h"
#include "scene/dispatch/word_list.h"
#include "value/cast.h"

#define LSL_KEYWORDS                                                                               \
    "integer float string key vector rotation quaternion list state jump return if else for while"

/* At the prompt, `stpe 3` is far likelier a mistyped command than bad LSL. */
static void blame_command(Invocation *in, Span code)
{
    Word first = {.span = {code.source, code.start, code.start + span_identifier_size(code)}};
    const char *name = word_text(in, &first), *nearest = *name ? command_nearest(name) : NULL;
    const char *rest = span_bytes(code) + strlen(name);
    if (word_list_find(LSL_KEYWORDS, name) >= 0 || !*name)
        return;
    Diagnostics *diagnostics = &in->session->diagnostics;
    if (first.span.end == code.end) {
        if (nearest)
            diagnose(diagnostics, SEVERITY_NOTE, (Span){0}, "or did you mean the command '%s'?",
                     nearest);
    } else if (*rest == ' ' &&
               (rest[1] == '"' || rest[1] == '_' || isalnum((unsigned char)rest[1]))) {
        diagnostics_free(diagnostics);
        command_unknown(in, &first, "command", nearest);
    }
}

/* `do ... while (x);` is one statement of LSL, whose `do` is not the command. */
static bool compile_do_while(Invocation *in, Scope scope, Snippet *snippet)
{
    Diagnostics ignored = {0};
    bool ok = span_is(in->statement->verb, "do") &&
              snippet_compile(command_timeline(in), scope, in->statement->whole, TYPED_CODE,
                              snippet, &ignored);
    diagnostics_free(&ignored);
    return ok;
}

static bool compile_code(Invocation *in, Snippet *snippet)
{
    const Statement *statement = in->statement;
    const Name *current = command_timeline(in)->names.current;
    Diagnostics *diagnostics = &in->session->diagnostics;
    Scope scope;
    if (!command_scope(in, &scope))
        return false;
    if (compile_do_while(in, scope, snippet) ||
        snippet_compile(command_timeline(in), scope, statement->code.span, TYPED_CODE, snippet,
                        diagnostics))
        return true;
    if (command_timeline(in)->needs_absentee)
        return false;
    if (!statement->verb.source && !statement->subject.source)
        blame_command(in, statement->code.span);
    if (current && !scope.prim)
        diagnose(diagnostics, SEVERITY_NOTE, (Span){0},
                 "%s, the current object, is no longer in the region", current->text);
    return false;
}

/* In a scene a fault is a run-time error like any other, which can be expected. */
static bool report_fault(Invocation *in, const Script *script, const char *fault)
{
    Span code = in->statement->code.span;
    if (command_is_typed(in))
        return command_error(in, &(Word){.span = code}, "%s", fault);
    Record record = {.type = RECORD_ERROR,
                     .name = script->prim->name,
                     .key = script->prim->key,
                     .location = span_location(code),
                     .text = fault};
    region_record(command_region(in), &record);
    return true;
}

static void print_value(Invocation *in, Value value)
{
    Buffer text = {0};
    if (value.type == TYPE_LIST)
        value_spell(&text, value);
    else
        buffer_add_text(&text,
                        command_keep_take(in, value_cast(value, TYPE_STRING)).as.string->bytes);
    Span whole = in->statement->whole;
    Record record = {
        .type = RECORD_VALUE, .location = span_location(whole), .text = buffer_text(&text)};
    region_record(command_region(in), &record);
    buffer_free(&text);
}

static bool run_code(Invocation *in)
{
    const Statement *statement = in->statement;
    Snippet snippet;
    if (!compile_code(in, &snippet))
        return false;
    if (!in->session->is_replaying)
        session_flush(in->session); /* warnings come before what the code says */
    Value value;
    Director *director = &command_region(in)->realm->director;
    if (command_is_typed(in) && !in->session->is_replaying)
        director->code_interrupt = in->session->interrupt;
    const char *fault = snippet_run_take(&snippet, &value);
    director->code_interrupt = NULL;
    if (fault)
        return report_fault(in, snippet.script, fault);
    command_keep_take(in, value);

    bool must_print = span_is(statement->verb, "print");
    if (must_print && value.type == TYPE_VOID)
        return command_error(in, &(Word){.span = statement->code.span}, "this has no value");
    in->entry->showed_value = !statement->verb.source && command_is_typed(in) &&
                              value.type != TYPE_VOID && !statement->code.assigns;
    if (in->entry->answer)
        *in->entry->answer = value_retain(value);
    else if (must_print || in->entry->showed_value)
        print_value(in, value);
    return true;
}

static bool run_let(Invocation *in)
{
    Names *names = &command_timeline(in)->names;
    Word word = {.span = in->statement->subject}, expression = {.span = in->statement->code.span};
    const char *text = word_text(in, &word);
    const Name *name = names_find(names, text);
    if (name && name->kind == NAME_SWEPT)
        return true;
    Value value;
    if ((!(name && name->kind == NAME_VARIABLE) && !word_new_name(in, &word)) ||
        !word_value(in, &expression, &value))
        return false;
    names_set(names, text, NAME_VARIABLE, value);
    return true;
}

static bool run_use(Invocation *in)
{
    const Word *word = command_word(in, 0);
    const char *path = NULL;
    Program *program =
        word_path(in, word, &path) ? library_functions(in->session, path, word->span) : NULL;
    if (!program)
        return false;
    Timeline *timeline = command_timeline(in);
    timeline->has_libraries = true;
    return inventory_add_script(library_shelf(timeline), item_name_of(&in->scratch, path),
                                program) ||
           command_error(in, word, "too many files are in use");
}

static bool report_signature(Invocation *in, const Word *call, EventId event)
{
    Buffer signature = {0};
    signature_format(&signature, TYPE_VOID, event_table[event].name, event_table[event].parameters);
    command_error(in, call, "this does not fit the event, which is %s", signature.bytes);
    buffer_free(&signature);
    return false;
}

/* Reads `event(ARGUMENTS)`; an event with none needs no brackets. */
static bool read_event_call(Invocation *in, const Word *call, EventId *event, Value *args)
{
    Span span = call->span;
    const char *text = span.source->text;
    Word name = {.span = {span.source, span.start, span.start + span_identifier_size(span)}};
    if (!word_event(in, span_size(name.span) > 0 ? &name : call, event))
        return false;
    const Parameter *parameters = event_table[*event].parameters;
    size_t wanted = (size_t)parameter_count(parameters);
    if (name.span.end == span.end && wanted == 0)
        return true;

    unsigned start = name.span.end + strspn(text + name.span.end, " \t") + 1, close = span.end - 1;
    if (start > close || text[start - 1] != '(' || text[close] != ')')
        return report_signature(in, call, *event);
    bool is_empty = start + strspn(text + start, " \t\n") == close;
    if (wanted != (is_empty ? 0 : call->comma_count + 1))
        return report_signature(in, call, *event);
    for (size_t i = 0; i < wanted; i++) {
        unsigned end = i < call->comma_count ? call->commas[i] : close;
        Word argument = {.span = {span.source, start + strspn(text + start, " \t\n"), end}};
        if (!word_typed(in, &argument, parameters[i].type, &args[i]))
            return false;
        start = end + 1;
    }
    return true;
}

static bool detects(EventId event)
{
    const Parameter *first = event_table[event].parameters;
    return first->type == TYPE_INTEGER && strcmp(first->name, "num_detected") == 0;
}

/* What the event is to have detected: whatever `by=` names, or else Owner. */
static bool read_detected(Invocation *in, const Prim *observer, Detected *detected)
{
    Prim *prim = NULL;
    Avatar *avatar = NULL;
    const Word *by = command_option(in, "by");
    if (by ? !word_entity(in, by, &prim, &avatar) : !command_actor(in, observer, &avatar))
        return false;
    *detected = prim ? detected_object(observer->object, prim->object)
                     : detected_avatar(observer->object, avatar);
    detected->link = prim_link_number(observer);
    return true;
}

static bool run_send(Invocation *in)
{
    Prim *prim = NULL;
    Script *only = NULL;
    EventId event = EVENT_COUNT;
    Value args[EVENT_MAX_ARGUMENTS] = {0};
    Word call = words_joined(command_word(in, 1));
    if (!word_scripted_prim(in, command_word(in, 0), &prim, &only) ||
        !read_event_call(in, &call, &event, args))
        return false;

    Detected detected[SENSOR_MAX_RESULTS];
    int32_t count = detects(event) ? args[0].as.integer : 0;
    bool has_detected = count > 0 && count <= SENSOR_MAX_RESULTS;
    if (has_detected && !read_detected(in, prim, detected))
        return false;
    for (int32_t i = 1; has_detected && i < count; i++)
        detected[i] = detected[0];

    bool taken = false;
    for (size_t i = 0; i < prim->scripts.count; i++) {
        Script *script = prim->scripts.items[i];
        if (!only || script == only)
            taken |= has_detected ? script_post_detected(script, event, detected, (size_t)count)
                                  : script_post(script, event, args);
    }
    if (!taken)
        command_warn(in, &call,
                     "no script took this: each is stopped, has a full queue, or has "
                     "no such handler in its state");
    return true;
}

const Command code_command = {.name = "do", .usage = "CODE", .run = run_code};

static const Command commands[] = {
    {.name = "do",
     .usage = "[PRIM:] CODE",
     .help = "Runs LSL in the scope of an object's script.\n"
             "`PRIM: CODE` needs no `do`, and PRIM/\"script\": picks one of several scripts.\n"
             "Variables and functions that the code declares last.",
     .run = run_code},
    {.name = "print",
     .usage = "[PRIM:] EXPRESSION",
     .help = "Prints a value.",
     .run = run_code,
     .traits = TRAIT_OBSERVES},
    {.name = "let",
     .usage = "NAME = EXPRESSION",
     .help = "Names a value for the scene, unless a sweep has set it.",
     .run = run_let,
     .traits = TRAIT_OBSERVES},
    {.name = "use",
     .usage = "\"FILE\"",
     .help = "Lets code call the functions of a file that has no states.",
     .run = run_use,
     .traits = TRAIT_YIELDS},
    {.name = "send",
     .usage = "PRIM[/\"SCRIPT\"] EVENT [(ARGUMENTS)] [by=PRIM|AVATAR]",
     .help = "Queues any event for a prim's scripts.\n"
             "A touch, sensor or collision has detected whatever by= names.",
     .run = run_send},
    {0},
};

const CommandGroup code_commands = {"Code", commands};
