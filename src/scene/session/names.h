/* names.h - the NAMEs of a scene, and the things in the region that they lead to.
 *
 * A name stands for a value: a key for an object or avatar, anything for a
 * variable. It outlives its object, and is never given to another. */
#ifndef LSLSIM_SCENE_SESSION_NAMES_H
#define LSLSIM_SCENE_SESSION_NAMES_H

#include "base/map.h"
#include "scene/dispatch/command.h"
#include "scene/session/departure.h"
#include "scene/syntax/syntax.h"

#define OWNER_NAME "Owner"
#define GROUND_NAME "ground"

typedef enum NameKind { NAME_PRIM, NAME_AVATAR, NAME_VARIABLE, NAME_SWEPT } NameKind;

typedef struct Name {
    NameKind kind;
    Value value;
    String *taken_as; /* its in-world name when `take` stored it; NULL before that */
    Departures departures;
    char text[];
} Name;

typedef struct Names {
    Map by_text;
    Map by_prim;         /* by its key */
    ARRAY(Name *) all;   /* oldest first */
    const Name *current; /* the last object that the scene created; may be NULL */
} Names;

Name *names_find(const Names *names, const char *text);
Name *names_find_prim(const Names *names, const String *key);

/* Adds a name, or gives a new value to one that exists. */
Name *names_set(Names *names, const char *text, NameKind kind, Value value);
Names names_clone(const Names *names);
void names_free(Names *names);

/* By in-world name, in any region; NULL if there is none. The avatar need not be present. */
Prim *newest_prim_called(const Region *region, const char *name);
Avatar *resident_called(const Region *region, const char *name);

/* The prim that a name leads to: after `take`, the newest copy that has been rezzed. */
Prim *name_prim(const Name *name, const Region *region);

/* Says that what is called `text` is not in the region and, if that is known, what became of it.
 * Returns a new string. */
char *names_explain_absence(const Names *names, const char *text);

/* Finds what is present under a NAME, or else an in-world name, and sets one of the two. */
bool names_locate(const Names *names, const Region *region, const char *text, Prim **prim,
                  Avatar **avatar);

/* Makes the object's NAMEs lead to its copies. If it is the current object, `holder` becomes
 * that, provided that it has a NAME. */
void names_note_take(Names *names, const Object *object, const Prim *holder);

/* Reports that what is called `text` has gone, at `word`, which may be NULL. Returns false. */
bool command_absent(Invocation *in, const Word *word, const char *text);

/* Checks that the word can be a new NAME. */
bool word_new_name(Invocation *in, const Word *word);

/* What a word says of who is meant, whether or not it is still in the region.
 * At least one of the two is set. They are borrowed. */
typedef struct Identity {
    const String *key, *name;
} Identity;

bool word_identity(Invocation *in, const Word *word, Identity *identity);
bool identity_matches(Identity identity, const char *key, const char *name);

/* The avatar that the word means, present or not; else NULL, as for no word. It reports nothing. */
Avatar *word_try_resident(Invocation *in, const Word *word);

/* `NAME` or `NAME/"script"`. `*script` is NULL if none is picked. */
bool word_scripted_prim(Invocation *in, const Word *word, Prim **prim, Script **script);

/* The NAME that the word starts with, if its object is no longer in the region; else NULL. */
const Name *word_names_departed(Invocation *in, const Word *word);

#endif
