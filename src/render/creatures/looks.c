#include "render/creatures/looks.h"

#include "render/creatures/animate.h"
#include "render/model/stretch.h"
#include "render/team_colour.h"
#include "sim/read_creature.h"

#define TEAM_DYE 0.95f
#define CHAMPION_TEAM_SHARE 0.4f
#define NEWBORN_HEAD_GROWTH 0.4f
#define LEADER_GROWTH 0.16f
#define LEADER_SHADE 0.5f
#define WITHERED 0x585048
#define WRECKED_SHADE 0.45f
#define STEEPEST_BANK 42.0f
#define SIZE_SPREAD 0.07f
#define WARMTH_SPREAD 0.13f
#define GIVING_WAY_TIME 0.22f
#define SMALLEST_HUDDLE 0.76f
#define SINKING_TIME 1.6f
#define SINKING_SHARE 0.4f // at most, of the time that a corpse lies

// A pale coat's own colour is pale already, so it takes more than the gene's share to show.
#define PALLOR_GAIN 1.6f

// Asking who leads looks at every creature.
enum { ASKING_INTERVAL = 2 * TICK_RATE, MOST_CREATURES_TO_ASK = 4000 };

// A quarter of the first, and three of the second.
static uint32_t blend(uint32_t own, uint32_t team)
{
    return (own >> 2 & 0x3F3F3F) + 3 * (team >> 2 & 0x3F3F3F);
}

Colour looks_varied(Colour tint, Entity entity, const Kind *kind)
{
    Random random = random_stream(entity.id, 0);
    if (kind->role != ROLE_PROP)
        return colour_scale(tint, random_between(&random, kind->stance.team ? 0.68f : 0.84f, 1));
    tint = colour_scale(tint, random_between(&random, 0.88f, 1));
    tint.red = (uint8_t)((float)tint.red *
                         random_between(&random, kind->tag == TAG_TREE ? 0.8f : 0.97f, 1));
    return tint;
}

// Those with no genes to tell them apart are a little warmer or cooler.
static Colour weathered(Colour tint, Entity creature)
{
    Random random = random_stream(creature.id, 2);
    const float warmth = random_between(&random, -WARMTH_SPREAD, WARMTH_SPREAD);
    tint.red = (uint8_t)((float)tint.red * (1 - positive_part(-warmth)));
    tint.green = (uint8_t)((float)tint.green * (1 - 0.4f * fabsf(warmth)));
    tint.blue = (uint8_t)((float)tint.blue * (1 - positive_part(warmth)));
    return tint;
}

// Soil pales as the last of its water goes, which warns that it needs more.
static Coat soil_coat(const Piece *plot, Colour tint)
{
    const float wetness = smooth_step(0, SOAKED / 10, plot->moisture);
    return (Coat){.tint = colour_scale(tint, mix(1, 0.7f, wetness)),
                  .pallor = 0.3f * (1 - wetness)};
}

// From 0 to 1, for the prop that a decisive assault is aimed at, as its hold is lost.
static float withering_of(const World *world, Entity prop)
{
    const AssaultSettings *raid = assault_settings(world);
    const Assault *assault = &world->progress.assault;
    const bool is_goal = raid && raid->decisive &&
                         vec2_distance(flat(position_of(world, prop)), assault->goal) <=
                             kind_of(world, prop)->radius;
    return is_goal ? 1 - assault->hold / FULL_HOLD : 0;
}

static Coat coat_of(const View *view, Entity entity, const Kind *kind)
{
    const World *world = view->world;
    if (kind->role == ROLE_PLAYER)
        return (Coat){.tint = rgba(0xFFFFFF, 0.7f * animate_flash(view, entity))};
    const Life *life = kind->role == ROLE_CREATURE ? FIND(world, Life, entity) : NULL;
    const bool has_genes = life && life->has_genes;
    const uint32_t own = has_genes ? tint_of(world, entity) : kind->tint;
    const Colour tint =
        rgba(kind->stance.team ? blend(own, team_colour(kind->relations.team)) : own,
             animate_flash(view, entity) *
                 (role_in(kind->role, FOR_FIXTURES) || kind->title[0] ? 0.25f : 0.7f));
    if (kind->role == ROLE_BUILDING && kind->building.purpose == PURPOSE_PLOT)
        return soil_coat(GET(world, Piece, entity), tint);
    if (kind->role == ROLE_BUILDING) {
        const float harm = min_float(GET(world, Health, entity)->wounds / kind->hp, 1);
        return (Coat){
            .tint = colour_scale(looks_varied(tint, entity, kind), mix(1, WRECKED_SHADE, harm)),
            .dye = harm / 2};
    }
    const float withering = kind->role == ROLE_PROP ? withering_of(world, entity) : 0;
    if (withering > 0)
        return (Coat){.tint = colour_mix(tint, rgba(WITHERED, 0), withering), .dye = withering};
    // One with a title keeps most of its own colours, and so stands out from its army.
    if (kind->stance.team && kind->title[0])
        return (Coat){.tint = colour_mix(rgba(own, (float)tint.alpha / UINT8_MAX), tint,
                                         CHAMPION_TEAM_SHARE)};
    if (kind->stance.team && kind->role == ROLE_CREATURE)
        return (Coat){.tint = looks_varied(tint, entity, kind), .dye = TEAM_DYE};
    if (has_genes)
        return (Coat){.tint = tint, .pallor = min_float(PALLOR_GAIN * pallor_of(world, entity), 1)};
    const bool is_common = kind->role == ROLE_CREATURE && !kind->title[0];
    return (Coat){.tint = looks_varied(is_common ? weathered(tint, entity) : tint, entity, kind)};
}

// Null if all of them are in use in this frame.
static EasedLooks *find_eased(LooksCache *cache, const World *world, Entity creature)
{
    EasedLooks *stalest = cache->entries;
    for (EasedLooks *entry = cache->entries; entry < cache->entries + MOST_EASED_LOOKS; entry++) {
        if (entry->id == creature.id)
            return entry;
        if (stalest->id && (!entry->id || entry->seen_at < stalest->seen_at))
            stalest = entry;
    }
    if (stalest->id && stalest->seen_at + TICK_RATE > world->tick)
        return NULL;
    *stalest = (EasedLooks){.id = creature.id, .seen_at = NEVER, .asked_at = NEVER};
    return stalest;
}

// The dead keep what they had, or a leader would fade as it fell.
static void ease_leadership(EasedLooks *eased, const World *world, Entity creature, float seconds)
{
    if (world->tick - eased->asked_at >= ASKING_INTERVAL && is_alive(world, creature)) {
        eased->leads =
            creature_count(world) <= MOST_CREATURES_TO_ASK && leads_pack(world, creature);
        eased->asked_at = world->tick;
    }
    eased->leadership += clamp((float)eased->leads - eased->leadership, -seconds / 4, seconds / 4);
}

// A bird turns in jerks, once for each thought.
static void ease_bank(EasedLooks *eased, float yaw, float seconds)
{
    const float turn_rate = seconds > 0 ? angle_between(eased->yaw, yaw) / seconds : 0;
    eased->bank = mix(0.5f * turn_rate, eased->bank, expf(-3 * seconds));
    eased->yaw = yaw;
}

static EasedLooks ease(LooksCache *cache, const World *world, Entity creature)
{
    EasedLooks *eased = find_eased(cache, world, creature);
    if (!eased)
        return (EasedLooks){0};
    const float seconds = seconds_since(world, eased->seen_at);
    ease_leadership(eased, world, creature, seconds);
    ease_bank(eased, GET(world, Body, creature)->yaw, seconds);
    eased->seen_at = world->tick;
    return *eased;
}

// The same in every direction, as its own radius is capped and would distort it. A carcass dwindles
// as it is eaten.
static vec3s scale_of_animal(const World *world, Entity animal, const Model *model)
{
    const Kind *species = config_kind(world->config, GET(world, Body, animal)->kind);
    const float portions = GET(world, Life, animal)->portions;
    const float left =
        portions > 0 ? min_float(portions / min_float(kind_of(world, animal)->hp, UINT8_MAX), 1)
                     : 1;
    return glms_vec3_scale(model_stretch(model, species),
                           scale_of(world, animal) * mix(0.6f, 1, left));
}

// The dead stay where they were last drawn.
static void give_way(Spacing *spacing, const View *view, Entity creature, const Model *model,
                     Looks *looks)
{
    Animator *own = looks->animator;
    if (is_alive(view->world, creature)) {
        const Spaced wanted = spacing_of(spacing, view, creature, model);
        const bool sleeps = traits_of(view->world, creature) & TRAIT_SLEEPS;
        animator_ease(own, &own->shift.x, wanted.shift.x, GIVING_WAY_TIME);
        animator_ease(own, &own->shift.z, wanted.shift.z, GIVING_WAY_TIME);
        animator_ease(own, &own->turn, wanted.turn, 2 * GIVING_WAY_TIME);
        animator_ease(own, &own->crowding, sleeps ? 0 : wanted.crowding, GIVING_WAY_TIME);
        animator_ease(own, &own->huddle, sleeps && model->is_loose ? wanted.crowding : 0,
                      2 * GIVING_WAY_TIME);
    }
    looks->scale = glms_vec3_scale(looks->scale, mix(1, SMALLEST_HUDDLE, own->huddle));
    if (vec2_is_zero(own->shift))
        return;
    const Terrain *terrain = view->world->terrain;
    const Vec2 place = vec2_add(flat(looks->position), own->shift);
    const float ground = terrain_base_height(terrain, flat(looks->position));
    const bool is_on_ground = fabsf(looks->position.y - ground) < 0.1f;
    looks->position =
        at_height(place, looks->position.y +
                             (is_on_ground ? terrain_base_height(terrain, place) - ground : 0));
}

// A corpse sinks out of sight just before it is removed.
static float corpse_depth(const View *view, Entity creature, const Kind *kind)
{
    const Life *life = FIND(view->world, Life, creature);
    const float lasts =
        max_float(kind->remains.corpse_time,
                  life && (life->is_whole || life->has_drawn) ? kind->life.carcass_time : 0);
    const float left =
        lasts - view_seconds_since(view, GET(view->world, Health, creature)->died_at);
    const float sinking = min_float(SINKING_TIME, SINKING_SHARE * lasts) + FLT_EPSILON;
    return min_float(kind->height, 2 * kind->radius) * square(clamp(1 - left / sinking, 0, 1));
}

Looks looks_of(LooksCache *cache, const View *view, Entity entity, const Model *model)
{
    const World *world = view->world;
    const Kind *kind = kind_of(world, entity);
    Looks looks = {.position = view_position(view, entity),
                   .scale = model_stretch(model, kind),
                   .coat = coat_of(view, entity, kind)};
    if (role_in(kind->role, FOR_MOVERS))
        looks.animator = animator_find(&cache->animators, view, entity);
    if (kind->role != ROLE_CREATURE)
        return looks;
    const Life *life = FIND(world, Life, entity);
    const bool flies = HAS(world, Aloft, entity);
    if (life) {
        looks.scale = scale_of_animal(world, entity, model);
        looks.head_growth = NEWBORN_HEAD_GROWTH * (float)life->stages_left / GROWTH_STAGES;
    } else if (!kind->title[0] && !HAS(world, Companion, entity)) {
        Random random = random_stream(entity.id, 3);
        looks.scale = glms_vec3_scale(looks.scale,
                                      1 + random_between(&random, -SIZE_SPREAD, SIZE_SPREAD / 2));
        const float girth = crowd_density_girth(&cache->density, flat(looks.position), model);
        looks.scale = glms_vec3_mul(looks.scale, VEC3(girth, mix(girth, 1, 0.65f), girth));
    }
    if (looks.animator)
        give_way(&cache->spacing, view, entity, model, &looks);
    if (!is_alive(world, entity) && !(looks.animator && looks.animator->leaves_a_heap)) {
        looks.sunk = corpse_depth(view, entity, kind);
        looks.position.y -= looks.sunk;
    }
    if (flies || (life && kind_can(kind, TRAIT_PACKS))) {
        const EasedLooks eased = ease(cache, world, entity);
        looks.scale = glms_vec3_scale(looks.scale, 1 + LEADER_GROWTH * eased.leadership);
        looks.coat.tint = colour_scale(looks.coat.tint, mix(1, LEADER_SHADE, eased.leadership));
        looks.coat.pallor *= 1 - eased.leadership;
        looks.bank = flies ? clamp(eased.bank, -STEEPEST_BANK, STEEPEST_BANK) : 0;
    }
    return looks;
}
