#include "save/mods.h"

#include <string.h>

#include "core/utf8.h"

#define KEY_PREFIX "mod:"

enum { MOST_NAMED = 8 };

static bool is_used(const Config *config, int mod, const bool *used)
{
    for (int id = 0; id < config->sections.count; id++)
        if (used[id] && config_section(config, id)->mod == mod)
            return true;
    return false;
}

void saved_mods_write(sqlite3 *database, const Config *config, const bool *used)
{
    for (int i = 0; i < config->mods.count; i++) {
        const KnownMod *mod = &config->mods.items[i];
        if (mod->folder || is_used(config, i + 1, used))
            DATABASE_RUN(database, "INSERT INTO settings VALUES ('" KEY_PREFIX "' || ?, ?)",
                         mod->label.name, mod->label.version);
    }
}

void saved_mods_read(sqlite3 *database, Config *config)
{
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT key, value FROM settings WHERE key GLOB ? ORDER BY key LIMIT 1000",
        KEY_PREFIX "*");
    while (sqlite3_step(row) == SQLITE_ROW) {
        ModLabel label = {0};
        string_copy(label.name, sizeof label.name, database_text(row, 0) + strlen(KEY_PREFIX));
        string_copy(label.version, sizeof label.version, database_text(row, 1));
        utf8_make_printable(label.name);
        utf8_make_printable(label.version);
        config_know_mod(config, &label);
    }
    sqlite3_finalize(row);
}

static void print_kept(const Config *config, int mod, Text *text)
{
    int count = 0;
    ARRAY_EACH (const Section, section, config->sections)
        if (section->retired && section->mod == mod && ++count <= MOST_NAMED)
            text_format(text, "%s%s", count == 1 ? ". Kept until it is back: " : ", ",
                        section->name);
    if (count > MOST_NAMED)
        text_format(text, " and %d more", count - MOST_NAMED);
}

void saved_mods_warn(const Config *config, const Mods *installed, Text *warnings)
{
    for (int i = 0; i < config->mods.count; i++) {
        const ModLabel *label = &config->mods.items[i].label;
        if (config->mods.items[i].folder)
            continue;
        text_separate(warnings, "\n");
        text_format(warnings, "warning: this world was saved with the mod %s", label->name);
        if (label->version[0])
            text_format(warnings, " (version %s)", label->version);
        text_add(warnings, mods_lookup(installed, label->name, &(Error){0})
                               ? ", which is not on"
                               : ", which is missing from mods/");
        print_kept(config, i + 1, warnings);
    }
}
