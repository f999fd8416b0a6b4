#include "scene/session/names.h"

#include "value/cast.h"

Name *names_find(const Names *names, const char *text)
{
    return map_get_text(&names->by_text, text);
}

Name *names_find_prim(const Names *names, const String *key)
{
    return map_get_text(&names->by_prim, key->bytes);
}

Name *names_set(Names *names, const char *text, NameKind kind, Value value)
{
    Name *name = names_find(names, text);
    if (!name) {
        size_t size = strlen(text) + 1;
        name = xcalloc(1, sizeof *name + size);
        memcpy(name->text, text, size);
        map_put_text(&names->by_text, text, name);
        array_push(&names->all, name);
    }
    Value old = name->value;
    if (kind == NAME_PRIM)
        map_put_text(&names->by_prim, value.as.string->bytes, name);
    name->kind = kind;
    name->value = value_retain(value);
    value_release(old);
    return name;
}

Names names_clone(const Names *names)
{
    Names clone = {0};
    for (size_t i = 0; i < names->all.count; i++) {
        const Name *name = names->all.items[i];
        Name *copy = names_set(&clone, name->text, name->kind, name->value);
        copy->taken_as = string_retain(name->taken_as);
        copy->departures = departures_clone(&name->departures);
        if (name == names->current)
            clone.current = copy;
    }
    return clone;
}

void names_free(Names *names)
{
    for (size_t i = 0; i < names->all.count; i++) {
        value_release(names->all.items[i]->value);
        string_release(names->all.items[i]->taken_as);
        departures_free(&names->all.items[i]->departures);
    }
    array_free(&names->all);
    map_free(&names->by_prim, NULL);
    map_free(&names->by_text, free);
}

static Prim *prim_called(const Object *object, const char *name)
{
    for (size_t i = 0; i < object->prims.count; i++)
        if (string_is(object->prims.items[i]->name, name))
            return object->prims.items[i];
    return NULL;
}

Prim *newest_prim_called(const Region *region, const char *name)
{
    Prim *newest = NULL;
    for (Object *object = realm_first_object(region->realm); object;
         object = realm_next_object(object)) {
        Prim *prim = prim_called(object, name);
        if (prim && (!newest || object->serial > newest->object->serial))
            newest = prim;
    }
    return newest;
}

Avatar *resident_called(const Region *region, const char *name)
{
    for (size_t i = 0; i < region->realm->residents.count; i++)
        if (string_is(region->realm->residents.items[i]->name, name))
            return region->realm->residents.items[i];
    return NULL;
}

Prim *name_prim(const Name *name, const Region *region)
{
    if (name->taken_as)
        return newest_prim_called(region, name->taken_as->bytes);
    return value_is_text(name->value) ? realm_find_prim(region->realm, name->value.as.string)
                                      : NULL;
}

char *names_explain_absence(const Names *names, const char *text)
{
    const Name *name = names_find(names, text);
    if (!name || !name->departures.fate || name->taken_as)
        return xprintf("%s is not in the region", text);
    return xprintf("%s is not in the region: it %s at %.3fs", text, name->departures.fate,
                   frames_to_seconds(name->departures.frame));
}

bool names_locate(const Names *names, const Region *region, const char *text, Prim **prim,
                  Avatar **avatar)
{
    const Name *name = names_find(names, text);
    *prim = name ? name_prim(name, region) : newest_prim_called(region, text);
    *avatar = name || *prim ? NULL : resident_called(region, text);
    if (name && value_is_text(name->value))
        *avatar = realm_find_avatar(region->realm, name->value.as.string);
    return *prim || (*avatar && (*avatar)->present);
}

void names_note_take(Names *names, const Object *object, const Prim *holder)
{
    const Name *holder_name = NULL;
    bool was_current = false;
    for (size_t i = 0; i < names->all.count; i++) {
        Name *name = names->all.items[i];
        if (name->kind != NAME_PRIM)
            continue;
        const Prim *prim = realm_find_prim(object->region->realm, name->value.as.string);
        if (prim == holder) {
            holder_name = name;
        } else if (prim && prim->object == object) {
            string_assign(&name->taken_as, prim->name);
            was_current |= name == names->current;
        }
    }
    if (was_current)
        names->current = holder_name;
}
