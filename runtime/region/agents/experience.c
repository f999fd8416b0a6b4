#include "region/agents/experience.h"

#include "region/agents/state.h"

enum {
    REQUEST_FRAMES = 5 * 60 * FRAMES_PER_SECOND,
    EXPERIENCE_PERMISSIONS = LSL_PERMISSION_TAKE_CONTROLS | LSL_PERMISSION_TRIGGER_ANIMATION |
                             LSL_PERMISSION_ATTACH | LSL_PERMISSION_TRACK_CAMERA |
                             LSL_PERMISSION_CONTROL_CAMERA | LSL_PERMISSION_TELEPORT,
};

/* Fixed, so that asking for it does not change the keys that the region hands out next. */
static const char EXPERIENCE_KEY[] = "e8e81e9c-e000-4000-8000-000000000001";

static const char *const error_texts[] = {
    [LSL_XP_ERROR_NONE] = "no error",
    [LSL_XP_ERROR_THROTTLED] = "exceeded throttle",
    [LSL_XP_ERROR_EXPERIENCES_DISABLED] = "experiences are disabled",
    [LSL_XP_ERROR_INVALID_PARAMETERS] = "invalid parameters",
    [LSL_XP_ERROR_NOT_PERMITTED] = "operation not permitted",
    [LSL_XP_ERROR_NO_EXPERIENCE] = "script not associated with an experience",
    [LSL_XP_ERROR_NOT_FOUND] = "not found",
    [LSL_XP_ERROR_INVALID_EXPERIENCE] = "invalid experience",
    [LSL_XP_ERROR_EXPERIENCE_DISABLED] = "experience is disabled",
    [LSL_XP_ERROR_EXPERIENCE_SUSPENDED] = "experience is suspended",
    [LSL_XP_ERROR_UNKNOWN_ERROR] = "unknown error",
    [LSL_XP_ERROR_QUOTA_EXCEEDED] = "experience data quota exceeded",
    [LSL_XP_ERROR_STORE_DISABLED] = "key-value store is disabled",
    [LSL_XP_ERROR_STORAGE_EXCEPTION] = "key-value store communication failed",
    [LSL_XP_ERROR_KEY_NOT_FOUND] = "key doesn't exist",
    [LSL_XP_ERROR_RETRY_UPDATE] = "retry update",
    [LSL_XP_ERROR_MATURITY_EXCEEDED] = "experience content rating too high",
    [LSL_XP_ERROR_NOT_PERMITTED_LAND] = "not allowed to run in current location",
    [LSL_XP_ERROR_REQUEST_PERM_TIMEOUT] = "experience permissions request timed out",
};

const char *experience_error_text(int32_t error)
{
    return (uint32_t)error < COUNT_OF(error_texts) ? error_texts[error] : "unknown error id";
}

Experience *region_experience(Region *region)
{
    if (!region->realm->agents) {
        region->realm->agents = xmalloc(sizeof *region->realm->agents);
        region->realm->agents->experience = (Experience){.key = string_from_text(EXPERIENCE_KEY),
                                                         .name = string_from_text("Experience")};
    }
    return &region->realm->agents->experience;
}

bool avatar_in_experience(Avatar *avatar)
{
    return region_experience(avatar->region)->state == LSL_XP_ERROR_NONE &&
           avatar_resident(avatar)->in_experience;
}

bool script_has_experience_of(const Script *script, const Avatar *avatar)
{
    return script_agents_of(script)->by_experience && script_granter(script) == avatar;
}

void experience_conclude(Script *script, Avatar *avatar, int32_t error)
{
    if (error != LSL_XP_ERROR_NONE) {
        script_post(script, EVENT_EXPERIENCE_PERMISSIONS_DENIED,
                    ARGS(value_key(avatar->key), value_integer(error)));
        return;
    }
    avatar_resident(avatar)->in_experience = true;
    permissions_set(script, avatar, EXPERIENCE_PERMISSIONS);
    script->agents->by_experience = true;
    script_post(script, EVENT_EXPERIENCE_PERMISSIONS, ARGS(value_key(avatar->key)));
}

void experience_request(Script *script, Avatar *avatar)
{
    Region *region = avatar->region;
    const Experience *experience = region_experience(region);
    if (experience->state != LSL_XP_ERROR_NONE || avatar_in_experience(avatar)) {
        experience_conclude(script, avatar, experience->state);
        return;
    }
    requests_add(avatar,
                 (Request){script, EXPERIENCE_PERMISSIONS, true, region->frame + REQUEST_FRAMES});
    Action action = {
        KIND_PERMISSION,
        experience->name->bytes,
        {{"to", value_string(avatar->name)}, {"mask", value_integer(EXPERIENCE_PERMISSIONS)}}};
    region_record_action(region, script->prim->name, script->prim->key, &action,
                         "asks %s to join the experience \"%s\"", avatar->name->bytes,
                         experience->name->bytes);
}
