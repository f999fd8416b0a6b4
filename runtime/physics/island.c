/* island.c - groups of dynamic bodies that hold each other: solving them, and their sleep. */
#include "physics/stages.h"

static void enlist(World *world, Body *body)
{
    body->visit = world->passes;
    array_push(&world->islanders, body);
}

static void gather_island(World *world, Body *first)
{
    size_t next = world->islanders.count;
    for (enlist(world, first); next < world->islanders.count; next++) {
        const Body *body = world->islanders.items[next];
        for (Contact *contact = body->contacts; contact; contact = contact_next(contact, body)) {
            Body *other = contact_other(contact, body);
            if (contact_holds(contact) && body_is_dynamic(other) && !islands_hold(world, other))
                enlist(world, other);
        }
    }
    array_push(&world->island_ends, world->islanders.count);
}

void islands_begin(World *world)
{
    world->passes++;
    world->islanders.count = world->island_ends.count = 0;
}

bool islands_add(World *world, Body *body)
{
    if (!islands_hold(world, body) && body_is_held(body))
        gather_island(world, body);
    return islands_hold(world, body);
}

static Island island_of(const World *world, Body *const *bodies, size_t count)
{
    return (Island){bodies, count, world->rules.step_seconds, world->rules.max_spin};
}

static Island island_at(const World *world, size_t index)
{
    size_t start = index > 0 ? world->island_ends.items[index - 1] : 0;
    return island_of(world, &world->islanders.items[start],
                     world->island_ends.items[index] - start);
}

static bool is_struck(const Island *island)
{
    for (size_t i = 0; i < island->count; i++) {
        const Body *body = island->bodies[i];
        for (Contact *contact = body->contacts; contact; contact = contact_next(contact, body)) {
            contact_prefetch(contact_next(contact, body));
            if (contact_falls_to(contact, body) && contact_is_struck(contact))
                return true;
        }
    }
    return false;
}

/* ODE is given all that are struck at once, since each call goes through all of its bodies. */
static void solve_blows(World *world)
{
    world->batch.count = 0;
    for (size_t i = 0; i < world->island_ends.count; i++) {
        Island island = island_at(world, i);
        if (is_struck(&island))
            for (size_t j = 0; j < island.count; j++)
                array_push(&world->batch, island.bodies[j]);
    }
    Island struck = island_of(world, world->batch.items, world->batch.count);
    engine_solve(&world->engine, &struck);
}

static void balance_each(World *world, void (*solve)(Balance *, const Island *, Pace *))
{
    array_reserve(&world->easing, world->islanders.count);
    Pace *easing = world->easing.items;
    for (size_t i = 0; i < world->island_ends.count; i++) {
        Island island = island_at(world, i);
        solve(&world->balance, &island, easing);
        easing += island.count;
    }
}

void islands_solve(World *world)
{
    for (size_t i = 0; i < world->islanders.count; i++)
        body_resist_rolling(world->islanders.items[i]);
    solve_blows(world);
    balance_each(world, balance_solve);
}

void islands_ease(World *world)
{
    balance_each(world, balance_ease);
}

static void sleep_if_calm(World *world, Island island)
{
    for (size_t i = 0; i < island.count; i++)
        if (!body_is_sleepy(world, island.bodies[i]))
            return;
    for (size_t i = 0; i < island.count; i++)
        world_put_to_sleep(world, island.bodies[i]);
}

void islands_sleep(World *world)
{
    islands_begin(world);
    for (size_t i = 0; i < world->drowsy.count; i++)
        if (!islands_add(world, world->drowsy.items[i]))
            sleep_if_calm(world, island_of(world, &world->drowsy.items[i], 1));
    for (size_t i = 0; i < world->island_ends.count; i++)
        sleep_if_calm(world, island_at(world, i));
    world->drowsy.count = 0;
}
