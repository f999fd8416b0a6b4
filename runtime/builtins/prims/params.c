/* params.c - the PRIM_* rules: one table, which drives both setting and getting. */
#include "builtins/prims/form.h"
#include "builtins/prims/identity.h"
#include "builtins/prims/placement.h"
#include "builtins/prims/settings.h"
#include "region/agents/resident.h"
#include "region/agents/seat.h"
#include "region/motion/motion.h"

/* What PRIM_TYPE was until 2004, with other arguments. */
enum { PRIM_TYPE_LEGACY = 1 };

enum { MAX_PRIMS_RESHAPED = 10 }; /* by one PRIM_TYPE */

static void set_name(PrimEdit *edit, Prim *prim, const Value *args)
{
    prim_rename(edit->call, prim, args->as.string);
}

static void get_name(List *out, const Prim *prim)
{
    list_push(out, value_string(prim->name));
}

static void set_description(PrimEdit *edit, Prim *prim, const Value *args)
{
    prim_describe(edit->call, prim, args->as.string);
}

static void get_description(List *out, const Prim *prim)
{
    list_push(out, value_string(prim->description));
}

static void place_position(PrimEdit *edit, Link link, const Value *args)
{
    link_move(edit, link, args->as.vector);
}

static void get_position(List *out, const Prim *prim)
{
    list_push(out, value_vector(prim_position(prim)));
}

static void get_local_position(List *out, const Prim *prim)
{
    list_push(out, value_vector(prim_local_position(prim)));
}

static void place_rotation(PrimEdit *edit, Link link, const Value *args)
{
    link_turn_global(edit, link, args->as.rotation);
}

static void get_rotation(List *out, const Prim *prim)
{
    list_push(out, value_rotation(prim_rotation(prim)));
}

static void place_local_rotation(PrimEdit *edit, Link link, const Value *args)
{
    link_turn(edit, link, args->as.rotation);
}

static void get_local_rotation(List *out, const Prim *prim)
{
    list_push(out, value_rotation(prim_local_rotation(prim)));
}

static void set_size(PrimEdit *edit, Prim *prim, const Value *args)
{
    prim_resize(edit, prim, args->as.vector);
}

static void get_size(List *out, const Prim *prim)
{
    list_push(out, value_vector(prim->size));
}

static void get_slice(List *out, const Prim *prim)
{
    list_push(out, value_vector(prim_form(prim)->slice));
}

static void set_material(PrimEdit *edit, Prim *prim, const Value *args)
{
    if ((uint32_t)args->as.integer > LSL_PRIM_MATERIAL_LIGHT) {
        script_warn(call_script(edit->call), "there is no material %d", args->as.integer);
        return;
    }
    material_set_kind(&prim->material, args->as.integer);
    edit->reshaped = true;
}

static void get_material(List *out, const Prim *prim)
{
    list_push(out, value_integer(prim->material.kind));
}

static void set_physics_shape(PrimEdit *edit, Prim *prim, const Value *args)
{
    int32_t shape = args->as.integer;
    if (shape == LSL_PRIM_PHYSICS_SHAPE_NONE && prim->index == 0) {
        script_complain(call_script(edit->call),
                        "PRIM_PHYSICS_SHAPE_NONE is not allowed on the root prim.");
    } else if ((uint32_t)shape > LSL_PRIM_PHYSICS_SHAPE_CONVEX) {
        script_warn(call_script(edit->call), "there is no physics shape type %d", shape);
    } else {
        prim->physics_shape = shape;
        edit->reshaped = true;
    }
}

static void get_physics_shape(List *out, const Prim *prim)
{
    list_push(out, value_integer(prim->physics_shape));
}

static void set_physical(Object *object, const Value *args)
{
    object_set_status(object, LSL_STATUS_PHYSICS, args->as.integer);
}

static void get_physical(List *out, const Prim *prim)
{
    list_push(out, value_integer(prim->object->physical));
}

static void set_phantom(Object *object, const Value *args)
{
    object_set_status(object, LSL_STATUS_PHANTOM, args->as.integer);
}

static void get_phantom(List *out, const Prim *prim)
{
    list_push(out, value_integer(prim->object->phantom));
}

static void set_temporary(Object *object, const Value *args)
{
    object->temporary = args->as.integer;
    object_changed(object, OBJECT_RESHAPED);
}

static void get_temporary(List *out, const Prim *prim)
{
    list_push(out, value_integer(prim->object->temporary));
}

static void set_damage(Object *object, const Value *args)
{
    object_set_damage(object, number_of(args[0]), args[1].as.integer);
}

static void get_damage(List *out, const Prim *prim)
{
    list_push(out, value_float(object_damage(prim->object)));
    list_push(out, value_integer(object_damage_type(prim->object)));
}

static void set_health(Object *object, const Value *args)
{
    object_set_health(object, number_of(args[0]));
}

static void get_health(List *out, const Prim *prim)
{
    list_push(out, value_float(object_health(prim->object)));
}

static void set_omega(Prim *prim, const Value *args)
{
    prim_set_target_omega(prim,
                          (TargetOmega){args[0].as.vector, number_of(args[1]), number_of(args[2])});
}

static void get_omega(List *out, const Prim *prim)
{
    TargetOmega omega = prim_target_omega(prim);
    double length = vec3_length(omega.axis);
    list_push(out, value_vector(length > 0 ? vec3_unit(omega.axis) : VEC3_ZERO));
    list_push(out, value_float(omega.rate * length));
    list_push(out, value_float(omega.gain));
}

static void set_sit_target(Prim *prim, const Value *args)
{
    prim_set_sit_target(prim,
                        (SitTarget){args[0].as.integer, args[1].as.vector, args[2].as.rotation});
}

static void get_sit_target(List *out, const Prim *prim)
{
    SitTarget target = prim_sit_target(prim);
    list_push(out, value_integer(target.active));
    list_push(out, value_vector(target.offset));
    list_push(out, value_rotation(target.rot));
}

static void set_sit_flags(Prim *prim, const Value *args)
{
    prim_set_sit_flags(prim, args->as.integer);
}

static void get_sit_flags(List *out, const Prim *prim)
{
    list_push(out, value_integer(prim_sit_flags(prim)));
}

static void switch_sit_flag(Prim *prim, int32_t flag, bool on)
{
    prim_set_sit_flags(prim, (prim_sit_flags(prim) & ~flag) | (on ? flag : 0));
}

static void set_allow_unsit(Prim *prim, const Value *args)
{
    switch_sit_flag(prim, LSL_SIT_FLAG_ALLOW_UNSIT, args->as.integer);
}

static void get_allow_unsit(List *out, const Prim *prim)
{
    list_push(out, value_integer((prim_sit_flags(prim) & LSL_SIT_FLAG_ALLOW_UNSIT) != 0));
}

static void set_scripted_sit(Prim *prim, const Value *args)
{
    switch_sit_flag(prim, LSL_SIT_FLAG_SCRIPTED_ONLY, args->as.integer);
}

static void get_scripted_sit(List *out, const Prim *prim)
{
    list_push(out, value_integer((prim_sit_flags(prim) & LSL_SIT_FLAG_SCRIPTED_ONLY) != 0));
}

/* A rule is either a setting of the prim's look, or has a getter and one kind of setter. */
typedef struct PrimRule {
    void (*get)(List *out, const Prim *prim);
    void (*place)(PrimEdit *edit, Link link, const Value *args); /* acts on sitters too */
    void (*edit)(PrimEdit *edit, Prim *prim, const Value *args);
    void (*set)(Prim *prim, const Value *args);
    void (*set_object)(Object *object, const Value *args);
    bool is_setting;
    Setting setting;
} PrimRule;

#define LOOK(name) [LSL_PRIM_##name] = {.is_setting = true, .setting = SETTING_##name}

static const PrimRule prim_rules[] = {
    [LSL_PRIM_NAME] = {get_name, .edit = set_name},
    [LSL_PRIM_DESC] = {get_description, .edit = set_description},
    [LSL_PRIM_POSITION] = {get_position, .place = place_position},
    [LSL_PRIM_POS_LOCAL] = {get_local_position, .place = place_position},
    [LSL_PRIM_ROTATION] = {get_rotation, .place = place_rotation},
    [LSL_PRIM_ROT_LOCAL] = {get_local_rotation, .place = place_local_rotation},
    [LSL_PRIM_SIZE] = {get_size, .edit = set_size},
    [LSL_PRIM_TYPE] = {form_get, .edit = form_set},
    [LSL_PRIM_SLICE] = {get_slice, .edit = form_set_slice},
    [LSL_PRIM_MATERIAL] = {get_material, .edit = set_material},
    [LSL_PRIM_PHYSICS_SHAPE_TYPE] = {get_physics_shape, .edit = set_physics_shape},
    [LSL_PRIM_PHYSICS] = {get_physical, .set_object = set_physical},
    [LSL_PRIM_PHANTOM] = {get_phantom, .set_object = set_phantom},
    [LSL_PRIM_TEMP_ON_REZ] = {get_temporary, .set_object = set_temporary},
    [LSL_PRIM_DAMAGE] = {get_damage, .set_object = set_damage},
    [LSL_PRIM_HEALTH] = {get_health, .set_object = set_health},
    [LSL_PRIM_OMEGA] = {get_omega, .set = set_omega},
    [LSL_PRIM_SIT_TARGET] = {get_sit_target, .set = set_sit_target},
    [LSL_PRIM_SIT_FLAGS] = {get_sit_flags, .set = set_sit_flags},
    [LSL_PRIM_ALLOW_UNSIT] = {get_allow_unsit, .set = set_allow_unsit},
    [LSL_PRIM_SCRIPTED_SIT_ONLY] = {get_scripted_sit, .set = set_scripted_sit},
    LOOK(TEXT),
    LOOK(CLICK_ACTION),
    LOOK(FLEXIBLE),
    LOOK(POINT_LIGHT),
    LOOK(PROJECTOR),
    LOOK(REFLECTION_PROBE),
    LOOK(COLLISION_SOUND),
    LOOK(CAST_SHADOWS),
    LOOK(TEXTURE),
    LOOK(COLOR),
    LOOK(BUMP_SHINY),
    LOOK(FULLBRIGHT),
    LOOK(TEXGEN),
    LOOK(GLOW),
    LOOK(NORMAL),
    LOOK(SPECULAR),
    LOOK(ALPHA_MODE),
    LOOK(RENDER_MATERIAL),
    LOOK(GLTF_BASE_COLOR),
    LOOK(GLTF_NORMAL),
    LOOK(GLTF_METALLIC_ROUGHNESS),
    LOOK(GLTF_EMISSIVE),
};

/* A list of rules, and the link and face that the current one is about. */
typedef struct Reading {
    Rules rules;
    int32_t link, face;
    const PrimRule *rule;
} Reading;

static bool is_face_rule(const PrimRule *rule)
{
    return rule->is_setting && setting_is_per_face(rule->setting);
}

/* Reads the next rule, past any PRIM_LINK_TARGET. */
static bool read_rule(Reading *reading)
{
    Rules *rules = &reading->rules;
    while (rules_next(rules)) {
        if (rules->rule == PRIM_TYPE_LEGACY && !(rules->parameter->flags & PARAMETER_QUERY)) {
            script_warn_missing(call_script(rules->call), "rule 1, the PRIM_TYPE of before 2004,");
            return false;
        }
        if (!rules_take(rules))
            return false;
        if (rules->rule != LSL_PRIM_LINK_TARGET) {
            reading->rule = &prim_rules[rules->rule];
            reading->face = is_face_rule(reading->rule) ? rules->args->as.integer : 0;
            return true;
        }
        reading->link = rules->args->as.integer;
    }
    return false;
}

static void apply_rule(PrimEdit *edit, const Reading *reading, Link link, const Value *args)
{
    const PrimRule *rule = reading->rule;
    if (rule->place)
        rule->place(edit, link, args);
    else if (!link.prim)
        return;
    else if (rule->edit)
        rule->edit(edit, link.prim, args);
    else if (rule->set)
        rule->set(link.prim, args);
    else if (rule->set_object)
        rule->set_object(link.prim->object, args);
    else
        setting_change(edit, link.prim, rule->setting, reading->face, args);
}

static int count_prims(LinkWalk walk)
{
    int count = 0;
    while (link_next(&walk))
        count += walk.link.prim != NULL;
    return count;
}

/* Complains, and returns false, if the rule is not for these links. */
static bool suits_links(const Reading *reading)
{
    const Call *call = reading->rules.call;
    if (reading->rules.rule == LSL_PRIM_OMEGA && link_find(call_prim(call), reading->link).avatar)
        script_complain(call_script(call), "PRIM_OMEGA disallowed on agent");
    else if (reading->rules.rule == LSL_PRIM_TYPE &&
             count_prims(link_walk(call_prim(call), reading->link)) > MAX_PRIMS_RESHAPED)
        script_complain(call_script(call), "PRIM_TYPE cannot change more than %d prims at once.",
                        MAX_PRIMS_RESHAPED);
    else
        return true;
    return false;
}

/* The rules before a mistake keep their effect. */
static Status set_params(Call *call, int32_t link, int list_index)
{
    PrimEdit edit = {.call = call};
    for (Reading reading = {rules_open(call, list_index), .link = link}; read_rule(&reading);) {
        if (!suits_links(&reading))
            continue;
        const Value *args = reading.rules.args + is_face_rule(reading.rule);
        for (LinkWalk walk = call_link_walk(call, reading.link); link_next(&walk);)
            apply_rule(&edit, &reading, walk.link, args);
    }
    return edit_finish(&edit);
}

static void report_prim(List *out, const Reading *reading, const Prim *prim)
{
    if (reading->rule->is_setting)
        setting_report(out, prim, reading->rule->setting, reading->face);
    else
        reading->rule->get(out, prim);
}

/* To a getter, a sitter is a plain child prim of flesh whose faces are private. */
static void report_sitter(List *out, const Reading *reading, Avatar *sitter)
{
    if (is_face_rule(reading->rule)) {
        script_complain(call_script(reading->rules.call),
                        "Texture info cannot be accessed for avatars.");
        return;
    }
    if (reading->rules.rule == LSL_PRIM_PHANTOM || reading->rules.rule == LSL_PRIM_TEMP_ON_REZ) {
        list_push(out, value_integer(false));
        return;
    }
    Prim stand_in = {
        .object = sitter->seat->object,
        .index = (size_t)avatar_link_number(sitter) - 1,
        .name = sitter->name,
        .description = sitter->region->empty_string,
        .local_pos = sitter->pos,
        .local_rot = sitter->rot,
        .size = avatar_size(sitter),
        .material.kind = LSL_PRIM_MATERIAL_FLESH,
    };
    report_prim(out, reading, &stand_in);
}

static Status get_params(Call *call, int32_t number, int list_index)
{
    List *out = list_new(arg_list(call, list_index)->count);
    for (Reading reading = {rules_open(call, list_index), .link = number}; read_rule(&reading);) {
        Link link = link_find(call_prim(call), reading.link);
        if (link.prim)
            report_prim(out, &reading, link.prim);
        else if (link.avatar)
            report_sitter(out, &reading, link.avatar);
    }
    return result_list_take(call, out);
}

Status builtin_llSetPrimitiveParams(Call *call)
{
    return set_params(call, LSL_LINK_THIS, 0);
}

Status builtin_llSetLinkPrimitiveParams(Call *call)
{
    return set_params(call, arg_integer(call, 0), 1);
}

Status builtin_llSetLinkPrimitiveParamsFast(Call *call)
{
    return builtin_llSetLinkPrimitiveParams(call);
}

Status builtin_llGetPrimitiveParams(Call *call)
{
    return get_params(call, LSL_LINK_THIS, 0);
}

Status builtin_llGetLinkPrimitiveParams(Call *call)
{
    return get_params(call, arg_integer(call, 0), 1);
}
