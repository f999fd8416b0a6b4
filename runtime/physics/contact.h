/* contact.h - where a part of one body touches a part of another, or the ground.
 *
 * A contact begins when the two meet, and lasts, through sleep too, until they
 * are more than CONTACT_SKIN apart. One that has ended stays in its bodies'
 * lists until the next step. */
#ifndef LSLSIM_PHYSICS_CONTACT_H
#define LSLSIM_PHYSICS_CONTACT_H

#include "base/prefetch.h"
#include "physics/body.h"
#include "physics/manifold.h"

#define CONTACT_SKIN 0.005

/* Of the contacts that have something in common, one speaks for all: when they are all new,
 * and when they are all over. It holds for those in a world's news. */
typedef struct Tidings {
    bool begins, ends;
} Tidings;

typedef struct ContactEnd {
    Body *body; /* NULL for the ground, which is always the second */
    size_t part, tag;
    Contact *next, **link; /* in the body's list */
    Tidings tidings;       /* for the contacts of this part with the other body */
} ContactEnd;

struct Contact {
    ContactEnd ends[2];
    Tidings tidings; /* for the contacts of the two bodies */
    bool is_new;     /* it began in the last step */
    bool is_over;    /* it ended in the last step; one that only glanced is both */
    bool is_solid;   /* it holds the two apart */
    bool is_news;
    bool began_deep; /* they were put inside each other, and have not yet parted */
    bool is_orphan;  /* one of its parts is gone */
    uint64_t pass;
    Contact *next_alike; /* in its table */
    double friction, restitution;
    Manifold manifold;             /* as it last was; never empty */
    Vec loads[MAX_CONTACT_POINTS]; /* the impulse that each point last bore, for the first */
};

/* Dynamic bodies, among which is every one that their contacts join them to. */
typedef struct Island {
    Body *const *bodies;
    size_t count;
    double seconds, max_spin; /* the rules of the step */
} Island;

/* Which of its ends is this body's. */
static inline int contact_side(const Contact *contact, const Body *body)
{
    return contact->ends[0].body != body;
}

static inline Contact *contact_next(const Contact *contact, const Body *body)
{
    return contact->ends[contact_side(contact, body)].next;
}

/* For a walk that reads their points: a heap has more contacts than the cache holds. */
static inline void contact_prefetch(const Contact *contact)
{
    enum { USUAL_POINTS = 4 };
    prefetch(contact, offsetof(Contact, manifold.points[USUAL_POINTS]));
    prefetch(contact ? contact->loads : NULL, USUAL_POINTS * sizeof(Vec));
}

static inline Body *contact_other(const Contact *contact, const Body *body)
{
    return contact->ends[!contact_side(contact, body)].body;
}

static inline bool contact_holds(const Contact *contact)
{
    return contact->is_solid && !contact->is_over;
}

/* The way out of the contact for one of its sides. */
static inline Vec contact_normal(const ContactPoint *point, int side)
{
    return side == 0 ? point->normal : vec_scale(point->normal, -1);
}

/* How the first moves past the second there. */
static inline Vec contact_velocity(const Contact *contact, Vec point)
{
    return vec_sub(body_velocity_at(contact->ends[0].body, point),
                   body_velocity_at(contact->ends[1].body, point));
}

static inline bool body_is_held(const Body *body)
{
    for (const Contact *contact = body->contacts; contact; contact = contact_next(contact, body))
        if (contact_holds(contact))
            return true;
    return false;
}

static inline bool contact_is_curved(const Contact *contact)
{
    for (const ContactEnd *end = contact->ends; end < contact->ends + 2 && end->body; end++)
        if (shape_can_roll(&end->body->parts[end->part].shape))
            return true;
    return false;
}

/* Of the dynamic bodies that a contact holds, one answers for it to the solvers. */
static inline bool contact_falls_to(const Contact *contact, const Body *body)
{
    const Body *first = contact->ends[0].body;
    return contact_holds(contact) && (first == body || !body_is_dynamic(first));
}

#endif
