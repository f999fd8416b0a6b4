#include "import/model.h"

#include "base/text.h"
#include "lsl/constants.h"

enum { FLAG_PHYSICS = 0x1, FLAG_PHANTOM = 0x400, FLAG_TEMPORARY_ON_REZ = 0x40000000 };
enum { PROFILE_SQUARE = 1, PATH_LINE = 0x10 };

void model_free(Model *model)
{
    map_free(&model->omissions_by_text, NULL);
    arena_free(&model->arena);
}

void model_add_object(Model *model, ModelObject *object)
{
    *(model->last_object ? &model->last_object->next : &model->objects) = object;
    model->last_object = object;
}

ModelPrim *model_new_prim(Model *model)
{
    ModelPrim *prim = arena_alloc(&model->arena, sizeof *prim);
    *prim = (ModelPrim){
        .name = "Object",
        .description = "",
        .text = "",
        .sit_name = "",
        .touch_name = "",
        .size = {0.5F, 0.5F, 0.5F},
        .rot = QUAT_IDENTITY,
        .sit_rot = QUAT_IDENTITY,
        .material = LSL_PRIM_MATERIAL_WOOD,
        .volume = {PROFILE_SQUARE, PATH_LINE, .profile_end = 1, .path_end = 1, .revolutions = 1,
                   .scale = {1, 1, 0}},
    };
    return prim;
}

const char *model_text(Model *model, const char *bytes, size_t size)
{
    Decoded decoded = decode_text(bytes, text_size_up_to(bytes, size), NULL);
    const char *kept = arena_text(&model->arena, buffer_text(&decoded.text), decoded.text.size);
    buffer_free(&decoded.text);
    return kept;
}

void model_omit(Model *model, const char *format, ...)
{
    Buffer what = {0};
    BUFFER_ADD_FORMATTED(&what, format);
    Omission *omission = map_get_text(&model->omissions_by_text, what.bytes);
    if (!omission) {
        omission = arena_alloc(&model->arena, sizeof *omission);
        omission->what = model_text(model, what.bytes, what.size);
        *(model->last_omission ? &model->last_omission->next : &model->omissions) = omission;
        model->last_omission = omission;
        map_put_text(&model->omissions_by_text, what.bytes, omission);
    }
    omission->count++;
    buffer_free(&what);
}

bool model_refuse(Model *model, const char *entry, const char *format, ...)
{
    Buffer reason = {0};
    BUFFER_ADD_FORMATTED(&reason, format);
    diagnose(model->diagnostics, SEVERITY_ERROR, (Span){0}, "cannot import '%s': %s%s%s",
             model->path, entry ? entry : "", entry ? ": " : "", reason.bytes);
    buffer_free(&reason);
    return false;
}

void model_set_flags(ModelObject *object, uint32_t flags)
{
    object->physical |= (flags & FLAG_PHYSICS) != 0;
    object->phantom |= (flags & FLAG_PHANTOM) != 0;
    object->temporary |= (flags & FLAG_TEMPORARY_ON_REZ) != 0;
}
