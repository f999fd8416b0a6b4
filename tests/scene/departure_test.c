/* departure_test.c - what a user is told on asking after an object, or a script, that has gone. */
#include "repl/piped.h"

/* At its second tick it does `last_act`. */
static void write_mortal(const char *last_act)
{
    write_file("a.lsl", keep_printf("integer n; integer twice() { return 2 * n; }\n"
                                    "default { state_entry() { llSetTimerEvent(1); }\n"
                                    "timer() { if (++n == 2) %s; } }",
                                    last_act));
}

#define DIED "died at 2.000s"

static const struct {
    const char *commands, *message;
} scenes[] = {
    {"wait within=5s n => 3", "'n' went with A, which " DIED},
    {"wait within=5s n == 3", "'n' went with A, which " DIED},
    {"wait within=5s twice() > 4", "'twice' went with A, which " DIED},
    {"wait within=5s A: n => 3", "A is not in the region: it " DIED},
    {"run 3s\nexpect n => 2", "'n' went with A, which " DIED},
    {"run 3s\nexpect A.pos.z > 0", "A is not in the region: it " DIED},
    {"run 3s\nprint n", "'n' went with A, which " DIED},
    {"run 3s\nlet x = n + 1", "'n' went with A, which " DIED},
    {"run 3s\ntouch A", "A is not in the region: it " DIED},
    {"run 3s\nwatch n", "A is not in the region: it " DIED},
    {"run 3s\nshow", "A is not in the region: it " DIED},
    {"run 3s\nbreak timer in=A if n > 1", "A is not in the region: it " DIED},
    {"run 1s\nremove A\nexpect n => 1", "'n' went with A, which was removed at 1.000s"},
    {"run 3s\nexpect typo => 2", "undeclared variable 'typo'"},
};

START_TEST(a_scene_is_told_when_the_object_went)
{
    write_mortal("llDie()");
    write_file("t.scene", keep_printf("object A script=\"a.lsl\"\n%s\n", scenes[_i].commands));
    Outcome outcome = lslsim("run", "t.scene");
    assert_status(outcome, 1);
    assert_contains(outcome.err, scenes[_i].message);
}
END_TEST

START_TEST(a_lost_script_fails_the_wait_and_the_scene_goes_on)
{
    write_mortal("llRemoveInventory(llGetScriptName())");
    write_file("t.scene", "object A script=\"a.lsl\"\nwait within=5s n => 3\nprint \"went on\"\n");
    Outcome outcome = lslsim("run", "t.scene");
    assert_status(outcome, 1);
    assert_contains(outcome.err, "'n' went with the script \"a\", which was removed from A at 2.0");
    assert_contains(outcome.out, "went on");
}
END_TEST

START_TEST(going_back_undoes_a_death)
{
    write_mortal("llDie()");
    Outcome outcome = repl_merged("run 3s\nn + 1\nback\nn * 111\nrun 3s\nprint n\n", "a.lsl");
    ck_assert_int_eq(occurrences(outcome.out, "'n' went with Object, which " DIED), 2);
    assert_contains(outcome.out, "111\n");
    assert_lacks(outcome.out, "undeclared");
}
END_TEST

/* B is the current object, but the debugger has stopped in A. */
START_TEST(a_wait_stays_with_the_object_in_which_it_began)
{
    write_mortal("llDie()");
    write_file("t.scene", "object A script=\"a.lsl\"\nobject B\n");
    const char *stop = "break timer\nrun 3s\ndelete\n";
    Outcome outcome = repl_merged(keep_printf("%swait n => 1\n", stop), "t.scene");
    assert_contains(outcome.out, "It holds at 1.0");
    outcome = repl_merged(keep_printf("%swait n => 3\n", stop), "t.scene");
    assert_contains(outcome.out, "A is not in the region: it " DIED);
    assert_lacks(outcome.out, "It holds");
}
END_TEST

SUITE(scene_departure)
{
    tcase_add_loop_test(tests, a_scene_is_told_when_the_object_went, 0, COUNT_OF(scenes));
    tcase_add_test(tests, a_lost_script_fails_the_wait_and_the_scene_goes_on);
    tcase_add_test(tests, going_back_undoes_a_death);
    tcase_add_test(tests, a_wait_stays_with_the_object_in_which_it_began);
}
