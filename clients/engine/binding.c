/* binding.c - hands the structures of lslsim.h to JavaScript, which knows nothing of their layout.
 *
 * TypeScript calls the library's functions directly. For a callback it passes one of those in
 * `callbacks`, with a context that stands for its own function. That builds an object field by
 * field, and `js_call` gives it to the function. A field's name is put into camel case. */
#include "api/lslsim.h"
#include "base/alloc.h"
#include "platform/wasm/host.h"

#define JS(name) __attribute__((import_module("binding"), import_name(#name))) js_##name

/* A NULL name is the next item of an array. */
void JS(text)(const char *name, const char *text);
void JS(bytes)(const char *name, const char *bytes, size_t size);
void JS(number)(const char *name, double number);
void JS(word)(const char *name, int value, const char *list); /* a list in types.ts */
void JS(id)(const char *name, uint64_t id);
void JS(flag)(const char *name, bool flag);
void JS(open)(const char *name, bool is_array);
void JS(close)(void);
void JS(call)(void *context);

bool JS(write)(void *context, const char *bytes, size_t size);

/* Those of lslsim_files, with a Buffer to fill. */
lslsim_path_kind JS(file_kind)(void *context, const char *path);
const char *JS(file_read)(void *context, const char *path, Buffer *bytes);
const char *JS(file_list)(void *context, const char *folder, Buffer *names);
const char *JS(file_write)(void *context, const char *path, const char *bytes, size_t size);
const char *JS(file_resolve)(void *context, const char *path, Buffer *resolved);

#define TEXT(from, field) js_text(#field, (from)->field)
#define NUMBER(from, field) js_number(#field, (double)(from)->field)
#define WORD(from, field, list) js_word(#field, (from)->field, #list)
#define ID(from, field) js_id(#field, (from)->field)
#define FLAG(from, field) js_flag(#field, (from)->field)
#define VECTOR(from, field) put_vector(#field, &(from)->field)
#define ROTATION(from, field) put_rotation(#field, &(from)->field)
#define RANGE(from, field) put_range(#field, &(from)->field)

static void put_vector(const char *name, const lslsim_vector *vector)
{
    js_open(name, false);
    NUMBER(vector, x), NUMBER(vector, y), NUMBER(vector, z);
    js_close();
}

static void put_rotation(const char *name, const lslsim_rotation *rotation)
{
    js_open(name, false);
    NUMBER(rotation, x), NUMBER(rotation, y), NUMBER(rotation, z), NUMBER(rotation, s);
    js_close();
}

/* --- Callbacks -------------------------------------------------------------------------------- */

static void send_diagnostic(void *context, const lslsim_diagnostic *it)
{
    WORD(it, severity, severities), TEXT(it, message), TEXT(it, file);
    NUMBER(it, line), NUMBER(it, column), NUMBER(it, end_line), NUMBER(it, end_column);
    js_call(context);
}

static void send_record(void *context, const lslsim_record *it)
{
    NUMBER(it, frame), TEXT(it, type), TEXT(it, object), TEXT(it, key), TEXT(it, script);
    TEXT(it, file), NUMBER(it, line), TEXT(it, text), TEXT(it, json);
    js_call(context);
}

static void put_function(const lslsim_function *it)
{
    TEXT(it, name), TEXT(it, signature), TEXT(it, summary), WORD(it, support, supports);
    NUMBER(it, delay), FLAG(it, deprecated), FLAG(it, needs_god_mode), TEXT(it, dialect);
}

static void send_function(void *context, const lslsim_function *it)
{
    put_function(it);
    js_call(context);
}

static void send_size(void *context, const lslsim_size *it)
{
    NUMBER(it, total), NUMBER(it, limit), WORD(it, fit, fits), NUMBER(it, error_percent);
    NUMBER(it, overhead);
    js_open("parts", true);
    for (const lslsim_part *part = it->parts; part < it->parts + it->part_count; part++) {
        js_open(NULL, false);
        WORD(part, kind, partKinds), TEXT(part, name), TEXT(part, state);
        TEXT(part, file), NUMBER(part, line), NUMBER(part, bytes);
        js_close();
    }
    js_close();
    js_call(context);
}

static void put_range(const char *name, const lslsim_range *it)
{
    js_open(name, false);
    TEXT(it, file), NUMBER(it, line), NUMBER(it, column);
    NUMBER(it, end_line), NUMBER(it, end_column);
    js_close();
}

static void send_finding(void *context, const lslsim_finding *it)
{
    WORD(it, severity, severities), TEXT(it, message), FLAG(it, is_unused);
    RANGE(it, range), RANGE(it, anchor);
    js_call(context);
}

static void send_name(void *context, const lslsim_name *it)
{
    WORD(it, kind, nameKinds), TEXT(it, name), TEXT(it, signature), TEXT(it, summary);
    RANGE(it, declaration), RANGE(it, mention), TEXT(it, text), NUMBER(it, rank);
    if (it->function) {
        js_open("function", false);
        put_function(it->function);
        js_close();
    }
    js_call(context);
}

static void send_signature(void *context, const lslsim_signature *it)
{
    TEXT(it, label), TEXT(it, summary), NUMBER(it, argument);
    js_open("parameters", true);
    for (size_t i = 0; i < it->parameter_count; i++) {
        js_open(NULL, false);
        NUMBER(&it->parameters[i], start), NUMBER(&it->parameters[i], end);
        js_close();
    }
    js_close();
    js_call(context);
}

static void send_file(void *context, const char *path, const char *bytes, size_t size)
{
    js_text("path", path);
    js_bytes("bytes", bytes, size);
    js_call(context);
}

static void send_thing(void *context, const lslsim_thing *it)
{
    TEXT(it, name), TEXT(it, key), TEXT(it, root), TEXT(it, wearer);
    TEXT(it, region), VECTOR(it, region_offset);
    FLAG(it, is_avatar), FLAG(it, is_physical);
    VECTOR(it, position), VECTOR(it, velocity), VECTOR(it, size), ROTATION(it, rotation);
    js_call(context);
}

static void put_tint(const char *name, const lslsim_tint *it)
{
    js_open(name, false);
    VECTOR(it, colour), NUMBER(it, alpha);
    js_close();
}

static void put_form(const lslsim_form *it)
{
    js_open("form", false);
    WORD(it, shape, shapes), NUMBER(it, hole_shape), NUMBER(it, hollow), NUMBER(it, revolutions);
    VECTOR(it, cut), VECTOR(it, twist), VECTOR(it, top_size), VECTOR(it, top_shear);
    VECTOR(it, hole_size), VECTOR(it, profile_cut), VECTOR(it, dimple), VECTOR(it, slice);
    js_close();
}

static void send_look(void *context, const lslsim_look *it)
{
    TEXT(it, name), TEXT(it, key), TEXT(it, root), TEXT(it, wearer), TEXT(it, text);
    TEXT(it, animation), NUMBER(it, link), NUMBER(it, click_action), NUMBER(it, price);
    FLAG(it, is_hud), VECTOR(it, size), NUMBER(it, sensor_range), NUMBER(it, sensor_arc);
    put_form(&it->form);
    put_tint("text_tint", &it->text_tint);
    js_open("faces", true);
    for (int face = 0; face < it->face_count; face++)
        put_tint(NULL, &it->faces[face]);
    js_close();
    js_call(context);
}

static void send_land(void *context, const lslsim_land *it)
{
    TEXT(it, name), VECTOR(it, offset), NUMBER(it, water), NUMBER(it, level);
    if (it->heights)
        js_bytes("heights", (const char *)it->heights,
                 sizeof(float[LSLSIM_LAND_POINTS][LSLSIM_LAND_POINTS]));
    js_call(context);
}

static void send_item(void *context, const lslsim_item *it)
{
    TEXT(it, name), TEXT(it, type);
    js_call(context);
}

static void put_question(const lslsim_question *it)
{
    js_open(NULL, false);
    WORD(it, kind, questionKinds), TEXT(it, object), TEXT(it, key), TEXT(it, message);
    js_open("buttons", true);
    for (size_t i = 0; i < it->button_count; i++)
        js_text(NULL, it->buttons[i]);
    js_close();
    js_close();
}

static void send_resident(void *context, const lslsim_resident *it)
{
    TEXT(it, name), TEXT(it, key), FLAG(it, is_present), FLAG(it, is_seated), NUMBER(it, balance);
    js_open("questions", true);
    for (size_t i = 0; i < it->question_count; i++)
        put_question(&it->questions[i]);
    js_close();
    js_call(context);
}

static void send_word(void *context, const char *word, size_t typed)
{
    js_text("word", word);
    js_text("rest", word + typed);
    js_call(context);
}

static void send_script(void *context, const lslsim_script *it)
{
    ID(it, id), TEXT(it, name), TEXT(it, state), TEXT(it, object), TEXT(it, key);
    TEXT(it, event), TEXT(it, error), FLAG(it, is_running);
    NUMBER(it, memory_used), NUMBER(it, memory_limit), NUMBER(it, memory_peak);
    js_call(context);
}

static void send_call(void *context, const lslsim_call *it)
{
    TEXT(it, function), TEXT(it, file), NUMBER(it, line);
    js_call(context);
}

static void put_value(const lslsim_value *it)
{
    TEXT(it, name), TEXT(it, type), TEXT(it, text);
    js_open("items", true);
    for (size_t i = 0; i < it->item_count; i++) {
        js_open(NULL, false);
        put_value(&it->items[i]);
        js_close();
    }
    js_close();
}

static void send_value(void *context, const lslsim_value *it)
{
    put_value(it);
    js_call(context);
}

typedef void Callback(void);

static const struct {
    const char *name;
    Callback *function;
} callbacks[] = {
    {"write", (Callback *)js_write},         {"diagnostic", (Callback *)send_diagnostic},
    {"record", (Callback *)send_record},     {"function", (Callback *)send_function},
    {"size", (Callback *)send_size},         {"file", (Callback *)send_file},
    {"thing", (Callback *)send_thing},       {"script", (Callback *)send_script},
    {"call", (Callback *)send_call},         {"value", (Callback *)send_value},
    {"word", (Callback *)send_word},         {"look", (Callback *)send_look},
    {"land", (Callback *)send_land},         {"item", (Callback *)send_item},
    {"resident", (Callback *)send_resident}, {"finding", (Callback *)send_finding},
};

Callback *EXPORTED(binding_callback)(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(callbacks); i++)
        if (strcmp(name, callbacks[i].name) == 0)
            return callbacks[i].function;
    return NULL;
}

/* --- Calls that take or return a structure ---------------------------------------------------- */

void EXPORTED(binding_name_at)(lslsim_analysis *analysis, const char *file, int line, int column,
                               void *context)
{
    lslsim_name_at(analysis, (lslsim_position){file, line, column}, send_name, context);
}

void EXPORTED(binding_suggest)(lslsim_analysis *analysis, const char *file, int line, int column,
                               void *context)
{
    lslsim_suggest(analysis, (lslsim_position){file, line, column}, send_name, context);
}

void EXPORTED(binding_signatures)(lslsim_analysis *analysis, const char *file, int line, int column,
                                  void *context)
{
    lslsim_signatures(analysis, (lslsim_position){file, line, column}, send_signature, context);
}

void EXPORTED(binding_stopped)(const lslsim_session *session, void *context)
{
    lslsim_stop stop = lslsim_stopped(session);
    WORD(&stop, reason, reasons), ID(&stop, script), TEXT(&stop, event), NUMBER(&stop, breakpoint);
    js_call(context);
}

void EXPORTED(binding_poses)(const lslsim_session *session, void *context)
{
    size_t count = lslsim_poses(session, NULL, NULL, 0);
    lslsim_pose *poses = xcalloc(count + 1, sizeof *poses);
    uint64_t *stamps = xcalloc(count + 1, sizeof *stamps);
    lslsim_poses(session, poses, stamps, count);
    js_bytes("poses", (const char *)poses, count * sizeof *poses);
    js_bytes("stamps", (const char *)stamps, count * sizeof *stamps);
    js_call(context);
    free(stamps);
    free(poses);
}

void EXPORTED(binding_break)(lslsim_session *session, lslsim_break_kind kind, const char *file,
                             int line, const char *name, const char *code, uint64_t script,
                             void *context)
{
    lslsim_breakpoint breakpoint = {
        .kind = kind, .file = file, .line = line, .name = name, .code = code, .script = script};
    if (!lslsim_break(session, &breakpoint))
        return;
    NUMBER(&breakpoint, number), NUMBER(&breakpoint, line);
    js_call(context);
}

/* --- Files ------------------------------------------------------------------------------------ */

static const char *read_file(void *context, const char *path, size_t limit, lslsim_deliver *deliver,
                             void *receiver)
{
    (void)limit;
    Buffer bytes = {0};
    return deliver_found(js_file_read(context, path, &bytes), &bytes, deliver, receiver);
}

static const char *list_folder(void *context, const char *folder, lslsim_deliver *deliver,
                               void *receiver)
{
    Buffer names = {0};
    return deliver_names(js_file_list(context, folder, &names), &names, deliver, receiver);
}

static const char *resolve_path(void *context, const char *path, lslsim_deliver *deliver,
                                void *receiver)
{
    Buffer resolved = {0};
    return deliver_found(js_file_resolve(context, path, &resolved), &resolved, deliver, receiver);
}

void EXPORTED(binding_use_files)(lslsim *sim, void *context, bool resolves)
{
    lslsim_use_files(sim, &(lslsim_files){context, js_file_kind, read_file, list_folder,
                                          js_file_write, resolves ? resolve_path : NULL});
}
