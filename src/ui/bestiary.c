#include "ui/bestiary.h"

#include "config/ini_file.h"
#include "core/os.h"

static const Field fields[] = {
    {FIELD_OF(BestiaryEntry, about), .type = FIELD_TEXT},
    {FIELD_OF(BestiaryEntry, lives), .type = FIELD_TEXT},
};

static BestiaryEntry *find(const Bestiary *bestiary, const char *name)
{
    ARRAY_EACH (BestiaryEntry, entry, bestiary->entries)
        if (name_equal(entry->name, name))
            return entry;
    return NULL;
}

static bool apply(Bestiary *bestiary, const Statement *statement, Error *error)
{
    if (!statement->section)
        return FAIL(error, "%s", statement->value);
    BestiaryEntry blank = {0};
    if (!name_store(blank.name, statement->section))
        return FAIL(error, "[%s] is not the name of a creature", statement->section);
    if (!find(bestiary, blank.name))
        ARRAY_PUSH(bestiary->entries, blank);
    if (!statement->key)
        return true;
    for (const Field *field = fields; field < fields + COUNT_OF(fields); field++)
        if (name_equal(field->name, statement->key))
            return field_parse(field, statement->value, find(bestiary, blank.name), error);
    return FAIL(error, "[%s] has no key %s; there are about and lives", blank.name, statement->key);
}

static void read_file(Bestiary *bestiary, const char *folder, const char *name, Origin origin)
{
    char *path = path_join(folder, name);
    Layer layer = ini_file_read(path, origin);
    ARRAY_EACH (const Statement, statement, layer.statements) {
        Error error;
        if (apply(bestiary, statement, &error))
            continue;
        log_line("golemwood: warning: %s:%d: %s", path, statement->line, error.message);
        bestiary->wrong_lines++;
    }
    layer_free(&layer);
    free(path);
}

Bestiary bestiary_read(const char *game_folder, const char *user_folder)
{
    Bestiary bestiary = {0};
    read_file(&bestiary, game_folder, "assets/bestiary.ini", ORIGIN_DEFAULTS);
    read_file(&bestiary, user_folder, "bestiary.ini", ORIGIN_USER_FILE);
    return bestiary;
}

void bestiary_free(Bestiary *bestiary)
{
    ARRAY_FREE(bestiary->entries);
}

const BestiaryEntry *bestiary_entry(const Bestiary *bestiary, const char *name)
{
    static const BestiaryEntry blank;
    const BestiaryEntry *entry = find(bestiary, name);
    return entry ? entry : &blank;
}
