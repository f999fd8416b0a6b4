/* Importing any bytes. Each file that comes out must stay in its folder, and the scene load. */
#include "import/import.h"

#include "fuzz.h"
#include "platform/path.h"
#include "scene/session/session.h"

static PathKind kind_of_any(void *context, const char *path)
{
    (void)context, (void)path;
    return PATH_FILE;
}

static const char *read_input(void *context, const char *path, size_t limit, Deliver *deliver,
                              void *receiver)
{
    const Input *input = context;
    (void)path, (void)limit;
    deliver(receiver, (const char *)input->data, input->size);
    return NULL;
}

static const Buffer *find_imported(const ImportedFiles *files, const char *path)
{
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->items[i].path, path) == 0)
            return &files->items[i].bytes;
    return NULL;
}

static PathKind kind_of_imported(void *context, const char *path)
{
    return find_imported(context, path) ? PATH_FILE : PATH_MISSING;
}

static const char *read_imported(void *context, const char *path, size_t limit, Deliver *deliver,
                                 void *receiver)
{
    const Buffer *bytes = find_imported(context, path);
    (void)limit;
    if (!bytes)
        return "No such file or directory";
    deliver(receiver, buffer_text(bytes), bytes->size);
    return NULL;
}

static void check_files(ImportedFiles *imported)
{
    for (size_t i = 0; i < imported->count; i++) {
        const char *path = imported->items[i].path;
        fuzz_require(!path_is_absolute(path) && path[0] != '.' && !strstr(path, "/.") &&
                         !strpbrk(path, "\\:"),
                     "a file stays in the folder");
    }
    Files files = {imported, kind_of_imported, .read = read_imported};
    Session *session = session_new(&(SessionOptions){.files = &files});
    fuzz_require(session_load_scene(session, "main.scene"), "the scene loads");
    session_free(session);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Files files = {&(Input){data, size}, kind_of_any, .read = read_input};
    ImportedFiles imported = {0};
    Diagnostics diagnostics = {0};
    if (import_export(&files, "input", &(CompileOptions){0}, &imported, &diagnostics))
        check_files(&imported);
    for (size_t i = 0; i < diagnostics.list.count; i++)
        fuzz_check_diagnostic(&diagnostics.list.items[i]);
    diagnostics_free(&diagnostics);
    imported_files_free(&imported);
    return 0;
}
