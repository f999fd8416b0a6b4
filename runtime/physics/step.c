/* step.c - one step of a world, stage by stage.
 *
 * A body in free flight costs little but the trips to memory, so each pass over
 * the awake bodies does all that it can for them. */
#include "physics/stages.h"

#define MAX_ACCELERATION 1e6

static void pair_in_place(World *world, const Bodies *bodies)
{
    for (size_t i = 0; i < bodies->count; i++) {
        body_stay(bodies->items[i]);
        pairs_add(world, bodies->items[i]);
        body_note_touching(world, bodies->items[i]);
    }
}

void world_prepare(World *world)
{
    world->moving_is_filled = false;
    world->settled.count = 0;
    news_forget(world);
    if (!world->is_disturbed)
        return;
    /* Contacts were found at the end of the last step, and things have been put elsewhere since. */
    pairs_begin(world);
    pair_in_place(world, &world->restless);
    pair_in_place(world, &world->awake);
    pairs_finish(world);
    contacts_update(world);
    world->is_disturbed = false;
}

static inline void limit_motion(const WorldRules *rules, Body *body)
{
    body->vel = vec_limit(body->vel, rules->max_speed);
    body->omega = body_free_spin(body, vec_limit(body->omega, rules->max_spin));
}

static void launch_restless(World *world)
{
    for (size_t i = 0; i < world->restless.count; i++) {
        Body *body = world->restless.items[i];
        body->vel = vec_limit(body->vel, world->rules.max_driven_speed);
        body->omega = vec_limit(body->omega, world->rules.max_spin);
        body_aim(body, body->vel, body->omega, world->rules.step_seconds);
        world_file(world, body);
    }
    for (size_t i = 0; i < world->restless.count; i++)
        pairs_add(world, world->restless.items[i]);
}

/* Sends the free on their way, and leaves the rest to the solver. */
static void launch_free_bodies(World *world)
{
    islands_begin(world);
    for (size_t i = 0; i < world->awake.count; i++) {
        Body *body = body_in_turn(&world->awake, i);
        body->accel = vec_limit(body->accel, MAX_ACCELERATION);
        limit_motion(&world->rules, body);
        if (body->contacts && islands_add(world, body))
            continue;
        body->vel = vec_step(body->vel, body->accel, world->rules.step_seconds);
        limit_motion(&world->rules, body);
        body_aim(body, body->vel, body->omega, world->rules.step_seconds);
        pairs_add(world, body);
    }
}

static void launch_held_bodies(World *world)
{
    islands_solve(world);
    for (size_t i = 0; i < world->islanders.count; i++) {
        Body *body = world->islanders.items[i];
        limit_motion(&world->rules, body);
        Pace easing = world->easing.items[i];
        Vec spin = vec_limit(vec_add(body->omega, easing.omega), world->rules.max_spin);
        body_aim(body, vec_add(body->vel, easing.vel), body_free_spin(body, spin),
                 world->rules.step_seconds);
        pairs_add(world, body);
    }
}

/* A fall that was cut short gains only the speed of its height, or bounces would grow. A climb
 * may have gone on beside what it met, and is given back only what it did not spend. */
static void forgo_unused_fall(const WorldRules *rules, Body *body)
{
    double unused = (1 - body->travelled) * rules->step_seconds;
    double power = vec_dot(body->vel, body->accel);
    if (power < 0)
        unused =
            clamped(rules->step_seconds - vec_dot(body->travel, body->accel) / power, 0, unused);
    body->vel = vec_limit(vec_step(body->vel, body->accel, -unused), rules->max_speed);
}

static void advance_bodies(World *world)
{
    for (size_t i = 0; i < world->awake.count; i++) {
        Body *body = body_in_turn(&world->awake, i);
        if (body->contacts && body_is_held(body))
            body_pay_for_shift(body, vec_step(body->travel, body->vel, -world->rules.step_seconds));
        else if (body->travelled < 1)
            forgo_unused_fall(&world->rules, body);
        body_advance(world, body);
        body_count_calm(world, body);
    }
    for (size_t i = 0; i < world->restless.count; i++)
        body_advance(world, world->restless.items[i]);
}

static void rest_the_restless(World *world)
{
    for (size_t i = world->restless.count; i-- > 0;) {
        Body *body = world->restless.items[i];
        if (!body_is_moving(body, 0))
            world_let_rest(world, body);
    }
}

void world_step(World *world)
{
    world->moving_is_filled = false;
    pairs_begin(world);
    launch_restless(world);
    launch_free_bodies(world);
    launch_held_bodies(world);
    sweep_bodies(world);
    advance_bodies(world);
    contacts_update(world);
    lift_sunken(world);
    news_sum_up(world);
    islands_sleep(world);
    rest_the_restless(world);
}
