/* An export that is given to any command but `import`. */

#include "support/support.h"

static const char *const commands[] = {"run", "check", "test", "repl", "preprocess", "size"};

START_TEST(an_export_is_pointed_to_import)
{
    static const char *const exports[] = {"a.oxp", "a.iar", "A.OAR", "a.xml"};
    for (size_t i = 0; i < COUNT_OF(exports); i++) {
        write_file(exports[i], i < 3 ? "\x1F\x8B" : "\xEF\xBB\xBF\n<SceneObjectGroup>");
        Outcome outcome = lslsim(commands[_i], exports[i]);
        ck_assert_int_ne(outcome.status, 0);
        assert_contains(outcome.err, keep_printf("`lslsim import %s DIR`", exports[i]));
        ck_assert_int_eq(occurrences(outcome.err, "error:"), 1);
    }
}
END_TEST

START_TEST(so_is_an_unpacked_archive_and_a_bare_path)
{
    write_file("isle/archive.xml", "<archive/>");
    write_file("isle/assets/1_script.lsl", "default { timer() { } }");
    write_file("a.oxp", "x");
    assert_contains(lslsim("run", "isle").err, "`lslsim import isle DIR`");
    assert_contains(lslsim("a.oxp").err, "`lslsim import a.oxp DIR`");
}
END_TEST

START_TEST(a_script_may_still_be_called_xml)
{
    write_file("a.xml", "default { state_entry() { llOwnerSay(\"hi\"); } }");
    ck_assert_str_eq(lslsim("run", "--plain", "a.xml").out, "hi\n");
}
END_TEST

SUITE(cli_exports)
{
    tcase_add_loop_test(tests, an_export_is_pointed_to_import, 0, COUNT_OF(commands));
    tcase_add_test(tests, so_is_an_unpacked_archive_and_a_bare_path);
    tcase_add_test(tests, a_script_may_still_be_called_xml);
}
