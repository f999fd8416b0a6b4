#include "region/land/impact.h"

#include "region/look/look.h"
#include "value/cast.h"

static bool is_plain_box(const Form *form)
{
    Form plain = form_default(LSL_PRIM_TYPE_BOX);
    return form->type == plain.type && form->hollow == 0 && vec3_equal(form->cut, plain.cut) &&
           vec3_equal(form->twist, plain.twist) && vec3_equal(form->top_size, plain.top_size) &&
           vec3_equal(form->top_shear, plain.top_shear);
}

/* To the server a prim costs a half and a running script a quarter, up to one for each prim. */
void weights_add(Weights *weights, const Object *object)
{
    const double box_weight = 0.1;
    double prims = (double)object->prims.count, scripts = 0;
    for (size_t i = 0; i < object->prims.count; i++) {
        const Prim *prim = object->prims.items[i];
        bool is_box = is_plain_box(prim_form(prim));
        double weight = is_box ? box_weight : 1;
        weights->is_guess |= !is_box;
        weights->streaming += weight;
        weights->physics += prim->physics_shape == LSL_PRIM_PHYSICS_SHAPE_NONE ? 0 : weight;
        for (size_t j = 0; j < prim->scripts.count; j++)
            scripts += prim->scripts.items[j]->running || prim->scripts.items[j]->halted;
    }
    weights->server += fmin(prims / 2 + scripts / 4, prims);
}

/* One prim with a feature that came with meshes puts its whole object under their accounting. */
static bool is_weighed(const Object *object)
{
    for (size_t i = 0; i < object->prims.count; i++) {
        const Prim *prim = object->prims.items[i];
        if (prim->physics_shape != LSL_PRIM_PHYSICS_SHAPE_PRIM || prim_has_material(prim))
            return true;
    }
    return false;
}

int32_t object_land_impact(const Object *object)
{
    if (!is_weighed(object))
        return (int32_t)object->prims.count;
    Weights weights = {0};
    weights_add(&weights, object);
    return (int32_t)round(fmax(weights.server, fmax(weights.streaming, weights.physics)));
}

static bool counts_with(const Parcel *parcel, const Parcel *other, bool pooled)
{
    return parcel == other || (pooled && string_equal(parcel->owner, other->owner));
}

int32_t parcel_capacity(const Region *region, const Parcel *parcel, bool pooled)
{
    const double most_bonus = 10;
    double bonus = fmin(fmax(land_fact_number(region, "region_object_bonus", 1), 1), most_bonus);
    int32_t cells = 0;
    for (size_t i = 0; i < region->land->parcels.count; i++)
        if (counts_with(parcel, region->land->parcels.items[i], pooled))
            cells += region->land->parcels.items[i]->cells;
    return (int32_t)(bonus * cells * REGION_MAX_PRIMS / (PARCEL_CELLS * PARCEL_CELLS));
}

/* The one PARCEL_COUNT_* that it is in, besides the total. */
static int32_t category_of(const Object *object, const Parcel *parcel)
{
    if (object->sitters.count)
        return LSL_PARCEL_COUNT_SELECTED;
    if (object->temporary)
        return LSL_PARCEL_COUNT_TEMP;
    if (parcel_belongs_to(parcel, object))
        return LSL_PARCEL_COUNT_OWNER;
    return key_is_true(parcel->group) && string_equal(parcel->group, object->group)
               ? LSL_PARCEL_COUNT_GROUP
               : LSL_PARCEL_COUNT_OTHER;
}

static int32_t share_of(const Object *object, const Parcel *parcel, int32_t wanted, bool pooled)
{
    const Parcel *under = parcel_at(object->region, object->pos);
    if (object->wearer || !counts_with(parcel, under, pooled))
        return 0;
    int32_t category = category_of(object, under);
    bool counts =
        wanted == LSL_PARCEL_COUNT_TOTAL ? category != LSL_PARCEL_COUNT_TEMP : category == wanted;
    return counts ? object_land_impact(object) : 0;
}

int32_t parcel_usage(const Region *region, const Parcel *parcel, int32_t category, bool pooled)
{
    int32_t usage = 0;
    for (const Object *object = region->first_object; object; object = object->next)
        usage += share_of(object, parcel, category, pooled);
    return usage;
}

static int32_t room_kept(const Region *region, const Parcel *parcel)
{
    int32_t kept = 0;
    for (size_t i = 0; i < region->land->parcels.count; i++) {
        const Parcel *other = region->land->parcels.items[i];
        if (other->kept_at == region->frame && counts_with(parcel, other, true))
            kept += other->kept;
    }
    return kept;
}

bool land_has_room(const Region *region, Vec3 pos, const Object *object)
{
    if (object->temporary || object->sitters.count)
        return true;
    const Parcel *parcel = parcel_at(region, pos);
    int32_t capacity = parcel_capacity(region, parcel, true);
    int32_t needed = object_land_impact(object) + room_kept(region, parcel);
    /* The region has its own limit. And no impact is more than the prims, which spares a count. */
    if (capacity >= REGION_MAX_PRIMS || (int32_t)region->prim_count + needed <= capacity)
        return true;
    if (object->in_world && object->region == region)
        needed -= share_of(object, parcel, LSL_PARCEL_COUNT_TOTAL, true);
    return parcel_usage(region, parcel, LSL_PARCEL_COUNT_TOTAL, true) + needed <= capacity;
}

void land_keep_room(const Object *object)
{
    Parcel *parcel = parcel_at(object->region, object->pos);
    if (parcel->kept_at != object->region->frame)
        parcel->kept = 0;
    parcel->kept_at = object->region->frame;
    parcel->kept += object_land_impact(object);
}
