/* departure.h - what became of a named prim, or of its scripts, for errors to tell of.
 *
 * The region forgets what has left it, so the prim's NAME remembers instead. */
#ifndef LSLSIM_SCENE_SESSION_DEPARTURE_H
#define LSLSIM_SCENE_SESSION_DEPARTURE_H

#include "region/region.h"

typedef struct LostScript {
    String *name;
    Program *program;
    Frame frame;
} LostScript;

typedef struct Departures {
    const char *fate; /* how the prim last left, as in "died"; NULL if it never has */
    Frame frame;
    ARRAY(LostScript) scripts; /* the last of each name */
} Departures;

/* The prim is leaving the world; or, unless it is NULL, this script of it is. */
void departures_note(Departures *departures, const Prim *prim, const Script *script);

/* The lost script that had a global or function of this name; else NULL. One does not count if
 * `prim`, which may be NULL, has another in its place. */
const LostScript *departures_find_owner(const Departures *departures, const Prim *prim,
                                        const char *identifier);

Departures departures_clone(const Departures *departures);
void departures_free(Departures *departures);

#endif
