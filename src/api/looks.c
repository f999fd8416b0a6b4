/* looks.c - where things are and what they look like, for a client that draws them. */
#include "api/handles.h"
#include "region/agents/animation.h"
#include "region/agents/attachment.h"
#include "region/agents/money.h"
#include "region/agents/resident.h"
#include "region/crossing.h"
#include "region/links.h"
#include "region/look/look.h"
#include "region/motion/motion.h"

SAME_VALUE(LSLSIM_BOX, LSL_PRIM_TYPE_BOX);
SAME_VALUE(LSLSIM_CYLINDER, LSL_PRIM_TYPE_CYLINDER);
SAME_VALUE(LSLSIM_PRISM, LSL_PRIM_TYPE_PRISM);
SAME_VALUE(LSLSIM_SPHERE, LSL_PRIM_TYPE_SPHERE);
SAME_VALUE(LSLSIM_TORUS, LSL_PRIM_TYPE_TORUS);
SAME_VALUE(LSLSIM_TUBE, LSL_PRIM_TYPE_TUBE);
SAME_VALUE(LSLSIM_RING, LSL_PRIM_TYPE_RING);
SAME_VALUE(LSLSIM_SCULPT, LSL_PRIM_TYPE_SCULPT);
SAME_VALUE(LSLSIM_MAX_FACES, PRIM_MAX_FACES);

/* Steps through things in the order of lslsim_things. At each, it has a prim or an avatar. */
typedef struct ThingWalk {
    const Realm *realm;
    const Object *object;
    size_t next_prim, next_resident;
    const Prim *prim;
    Avatar *avatar;
} ThingWalk;

static ThingWalk thing_walk(const lslsim_session *session)
{
    const Realm *realm = session_region(session->stage.session)->realm;
    return (ThingWalk){.realm = realm, .object = realm_first_object(realm)};
}

static bool thing_next(ThingWalk *walk)
{
    if (walk->object && walk->next_prim == walk->object->prims.count) {
        walk->object = realm_next_object(walk->object);
        walk->next_prim = 0;
    }
    walk->prim = walk->object ? walk->object->prims.items[walk->next_prim++] : NULL;
    if (walk->prim)
        return true;
    while (walk->next_resident < walk->realm->residents.count) {
        walk->avatar = walk->realm->residents.items[walk->next_resident++];
        if (walk->avatar->present)
            return true;
    }
    return false;
}

static lslsim_pose pose_of(const ThingWalk *walk)
{
    const Region *first = walk->realm->regions.items[0];
    const Prim *prim = walk->prim;
    if (!prim)
        return (lslsim_pose){.position = public_vector(avatar_position_from(walk->avatar, first)),
                             .rotation = public_rotation(avatar_rotation(walk->avatar))};
    bool is_pushed = prim->index == 0 && prim->object->physical;
    return (lslsim_pose){public_vector(prim_position_from(prim, first)),
                         public_rotation(prim_rotation(prim)),
                         public_vector(is_pushed ? object_force(prim->object) : VEC3_ZERO)};
}

static lslsim_form public_form(const Form *form)
{
    return (lslsim_form){
        .shape = (lslsim_shape)form->type,
        .hole_shape = form->hole_shape,
        .hollow = form->hollow,
        .revolutions = form->revolutions,
        .cut = public_vector(form->cut),
        .twist = public_vector(form->twist),
        .top_size = public_vector(form->top_size),
        .top_shear = public_vector(form->top_shear),
        .hole_size = public_vector(form->hole_size),
        .profile_cut = public_vector(form->profile_cut),
        .dimple = public_vector(form->dimple),
        .slice = public_vector(form->slice),
    };
}

/* Hover text and a face's colour both end with a colour and an alpha. */
static lslsim_tint tint_of(const List *setting)
{
    if (!setting)
        return (lslsim_tint){{1, 1, 1}, 1};
    const Value *last = &setting->items[setting->count - 1];
    return (lslsim_tint){public_vector(last[-1].as.vector), (float)last->as.real};
}

static void note_sensor(const Prim *prim, lslsim_look *look)
{
    for (size_t i = 0; i < prim->scripts.count; i++) {
        const Script *script = prim->scripts.items[i];
        if (script->running && script->sensor && script->sensor->scan.range > look->sensor_range) {
            look->sensor_range = fminf(script->sensor->scan.range, SENSOR_MAX_RANGE);
            look->sensor_arc = script->sensor->scan.arc;
        }
    }
}

static void look_at_prim(const Prim *prim, lslsim_look *look)
{
    const Object *object = prim->object;
    const List *text = look_get(prim, SETTING_TEXT, 0);
    look->name = prim->name->bytes;
    look->key = prim->key->bytes;
    look->root = object_root(object)->key->bytes;
    look->wearer = object->wearer ? object->wearer->key->bytes : NULL;
    look->text = text && text->items[0].as.string->size ? text->items[0].as.string->bytes : NULL;
    look->link = prim_link_number(prim);
    look->click_action = prim_click_action(prim);
    look->price = object_suggested_price(object);
    look->is_hud = object->wearer && attach_point_is_hud(object->attach_point);
    look->size = public_vector(prim->size);
    look->form = public_form(prim_form(prim));
    look->text_tint = tint_of(text);
    look->face_count = prim_face_count(prim);
    for (int face = 0; face < look->face_count; face++)
        look->faces[face] = tint_of(look_get(prim, SETTING_COLOR, face));
    note_sensor(prim, look);
}

static void look_at_avatar(Avatar *avatar, lslsim_look *look)
{
    look->name = avatar->name->bytes;
    look->key = avatar->key->bytes;
    look->root = avatar->seat ? object_root(avatar->seat->object)->key->bytes : NULL;
    look->link = avatar->seat ? avatar_link_number(avatar) : 0;
    look->size = public_vector(avatar_size(avatar));
    look->form.shape = LSLSIM_AVATAR;
}

static void visit_look(const ThingWalk *walk, lslsim_look_visitor *visit, void *context)
{
    lslsim_look look;
    memset(&look, 0, sizeof look); /* its padding too, which is hashed */
    String *animation = walk->prim ? NULL : avatar_top_animation(walk->avatar);
    look.animation = animation ? animation->bytes : NULL;
    if (walk->prim)
        look_at_prim(walk->prim, &look);
    else
        look_at_avatar(walk->avatar, &look);
    visit(context, &look);
    string_release(animation);
}

/* FNV-1a. */
static void stamp_bytes(uint64_t *stamp, const void *bytes, size_t size)
{
    uint64_t hash = *stamp;
    for (const unsigned char *byte = bytes; size-- > 0; byte++)
        hash = (hash ^ *byte) * 0x100000001B3;
    *stamp = hash;
}

static void stamp_look(void *context, const lslsim_look *look)
{
    uint64_t *stamp = context;
    const char *texts[] = {look->name,   look->key,  look->root,
                           look->wearer, look->text, look->animation};
    *stamp = 0xCBF29CE484222325;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        stamp_bytes(stamp, texts[i] ? texts[i] : "", texts[i] ? strlen(texts[i]) + 1 : 1);
    size_t start = offsetof(lslsim_look, link);
    stamp_bytes(stamp, (const char *)look + start, sizeof *look - start);
}

size_t lslsim_poses(const lslsim_session *session, lslsim_pose *poses, uint64_t *stamps,
                    size_t room)
{
    size_t count = 0;
    for (ThingWalk walk = thing_walk(session); thing_next(&walk); count++) {
        if (count < room) {
            poses[count] = pose_of(&walk);
            visit_look(&walk, stamp_look, &stamps[count]);
        }
    }
    return count;
}

void lslsim_looks(const lslsim_session *session, size_t first, size_t count,
                  lslsim_look_visitor *visit, void *context)
{
    size_t number = 0;
    for (ThingWalk walk = thing_walk(session); count > 0 && thing_next(&walk); number++) {
        if (number >= first) {
            visit_look(&walk, visit, context);
            count--;
        }
    }
}
