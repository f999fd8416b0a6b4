/* Each scene ends with what must hold, so that a wrong answer fails the benchmark. */
#include "growth.h"

#include "base/alloc.h"

enum { LAYERS = 4 };

#define CUBE 0.5
#define LAYER_SHIFT 0.1
#define GROUND 25.0

typedef struct GrowthCase {
    const char *name;
    void (*write)(FILE *scene, int size);
    int small, large;
} GrowthCase;

/* So many cubes, laid out row by row. */
typedef struct Square {
    int count;
    double corner, z, gap;
} Square;

static void write_place(FILE *scene, int index, Square square)
{
    int side = (int)ceil(sqrt(square.count)), row = index / side, column = index % side;
    double pitch = CUBE + square.gap;
    fprintf(scene, " pos=<%g, %g, %g>\n", square.corner + column * pitch,
            square.corner + row * pitch, square.z);
}

static void write_pile(FILE *scene, int cubes)
{
    int each = cubes / LAYERS;
    for (int i = 0; i < cubes; i++) {
        int layer = i / each;
        fprintf(scene, "object C%d physical", i);
        write_place(scene, i % each,
                    (Square){each, 100 + layer * LAYER_SHIFT, GROUND + (layer + 0.5) * CUBE, 0});
    }
    fprintf(scene, "run 5s\nexpect C%d: llGetVel() => ZERO_VECTOR\n", cubes - 1);
    fprintf(scene, "expect C%d: llGetPos() * <0, 0, 1> > %g\n", cubes - 1,
            GROUND + (LAYERS - 0.5) * CUBE - 0.01);
}

static void write_link_sets(FILE *scene, int prims)
{
    for (int set = 0; set < 2; set++) {
        fprintf(scene, "object S%d physical", set);
        write_place(scene, 0,
                    (Square){prims, 100 + set * LAYER_SHIFT, GROUND + 0.25 + set * 0.6, 0});
        for (int i = 1; i < prims; i++) {
            fprintf(scene, "prim P%d_%d in=S%d", set, i, set);
            write_place(scene, i, (Square){.count = prims});
        }
    }
    fprintf(scene, "run 5s\nexpect S1: llVecDist(llGetPos(), <100.1, 100.1, 25.75>) < 0.01\n");
}

static void write_avatars(FILE *scene, int avatars)
{
    for (int i = 0; i < avatars; i++)
        fprintf(scene, "avatar A%d pos=<100, 100, 26> vel=<1, 0, 0>\n", i);
    fprintf(scene, "run 1s\nexpect collision\n");
}

static void write_one_spot(FILE *scene, int cubes)
{
    for (int i = 0; i < cubes; i++)
        fprintf(scene, "object C%d physical pos=<100, 100, 26>\n", i);
    fprintf(scene, "run 5s\nexpect C0: llGetPos() * <0, 0, 1> > 25.24\n");
}

static void write_inventory(FILE *scene, int items)
{
    fprintf(scene, "object Box\n");
    for (int i = 0; i < items; i++)
        fprintf(scene, "put \"Item %d\" type=texture in=Box\n", i);
    fprintf(scene, "do integer n; while (n < llGetInventoryNumber(INVENTORY_TEXTURE) && "
                   "llGetInventoryName(INVENTORY_TEXTURE, n) != \"\") ++n; "
                   "llSetObjectDesc((string)n);\n");
    fprintf(scene, "expect llGetObjectDesc() => \"%d\"\n", items);
}

static void write_expects(FILE *scene, int objects)
{
    for (int i = 0; i < objects; i++) {
        fprintf(scene, "object C%d physical", i);
        write_place(scene, i, (Square){objects, 10, GROUND + 0.3, CUBE});
    }
    fprintf(scene, "run 0.2s\n");
    for (int i = 0; i < objects; i++)
        fprintf(scene, "expect collision C%d ground\nexpect no chat by=C%d\n", i, i);
}

static const GrowthCase cases[] = {
    {"cubes in four shifted layers", write_pile, 100, 1000},
    {"prims in two stacked link sets", write_link_sets, 25, 255},
    {"avatars on one spot", write_avatars, 50, 500},
    {"cubes on one spot", write_one_spot, 100, 1000},
    {"items, walked by a script", write_inventory, 1000, 10000},
    {"objects, with two expects each", write_expects, 1000, 10000},
};

static void run_case(const Bench *bench, const GrowthCase *growth, int size, Cost *cost)
{
    FILE *scene = begin_scene(bench);
    growth->write(scene, size);
    end_scene(scene);
    run_scene(bench, cost);
}

void measure_growth(Bench *bench)
{
    printf("Growth of the time\n");
    for (const GrowthCase *growth = cases; growth < cases + COUNT_OF(cases); growth++) {
        Cost small = {0}, large = {0};
        for (int round = 0; round < ROUNDS; round++) {
            for (int run = 0; run < SHORT_RUNS; run++)
                run_case(bench, growth, growth->small, &small);
            run_case(bench, growth, growth->large, &large);
        }
        char what[80];
        snprintf(what, sizeof what, "%d to %d %s", growth->small, growth->large, growth->name);
        printf("  %6.3f to %.3f s", small.seconds, large.seconds);
        judge(bench, what, large.seconds / small.seconds, MAX_TIME_GROWTH);
    }
}
