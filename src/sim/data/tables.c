#include "sim/data/tables.h"

// An array of plain numbers, seen as rows of one member.
typedef struct {
    int32_t slot;
} Owner;
typedef struct {
    uint32_t id;
} Slot;
typedef struct {
    float height;
} Corner;
typedef union {
    uint8_t flags, biome;
    bool discovered;
} Ground;

#define TALLEST 10000
#define COUNTER(member) INT(World, progress.member, 0, 2e9)

// clang-format off
static const Field terrain_fields[] = {
    INT(Terrain, width, 1, MAX_WORLD_SIZE), INT(Terrain, depth, 1, MAX_WORLD_SIZE),
    FLOATS(Terrain, water_level, TALLEST),
};
static const Field world_fields[] = {
    BITS(World, seed), INT(World, ecs.last_id, 1, INT32_MAX), INT(World, ecs.dormant, 0, MAX_ENTITIES),
    INT(World, tick, 0, LAST_TICK), TICK(World, changed_at, NEVER), BITS(World, random),
    INT(World, path_cursor, 0, MAX_ENTITIES), INT(World, path_credit, -1e9, 1e9), FLAG(World, wild),
    INT(World, time.day, 0, 1e9), INT(World, time.clock, 0, DAY - 1),
    CHOICE(World, weather.now, weather_names), CHOICE(World, weather.before, weather_names),
    TICK(World, weather.since, 0), TICK(World, weather.until, 0),
    CHOICE(World, progress.stage, stage_names), ENTITY(World, progress.beacon),
    FLAG(World, progress.offered), COUNTER(waves), TICK(World, progress.wave_at, 0),
    TICK(World, progress.won_at, 0), CHOICE(World, progress.assault.stage, assault_stage_names),
    SECTION_ID(World, progress.assault.script, 1 << ROLE_ASSAULT), TICK(World, progress.assault.since, 0),
    FLOATS(World, progress.assault.goal, FAR_OFF), FLOATS(World, progress.assault.bearing, 720),
    FLOAT_FROM(World, progress.assault.elapsed, 0, 1, 0), FLOAT_FROM(World, progress.assault.hold, 0, FULL_HOLD, 0),
    COUNTER(hearts), COUNTER(raids), INT(World, progress.raids_beaten, 0, INT32_MAX),
    FLOAT_FROM(World, progress.night_held, 0, 1, 0), COUNTER(kills),
    COUNTER(deaths), COUNTER(crafted), COUNTER(built), FLOATS(World, progress.walked, 1e15),
    {FIELD_OF(World, progress.cheated), .type = FIELD_BOOL, .range = {0, 1, UNIT_NONE, true}, .scope = UNHASHED},
};
static const Field ruin_fields[] = {FLOATS(Ruin, place, FAR_OFF), ENTITY(Ruin, keeper)};
static const Field sprout_fields[] = {
    KIND_ID(Sprout, kind), FLOATS(Sprout, place, FAR_OFF), TICK(Sprout, cut_at, 0),
};
static const Field place_fields[] = {
    SECTION_ID(PlaceState, section, 1 << ROLE_PLACE), FLOATS(PlaceState, centre, FAR_OFF),
    FLOATS(PlaceState, entrance, FAR_OFF),
    CHOICE(PlaceState, knowledge, knowledge_names), ENTITY(PlaceState, parts), TICK(PlaceState, since, NEVER),
    INT(PlaceState, round, 0, LONGEST_SEQUENCE), INT(PlaceState, step, 0, LONGEST_SEQUENCE),
    FLAG(PlaceState, is_solved), FLAG(PlaceState, is_cleared), FLAG(PlaceState, is_read),
};
static const Field tile_fields[] = {FLAG(Ground, discovered)};
static const Field flow_fields[] = {
    INT(SharedFlow, demand, 0, 1e6), INT(SharedFlow, waiting, 0, MAX_ENTITIES), TICK(SharedFlow, laid_at, 0),
    FLAG(SharedFlow, laid), INTS(SharedFlow, flow.goal, int, 0, MAX_WORLD_SIZE), INT(SharedFlow, flow.bands, 0, 1e8),
};
static const Field owner_fields[] = {INT(Owner, slot, 0, MAX_ENTITIES - 1)};
static const Field slot_fields[] = {INT(Slot, id, 0, INT32_MAX)};
static const Field height_fields[] = {FLOATS(Corner, height, TALLEST)};
static const Field flag_fields[] = {SET(Ground, flags, cell_flag_names)};
static const Field biome_fields[] = {CHOICE(Ground, biome, biome_names)};
// clang-format on

#define TABLE(name, fields, rows, count)                                                           \
    ((Table){name, fields, COUNT_OF(fields), (void *)(rows), sizeof *(rows), count, NULL, 0})

// The slot of the entity in each row of a column.
static Table owner_table(const Ecs *ecs, int column)
{
    Table table = TABLE(component_types[column].name, owner_fields,
                        ecs->columns[column].roster.slots.items, ecs_row_count(ecs, column));
    table.members = ecs->archetype.slots.items;
    table.member_count = ecs_members_in(ecs, column);
    return table;
}

static Table component_table(const Ecs *ecs, int column)
{
    const ComponentType *type = &component_types[column];
    return (Table){.name = type->name,
                   .fields = type->fields,
                   .field_count = type->field_count,
                   .rows = ecs->columns[column].items,
                   .stride = type->size,
                   .count = ecs_row_count(ecs, column),
                   .members = ecs->columns[column].members,
                   .member_count = ecs_members_in(ecs, column)};
}

Table world_table(const World *world, int index)
{
    const Terrain *terrain = world->terrain;
    const Ecs *ecs = &world->ecs;
    switch (index) {
    case TABLE_TERRAIN:
        return TABLE("Terrain", terrain_fields, terrain, 1);
    case TABLE_SLOT_IDS:
        return TABLE("Slot", slot_fields, ecs->ids.items, ecs->ids.count);
    case TABLE_FREE_SLOTS:
        return TABLE("FreeSlot", owner_fields, ecs->free_slots.items, ecs->free_slots.count);
    case TABLE_WORLD:
        return TABLE("World", world_fields, world, 1);
    case TABLE_FLOWS:
        return TABLE("SharedFlow", flow_fields, world->flows, world->seats * BODY_CLASSES);
    case TABLE_HEIGHTS:
        return TABLE("Corner", height_fields, terrain->heights,
                     (terrain->width + 1) * (terrain->depth + 1));
    case TABLE_FLAGS:
        return TABLE("Cell", flag_fields, terrain->flags, terrain->width * terrain->depth);
    case TABLE_BIOMES:
        return TABLE("Cell", biome_fields, terrain->biomes, terrain->width * terrain->depth);
    case TABLE_TILES:
        return TABLE("Tile", tile_fields, world->discovered,
                     world->seats * world_tile_count(world));
    case TABLE_RUINS:
        return TABLE("Ruin", ruin_fields, &world->ruins[0], RUINS);
    case TABLE_SPROUTS:
        return TABLE("Sprout", sprout_fields, world->sprouts.items, world->sprouts.count);
    case TABLE_PLACES:
        return TABLE("Place", place_fields, world->places.items, world->places.count);
    default:
        return index < TABLE_COMPONENTS ? owner_table(ecs, index - TABLE_OWNERS)
                                        : component_table(ecs, index - TABLE_COMPONENTS);
    }
}

bool field_is_named(const Field *field)
{
    return field->choices || field->type == FIELD_KIND || field->type == FIELD_KEY ||
           field->type == FIELD_SYMBOL;
}

int field_name_count(const Config *config, const Field *field)
{
    if (field->type == FIELD_KIND)
        return config->sections.count;
    if (!field->choices)
        return config->names.count + (field->type == FIELD_KEY ? FIRST_PARAM : 0);
    int count = 0;
    while (field->choices[count])
        count++;
    return count;
}

const char *field_name_of(const Config *config, const Field *field, int number)
{
    if (field->choices)
        return field->choices[number];
    if (field->type == FIELD_KIND)
        return role_in(config_section(config, number)->values.role, field->refers_to)
                   ? config_name(config, number)
                   : NULL;
    if (field->type == FIELD_SYMBOL)
        return config_state_name(config, number);
    return number > 0 ? key_name(config, (KeyId)number) : NULL;
}

// A creature's or a player's, or null.
static const Field *find_tunable(const char *name)
{
    const Field *tunable = tunable_find(ROLE_CREATURE, name);
    return tunable ? tunable : tunable_find(ROLE_PLAYER, name);
}

int field_number_named(Config *config, const Field *field, const char *name)
{
    if (field->choices)
        return name_index(field->choices, name);
    if (field->type == FIELD_KIND)
        return config_find_kind(config, name, field->refers_to);
    const Field *tunable = field->type == FIELD_KEY ? find_tunable(name) : NULL;
    if (tunable)
        return (int)tunable->offset;
    const NameId id = names_add(&config->names, name);
    return id == NO_NAME || field->type == FIELD_SYMBOL ? id : FIRST_PARAM + id;
}
