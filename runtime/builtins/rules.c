#include "builtins/rules.h"

Rules rules_open(Call *call, int index)
{
    const List *list = arg_list(call, index);
    return (Rules){call, &call->builtin->parameters[index], list, .args = list->items};
}

void rules_fail(Rules *rules, const char *format, ...)
{
    if (rules->failed)
        return;
    rules->failed = true;
    if (rules->is_quiet)
        return;
    Buffer reason = {0};
    BUFFER_ADD_FORMATTED(&reason, format);
    script_complain(call_script(rules->call), "%s error running rule #%d: %s.",
                    rules->call->builtin->name, rules->ordinal, buffer_text(&reason));
    buffer_free(&reason);
}

bool rules_step(Rules *rules)
{
    if (rules->failed || rules->at >= rules->list->count)
        return false;
    const RuleFamily *family = rules->parameter->rules;
    Value first = rules->list->items[rules->at++];
    rules->ordinal++;
    rules->is_number = first.type == TYPE_INTEGER;
    rules->rule = rules->is_number ? first.as.integer : -1;
    rules->description = family ? rule_find(family, rules->rule) : NULL;
    rules->args = rules->list->items + rules->at;
    return true;
}

bool rules_next(Rules *rules)
{
    if (!rules_step(rules))
        return false;
    if (!rules->is_number)
        rules_fail(rules, "non-integer rule");
    return rules->is_number;
}

static bool serves_as(Value given, const Parameter *argument)
{
    bool is_empty = value_is_text(given) && given.as.string->size == 0;
    return rule_argument_takes(argument, given.type, is_empty);
}

/* A NULL `argument` may be of any type. */
static void take_one(Rules *rules, const Parameter *argument)
{
    const Value *next = rules->list->items + rules->at;
    int place = (int)(next - rules->args) + 1;
    if (rules->at >= rules->list->count) {
        rules_fail(rules, "arg #%d is missing", place);
    } else if (argument && !serves_as(*next, argument)) {
        rules->is_mistyped = true;
        rules_fail(rules, "arg #%d %s expected but %s given", place,
                   type_name(rule_argument_type(argument)), type_name(next->type));
    } else {
        rules->at++;
    }
}

bool rules_take_these(Rules *rules, const Parameter *arguments)
{
    for (; arguments->type != TYPE_VOID && !rules->failed; arguments++)
        take_one(rules, arguments);
    return !rules->failed;
}

void rules_ignore(Rules *rules)
{
    take_one(rules, NULL);
}

/* Only PRIM_TYPE has variants. */
static bool take_variant(Rules *rules, const RuleFamily *variants)
{
    const Rule *variant = rule_find(variants, rules->args->as.integer);
    if (!variant)
        rules_fail(rules, "unknown prim type %d", rules->args->as.integer);
    return variant && rules_take_these(rules, variant->arguments);
}

bool rules_take(Rules *rules)
{
    const Rule *rule = rules->description;
    const Parameter *arguments = rule ? rule_arguments(rule, rules->parameter) : NULL;
    if (!arguments && rules->parameter->rules->is_of_integers) {
        take_one(rules, &(Parameter){.type = TYPE_INTEGER});
        return !rules->failed;
    }
    if (!arguments) {
        rules_fail(rules, "unknown rule");
        return false;
    }
    if (!rules_take_these(rules, arguments))
        return false;
    return !rule->variants || arguments != rule->arguments || take_variant(rules, rule->variants);
}

bool rules_read(Rules *rules)
{
    return rules_next(rules) && rules_take(rules);
}
