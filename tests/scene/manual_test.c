/* manual_test.c - the manual agrees with the tables of commands and records. */
#include "scene/session/interpreter.h"
#include "support/support.h"

#define DOCS SOURCE_DIR "/docs/"

START_TEST(the_table_of_kinds_is_the_one_in_the_source)
{
    const char *row = strstr(read_file(DOCS "output.md"), "\n| KIND | `by=` | TEXT |");
    ck_assert_ptr_nonnull(row);
    row = strstr(row, "\n| `");
    for (const RecordKindInfo *kind = record_kinds; kind < record_kinds + KIND_COUNT; kind++) {
        if (!kind->text)
            continue;
        const char *start =
            keep_printf("\n| `%s` | %s | %s |", kind->word, kind->subject, kind->text);
        ck_assert_msg(strncmp(row, start, strlen(start)) == 0, "docs/output.md lacks:%s", start);
        row = strchr(row + 1, '\n');
    }
    ck_assert_msg(row[1] == '\n', "docs/output.md has a kind too many:%.40s", row);
}
END_TEST

START_TEST(every_command_is_listed)
{
    const char *page = keep_printf("%s%s%s", read_file(DOCS "scenes.md"),
                                   read_file(DOCS "avatars.md"), read_file(DOCS "repl.md"));
    for (const CommandGroup *const *group = command_groups; *group; group++)
        for (const Command *command = (*group)->commands; command->name; command++)
            ck_assert_msg(strstr(page, keep_printf("`%s ", command->name)) ||
                              strstr(page, keep_printf("`%s`", command->name)),
                          "the manual lacks the command %s", command->name);
}
END_TEST

SUITE(scene_manual)
{
    tcase_add_test(tests, the_table_of_kinds_is_the_one_in_the_source);
    tcase_add_test(tests, every_command_is_listed);
}
