#include "run/stage.h"

#include "report/peaks.h"
#include "report/waiting.h"
#include "run/exports.h"
#include "scene/session/cases.h"
#include "text/file_kind.h"

typedef ARRAY(const char *) Scripts;

static void drop_plot(Stage *stage)
{
    plot_free(stage->plot);
    stage->plot = NULL;
    stage->plotted = NULL;
}

static void start_plot(void *context, Region *region)
{
    Stage *stage = context;
    if (!stage->is_plotted || stage->plotted == region)
        return;
    drop_plot(stage);
    stage->plot = plot_new(region);
    stage->plotted = region;
}

static void log_unless_silenced(void *context, const Record *record)
{
    Stage *stage = context;
    if (!session_silences(stage->session, record))
        log_record(&stage->setup.log, record);
}

static void attach(void *context, Region *region)
{
    Stage *stage = context;
    region_observe(region, log_types(&stage->setup.log), log_unless_silenced, stage);
    start_plot(stage, region);
    if (stage->track)
        track_follow(stage->track, region);
    if (stage->flight)
        flight_follow(stage->flight, region);
}

static void detach(void *context, Region *region)
{
    Stage *stage = context;
    if (stage->plotted == region)
        drop_plot(stage);
}

static void show_diagnostic(void *context, const Diagnostic *diagnostic)
{
    Stage *stage = context;
    log_diagnostic(&stage->setup.log, diagnostic);
}

static void display(void *context, const char *text)
{
    Stage *stage = context;
    Buffer lines = {0};
    buffer_add_text(&lines, text);
    sink_write_take(log_aside(&stage->setup.log), &lines);
}

void stage_open(Stage *stage, const Setup *setup, bool paused, bool plotted)
{
    *stage = (Stage){.setup = *setup, .filter = filter_copy(&setup->filter), .is_plotted = plotted};
    SessionOptions *options = &stage->setup.session;
    stage->setup.log.filter = options->filter = &stage->filter;
    options->paused = paused;
    options->traced = setup->log.trace && setup->log.format == LOG_READABLE;
    options->colour = log_aside(&setup->log)->colour;
    options->hooks = (SessionHooks){
        .context = stage,
        .attach = attach,
        .detach = detach,
        .rewind = plotted ? start_plot : NULL,
        .diagnose = show_diagnostic,
        .display = display,
    };
    stage->session = session_new(options);
    define_values(stage->session, &setup->lets, 0);
}

void stage_close(Stage *stage)
{
    session_free(stage->session);
    flight_free(stage->flight);
    track_free(stage->track);
    filter_truncate(&stage->filter, 0);
}

void stage_track(Stage *stage, Sink sink)
{
    if (stage->track) {
        track_redirect(stage->track, sink);
        return;
    }
    stage->track = track_new(sink);
    track_follow(stage->track, session_region(stage->session));
}

/* Scripts that come with a scene are that scene's to use. */
static bool should_fire(const Stage *stage, const Scripts *scripts, bool are_alone)
{
    if (stage->setup.firing != FIRE_IF_BULLET || !are_alone)
        return stage->setup.firing == FIRE_ALWAYS;
    const char *bullet = NULL;
    for (size_t i = 0; i < scripts->count; i++) {
        const Program *program = session_program(stage->session, scripts->items[i]);
        if (!program)
            return false;
        if (!bullet && program_looks_like_bullet(program))
            bullet = scripts->items[i];
    }
    if (bullet)
        log_say(&stage->setup.log, SEVERITY_NOTE,
                "%s looks like a bullet, so --fire is assumed (--no-fire turns that off)", bullet);
    return bullet != NULL;
}

static void start_flight(Stage *stage)
{
    const Region *region = session_region(stage->session);
    const Prim *bullet = realm_find_prim(region->realm, session_key(stage->session, "Bullet"));
    const Avatar *enemy = realm_find_avatar(region->realm, session_key(stage->session, "Enemy"));
    if (bullet && enemy && !stage->flight)
        stage->flight = flight_new(bullet->object, enemy, &stage->setup.log);
}

static bool is_folder(const Stage *stage, const char *path)
{
    return strcmp(path, "-") != 0 && files_kind(stage->setup.session.files, path) == PATH_FOLDER;
}

/* `lslsim import` writes a main.scene, which knows more of the object than its files do. */
static bool load_folder(Stage *stage, const char *folder)
{
    char *scene = path_join(folder, "main.scene");
    bool loaded = files_kind(stage->setup.session.files, scene) == PATH_FILE
                      ? session_load_scene(stage->session, scene)
                      : session_load_folder(stage->session, folder);
    free(scene);
    return loaded;
}

static bool load_scripts(Stage *stage, const char *const *paths, size_t count)
{
    Scripts scripts = {0};
    for (size_t i = 0; i < count; i++)
        if (file_kind(paths[i]) == FILE_SCRIPT)
            array_push(&scripts, paths[i]);
    if (scripts.count == 0)
        return true;
    bool fire = should_fire(stage, &scripts, scripts.count == count);
    bool loaded = session_load_scripts(stage->session, scripts.items, scripts.count, fire);
    array_free(&scripts);
    if (loaded && fire && !stage->setup.session.paused)
        start_flight(stage);
    return loaded;
}

static bool refuses_exports(Stage *stage, const char *const *paths, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *advice = export_advice(stage->setup.session.files, paths[i]);
        if (advice) {
            session_refuse(stage->session, advice);
            free(advice);
            return true;
        }
    }
    return false;
}

bool stage_load(Stage *stage, const char *const *paths, size_t count)
{
    if (refuses_exports(stage, paths, count))
        return false;
    const char *folder = NULL;
    size_t others = 0;
    for (size_t i = 0; i < count; i++) {
        if (file_kind(paths[i]) == FILE_SCRIPT && !folder && is_folder(stage, paths[i]))
            folder = paths[i];
        else
            others += file_kind(paths[i]) == FILE_SCRIPT;
    }
    if (folder && others > 0)
        return session_refuse(stage->session, "a folder is one whole object, so it is run alone; "
                                              "a scene can add others, with from=");
    bool loaded = folder ? load_folder(stage, folder) : load_scripts(stage, paths, count);
    for (size_t i = 0; loaded && i < count; i++) {
        if (file_kind(paths[i]) == FILE_SCENE)
            loaded = session_load_scene(stage->session, paths[i]);
        else if (file_kind(paths[i]) == FILE_CASES)
            loaded = cases_run(stage->session, paths[i]);
    }
    return loaded;
}

static void explain_end(const Stage *stage, RegionStop stop)
{
    const Log *log = &stage->setup.log;
    const Region *region = session_region(stage->session);
    if (stop == REGION_IDLE)
        log_say(log, SEVERITY_NOTE, "nothing is left to happen after %.3f simulated seconds",
                region_seconds(region));
    else if (stop == REGION_REACHED)
        log_say(log, SEVERITY_NOTE,
                "stopped at the time limit of %g simulated second%s; --for changes it",
                region_seconds(region), region->frame == FRAMES_PER_SECOND ? "" : "s");
    else
        return;
    waiting_report(log, region);
}

static void run_out(Stage *stage)
{
    if (stage->flight)
        flight_pause_at_end(stage->flight);
    RegionStop stop = session_run_out(stage->session);
    if (stage->flight && flight_is_over(stage->flight)) {
        /* One more frame, in which the scripts hear of the hit. */
        Region *region = session_region(stage->session);
        region_run(region, region->frame + 1, true);
    } else {
        explain_end(stage, stop);
    }
}

void stage_finish(Stage *stage)
{
    const SweepGrid *lets = &stage->setup.lets;
    for (size_t i = 0; i < lets->count; i++)
        if (!session_uses_definition(stage->session, lets->items[i].name))
            warn_of_unused_value(&stage->setup.log, "the scene", lets->items[i].name);
    if (!session_has_advanced(stage->session))
        run_out(stage);
    if (stage->track)
        track_write_header(stage->track);
    if (stage->flight)
        flight_conclude(stage->flight);
    Buffer peaks = {0};
    if (stage->setup.session.compile.meters_memory)
        peaks_format(&peaks, session_region(stage->session)->realm, "the run");
    sink_write_take(log_aside(&stage->setup.log), &peaks);
}
