// Each call looks at the world afresh, so a death or a broken tool needs no handling of its own.
#include "playthrough/bot.h"
#include "sim/change/beacon.h"
#include "sim/change/building.h"
#include "sim/change/craft.h"
#include "sim/change/pack.h"
#include "sim/data/inventory.h"
#include "sim/query/building.h"
#include "sim/query/craft.h"
#include "sim/read_creature.h"

typedef struct Want {
    KindId kind;
    int count;
} Want;

#define NOTHING_MORE ((Want){NO_SECTION, 0})

static bool is_shunned(const Bot *bot, Entity entity)
{
    ARRAY_EACH (const Entity, other, bot->shunned)
        if (other->id == entity.id)
            return true;
    return false;
}

static bool can_walk_near(const Bot *bot, Vec2 point)
{
    Nav *nav = bot->world->nav;
    const NavMap *map = nav_map(nav, (BodyClass){.span = 1});
    Cell start;
    nav_start(nav, map, flat(GET(bot->world, Home, bot->self)->position), &start);
    return vec2_distance(cell_centre(nav_approach(map, start, point)), point) < 2.6f;
}

// Things that do not fight or bolt, and are the item or leave it.
static bool supplies(const Bot *bot, Entity entity, KindId item, bool built)
{
    const World *world = bot->world;
    const Kind *kind = kind_of(world, entity);
    if (GET(world, Body, entity)->kind == item)
        return built == HAS(world, Piece, entity);
    if (built || kind->tag == TAG_BUILDING || kind_can(kind, TRAIT_FIGHTS) ||
        kind->role == ROLE_PLAYER || kind->senses.alarm_range > 0)
        return false;
    const int worth_it = kind->tag == TAG_TREE ? 1 : MAX_LIST; // nobody fells a tree for its sticks
    for (int i = 0; i < min_int(kind->remains.drops.count, worth_it); i++)
        if (name_equal(kind->remains.drops.entries[i].name, config_name(world->config, item)))
            return true;
    return false;
}

static Entity find_nearest(const Bot *bot, KindId item, bool built)
{
    const World *world = bot->world;
    Entity nearest = NOBODY;
    float least = INFINITY;
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const Entity entity = OWNER(world, Body, row);
        const float distance = distance_between(world, bot->self, entity);
        if (distance < least && is_alive(world, entity) && supplies(bot, entity, item, built) &&
            !is_shunned(bot, entity) &&
            (HAS(world, Piece, entity) || HAS(world, Drop, entity) ||
             can_walk_near(bot, flat(position_of(world, entity))))) {
            least = distance;
            nearest = entity;
        }
    }
    return nearest;
}

static void shun_unless(Bot *bot, bool done, Entity entity)
{
    if (!done && bot_lives(bot))
        ARRAY_PUSH(bot->shunned, entity);
}

static void gather(Bot *bot, KindId item)
{
    const Entity source = find_nearest(bot, item, false);
    if (!source.id)
        bot_guard(bot, 5);
    else if (HAS(bot->world, Drop, source))
        shun_unless(bot,
                    bot_go_to(bot, flat(position_of(bot->world, source)), 0.8f) &&
                        !is_alive(bot->world, source),
                    source);
    else
        shun_unless(bot,
                    kind_of(bot->world, source)->remains.picked ? bot_use(bot, source)
                                                                : bot_destroy(bot, source),
                    source);
}

static void put_up(Bot *bot, KindId building)
{
    bot_hold(bot, building);
    bot_look(bot, random_between(&bot->random, 0, 360), -32);
    Plan plan = building_plan(bot->world, bot->self);
    bot_tap(bot, plan.count > 0 && !plan.objection[0] ? ACTION_ATTACK : ACTION_FORWARD);
    plan_free(&plan);
}

// What is wanted for there to be one standing; nothing more once there is.
static Want want_built(Bot *bot, KindId building, Entity *found)
{
    *found = find_nearest(bot, building, true);
    if (!found->id && bot_count(bot, building) > 0)
        put_up(bot, building);
    return found->id || bot_count(bot, building) > 0 ? NOTHING_MORE : (Want){building, 1};
}

static Want craft(Bot *bot, Want want)
{
    const Config *config = bot->world->config;
    const Kind *kind = config_kind(config, want.kind);
    for (int i = 0; i < kind->item.recipe.count; i++) {
        const Want part = {bot_kind(bot, kind->item.recipe.entries[i].name),
                           kind->item.recipe.entries[i].amount};
        if (bot_count(bot, part.kind) < part.count)
            return part;
    }
    if (craft_service(bot->world, bot->self, want.kind) != SERVICE_READY) {
        Entity station;
        const Want missing = want_built(bot, bot_kind(bot, kind->item.station), &station);
        if (station.id)
            shun_unless(bot, bot_go_to(bot, flat(position_of(bot->world, station)), 2), station);
        return missing;
    }
    bot_order(bot, (Order){.type = ORDER_CRAFT, .item = {want.kind, 1}});
    bot_guard(bot, 2); // about what finding the recipe takes
    return NOTHING_MORE;
}

static Want cook(Bot *bot, Want want, KindId raw)
{
    const World *world = bot->world;
    const KindId hearth_kind =
        config_find_purpose(world->config, config_kind(world->config, raw)->item.cooks_in);
    const KindId log = bot_kind(bot, "log");
    Entity hearth = find_nearest(bot, hearth_kind, true);
    const int batch = min_int(want.count - bot_count(bot, want.kind),
                              config_kind(world->config, hearth_kind)->building.capacity);
    const bool loaded = hearth.id && GET(world, Piece, hearth)->count > 0;
    if (!loaded && bot_count(bot, raw) < batch)
        return (Want){raw, batch};
    const Want missing = want_built(bot, hearth_kind, &hearth);
    if (!hearth.id)
        return missing;
    const bool is_low = GET(world, Piece, hearth)->fuel < 5;
    if (is_low && bot_count(bot, log) == 0)
        return (Want){log, 2};
    if (is_low || !loaded)
        bot_hold(bot, is_low ? log : raw);
    else
        bot_arm(bot, TAG_GOLEM);
    shun_unless(bot, bot_use(bot, hearth), hearth);
    bot_guard(bot, 1);
    return NOTHING_MORE;
}

// Follows what is missing down the recipes, and does one thing about it.
static void work_towards(Bot *bot, Want want)
{
    const Config *config = bot->world->config;
    while (want.kind != NO_SECTION) {
        KindId raw = NO_SECTION;
        for (KindId id = 0; id < config->sections.count; id++)
            if (config_is_concrete(config, id, FOR_ITEMS) &&
                name_equal(config_kind(config, id)->item.cooks_to, config_name(config, want.kind)))
                raw = id;
        if (raw == NO_SECTION && !has_recipe(config, want.kind)) {
            gather(bot, want.kind);
            return;
        }
        want = raw == NO_SECTION ? craft(bot, want) : cook(bot, want, raw);
    }
}

static void fetch_water(Bot *bot)
{
    const Terrain *terrain = bot->world->terrain;
    const Area all = terrain_area(terrain);
    Vec2 best = bot_place(bot);
    float least = INFINITY;
    AREA_EACH (cell, all) {
        const Vec2 point = cell_centre(cell);
        if (terrain_biome(terrain, cell) == BIOME_POND &&
            vec2_distance(point, bot_place(bot)) < least &&
            terrain_height(terrain, point) < terrain->water_level - 0.05f &&
            can_walk_near(bot, point)) {
            least = vec2_distance(point, bot_place(bot));
            best = point;
        }
    }
    if (!bot_go_to(bot, best, 1.2f))
        return;
    bot_arm(bot, TAG_GOLEM);
    for (int sip = 0; sip < 7; sip++) {
        bot_hold(bot, bot_kind(bot, "waterskin"));
        bot_aim(bot, at_height(best, terrain_height(terrain, best)));
        bot_tap(bot, ACTION_USE);
    }
}

static bool lacks(Bot *bot, const char *name, int count)
{
    const Want want = {bot_kind(bot, name), count};
    if (bot_count(bot, want.kind) >= count)
        return false;
    work_towards(bot, want);
    return true;
}

static const char *stay_alive(Bot *bot)
{
    const Entity pack =
        find_nearest(bot, config_find_purpose(bot->world->config, PURPOSE_PACK), true);
    if (!bot_lives(bot)) {
        bot_tap(bot, ACTION_RESPAWN);
        return "respawning";
    }
    if (pack.id) {
        shun_unless(bot, bot_use(bot, pack), pack);
        return "the lost pack";
    }
    if (bot_player(bot)->thirst < 35) {
        fetch_water(bot);
        return "water";
    }
    return bot_player(bot)->hunger < 25 && lacks(bot, "berry", 9) ? "berries" : NULL;
}

static const char *make_camp(Bot *bot)
{
    if (lacks(bot, "axe", 1) || lacks(bot, "spear", 1))
        return "stone tools";
    if (bot_count(bot, bot_kind(bot, "full_waterskin")) == 0 && lacks(bot, "waterskin", 1))
        return "a waterskin";
    Entity bed;
    work_towards(bot, want_built(bot, bot_kind(bot, "bed"), &bed));
    if (bed.id && bed.id != bot_player(bot)->bed.id)
        shun_unless(bot, bot_use(bot, bed), bed);
    return bed.id && bed.id == bot_player(bot)->bed.id ? NULL : "a bed";
}

static const char *get_iron(Bot *bot)
{
    const KindId armour = bot_kind(bot, "iron_armour");
    if (lacks(bot, "iron_pickaxe", 1))
        return "an iron pickaxe";
    if (lacks(bot, "iron_armour", 1))
        return "iron armour";
    if (!bot_hold(bot, armour))
        return NULL;
    bot_look(bot, 0, 85);
    bot_tap(bot, ACTION_USE);
    return "iron armour";
}

static const char *follow_quest(Bot *bot)
{
    const World *world = bot->world;
    if (lacks(bot, "bandage", 4))
        return "bandages";
    if (bot_count(bot, bot_kind(bot, "cooked_meat")) < 2 && lacks(bot, "cooked_meat", 8))
        return "food";
    for (int i = 0; i < RUINS; i++)
        if (is_alive(world, world->ruins[i].keeper)) {
            bot_destroy(bot, world->ruins[i].keeper);
            return "the ruins";
        }
    if (!beacon_is_ready(world, bot->self) && lacks(bot, "heart", RUINS))
        return "the ruins";
    if (lacks(bot, "bandage", 12))
        return "bandages";
    if (bot_player(bot)->thirst < 65 && bot_count(bot, bot_kind(bot, "full_waterskin")) == 0)
        fetch_water(bot);
    bot_use(bot, world->progress.beacon);
    return "the way to the beacon";
}

const char *bot_advance(Bot *bot)
{
    static const char *(*const concerns[])(Bot * bot) = {stay_alive, make_camp, get_iron,
                                                         follow_quest};
    const World *world = bot->world;
    if (world->progress.stage == STAGE_BURNING && bot_lives(bot)) {
        bot_go_to(bot, flat(position_of(world, world->progress.beacon)), 12);
        bot_guard(bot, 2);
        return "the last night";
    }
    const char *aim = NULL;
    for (int i = 0; !aim; i++)
        aim = concerns[i](bot);
    return aim;
}
