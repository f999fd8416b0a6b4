/* A few calls of any builtins, with well-typed but awkward arguments, from a script in a region. */
#include "fuzz.h"
#include "value/cast.h"

enum { MOST_CALLS = 8 };

/* No bytes can spell the key of something that exists. */
static void add_argument(Buffer *script, Input *input, Type type)
{
    static const char *const keys[] = {"llGetOwner()", "llGetKey()", "llGetLinkKey(2)"};
    size_t choice = type == TYPE_KEY ? input_byte(input) % (COUNT_OF(keys) + 1) : COUNT_OF(keys);
    if (choice < COUNT_OF(keys)) {
        buffer_add_text(script, keys[choice]);
        return;
    }
    Value value = input_value(input, type);
    value_spell(script, value);
    value_release(value);
}

static void add_call(Buffer *script, Input *input)
{
    unsigned high = input_byte(input), low = input_byte(input);
    const Builtin *builtin = &builtin_table[(high << 8 | low) % BUILTIN_COUNT];
    if (!builtin_is_in(builtin, DIALECT_OPENSIM))
        return;
    buffer_printf(script, "%s(", builtin->name);
    for (int i = 0; i < parameter_count(builtin->parameters); i++) {
        buffer_add_text(script, i > 0 ? ", " : "");
        add_argument(script, input, builtin->parameters[i].type);
    }
    buffer_add_text(script, ");\n");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, size};
    bool is_physical = input_byte(&input) % 2;
    Buffer script = {0};
    buffer_add_text(&script, "default { state_entry() {\n");
    for (int i = 0; i < MOST_CALLS && input.size > 0; i++)
        add_call(&script, &input);
    buffer_add_text(&script, "} }\n");

    CompileOptions options = {.no_folding = true, .dialect = DIALECT_OPENSIM};
    Program *program = fuzz_compile(script.bytes, script.size, &options);
    fuzz_require(program, "a well-typed call compiles");
    fuzz_run(program, is_physical);
    program_release(program);
    buffer_free(&script);
    return 0;
}
