#include "config/stages/mod_layers.h"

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

static bool user_file_mentions(const Build *build, const char *section)
{
    for (int i = 0; i < build->layer_count; i++) {
        if (build->layers[i].origin != ORIGIN_USER_FILE)
            continue;
        ARRAY_EACH (const Statement, statement, build->layers[i].statements)
            if (statement->section && name_equal(statement->section, section))
                return true;
    }
    return false;
}

static bool any_layer_declares(const Build *build, const char *section)
{
    for (int i = 0; i < build->layer_count; i++)
        ARRAY_EACH (const Statement, statement, build->layers[i].statements)
            if (statement_declares(statement) && name_equal(statement->section, section))
                return true;
    return false;
}

static void find_switched_off(Build *build, const Layer *off)
{
    ARRAY_EACH (const Statement, header, off->statements)
        if (user_file_mentions(build, header->section) &&
            !any_layer_declares(build, header->section))
            ARRAY_PUSH(build->switched_off, string_clone(header->section));
}

void mod_layers_note(Build *build, const Config *previous)
{
    for (int i = 0; previous && i < previous->mods.count; i++)
        config_know_mod(build->config, &previous->mods.items[i].label);
    for (int i = 0; i < build->layer_count; i++) {
        const Layer *layer = &build->layers[i];
        if (layer->origin == ORIGIN_MOD_OFF) {
            find_switched_off(build, layer);
        } else if (layer->origin == ORIGIN_MOD) {
            note_in_force(build->config, layer);
            review_statements(build, i);
        }
    }
}
