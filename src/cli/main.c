/* main.c - finds the subcommand, and sees that its output arrived. */
#include "base/spelling.h"
#include "cli/cli.h"
#include "cli/streams.h"
#include "platform/arguments.h"
#include "platform/files.h"
#include "platform/signals.h"

static bool is_no_file(const char *word)
{
    return files_kind(&disk_files, word) == PATH_MISSING;
}

/* CLI_COUNT if there is none of that name. */
static SubcommandId find_subcommand(const char *name)
{
    SubcommandId id = 0;
    while (id < CLI_COUNT && strcmp(subcommand_table[id].name, name) != 0)
        id++;
    return id;
}

/* NULL if none is near. */
static const char *nearest_subcommand(const char *word)
{
    Spelling spelling = {.word = word};
    for (SubcommandId id = 0; id < CLI_COUNT; id++)
        spelling_offer(&spelling, subcommand_table[id].name);
    spelling_offer(&spelling, "help");
    return spelling.best;
}

static int refuse_subcommand(const char *word)
{
    const char *nearest = nearest_subcommand(word);
    if (nearest)
        return trouble("no command or file '%s'; did you mean '%s'?", word, nearest);
    return trouble("no command or file '%s'; try 'lslsim --help'", word);
}

static int refuse_topic(const char *topic)
{
    const char *nearest = nearest_subcommand(topic);
    if (nearest)
        trouble("no command '%s'; did you mean '%s'?", topic, nearest);
    else
        trouble("no command '%s'; try 'lslsim --help'", topic);
    cli_note("for a scene's commands and LSL's names, type 'help %s' in 'lslsim repl'", topic);
    return EXIT_TROUBLE;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int show_help(const char *topic)
{
    if (!topic || topic[0] == '-' || asks_for_help(topic)) {
        help_print_overview(stdout);
        return EXIT_SUCCESS;
    }
    SubcommandId id = find_subcommand(topic);
    if (id == CLI_COUNT)
        return refuse_topic(topic);
    help_print(id);
    return EXIT_SUCCESS;
}

static int obey(const Settings *settings)
{
    const Subcommand *row = &subcommand_table[settings->subcommand];
    if (settings_count(settings, "--help") > 0)
        return show_help(row->name);
    if (settings_count(settings, "--version") > 0) {
        printf("lslsim %s\n", lslsim_version());
        return EXIT_SUCCESS;
    }
    const char *first = settings->operands.count > 0 ? settings->operands.items[0] : "";
    if (settings->subcommand == CLI_RUN && find_subcommand(first) != CLI_COUNT && is_no_file(first))
        return trouble("the command comes first, as in 'lslsim %s [OPTION]...'", first);
    if (settings->operands.count < row->least_operands)
        return usage_error(settings, "'%s' needs %s", row->name, row->operands);
    if (settings->operands.count > row->most_operands)
        return usage_error(settings, "'%s' is one argument too many",
                           settings->operands.items[row->most_operands]);
    return row->run(settings);
}

static int run_subcommand(SubcommandId id, char *const *arguments)
{
    Settings settings;
    int status = settings_parse(&settings, id, arguments) ? obey(&settings) : EXIT_TROUBLE;
    settings_free(&settings);
    return status;
}

static int dispatch(char *const *arguments)
{
    const char *first = arguments[0];
    if (!first) {
        help_print_overview(stderr);
        return EXIT_TROUBLE;
    }
    if (asks_for_help(first))
        return show_help(arguments[1]);
    SubcommandId id = find_subcommand(first);
    if (id != CLI_COUNT)
        return run_subcommand(id, arguments + 1);
    if (first[0] != '-' && !strpbrk(first, "./") && is_no_file(first))
        return refuse_subcommand(first);
    return run_subcommand(CLI_RUN, arguments);
}

int main(int argc, char **argv)
{
    signals_prepare(EXIT_TROUBLE);
    int status = dispatch(program_arguments(argc, argv));
    flush_stdout();
    return status;
}
