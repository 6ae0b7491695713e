#include "sim/query/use.h"

#include "sim/data/inventory.h"
#include "sim/query/aim.h"
#include "sim/query/beacon.h"
#include "sim/query/beds.h"
#include "sim/query/building.h"
#include "sim/query/combat.h"
#include "sim/query/craft.h"
#include "sim/query/creature_use.h"
#include "sim/query/defences.h"
#include "sim/query/earthworks.h"
#include "sim/query/farming.h"
#include "sim/query/fishing.h"
#include "sim/query/pieces.h"
#include "sim/query/places.h"
#include "sim/query/player.h"
#include "sim/query/ranged.h"
#include "sim/query/revival.h"

#define FULLEST_FIRE 900.0f // seconds of fuel

static bool has_room_for_held(const World *world, Entity who, const Kind *station,
                              const Piece *piece)
{
    return piece->count == 0 ||
           (piece->item == in_hand(world, who).item && piece->count < station->building.capacity);
}

// True of food that more heat would only burn.
static bool is_spoilt_by_heat(const Config *config, const Kind *item)
{
    const KindId next = config_find_kind(config, item->item.cooks_to, FOR_ITEMS);
    return next == NO_SECTION || config_kind(config, next)->item.food < item->item.food;
}

static Use consider_hearth(const World *world, Entity who, const Kind *station, const Piece *piece)
{
    const Kind *held = kind_in_hand(world, who);
    const bool is_item = held && role_in(held->role, FOR_ITEMS);
    const bool cooks = is_item && held->item.cooks_in == station->building.purpose &&
                       !is_spoilt_by_heat(world->config, held);
    if (cooks && has_room_for_held(world, who, station, piece))
        return able(VERB_LOAD);
    const Kind *inside = piece->count > 0 ? config_kind(world->config, piece->item) : NULL;
    const bool done = inside && (inside->item.cooks_in != station->building.purpose ||
                                 is_spoilt_by_heat(world->config, inside));
    if (done)
        return able(VERB_COLLECT);
    if (is_item && held->item.fuel > 0)
        return piece->fuel < FULLEST_FIRE ? able(VERB_STOKE)
                                          : unable("It has all the fuel that it can take");
    if (piece->fuel == 0)
        return unable("It is out: feed it a stick or a log");
    if (inside)
        return unable("It is not done yet");
    return unable(station->building.purpose == PURPOSE_FURNACE
                      ? "Hold ore to smelt it, or wood to feed it"
                      : "Hold meat to cook it, or wood to feed it");
}

static Use consider_plot(const World *world, Entity who, Entity plot)
{
    const Kind *held = kind_in_hand(world, who);
    const Crop crop = crop_in(world, plot);
    if (crop.plant != NO_SECTION && crop.growth == 1)
        return able(VERB_HARVEST);
    if (crop.plant == NO_SECTION && held && role_in(held->role, FOR_ITEMS) &&
        config_find_kind(world->config, held->item.grows_to, FOR_PROPS) != NO_SECTION)
        return able(VERB_SOW);
    if (held && held->item.water > 0 && held->item.food == 0 &&
        GET(world, Piece, plot)->moisture < SOAKED / 2)
        return able(VERB_WATER);
    if (crop.plant == NO_SECTION)
        return unable("Hold seeds to sow them");
    return unable(GET(world, Piece, plot)->moisture > 0
                      ? "It is growing"
                      : "It grows slowly: rain or a waterskin would help");
}

static Use consider_defence(const World *world, Entity who, Entity defence)
{
    const KindId wanted = defence_wants(world, defence);
    if (wanted == NO_SECTION || kind_of(world, defence)->building.hostile)
        return able(VERB_NONE);
    const bool has_it =
        is_creative(world) || inventory_count(GET(world, Inventory, who), wanted) > 0;
    return (Use){.verb = VERB_REARM,
                 .objection = has_it ? NULL : "You have nothing to rearm it with"};
}

static Use consider_beacon(const World *world, Entity who)
{
    if (world->progress.stage != STAGE_SEEKING)
        return unable("It burns");
    if (beacon_is_ready(world, who))
        return able(VERB_LIGHT);
    return unable(party_has_offering(world, who, INFINITY)
                      ? "A friend has a heart that it needs: meet here"
                      : "It needs the hearts from the three ruins");
}

static Use consider_building(const World *world, Entity who, Entity building)
{
    const Kind *kind = kind_of(world, building);
    const Kind *held = kind_in_hand(world, who);
    const Piece *piece = GET(world, Piece, building);
    switch (kind->building.purpose) {
    case PURPOSE_DOOR:
        return piece->open && doorway_is_occupied(world, building)
                   ? unable("Someone is in the doorway")
                   : able(VERB_SWING);
    case PURPOSE_FIRE:
    case PURPOSE_FURNACE: {
        const Use use = consider_hearth(world, who, kind, piece);
        return kind->building.purpose == PURPOSE_FIRE && use.verb != VERB_COLLECT &&
                       is_rained_on(world, position_of(world, building))
                   ? unable("Rain puts it out: it needs a roof")
                   : use;
    }
    case PURPOSE_WORKBENCH:
    case PURPOSE_CHEST:
        return able(VERB_OPEN);
    case PURPOSE_BED:
        return bed_consider(world, who, building);
    case PURPOSE_TRAP:
        if (held && held->item.bait && has_room_for_held(world, who, kind, piece))
            return able(VERB_LOAD);
        return unable(piece->count > 0 ? "It is baited; keep your distance"
                                       : "Hold berries to bait it");
    case PURPOSE_PLOT:
        return consider_plot(world, who, building);
    case PURPOSE_DEFENCE:
        return consider_defence(world, who, building);
    case PURPOSE_SIGN:
        return able(VERB_WRITE);
    case PURPOSE_PACK:
        return able(VERB_RECOVER);
    case PURPOSE_BEACON:
        return consider_beacon(world, who);
    default:
        return able(VERB_NONE);
    }
}

static Use consider_entity(const World *world, Entity who, Entity entity)
{
    Use use = able(VERB_NONE);
    if (HAS(world, Drop, entity))
        use = able(is_missile(world, entity) ? VERB_NONE : VERB_TAKE);
    else if (HAS(world, Feature, entity) && kind_of(world, entity)->role == ROLE_PROP &&
             !kind_of(world, entity)->remains.picked)
        use = feature_consider(world, who, entity);
    else if (HAS(world, Piece, entity))
        use = consider_building(world, who, entity);
    else if (HAS(world, Mind, entity))
        use = creature_use_consider(world, who, entity);
    else if (kind_of(world, entity)->remains.picked)
        use = able(VERB_PICK);
    use.entity = entity;
    return use;
}

// Water that they look at, or are in.
static Use consider_water(const World *world, Entity who, Aim aim)
{
    const Terrain *terrain = world->terrain;
    const vec3s feet = position_of(world, who);
    if (min_float(aim.point.y, feet.y) >= terrain->water_level)
        return able(VERB_NONE);
    const Biome biome = terrain_biome(
        terrain, cell_at(flat(aim.point.y < terrain->water_level ? aim.point : feet)));
    if (biome_is_salt(biome))
        return unable("Salt water: find a pond");
    if (refill_of_held(world, who) != NO_SECTION)
        return able(VERB_FILL);
    return GET(world, Player, who)->thirst < FULL_NEED - 1 ? able(VERB_DRINK)
                                                           : unable("You are not thirsty");
}

static bool would_help(const World *world, Entity who, const Kind *food)
{
    const Player *player = GET(world, Player, who);
    return (food->item.food > 0 && player->hunger < FULL_NEED - 1) ||
           (food->item.water > 0 && player->thirst < FULL_NEED - 1) ||
           (food->item.healing > 0 && GET(world, Health, who)->wounds > 0 &&
            can_be_healed(world, who));
}

static Use consider_held(const World *world, Entity who, const Kind *held, Aim aim)
{
    if (held->attraction.improves.count > 0)
        return able(VERB_ABSORB);
    if (held->item.armour > 0)
        return able(VERB_WEAR);
    if (would_help(world, who, held))
        return able(VERB_CONSUME);
    if (held->item.healing > 0 && GET(world, Health, who)->wounds > 0)
        return unable("Too soon after the last, in such a fight");
    const Cell cell = cell_at(flat(aim.point));
    if (held->weapon.cast_range > 0)
        return fishing_find_cast(world, who, &(vec3s){0}) ? able(VERB_CAST)
                                                          : unable("Look at deep water to cast");
    if (held->weapon.tills && aim.met && aim.tag == TAG_GROUND)
        return (Use){.verb = VERB_TILL, .cell = cell, .objection = tilling_objection(world, cell)};
    if (held->weapon.dig_depth > 0 && aim.met && aim.tag == TAG_GROUND)
        return (Use){.verb = VERB_HEAP,
                     .cell = cell,
                     .objection = earthworks_objection(world, cell, held->weapon.dig_depth)};
    return able(VERB_NONE);
}

// It costs nothing, but has to wait for a lull.
static Use consider_repair(const World *world, Entity piece)
{
    if (!HAS(world, Piece, piece) || !is_alive(world, piece) ||
        GET(world, Health, piece)->wounds == 0 ||
        !has_recipe(world->config, GET(world, Body, piece)->kind))
        return able(VERB_NONE);
    return (Use){.verb = VERB_REPAIR,
                 .entity = piece,
                 .objection = is_under_attack(world, piece)
                                  ? "It cannot be repaired while it is under attack"
                                  : NULL};
}

// A plot is the whole of its cell, though its mound is round.
static Entity thing_aimed_at(const World *world, Aim aim)
{
    const Entity piece = aim.met && !aim.entity.id
                             ? piece_at(world, cell_at(flat(aim.point)), CELL_SLOT_STANDING)
                             : NOBODY;
    return piece.id && kind_of(world, piece)->building.purpose == PURPOSE_PLOT ? piece : aim.entity;
}

// A fort is full of things to use, and the key should not light the beacon or rearm a tower for one
// who is putting on armour or binding a wound.
static bool gives_way(const World *world, Entity who, Use aimed, Use held)
{
    const bool heals = held.verb == VERB_CONSUME && kind_in_hand(world, who)->item.healing > 0 &&
                       GET(world, Health, who)->wounds > 0;
    return (aimed.verb == VERB_LIGHT || aimed.verb == VERB_REARM) &&
           (heals || held.verb == VERB_WEAR || held.verb == VERB_ABSORB);
}

// Failing that, the first objection. A creature's objection counts as possible, so that what it
// will not take yet is not eaten instead.
static Use first_possible(const World *world, const Use *uses, int count)
{
    for (int i = 0; i < count; i++)
        if (uses[i].objection ? HAS(world, Mind, uses[i].entity) : uses[i].verb != VERB_NONE)
            return uses[i];
    for (int i = 0; i < count; i++)
        if (uses[i].objection)
            return uses[i];
    return uses[0];
}

// In order: a fallen friend, the thing aimed at, what is in hand, the water. A vessel is filled
// rather than drunk from.
Use use_consider(const World *world, Entity who)
{
    if (!is_alive(world, who))
        return able(VERB_NONE);
    if (HAS(world, Abed, who))
        return able(VERB_GET_UP);
    if (HAS(world, Fishing, who))
        return able(VERB_REEL);
    const Use help = revival_consider(world, who);
    if (help.verb != VERB_NONE)
        return help;
    const Aim aim = aim_cast(world, who, kind_of(world, who)->survival.use_range, AIM_AT_USABLE);
    const Kind *held = kind_in_hand(world, who);
    const Entity thing = thing_aimed_at(world, aim);
    const bool is_building = piece_in_hand(world, who) != NO_SECTION;
    const Use repair = consider_repair(world, is_building ? building_aimed_at(world, who) : thing);
    if (is_building && repair.verb == VERB_REPAIR &&
        (!repair.objection || kind_of(world, repair.entity)->building.purpose == PURPOSE_NONE))
        return repair;
    const Use water = consider_water(world, who, aim);
    const Use aimed = is_alive(world, thing) || HAS(world, Life, thing)
                          ? consider_entity(world, who, thing)
                          : able(VERB_NONE);
    const Use of_held =
        held && water.verb != VERB_FILL ? consider_held(world, who, held, aim) : able(VERB_NONE);
    if (gives_way(world, who, aimed, of_held))
        return of_held;
    const Use build = able(held && is_building ? VERB_BUILD : VERB_NONE);
    const Use uses[] = {aimed, of_held, build, repair, water};
    return first_possible(world, uses, COUNT_OF(uses));
}
