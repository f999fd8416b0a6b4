/* characters.c - pathfinding. */
#include "builtins/rules.h"
#include "physics/geometry.h"
#include "region/land/land.h"
#include "region/motion/character.h"
#include "region/motion/motion.h"

#define DEFAULT_GOAL_TOLERANCE 1.0f
#define EVASION_DISTANCE 20.0f
#define LEAST_WANDER_EXTENT 1.0f
#define DEFAULT_SEARCH_RADIUS 20.0

/* The ranges of options. */
#define SPEEDS 0.2, 40
#define MAX_SPEEDS 0.2, 50
#define ACCELERATIONS 0.5, 40
#define DECELERATIONS 0.5, 60
#define GOAL_TOLERANCES 0.25, 10
#define JUMP_HEIGHTS 0.1, 2

static void read_float(Rules *rules, float *field, double low, double high)
{
    if (rules_take(rules))
        *field = (float)clamped(number_of(rules->args[0]), low, high);
}

static void read_flag(Rules *rules, const Rule *rule, bool *field)
{
    if (rules_take_these(rules, rule->arguments))
        *field = rules->args->as.integer != 0;
}

/* A straight line has no use for the options about shapes, obstacles and turning. */
static void read_gait(Call *call, Gait *gait)
{
    for (Rules rules = rules_open(call, 0); rules_next(&rules);) {
        if (rules.rule == LSL_CHARACTER_DESIRED_SPEED)
            read_float(&rules, &gait->speed, SPEEDS);
        else if (rules.rule == LSL_CHARACTER_MAX_SPEED)
            read_float(&rules, &gait->max_speed, MAX_SPEEDS);
        else if (rules.rule == LSL_CHARACTER_MAX_ACCEL)
            read_float(&rules, &gait->acceleration, ACCELERATIONS);
        else if (rules.rule == LSL_CHARACTER_MAX_DECEL)
            read_float(&rules, &gait->deceleration, DECELERATIONS);
        else if (rules.rule == LSL_CHARACTER_STAY_WITHIN_PARCEL)
            read_flag(&rules, rules.description, &gait->stays_on_parcel);
        else
            rules_ignore(&rules);
    }
}

static bool require_character(const Call *call)
{
    if (!object_is_character(call_object(call)))
        script_complain(call_script(call), "%s needs a character; call llCreateCharacter first.",
                        call->builtin->name);
    return object_is_character(call_object(call));
}

Status builtin_llCreateCharacter(Call *call)
{
    if (call_object(call)->wearer)
        script_complain(call_script(call), "An attachment cannot be a character.");
    else
        read_gait(call, character_create(call_object(call)));
    return STATUS_OK;
}

Status builtin_llUpdateCharacter(Call *call)
{
    if (require_character(call))
        read_gait(call, character_gait(call_object(call)));
    return STATUS_OK;
}

Status builtin_llDeleteCharacter(Call *call)
{
    character_delete(call_object(call));
    return STATUS_OK;
}

/* Every errand takes PATROL_PAUSE_AT_WAYPOINTS, whose number WANDER_PAUSE_AT_WAYPOINTS shares. */
static void read_errand_option(Rules *rules, Errand *errand)
{
    bool pursues = errand->kind == ERRAND_PURSUE;
    if (rules->rule == LSL_PATROL_PAUSE_AT_WAYPOINTS)
        read_flag(rules, rule_find(&rule_families[RULES_PATROL], rules->rule), &errand->pauses);
    else if (pursues && rules->rule == LSL_PURSUIT_OFFSET && rules_take(rules))
        errand->place = rules->args->as.vector;
    else if (pursues && rules->rule == LSL_PURSUIT_GOAL_TOLERANCE)
        read_float(rules, &errand->distance, GOAL_TOLERANCES);
    else if (pursues && rules->rule == LSL_PURSUIT_INTERCEPT)
        read_flag(rules, rules->description, &errand->intercepts);
    else if (!rules->failed)
        rules_ignore(rules);
}

static Status send(Call *call, Errand errand, int options)
{
    if (!require_character(call))
        return STATUS_OK;
    Rules rules = rules_open(call, options);
    while (rules_next(&rules))
        read_errand_option(&rules, &errand);
    if (!rules.failed)
        character_send(call_object(call), &errand);
    return STATUS_OK;
}

Status builtin_llNavigateTo(Call *call)
{
    return send(call, (Errand){.kind = ERRAND_NAVIGATE, .place = arg_vector(call, 0)}, 1);
}

Status builtin_llWanderWithin(Call *call)
{
    Errand errand = {
        .kind = ERRAND_WANDER, .place = arg_vector(call, 0), .extent = arg_vector(call, 1)};
    if (fminf(errand.extent.x, fminf(errand.extent.y, errand.extent.z)) >= LEAST_WANDER_EXTENT)
        return send(call, errand, 2);
    script_complain(call_script(call), "Scale too small. All dimensions must be at least 1.0.");
    return STATUS_OK;
}

Status builtin_llPursue(Call *call)
{
    Errand errand = {
        .kind = ERRAND_PURSUE, .target = arg_string(call, 0), .distance = DEFAULT_GOAL_TOLERANCE};
    return send(call, errand, 1);
}

Status builtin_llEvade(Call *call)
{
    Errand errand = {
        .kind = ERRAND_EVADE, .target = arg_string(call, 0), .distance = EVASION_DISTANCE};
    const Prim *prim = region_find_prim(call_region(call), errand.target);
    if (!prim || prim->index == 0)
        return send(call, errand, 1);
    script_warn(call_script(call), "llEvade does nothing: the target is a child prim");
    return STATUS_OK;
}

Status builtin_llFleeFrom(Call *call)
{
    Errand errand = {
        .kind = ERRAND_FLEE, .place = arg_vector(call, 0), .distance = arg_float(call, 1)};
    return send(call, errand, 2);
}

/* The wiki does not say how high is too high; this is as far as llGetClosestNavPoint looks. */
static bool is_navigable(const Object *character, Vec3 point)
{
    float floor = fmaxf(walkable_point(character->region, point).z, character->pos.z);
    return region_contains(point) && point.z <= floor + DEFAULT_SEARCH_RADIUS;
}

/* A new list, which is empty if they are not all vectors. */
static List *navigable_points(const Call *call, const List *points)
{
    for (size_t i = 0; i < points->count; i++)
        if (points->items[i].type != TYPE_VECTOR)
            return list_new(0);
    List *kept = list_new(points->count);
    for (size_t i = 0; i < points->count; i++)
        if (is_navigable(call_object(call), points->items[i].as.vector))
            list_push(kept, points->items[i]);
    if (kept->count < points->count)
        script_warn(call_script(call),
                    "llPatrolPoints ignores a point that is outside the region, or too high");
    return kept;
}

Status builtin_llPatrolPoints(Call *call)
{
    List *points = navigable_points(call, arg_list(call, 0));
    if (points->count >= 2)
        send(call, (Errand){.kind = ERRAND_PATROL, .points = points}, 1);
    else
        script_complain(call_script(call), "llPatrolPoints needs a list of two or more vectors.");
    list_release(points);
    return STATUS_OK;
}

Status builtin_llExecCharacterCmd(Call *call)
{
    static const Parameter jump[] = {{TYPE_FLOAT, .name = "height"}, {.type = TYPE_VOID}};
    if (!require_character(call))
        return STATUS_OK;
    int32_t command = arg_integer(call, 0);
    Rules options = rules_open(call, 1);
    if (command == LSL_CHARACTER_CMD_STOP || command == LSL_CHARACTER_CMD_SMOOTH_STOP)
        character_stop(call_object(call), command == LSL_CHARACTER_CMD_STOP);
    else if (command != LSL_CHARACTER_CMD_JUMP)
        script_complain(call_script(call), "llExecCharacterCmd has no command %d.", command);
    else if (rules_take_these(&options, jump))
        character_jump(call_object(call), (float)clamped(number_of(options.args[0]), JUMP_HEIGHTS));
    return STATUS_OK;
}

Status builtin_llGetClosestNavPoint(Call *call)
{
    float radius = DEFAULT_SEARCH_RADIUS;
    for (Rules rules = rules_open(call, 1); rules_next(&rules);) {
        if (rules.rule == LSL_GCNP_RADIUS)
            read_float(&rules, &radius, 0, REGION_HEIGHT);
        else
            rules_ignore(&rules);
    }
    script_sleep(call_script(call), frames_to_seconds(1));
    Vec3 point = walkable_point(call_region(call), arg_vector(call, 0));
    List *list = list_new(1);
    if (vec3_distance(point, arg_vector(call, 0)) <= radius)
        list_push(list, value_vector(point));
    return result_list_take(call, list);
}

Status builtin_llGetStaticPath(Call *call)
{
    Vec3 start = arg_vector(call, 0), end = arg_vector(call, 1);
    List *list = list_new(3);
    int32_t status = 0;
    if (!region_contains(start)) {
        status = LSL_PU_FAILURE_INVALID_START;
    } else if (!region_contains(end)) {
        status = LSL_PU_FAILURE_INVALID_GOAL;
    } else {
        list_push(list, value_vector(walkable_point(call_region(call), start)));
        list_push(list, value_vector(walkable_point(call_region(call), end)));
    }
    list_push(list, value_integer(status));
    return result_list_take(call, list);
}
