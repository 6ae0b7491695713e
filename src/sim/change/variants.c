#include "sim/change/variants.h"

#include <string.h>

#include "config/brain/runes.h"
#include "config/relations.h"
#include "nav/grid.h"
#include "sim/query/companions.h"
#include "sim/query/genes.h"
#include "sim/query/relations.h"

// What nature and an owner have made of one creature. All zero is nothing.
typedef struct Make {
    int32_t speed, size, boldness, stages_left, plates;
    int32_t runes[MAX_RUNES]; // one more than each one's KindId
} Make;

typedef struct Recipe {
    KindId species;
    const Own *own;
    const Team *team;
    Make make;
} Recipe;

static Make make_of(const World *world, Entity entity)
{
    const Life *life = FIND(world, Life, entity);
    const Companion *companion = FIND(world, Companion, entity);
    Make make = {0};
    if (life)
        make = (Make){.speed = life->genes[GENE_SPEED],
                      .size = life->genes[GENE_SIZE],
                      .boldness = life->genes[GENE_BOLDNESS],
                      .stages_left = life->stages_left};
    make.plates = companion ? companion->plates : 0;
    for (int slot = 0; companion && slot < MAX_RUNES; slot++)
        make.runes[slot] = companion->runes[slot] + 1;
    return make;
}

static uint64_t signature_of(const Recipe *recipe)
{
    const Own *own = recipe->own;
    uint64_t signature = hash_bytes((uint64_t)recipe->species, &recipe->make, sizeof recipe->make);
    if (own)
        signature =
            hash_bytes(hash_bytes(signature, own->keys, sizeof *own->keys * (size_t)own->count),
                       own->values, sizeof *own->values * (size_t)own->count);
    return recipe->team
               ? hash_bytes(hash_mix(signature, 1), recipe->team->name, strlen(recipe->team->name))
               : signature;
}

// However large it is, it still fits through whatever its species does.
static void express_genes(Kind *kind, const Make *make)
{
    const float size = gene_factor(kind, GENE_SIZE, make->size) * growth_share(make->stages_left);
    const float speed =
        gene_factor(kind, GENE_SPEED, make->speed) * mix(growth_share(make->stages_left), 1, 0.7f);
    const float boldness = gene_factor(kind, GENE_BOLDNESS, make->boldness);
    kind->radius = min_float(kind->radius * size, (float)body_class(kind->radius, false).span / 2);
    kind->height *= size;
    kind->hp = max_float(floorf(kind->hp * size + 0.5f), 1);
    kind->weapon.damage *= size;
    kind->gait.walk_speed *= speed;
    kind->gait.run_speed *= speed;
    kind->senses.aggro_range *= boldness;
    kind->senses.alarm_range *= 2 - boldness;
    kind->life.wary_range *= 2 - boldness;
}

static void add_plates(Kind *kind, int plates)
{
    const float gain = 1 + kind->duties.plate_gain * (float)plates;
    kind->hp *= gain;
    kind->weapon.damage *= gain;
    kind->duties.gather_damage *= gain;
}

// Null if it has none that work.
static Brain *set_runes(Config *config, Kind *kind, const Make *make)
{
    const Brain *plain = kind->mind;
    const Brain *runes[MAX_RUNES];
    int count = 0;
    for (int slot = 0; slot < MAX_RUNES; slot++) {
        const Brain *rune = rune_brain(config, make->runes[slot] - 1);
        if (rune)
            runes[count++] = rune;
    }
    Brain *brain = count > 0 ? runes_compile(plain, runes, count, &config->names) : NULL;
    if (!brain)
        return NULL;
    // Its params are in another order, and the runes' own have only their defaults.
    const Kind before = *kind;
    for (const Param *param = brain->params; param < brain->params + brain->param_count; param++) {
        const Field *known = kind_field(&before, param->key);
        field_set_number(param->field, kind, 0,
                         known ? field_number(known, &before, 0) : (double)param->value);
    }
    kind->mind = brain;
    return brain;
}

// A value for a param that its brain no longer has is kept, and does nothing.
static void set_own_values(Kind *kind, const Own *own)
{
    for (int i = 0; i < own->count; i++) {
        const Field *field = own->keys[i] ? kind_field(kind, own->keys[i]) : NULL;
        if (field && variant_can_have(field))
            field_set_number(
                field, kind, 0,
                field->type == FIELD_BOOL
                    ? (float)(own->values[i] != 0)
                    : clamp(own->values[i], (float)field->range.low, (float)field->range.high));
    }
}

static Variant follow_recipe(Config *config, const Recipe *recipe)
{
    const Make *make = &recipe->make;
    Kind *kind = NEW(Kind, 1);
    *kind = *config_kind(config, recipe->species);
    if (make->speed || make->size || make->boldness || make->stages_left)
        express_genes(kind, make);
    if (make->plates)
        add_plates(kind, make->plates);
    Brain *brain = set_runes(config, kind, make);
    if (recipe->own)
        set_own_values(kind, recipe->own);
    if (recipe->team) {
        memcpy(kind->relations.team, recipe->team->name, NAME_SIZE);
        kind->stance.team = relations_team(recipe->team->name);
    }
    return (Variant){signature_of(recipe), kind, brain, census_info_of(kind)};
}

// The newest first, since those that were spawned together are asked for together.
static bool find_or_make(World *world, const Recipe *recipe, int32_t *variant)
{
    const bool is_set = recipe->own || recipe->team;
    *variant = 0;
    if (!is_set && memcmp(&recipe->make, &(Make){0}, sizeof(Make)) == 0)
        return true;
    const uint64_t signature = signature_of(recipe);
    for (int number = world->variants.count; number > 0; number--)
        if (world->variants.items[number - 1].signature == signature) {
            *variant = number;
            return true;
        }
    if (is_set && world->set_variants == MAX_VARIANTS)
        return false;
    ARRAY_PUSH(world->variants, follow_recipe(world->config, recipe));
    world->set_variants += is_set;
    *variant = world->variants.count;
    return true;
}

static bool assign(World *world, Entity entity)
{
    Body *body = FIND(world, Body, entity);
    if (!body)
        return true;
    const Recipe recipe = {body->kind, FIND(world, Own, entity), FIND(world, Team, entity),
                           make_of(world, entity)};
    body->variant = 0;
    return !role_in(config_kind(world->config, body->kind)->role, FOR_MOVERS) ||
           find_or_make(world, &recipe, &body->variant);
}

bool variants_rebuild(World *world)
{
    static const int columns[] = {COLUMN_Own, COLUMN_Team, COLUMN_Life, COLUMN_Companion};
    bool all = true;
    ARRAY_EACH (Variant, variant, world->variants)
        variant_free(variant);
    world->variants.count = world->set_variants = 0;
    for (int i = 0; i < COUNT_OF(columns); i++)
        for (int row = 0; row < ecs_row_count(&world->ecs, columns[i]); row++)
            all &= assign(world, ecs_owner(&world->ecs, columns[i], row));
    world->variants_in_use = world->variants.count;
    return all;
}

void variants_tidy(World *world)
{
    enum { SLACK = 64 };
    if (world->variants.count > 2 * world->variants_in_use + SLACK)
        variants_rebuild(world);
}

// The unused are always cleared away before a refusal.
bool variants_provide(World *world, KindId species, const Own *own, const Team *team,
                      int32_t *variant)
{
    const Recipe recipe = {species, own, team, {0}};
    variants_tidy(world);
    return find_or_make(world, &recipe, variant) ||
           (variants_rebuild(world) && find_or_make(world, &recipe, variant));
}

void variants_update(World *world, Entity entity)
{
    if (!assign(world, entity))
        variants_rebuild(world);
}
