// Getting things: by gathering, cooking and crafting, down the recipes.
#include "playthrough/bot.h"

#include "sim/data/inventory.h"
#include "sim/query/building.h"
#include "sim/query/craft.h"
#include "sim/read_creature.h"

typedef struct Want {
    KindId kind;
    int count;
} Want;

#define NOTHING_MORE ((Want){NO_SECTION, 0})

bool bot_shuns(const Bot *bot, Entity entity)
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
    if (built || HAS(world, Hazard, entity) || HAS(world, Feature, entity) ||
        kind->tag == TAG_BUILDING || kind_can(kind, TRAIT_FIGHTS) || kind->role == ROLE_PLAYER ||
        kind->senses.alarm_range > 0)
        return false;
    const int worth_it = kind->tag == TAG_TREE ? 1 : MAX_LIST; // nobody fells a tree for its sticks
    for (int i = 0; i < min_int(kind->remains.drops.count, worth_it); i++)
        if (name_equal(kind->remains.drops.entries[i].name, config_name(world->config, item)))
            return true;
    return false;
}

Entity bot_find(const Bot *bot, KindId item, bool built)
{
    const World *world = bot->world;
    Entity nearest = NOBODY;
    float least = INFINITY;
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const Entity entity = OWNER(world, Body, row);
        const float distance = distance_between(world, bot->self, entity);
        if (distance < least && is_alive(world, entity) && supplies(bot, entity, item, built) &&
            !bot_shuns(bot, entity) &&
            (HAS(world, Piece, entity) || HAS(world, Drop, entity) ||
             can_walk_near(bot, flat(position_of(world, entity))))) {
            least = distance;
            nearest = entity;
        }
    }
    return nearest;
}

void bot_shun_unless(Bot *bot, bool done, Entity entity)
{
    if (!done && bot_lives(bot))
        ARRAY_PUSH(bot->shunned, entity);
}

// False if the island has none to give.
static bool gather(Bot *bot, KindId item)
{
    const Entity source = bot_find(bot, item, false);
    bot->activity = ACTIVITY_GATHERING;
    if (!source.id)
        return false;
    if (HAS(bot->world, Drop, source))
        bot_shun_unless(bot,
                        bot_go_to(bot, flat(position_of(bot->world, source)), 0.8f) &&
                            !is_alive(bot->world, source),
                        source);
    else
        bot_shun_unless(bot,
                        kind_of(bot->world, source)->remains.picked ? bot_use(bot, source)
                                                                    : bot_destroy(bot, source),
                        source);
    return true;
}

static void put_up(Bot *bot, KindId building)
{
    bot->activity = ACTIVITY_MAKING;
    bot_hold(bot, building);
    bot_look(bot, random_between(&bot->random, 0, 360), -32);
    Plan plan = building_plan(bot->world, bot->self);
    const bool fits = plan.count > 0 && !plan.objection[0];
    plan_free(&plan);
    if (fits)
        bot_tap(bot, ACTION_ATTACK);
    else
        bot_go_to(bot,
                  vec2_add(bot_place(bot),
                           vec2_limit(vec2_sub(flat(GET(bot->world, Home, bot->self)->position),
                                               bot_place(bot)),
                                      4)),
                  1.5f);
}

// What is wanted for there to be one standing; nothing more once there is.
static Want want_built(Bot *bot, KindId building, Entity *found)
{
    const float too_far = 60;
    *found = bot_find(bot, building, true);
    if (found->id && bot_distance(bot, *found) > too_far)
        *found = NOBODY;
    if (!found->id && bot_count(bot, building) > 0)
        put_up(bot, building);
    return found->id || bot_count(bot, building) > 0 ? NOTHING_MORE : (Want){building, 1};
}

static Want craft(Bot *bot, Want want)
{
    const Config *config = bot->world->config;
    const Kind *kind = config_kind(config, want.kind);
    const int batches =
        clamp_int((want.count - bot_count(bot, want.kind)) / max_int(kind->item.yield, 1), 1, 6);
    for (int i = 0; i < kind->item.recipe.count; i++) {

        const Want part = {bot_kind(bot, kind->item.recipe.entries[i].name),
                           batches * kind->item.recipe.entries[i].amount};
        if (bot_count(bot, part.kind) < part.count)
            return part;
    }
    bot->activity = ACTIVITY_MAKING;
    if (craft_service(bot->world, bot->self, want.kind) != SERVICE_READY) {
        Entity station;
        const Want missing = want_built(bot, bot_kind(bot, kind->item.station), &station);
        if (station.id)
            bot_shun_unless(bot,
                            bot_go_to(bot, flat(position_of(bot->world, station)), 2) &&
                                craft_service(bot->world, bot->self, want.kind) == SERVICE_READY,
                            station);
        return missing;
    }

    for (int i = 0;
         i < batches && bot_order(bot, (Order){.type = ORDER_CRAFT, .item = {want.kind, 1}}); i++)
        bot_guard(bot, 0.3f);
    bot_guard(bot, 2); // about what finding the recipe takes
    return NOTHING_MORE;
}

static Want cook(Bot *bot, Want want, KindId raw)
{
    const World *world = bot->world;
    const KindId hearth_kind =
        config_find_purpose(world->config, config_kind(world->config, raw)->item.cooks_in);
    const KindId log = bot_kind(bot, "log");
    Entity hearth = bot_find(bot, hearth_kind, true);
    const int batch = min_int(want.count - bot_count(bot, want.kind),
                              config_kind(world->config, hearth_kind)->building.capacity);
    const bool loaded = hearth.id && GET(world, Piece, hearth)->count > 0;
    if (!loaded && bot_count(bot, raw) < batch)
        return (Want){raw, batch};
    const Want missing = want_built(bot, hearth_kind, &hearth);
    if (!hearth.id)
        return missing;
    bot->activity = ACTIVITY_MAKING;
    const bool is_low = GET(world, Piece, hearth)->fuel < 5;
    if (is_low && bot_count(bot, log) == 0)
        return (Want){log, 2};
    if (is_low || !loaded)
        bot_hold(bot, is_low ? log : raw);
    else
        bot_arm(bot, TAG_GOLEM);
    bot_shun_unless(bot, bot_use(bot, hearth), hearth);
    bot_guard(bot, 1);
    return NOTHING_MORE;
}

// Follows what is missing down the recipes, and does one thing about it. False if nothing can be.
static bool work_towards(Bot *bot, Want want)
{
    const Config *config = bot->world->config;
    while (want.kind != NO_SECTION) {
        KindId raw = NO_SECTION;
        for (KindId id = 0; id < config->sections.count; id++)
            if (config_is_concrete(config, id, FOR_ITEMS) &&
                name_equal(config_kind(config, id)->item.cooks_to, config_name(config, want.kind)))
                raw = id;
        if (raw == NO_SECTION && !has_recipe(config, want.kind))
            return gather(bot, want.kind);
        want = raw == NO_SECTION ? craft(bot, want) : cook(bot, want, raw);
    }
    return true;
}

void bot_fetch_water(Bot *bot)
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
    bot->activity = ACTIVITY_GATHERING;
    if (!bot_go_to(bot, best, 1.2f))
        return;
    bot_arm(bot, TAG_GOLEM);
    for (int sip = 0; sip < 7; sip++) {
        bot_hold(bot, bot_kind(bot, "waterskin"));
        bot_aim(bot, at_height(best, terrain_height(terrain, best)));
        bot_tap(bot, ACTION_USE);
    }
}

bool bot_lacks(Bot *bot, const char *name, int count)
{
    const Want want = {bot_kind(bot, name), count};
    return bot_count(bot, want.kind) < count && work_towards(bot, want);
}
