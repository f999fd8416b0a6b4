/* footprint.h - how large a script's code would be in Mono, and how much memory it may use.
 *
 * Second Life compiles a script to CIL, then adds code to every method and call so that it can
 * be suspended, saved and restored. The size of the CIL and its metadata is counted. What is
 * added is not public, so its sizes are fitted to readings from Second Life; docs/memory.md
 * gives the method, and the suite `memory_readings` repeats it. */
#ifndef LSLSIM_VM_FOOTPRINT_H
#define LSLSIM_VM_FOOTPRINT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/location.h"

/* The wiki's four small examples (3,876, 4,448, 4,968 and 4,972 bytes) fix these. */
enum {
    INSTANCE_BYTES = 292, /* what is not in the assembly */
    HEADER_BYTES = 2350,  /* what every assembly has */
    CODE_BLOCK_BYTES = 512,
};

/* Above the error of every reading. */
enum { MEMORY_ERROR_PERCENT = 10 };

typedef enum CodeTerm {
    TERM_COUNTED, /* a byte of CIL, of metadata or of a string literal */
    TERM_METHOD,  /* saves its frame in a class of its own, and can resume from that */
    TERM_LOCAL,   /* or parameter: a field of that class, with code to store and load it */
    TERM_CALL,    /* is a place to suspend at and to resume from */
    TERM_COUNT
} CodeTerm;

typedef struct CodeTally {
    int64_t of[TERM_COUNT];
} CodeTally;

typedef enum CodePartKind { PART_GLOBAL, PART_FUNCTION, PART_HANDLER } CodePartKind;

/* A literal or a builtin that several parts use is charged to the first. */
typedef struct CodePart {
    CodePartKind kind;
    const char *name;
    const char *state; /* of a handler; else NULL */
    Location location;
    CodeTally tally;
} CodePart;

typedef struct Footprint {
    ARRAY(CodePart) parts; /* the globals in index order, then the functions and handlers */
    int64_t code_bytes;    /* of the whole script */
} Footprint;

typedef struct MemoryRules {
    uint32_t limit;  /* that a script starts with, and the most that it may ask for */
    bool is_strict;  /* it halts as soon as the estimate is past its limit */
    bool is_metered; /* it keeps its peak, and so is measured far more often */
} MemoryRules;

typedef enum MemoryLevel {
    MEMORY_AMPLE,
    MEMORY_NEAR, /* within the margin below the limit */
    MEMORY_OVER, /* within the margin above it */
    MEMORY_EXHAUSTED,
} MemoryLevel;

extern const int code_term_bytes[TERM_COUNT];

int64_t code_tally_bytes(const CodeTally *tally);

/* The size of a script whose parts come to so many bytes. */
int64_t script_code_bytes(int64_t part_bytes);

/* An estimate that is no further than this from the limit may lie on either side of it. */
int64_t memory_margin(int64_t limit);
MemoryLevel memory_level(int64_t used, int64_t limit);

#endif
