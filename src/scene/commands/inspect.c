/* inspect.c - the commands that look at objects and scripts, and change nothing. */
#include "lsl/constants.h"
#include "region/crossing.h"
#include "region/motion/motion.h"
#include "report/readable.h"
#include "scene/code/compare.h"
#include "scene/code/evaluate.h"
#include "scene/debugger/debugger.h"
#include "scene/debugger/describe.h"
#include "value/cast.h"

static void add_label(Buffer *out, const Map *names_by_key, const String *key, const String *name)
{
    const Name *known = map_get_text(names_by_key, key->bytes);
    if (known)
        buffer_add_text(out, known->text);
    if (!known || !string_is(name, known->text)) {
        buffer_add_text(out, known ? " " : "");
        add_quoted(out, name->bytes);
    }
}

static void add_motion(Buffer *out, const Region *region, Vec3 pos, Vec3 vel)
{
    if (region_is_transit(region)) {
        buffer_add_text(out, "between regions");
        return;
    }
    if (realm_has_neighbours(region->realm))
        buffer_printf(out, "in %s ", region->name->bytes);
    buffer_add_text(out, "at ");
    readable_add_position(out, pos);
    buffer_add_text(out, ", velocity ");
    readable_add_position(out, vel);
}

static void add_avatar(Buffer *out, const Avatar *avatar)
{
    buffer_add_text(out, "avatar ");
    add_motion(out, avatar->region, avatar_position(avatar), avatar_velocity(avatar));
    if (avatar->seat)
        buffer_printf(out, ", on %s", avatar->seat->name->bytes);
}

static void add_object(Buffer *out, const Object *object)
{
    buffer_add_text(out, "object ");
    add_motion(out, object->region, object_position(object), object_velocity(object));
    buffer_printf(out, "%s%s%s", object->physical ? ", physical" : "",
                  object->phantom ? ", phantom" : "", object->temporary ? ", temporary" : "");
    if (object->prims.count > 1)
        buffer_printf(out, ", %zu prims", object->prims.count);
    if (object->wearer)
        buffer_printf(out, ", worn by %s", object->wearer->name->bytes);
}

/* Shows a label and its facts in two columns, and empties both for reuse. */
static void show_row(Session *session, Buffer *label, Buffer *facts)
{
    session_say(session, "%-12s %s", buffer_text(label), buffer_text(facts));
    buffer_truncate(label, 0);
    buffer_truncate(facts, 0);
}

static bool run_objects(Invocation *in)
{
    const Region *region = command_region(in);
    const Names *names = &command_timeline(in)->names;
    Map by_key = {0};
    for (size_t i = names->all.count; i-- > 0;)
        if (names->all.items[i]->value.type == TYPE_KEY)
            map_put_text(&by_key, names->all.items[i]->value.as.string->bytes, names->all.items[i]);

    Buffer label = {0}, facts = {0};
    for (size_t i = 0; i < region->realm->residents.count; i++) {
        const Avatar *avatar = region->realm->residents.items[i];
        if (!avatar->present)
            continue;
        add_label(&label, &by_key, avatar->key, avatar->name);
        add_avatar(&facts, avatar);
        show_row(in->session, &label, &facts);
    }
    for (const Object *object = realm_first_object(region->realm); object;
         object = realm_next_object(object)) {
        add_label(&label, &by_key, object_root(object)->key, object_root(object)->name);
        add_object(&facts, object);
        show_row(in->session, &label, &facts);
    }
    if (!label.bytes)
        session_say(in->session, "The region is empty.");
    buffer_free(&label);
    buffer_free(&facts);
    map_free(&by_key, NULL);
    return true;
}

/* Shows one of a script's details, and frees its text. */
static void show_detail_take(Session *session, const char *label, Buffer *text)
{
    describe_shorten(text);
    session_say(session, "  %-8s %s", label, text->size ? text->bytes : "none");
    buffer_free(text);
}

static void show_variable(Session *session, const char *label, Variable variable, Value value)
{
    Buffer text = {0};
    buffer_printf(&text, "%s %s = ", type_name(variable.type), variable.name);
    value_spell(&text, value);
    if (label) {
        show_detail_take(session, label, &text);
        return;
    }
    session_say(session, "%s", text.bytes);
    buffer_free(&text);
}

static void show_globals(Session *session, const char *label, const Vm *vm)
{
    const Program *program = vm_program(vm);
    for (size_t i = 0; i < program_global_count(program); i++)
        if (!program_global(program, i)->is_hidden)
            show_variable(session, label, *program_global(program, i), vm_global(vm, i));
}

/* Scripts keep their constants in globals, which would bury those that matter. */
static void show_changing_globals(Session *session, const Vm *vm)
{
    const Program *program = vm_program(vm);
    Vm *fresh = vm_copy(vm, NULL);
    vm_reset(fresh);
    size_t left_out = 0;
    for (size_t i = 0; i < program_global_count(program); i++) {
        const Variable *global = program_global(program, i);
        if (global->is_fixed && value_matches(vm_global(vm, i), vm_global(fresh, i), false))
            left_out++;
        else if (!global->is_hidden)
            show_variable(session, "global", *global, vm_global(vm, i));
    }
    vm_free(fresh);
    if (left_out > 0)
        session_say(session, "  (%zu %s; add 'all' to see %s)", left_out,
                    left_out == 1 ? "global never changes" : "globals never change",
                    left_out == 1 ? "it" : "them");
}

static void add_event(Buffer *out, const Region *region, const Event *event)
{
    readable_add_event(
        out, &(Record){.type = RECORD_EVENT, .region = region, .event = {event->id, event->args}});
}

static void add_status(Buffer *out, const Script *script)
{
    buffer_add_text(out, program_state_name(vm_program(script->vm), vm_state(script->vm)));
    if (!script->running)
        buffer_add_text(out, script->halted ? ", halted by an error" : ", not running");
    if (script->event)
        buffer_printf(out, ", handling %s", event_table[script->event->id].name);
    if (script->asleep_until > script_region(script)->frame)
        buffer_printf(out, ", asleep until %.3fs", frames_to_seconds(script->asleep_until));
}

static void add_queue(Buffer *out, const Script *script)
{
    if (script->must_enter && script_handles(script, EVENT_STATE_ENTRY))
        buffer_add_text(out, "state_entry()");
    for (const Event *event = script->queue.first; event; event = event->next) {
        buffer_add_text(out, out->size ? ", " : "");
        add_event(out, script_region(script), event);
    }
}

static void add_timer(Buffer *out, const Timer *timer)
{
    if (timer->period == 0)
        return;
    buffer_printf(out, "every %gs", (double)timer->period / ticks_from_frames(FRAMES_PER_SECOND));
    if (alarm_is_set(&timer->alarm))
        buffer_printf(out, ", next at %.3fs", frames_to_seconds(timer->alarm.due));
}

static void add_filter(Buffer *out, const char *label, const String *text)
{
    if (!text || text->size == 0 || string_is(text, LSL_NULL_KEY))
        return;
    buffer_printf(out, ", %s ", label);
    add_quoted(out, text->bytes);
}

static void add_sensor(Buffer *out, const Sensor *sensor)
{
    if (!sensor)
        return;
    add_timer(out, &sensor->timer);
    buffer_printf(out, ", type %d, range %g m, arc %g", sensor->scan.types, sensor->scan.range,
                  sensor->scan.arc);
    add_filter(out, "name", sensor->scan.name);
    add_filter(out, "key", sensor->scan.key);
}

static void add_listen(Buffer *out, const Listen *listen)
{
    buffer_printf(out, "channel %d, handle %d", listen->filter.channel, listen->handle);
    add_filter(out, "name", listen->filter.name);
    add_filter(out, "key", listen->filter.key);
    add_filter(out, "text", listen->filter.text);
    buffer_add_text(out, listen->active ? "" : ", off");
}

static void show_script(Session *session, const Script *script, bool shows_all)
{
    Buffer text = {0};
    session_say(session, "script %s", script->name->bytes);
    add_status(&text, script);
    show_detail_take(session, "state", &text);
    buffer_printf(&text, "%zu of %zu bytes", vm_memory_used(script->vm),
                  vm_memory_limit(script->vm));
    if (vm_memory_peak(script->vm) > 0)
        buffer_printf(&text, ", at most %zu", vm_memory_peak(script->vm));
    show_detail_take(session, "memory", &text);
    add_queue(&text, script);
    show_detail_take(session, "queue", &text);
    add_timer(&text, &script->timer);
    show_detail_take(session, "timer", &text);
    add_sensor(&text, script->sensor);
    show_detail_take(session, "sensor", &text);
    if (script->listens.count == 0)
        show_detail_take(session, "listen", &text);
    for (size_t i = 0; i < script->listens.count; i++) {
        add_listen(&text, script->listens.items[i]);
        show_detail_take(session, "listen", &text);
    }
    if (shows_all)
        show_globals(session, "global", script->vm);
    else
        show_changing_globals(session, script->vm);
}

static void show_prim(Session *session, const Prim *prim)
{
    Buffer text = {0};
    add_object(&text, prim->object);
    session_say(session, "%s: %s%s", prim->name->bytes, prim->index ? "a child prim of an " : "",
                text.bytes);
    buffer_truncate(&text, 0);
    session_say(session, "  %-8s %s", "key", prim->key->bytes);
    readable_add_position(&text, prim->size);
    buffer_printf(&text, ", mass %.3f", prim_mass(prim));
    show_detail_take(session, "size", &text);
    value_spell(&text, value_rotation(prim_rotation(prim)));
    show_detail_take(session, "rotation", &text);
    if (prim->object->physical) {
        readable_add_position(&text, object_force(prim->object));
        show_detail_take(session, "force", &text);
    }
    for (size_t i = 0; prim->index == 0 && ++i < prim->object->prims.count;)
        session_say(session, "  link %-3zu %s", i + 1, prim->object->prims.items[i]->name->bytes);
    for (size_t i = 0; i < prim->inventory.count; i++)
        if (!prim->inventory.items[i]->script)
            session_say(session, "  %-8s %s", "item", prim->inventory.items[i]->name->bytes);
}

static bool read_scope(Invocation *in, const Word *word, Scope *scope)
{
    *scope = scope_default(command_timeline(in));
    if (word)
        return word_scripted_prim(in, word, &scope->prim, &scope->script);
    return command_needs_object(in, *scope);
}

static void show_avatar(Session *session, const Avatar *avatar)
{
    Buffer text = {0};
    add_avatar(&text, avatar);
    session_say(session, "%s: %s", avatar->name->bytes,
                avatar->present ? text.bytes : "an avatar who is not in the region");
    session_say(session, "  %-8s %s", "key", avatar->key->bytes);
    for (size_t i = 0; i < avatar->attachments.count; i++)
        session_say(session, "  %-8s %s", "wears",
                    object_root(avatar->attachments.items[i])->name->bytes);
    buffer_free(&text);
}

static bool run_show(Invocation *in)
{
    /* A scene's own NAME wins over the flag. */
    const Word *word = command_word(in, 0);
    if (!word && names_find(&command_timeline(in)->names, "all"))
        word = in->statement->words;
    const Avatar *avatar = word_try_resident(in, word);
    if (avatar) {
        show_avatar(in->session, avatar);
        return true;
    }
    Scope scope;
    if (!read_scope(in, word, &scope))
        return false;
    show_prim(in->session, scope.prim);
    for (size_t i = 0; i < scope.prim->scripts.count; i++)
        if (!scope.script || scope.script == scope.prim->scripts.items[i])
            show_script(in->session, scope.prim->scripts.items[i], command_flag(in, "all"));
    return true;
}

static bool run_globals(Invocation *in)
{
    Scope scope;
    if (!read_scope(in, command_word(in, 0), &scope))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < scope.prim->scripts.count; i++) {
        const Script *script = scope.prim->scripts.items[i];
        if (scope.script && scope.script != script)
            continue;
        if (!scope.script && scope.prim->scripts.count > 1)
            session_say(in->session, "// %s", script->name->bytes);
        show_globals(in->session, NULL, script->vm);
        count += program_global_count(vm_program(script->vm));
    }
    if (count == 0)
        session_say(in->session, "There are no globals.");
    return true;
}

static bool run_locals(Invocation *in)
{
    size_t focus = 0;
    const Script *script = debugger_focus(in->session, &focus);
    if (!script || vm_depth(script->vm) == 0)
        return command_error(in, NULL, "no handler is stopped, so there are no locals");
    int32_t frame = (int32_t)focus;
    if (!word_integer_in(in, command_word(in, 0), 0, (int32_t)vm_depth(script->vm) - 1, &frame))
        return false;
    size_t count = vm_local_count(script->vm, (size_t)frame);
    for (size_t i = 0; i < count; i++) {
        Local local = vm_local(script->vm, (size_t)frame, i);
        show_variable(in->session, NULL, local.variable, local.value);
    }
    if (count == 0)
        session_say(in->session, "There are no locals.");
    return true;
}

static const Command commands[] = {
    {.name = "objects",
     .usage = "",
     .help = "Lists the avatars and objects, with their positions and velocities.",
     .run = run_objects,
     .traits = TRAIT_UNJOURNALED},
    {.name = "show",
     .usage = "[PRIM[/\"SCRIPT\"]|AVATAR] [all]",
     .help =
         "Shows a prim and its scripts: state, memory, queue, timer, sensor, listens, globals.\n"
         "Globals that never change are left out, unless `all` is given.",
     .run = run_show,
     .traits = TRAIT_UNJOURNALED},
    {.name = "globals",
     .usage = "[PRIM[/\"SCRIPT\"]]",
     .help = "Shows the globals of a prim's scripts.",
     .run = run_globals,
     .traits = TRAIT_UNJOURNALED},
    {.name = "locals",
     .usage = "[N]",
     .help = "Shows the locals at the stop, or those of call #N in `where`.",
     .run = run_locals,
     .traits = TRAIT_UNJOURNALED},
    {0},
};

const CommandGroup inspect_commands = {"Looking around", commands};
