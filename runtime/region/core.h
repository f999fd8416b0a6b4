/* core.h - what the files of this directory share, and nobody else needs. */
#ifndef LSLSIM_REGION_CORE_H
#define LSLSIM_REGION_CORE_H

#include "lsl/constants.h"
#include "region/region.h"

enum { NO_STATE = -1 };

enum { IN_TOUCH_FRAMES = 45 * FRAMES_PER_SECOND };

/* llMinEventDelay: the least gap between two events of a kind. */
typedef struct EventSpacing {
    Frame gap;
    Frame next_allowed[EVENT_COUNT];
} EventSpacing;

static inline uint64_t region_next_serial(Region *region)
{
    return ++region->realm->serials;
}

/* Frees the objects and scripts that have been removed. */
void realm_bury_dead(Realm *realm);

/* Ends the turn of the script that has one. */
void realm_end_slice(Realm *realm);

/* A record about a script, or its prim. */
Record script_record(Script *script, RecordType type);

/* Events come from, and go back to, the realm's spares. */
Event *event_new(Region *region, EventId id, const Value *args);
Event *event_copy(Region *region, const Event *event);
void event_free(Region *region, Event *event);
void events_free_spares(Realm *realm);
Event *event_clone(Cloning *cloning, const Event *event);

/* Tells the subsystems that the event is over, if it detected anything, and frees it. */
void event_end(Script *script, Event *event);

Event *queue_take(EventQueue *queue);
void queue_clear(Script *script);
void queue_copy(Script *copy, const Script *original);
void queue_clone(Cloning *cloning, EventQueue *copy);

extern const VmHost script_host;

/* Neither adds the script to the prim. */
Script *script_new(Prim *prim, String *name, Program *program);
Script *script_copy(Prim *prim, const Script *original);
void script_free(Script *script);
Script *script_clone(Cloning *cloning, const Script *script);

/* Tells the director. */
void realm_note_departure(const Prim *prim, const Script *script);

void script_enter_world(Script *script);
void script_leave_world(Script *script);

/* A script that removes itself runs on to the end of its slice, as in Second Life. */
void script_remove(Script *script);

/* Whether time passes for it. */
static inline bool script_is_live(const Script *script)
{
    return script->running && !script->halted && !script->removed && script->prim->object->in_world;
}

/* Starts or holds its timers and its wakeup, according to whether it is live. */
void script_refresh(Script *script);

/* Sets its wakeup for when it next has work. */
void script_schedule(Script *script);

/* Does what was put off while its VM was running. */
void script_settle(Script *script);

void script_end_event(Script *script);
void script_halt(Script *script, const char *reason);

/* Starts to leave the current state; finishes too, if there is no `state_exit` to run. */
void script_leave_state(Script *script, int next);
void script_enter_next_state(Script *script);

/* For a script that leaves its state from within `changed`. The changes that wait are not lost with
 * the queue: see Notes on the wiki's page for that event. */
void script_keep_changes(Script *script);

Prim *prim_new(Object *object, const char *name);
Prim *prim_copy(Object *object, const Prim *original);
void prim_free(Prim *prim);
Prim *prim_clone(Cloning *cloning, const Prim *prim);
void prim_enter_world(Prim *prim);
void prim_leave_world(Prim *prim);

/* An object with no prims yet, and the owner, place and flags of `model`. */
Object *object_new_like(const Object *model);

/* The parts of object_place and object_remove that leave the prims alone. */
void object_join_region(Object *object);
void object_quit_region(Object *object);

/* Their parts that put it on its region's list, and take it off. */
void object_enlist(Object *object);
void object_unlist(Object *object);

/* As when it is rezzed: sets the start parameters, and resets the scripts that are not running. */
void object_restore_scripts(Object *object, int32_t parameter);

/* Moves it at once, without its sitters or an event. Harmless if it is there already. */
void object_migrate(Object *object, Region *to);

/* `rot` as a rotation of length 1, or `fallback` if it is not finite. */
Quat rotation_or(Quat rot, Quat fallback);

void inventory_copy(Prim *copy, const Prim *original);
void inventory_free(Prim *prim);
void inventory_clone(Cloning *cloning, Prim *copy);
void notecard_free(void *notecard);
Cloner notecard_clone;
void permissions_set_default(int32_t permissions[PERMISSION_MASKS]);

void avatar_free(Avatar *avatar);
Avatar *avatar_clone(Cloning *cloning, const Avatar *avatar);

void listens_clone(Cloning *cloning, Script *copy);
Cloner channel_clone;
Sensor *sensor_clone(Cloning *cloning, const Sensor *sensor);

#endif
