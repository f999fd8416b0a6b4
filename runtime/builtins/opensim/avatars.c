/* avatars.c - asking about avatars, and acting on them without their permission. */
#include "base/clamp.h"
#include "base/text.h"
#include "builtins/agents/arguments.h"
#include "builtins/opensim/opensim.h"
#include "region/agents/animation.h"
#include "region/agents/seat.h"
#include "region/agents/teleport.h"
#include "region/land/land.h"
#include "region/motion/health.h"
#include "region/motion/motion.h"
#include "value/rotation.h"

#define NEAR_TELEPORT_SECONDS 0.5
#define FAR_TELEPORT_SECONDS 5.0

enum { GREATEST_SPEED_FACTOR = 100 };

/* By the first and last names that are arguments 0 and 1; it may be anywhere. */
static Avatar *arg_named_resident(const Call *call)
{
    String *name = string_printf("%s %s", arg_string(call, 0)->bytes, arg_string(call, 1)->bytes);
    Avatar *avatar = region_find_resident_named(call_region(call), name);
    string_release(name);
    return avatar;
}

static Avatar *arg_named_avatar(const Call *call)
{
    Avatar *avatar = arg_named_resident(call);
    return avatar && avatar_is_in(avatar, call_region(call)) ? avatar : NULL;
}

Status builtin_osAvatarName2Key(Call *call)
{
    const Avatar *avatar = arg_named_resident(call);
    return result_key_or_null(call, avatar ? avatar->key : NULL);
}

Status builtin_osKey2Name(Call *call)
{
    const Avatar *avatar = region_find_resident(call_region(call), arg_string(call, 0));
    return result_string_or_empty(call, avatar ? avatar->name : NULL);
}

Status builtin_osAvatarType(Call *call)
{
    enum { BAD_KEY = -1, ABSENT, PERSON, NPC };
    bool is_by_key = arg_count(call) == 1;
    if (is_by_key && !key_is_uuid(arg_string(call, 0)))
        return result_integer(call, BAD_KEY);
    const Avatar *avatar = is_by_key ? arg_avatar(call, 0) : arg_named_avatar(call);
    return result_integer(call, !avatar ? ABSENT : avatar->npc.is_npc ? NPC : PERSON);
}

Status builtin_osGetGender(Call *call)
{
    Avatar *avatar = arg_avatar(call, 0);
    return result_text(call, !avatar                         ? "unknown"
                             : avatar_resident(avatar)->male ? "male"
                                                             : "female");
}

Status builtin_osGetAgents(Call *call)
{
    const Region *region = call_region(call);
    List *names = list_new(0);
    for (size_t i = 0; i < region->avatars.count; i++)
        if (avatar_is_in(region->avatars.items[i], region))
            list_push(names, value_string(region->avatars.items[i]->name));
    return result_list_take(call, names);
}

/* The keys are strings, as they are in OpenSimulator. */
static Status result_census(Call *call, bool wants_only_npcs)
{
    const Region *region = call_region(call);
    List *census = list_new(0);
    for (size_t i = 0; i < region->avatars.count; i++) {
        const Avatar *avatar = region->avatars.items[i];
        if (!avatar_is_in(avatar, region) ||
            (wants_only_npcs ? !avatar->npc.is_npc : avatar == call_owner(call)))
            continue;
        list_push(census, value_string(avatar->key));
        list_push(census, value_vector(avatar_position(avatar)));
        list_push(census, value_string(avatar->name));
    }
    return result_list_take(call, census);
}

Status builtin_osGetAvatarList(Call *call)
{
    return result_census(call, false);
}

Status builtin_osGetNPCList(Call *call)
{
    return result_census(call, true);
}

void call_start_animation(const Call *call, Avatar *avatar, const String *name)
{
    if (!avatar)
        return;
    Animation animation = animation_find(call_prim(call), name);
    if (animation.key)
        avatar_start_animation(avatar, animation, call_object(call));
    else
        script_warn(call_script(call), "%s finds no animation '%s'", call->builtin->name,
                    name->bytes);
    animation_release(animation);
}

void call_stop_animation(const Call *call, Avatar *avatar, const String *name_or_key)
{
    if (!avatar)
        return;
    Animation animation = animation_find(call_prim(call), name_or_key);
    avatar_stop_animation(avatar, animation.key ? animation.key : name_or_key);
    animation_release(animation);
}

Status builtin_osAvatarPlayAnimation(Call *call)
{
    call_start_animation(call, arg_avatar(call, 0), arg_string(call, 1));
    return STATUS_OK;
}

Status builtin_osAvatarStopAnimation(Call *call)
{
    call_stop_animation(call, arg_avatar(call, 0), arg_string(call, 1));
    return STATUS_OK;
}

Status builtin_osForceOtherSit(Call *call)
{
    Avatar *avatar = arg_avatar(call, 0);
    Prim *seat = arg_count(call) == 1 ? call_prim(call)
                                      : region_find_prim(call_region(call), arg_string(call, 1));
    if (avatar && seat && seat->object->in_world && !prim_sitter(seat))
        avatar_sit(avatar, seat);
    return STATUS_OK;
}

static Status set_speed(Avatar *avatar, float factor)
{
    if (avatar && !isnan(factor))
        avatar->extra_speed = (float)clamped(factor, 0, GREATEST_SPEED_FACTOR) - 1;
    return STATUS_OK;
}

Status builtin_osSetSpeed(Call *call)
{
    return set_speed(arg_avatar(call, 0), arg_float(call, 1));
}

Status builtin_osSetOwnerSpeed(Call *call)
{
    return set_speed(call_owner(call), arg_float(call, 0));
}

Status builtin_osGetHealth(Call *call)
{
    const Avatar *avatar = arg_avatar(call, 0);
    return result_float(call, avatar ? avatar_health(avatar) : -1);
}

static Status set_health(Avatar *avatar, double health)
{
    if (!isnan(health))
        avatar_wound(avatar, avatar_health(avatar) - (float)clamped(health, 0, FULL_HEALTH));
    return STATUS_OK;
}

Status builtin_osSetHealth(Call *call)
{
    Avatar *avatar = arg_avatar(call, 0);
    return avatar ? set_health(avatar, fmaxf(arg_float(call, 1), 1)) : STATUS_OK;
}

Status builtin_osCauseHealing(Call *call)
{
    Avatar *avatar = arg_avatar(call, 0);
    return avatar ? set_health(avatar, avatar_health(avatar) + fmaxf(arg_float(call, 1), 0))
                  : STATUS_OK;
}

Status builtin_osCauseDamage(Call *call)
{
    Avatar *avatar = arg_avatar(call, 0);
    if (!avatar || !land_allows_damage(call_region(call), prim_position(call_prim(call))))
        return STATUS_OK;
    return set_health(avatar, avatar_health(avatar) - arg_float(call, 1));
}

Status builtin_osKickAvatar(Call *call)
{
    Avatar *avatar = arg_count(call) == 2 ? arg_avatar(call, 0) : arg_named_avatar(call);
    if (avatar)
        avatar_teleport_away(avatar, "the login screen");
    return STATUS_OK;
}

static bool may_teleport(const Call *call, const Avatar *avatar)
{
    const Object *object = call_object(call);
    bool may = avatar == call_owner(call) || string_is(object->owner, avatar->npc.owner) ||
               parcel_belongs_to(parcel_at(object->region, avatar_position(avatar)), object);
    if (!may)
        script_warn(call_script(call), "%s moves only its owner, or those on its owner's land",
                    call->builtin->name);
    return may;
}

/* To the region that holds `pos`, which is in the frame of the avatar's own. */
static void travel(Avatar *avatar, Vec3 pos, Vec3 look)
{
    Region *from = avatar->region, *to = region_contains(pos) ? from : region_beyond(from, pos);
    Quat rot = quat_from_axis_angle(VEC3_Z, atan2f(look.y, look.x));
    if (to)
        avatar_teleport(avatar, to, vec3_add(pos, region_shift(from, to)), rot);
    else
        avatar_teleport_away(avatar, "elsewhere on the grid");
}

/* Where that region's corner is, seen from this one. False if the scene has no such region. */
static bool find_corner(const Region *region, const String *name, Vec3 *corner)
{
    for (size_t i = 0; i < region->realm->regions.count; i++) {
        const Region *other = region->realm->regions.items[i];
        if (text_compare_caseless(other->name->bytes, name->bytes) == 0) {
            *corner = region_shift(other, region);
            return true;
        }
    }
    return name->size == 0;
}

/* The arguments from `first` on: a region's name, its two coordinates or nothing; then a
 * position, and a direction to face. */
static Status teleport(Call *call, Avatar *avatar, int first)
{
    const Region *region = call_region(call);
    Vec3 pos = arg_vector(call, arg_count(call) - 2), look = arg_vector(call, arg_count(call) - 1);
    Vec3 corner = VEC3_ZERO;
    if (!avatar || !vec3_is_finite(pos) || !vec3_is_finite(look) || !may_teleport(call, avatar))
        return STATUS_OK;
    if (arg_type(call, first) == TYPE_INTEGER) {
        Vec3 cell = {(float)arg_integer(call, first), (float)arg_integer(call, first + 1), 0};
        corner = vec3_sub(vec3_scale(cell, REGION_WIDTH), region->land->corner);
    }
    bool is_known = arg_type(call, first) != TYPE_STRING ||
                    find_corner(region, arg_string(call, first), &corner);
    if (avatar->npc.is_npc && !(is_known && region_contains(vec3_add(corner, pos))))
        script_warn(call_script(call), "%s does nothing: an NPC cannot leave its region",
                    call->builtin->name);
    else if (is_known)
        travel(avatar, vec3_add(corner, pos), look);
    else
        avatar_teleport_away(avatar, arg_string(call, first)->bytes);
    script_sleep(call_script(call),
                 avatar_is_in(avatar, region) ? NEAR_TELEPORT_SECONDS : FAR_TELEPORT_SECONDS);
    return STATUS_OK;
}

Status builtin_osTeleportAgent(Call *call)
{
    return teleport(call, arg_avatar(call, 0), 1);
}

Status builtin_osTeleportOwner(Call *call)
{
    return teleport(call, call_owner(call), 0);
}
