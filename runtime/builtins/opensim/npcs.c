/* npcs.c - avatars that scripts make and drive.
 *
 * One that has an owner obeys only the scripts of that owner's objects. */
#include "builtins/agents/arguments.h"
#include "builtins/opensim/opensim.h"
#include "region/agents/attachment.h"
#include "region/agents/seat.h"
#include "region/agents/touch.h"
#include "region/crossing.h"
#include "region/ground.h"
#include "region/land/land.h"
#include "region/links.h"
#include "region/motion/walker.h"

#define LEAST_FLIGHT 1.0 /* in metres: a target that is no higher than this is walked to */

enum { REGION_MAX_NPCS = 40 };

/* The NPC of argument 0, if it will obey. */
static Avatar *arg_npc(const Call *call)
{
    Avatar *avatar = arg_avatar(call, 0);
    if (!avatar || !avatar->npc.is_npc)
        return NULL;
    if (!avatar->npc.owner[0] || string_is(call_object(call)->owner, avatar->npc.owner))
        return avatar;
    script_warn(call_script(call), "%s does nothing: the NPC has another owner",
                call->builtin->name);
    return NULL;
}

static int count_npcs(const Region *region)
{
    int count = 0;
    for (size_t i = 0; i < region->avatars.count; i++)
        count += region->avatars.items[i]->npc.is_npc && region->avatars.items[i]->present;
    return count;
}

static const char *why_no_npc(const Call *call)
{
    const Region *region = call_region(call);
    Vec3 pos = arg_vector(call, 2);
    const String *looks = arg_string(call, 3);
    if (!vec3_is_finite(pos) || !region_contains(pos) || !land_allows_rez(call_object(call), pos))
        return "it may not rez there";
    if (count_npcs(region) >= REGION_MAX_NPCS)
        return "the region has as many NPCs as it allows";
    if (!region_find_avatar(region, looks) && !notecard_find(call_prim(call), looks))
        return "its appearance is neither a notecard nor an avatar in the region";
    return NULL;
}

/* All there is to an appearance here is what its model is wearing. */
static void dress(const Call *call, Avatar *npc, const String *looks)
{
    const Notecard *notecard = notecard_find(call_prim(call), looks);
    const Avatar *model =
        notecard ? appearance_model(npc->region, notecard) : region_find_avatar(npc->region, looks);
    if (!model || model == npc)
        return;
    while (npc->attachments.count > 0)
        object_remove(array_last(&npc->attachments));
    for (size_t i = 0; i < model->attachments.count; i++) {
        const Object *worn = model->attachments.items[i];
        if (object_worn_point(worn) && !object_is_temp_attachment(worn))
            call_wear_copy(call, npc, worn, worn->attach_point);
    }
}

Status builtin_osNpcCreate(Call *call)
{
    const char *problem = why_no_npc(call);
    if (problem) {
        script_complain(call_script(call), "osNpcCreate failed: %s.", problem);
        return result_key_or_null(call, NULL);
    }
    const Object *maker = call_object(call);
    int32_t options = arg_count(call) > 4 ? arg_integer(call, 4) : LSL_OS_NPC_NOT_OWNED;
    char *name = xprintf("%s %s", arg_string(call, 0)->bytes, arg_string(call, 1)->bytes);
    Avatar *avatar = avatar_new(maker->region, name);
    free(name);
    avatar->npc.is_npc = true;
    avatar->npc.is_sensed_as_agent = options & LSL_OS_NPC_SENSE_AS_AGENT;
    if (!(options & LSL_OS_NPC_NOT_OWNED) && key_is_uuid(maker->owner))
        memcpy(avatar->npc.owner, maker->owner->bytes, sizeof avatar->npc.owner);
    if (options & LSL_OS_NPC_OBJECT_GROUP)
        avatar_set_group(avatar, maker->group);
    avatar_set_pose(avatar, ground_standing_place(maker->region, arg_vector(call, 2)),
                    QUAT_IDENTITY);
    avatar_arrive(avatar);
    avatar_make_physical(avatar);
    dress(call, avatar, arg_string(call, 3));
    /* The realm remembers every avatar for good, so a loop must not make them without pause. */
    script_exert(call_script(call), frames_to_seconds(1));
    return result_string(call, avatar->key);
}

Status builtin_osNpcRemove(Call *call)
{
    Avatar *npc = arg_npc(call);
    if (npc) {
        avatar_stand(npc);
        avatar_leave(npc);
    }
    return STATUS_OK;
}

Status builtin_osIsNpc(Call *call)
{
    const Avatar *avatar = arg_avatar(call, 0);
    return result_integer(call, avatar && avatar->npc.is_npc);
}

Status builtin_osNpcGetOwner(Call *call)
{
    const Avatar *avatar = arg_avatar(call, 0);
    if (!avatar || !avatar->npc.owner[0])
        return key_is_uuid(arg_string(call, 0)) ? result_string(call, arg_string(call, 0))
                                                : result_key_or_null(call, NULL);
    return result_text(call, avatar->npc.owner);
}

Status builtin_osNpcGetPos(Call *call)
{
    const Avatar *npc = arg_npc(call);
    return result_vector(call, npc ? avatar_position(npc) : VEC3_ZERO);
}

Status builtin_osNpcGetRot(Call *call)
{
    const Avatar *npc = arg_npc(call);
    return result_rotation(call, npc ? avatar_rotation(npc) : QUAT_IDENTITY);
}

Status builtin_osNpcSetRot(Call *call)
{
    Avatar *npc = arg_npc(call);
    if (npc && !npc->seat)
        avatar_set_pose(npc, npc->pos, quat_unit(arg_rotation(call, 1)));
    return STATUS_OK;
}

static void set_manner(Avatar *npc, int32_t bit, bool is_on)
{
    Resident *resident = avatar_resident(npc);
    resident->manner = is_on ? resident->manner | bit : resident->manner & ~bit;
}

/* If it may, it flies to a target that is above it, or goes on flying to one above the ground. */
static Status move(Call *call, int32_t options)
{
    Avatar *npc = arg_npc(call);
    Vec3 target = arg_vector(call, 1);
    if (!npc || npc->seat || !vec3_is_finite(target))
        return STATUS_OK;
    if (!region_contains(target))
        script_warn(call_script(call), "%s stops at the border: an NPC cannot leave its region",
                    call->builtin->name);
    target = npc_limit(target);
    bool is_flying = avatar_resident(npc)->manner & LSL_AGENT_FLYING;
    float level = is_flying ? ground_height(npc->region, target.x, target.y) : npc->pos.z;
    bool flies = !(options & LSL_OS_NPC_NO_FLY) && target.z > level + LEAST_FLIGHT;
    set_manner(npc, LSL_AGENT_FLYING, flies);
    set_manner(npc, LSL_AGENT_ALWAYS_RUN, options & LSL_OS_NPC_RUNNING);
    npc->npc.lands_at_target = options & LSL_OS_NPC_LAND_AT_TARGET;
    avatar_walk(npc, target, 0);
    return STATUS_OK;
}

Status builtin_osNpcMoveTo(Call *call)
{
    return move(call, LSL_OS_NPC_LAND_AT_TARGET);
}

Status builtin_osNpcMoveToTarget(Call *call)
{
    return move(call, arg_integer(call, 2));
}

Status builtin_osNpcStopMoveToTarget(Call *call)
{
    Avatar *npc = arg_npc(call);
    if (npc && !npc->seat) {
        npc->npc.lands_at_target = false;
        avatar_walk(npc, npc->pos, 0);
    }
    return STATUS_OK;
}

/* The text is the last argument, and the channel, if there is one, comes before it. */
static Status speak(Call *call, ChatKind kind, String *to)
{
    const Avatar *npc = arg_npc(call);
    int last = arg_count(call) - 1;
    if (!npc)
        return STATUS_OK;
    Chat chat = {
        .kind = kind,
        .channel = last > 1 ? arg_integer(call, last - 1) : LSL_PUBLIC_CHANNEL,
        .text = string_clip(arg_string(call, last), CHAT_MAX_BYTES),
        .name = npc->name,
        .key = npc->key,
        .pos = avatar_position(npc),
        .to = to,
    };
    chat_send(npc->region, &chat);
    string_release(chat.text);
    return STATUS_OK;
}

Status builtin_osNpcWhisper(Call *call)
{
    return speak(call, CHAT_WHISPER, NULL);
}

Status builtin_osNpcSay(Call *call)
{
    return speak(call, CHAT_SAY, NULL);
}

Status builtin_osNpcShout(Call *call)
{
    return speak(call, CHAT_SHOUT, NULL);
}

Status builtin_osNpcSayTo(Call *call)
{
    return speak(call, CHAT_DIRECT, arg_string(call, 1));
}

Status builtin_osNpcSit(Call *call)
{
    Avatar *npc = arg_npc(call);
    Prim *seat = region_find_prim(call_region(call), arg_string(call, 1));
    const char *problem = npc && seat ? avatar_sit(npc, seat) : NULL;
    if (problem)
        script_warn(call_script(call), "osNpcSit does nothing: %s", problem);
    return STATUS_OK;
}

Status builtin_osNpcStand(Call *call)
{
    Avatar *npc = arg_npc(call);
    if (npc)
        avatar_stand(npc);
    return STATUS_OK;
}

Status builtin_osNpcTouch(Call *call)
{
    Avatar *npc = arg_npc(call);
    Prim *prim = region_find_prim(call_region(call), arg_string(call, 1));
    int32_t link = arg_integer(call, 2);
    if (prim)
        prim = link == 0 || link == LSL_LINK_ROOT ? prim->object->prims.items[0]
                                                  : link_find(prim, link).prim;
    if (npc && prim) {
        Touch touch = touch_on_face(prim, 0, VEC3_ZERO);
        avatar_touch(npc, prim, &touch, 0);
    }
    return STATUS_OK;
}

Status builtin_osNpcPlayAnimation(Call *call)
{
    call_start_animation(call, arg_npc(call), arg_string(call, 1));
    return STATUS_OK;
}

Status builtin_osNpcStopAnimation(Call *call)
{
    call_stop_animation(call, arg_npc(call), arg_string(call, 1));
    return STATUS_OK;
}

Status builtin_osNpcSaveAppearance(Call *call)
{
    return result_appearance(call, arg_npc(call), arg_string(call, 1));
}

Status builtin_osNpcLoadAppearance(Call *call)
{
    Avatar *npc = arg_npc(call);
    if (npc && notecard_find(call_prim(call), arg_string(call, 1)))
        dress(call, npc, arg_string(call, 1));
    else if (npc)
        script_complain(call_script(call), "Notecard '%s' could not be found.",
                        arg_string(call, 1)->bytes);
    return STATUS_OK;
}

Status builtin_osNpcLookAt(Call *call)
{
    return result_integer(call, 0);
}

ONLY_TRACED(osNpcSetProfileAbout)
ONLY_TRACED(osNpcSetProfileImage)
