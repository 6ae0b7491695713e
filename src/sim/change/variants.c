#include "sim/change/variants.h"

#include <string.h>

#include "config/relations.h"

static uint64_t signature_of(KindId species, const Own *own, const Team *team)
{
    uint64_t signature = hash_mix(0, (uint64_t)species);
    if (own)
        signature =
            hash_bytes(hash_bytes(signature, own->keys, sizeof *own->keys * (size_t)own->count),
                       own->values, sizeof *own->values * (size_t)own->count);
    return team ? hash_bytes(hash_mix(signature, 1), team->name, strlen(team->name)) : signature;
}

// A value for a param that its brain no longer has is kept, and does nothing.
static Kind *make(const Config *config, KindId species, const Own *own, const Team *team)
{
    Kind *kind = NEW(Kind, 1);
    *kind = *config_kind(config, species);
    for (int i = 0; own && i < own->count; i++) {
        const Field *field = own->keys[i] ? kind_field(kind, own->keys[i]) : NULL;
        if (field && variant_can_have(field))
            field_set_number(
                field, kind, 0,
                field->type == FIELD_BOOL
                    ? (float)(own->values[i] != 0)
                    : clamp(own->values[i], (float)field->range.low, (float)field->range.high));
    }
    if (team) {
        memcpy(kind->relations.team, team->name, NAME_SIZE);
        kind->stance.team = relations_team(team->name);
    }
    return kind;
}

// The newest first, since those that were spawned together are asked for together.
static bool find_or_make(World *world, KindId species, const Own *own, const Team *team,
                         int32_t *variant)
{
    const uint64_t signature = signature_of(species, own, team);
    for (*variant = own || team ? world->variants.count : 0; *variant > 0; --*variant)
        if (world->variants.items[*variant - 1].signature == signature)
            return true;
    if (!own && !team)
        return true;
    if (world->variants.count == MAX_VARIANTS)
        return false;
    ARRAY_PUSH(world->variants, (Variant){signature, make(world->config, species, own, team)});
    *variant = world->variants.count;
    return true;
}

static bool assign(World *world, Entity entity)
{
    Body *body = FIND(world, Body, entity);
    if (!body)
        return true;
    body->variant = 0;
    return !role_in(config_kind(world->config, body->kind)->role, FOR_MOVERS) ||
           find_or_make(world, body->kind, FIND(world, Own, entity), FIND(world, Team, entity),
                        &body->variant);
}

bool variants_rebuild(World *world)
{
    bool all = true;
    ARRAY_EACH (Variant, variant, world->variants)
        free(variant->kind);
    world->variants.count = 0;
    for (int row = 0; row < ROW_COUNT(world, Own); row++)
        all &= assign(world, OWNER(world, Own, row));
    for (int row = 0; row < ROW_COUNT(world, Team); row++)
        all &= assign(world, OWNER(world, Team, row));
    world->variants_in_use = world->variants.count;
    return all;
}

// Those that nobody has any more are cleared away now and then, and always before a refusal.
bool variants_provide(World *world, KindId species, const Own *own, const Team *team,
                      int32_t *variant)
{
    enum { SLACK = 64 };
    if (world->variants.count > 2 * world->variants_in_use + SLACK)
        variants_rebuild(world);
    return find_or_make(world, species, own, team, variant) ||
           (variants_rebuild(world) && find_or_make(world, species, own, team, variant));
}

void variants_update(World *world, Entity entity)
{
    if (!assign(world, entity))
        variants_rebuild(world);
}
