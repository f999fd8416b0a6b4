/* Builds what a script is made of, globals, functions and states, and holds them to LSL's order. */
#include "base/spelling.h"
#include "compiler/parse/build.h"

Symbol build_symbol(Parser *parser, TokenRange name)
{
    const Token *token = &parser->tokens[name.end - 1];
    return (Symbol){.name = token_copy_text(parser->compilation, token),
                    .written = token->text,
                    .span = token->span};
}

static const char *type_meant_by(const char *word)
{
    static const struct {
        const char *foreign, *native;
    } habits[] = {
        {"int", "integer"},  {"long", "integer"}, {"bool", "integer"}, {"boolean", "integer"},
        {"double", "float"}, {"str", "string"},   {"char", "string"},  {"uuid", "key"},
    };
    for (size_t i = 0; i < COUNT_OF(habits); i++)
        if (strcmp(word, habits[i].foreign) == 0)
            return habits[i].native;
    Spelling spelling = {.word = word};
    for (Type type = TYPE_INTEGER; type <= TYPE_LIST; type++)
        spelling_offer(&spelling, type_name(type));
    return spelling.best;
}

static void report_unknown_type(Parser *parser, const Token *token)
{
    Compilation *compilation = parser->compilation;
    const char *word = token_copy_text(compilation, token), *meant = type_meant_by(word);
    if (meant)
        report_error(compilation, token->span, "unknown type '%s'; did you mean '%s'?", word,
                     meant);
    else if (token_is(token, "void"))
        report_error(compilation, token->span,
                     "LSL has no type 'void'; a function with no result starts with its name");
    else
        report_error(compilation, token->span, "unknown type '%s'", word);
}

Symbol build_declarator(Parser *parser, TokenRange range)
{
    const Token *type = &parser->tokens[range.first];
    Symbol symbol = build_symbol(parser, range);
    symbol.is_invalid = type->kind != TOK_TYPE;
    if (symbol.is_invalid)
        report_unknown_type(parser, type);
    else
        symbol.type = token_type(type);
    return symbol;
}

Function *build_function(Parser *parser, TokenRange range, Symbol symbol, Statements parameters,
                         Stmt *body)
{
    Arena *arena = &parser->compilation->arena;
    size_t count = 0;
    for (const Stmt *stmt = parameters.first; stmt; stmt = stmt->next)
        count++;
    if (count > MAX_PARAMETERS)
        report(parser->compilation, FINDING_FATAL, symbol.span,
               "too many parameters: the limit is %d", MAX_PARAMETERS);
    Parameter *parameter = arena_alloc(arena, (count + 1) * sizeof *parameter);
    symbol.kind = SYMBOL_FUNCTION;
    symbol.parameters = parameter;
    for (const Stmt *stmt = parameters.first; stmt; stmt = stmt->next) {
        const Symbol *declared = stmt->declare.symbol;
        *parameter++ = (Parameter){declared->type, .name = declared->name};
        symbol.is_invalid |= declared->is_invalid;
    }
    Function *function = arena_alloc(arena, sizeof *function);
    *function = (Function){
        .symbol = symbol,
        .span = range_span(parser, range),
        .parameters = parameters,
        .body = body,
        .is_garbled = parser->syntax_error_count > 0 && parser->last_error >= range.first,
    };
    return function;
}

static void append_function(Parser *parser, FunctionList *list, Function *function)
{
    if (list->last)
        list->last->next = function;
    else
        list->first = function;
    list->last = function;
    parser->unit->function_count++;
}

static void append_global(Parser *parser, Stmt *declaration)
{
    parser->unit->globals = with_statement(parser->unit->globals, declaration);
}

static void require_no_state_yet(Parser *parser, const Symbol *symbol, const char *what)
{
    if (parser->state)
        report_error(parser->compilation, symbol->span,
                     "the %s '%s' must come before the default state", what, symbol->name);
}

void add_global(Parser *parser, Stmt *declaration)
{
    require_no_state_yet(parser, declaration->declare.symbol, "global variable");
    append_global(parser, declaration);
}

void add_global_in_state(Parser *parser, Stmt *declaration)
{
    report_error(parser->compilation, declaration->span,
                 "a state holds only event handlers; declare '%s' before the default state",
                 declaration->declare.symbol->name);
    append_global(parser, declaration);
    parser->state_is_empty = false;
}

void add_function(Parser *parser, Function *function)
{
    /* The checker has a better message for a handler that is outside every state. */
    if (event_find(function->symbol.name) == EVENT_COUNT)
        require_no_state_yet(parser, &function->symbol, "function");
    append_function(parser, &parser->functions, function);
}

void add_handler(Parser *parser, Function *handler)
{
    handler->state = parser->state;
    append_function(parser, &parser->handlers, handler);
    parser->state_is_empty = false;
}

void add_typed(Parser *parser, Stmt *statement)
{
    parser->typed = with_statement(parser->typed, statement);
}

static void append_state(Parser *parser, Symbol symbol)
{
    State *state = arena_alloc(&parser->compilation->arena, sizeof *state);
    state->symbol = symbol;
    state->symbol.kind = SYMBOL_STATE;
    state->symbol.index = parser->unit->state_count++;
    if (parser->state)
        parser->state->next = state;
    else
        parser->unit->states = state;
    parser->state = state;
    parser->state_is_empty = true;
}

void begin_state(Parser *parser, TokenRange name)
{
    Symbol symbol = build_symbol(parser, name);
    if (!parser->state && parser->syntax_error_count == 0 &&
        parser->tokens[name.first].kind != TOK_DEFAULT)
        report_error(parser->compilation, symbol.span, "the first state must be 'default'");
    append_state(parser, symbol);
}

void begin_misspelt_state(Parser *parser, TokenRange name)
{
    Symbol symbol = build_symbol(parser, name);
    if (parser->state) {
        report_error(parser->compilation, symbol.span, "expected 'state' before '%s'", symbol.name);
    } else {
        report_error(parser->compilation, symbol.span,
                     "expected '(' after '%s'; or did you mean 'default'?", symbol.name);
        symbol.name = "default";
    }
    append_state(parser, symbol);
}

void finish_state(Parser *parser, TokenRange range)
{
    parser->state->span = range_span(parser, range);
    const Symbol *symbol = &parser->state->symbol;
    if (parser->state_is_empty && parser->syntax_error_count == 0)
        report_error(parser->compilation, symbol->span,
                     "the state '%s' needs at least one event handler", symbol->name);
}

void finish_script(Parser *parser)
{
    unsigned last = parser->token_count > 1 ? parser->token_count - 2 : 0;
    Span span = parser->tokens[last].span;
    /* A library becomes a script by a state that stands nowhere and handles nothing. */
    if (!parser->state && parser->compilation->options->as_library)
        append_state(parser, (Symbol){.name = "default", .written = "default"});
    if (!parser->state && parser->syntax_error_count == 0)
        report_error(parser->compilation, span_after(span), "a script needs a 'default' state");
}
