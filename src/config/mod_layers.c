#include "config/mod_layers.h"

static void note_in_force(Config *config, const Layer *layer)
{
    const int number = config_know_mod(config, &layer->mod);
    KnownMod *mod = &config->mods.items[number - 1];
    if (!mod->folder)
        *mod = (KnownMod){layer->mod, string_clone(layer->name)};
}

static void review_statements(Build *build, int index)
{
    ARRAY_EACH (const Statement, statement, build->layers[index].statements) {
        const Source source = {.layer = index, .line = statement->line};
        if (statement->topic == TOPIC_EXTENDS && build_is_replaced(build, statement->section))
            report_warning(build->report, build->config, source,
                           "the game has a [%s] too, which this replaces; for a new one, choose "
                           "another name, and to change the game's, leave this line out",
                           statement->section);
        if (statement->key && setting_is_personal(statement->section, statement->key))
            report_warning(build->report, build->config, source,
                           "%.60s.%.60s is left out: a mod cannot change the player's own keys, "
                           "picture, sound or threads",
                           statement->section, statement->key);
    }
}

// True if a line that counts declares the section or, unless `declares`, if config.ini mentions it.
static bool is_named(const Build *build, const char *section, bool declares)
{
    for (int i = 0; i < build->layer_count; i++)
        ARRAY_EACH (const Statement, statement, build->layers[i].statements) {
            if (!declares && build->layers[i].origin != ORIGIN_USER_FILE)
                break;
            if (statement->section && (!declares || statement_declares(statement)) &&
                name_equal(statement->section, section))
                return true;
        }
    return false;
}

static void find_dormant(Build *build, const Layer *off)
{
    ARRAY_EACH (const Statement, header, off->statements)
        if (is_named(build, header->section, false) && !is_named(build, header->section, true))
            ARRAY_PUSH(build->dormant, string_clone(header->section));
}

void mod_layers_note(Build *build, const Config *previous)
{
    for (int i = 0; previous && i < previous->mods.count; i++)
        config_know_mod(build->config, &previous->mods.items[i].label);
    for (int i = 0; i < build->layer_count; i++) {
        const Layer *layer = &build->layers[i];
        if (layer->origin == ORIGIN_MOD_OFF) {
            find_dormant(build, layer);
        } else if (layer->origin == ORIGIN_MOD) {
            note_in_force(build->config, layer);
            review_statements(build, i);
        }
    }
}
