/* terminal_test.c - the REPL on a real pseudo-terminal. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/buffer.h"
#include "support/support.h"

enum { PATIENCE_MS = 20000 };

#define PROMPT "s> "
#define CTRL_C "\003"
#define CTRL_D "\004"
#define CTRL_Z "\032"
#define LEFT "\033[D"
#define UP "\033[A"

typedef struct Terminal {
    int master;
    pid_t child;
    Buffer screen;
    size_t seen;
} Terminal;

/* Reads until `text` has been shown, after whatever was awaited before. */
static void await(Terminal *terminal, const char *text)
{
    const char *found;
    while (!(found = strstr(buffer_text(&terminal->screen) + terminal->seen, text))) {
        char chunk[1024];
        struct pollfd ready = {terminal->master, POLLIN, 0};
        ssize_t size = poll(&ready, 1, PATIENCE_MS) > 0 ? read(ready.fd, chunk, sizeof chunk) : 0;
        ck_assert_msg(size > 0, "\"%s\" never came after:\n%.2000s", text,
                      buffer_text(&terminal->screen) + terminal->seen);
        buffer_add(&terminal->screen, chunk, (size_t)size);
    }
    terminal->seen = (size_t)(found - terminal->screen.bytes) + strlen(text);
}

static bool is_cooked(const Terminal *terminal)
{
    struct termios modes;
    return tcgetattr(terminal->master, &modes) == 0 && (modes.c_lflag & ICANON);
}

/* The prompt can show just before the editor takes the keys, which the driver would then act on. */
static void await_prompt(Terminal *terminal)
{
    await(terminal, PROMPT);
    while (is_cooked(terminal))
        poll(NULL, 0, 1);
}

static void press(Terminal *terminal, const char *keys)
{
    ck_assert_int_eq(write(terminal->master, keys, strlen(keys)), strlen(keys));
}

static void converse(Terminal *terminal, const char *keys, const char *answer)
{
    press(terminal, keys);
    await(terminal, answer);
    await_prompt(terminal);
}

/* The shell runs `commands`, in which $0 is lslsim. */
static Terminal start_shell(const char *script, const char *commands)
{
    write_file("a.lsl", script);
    Terminal terminal = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    ck_assert(terminal.master >= 0 && grantpt(terminal.master) == 0 &&
              unlockpt(terminal.master) == 0);
    terminal.child = fork();
    if (terminal.child == 0) {
        setsid();
        signal(SIGHUP, SIG_DFL); /* a test that runs in the background may inherit these ignored */
        signal(SIGQUIT, SIG_DFL);
        int slave = open(ptsname(terminal.master), O_RDWR);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(slave, stream);
        close(terminal.master);
        setenv("TERM", "xterm", 1);
        setenv("HOME", ".", 1);
        unsetenv("LSLSIM_HISTORY");
        execlp("sh", "sh", "-c", commands, LSLSIM, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    await_prompt(&terminal);
    return terminal;
}

static Terminal start(const char *script)
{
    return start_shell(script, "exec \"$0\" repl a.lsl");
}

/* Leaves with Ctrl-D, and returns all that was shown. */
static const char *leave(Terminal *terminal)
{
    int status = -1;
    press(terminal, CTRL_D);
    waitpid(terminal->child, &status, 0);
    ck_assert_int_eq(status, 0);
    close(terminal->master);
    return keep_take(buffer_detach(&terminal->screen));
}

static const char quiet[] = "integer ammunition = 41; default { state_entry() { } }";

START_TEST(tab_completes_commands_objects_globals_and_builtins)
{
    Terminal terminal = start(quiet);
    converse(&terminal, "glob\t\n", "integer ammunition = 41");
    converse(&terminal, "ammu\t + 1\n", "42");
    converse(&terminal, "llStringLen\t(string)Obj\t) * 100\n", "3600");
    converse(&terminal, "llList2\t", "llList2Vector(");
    converse(&terminal, CTRL_C, "\n");
    converse(&terminal, "object B scr\t\"a.\t\n", "\n");
    converse(&terminal, "B: ammu\t * 2\n", "82");
    leave(&terminal);
}
END_TEST

START_TEST(history_is_kept_between_runs)
{
    Terminal terminal = start(quiet);
    converse(&terminal, "llStringLength(\"日本語\") * 111\n", "333");
    leave(&terminal);
    terminal = start(quiet);
    converse(&terminal, UP "\n", "333");
    leave(&terminal);
}
END_TEST

START_TEST(two_repls_keep_both_histories)
{
    Terminal first = start(quiet), second = start(quiet);
    converse(&first, "100 + 11\n", "111");
    converse(&second, "200 + 22\n", "222");
    converse(&first, "300 + 33\n", "333");
    converse(&second, UP "\n", "222");
    leave(&first);
    leave(&second);
    Terminal third = start(quiet);
    converse(&third, UP UP "\n", "333");
    converse(&third, UP UP UP UP UP "\n", "111");
    leave(&third);
}
END_TEST

static const int ending_signals[] = {SIGTERM, SIGHUP, SIGQUIT};

START_TEST(a_signal_at_the_prompt_ends_lslsim_alone)
{
    Terminal terminal = start_shell(quiet, "ulimit -c 0; "
                                           "sh -c 'echo $$ >pid; exec \"$0\" repl a.lsl' \"$0\"; "
                                           "echo \"status $?\"; read -r rest; exit 0");
    ck_assert_int_eq(kill((pid_t)strtol(read_file("pid"), NULL, 10), ending_signals[_i]), 0);
    await(&terminal, keep_printf("status %d", 128 + ending_signals[_i]));
    ck_assert(is_cooked(&terminal));
    leave(&terminal);
}
END_TEST

START_TEST(a_line_is_still_edited_after_each_ctrl_z)
{
    Terminal terminal = start_shell(quiet, "set -m; \"$0\" repl a.lsl; "
                                           "for turn in 1 2 3; do echo away; read -r go; fg; done");
    press(&terminal, "1000 + 7");
    await(&terminal, "+ 7");
    for (int turn = 0; turn < 3; turn++) {
        press(&terminal, CTRL_Z);
        await(&terminal, "away");
        ck_assert(is_cooked(&terminal));
        press(&terminal, "\n");
        await(&terminal, PROMPT "1000 + 7");
        ck_assert(!is_cooked(&terminal));
    }
    converse(&terminal, LEFT "4\n", "1047");
    leave(&terminal);
}
END_TEST

START_TEST(ctrl_c_interrupts_an_endless_loop_at_a_place_that_can_be_saved)
{
    Terminal terminal = start("integer n; default { state_entry() { llSay(0, \"spinning\");"
                              "while (TRUE) n++; } }");
    press(&terminal, "run 1000h\n");
    await(&terminal, "spinning");
    converse(&terminal, CTRL_C, "Interrupted at");
    converse(&terminal, "\"n is \" + (string)n + \"!\"\n", "!\r\n");
    converse(&terminal, "save \"s.scene\"\n", "Wrote");
    const char *screen = leave(&terminal);

    Outcome replayed = lslsim("run", "--plain", "s.scene");
    const char *count = strstr(replayed.out, "n is ");
    ck_assert_ptr_nonnull(count);
    assert_contains(screen, keep_printf("%.*s\r\n", (int)strcspn(count, "\n"), count));
}
END_TEST

START_TEST(ctrl_c_interrupts_and_undoes_typed_code)
{
    Terminal terminal = start(quiet);
    press(&terminal, "while (++ammunition) llOwnerSay(llToUpper(\"bang\"));\n");
    await(&terminal, "BANG");
    converse(&terminal, CTRL_C, "interrupted");
    converse(&terminal, "ammunition * 1000\n", "41000");
    leave(&terminal);
}
END_TEST

START_TEST(ctrl_c_drops_an_unfinished_statement)
{
    Terminal terminal = start(quiet);
    press(&terminal, "(1 +\n");
    await(&terminal, "... ");
    press(&terminal, "999");
    await(&terminal, "999");
    converse(&terminal, CTRL_C "6 * 7\n", "42");
    assert_lacks(leave(&terminal), "error");
}
END_TEST

/* Were Ctrl-C a signal here, the terminal would throw away the line that waits before it. */
START_TEST(ctrl_c_keeps_its_place_among_the_keys)
{
    Terminal terminal = start(quiet);
    press(&terminal, "100 + 11\n999" CTRL_C "6 * 7\n");
    await(&terminal, "111");
    converse(&terminal, "", "\n42\r");
    leave(&terminal);
}
END_TEST

START_TEST(colour_is_for_terminals_that_want_it)
{
    const char *const red = "\033[1;31m";
    unsetenv("NO_COLOR");
    Terminal terminal = start(quiet);
    converse(&terminal, "typo\n", "undeclared");
    assert_contains(leave(&terminal), red);

    Outcome piped = lslsim_with_input("typo\nstep\n", "repl", "a.lsl");
    assert_lacks(keep_printf("%s%s", piped.out, piped.err), "\033");
    assert_lacks(keep_printf("%s%s", piped.out, piped.err), PROMPT);

    setenv("NO_COLOR", "1", 1);
    terminal = start(quiet);
    converse(&terminal, "typo\n", "undeclared");
    assert_lacks(leave(&terminal), red);
}
END_TEST

SUITE(repl_terminal)
{
    tcase_add_test(tests, tab_completes_commands_objects_globals_and_builtins);
    tcase_add_test(tests, history_is_kept_between_runs);
    tcase_add_test(tests, two_repls_keep_both_histories);
    tcase_add_loop_test(tests, a_signal_at_the_prompt_ends_lslsim_alone, 0,
                        COUNT_OF(ending_signals));
    tcase_add_test(tests, a_line_is_still_edited_after_each_ctrl_z);
    tcase_add_test(tests, ctrl_c_interrupts_an_endless_loop_at_a_place_that_can_be_saved);
    tcase_add_test(tests, ctrl_c_interrupts_and_undoes_typed_code);
    tcase_add_test(tests, ctrl_c_drops_an_unfinished_statement);
    tcase_add_test(tests, ctrl_c_keeps_its_place_among_the_keys);
    tcase_add_test(tests, colour_is_for_terminals_that_want_it);
}
