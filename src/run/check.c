#include "run/check.h"

#include "analysis/analysis.h"
#include "builtins/bodies.h"
#include "run/discover.h"
#include "run/exports.h"
#include "run/messages.h"

void build_open(Build *build, const Setup *setup, const char *path)
{
    *build = (Build){.configurations = configurations_of(&setup->session)};
    const Configuration *configuration =
        configuration_for(&build->configurations, path, &build->diagnostics);
    build->options = configuration->compile;
    build->sources = source_set_new(setup->session.files, configuration->encoding);
    char *advice = export_advice(setup->session.files, path);
    if (advice)
        diagnose(&build->diagnostics, SEVERITY_ERROR, (Span){0}, "%s", advice);
    else if (!configuration->is_bad)
        build->source = source_read(build->sources, path, (Span){0}, &build->diagnostics);
    free(advice);
}

void build_allow_library(Build *build, bool is_named)
{
    bool is_refused = is_named && build->configurations.given.compile.strict;
    build->options.as_library =
        build->source && !is_refused &&
        compile_finds_library(build->sources, build->source, &build->options);
}

BatchStatus build_conclude(Build *build)
{
    configurations_hush(&build->configurations, &build->diagnostics);
    if (build->diagnostics.error_count == 0)
        return BATCH_PASSED;
    return build->diagnostics.unreadable_file ? BATCH_TROUBLE : BATCH_FAILED;
}

void build_close(Build *build)
{
    diagnostics_free(&build->diagnostics);
    source_set_free(build->sources);
    configurations_free(&build->configurations);
}

typedef struct CheckTally {
    Map seen, bad_configurations;
    size_t files, errors, warnings;
    BatchStatus status;
} CheckTally;

static void show_diagnostics(const Setup *setup, const Diagnostics *diagnostics, CheckTally *tally)
{
    const LogListener *listener = &setup->log.listener;
    Buffer packed = {0}, text = {0};
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        messages_add(&packed, setup, &diagnostics->list.items[i]);
        if (listener->diagnostic)
            listener->diagnostic(listener->context, &diagnostics->list.items[i]);
    }
    tally->errors += diagnostics->error_count;
    tally->warnings +=
        messages_unpack(&(PacketReader){buffer_text(&packed), packed.size}, &tally->seen, &text);
    sink_write_take(messages_sink(&setup->log), &text);
    buffer_free(&packed);
}

/* A bad lslsim.conf spoils every file under it, and says so once. */
static bool repeats_bad_configuration(const Build *build, CheckTally *tally)
{
    const Diagnostics *diagnostics = &build->diagnostics;
    const Source *culprit = !build->source && diagnostics->list.count > 0
                                ? diagnostics->list.items[0].span.source
                                : NULL;
    return culprit && build->configurations.read.count > 0 &&
           build->configurations.read.items[0]->is_bad &&
           map_put_text(&tally->bad_configurations, culprit->path, tally);
}

static void check_file(const Setup *setup, const char *path, bool is_named, CheckTally *tally)
{
    Build build;
    build_open(&build, setup, path);
    build_allow_library(&build, is_named);
    build.options.bodies = builtin_bodies;
    Analysis analysis = {0};
    if (build.source && setup->lint)
        analyse_script(&analysis, build.sources, build.source, &build.options, &build.diagnostics);
    else if (build.source)
        program_release(
            compile_script(build.sources, build.source, &build.options, &build.diagnostics));
    analysis_close(&analysis);
    BatchStatus status = build_conclude(&build);
    if (!repeats_bad_configuration(&build, tally))
        show_diagnostics(setup, &build.diagnostics, tally);
    build_close(&build);
    tally->files++;
    if (status > tally->status)
        tally->status = status;
}

static void check_folder(const Setup *setup, const char *folder, CheckTally *tally)
{
    PathList scripts = {0};
    if (!discover_scripts(setup->session.files, &setup->log, folder, &scripts)) {
        tally->status = BATCH_TROUBLE;
    } else if (scripts.count == 0) {
        log_say(&setup->log, SEVERITY_ERROR, "there is no script in '%s'", folder);
        tally->status = tally->status ? tally->status : BATCH_FAILED;
    }
    for (size_t i = 0; i < scripts.count; i++)
        check_file(setup, scripts.items[i], false, tally);
    path_list_free(&scripts);
}

BatchStatus check_paths(const Setup *setup, const char *const *paths, size_t count)
{
    CheckTally tally = {0};
    for (size_t i = 0; i < count; i++) {
        if (!path_is_input(paths[i]) && files_kind(setup->session.files, paths[i]) == PATH_FOLDER)
            check_folder(setup, paths[i], &tally);
        else
            check_file(setup, paths[i], true, &tally);
    }
    Buffer totals = {0};
    if (setup->log.format == LOG_JSON)
        buffer_printf(&totals,
                      "{\"type\":\"summary\",\"files\":%zu,\"errors\":%zu,\"warnings\":%zu}\n",
                      tally.files, tally.errors, tally.warnings);
    sink_write_take(&setup->log.out, &totals);
    map_free(&tally.seen, NULL);
    map_free(&tally.bad_configurations, NULL);
    return tally.status;
}
