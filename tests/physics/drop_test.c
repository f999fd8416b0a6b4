/* Every shape is dropped on every shape. LSLSIM_TEST_DROPS=N tries that many seeds. */
#include "physics/drop.h"

#include "support/support.h"

#define MAX_SUNK 0.01
#define MAX_GAINED 0.01
#define MAX_HOP CONTACT_SKIN

enum { BATCH = 2 * FIGURES };

static void check_drop(int seed)
{
    Drop drop = drop_shape((uint64_t)seed);
    ck_assert_msg(drop.sunk <= MAX_SUNK, "seed %d sinks %g m", seed, drop.sunk);
    ck_assert_msg(drop.gained <= MAX_GAINED, "seed %d gains %g m", seed, drop.gained);
    ck_assert_msg(drop.hopped <= MAX_HOP, "seed %d hops %g m", seed, drop.hopped);
    ck_assert_msg(drop.is_asleep || drop.can_roll, "seed %d never sleeps", seed);
}

START_TEST(a_shape_lands_and_rests)
{
    for (int seed = _i * BATCH; seed < (_i + 1) * BATCH; seed++)
        check_drop(seed);
}
END_TEST

/* In each, a heavy body lands on a chip, which flies up against it. */
START_TEST(a_chip_lifts_no_heavy_body)
{
    static const int seeds[] = {564, 33328, 47358};
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        check_drop(seeds[i]);
}
END_TEST

SUITE(drops)
{
    const char *wanted = getenv("LSLSIM_TEST_DROPS");
    int seeds = wanted ? (int)strtol(wanted, NULL, 10) : 2 * DROP_PAIRINGS;
    tcase_add_loop_test(tests, a_shape_lands_and_rests, 0, (seeds + BATCH - 1) / BATCH);
    tcase_add_test(tests, a_chip_lifts_no_heavy_body);
}
