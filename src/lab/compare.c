#include "lab/compare.h"

#include "sim/data/hash.h"

// One field in one of the worlds.
typedef struct Values {
    const World *world;
    Table table;
    const Field *field;
} Values;

// Kinds and states may have other numbers in the other world, which the hash sees through.
static bool agree(const Values *ours, const Values *theirs, RowRange rows)
{
    return hash_field(0, ours->world->config, &ours->table, ours->field, rows) ==
           hash_field(0, theirs->world->config, &theirs->table, theirs->field, rows);
}

static int first_difference(const Values *ours, const Values *theirs, RowRange rows)
{
    while (rows.end - rows.first > 1) {
        const int middle = (rows.first + rows.end) / 2;
        rows = agree(ours, theirs, (RowRange){rows.first, middle}) ? (RowRange){middle, rows.end}
                                                                   : (RowRange){rows.first, middle};
    }
    return rows.first;
}

static void print_value(const Values *values, int row, Text *text)
{
    const Field *field = values->field;
    const void *record = table_row(&values->table, row);
    if (field->type == FIELD_NAME) {
        text_format(text, " \"%s\"", (const char *)field_in(field, record));
        return;
    }
    if (field->type == FIELD_ENTITY) {
        const Entity *entities = field_in(field, record);
        for (size_t i = 0; i < field->size / sizeof(Entity); i++)
            text_format(text, " %u", entities[i].id);
        return;
    }
    for (int i = 0; i < field_length(field); i++) {
        const double number = field_number(field, record, i);
        const char *name = field_is_named(field) && field->type != FIELD_SET && number >= 0
                               ? field_name_of(values->world->config, field, (int)number)
                               : NULL;
        if (name)
            text_format(text, " %s", name);
        else
            text_format(text, " %.10g", number);
    }
}

static void print_row(const World *world, int index, int row, Text *text)
{
    const Entity owner =
        index >= TABLE_COMPONENTS ? ecs_owner(&world->ecs, index - TABLE_COMPONENTS, row) : NOBODY;
    if (HAS(world, Body, owner))
        text_format(text, " of %s %u", config_name(world->config, GET(world, Body, owner)->kind),
                    owner.id);
    else
        text_format(text, " in row %d", row);
}

static void compare_table(const World *our_world, const World *their_world, int index, Text *lines)
{
    Values ours = {our_world, world_table(our_world, index), NULL};
    Values theirs = {their_world, world_table(their_world, index), NULL};
    const Table *table = &ours.table;
    const RowRange rows = {0, min_int(table->count, theirs.table.count)};
    if (table->count != theirs.table.count)
        text_format(lines, "%s.%s: %d rows here, and %d there\n", table->name, table->fields->name,
                    table->count, theirs.table.count);
    for (int i = 0; i < table->field_count; i++) {
        ours.field = theirs.field = &table->fields[i];
        if (agree(&ours, &theirs, rows))
            continue;
        const int row = first_difference(&ours, &theirs, rows);
        text_format(lines, "%s.%s", table->name, ours.field->name);
        print_row(our_world, index, row, lines);
        text_add(lines, ":");
        print_value(&ours, row, lines);
        text_add(lines, " here, and");
        print_value(&theirs, row, lines);
        text_add(lines, " there\n");
    }
}

void worlds_compare(const World *ours, const World *theirs, Text *lines)
{
    for (int index = 0; index < TABLE_COUNT; index++)
        compare_table(ours, theirs, index, lines);
}
