#include "ui/words/bestiary.h"

#include "ui/draw/interface_file.h"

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

static bool apply(void *record, const Statement *statement, Error *error)
{
    Bestiary *bestiary = record;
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

Bestiary bestiary_read(const AssetFolders *folders, Report *report)
{
    Bestiary bestiary = {0};
    Assets files = assets_of_interface(folders, BESTIARY_FILE);
    ARRAY_EACH (const Asset, file, files)
        interface_file_read(file, apply, &bestiary, report);
    assets_free(&files);
    return bestiary;
}

void bestiary_check(const Asset *file, Report *report)
{
    Bestiary bestiary = {0};
    interface_file_read(file, apply, &bestiary, report);
    bestiary_free(&bestiary);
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
