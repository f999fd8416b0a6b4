/* runs.h - runs scenes in processes of their own, and judges what they cost. */
#ifndef LSLSIM_TESTS_BENCH_REGION_RUNS_H
#define LSLSIM_TESTS_BENCH_REGION_RUNS_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* A shared machine's speed varies from one second to the next. A short run can catch a lucky moment
 * where a long one cannot, so times are means, and the short run is made several times a round. */
enum { ROUNDS = 4, SHORT_RUNS = 4 };

#define MAX_TIME_GROWTH 15.0 /* for ten times the size */

typedef struct Bench {
    const char *lslsim, *script, *scene;
    bool has_missed;
} Bench;

/* The means of so many runs. Starts zeroed. */
typedef struct Cost {
    double seconds, bytes;
    int runs;
} Cost;

void fail(const char *what);

FILE *begin_scene(const Bench *bench);
void end_scene(FILE *scene);

/* Each waits for a process, and counts it in the cost. */
void collect(pid_t child, Cost *cost);
void run_scene(const Bench *bench, Cost *cost);

void judge(Bench *bench, const char *what, double figure, double goal);

#endif
