/* Bodies that bear each other, and bodies that turn into things. */
#include "physics/yard.h"
#include "support/support.h"

enum { HEIGHT = 20, SWINGS = 20 };

#define assert_near(a, b, within) ck_assert_double_le(vec_length(vec_sub(a, b)), within)

static Body *add_cube(Yard *yard, double half, Vec pos)
{
    return yard_add(yard, BODY_DYNAMIC, figure_part(FIGURE_BOX, vec_all(half), NULL), pos,
                    ROT_IDENTITY);
}

static void assert_comes_to_rest(Yard *yard, int seconds)
{
    yard_run(yard, seconds * YARD_RATE);
    ck_assert(world_is_still(yard->world));
}

/* It is laid untidily, with gaps, and is then kept awake and nudged. */
START_TEST(a_stack_of_twenty_stands)
{
    Yard yard;
    yard_open(&yard);
    Random random = {(uint64_t)_i};
    Body *top = NULL;
    Vec place = VEC_ZERO;
    for (int i = 0; i < HEIGHT; i++) {
        place =
            vec_add((Vec){128, 128, 0.25 + i * 0.5}, random_within(&random, (Vec){0.02, 0.02, 0}));
        top = yard_add(&yard, BODY_DYNAMIC, figure_part((Figure)_i, vec_all(0.25), NULL),
                       vec_step(place, VEC_Z, 0.01 * i), ROT_IDENTITY);
    }
    assert_comes_to_rest(&yard, 3);
    for (int nudge = 0; nudge < 4; nudge++) {
        top->vel.x = nudge % 2 ? 0.1 : -0.1;
        world_wake(yard.world, top);
        yard_run(&yard, YARD_RATE / 3);
    }
    assert_comes_to_rest(&yard, 3);
    assert_near(top->pos, place, 0.01);
    yard_close(&yard);
}
END_TEST

/* From a thousand to a million times the weight, dropped half a metre. */
START_TEST(a_light_body_bears_a_heavy_one)
{
    static const double halves[] = {0.5, 2, 5};
    Yard yard;
    yard_open(&yard);
    Body *light = add_cube(&yard, 0.05, (Vec){128, 128, 0.05});
    Body *heavy = add_cube(&yard, halves[_i], (Vec){128.01, 128, 0.6 + halves[_i]});
    assert_comes_to_rest(&yard, 3);
    ck_assert_double_eq_tol(light->pos.z, 0.05, 0.001);
    ck_assert_double_eq_tol(heavy->pos.z, 0.1 + halves[_i], 0.001);
    yard_close(&yard);
}
END_TEST

/* Four bricks hold while each overhangs the next by under 1/2, 1/4 and 1/6 of its length. */
START_TEST(an_overhang_falls_when_it_should)
{
    double share = _i ? 1.05 : 0.95, x = 128;
    Yard yard;
    yard_open(&yard);
    Body *top = NULL;
    for (int i = 0; i < 4; i++) {
        x += i > 0 ? share / (2 * (4 - i)) : 0;
        top = yard_add(&yard, BODY_DYNAMIC, figure_part(FIGURE_BOX, (Vec){0.5, 0.25, 0.1}, NULL),
                       (Vec){x, 128, 0.1 + 0.2 * i}, ROT_IDENTITY);
    }
    assert_comes_to_rest(&yard, 10);
    ck_assert_int_eq(fabs(top->pos.z - 0.7) > 0.01, share > 1);
    yard_close(&yard);
}
END_TEST

START_TEST(a_spinning_bar_never_passes_a_post)
{
    Random random = {3};
    for (int swing = 0; swing < SWINGS; swing++) {
        Yard yard;
        yard_open(&yard);
        double half = swing % 2 ? 0.005 : 0.05;
        yard_add(&yard, BODY_SCENERY, figure_part((Figure)(swing % 3), (Vec){half, half, 1}, NULL),
                 (Vec){128, 129.8, 40}, ROT_IDENTITY);
        Body *bar =
            yard_add(&yard, BODY_DYNAMIC, figure_part(FIGURE_BOX, (Vec){2, half, half}, NULL),
                     (Vec){128, 128, 40}, ROT_IDENTITY);
        bar->accel = VEC_ZERO;
        bar->omega.z = random_between(&random, 5, 65);
        for (int step = 0; step < YARD_RATE && !bar->contacts; step++) {
            yard_run(&yard, 1);
            ck_assert_double_gt(rot_apply(bar->rot, VEC_X).x, 0);
        }
        ck_assert_ptr_nonnull(bar->contacts);
        yard_close(&yard);
    }
}
END_TEST

START_TEST(a_few_on_one_spot_part_and_a_crowd_rests)
{
    int count = _i ? 200 : 8;
    Yard yard;
    yard_open(&yard);
    for (int i = 0; i < count; i++)
        add_cube(&yard, 0.25, (Vec){128, 128, 1});
    assert_comes_to_rest(&yard, 10);
    for (int i = 0; i < count; i++) {
        ck_assert_double_gt(yard.bodies.items[i]->pos.z, 0.24);
        for (int j = 0; j < i && count == 8; j++)
            ck_assert(!vec_is_within(vec_sub(yard.bodies.items[i]->pos, yard.bodies.items[j]->pos),
                                     0.49));
    }
    yard_close(&yard);
}
END_TEST

static Body *add_block(Yard *yard, int width, int depth, int height)
{
    Body *last = NULL;
    for (int z = 0; z < height; z++)
        for (int y = 0; y < depth; y++)
            for (int x = 0; x < width; x++)
                last = add_cube(yard, 0.25, (Vec){128 + x * 0.5, 128 + y * 0.5, 0.25 + z * 0.5});
    return last;
}

/* These are too interwoven to be solved exactly. */
START_TEST(a_block_of_cubes_stands_still_and_sleeps)
{
    static const int sizes[][3] = {{6, 6, 6}, {4, 4, 15}, {16, 2, 10}};
    const int *size = sizes[_i];
    Yard yard;
    yard_open(&yard);
    const Body *top = add_block(&yard, size[0], size[1], size[2]);
    Vec place = top->pos;
    assert_comes_to_rest(&yard, 1);
    assert_near(top->pos, place, 0.005);
    yard_close(&yard);
}
END_TEST

/* Its centre is 1 cm past the edge. */
START_TEST(a_cube_tips_off_a_quiet_heap)
{
    Yard yard;
    yard_open(&yard);
    const Body *corner = add_block(&yard, 6, 6, 3);
    const Body *cube = add_cube(&yard, 0.25, vec_add(corner->pos, (Vec){0.26, 0, 0.5}));
    yard_run(&yard, 3 * YARD_RATE);
    ck_assert_double_lt(cube->pos.z, 0.5);
    yard_close(&yard);
}
END_TEST

SUITE(stacks)
{
    tcase_add_loop_test(tests, a_stack_of_twenty_stands, FIGURE_BOX, FIGURE_PRISM + 1);
    tcase_add_loop_test(tests, a_light_body_bears_a_heavy_one, 0, 3);
    tcase_add_loop_test(tests, an_overhang_falls_when_it_should, 0, 2);
    tcase_add_loop_test(tests, a_block_of_cubes_stands_still_and_sleeps, 0, 3);
    tcase_add_test(tests, a_cube_tips_off_a_quiet_heap);
    tcase_add_test(tests, a_spinning_bar_never_passes_a_post);
    tcase_add_loop_test(tests, a_few_on_one_spot_part_and_a_crowd_rests, 0, 2);
}
