/* Bodies in a region, driven from C: seeded shots, sleep, determinism and wild values. */
#include <float.h>

#include "region/motion/state.h"
#include "support/support.h"
#include "value/rotation.h"

static const int shapes[] = {LSL_PRIM_TYPE_BOX, LSL_PRIM_TYPE_SPHERE, LSL_PRIM_TYPE_CYLINDER};

static float between(Random *random, float low, float high)
{
    return low + (high - low) * (float)random_unit(random);
}

static Vec3 around(Random *random, Vec3 centre, Vec3 reach)
{
    centre.x += between(random, -reach.x, reach.x);
    centre.y += between(random, -reach.y, reach.y);
    centre.z += between(random, -reach.z, reach.z);
    return centre;
}

static Quat any_rotation(Random *random)
{
    return quat_from_euler(around(random, VEC3_ZERO, (Vec3){3, 3, 3}));
}

static Object *add(Region *region, int shape, Vec3 size, Vec3 pos, bool physical)
{
    Object *object = object_new(region, "Thing");
    prim_set_form_take(object_root(object), form_default(shape));
    object_root(object)->size = size;
    object->pos = pos;
    object->physical = physical;
    ck_assert(object_place(object));
    return object;
}

static void run(Region *region, Frame frames)
{
    region_run(region, region->frame + frames, false);
}

static void count_collision(void *context, const Record *record)
{
    *(int *)context += record->collision.other_key != NULL;
}

/* A weightless 5 cm bullet, at any attitude, from 3 to 9 m west of what it is aimed at. */
static Object *shoot(Region *region, Random *random, Vec3 aim)
{
    Vec3 from = around(random, (Vec3){aim.x - 6, aim.y, aim.z}, (Vec3){3, 2, 2});
    int shape = shapes[random_below(random, COUNT_OF(shapes))];
    Object *bullet = add(region, shape, (Vec3){0.05f, 0.05f, 0.05f}, from, true);
    object_root(bullet)->material.gravity_multiplier = 0;
    object_set_pose(bullet, from, any_rotation(random));
    Vec3 vel = vec3_scale(vec3_unit(vec3_sub(aim, from)), between(random, 20, 200));
    object_set_velocity(bullet, vel, VEC3_ZERO);
    return bullet;
}

enum { SHOTS = 1000, FLIGHT_FRAMES = 30 };

START_TEST(no_shot_passes_through_a_thin_wall)
{
    Region *region = region_new(0);
    Random random = {6};
    Vec3 centre = {128, 128, 200};
    add(region, LSL_PRIM_TYPE_BOX, (Vec3){0.02f, 64, 64}, centre, false);
    int collisions, hits = 0, through = 0;
    region_observe(region, RECORD_BIT(RECORD_COLLISION), count_collision, &collisions);
    for (int shot = 0; shot < SHOTS; shot++) {
        Object *bullet = shoot(region, &random, around(&random, centre, (Vec3){0, 1, 1}));
        collisions = 0;
        for (int frame = 0, after = 0; frame < FLIGHT_FRAMES && after < 4; frame++) {
            run(region, 1);
            after += collisions > 0;
        }
        hits += collisions > 0;
        through += bullet->pos.x > centre.x;
        object_remove(bullet);
    }
    ck_assert_int_eq(hits, SHOTS);
    ck_assert_int_eq(through, 0);
    region_free(region);
}
END_TEST

START_TEST(every_shot_hits_an_avatar)
{
    Region *region = region_new(0);
    Random random = {7};
    Vec3 centre = {128, 128, 200};
    avatar_set_pose(region->owner, centre, QUAT_IDENTITY);
    avatar_arrive(region->owner);
    int collisions, hits = 0;
    region_observe(region, RECORD_BIT(RECORD_COLLISION), count_collision, &collisions);
    for (int shot = 0; shot < SHOTS; shot++) {
        Object *bullet = shoot(region, &random, around(&random, centre, (Vec3){0, 0.3f, 0.65f}));
        collisions = 0;
        for (int frame = 0; frame < FLIGHT_FRAMES && collisions == 0; frame++)
            run(region, 1);
        hits += collisions > 0;
        object_remove(bullet);
    }
    ck_assert_int_eq(hits, SHOTS);
    region_free(region);
}
END_TEST

/* Bullets of each shape, round or drawn out into rods, against a disc, a pillar and a ball. */
START_TEST(no_shot_passes_through_a_round_prim)
{
    static const struct {
        int shape;
        Vec3 size;
        Quat rot;
    } targets[] = {
        {LSL_PRIM_TYPE_CYLINDER, {30, 30, 0.02f}, {0, 0.70710678f, 0, 0.70710678f}},
        {LSL_PRIM_TYPE_CYLINDER, {3, 3, 30}, {0, 0, 0, 1}},
        {LSL_PRIM_TYPE_SPHERE, {3, 3, 3}, {0, 0, 0, 1}},
        {LSL_PRIM_TYPE_BOX, {0.02f, 30, 30}, {0, 0, 0, 1}},
    };
    Region *region = region_new(0);
    Random random = {9};
    Vec3 centre = {128, 128, 200};
    object_set_pose(add(region, targets[_i].shape, targets[_i].size, centre, false), centre,
                    targets[_i].rot);
    int through = 0;
    for (int shot = 0; shot < SHOTS / 4; shot++) {
        Object *bullet = shoot(region, &random, centre);
        object_root(bullet)->size.z = shot % 2 ? 1 : 0.05f;
        Vec3 way = vec3_unit(bullet->vel);
        run(region, FLIGHT_FRAMES);
        Vec3 beyond = vec3_sub(bullet->pos, centre);
        bool is_flat = targets[_i].size.y == 30;
        through += is_flat ? beyond.x > 0 : vec3_dot(vec3_unit(beyond), way) > 0.9;
        object_remove(bullet);
    }
    ck_assert_int_eq(through, 0);
    region_free(region);
}
END_TEST

START_TEST(two_bullets_meet_head_on)
{
    Region *region = region_new(0);
    Vec3 size = {0.05f, 0.05f, 0.05f};
    Object *west = add(region, LSL_PRIM_TYPE_SPHERE, size, (Vec3){100, 128, 200}, true);
    Object *east = add(region, LSL_PRIM_TYPE_SPHERE, size, (Vec3){120, 128, 200}, true);
    object_set_velocity(west, (Vec3){200, 0, 0}, VEC3_ZERO);
    object_set_velocity(east, (Vec3){-200, 0, 0}, VEC3_ZERO);
    run(region, 5);
    ck_assert_float_eq_tol(west->vel.x, -200 * 0.5 * 0.5, 0.1); /* wood on wood */
    ck_assert_float_eq_tol(east->vel.x, 200 * 0.5 * 0.5, 0.1);
    region_free(region);
}
END_TEST

START_TEST(a_region_without_contacts_never_starts_ode)
{
    Region *region = region_new(0);
    add(region, LSL_PRIM_TYPE_BOX, (Vec3){1, 1, 1}, (Vec3){100, 100, 25.5f}, false);
    avatar_arrive(region->owner);
    ck_assert_int_eq(region_run(region, 1000, true), REGION_IDLE);
    ck_assert_int_le(region->frame, 1);
    ck_assert_ptr_null(region->motion->world->engine.world);
    region_free(region);
}
END_TEST

START_TEST(a_dropped_shape_comes_to_rest_and_the_region_idles)
{
    Region *region = region_new(0);
    Object *object = add(region, shapes[_i], (Vec3){1, 1, 1}, (Vec3){100, 100, 30}, true);
    ck_assert_int_eq(region_run(region, 1000, true), REGION_IDLE);
    ck_assert_int_lt(region->frame, 3 * FRAMES_PER_SECOND);
    ck_assert_float_eq_tol(object->pos.z, 25.5, 0.002);
    region_free(region);
}
END_TEST

static Region *new_heap(void)
{
    Region *region = region_new(0);
    Random random = {8};
    for (int i = 0; i < 24; i++) {
        Vec3 pos = around(&random, (Vec3){128, 128, 26 + 0.5f * (float)i}, (Vec3){0.5f, 0.5f, 0});
        Object *object = add(region, shapes[i % 3], (Vec3){0.5f, 0.5f, 0.5f}, pos, true);
        object_set_pose(object, pos, any_rotation(&random));
    }
    return region;
}

START_TEST(regions_in_one_process_do_not_disturb_each_other)
{
    enum { FRAMES = 120 };
    Region *alone = new_heap(), *shared = new_heap(), *other = new_heap();
    run(alone, FRAMES);
    run(other, FRAMES / 4);
    for (int frame = 0; frame < FRAMES; frame++) {
        run(shared, 1);
        if (frame < FRAMES / 2)
            run(other, 1);
        else if (frame == FRAMES / 2)
            region_free(other);
    }
    for (Object *a = alone->first_object, *b = shared->first_object; a; a = a->next, b = b->next) {
        ck_assert(vec3_equal(a->pos, b->pos) && quat_equal(a->rot, b->rot));
        ck_assert_float_gt(a->pos.z, 25.2f);
    }
    region_free(alone);
    region_free(shared);
}
END_TEST

static float wild(Random *random, float usual)
{
    static const float values[] = {0, NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_MIN, -1, 64};
    uint32_t pick = random_below(random, 8 * COUNT_OF(values));
    return pick < COUNT_OF(values) ? values[pick] : usual;
}

static Vec3 wild_vector(Random *random, Vec3 usual)
{
    usual.x = wild(random, usual.x);
    usual.y = wild(random, usual.y);
    usual.z = wild(random, usual.z);
    return usual;
}

/* Writes the fields directly, as any part of the region might. */
static void spoil(Object *object, Random *random)
{
    Prim *prim = object->prims.items[random_below(random, (uint32_t)object->prims.count)];
    prim_set_form_take(prim, form_default((int)random_below(random, LSL_PRIM_TYPE_SCULPT)));
    prim->form->hollow = wild(random, 0);
    prim->size = wild_vector(random, (Vec3){1, 1, 1});
    prim->material.density = wild(random, 1000);
    prim->material.friction = wild(random, 0.5f);
    prim->material.restitution = wild(random, 0.5f);
    prim->material.gravity_multiplier = wild(random, 1);
    if (prim->index > 0)
        prim->local_pos = wild_vector(random, VEC3_ZERO);
    object->pos = wild_vector(random, (Vec3){128, 128, 26});
    object->rot = random_below(random, 2) ? any_rotation(random) : QUAT_IDENTITY;
    object->rot.s = wild(random, object->rot.s);
    object->vel = wild_vector(random, VEC3_ZERO);
    object->omega = wild_vector(random, VEC3_ZERO);
    object_set_force(object, wild_vector(random, VEC3_ZERO), true);
    object_lock_axes(object, wild_vector(random, VEC3_ZERO));
    object_changed(object, OBJECT_MOVED | OBJECT_RESHAPED);
}

START_TEST(wild_fields_never_reach_ode)
{
    Random random = {(uint64_t)_i};
    Region *region = region_new(0);
    avatar_arrive(region->owner);
    for (int round = 0; round < 60; round++) {
        while (region->prim_count < 10) {
            Object *object = add(region, 0, VEC3_ZERO, VEC3_ZERO, random_below(&random, 4));
            if (random_below(&random, 2))
                spoil(object_add_prim(object, "Child")->object, &random);
            spoil(object, &random);
        }
        run(region, 3);
        for (const Object *object = region->first_object; object; object = object->next)
            ck_assert(!object->physical || (vec3_is_finite(object->pos) &&
                                            vec3_length(object->vel) <= MAX_SPEED + 1e-3));
        if (region->first_object)
            object_remove(region->first_object);
    }
    region_free(region);
}
END_TEST

SUITE(bodies)
{
    tcase_add_test(tests, no_shot_passes_through_a_thin_wall);
    tcase_add_test(tests, every_shot_hits_an_avatar);
    tcase_add_loop_test(tests, no_shot_passes_through_a_round_prim, 0, 4);
    tcase_add_test(tests, two_bullets_meet_head_on);
    tcase_add_test(tests, a_region_without_contacts_never_starts_ode);
    tcase_add_loop_test(tests, a_dropped_shape_comes_to_rest_and_the_region_idles, 0,
                        COUNT_OF(shapes));
    tcase_add_test(tests, regions_in_one_process_do_not_disturb_each_other);
    tcase_add_loop_test(tests, wild_fields_never_reach_ode, 0, 4);
}
