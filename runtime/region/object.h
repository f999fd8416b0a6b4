/* object.h - objects, and the prims that they are linked from.
 *
 * An object is either in the world or stored in an inventory, where its scripts
 * keep their state and time stands still. Fields may be read freely. After
 * writing one that motion depends on, call object_changed. */
#ifndef LSLSIM_REGION_OBJECT_H
#define LSLSIM_REGION_OBJECT_H

#include "region/inventory.h"
#include "region/load.h"
#include "region/subsystem.h"

#define PRIM_MIN_SIZE 0.01f
#define PRIM_MAX_SIZE 64.0f

enum { OBJECT_MAX_PRIMS = 256, PRIM_NAME_BYTES = 63, PRIM_DESCRIPTION_BYTES = 127 };

/* PRIM_TYPE and PRIM_SLICE. A type uses only some of the fields. */
typedef struct Form {
    int type, hole_shape, sculpt_type;
    float hollow, revolutions, radius_offset, skew;
    Vec3 cut, twist, top_size, hole_size, top_shear, profile_cut, dimple, taper, slice;
    String *sculpt_map; /* NULL unless sculpted */
} Form;

typedef struct Material {
    int kind;      /* PRIM_MATERIAL_* */
    float density; /* kg/m^3 */
    float friction, restitution, gravity_multiplier;
} Material;

struct Prim {
    Object *object;
    size_t index; /* in `object->prims` */
    String *key, *name, *description, *creator;
    Frame created;  /* copies keep it */
    Vec3 local_pos; /* relative to the root, so zero and the identity for the root */
    Quat local_rot;
    Vec3 size;
    Form *form; /* NULL for the plain box that most are; see prim_form */
    Material material;
    int physics_shape; /* PRIM_PHYSICS_SHAPE_* */

    Inventory inventory;
    ARRAY(Script *) scripts; /* oldest first */
    Script *console;         /* see script_console */
    int32_t access_pin;
    bool allows_drop;

    struct PrimLook *look;
    struct PrimAgents *agents;
    struct PrimMotion *motion;
    struct PrimServices *services;
};

struct Object {
    Region *region;
    Object *previous, *next; /* in the region's list */
    uint64_t serial;         /* order of arrival, among objects and avatars */
    bool in_world;
    unsigned stored_in; /* how many items share it */

    ARRAY(Prim *) prims;     /* the root first; never empty */
    ARRAY(Avatar *) sitters; /* linked after the prims */

    Vec3 pos; /* of the root. For an attachment, these two are relative to its wearer */
    Quat rot;
    Vec3 vel, omega; /* of the centre of mass, on the region's axes */
    bool physical, phantom, temporary;

    Avatar *wearer;
    int attach_point;

    String *owner, *last_owner, *group, *rezzer; /* keys; NULL_KEY for none */
    String *start_string;
    Frame arrived;
    Frame crossing_ends; /* while it is between regions */
    Load *load;          /* NULL until a script has run */
    int32_t permissions[PERMISSION_MASKS];

    struct ObjectMotion *motion;
    struct ObjectLook *look;
    struct ObjectAgents *agents;
    struct ObjectServices *services;
};

/* The default cube at the default place, not yet in the world. */
Object *object_new(Region *region, const char *name);

/* Everything, scripts' state included, under new keys; not in the world, worn or sat on. */
Object *object_copy(const Object *original);

/* For an object that has never been placed. */
void object_free(Object *object);

/* For whatever owns the object, while its region is cloned. */
Object *object_clone(Cloning *cloning, const Object *object);

/* Hands the object to the world and starts its scripts. Returns false, and
 * leaves it to the caller, if the region is full. */
bool object_place(Object *object);

/* Tells the scripts of an object just placed that it was rezzed. */
void object_announce_rez(Object *object, int32_t parameter);

/* Being rezzed onto the land is a movement. A physical object is told as it really moves. */
void object_announce_placing(Object *object);

/* Deletes it from the world; its scripts stop at once. Harmless if repeated. */
void object_remove(Object *object);

/* `what` is a union of OBJECT_MOVED and its kin. */
void object_changed(Object *object, unsigned what);

/* These set the fields and call object_changed. They ignore what is not finite. */
void object_set_pose(Object *object, Vec3 pos, Quat rot);
void object_set_velocity(Object *object, Vec3 vel, Vec3 omega);

/* Also applies the next owner's permissions, to it and its items, and raises CHANGED_OWNER. */
void object_set_owner(Object *object, String *owner);

/* Its two halves, for when other events come between. The first is false if the owner is the same.
 */
bool object_hand_over(Object *object, String *owner);
void object_announce_new_owner(Object *object);

/* Whether its owner has all of these PERM_* bits. */
static inline bool object_allows(const Object *object, int32_t permissions)
{
    return (object->permissions[LSL_MASK_OWNER] & permissions) == permissions;
}

/* The PERM_* bits that every item in its prims has in this MASK_*. */
int32_t object_contents_permissions(const Object *object, int mask);

/* Makes it an attachment, or with NULL an ordinary object again. Raises no event. */
void object_set_wearer(Object *object, Avatar *wearer, int attach_point);

static inline Prim *object_root(const Object *object)
{
    return object->prims.items[0];
}

/* In the region's frame; an attachment has its wearer's. */
Vec3 object_position(const Object *object);
Quat object_rotation(const Object *object);
Vec3 object_velocity(const Object *object);
Vec3 prim_position(const Prim *prim);
Quat prim_rotation(const Prim *prim);

/* The mean of its prims' positions, relative to the root. */
Vec3 object_geometric_centre(const Object *object);

/* Whether any prim has a running script; whether any has one that handles the event. */
bool object_is_scripted(const Object *object);
bool object_handles(const Object *object, EventId id);

/* Adds a default cube as the last child, without an event; NULL if the object is full. */
Prim *object_add_prim(Object *object, const char *name);

/* The form that a new prim of this PRIM_TYPE_* has. */
Form form_default(int type);

const Form *prim_form(const Prim *prim);

/* Takes the sculpt map. The caller says that the object is reshaped. */
void prim_set_form_take(Prim *prim, Form form);

/* Sets the kind, and that kind's friction and restitution. */
void material_set_kind(Material *material, int kind);

#endif
