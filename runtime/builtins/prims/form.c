#include "builtins/prims/form.h"

#include "base/clamp.h"
#include "builtins/prims/settings.h"

#define MIN_SPAN 0.02f /* of a cut, dimple or slice */

/* One argument of PRIM_TYPE, and where a Form keeps it. */
typedef struct FormField {
    size_t offset;
    Column column;
} FormField;

/* clang-format off */
#define PART(field, column) {offsetof(Form, field), {column}}
#define SWEEP(turns) \
    PART(hole_shape, INTEGER_IN(0, LSL_PRIM_HOLE_TRIANGLE, 0)), PART(cut, PAIR_IN(0, 1, 0, 0)), \
    PART(hollow, FLOAT_IN(0, 0.95f, 0)), PART(twist, PAIR_IN(-(turns), turns, 0, 0))
#define SHEAR PART(top_shear, PAIR_IN(-0.5f, 0.5f, 0, 0))

static const FormField straight_parts[] = {SWEEP(0.5f), PART(top_size, PAIR_IN(0, 2, 0, 0)), SHEAR, {0}};
static const FormField sphere_parts[] = {SWEEP(1), PART(dimple, PAIR_IN(0, 1, 0, 0)), {0}};
static const FormField ring_parts[] = {
    SWEEP(1),
    PART(hole_size, PAIR_IN(0.05f, 1, 0, 0)),
    SHEAR,
    PART(profile_cut, PAIR_IN(0, 1, 0, 0)),
    PART(taper, PAIR_IN(-1, 1, 0, 0)),
    PART(revolutions, FLOAT_IN(1, 4, 0)),
    PART(radius_offset, FLOAT_IN(-1, 1, 0)),
    PART(skew, FLOAT_IN(-0.95f, 0.95f, 0)),
    {0},
};
static const FormField sculpt_parts[] = {
    PART(sculpt_map, ASSET_OF(INVENTORY_TEXTURE, LSL_NULL_KEY)),
    PART(sculpt_type, INTEGER_IN(0, UINT8_MAX, 0)),
    {0},
};

static const FormField *const parts_of_type[] = {
    [LSL_PRIM_TYPE_BOX] = straight_parts,
    [LSL_PRIM_TYPE_CYLINDER] = straight_parts,
    [LSL_PRIM_TYPE_PRISM] = straight_parts,
    [LSL_PRIM_TYPE_SPHERE] = sphere_parts,
    [LSL_PRIM_TYPE_TORUS] = ring_parts,
    [LSL_PRIM_TYPE_TUBE] = ring_parts,
    [LSL_PRIM_TYPE_RING] = ring_parts,
    [LSL_PRIM_TYPE_SCULPT] = sculpt_parts,
};
/* clang-format on */

static void store_part_take(Form *form, const FormField *part, Value value)
{
    void *field = (char *)form + part->offset;
    if (value.type == TYPE_INTEGER)
        *(int *)field = value.as.integer;
    else if (value.type == TYPE_FLOAT)
        *(float *)field = (float)value.as.real;
    else if (value.type == TYPE_VECTOR)
        *(Vec3 *)field = value.as.vector;
    else if (value.type == TYPE_STRING)
        *(String **)field = value.as.string;
}

static Value load_part(const Prim *prim, const FormField *part)
{
    const void *field = (const char *)prim_form(prim) + part->offset;
    switch (part->column.kind) {
    case COLUMN_INTEGER:
        return value_integer(*(const int *)field);
    case COLUMN_FLOAT:
        return value_float(*(const float *)field);
    case COLUMN_ASSET: {
        String *map = *(String *const *)field;
        return value_string(map ? asset_describe(prim, map, part->column.asset_type)
                                : prim->object->region->null_key);
    }
    default:
        return value_vector(*(const Vec3 *)field);
    }
}

void form_get(List *out, const Prim *prim)
{
    list_push(out, value_integer(prim_form(prim)->type));
    for (const FormField *part = parts_of_type[prim_form(prim)->type]; part->column.kind; part++)
        list_push(out, load_part(prim, part));
}

/* A begin and an end, within 0 to 1. The begin gives way if they are too close. */
static Vec3 ordered_span(Vec3 span)
{
    float end = (float)clamped(span.y, MIN_SPAN, 1);
    return (Vec3){(float)clamped(span.x, 0, end - MIN_SPAN), end, 0};
}

static List *form_snapshot(const Prim *prim)
{
    List *values = list_new(MAX_COLUMNS);
    form_get(values, prim);
    list_push(values, value_vector(prim_form(prim)->slice));
    return values;
}

static void replace_form_take(PrimEdit *edit, Prim *prim, Form form)
{
    List *before = form_snapshot(prim);
    prim_set_form_take(prim, form);
    List *after = form_snapshot(prim);
    if (!rows_equal(before, after)) {
        edit->reshaped = true;
        edit_note(edit, prim, LSL_CHANGED_SHAPE);
    }
    list_release(before);
    list_release(after);
}

/* As in Second Life, this also undoes a slice and makes the prim rigid. */
void form_set(PrimEdit *edit, Prim *prim, const Value *args)
{
    const float max_hole_height = 0.5f;
    Form form = form_default(args->as.integer);
    for (const FormField *part = parts_of_type[form.type]; part->column.kind; part++)
        store_part_take(&form, part, column_accept(edit->call, &part->column, *++args));
    form.hole_shape &= LSL_PRIM_HOLE_TRIANGLE;
    form.hole_size.y = fminf(form.hole_size.y, max_hole_height);
    form.cut = ordered_span(form.cut);
    form.dimple = ordered_span(form.dimple);
    form.profile_cut = ordered_span(form.profile_cut);
    replace_form_take(edit, prim, form);
    look_set(prim, SETTING_FLEXIBLE, 0, NULL);
}

void form_set_slice(PrimEdit *edit, Prim *prim, const Value *args)
{
    Form form = *prim_form(prim);
    string_retain(form.sculpt_map);
    form.slice = ordered_span(args->as.vector);
    replace_form_take(edit, prim, form);
}
