#include "sim/components.h"

#define AS_NAME(NAME, text) text,
const char *const state_names[] = {STATES(AS_NAME) NULL};

// clang-format off
#define FLOATS(Type, member) {FIELD_OF(Type, member), .type = FIELD_FLOAT}
#define INTS(Type, member)   {FIELD_OF(Type, member), .type = FIELD_INT}
#define FLAG(Type, member)   {FIELD_OF(Type, member), .type = FIELD_BOOL}
#define KINDS(Type, member)  {FIELD_OF(Type, member), .type = FIELD_KIND}
#define STATE(Type, member)  {FIELD_OF(Type, member), .type = FIELD_CHOICE, .choices = state_names}

#define DECISION(index) \
    INTS(History, decisions[index].tick), \
    STATE(History, decisions[index].from), STATE(History, decisions[index].to), \
    INTS(History, decisions[index].reason.rule), \
    FLOATS(History, decisions[index].reason.measured), \
    FLOATS(History, decisions[index].reason.threshold), \
    INTS(History, decisions[index].reason.key), INTS(History, decisions[index].reason.margin)

static const Field Body_fields[] = {
    FLOATS(Body, position), FLOATS(Body, yaw), KINDS(Body, kind),
};
static const Field Motion_fields[] = {
    FLOATS(Motion, velocity), FLOATS(Motion, spin), FLOATS(Motion, stride), FLOATS(Motion, knock),
};
static const Field Health_fields[] = {
    FLOATS(Health, wounds), INTS(Health, struck_at), INTS(Health, died_at), INTS(Health, striker),
    FLOATS(Health, struck_from),
};
static const Field Machine_fields[] = {
    STATE(Machine, state), INTS(Machine, entered),
};
static const Field History_fields[] = {
    INTS(History, count), DECISION(0), DECISION(1), DECISION(2),
};
static const Field Intent_fields[] = {
    INTS(Intent, going), FLOATS(Intent, aim), FLOATS(Intent, speed), FLOATS(Intent, yaw),
    FLAG(Intent, attack),
};
static const Field Route_fields[] = {
    FLOATS(Route, facing), INTS(Route, corners), INTS(Route, planned_for), INTS(Route, next),
    INTS(Route, count), FLAG(Route, wanted), FLAG(Route, partial), FLAG(Route, ends_short),
    FLAG(Route, arrived), INTS(Route, stalled), INTS(Route, veer),
};
static const Field Mind_fields[] = {
    INTS(Mind, random), INTS(Mind, thinks_at), INTS(Mind, target), FLOATS(Mind, last_known),
    INTS(Mind, sensed_at), INTS(Mind, planned_at), INTS(Mind, thwarted_since),
    INTS(Mind, alarmed_at), INTS(Mind, gave_up_at), INTS(Mind, fed_at), INTS(Mind, phase_at),
    FLOATS(Mind, water), INTS(Mind, side),
};
static const Field Swing_fields[] = {
    INTS(Swing, started), FLAG(Swing, pending),
};
static const Field Home_fields[] = {
    FLOATS(Home, position), FLOATS(Home, yaw),
};
static const Field Player_fields[] = {
    STATE(Player, action.state), INTS(Player, action.entered), INTS(Player, held),
    INTS(Player, tapped), FLOATS(Player, pitch), FLOATS(Player, pace), FLOATS(Player, rise),
    INTS(Player, harmed_at), INTS(Player, loud_at), FLOATS(Player, stamina), FLOATS(Player, hunger),
    FLOATS(Player, thirst), KINDS(Player, tool), INTS(Player, queued_swings), FLAG(Player, grounded),
    FLAG(Player, god), FLAG(Player, noclip),
};
static const Field Inventory_fields[] = {
    KINDS(Inventory, items), INTS(Inventory, counts),
};
static const Field Drop_fields[] = {
    FLOATS(Drop, flight), INTS(Drop, dropped_at), FLAG(Drop, landed),
};
static const Field Label_fields[] = {
    {FIELD_OF(Label, text), .type = FIELD_NAME},
};
// clang-format on

#define AS_TYPE(Type) {#Type, sizeof(Type), Type##_fields, COUNT_OF(Type##_fields)},
const ComponentType component_types[COLUMN_COUNT] = {COMPONENTS(AS_TYPE)};
