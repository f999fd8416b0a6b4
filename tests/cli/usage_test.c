/* Help, mistakes on the command line, and the documents that list the options. */

#include "base/buffer.h"
#include "base/map.h"
#include "cli/cli.h"
#include "cli/fixtures.h"

START_TEST(each_subcommand_has_help)
{
    const char *name = subcommand_table[_i].name;
    Outcome outcome = lslsim(name, "--help");
    assert_status(outcome, 0);
    assert_contains(outcome.out, keep_printf("Usage: lslsim %s ", name));
    ck_assert_str_eq(lslsim("help", name).out, outcome.out);
    assert_contains(lslsim("--help").out, keep_printf("\n  %s ", name));
    ck_assert_int_eq(count_of(outcome.out, "--encoding NAME"), _i != CLI_BUILTINS);
}
END_TEST

START_TEST(help_about_help_is_the_overview)
{
    ck_assert_str_eq(lslsim("help", "help").out, lslsim("--help").out);
    ck_assert_str_eq(lslsim("help", "--help").out, lslsim("--help").out);
}
END_TEST

START_TEST(version_is_shown)
{
    ck_assert_str_eq(lslsim("--version").out, "lslsim " PACKAGE_VERSION "\n");
}
END_TEST

static const struct {
    const char *arguments, *message;
} mistakes[] = {
    {"", "Usage: lslsim"},
    {"chekc a.lsl", "did you mean 'check'?"},
    {"help tset", "did you mean 'test'?"},
    {"help touch", "type 'help touch' in 'lslsim repl'"},
    {"a.lsl --jsno", "did you mean '--json'?"},
    {"a.lsl -json", "did you mean '--json'?"},
    {"test . --cov x", "did you mean '--coverage'?"},
    {"check a.lsl --junit x", "'--junit' is an option of 'test', not of 'check'"},
    {"--strict check a.lsl", "the command comes first"},
    {"run", "nothing to run"},
    {"check", "'check' needs PATH"},
    {"disasm a.lsl b.lsl", "'b.lsl' is one argument too many"},
    {"a.lsl --for", "--for needs an argument"},
    {"a.lsl --plot --json", "--plot needs an argument"},
    {"a.lsl -I -D A", "-I needs an argument"},
    {"a.lsl --for soon", "--for 'soon'"},
    {"a.lsl --for 0", "at least one frame"},
    {"a.lsl --json=yes", "--json takes no argument"},
    {"a.lsl --json --plain", "exclude each other"},
    {"a.lsl --fire --no-fire", "exclude each other"},
    {"a.lsl --seed 1.5", "whole number"},
    {"a.lsl --seed 99999999999999999999", "64 bits"},
    {"a.lsl --encoding Klingon", "no such encoding"},
    {"a.lsl -D =1", "NAME=VALUE"},
    {"a.scene --fire", "--fire needs a script"},
    {"a.cases", "for 'lslsim test'"},
    {"absent.lsl", "cannot read 'absent.lsl': No such file"},
    {"check absent.lsl a.lsl", "cannot read 'absent.lsl'"},
    {"test absent", "cannot read 'absent'"},
    {"test a.lsl", "not a folder, a .scene or a .cases file"},
    {"test . -j 0", "at least 1"},
    {"test . --shard 0/2", "from 1 to N"},
    {"test . --shard 3/2", "from 1 to N"},
    {"builtins llSya", "did you mean 'llSay'?"},
    {"sweep a.scene", "needs --vary"},
    {"sweep absent.scene --vary x=1..2", "cannot read 'absent.scene'"},
    {"sweep a.scene --vary PI=1..2", "'PI=1..2': that name already means something"},
    {"sweep a.scene --vary x=1", "should look like"},
    {"sweep a.scene --vary x=nan..1", "should look like"},
    {"sweep a.scene --vary x=1..2:0", "must not be zero"},
    {"sweep a.scene --vary x=2..1:1", "leads away"},
    {"sweep a.scene --vary x=1..3000000000:1000000000", "32 bits"},
    {"sweep a.scene --vary x=1..2 --vary x=1..2", "another column"},
    {"sweep a.scene --vary x=0..1:1e-300", "limit on sweep size"},
    {"sweep a.scene --vary x=1..1000 --vary y=0..1000", "limit on sweep size is 1000000"},
    {"sweep a.scene --vary x=1..2 y=1..2 z=1..2 --plot p.svg", "one or two variables"},
};

START_TEST(bad_usage_is_explained)
{
    write_script("a.lsl", "print(1);");
    write_file("a.scene", "expect 1\n");
    Outcome outcome = shell(keep_printf("lslsim %s", mistakes[_i].arguments));
    assert_status(outcome, 2);
    assert_contains(outcome.err, mistakes[_i].message);
    ck_assert_str_eq(outcome.out, "");
}
END_TEST

START_TEST(options_take_every_usual_form)
{
    write_file("inc/n.lsl", "#define N 4\n");
    write_file("-a.lsl", "#include \"n.lsl\"\ndefault { state_entry() { print(N * M + K); } }");
    Outcome outcome = lslsim("-Iinc", "-DM=10", "-D", "K", "--for=1s", "--plain", "--", "-a.lsl");
    ck_assert_str_eq(outcome.out, "41\n");
}
END_TEST

static const char *in_roff(const char *name)
{
    Buffer text = {0};
    buffer_add_text(&text, "\\fB");
    for (; *name; name++)
        buffer_printf(&text, *name == '-' ? "\\%c" : "%c", *name);
    buffer_add_text(&text, "\\fR");
    return keep_take(buffer_detach(&text));
}

START_TEST(manuals_have_every_command_and_option)
{
    const char *man = read_file(SOURCE_DIR "/src/cli/lslsim.1");
    const char *page = read_file(SOURCE_DIR "/docs/command-line.md");
    Map names = {0};
    for (const Option *option = option_table; option->name; option++) {
        map_put_text(&names, option->name, &names);
        assert_contains(man, keep_printf(".TP\n%s", in_roff(option->name)));
        assert_contains(page, keep_printf("| `%s", option->name));
    }
    ck_assert_int_eq(count_of(man, ".TP\n\\fB\\-"), names.count);
    ck_assert_int_eq(count_of(page, "\n| `-"), names.count);
    map_free(&names, NULL);
    for (SubcommandId id = 0; id < CLI_COUNT; id++) {
        assert_contains(man, keep_printf(".TP\n%s", in_roff(subcommand_table[id].name)));
        assert_contains(page, keep_printf("| `%s%c", subcommand_table[id].name,
                                          *subcommand_table[id].operands ? ' ' : '`'));
    }
}
END_TEST

/* What bash offers for the last of `words`, each with a space on both sides. */
static const char *completions(const char *words)
{
    return shell(keep_printf(". '" SOURCE_DIR
                             "/src/cli/completion/lslsim'; COMP_WORDS=(lslsim %s); "
                             "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lslsim; "
                             "printf ' %%s ' \"${COMPREPLY[@]}\"",
                             words))
        .out;
}

START_TEST(completion_follows_the_tables)
{
    const char *name = subcommand_table[_i].name;
    assert_contains(completions("''"), keep_printf(" %s ", name));
    const char *offered = completions(keep_printf("%s -", name));
    int expected = 0;
    for (const Option *option = option_table; option->name; option++) {
        if (!option_is_for(option, _i))
            continue;
        assert_contains(offered, keep_printf(" %s ", option->name));
        expected += option->alias ? 2 : 1;
    }
    ck_assert_int_eq(count_of(offered, " -"), expected);
}
END_TEST

START_TEST(completion_knows_files_and_functions)
{
    write_file("a b.scene", "");
    write_file("a.cases", "");
    write_file("a.lsl", "");
    ck_assert_str_eq(completions("sweep a"), " a b.scene ");
    ck_assert_str_eq(completions("test a"), " a b.scene  a.cases ");
    ck_assert_str_eq(completions("builtins llVecD"), " llVecDist ");
    ck_assert_str_eq(completions("run --seed a"), "  ");
}
END_TEST

START_TEST(builtins_are_listed)
{
    Outcome table = lslsim("builtins", "--tsv");
    assert_contains(
        table.out,
        "name\tstatus\tdelay\tsignature\tsummary\tdialect\nllAbs\texact\t0\tinteger llAbs(");
    ck_assert_int_eq(count_of(table.out, "\n"), 1 + 526);
    ck_assert_int_eq(count_of(table.out, "\t"), 5 * (1 + 526));
    assert_contains(lslsim("builtins").out, "\n526 functions: ");
    assert_contains(lslsim("builtins", "--dialect", "opensim").out, "\n791 functions: ");
    assert_contains(lslsim("builtins", "osNpcSay").out, "dialect: opensim");
    Outcome one = lslsim("builtins", "llSetPos");
    assert_contains(one.out, "llSetPos(vector ");
    assert_contains(one.out, "delay:  0.2 s\n  status: simulated");
}
END_TEST

START_TEST(builtins_page_is_current)
{
    const char *page = read_file(SOURCE_DIR "/docs/builtins.md");
    ck_assert_msg(strcmp(page, lslsim("builtins", "--markdown").out) == 0,
                  "docs/builtins.md is out of date; run `make builtins-doc`");
}
END_TEST

SUITE(cli_usage)
{
    tcase_add_loop_test(tests, each_subcommand_has_help, 0, CLI_COUNT);
    tcase_add_test(tests, help_about_help_is_the_overview);
    tcase_add_test(tests, version_is_shown);
    tcase_add_loop_test(tests, bad_usage_is_explained, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, options_take_every_usual_form);
    tcase_add_test(tests, manuals_have_every_command_and_option);
    tcase_add_loop_test(tests, completion_follows_the_tables, 0, CLI_COUNT);
    tcase_add_test(tests, completion_knows_files_and_functions);
    tcase_add_test(tests, builtins_are_listed);
    tcase_add_test(tests, builtins_page_is_current);
}
