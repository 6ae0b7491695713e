#include "sim/change/places.h"

#include "core/amount.h"
#include "sim/change/alarm.h"
#include "sim/change/belongings.h"
#include "sim/change/individual.h"
#include "sim/change/publish.h"
#include "sim/change/shares.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"
#include "sim/query/placement.h"

void place_adopt(World *world, PlaceState *place, Entity entity, FeatureRole role)
{
    Feature *feature = ADD(world, Feature, entity);
    feature->place = (int32_t)(place - world->places.items);
    feature->post = flat(position_of(world, entity));
    feature->post_yaw = GET(world, Body, entity)->yaw;
    if (role == FEATURE_SCENERY && HAS(world, Mind, entity))
        role = FEATURE_GUARD;
    for (int i = 0; i < MOST_PLACE_PARTS && role != FEATURE_SCENERY; i++)
        if (!is_alive(world, place->parts[i])) {
            place->parts[i] = entity;
            feature->role = role;
            return;
        }
}

static void tell_players(World *world, const PlaceState *place, Deed deed)
{
    PLAYERS_EACH (who, world)
        world_deed(world, who, deed, place->section);
}

// Heard wherever in the place a player stands.
static void sound_to_players(World *world, const PlaceState *place, const char *sound)
{
    PLAYERS_EACH (who, world)
        if (place_near(world, flat(position_of(world, who)), 20) == place)
            world_sound(world, who, sound);
}

void place_discover(World *world, PlaceState *place)
{
    if (place->knowledge != PLACE_FOUND)
        tell_players(world, place, DEED_DISCOVER);
    place->knowledge = PLACE_FOUND;
}

// Unlike loot_give, it draws from the world's stream even for a fixed count.
static void give_rolled(World *world, Entity who, const NameList *loot)
{
    for (const struct ListEntry *entry = loot->entries; entry < loot->entries + loot->count;
         entry++) {
        const bool is_missing = random_below(&world->random, CERTAIN) < entry->miss;
        const int count = entry->amount + random_below(&world->random, entry->extra + 1);
        player_receive(world, who,
                       (Stack){config_find_kind(world->config, entry->name, FOR_CARRIED),
                               is_missing ? 0 : count, 0});
    }
}

static void reveal_map(World *world, Entity who, Vec2 centre, float range)
{
    const Area all = {
        {0, 0}, {tiles_across(world->terrain->width) - 1, tiles_across(world->terrain->depth) - 1}};
    const Vec2 middle = vec2_scale(centre, 1.0f / TILE_SIZE);
    const Area near = area_overlap(area_around(middle, range / TILE_SIZE), all);
    bool *tiles = &world->discovered[player_number(world, who) * world_tile_count(world)];
    AREA_EACH (tile, near)
        tiles[tile.z * (all.high.x + 1) + tile.x] |=
            vec2_distance(cell_centre(tile), middle) < range / TILE_SIZE;
    ARRAY_EACH (PlaceState, place, world->places)
        if (place->knowledge == PLACE_UNKNOWN && vec2_distance(place->centre, centre) < range)
            place->knowledge = PLACE_SEEN;
}

// Nobody if there is no room for it.
static Entity call_up(World *world, KindId species, Vec2 point, float yaw)
{
    vec3s spot;
    if (species == NO_SECTION || !config_is_concrete(world->config, species, FOR_CREATURES) ||
        ecs_room(&world->ecs) == 0 ||
        !placement_find(world, config_kind(world->config, species), ARRIVAL_PUT, point, &spot))
        return NOBODY;
    const Entity creature = spawn_entity(world, species, flat(spot), yaw);
    world_publish(world, creature, (Event){.type = EVENT_SUMMONED});
    return creature;
}

static Entity turn_into(World *world, Entity feature, KindId species)
{
    const Body body = *GET(world, Body, feature);
    spawn_remove(world, feature);
    return call_up(world, species, flat(body.position), body.yaw);
}

static void take_reward(World *world, Entity who, PlaceState *place, Entity reward)
{
    const PlaceSettings *settings = place_settings(world, place);
    const KindId species = config_find_kind(world->config, settings->joins, FOR_CREATURES);
    inventory_spend(world->config, GET(world, Inventory, who), &settings->offering, 1);
    give_rolled(world, who, &settings->reward);
    reveal_map(world, who, place->centre, settings->reveals);
    const Entity creature = species == NO_SECTION ? NOBODY : turn_into(world, reward, species);
    if (creature.id)
        individuality_give(world, creature, &(Individuality){.owner = who});
    shares_note_reward(world, who, place);
    if (!place->is_cleared)
        tell_players(world, place, DEED_CLEAR);
    place->is_cleared = true;
}

void place_solve(World *world, PlaceState *place)
{
    const PlaceTask task = place_settings(world, place)->task;
    const bool is_announced = task != TASK_REACH && task != TASK_KEEPER;
    place->is_solved = true;
    place->is_cleared = !place_part(world, place, FEATURE_REWARD).id;
    if (is_announced)
        sound_to_players(world, place, "place_solved");
    if (is_announced && place->is_cleared)
        tell_players(world, place, DEED_CLEAR);
}

static void start_again(World *world, PlaceState *place)
{
    const PlaceParts goals = place_parts(world, place, FEATURE_GOAL);
    for (int i = 0; i < goals.count; i++)
        GET(world, Feature, goals.items[i])->used_at = NEVER;
    place->since = NEVER;
    place->step = 0;
}

void place_pass_round(World *world, PlaceState *place)
{
    if (place->round + 1 >= place_settings(world, place)->rounds) {
        place_solve(world, place);
        return;
    }
    place->round++;
    start_again(world, place);
    sound_to_players(world, place, "bell");
}

void place_fail(World *world, PlaceState *place)
{
    const bool is_ambush = place_settings(world, place)->task == TASK_SURVIVE;
    const PlaceParts goals = place_parts(world, place, FEATURE_GOAL);
    const Entity trigger = place_part(world, place, FEATURE_TRIGGER);
    start_again(world, place);
    for (int i = 0; i < goals.count && is_ambush; i++)
        spawn_remove(world, goals.items[i]);
    if (trigger.id)
        GET(world, Feature, trigger)->used_at = NEVER;
    if (is_ambush)
        place->round = 0;
    sound_to_players(world, place, "place_fails");
}

static void play_note(World *world, PlaceState *place, Entity stone)
{
    if (sequence_note(world, place, place->step).id != stone.id) {
        place_fail(world, place);
        return;
    }
    if (++place->step < sequence_length(place))
        return;
    place->step = 0;
    place->since = world->tick;
    if (place->round + 1 < place_settings(world, place)->rounds)
        place->round++;
    else
        place_solve(world, place);
}

void feature_light(World *world, Entity goal)
{
    Feature *feature = GET(world, Feature, goal);
    PlaceState *place = &world->places.items[feature->place];
    feature->used_at = world->tick;
    if (place->since == NEVER)
        place->since = world->tick;
    world_sound(world, goal, kind_of(world, goal)->attraction.use_sound);
}

void feature_use(World *world, Entity who, Entity feature)
{
    const FeatureRole role = GET(world, Feature, feature)->role;
    PlaceState *place = &world->places.items[GET(world, Feature, feature)->place];
    const PlaceSettings *settings = place_settings(world, place);
    place_discover(world, place);
    if (role == FEATURE_GOAL || role == FEATURE_TRIGGER) {
        feature_light(world, feature);
    } else {
        GET(world, Feature, feature)->used_at = world->tick;
        world_sound(world, feature, kind_of(world, feature)->attraction.use_sound);
    }
    if (role == FEATURE_LORE) {
        place->is_read = true;
        world_deed(world, who, DEED_READ, place->section);
    } else if (role == FEATURE_REWARD) {
        take_reward(world, who, place, feature);
    } else if (role == FEATURE_CACHE || (role == FEATURE_GOAL && settings->task == TASK_SEARCH)) {
        give_rolled(world, who, &settings->cache);
    } else if (role == FEATURE_GOAL && settings->task == TASK_SEQUENCE) {
        play_note(world, place, feature);
    }
}

static void set_upon(World *world, PlaceState *place, Entity creature, FeatureRole role, Entity who)
{
    if (!creature.id)
        return;
    place_adopt(world, place, creature, role);
    if (!config_world(world->config)->peaceful)
        alarm_give(world, creature, who, position_of(world, who));
}

void feature_wake(World *world, Entity feature, Entity who)
{
    const Feature own = *GET(world, Feature, feature);
    world_sound(world, feature, kind_of(world, feature)->voice.death_sound);
    set_upon(world, &world->places.items[own.place], turn_into(world, feature, own.hides), own.role,
             who);
}

// The first species grows by one in each wave. They close in from all round.
void place_send_wave(World *world, PlaceState *place, Entity who)
{
    const float golden_angle = 137.5f;
    const PlaceSettings *settings = place_settings(world, place);
    float yaw = random_between(&world->random, 0, 360);
    int room = MOST_PLACE_PARTS;
    for (int i = 0; i < settings->brings.count && i <= place->round; i++) {
        const struct ListEntry *entry = &settings->brings.entries[i];
        const KindId species = config_find_kind(world->config, entry->name, FOR_CREATURES);
        for (int n = entry->amount + (i == 0 ? place->round : 0); n > 0 && room-- > 0; n--) {
            yaw = angle_wrap(yaw + golden_angle);
            const Vec2 point = vec2_along(place->centre, yaw_direction(yaw), settings->radius - 1);
            set_upon(world, place, call_up(world, species, point, yaw + 180), FEATURE_GOAL, who);
        }
    }
    place->round++;
    place->since = world->tick;
}
