/* `--fire`, its report, and `--plot`. */

#include "cli/fixtures.h"

#define OUR_BULLET (SOURCE_DIR "/lsl-scripts/homing-bullet.lsl")

static const char *original(void)
{
    return shared_path("scenes/homing-bullet.lsl");
}

START_TEST(original_bullet_hits_with_no_flags)
{
    Outcome outcome = lslsim("run", original());
    assert_status(outcome, 0);
    assert_contains(outcome.err, "--fire is assumed");
    ck_assert_int_eq(count_of(outcome.out, " scan "), 3);
    ck_assert_double_eq_tol(number_after(outcome.out, "Hit: Bullet hit Enemy after "), 4.0, 0.1);
    outcome = lslsim("run", shared_path("scenes/homing-bullet.scene"));
    assert_status(outcome, 0);
}
END_TEST

/* From a point-mass calculation by the same laws. */
static const double waypoints[][3] = {
    {110.000, 128.000, 26.200}, {120.000, 128.681, 26.199}, {129.914, 129.977, 26.198}};

START_TEST(original_bullet_follows_the_calculation)
{
    lslsim(original(), "--track", "t.csv");
    const char *row = strstr(read_file("t.csv"), keep_printf("\n%d.000000,Bullet,", _i + 1));
    ck_assert(row);
    char *comma = strchr(strstr(row, "Bullet,") + strlen("Bullet,"), ',');
    for (int axis = 0; axis < 3; axis++)
        ck_assert_double_eq_tol(strtod(comma + 1, &comma), waypoints[_i][axis], 0.05);
}
END_TEST

static void assert_repeatable(const char *bullet)
{
    Outcome first = lslsim(bullet, "--json", "--trace", "--track", "-", "--plot", "-");
    Outcome second = lslsim(bullet, "--json", "--trace", "--track", "-", "--plot", "-");
    assert_contains(first.out, "\"type\":\"collision\",\"object\":\"Bullet\"");
    ck_assert(strcmp(first.out, second.out) == 0);
    ck_assert_str_eq(first.err, second.err);
}

START_TEST(original_bullet_repeats_byte_for_byte)
{
    assert_repeatable(original());
}
END_TEST

START_TEST(our_bullet_repeats_byte_for_byte)
{
    assert_repeatable(OUR_BULLET);
}
END_TEST

START_TEST(report_leaves_machine_output_alone)
{
    Outcome outcome = lslsim(OUR_BULLET, "--plain");
    ck_assert_str_eq(outcome.out, "Hit Enemy\n");
    assert_contains(outcome.err, "Hit: Bullet hit Enemy");
    outcome = lslsim(OUR_BULLET, "--json");
    ck_assert_int_eq(count_of(outcome.out, "{\"t\":"), count_of(outcome.out, "\n"));
}
END_TEST

START_TEST(no_fire_leaves_the_bullet_at_rest)
{
    Outcome outcome = lslsim(OUR_BULLET, "--no-fire");
    ck_assert_str_eq(outcome.out, "");
    assert_contains(outcome.err, "nothing is left to happen");
}
END_TEST

/* It floats straight along y = 128 at 10 m/s, so passes 6 m beside and 0.2 m above
 * the target after 4 s, and has flown the 156 m to the edge after 15.6 s. */
START_TEST(miss_reports_the_closest_approach)
{
    write_file("b.lsl", "default { on_rez(integer n) { llSetBuoyancy(1); } }");
    Outcome outcome = lslsim("b.lsl");
    assert_status(outcome, 0);
    assert_contains(outcome.out, "Miss: closest approach to Enemy was 6.00 m, after 4.000 s");
    ck_assert_double_eq_tol(number_after(outcome.out, "left the region after "), 15.6, 0.05);
    assert_contains(outcome.out, "   2.000s          <120.000, 128.000, 26.200>  10.00 m/s");
    assert_contains(lslsim("b.lsl", "--for", "2s").out, "still in the region after 2.000 s");
    assert_contains(lslsim("b.lsl", "-e", "move Enemy pos=<120, 128, 26>").out, "Hit: ");
}
END_TEST

/* The same straight flight. At 1 s it is at x = 110: sqrt(30² + 6² + 0.2²) = 30.59 m away. */
START_TEST(report_follows_a_replay)
{
    write_file("b.lsl", "default { on_rez(integer n) { llSetBuoyancy(1); llSetTimerEvent(1); }\n"
                        "timer() {} }");
    Outcome outcome = lslsim("b.lsl", "-e", "seed 5");
    assert_status(outcome, 0);
    assert_contains(outcome.out, "was 6.00 m, after 4.000 s");
    assert_contains(lslsim("b.lsl", "-e", "run 4.5s", "-e", "back 3").out,
                    "was 30.59 m, after 1.000 s");
}
END_TEST

START_TEST(bullet_that_dies_is_a_miss)
{
    write_script("b.lsl", "llSetBuoyancy(1); llSleep(1); llDie();");
    assert_contains(lslsim("b.lsl", "--fire").out, "Bullet was deleted after 1.0");
}
END_TEST

static double coordinate(const char *text, const char *attribute, int which)
{
    return strtod(
        xpath("p.svg", keep_printf("string((//*[text()='%s'])[%d]/@%s)", text, which, attribute)),
        NULL);
}

START_TEST(a_plot_under_another_extension_is_remarked_on)
{
    assert_contains(lslsim(OUR_BULLET, "--plot", "p.png").err, "a plot is always SVG");
    ck_assert_ptr_null(strstr(lslsim(OUR_BULLET, "--plot", "p.SVG").err, "SVG"));
}
END_TEST

START_TEST(plot_has_its_parts_and_one_scale)
{
    lslsim(OUR_BULLET, "--plot", "p.svg");
    const char *words = xpath("p.svg", "string(/)");
    const char *parts[] = {"Top view",   "Side view", "x (m)", "y (m)",        "z (m)",
                           "hits Enemy", "every 1 s", "3 s",   "force, up to", "\nhit\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(words, parts[i]);
    /* The labels of x come before those of y, which share some numbers with them. */
    double ten_metres_of_x = coordinate("120", "x", 1) - coordinate("110", "x", 1);
    double pixels_of_y = coordinate("130", "y", 2) - coordinate("135", "y", 2);
    ck_assert_double_eq_tol(ten_metres_of_x, 2 * pixels_of_y, 0.5);
    ck_assert_double_eq_tol(coordinate("2 s", "x", 1), coordinate("120", "x", 1),
                            0.3 * ten_metres_of_x / 10);
}
END_TEST

static const struct {
    const char *scene, *words;
} odd_runs[] = {
    {"", "Nothing moved"},
    {"object A\nrun 1h", "Nothing moved · 3600.00 simulated seconds"},
    {"object A physical pos=<9, 9, 4000>\nrun 5s", "z (m)"},
    {"avatar A pos=<9, 9, 26> vel=<0, 0.5, 0>\nrun 4min", "every 20 s"},
    {"object A name=\"B\" physical pos=<9, 9, 30>\nobject C name=\"B\" physical\nrun 1s", "B × 2"},
    {"object A physical pos=<9, 9, 30>\nrun 1s\nremove A\nrun 1s", "\nA\n"},
};

START_TEST(any_run_can_be_plotted)
{
    write_file("a.scene", odd_runs[_i].scene);
    Outcome outcome = lslsim("a.scene", "--plot", "p.svg");
    assert_status(outcome, 0);
    assert_contains(xpath("p.svg", "string(/)"), odd_runs[_i].words);
    assert_lacks(read_file("p.svg"), "nan");
    assert_lacks(read_file("p.svg"), "inf");
}
END_TEST

SUITE(cli_fire)
{
    if (have_shared("the original bullet")) {
        tcase_add_test(tests, original_bullet_hits_with_no_flags);
        tcase_add_loop_test(tests, original_bullet_follows_the_calculation, 0, COUNT_OF(waypoints));
        tcase_add_test(tests, original_bullet_repeats_byte_for_byte);
    }
    tcase_add_test(tests, our_bullet_repeats_byte_for_byte);
    tcase_add_test(tests, report_leaves_machine_output_alone);
    tcase_add_test(tests, no_fire_leaves_the_bullet_at_rest);
    tcase_add_test(tests, miss_reports_the_closest_approach);
    tcase_add_test(tests, report_follows_a_replay);
    tcase_add_test(tests, bullet_that_dies_is_a_miss);
    if (have_program("xmllint", "reading plots")) {
        tcase_add_test(tests, a_plot_under_another_extension_is_remarked_on);
        tcase_add_test(tests, plot_has_its_parts_and_one_scale);
        tcase_add_loop_test(tests, any_run_can_be_plotted, 0, COUNT_OF(odd_runs));
    }
}
