/* errors_test.c - what a user is told about a bad scene, a failed expectation or a bad case. */
#include "base/buffer.h"
#include "support/support.h"

static const char idle_script[] = "integer n; default { timer() { n = 1 / n; } }";

static Outcome run_scene(const char *text)
{
    write_file("a.lsl", idle_script);
    write_file("t.scene", text);
    return lslsim("run", "--plain", "t.scene");
}

static const struct {
    const char *scene, *message;
} bad[] = {
    {"\nobjcet A", "t.scene:2:1: error: there is no command 'objcet'; did you mean 'object'?"},
    {"llSay(0, \"x\");", "put 'do' or 'print' before it"},
    {"1 + 1", "this is no command"},
    {"object A poss=<1,2,3>", "t.scene:1:10: error: 'object' has no option 'poss'; did you mean"},
    {"object A physcal", "did you mean 'physical'?"},
    {"object A physical=1", "'physical' takes no value"},
    {"object A pos = <1,2,3>", "write pos=VALUE, with no spaces"},
    {"object A pos= <1,2,3>", "needs a value"},
    {"object A pos=<1,2,3> pos=<1,2,3>", "'pos' is given twice"},
    {"object A pos=<1,2,3\nrun", "t.scene:1:14: error: this '<' is never closed"},
    {"object A name=\"x\nrun", "t.scene:1:15: error: this string has no closing quote"},
    {"object A\nrun until idle in=A", "this waits for the whole region"},
    {"object A pos=1", "expected a vector, but this is an integer"},
    {"object A pos=<(float)\"nan\",0,0>", "this vector is not finite"},
    {"object A pos=<1/0,0,0>", "Math Error"},
    {"object A shape=spere", "did you mean 'sphere'?"},
    {"object A script=a.lsl", "a path is a string: write \"a.lsl\""},
    {"object", "'object' needs more after it"},
    {"object A if 1", "'object' takes no condition"},
    {"object A group=\"Builders\"", "group= needs a key"},
    {"avatar A group=\"Builders\"", "group= needs a key"},
    {"object ground", "'ground' is reserved"},
    {"object PI", "'PI' is a constant of LSL"},
    {"object \"A b\"", "a NAME has only"},
    {"object A\navatar A", "t.scene:2:8: error: the name 'A' is already taken"},
    {"object Door\nremove Dor", "did you mean 'Door'?"},
    {"object Door\ntouch script", "note: the current object is called 'Door'"},
    {"say hello", "note: if that is text, write \"hello\""},
    {"object A name=Lamp", "note: if that is text, write \"Lamp\""},
    {"expect chat Hello", "note: if that is text, write \"Hello\""},
    {"object A\nremove A\nA: 1", "A is not in the region"},
    {"object A\ntake A into=A", "an object cannot hold itself"},
    {"avatar A\nprim B in=A", "A is an avatar, not an object"},
    {"object A\nput \"x\" in=A", "'put' needs one of"},
    {"object A script=\"a.lsl\"\nA/\"b\": 1", "there is no script called \"b\""},
    {"object A\nsend A timr()", "did you mean 'timer'?"},
    {"object A\nsend A on_rez()", "on_rez(integer start_param)"},
    {"object A\nsend A on_rez(\"1\")", "expected an integer, but this is a string"},
    {"run -1s", "expected a time"},
    {"run 99999999999999999999h", "expected a time"},
    {"run 1s\nrun to 0s", "that is in the past"},
    {"run 1s\nseed 2", "before time advances"},
    {"print", "expected LSL, but found the end of the line"},
    {"print llSleep(1)", "this has no value"},
    {"expect 1 =>", "expected LSL"},
    {"expect nothing", "t.scene:1:8: error: undeclared variable 'nothing'"},
    {"expect no caht \"x\"", "did you mean 'chat'?"},
    {"object A\nexpect no collision A Bb", "there is no object or avatar called 'Bb'"},
    {"replace llFrnd 1", "did you mean 'llFrand'?"},
    {"replace llFrand \"1\"", "expected a float"},
    {"break a.lsl:9", "a.lsl has no statement on or after line 9"},
    {"load \"t.scene\"", "nested 16 deep"},
    {"save \"a.lsl\"", "must end in .scene"},
};

START_TEST(a_bad_command_is_explained_and_ends_the_scene)
{
    Outcome outcome = run_scene(keep_printf("%s\nprint \"went on\"\n", bad[_i].scene));
    assert_status(outcome, 1);
    assert_contains(outcome.err, bad[_i].message);
    ck_assert_str_eq(outcome.out, "");
}
END_TEST

static const struct {
    const char *scene, *message;
} failing[] = {
    {"expect 1 + 1 => 3", "t.scene:1:1: error: failed: expect 1 + 1 => 3; expected 3, got 2"},
    {"expect 1 => 1.0", "(integer, not float)"},
    {"expect \"a\" => (key)\"a\"", "(string, not key)"},
    {"expect [1, 2] => [1, 3]", "they differ at index 1"},
    {"expect 1.00003 ~> 1.0", "expected about 1.0, got 1.00003"},
    {"expect 1e30 ~> (float)\"inf\"", "expected about"},
    {"expect 2 * 3 < 2 + 3", "got 6 < 5, which is false"},
    {"do integer n\nexpect ++n == 2\nexpect n => 1", "got 0, which is false"},
    {"expect (key)\"x\"", "which is false"},
    {"expect warning", "got no warning"},
    {"expect 1 / 0", "got an error: Math Error"},
    {"object A\nremove A\nexpect A: TRUE", "A is not in the region"},
    {"object A\ndo llSay(3, \"ab\")\nexpect chat \"a\"", "got chat \"ab\" from A on channel 3"},
    {"object A\ndo llSay(0, \"a\")\nrun 1f\nexpect chat \"a\"", "got no chat"},
    {"object A physical\nrun 1s\nexpect no collision A ground", "got collision A with the ground"},
    {"object A script=\"a.lsl\"\nsend A timer\nrun 1s", "a.lsl:1:1: error: Math Error"},
    {"object A script=\"a.lsl\"\nsend A timer\nrun 1s\nrun 1s\nexpect error \"Math\"", "no error"},
    {"print 1 / 0", "t.scene:1:1: error: Math Error"},
};

START_TEST(a_failure_says_what_happened_and_the_scene_goes_on)
{
    Outcome outcome = run_scene(keep_printf("%s\nprint \"went on\"\n", failing[_i].scene));
    assert_status(outcome, 1);
    assert_contains(outcome.err, failing[_i].message);
    assert_contains(outcome.out, "went on\n");
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_status_2)
{
    Outcome outcome = run_scene("object A script=\"gone.lsl\"");
    assert_status(outcome, 2);
    assert_contains(outcome.err, "t.scene:1:17: error: cannot read 'gone.lsl'");
}
END_TEST

START_TEST(waiting_in_vain_ends_at_the_limit_with_a_warning)
{
    write_file(
        "a.lsl",
        "default { state_entry() { llSetTimerEvent(1); } timer() {} money(key k, integer n) {} }");
    write_file("t.scene", "object A script=\"a.lsl\"\nrun until money");
    assert_contains(lslsim("run", "--for", "5s", "t.scene").err,
                    "t.scene:2:1: warning: gave up at 5.000s: no money came");
}
END_TEST

START_TEST(a_place_outside_the_region_gets_a_warning)
{
    Outcome outcome = run_scene("object A pos=<1280, 128, 26>\navatar B pos=<128, -1, 26>\n"
                                "move A pos=<256, 0, 26>\nmove B pos=<0, 300, 26>\n"
                                "prim C in=A pos=<-1, 0, 0>\nmove C pos=<-2, 0, 0>\n"
                                "move A pos=<0, 255.9, 26>\nmove B rot=ZERO_ROTATION");
    assert_status(outcome, 0);
    assert_contains(outcome.err, "t.scene:1:14: warning: this is outside the region");
    ck_assert_int_eq(occurrences(outcome.err, "this is outside the region"), 4);
}
END_TEST

START_TEST(each_malformed_case_is_one_failure)
{
    write_file("t.cases", "1 + 1\n(1 => 1\n1 =>\n1 => 1 => 1\nx => 1\n1 / 0 => 1\n1 => 2\n2 => 2");
    Outcome outcome = lslsim("test", "t.cases");
    assert_status(outcome, 1);
    assert_contains(outcome.out, "1 passed, 7 failed");
}
END_TEST

START_TEST(paths_are_relative_to_their_scene)
{
    write_file("p/lib/s.lsl", "default { state_entry() { llOwnerSay(llGetScriptName()); } }");
    write_file("p/lib/setup.scene", "object A script=\"s.lsl\"");
    write_file("p/t.scene", "load \"lib/setup.scene\"\nrun 1f");
    ck_assert_str_eq(lslsim("run", "--plain", "p/t.scene").out, "s\n");
}
END_TEST

START_TEST(files_are_read_as_people_save_them)
{
    const char text[] = "\r\n\tobject\tA  pos=<1,\r\n2,3> \r\n\rprint llGetPos() \t";
    const char *const expected = "<1.00000, 2.00000, 3.00000>\n";
    ck_assert_str_eq(run_scene(keep_printf("\xEF\xBB\xBF%s", text)).out, expected);

    char wide[2 * sizeof text] = "\xFF\xFE";
    for (size_t i = 0; text[i]; i++)
        wide[2 * i + 2] = text[i];
    write_bytes("t.scene", wide, sizeof wide);
    ck_assert_str_eq(lslsim("run", "--plain", "t.scene").out, expected);
}
END_TEST

START_TEST(deep_brackets_are_refused_without_a_crash)
{
    enum { DEPTH = 200000 };
    Buffer scene = {0};
    buffer_add_text(&scene, "print ");
    for (int i = 0; i < 2 * DEPTH + 1; i++)
        buffer_add_byte(&scene, i < DEPTH ? '(' : i == DEPTH ? '1' : ')');
    Outcome outcome = run_scene(keep_take(buffer_detach(&scene)));
    assert_status(outcome, 1);
    assert_contains(outcome.err, "limit");
}
END_TEST

SUITE(scene_errors)
{
    tcase_add_loop_test(tests, a_bad_command_is_explained_and_ends_the_scene, 0, COUNT_OF(bad));
    tcase_add_loop_test(tests, a_failure_says_what_happened_and_the_scene_goes_on, 0,
                        COUNT_OF(failing));
    tcase_add_test(tests, a_file_that_cannot_be_read_is_status_2);
    tcase_add_test(tests, waiting_in_vain_ends_at_the_limit_with_a_warning);
    tcase_add_test(tests, a_place_outside_the_region_gets_a_warning);
    tcase_add_test(tests, each_malformed_case_is_one_failure);
    tcase_add_test(tests, paths_are_relative_to_their_scene);
    tcase_add_test(tests, files_are_read_as_people_save_them);
    tcase_add_test(tests, deep_brackets_are_refused_without_a_crash);
}
