/* interpreter.h - the inside of a session, for src/scene and the REPL.
 *
 * A Timeline is all that commands have made: the region, its names, breakpoints
 * and replaced builtins. It can be cloned, or thrown away and made again from the
 * journal. The Session is what outlasts that: options, files, programs, the journal,
 * its checkpoints and the scene that is held. */
#ifndef LSLSIM_SCENE_SESSION_INTERPRETER_H
#define LSLSIM_SCENE_SESSION_INTERPRETER_H

#include "scene/debugger/breakpoint.h"
#include "scene/dispatch/command.h"
#include "scene/session/advance.h"
#include "scene/session/checkpoint.h"
#include "scene/session/definitions.h"
#include "scene/session/history.h"
#include "scene/session/journal.h"
#include "scene/session/library.h"
#include "scene/session/names.h"
#include "scene/session/outside.h"
#include "scene/session/play.h"
#include "scene/session/replacement.h"
#include "scene/session/replay.h"
#include "scene/session/session.h"
#include "scene/syntax/syntax.h"

enum { MAX_SCENE_DEPTH = 16, MAX_SCENE_LOADS = 10000 }; /* for scenes that load scenes */

#define QUESTION_FAULT "it would change the world"

/* Command.traits. A command with none changes the world, and is journaled. */
enum {
    TRAIT_UNJOURNALED = 1 << 0, /* it only looks, or it sees to the journal itself */
    TRAIT_ADVANCES = 1 << 1,    /* by play_run, which journals the run */
    TRAIT_NEEDS_PROBES = 1 << 2,
    TRAIT_REPLACES = 1 << 3, /* its first word is a builtin that must be replaceable */
    TRAIT_YIELDS = 1 << 4,   /* at the prompt, a line that is good LSL is not this command */
    TRAIT_OBSERVES =
        1 << 5, /* it is journaled, but is no act for a `wait` to await the answer to */
};

struct Timeline {
    Session *session;
    Region *region;
    Names names;
    History history;
    Progress progress;
    Breakpoints breakpoints;
    Replacements replacements;
    const ReplyUse *reply_uses;
    uint64_t age;      /* how many checkpoints have been taken of it and its forebears */
    uint64_t effects;  /* typed calls so far that did more than look */
    uint64_t readings; /* of the world, by any code: what they gave may change with time alone */
    const struct HttpRequest *request; /* while a reply to it is being computed */
    bool is_asked;                     /* a question is running, which may only look */
    bool needs_absentee; /* code has failed to compile for want of what is not in the region */
    bool has_libraries;  /* from `use` */
    bool has_loose_code; /* code was run with no object, and may have declared variables */
};

struct Session {
    SessionOptions options;
    Timeline *timeline;
    Library library;
    Journal journal;
    Checkpoints checkpoints;
    Player player;
    Map real_replies;     /* RealReplies, by what was asked */
    Arena arena;          /* statements, and what the journal points to */
    SourceSet *texts;     /* scenes, cases and typed lines */
    ARRAY(String *) kept; /* for the journal */
    Map paths;            /* each to a copy of itself */
    ARRAY(Definition) definitions;

    Diagnostics diagnostics; /* not yet shown */
    SessionOutcome outcome;
    const volatile sig_atomic_t *interrupt; /* set if a person can stop a run */
    Frame final_frame;                      /* where session_run_out ends; 0 until it is called */
    int scene_depth, loads;
    int approaches;     /* how many have been worked out, each by a replay */
    size_t repeated;    /* how many commands `repeat` has made */
    bool has_run_limit; /* it was given, so it also ends `step` and its kin */
    bool is_probing;    /* statements are counted, since something has needed that */
    Frame probed_since; /* checkpoints from before then may have passed no probes */
    bool has_let_requests_in;
    bool has_typed_functions;
    bool has_advanced, has_quit, is_replaying;
};

struct Invocation {
    Session *session;
    const Statement *statement;
    const Command *command;
    Entry *entry;              /* its place in the journal, or its place to be */
    ARRAY(const Word *) words; /* the positional ones */
    Arena scratch;
    ARRAY(Value) borrowed; /* released when the command ends */
};

/* What runs `NAME: CODE` and bare LSL, which start with no command's name. */
extern const Command code_command;

/* Every group, in the order of `help`, then NULL. */
extern const CommandGroup *const command_groups[];

/* NULL if there is no such command. */
const Command *command_find(Span name);
bool command_exists(Span name);
const char *command_nearest(const char *misspelt);

/* NULL if the statement has no known command. */
const Command *statement_command(const Statement *statement);

/* The same, once its words and options have been checked; else NULL. */
const Command *statement_check(Session *session, const Statement *statement);

/* Runs an entry's command, without journaling it. */
bool entry_run(Session *session, Entry *entry);

/* Each runs a command that has been checked, and journals it if it succeeds. */
bool session_perform(Session *session, const Statement *statement);
bool session_perform_entry(Session *session, Entry *entry);

/* The same for a statement and those after it, up to the first that fails. */
bool session_perform_all(Session *session, const Statement *first);

/* Parses a scene, checks it and makes ready for it. An empty one gives NULL. */
bool session_read_scene(Session *session, const Source *source, const Statement **first);

/* Runs what was typed at the prompt, which began on line `line` of the input. */
void session_type(Session *session, const char *text, int line);

/* Parses and runs a scene. If `holds`, it stops where time would advance. */
bool session_play_source(Session *session, const Source *source, bool holds);

/* Shows the waiting diagnostics, and returns whether none was an error. */
bool session_flush(Session *session);

/* Shows a line to the user, made harmless. */
void session_say(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Shows the lines as they are, and frees them. */
void session_display_take(Session *session, Buffer *lines);

/* Records the outcome of an expectation: it holds if `failure` is empty. Frees that.
 * `miss` is NULL but for a collision that did not happen. */
void session_judge_take(Session *session, Span expectation, Buffer *failure, const NearMiss *miss);

/* A copy that lasts as long as the session. */
const char *session_keep_text(Session *session, const char *text);

/* `relative`, as the scene means it. The result lasts as long as the session. */
const char *session_path(Session *session, const Source *scene, const char *relative);

/* The configuration's options, with the session's hooks, and Owner as the agent of the macros. */
CompileOptions timeline_compile_options(const Timeline *timeline,
                                        const Configuration *configuration);

Timeline *timeline_new(Session *session);
void timeline_free(Timeline *timeline);

/* Its future is the original's. `*bytes`, unless NULL, estimates its size, without its history. */
Timeline *timeline_clone(Timeline *timeline, size_t *bytes);

/* Gives the region its director, as the session now needs it. */
void timeline_direct(Timeline *timeline);

static inline bool timeline_has_console(const Timeline *timeline)
{
    return timeline->region->realm->nowhere != NULL;
}

static inline Timeline *command_timeline(const Invocation *in)
{
    return in->session->timeline;
}

static inline bool command_is_typed(const Invocation *in)
{
    return in->statement->dialect == DIALECT_PROMPT;
}

/* Each keeps its result until the command ends. */
const char *command_text(Invocation *in, Span span);
Value command_keep_take(Invocation *in, Value value);

/* Reports that `word` is no known `what`, with `suggestion` if that is not NULL. */
bool command_unknown(Invocation *in, const Word *word, const char *what, const char *suggestion);

/* The option's first value; NULL if it was not given. */
const Word *statement_option(const Statement *statement, const char *name);

/* Such a statement needs scripts whose memory is metered. */
bool statement_expects_peak(const Statement *statement);

/* The first positional word at or after `from`; NULL if there is none. */
const Word *word_positional(const Word *from, const Statement *statement, const Command *command);
bool word_is_flag(const Word *word, const Statement *statement, const Command *command);

/* A value of this type, or of one that LSL converts to it unasked. `word` is not NULL. */
bool word_typed(Invocation *in, const Word *word, Type type, Value *value);

/* As word_value, but a failure is not reported. */
bool word_try_value(Invocation *in, const Word *word, Value *value);

bool word_event(Invocation *in, const Word *word, EventId *event);

/* The path that a word gives, relative to its scene; it lasts as long as the session. */
bool word_path(Invocation *in, const Word *word, const char **path);

/* The words from `first` up to the next option as one word, so that it may have spaces. */
Word words_joined(const Word *first);

#endif
