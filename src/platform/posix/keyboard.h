/* keyboard.h - waiting for keys while the line editor has the terminal.
 *
 * A signal that stops or ends the program must find the terminal as the shell left it. libedit's
 * own handlers see to that, but they pass the signal on to the whole process group, and each
 * works only once in a line. So these take their place. */
#ifndef LSLSIM_PLATFORM_POSIX_KEYBOARD_H
#define LSLSIM_PLATFORM_POSIX_KEYBOARD_H

#include <histedit.h>
#include <signal.h>
#include <stdbool.h>

/* Once, for a new editor. */
void keyboard_prepare(EditLine *line);

/* Around the reading of one line. */
void keyboard_take(void);
void keyboard_release(void);

/* Returns false at the end of input, or once `*interrupt` is set. */
bool keyboard_read(EditLine *line, const volatile sig_atomic_t *interrupt, char *byte);

#endif
