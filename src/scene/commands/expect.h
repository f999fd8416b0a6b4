/* expect.h - the checks of `expect` and `wait`.
 *
 * Each appends to `failure` what happened instead, or nothing if the expectation holds. */
#ifndef LSLSIM_SCENE_COMMANDS_EXPECT_H
#define LSLSIM_SCENE_COMMANDS_EXPECT_H

#include "scene/code/evaluate.h"
#include "scene/commands/record_pattern.h"

/* How an expectation's code is run. */
typedef struct Asking {
    bool is_question;   /* so that it changes nothing */
    bool is_terse;      /* any failure will do, since nobody reads it */
    uint64_t script;    /* the serial of the one to run it in, if that is still there; may be 0 */
    const String *prim; /* the key of the one to run it in, instead of the default; may be NULL */
} Asking;

/* False only for a bad command, not for a failed expectation. */
bool expect_value(Invocation *in, Asking asking, Buffer *failure);

void expect_record(Invocation *in, const RecordPattern *pattern, Buffer *failure);

/* This one gives its own verdict. */
bool expect_peak(Invocation *in);

/* The kind of record that the statement is about; nowhere if it is about a value. */
Span expected_kind(Invocation *in);

#endif
