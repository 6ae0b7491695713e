#include "sim/change/companions.h"

#include <string.h>

#include "core/number.h"
#include "sim/change/belongings.h"
#include "sim/change/dormancy.h"
#include "sim/change/individual.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/change/variants.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/selection.h"

static void inherit_from_fallen(World *world, Entity creature, Entity fallen)
{
    const Companion before = *GET(world, Companion, fallen);
    const Individuality individuality = individuality_of(world, fallen);
    if (HAS(world, Label, fallen)) {
        const Label name = *GET(world, Label, fallen);
        ecs_remove(&world->ecs, COLUMN_Label, fallen);
        *ADD(world, Label, creature) = name;
    }
    Companion *companion = GET(world, Companion, creature);
    memcpy(companion->runes, before.runes, sizeof before.runes);
    companion->plates = before.plates;
    individuality_give(world, creature, &individuality);
    ecs_destroy_later(&world->ecs, fallen);
    spawn_flush(world);
}

Entity companion_make(World *world, Entity owner, KindId species, vec3s spot)
{
    const Entity fallen = fallen_companion(world, species, owner);
    const float yaw = yaw_of(vec2_sub(flat(position_of(world, owner)), flat(spot)));
    const Entity creature = spawn_entity(world, species, flat(spot), yaw);
    individuality_give(world, creature, &(Individuality){.owner = owner});
    if (fallen.id && HAS(world, Companion, creature))
        inherit_from_fallen(world, creature, fallen);
    world_publish(world, creature, (Event){.type = EVENT_SUMMONED});
    return creature;
}

static bool refuse_duty(const World *world, Entity creature, Duty duty, Error *error)
{
    Text known = {0};
    for (Duty other = 0; other < DUTY_COUNT; other++)
        if (knows_duty(kind_of(world, creature), other)) {
            text_separate(&known, ", ");
            text_add(&known, duty_names[other]);
        }
    error_set(error, "a %s cannot be told to %s, as its brain has no line with told_to_%s%s%s",
              kind_name_of(world, creature), duty_names[duty], duty_names[duty],
              known.length > 0 ? "; it knows " : "", text_string(&known));
    text_free(&known);
    return false;
}

// One that follows keeps its last post as its home.
bool companion_command(World *world, Entity owner, Entity creature, Duty duty, Error *error)
{
    if (!knows_duty(kind_of(world, creature), duty))
        return refuse_duty(world, creature, duty, error);
    const Body *body = GET(world, Body, creature);
    Companion *companion = GET(world, Companion, creature);
    companion->duty = duty;
    companion->ordered_at = companion->near_at = world->tick;
    if (duty != DUTY_FOLLOW)
        *GET(world, Home, creature) = (Home){body->position, GET(world, Body, owner)->yaw};
    dormancy_rouse(world, creature);
    world_deed(world, owner, duty == DUTY_GATHER ? DEED_PUT_TO_WORK : DEED_COMMAND, body->kind);
    return true;
}

bool companion_rename(World *world, Entity creature, const char *name, Error *error)
{
    if (!name_check_given(world, creature, name, error))
        return false;
    Label *label = GET_OR_ADD(world, Label, creature);
    *label = (Label){0};
    return string_copy(label->text, NAME_SIZE, name);
}

bool companion_dial(World *world, Entity owner, Entity creature, const char *key, float value,
                    Error *error)
{
    const Dial dial = dial_named(world, creature, key);
    if (!dial.field)
        return FAIL(error, "%s is not among the dials of a %s; `get %s.dials` lists them", key,
                    kind_name_of(world, creature), kind_name_of(world, creature));
    if (!(value >= dial.least && value <= dial.most))
        return FAIL(error, "%s can be %g to %g", dial.field->name, (double)dial.least,
                    (double)dial.most);
    return individual_set(world, owner, creature, key, number_text(value).text, error);
}

static bool check_rune(const World *world, Entity owner, Entity creature, KindId rune, Error *error)
{
    const char *name = config_name(world->config, rune);
    if (!rune_brain(world->config, rune))
        return FAIL(error, "%s is no rune", name);
    for (int slot = 0; slot < MAX_RUNES; slot++)
        if (GET(world, Companion, creature)->runes[slot] == rune)
            return FAIL(error, "it has a %s already", name);
    return is_creative(world) || inventory_count(GET(world, Inventory, owner), rune) > 0 ||
           FAIL(error, "the player has no %s", name);
}

bool companion_inscribe(World *world, Entity owner, Entity creature, int slot, KindId rune,
                        Error *error)
{
    const int slots = kind_of(world, creature)->duties.rune_slots;
    Companion *companion = GET(world, Companion, creature);
    const bool empties =
        rune == NO_SECTION && slot >= 0 && slot < MAX_RUNES && companion->runes[slot] != NO_SECTION;
    if (!empties && (slot < 0 || slot >= slots))
        return FAIL(error, "a %s has %d slots for runes", kind_name_of(world, creature), slots);
    if (rune != NO_SECTION && !check_rune(world, owner, creature, rune, error))
        return false;
    const KindId former = companion->runes[slot];
    companion->runes[slot] = rune;
    if (rune != NO_SECTION) {
        if (!is_creative(world))
            inventory_remove(GET(world, Inventory, owner), rune, 1);
        world_deed(world, owner, DEED_INSCRIBE, rune);
        world_sound(world, creature, "rune_set");
    }
    player_receive(world, owner, (Stack){former, 1, 0});
    variants_update(world, creature);
    variants_tidy(world);
    dormancy_rouse(world, creature);
    spawn_restart_lost_states(world);
    spawn_flush(world);
    return true;
}

void companion_mend(World *world, Entity owner, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    Health *health = GET(world, Health, creature);
    const float mended = min_float(health->wounds, kind->hp / 10);
    health->wounds -= mended;
    world_publish_heal(world, owner, creature, mended);
    world_sound(world, creature, "clink");
    player_use_up(world, owner);
}

void companion_plate(World *world, Entity owner, Entity creature)
{
    GET(world, Companion, creature)->plates++;
    variants_update(world, creature);
    world_sound(world, creature, "clang");
    player_use_up(world, owner);
}
