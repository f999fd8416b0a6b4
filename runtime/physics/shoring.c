/* shoring.c - takes the give out of a heap that relaxing has solved only roughly.
 *
 * Loads take many rounds to pass through a tall heap, which would meanwhile sag and sway like a
 * jelly, and never sleep. So each body in turn, from the bottom up, is settled on what is under it
 * as if nothing could move that (shock propagation). What was really toppling or sliding goes on,
 * since that already suits its contacts. The loads that this finds are false, and are not kept. */
#include "physics/bearing.h"

#define LEAST_UPRIGHT 0.5 /* the z of a normal that bears a body from below */
#define SETTLED_SPEED 5e-4

enum { ROUNDS = 12, AHEAD = 8 };

/* A point, and the body that stands on it. */
typedef struct Prop {
    Weight *borne;
    double height; /* of that */
    const Bearing *bearing;
} Prop;

typedef ARRAY(Prop) Props;

static int compare_props(const void *a, const void *b)
{
    const Prop *one = a, *other = b;
    if (one->height != other->height)
        return one->height < other->height ? -1 : 1;
    if (one->borne != other->borne)
        return one->borne < other->borne ? -1 : 1;
    return (one->bearing > other->bearing) - (one->bearing < other->bearing);
}

static Props props_from_the_bottom(const Balance *balance)
{
    Props props = {0};
    array_reserve(&props, balance->bearings.count);
    for (size_t i = 0; i < balance->bearings.count; i++) {
        const Bearing *bearing = bearing_in_turn(balance, i);
        Weight *upper = bearing->weights[bearing->normal.z < 0];
        if (upper && fabs(bearing->normal.z) >= LEAST_UPRIGHT)
            array_push(&props, (Prop){upper, upper->height, bearing});
    }
    qsort(props.items, props.count, sizeof *props.items, compare_props);
    return props;
}

/* The lower body becomes scenery, with the pace that it now has. */
static Bearing made_firm(Prop prop)
{
    Bearing bearing = *prop.bearing;
    int lower = bearing.weights[0] == prop.borne;
    if (bearing.weights[lower]) {
        Vec vel = pace_at(&bearing.weights[lower]->pace, bearing.arms[lower]);
        bearing.wanted = vec_step(bearing.wanted, vel, lower ? 1 : -1);
        bearing.weights[lower] = NULL;
    }
    return bearing;
}

void shore_up(const Balance *balance)
{
    Props props = props_from_the_bottom(balance);
    Balance alone = {.weights.count = 1};
    for (size_t i = 0; i < props.count;) {
        alone.weights.items = props.items[i].borne;
        alone.bearings.count = 0;
        for (; i < props.count && props.items[i].borne == alone.weights.items; i++) {
            if (i + AHEAD < props.count)
                prefetch(props.items[i + AHEAD].bearing, sizeof(Bearing));
            array_push(&alone.bearings, made_firm(props.items[i]));
        }
        relax_prepare(&alone);
        relax(&alone, ROUNDS, SETTLED_SPEED);
    }
    array_free(&alone.bearings);
    array_free(&props);
}
