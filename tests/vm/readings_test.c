/* readings_test.c - the size of code, against what people have measured in Second Life.
 *
 * Given a clone of OpenCollar in $LSLSIM_OPENCOLLAR, this repeats the fit that docs/memory.md
 * describes, and prints the sizes and the errors. The readings in readings.tsv are never fitted. */

#include <math.h>
#include <stdio.h>

#include "vm/machine.h"

enum { MAX_READINGS = 64, MEDIAN_PERCENT = 5, FIRST_FITTED = TERM_COUNTED + 1 };

/* Returns a field of a line of tab-separated values. */
static const char *field(const char *line, int index)
{
    for (; index > 0; index--)
        line += strcspn(line, "\t") + 1;
    return keep_take(xstrndup(line, strcspn(line, "\t\n")));
}

/* NULL after the last. */
static const char *next_line(const char *line)
{
    line = strchr(line, '\n');
    return line && line[1] ? line + 1 : NULL;
}

static CodeTally tally_of(const char *script)
{
    Machine *machine = machine_new(script, MODE_DEFAULT);
    const Footprint *footprint = program_footprint(vm_program(machine->vm));
    CodeTally sum = {0};
    for (size_t i = 0; i < footprint->parts.count; i++)
        for (CodeTerm term = 0; term < TERM_COUNT; term++)
            sum.of[term] += footprint->parts.items[i].tally.of[term];
    machine_free(machine);
    return sum;
}

static int64_t bytes_of_statements(const char *statements)
{
    CodeTally tally = tally_of(keep_printf(
        "default { timer() { integer x; integer y; float f; vector v; %s } }", statements));
    return code_tally_bytes(&tally);
}

START_TEST(statements_cost_what_was_measured)
{
    int count = 0;
    const char *line = read_file(shared_path("reference/memory-statements.tsv"));
    for (; (line = next_line(line)); count++) {
        long bytes = (long)(bytes_of_statements(field(line, 0)) - bytes_of_statements(""));
        ck_assert_msg(bytes == strtol(field(line, 1), NULL, 10), "%s is %ld bytes, not %s",
                      field(line, 0), bytes, field(line, 1));
    }
    ck_assert_int_ge(count, 20);
}
END_TEST

/* The examples on the wiki's pages: their tallies, and the bytes that they print. */
static const struct {
    CodeTally tally;
    int bytes;
} examples[] = {
    {{{268, 1, 0, 4}}, 3876},  /* LlGetMemoryLimit */
    {{{432, 2, 0, 8}}, 4448},  /* LlGetSPMaxMemory */
    {{{501, 2, 1, 9}}, 4968},  /* LlScriptProfiler */
    {{{634, 2, 0, 10}}, 4972}, /* LlSetMemoryLimit */
};

/* What is left is their frames and variables. */
START_TEST(a_small_script_has_the_right_number_of_blocks)
{
    int64_t rest = examples[_i].bytes - script_code_bytes(code_tally_bytes(&examples[_i].tally));
    ck_assert_int_ge(rest, 0);
    ck_assert_int_lt(rest, CODE_BLOCK_BYTES);
}
END_TEST

typedef struct SizeReading {
    const char *name;
    double bytes; /* in Second Life */
    CodeTally tally;
    int64_t data_bytes; /* here, five seconds after it starts */
} SizeReading;

typedef struct SizeReadings {
    SizeReading items[MAX_READINGS];
    int count;
} SizeReadings;

static SizeReading take_reading(const char *line)
{
    const char *name = keep_printf("%s:%s", field(line, 1), field(line, 2));
    Outcome script = run_program(
        "", (const char *const[]){"git", "-C", getenv("LSLSIM_OPENCOLLAR"), "show", name, NULL});
    assert_status(script, 0);
    write_file("script.lsl", script.out);
    /* Some remove themselves from an object that is not a collar. */
    Outcome run =
        lslsim("run", "--plain", "--only", "value", "-e", "replace llRemoveInventory", "-e",
               "object Box script=\"script.lsl\"", "-e", "run 5s", "-e", "print llGetUsedMemory()");
    assert_status(run, 0);
    SizeReading reading = {name, strtod(field(line, 3), NULL), .tally = tally_of(script.out)};
    reading.data_bytes =
        strtol(run.out, NULL, 10) - script_code_bytes(code_tally_bytes(&reading.tally));
    ck_assert_int_ge(reading.data_bytes, 0);
    return reading;
}

static SizeReadings take_readings(const char *path)
{
    SizeReadings readings = {0};
    for (const char *line = read_file(path); (line = next_line(line));) {
        ck_assert_int_lt(readings.count, MAX_READINGS);
        readings.items[readings.count++] = take_reading(line);
    }
    return readings;
}

/* The bytes of one of each term. */
typedef struct TermSizes {
    double of[TERM_COUNT];
} TermSizes;

static TermSizes sizes_in_use(void)
{
    TermSizes sizes;
    for (CodeTerm term = 0; term < TERM_COUNT; term++)
        sizes.of[term] = code_term_bytes[term];
    return sizes;
}

/* What the fitted terms must explain. On average, rounding up adds half a block. */
static double unexplained(const SizeReading *reading)
{
    double fixed = INSTANCE_BYTES + HEADER_BYTES + CODE_BLOCK_BYTES / 2.0;
    return reading->bytes - fixed - (double)(reading->tally.of[TERM_COUNTED] + reading->data_bytes);
}

/* Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
static TermSizes solve(double rows[TERM_COUNT][TERM_COUNT + 1])
{
    for (int pivot = FIRST_FITTED; pivot < TERM_COUNT; pivot++) {
        for (int row = FIRST_FITTED; row < TERM_COUNT; row++) {
            double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (int column = FIRST_FITTED; column <= TERM_COUNT; column++)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    TermSizes sizes = {.of[TERM_COUNTED] = 1};
    for (int row = FIRST_FITTED; row < TERM_COUNT; row++)
        sizes.of[row] = round(rows[row][TERM_COUNT] / rows[row][row]);
    return sizes;
}

/* Least squares of the relative errors. `left_out` may be NULL. */
static TermSizes fit(const SizeReadings *readings, const SizeReading *left_out)
{
    double rows[TERM_COUNT][TERM_COUNT + 1] = {{0}};
    for (const SizeReading *it = readings->items; it < readings->items + readings->count; it++) {
        for (int row = FIRST_FITTED; it != left_out && row < TERM_COUNT; row++) {
            double weight = (double)it->tally.of[row] / (it->bytes * it->bytes);
            for (int column = FIRST_FITTED; column < TERM_COUNT; column++)
                rows[row][column] += weight * (double)it->tally.of[column];
            rows[row][TERM_COUNT] += weight * unexplained(it);
        }
    }
    return solve(rows);
}

static double percent_out(const SizeReading *reading, TermSizes sizes)
{
    double parts = 0;
    for (CodeTerm term = 0; term < TERM_COUNT; term++)
        parts += sizes.of[term] * (double)reading->tally.of[term];
    double estimate = (double)(script_code_bytes((int64_t)parts) + reading->data_bytes);
    return 100 * (estimate / reading->bytes - 1);
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void check_errors(const char *title, const SizeReadings *readings, bool leaves_one_out)
{
    double errors[MAX_READINGS];
    int count = readings->count;
    ck_assert_int_gt(count, 0);
    printf("%s:\n", title);
    for (int i = 0; i < count; i++) {
        const SizeReading *reading = &readings->items[i];
        double error =
            percent_out(reading, leaves_one_out ? fit(readings, reading) : sizes_in_use());
        printf("  %+5.1f%%  %s\n", error, reading->name);
        errors[i] = fabs(error);
    }
    qsort(errors, (size_t)count, sizeof *errors, compare_doubles);
    double median = (errors[(count - 1) / 2] + errors[count / 2]) / 2, worst = errors[count - 1];
    printf("  median %.1f%%, worst %.1f%%\n", median, worst);
    fflush(stdout);
    ck_assert_double_le(median, MEDIAN_PERCENT);
    ck_assert_double_le(worst, MEMORY_ERROR_PERCENT);
}

START_TEST(the_sizes_are_those_that_fit_best)
{
    SizeReadings readings = take_readings(shared_path("reference/memory-scripts.tsv"));
    TermSizes best = fit(&readings, NULL);
    printf("best fit: %.0f bytes a method, %.0f a local, %.0f a call\n", best.of[TERM_METHOD],
           best.of[TERM_LOCAL], best.of[TERM_CALL]);
    check_errors("fitted", &readings, false);
    check_errors("each left out of the fit", &readings, true);
    /* The data that scripts hold moves a little as the rest of the simulation improves. */
    for (CodeTerm term = 0; term < TERM_COUNT; term++)
        ck_assert_double_eq_tol(best.of[term], code_term_bytes[term], 0.1 * code_term_bytes[term]);
}
END_TEST

START_TEST(they_hold_for_readings_that_were_not_fitted)
{
    SizeReadings readings = take_readings(SOURCE_DIR "/tests/vm/readings.tsv");
    check_errors("never fitted", &readings, false);
}
END_TEST

SUITE(memory_readings)
{
    tcase_add_loop_test(tests, a_small_script_has_the_right_number_of_blocks, 0,
                        COUNT_OF(examples));
    if (!have_shared("the readings of memory"))
        return;
    tcase_add_test(tests, statements_cost_what_was_measured);
    if (!getenv("LSLSIM_OPENCOLLAR")) {
        puts("skipping the fit of code sizes: LSLSIM_OPENCOLLAR names no clone of OpenCollar");
        fflush(stdout);
        return;
    }
    tcase_add_test(tests, the_sizes_are_those_that_fit_best);
    tcase_add_test(tests, they_hold_for_readings_that_were_not_fitted);
}
