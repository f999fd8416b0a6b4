#include "region/object.h"

#include <float.h>

#include "region/core.h"

Object *object_new_like(const Object *model)
{
    Object *object = xmalloc(sizeof *object);
    *object = (Object){
        .region = model->region,
        .pos = model->pos,
        .rot = model->rot,
        .physical = model->physical,
        .phantom = model->phantom,
        .temporary = model->temporary,
        .owner = string_retain(model->owner),
        .last_owner = string_retain(model->last_owner),
        .group = string_retain(model->group),
        .rezzer = string_retain(model->rezzer),
        .start_string = string_retain(model->region->empty_string),
    };
    memcpy(object->permissions, model->permissions, sizeof object->permissions);
    return object;
}

Object *object_new(Region *region, const char *name)
{
    Object model = {
        .region = region,
        .pos = {REGION_WIDTH / 2.0f, REGION_WIDTH / 2.0f, DEFAULT_GROUND_HEIGHT},
        .rot = QUAT_IDENTITY,
        .owner = region->owner->key,
        .last_owner = region->owner->key,
        .group = region->null_key,
        .rezzer = region->owner->key,
    };
    permissions_set_default(model.permissions);
    Object *object = object_new_like(&model);
    object->pos.z += prim_new(object, name)->size.z / 2;
    return object;
}

Object *object_copy(const Object *original)
{
    Object *copy = object_new_like(original);
    for (size_t i = 0; i < original->prims.count; i++)
        prim_copy(copy, original->prims.items[i]);
    TELL_SUBSYSTEMS(object_copy, copy, original);
    return copy;
}

void object_free(Object *object)
{
    if (!object)
        return;
    for (size_t i = 0; i < object->prims.count; i++)
        prim_free(object->prims.items[i]);
    array_free(&object->prims);
    TELL_SUBSYSTEMS(object_free, object);
    array_free(&object->sitters);
    free(object->load);
    string_release(object->owner);
    string_release(object->last_owner);
    string_release(object->group);
    string_release(object->rezzer);
    string_release(object->start_string);
    free(object);
}

Object *object_clone(Cloning *cloning, const Object *object)
{
    Object *copy = clone_block(cloning, object);
    if (!copy)
        return NULL;
    clone_link(cloning, &copy->region);
    clone_link(cloning, &copy->previous);
    clone_link(cloning, &copy->next);
    clone_link(cloning, &copy->wearer);
    clone_links(cloning, &copy->sitters);
    copy->load = clone_block(cloning, copy->load);
    clone_array(cloning, &copy->prims);
    for (size_t i = 0; i < copy->prims.count; i++)
        copy->prims.items[i] = prim_clone(cloning, copy->prims.items[i]);
    share_string(cloning, copy->owner);
    share_string(cloning, copy->last_owner);
    share_string(cloning, copy->group);
    share_string(cloning, copy->rezzer);
    share_string(cloning, copy->start_string);
    TELL_SUBSYSTEMS(object_clone, cloning, copy);
    return copy;
}

Prim *object_add_prim(Object *object, const char *name)
{
    if (object->prims.count >= OBJECT_MAX_PRIMS ||
        (object->in_world && object->region->prim_count >= REGION_MAX_PRIMS))
        return NULL;
    Prim *prim = prim_new(object, name);
    if (object->in_world)
        prim_enter_world(prim);
    object_changed(object, OBJECT_RESHAPED);
    return prim;
}

void object_enlist(Object *object)
{
    Region *region = object->region;
    object->previous = region->last_object;
    object->next = NULL;
    *(object->previous ? &object->previous->next : &region->first_object) = object;
    region->last_object = object;
}

/* `next` stays, so that a walk over the objects survives a removal. */
void object_unlist(Object *object)
{
    Region *region = object->region;
    *(object->previous ? &object->previous->next : &region->first_object) = object->next;
    *(object->next ? &object->next->previous : &region->last_object) = object->previous;
}

void object_join_region(Object *object)
{
    object->in_world = true;
    object->serial = region_next_serial(object->region);
    object->arrived = object->region->frame;
    object_enlist(object);
}

void object_quit_region(Object *object)
{
    object->in_world = false;
    object_unlist(object);
    array_push(&object->region->realm->dead_objects, object);
}

bool object_place(Object *object)
{
    if (object->region->prim_count + object->prims.count > REGION_MAX_PRIMS)
        return false;
    object_join_region(object);
    for (size_t i = 0; i < object->prims.count; i++)
        prim_enter_world(object->prims.items[i]);
    TELL_SUBSYSTEMS(object_arrive, object);
    return true;
}

/* Second Life does not save the memory of a script that is set not to run. */
void object_restore_scripts(Object *object, int32_t parameter)
{
    for (size_t i = 0; i < object->prims.count; i++) {
        const Prim *prim = object->prims.items[i];
        for (size_t j = 0; j < prim->scripts.count; j++) {
            Script *script = prim->scripts.items[j];
            if (!script->running && !script->halted)
                script_reset(script);
            script->start_parameter = parameter;
            vm_profile_memory(script->vm, false);
        }
    }
}

void object_announce_rez(Object *object, int32_t parameter)
{
    object_restore_scripts(object, parameter);
    object_post(object, EVENT_ON_REZ, ARGS(value_integer(parameter)));
}

void object_announce_placing(Object *object)
{
    if (object->physical)
        return;
    object_post(object, EVENT_MOVING_START, NULL);
    object_post(object, EVENT_MOVING_END, NULL);
}

void object_remove(Object *object)
{
    if (!object->in_world)
        return;
    object_quit_region(object);
    TELL_SUBSYSTEMS(object_leave, object);
    while (object->sitters.count)
        avatar_leave_seat(array_last(&object->sitters));
    object_set_wearer(object, NULL, 0);
    for (size_t i = 0; i < object->prims.count; i++)
        prim_leave_world(object->prims.items[i]);
}

void object_changed(Object *object, unsigned what)
{
    if (object->in_world)
        TELL_SUBSYSTEMS(object_change, object, what);
}

Quat rotation_or(Quat rot, Quat fallback)
{
    double norm = (double)rot.x * rot.x + (double)rot.y * rot.y + (double)rot.z * rot.z +
                  (double)rot.s * rot.s;
    if (!isfinite(norm))
        return fallback;
    /* What is as near to length 1 as floats come is read back just as it was set. */
    return fabs(norm - 1) < 4 * FLT_EPSILON ? rot : quat_unit(rot);
}

void object_set_pose(Object *object, Vec3 pos, Quat rot)
{
    if (vec3_is_finite(pos))
        object->pos = pos;
    object->rot = rotation_or(rot, object->rot);
    object_changed(object, OBJECT_MOVED);
}

void object_set_velocity(Object *object, Vec3 vel, Vec3 omega)
{
    if (vec3_is_finite(vel))
        object->vel = vel;
    if (vec3_is_finite(omega))
        object->omega = omega;
    object_changed(object, OBJECT_MOVED);
}

bool object_hand_over(Object *object, String *owner)
{
    if (string_equal(object->owner, owner))
        return false;
    string_assign(&object->last_owner, object->owner);
    string_assign(&object->owner, owner);
    permissions_pass_on(object->permissions);
    for (size_t i = 0; i < object->prims.count; i++) {
        const Inventory *inventory = &object->prims.items[i]->inventory;
        for (size_t j = 0; j < inventory->count; j++)
            permissions_pass_on(inventory->items[j]->permissions);
    }
    object_changed(object, OBJECT_NEW_OWNER);
    return true;
}

void object_announce_new_owner(Object *object)
{
    object_post(object, EVENT_CHANGED, ARGS(value_integer(LSL_CHANGED_OWNER)));
}

void object_set_owner(Object *object, String *owner)
{
    if (object_hand_over(object, owner))
        object_announce_new_owner(object);
}

int32_t object_contents_permissions(const Object *object, int mask)
{
    int32_t permissions = LSL_PERM_ALL;
    for (size_t i = 0; i < object->prims.count; i++) {
        const Inventory *inventory = &object->prims.items[i]->inventory;
        for (size_t j = 0; j < inventory->count; j++)
            permissions &= inventory->items[j]->permissions[mask];
    }
    return permissions;
}

void object_set_wearer(Object *object, Avatar *wearer, int attach_point)
{
    Avatar *former = object->wearer;
    if (former)
        array_remove(&former->attachments, array_index_of(&former->attachments, object));
    if (wearer) {
        object_migrate(object, wearer->region);
        array_push(&wearer->attachments, object);
    }
    object->wearer = wearer;
    object->attach_point = wearer ? attach_point : 0;
    object_changed(object, OBJECT_MOVED | OBJECT_RESHAPED);
}

Vec3 object_position(const Object *object)
{
    return object->wearer ? avatar_position(object->wearer) : object->pos;
}

Quat object_rotation(const Object *object)
{
    return object->wearer ? avatar_rotation(object->wearer) : object->rot;
}

Vec3 object_velocity(const Object *object)
{
    return object->wearer ? avatar_velocity(object->wearer) : object->vel;
}

Vec3 object_geometric_centre(const Object *object)
{
    Vec3 sum = VEC3_ZERO;
    for (size_t i = 0; i < object->prims.count; i++)
        sum = vec3_add(sum, object->prims.items[i]->local_pos);
    return vec3_scale(sum, 1.0f / (float)object->prims.count);
}

bool object_is_scripted(const Object *object)
{
    for (size_t i = 0; i < object->prims.count; i++) {
        const Prim *prim = object->prims.items[i];
        for (size_t j = 0; j < prim->scripts.count; j++)
            if (prim->scripts.items[j]->running)
                return true;
    }
    return false;
}

bool object_handles(const Object *object, EventId id)
{
    for (size_t i = 0; i < object->prims.count; i++)
        if (prim_handles(object->prims.items[i], id))
            return true;
    return false;
}
