/* sweep.c - keeps a body from passing through, or deep into, what lies in its way.
 *
 * A body that would do so travels and turns only as far as the first touch, and
 * keeps its velocity; the contact then turns it back in the next step. Its new path
 * may lead into something else, or leave it in the way, so that is swept in turn. */
#include "physics/stages.h"

#define CONTACT_DEPTH 0.004 /* of parts that already touch, and that the solver holds apart */
#define MAX_ROLLING_DEPTH 0.02
#define DEPTH_PER_STOP 0.001 /* so that a new path is not stopped by what it was made to touch */
#define PRESSED 0.5          /* the cosine of a push that is into what has stopped a body */

enum { MAX_STOPS = 3 }; /* after which a path can only be shortened */

/* The first impact of a body with another, or with the ground. */
typedef struct Meeting {
    World *world;
    double fraction;
    Vec normal;  /* the way out for the first */
    bool slides; /* the parts were touching already */
} Meeting;

/* A curved side dips as it rolls, without striking anything new. That is let be, and lifted
 * out afterwards, unless something presses on it. */
static double rolling_depth(const Contact *contact)
{
    double depth = contact_is_curved(contact) ? MAX_ROLLING_DEPTH : 0;
    for (const ContactEnd *end = contact->ends; end < contact->ends + 2; end++) {
        if (!body_is_dynamic(end->body))
            continue;
        bool is_pressed = end->body->contact_count > end->body->part_count;
        depth = is_pressed ? 0 : lesser(depth, end->body->parts[end->part].shape.thickness / 2);
    }
    return depth;
}

static double depth_allowed(const PartPair *parts, const Contact *contact)
{
    double depth = parts->b ? IMPACT_DEPTH : 0;
    if (contact)
        depth = greater(CONTACT_DEPTH, rolling_depth(contact));
    double stops = greater(parts->a->stops, parts->b ? parts->b->stops : 0);
    return depth + DEPTH_PER_STOP * lesser(stops, MAX_STOPS);
}

static bool parts_meet(const World *world, const PartPair *parts, const Contact *contact,
                       Impact *impact)
{
    double depth = depth_allowed(parts, contact);
    Path path = part_path(parts->a, parts->a_part, parts->a->pos);
    if (!parts->b)
        return path_meets_ground(&path, world->terrain, depth, impact);
    Path other = part_path(parts->b, parts->b_part, parts->b->pos);
    Vec guess = contact ? contact_normal(contact->manifold.points, contact_side(contact, parts->a))
                        : VEC_ZERO;
    return path_meets_path(&path, &other, guess, depth, impact);
}

static void sweep_parts(void *context, const PartPair *parts)
{
    Meeting *meeting = context;
    const Contact *contact = contact_between(meeting->world, parts);
    if (contact && contact->is_over)
        contact = NULL;
    if (!contact && parts->b && crowding_refuses(parts->a, parts->b))
        return;
    if (contact && contact->began_deep && body_is_dynamic(parts->b))
        return;
    Impact impact;
    if (parts_meet(meeting->world, parts, contact, &impact) && impact.fraction < meeting->fraction)
        *meeting = (Meeting){meeting->world, impact.fraction, impact.separation.normal, contact};
}

static bool is_spent(const Body *body)
{
    return body->stops >= MAX_STOPS;
}

/* It loses that much of its travel. Its own turn ends at the meeting, and `onward` follows. */
static void divert(const Meeting *meeting, Body *body, Vec lost, Rot onward)
{
    if (!vec_is_zero(body->turn) || !vec_is_zero(onward.v)) {
        Rot from = body_rot_at(body, 0);
        body->rot = rot_then(body_rot_at(body, meeting->fraction), onward);
        body->turn = rot_turn_between(from, body->rot);
        body_measure(body);
    }
    body->travel = vec_sub(body->travel, lost);
    body->travelled *= meeting->fraction;
    if (body->stops++ == 0)
        body->stopped_by = VEC3_ZERO;
    if (!body->is_queued && body->stops <= MAX_STOPS) {
        body->is_queued = true;
        array_push(&meeting->world->diverted, body);
    }
}

/* What is left of a path that has been swept leads into nothing new. */
static void halt(const Meeting *meeting, Body *body)
{
    divert(meeting, body, vec_scale(body->travel, 1 - meeting->fraction), ROT_IDENTITY);
}

/* Of the rest of the first's travel past the second. */
static Vec travel_lost(const Meeting *meeting, Vec rest)
{
    if (!meeting->slides)
        return rest;
    return vec_scale(meeting->normal, lesser(vec_dot(rest, meeting->normal), 0));
}

/* From the meeting on, the body goes along with the other, which does not yield. */
static void stop_against(const Meeting *meeting, Body *body, const Body *other)
{
    if (is_spent(body)) {
        halt(meeting, body);
        return;
    }
    double t = meeting->fraction;
    Vec travel = other ? vec_sub(body->travel, other->travel) : body->travel;
    Vec rest = vec_scale(travel, 1 - t);
    Rot onward = ROT_IDENTITY;
    if (other && !body_is_dynamic(other) && !vec_is_zero(other->turn)) {
        Vec arm = vec_step(vec_sub(body->pos, other->pos), travel, t);
        onward = rot_then(rot_inverse(body_rot_at(other, t)), other->rot);
        rest = vec_sub(rest, vec_sub(rot_apply(onward, arm), arm));
    }
    divert(meeting, body, travel_lost(meeting, rest), onward);
    body->stopped_by = vec_narrow(meeting->normal);
}

static void stop_together(const Meeting *meeting, Body *a, Body *b)
{
    Vec rest = vec_scale(vec_sub(a->travel, b->travel), 1 - meeting->fraction);
    Vec lost = vec_scale(travel_lost(meeting, rest), 1 / (a->mass + b->mass));
    divert(meeting, a, vec_scale(lost, b->mass), ROT_IDENTITY);
    divert(meeting, b, vec_scale(lost, -a->mass), ROT_IDENTITY);
}

/* One that is pressed against something has no room to, unless it is on its way off that. */
static bool yields(const Body *body, Vec push)
{
    return body->stops == 0 || vec_dot(vec_from(body->stopped_by), push) > -PRESSED ||
           vec_dot(body->travel, push) < -MAX_ROLLING_DEPTH;
}

static void stop_awake_bodies(Meeting *meeting, Body *a, Body *b)
{
    Vec back = vec_scale(meeting->normal, -1);
    if (is_spent(a) || is_spent(b)) {
        halt(meeting, a);
        halt(meeting, b);
    } else if (yields(a, meeting->normal) == yields(b, back)) {
        stop_together(meeting, a, b);
    } else if (yields(a, meeting->normal)) {
        stop_against(meeting, a, b);
    } else {
        meeting->normal = back;
        stop_against(meeting, b, a);
    }
}

static double relative_motion(const Body *a, const Body *b)
{
    return vec_length(vec_sub(a->travel, b->travel)) + body_swing(a, a->radius) +
           body_swing(b, b->radius);
}

static void sweep_pair(World *world, Pair pair)
{
    assert(pair.a && pair.b);
    if (!body_is_dynamic(pair.a))
        pair = (Pair){pair.b, pair.a};
    Body *a = pair.a, *b = pair.b;
    if (!bodies_hold_apart(a, b) || relative_motion(a, b) <= HARMLESS_MOTION)
        return;
    Meeting meeting = {.world = world, .fraction = INFINITY};
    pair_visit_parts(pair, PERIOD_AHEAD, sweep_parts, &meeting);
    if (meeting.fraction > 1)
        return;
    if (!a->active_place) /* it is in the way of something that is driven */
        world_wake(world, a);
    if (body_is_dynamic(b) && b->active_place)
        stop_awake_bodies(&meeting, a, b);
    else
        stop_against(&meeting, a, b);
}

static void sweep_ground(World *world, Body *body)
{
    Meeting meeting = {.world = world, .fraction = INFINITY};
    for (PartPair parts = {.a = body}; parts.a_part < body->part_count; parts.a_part++)
        sweep_parts(&meeting, &parts);
    if (meeting.fraction <= 1)
        stop_against(&meeting, body, NULL);
}

/* Sweeps what has been paired since those counts were taken. */
static void sweep_from(World *world, size_t first_pair, size_t first_grounded)
{
    for (size_t i = first_pair; i < world->pairs.count; i++)
        sweep_pair(world, world->pairs.items[i]);
    for (size_t i = first_grounded; i < world->grounded.count; i++)
        sweep_ground(world, world->grounded.items[i]);
}

void sweep_bodies(World *world)
{
    world->diverted.count = 0;
    sweep_from(world, 0, 0);
    size_t obstacles = world->pairs.count;
    pairs_finish(world);
    sweep_from(world, obstacles, world->grounded.count);
    for (size_t i = 0; i < world->diverted.count; i++) {
        Body *body = world->diverted.items[i];
        size_t pairs = world->pairs.count, grounded = world->grounded.count;
        body->is_queued = false;
        pairs_add_again(world, body);
        sweep_from(world, pairs, grounded);
    }
}

void sweep_to_a_halt(World *world, const Bodies *bodies)
{
    for (size_t i = 0; i < bodies->count; i++)
        bodies->items[i]->stops = MAX_STOPS;
    sweep_from(world, 0, 0);
}
