/* rest.c - how a body comes to rest: what slows its rolling, and when it may sleep. */
#include "physics/stages.h"

/* A load resists rolling as if it acted this far off, in shares of the distance to the
 * part's centre; and rocking, in shares of how far it is from being under that centre. */
#define ROLLING_LEVER 0.002
#define ROCKING_LEVER 0.2
#define MOST_SPIN_LOST 0.1 /* in a step */
#define LEAST_DRIVE 1e-6   /* an acceleration */

/* A body sleeps when it has gone nowhere for this long. In free flight there is no
 * tremor of contacts to allow for. */
#define CALM_SECONDS 0.5
#define CALM_SPEED 0.001 /* on average */
#define CALM_TREMOR 0.02
#define CALM_SPEED_IN_FLIGHT 1e-4
#define LEAST_GAIN 1e-9 /* of speed in a step */

/* A heap is solved only roughly, and shifts a little as it settles. */
#define CALM_SPEED_IN_HEAP 0.01
#define LEAST_GAIN_IN_HEAP 2e-5
enum { HEAPED = 3 }; /* contacts */

/* The angular impulse with which a contact can resist. */
static double resistance(const Body *body, const Contact *contact)
{
    const Part *part = &body->parts[contact->ends[contact_side(contact, body)].part];
    Vec centre = vec_add(body->pos, rot_apply(body->rot, part->pos)), tipping = VEC_ZERO;
    double rolling = 0;
    for (int i = 0; i < contact->manifold.count; i++) {
        const ContactPoint *point = &contact->manifold.points[i];
        double pressure = vec_dot(contact->loads[i], point->normal);
        Vec arm = vec_sub(point->pos, centre);
        rolling += pressure * fabs(vec_dot(arm, point->normal));
        tipping = vec_step(tipping, vec_cross(arm, point->normal), pressure);
    }
    bool is_driven = vec_dot(body->accel, body->vel) > LEAST_DRIVE * vec_length(body->vel);
    return (is_driven ? 0 : ROLLING_LEVER * rolling) +
           (body->part_count == 1 ? ROCKING_LEVER * vec_length(tipping) : 0);
}

/* The other feels no reaction. So if it is dynamic it may slow the body but never spin it up, or
 * a whirling chip could lend a slab more energy than it has. */
static void resist(Body *body, const Body *other, double impulse)
{
    Vec spin = other ? vec_sub(body->omega, other->omega) : body->omega;
    Vec axis = vec_direction(spin, VEC_ZERO);
    double inertia =
        vec_dot(rot_undo(body->rot, axis), mat_apply(&body->inertia, rot_undo(body->rot, axis)));
    double most = MOST_SPIN_LOST * vec_length(spin);
    if (body_is_dynamic(other))
        most = clamped(vec_dot(body->omega, axis), 0, most);
    if (inertia > 0)
        body->omega = vec_step(body->omega, axis, -lesser(impulse / inertia, most));
}

/* On a curved side, or on a single corner. */
static bool can_roll(const Contact *contact)
{
    return contact->manifold.count == 1 || contact_is_curved(contact);
}

/* Edges lose energy each time that they strike, but an egg would rock for ever. */
void body_resist_rolling(Body *body)
{
    for (const Contact *contact = body->contacts; contact; contact = contact_next(contact, body)) {
        if (contact_holds(contact) && contact->friction > 0 && can_roll(contact))
            resist(body, contact_other(contact, body), resistance(body, contact));
    }
}

/* Height that came for nothing would keep it rocking. */
void body_pay_for_shift(Body *body, Vec shift)
{
    double gained = -vec_dot(body->accel, shift) * body->mass;
    if (gained <= 0)
        return;
    double energy = body_energy(body), kept = gained < energy ? sqrt(1 - gained / energy) : 0;
    body->vel = vec_scale(body->vel, kept);
    body->omega = vec_scale(body->omega, kept);
}

static double calm_steps_needed(const World *world)
{
    return CALM_SECONDS / world->rules.step_seconds;
}

/* Adds this step to the body's calm; returns whether it has still gone nowhere. */
static bool stays_put(const World *world, Body *body)
{
    struct Calm *calm = &body->calm;
    double speed = vec_length(body->vel) + vec_length(body->omega) * body->radius;
    if (body->calm_steps == 0)
        *calm = (struct Calm){0};
    Vec travel = vec_add(vec_from(calm->travel), body->travel);
    Vec turn = vec_add(vec_from(calm->turn), body->turn);
    calm->travel = vec_narrow(travel);
    calm->turn = vec_narrow(turn);
    bool is_heaped = body->contact_count >= HEAPED * body->part_count;
    calm->gaining_steps = speed > calm->speed + (is_heaped ? LEAST_GAIN_IN_HEAP : LEAST_GAIN)
                              ? calm->gaining_steps + 1
                              : 0;
    calm->speed = speed;
    double seconds = greater(body->calm_steps * world->rules.step_seconds, CALM_SECONDS);
    return vec_length(travel) + vec_length(turn) * body->radius <=
           (is_heaped ? CALM_SPEED_IN_HEAP : CALM_SPEED) * seconds;
}

void body_count_calm(World *world, Body *body)
{
    bool in_flight = !body_is_held(body);
    double speed = in_flight ? CALM_SPEED_IN_FLIGHT : CALM_TREMOR;
    bool is_calm = vec_is_within(body->vel, speed) &&
                   vec_is_within(body->omega, speed / body->radius) && stays_put(world, body);
    body->calm_steps = is_calm ? body->calm_steps + 1 : 0;
    if (body_is_sleepy(world, body))
        array_push(&world->drowsy, body);
}

/* One that gains speed in step after step is under a force, however weak. */
bool body_is_sleepy(const World *world, const Body *body)
{
    return body->calm_steps >= calm_steps_needed(world) &&
           body->calm.gaining_steps < calm_steps_needed(world) / 2;
}
