/* clock.h - virtual time, counted in frames, and alarms that ring on it. */
#ifndef LSLSIM_REGION_CLOCK_H
#define LSLSIM_REGION_CLOCK_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#include "base/clone.h"

typedef int64_t Frame;

enum { FRAMES_PER_SECOND = 45 };
#define FRAME_NEVER INT64_MAX

/* A millionth of a frame. Repeating alarms count in ticks, so that they do not drift. */
typedef int64_t Ticks;

static inline double frames_to_seconds(Frame frames)
{
    return (double)frames / FRAMES_PER_SECOND;
}

/* Any number is accepted: what is not positive gives 0, and what is huge, centuries. */
Ticks ticks_from_seconds(double seconds);
Ticks ticks_from_frames(Frame frames);

/* The first frame at or after the given time. */
Frame frames_from_ticks(Ticks ticks);
Frame frames_from_seconds(double seconds);

/* The calendar in UTC. `format` is strftime's. */
enum { DATE_TEXT_SIZE = 64 };
struct tm utc_date(int64_t unix_time);
int64_t utc_month_start(int tm_year, int tm_mon);
void date_format(char text[DATE_TEXT_SIZE], int64_t unix_time, const char *format)
    __attribute__((format(strftime, 3, 0)));

/* Lives inside whatever it wakes; `ring` finds that with CONTAINER_OF. A zeroed
 * alarm is not set, and one that is set must be cancelled before it is freed. */
typedef struct Alarm {
    void (*ring)(struct Alarm *alarm);
    Frame due;
    size_t place; /* in the agenda, from 1; 0 if not set */
} Alarm;

/* It holds all that an agenda is sorted by, so that sorting need not fetch the alarms. */
typedef struct Appointment {
    Frame due;
    uint64_t order; /* among those due in one frame */
    Alarm *alarm;
} Appointment;

/* Soonest first. */
typedef ARRAY(Appointment) Agenda;

/* The alarms are cloned by their owners. */
void agenda_clone(Cloning *cloning, Agenda *copy);

static inline bool alarm_is_set(const Alarm *alarm)
{
    return alarm->place != 0;
}

/* Setting an alarm that is set moves it; cancelling one that is not does nothing. */
void agenda_set(Agenda *agenda, Alarm *alarm, Frame due, uint64_t order);
void agenda_cancel(Agenda *agenda, Alarm *alarm);

/* When the first alarm is due, or FRAME_NEVER. */
Frame agenda_next_due(const Agenda *agenda);

/* Removes and returns the first alarm if it is due by `frame`. */
Alarm *agenda_take_due(Agenda *agenda, Frame frame);

#endif
