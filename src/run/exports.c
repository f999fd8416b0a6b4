#include "run/exports.h"

#include "run/batch.h"
#include "text/encoding.h"
#include "text/file_kind.h"

static PathKind kind_within(const Files *files, const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    PathKind kind = files_kind(files, path);
    free(path);
    return kind;
}

/* A script may have any name, but cannot begin as XML does. */
static bool is_xml(const Files *files, const char *path)
{
    enum { ENOUGH_BYTES = 1024 };
    Buffer bytes = {0};
    bool is_read = !files_read(files, path, ENOUGH_BYTES, &bytes);
    Decoded decoded = decode_text(buffer_text(&bytes), bytes.size, NULL);
    const char *text = buffer_text(&decoded.text);
    bool has_tag = is_read && text[strspn(text, " \t\r\n")] == '<';
    buffer_free(&decoded.text);
    buffer_free(&bytes);
    return has_tag;
}

static bool is_export(const Files *files, const char *path)
{
    PathKind kind = path_is_input(path) ? PATH_SPECIAL : files_kind(files, path);
    if (kind == PATH_FOLDER)
        return kind_within(files, path, "archive.xml") == PATH_FILE &&
               kind_within(files, path, "assets") == PATH_FOLDER;
    return kind == PATH_FILE && (path_has_extension(path, ".oxp .iar .oar") ||
                                 (path_has_extension(path, ".xml") && is_xml(files, path)));
}

char *export_advice(const Files *files, const char *path)
{
    if (!is_export(files, path))
        return NULL;
    return xprintf("'%s' is an export, not a script; `lslsim import %s DIR` turns it into "
                   "DIR/main.scene and its scripts",
                   path, path);
}
