/* subsystem.h - the parts of the world that are built on the region's core.
 *
 * The core knows objects, scripts and time. Motion, looks, land, agents and
 * services each keep their own state behind a pointer in the region, object,
 * prim, script or avatar, which starts as NULL and is allocated on first use,
 * so that a plain object stays small. The core tells them what happens through
 * these hooks, any of which may be NULL, and asks them through hooks what only
 * they know. It names none of them: subsystems.c has the list. */
#ifndef LSLSIM_REGION_SUBSYSTEM_H
#define LSLSIM_REGION_SUBSYSTEM_H

#include "region/chat.h"
#include "region/event.h"
#include "value/share.h"

/* Why a script gives up what it holds in the world. */
typedef enum Release {
    RELEASE_STATE_CHANGE,
    RELEASE_RESET,
    RELEASE_STOPPED, /* set not to run */
    RELEASE_REMOVED, /* deleted from its prim */
} Release;

/* What about an object has been changed; a union of these. */
enum {
    OBJECT_MOVED = 1 << 0,    /* position, rotation, velocity or spin */
    OBJECT_RESHAPED = 1 << 1, /* a prim's place, size, form or material; flags; links; wearer */
    OBJECT_NEW_OWNER = 1 << 2,
};

typedef void ObjectVisitor(void *context, Object *object);

typedef struct Subsystem {
    void (*region_start)(Region *region);
    void (*region_end)(Region *region); /* after every object and avatar has left and been freed */
    void (*realm_end)(Realm *realm);    /* likewise, and before any region ends */
    void (*ground_change)(Region *region); /* or the water */

    /* The two last parts of a frame; the clock advances between them. */
    void (*frame_step)(Region *region);
    void (*frame_report)(Region *region);
    bool (*is_busy)(const Region *region); /* whether those two have anything to do */

    /* Does region_visit_near for the objects whose places this subsystem has indexed. */
    void (*visit_near)(Region *region, Vec3 centre, float radius, ObjectVisitor *visit,
                       void *context);

    /* What one subsystem forbids is forbidden. */
    bool (*forbids_running)(const Script *script);
    bool (*forbids_rez)(const Object *rezzer, Vec3 pos);
    bool (*forbids_damage)(const Region *region, Vec3 pos);

    /* May change how far chat on channel 0 carries. */
    void (*adjust_chat_range)(const Region *region, ChatKind kind, float *range);

    /* A copy starts with this subsystem's pointer NULL, and is not in the world. */
    void (*object_copy)(Object *copy, const Object *original);
    void (*object_arrive)(Object *object);
    void (*object_change)(Object *object, unsigned what); /* in the world only */
    void (*object_absorb)(Object *object, Object *other); /* `other` is about to be linked in */
    void (*object_embark)(Object *object); /* it is about to cross a border, with its sitters */
    void (*object_depart)(Object *object); /* for another region, which it will then enter */
    void (*object_enter)(Object *object);
    void (*object_leave)(Object *object);
    void (*object_free)(Object *object);

    void (*prim_copy)(Prim *copy, const Prim *original);
    void (*prim_unlink)(Prim *prim); /* it is about to become an object of its own */
    void (*prim_free)(Prim *prim);

    void (*script_copy)(Script *copy, const Script *original);
    void (*script_release)(Script *script, Release why);
    void (*script_uproot)(Script *script); /* its region is left behind, or restarts */
    void (*script_free)(Script *script);

    /* An event that detected something has been handled, abandoned or thrown away. */
    void (*event_end)(Script *script, const Event *event);

    void (*avatar_arrive)(Avatar *avatar);
    void (*avatar_change)(Avatar *avatar);            /* moved, sat or stood; while present only */
    void (*avatar_depart)(Avatar *avatar);            /* as for an object; while present only */
    void (*avatar_enter)(Avatar *avatar, Vec3 shift); /* that was added to its position */
    void (*avatar_leave)(Avatar *avatar);
    void (*avatar_free)(Avatar *avatar);

    /* For region_clone; one is needed for each place where the subsystem keeps state. Unlike
     * the `_copy` hooks, which make a new thing in the same region, they change nothing that a
     * script could see. This subsystem's pointer in `copy` still leads to the original's state:
     * see base/clone.h for what to do, and value/share.h for strings and lists. */
    void (*realm_clone)(Cloning *cloning, Realm *copy);
    void (*region_clone)(Cloning *cloning, Region *copy);
    void (*object_clone)(Cloning *cloning, Object *copy);
    void (*prim_clone)(Cloning *cloning, Prim *copy);
    void (*script_clone)(Cloning *cloning, Script *copy);
    void (*avatar_clone)(Cloning *cloning, Avatar *copy);
} Subsystem;

/* In the order in which they are told, then NULL. */
extern const Subsystem *const subsystems[];

#define TELL_SUBSYSTEMS(hook, ...)                                                                 \
    for (const Subsystem *const *subsystem = subsystems; *subsystem; subsystem++)                  \
        if ((*subsystem)->hook)                                                                    \
    (*subsystem)->hook(__VA_ARGS__)

/* Whether some subsystem's hook returns true. */
#define ANY_SUBSYSTEM(hook, ...)                                                                   \
    ({                                                                                             \
        const Subsystem *const *asked = subsystems;                                                \
        while (*asked && !((*asked)->hook && (*asked)->hook(__VA_ARGS__)))                         \
            asked++;                                                                               \
        *asked != NULL;                                                                            \
    })

#endif
