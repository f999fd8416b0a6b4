#include "run/discover.h"

#include "run/batch.h"
#include "run/exports.h"
#include "text/file_kind.h"

/* Whether the entry of a folder leads somewhere else. */
static bool is_link(const Files *files, const char *folder, const char *path)
{
    char *parent = files_resolve(files, folder), *real = files_resolve(files, path);
    char *expected = parent ? path_join(parent, path_base(path)) : NULL;
    bool leads_away = expected && real && strcmp(expected, real) != 0;
    free(expected);
    free(real);
    free(parent);
    return leads_away;
}

static bool is_test(const char *path)
{
    return file_kind(path) != FILE_SCRIPT;
}

static bool is_script(const char *path)
{
    return path_has_extension(path, SCRIPT_EXTENSIONS);
}

static bool search_folder(const Files *files, const Log *log, const char *folder,
                          bool (*is_wanted)(const char *path), PathList *found)
{
    PathList names = {0};
    const char *reason = files_list(files, folder, &names);
    if (reason)
        log_say(log, SEVERITY_ERROR, "cannot read '%s': %s", folder, reason);
    bool sound = !reason;
    for (size_t i = 0; sound && i < names.count; i++) {
        if (names.items[i][0] == '.')
            continue;
        char *path = path_join(folder, names.items[i]);
        if (files_kind(files, path) == PATH_FOLDER)
            sound =
                is_link(files, folder, path) || search_folder(files, log, path, is_wanted, found);
        else if (is_wanted(path))
            array_push(found, xstrdup(path));
        free(path);
    }
    path_list_free(&names);
    return sound;
}

bool discover_tests(const Files *files, const Log *log, const char *path, PathList *found)
{
    char *advice = export_advice(files, path);
    if (advice) {
        log_say(log, SEVERITY_ERROR, "%s", advice);
        free(advice);
        return false;
    }
    PathKind kind = path_is_input(path) ? PATH_SPECIAL : files_kind(files, path);
    if (kind == PATH_FOLDER || kind == PATH_MISSING)
        return search_folder(files, log, path, is_test, found); /* which says why it is missing */
    if (!path_is_input(path) && file_kind(path) == FILE_SCRIPT) {
        log_say(log, SEVERITY_ERROR, "'%s' is not a folder, a .scene or a .cases file", path);
        return false;
    }
    array_push(found, xstrdup(path));
    return true;
}

bool discover_scripts(const Files *files, const Log *log, const char *folder, PathList *found)
{
    return search_folder(files, log, folder, is_script, found);
}
