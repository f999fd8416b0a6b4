/* objects.c - the commands that add objects and their child prims. */
#include "base/clamp.h"
#include "lsl/constants.h"
#include "region/links.h"
#include "scene/commands/building.h"
#include "scene/commands/contents.h"
#include "scene/commands/move.h"
#include "scene/commands/regions.h"
#include "scene/session/interpreter.h"
#include "value/cast.h"

#define SHAPES "box|cylinder|prism|sphere|torus|tube|ring"      /* in the order of PRIM_TYPE_* */
#define MATERIALS "stone|metal|glass|wood|flesh|plastic|rubber" /* and of PRIM_MATERIAL_* */

#define PRIM_OPTIONS                                                                               \
    "[from=\"FILE\"]... [script=\"FILE\"]... "                                                     \
    "[name=TEXT] [description=TEXT] [pos=VECTOR] [rot=ROTATION] "                                  \
    "[size=VECTOR] [shape=" SHAPES "] [material=" MATERIALS "]"
#define OBJECT_OPTIONS                                                                             \
    PRIM_OPTIONS " [vel=VECTOR] [omega=VECTOR] [owner=AVATAR] [group=KEY] [physical] [phantom] "   \
                 "[temporary] " REGION_OPTION

/* What the options say of a prim; what they leave out is NULL, zero or -1. */
typedef struct PrimPlan {
    const char *name;
    String *description;
    Vec3 pos, size;
    Quat rot;
    int shape, material;
    ScriptPlan *scripts;
    size_t script_count;
    const Contents *contents;
} PrimPlan;

static bool read_world_name(Invocation *in, const char **name)
{
    String *given = NULL;
    if (!word_string(in, command_option(in, "name"), &given))
        return false;
    *name = given ? given->bytes : word_text(in, command_word(in, 0));
    if (strlen(*name) > PRIM_NAME_BYTES)
        command_warn(in, command_word(in, 0), "a prim's name is cut to %d bytes", PRIM_NAME_BYTES);
    return true;
}

static bool read_scripts(Invocation *in, PrimPlan *plan)
{
    const Word *first = command_option(in, "script");
    for (const Word *word = first; word; word = word_repeated(word))
        plan->script_count++;
    plan->scripts = arena_alloc(&in->scratch, (plan->script_count + 1) * sizeof *plan->scripts);
    ScriptPlan *next = plan->scripts;
    bool ok = true;
    for (const Word *word = first; word; word = word_repeated(word))
        ok &= word_script(in, word, next++);
    return ok;
}

static float legal_side(float metres)
{
    return (float)clamped(metres, PRIM_MIN_SIZE, PRIM_MAX_SIZE);
}

static bool read_size(Invocation *in, Vec3 *size)
{
    const Word *word = command_option(in, "size");
    Vec3 asked;
    if (!word || !word_vector(in, word, &asked))
        return !word;
    *size = (Vec3){legal_side(asked.x), legal_side(asked.y), legal_side(asked.z)};
    if (!vec3_equal(asked, *size))
        command_warn(in, word, "a prim's sides are %g to %g m long, so this is <%g, %g, %g>",
                     PRIM_MIN_SIZE, PRIM_MAX_SIZE, size->x, size->y, size->z);
    return true;
}

static bool read_prim(Invocation *in, bool is_root, PrimPlan *plan)
{
    *plan = (PrimPlan){.rot = QUAT_IDENTITY, .shape = -1, .material = -1};
    return word_new_name(in, command_word(in, 0)) && read_world_name(in, &plan->name) &&
           word_string(in, command_option(in, "description"), &plan->description) &&
           word_vector(in, command_option(in, "pos"), &plan->pos) &&
           word_rotation(in, command_option(in, "rot"), &plan->rot) && read_size(in, &plan->size) &&
           command_choice(in, "shape", &plan->shape) &&
           command_choice(in, "material", &plan->material) && read_scripts(in, plan) &&
           command_contents(in, is_root, &plan->contents);
}

static void build_prim(Invocation *in, const PrimPlan *plan, Prim *prim)
{
    description_assign(&prim->description, plan->description);
    if (plan->size.x > 0)
        prim->size = plan->size;
    if (plan->shape >= 0)
        prim_set_form_take(prim, form_default(plan->shape));
    if (plan->material >= 0)
        material_set_kind(&prim->material, plan->material);
    for (size_t i = 0; i < plan->script_count; i++)
        if (!inventory_add_script(prim, item_name_of(&in->scratch, plan->scripts[i].path),
                                  plan->scripts[i].program)) {
            command_warn(in, NULL, "the inventory is full, so some scripts are left out");
            break;
        }
    contents_add(in, plan->contents, prim);
}

static const Name *name_prim_as_told(Invocation *in, const Prim *prim)
{
    return names_set(&command_timeline(in)->names, word_text(in, command_word(in, 0)), NAME_PRIM,
                     value_key(prim->key));
}

static bool report_full_region(Invocation *in)
{
    return command_error(in, NULL, "the region is full: the limit is %d prims", REGION_MAX_PRIMS);
}

static bool create_object(Invocation *in, Object **created)
{
    PrimPlan plan;
    Vec3 vel = VEC3_ZERO, omega = VEC3_ZERO;
    String *owner = NULL, *group = NULL;
    Region *region = command_region(in);
    if (!read_prim(in, true, &plan) || !command_choose_region(in, &region) ||
        !word_vector(in, command_option(in, "vel"), &vel) ||
        !word_vector(in, command_option(in, "omega"), &omega) ||
        !word_string(in, command_option(in, "owner"), &owner) || !command_key(in, "group", &group))
        return false;
    if (owner && !region_find_resident(command_region(in), owner))
        return command_error(in, command_option(in, "owner"), "this is no avatar's key");

    Object *object = object_new(region, plan.name);
    build_prim(in, &plan, object_root(object));
    object->physical = command_flag(in, "physical");
    object->phantom = command_flag(in, "phantom");
    object->temporary = command_flag(in, "temporary");
    object_set_pose(object, command_option(in, "pos") ? plan.pos : object->pos, plan.rot);
    object_set_velocity(object, vel, omega);
    string_assign(&object->owner, owner ? owner : object->owner);
    string_assign(&object->rezzer, object->owner);
    string_assign(&object->group, group ? group : object->group);
    if (!object_place(object)) {
        object_free(object);
        return report_full_region(in);
    }
    warn_of_outer_place(in, region, plan.pos);
    warn_of_idle_velocity(in, object);
    command_timeline(in)->names.current = name_prim_as_told(in, object_root(object));
    *created = object;
    return true;
}

static bool run_object(Invocation *in)
{
    Object *object = NULL;
    return create_object(in, &object);
}

static bool run_rez(Invocation *in)
{
    Object *object = NULL;
    int32_t parameter = 0;
    if (!word_integer(in, command_option(in, "param"), &parameter) || !create_object(in, &object))
        return false;
    object_announce_rez(object, parameter);
    object_announce_placing(object);
    return true;
}

static bool run_prim(Invocation *in)
{
    PrimPlan plan;
    Prim *holder = NULL;
    if (!word_prim(in, command_option(in, "in"), &holder) || !read_prim(in, false, &plan))
        return false;
    Object *object = holder->object;
    if (object->prims.count >= OBJECT_MAX_PRIMS)
        return command_error(in, NULL, "the object is full: the limit is %d prims",
                             OBJECT_MAX_PRIMS);
    Prim *prim = object_add_prim(object, plan.name);
    if (!prim)
        return report_full_region(in);
    prim->local_pos = plan.pos;
    prim->local_rot = plan.rot;
    build_prim(in, &plan, prim);
    object_changed(object, OBJECT_RESHAPED);
    name_prim_as_told(in, prim);
    if (!object_is_being_built(object))
        object_post(object, EVENT_CHANGED, ARGS(value_integer(LSL_CHANGED_LINK)));
    return true;
}

static bool run_copy(Invocation *in)
{
    const Word *name = command_word(in, 1);
    Object *original = NULL;
    int32_t parameter = 0;
    if (!word_object(in, command_word(in, 0), &original))
        return false;
    Vec3 pos = object_position(original);
    Quat rot = object_rotation(original);
    if ((name && !word_new_name(in, name)) || !word_vector(in, command_option(in, "pos"), &pos) ||
        !word_rotation(in, command_option(in, "rot"), &rot) ||
        !word_integer(in, command_option(in, "param"), &parameter))
        return false;
    if (!object_allows(original, LSL_PERM_COPY) ||
        !(object_contents_permissions(original, LSL_MASK_OWNER) & LSL_PERM_COPY))
        return command_error(in, command_word(in, 0), "its owner may not copy it, or all it holds");

    Object *copy = object_copy(original);
    object_set_pose(copy, pos, rot);
    if (!object_place(copy)) {
        object_free(copy);
        return report_full_region(in);
    }
    warn_of_outer_place(in, copy->region, pos);
    object_announce_rez(copy, parameter);
    Names *names = &command_timeline(in)->names;
    if (name)
        names->current =
            names_set(names, word_text(in, name), NAME_PRIM, value_key(object_root(copy)->key));
    return true;
}

static const Command commands[] = {
    {.name = "object",
     .usage = "NAME " OBJECT_OPTIONS,
     .help = "Adds an object, as if its scripts had just been saved.\n"
             "from= fills it from a folder, or from files such as \"src/*.lsl\". A subfolder is a\n"
             "child prim, or if it is called ITEM.object, an object in the inventory.",
     .run = run_object},
    {.name = "rez",
     .usage = "NAME [param=N] " OBJECT_OPTIONS,
     .help = "Adds an object as `object` does, and sends it on_rez.",
     .run = run_rez},
    {.name = "prim",
     .usage = "NAME in=OBJECT " PRIM_OPTIONS,
     .help = "Links a child prim; pos and rot are relative to the root.",
     .run = run_prim},
    {.name = "copy",
     .usage = "OBJECT [NAME] [pos=VECTOR] [rot=ROTATION] [param=N]",
     .help = "Takes a copy, with its scripts' state, and rezzes that.",
     .run = run_copy,
     .traits = TRAIT_YIELDS},
    {0},
};

const CommandGroup object_commands = {"Objects", commands};
