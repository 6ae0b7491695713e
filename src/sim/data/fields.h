// Rows for the field tables that describe the simulation's state.
//
// A range is what a save is held to. It is wider than play ever needs, and narrow enough that no
// value in it can overflow a sum or stall a loop.
#pragma once

#include "config/role.h"
#include "core/field.h"
#include "sim/data/tick.h"

// The scope of a field that the hash leaves out.
enum { UNHASHED = 1 };

// clang-format off
#define FLOATS(Type, member, most) \
    {FIELD_OF(Type, member), .element = sizeof(float), .type = FIELD_FLOAT, .range = {-(most), most, UNIT_NONE, false}}
#define FLOAT_FROM(Type, member, low, high, first) \
    {FIELD_OF(Type, member), .type = FIELD_FLOAT, .range = {low, high, UNIT_NONE, false}, .initial = (first)}
#define INTS(Type, member, Element, low, high) \
    {FIELD_OF(Type, member), .element = sizeof(Element), .type = FIELD_INT, .range = {low, high, UNIT_NONE, true}}
#define INT(Type, member, low, high) \
    {FIELD_OF(Type, member), .type = FIELD_INT, .range = {low, high, UNIT_NONE, true}}
#define TICK(Type, member, first) \
    {FIELD_OF(Type, member), .type = FIELD_INT, .range = {NEVER, LAST_TICK, UNIT_NONE, true}, .initial = (first)}
// A save keeps the kinds that it uses, and any section of a mod's. Another that has gone is read as
// NO_SECTION.
#define SECTION_ID(Type, member, roles) \
    {FIELD_OF(Type, member), .element = sizeof(int32_t), .type = FIELD_KIND, .refers_to = (roles), .initial = -1}
#define BITS(Type, member)          INTS(Type, member, uint32_t, 0, UINT32_MAX)
#define FLAG(Type, member)          {FIELD_OF(Type, member), .type = FIELD_BOOL, .range = {0, 1, UNIT_NONE, true}}
#define KIND_ID(Type, member)       SECTION_ID(Type, member, FOR_KINDS)
#define CHOICE(Type, member, names) {FIELD_OF(Type, member), .type = FIELD_CHOICE, .choices = (names)}
#define SET(Type, member, names)    {FIELD_OF(Type, member), .type = FIELD_SET, .choices = (names)}
#define KEY_ID(Type, member)        {FIELD_OF(Type, member), .element = sizeof(KeyId), .type = FIELD_KEY}
#define ENTITY(Type, member)        {FIELD_OF(Type, member), .type = FIELD_ENTITY}

// On or near the largest map, at any height.
#define FAR_OFF 20000
#define POINT(Type, member) \
    FLOATS(Type, member.x, FAR_OFF), FLOATS(Type, member.y, 1e9), FLOATS(Type, member.z, FAR_OFF)
// clang-format on
