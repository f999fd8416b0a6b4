#include "region/clock.h"

#include <math.h>

enum { TICKS_PER_FRAME = 1000000, TICKS_PER_MICROSECOND = FRAMES_PER_SECOND };

#define LONGEST_SECONDS 1e10

/* Rounding to a microsecond makes the float 0.2 exactly nine frames. */
Ticks ticks_from_seconds(double seconds)
{
    if (!(seconds > 0))
        return 0;
    Ticks ticks = llround(fmin(seconds, LONGEST_SECONDS) * 1e6) * TICKS_PER_MICROSECOND;
    return ticks > 0 ? ticks : 1;
}

Ticks ticks_from_frames(Frame frames)
{
    return frames * TICKS_PER_FRAME;
}

/* A time that rounding has put just past a frame still belongs to that frame. */
Frame frames_from_ticks(Ticks ticks)
{
    Frame frames = (ticks - TICKS_PER_MICROSECOND + TICKS_PER_FRAME - 1) / TICKS_PER_FRAME;
    return frames == 0 && ticks > 0 ? 1 : frames;
}

Frame frames_from_seconds(double seconds)
{
    return frames_from_ticks(ticks_from_seconds(seconds));
}

enum { DAY_SECONDS = 24 * 60 * 60, TM_FIRST_YEAR = 1900, UNIX_FIRST_YEAR = 1970, THURSDAY = 4 };

static int64_t divide_down(int64_t number, int64_t divisor)
{
    return number / divisor - (number % divisor < 0);
}

static int64_t leap_days_through(int64_t year)
{
    return divide_down(year, 4) - divide_down(year, 100) + divide_down(year, 400);
}

int64_t utc_month_start(int tm_year, int tm_mon)
{
    static const int days_before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    int64_t year = (int64_t)tm_year + TM_FIRST_YEAR;
    int64_t leap_days =
        leap_days_through(year - (tm_mon < 2)) - leap_days_through(UNIX_FIRST_YEAR - 1);
    return ((year - UNIX_FIRST_YEAR) * 365 + leap_days + days_before[tm_mon]) * DAY_SECONDS;
}

/* ISO C's gmtime shares its result between threads, and on some systems refuses early dates. */
struct tm utc_date(int64_t unix_time)
{
    int64_t day = divide_down(unix_time, DAY_SECONDS);
    int second = (int)(unix_time - day * DAY_SECONDS);
    /* 400 years have 146,097 days. The first guess is never too early. */
    struct tm date = {
        .tm_year = (int)divide_down(day * 400, 146097) + 1 + UNIX_FIRST_YEAR - TM_FIRST_YEAR,
        .tm_mon = 11,
        .tm_wday = (int)(day + THURSDAY - divide_down(day + THURSDAY, 7) * 7),
        .tm_hour = second / 3600,
        .tm_min = second / 60 % 60,
        .tm_sec = second % 60,
    };
    while (utc_month_start(date.tm_year, 0) > unix_time)
        date.tm_year--;
    while (utc_month_start(date.tm_year, date.tm_mon) > unix_time)
        date.tm_mon--;
    date.tm_yday = (int)(day - utc_month_start(date.tm_year, 0) / DAY_SECONDS);
    date.tm_mday = (int)(day - utc_month_start(date.tm_year, date.tm_mon) / DAY_SECONDS) + 1;
    return date;
}

void date_format(char text[DATE_TEXT_SIZE], int64_t unix_time, const char *format)
{
    struct tm date = utc_date(unix_time);
    if (strftime(text, DATE_TEXT_SIZE, format, &date) == 0)
        text[0] = '\0';
}

/* An agenda is a binary heap in which every alarm knows its place, from 1. */

static Appointment at(const Agenda *agenda, size_t place)
{
    return agenda->items[place - 1];
}

static void put(Agenda *agenda, size_t place, Appointment appointment)
{
    agenda->items[place - 1] = appointment;
    appointment.alarm->place = place;
}

static bool is_sooner(Appointment a, Appointment b)
{
    return a.due != b.due ? a.due < b.due : a.order < b.order;
}

/* Moves the hole at `place` to where the appointment belongs, and fills it. */
static void sift(Agenda *agenda, size_t place, Appointment appointment)
{
    for (; place > 1 && is_sooner(appointment, at(agenda, place / 2)); place /= 2)
        put(agenda, place, at(agenda, place / 2));
    for (size_t child; (child = 2 * place) <= agenda->count; place = child) {
        if (child < agenda->count && is_sooner(at(agenda, child + 1), at(agenda, child)))
            child++;
        if (!is_sooner(at(agenda, child), appointment))
            break;
        put(agenda, place, at(agenda, child));
    }
    put(agenda, place, appointment);
}

void agenda_clone(Cloning *cloning, Agenda *copy)
{
    clone_array(cloning, copy);
    for (size_t i = 0; i < copy->count; i++)
        clone_link(cloning, &copy->items[i].alarm);
}

void agenda_set(Agenda *agenda, Alarm *alarm, Frame due, uint64_t order)
{
    Appointment appointment = {due, order, alarm};
    alarm->due = due;
    if (!alarm_is_set(alarm)) {
        array_push(agenda, appointment);
        alarm->place = agenda->count;
    }
    sift(agenda, alarm->place, appointment);
}

void agenda_cancel(Agenda *agenda, Alarm *alarm)
{
    if (!alarm_is_set(alarm))
        return;
    Appointment last = agenda->items[--agenda->count];
    if (last.alarm != alarm)
        sift(agenda, alarm->place, last);
    alarm->place = 0;
}

Frame agenda_next_due(const Agenda *agenda)
{
    return agenda->count ? at(agenda, 1).due : FRAME_NEVER;
}

Alarm *agenda_take_due(Agenda *agenda, Frame frame)
{
    if (agenda->count == 0 || at(agenda, 1).due > frame)
        return NULL;
    Alarm *alarm = at(agenda, 1).alarm;
    agenda_cancel(agenda, alarm);
    return alarm;
}
