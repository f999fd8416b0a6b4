#include "region/load.h"

#include "region/region.h"

enum {
    PERIOD_FRAMES = 30 * 60 * FRAMES_PER_SECOND / LOAD_PERIODS,
    IDLE_TURNS = 1, /* what a running script costs in each frame, even with nothing to do */
};

static Frame age(const Object *object)
{
    return object->region->frame - object->arrived;
}

/* Empties the periods that have begun since the newest. */
static void advance(Load *load, int64_t period)
{
    for (int64_t next = load->period + 1; next <= period && next <= load->period + LOAD_PERIODS;
         next++)
        load->turns[next % LOAD_PERIODS] = 0;
    load->period = period;
}

void object_charge_turns(Object *object, double turns)
{
    if (!object->load)
        object->load = xcalloc(1, sizeof *object->load);
    Load *load = object->load;
    advance(load, age(object) / PERIOD_FRAMES);
    load->turns[load->period % LOAD_PERIODS] += turns;
}

static double mean_turns(const Object *object)
{
    Load load = object->load ? *object->load : (Load){0};
    advance(&load, age(object) / PERIOD_FRAMES);
    double turns = 0;
    for (int i = 0; i < LOAD_PERIODS; i++)
        turns += load.turns[i];
    int64_t forgotten = load.period < LOAD_PERIODS ? 0 : load.period - LOAD_PERIODS + 1;
    Frame frames = age(object) - forgotten * PERIOD_FRAMES + object->region->realm->in_frame;
    return frames > 0 ? turns / (double)frames : 0;
}

double object_script_time(const Object *object)
{
    double turns = mean_turns(object);
    for (size_t i = 0; i < object->prims.count; i++) {
        const Prim *prim = object->prims.items[i];
        for (size_t j = 0; j < prim->scripts.count; j++)
            turns += prim->scripts.items[j]->running ? IDLE_TURNS : 0;
    }
    return turns / TURNS_PER_FRAME / FRAMES_PER_SECOND;
}

static EventCount present_count(const Region *region)
{
    EventCount count = region->events;
    int64_t second = region->frame / FRAMES_PER_SECOND;
    if (second == count.second)
        return count;
    return (EventCount){second, 0, second == count.second + 1 ? count.during : 0};
}

void region_count_event(Region *region)
{
    region->events = present_count(region);
    region->events.during++;
}

int32_t region_events_per_second(const Region *region)
{
    return present_count(region).before;
}
