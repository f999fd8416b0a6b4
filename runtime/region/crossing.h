/* crossing.h - going from one region to another.
 *
 * A thing keeps its key, its scripts and its place in the world; only its coordinates change.
 *
 * Where crossings take time, it spends that time in the realm's `transit`: a region that is on
 * no map, is always halted, and has the first region's coordinates. So all that is true of a
 * thing in a region stays true of it on the way, and a scene can still name it. */
#ifndef LSLSIM_REGION_CROSSING_H
#define LSLSIM_REGION_CROSSING_H

#include "region/region.h"

/* Each goes over the border into `to`, where its position lies, and takes the realm's time to
 * do so. An object takes its sitters along. Not for a script's turn. */
void object_cross(Object *object, Region *to);
void avatar_cross(Avatar *avatar, Region *to);

/* An NPC cannot cross, as in OpenSimulator. The first is the nearest place to which one may go,
 * and the second puts a standing one there. */
Vec3 npc_limit(Vec3 pos);
void npc_stay_behind(Avatar *npc);

/* Moves an avatar and what it wears at once, and tells those of `change`, a union of CHANGED_*. */
void avatar_change_region(Avatar *avatar, Region *to, int32_t change);

/* Its scripts lose what neither a crossing nor a restart preserves. */
void object_uproot(Object *object);

/* Does that, and tells its root of `change`. */
void object_announce_new_region(Object *object, int32_t change);

/* Stops time for all that is in the region, or lets it go on. Events still queue. */
void region_set_halted(Region *region, bool is_halted);

static inline bool region_is_transit(const Region *region)
{
    return region == region->realm->transit;
}

/* Positions in the coordinates of any region. A sitter that lags is where its seat has got to. */
Vec3 avatar_position_from(const Avatar *avatar, const Region *viewpoint);
Vec3 prim_position_from(const Prim *prim, const Region *viewpoint);

#endif
