#include "analysis/lint/lint.h"

#include "compiler/walk.h"

/* How many variables and joins to look through for one value. */
enum { MAX_STEPS = 64 };

void lint_warn(const Linter *linter, Span span, const char *format, ...)
{
    if (linter->diagnostics->list.count >= MAX_FINDINGS)
        return;
    Buffer message = {0};
    BUFFER_ADD_FORMATTED(&message, format);
    diagnose(linter->diagnostics, SEVERITY_WARNING, span, "%s", message.bytes);
    buffer_free(&message);
}

static bool keeps_value(const Expr *cast)
{
    Type from = cast->operand->type, to = cast->type;
    return from == to || (type_is_text(from) && type_is_text(to)) ||
           (from == TYPE_INTEGER && to == TYPE_FLOAT);
}

const Expr *lint_known(const Linter *linter, const Expr *expr)
{
    for (int step = 0; step < MAX_STEPS && !expr->is_invalid; step++) {
        const Referent *variable = expr->kind == EXPR_VARIABLE && !expr->variable.member_name
                                       ? index_find(linter->analysis, expr->variable.symbol)
                                       : NULL;
        if (variable && variable->fixed_value)
            expr = variable->fixed_value;
        else if (expr->kind == EXPR_CAST && keeps_value(expr))
            expr = expr->operand;
        else
            break;
    }
    return expr;
}

static const Value *known_literal(const Linter *linter, const Expr *expr)
{
    expr = lint_known(linter, expr);
    return expr->kind == EXPR_LITERAL && !expr->is_invalid ? &expr->literal : NULL;
}

const String *lint_text(const Linter *linter, const Expr *expr)
{
    const Value *value = known_literal(linter, expr);
    return value && type_is_text(value->type) ? value->as.string : NULL;
}

bool lint_number(const Linter *linter, const Expr *expr, double *number)
{
    const Value *value = known_literal(linter, expr);
    if (!value || (value->type != TYPE_INTEGER && value->type != TYPE_FLOAT))
        return false;
    *number = value->type == TYPE_INTEGER ? value->as.integer : value->as.real;
    return true;
}

/* Returns whether those are all of its elements. */
static bool add_elements(const Linter *linter, const Expr *expr, KnownList *list, int *steps)
{
    expr = lint_known(linter, expr);
    if (expr->is_invalid || expr->type != TYPE_LIST || ++*steps > MAX_STEPS)
        return false;
    if (expr->kind == EXPR_BINARY)
        return add_elements(linter, expr->binary.left, list, steps) &&
               add_elements(linter, expr->binary.right, list, steps);
    if (expr->kind != EXPR_CAST && expr->kind != EXPR_LIST)
        return false;
    const Expr *element = expr->kind == EXPR_CAST ? expr->operand : expr->elements.first;
    for (; element; element = expr->kind == EXPR_LIST ? element->next : NULL) {
        if (element->is_invalid)
            return false;
        array_push(&list->elements, element);
    }
    return true;
}

KnownList lint_list(const Linter *linter, const Expr *expr)
{
    KnownList list = {0};
    int steps = 0;
    list.is_whole = add_elements(linter, expr, &list, &steps);
    return list;
}

static void lint_division(const Linter *linter, const Expr *expr)
{
    Operator op = expr->binary.op;
    double divisor = 1;
    if ((op == OPERATOR_DIVIDE || op == OPERATOR_MODULO) &&
        lint_number(linter, expr->binary.right, &divisor) && divisor == 0)
        lint_warn(linter, expr->binary.op_span,
                  "this divides by zero, which halts the script with a Math Error");
}

static bool has_sound_arguments(const Expr *call)
{
    const Parameter *parameter = call->call.builtin->parameters;
    for (const Expr *argument = call->call.arguments.first; argument; argument = argument->next)
        if (argument->is_invalid || argument->type == TYPE_VOID ||
            argument->type != parameter++->type)
            return false;
    return parameter->type == TYPE_VOID;
}

static void lint_call(Linter *linter, const Expr *call)
{
    const Parameter *parameter = call->call.builtin->parameters;
    linter->is_called[call->call.builtin->id] = true;
    if (!has_sound_arguments(call))
        return;
    lint_arguments(linter, call);
    lint_request(linter, call);
    for (const Expr *argument = call->call.arguments.first; argument;
         argument = argument->next, parameter++)
        if (parameter->rules)
            lint_rules(linter, call, parameter, argument);
}

static void lint_expression(void *linter, Expr *expr, Expr *whole)
{
    (void)whole;
    if (expr->kind == EXPR_CALL && expr->call.builtin)
        lint_call(linter, expr);
    else if (expr->kind == EXPR_BINARY && !expr->is_invalid)
        lint_division(linter, expr);
}

static int compare_places(const void *first, const void *second)
{
    const Diagnostic *a = first, *b = second;
    int order = strcmp(a->span.source->path, b->span.source->path);
    if (order == 0 && a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    return order != 0 ? order : strcmp(a->message, b->message);
}

/* A list or a macro that is used twice is wrong only once. */
static void put_in_order(Diagnostics *diagnostics)
{
    Diagnostic *items = diagnostics->list.items;
    size_t kept = 0;
    if (!items)
        return;
    qsort(items, diagnostics->list.count, sizeof *items, compare_places);
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        if (kept > 0 && compare_places(&items[kept - 1], &items[i]) == 0)
            free(items[i].message);
        else
            items[kept++] = items[i];
    }
    diagnostics->list.count = kept;
}

void lint_script(Analysis *analysis, Diagnostics *diagnostics)
{
    Linter linter = {.analysis = analysis, .diagnostics = diagnostics};
    lint_note_handlers(&linter);
    for (const Function *each = analysis->unit->functions; each; each = each->next) {
        linter.function = each;
        if (each->span.source)
            walk_statement(&linter, each->body, &(TreeVisitor){.expression = lint_expression});
    }
    for (const Function *each = analysis->unit->functions; each; each = each->next)
        if (each->state && each->span.source)
            lint_handler(&linter, each);
    lint_names(&linter);
    put_in_order(diagnostics);
    map_free(&linter.handled, NULL);
}
