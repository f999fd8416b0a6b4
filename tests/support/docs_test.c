/* The examples in the README and the manual give what they show.
 *
 * A block opened with ```lsl title=NAME or ```scene title=NAME is written to
 * that file. In a ```console block each line after `$ ` is run by the shell, and
 * the lines below it are all that it prints; `...` stands for any lines. */

#include <ctype.h>
#include <unistd.h>

#include "support/support.h"

static Paths pages;

static const char *next_line(const char *text)
{
    const char *end = strchr(text, '\n');
    return end ? end + 1 : text + strlen(text);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *between(const char *start, const char *end)
{
    return keep_take(xstrndup(start, (size_t)(end - start)));
}

static bool lines_match(const char *shown, const char *printed)
{
    if (starts_with(shown, "...\n"))
        return lines_match(next_line(shown), printed) ||
               (*printed && lines_match(shown, next_line(printed)));
    if (!*shown)
        return !*printed;
    return strncmp(shown, printed, (size_t)(next_line(shown) - shown)) == 0 &&
           lines_match(next_line(shown), next_line(printed));
}

static void run_console(const char *page, const char *block)
{
    while (*block) {
        ck_assert_msg(starts_with(block, "$ "), "%s: a console block begins with no command", page);
        const char *shown = next_line(block);
        while (starts_with(shown - 2, "\\\n"))
            shown = next_line(shown);
        const char *command = between(block + 2, shown);
        for (block = shown; *block && !starts_with(block, "$ ");)
            block = next_line(block);

        const char *script = keep_printf("PATH='%s':$PATH; exec 2>&1; %s", BUILD_DIR, command);
        Outcome outcome = run_program("", (const char *const[]){"sh", "-c", script, NULL});
        ck_assert_msg(lines_match(between(shown, block), outcome.out), "%s: $ %sprinted:\n%.3000s",
                      page, command, outcome.out);
    }
}

START_TEST(examples_give_what_they_show)
{
    const char *page = pages.items[_i];
    ck_assert_int_eq(symlink(SOURCE_DIR "/lsl-scripts", "lsl-scripts"), 0);
    for (const char *fence = read_file(page); (fence = strstr(fence, "\n```"));) {
        const char *body = next_line(fence + 1), *end = strstr(body - 1, "\n```");
        ck_assert_msg(end, "%s: a block is never closed", page);
        const char *opening = between(fence + 1, body - 1), *title = strstr(opening, " title=");
        if (title)
            write_file(title + strlen(" title="), between(body, end + 1));
        else if (strcmp(opening, "```console") == 0)
            run_console(page, between(body, end + 1));
        fence = end + 1;
    }
}
END_TEST

/* An anchor is its heading in small letters, with hyphens for spaces and no other punctuation. */
static bool is_anchor_of(const char *anchor, const char *heading)
{
    for (heading += strspn(heading, "# "); *heading && *heading != '\n'; heading++) {
        int letter = *heading == ' ' ? '-' : tolower((unsigned char)*heading);
        if (!isalnum(letter) && letter != '-' && letter != '_')
            continue;
        if (*anchor != letter)
            return false;
        anchor++;
    }
    return !*anchor;
}

static bool has_anchor(const char *page, const char *anchor)
{
    for (const char *line = read_file(page); *line; line = next_line(line))
        if (*line == '#' && is_anchor_of(anchor, line))
            return true;
    return false;
}

START_TEST(links_lead_somewhere)
{
    const char *page = pages.items[_i], *folder = between(page, strrchr(page, '/'));
    for (const char *link = read_file(page); (link = strstr(link, "](")); link++) {
        const char *rest = link + 2 + strcspn(link + 2, ")#"), *target = between(link + 2, rest);
        if (strstr(target, "://"))
            continue;
        const char *path = *target ? keep_printf("%s/%s", folder, target) : page;
        ck_assert_msg(access(path, R_OK) == 0, "%s links to %s, which does not exist", page,
                      target);
        if (*rest != '#')
            continue;
        const char *anchor = between(rest + 1, rest + strcspn(rest, ")"));
        ck_assert_msg(has_anchor(path, anchor), "%s links to %s#%s, which is no heading", page,
                      target, anchor);
    }
}
END_TEST

START_TEST(the_readme_leads_to_every_page)
{
    const char *readme = read_file(SOURCE_DIR "/README.md");
    Paths manual = find_paths(SOURCE_DIR "/docs/*.md");
    for (int i = 0; i < manual.count; i++)
        assert_contains(readme, keep_printf("](docs%s) |", strrchr(manual.items[i], '/')));
}
END_TEST

SUITE(docs)
{
    pages = find_paths(SOURCE_DIR "/{README,docs/*}.md");
    tcase_add_loop_test(tests, examples_give_what_they_show, 0, pages.count);
    tcase_add_loop_test(tests, links_lead_somewhere, 0, pages.count);
    tcase_add_test(tests, the_readme_leads_to_every_page);
}
