#include "region/look/look.h"

#include "lsl/constants.h"
#include "value/cast.h"

typedef struct Face {
    List *settings[SETTING_COUNT];
} Face;

/* Faces are added as they are first set, so a prim with only hover text has one. */
struct PrimLook {
    ARRAY(Face) faces;
};

List *look_get(const Prim *prim, Setting setting, int face)
{
    if (!prim->look || (size_t)face >= prim->look->faces.count)
        return NULL;
    return prim->look->faces.items[face].settings[setting];
}

void look_set(Prim *prim, Setting setting, int face, List *values)
{
    if (values == look_get(prim, setting, face))
        return;
    if (!prim->look)
        prim->look = xcalloc(1, sizeof *prim->look);
    while (prim->look->faces.count <= (size_t)face)
        array_push(&prim->look->faces, (Face){0});
    List **held = &prim->look->faces.items[face].settings[setting];
    list_release(*held);
    *held = list_retain(values);
}

static bool is_partial(Vec3 range)
{
    return range.x > 0 || range.y < 1;
}

/* Every form is a profile swept along a path. An open path shows two ends, an
 * open profile two cut faces, and a hollow one more face, whatever its shape. */
static int swept_faces(int sides, bool open_path, bool open_profile, const Form *form)
{
    return sides + 2 * open_path + 2 * open_profile + (form->hollow > 0);
}

/* How many sides of a polygon are left, at least in part, after a cut. */
static int sides_left(int sides, Vec3 cut)
{
    return (int)(ceilf(cut.y * (float)sides) - floorf(cut.x * (float)sides));
}

static bool ring_is_open(const Form *form)
{
    return is_partial(form->cut) || form->twist.x != form->twist.y || form->taper.x != 0 ||
           form->taper.y != 0 || form->skew != 0 || form->radius_offset != 0 ||
           form->revolutions > 1;
}

int prim_face_count(const Prim *prim)
{
    const Form *form = prim_form(prim);
    bool profile_cut = is_partial(form->profile_cut);
    switch (form->type) {
    case LSL_PRIM_TYPE_BOX:
        return swept_faces(sides_left(4, form->cut), true, is_partial(form->cut), form);
    case LSL_PRIM_TYPE_PRISM:
        return swept_faces(sides_left(3, form->cut), true, is_partial(form->cut), form);
    case LSL_PRIM_TYPE_CYLINDER:
        return swept_faces(1, true, is_partial(form->cut), form);
    case LSL_PRIM_TYPE_SPHERE:
        return swept_faces(1, is_partial(form->cut) || form->twist.x != form->twist.y,
                           is_partial(form->dimple), form);
    case LSL_PRIM_TYPE_TORUS:
        return swept_faces(1, ring_is_open(form), profile_cut, form);
    case LSL_PRIM_TYPE_TUBE:
        return swept_faces(sides_left(4, form->profile_cut), ring_is_open(form), profile_cut, form);
    case LSL_PRIM_TYPE_RING:
        return swept_faces(sides_left(3, form->profile_cut), ring_is_open(form), profile_cut, form);
    default:
        return 1;
    }
}

int prim_click_action(const Prim *prim)
{
    const List *action = look_get(prim, SETTING_CLICK_ACTION, 0);
    return action ? action->items[0].as.integer : LSL_CLICK_ACTION_TOUCH;
}

static bool has_map(const List *row)
{
    return row && key_is_true(row->items->as.string);
}

bool prim_has_material(const Prim *prim)
{
    for (size_t face = 0; prim->look && face < prim->look->faces.count; face++) {
        List *const *settings = prim->look->faces.items[face].settings;
        const List *mode = settings[SETTING_ALPHA_MODE];
        if (has_map(settings[SETTING_NORMAL]) || has_map(settings[SETTING_SPECULAR]) ||
            (mode && mode->items->as.integer != LSL_PRIM_ALPHA_MODE_BLEND))
            return true;
    }
    return false;
}

void prim_keep_labels(Prim *prim)
{
    if (prim->index > 0 || !prim->object->wearer || look_get(prim, SETTING_ITEM_LABELS, 0))
        return;
    List *labels = list_new(2);
    list_push(labels, value_string(prim->name));
    list_push(labels, value_string(prim->description));
    look_set(prim, SETTING_ITEM_LABELS, 0, labels);
    list_release(labels);
}

void object_restore_labels(Object *object)
{
    Prim *root = object_root(object);
    const List *labels = look_get(root, SETTING_ITEM_LABELS, 0);
    if (!labels)
        return;
    string_assign(&root->name, labels->items[0].as.string);
    string_assign(&root->description, labels->items[1].as.string);
    look_set(root, SETTING_ITEM_LABELS, 0, NULL);
}

static void forget_labels_if_dropped(Object *object, unsigned what)
{
    if (what & OBJECT_RESHAPED && !object->wearer)
        look_set(object_root(object), SETTING_ITEM_LABELS, 0, NULL);
}

ObjectLook *object_look(Object *object)
{
    if (!object->look)
        object->look = xcalloc(1, sizeof *object->look);
    return object->look;
}

static void free_object_look(Object *object)
{
    free(object->look);
}

static void clone_object_look(Cloning *cloning, Object *copy)
{
    copy->look = clone_block(cloning, copy->look);
}

static void copy_look(Prim *copy, const Prim *original)
{
    for (int face = 0; original->look && face < PRIM_MAX_FACES; face++)
        for (Setting setting = 0; setting < SETTING_COUNT; setting++)
            look_set(copy, setting, face, look_get(original, setting, face));
}

static void free_look(Prim *prim)
{
    if (!prim->look)
        return;
    for (size_t face = 0; face < prim->look->faces.count; face++)
        for (Setting setting = 0; setting < SETTING_COUNT; setting++)
            list_release(prim->look->faces.items[face].settings[setting]);
    array_free(&prim->look->faces);
    free(prim->look);
}

static void clone_look(Cloning *cloning, Prim *copy)
{
    struct PrimLook *look = copy->look = clone_block(cloning, copy->look);
    if (!look)
        return;
    clone_array(cloning, &look->faces);
    for (size_t face = 0; face < look->faces.count; face++)
        for (Setting setting = 0; setting < SETTING_COUNT; setting++)
            share_list(cloning, look->faces.items[face].settings[setting]);
}

const Subsystem look_subsystem = {
    .object_change = forget_labels_if_dropped,
    .object_free = free_object_look,
    .object_clone = clone_object_look,
    .prim_copy = copy_look,
    .prim_free = free_look,
    .prim_clone = clone_look,
};
