#include "save/kinds.h"

#include <string.h>

#include "config/relations.h"
#include "core/maths.h"

#define MOD_KEY "@mod" // which no param can be called

static void write_value(sqlite3 *database, const Section *section, const char *key,
                        const char *value)
{
    DATABASE_RUN(database, "INSERT INTO kinds VALUES (?, ?, ?)", section->name, key, value);
}

void kinds_write(sqlite3 *database, const Config *config, const bool *used)
{
    Text value = {0};
    for (int id = 0; id < config->sections.count; id++) {
        const Section *section = config_section(config, id);
        if (!used[id])
            continue;
        write_value(database, section, "role", role_names[section->values.role]);
        if (section->mod)
            write_value(database, section, MOD_KEY,
                        config->mods.items[section->mod - 1].label.name);
        if (!role_in(section->values.role, FOR_KINDS))
            continue;
        if (section->parent != NO_SECTION)
            write_value(database, section, "extends", config_name(config, section->parent));
        FIELDS_EACH (field, config, id) {
            if (!section->sources[tunable_row(field)].given)
                continue;
            text_truncate(&value, 0);
            field_print(field, &section->values, &value);
            write_value(database, section, field->name, text_string(&value));
        }
    }
    text_free(&value);
}

// Empty if it has none.
static StoredName read_name(sqlite3 *database, const char *kind, const char *key)
{
    StoredName name = {0};
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT value FROM kinds WHERE kind = ? AND key = ?", kind, key);
    if (sqlite3_step(row) == SQLITE_ROW)
        string_copy(name.text, sizeof name.text, database_text(row, 0));
    sqlite3_finalize(row);
    return name;
}

// A tunable that is newer than the save takes its value from the kind that is most like it: itself,
// its parent, or any with the same role and brain.
static Section template_for(sqlite3 *database, const Config *now, const char *name, Role role)
{
    const StoredName brain = read_name(database, name, "brain");
    const int kin[] = {config_find(now, name),
                       config_find(now, read_name(database, name, "extends").text)};
    for (int i = 0; i < COUNT_OF(kin); i++)
        if (kin[i] != NO_SECTION && config_section(now, kin[i])->values.role == role)
            return *config_section(now, kin[i]);
    ARRAY_EACH (const Section, section, now->sections)
        if (section->values.role == role && role_in(role, FOR_KINDS) &&
            name_equal(section->values.kind.brain, brain.text))
            return *section;
    return role == ROLE_CREATURE ? *config_section(now, now->creatures) : (Section){0};
}

static bool take_brain(sqlite3 *database, const Config *now, Section *section, Error *error)
{
    const Brain *brain = config_find_brain(now, read_name(database, section->name, "brain").text);
    if (!brain)
        return FAIL(error, "its %s has no brain", section->name);
    section->values.kind.mind = brain;
    memcpy(section->reads, brain->reads, sizeof section->reads);
    for (int i = 0; i < brain->param_count; i++) {
        field_set_number(brain->params[i].field, &section->values, 0, brain->params[i].value);
        section->sources[tunable_row(brain->params[i].field)] = (Source){.given = true};
    }
    return true;
}

static const Field *field_named(const Section *section, const char *name)
{
    const Brain *brain = section->values.kind.mind;
    const Param *param = brain ? brain_param(brain, name) : NULL;
    return param ? param->field : tunable_find(section->values.role, name);
}

static bool read_section(sqlite3 *database, const Config *now, const char *name, Role role,
                         Section *section, Error *error)
{
    *section = template_for(database, now, name, role);
    if (!role_in(section->values.role, FOR_KINDS) || !name_store(section->name, name))
        return FAIL(error, "it has a kind that cannot exist");
    section->parent = NO_SECTION;
    section->family = false;
    if (role == ROLE_CREATURE && !take_brain(database, now, section, error))
        return false;
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT key, value FROM kinds WHERE kind = ? LIMIT 1000", name);
    bool ok = true;
    while (ok && sqlite3_step(row) == SQLITE_ROW) {
        const Field *field = field_named(section, database_text(row, 0));
        const int parent = config_find(now, database_text(row, 1));
        if (field)
            ok = field_parse(field, database_text(row, 1), &section->values, error) ||
                 FAIL(error, "%s.%s: %s", section->name, field->name, error->message);
        else if (name_equal(database_text(row, 0), "extends") && parent != NO_SECTION &&
                 role_in(config_section(now, parent)->values.role, FOR_KINDS))
            section->parent = parent;
    }
    sqlite3_finalize(row);
    return ok;
}

// The number of the mod that it came from, or 0.
static int read_mod(sqlite3 *database, const Config *now, const char *kind)
{
    int mod = 0;
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT value FROM kinds WHERE kind = ? AND key = ?", kind, MOD_KEY);
    const char *name = sqlite3_step(row) == SQLITE_ROW ? database_text(row, 0) : NULL;
    for (int i = 0; name && i < now->mods.count; i++)
        if (name_equal(now->mods.items[i].label.name, name))
            mod = i + 1;
    sqlite3_finalize(row);
    return mod;
}

// A mod that is missing gets one warning for all of its sections.
static bool retire(Config *now, Config *then, Section *section, Text *warnings, Error *error)
{
    if (now->sections.count == MAX_SECTIONS)
        return FAIL(error, "it has more kinds than the limit of %d", MAX_SECTIONS);
    section->retired = true;
    ARRAY_PUSH(now->sections, *section);
    ARRAY_PUSH(then->sections, *section);
    if (section->mod && !now->mods.items[section->mod - 1].folder)
        return true;
    text_separate(warnings, "\n");
    text_format(warnings,
                "warning: the config no longer has [%s]; those in the save are kept as they were "
                "until it is back",
                section->name);
    return true;
}

static bool restore_values(const Config *now, Config *then, int id, const Section *section,
                           Error *error)
{
    const Kind *kind = config_kind(now, id);
    then->sections.items[id].values = section->values;
    return (role_in(kind->role, FOR_KINDS) && (kind->role != ROLE_CREATURE || kind->mind)) ||
           FAIL(error, "it has a kind called %s, which in the config is something else",
                section->name);
}

// A place, a raid or a hint does nothing while it is retired, so its name is all that is kept.
static bool take_section(sqlite3 *database, Config *now, Config *then, const char *name, Role role,
                         Text *warnings, Error *error)
{
    const bool is_kind = !role_in(role, FOR_EXTENDED & ~FOR_KINDS);
    Section section = {.values.role = role, .parent = NO_SECTION};
    if (is_kind && !read_section(database, now, name, role, &section, error))
        return false;
    const int id = config_find(now, name);
    if (!name_store(section.name, name) || (role == ROLE_PLAYER) != (id == now->player))
        return FAIL(error, "it has a kind that cannot exist");
    section.mod = read_mod(database, now, name);
    if (id == NO_SECTION)
        return retire(now, then, &section, warnings, error);
    return !is_kind || restore_values(now, then, id, &section, error);
}

Config *kinds_read(sqlite3 *database, Config *now, Text *warnings, Error *error)
{
    Config *then = config_clone(now);
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT kind, value FROM kinds WHERE key = ? LIMIT 1000", "role");
    bool ok = true;
    while (ok && sqlite3_step(row) == SQLITE_ROW) {
        const Role role = (Role)max_int(name_index(role_names, database_text(row, 1)), ROLE_NONE);
        ok = take_section(database, now, then, database_text(row, 0), role, warnings, error);
    }
    sqlite3_finalize(row);
    if (ok) {
        relations_resolve(now);
        relations_resolve(then);
        return then;
    }
    config_free(then);
    return NULL;
}
