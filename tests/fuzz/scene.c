/* Scenes, cases and typed lines. The input is played as a scene, or typed at a prompt that then
 * goes back. Since a run may be of any length, each is interrupted after a moment. */
#include "fuzz.h"
#include "run/prompt.h"
#include "scene/session/session.h"
#include "scene/syntax/syntax.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

#define SCENE_FILE "input.scene"

enum { SCENE_MICROSECONDS = 40000, LINE_MICROSECONDS = 8000 };

static bool is_command(Span name)
{
    return span_is(name, "run") || span_is(name, "print") || span_is(name, "expect");
}

static void parse_cases(const uint8_t *data, size_t size)
{
    SourceSet *sources = source_set_new(&confined_files, NULL);
    Arena arena = {0};
    const Source *source = source_from_text(sources, SCENE_FILE, (const char *)data, size);
    syntax_parse(source, DIALECT_CASES, is_command, sources, &arena);
    syntax_is_open(source->text, is_command);
    arena_free(&arena);
    source_set_free(sources);
}

static void on_diagnostic(void *context, const Diagnostic *diagnostic)
{
    (void)context;
    fuzz_check_diagnostic(diagnostic);
}

static volatile sig_atomic_t interrupt;

static void on_time_up(int signal_number)
{
    (void)signal_number;
    interrupt = 1;
}

/* Ctrl-C is pressed after so much processor time; 0 is never. */
static void allow(suseconds_t microseconds)
{
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_time_up, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = microseconds}, NULL);
    interrupt = 0;
}

static Session *begin(bool paused)
{
    Session *session = session_new(&(SessionOptions){
        .files = &confined_files, .paused = paused, .hooks.diagnose = on_diagnostic});
    session_interrupt_on(session, &interrupt);
    return session;
}

static void play(const uint8_t *data, size_t size)
{
    FILE *file = fopen(SCENE_FILE, "w");
    fuzz_require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                 "the scratch folder can be written");

    Session *session = begin(false);
    allow(SCENE_MICROSECONDS);
    session_load_scene(session, SCENE_FILE);
    session_free(session);
}

/* A prompt goes on after a bad line or an interrupted run, so this reaches every line. */
static void type(const uint8_t *data, size_t size)
{
    Prompt prompt = {.session = begin(true)};
    for (const char *at = (const char *)data, *end = at + size; at < end;) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        size_t length = (size_t)((line_end ? line_end + 1 : end) - at);
        allow(LINE_MICROSECONDS);
        prompt_feed(&prompt, at, length);
        at += length;
    }
    allow(SCENE_MICROSECONDS);
    prompt_end(&prompt);
    prompt_type(&prompt, "back\nstep");
    session_free(prompt.session);
    prompt_free(&prompt);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    parse_cases(data, size);
    (size % 2 ? type : play)(data, size);
    allow(0);
    return 0;
}
