/* frame.c - the frame loop, and each script's slice of a frame.
 *
 * All progress is kept in the realm, not on the C stack, so the loop can
 * return between any two steps and be entered again. */

#include "base/interrupt.h"
#include "base/prefetch.h"
#include "region/core.h"

/* The first frame in which the script has work, leaving sleep aside. */
static Frame next_work(const Script *script)
{
    if (script->event || script->must_enter || script->leaving_for != NO_STATE)
        return 0;
    if (!script->queue.first)
        return FRAME_NEVER;
    return script->spacing ? script->spacing->next_allowed[script->queue.first->id] : 0;
}

void script_schedule(Script *script)
{
    const Region *region = script_region(script);
    Realm *realm = region->realm;
    if (script == realm->slice.script)
        return; /* its slice ends by coming here again */
    Frame due = script_is_live(script) && !region->is_halted ? next_work(script) : FRAME_NEVER;
    if (due == FRAME_NEVER) {
        agenda_cancel(&realm->wakeups, &script->wakeup);
        return;
    }
    Frame soonest = script->serial > realm->slice.serial ? realm->frame : realm->frame + 1;
    if (due < soonest)
        due = soonest;
    if (due < script->asleep_until)
        due = script->asleep_until;
    agenda_set(&realm->wakeups, &script->wakeup, due, script->serial);
}

/* What the script should handle next in this slice, or NULL. */
static Event *next_event(Realm *realm, Script *script)
{
    if (script->leaving_for != NO_STATE)
        return event_new(script_region(script), EVENT_STATE_EXIT, NULL);
    if (script->must_enter) {
        script->must_enter = false;
        if (script_handles(script, EVENT_STATE_ENTRY))
            return event_new(script_region(script), EVENT_STATE_ENTRY, NULL);
    }
    if (realm->slice.took_event || next_work(script) > realm->frame)
        return NULL;
    realm->slice.took_event = true;
    Event *event = queue_take(&script->queue);
    if (script->spacing)
        script->spacing->next_allowed[event->id] = realm->frame + script->spacing->gap;
    return event;
}

static void begin_handler(Realm *realm, Script *script, Event *event)
{
    script->event = event;
    prefetch(event->detected.items, event->detected.count * sizeof(Detected));
    vm_begin(script->vm, event->id, event->args);
    if (realm->watched_types & RECORD_BIT(RECORD_EVENT)) {
        Record record = script_record(script, RECORD_EVENT);
        record.event.id = event->id;
        record.event.args = event->args;
        region_record(script_region(script), &record);
    }
}

/* `state_exit` cannot call off or redirect the change that it is part of. */
static void finish_handler(Script *script, VmStop stop)
{
    bool was_exit = script->event->id == EVENT_STATE_EXIT;
    if (script->event->id == EVENT_CHANGED && stop == VM_STATE_CHANGE &&
        vm_next_state(script->vm) != vm_state(script->vm))
        script_keep_changes(script);
    script_end_event(script);
    if (was_exit && script->leaving_for != NO_STATE)
        script_enter_next_state(script);
    else if (script->leaving_for != NO_STATE) /* typed code asked for it meanwhile */
        script_leave_state(script, script->leaving_for);
    else if (stop == VM_STATE_CHANGE)
        script_leave_state(script, vm_next_state(script->vm));
}

/* How many of the slice's turns lie beyond the place where the director wants a pause. */
static int32_t turns_beyond_pause(const Realm *realm)
{
    Turn pause = realm->director.pause_at;
    int64_t allowed = pause.count - 1 - realm->frame_turns;
    bool is_near = pause.frame == realm->frame && allowed >= 0 && allowed < realm->slice.turns;
    return is_near ? realm->slice.turns - (int32_t)allowed : 0;
}

static VmStop run_turns(Realm *realm, Vm *vm)
{
    int32_t withheld = turns_beyond_pause(realm);
    realm->slice.turns -= withheld;
    vm_heed(vm, realm->director.code_interrupt);
    VmStop stop = vm_run(vm, &realm->slice.turns);
    vm_heed(vm, NULL);
    realm->slice.turns += withheld;
    return stop == VM_OUT_OF_TURNS && withheld > 0 ? VM_INTERRUPTED : stop;
}

static void resume_handler(Realm *realm, Script *script)
{
    int32_t turns_before = realm->slice.turns;
    script->executing = true;
    vm_set_probing(script->vm, realm->director.probe != NULL);
    VmStop stop = run_turns(realm, script->vm);
    script->executing = false;
    realm->frame_turns += turns_before - realm->slice.turns;
    object_charge_turns(script->prim->object, turns_before - realm->slice.turns);
    switch (stop) {
    case VM_FINISHED:
    case VM_STATE_CHANGE:
        finish_handler(script, stop);
        break;
    case VM_FAULTED:
        script_halt(script, vm_fault(script->vm));
        break;
    case VM_PROBED:
        realm->pausing = true;
        break;
    case VM_INTERRUPTED:
        realm->pausing = realm->is_interrupted = true;
        break;
    case VM_OUT_OF_TURNS:
        realm->slice.turns = 0;
        break;
    case VM_YIELDED:
        if (script->must_reset)
            realm->slice.turns = 0; /* it starts afresh in the next frame */
        script_settle(script);
        break;
    }
}

/* Takes the slice one step further; false when it is over. */
static bool advance_slice(Realm *realm, Script *script)
{
    if (!script_is_live(script) || script->asleep_until > realm->frame || realm->slice.is_held)
        return false;
    if (script->event) {
        resume_handler(realm, script);
        return realm->slice.turns > 0 || realm->pausing;
    }
    bool may_begin = realm->slice.turns > 0 && !realm->slice.is_last && !script->stopping;
    Event *event = may_begin ? next_event(realm, script) : NULL;
    if (event)
        begin_handler(realm, script, event);
    return event != NULL;
}

static void begin_slice(Realm *realm, Script *script)
{
    bool is_held = ANY_SUBSYSTEM(forbids_running, script);
    realm->slice = (struct TimeSlice){script, script->serial, TURNS_PER_FRAME,
                                      .took_event = script->event != NULL, .is_held = is_held};
    if (is_held)
        script_warn(script, "\"%s\" is held, because the parcel does not allow its scripts",
                    script->name->bytes);
}

void realm_end_slice(Realm *realm)
{
    Script *script = realm->slice.script;
    realm->slice.script = NULL;
    if (script->stopping)
        script_set_running(script, false);
    if (realm->slice.is_last)
        script_remove(script);
    else
        script_schedule(script);
}

/* With thousands of scripts, a slice would begin by waiting for memory. The next is the
 * heap's root, and the one after that is a child of it. */
static void prefetch_next_slices(const Agenda *wakeups)
{
    if (wakeups->count < 3)
        return;
    const Script *next = CONTAINER_OF(wakeups->items[0].alarm, Script, wakeup);
    prefetch(next->prim, CACHE_LINE);
    prefetch(next->vm, CACHE_LINE);
    prefetch(next->queue.first, sizeof(Event));
    for (size_t child = 1; child <= 2; child++)
        prefetch(CONTAINER_OF(wakeups->items[child].alarm, Script, wakeup),
                 offsetof(Script, timer));
}

/* Gives every script that has work its slice; false if told to stop first. */
static bool run_scripts(Realm *realm)
{
    while (!realm->pausing && !realm->stopped) {
        Script *script = realm->slice.script;
        if (!script) {
            Alarm *wakeup = agenda_take_due(&realm->wakeups, realm->frame);
            if (!wakeup)
                return true;
            script = CONTAINER_OF(wakeup, Script, wakeup);
            prefetch_next_slices(&realm->wakeups);
            begin_slice(realm, script);
        }
        if (!advance_slice(realm, script))
            realm_end_slice(realm);
    }
    return false;
}

static void record_frames(Realm *realm, Frame frames)
{
    if (realm->watched_types & RECORD_BIT(RECORD_FRAME))
        region_record(realm->regions.items[0], &(Record){.type = RECORD_FRAME, .frames = frames});
}

static void advance_clock(Realm *realm, Frame frames)
{
    realm->frame += frames;
    for (size_t i = 0; i < realm->regions.count; i++)
        realm->regions.items[i]->frame = realm->frame;
}

static void begin_frame(Realm *realm)
{
    realm_bury_dead(realm);
    realm->in_frame = true;
    realm->frame_turns = 0;
    record_frames(realm, 1);
    for (Alarm *alarm; (alarm = agenda_take_due(&realm->alarms, realm->frame));)
        alarm->ring(alarm);
}

static void end_frame(Realm *realm)
{
    realm->slice.serial = UINT64_MAX;
    for (size_t i = 0; i < realm->regions.count; i++)
        if (!realm->regions.items[i]->is_halted)
            TELL_SUBSYSTEMS(frame_step, realm->regions.items[i]);
    advance_clock(realm, 1);
    realm->slice.serial = 0;
    realm->in_frame = false;
    for (size_t i = 0; i < realm->regions.count; i++)
        if (!realm->regions.items[i]->is_halted)
            TELL_SUBSYSTEMS(frame_report, realm->regions.items[i]);
}

static bool is_busy(const Region *region)
{
    return !region->is_halted && ANY_SUBSYSTEM(is_busy, region);
}

/* The first frame in which anything can happen. */
static Frame next_busy_frame(const Realm *realm)
{
    Frame alarm = agenda_next_due(&realm->alarms), wakeup = agenda_next_due(&realm->wakeups);
    Frame due = alarm < wakeup ? alarm : wakeup;
    if (realm->in_frame || due <= realm->frame)
        return realm->frame;
    for (size_t i = 0; i < realm->regions.count; i++)
        if (is_busy(realm->regions.items[i]))
            return realm->frame;
    return due;
}

bool region_is_idle(const Region *region)
{
    return next_busy_frame(region->realm) == FRAME_NEVER;
}

void region_pause(Region *region)
{
    region->realm->pausing = true;
}

RegionStop region_run(Region *region, Frame until, bool stop_when_idle)
{
    Realm *realm = region->realm;
    const volatile sig_atomic_t *interrupt = realm->director.interrupt;
    realm->pausing = realm->is_interrupted = false;
    while (!realm->pausing && !realm->stopped) {
        if (realm->frame >= until)
            return REGION_REACHED;
        if (!realm->in_frame) {
            if (interrupt_is_set(interrupt))
                return REGION_INTERRUPTED;
            Frame busy = next_busy_frame(realm);
            if (busy == FRAME_NEVER && (stop_when_idle || until == FRAME_NEVER))
                return REGION_IDLE;
            if (busy > realm->frame) {
                Frame quiet = (busy < until ? busy : until) - realm->frame;
                record_frames(realm, quiet);
                advance_clock(realm, quiet);
                continue;
            }
            begin_frame(realm);
        }
        if (run_scripts(realm))
            end_frame(realm);
    }
    if (realm->stopped)
        return REGION_STOPPED;
    return realm->is_interrupted ? REGION_INTERRUPTED : REGION_PAUSED;
}
