/* Folders, lslsim.conf, libraries, watching, and what a check says when it might mislead. */

#include "cli/fixtures.h"

#define TICKER                                                                                     \
    "default { state_entry() { llSetTimerEvent(1); } timer() { llSay(0, \"tick \" + "              \
    "(string)llRound(llGetTime())); } }"

static const struct {
    const char *scene;
    int status;
    const char *said; /* NULL if nothing is */
} checks[] = {
    {"run 1.5s\nrun 0.1s\nexpect chat \"tick 1\"", 1, "it came at 1.000s, before the last run"},
    {"run 1.5s\nrun 0.1s\nexpect no chat \"tick 1\"", 0, "came at 1.000s, before the last run"},
    {"wait chat \"tick 1\"\nrun 0.1s\nexpect no chat \"tick 1\"", 0, NULL},
    {"run 1.5s\nexpect no chat \"tick\"", 0,
     "\"tick 1\" from T came at 1.000s; write like \"*tick*\""},
    {"run 1.5s\nrun 0.1s\nexpect never chat like \"t*\"", 1, "\"tick 1\" from T at 1.000s"},
    {"wait within=2.5s chat \"tick 3\"", 1, "waited until 2.511s"},
    {"wait chat \"tick 1\"\nwait within=3s chat \"tick 1\"", 1, "before this wait"},
    {"wait within=1s llGetTime() < 0", 1, "got 1.0 < 0"},
    {"wait 2", 1, "'run' lets time pass"},
    {"wait 1.5s", 1, "'run' lets time pass"},
    {"expect \"tock\"", 0, "checks nothing; did you mean 'expect chat \"tock\"'?"},
    {"wait \"tock\"", 0, "checks nothing; did you mean 'wait chat \"tock\"'?"},
    {"expect \"a\" => \"a\"\nexpect \"a\" != \"b\"\nrun 1f", 0, NULL},
    {"wait no chat", 1, "go with 'expect'"},
    {"wait llSetRegionPos(<1, 1, 30>)", 1, "cannot change the world"},
    {"remove T\nexpect T.pos.z > 0", 1, "T is not in the region"},
    {"expect Tt.pos.z > 0", 1, "no object or avatar called 'Tt'"},
    {"do vector f() { return T.pos; }", 1, "a function cannot hold it"},
    {"repeat 2\nrun 1s", 1, "has no 'end'"},
    {"repeat 1000000\nrun 1s\nend", 1, "too many commands"},
    {"object B from=\"*.none\"", 2, "No file or folder has such a name"},
    /* The avatar walks along y = 131, and passes x = 128 after 4 s. */
    {"avatar A pos=<120, 131, 26> vel=<2, 0, 0>\nmove T pos=<128, 128, A.pos.z>\nrun 9s\nexpect "
     "collision A T",
     1, "closest approach was 3.00 m between centres, at 4.0"},
};

START_TEST(no_check_misleads)
{
    write_file("t.lsl", TICKER);
    write_file("a.scene", keep_printf("object T script=\"t.lsl\"\n%s\n", checks[_i].scene));
    Outcome outcome = lslsim("run", "a.scene", "--plot", "a.svg");
    assert_status(outcome, checks[_i].status);
    if (checks[_i].said)
        assert_contains(outcome.err, checks[_i].said);
    else
        ck_assert_str_eq(outcome.err, "");
    if (strstr(outcome.err, "closest"))
        assert_contains(read_file("a.svg"), "closest approach: 3.00 m");
}
END_TEST

static const struct {
    const char *text, *error;
} cut_short[] = {
    {"integer n = 1", "lib.lsl:1:14: error: expected ';' before the end of the file"},
    {"f()\n{\n    print(1);", "lib.lsl:3:14: error: expected '}' before the end of the file"},
    {"list l = [1,", "lib.lsl:1:13: error: expected an expression before the end of the file"},
};

START_TEST(a_library_that_is_cut_short_is_shown_where)
{
    write_file("lib.lsl", cut_short[_i].text);
    Outcome outcome = lslsim("check", "lib.lsl");
    assert_status(outcome, 1);
    assert_contains(outcome.err, cut_short[_i].error);
    assert_lacks(outcome.err, "default");
    assert_contains(lslsim("-e", "use \"lib.lsl\"").err, cut_short[_i].error);
}
END_TEST

START_TEST(a_library_need_not_fit_in_memory)
{
    const char *text = "";
    for (int i = 0; i < 200; i++) /* at over 512 bytes each */
        text = keep_printf("%sf%d() {}\n", text, i);
    write_file("lib.lsl", text);
    ck_assert_str_eq(lslsim("check", "lib.lsl").err, "");
    write_file("a.lsl", keep_printf("%sdefault { timer() {} }", text));
    assert_contains(lslsim("check", "a.lsl").err, "a.lsl:201:1: warning: the code alone takes");
}
END_TEST

START_TEST(a_folder_is_run_alone)
{
    write_script("one/a.lsl", "print(1);");
    Outcome outcome = lslsim("one", "one/a.lsl");
    assert_status(outcome, 1);
    assert_contains(outcome.err, "a folder is one whole object");
}
END_TEST

START_TEST(waits_go_back_and_are_saved)
{
    write_file("t.lsl", TICKER);
    Outcome outcome = lslsim_with_input(
        "repeat 2\nwait chat like \"tick*\"\nend\nwait within=9s chat \"tick 5\"\nback 2\n"
        "wait chat \"tick 4\"\nprint llRound(llGetTime())\nsave \"s.scene\"\n",
        "repl", "t.lsl");
    assert_contains(outcome.out, "It holds at 4.022s.\n4\n");
    assert_contains(lslsim("test", "s.scene").out, "3 passed, 0 failed");
    assert_contains(lslsim("run", "s.scene", "--plain").out, "tick 3\ntick 4\n4\n");
}
END_TEST

START_TEST(a_held_wait_is_played_again_after_going_back)
{
    write_file("t.lsl", TICKER);
    write_file("a.scene", "object T script=\"t.lsl\"\nwait chat \"tick 3\"\nprint \"at \" + "
                          "(string)llRound(llGetTime())\n");
    Outcome outcome = lslsim_with_input("play\nback 2\nplay\n", "repl", "a.scene");
    assert_status(outcome, 0);
    ck_assert_int_eq(count_of(outcome.out, "at 3\n"), 2);
}
END_TEST

START_TEST(a_saved_pattern_starts_from_the_new_scene)
{
    write_file("a/b/card.txt", "");
    write_file("out/.keep", "");
    assert_status(lslsim("-e", "object A from=\"a/*/*.txt\"", "-e", "save \"out/s.scene\""), 0);
    assert_contains(read_file("out/s.scene"), "from=\"../a/*/*.txt\"");
}
END_TEST

static void write_project(void)
{
    write_file("p/lslsim.conf", "# Ours\r\n-I include\r\n-D LEVEL=1  # for tests\r\n");
    write_file("p/include/lib.lsl",
               "integer one() { return 1; }\ninteger two()\n{\n    return 2;\n}\n");
    write_file("p/src/a.lsl",
               "#include \"lib.lsl\"\ninteger speed = 1;\ndefault { state_entry() "
               "{\nllSoundPreload(\"\"); llOwnerSay((string)(LEVEL * 10 + speed * one())); } }\n");
    write_file("p/tests/a.scene", "object A from=\"../src\"\nwait chat \"11\"\n");
    write_file("p/tests/deep/b.scene", "object A from=\"../../src\"\nwait within=1s chat \"12\"\n");
}

START_TEST(the_command_line_overrides_the_nearest_configuration)
{
    write_project();
    assert_contains(lslsim("run", "p/src").out, "src (owner): 11");
    assert_contains(lslsim("run", "p/src", "-DLEVEL=2").out, "(owner): 21");
    assert_status(lslsim("check", "p"), 0);
}
END_TEST

START_TEST(a_configuration_only_compiles)
{
    static const char *const lines[] = {"--plot a.svg", "--allow-http localhost", "-e quit",
                                        "-I a -I b"};
    write_project();
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        write_file("p/lslsim.conf", lines[i]);
        Outcome outcome = lslsim("check", "p");
        assert_status(outcome, 1);
        ck_assert_int_eq(count_of(outcome.err, "p/lslsim.conf:1:1: error"), 1);
        assert_status(lslsim("run", "p/src"), 1);
    }
}
END_TEST

START_TEST(warnings_come_once_or_are_silenced)
{
    write_project();
    ck_assert_int_eq(count_of(lslsim("test", "p").err, "is deprecated"), 1);
    ck_assert_str_eq(lslsim("test", "p", "--no-warnings", "p/src").err, "");
    write_file("p/lslsim.conf", "-I include\n-D LEVEL\n--no-warnings s*/a.*\n");
    ck_assert_str_eq(lslsim("check", "p").err, "");
}
END_TEST

START_TEST(json_gives_each_test_and_diagnostic)
{
    write_project();
    const char *out = lslsim("test", "p", "--json").out;
    assert_contains(out, "\"file\":\"p/tests/a.scene\",\"line\":2,\"title\":\"wait chat "
                         "\\\"11\\\"\",\"verdict\":\"pass\",\"message\":null}");
    assert_contains(out, "\"verdict\":\"fail\",\"message\":\"waited until 1.000s");
    assert_contains(out, "{\"type\":\"summary\",\"passed\":1,\"failed\":1}\n");
    write_file("p/include/bad.lsl", "integer f() { return x; }");
    out = lslsim("check", "p", "--json").out;
    assert_contains(out, "\"file\":\"p/include/bad.lsl\",\"line\":1,\"column\":22,");
    assert_contains(out, "\"files\":3,\"errors\":1,\"warnings\":1}");
}
END_TEST

START_TEST(dropped_functions_are_not_covered)
{
    write_project();
    assert_contains(lslsim("test", "p", "--coverage", "c.info").out,
                    "1/3      33.3%      1/2      50.0%  p/include/lib.lsl");
    write_file("p/tests/lib.cases", "use \"../include/lib.lsl\"\ntwo() => 2\n");
    assert_contains(lslsim("test", "p", "--coverage", "c.info").out,
                    "3/3     100.0%      2/2     100.0%  p/include/lib.lsl");
}
END_TEST

START_TEST(two_bodies_have_two_names_in_lcov)
{
    write_file("lib.lsl", "#ifdef A\nf() { }\n#else\nf() { }\n#endif\n");
    write_file("a.lsl", "#define A\n#include \"lib.lsl\"\ndefault { state_entry() { f(); } }");
    write_file("a.scene", "use \"lib.lsl\"\nobject A script=\"a.lsl\"\nrun\nexpect TRUE\n");
    assert_status(lslsim("test", ".", "--coverage", "c.info"), 0);
    assert_contains(read_file("c.info"), "FN:2,f@2\nFN:4,f@4\nFNDA:1,f@2\nFNDA:0,f@4\n");
}
END_TEST

START_TEST(globals_and_macros_vary)
{
    write_project();
    write_file("p/s.scene", "object A from=\"src\"\nprint LEVEL * 10 + speed\n");
    Outcome outcome = lslsim("sweep", "p/s.scene", "--vary", "LEVEL=2,5", "--vary", "speed=-1..0",
                             "--plot", "s.svg");
    assert_contains(outcome.out, "\n2,-1,pass,19\n2,0,pass,20\n5,-1,pass,49\n5,0,pass,50\n");
    assert_contains(read_file("s.svg"), "print LEVEL * 10 + speed");
    assert_contains(lslsim("run", "p/s.scene", "--let", "LEVEL=5", "--let", "speed=-1").out,
                    "(owner): 49");
    assert_contains(lslsim("run", "p/s.scene", "--let", "sped=1").err, "never mentions 'sped'");
    write_file("v.scene", "print v\n");
    assert_contains(
        lslsim("sweep", "v.scene", "--vary", "v=red,<1,2,3>,TRUE").out,
        "red,pass,red\n\"<1,2,3>\",pass,\"<1.00000, 2.00000, 3.00000>\"\nTRUE,pass,1\n");
}
END_TEST

START_TEST(watching_follows_what_the_tests_read)
{
    write_project();
    Outcome outcome = shell(
        "'" LSLSIM "' test p/tests/a.scene --watch >log 2>&1 & "
        "rounds() { until [ $(grep -c watching log) = $1 ]; do sleep 0.05; done; }; rounds 1; "
        "echo 'integer one() { return 2; }' >new; mv new p/include/lib.lsl; rounds 2; kill $!; cat "
        "log");
    assert_contains(outcome.out, "1 passed, 0 failed");
    assert_contains(outcome.out, "'p/include/lib.lsl' has changed");
    assert_contains(outcome.out, "0 passed, 1 failed");
}
END_TEST

SUITE(cli_product)
{
    tcase_add_loop_test(tests, no_check_misleads, 0, COUNT_OF(checks));
    tcase_add_loop_test(tests, a_library_that_is_cut_short_is_shown_where, 0, COUNT_OF(cut_short));
    tcase_add_test(tests, a_library_need_not_fit_in_memory);
    tcase_add_test(tests, a_folder_is_run_alone);
    tcase_add_test(tests, waits_go_back_and_are_saved);
    tcase_add_test(tests, a_held_wait_is_played_again_after_going_back);
    tcase_add_test(tests, the_command_line_overrides_the_nearest_configuration);
    tcase_add_test(tests, a_saved_pattern_starts_from_the_new_scene);
    tcase_add_test(tests, a_configuration_only_compiles);
    tcase_add_test(tests, warnings_come_once_or_are_silenced);
    tcase_add_test(tests, json_gives_each_test_and_diagnostic);
    tcase_add_test(tests, dropped_functions_are_not_covered);
    tcase_add_test(tests, two_bodies_have_two_names_in_lcov);
    tcase_add_test(tests, globals_and_macros_vary);
    tcase_add_test(tests, watching_follows_what_the_tests_read);
}
