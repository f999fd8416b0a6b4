/* The region benchmark: many homing bullets under lslsim, beside ODE alone; and
 * how the cost of other crowds grows.
 *
 *     bench-region LSLSIM BULLET.lsl SCRATCH.scene
 *
 * Every figure is a mean over whole processes, of CPU time or peak memory.
 * The exit status is 1 if a goal is missed. */
#include <unistd.h>

#include "crowd.h"
#include "growth.h"

enum { FEW = 1000, MANY = 10000 };

#define MAX_TIME_OVER_ODE 2.0
#define MAX_MEMORY_GROWTH 12.0
#define MAX_IDLE_SCRIPT_BYTES 4096.0

static void run_ode(Layout layout, bool hashed, Cost *cost)
{
    pid_t child = fork();
    if (child == 0) {
        ode_alone(layout, FEW, hashed);
        _exit(0);
    }
    collect(child, cost);
}

static void write_battle(const Bench *bench, Layout layout, int count)
{
    FILE *scene = begin_scene(bench);
    for (int i = 0; i < AVATARS; i++) {
        Vec pos = avatar_place(i);
        fprintf(scene, "avatar A%d pos=<%g, %g, %g>\n", i, pos.x, pos.y, pos.z);
    }
    for (int i = 0; i < count; i++) {
        Launch launch = bullet_launch(layout, i, count);
        fprintf(scene, "rez B%d script=\"%s\" physical size=<%g, %g, %g>", i, bench->script,
                BULLET_SIZE, BULLET_SIZE, BULLET_SIZE);
        fprintf(scene, " pos=<%.3f, %.3f, %.3f> vel=<%.3f, %.3f, 0>\n", launch.pos.x, launch.pos.y,
                launch.pos.z, launch.vel.x, launch.vel.y);
    }
    fprintf(scene, "run %ds\n", SECONDS);
    end_scene(scene);
}

static void measure_battle(Bench *bench, Layout layout)
{
    Cost hashed = {0}, swept = {0}, few = {0}, many = {0};
    for (int round = 0; round < ROUNDS; round++) {
        write_battle(bench, layout, FEW);
        for (int run = 0; run < SHORT_RUNS; run++) {
            run_ode(layout, true, &hashed);
            run_ode(layout, false, &swept);
            run_scene(bench, &few);
        }
        write_battle(bench, layout, MANY);
        run_scene(bench, &many);
    }
    Cost ode = hashed.seconds < swept.seconds ? hashed : swept;
    printf("%s, %d s, %d avatars\n", layout == LAYOUT_VOLLEY ? "One volley" : "Scattered", SECONDS,
           AVATARS);
    printf("  ODE alone, the faster space, %5d bodies  %7.3f s\n", FEW, ode.seconds);
    printf("  lslsim, %5d bullets %28.3f s %6.1f MB\n", FEW, few.seconds, few.bytes / 1e6);
    printf("  lslsim, %5d bullets %28.3f s %6.1f MB\n", MANY, many.seconds, many.bytes / 1e6);
    judge(bench, "time, over ODE's", few.seconds / ode.seconds, MAX_TIME_OVER_ODE);
    judge(bench, "time, for ten times the bullets", many.seconds / few.seconds, MAX_TIME_GROWTH);
    judge(bench, "memory, for ten times the bullets", many.bytes / few.bytes, MAX_MEMORY_GROWTH);
}

/* Objects that are not rezzed, so that a bullet's script never wakes. */
static Cost measure_idlers(const Bench *bench, int count, bool scripted)
{
    FILE *scene = begin_scene(bench);
    for (int i = 0; i < count; i++) {
        if (scripted)
            fprintf(scene, "object B%d script=\"%s\"\n", i, bench->script);
        else
            fprintf(scene, "object B%d\n", i);
    }
    fprintf(scene, "run %ds\n", SECONDS);
    end_scene(scene);
    Cost cost = {0};
    run_scene(bench, &cost);
    return cost;
}

static void measure_idling(Bench *bench)
{
    double empty = measure_idlers(bench, 0, false).bytes;
    double bare = measure_idlers(bench, MANY, false).bytes;
    double scripted = measure_idlers(bench, MANY, true).bytes;
    printf("Idle, %d objects\n", MANY);
    judge(bench, "bytes for a script", (scripted - bare) / MANY, MAX_IDLE_SCRIPT_BYTES);
    judge(bench, "bytes for a script and its object", (scripted - empty) / MANY,
          MAX_IDLE_SCRIPT_BYTES);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        fail("usage: bench-region LSLSIM BULLET.lsl SCRATCH.scene");
    Bench bench = {.lslsim = argv[1], .script = argv[2], .scene = argv[3]};
    for (Layout layout = 0; layout < LAYOUTS; layout++)
        measure_battle(&bench, layout);
    measure_idling(&bench);
    measure_growth(&bench);
    return bench.has_missed;
}
