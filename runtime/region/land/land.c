#include "region/land/land.h"

#include "base/clamp.h"
#include "base/text.h"
#include "lsl/constants.h"
#include "region/agents/controls.h"
#include "region/agents/seat.h"
#include "region/crossing.h"
#include "region/land/impact.h"
#include "value/cast.h"

#define NO_SCRIPT_CEILING 50.0f /* metres over the ground */

enum {
    DEFAULT_PARCEL_FLAGS =
        LSL_PARCEL_FLAG_ALLOW_FLY | LSL_PARCEL_FLAG_ALLOW_SCRIPTS | LSL_PARCEL_FLAG_ALLOW_LANDMARK |
        LSL_PARCEL_FLAG_ALLOW_TERRAFORM | LSL_PARCEL_FLAG_ALLOW_DAMAGE |
        LSL_PARCEL_FLAG_ALLOW_CREATE_OBJECTS | LSL_PARCEL_FLAG_USE_BAN_LIST |
        LSL_PARCEL_FLAG_ALLOW_GROUP_SCRIPTS | LSL_PARCEL_FLAG_ALLOW_CREATE_GROUP_OBJECTS |
        LSL_PARCEL_FLAG_ALLOW_ALL_OBJECT_ENTRY | LSL_PARCEL_FLAG_ALLOW_GROUP_OBJECT_ENTRY,
    DEFAULT_CORNER = 1000 * REGION_WIDTH,
};

static int cell_of(float coordinate)
{
    return (int)clamped(coordinate / PARCEL_CELL_WIDTH, 0, PARCEL_CELLS - 1);
}

String *land_fact(const Region *region, const char *name)
{
    const List *facts = region->land->facts;
    for (size_t end = facts->count; end > 0; end -= 2)
        if (text_compare_caseless(facts->items[end - 2].as.string->bytes, name) == 0)
            return string_from_element(facts->items[end - 1]);
    return NULL;
}

double land_fact_number(const Region *region, const char *name, double otherwise)
{
    String *fact = land_fact(region, name);
    double number = fact ? float_from_string(fact) : otherwise;
    string_release(fact);
    return number;
}

Parcel *parcel_at(const Region *region, Vec3 pos)
{
    const RegionLand *land = region->land;
    return land->parcels.items[land->parcel_of_cell[cell_of(pos.x)][cell_of(pos.y)]];
}

static Parcel *parcel_new(Region *region, const char *name, String *owner, int32_t flags)
{
    Parcel *parcel = xmalloc(sizeof *parcel);
    *parcel = (Parcel){
        .key = region_new_key(region),
        .name = string_from_text(name),
        .description = string_retain(region->empty_string),
        .owner = string_retain(owner),
        .group = string_retain(region->null_key),
        .flags = flags,
        .music_url = string_retain(region->empty_string),
    };
    array_push(&region->land->parcels, parcel);
    return parcel;
}

Parcel *parcel_carve(Region *region, const char *name, Vec3 low, Vec3 high)
{
    RegionLand *land = region->land;
    if (land->parcels.count == (size_t)PARCEL_CELLS * PARCEL_CELLS)
        return NULL;
    const Parcel *model = parcel_at(region, low);
    Parcel *parcel = parcel_new(region, name, model->owner, model->flags);
    for (int x = cell_of(low.x); x <= cell_of(nextafterf(high.x, 0)); x++) {
        for (int y = cell_of(low.y); y <= cell_of(nextafterf(high.y, 0)); y++) {
            land->parcels.items[land->parcel_of_cell[x][y]]->cells--;
            land->parcel_of_cell[x][y] = (uint16_t)(land->parcels.count - 1);
            parcel->cells++;
        }
    }
    return parcel;
}

static void parcel_free(Parcel *parcel)
{
    string_release(parcel->key);
    string_release(parcel->name);
    string_release(parcel->description);
    string_release(parcel->owner);
    string_release(parcel->group);
    string_release(parcel->music_url);
    access_clear(&parcel->banned);
    access_clear(&parcel->passes);
    list_release(parcel->media);
    environment_clear(&parcel->environment);
    free(parcel);
}

static Parcel *parcel_clone(Cloning *cloning, const Parcel *parcel)
{
    Parcel *copy = clone_block(cloning, parcel);
    share_string(cloning, copy->key);
    share_string(cloning, copy->name);
    share_string(cloning, copy->description);
    share_string(cloning, copy->owner);
    share_string(cloning, copy->group);
    share_string(cloning, copy->music_url);
    access_clone(cloning, &copy->banned);
    access_clone(cloning, &copy->passes);
    share_list(cloning, copy->media);
    environment_share(cloning, &copy->environment);
    return copy;
}

bool parcel_belongs_to(const Parcel *parcel, const Object *object)
{
    return string_equal(parcel->owner, object->owner);
}

/* A parcel's owner may do anything; others need one flag, or the other and the parcel's group. */
static bool parcel_lets(const Parcel *parcel, const Object *object, int32_t everyone, int32_t group)
{
    bool in_group = key_is_true(parcel->group) && string_equal(parcel->group, object->group);
    return parcel_belongs_to(parcel, object) || parcel->flags & (everyone | (in_group ? group : 0));
}

bool land_allows_damage(const Region *region, Vec3 pos)
{
    return region->land->flags & LSL_REGION_FLAG_ALLOW_DAMAGE ||
           parcel_at(region, pos)->flags & LSL_PARCEL_FLAG_ALLOW_DAMAGE;
}

bool land_allows_push(const Object *pusher, Vec3 target)
{
    const Parcel *parcel = parcel_at(pusher->region, target);
    bool restricted = pusher->region->land->flags & LSL_REGION_FLAG_RESTRICT_PUSHOBJECT ||
                      parcel->flags & LSL_PARCEL_FLAG_RESTRICT_PUSHOBJECT;
    return !restricted || parcel_belongs_to(parcel, pusher);
}

bool land_allows_scripts(const Object *object, Vec3 pos)
{
    return parcel_lets(parcel_at(object->region, pos), object, LSL_PARCEL_FLAG_ALLOW_SCRIPTS,
                       LSL_PARCEL_FLAG_ALLOW_GROUP_SCRIPTS);
}

static bool has_taken_controls(const Prim *prim)
{
    for (size_t i = 0; i < prim->scripts.count; i++)
        if (script_has_controls(prim->scripts.items[i]))
            return true;
    return false;
}

/* A parcel's ban on scripts spares what is high above it, and a prim that has taken controls. */
static bool forbids_running(const Script *script)
{
    const Object *object = script->prim->object;
    Vec3 pos = object_position(object);
    return !land_allows_scripts(object, pos) && !has_taken_controls(script->prim) &&
           !(pos.z > ground_height(object->region, pos.x, pos.y) + NO_SCRIPT_CEILING);
}

bool land_allows_rez(const Object *rezzer, Vec3 pos)
{
    return parcel_lets(parcel_at(rezzer->region, pos), rezzer, LSL_PARCEL_FLAG_ALLOW_CREATE_OBJECTS,
                       LSL_PARCEL_FLAG_ALLOW_CREATE_GROUP_OBJECTS);
}

static bool lets_in(const Region *region, Vec3 pos, const Object *object)
{
    const Parcel *parcel = parcel_at(region, pos);
    return parcel_lets(parcel, object, LSL_PARCEL_FLAG_ALLOW_ALL_OBJECT_ENTRY,
                       LSL_PARCEL_FLAG_ALLOW_GROUP_OBJECT_ENTRY) &&
           (object->sitters.count || !parcel_bans(region, parcel, object->owner)) &&
           land_has_room(region, pos, object);
}

bool land_allows_entry(const Object *object, Vec3 pos)
{
    return lets_in(object->region, pos, object);
}

bool land_allows_crossing(const Object *object, const Region *to, Vec3 pos)
{
    return to->prim_count + object->prims.count <= REGION_MAX_PRIMS &&
           lets_in(to, vec3_add(pos, region_shift(object->region, to)), object);
}

void land_set_status(Region *region, const char *status)
{
    region->land->status = status;
    region->is_closed = strcmp(status, "up") != 0;
}

Region *realm_find_region(const Realm *realm, const String *name)
{
    for (size_t i = 0; i < realm->regions.count; i++) {
        Region *region = realm->regions.items[i];
        if (region != realm->transit &&
            text_compare_caseless(region->name->bytes, name->bytes) == 0)
            return region;
    }
    return NULL;
}

static bool forbids_rez(const Object *rezzer, Vec3 pos)
{
    return !land_allows_rez(rezzer, pos);
}

static void adjust_chat_range(const Region *region, ChatKind kind, float *range)
{
    static const char *const facts[] = {
        [CHAT_WHISPER] = "whisper_range", [CHAT_SAY] = "chat_range", [CHAT_SHOUT] = "shout_range"};
    if (kind < COUNT_OF(facts))
        *range = (float)clamped(land_fact_number(region, facts[kind], *range), 0, INFINITY);
}

static bool forbids_damage(const Region *region, Vec3 pos)
{
    return !land_allows_damage(region, pos);
}

static void start_land(Region *region)
{
    region->land = xmalloc(sizeof *region->land);
    *region->land = (RegionLand){
        .hostname = string_from_text("simulator.invalid"),
        .rating = "MATURE",
        .status = "up",
        .corner = {DEFAULT_CORNER, DEFAULT_CORNER, 0},
        .flags = LSL_REGION_FLAG_ALLOW_DIRECT_TELEPORT,
        .estate_owner = string_retain(region->owner->key),
        .dilation = 1,
        .facts = list_new(0),
        .environment = {.day_length = DEFAULT_DAY_LENGTH, .day_offset = DEFAULT_DAY_OFFSET},
        .wind = {2, 1, 0},
        .gusts = 2,
    };
    Parcel *whole = parcel_new(region, "Parcel", region->owner->key, DEFAULT_PARCEL_FLAGS);
    whole->cells = PARCEL_CELLS * PARCEL_CELLS;
}

static void end_land(Region *region)
{
    RegionLand *land = region->land;
    region_cancel_alarm(region, &land->patrol.alarm);
    for (size_t i = 0; i < land->parcels.count; i++)
        parcel_free(land->parcels.items[i]);
    array_free(&land->parcels);
    string_release(land->hostname);
    string_release(land->estate_owner);
    access_clear(&land->estate_banned);
    access_clear(&land->estate_allowed);
    access_clear(&land->estate_groups);
    environment_clear(&land->environment);
    list_release(land->facts);
    free(land);
}

static void clone_land(Cloning *cloning, Region *copy)
{
    RegionLand *land = copy->land = clone_block(cloning, copy->land);
    clone_link(cloning, &land->patrol.region);
    clone_array(cloning, &land->parcels);
    for (size_t i = 0; i < land->parcels.count; i++)
        land->parcels.items[i] = parcel_clone(cloning, land->parcels.items[i]);
    share_string(cloning, land->hostname);
    share_string(cloning, land->estate_owner);
    access_clone(cloning, &land->estate_banned);
    access_clone(cloning, &land->estate_allowed);
    access_clone(cloning, &land->estate_groups);
    environment_share(cloning, &land->environment);
    share_list(cloning, land->facts);
}

static void enter_avatar(Avatar *avatar, Vec3 shift)
{
    (void)shift;
    access_watch(avatar);
}

static void put_npcs_off(Object *object)
{
    for (size_t i = object->sitters.count; i-- > 0;) {
        Avatar *sitter = object->sitters.items[i];
        if (sitter->npc.is_npc) {
            avatar_stand(sitter);
            npc_stay_behind(sitter);
        }
    }
}

const Subsystem land_subsystem = {
    .region_start = start_land,
    .region_end = end_land,
    .forbids_running = forbids_running,
    .forbids_rez = forbids_rez,
    .forbids_damage = forbids_damage,
    .adjust_chat_range = adjust_chat_range,
    .object_embark = put_npcs_off,
    .avatar_arrive = access_watch,
    .avatar_change = access_watch,
    .avatar_enter = enter_avatar,
    .region_clone = clone_land,
};
