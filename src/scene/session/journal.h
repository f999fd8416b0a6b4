/* journal.h - what was done to make the present, from which it can be made again.
 *
 * The region is deterministic, so replaying is all that going back takes. A run is
 * replayed to the mark where it really stopped, whether a breakpoint, an error or
 * Ctrl-C stopped it. What the debugger does is kept as data, since it may not have
 * come from a command. */
#ifndef LSLSIM_SCENE_SESSION_JOURNAL_H
#define LSLSIM_SCENE_SESSION_JOURNAL_H

#include "scene/debugger/breakpoint.h"
#include "scene/dispatch/command.h"
#include "scene/session/play.h"

/* The file that a word of the statement turned out to name. */
typedef struct PathUse {
    struct PathUse *next;
    Span word;
    const char *path;
} PathUse;

typedef enum EntryKind {
    ENTRY_COMMAND,
    ENTRY_RUN,
    ENTRY_BREAKPOINT,
    ENTRY_DELETION, /* of a breakpoint */
    ENTRY_FOCUS,
} EntryKind;

/* What a kind does not use is zero. All that an entry points to lasts as long as the session. */
typedef struct Entry {
    Cue cue;              /* the held scene, should this be undone */
    uint64_t events_done; /* in all, by its end */
    EntryKind kind;
    bool is_played; /* it came from that scene */
    bool saw_event; /* any had begun by its end */
    /* The object for code that has none was there by its start. Making that takes a key, and a
     * word of any command may do so, even of one that is not journaled. */
    bool follows_console;

    const Statement *statement;
    const Command *command;
    PathUse *paths;
    Value *answer; /* while it is first run: where bare LSL leaves its value, unprinted */
    const struct Awaited *awaited; /* it is the start of a `wait` for this, or its verdict */
    const NearMiss *miss;          /* what a failed `expect collision` found */
    bool showed_value;             /* it was bare LSL, whose value was printed */
    bool has_failed;               /* it was an expectation, and did not hold */

    bool resumes;      /* it is a run, and the history of the one before it goes on */
    bool is_timed;     /* it ran for just the time that it states */
    bool is_cut_short; /* in a scene, its statement would not stop at `stop` */
    const Run *run;
    Mark stop;

    const Breakpoint *breakpoint;
    int number; /* of the breakpoint that is deleted; 0 for all */

    const Address *address; /* of the script in focus */
    size_t frame;
} Entry;

typedef ARRAY(Entry) Journal;

void entry_note_path(Session *session, Entry *entry, Span word, const char *path);
const char *entry_recall_path(const Entry *entry, Span word); /* NULL if it is not noted */
void entry_note_progress(Entry *entry, const Timeline *timeline);

/* Does what an entry says to the session's timeline, unless it is a run. Only a command can fail.
 */
bool entry_apply(Session *session, Entry *entry);

/* Appends an entry that has just been applied. */
void journal_add(Session *session, Entry entry);

/* The index of the entry for a stretch of this run: the last if it is that run's, else a new one.
 */
size_t journal_open_run(Session *session, const Run *run, bool resumes);

/* Appends a path as a string of the scene language. */
void add_quoted(Buffer *out, const char *text);

/* Appends the journal as a scene that is to be kept at `path`. */
void journal_save(const Session *session, const char *path, Buffer *out);

#endif
