/* evaluate.h - runs typed LSL in the scope of a script. */
#ifndef LSLSIM_SCENE_CODE_EVALUATE_H
#define LSLSIM_SCENE_CODE_EVALUATE_H

#include "scene/session/interpreter.h"

typedef struct Scope {
    Prim *prim;       /* NULL for code that has no object */
    Script *script;   /* NULL for the first of the prim's scripts against which the code compiles */
    bool is_question; /* the code is to change nothing; see below */
} Scope;

/* The script that is in the debugger's focus, or else the current object. */
Scope scope_default(const Timeline *timeline);

/* The scope that the statement names before its colon, or else the default. */
bool command_scope(Invocation *in, Scope *scope);

/* Whether the scope has a prim; if not, it reports why. */
bool command_needs_object(Invocation *in, Scope scope);

/* The script in which code with this scope runs; NULL if the scope has none. */
Script *scope_script(Timeline *timeline, Scope scope, Span code, TypedForm form);

/* The prim, in no region, whose scripts are the files that `use` has brought in. */
Prim *library_shelf(Timeline *timeline);

/* Typed code, compiled. */
typedef struct Snippet {
    Script *script;
    Program *program;
    Timeline *asked; /* NULL unless it is a question */
} Snippet;

bool snippet_compile(Timeline *timeline, Scope scope, Span code, TypedForm form, Snippet *snippet,
                     Diagnostics *diagnostics);

/* Runs and frees it. Returns NULL and a value, perhaps of TYPE_VOID, or else why it failed. */
const char *snippet_run_take(Snippet *snippet, Value *value);

/* Compiles and runs an expression that must have a value. Any failure is diagnosed. */
bool evaluate(Timeline *timeline, Scope scope, Span expression, Value *value,
              Diagnostics *diagnostics);

/* A question is an expression that cannot change anything, so it needs no place in the journal:
 * what it assigns is forgotten, and a builtin that would change the world fails it. */
#define NO_FRAME SIZE_MAX

/* It sees the locals of `frame`, unless that is NO_FRAME. NULL if it has errors. */
Program *question_compile(Timeline *timeline, const Script *script, size_t frame, Span expression,
                          Diagnostics *diagnostics);

/* Returns NULL and a value, or else why it failed. */
const char *question_ask(Timeline *timeline, Script *script, Program *question, Value *value);

#endif
