/* Ctrl-C in the middle of a frame. The flag is raised by a record, so always at the same place. */

#include "api/client.h"

static const MemoryFile files[] = {
    {"a.lsl", "integer n;\n"
              "integer ticks;\n"
              "default {\n"
              "    state_entry() { llSetTimerEvent(1); }\n"
              "    timer() {\n"
              "        if (++ticks == 3)\n"
              "            while (TRUE) if (++n == 10) llOwnerSay(\"now\");\n"
              "    }\n"
              "}\n"},
    {0},
};

static Client client;
static lslsim_session *session;
static volatile sig_atomic_t is_interrupted;

static void interrupt_on_cue(void *context, const lslsim_record *record)
{
    (void)context;
    if (strcmp(record->type, "chat") == 0 && strcmp(record->text, "now") == 0)
        is_interrupted = 1;
}

static void launch(void)
{
    client_open(&client, files);
    lslsim_on_record(client.sim, interrupt_on_cue, NULL);
    session = lslsim_session_new(client.sim, LSLSIM_PAUSED);
    lslsim_interrupt_on(session, &is_interrupted);
    ck_assert(lslsim_load(session, (const char *[]){"a.lsl"}, 1));
}

static void quit(void)
{
    lslsim_session_free(session);
    client_close(&client);
}

static void type(const char *line)
{
    ck_assert_int_eq(lslsim_type(session, line), LSLSIM_READY);
    is_interrupted = 0;
}

static void keep_number(void *number, const lslsim_value *value)
{
    *(long *)number = strtol(value->text, NULL, 10);
}

static long read_global(const char *name)
{
    long number = -1;
    ck_assert(lslsim_evaluate(session, 0, 0, name, keep_number, &number));
    return number;
}

/* A frame has room for thousands of passes, so `n` shows that the loop stopped inside one. */
static int64_t interrupt_the_loop(void)
{
    type("run 1000h");
    ck_assert_int_eq(lslsim_stopped(session).reason, LSLSIM_INTERRUPTED);
    ck_assert_int_eq(read_global("n"), 10);
    return lslsim_frame(session);
}

START_TEST(an_endless_handler_stops_within_its_frame_and_goes_on)
{
    int64_t frame = interrupt_the_loop();
    ck_assert_int_eq(frame / LSLSIM_FRAMES_PER_SECOND, 3);
    type("run 5f");
    long resumed = read_global("n");
    ck_assert_int_gt(resumed, 1000);

    /* A run that nothing interrupts gets exactly as far. */
    type("back");
    lslsim_interrupt_on(session, NULL);
    type(keep_printf("run to %df", (int)frame + 5));
    ck_assert_int_eq(read_global("n"), resumed);
    ck_assert_str_eq(buffer_text(&client.diagnostics), "");
}
END_TEST

START_TEST(back_undoes_the_interrupted_event)
{
    int64_t frame = interrupt_the_loop();
    type("back");
    ck_assert_int_eq(read_global("ticks"), 2);
    ck_assert_int_eq(read_global("n"), 0);
    ck_assert_int_eq(interrupt_the_loop(), frame);
}
END_TEST

START_TEST(what_is_typed_at_an_interruption_is_replayed_there)
{
    interrupt_the_loop();
    type("ticks = n * 100");
    type("run 1s");
    int64_t earlier = lslsim_frame(session) - 10;
    ck_assert_int_eq(lslsim_resume(session, LSLSIM_TO_FRAME, earlier, 0), LSLSIM_ARRIVED);
    ck_assert_int_eq(read_global("ticks"), 1000);
}
END_TEST

START_TEST(an_endless_loop_that_was_typed_is_undone)
{
    type("run 2.5s");
    type("while (TRUE) if (++n == 10) llOwnerSay(\"now\");");
    assert_contains(buffer_text(&client.diagnostics), "interrupted");
    ck_assert_int_eq(read_global("n"), 0);
    ck_assert_int_eq(read_global("ticks"), 2);
    type("back");
    ck_assert_int_eq(read_global("ticks"), 1);
    interrupt_the_loop();
}
END_TEST

SUITE(api_interrupt)
{
    tcase_add_checked_fixture(tests, launch, quit);
    tcase_add_test(tests, an_endless_handler_stops_within_its_frame_and_goes_on);
    tcase_add_test(tests, back_undoes_the_interrupted_event);
    tcase_add_test(tests, what_is_typed_at_an_interruption_is_replayed_there);
    tcase_add_test(tests, an_endless_loop_that_was_typed_is_undone);
}
