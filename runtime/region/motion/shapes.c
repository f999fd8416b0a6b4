#include "region/motion/shapes.h"

#include "physics/extrusion.h"
#include "region/agents/resident.h"
#include "region/motion/state.h"

#define MAX_CHILD_OFFSET 1000.0
#define MAX_HOLLOW 0.99
#define LEAST_SHARE 1e-4 /* of its box that a prim fills */
#define LEAST_SPAN 0.02  /* of a cut or a slice */
#define MAX_SHEAR 0.5
#define SEATED_HEIGHT 1.2
#define FLESH_FRICTION 0.9
#define FLESH_RESTITUTION 0.3

/* The areas of outlines, as shares of the square around them. */
#define CIRCLE_AREA (PI / 4)
#define TRIANGLE_AREA 0.32476 /* equal-sided, with its corners on that circle */
#define SPHERE_VOLUME (PI / 6)

static Vec prim_half_size(const Prim *prim)
{
    Vec size =
        vec_min(vec_max(vec_from(prim->size), vec_all(PRIM_MIN_SIZE)), vec_all(PRIM_MAX_SIZE));
    return vec_scale(size, 0.5);
}

static double span(Vec3 from_to)
{
    return clamped((double)from_to.y - from_to.x, 0, 1);
}

static double outline_area(int type)
{
    if (type == LSL_PRIM_TYPE_BOX || type == LSL_PRIM_TYPE_TUBE)
        return 1;
    return type == LSL_PRIM_TYPE_PRISM || type == LSL_PRIM_TYPE_RING ? TRIANGLE_AREA : CIRCLE_AREA;
}

static double hole_area(const Form *form)
{
    switch (form->hole_shape) {
    case LSL_PRIM_HOLE_CIRCLE:
        return lesser(CIRCLE_AREA, outline_area(form->type));
    case LSL_PRIM_HOLE_SQUARE: /* in a round outline, its corners are on the circle */
        return outline_area(form->type) == 1 ? 1 : lesser(0.5, outline_area(form->type));
    case LSL_PRIM_HOLE_TRIANGLE:
        return TRIANGLE_AREA;
    default:
        return outline_area(form->type);
    }
}

/* The mean area of a cross-section that narrows evenly. A top over 1 narrows the bottom instead. */
static double taper_share(Vec3 top_size)
{
    double x = clamped(top_size.x, 0, 2), y = clamped(top_size.y, 0, 2);
    double top_x = lesser(x, 1), top_y = lesser(y, 1);
    double base_x = lesser(2 - x, 1), base_y = lesser(2 - y, 1);
    return (top_x * top_y + base_x * base_y) / 3 + (top_x * base_y + base_x * top_y) / 6;
}

/* The share of its box that the prim fills. */
static double filled_share(const Form *form)
{
    double hollow = clamped(form->hollow, 0, MAX_HOLLOW);
    double section = outline_area(form->type) - hollow * hollow * hole_area(form);
    switch (form->type) {
    case LSL_PRIM_TYPE_BOX:
    case LSL_PRIM_TYPE_CYLINDER:
    case LSL_PRIM_TYPE_PRISM:
        return section * span(form->cut) * taper_share(form->top_size) * span(form->slice);
    case LSL_PRIM_TYPE_SPHERE:
        return SPHERE_VOLUME * (1 - hollow * hollow * hollow) * span(form->cut) *
               span(form->dimple);
    case LSL_PRIM_TYPE_TORUS:
    case LSL_PRIM_TYPE_TUBE:
    case LSL_PRIM_TYPE_RING: { /* the cross-section, times the path of its centre */
        double width = clamped(form->hole_size.x, 0, 1), depth = clamped(form->hole_size.y, 0, 0.5);
        return section * width * depth * PI * (1 - depth) * span(form->cut) *
               span(form->profile_cut);
    }
    default:
        return SPHERE_VOLUME;
    }
}

static double exact_mass(const Prim *prim)
{
    Vec size = vec_scale(prim_half_size(prim), 2);
    double volume = size.x * size.y * size.z * greater(filled_share(prim_form(prim)), LEAST_SHARE);
    return volume * clamped(prim->material.density, MIN_DENSITY, MAX_DENSITY) /
           KILOGRAMS_PER_LINDOGRAM;
}

static double exact_total_mass(const Object *object)
{
    double mass = (double)object->sitters.count * AVATAR_MASS;
    for (size_t i = 0; i < object->prims.count; i++)
        mass += exact_mass(object->prims.items[i]);
    return mass;
}

float prim_mass(const Prim *prim)
{
    return (float)exact_mass(prim);
}

float object_mass(const Object *object)
{
    return (float)exact_total_mass(object);
}

static Vec box_spread(Vec half)
{
    return vec_scale(vec_times(half, half), 1.0 / 3);
}

/* What a cut or a slice keeps. */
static Stretch kept_stretch(Vec3 from_to)
{
    double from = clamped(from_to.x, 0, 1 - LEAST_SPAN);
    return (Stretch){from, clamped(from_to.y, from + LEAST_SPAN, 1)};
}

/* A top size under 1 narrows the top, and one over 1 the bottom. */
static double taper_at(double top_size, double height)
{
    top_size = clamped(top_size, 0, 2);
    return blend(lesser(2 - top_size, 1), lesser(top_size, 1), height);
}

/* The cross-section at a height from 0 to 1. */
static End section_at(const Form *form, Vec half, double height)
{
    return (End){
        .x = (float)(2 * half.x * tamed(form->top_shear.x, MAX_SHEAR) * height),
        .y = (float)(2 * half.y * tamed(form->top_shear.y, MAX_SHEAR) * height),
        .z = (float)blend(-half.z, half.z, height),
        .half_x = (float)(half.x * taper_at(form->top_size.x, height)),
        .half_y = (float)(half.y * taper_at(form->top_size.y, height)),
    };
}

static void make_extrusion(Part *part, const Extrusion *extrusion)
{
    Extruded made = extrude(extrusion);
    part->shape = made.shape;
    part->spread = made.spread;
    part->pos = vec_add(part->pos, rot_apply(part->rot, made.centre));
}

static void make_straight(Part *part, const Form *form, Vec half, Outline outline)
{
    Stretch slice = kept_stretch(form->slice);
    make_extrusion(
        part, &(Extrusion){outline,
                           kept_stretch(form->cut),
                           {section_at(form, half, slice.from), section_at(form, half, slice.to)}});
}

/* A drum whose axis is x, as the hole's is. */
static void make_ring(Part *part, Vec half)
{
    float length = (float)half.x, y = (float)half.y, z = (float)half.z;
    part->rot = rot_then((Rot){vec_all(0.5), 0.5}, part->rot);
    make_extrusion(
        part, &(Extrusion){OUTLINE_CIRCLE, {0, 1}, {{0, 0, -length, y, z}, {0, 0, length, y, z}}});
}

static void make_shape(Part *part, const Form *form, Vec half)
{
    switch (form->type) {
    case LSL_PRIM_TYPE_BOX:
        make_straight(part, form, half, OUTLINE_SQUARE);
        break;
    case LSL_PRIM_TYPE_PRISM:
        make_straight(part, form, half, OUTLINE_TRIANGLE);
        break;
    case LSL_PRIM_TYPE_CYLINDER:
        make_straight(part, form, half, OUTLINE_CIRCLE);
        break;
    case LSL_PRIM_TYPE_SPHERE:
        part->shape = shape_ellipsoid(half);
        part->spread = vec_scale(vec_times(half, half), 1.0 / 5);
        break;
    case LSL_PRIM_TYPE_TORUS:
    case LSL_PRIM_TYPE_TUBE:
    case LSL_PRIM_TYPE_RING:
        make_ring(part, half);
        break;
    default:
        part->shape = shape_box(half);
        part->spread = box_spread(half);
    }
}

static Part prim_part(const Prim *prim)
{
    Part part = {
        .pos = vec_tamed(vec_from(prim->local_pos), MAX_CHILD_OFFSET),
        .rot = rot_from(prim->local_rot),
        .mass = exact_mass(prim),
        .friction = clamped(prim->material.friction, 0, MAX_FRICTION),
        .restitution = clamped(prim->material.restitution, 0, 1),
        .tag = prim->index,
    };
    make_shape(&part, prim_form(prim), prim_half_size(prim));
    return part;
}

static bool has_shape(const Prim *prim)
{
    return prim->index == 0 || prim->physics_shape != LSL_PRIM_PHYSICS_SHAPE_NONE;
}

static Solidity object_solidity(const Object *object)
{
    if (object_detects_volume(object))
        return SOLIDITY_SENSOR;
    return object->phantom ? SOLIDITY_PHANTOM : SOLIDITY_SOLID;
}

static BodyKind object_kind(const Object *object)
{
    if (object_is_character(object))
        return BODY_WALKER;
    return object->physical ? BODY_DYNAMIC : BODY_SCENERY;
}

BodyDesign object_design(const Object *object)
{
    RegionMotion *region = object->region->motion;
    region->parts.count = 0;
    for (size_t i = 0; i < object->prims.count; i++)
        if (has_shape(object->prims.items[i]))
            array_push(&region->parts, prim_part(object->prims.items[i]));
    return (BodyDesign){
        .kind = object_kind(object),
        .solidity = object_solidity(object),
        .group = object->serial,
        .parts = region->parts.items,
        .part_count = region->parts.count,
        .mass = exact_total_mass(object),
        .free_axes = {object_status(object, LSL_STATUS_ROTATE_X),
                      object_status(object, LSL_STATUS_ROTATE_Y),
                      object_status(object, LSL_STATUS_ROTATE_Z)},
    };
}

BodyDesign avatar_design(Avatar *avatar)
{
    RegionMotion *region = avatar->region->motion;
    double height = avatar_size(avatar).z;
    Vec size = {AVATAR_WIDTH, AVATAR_WIDTH,
                avatar->seat ? SEATED_HEIGHT * (height / AVATAR_HEIGHT) : height};
    Part capsule = {
        .shape = shape_capsule(vec_scale(size, 0.5)),
        .spread = box_spread(vec_scale(size, 0.5)),
        .rot = ROT_IDENTITY,
        .mass = AVATAR_MASS,
        .friction = FLESH_FRICTION,
        .restitution = FLESH_RESTITUTION,
    };
    region->parts.count = 0;
    array_push(&region->parts, capsule);
    return (BodyDesign){
        .kind = avatar->seat ? BODY_SCENERY : BODY_WALKER,
        .group = avatar->seat ? avatar->seat->object->serial : 0,
        .parts = region->parts.items,
        .part_count = 1,
        .mass = AVATAR_MASS,
    };
}

Vec3 object_centre_of_mass(const Object *object)
{
    BodyDesign design = object_design(object);
    Vec centre = parts_centre(design.parts, design.part_count);
    return vec_narrow(vec_add(vec_from(object_position(object)),
                              rot_apply(rot_from(object_rotation(object)), centre)));
}

static Box bounds_of(Vec half, Vec3 pos, Quat rot)
{
    Shape box = shape_box(half);
    return solid_box(&(Solid){&box, vec_from(pos), mat_from_rot(rot_from(rot))});
}

void object_bounds(const Object *object, Vec3 *min, Vec3 *max)
{
    const Vec sitter_half = {AVATAR_DEPTH / 2, AVATAR_WIDTH / 2, AVATAR_HEIGHT / 2};
    Box bounds = {VEC_ZERO, VEC_ZERO};
    for (size_t i = 0; i < object->prims.count; i++) {
        const Prim *prim = object->prims.items[i];
        if (has_shape(prim))
            bounds = box_union(bounds,
                               bounds_of(prim_half_size(prim), prim->local_pos, prim->local_rot));
    }
    for (size_t i = 0; i < object->sitters.count; i++) {
        const Avatar *sitter = object->sitters.items[i];
        bounds = box_union(bounds, bounds_of(sitter_half, sitter->pos, sitter->rot));
    }
    *min = vec_narrow(bounds.min);
    *max = vec_narrow(bounds.max);
}
