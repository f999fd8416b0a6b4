#include "platform/posix/keyboard.h"

#include <errno.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"

static const int watched[] = {SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

/* A handler can reach nothing but globals. */
static volatile sig_atomic_t arrived[COUNT_OF(watched)];
static struct sigaction usual_actions[COUNT_OF(watched)];
static sigset_t usual_mask;
static cc_t interrupt_key;

static void note_arrival(int number)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++)
        if (watched[i] == number)
            arrived[i] = 1;
}

/* As a signal, Ctrl-C has no order among the keys: one that follows it could be read first, and be
 * dropped with the line. So while a line is edited it is a key too. */
void keyboard_prepare(EditLine *line)
{
    el_set(line, EL_SETTY, "-d", "-intr", "intr=", NULL);
}

/* Signals are let in only during the wait for a key, so none can slip in just before it. */
void keyboard_take(void)
{
    /* In the background this stops the program, while `kill` can still end it. */
    tcdrain(STDIN_FILENO);
    struct termios modes;
    interrupt_key = tcgetattr(STDIN_FILENO, &modes) == 0 ? modes.c_cc[VINTR] : _POSIX_VDISABLE;
    struct sigaction action = {.sa_handler = note_arrival};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGINT);
    for (size_t i = 0; i < COUNT_OF(watched); i++)
        sigaddset(&action.sa_mask, watched[i]);
    pthread_sigmask(SIG_BLOCK, &action.sa_mask, &usual_mask);
    for (size_t i = 0; i < COUNT_OF(watched); i++)
        sigaction(watched[i], &action, &usual_actions[i]);
}

void keyboard_release(void)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++)
        sigaction(watched[i], &usual_actions[i], NULL);
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
}

/* Gives the terminal back while the signal does what it usually does. If the program lives on,
 * the shell may have written anything meanwhile, so the line is drawn again. */
static void step_aside(EditLine *line, int number)
{
    el_set(line, EL_PREP_TERM, 0);
    keyboard_release();
    raise(number);
    keyboard_take();
    el_set(line, EL_PREP_TERM, 1);
    el_resize(line);
    el_set(line, EL_REFRESH);
}

static void obey_arrivals(EditLine *line)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        if (!arrived[i])
            continue;
        arrived[i] = 0;
        if (watched[i] == SIGWINCH)
            el_resize(line);
        else
            step_aside(line, watched[i]);
    }
}

static bool was_woken_by_signal(void)
{
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, &usual_mask) < 0 && errno == EINTR;
}

/* With keys waiting, pselect does not let a signal in; but it came before them. */
static void let_signals_in(void)
{
    sigset_t held;
    pthread_sigmask(SIG_SETMASK, &usual_mask, &held);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
}

bool keyboard_read(EditLine *line, const volatile sig_atomic_t *interrupt, char *byte)
{
    while (!*interrupt && was_woken_by_signal())
        obey_arrivals(line);
    let_signals_in();
    /* Read first: while the program is stopped, the shell may take the keys that are waiting. */
    bool has_key = !*interrupt && read(STDIN_FILENO, byte, 1) == 1;
    if (has_key && (cc_t)*byte == interrupt_key && interrupt_key != _POSIX_VDISABLE) {
        raise(SIGINT);
        let_signals_in();
        has_key = false;
    }
    obey_arrivals(line);
    return has_key;
}
