#include "region/motion/locomotion.h"

#include "region/agents/resident.h"
#include "region/motion/state.h"

#define STANDING_GAP 0.1001 /* 10 cm, and the rounding of a place to floats */
#define TOUCHING_GAP 1e-3
#define DRIFT_KEPT (14.0 / 15) /* in each frame, on foot or in flight */
#define JUMPING_SPEED 6.0
#define HARD_FALL 4.0 /* in m/s, as are the next two */
#define STUNNING_FALL 12.0
#define LEAST_FALL 1.0

/* From the wiki's Animation Durations, rounded up to frames. */
enum { PRE_JUMP_FRAMES = 2, JUMP_FRAMES = 113, LANDING_FRAMES = 18, STANDING_UP_FRAMES = 117 };

/* What is known in the course of one frame. */
typedef struct Footwork {
    Avatar *avatar;
    Walker *walker;
    Figure figure;
    Foothold foothold;
    Stride stride;
    Pull pull;
    bool flies;
} Footwork;

/* A scene's places suit the default height, so a shorter avatar is allowed the difference. */
double standing_reach(Avatar *avatar)
{
    return STANDING_GAP + greater(AVATAR_HEIGHT - avatar_size(avatar).z, 0) / 2;
}

bool avatar_flies(Avatar *avatar)
{
    return avatar_resident(avatar)->manner & LSL_AGENT_FLYING;
}

static void pass_through(const Footwork *work, Posture posture, Frame frames)
{
    work->walker->passing = posture;
    work->walker->passing_until = work->avatar->region->frame + frames;
}

static bool is_passing(const Footwork *work)
{
    return work->avatar->region->frame < work->walker->passing_until;
}

static bool step_down(Footwork *work, double reach)
{
    if (!figure_find_foothold(&work->figure, reach, &work->foothold))
        return false;
    work->figure.pos.z -= work->foothold.drop;
    work->figure.floor = work->foothold.pos.z;
    return true;
}

static void take_off(Footwork *work)
{
    work->figure.is_afoot = false;
    work->figure.vel = vec_add(work->figure.vel, work->walker->carry);
    work->walker->carry = VEC_ZERO;
}

static void land(Footwork *work, double speed)
{
    Vec carry = body_velocity_at(work->foothold.body, work->foothold.pos);
    work->figure.is_afoot = true;
    work->figure.vel = vec_level(vec_sub(work->figure.vel, carry));
    if (work->flies) {
        avatar_resident(work->avatar)->manner &= ~LSL_AGENT_FLYING;
        work->flies = false;
        work->walker->stride = VEC_ZERO;
        work->stride = (Stride){0};
        pass_through(work, POSTURE_SOFT_LANDING, LANDING_FRAMES);
    } else if (speed > STUNNING_FALL) {
        pass_through(work, POSTURE_STANDING_UP, STANDING_UP_FRAMES);
    } else {
        pass_through(work, speed > HARD_FALL ? POSTURE_LANDING : POSTURE_SOFT_LANDING,
                     speed > LEAST_FALL ? LANDING_FRAMES : 0);
    }
}

/* Once begun, a jump needs no key. */
static void jump(Footwork *work)
{
    if (work->walker->passing != POSTURE_PRE_JUMPING) {
        if (work->stride.jumps)
            pass_through(work, POSTURE_PRE_JUMPING, PRE_JUMP_FRAMES);
    } else if (!is_passing(work)) {
        work->figure.vel.z += JUMPING_SPEED;
        pass_through(work, POSTURE_JUMPING, JUMP_FRAMES);
    }
}

static void accelerate(Footwork *work)
{
    Figure *figure = &work->figure;
    if (work->flies || (figure->is_afoot && figure->vel.z <= 0))
        figure->vel = vec_scale(figure->vel, DRIFT_KEPT);
    work->pull = forces_pull_wearer(work->avatar, figure->is_afoot ? STEP_HEIGHT : 0, &figure->vel);
    if (figure->is_afoot)
        jump(work);
    Vec accel = vec_scale(work->pull.force, 1 / (double)AVATAR_MASS);
    accel.z -= work->flies ? 0 : GRAVITY * work->pull.weight;
    figure->vel = vec_limit(vec_step(figure->vel, accel, STEP_SECONDS), MAX_SPEED);
    if (figure->is_afoot && figure->vel.z > 0)
        take_off(work);
    else if (figure->is_afoot)
        figure->vel.z = 0;
}

static void travel(Footwork *work)
{
    Figure *figure = &work->figure;
    Walker *walker = work->walker;
    /* A jump keeps its way when the key is let go. */
    bool coasts = !figure->is_afoot && !work->flies && !work->stride.is_steered;
    walker->stride = coasts ? vec_level(walker->stride) : work->stride.vel;
    Vec vel = vec_add(walker->stride, figure->vel);
    if (work->stride.arrives)
        walker->stride = VEC_ZERO;
    figure_move(figure, vec_scale(vel, STEP_SECONDS));
    if (figure->is_afoot) {
        if (!step_down(work, STEP_HEIGHT + TOUCHING_GAP))
            take_off(work);
    } else if (work->flies ? work->stride.descends : vel.z <= 0) {
        if (step_down(work, work->pull.is_drawn && !work->flies ? STANDING_GAP : TOUCHING_GAP))
            land(work, -vel.z);
    }
}

/* Takes it where the coming step will take the point that it stands on. A physical floor may be
 * about to rise, and could not if the walker were in its way. */
static void ride(Footwork *work)
{
    const Body *floor = work->foothold.body;
    work->walker->carry = VEC_ZERO;
    if (!floor)
        return;
    Vec carry = floor->vel;
    if (body_is_dynamic(floor) && floor->active_place)
        carry.z += greater(floor->accel.z, 0) * STEP_SECONDS;
    if (!vec_is_zero(floor->omega)) {
        Vec turn = vec_scale(floor->omega, STEP_SECONDS);
        Vec arm = vec_sub(work->foothold.pos, floor->pos);
        carry =
            vec_step(carry, vec_sub(rot_apply(rot_from_turn(turn), arm), arm), FRAMES_PER_SECOND);
        work->avatar->rot = rot_narrow(
            rot_then(rot_from(work->avatar->rot), rot_from_turn(vec_scale(VEC_Z, turn.z))));
    }
    work->walker->carry = vec_limit(carry, MAX_SPEED);
    work->figure.carrier = floor;
    figure_move(&work->figure, vec_scale(work->walker->carry, STEP_SECONDS));
}

static Carriage carriage_of(const Footwork *work)
{
    const Walker *walker = work->walker;
    Vec own = work->pull.is_drawn ? vec_add(walker->stride, walker->drift) : walker->stride;
    Carriage carriage = {.is_set = true, .vel = vec_narrow(own), .crouches = work->stride.descends};
    Posture passing = is_passing(work) ? walker->passing : POSTURE_STANDING;
    if (work->flies)
        return carriage;
    if (!walker->is_afoot)
        carriage.posture = passing == POSTURE_JUMPING ? POSTURE_JUMPING : POSTURE_FALLING;
    else if (passing == POSTURE_PRE_JUMPING || !work->stride.is_steered)
        carriage.posture = passing;
    else if (work->stride.turn != 0 && vec_is_zero(walker->stride) && !carriage.crouches)
        carriage.posture = work->stride.turn > 0 ? POSTURE_TURNING_LEFT : POSTURE_TURNING_RIGHT;
    return carriage;
}

static bool has_stopped(const Footwork *work, Vec vel)
{
    const Walker *walker = work->walker;
    return (walker->is_afoot || work->flies) && vec_is_within(vel, NOTICEABLE_SPEED) &&
           vec_is_zero(walker->carry) && !is_passing(work) &&
           walker->passing != POSTURE_PRE_JUMPING && !stride_has_keys(work->avatar);
}

/* A scene's place is a little above its floor, or in it. Closing that gap within one frame is no
 * fall, and as a velocity it would drag along whatever touches the walker. */
static void take_up_slack(Footwork *work)
{
    Mover *mover = &work->avatar->motion->mover;
    Body *body = mover->body;
    if (work->figure.is_afoot && fabs(work->walker->rest_gap) > TOUCHING_GAP)
        world_place(mover_world(mover), body, (Vec){body->pos.x, body->pos.y, work->figure.pos.z},
                    body->rot);
    work->walker->rest_gap = 0;
}

bool locomotion_step(Avatar *avatar)
{
    Walker *walker = &avatar->motion->walker;
    Body *body = avatar->motion->mover.body;
    Footwork work = {avatar, walker, figure_of(avatar), .flies = avatar_flies(avatar)};
    Figure *figure = &work.figure;
    figure->vel = walker->drift;
    figure->is_afoot = walker->is_afoot;
    figure_extricate(figure);
    if (figure->is_afoot && (work.flies || !step_down(&work, standing_reach(avatar))))
        take_off(&work);
    take_up_slack(&work);

    work.stride = stride_take(avatar, figure->pos, &walker->goal);
    accelerate(&work);
    travel(&work);
    if (figure->is_afoot)
        ride(&work);
    else if (walker->passing == POSTURE_PRE_JUMPING)
        pass_through(&work, POSTURE_STANDING, 0);

    walker->drift = figure->vel;
    walker->is_afoot = figure->is_afoot;
    walker->is_on_land = figure->is_afoot && !work.foothold.body;
    avatar_set_carriage(avatar, carriage_of(&work));
    Vec vel = vec_scale(vec_sub(figure->pos, body->pos), FRAMES_PER_SECOND);
    bool is_at_rest = has_stopped(&work, vel);
    body->vel = is_at_rest ? VEC_ZERO : vel;
    return !is_at_rest;
}
