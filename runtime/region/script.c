/* script.c - the life of a script: starting, stopping, resetting, changing state. */

#include "region/script.h"

#include "region/core.h"

Region *script_region(const Script *script)
{
    return script->prim->object->region;
}

static void ring_timer(Alarm *alarm)
{
    Script *script = CONTAINER_OF(alarm, Script, timer.alarm);
    timer_repeat(script_region(script), &script->timer);
    script_post(script, EVENT_TIMER, NULL);
}

Script *script_new(Prim *prim, String *name, Program *program)
{
    Script *script = xmalloc(sizeof *script);
    *script = (Script){
        .prim = prim,
        .vm = vm_new(program, &script_host, script),
        .name = string_retain(name),
        .running = true,
        .must_enter = true,
        .leaving_for = NO_STATE,
        .timer.alarm.ring = ring_timer,
    };
    return script;
}

static Frame stopwatch_now(const Script *script)
{
    return script->running || script->halted ? script_region(script)->frame : script->stopped_at;
}

Frame script_stopwatch(const Script *script)
{
    return stopwatch_now(script) - script->time_zero;
}

void script_reset_stopwatch(Script *script)
{
    script->time_zero = stopwatch_now(script);
}

/* Out of the world, `time_zero` is counted back from the moment of leaving. */
Script *script_copy(Prim *prim, const Script *original)
{
    Region *region = script_region(original);
    Script *copy = xmalloc(sizeof *copy);
    *copy = (Script){
        .prim = prim,
        .vm = vm_copy(original->vm, copy),
        .name = string_retain(original->name),
        .running = original->running,
        .halted = original->halted,
        .event = original->event ? event_copy(region, original->event) : NULL,
        .must_enter = original->must_enter,
        .leaving_for = original->leaving_for,
        .owed_changes = original->owed_changes,
        .timer = timer_copy(region, &original->timer),
        .time_zero =
            original->prim->object->in_world ? -script_stopwatch(original) : original->time_zero,
        .start_parameter = original->start_parameter,
    };
    if (original->spacing)
        copy->spacing = xmemdup(original->spacing, sizeof *copy->spacing);
    queue_copy(copy, original);
    sensor_copy(copy, original);
    listens_copy(copy, original);
    TELL_SUBSYSTEMS(script_copy, copy, original);
    return copy;
}

void script_free(Script *script)
{
    if (!script)
        return;
    Region *region = script_region(script);
    TELL_SUBSYSTEMS(script_free, script);
    if (script->event)
        event_free(region, script->event);
    while (script->queue.first)
        event_free(region, queue_take(&script->queue));
    timer_hold(region, &script->timer);
    sensor_free(script);
    listens_close(script);
    agenda_cancel(&region->realm->wakeups, &script->wakeup);
    vm_free(script->vm);
    string_release(script->name);
    free(script->spacing);
    free(script);
}

Script *script_clone(Cloning *cloning, const Script *script)
{
    Script *copy = clone_block(cloning, script);
    if (!copy)
        return NULL;
    assert(!script->executing);
    clone_link(cloning, &copy->prim);
    copy->vm = vm_clone(cloning, copy->vm, copy);
    copy->event = event_clone(cloning, copy->event);
    queue_clone(cloning, &copy->queue);
    copy->sensor = sensor_clone(cloning, copy->sensor);
    listens_clone(cloning, copy);
    copy->spacing = clone_block(cloning, copy->spacing);
    share_string(cloning, copy->name);
    TELL_SUBSYSTEMS(script_clone, cloning, copy);
    return copy;
}

void script_refresh(Script *script)
{
    Region *region = script_region(script);
    void (*adjust)(Region *, Timer *) =
        script_is_live(script) && !region->is_halted ? timer_resume : timer_hold;
    adjust(region, &script->timer);
    if (script->sensor)
        adjust(region, &script->sensor->timer);
    script_schedule(script);
}

void script_enter_world(Script *script)
{
    Region *region = script_region(script);
    script->serial = region_next_serial(region);
    script->time_zero += region->frame;
    script->stopped_at = region->frame;
    listens_enter_world(script);
    script_refresh(script);
}

void script_leave_world(Script *script)
{
    realm_note_departure(script->prim, script);
    listens_leave_world(script);
    queue_clear(script);
    script_refresh(script);
    script_settle(script);
}

void script_remove(Script *script)
{
    struct TimeSlice *slice = &script_region(script)->realm->slice;
    if (script == slice->script && script->executing && !script->evaluating) {
        slice->is_last = true;
        return;
    }
    script->removed = true;
    TELL_SUBSYSTEMS(script_release, script, RELEASE_REMOVED);
    script_leave_world(script);
    array_push(&script_region(script)->realm->dead_scripts, script);
}

bool script_handles(const Script *script, EventId id)
{
    return script_is_live(script) &&
           (program_handlers(vm_program(script->vm), vm_state(script->vm)) >> id & 1);
}

void script_sleep(Script *script, double seconds)
{
    Frame now = script_region(script)->frame;
    if (!script->evaluating)
        script->asleep_until = (script->asleep_until > now ? script->asleep_until : now) +
                               frames_from_seconds(seconds);
}

void script_exert(Script *script, double seconds)
{
    Region *region = script_region(script);
    if (script->evaluating) {
        region->realm->typed.effort += seconds;
        return;
    }
    object_charge_turns(script->prim->object, seconds * FRAMES_PER_SECOND * TURNS_PER_FRAME);
    region->realm->slice.effort += seconds;
    if (region->realm->slice.effort >= frames_to_seconds(1))
        script_sleep(script, region->realm->slice.effort);
}

void script_set_timer(Script *script, double seconds)
{
    timer_start(script_region(script), &script->timer, seconds);
    if (script->timer.period == 0)
        script_withdraw(script, EVENT_TIMER);
    script_refresh(script);
}

void script_set_event_delay(Script *script, double seconds)
{
    if (!script->spacing)
        script->spacing = xcalloc(1, sizeof *script->spacing);
    script->spacing->gap = frames_from_seconds(seconds);
}

void script_set_running(Script *script, bool running)
{
    const Region *region = script_region(script);
    script->stopping = !running && script == region_running_script(region) && script->executing &&
                       !script->evaluating;
    if (script->stopping || script->halted || script->running == running)
        return;
    script->running = running;
    if (running) {
        script->time_zero += region->frame - script->stopped_at;
    } else {
        script->stopped_at = region->frame;
        TELL_SUBSYSTEMS(script_release, script, RELEASE_STOPPED);
    }
    script_refresh(script);
}

void script_end_event(Script *script)
{
    Region *region = script_region(script);
    Event *event = script->event;
    if (!event)
        return;
    script->event = NULL;
    region_count_event(region);
    if (region_is_watched(region, RECORD_EVENT_END)) {
        Record record = script_record(script, RECORD_EVENT_END);
        record.event.id = event->id;
        region_record(region, &record);
    }
    event_end(script, event);
}

/* What both a change of state and a reset do away with. The timer is not among it. */
static void release(Script *script, Release why)
{
    sensor_free(script);
    listens_close(script);
    TELL_SUBSYSTEMS(script_release, script, why);
    queue_clear(script);
    script->leaving_for = NO_STATE;
    script->must_enter = true;
}

void script_leave_state(Script *script, int next)
{
    if (next == vm_state(script->vm))
        return;
    script->leaving_for = next;
    if (!script_handles(script, EVENT_STATE_EXIT))
        script_enter_next_state(script);
}

void script_enter_next_state(Script *script)
{
    vm_set_state(script->vm, script->leaving_for);
    release(script, RELEASE_STATE_CHANGE);
    if (script->owed_changes.bits && script->owed_changes.state == vm_state(script->vm)) {
        script_post(script, EVENT_CHANGED, ARGS(value_integer(script->owed_changes.bits)));
        script->owed_changes.bits = 0;
    }
}

void script_keep_changes(Script *script)
{
    for (const Event *event = script->queue.first; event; event = event->next) {
        if (event->id == EVENT_CHANGED) {
            script->owed_changes.bits |= event->args[0].as.integer;
            script->owed_changes.state = vm_state(script->vm);
        }
    }
}

static void reset_now(Script *script)
{
    script_end_event(script);
    vm_reset(script->vm);
    release(script, RELEASE_RESET);
    free(script->spacing);
    script->spacing = NULL;
    script->running |= script->halted;
    script->must_reset = script->halted = false;
    script->asleep_until = 0;
    script->last_listen_handle = script->start_parameter = 0;
    script->owed_changes.bits = 0;
    script_reset_stopwatch(script);
    script_set_timer(script, 0);
}

void script_reset(Script *script)
{
    script->must_reset = true;
    script_settle(script);
}

void script_settle(Script *script)
{
    if (script->executing)
        return;
    if (script->must_reset)
        reset_now(script);
    if (script->removed || !script->prim->object->in_world)
        script_end_event(script);
}

/* Other scripts hear of it on DEBUG_CHANNEL; the user has the error's own record. */
static void shout_fault(const Script *script, const char *reason)
{
    const char *const lines[] = {"Script run-time error", reason};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        String *text = string_from_text(lines[i]);
        Chat chat = chat_from_prim(script->prim, CHAT_SAY, LSL_DEBUG_CHANNEL, text);
        chat_deliver(script_region(script), &chat);
        string_release(text);
    }
}

void script_halt(Script *script, const char *reason)
{
    script->halted = true;
    script->running = false;
    Record record = script_record(script, RECORD_ERROR);
    record.location = script_location(script);
    record.text = reason;
    Buffer note = {0};
    if (strcmp(reason, FAULT_MEMORY) == 0)
        script_explain_collision(&note, script);
    record.note = note.bytes;
    region_record(script_region(script), &record);
    buffer_free(&note);
    shout_fault(script, reason);
    script_end_event(script);
    queue_clear(script);
    script_refresh(script);
}

Location script_location(const Script *script)
{
    return vm_depth(script->vm) > 0 ? vm_frame_location(script->vm, 0) : (Location){0};
}
