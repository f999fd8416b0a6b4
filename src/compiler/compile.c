#include "compiler/compile.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "compiler/adapt.h"
#include "compiler/check/check.h"
#include "compiler/emit/emit.h"
#include "compiler/lenient.h"
#include "compiler/luau.h"
#include "compiler/parse/parse.h"
#include "compiler/preprocess/preprocess.h"
#include "vm/code.h"

static void warn_about_size(Compilation *compilation, const Source *script)
{
    unsigned fits = utf8_fit(script->text, script->size, EDITOR_BYTES);
    if (fits < script->size && !is_opensim(compilation))
        report_warning(
            compilation, (Span){script, fits, fits},
            "the script passes %d bytes here, which may be more than Second Life's editor takes",
            EDITOR_BYTES);
}

static void warn_about_memory(const Program *program, const Unit *unit, Diagnostics *diagnostics)
{
    static const char *const prospects[] = {
        [MEMORY_NEAR] = "may halt",
        [MEMORY_OVER] = "would probably halt at once",
        [MEMORY_EXHAUSTED] = "would halt at once",
    };
    int64_t bytes = program->footprint.code_bytes, limit = program->memory_rules.limit;
    MemoryLevel level = memory_level(bytes, limit);
    if (level != MEMORY_AMPLE)
        diagnose(diagnostics, SEVERITY_WARNING, unit->states->symbol.span,
                 "the code alone takes about %" PRId64 " of the %" PRId64
                 " bytes of memory, give or take %d%%, so in Second Life the script %s; "
                 "'lslsim size' shows its parts",
                 bytes, limit, MEMORY_ERROR_PERCENT, prospects[level]);
}

static const char *keep_text(Program *program, const char *text)
{
    return text && *text ? arena_text(&program->arena, text, strlen(text)) : NULL;
}

static Program *emit_if_sound(Compilation *compilation, const Unit *unit, Diagnostics *diagnostics)
{
    Program *program = NULL;
    if (compilation_finish(compilation, diagnostics) && unit)
        program = emit_program(unit, compilation->options, diagnostics);
    if (program)
        program->dialect = compilation->options->dialect;
    if (program && !program->base) {
        /* A script takes only what it calls of a library. */
        if (!compilation->options->as_library)
            warn_about_memory(program, unit, diagnostics);
        program->macros = keep_text(program, compilation->macros);
        program->dropped_names = keep_text(program, compilation->dropped_names);
    }
    return program;
}

static Program *finish(Compilation *compilation, const Unit *unit, Diagnostics *diagnostics)
{
    Program *program = emit_if_sound(compilation, unit, diagnostics);
    compilation_free(compilation);
    return program;
}

static Unit *read_script(Compilation *compilation, SourceSet *sources, const Source *script)
{
    refuse_luau(compilation, script);
    warn_about_size(compilation, script);
    Tokens tokens = preprocess_script(compilation, sources, script);
    vary_globals(compilation, &tokens);
    /* A failed directive or macro leaves holes, and errors about those would only mislead. */
    bool is_parsed = compilation->error_count == 0 || compilation->is_lenient;
    Unit *unit = is_parsed ? parse_script(compilation, &tokens) : NULL;
    array_free(&tokens);
    compilation->is_whole = compilation->error_count == 0;
    if (unit)
        check_script(compilation, unit);
    return unit;
}

Program *compile_script(SourceSet *sources, const Source *script, const CompileOptions *options,
                        Diagnostics *diagnostics)
{
    Compilation compilation = {.options = options};
    return finish(&compilation, read_script(&compilation, sources, script), diagnostics);
}

Unit *compile_leniently(Compilation *compilation, SourceSet *sources, const Source *script)
{
    compilation->is_lenient = true;
    return read_script(compilation, sources, script);
}

void compile_conclude(Compilation *compilation, const Unit *unit, SourceSet *sources,
                      const Source *script, Diagnostics *diagnostics)
{
    const char *dropped = compilation->dropped_names;
    bool was_lenient = !compilation->is_whole || (dropped && *dropped);
    program_release(was_lenient ? compile_script(sources, script, compilation->options, diagnostics)
                                : emit_if_sound(compilation, unit, diagnostics));
}

bool compile_finds_library(SourceSet *sources, const Source *file, const CompileOptions *options)
{
    CompileOptions unheard = *options;
    unheard.hooks = (CompileHooks){0};
    Compilation compilation = {.options = &unheard};
    Tokens tokens = preprocess_script(&compilation, sources, file);
    bool holds_something = tokens.count > 1 || strstr(file->text, "#define");
    bool is_library =
        compilation.error_count == 0 && holds_something && !tokens_hold_state(&tokens);
    Diagnostics ignored = {0};
    compilation_finish(&compilation, &ignored);
    diagnostics_free(&ignored);
    array_free(&tokens);
    compilation_free(&compilation);
    return is_library;
}

Program *compile_typed(Span code, TypedForm form, const TypedScope *scope,
                       const CompileOptions *options, Diagnostics *diagnostics)
{
    const Program *script = vm_program(scope->vm)->script;
    /* The script may have had its dialect from another lslsim.conf than the scene's. */
    CompileOptions in_dialect = *options;
    if (script->dialect == DIALECT_OPENSIM)
        in_dialect.dialect = DIALECT_OPENSIM;
    options = &in_dialect;
    Compilation compilation = {
        .options = options, .macros = script->macros, .dropped_names = script->dropped_names};
    Tokens tokens = preprocess_typed(&compilation, code);
    if (scope->measure)
        join_measures(&compilation, &tokens);
    Unit *unit = parse_typed(&compilation, &tokens, form);
    array_free(&tokens);
    if (unit) {
        unit->frame = scope->frame;
        unit->is_question = scope->is_question;
        check_typed(&compilation, unit, scope);
    }
    return finish(&compilation, unit, diagnostics);
}

/* The checker says nothing of a name that garbled text may have declared. */
static void trust_names(Compilation *compilation, Tokens *tokens)
{
    join_measures(compilation, tokens);
    for (Token *token = tokens->items; token->kind != TOK_END; token++) {
        const char *text = token->text, *dot = memchr(text, '.', token->size);
        bool is_like_builtin = token->size > 2 && memcmp(text, "ll", 2) == 0 && text[2] >= 'A' &&
                               text[2] <= 'Z' && token[1].kind == TOK_OPEN_PAREN;
        if (token->kind != TOK_NAME || is_like_builtin)
            continue;
        if (dot)
            token->size = (unsigned)(dot - text);
        map_put(&compilation->garbled_names, text, token->size, compilation);
    }
}

void compile_check_loosely(Span code, const Vm *empty, const CompileOptions *options,
                           Diagnostics *diagnostics)
{
    Compilation compilation = {.options = options};
    Tokens tokens = preprocess_typed(&compilation, code);
    trust_names(&compilation, &tokens);
    Unit *unit = parse_typed(&compilation, &tokens, TYPED_CODE);
    array_free(&tokens);
    if (unit)
        check_typed(&compilation, unit, &(TypedScope){.vm = empty});
    compilation_finish(&compilation, diagnostics);
    compilation_free(&compilation);
}

bool compile_to_plain_lsl(SourceSet *sources, const Source *script, const CompileOptions *options,
                          Diagnostics *diagnostics, Buffer *out)
{
    Compilation compilation = {.options = options, .is_for_pasting = true};
    Tokens tokens = preprocess_script(&compilation, sources, script);
    bool succeeded = compilation_finish(&compilation, diagnostics);
    if (succeeded)
        tokens_format(out, &tokens);
    array_free(&tokens);
    compilation_free(&compilation);
    return succeeded;
}
