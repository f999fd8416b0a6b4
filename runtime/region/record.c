#include "region/record.h"

#include "region/core.h"

typedef struct Watcher {
    unsigned types;
    Observer *observer;
    void *context;
} Watcher;

RecordKind record_kind(const Record *record)
{
    static const RecordKind kinds[] = {
        [RECORD_CHAT] = KIND_CHAT,           [RECORD_EVENT] = KIND_EVENT,
        [RECORD_EVENT_END] = KIND_EVENT,     [RECORD_CALL] = KIND_CALL,
        [RECORD_COLLISION] = KIND_COLLISION, [RECORD_ERROR] = KIND_ERROR,
        [RECORD_WARNING] = KIND_WARNING,     [RECORD_FRAME] = KIND_FRAME,
        [RECORD_EXPECT] = KIND_EXPECT,       [RECORD_VALUE] = KIND_VALUE,
    };
    return record->type == RECORD_ACTION ? record->action.kind : kinds[record->type];
}

void region_observe(Region *region, unsigned types, Observer *observer, void *context)
{
    array_push(&region->realm->watchers, (Watcher){types, observer, context});
    region->realm->watched_types |= types;
}

void region_unobserve(Region *region, Observer *observer, void *context)
{
    region->realm->watched_types = 0;
    for (size_t i = region->realm->watchers.count; i-- > 0;) {
        const Watcher *watcher = &region->realm->watchers.items[i];
        if (watcher->observer == observer && watcher->context == context)
            array_remove(&region->realm->watchers, i);
        else
            region->realm->watched_types |= watcher->types;
    }
}

void region_record(Region *region, Record *record)
{
    record->frame = region->frame;
    record->region = region;
    for (size_t i = 0; i < region->realm->watchers.count; i++) {
        const Watcher *watcher = &region->realm->watchers.items[i];
        if (watcher->types & RECORD_BIT(record->type))
            watcher->observer(watcher->context, record);
    }
}

void region_record_action(Region *region, const String *name, const String *key,
                          const Action *action, const char *format, ...)
{
    if (!region_is_watched(region, RECORD_ACTION))
        return;
    Buffer description = {0};
    BUFFER_ADD_FORMATTED(&description, format);

    size_t count = 0;
    while (count < COUNT_OF(action->fields) && action->fields[count].name)
        count++;
    Record record = {
        .type = RECORD_ACTION,
        .name = name,
        .key = key,
        .script = region->realm->slice.script,
        .text = action->text ? action->text : "",
        .action = {action->kind, buffer_text(&description), action->fields, count},
    };
    region_record(region, &record);
    buffer_free(&description);
}

Record script_record(Script *script, RecordType type)
{
    const Prim *prim = script->prim;
    return (Record){.type = type, .name = prim->name, .key = prim->key, .script = script};
}
