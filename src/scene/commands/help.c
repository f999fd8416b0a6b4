/* help.c - the `help` command: for commands, builtins, events and constants. */
#include "base/spelling.h"
#include "lsl/constants.h"
#include "scene/commands/rule_help.h"
#include "scene/dispatch/usage.h"
#include "scene/session/interpreter.h"
#include "value/cast.h"

static void show_overview(Session *session)
{
    for (const CommandGroup *const *group = command_groups; *group; group++) {
        if ((*group)->commands->name)
            session_say(session, "%s", (*group)->title);
        for (const Command *command = (*group)->commands; command->name; command++)
            session_say(session, "  %-11s %.*s", command->name, (int)strcspn(command->help, "\n"),
                        command->help);
    }
    session_say(session,
                "At the prompt, anything else is LSL. Try 'help run' or 'help llSetForce'.");
}

static void show_kinds(Session *session)
{
    session_say(session, "  %-12s %-21s %s", "KIND", "by=", "TEXT");
    for (const RecordKindInfo *kind = record_kinds; kind < record_kinds + KIND_COUNT; kind++)
        if (kind->text)
            session_say(session, "  %-12s %-21s %s", kind->word, kind->subject, kind->text);
}

static void show_command(Session *session, const Command *command)
{
    Buffer usage = {0};
    usage_spell(&usage, command->name, command->usage);
    session_say(session, "%s\n%s", usage.bytes, command->help);
    buffer_free(&usage);
    if (strcmp(command->name, "expect") == 0)
        show_kinds(session);
}

static void show_builtin(Session *session, const Builtin *builtin)
{
    Buffer text = {0};
    signature_format(&text, builtin->result, builtin->name, builtin->parameters);
    if (builtin->summary && *builtin->summary)
        buffer_printf(&text, "\n%s", builtin->summary);
    buffer_printf(&text, "\nStatus: %s.", support_name(builtin->support));
    if (builtin->flags & BUILTIN_OPENSIM)
        buffer_add_text(&text, " Only in OpenSimulator.");
    if (builtin->delay_ms > 0)
        buffer_printf(&text, " The script sleeps for %gs.", builtin->delay_ms / 1000.0);
    if (builtin->flags & BUILTIN_DEPRECATED)
        buffer_add_text(&text, " It is deprecated.");
    session_say(session, "%s", text.bytes);
    buffer_free(&text);
}

static void show_event(Session *session, const EventInfo *event)
{
    Buffer text = {0};
    signature_format(&text, TYPE_VOID, event->name, event->parameters);
    session_say(session, "event %s", text.bytes);
    buffer_free(&text);
}

static bool show_constant(Invocation *in, const Word *word)
{
    Value value;
    if (!word_value(in, word, &value))
        return false;
    Buffer text = {0};
    value_spell(&text, value);
    rule_help_add(&text, word_text(in, word));
    session_say(in->session, "%s %s = %s", type_name(value.type), word_text(in, word), text.bytes);
    buffer_free(&text);
    return true;
}

static const char *nearest_topic(const char *misspelt)
{
    Spelling spelling = {.word = misspelt};
    const char *command = command_nearest(misspelt);
    if (command)
        spelling_offer(&spelling, command);
    for (int i = 0; i < BUILTIN_COUNT; i++)
        if (builtin_is_in(&builtin_table[i], DIALECT_OPENSIM))
            spelling_offer(&spelling, builtin_table[i].name);
    for (int i = 0; i < EVENT_COUNT; i++)
        spelling_offer(&spelling, event_table[i].name);
    for (size_t i = 0; i < constant_count; i++)
        spelling_offer(&spelling, constant_table[i].name);
    return spelling.best;
}

static bool run_help(Invocation *in)
{
    const Word *word = command_word(in, 0);
    if (!word) {
        show_overview(in->session);
        return true;
    }
    const char *topic = word_text(in, word);
    const Command *command = command_find(word->span);
    const Builtin *builtin = builtin_find(topic);
    EventId event = event_find(topic);
    if (command)
        show_command(in->session, command);
    for (const Builtin *form = builtin; form; form = builtin_next_overload(form))
        show_builtin(in->session, form);
    if (event != EVENT_COUNT)
        show_event(in->session, &event_table[event]);
    if (constant_find(topic) || opensim_constant_find(topic))
        return show_constant(in, word);
    return command || builtin || event != EVENT_COUNT ||
           command_unknown(in, word, "command, builtin, event or constant", nearest_topic(topic));
}

static const Command commands[] = {
    {.name = "help",
     .usage = "[COMMAND|BUILTIN|EVENT|CONSTANT]",
     .help = "Explains one thing, or lists the commands.",
     .run = run_help,
     .traits = TRAIT_UNJOURNALED},
    {0},
};

const CommandGroup help_commands = {"Help", commands};
