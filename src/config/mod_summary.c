#include "config/mod_summary.h"

#include <string.h>

typedef struct Summarising {
    const Layers *layers;
    const Config *config;
    const Mod *mod;
    ModSummary *summary;
} Summarising;

static bool is_of(const Layer *layer, const Mod *mod)
{
    return layer->origin == ORIGIN_MOD && strcmp(layer->mod.name, mod->name) == 0;
}

// Takes over the names.
static void add_list(Strings *lines, const char *noun, Text *names)
{
    Text line = {0};
    if (names->length > 0) {
        text_format(&line, "%ss: %s", noun, names->bytes);
        ARRAY_PUSH(*lines, line.bytes);
    }
    text_free(names);
}

static void list_sections(const Summarising *job)
{
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        Text names = {0};
        ARRAY_EACH (const Section, section, job->config->sections)
            if (section->values.role == role && !section->retired && !section->family &&
                section_is_from(job->config, section, job->mod->name)) {
                text_separate(&names, ", ");
                text_add(&names, section->name);
            }
        add_list(&job->summary->adds, role_names[role], &names);
    }
}

// The last that the layer says of the same key, or null.
static const Statement *find_same(const Layer *layer, const Statement *statement)
{
    const Statement *found = NULL;
    ARRAY_EACH (const Statement, other, layer->statements)
        if (other->key && name_equal(other->key, statement->key) &&
            name_equal(other->section, statement->section))
            found = other;
    return found;
}

// Looks from `first` towards `end` for another's word on the same key.
static bool print_rival(const Summarising *job, const Statement *statement, int first, int end,
                        Text *text)
{
    for (int i = first; i != end; i += first < end ? 1 : -1) {
        const Layer *layer = &job->layers->stack.items[i];
        const Statement *rival = is_of(layer, job->mod) ? NULL : find_same(layer, statement);
        if (!rival)
            continue;
        text_add(text, rival->value);
        if (layer->origin != ORIGIN_DEFAULTS)
            text_format(text, " from %s",
                        layer->mod.name[0] ? layer->mod.name : path_file_name(layer->name));
        return true;
    }
    return false;
}

static bool is_own_section(const Summarising *job, const char *name)
{
    const int id = config_find(job->config, name);
    return id != NO_SECTION &&
           section_is_from(job->config, config_section(job->config, id), job->mod->name);
}

// What the section said before, or else inherited.
static bool print_earlier(const Summarising *job, const Statement *statement, int layer, Text *text)
{
    Statement asked = *statement;
    for (int id = config_find(job->config, statement->section); id != NO_SECTION;
         id = config_section(job->config, id)->parent) {
        char name[NAME_SIZE];
        asked.section = memcpy(name, config_name(job->config, id), sizeof name);
        if (print_rival(job, &asked, layer, -1, text))
            return true;
    }
    return false;
}

static void compare_statement(const Summarising *job, int layer, const Statement *statement)
{
    Text earlier = {0};
    Text later = {0};
    text_format(&earlier, "%s.%s = %s", statement->section, statement->key, statement->value);
    text_format(&later, "%s, by ", earlier.bytes);
    if (!is_own_section(job, statement->section)) {
        Text old = {0};
        if (print_earlier(job, statement, layer, &old))
            text_format(&earlier, ", in place of %s", text_string(&old));
        if (strcmp(text_string(&old), statement->value) != 0)
            ARRAY_PUSH(job->summary->overrides, string_clone(earlier.bytes));
        text_free(&old);
    }
    if (print_rival(job, statement, job->layers->stack.count - 1, layer, &later))
        ARRAY_PUSH(job->summary->overridden, string_clone(later.bytes));
    text_free(&earlier);
    text_free(&later);
}

// Each is compared with all the rest, so there is a limit.
static void compare_settings(const Summarising *job)
{
    enum { MOST_COMPARED = 500 };
    int compared = 0;
    for (int i = 0; i < job->layers->stack.count; i++)
        ARRAY_EACH (const Statement, statement, job->layers->stack.items[i].statements)
            if (is_of(&job->layers->stack.items[i], job->mod) && statement->key &&
                !setting_is_personal(statement->section, statement->key) &&
                compared++ < MOST_COMPARED)
                compare_statement(job, i, statement);
}

// Adds a line if one of so many folders has an asset of that name.
static bool note_rival(const Summarising *job, AssetFolders others, const AssetType *type,
                       const char *name, bool is_later)
{
    Asset rival;
    if (!assets_find(&others, type, name, &rival, &(Error){0}))
        return false;
    const char *whose = is_later ? "your own folder" : "the game";
    ARRAY_EACH (const Mod, mod, job->layers->mods)
        if (rival.fence && strcmp(rival.fence, mod->folder) == 0)
            whose = mod->name;
    Text line = {0};
    text_format(&line, "the %s %s, %s from %s", type->noun, name,
                is_later ? "by that" : "in place of that", whose);
    Strings *lines = is_later ? &job->summary->overridden : &job->summary->overrides;
    ARRAY_PUSH(*lines, line.bytes);
    asset_free(&rival);
    return true;
}

static void compare_assets(const Summarising *job, int index, const AssetType *type)
{
    const AssetFolders *all = &job->layers->assets;
    const AssetFolders earlier = {.items = all->items, .count = index};
    const AssetFolders later = {.items = all->items + index + 1, .count = all->count - index - 1};
    Assets own = {0};
    Text added = {0};
    assets_list(&all->items[index], type, &own);
    ARRAY_EACH (const Asset, asset, own) {
        Text name = {0};
        asset_print_name(asset, type, &name);
        if (!note_rival(job, earlier, type, text_string(&name), false)) {
            text_separate(&added, ", ");
            text_add(&added, text_string(&name));
        }
        note_rival(job, later, type, text_string(&name), true);
        text_free(&name);
    }
    add_list(&job->summary->adds, type->noun, &added);
    assets_free(&own);
}

ModSummary mod_summarise(const Layers *layers, const Config *config, const Mod *mod)
{
    ModSummary summary = {0};
    const Summarising job = {layers, config, mod, &summary};
    list_sections(&job);
    compare_settings(&job);
    for (int i = 0; i < layers->assets.count; i++)
        for (const AssetType *const *type = asset_types; *type; type++)
            if (strcmp(layers->assets.items[i].path, mod->folder) == 0)
                compare_assets(&job, i, *type);
    return summary;
}

void mod_summary_free(ModSummary *summary)
{
    strings_free(&summary->adds);
    strings_free(&summary->overrides);
    strings_free(&summary->overridden);
}
