/* prim.c - a single prim: its defaults, its copy, and its place in the region. */

#include "base/utf8.h"
#include "region/core.h"

#define DEFAULT_SIZE 0.5f
#define DEFAULT_DENSITY 1000.0f

static const Form plain_box = {
    .type = LSL_PRIM_TYPE_BOX,
    .revolutions = 1,
    .cut = {0, 1, 0},
    .top_size = {1, 1, 0},
    .hole_size = {1, 0.25f, 0},
    .profile_cut = {0, 1, 0},
    .dimple = {0, 1, 0},
    .slice = {0, 1, 0},
};

Form form_default(int type)
{
    Form form = plain_box;
    form.type = type;
    return form;
}

static void form_free(Form *form)
{
    if (form)
        string_release(form->sculpt_map);
    free(form);
}

const Form *prim_form(const Prim *prim)
{
    return prim->form ? prim->form : &plain_box;
}

void prim_set_form_take(Prim *prim, Form form)
{
    form_free(prim->form);
    prim->form = xmemdup(&form, sizeof form);
}

void material_set_kind(Material *material, int kind)
{
    static const struct {
        float friction, restitution;
    } kinds[] = {
        [LSL_PRIM_MATERIAL_STONE] = {0.8f, 0.4f},  [LSL_PRIM_MATERIAL_METAL] = {0.3f, 0.4f},
        [LSL_PRIM_MATERIAL_GLASS] = {0.2f, 0.7f},  [LSL_PRIM_MATERIAL_WOOD] = {0.6f, 0.5f},
        [LSL_PRIM_MATERIAL_FLESH] = {0.9f, 0.3f},  [LSL_PRIM_MATERIAL_PLASTIC] = {0.4f, 0.7f},
        [LSL_PRIM_MATERIAL_RUBBER] = {0.9f, 0.9f}, [LSL_PRIM_MATERIAL_LIGHT] = {0.2f, 0.7f},
    };
    if (kind < 0 || kind >= (int)COUNT_OF(kinds))
        return;
    material->kind = kind;
    material->friction = kinds[kind].friction;
    material->restitution = kinds[kind].restitution;
}

static Prim *append(Object *object, Prim fields)
{
    Prim *prim = xmemdup(&fields, sizeof fields);
    prim->object = object;
    prim->index = object->prims.count;
    prim->key = region_new_key(object->region);
    array_push(&object->prims, prim);
    return prim;
}

Prim *prim_new(Object *object, const char *name)
{
    Material wood = {.density = DEFAULT_DENSITY, .gravity_multiplier = 1};
    material_set_kind(&wood, LSL_PRIM_MATERIAL_WOOD);
    Prim fields = {
        .name = string_new(name, utf8_fit(name, strlen(name), PRIM_NAME_BYTES)),
        .description = string_retain(object->region->empty_string),
        .creator = string_retain(object->owner),
        .created = object->region->frame,
        .local_rot = QUAT_IDENTITY,
        .size = {DEFAULT_SIZE, DEFAULT_SIZE, DEFAULT_SIZE},
        .material = wood,
        .physics_shape = LSL_PRIM_PHYSICS_SHAPE_PRIM,
    };
    return append(object, fields);
}

Prim *prim_copy(Object *object, const Prim *original)
{
    Prim fields = {
        .name = string_retain(original->name),
        .description = string_retain(original->description),
        .creator = string_retain(original->creator),
        .created = original->created,
        .local_pos = original->local_pos,
        .local_rot = original->local_rot,
        .size = original->size,
        .material = original->material,
        .physics_shape = original->physics_shape,
        .access_pin = original->access_pin,
        .allows_drop = original->allows_drop,
    };
    if (original->form) {
        string_retain(original->form->sculpt_map);
        prim_set_form_take(&fields, *original->form);
    }
    Prim *copy = append(object, fields);
    TELL_SUBSYSTEMS(prim_copy, copy, original);
    inventory_copy(copy, original);
    return copy;
}

void prim_free(Prim *prim)
{
    inventory_free(prim);
    script_free(prim->console);
    TELL_SUBSYSTEMS(prim_free, prim);
    string_release(prim->key);
    string_release(prim->name);
    string_release(prim->description);
    string_release(prim->creator);
    form_free(prim->form);
    free(prim);
}

Prim *prim_clone(Cloning *cloning, const Prim *prim)
{
    Prim *copy = clone_block(cloning, prim);
    clone_link(cloning, &copy->object);
    inventory_clone(cloning, copy);
    copy->console = script_clone(cloning, copy->console);
    share_string(cloning, copy->key);
    share_string(cloning, copy->name);
    share_string(cloning, copy->description);
    share_string(cloning, copy->creator);
    copy->form = clone_block(cloning, copy->form);
    if (copy->form)
        share_string(cloning, copy->form->sculpt_map);
    TELL_SUBSYSTEMS(prim_clone, cloning, copy);
    return copy;
}

void prim_enter_world(Prim *prim)
{
    Region *region = prim->object->region;
    region->prim_count++;
    map_put(&region->realm->prims_by_key, prim->key->bytes, prim->key->size, prim);
    for (size_t i = 0; i < prim->scripts.count; i++)
        script_enter_world(prim->scripts.items[i]);
}

void prim_leave_world(Prim *prim)
{
    Region *region = prim->object->region;
    realm_note_departure(prim, NULL);
    region->prim_count--;
    map_remove(&region->realm->prims_by_key, prim->key->bytes, prim->key->size);
    for (size_t i = 0; i < prim->scripts.count; i++)
        script_leave_world(prim->scripts.items[i]);
    if (prim->console)
        script_leave_world(prim->console);
}

Vec3 prim_position(const Prim *prim)
{
    const Object *object = prim->object;
    if (prim->index == 0)
        return object_position(object);
    return vec3_add(object_position(object), vec3_rotate(prim->local_pos, object_rotation(object)));
}

Quat prim_rotation(const Prim *prim)
{
    Quat root = object_rotation(prim->object);
    return prim->index == 0 ? root : quat_mul(prim->local_rot, root);
}
