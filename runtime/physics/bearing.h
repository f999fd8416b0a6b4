/* bearing.h - an island as the methods of balance.h see it. */
#ifndef LSLSIM_PHYSICS_BEARING_H
#define LSLSIM_PHYSICS_BEARING_H

#include "physics/balance.h"

/* A body, as impulses move it. */
typedef struct Weight {
    Pace pace;
    int stirred_until; /* the last round of relaxing in which its points need a turn */
    Pace unloaded;     /* as it would go if it bore nothing */
    Pace change;       /* that is being tried */
    double mass, inverse_mass;
    double height;                /* of its centre */
    Mat inertia, inverse_inertia; /* on the world's axes */
    size_t first_block;           /* in its rows of the matrix, that is not zero */
} Weight;

/* A point of a contact. */
typedef struct Bearing {
    Weight *weights[2]; /* NULL for what nothing moves */
    Vec arms[2];
    Vec normal;
    Vec wanted; /* of the first past the second; it may part faster */
    double friction, depth;
    Vec load;                    /* the impulse that it gives the first */
    Vec former_load, *kept_load; /* from the last step, and for the next */

    Mat give, stiffness; /* the velocity for an impulse, and the reverse */
    double normal_give, slip_give;
    Vec surplus, change; /* Newton's method's, before and by the change that is being tried */
} Bearing;

/* Returns the bearing, having asked ahead for what a quick pass reads of a later one. */
static inline Bearing *bearing_in_turn(const Balance *balance, size_t index)
{
    enum { AHEAD = 12 };
    if (index + AHEAD < balance->bearings.count)
        prefetch(&balance->bearings.items[index + AHEAD], offsetof(Bearing, give));
    return &balance->bearings.items[index];
}

static inline Vec pace_at(const Pace *pace, Vec arm)
{
    return vec_add(pace->vel, vec_cross(pace->omega, arm));
}

/* How much faster than is wanted the first moves past the second. */
static inline Vec bearing_surplus(const Bearing *bearing)
{
    Vec surplus = vec_scale(bearing->wanted, -1);
    if (bearing->weights[0])
        surplus = vec_add(surplus, pace_at(&bearing->weights[0]->pace, bearing->arms[0]));
    if (bearing->weights[1])
        surplus = vec_sub(surplus, pace_at(&bearing->weights[1]->pace, bearing->arms[1]));
    return surplus;
}

/* relax.c: goes from point to point, and is quick where loads have not far to pass. */
void relax_prepare(const Balance *balance);
void relax_resume(const Balance *balance);                            /* takes up the kept loads */
bool relax(const Balance *balance, int rounds, double settled_speed); /* whether all has settled */

/* newton.c: solves for all the bodies at once, whatever their masses. Preparing gives
 * false if they are so interwoven that it would take long. */
bool newton_prepare(const Balance *balance);
void newton_solve(Balance *balance, double settled_speed);

/* shoring.c: for a heap that is nearly at rest, after relaxing it. It changes only the paces. */
void shore_up(const Balance *balance);

#endif
