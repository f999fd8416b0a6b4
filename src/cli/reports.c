#include "cli/reports.h"

#include <errno.h>

#include "base/text.h"
#include "cli/cli.h"
#include "platform/files.h"
#include "platform/path.h"

static bool refuse_output(const char *path, const char *reason)
{
    trouble("cannot write '%s': %s", path, reason);
    return false;
}

static bool is_operand(const Settings *settings, const char *path)
{
    if (strcmp(path, "-") == 0 || files_kind(&disk_files, path) != PATH_FILE)
        return false;
    for (size_t i = 0; i < settings->operands.count; i++)
        if (files_are_same(&disk_files, settings->operands.items[i], path))
            return true;
    return false;
}

bool open_output(const Settings *settings, Output *output, const char *path)
{
    *output = (Output){0};
    if (!path)
        return true;
    const char *extension = path_extension(path);
    /* As when `--plot *.lsl` has lost its argument. A script may have any name, though. */
    if (lslsim_kind_of(path) != LSLSIM_SCRIPT || text_compare_caseless(extension, ".lsl") == 0 ||
        is_operand(settings, path))
        return refuse_output(path, "a report would replace a script, scene or cases file");
    if (path == settings->plot && *extension && text_compare_caseless(extension, ".svg") != 0)
        cli_note("a plot is always SVG, though '%s' is not named so", path);
    return output_open(output, path) || refuse_output(path, strerror(errno));
}

bool commit_output(Output *output)
{
    return output_commit(output) || refuse_output(output->path, strerror(errno));
}

bool open_outputs(const Settings *settings, Output *first, const char *first_path, Output *second,
                  const char *second_path)
{
    if (!open_output(settings, first, first_path))
        return false;
    bool opened = open_output(settings, second, second_path);
    if (opened && first->target && second->target && strcmp(first->target, second->target) == 0) {
        output_discard(second);
        opened = refuse_output(second_path, "it is named for two reports");
    }
    if (!opened)
        output_discard(first);
    return opened;
}
