#include "region/crossing.h"

#include "base/clamp.h"
#include "region/core.h"
#include "region/deferred.h"

static void visit_scripts(const Object *object, void (*visit)(Script *script))
{
    for (size_t i = 0; i < object->prims.count; i++) {
        const Prim *prim = object->prims.items[i];
        for (size_t j = 0; j < prim->scripts.count; j++)
            visit(prim->scripts.items[j]);
        if (prim->console)
            visit(prim->console);
    }
}

static void uproot_script(Script *script)
{
    vm_profile_memory(script->vm, false);
    TELL_SUBSYSTEMS(script_uproot, script);
}

/* From the wiki's caveats on llSetScriptState, llGetStartParameter and llScriptProfiler. */
void object_uproot(Object *object)
{
    object_restore_scripts(object, 0);
    visit_scripts(object, uproot_script);
}

void region_set_halted(Region *region, bool is_halted)
{
    region->is_halted = is_halted;
    for (const Object *object = region->first_object; object; object = object->next)
        visit_scripts(object, script_refresh);
}

void object_migrate(Object *object, Region *to)
{
    Region *from = object->region;
    if (from == to || !object->in_world) {
        object->region = to;
        return;
    }
    object_uproot(object);
    TELL_SUBSYSTEMS(object_depart, object);
    visit_scripts(object, listens_leave_world);
    object_unlist(object);
    from->prim_count -= object->prims.count;

    object->region = to;
    if (!object->wearer)
        object->pos = vec3_add(object->pos, region_shift(from, to));

    to->prim_count += object->prims.count;
    object_enlist(object);
    visit_scripts(object, listens_enter_world);
    visit_scripts(object, script_refresh);
    TELL_SUBSYSTEMS(object_enter, object);
}

/* Deliberate: no child prim is told (the wiki's page on CHANGED_REGION). */
void object_announce_new_region(Object *object, int32_t change)
{
    object_uproot(object);
    prim_post(object_root(object), EVENT_CHANGED, ARGS(value_integer(change)));
}

void avatar_change_region(Avatar *avatar, Region *to, int32_t change)
{
    Region *from = avatar->region;
    if (from == to)
        return;
    if (avatar->present) {
        TELL_SUBSYSTEMS(avatar_depart, avatar);
        avatar->forgotten_at = from->frame + IN_TOUCH_FRAMES;
    }
    array_remove(&from->avatars, array_index_of(&from->avatars, avatar));
    array_push(&to->avatars, avatar);
    avatar->region = to;
    Vec3 shift = avatar->seat ? VEC3_ZERO : region_shift(from, to);
    avatar->pos = vec3_add(avatar->pos, shift);
    for (size_t i = 0; i < avatar->attachments.count; i++) {
        object_migrate(avatar->attachments.items[i], to);
        if (!region_is_transit(to))
            object_announce_new_region(avatar->attachments.items[i], change);
    }
    if (avatar->present)
        TELL_SUBSYSTEMS(avatar_enter, avatar, shift);
}

static void announce(Region *region, const String *name, const String *key, Vec3 pos)
{
    Action action = {KIND_CROSSING, region->name->bytes, {{"pos", value_vector(pos)}}};
    region_record_action(region, name, key, &action, "crosses into %s at <%.3f, %.3f, %.3f>",
                         action.text, pos.x, pos.y, pos.z);
}

/* Rounding can put what has just come over the north or east border back upon it. */
static Vec3 within_borders(Vec3 pos)
{
    float edge = nextafterf(REGION_WIDTH, 0);
    return (Vec3){(float)clamped(pos.x, 0, edge), (float)clamped(pos.y, 0, edge), pos.z};
}

/* The grounds of two regions need not meet, and nothing arrives buried. */
static void admit_object(Object *object, Region *to)
{
    object_migrate(object, to);
    Vec3 pos = within_borders(object->pos);
    float ground = ground_height(to, pos.x, pos.y);
    if (pos.z < ground && object->physical)
        pos.z = ground + object_root(object)->size.z / 2;
    object_set_pose(object, pos, object->rot);
    announce(to, object_root(object)->name, object_root(object)->key, pos);
    object_announce_new_region(object, LSL_CHANGED_REGION);
}

static void admit_avatar(Avatar *avatar, Region *to)
{
    if (!avatar->seat) {
        Vec3 shift = region_shift(avatar->region, to);
        Vec3 place = ground_standing_place(to, within_borders(vec3_add(avatar->pos, shift)));
        avatar->pos.z = place.z;
    }
    avatar_change_region(avatar, to, LSL_CHANGED_REGION);
    if (!avatar->seat)
        avatar->pos = within_borders(avatar->pos);
    if (avatar->present)
        announce(to, avatar->name, avatar->key, avatar_position(avatar));
}

/* For a place in transit. A region that has closed meanwhile must still take what was sent. */
static Region *destination(const Realm *realm, Vec3 pos)
{
    Region *found = realm->regions.items[0];
    for (size_t i = realm->regions.count; i-- > 0;) {
        Region *region = realm->regions.items[i];
        if (region_contains(vec3_sub(pos, region->offset)) && region != realm->transit &&
            (!region->is_closed || found == realm->regions.items[0]))
            found = region;
    }
    return found;
}

static void end_due_crossings(Deferred *work)
{
    const Region *transit = work->region;
    for (Object *object = transit->first_object, *next; object; object = next) {
        next = object->next;
        if (!object->wearer && object->crossing_ends <= transit->frame)
            admit_object(object, destination(transit->realm, object->pos));
    }
    for (size_t i = 0; i < transit->avatars.count;) {
        Avatar *avatar = transit->avatars.items[i];
        Region *to =
            avatar->seat ? avatar->seat->object->region : destination(transit->realm, avatar->pos);
        if (avatar->crossing_ends <= transit->frame && to != transit)
            admit_avatar(avatar, to);
        else
            i++;
    }
}

/* Returns the frame in which the wait is over. */
static Frame wait_in_transit(Realm *realm, Frame delay)
{
    static const DeferredKind kind = {.size = sizeof(Deferred), .act = end_due_crossings};
    if (!realm->transit) {
        realm->transit = realm_add_region(realm, "", VEC3_ZERO);
        realm->transit->is_closed = realm->transit->is_halted = true;
    }
    region_defer_take(realm->transit, delay, &(Deferred){.kind = &kind});
    return realm->frame + delay;
}

static void send_avatar(Avatar *avatar, Region *to, Frame delay)
{
    if (delay == 0) {
        admit_avatar(avatar, to);
        return;
    }
    avatar->crossing_ends = wait_in_transit(to->realm, delay);
    avatar_change_region(avatar, to->realm->transit, 0);
}

Vec3 npc_limit(Vec3 pos)
{
    const double margin = 0.5;
    return (Vec3){(float)clamped(pos.x, margin, REGION_WIDTH - margin),
                  (float)clamped(pos.y, margin, REGION_WIDTH - margin), pos.z};
}

void npc_stay_behind(Avatar *npc)
{
    avatar_set_pose(npc, ground_standing_place(npc->region, npc_limit(npc->pos)), npc->rot);
    avatar_set_velocity(npc, VEC3_ZERO);
    Action action = {KIND_BORDER, "stays behind", {{"pos", value_vector(npc->pos)}}};
    region_record_action(npc->region, npc->name, npc->key, &action,
                         "stays behind at <%.3f, %.3f, %.3f>: an NPC cannot leave its region",
                         npc->pos.x, npc->pos.y, npc->pos.z);
}

void avatar_cross(Avatar *avatar, Region *to)
{
    if (avatar->npc.is_npc)
        npc_stay_behind(avatar);
    else
        send_avatar(avatar, to, to->realm->crossing_delay);
}

void object_cross(Object *object, Region *to)
{
    Realm *realm = to->realm;
    TELL_SUBSYSTEMS(object_embark, object);
    if (realm->crossing_delay == 0) {
        admit_object(object, to);
    } else {
        object->crossing_ends = wait_in_transit(realm, realm->crossing_delay);
        object_migrate(object, realm->transit);
    }
    for (size_t i = 0; i < object->sitters.count; i++)
        send_avatar(object->sitters.items[i], to, realm->crossing_delay + realm->sitter_lag);
}

static Vec3 seen_from(Vec3 pos, const Region *region, const Region *viewpoint)
{
    return region == viewpoint ? pos : vec3_add(pos, region_shift(region, viewpoint));
}

static const Region *coordinates_of(const Avatar *avatar)
{
    return avatar->seat ? avatar->seat->object->region : avatar->region;
}

Vec3 avatar_position_from(const Avatar *avatar, const Region *viewpoint)
{
    return seen_from(avatar_position(avatar), coordinates_of(avatar), viewpoint);
}

Vec3 prim_position_from(const Prim *prim, const Region *viewpoint)
{
    const Object *object = prim->object;
    return seen_from(prim_position(prim),
                     object->wearer ? coordinates_of(object->wearer) : object->region, viewpoint);
}
