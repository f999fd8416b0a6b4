/* realm.c - makes, clones and frees a realm and its regions. */
#include "region/realm.h"

#include "region/core.h"
#include "region/deferred.h"

enum { DEFAULT_EPOCH = 1767225600 }; /* 2026-01-01T00:00:00Z */

static Region *add_bare_region(Realm *realm, const char *name, uint64_t seed)
{
    Region *region = xmalloc(sizeof *region);
    *region = (Region){
        .realm = realm,
        .frame = realm->frame,
        .null_key = string_from_text(LSL_NULL_KEY),
        .empty_string = string_from_text(""),
        .name = string_from_text(name),
        .random = {seed},
        .ground = ground_new(),
    };
    array_push(&realm->regions, region);
    return region;
}

static Random keys_for(uint64_t seed)
{
    return (Random){random_next(&(Random){~seed})};
}

Region *region_new(uint64_t seed)
{
    Realm *realm = xmalloc(sizeof *realm);
    *realm = (Realm){.epoch = DEFAULT_EPOCH, .seed = seed, .key_random = keys_for(seed)};
    Region *region = add_bare_region(realm, "Sandbox", seed);
    region->owner = avatar_new(region, "Owner");
    TELL_SUBSYSTEMS(region_start, region);
    return region;
}

/* It draws on a seed of its own, so that adding it changes no key or number elsewhere. */
Region *realm_add_region(Realm *realm, const char *name, Vec3 offset)
{
    uint64_t seed = random_next(&(Random){realm->seed + realm->regions.count});
    Region *region = add_bare_region(realm, name, seed);
    region->owner = realm->regions.items[0]->owner;
    region->offset = offset;
    Random keys = realm->key_random;
    realm->key_random = keys_for(seed);
    TELL_SUBSYSTEMS(region_start, region);
    realm->key_random = keys;
    return region;
}

static Object *first_object_from(const Realm *realm, size_t index)
{
    for (; index < realm->regions.count; index++)
        if (realm->regions.items[index]->first_object)
            return realm->regions.items[index]->first_object;
    return NULL;
}

Object *realm_first_object(const Realm *realm)
{
    return first_object_from(realm, 0);
}

Object *realm_next_object(const Object *object)
{
    if (object->next)
        return object->next;
    const Realm *realm = object->region->realm;
    return first_object_from(realm, array_index_of(&realm->regions, object->region) + 1);
}

void realm_bury_dead(Realm *realm)
{
    for (size_t i = 0; i < realm->dead_scripts.count; i++)
        script_free(realm->dead_scripts.items[i]);
    for (size_t i = 0; i < realm->dead_objects.count; i++)
        object_free(realm->dead_objects.items[i]);
    realm->dead_scripts.count = realm->dead_objects.count = 0;
}

static void empty(Realm *realm)
{
    if (realm->slice.script)
        realm_end_slice(realm);
    for (Object *object; (object = realm_first_object(realm));)
        object_remove(object->region->last_object);
    for (size_t i = 0; i < realm->residents.count; i++)
        avatar_leave(realm->residents.items[i]);
    deferred_drop_all(realm);
    realm_bury_dead(realm);
    object_free(realm->nowhere);
    realm_bury_dead(realm);
    for (size_t i = 0; i < realm->residents.count; i++)
        avatar_free(realm->residents.items[i]);
    array_free(&realm->residents);
    for (size_t i = 0; i < realm->regions.count; i++)
        array_free(&realm->regions.items[i]->avatars);
    realm_bury_dead(realm); /* what was inside the objects that avatars had stored */
}

static void free_one_region(Region *region)
{
    TELL_SUBSYSTEMS(region_end, region);
    ground_free(region->ground);
    map_free(&region->channels, NULL);
    string_release(region->name);
    string_release(region->null_key);
    string_release(region->empty_string);
    free(region);
}

void region_free(Region *region)
{
    if (!region)
        return;
    Realm *realm = region->realm;
    array_free(&realm->watchers);
    realm->watched_types = 0;
    empty(realm);
    TELL_SUBSYSTEMS(realm_end, realm);
    for (size_t i = realm->regions.count; i-- > 0;)
        free_one_region(realm->regions.items[i]);

    array_free(&realm->regions);
    events_free_spares(realm);
    map_free(&realm->prims_by_key, NULL);
    map_free(&realm->avatars_by_key, NULL);
    map_free(&realm->notecards, notecard_free);
    map_free(&realm->warned, NULL);
    memory_peaks_free(&realm->memory_peaks);
    array_free(&realm->alarms);
    array_free(&realm->wakeups);
    array_free(&realm->dead_objects);
    array_free(&realm->dead_scripts);
    free(realm);
}

static Region *clone_one_region(Cloning *cloning, const Region *region)
{
    Region *copy = clone_block(cloning, region);
    clone_link(cloning, &copy->realm);
    clone_link(cloning, &copy->owner);
    share_string(cloning, copy->name);
    share_string(cloning, copy->null_key);
    share_string(cloning, copy->empty_string);
    copy->ground = ground_clone(cloning, copy->ground);
    for (const Object *object = copy->first_object; object; object = object->next)
        object_clone(cloning, object);
    clone_link(cloning, &copy->first_object);
    clone_link(cloning, &copy->last_object);
    clone_links(cloning, &copy->avatars);
    clone_map(cloning, &copy->channels, channel_clone);
    TELL_SUBSYSTEMS(region_clone, cloning, copy);
    return copy;
}

/* Each object and script is cloned through what owns it: here, all that no prim, item,
 * deferred work or subsystem does. */
static void clone_contents(Cloning *cloning, Realm *copy)
{
    clone_array(cloning, &copy->regions);
    for (size_t i = 0; i < copy->regions.count; i++)
        copy->regions.items[i] = clone_one_region(cloning, copy->regions.items[i]);
    clone_link(cloning, &copy->transit);
    clone_array(cloning, &copy->residents);
    for (size_t i = 0; i < copy->residents.count; i++)
        copy->residents.items[i] = avatar_clone(cloning, copy->residents.items[i]);
    copy->nowhere = object_clone(cloning, copy->nowhere);

    clone_array(cloning, &copy->dead_objects);
    for (size_t i = 0; i < copy->dead_objects.count; i++)
        copy->dead_objects.items[i] = object_clone(cloning, copy->dead_objects.items[i]);
    clone_array(cloning, &copy->dead_scripts);
    for (size_t i = 0; i < copy->dead_scripts.count; i++)
        copy->dead_scripts.items[i] = script_clone(cloning, copy->dead_scripts.items[i]);
    if (copy->slice.is_last)
        script_clone(cloning, copy->slice.script);
    clone_link(cloning, &copy->slice.script);
}

Region *region_clone(const Region *region, size_t *bytes)
{
    Cloning *cloning = &(Cloning){0};
    Realm *copy = clone_block(cloning, region->realm);
    copy->director = (Director){0};
    array_disown(&copy->watchers);
    copy->watched_types = 0;
    copy->spare_events = NULL;

    clone_map(cloning, &copy->prims_by_key, NULL);
    clone_map(cloning, &copy->avatars_by_key, NULL);
    clone_map(cloning, &copy->notecards, notecard_clone);
    clone_map(cloning, &copy->warned, NULL);
    memory_peaks_clone(cloning, &copy->memory_peaks);
    /* An alarm lies inside a block that its owner clones, so it needs nothing more. */
    agenda_clone(cloning, &copy->alarms);
    agenda_clone(cloning, &copy->wakeups);
    deferred_clone_all(cloning, copy);
    clone_contents(cloning, copy);
    TELL_SUBSYSTEMS(realm_clone, cloning, copy);

    cloning_finish(cloning);
    if (bytes)
        *bytes = cloning->bytes;
    return copy->regions.items[0];
}

void realm_note_departure(const Prim *prim, const Script *script)
{
    const Director *director = &prim->object->region->realm->director;
    if (director->note_departure)
        director->note_departure(director->context, prim, script);
}
