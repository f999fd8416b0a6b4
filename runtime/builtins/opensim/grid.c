/* grid.c - the grid, the region, its sky and its land. */
#include "builtins/opensim/opensim.h"
#include "region/ground.h"
#include "region/land/land.h"

#define GRID_NAME "lslsim"
#define GRID_URI "http://grid.invalid:8002" /* no host has this name */
#define PHYSICS_ENGINE "ubODE"

enum { HOURS_PER_DAY = 24, SUNRISE_HOUR = 6, NOON = 12, SECONDS_PER_MINUTE = 60 };

/* What a scene has set with `env=`, or else `usual`. A neighbour is on the first region's grid,
 * and like it in all that it has not been told. */
static String *fact(const Call *call, const char *name, const char *usual)
{
    const Region *region = call_region(call);
    String *set = land_fact(region, name);
    if (!set)
        set = land_fact(region->realm->regions.items[0], name);
    return set ? set : string_from_text(usual);
}

/* One that is not set is the grid's home. */
static String *address(const Call *call, const char *name)
{
    String *home = fact(call, "grid_home", GRID_URI), *own = fact(call, name, home->bytes);
    string_release(home);
    return own;
}

static Status result_without_end_slash_take(Call *call, String *uri)
{
    bool has_slash = uri->size > 0 && uri->bytes[uri->size - 1] == '/';
    String *bare = string_new(uri->bytes, uri->size - has_slash);
    string_release(uri);
    return result_string_take(call, bare);
}

Status builtin_osGetGridName(Call *call)
{
    return result_string_take(call, fact(call, "grid_name", GRID_NAME));
}

Status builtin_osGetGridNick(Call *call)
{
    return result_string_take(call, fact(call, "grid_nick", GRID_NAME));
}

Status builtin_osGetGridHomeURI(Call *call)
{
    return result_without_end_slash_take(call, fact(call, "grid_home", GRID_URI));
}

Status builtin_osGetGridGatekeeperURI(Call *call)
{
    return result_without_end_slash_take(call, address(call, "grid_gatekeeper"));
}

Status builtin_osGetGridLoginURI(Call *call)
{
    return result_string_take(call, address(call, "grid_login"));
}

/* The keys are those of OpenSimulator's [GridInfoService]. */
Status builtin_osGetGridCustom(Call *call)
{
    const String *key = arg_string(call, 0);
    if (string_is(key, "gridname"))
        return builtin_osGetGridName(call);
    if (string_is(key, "gridnick"))
        return builtin_osGetGridNick(call);
    if (string_is(key, "login"))
        return builtin_osGetGridLoginURI(call);
    char *name = xprintf("grid_%s", key->bytes);
    String *value = fact(call, name, "");
    free(name);
    return result_string_take(call, value);
}

/* A visitor from another grid is called "First.Last @host:port". */
Status builtin_osGetAvatarHomeURI(Call *call)
{
    const Avatar *avatar = region_find_resident(call_region(call), arg_string(call, 0));
    const char *host = avatar ? strstr(avatar->name->bytes, " @") : NULL;
    return host ? result_string_take(call, string_printf("http://%s", host + strlen(" @")))
                : builtin_osGetGridHomeURI(call);
}

Status builtin_osGetPhysicsEngineType(Call *call)
{
    return result_string_take(call, fact(call, "physics_engine", PHYSICS_ENGINE));
}

Status builtin_osGetPhysicsEngineName(Call *call)
{
    String *type = fact(call, "physics_engine", PHYSICS_ENGINE);
    String *name = fact(call, "physics_engine_name", type->bytes);
    string_release(type);
    return result_string_take(call, name);
}

Status builtin_osGetScriptEngineName(Call *call)
{
    return result_string_take(call, fact(call, "script_engine", "YEngine"));
}

Status builtin_osGetSimulatorVersion(Call *call)
{
    return result_string_take(call, fact(call, "sim_version", "OpenSim 0.9.3 (lslsim)"));
}

Status builtin_osGetRegionSize(Call *call)
{
    return result_vector(call, (Vec3){REGION_WIDTH, REGION_WIDTH, REGION_HEIGHT});
}

Status builtin_osGetTerrainHeight(Call *call)
{
    return result_float(call, ground_height(call_region(call), (float)arg_integer(call, 0),
                                            (float)arg_integer(call, 1)));
}

Status builtin_osTerrainGetHeight(Call *call)
{
    return builtin_osGetTerrainHeight(call);
}

Status builtin_osSetRegionWaterHeight(Call *call)
{
    if (isfinite(arg_float(call, 0)))
        water_set_height(call_region(call), arg_float(call, 0));
    return STATUS_OK;
}

static const Parcel *parcel_here(const Call *call)
{
    return parcel_at(call_region(call), prim_position(call_prim(call)));
}

Status builtin_osGetParcelID(Call *call)
{
    return result_string(call, parcel_here(call)->key);
}

Status builtin_osGetParcelIDs(Call *call)
{
    const RegionLand *land = call_region(call)->land;
    List *keys = list_new(0);
    for (size_t i = 0; i < land->parcels.count; i++)
        if (land->parcels.items[i]->cells > 0)
            list_push(keys, value_key(land->parcels.items[i]->key));
    return result_list_take(call, keys);
}

Status builtin_osSetParcelMusicURL(Call *call)
{
    return builtin_llSetParcelMusicURL(call);
}

Status builtin_osGetPSTWallclock(Call *call)
{
    return builtin_llGetWallclock(call);
}

/* The time on a sundial, in hours. */
static double region_hour(const Call *call)
{
    const Region *region = call_region(call);
    const Environment *environment = &region->land->environment;
    return HOURS_PER_DAY * sky_seconds_since_midnight(region, environment) /
           environment->day_length;
}

Status builtin_osGetCurrentSunHour(Call *call)
{
    return result_float(call, region_hour(call));
}

Status builtin_osGetApparentRegionTime(Call *call)
{
    return result_float(call, region_hour(call) * SECONDS_PER_HOUR);
}

/* OpenSimulator gives the region's time here too, whatever the parcel's day. */
Status builtin_osGetApparentTime(Call *call)
{
    return builtin_osGetApparentRegionTime(call);
}

Status builtin_osGetApparentRegionTimeString(Call *call)
{
    int time = (int)(region_hour(call) * SECONDS_PER_HOUR), hour = time / SECONDS_PER_HOUR;
    int minute = time % SECONDS_PER_HOUR / SECONDS_PER_MINUTE, second = time % SECONDS_PER_MINUTE;
    if (arg_boolean(call, 0))
        return result_string_take(call, string_printf("%02d:%02d:%02d", hour, minute, second));
    return result_string_take(call,
                              string_printf("%d:%02d:%02d %s", hour > NOON ? hour - NOON : hour,
                                            minute, second, hour < NOON ? "AM" : "PM"));
}

Status builtin_osGetApparentTimeString(Call *call)
{
    return builtin_osGetApparentRegionTimeString(call);
}

static void fix_sun(Region *region, Environment *environment)
{
    List *sun = list_new(3);
    list_push(sun, value_rotation(sky_body_rotation(region, environment, LSL_SKY_SUN, 0)));
    list_push(sun, value_float(1));
    list_push(sun, value_vector((Vec3){1, 1, 1}));
    environment->overrides[ALL_SKIES].rows[layer_slot(LSL_SKY_SUN)] = sun;
}

/* Its hour counts from sunrise. */
Status builtin_osSetRegionSunSettings(Call *call)
{
    Region *region = call_region(call);
    Environment *environment = &region->land->environment;
    list_release(environment->overrides[ALL_SKIES].rows[layer_slot(LSL_SKY_SUN)]);
    environment->overrides[ALL_SKIES].rows[layer_slot(LSL_SKY_SUN)] = NULL;
    environment->day_offset = DEFAULT_DAY_OFFSET;
    if (arg_boolean(call, 0) || !isfinite(arg_float(call, 2)))
        return STATUS_OK;
    double ahead = fmodf(arg_float(call, 2), HOURS_PER_DAY) + SUNRISE_HOUR - region_hour(call);
    environment->day_offset += (int32_t)lround(ahead / HOURS_PER_DAY * environment->day_length);
    if (arg_boolean(call, 1))
        fix_sun(region, environment);
    return STATUS_OK;
}

ONLY_TRACED(osRegionNotice)
ONLY_TRACED(osSetEstateSunSettings)
ONLY_TRACED(osSetParcelSIPAddress)
ONLY_TRACED(osSetTerrainTexture)
ONLY_TRACED(osSetTerrainTextureHeight)
ONLY_TRACED(osSetTerrainTextures)
ONLY_TRACED(osTerrainFlush)
