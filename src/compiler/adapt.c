#include "compiler/adapt.h"

bool add_varied_value(Compilation *compilation, const Token *name, Tokens *out)
{
    const CompileHooks *hooks = &compilation->options->hooks;
    const char *value =
        hooks->vary ? hooks->vary(hooks->context, token_copy_text(compilation, name), name->span)
                    : NULL;
    if (!value)
        return false;
    size_t first = out->count;
    lex_text(value, strlen(value), false, out);
    for (size_t i = first; i < out->count; i++) {
        out->items[i].span = name->span;
        out->items[i].follows_space |= i == first;
    }
    return true;
}

static bool declares(const Token *token)
{
    return token[0].kind == TOK_TYPE && token[1].kind == TOK_NAME &&
           (token[2].kind == TOK_ASSIGN || token[2].kind == TOK_SEMICOLON);
}

/* Appends the declaration up to its semicolon, which it returns; or if it does not vary, nothing.
 */
static const Token *vary_global(Compilation *compilation, const Token *type, Tokens *out)
{
    const Token *name = type + 1, *end = name;
    size_t count = out->count;
    array_push(out, *type);
    array_push(out, *name);
    array_push(out, (Token){.kind = TOK_ASSIGN, .size = 1, .text = "=", .span = name->span});
    if (!add_varied_value(compilation, name, out)) {
        out->count = count;
        return type;
    }
    while (end->kind != TOK_SEMICOLON && end->kind != TOK_END)
        end++;
    return end;
}

static int depth_after(const Token *token, int depth)
{
    return depth + (token->kind == TOK_OPEN_BRACE) - (token->kind == TOK_CLOSE_BRACE);
}

void vary_globals(Compilation *compilation, Tokens *tokens)
{
    if (!compilation->options->hooks.vary)
        return;
    Tokens varied = {0};
    int depth = 0;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        if (depth == 0 && declares(token))
            token = vary_global(compilation, token, &varied);
        depth = depth_after(token, depth);
        array_push(&varied, *token);
    }
    array_free(tokens);
    *tokens = varied;
}

bool tokens_hold_state(const Tokens *tokens)
{
    int depth = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        TokenKind before = i > 0 ? token[-1].kind : TOK_END;
        if (token->kind == TOK_OPEN_BRACE &&
            (before == TOK_DEFAULT || (depth == 0 && before != TOK_CLOSE_PAREN)))
            return true;
        if (depth == 0 && (token->kind == TOK_DEFAULT || token->kind == TOK_STATE))
            return true;
        depth = depth_after(token, depth);
    }
    return false;
}

static bool starts_measure(const Token *token)
{
    static const char *const members[] = {"pos", "rot",  "vel",   "method",
                                          "url", "path", "query", "body"};
    if (token[0].kind != TOK_NAME || token[1].kind != TOK_DOT)
        return false;
    for (size_t i = 0; i < COUNT_OF(members); i++)
        if (token_is(token + 2, members[i]))
            return true;
    return false;
}

void join_measures(Compilation *compilation, Tokens *tokens)
{
    size_t kept = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        Token token = tokens->items[i];
        if (starts_measure(&tokens->items[i])) {
            const Token *member = &tokens->items[i += 2];
            Buffer name = {0};
            buffer_printf(&name, "%.*s.%.*s", TOKEN_TEXT(token), TOKEN_TEXT(*member));
            token.size = (unsigned)name.size;
            token.text = compilation_hold_text_take(compilation, &name);
            token.span = span_join(token.span, member->span);
        }
        tokens->items[kept++] = token;
    }
    tokens->count = kept;
}
