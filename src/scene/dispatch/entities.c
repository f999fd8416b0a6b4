/* entities.c - reads a command's words as prims, scripts and avatars. */
#include "base/spelling.h"
#include "lsl/constants.h"
#include "region/crossing.h"
#include "scene/session/interpreter.h"
#include "scene/session/places.h"
#include "value/cast.h"

bool word_new_name(Invocation *in, const Word *word)
{
    const char *text = word_text(in, word);
    if (!span_is_identifier(word->span))
        return command_error(in, word,
                             "a NAME has only ASCII letters, digits and '_'; give any other "
                             "in-world name with name=\"...\"");
    if (strcmp(text, GROUND_NAME) == 0)
        return command_error(in, word, "'%s' is reserved", text);
    if (constant_find(text))
        return command_error(in, word, "'%s' is a constant of LSL", text);
    if (names_find(&command_timeline(in)->names, text))
        return command_error(in, word, "the name '%s' is already taken", text);
    return true;
}

static bool report_unknown_name(Invocation *in, const Word *word)
{
    const Names *names = &command_timeline(in)->names;
    Spelling spelling = {.word = word_text(in, word)};
    for (size_t i = 0; i < names->all.count; i++)
        spelling_offer(&spelling, names->all.items[i]->text);
    command_unknown(in, word, "object or avatar", spelling.best);
    /* Whoever runs a bare script has not named its object, and may call it after the file. */
    if (!spelling.best && names->current)
        diagnose(&in->session->diagnostics, SEVERITY_NOTE, (Span){0},
                 "the current object is called '%s'", names->current->text);
    return false;
}

static Identity identity_of_text(const String *text)
{
    return key_is_uuid(text) ? (Identity){.key = text} : (Identity){.name = text};
}

/* An identifier that is no NAME may be a variable, or the in-world name of what a script rezzed. */
static bool identify_stranger(Invocation *in, const Word *word, Identity *identity)
{
    const Region *region = command_region(in);
    const char *text = word_text(in, word);
    Value value;
    if (word_try_value(in, word, &value) && value_is_text(value)) {
        *identity = identity_of_text(value.as.string);
        return true;
    }
    if (!newest_prim_called(region, text) && !resident_called(region, text) &&
        !history_mentions(&command_timeline(in)->history, text))
        return report_unknown_name(in, word);
    value = command_keep_take(in, value_string(string_from_text(text)));
    *identity = (Identity){.name = value.as.string};
    return true;
}

bool word_identity(Invocation *in, const Word *word, Identity *identity)
{
    const Name *name = names_find(&command_timeline(in)->names, word_text(in, word));
    if (!name && span_is_identifier(word->span))
        return identify_stranger(in, word, identity);
    if (name && (name->kind == NAME_PRIM || name->kind == NAME_AVATAR)) {
        *identity = (Identity){name->value.as.string, name->taken_as};
        return true;
    }
    String *text = NULL;
    if (!word_string(in, word, &text))
        return false;
    *identity = identity_of_text(text);
    return true;
}

bool identity_matches(Identity identity, const char *key, const char *name)
{
    return (identity.key && string_is(identity.key, key)) ||
           (identity.name && string_is(identity.name, name));
}

Avatar *word_try_resident(Invocation *in, const Word *word)
{
    if (!word)
        return NULL;
    const Region *region = command_region(in);
    const char *text = word_text(in, word);
    const Name *name = names_find(&command_timeline(in)->names, text);
    Value value = name ? name->value : (Value){0};
    if ((name || word_try_value(in, word, &value)) && value_is_text(value)) {
        if (key_is_uuid(value.as.string))
            return region_find_resident(region, value.as.string);
        text = value.as.string->bytes;
    }
    return newest_prim_called(region, text) ? NULL : resident_called(region, text);
}

static void summon_owner(Invocation *in, const Prim *near)
{
    Region *region = command_region(in);
    if (region->owner->present)
        return;
    near = near ? near : command_current_prim(in);
    if (near)
        region = near->object->region;
    Vec3 pos = place_beside(region, near);
    avatar_change_region(region->owner, region, 0);
    avatar_set_pose(region->owner, pos, QUAT_IDENTITY);
    avatar_arrive(region->owner);
}

bool command_absent(Invocation *in, const Word *word, const char *text)
{
    char *reason = names_explain_absence(&command_timeline(in)->names, text);
    command_error(in, word, "%s", reason);
    free(reason);
    return false;
}

/* As word_entity, but Owner may be absent. */
static bool find_entity(Invocation *in, const Word *word, Prim **prim, Avatar **avatar)
{
    Identity identity = {0};
    if (!word_identity(in, word, &identity))
        return false;
    Region *region = command_region(in);
    *prim = identity.key ? realm_find_prim(region->realm, identity.key) : NULL;
    *avatar = identity.key ? region_find_resident(region, identity.key) : NULL;
    if (!*prim && identity.name && !(*prim = newest_prim_called(region, identity.name->bytes)))
        *avatar = resident_called(region, identity.name->bytes);
    if (*prim || (*avatar && ((*avatar)->present || *avatar == region->owner)))
        return true;
    return command_absent(in, word, word_text(in, word));
}

bool word_entity(Invocation *in, const Word *word, Prim **prim, Avatar **avatar)
{
    if (!word)
        return true;
    if (!find_entity(in, word, prim, avatar))
        return false;
    if (*avatar == command_region(in)->owner)
        summon_owner(in, NULL);
    return true;
}

bool word_prim(Invocation *in, const Word *word, Prim **prim)
{
    Avatar *avatar = NULL;
    if (!word)
        return true;
    if (!find_entity(in, word, prim, &avatar))
        return false;
    if (!*prim)
        command_error(in, word, "%s is an avatar, not an object", word_text(in, word));
    return *prim != NULL;
}

bool word_object(Invocation *in, const Word *word, Object **object)
{
    Prim *prim = NULL;
    if (!word_prim(in, word, &prim))
        return false;
    if (prim)
        *object = prim->object;
    return true;
}

static bool find_actor(Invocation *in, const Word *word, const Prim *near, Avatar **avatar)
{
    Prim *prim = NULL;
    *avatar = command_region(in)->owner;
    if (word && !find_entity(in, word, &prim, avatar))
        return false;
    if (prim)
        return command_error(in, word, "%s is an object, not an avatar", word_text(in, word));
    if (*avatar == command_region(in)->owner)
        summon_owner(in, near);
    return true;
}

bool word_avatar(Invocation *in, const Word *word, Avatar **avatar)
{
    return !word || find_actor(in, word, NULL, avatar);
}

bool command_actor(Invocation *in, const Prim *near, Avatar **avatar)
{
    return find_actor(in, command_option(in, "by"), near, avatar);
}

void command_rebind(Invocation *in, const String *old_key, String *new_key)
{
    Names *names = &command_timeline(in)->names;
    for (size_t i = 0; i < names->all.count; i++) {
        const Name *name = names->all.items[i];
        if (name->kind == NAME_PRIM && string_equal(name->value.as.string, old_key))
            names_set(names, name->text, NAME_PRIM, value_key(new_key));
    }
}

Prim *command_current_prim(const Invocation *in)
{
    const Name *current = command_timeline(in)->names.current;
    return current ? realm_find_prim(command_region(in)->realm, current->value.as.string) : NULL;
}

/* The part of `NAME/"script"` before the slash; the whole if there is none. */
static Word holder_of(const Word *word)
{
    const char *text = span_bytes(word->span);
    bool quoted = false;
    for (unsigned i = 0; i < span_size(word->span); i++) {
        if (text[i] == '/' && !quoted)
            return (Word){.span = {word->span.source, word->span.start, word->span.start + i}};
        quoted ^= text[i] == '"';
        i += text[i] == '\\';
    }
    return *word;
}

static bool pick_script(Invocation *in, const Word *word, const Prim *prim, Script **script)
{
    String *quoted = NULL;
    if (*span_bytes(word->span) == '"' && !word_string(in, word, &quoted))
        return false;
    Spelling spelling = {.word = quoted ? quoted->bytes : word_text(in, word)};
    for (size_t i = 0; i < prim->scripts.count; i++) {
        *script = prim->scripts.items[i];
        if (string_is((*script)->name, spelling.word))
            return true;
        spelling_offer(&spelling, (*script)->name->bytes);
    }
    /* A script may also be called by its file's name. */
    const char *extension = strrchr(spelling.word, '.');
    for (size_t i = 0; extension && i < prim->scripts.count; i++) {
        *script = prim->scripts.items[i];
        if ((*script)->name->size == (size_t)(extension - spelling.word) &&
            memcmp((*script)->name->bytes, spelling.word, (*script)->name->size) == 0)
            return true;
    }
    return command_unknown(in, word, "script", spelling.best);
}

bool word_scripted_prim(Invocation *in, const Word *word, Prim **prim, Script **script)
{
    Word holder = holder_of(word);
    *script = NULL;
    if (!word_prim(in, &holder, prim))
        return false;
    if (holder.span.end == word->span.end)
        return true;
    Word name = {.span = {word->span.source, holder.span.end + 1, word->span.end}};
    return pick_script(in, &name, *prim, script);
}

const Name *word_names_departed(Invocation *in, const Word *word)
{
    Word holder = holder_of(word);
    const Name *name = names_find(&command_timeline(in)->names, word_text(in, &holder));
    return name && name->kind == NAME_PRIM && !name_prim(name, command_region(in)) ? name : NULL;
}
