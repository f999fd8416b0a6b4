/* realm.h - the regions of a session, and all that outlives any one of them.
 *
 * There is one clock, one agenda, one set of keys and residents and one stream of records.
 * So a thing that changes region keeps its alarms and its place in the order of scripts. */
#ifndef LSLSIM_REGION_REALM_H
#define LSLSIM_REGION_REALM_H

#include <signal.h>

#include "base/map.h"
#include "base/random.h"
#include "region/event.h"
#include "region/memory.h"
#include "vm/vm.h"

/* The place just before one of the turns that scripts take in a frame, counted from 1. */
typedef struct Turn {
    Frame frame;
    int64_t count;
} Turn;

struct Exchange;

/* What the region asks of whoever runs it. Any of it may be zero. */
typedef struct Director {
    void *context;
    /* Called at each probe, which slows scripts down; true pauses the region there. */
    bool (*probe)(void *context, Script *script, const Probe *probe);
    /* Offered each call that reaches the region; true if it has stored a result itself. */
    bool (*replace)(void *context, Call *call, Status *status);
    /* Finishes a web server's answer that was declared with a recipe. No script is running. */
    void (*compute_reply)(void *context, const void *recipe, struct Exchange *exchange);
    /* The prim is leaving the world; or, unless it is NULL, this script of it is. */
    void (*note_departure)(void *context, const Prim *prim, const Script *script);
    const struct WebGateway *gateway; /* to the real web */
    /* Set by a signal handler to end region_run between two frames. */
    const volatile sig_atomic_t *interrupt;
    /* Likewise, but it ends region_run before the next turn of any script, and typed code fails. */
    const volatile sig_atomic_t *code_interrupt;
    Turn pause_at; /* repeats such an interruption, for a replay */
    bool strict;   /* stop at anything that is missing */
} Director;

struct Realm {
    Frame frame;
    int64_t epoch; /* the Unix time of frame 0 */
    Director director;

    ARRAY(Region *) regions;   /* oldest first; never empty */
    ARRAY(Avatar *) residents; /* all that are known, present or not, oldest first */

    /* See crossing.h. */
    Region *transit; /* one of `regions`; NULL until it is needed */
    Frame crossing_delay, sitter_lag;

    struct RegionAgents *agents;
    struct RegionServices *services;

    /* The rest belongs to the core. */
    uint64_t seed;
    Random key_random; /* apart from the regions' own, so that rezzing does not change llFrand */
    uint64_t serials;
    Map prims_by_key, avatars_by_key;
    Map notecards; /* every Notecard, by its key */
    Map warned;
    MemoryPeaks memory_peaks;
    size_t item_count;
    Agenda alarms, wakeups;
    int64_t frame_turns; /* taken by all scripts so far in this frame */
    bool is_interrupted; /* that is why it is pausing */
    struct TimeSlice {
        Script *script;  /* whose turn it is; NULL between turns */
        uint64_t serial; /* scripts up to this one have had their turn in this frame */
        int32_t turns;
        double effort; /* see script_exert */
        bool took_event;
        bool is_held; /* the land forbids the script, so its work waits for a later frame */
        bool is_last; /* the script has deleted itself, and goes when its turn ends */
    } slice;
    bool in_frame, pausing, stopped;
    ARRAY(struct Watcher) watchers;
    unsigned watched_types;
    struct Deferred *deferred;
    size_t deferred_count;
    struct {
        size_t backlog_limit;
        double effort;
    } typed; /* what ends typed code, for which no time passes */
    Event *spare_events;
    ARRAY(Object *) dead_objects;
    ARRAY(Script *) dead_scripts;
    Object *nowhere; /* where typed code runs when it has no object */
};

/* A new, empty region, whose corner is at `offset` from the first region's. */
Region *realm_add_region(Realm *realm, const char *name, Vec3 offset);

static inline bool realm_has_neighbours(const Realm *realm)
{
    return realm->regions.count > 1;
}

/* What is in any region; NULL otherwise. */
Prim *realm_find_prim(const Realm *realm, const String *key);
Avatar *realm_find_avatar(const Realm *realm, const String *key);

/* Every object in the world, a region at a time; NULL after the last. */
Object *realm_first_object(const Realm *realm);
Object *realm_next_object(const Object *object);

#endif
