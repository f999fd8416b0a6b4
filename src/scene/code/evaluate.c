#include "scene/code/evaluate.h"

#include "scene/code/measure.h"

#define UNDECLARED "undeclared " /* how the checker begins that error */

Scope scope_default(const Timeline *timeline)
{
    Script *stopped = progress_focused_script(&timeline->progress, timeline->region);
    if (stopped)
        return (Scope){.prim = stopped->prim, .script = stopped};
    const Name *current = timeline->names.current;
    return (Scope){.prim = current
                               ? realm_find_prim(timeline->region->realm, current->value.as.string)
                               : NULL};
}

bool command_scope(Invocation *in, Scope *scope)
{
    Word subject = {.span = in->statement->subject};
    Scope usual = scope_default(command_timeline(in));
    *scope = usual;
    if (!subject.span.source)
        return true;
    if (!word_scripted_prim(in, &subject, &scope->prim, &scope->script))
        return false;
    if (!scope->script && scope->prim == usual.prim)
        *scope = usual;
    return true;
}

bool command_needs_object(Invocation *in, Scope scope)
{
    const Name *current = command_timeline(in)->names.current;
    return scope.prim ||
           (current ? command_absent(in, NULL, current->text)
                    : command_error(in, NULL, "there is no current object, so name one"));
}

/* What one compilation has looked up. */
typedef struct Lookup {
    Timeline *timeline;
    const Script *script;
    ARRAY(Value) lent;
} Lookup;

/* A variable that was typed while there was no object stays readable from every scope. */
static bool find_loose_variable(Lookup *lookup, const char *name, Value *value)
{
    Timeline *timeline = lookup->timeline;
    if (!timeline->has_loose_code || lookup->script == script_console(timeline->region, NULL))
        return false;
    SourceSet *sources = source_set_new(NULL, NULL);
    const Source *source = source_from_text(sources, "", name, strlen(name));
    Diagnostics ignored = {0};
    bool found = evaluate(timeline, (Scope){.script = script_console(timeline->region, NULL)},
                          (Span){source, 0, source->size}, value, &ignored);
    if (found)
        array_push(&lookup->lent, *value);
    diagnostics_free(&ignored);
    source_set_free(sources);
    return found;
}

static bool find_name(void *context, const char *text, Value *value)
{
    Lookup *lookup = context;
    const Name *name = names_find(&lookup->timeline->names, text);
    if (!name)
        return find_loose_variable(lookup, text, value);
    const Prim *copy = name->taken_as ? name_prim(name, lookup->timeline->region) : NULL;
    *value = copy ? value_key(copy->key) : name->value;
    return true;
}

static char *pass_measure(void *context, const char *name, const char *member, Value *value)
{
    const Lookup *lookup = context;
    return measure(lookup->timeline, name, member, value);
}

/* Code that is in no file has the options of the first script. */
static const Configuration *configuration_of(Session *session, Span code)
{
    const Library *library = &session->library;
    if (code.source->written)
        return library_configuration(session, code.source->path);
    return library->scripts.count > 0
               ? library_configuration(session, library->scripts.items[0]->path)
               : &library->configurations.given;
}

static Program *compile_in(Timeline *timeline, const Script *script, TypedScope scope, Span code,
                           TypedForm form, Diagnostics *diagnostics)
{
    Lookup lookup = {.timeline = timeline, .script = script};
    scope.vm = script->vm;
    scope.find_name = find_name;
    scope.measure = pass_measure;
    scope.context = &lookup;
    CompileOptions options =
        timeline_compile_options(timeline, configuration_of(timeline->session, code));
    Program *program = compile_typed(code, form, &scope, &options, diagnostics);
    for (size_t i = 0; i < lookup.lent.count; i++)
        value_release(lookup.lent.items[i]);
    array_free(&lookup.lent);
    return program;
}

static bool compile_for(Timeline *timeline, Script *script, Span code, TypedForm form,
                        bool is_question, Snippet *snippet, Diagnostics *diagnostics)
{
    TypedScope scope = {
        .with_locals = script == progress_focused_script(&timeline->progress, timeline->region),
        .frame = timeline->progress.focus.frame,
        .is_question = is_question,
    };
    *snippet = (Snippet){script, compile_in(timeline, script, scope, code, form, diagnostics),
                         is_question ? timeline : NULL};
    timeline->session->has_typed_functions |=
        snippet->program &&
        program_function_count(snippet->program) > program_function_count(vm_program(script->vm));
    return snippet->program != NULL;
}

static size_t count_errors(Timeline *timeline, Script *script, Span code, TypedForm form)
{
    Diagnostics trial = {0};
    Snippet snippet;
    if (compile_for(timeline, script, code, form, false, &snippet, &trial))
        program_release(snippet.program);
    size_t errors = trial.error_count;
    diagnostics_free(&trial);
    return errors;
}

/* The script to blame if the code suits none: the one in which it has the fewest errors. */
static Script *best_script(Timeline *timeline, const Prim *prim, Span code, TypedForm form)
{
    Script *best = prim->scripts.items[0];
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < prim->scripts.count && prim->scripts.count > 1 && fewest > 0; i++) {
        size_t errors = count_errors(timeline, prim->scripts.items[i], code, form);
        if (errors < fewest) {
            best = prim->scripts.items[i];
            fewest = errors;
        }
    }
    return best;
}

Prim *library_shelf(Timeline *timeline)
{
    return script_console(timeline->region, NULL)->prim;
}

/* What `use` has brought in serves where the scope's own script does not. */
static Script *script_or_library(Timeline *timeline, Script *own, Span code, TypedForm form)
{
    size_t errors = count_errors(timeline, own, code, form);
    if (errors == 0)
        return own;
    Script *library = best_script(timeline, library_shelf(timeline), code, form);
    size_t library_errors = count_errors(timeline, library, code, form);
    return library_errors < errors || (library_errors == errors && own == own->prim->console)
               ? library
               : own;
}

Script *scope_script(Timeline *timeline, Scope scope, Span code, TypedForm form)
{
    if (scope.script || !scope.prim || scope.prim->scripts.count == 0)
        return scope.script;
    return best_script(timeline, scope.prim, code, form);
}

/* A new string; NULL unless the identifier was in a script that the named prim has lost. */
static char *explain_loss(const Name *name, const Prim *prim, const char *identifier)
{
    const Departures *departures = &name->departures;
    const LostScript *lost = departures_find_owner(departures, prim, identifier);
    if (!lost)
        return NULL;
    if (!prim && departures->fate)
        return xprintf("'%s' went with %s, which %s at %.3fs", identifier, name->text,
                       departures->fate, frames_to_seconds(departures->frame));
    return xprintf("'%s' went with the script \"%s\", which was removed from %s at %.3fs",
                   identifier, lost->name->bytes, name->text, frames_to_seconds(lost->frame));
}

/* What was declared until its script or object went is no mistake of spelling. */
static void explain_losses(Timeline *timeline, Scope scope, Diagnostics *diagnostics)
{
    const Name *name = scope.prim     ? names_find_prim(&timeline->names, scope.prim->key)
                       : scope.script ? NULL
                                      : timeline->names.current;
    for (size_t i = 0; name && i < diagnostics->list.count; i++) {
        Diagnostic *diagnostic = &diagnostics->list.items[i];
        if (strncmp(diagnostic->message, UNDECLARED, strlen(UNDECLARED)) != 0)
            continue;
        char *identifier = xstrndup(span_bytes(diagnostic->span), span_size(diagnostic->span));
        char *reason = explain_loss(name, scope.prim, identifier);
        free(identifier);
        if (!reason)
            continue;
        free(diagnostic->message);
        diagnostic->message = reason;
        timeline->needs_absentee = true;
    }
}

bool snippet_compile(Timeline *timeline, Scope scope, Span code, TypedForm form, Snippet *snippet,
                     Diagnostics *diagnostics)
{
    Script *script = scope_script(timeline, scope, code, form);
    if (!script)
        script = script_console(timeline->region, scope.prim);
    if (!scope.script && timeline->has_libraries)
        script = script_or_library(timeline, script, code, form);
    timeline->has_loose_code |= !scope.prim && form == TYPED_CODE;
    timeline->needs_absentee = false;
    if (compile_for(timeline, script, code, form, scope.is_question, snippet, diagnostics))
        return true;
    explain_losses(timeline, scope, diagnostics);
    return false;
}

const char *snippet_run_take(Snippet *snippet, Value *value)
{
    *value = (Value){0};
    const char *failure =
        snippet->asked ? question_ask(snippet->asked, snippet->script, snippet->program, value)
                       : script_evaluate(snippet->script, snippet->program, value);
    program_release(snippet->program);
    snippet->program = NULL;
    return failure;
}

bool evaluate(Timeline *timeline, Scope scope, Span expression, Value *value,
              Diagnostics *diagnostics)
{
    Snippet snippet;
    if (!snippet_compile(timeline, scope, expression, TYPED_EXPRESSION, &snippet, diagnostics))
        return false;
    const char *failure = snippet_run_take(&snippet, value);
    if (!failure && value->type == TYPE_VOID)
        failure = "this has no value";
    if (failure)
        diagnose(diagnostics, SEVERITY_ERROR, expression, "%s", failure);
    return !failure;
}

Program *question_compile(Timeline *timeline, const Script *script, size_t frame, Span expression,
                          Diagnostics *diagnostics)
{
    bool with_locals = frame != NO_FRAME;
    TypedScope scope = {
        .with_locals = with_locals, .frame = with_locals ? frame : 0, .is_question = true};
    return compile_in(timeline, script, scope, expression, TYPED_EXPRESSION, diagnostics);
}

const char *question_ask(Timeline *timeline, Script *script, Program *question, Value *value)
{
    *value = (Value){0};
    timeline->is_asked = true;
    const char *failure = script_evaluate(script, question, value);
    timeline->is_asked = false;
    return failure || value->type != TYPE_VOID ? failure : "this has no value";
}
