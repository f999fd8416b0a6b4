/* relax.c - each round makes every point in turn bear what stops it, within what
 * friction allows (projected Gauss-Seidel).
 *
 * A heap settles last where something nearly topples. So after the first round a point is
 * passed over unless one of its bodies has just been stirred, and the rest of the heap does not
 * pay for that corner. */
#include "physics/bearing.h"

#define STIRRING_SHARE 0.25 /* of the change of speed that counts as settled */

static Vec give_along(const Bearing *bearing, Vec impulse)
{
    Vec change = VEC_ZERO;
    for (int side = 0; side < 2; side++) {
        const Weight *weight = bearing->weights[side];
        if (!weight)
            continue;
        Vec spin = mat_apply(&weight->inverse_inertia, vec_cross(bearing->arms[side], impulse));
        change = vec_step(change, impulse, weight->inverse_mass);
        change = vec_add(change, vec_cross(spin, bearing->arms[side]));
    }
    return change;
}

static void measure_give(Bearing *bearing)
{
    Mat *give = &bearing->give;
    *give =
        (Mat){give_along(bearing, VEC_X), give_along(bearing, VEC_Y), give_along(bearing, VEC_Z)};
    bearing->stiffness = mat_inverse(give);
    bearing->normal_give = vec_dot(bearing->normal, mat_apply(give, bearing->normal));
    /* One figure for every direction, or friction would not act against the slip. */
    Vec one = vec_across(bearing->normal), other = vec_cross(bearing->normal, one);
    Vec by_one = mat_apply(give, one);
    bearing->slip_give = greater(vec_dot(by_one, one), vec_dot(mat_apply(give, other), other)) +
                         fabs(vec_dot(by_one, other));
}

void relax_prepare(const Balance *balance)
{
    for (size_t i = 0; i < balance->bearings.count; i++)
        measure_give(&balance->bearings.items[i]);
}

static inline void add_load(Bearing *bearing, Vec impulse)
{
    bearing->load = vec_add(bearing->load, impulse);
    for (int side = 0; side < 2; side++, impulse = vec_scale(impulse, -1)) {
        Weight *weight = bearing->weights[side];
        if (!weight)
            continue;
        Vec twist = vec_cross(bearing->arms[side], impulse);
        weight->pace.vel = vec_step(weight->pace.vel, impulse, weight->inverse_mass);
        weight->pace.omega =
            vec_add(weight->pace.omega, mat_apply(&weight->inverse_inertia, twist));
    }
}

/* The rate at which the kept loads would add energy. */
static double kept_power(const Balance *balance)
{
    double power = 0;
    for (size_t i = 0; i < balance->bearings.count; i++) {
        const Bearing *bearing = bearing_in_turn(balance, i);
        power += vec_dot(bearing->former_load, bearing_surplus(bearing));
    }
    return power;
}

static void add_kept_loads(const Balance *balance, double share)
{
    for (size_t i = 0; i < balance->bearings.count; i++) {
        Bearing *bearing = bearing_in_turn(balance, i);
        add_load(bearing, vec_scale(bearing->former_load, share));
    }
}

/* Loads that stopped a fall would now throw it back. If they would add energy, only the
 * share of them that leaves the least is taken up. */
void relax_resume(const Balance *balance)
{
    double before = kept_power(balance);
    if (before >= 0)
        return;
    add_kept_loads(balance, 1);
    double after = kept_power(balance);
    if (before + after > 0)
        add_kept_loads(balance, after / (before - after));
}

/* What the point should bear, while the others bear what they do. */
static Vec better_load(const Bearing *bearing)
{
    Vec normal = bearing->normal, now = bearing_surplus(bearing);
    Vec unloaded = vec_sub(now, mat_apply(&bearing->give, bearing->load));
    if (vec_dot(unloaded, normal) >= 0)
        return VEC_ZERO;
    Vec stuck = vec_sub(bearing->load, mat_apply(&bearing->stiffness, now));
    double pressure = vec_dot(stuck, normal);
    if (pressure > 0 && vec_is_within(vec_flattened(stuck, normal), bearing->friction * pressure))
        return stuck;

    double before = vec_dot(bearing->load, normal);
    pressure = greater(before - vec_dot(now, normal) / bearing->normal_give, 0);
    now = vec_step(now, mat_apply(&bearing->give, normal), pressure - before);
    Vec grip = vec_flattened(vec_step(bearing->load, now, -1 / bearing->slip_give), normal);
    return vec_step(vec_limit(grip, bearing->friction * pressure), normal, pressure);
}

/* Returns what that changes the point's velocity by. */
static Vec take_better_load(Bearing *bearing)
{
    Vec change = vec_sub(better_load(bearing), bearing->load);
    if (vec_is_zero(change))
        return change;
    add_load(bearing, change);
    return mat_apply(&bearing->give, change);
}

static bool is_stirred(const Bearing *bearing, int round)
{
    for (int side = 0; side < 2; side++)
        if (bearing->weights[side] && bearing->weights[side]->stirred_until >= round)
            return true;
    return false;
}

static void stir(const Bearing *bearing, int until)
{
    for (int side = 0; side < 2; side++)
        if (bearing->weights[side])
            bearing->weights[side]->stirred_until = until;
}

static bool relax_once(const Balance *balance, int round, double settled_speed)
{
    bool is_settled = true;
    for (size_t i = 0; i < balance->bearings.count; i++) {
        Bearing *bearing = &balance->bearings.items[i];
        if (!is_stirred(bearing, round))
            continue;
        Vec change = take_better_load(bearing);
        if (vec_is_within(change, STIRRING_SHARE * settled_speed))
            continue;
        stir(bearing, round + 1);
        is_settled = is_settled && vec_is_within(change, settled_speed);
    }
    return is_settled;
}

bool relax(const Balance *balance, int rounds, double settled_speed)
{
    for (size_t i = 0; i < balance->weights.count; i++)
        balance->weights.items[i].stirred_until = 0;
    for (int round = 0; round < rounds; round++)
        if (relax_once(balance, round, settled_speed))
            return true;
    return false;
}
