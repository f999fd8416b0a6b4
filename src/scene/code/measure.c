#include "scene/code/measure.h"

#include "base/text.h"
#include "base/wildcard.h"
#include "region/services/http.h"
#include "scene/dispatch/word_list.h"
#include "value/cast.h"

static Value count_objects(const Realm *realm, const char *pattern)
{
    int32_t count = 0;
    for (const Object *object = realm_first_object(realm); object;
         object = realm_next_object(object))
        count += wildcard_matches(pattern, object_root(object)->name->bytes);
    return value_integer(count);
}

static String *request_part(const HttpRequest *request, const char *member)
{
    const char *url = request->url->bytes, *host = strstr(url, "//");
    const char *path = host ? host + 2 + strcspn(host + 2, "/?") : url,
               *query = text_find_or_end(path, '?');
    if (strcmp(member, "path") == 0)
        return string_new(path, (size_t)(query - path));
    if (strcmp(member, "query") == 0)
        return string_from_text(query + (*query == '?'));
    return string_retain(strcmp(member, "url") == 0    ? request->url
                         : strcmp(member, "body") == 0 ? request->body
                                                       : request->method);
}

static char *measure_thing(Timeline *timeline, const char *text, const char *member, Value *value)
{
    const Name *name = names_find(&timeline->names, text);
    Prim *prim = NULL;
    Avatar *avatar = NULL;
    if (!names_locate(&timeline->names, timeline->region, text, &prim, &avatar)) {
        if (!name || !value_is_text(name->value))
            return xprintf("there is no object or avatar called '%s'", text);
        timeline->needs_absentee = true;
        return names_explain_absence(&timeline->names, text);
    }
    if (strcmp(member, "pos") == 0)
        *value = value_vector(prim ? prim_position(prim) : avatar_position(avatar));
    else if (strcmp(member, "rot") == 0)
        *value = value_rotation(prim ? prim_rotation(prim) : avatar_rotation(avatar));
    else
        *value = value_vector(prim ? object_velocity(prim->object) : avatar_velocity(avatar));
    return NULL;
}

char *measure(Timeline *timeline, const char *name, const char *member, Value *value)
{
    timeline->readings++;
    if (word_list_find("pos rot vel", member) >= 0)
        return measure_thing(timeline, name, member, value);
    if (strcmp(member, "count") == 0)
        *value = count_objects(timeline->region->realm, name);
    else if (timeline->request && strcmp(name, REQUEST_NAME) == 0)
        *value = value_string(request_part(timeline->request, member));
    else
        return xprintf("only '" REQUEST_NAME "' has a %s, in the body= or status= of a reply",
                       member);
    return NULL;
}
