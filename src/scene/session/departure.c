#include "scene/session/departure.h"

#include "region/object.h"
#include "region/script.h"

static LostScript lost_retain(LostScript lost)
{
    return (LostScript){string_retain(lost.name), program_retain(lost.program), lost.frame};
}

static void lost_release(LostScript lost)
{
    string_release(lost.name);
    program_release(lost.program);
}

static void note_script(Departures *departures, const Script *script)
{
    LostScript lost = {script->name, vm_program(script->vm), script_region(script)->frame};
    for (size_t i = 0; i < departures->scripts.count; i++) {
        LostScript former = departures->scripts.items[i];
        if (string_equal(former.name, lost.name)) {
            departures->scripts.items[i] = lost_retain(lost);
            lost_release(former);
            return;
        }
    }
    array_push(&departures->scripts, lost_retain(lost));
}

void departures_note(Departures *departures, const Prim *prim, const Script *script)
{
    if (script) {
        note_script(departures, script);
        return;
    }
    const Region *region = prim->object->region;
    const Script *cause = region_running_script(region);
    bool has_died = cause && cause->executing && cause->prim->object == prim->object;
    departures->fate = has_died ? "died" : "was removed";
    departures->frame = region->frame;
}

static bool declares(const Program *program, const char *identifier)
{
    for (size_t i = 0; i < program_global_count(program); i++)
        if (strcmp(program_global(program, i)->name, identifier) == 0)
            return true;
    for (size_t i = 0; i < program_function_count(program); i++) {
        const FunctionInfo *function = program_function(program, i);
        if (!function->state && strcmp(function->name, identifier) == 0)
            return true;
    }
    return false;
}

static bool is_replaced(const LostScript *lost, const Prim *prim)
{
    for (size_t i = 0; prim && i < prim->scripts.count; i++)
        if (string_equal(prim->scripts.items[i]->name, lost->name))
            return true;
    return false;
}

const LostScript *departures_find_owner(const Departures *departures, const Prim *prim,
                                        const char *identifier)
{
    for (size_t i = 0; i < departures->scripts.count; i++) {
        const LostScript *lost = &departures->scripts.items[i];
        if (declares(lost->program, identifier) && !is_replaced(lost, prim))
            return lost;
    }
    return NULL;
}

Departures departures_clone(const Departures *departures)
{
    Departures clone = {.fate = departures->fate, .frame = departures->frame};
    for (size_t i = 0; i < departures->scripts.count; i++)
        array_push(&clone.scripts, lost_retain(departures->scripts.items[i]));
    return clone;
}

void departures_free(Departures *departures)
{
    for (size_t i = 0; i < departures->scripts.count; i++)
        lost_release(departures->scripts.items[i]);
    array_free(&departures->scripts);
}
