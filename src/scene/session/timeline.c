/* timeline.c - makes a region, and directs it on the session's behalf. */
#include "builtins/binding.h"
#include "builtins/bodies.h"
#include "scene/code/reply.h"
#include "scene/session/interpreter.h"

static bool offer_call(void *context, Call *call, Status *status)
{
    Timeline *timeline = context;
    bool writes = call->builtin->effects == EFFECTS_WRITES;
    if (timeline->is_asked && writes) {
        *status = call_fault(call, QUESTION_FAULT);
        return true;
    }
    timeline->readings++;
    bool is_replaced = replacements_answer(&timeline->replacements, call, timeline->is_asked);
    if (call_script(call)->evaluating && !timeline->is_asked && (is_replaced || writes))
        timeline->effects++;
    *status = STATUS_OK;
    return is_replaced;
}

static bool pass_probe(void *context, Script *script, const Probe *probe)
{
    Timeline *timeline = context;
    const SessionHooks *hooks = &timeline->session->options.hooks;
    if (hooks->probe && !timeline->session->is_replaying)
        hooks->probe(hooks->context, probe);
    return progress_probe(timeline, script, probe);
}

static void note_departure(void *context, const Prim *prim, const Script *script)
{
    Name *name = names_find_prim(&((Timeline *)context)->names, prim->key);
    if (name)
        departures_note(&name->departures, prim, script);
}

static void pass_dropped(void *context, const char *function, Location head, int line)
{
    const SessionHooks *hooks = &((const Session *)context)->options.hooks;
    hooks->dropped(hooks->context, function, head, line);
}

CompileOptions timeline_compile_options(const Timeline *timeline,
                                        const Configuration *configuration)
{
    Session *session = timeline->session;
    CompileOptions options = configuration->compile;
    memcpy(options.replaceable, session->options.compile.replaceable, sizeof options.replaceable);
    options.meters_memory = session->options.compile.meters_memory;
    options.hooks = (CompileHooks){
        .context = session,
        .vary = session->definitions.count > 0 ? definitions_vary : NULL,
        .dropped = session->options.hooks.dropped ? pass_dropped : NULL,
    };
    options.bodies = builtin_bodies;
    options.agent_key = timeline->region->owner->key->bytes;
    options.agent_name = timeline->region->owner->name->bytes;
    return options;
}

void timeline_direct(Timeline *timeline)
{
    const Session *session = timeline->session;
    timeline->region->realm->director = (Director){
        .context = timeline,
        .probe = session->is_probing ? pass_probe : NULL,
        .replace = offer_call,
        .gateway = session->options.outside ? &outside_gateway : NULL,
        .compute_reply = reply_compute,
        .note_departure = note_departure,
        .strict = session->options.compile.strict,
    };
}

static void take_charge(Timeline *timeline)
{
    timeline_direct(timeline);
    region_observe(timeline->region, HISTORY_RECORDS, history_record, &timeline->history);
    progress_watch(timeline);
}

Timeline *timeline_new(Session *session)
{
    Timeline *timeline = xcalloc(1, sizeof *timeline);
    Region *region = region_new(session->options.seed);
    timeline->session = session;
    timeline->region = region;
    take_charge(timeline);

    names_set(&timeline->names, OWNER_NAME, NAME_AVATAR, value_key(region->owner->key));
    for (size_t i = 0; i < session->definitions.count; i++) {
        const Definition *definition = &session->definitions.items[i];
        names_set(&timeline->names, definition->name, NAME_SWEPT, definition->value);
    }
    return timeline;
}

Timeline *timeline_clone(Timeline *timeline, size_t *bytes)
{
    Timeline *clone = xmemdup(timeline, sizeof *timeline);
    clone->region = region_clone(timeline->region, bytes);
    clone->names = names_clone(&timeline->names);
    clone->history = history_share(&timeline->history);
    stop_retain(&clone->progress.stop);
    clone->breakpoints = breakpoints_clone(&timeline->breakpoints);
    clone->replacements = replacements_clone(&timeline->replacements);
    take_charge(clone);
    return clone;
}

void timeline_free(Timeline *timeline)
{
    if (!timeline)
        return;
    timeline->region->realm->director.note_departure = NULL;
    region_free(timeline->region);
    names_free(&timeline->names);
    history_free(&timeline->history);
    stop_free(&timeline->progress.stop);
    breakpoints_remove(&timeline->breakpoints, 0);
    replacements_remove(&timeline->replacements, NULL);
    array_free(&timeline->replacements);
    free(timeline);
}
