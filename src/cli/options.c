/* options.c - every option, and what it sets. */
#include "base/text.h"
#include "cli/settings.h"
#include "platform/jobs.h"

/* Defines the function for an option that names an output. */
#define OUTPUT_SETTER(name, field)                                                                 \
    static const char *name(Settings *settings, const char *argument)                              \
    {                                                                                              \
        settings->field = argument;                                                                \
        return NULL;                                                                               \
    }

OUTPUT_SETTER(set_track, track)
OUTPUT_SETTER(set_plot, plot)
OUTPUT_SETTER(set_junit, junit)
OUTPUT_SETTER(set_coverage, coverage)
OUTPUT_SETTER(set_emit_lsl, emit_lsl)

static const char *add_command(Settings *settings, const char *argument)
{
    array_push(&settings->commands, argument);
    return NULL;
}

static const char *add_host(Settings *settings, const char *argument)
{
    array_push(&settings->hosts, argument);
    return NULL;
}

static const char *set_port(Settings *settings, const char *argument)
{
    uint64_t port = 0;
    const char *end = text_read_count(argument, &port);
    settings->port = (unsigned)port;
    return end && !*end && port <= UINT16_MAX ? NULL : "it should be a port, from 0 to 65535";
}

static const char *set_jobs(Settings *settings, const char *argument)
{
    uint64_t jobs = 0;
    const char *end = text_read_count(argument, &jobs);
    if (!end || *end || jobs == 0)
        return "it should be a whole number, at least 1";
    settings->jobs = jobs < MAX_JOBS ? (size_t)jobs : MAX_JOBS;
    return NULL;
}

enum {
    RUN = 1 << CLI_RUN,
    SIZE = 1 << CLI_SIZE,
    CHECK = 1 << CLI_CHECK,
    TEST = 1 << CLI_TEST,
    SWEEP = 1 << CLI_SWEEP,
    IMPORT = 1 << CLI_IMPORT,
    LSP = 1 << CLI_LSP,
    BUILTINS = 1 << CLI_BUILTINS,
    PLAYING = RUN | 1 << CLI_REPL,
    BATCH = TEST | SWEEP,
    ALL = (1 << CLI_COUNT) - 1,
    COMPILING = ALL & ~BUILTINS,
};

const Option option_table[] = {
    {"-e", NULL, "COMMAND", PLAYING, "run a scene command after the files; repeatable",
     .apply = add_command},
    {"--vary", NULL, "NAME=VALUES", SWEEP, "give NAME each of FROM..TO:STEP or A,B,C; repeatable",
     .sets = "vary"},
    {"--let", NULL, "NAME=VALUE", PLAYING | BATCH,
     "give NAME one value, as a sweep does; repeatable", .sets = "let"},
    {"--for", NULL, "TIME", PLAYING | BATCH, "limit a run that has no stated end (default 60s)",
     .sets = "for"},
    {"--fire", NULL, NULL, PLAYING, "fire the scripts, as a bullet, at an avatar", .sets = "fire",
     .value = "on"},
    {"--no-fire", NULL, NULL, PLAYING, "do not, even if they look like a bullet", .sets = "fire",
     .value = "off"},
    {"--seed", NULL, "N", PLAYING | BATCH, "seed random numbers and keys (default 0)",
     .sets = "seed"},
    {"--plain", NULL, NULL, PLAYING, "write only the text of chat and values", .sets = "format",
     .value = "plain"},
    {"--json", NULL, NULL, PLAYING | SIZE | CHECK | TEST, "write one JSON object to a line",
     .sets = "format", .value = "json"},
    {"--trace", NULL, NULL, PLAYING, "show events, and calls that reach the world", .sets = "trace",
     .value = "on"},
    {"--only", NULL, "WHAT", PLAYING, "show only a KIND, object=NAME or script=NAME; repeatable",
     .sets = "only"},
    {"--hide", NULL, "WHAT", PLAYING, "leave those out; * stands for any text; repeatable",
     .sets = "hide"},
    {"--memory", NULL, NULL, RUN | TEST, "report the most memory that each script used",
     .sets = "memory", .value = "on"},
    {"--allow-http", NULL, "HOST[:PORT]", PLAYING, "really send requests for this host; repeatable",
     .apply = add_host},
    {"--serve", NULL, "PORT", PLAYING, "give scripts real URLs, on loopback; implies --realtime",
     .apply = set_port},
    {"--realtime", NULL, NULL, PLAYING, .help = "run no faster than real time"},
    {"--track", NULL, "FILE.csv", RUN, "write positions and velocities at every frame",
     .apply = set_track},
    {"--plot", NULL, "FILE.svg", RUN, "draw the run from above and from the side",
     .apply = set_plot},
    {"--plot", NULL, "FILE.svg", SWEEP, "draw the results over one or two variables",
     .apply = set_plot},
    {"--lint", NULL, NULL, CHECK, "also warn of unused names and likely mistakes", .sets = "lint",
     .value = "on"},
    {"--watch", NULL, NULL, CHECK | TEST, .help = "do it again whenever a file changes"},
    {"--junit", NULL, "FILE.xml", TEST, "write the results as JUnit XML", .apply = set_junit},
    {"--coverage", NULL, "FILE.info", TEST, "write line and function coverage for lcov",
     .sets = "coverage", .value = "on", .apply = set_coverage},
    {"--emit-lsl", NULL, "DIR", TEST, "also write the cases as plain LSL scripts",
     .apply = set_emit_lsl},
    {"-j", "--jobs", "N", BATCH, "run N at a time (default: one for each core)", .apply = set_jobs},
    {"--shard", NULL, "I/N", BATCH, "do only part I of N, counting from 1", .sets = "shard"},
    {"--force", NULL, NULL, IMPORT, .help = "replace files that are in DIR already"},
    {"--stdio", NULL, NULL, LSP, .help = "change nothing: some editors pass this"},
    {"--tsv", NULL, NULL, BUILTINS, .help = "write tab-separated values under a header"},
    {"--markdown", NULL, NULL, BUILTINS, .help = "write the manual's page of functions"},
    {"--strict", NULL, NULL, COMPILING, "refuse what Second Life would; stop at what is missing",
     .sets = "strict", .value = "on"},
    {"-I", NULL, "DIR", COMPILING, "look in DIR for #include files; repeatable", .sets = "include"},
    {"-D", NULL, "NAME[=VALUE]", COMPILING, "define a macro; repeatable", .sets = "define"},
    {"--dialect", NULL, "NAME", COMPILING | BUILTINS, "secondlife (default) or opensim",
     .sets = "dialect"},
    {"--preprocessor", NULL, "NAME", COMPILING, "firestorm (default) or linden",
     .sets = "preprocessor"},
    {"--switches", NULL, NULL, COMPILING, "allow Firestorm's switch statement", .sets = "define",
     .value = "USE_SWITCHES"},
    {"--lazy-lists", NULL, NULL, COMPILING, "allow Firestorm's list[index]", .sets = "define",
     .value = "USE_LAZY_LISTS"},
    {"--no-warnings", NULL, "PATH", COMPILING,
     "show no warnings about files at or under PATH; repeatable", .sets = "no-warnings"},
    {"--encoding", NULL, "NAME", COMPILING, "read files in this encoding, such as Shift-JIS",
     .sets = "encoding"},
    {"-h", "--help", NULL, ALL, .help = "show this help"},
    {"--version", NULL, NULL, ALL, .help = "show the version"},
    {0},
};
