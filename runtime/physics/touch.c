/* touch.c - the narrow phase: beginning, renewing and ending contacts. */
#include "physics/patch.h"
#include "physics/stages.h"

#define MEETING_GAP 1e-4 /* a contact begins only when the two are this near */
#define BRUSH_DEPTH 5e-4
#define ASKEW 0.7        /* the cosine of an angle between two ways out that are not the same */
#define PUT_DEPTH 0.05   /* no sweep lets a body so deep */
#define BURIED_DEPTH 0.1 /* a body deeper in the ground is lifted out at once */

/* Whether they meet only edge to edge, as a box does the next tile of a floor. Holding
 * those apart would stop it dead at the seam. */
static bool only_brush(const Solid *a, const Solid *b, Separation separation)
{
    Vec facings[2 * MAX_FACINGS];
    int count = solid_facings(a, vec_scale(separation.normal, -1), facings);
    count += solid_facings(b, separation.normal, facings + count);
    for (int i = 0; i < count; i++) {
        Vec axis = vec_scale(facings[i], vec_dot(vec_sub(a->pos, b->pos), facings[i]) < 0 ? -1 : 1);
        if (fabs(vec_dot(axis, separation.normal)) < ASKEW &&
            solids_gap_along(a, b, axis) > -BRUSH_DEPTH)
            return true;
    }
    return false;
}

/* Fills the manifold if the parts are within `gap`; returns whether they are. */
static bool touch_parts(const PartPair *parts, Vec guess, double gap, Manifold *manifold)
{
    Solid a = body_solid(parts->a, parts->a_part), b = body_solid(parts->b, parts->b_part);
    Separation separation = solids_separation(&a, &b, guess, gap);
    if (separation.gap > gap ||
        (bodies_hold_apart(parts->a, parts->b) && only_brush(&a, &b, separation)))
        return false;
    manifold->count = 0;
    manifold_add_solids(manifold, &a, &b, separation, CONTACT_SKIN);
    return true;
}

static bool touch_ground(const World *world, const PartPair *parts, double gap, Manifold *manifold)
{
    Solid solid = body_solid(parts->a, parts->a_part);
    manifold->count = 0;
    manifold_add_ground(manifold, &solid, world->terrain, CONTACT_SKIN);
    return manifold->count > 0 && manifold_deepest(manifold)->depth >= -gap;
}

/* Each point's load passes to the nearest of the new ones. */
static void pass_on_loads(Contact *contact, const Manifold *manifold)
{
    Vec loads[MAX_CONTACT_POINTS] = {0};
    Vec shift = contact->manifold.count > 0
                    ? vec_sub(manifold_centre(manifold), manifold_centre(&contact->manifold))
                    : VEC_ZERO;
    for (int i = 0; i < contact->manifold.count; i++) {
        Vec old = contact->manifold.points[i].pos;
        int heir = manifold_nearest(
            manifold, manifold->count == contact->manifold.count ? vec_add(old, shift) : old);
        loads[heir] = vec_add(loads[heir], contact->loads[i]);
    }
    memcpy(contact->loads, loads, sizeof loads);
}

static void mix_materials(Contact *contact, const Terrain *terrain)
{
    contact->friction = contact->restitution = 1;
    for (ContactEnd *end = contact->ends; end < contact->ends + 2; end++) {
        const Part *part = end->body ? &end->body->parts[end->part] : NULL;
        contact->friction *= part ? part->friction : terrain->friction;
        contact->restitution *= part ? part->restitution : terrain->restitution;
        end->tag = part ? part->tag : 0;
    }
    contact->friction = sqrt(contact->friction);
}

static void renew(World *world, Contact *contact, const Manifold *manifold)
{
    pass_on_loads(contact, manifold);
    contact->manifold.count = manifold->count;
    memcpy(contact->manifold.points, manifold->points,
           (size_t)manifold->count * sizeof *manifold->points);
    mix_materials(contact, world->terrain);
    contact->is_solid = bodies_hold_apart(contact->ends[0].body, contact->ends[1].body);
    contact->is_over = false;
    double depth = manifold_deepest(manifold)->depth;
    contact->began_deep =
        (contact->began_deep || world->is_disturbed || depth > PUT_DEPTH) && depth > CONTACT_SKIN;
    contact->pass = world->passes;
    news_add(world, contact);
}

static bool still_touches(const World *world, const Contact *contact, Manifold *manifold)
{
    const ContactEnd *ends = contact->ends;
    PartPair parts = {ends[0].body, ends[1].body, ends[0].part, ends[1].part};
    if (contact->is_orphan || !bodies_may_meet(parts.a, parts.b))
        return false;
    if (!parts.b)
        return touch_ground(world, &parts, CONTACT_SKIN, manifold);
    return touch_parts(&parts, contact->manifold.points[0].normal, CONTACT_SKIN, manifold);
}

static void renew_or_end(World *world, const Body *body)
{
    for (Contact *contact = body->contacts; contact; contact = contact_next(contact, body)) {
        Manifold manifold;
        contact_prefetch(contact_next(contact, body));
        if (contact->pass == world->passes)
            continue;
        if (still_touches(world, contact, &manifold)) {
            renew(world, contact, &manifold);
        } else {
            contact->is_over = true;
            contact->pass = world->passes;
            news_add(world, contact);
        }
    }
}

/* Whether `a` went through `b` in this step, since nothing stopped it there. */
static bool find_passage(const PartPair *parts, Manifold *manifold)
{
    Path a = part_path(parts->a, parts->a_part, vec_sub(parts->a->pos, parts->a->travel));
    Path b = part_path(parts->b, parts->b_part, vec_sub(parts->b->pos, parts->b->travel));
    Impact impact;
    if (!path_meets_path(&a, &b, VEC_ZERO, IMPACT_DEPTH, &impact))
        return false;
    Solid first = path_solid(&a, impact.fraction), second = path_solid(&b, impact.fraction);
    manifold->count = 0;
    manifold_add_solids(manifold, &first, &second, impact.separation, CONTACT_SKIN);
    return true;
}

static void meet_parts(void *context, const PartPair *parts)
{
    World *world = context;
    Manifold manifold;
    if (contact_between(world, parts) || crowding_refuses(parts->a, parts->b))
        return;
    if (touch_parts(parts, VEC_ZERO, MEETING_GAP, &manifold) ||
        (!bodies_hold_apart(parts->a, parts->b) && find_passage(parts, &manifold)))
        renew(world, contact_begin(world, parts), &manifold);
}

static void meet_ground(World *world, Body *body)
{
    for (PartPair parts = {.a = body}; parts.a_part < body->part_count; parts.a_part++) {
        Manifold manifold;
        if (!contact_between(world, &parts) && touch_ground(world, &parts, MEETING_GAP, &manifold))
            renew(world, contact_begin(world, &parts), &manifold);
    }
}

static void unearth(const World *world, Body *body)
{
    double buried = 0;
    for (PartPair parts = {.a = body}; parts.a_part < body->part_count; parts.a_part++) {
        Manifold manifold;
        if (touch_ground(world, &parts, 0, &manifold)) {
            const ContactPoint *deepest = manifold_deepest(&manifold);
            buried = greater(buried, deepest->depth / deepest->normal.z);
        }
    }
    if (buried > BURIED_DEPTH)
        body->pos.z += buried;
}

static void wake_touched(World *world)
{
    for (size_t i = 0; i < world->news.count; i++) {
        const Contact *contact = world->news.items[i];
        for (int side = 0; side < 2 && contact->is_solid; side++) {
            Body *body = contact->ends[side].body;
            if (body_is_dynamic(body) && (!body->active_place || contact->is_over))
                world_wake(world, body);
        }
    }
}

void contacts_update(World *world)
{
    world->passes++;
    for (size_t i = 0; i < world->grounded.count && world->is_disturbed; i++)
        unearth(world, world->grounded.items[i]);
    for (size_t i = 0; i < world->touching.count; i++)
        renew_or_end(world, world->touching.items[i]);
    for (size_t i = 0; i < world->grounded.count; i++)
        meet_ground(world, world->grounded.items[i]);
    for (size_t i = 0; i < world->pairs.count; i++) {
        Pair pair = world->pairs.items[i];
        pair_visit_parts(pair, bodies_hold_apart(pair.a, pair.b) ? PERIOD_NOW : PERIOD_BEHIND,
                         meet_parts, world);
    }
    wake_touched(world);
}
