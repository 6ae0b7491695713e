#include "save/kinds.h"

#include "core/maths.h"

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
        if (section->parent != NO_SECTION)
            write_value(database, section, "extends", config_name(config, section->parent));
        for (int i = 0; i < tunable_count; i++) {
            if (!section->sources[i].given)
                continue;
            text_truncate(&value, 0);
            field_print(&tunables[i], &section->values, &value);
            write_value(database, section, tunables[i].name, text_string(&value));
        }
    }
    text_free(&value);
}

// A tunable that is newer than the save takes its value from any kind of the same role.
static Section template_for(const Config *now, const char *name, Role role)
{
    const int own = config_find(now, name);
    if (own != NO_SECTION && config_section(now, own)->values.role == role)
        return *config_section(now, own);
    ARRAY_EACH (const Section, section, now->sections)
        if (section->values.role == role)
            return *section;
    return (Section){0};
}

static bool read_section(sqlite3 *database, const Config *now, const char *name, Role role,
                         Section *section, Error *error)
{
    *section = template_for(now, name, role);
    if (!role_in(section->values.role, FOR_KINDS) || role == ROLE_ANIMAL ||
        !name_store(section->name, name))
        return FAIL(error, "it has a kind that cannot exist");
    section->parent = NO_SECTION;
    section->family = false;
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT key, value FROM kinds WHERE kind = ? LIMIT 1000", name);
    bool ok = true;
    while (ok && sqlite3_step(row) == SQLITE_ROW) {
        const Field *field = tunable_find(role, database_text(row, 0));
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

static bool place_section(Config *now, Config *then, Section *section, Text *warnings, Error *error)
{
    const int id = config_find(now, section->name);
    if ((section->values.role == ROLE_PLAYER) != (id == now->player))
        return FAIL(error, "it has a kind that cannot exist");
    if (id != NO_SECTION) {
        then->sections.items[id].values = section->values;
        const Role role = config_section(now, id)->values.role;
        return (role_in(role, FOR_KINDS) && role != ROLE_ANIMAL) ||
               FAIL(error, "it has a kind called %s, which in the config is something else",
                    section->name);
    }
    if (now->sections.count == MAX_SECTIONS)
        return FAIL(error, "it has more kinds than the limit of %d", MAX_SECTIONS);
    section->retired = true;
    ARRAY_PUSH(now->sections, *section);
    ARRAY_PUSH(then->sections, *section);
    text_separate(warnings, "\n");
    text_format(warnings,
                "warning: the config no longer has [%s]; those in the save are kept as they were "
                "until it is back",
                section->name);
    return true;
}

Config *kinds_read(sqlite3 *database, Config *now, Text *warnings, Error *error)
{
    Config *then = config_clone(now);
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT kind, value FROM kinds WHERE key = ? LIMIT 1000", "role");
    bool ok = true;
    while (ok && sqlite3_step(row) == SQLITE_ROW) {
        const Role role = (Role)max_int(name_index(role_names, database_text(row, 1)), ROLE_NONE);
        Section section;
        ok = read_section(database, now, database_text(row, 0), role, &section, error) &&
             place_section(now, then, &section, warnings, error);
    }
    sqlite3_finalize(row);
    if (ok)
        return then;
    config_free(then);
    return NULL;
}
