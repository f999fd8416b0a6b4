#include "runs.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void fail(const char *what)
{
    fprintf(stderr, "bench-region: %s\n", what);
    exit(2);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

void collect(pid_t child, Cost *cost)
{
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        fail("a run failed; the scene that is left behind shows why");
    double seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    cost->runs++;
    cost->seconds += (seconds - cost->seconds) / cost->runs;
    cost->bytes += ((double)usage.ru_maxrss * 1024 - cost->bytes) / cost->runs;
}

void run_scene(const Bench *bench, Cost *cost)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr))
            execl(bench->lslsim, bench->lslsim, "run", bench->scene, "--plain", (char *)NULL);
        _exit(1);
    }
    collect(child, cost);
}

FILE *begin_scene(const Bench *bench)
{
    FILE *scene = fopen(bench->scene, "w");
    if (!scene)
        fail("the scene cannot be written");
    return scene;
}

void end_scene(FILE *scene)
{
    if (fclose(scene) != 0)
        fail("the scene cannot be written");
}

void judge(Bench *bench, const char *what, double figure, double goal)
{
    printf("  %-44s %7.2f  (at most %g)%s\n", what, figure, goal, figure > goal ? "  MISSED" : "");
    bench->has_missed |= figure > goal;
}
