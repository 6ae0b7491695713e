#include "sim/data/components.h"

#include "sim/data/deeds.h"
#include "sim/data/fields.h"

const char *const harm_names[] = {"none", "blow", "fall", "drowning", "hunger", "thirst", NULL};
const char *const gene_names[] = {"speed", "size", "colour", "boldness", NULL};
static const char *const going_names[] = {"nowhere", "along", "to", NULL};

// clang-format off
#define STATE(Type, member) {FIELD_OF(Type, member), .type = FIELD_SYMBOL}
#define NEED(member)        FLOAT_FROM(Player, member, 0, FULL_NEED, FULL_NEED)
#define ANGLE(Type, member) FLOATS(Type, member, 720)

#define DECISION(Type, it) \
    TICK(Type, it.tick, 0), \
    STATE(Type, it.from), STATE(Type, it.to), \
    FLOATS(Type, it.reason.measured, 1e12), \
    FLOATS(Type, it.reason.threshold, 1e12), \
    BITS(Type, it.reason.about), \
    KEY_ID(Type, it.reason.key), KEY_ID(Type, it.reason.margin), \
    {FIELD_OF(Type, it.reason.brain), .type = FIELD_SYMBOL, .scope = UNHASHED}, \
    {FIELD_OF(Type, it.reason.place), .element = sizeof(uint16_t), .type = FIELD_INT, \
     .range = {0, UINT16_MAX, UNIT_NONE, true}, .scope = UNHASHED}, \
    CHOICE(Type, it.reason.rule, rule_names), \
    INT(Type, it.reason.comparison, 0, COMPARE_AT_LEAST), \
    FLAG(Type, it.reason.is_share), FLAG(Type, it.reason.negated), \
    FLAG(Type, it.reason.is_own), FLAG(Type, it.reason.is_own_margin)

static const Field Body_fields[] = {
    POINT(Body, position), ANGLE(Body, yaw), KIND_ID(Body, kind),
};
static const Field Motion_fields[] = {
    FLOATS(Motion, velocity, 1e9), ANGLE(Motion, spin), FLOATS(Motion, stride, 1e6),
    FLOATS(Motion, knock, 1e5), FLOAT_FROM(Motion, squeeze, 0, 1, 0),
};
static const Field Health_fields[] = {
    FLOATS(Health, wounds, 1e12), TICK(Health, struck_at, NEVER), TICK(Health, died_at, NEVER),
};
static const Field LastBlow_fields[] = {
    ENTITY(LastBlow, striker), FLOATS(LastBlow, struck_from.x, FAR_OFF),
    FLOATS(LastBlow, struck_from.z, FAR_OFF),
};
static const Field Machine_fields[] = {
    STATE(Machine, state), TICK(Machine, entered, 0),
};
static const Field History_fields[] = {
    INT(History, count, 0, DECISIONS_KEPT), DECISION(History, latest),
};
static const Field OlderHistory_fields[] = {
    DECISION(OlderHistory, decisions[0]), DECISION(OlderHistory, decisions[1]),
};
static const Field Intent_fields[] = {
    FLOATS(Intent, aim, FAR_OFF), FLOATS(Intent, speed, 1000), ANGLE(Intent, yaw),
    CHOICE(Intent, going, going_names), FLAG(Intent, attack), FLAG(Intent, insists),
};
static const Field Route_fields[] = {
    INTS(Route, corners, int16_t, -MAX_WORLD_SIZE, MAX_WORLD_SIZE),
    INTS(Route, planned_for, int16_t, -FAR_OFF, FAR_OFF), INT(Route, next, 0, ROUTE_LENGTH),
    INT(Route, count, 0, ROUTE_LENGTH), FLAG(Route, wanted), FLAG(Route, partial),
    FLAG(Route, ends_short), FLAG(Route, arrived), INT(Route, led, 0, UINT8_MAX),
    INT(Route, stalled, 0, INT16_MAX - 1),
    INT(Route, veer, -INT16_MAX, INT16_MAX),
};
static const Field Turn_fields[] = {
    TICK(Turn, thinks_at, 0),
};
static const Field Mind_fields[] = {
    BITS(Mind, random), ENTITY(Mind, target), POINT(Mind, last_known),
    TICK(Mind, sensed_at, NEVER), TICK(Mind, planned_at, NEVER), TICK(Mind, thwarted_since, NEVER),
    TICK(Mind, alarmed_at, NEVER), TICK(Mind, gave_up_at, NEVER), TICK(Mind, fed_at, NEVER),
    TICK(Mind, battled_at, NEVER), TICK(Mind, sprint_since, NEVER), TICK(Mind, decides_at, 0),
    TICK(Mind, far_at, 0),
    ENTITY(Mind, obstacle), FLOATS(Mind, water, FAR_OFF), INT(Mind, side, -1, 1),
    {FIELD_OF(Mind, phase), .type = FIELD_INT, .range = {1, UINT8_MAX, UNIT_NONE, true}, .initial = 1},
    FLAG(Mind, arriving), FLAG(Mind, leaderless),
};
static const Field Swing_fields[] = {
    TICK(Swing, started, NEVER), FLAG(Swing, pending),
};
static const Field Poise_fields[] = {
    FLOAT_FROM(Poise, strain, 0, 1e12, 0), TICK(Poise, strained_at, NEVER), TICK(Poise, reels_until, NEVER),
    TICK(Poise, held_until, NEVER),
};
static const Field Hazard_fields[] = {
    ENTITY(Hazard, performer), KIND_ID(Hazard, performer_kind), POINT(Hazard, origin), TICK(Hazard, began, 0),
    FLAG(Hazard, is_friendly),
};
static const Field Raider_fields[] = {
    TICK(Raider, came_at, 0),
};
static const Field Feature_fields[] = {
    INT(Feature, place, 0, MAX_PLACES - 1), CHOICE(Feature, role, feature_role_names),
    TICK(Feature, used_at, NEVER), KIND_ID(Feature, hides), FLOATS(Feature, post, FAR_OFF),
    ANGLE(Feature, post_yaw),
};
static const Field Pins_fields[] = {
    INT(Pins, count, 0, MAX_PINS), FLOATS(Pins, points, FAR_OFF),
    INTS(Pins, names, uint8_t, 0, UINT8_MAX),
};
static const Field HintLog_fields[] = {
    SECTION_ID(HintLog, hints, 1 << ROLE_HINT), FLOATS(HintLog, seconds, 1e9),
    INTS(HintLog, marks, uint8_t, HINT_IS_OPEN, HINT_IS_DONE),
};
static const Field Home_fields[] = {
    POINT(Home, position), ANGLE(Home, yaw),
};
static const Field Player_fields[] = {
    SET(Player, deeds, deed_names), STATE(Player, action.state), TICK(Player, action.entered, 0),
    SET(Player, held, action_names), SET(Player, tapped, action_names), FLOATS(Player, pitch, 90),
    FLOATS(Player, pace, 1000), FLOATS(Player, rise, 1e7), TICK(Player, harmed_at, NEVER),
    TICK(Player, loud_at, NEVER), TICK(Player, spared_until, NEVER),
    TICK(Player, used_at, NEVER), TICK(Player, rested_until, NEVER), NEED(stamina), NEED(hunger),
    NEED(thirst), NEED(breath), FLOATS(Player, swing_time, 1e6),
    FLOAT_FROM(Player, draw, 0, 1, 0), FLOATS(Player, dodge, 2), FLOATS(Player, harm_taken, 1e14),
    TICK(Player, dodged_at, NEVER), TICK(Player, guarded_at, NEVER), TICK(Player, lowered_at, NEVER),
    TICK(Player, spent_at, NEVER), TICK(Player, healed_at, NEVER),
    KIND_ID(Player, moves), INTS(Player, moved_at, Tick, NEVER, LAST_TICK),
    FLOATS(Player, fell, 1e15), CHOICE(Player, harm, harm_names),
    KIND_ID(Player, harmed_by), ENTITY(Player, bed), ENTITY(Player, opened),
    {FIELD_OF(Player, key), .type = FIELD_NAME, .scope = UNHASHED},
    INT(Player, selected, 0, QUICK_SLOTS - 1), INT(Player, quarter_turns, 0, 3),
    INT(Player, queued_swings, 0, UINT8_MAX), FLAG(Player, grounded), FLAG(Player, winded),
    FLAG(Player, god), FLAG(Player, noclip), FLAG(Player, notarget),
};
static const Field Inventory_fields[] = {
    KIND_ID(Inventory, items), INTS(Inventory, counts, int32_t, 0, 1e6),
    INTS(Inventory, wear, int32_t, 0, 1e9),
};
static const Field Drop_fields[] = {
    FLOATS(Drop, flight.x, 1000), FLOATS(Drop, flight.y, 1e7), FLOATS(Drop, flight.z, 1000),
    TICK(Drop, dropped_at, 0), KIND_ID(Drop, stack.item),
    {FIELD_OF(Drop, stack.count), .type = FIELD_INT, .range = {1, 1e6, UNIT_NONE, true}, .initial = 1},
    INT(Drop, stack.wear, 0, 1e9), KIND_ID(Drop, shot_by), FLOAT_FROM(Drop, draw, 0, 1, 0),
    FLAG(Drop, landed), FLAG(Drop, thrown),
};
static const Field Piece_fields[] = {
    KIND_ID(Piece, item), INT(Piece, count, 0, 1e6), FLOATS(Piece, heat, 1e6),
    FLOATS(Piece, fuel, 1e6), FLOATS(Piece, moisture, 1e6), INT(Piece, fired, 0, 1e6),
    TICK(Piece, ready_at, 0), FLAG(Piece, open),
};
static const Field Level_fields[] = {
    INT(Level, number, 0, LEVELS - 1),
};
static const Field Falling_fields[] = {
    TICK(Falling, at, 0),
};
static const Field Writing_fields[] = {
    INTS(Writing, text, uint8_t, 0, UINT8_MAX),
};
static const Field Upstairs_fields[] = {
    POINT(Upstairs, position), FLOATS(Upstairs, rise, 1e7),
};
static const Field Builder_fields[] = {
    KIND_ID(Builder, choice),
    KIND_ID(Builder, drag.kind), INTS(Builder, drag.cell, int, -FAR_OFF, FAR_OFF),
    INT(Builder, drag.level, 0, LEVELS - 1),
    FLOATS(Builder, drag.aim_height, 1e9), ANGLE(Builder, drag.yaw),
    ANGLE(Builder, drag.look_yaw), FLOATS(Builder, drag.look_pitch, 90),
    FLAG(Builder, drag.is_on_ground), FLAG(Builder, drag.fills_room),
    FLAG(Builder, drag.replaces), FLAG(Builder, drag.has_built),
    KIND_ID(Builder, last.kind), INTS(Builder, last.area, int, 0, MAX_WORLD_SIZE),
    INT(Builder, last.level, 0, LEVELS - 1), BITS(Builder, last.first_id),
    INT(Builder, last.count, 0, MAX_ENTITIES),
    KIND_ID(Builder, last.spent.items), INTS(Builder, last.spent.counts, int32_t, 0, 1e8),
    KIND_ID(Builder, last.spare.items), INTS(Builder, last.spare.counts, int32_t, 0, 1e8),
    KIND_ID(Builder, last.replaced),
};
static const Field Label_fields[] = {
    {FIELD_OF(Label, text), .type = FIELD_NAME},
};
static const Field Away_fields[] = {
    POINT(Away, position), ANGLE(Away, yaw), FLOATS(Away, wounds, 1e12), FLAG(Away, dead),
};
static const Field Absence_fields[] = {
    TICK(Absence, left_at, NEVER), TICK(Absence, returned_at, NEVER), FLAG(Absence, fled),
};
static const Field Revival_fields[] = {
    ENTITY(Revival, helper), TICK(Revival, began, NEVER), TICK(Revival, risen_at, NEVER),
    INT(Revival, streak, 0, LONGEST_STREAK),
};
static const Field Abed_fields[] = {
    TICK(Abed, since, 0),
};
static const Field Shares_fields[] = {
    INTS(Shares, places, uint8_t, 0, 1),
};
static const Field Ownership_fields[] = {
    ENTITY(Ownership, owner),
};
static const Field Own_fields[] = {
    INT(Own, count, 0, MAX_OWN), KEY_ID(Own, keys), FLOATS(Own, values, 1e9),
};
static const Field Life_fields[] = {
    TICK(Life, born_at, 0), TICK(Life, bred_at, 0), TICK(Life, drank_at, 0), TICK(Life, rested_at, 0),
    ENTITY(Life, mother),
    ENTITY(Life, meal), TICK(Life, drawn_at, NEVER),
    TICK(Life, defends_at, NEVER),
    ENTITY(Life, rival), TICK(Life, rivalled_at, NEVER),
    ENTITY(Life, familiar), FLOATS(Life, regard, 1), TICK(Life, regard_at, NEVER),
    TICK(Life, treated_at, NEVER),
    FLOATS(Life, bad_place, FAR_OFF), FLOATS(Life, milestone, FAR_OFF), TICK(Life, milestone_at, 0),
    INTS(Life, genes, int8_t, -MOST_GENE_STEPS, MOST_GENE_STEPS), FLAG(Life, has_genes), FLAG(Life, is_native),
    INT(Life, stages_left, 0, GROWTH_STAGES), INT(Life, treats, 0, UINT8_MAX),
    INT(Life, portions, 0, UINT8_MAX), FLAG(Life, is_whole), FLAG(Life, has_drawn), FLAG(Life, is_outmatched),
};
static const Field Companion_fields[] = {
    CHOICE(Companion, duty, duty_names), TICK(Companion, ordered_at, NEVER), TICK(Companion, called_at, NEVER),
    TICK(Companion, near_at, 0), TICK(Companion, met_at, NEVER),
    KIND_ID(Companion, runes), KIND_ID(Companion, fallen), INT(Companion, plates, 0, UINT8_MAX),
};
static const Field Aloft_fields[] = {
    POINT(Aloft, position), FLOATS(Aloft, aim, FAR_OFF), FLOATS(Aloft, landing, FAR_OFF),
};
static const Field Fishing_fields[] = {
    POINT(Fishing, bobber), TICK(Fishing, cast_at, 0), TICK(Fishing, bit_at, NEVER), ENTITY(Fishing, fish),
};
static const Field Sightings_fields[] = {
    INT(Sightings, count, 0, MAX_SIGHTINGS), KIND_ID(Sightings, kinds),
    {FIELD_OF(Sightings, states), .element = sizeof(StateId), .type = FIELD_SYMBOL},
};
static const Field Team_fields[] = {
    {FIELD_OF(Team, name), .type = FIELD_NAME},
};
// clang-format on

#define AS_TYPE(Type) {#Type, sizeof(Type), Type##_fields, COUNT_OF(Type##_fields)},
const ComponentType component_types[COLUMN_COUNT] = {COMPONENTS(AS_TYPE)};

void components_declare(Ecs *ecs)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        ecs_declare(ecs, component_types[column].size, CREATURE_COLUMNS >> column & 1U);
}

void *component_initialise(int column, void *component)
{
    const ComponentType *type = &component_types[column];
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
        for (int i = 0; field->initial != 0 && i < field_length(field); i++)
            field_set_number(field, component, i, field->initial);
    return component;
}

void *component_add(Ecs *ecs, int column, Entity entity)
{
    return component_initialise(column, ecs_add(ecs, column, entity));
}

void component_add_archetype(Ecs *ecs, Entity entity)
{
    ColumnSet lacking = 0;
    for (int column = 0; column < COLUMN_COUNT; column++)
        lacking |= (ColumnSet)!ecs_has(ecs, column, entity) << column;
    ecs_join(ecs, entity);
    for (int column = 0; column < COLUMN_COUNT; column++)
        if ((lacking & CREATURE_COLUMNS) >> column & 1U)
            component_initialise(column,
                                 ecs_get(ecs, column, component_types[column].size, entity));
}

static ColumnSet columns_of(Role role, const uint32_t owners[COLUMN_COUNT])
{
    ColumnSet columns = 0;
    for (int column = 0; column < COLUMN_COUNT; column++)
        columns |= (ColumnSet)role_in(role, owners[column]) << column;
    return columns;
}

ColumnSet components_of(Role role)
{
    static const uint32_t owners[COLUMN_COUNT] = {
        [COLUMN_Body] = FOR_KINDS,
        [COLUMN_Motion] = FOR_MOVERS | FOR_ITEMS,
        [COLUMN_Health] = FOR_MOVERS | FOR_FIXTURES,
        [COLUMN_Machine] = FOR_MOVERS,
        [COLUMN_History] = FOR_MOVERS,
        [COLUMN_Intent] = FOR_MOVERS,
        [COLUMN_Route] = FOR_CREATURES,
        [COLUMN_Mind] = FOR_CREATURES,
        [COLUMN_Turn] = FOR_CREATURES,
        [COLUMN_Swing] = FOR_MOVERS,
        [COLUMN_Home] = FOR_MOVERS,
        [COLUMN_Player] = FOR_PLAYER,
        [COLUMN_Inventory] = FOR_PLAYER,
        [COLUMN_Drop] = FOR_ITEMS,
        [COLUMN_Piece] = FOR_BUILDINGS,
        [COLUMN_Builder] = FOR_PLAYER,
        [COLUMN_Hazard] = FOR_MOVES,
        [COLUMN_Pins] = FOR_PLAYER,
        [COLUMN_HintLog] = FOR_PLAYER,
    };
    return columns_of(role, owners);
}

ColumnSet components_open_to(Role role)
{
    static const uint32_t owners[COLUMN_COUNT] = {
        [COLUMN_Label] = FOR_KINDS,
        [COLUMN_Ownership] = FOR_KINDS,
        [COLUMN_LastBlow] = FOR_MOVERS | FOR_FIXTURES,
        [COLUMN_Inventory] = FOR_BUILDINGS | FOR_CREATURES,
        [COLUMN_Own] = FOR_MOVERS,
        [COLUMN_Team] = FOR_MOVERS,
        [COLUMN_OlderHistory] = FOR_MOVERS,
        [COLUMN_Life] = FOR_CREATURES,
        [COLUMN_Companion] = FOR_CREATURES,
        [COLUMN_Aloft] = FOR_CREATURES,
        [COLUMN_Fishing] = FOR_PLAYER,
        [COLUMN_Sightings] = FOR_PLAYER,
        [COLUMN_Absence] = FOR_PLAYER,
        [COLUMN_Revival] = FOR_PLAYER,
        [COLUMN_Abed] = FOR_PLAYER,
        [COLUMN_Shares] = FOR_PLAYER,
        [COLUMN_Level] = FOR_BUILDINGS,
        [COLUMN_Falling] = FOR_BUILDINGS,
        [COLUMN_Writing] = FOR_BUILDINGS,
        [COLUMN_Upstairs] = FOR_CREATURES,
        [COLUMN_Poise] = FOR_MOVERS,
        [COLUMN_Raider] = FOR_CREATURES,
        [COLUMN_Feature] = FOR_CREATURES | FOR_FIXTURES | FOR_ITEMS,
    };
    return columns_of(role, owners);
}
