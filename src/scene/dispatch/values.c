/* values.c - reads a command's words as values, times, events and paths. */
#include "base/spelling.h"
#include "platform/path.h"
#include "scene/code/evaluate.h"
#include "scene/syntax/literal.h"
#include "value/cast.h"
#include "value/number.h"

enum { MAX_TIME_YEARS = 300 };

#define MAX_TIME_SECONDS (MAX_TIME_YEARS * 365.25 * 86400)

static bool evaluate_word(Invocation *in, const Word *word, Value *value, Diagnostics *diagnostics)
{
    Scope scope = scope_default(command_timeline(in));
    /* Giving each scriptless object a console would make a large scene much larger. */
    if (scope.prim && scope.prim->scripts.count == 0 && !scope.prim->console)
        scope.prim = NULL;
    if (!literal_read(word_text(in, word), value) &&
        !evaluate(command_timeline(in), scope, word->span, value, diagnostics))
        return false;
    command_keep_take(in, *value);
    return true;
}

bool word_value(Invocation *in, const Word *word, Value *value)
{
    if (!word)
        return true;
    /* As a whole word, a NAME is not shadowed by a variable of whatever script came last. */
    const Name *name = names_find(&command_timeline(in)->names, word_text(in, word));
    if (name && !name->taken_as) {
        *value = command_keep_take(in, value_retain(name->value));
        return true;
    }
    return evaluate_word(in, word, value, &in->session->diagnostics);
}

bool word_try_value(Invocation *in, const Word *word, Value *value)
{
    Diagnostics ignored = {0};
    bool ok = evaluate_word(in, word, value, &ignored);
    diagnostics_free(&ignored);
    return ok;
}

static const char *article(Type type)
{
    return type == TYPE_INTEGER ? "an" : "a";
}

bool word_typed(Invocation *in, const Word *word, Type type, Value *value)
{
    if (!word_value(in, word, value)) {
        if (type == TYPE_STRING && span_is_identifier(word->span))
            diagnose(&in->session->diagnostics, SEVERITY_NOTE, (Span){0},
                     "if that is text, write \"%s\"", word_text(in, word));
        return false;
    }
    if (type == TYPE_FLOAT && value->type == TYPE_INTEGER)
        *value = value_float(value->as.integer);
    if (type_is_text(type) && value_is_text(*value))
        value->type = type;
    return value->type == type ||
           command_error(in, word, "expected %s %s, but this is %s %s", article(type),
                         type_name(type), article(value->type), type_name(value->type));
}

static bool word_finite(Invocation *in, const Word *word, Type type, Value *value)
{
    if (!word_typed(in, word, type, value))
        return false;
    bool is_finite = type == TYPE_FLOAT    ? isfinite(value->as.real)
                     : type == TYPE_VECTOR ? vec3_is_finite(value->as.vector)
                                           : isfinite(quat_length_squared(value->as.rotation));
    return is_finite || command_error(in, word, "this %s is not finite", type_name(type));
}

bool word_integer(Invocation *in, const Word *word, int32_t *integer)
{
    return word_integer_in(in, word, INT32_MIN, INT32_MAX, integer);
}

bool word_integer_in(Invocation *in, const Word *word, int32_t low, int32_t high, int32_t *integer)
{
    Value value;
    if (!word || !word_typed(in, word, TYPE_INTEGER, &value))
        return !word;
    if (value.as.integer < low && high == INT32_MAX)
        return command_error(in, word, "expected at least %d, but this is %d", low,
                             value.as.integer);
    if (value.as.integer < low || value.as.integer > high)
        return command_error(in, word, "expected a number from %d to %d, but this is %d", low, high,
                             value.as.integer);
    *integer = value.as.integer;
    return true;
}

bool word_float(Invocation *in, const Word *word, float *real)
{
    return word_float_in(in, word, -INFINITY, INFINITY, real);
}

bool word_float_in(Invocation *in, const Word *word, float low, float high, float *real)
{
    Value value;
    if (!word || !word_finite(in, word, TYPE_FLOAT, &value))
        return !word;
    if ((float)value.as.real < low || (float)value.as.real > high)
        return command_error(in, word, "expected a number from %g to %g, but this is %g", low, high,
                             value.as.real);
    *real = (float)value.as.real;
    return true;
}

bool word_string(Invocation *in, const Word *word, String **string)
{
    Value value;
    if (!word || !word_typed(in, word, TYPE_STRING, &value))
        return !word;
    *string = value.as.string;
    return true;
}

bool word_vector(Invocation *in, const Word *word, Vec3 *vector)
{
    Value value;
    if (!word || !word_finite(in, word, TYPE_VECTOR, &value))
        return !word;
    *vector = value.as.vector;
    return true;
}

bool word_rotation(Invocation *in, const Word *word, Quat *rotation)
{
    Value value;
    if (!word || !word_finite(in, word, TYPE_ROTATION, &value))
        return !word;
    *rotation = quat_unit(value.as.rotation);
    return true;
}

bool word_list(Invocation *in, const Word *word, List **list)
{
    Value value;
    if (!word || !word_typed(in, word, TYPE_LIST, &value))
        return !word;
    *list = value.as.list;
    return true;
}

static bool frames_of_seconds(double seconds, Frame *frames)
{
    if (!(seconds >= 0 && seconds <= MAX_TIME_SECONDS))
        return false;
    *frames = frames_from_seconds(seconds);
    return true;
}

bool time_parse(const char *text, Frame *frames)
{
    static const struct {
        const char *suffix;
        double seconds;
    } units[] = {{"", 1}, {"s", 1}, {"ms", 0.001}, {"min", 60}, {"h", 3600}, {"d", 86400}};

    double digits = 0, scale = 1;
    const char *start = text;
    for (; ascii_is_digit(*text); text++)
        digits = digits * 10 + (*text - '0');
    if (text > start && strcmp(text, "f") == 0 && digits <= MAX_TIME_SECONDS * FRAMES_PER_SECOND) {
        *frames = (Frame)digits;
        return true;
    }
    if (*text == '.' && (text > start || ascii_is_digit(text[1])))
        for (text++; ascii_is_digit(*text); text++) {
            digits = digits * 10 + (*text - '0');
            scale *= 10;
        }
    for (size_t i = 0; text > start && i < COUNT_OF(units); i++)
        if (strcmp(text, units[i].suffix) == 0)
            return frames_of_seconds(digits * units[i].seconds / scale, frames);
    return false;
}

/* A word that starts as a number does is a time as written; any other is LSL, in seconds. */
bool word_time(Invocation *in, const Word *word, Frame *frames)
{
    if (!word || time_parse(word_text(in, word), frames))
        return true;
    Value value;
    if (!strchr("0123456789.-", *span_bytes(word->span)) && word_try_value(in, word, &value) &&
        (value.type == TYPE_INTEGER || value.type == TYPE_FLOAT) &&
        frames_of_seconds(value.type == TYPE_FLOAT ? value.as.real : value.as.integer, frames))
        return true;
    return command_error(
        in, word,
        "expected a time, such as 1.5s, 2min, 1h or 10f (frames), within the limit of %d years",
        MAX_TIME_YEARS);
}

bool command_key(Invocation *in, const char *option, String **key)
{
    const Word *word = command_option(in, option);
    return word_string(in, word, key) &&
           (!word || key_is_uuid(*key) ||
            command_error(in, word, "%s= needs a key, such as the NAME of an avatar", option));
}

bool word_event(Invocation *in, const Word *word, EventId *event)
{
    Spelling spelling = {.word = word_text(in, word)};
    *event = event_find(spelling.word);
    if (*event != EVENT_COUNT)
        return true;
    for (int i = 0; i < EVENT_COUNT; i++)
        spelling_offer(&spelling, event_table[i].name);
    return command_unknown(in, word, "event", spelling.best);
}

const char *session_path(Session *session, const Source *scene, const char *relative)
{
    while (strncmp(relative, "./", 2) == 0 && relative[2] != '/')
        relative += 2;
    /* To source_read, a lone "-" is standard input. */
    bool is_dash = path_folder_size(scene->path) == 0 && strcmp(relative, "-") == 0;
    char *path = path_beside(scene->path, is_dash ? "./-" : relative);
    char *known = map_get_text(&session->paths, path);
    if (!known)
        map_put_text(&session->paths, path, known = path);
    else
        free(path);
    return known;
}

bool word_path(Invocation *in, const Word *word, const char **path)
{
    String *relative = NULL;
    if ((*path = entry_recall_path(in->entry, word->span)))
        return true;
    Value unused;
    const char *text = word_text(in, word);
    if (!strchr(text, '"') && !word_try_value(in, word, &unused))
        return command_error(in, word, "a path is a string: write \"%s\"", text);
    if (!word_string(in, word, &relative))
        return false;
    *path = session_path(in->session, word->span.source, relative->bytes);
    entry_note_path(in->session, in->entry, word->span, *path);
    return true;
}

bool word_file(Invocation *in, const Word *word, const Source **text)
{
    const char *path = NULL;
    if (!word || !word_path(in, word, &path))
        return !word;
    *text = library_text(in->session, path, word->span);
    return *text != NULL;
}

bool word_bytes(Invocation *in, const Word *word, const unsigned char **bytes, size_t *size)
{
    const char *path = NULL;
    if (!word || !word_path(in, word, &path))
        return !word;
    const Buffer *file = library_bytes(in->session, path, word->span);
    if (!file)
        return false;
    *bytes = (const unsigned char *)buffer_text(file);
    *size = file->size;
    return true;
}
