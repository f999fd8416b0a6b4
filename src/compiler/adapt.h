/* adapt.h - changes to the tokens that a scene asks for, between preprocessing and parsing. */
#ifndef LSLSIM_COMPILER_ADAPT_H
#define LSLSIM_COMPILER_ADAPT_H

#include "compiler/token.h"

/* Appends the tokens of the value that the hooks give this global or macro; false if none. */
bool add_varied_value(Compilation *compilation, const Token *name, Tokens *out);

/* Gives each global its varied value, in place of its own. */
void vary_globals(Compilation *compilation, Tokens *tokens);

/* Whether there is anything that was meant as a state, however it is misspelt. */
bool tokens_hold_state(const Tokens *tokens);

/* Makes one name of `Ball.pos`, which is no component, so that it may have components itself. */
void join_measures(Compilation *compilation, Tokens *tokens);

#endif
