#include "platform/editor.h"

#include <locale.h>
#include <wchar.h>

#include "platform/posix/history.h"
#include "platform/posix/keyboard.h"
#include "platform/terminal.h"

struct Editor {
    EditorOptions options;
    EditLine *line;
    History *history;
    const char *prompt;
    FILE *screen;
};

static Editor *editor_of(EditLine *line)
{
    void *editor = NULL;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static const char *give_prompt(EditLine *line)
{
    return editor_of(line)->prompt;
}

/* libedit's own reader misses a Ctrl-C that is closely followed by other keys. */
static int read_key(EditLine *line, wchar_t *key)
{
    mbstate_t state = {0};
    for (char byte; keyboard_read(line, editor_of(line)->options.interrupt, &byte);) {
        size_t size = mbrtowc(key, &byte, 1, &state);
        if (size == (size_t)-1)
            state = (mbstate_t){0};
        else if (size != (size_t)-2)
            return 1;
    }
    *key = L'\0';
    return -1;
}

static unsigned char insert(EditLine *line, const char *text)
{
    return el_insertstr(line, text) == 0 ? CC_REFRESH : CC_ERROR;
}

static unsigned char obey_tab(EditLine *line, int key)
{
    (void)key;
    const Editor *editor = editor_of(line);
    const LineInfo *info = el_line(line);
    char *before = xstrndup(info->buffer, (size_t)(info->cursor - info->buffer));
    Suggestions suggestions = editor_suggest(&editor->options, before);
    unsigned char result = CC_REFRESH_BEEP;
    if (suggestions.addition && *suggestions.addition) {
        result = insert(line, suggestions.addition);
    } else if (suggestions.words.count > 1) {
        suggestions_show(&suggestions, editor->screen);
        result = CC_REDISPLAY;
    }
    suggestions_free(&suggestions);
    free(before);
    return result;
}

/* libedit drops what is not ASCII unless the locale says UTF-8, which LSL's text always is. */
static void use_utf8(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
}

Editor *editor_new(const EditorOptions *options)
{
    use_utf8();
    Editor *editor = xcalloc(1, sizeof *editor);
    editor->options = *options;
    editor->screen = stream_is_terminal(stdout) ? stdout : stderr;
    editor->history = history_load();

    EditLine *line = editor->line = el_init("lslsim", stdin, editor->screen, stderr);
    el_set(line, EL_CLIENTDATA, editor);
    el_set(line, EL_EDITOR, "emacs");
    el_wset(line, EL_GETCFN, read_key);
    el_set(line, EL_PROMPT, give_prompt);
    el_set(line, EL_HIST, history, editor->history);
    /* The narrow form of this call leaks copies of its strings. */
    el_wset(line, EL_ADDFN, L"lslsim-complete", L"Complete the word", obey_tab);
    el_set(line, EL_BIND, "^I", "lslsim-complete", NULL);
    el_set(line, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    keyboard_prepare(line);
    el_source(line, NULL);
    return editor;
}

void editor_free(Editor *editor)
{
    if (!editor)
        return;
    el_end(editor->line);
    history_end(editor->history);
    free(editor);
}

const char *editor_read(Editor *editor, const char *prompt)
{
    editor->prompt = prompt;
    int size = 0;
    keyboard_take();
    const char *line = el_gets(editor->line, &size);
    keyboard_release();
    if (line)
        history_remember(editor->history, line);
    else
        fputc('\n', editor->screen);
    return line;
}
