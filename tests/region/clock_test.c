#include <math.h>

#include "base/random.h"
#include "region/clock.h"
#include "support/support.h"

START_TEST(times_fall_on_the_first_frame_at_or_after_them)
{
    ck_assert_int_eq(frames_from_seconds(0.1f), 5);
    ck_assert_int_eq(frames_from_seconds(0.2f), 9);
    ck_assert_int_eq(frames_from_seconds(1e-9), 1);
    ck_assert_int_eq(frames_from_seconds(-1), 0);
    ck_assert_int_eq(frames_from_seconds(NAN), 0);
    ck_assert_int_gt(frames_from_seconds(INFINITY), 1000000000);
    for (Frame frames = 0; frames < 500; frames++)
        ck_assert_int_eq(frames_from_seconds((float)frames_to_seconds(frames)), frames);
}
END_TEST

START_TEST(an_agenda_gives_alarms_in_order)
{
    enum { COUNT = 300 };
    static Alarm alarms[COUNT];
    Agenda agenda = {0};
    Random random = {1};
    for (int i = 0; i < 10 * COUNT; i++) {
        uint32_t which = random_below(&random, COUNT);
        if (i % 3 == 0)
            agenda_cancel(&agenda, &alarms[which]);
        else
            agenda_set(&agenda, &alarms[which], random_below(&random, 20), which);
    }
    size_t set = 0;
    for (int i = 0; i < COUNT; i++)
        set += alarm_is_set(&alarms[i]);

    int64_t last = -1;
    for (const Alarm *alarm; (alarm = agenda_take_due(&agenda, FRAME_NEVER)); set--) {
        int64_t rank = alarm->due * COUNT + (alarm - alarms);
        ck_assert_int_gt(rank, last);
        last = rank;
    }
    ck_assert_uint_eq(set, 0);
    array_free(&agenda);
}
END_TEST

START_TEST(the_calendar_agrees_with_the_c_library)
{
    /* From the year 702 to 3237, at a step that comes to every day of the year. */
    for (int64_t time = -40000000000; time < 40000000000; time += 3999971) {
        struct tm ours = utc_date(time), theirs;
        gmtime_r(&(time_t){time}, &theirs);
        char our_text[DATE_TEXT_SIZE], their_text[DATE_TEXT_SIZE];
        strftime(our_text, sizeof our_text, "%F %T %a %j", &ours);
        strftime(their_text, sizeof their_text, "%F %T %a %j", &theirs);
        if (strcmp(our_text, their_text) != 0)
            ck_abort_msg("%s is not %s", our_text, their_text);
    }
}
END_TEST

SUITE(clock)
{
    tcase_add_test(tests, the_calendar_agrees_with_the_c_library);
    tcase_add_test(tests, times_fall_on_the_first_frame_at_or_after_them);
    tcase_add_test(tests, an_agenda_gives_alarms_in_order);
}
