/* expect_value.c - `expect EXPRESSION`, alone or with `=>` or `~>`. */
#include "base/text.h"
#include "scene/code/compare.h"
#include "scene/commands/expect.h"
#include "scene/debugger/snapshot.h"
#include "value/cast.h"

typedef struct Check {
    Invocation *in;
    Asking asking;
    Scope scope;
    Buffer failure;
    bool had_effects;
} Check;

/* What has gone has no place and no variables, which is a failure rather than a mistake. */
static bool compile_side(Check *check, Span side, Snippet *snippet)
{
    Timeline *timeline = command_timeline(check->in);
    Diagnostics *diagnostics = &check->in->session->diagnostics;
    if (snippet_compile(timeline, check->scope, side, TYPED_EXPRESSION, snippet, diagnostics))
        return true;
    if (!timeline->needs_absentee)
        return false;
    buffer_truncate(&check->failure, 0);
    for (size_t i = 0; i < diagnostics->list.count && check->failure.size == 0; i++)
        if (diagnostics->list.items[i].severity == SEVERITY_ERROR)
            buffer_add_text(&check->failure, diagnostics->list.items[i].message);
    diagnostics_free(diagnostics);
    return false;
}

/* A fault is a failure of the expectation; only what does not compile returns false. */
static bool evaluate_side(Check *check, Span side, Value *value)
{
    Timeline *timeline = command_timeline(check->in);
    Snippet snippet;
    if (!compile_side(check, side, &snippet))
        return check->failure.size > 0;
    const Vm *vm = snippet.script->vm;
    Snapshot before = snapshot_of(vm);
    uint64_t effects = timeline->effects;
    const char *fault = snippet_run_take(&snippet, value);
    check->had_effects = effects != timeline->effects ||
                         snapshot_next_change(&before, vm, 0) < before.count ||
                         bytes_find(span_bytes(side), span_size(side), "++", 2) ||
                         bytes_find(span_bytes(side), span_size(side), "--", 2);
    snapshot_free(&before);
    command_keep_take(check->in, *value);
    if (fault && check->failure.size == 0)
        buffer_printf(&check->failure, "got an error: %s", fault);
    return fault || value->type != TYPE_VOID ||
           command_error(check->in, &(Word){.span = side}, "this has no value");
}

/* Appends the values on both sides of a comparison, by evaluating them again. */
static bool describe_relation(Check *check, Code code)
{
    Span sides[] = {{code.span.source, code.span.start, code.relation.start},
                    {code.span.source, code.relation.end, code.span.end}};
    Value values[COUNT_OF(sides)];
    Diagnostics ignored = {0};
    size_t count = 0;
    while (count < COUNT_OF(sides) && evaluate(command_timeline(check->in), check->scope,
                                               sides[count], &values[count], &ignored))
        command_keep_take(check->in, values[count++]);
    diagnostics_free(&ignored);
    if (count < COUNT_OF(sides))
        return false;
    buffer_add_text(&check->failure, "got ");
    value_spell(&check->failure, values[0]);
    buffer_printf(&check->failure, " %.*s ", SPAN_ARGS(code.relation));
    value_spell(&check->failure, values[1]);
    buffer_add_text(&check->failure, ", which is false");
    return true;
}

static void check_truth(Check *check, Value value)
{
    Code code = check->in->statement->code;
    if (value_is_true(value) || (code.relation.source && !check->had_effects &&
                                 !check->asking.is_terse && describe_relation(check, code)))
        return;
    buffer_add_text(&check->failure, "got ");
    value_spell(&check->failure, value);
    buffer_add_text(&check->failure, ", which is false");
}

static bool find_scope(Check *check)
{
    if (!command_scope(check->in, &check->scope))
        return false;
    if (check->asking.prim)
        check->scope =
            (Scope){.prim = realm_find_prim(command_region(check->in)->realm, check->asking.prim)};
    Script *script = script_with_serial(command_region(check->in), check->asking.script);
    if (script && script->prim == check->scope.prim)
        check->scope.script = script;
    check->scope.is_question = check->asking.is_question;
    return true;
}

static bool check_value(Check *check)
{
    const Statement *statement = check->in->statement;
    bool near = statement->comparison == COMPARE_NEARLY;
    Value actual = {0}, expected = {0};
    if (!find_scope(check) || !evaluate_side(check, statement->code.span, &actual) ||
        (statement->comparison != COMPARE_TRUTH &&
         !evaluate_side(check, statement->expected.span, &expected)))
        return false;
    if (check->failure.size > 0)
        return true;
    if (statement->comparison == COMPARE_TRUTH)
        check_truth(check, actual);
    else if (!value_matches(actual, expected, near))
        mismatch_describe(&check->failure, actual, expected, near);
    return true;
}

/* A new string; NULL unless the prim in which the code is to run has gone. */
static char *explain_lost_scope(Invocation *in, Asking asking)
{
    const Names *names = &command_timeline(in)->names;
    Word subject = {.span = in->statement->subject};
    const Name *name = subject.span.source ? word_names_departed(in, &subject) : NULL;
    if (asking.prim && !realm_find_prim(command_region(in)->realm, asking.prim) &&
        !(name = names_find_prim(names, asking.prim)))
        return xstrdup("the object in which this began is not in the region");
    return name ? names_explain_absence(names, name->text) : NULL;
}

bool expect_value(Invocation *in, Asking asking, Buffer *failure)
{
    Check check = {.in = in, .asking = asking, .failure = *failure};
    char *loss = explain_lost_scope(in, asking);
    if (loss)
        buffer_add_text(&check.failure, loss);
    bool ok = loss || check_value(&check);
    free(loss);
    *failure = check.failure;
    return ok;
}
