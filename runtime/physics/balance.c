#include "physics/bearing.h"

#define MAX_EASING_SPEED 2.0
#define RELUCTANCE 30.0 /* to turn, of a body that is lifted out of an overlap */

/* Solving ends when no speed changes by more than one of these. */
#define SETTLED_SPEED 1e-6
#define SETTLED_SHARE 2e-4 /* of the fastest body's speed, which is added to that */
#define HEAP_SETTLED_SPEED 2e-3
#define EASED_SPEED 5e-6 /* for each point, so that only a heap is left with overlaps to see */
#define HEAP_EASED_SPEED 0.02

#define QUIET_SPEED 0.1

/* A heap that is too interwoven for Newton's method gets more rounds once it is quiet,
 * when they can bring it to rest. */
enum { FIRST_ROUNDS = 12, BUSY_ROUNDS = 28, QUIET_ROUNDS = 72 };

void balance_free(Balance *balance)
{
    array_free(&balance->weights);
    array_free(&balance->bearings);
    array_free(&balance->unknowns);
    skyline_free(&balance->matrix);
}

static Mat on_world_axes(const Mat *own, const Mat *axes)
{
    return (Mat){mat_apply(axes, mat_apply(own, mat_undo(axes, VEC_X))),
                 mat_apply(axes, mat_apply(own, mat_undo(axes, VEC_Y))),
                 mat_apply(axes, mat_apply(own, mat_undo(axes, VEC_Z)))};
}

/* An egg under a heavy body would rock faster than steps can follow, and chatter for ever. The
 * stiffness of that rocking is taken implicitly, which makes it an inertia with no momentum. */
static double rocking_inertia(const Body *body, double seconds)
{
    double inertia = 0;
    for (const Contact *contact = body->contacts; contact; contact = contact_next(contact, body)) {
        if (!contact_holds(contact) || !body_is_dynamic(contact_other(contact, body)))
            continue;
        const Shape *shape = &body->parts[contact->ends[contact_side(contact, body)].part].shape;
        double longest = vec_most(shape->half), load = vec_length(contact->loads[0]);
        if (shape->kind == SHAPE_ELLIPSOID)
            inertia += load * seconds * (longest * longest / shape->thickness - shape->thickness);
    }
    return inertia;
}

static Weight weigh(const Body *body, const Island *island)
{
    Mat own = body_contact_inertia(body, island->max_spin), inertia = own;
    double rocking = rocking_inertia(body, island->seconds);
    inertia.x.x += rocking, inertia.y.y += rocking, inertia.z.z += rocking;
    Mat inverse = mat_inverse(&inertia), axes = mat_from_rot(body->rot);
    Pace pace = {vec_step(body->vel, body->accel, island->seconds), body->omega};
    if (rocking > 0)
        pace.omega =
            mat_apply(&axes, mat_apply(&inverse, mat_apply(&own, mat_undo(&axes, pace.omega))));
    return (Weight){
        .pace = pace,
        .unloaded = pace,
        .height = body->pos.z,
        .mass = body->mass,
        .inverse_mass = 1 / body->mass,
        .inertia = on_world_axes(&inertia, &axes),
        .inverse_inertia = on_world_axes(&inverse, &axes),
    };
}

/* The velocity that would just close its gap. */
static Vec closing_allowed(const Bearing *bearing, double seconds)
{
    return vec_scale(bearing->normal, lesser(bearing->depth, 0) / seconds);
}

static void add_bearing(Balance *balance, Contact *contact, int index, double seconds)
{
    const ContactPoint *point = &contact->manifold.points[index];
    Bearing bearing = {
        .normal = point->normal,
        .friction = contact->friction,
        .depth = point->depth,
        .former_load = contact->loads[index],
        .kept_load = &contact->loads[index],
    };
    bearing.wanted = closing_allowed(&bearing, seconds);
    for (int side = 0; side < 2; side++) {
        const Body *body = contact->ends[side].body;
        if (body_is_dynamic(body)) {
            bearing.weights[side] = &balance->weights.items[body->solver_place];
            bearing.arms[side] = vec_sub(point->pos, body->pos);
        } else {
            bearing.wanted =
                vec_step(bearing.wanted, body_velocity_at(body, point->pos), side ? 1 : -1);
        }
    }
    array_push(&balance->bearings, bearing);
}

static void gather(Balance *balance, const Island *island)
{
    balance->weights.count = balance->bearings.count = 0;
    for (size_t i = 0; i < island->count; i++) {
        island->bodies[i]->solver_place = i;
        array_push(&balance->weights, weigh(island->bodies[i], island));
    }
    for (size_t i = 0; i < island->count; i++) {
        const Body *body = island->bodies[i];
        for (Contact *contact = body->contacts; contact; contact = contact_next(contact, body)) {
            contact_prefetch(contact_next(contact, body));
            for (int j = 0; j < contact->manifold.count && contact_falls_to(contact, body); j++)
                add_bearing(balance, contact, j, island->seconds);
        }
    }
}

/* Returns false for a heap, which is solved only roughly. */
static bool settle(Balance *balance, double settled_speed, int heap_rounds)
{
    if (!newton_prepare(balance)) {
        relax(balance, heap_rounds, greater(settled_speed, HEAP_SETTLED_SPEED));
        return false;
    }
    if (!relax(balance, FIRST_ROUNDS, settled_speed))
        newton_solve(balance, settled_speed);
    return true;
}

static double fastest_speed(const Island *island)
{
    double fastest = 0;
    for (size_t i = 0; i < island->count; i++)
        fastest = greater(fastest, vec_length(island->bodies[i]->vel));
    return fastest;
}

/* Makes the same points ask for the speeds that undo their overlaps, less what the
 * bodies' paces will do anyway; returns the greatest. */
static double want_easing(const Balance *balance, double seconds)
{
    double greatest = 0;
    for (size_t i = 0; i < balance->bearings.count; i++) {
        Bearing *bearing = bearing_in_turn(balance, i);
        double parting = greater(vec_dot(bearing_surplus(bearing), bearing->normal), 0);
        double speed = clamped(bearing->depth / seconds, 0, MAX_EASING_SPEED) - parting;
        bearing->wanted = vec_scale(bearing->normal, speed);
        bearing->friction = 0;
        bearing->load = VEC_ZERO;
        greatest = greater(greatest, speed);
    }
    return greatest;
}

static void ease(Balance *balance, const Island *island, Pace *easing)
{
    double eased = lesser(EASED_SPEED * (double)balance->bearings.count, HEAP_EASED_SPEED);
    bool is_needed = want_easing(balance, island->seconds) > eased;
    for (size_t i = 0; i < island->count; i++)
        balance->weights.items[i].pace = balance->weights.items[i].unloaded = (Pace){0};
    if (is_needed)
        settle(balance, eased / 4, BUSY_ROUNDS);
    for (size_t i = 0; i < island->count; i++) {
        const Pace *pace = &balance->weights.items[i].pace;
        easing[i].vel = vec_limit(pace->vel, MAX_EASING_SPEED);
        easing[i].omega = vec_limit(pace->omega, MAX_EASING_SPEED / island->bodies[i]->radius);
    }
}

void balance_solve(Balance *balance, const Island *island, Pace *easing)
{
    gather(balance, island);
    relax_prepare(balance);
    relax_resume(balance);
    double fastest = fastest_speed(island);
    bool is_quiet = fastest < QUIET_SPEED;
    bool is_exact = settle(balance, SETTLED_SPEED + SETTLED_SHARE * fastest,
                           is_quiet ? QUIET_ROUNDS : BUSY_ROUNDS);
    if (is_quiet && !is_exact)
        shore_up(balance);
    for (size_t i = 0; i < balance->bearings.count; i++)
        *balance->bearings.items[i].kept_load = balance->bearings.items[i].load;
    for (size_t i = 0; i < island->count; i++) {
        island->bodies[i]->vel = balance->weights.items[i].pace.vel;
        island->bodies[i]->omega = balance->weights.items[i].pace.omega;
    }
    ease(balance, island, easing);
}

/* Otherwise a light body under a heavy one would be sent spinning out, further than
 * its contacts can foresee. */
static void even_out(Weight *weight)
{
    weight->inertia = mat_scaled(&weight->inertia, RELUCTANCE / weight->mass);
    weight->inverse_inertia = mat_scaled(&weight->inverse_inertia, weight->mass / RELUCTANCE);
    weight->mass = weight->inverse_mass = 1;
    weight->pace = (Pace){0};
}

void balance_ease(Balance *balance, const Island *island, Pace *easing)
{
    gather(balance, island);
    for (size_t i = 0; i < island->count; i++)
        even_out(&balance->weights.items[i]);
    for (size_t i = 0; i < balance->bearings.count; i++) {
        Bearing *bearing = &balance->bearings.items[i];
        bearing->wanted = closing_allowed(bearing, island->seconds);
    }
    relax_prepare(balance);
    ease(balance, island, easing);
}
