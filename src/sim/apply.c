#include "sim/apply.h"

#include "sim/change/builder.h"
#include "sim/change/building.h"
#include "sim/change/companions.h"
#include "sim/change/craft.h"
#include "sim/change/death.h"
#include "sim/change/dormancy.h"
#include "sim/change/fill.h"
#include "sim/change/hints.h"
#include "sim/change/individual.h"
#include "sim/change/pack.h"
#include "sim/change/pins.h"
#include "sim/change/players.h"
#include "sim/change/raids.h"
#include "sim/change/spawn_order.h"
#include "sim/change/teleport.h"
#include "sim/change/weather.h"
#include "sim/query/aim.h"
#include "sim/query/anatomy.h"
#include "sim/query/building.h"
#include "sim/query/companions.h"
#include "sim/query/party.h"
#include "sim/query/placement.h"
#include "sim/query/relations.h"
#include "sim/worldgen/place_layout.h"

#define STEEPEST_LOOK 90.0f

// An order, and where what comes of it goes.
typedef struct Request {
    World *world;
    Entity who;
    const Order *order;
    Entities *spawned;
    Error *error;
} Request;

static void turn(const Request *request, float yaw, float pitch)
{
    GET(request->world, Body, request->who)->yaw = angle_wrap(yaw);
    GET(request->world, Player, request->who)->pitch = clamp(pitch, -STEEPEST_LOOK, STEEPEST_LOOK);
}

static bool look(const Request *request)
{
    turn(request, request->order->look.yaw, request->order->look.pitch);
    return true;
}

// The players are SELECT_PLAYERS, so that each order has one line that stands for it.
static bool check_whom(const Request *request, const Selector *whom)
{
    const Config *config = request->world->config;
    return whom->type != SELECT_KIND ||
           (whom->kind >= 0 && whom->kind < config->sections.count &&
            role_in(config_kind(config, whom->kind)->role, FOR_KINDS & ~FOR_PLAYER)) ||
           FAIL(request->error, "there is no such kind");
}

static bool look_at(const Request *request)
{
    const World *world = request->world;
    if (!check_whom(request, &request->order->whom))
        return false;
    const Entity entity = selection_one(world, request->who, &request->order->whom);
    if (!entity.id)
        return FAIL(request->error, "there is no such thing to look at");
    if (entity.id == request->who.id)
        return FAIL(request->error, "the player cannot look at themselves; name something else");
    const vec3s towards = glms_vec3_sub(aim_point_of(world, entity), eye_of(world, request->who));
    turn(request, yaw_of(flat(towards)), arctangent(towards.y, vec2_length(flat(towards))));
    return true;
}

// It only notes the key, for player_system to act on in the next tick. A tap is a fresh press even
// if the action is held.
static bool note_key(const Request *request)
{
    const Order *order = request->order;
    Player *player = GET(request->world, Player, request->who);
    if ((unsigned)order->action >= PLAYER_ACTION_COUNT)
        return FAIL(request->error, "that is no action of the player");
    const uint32_t bit = 1U << order->action;
    if (order->type == ORDER_TAP || (order->type == ORDER_PRESS && !(player->held & bit)))
        player->tapped |= bit;
    player->held = order->type == ORDER_PRESS ? player->held | bit : player->held & ~bit;
    return true;
}

static bool select_slot(const Request *request)
{
    if ((unsigned)request->order->quick_slot >= QUICK_SLOTS)
        return FAIL(request->error, "the quick slots are 1 to %d", QUICK_SLOTS);
    pack_select(request->world, request->who, request->order->quick_slot);
    return true;
}

// The config may have changed since the order was made.
static bool check_kind(const Request *request, KindId kind, uint32_t roles, const char *done)
{
    const Config *config = request->world->config;
    if (kind < 0 || kind >= config->sections.count)
        return FAIL(request->error, "there is no such kind");
    return (role_in(config_kind(config, kind)->role, roles) &&
            !config_section(config, kind)->family) ||
           FAIL(request->error, "%s cannot be %s", config_name(config, kind), done);
}

static bool check_count(const Request *request, int count, int most)
{
    return (count >= 1 && count <= most) || FAIL(request->error, "the count must be 1 to %d", most);
}

static bool check_level(const Request *request, int level)
{
    return (level >= 0 && level < LEVELS) ||
           FAIL(request->error, "the levels are 0 to %d", LEVELS - 1);
}

static bool check_items(const Request *request, uint32_t roles)
{
    return check_kind(request, request->order->item.kind, roles, "carried") &&
           check_count(request, request->order->item.count, MOST_ITEMS_AT_ONCE);
}

static bool hold(const Request *request)
{
    const KindId item = request->order->item.kind;
    return check_kind(request, item, FOR_CARRIED, "carried") &&
           (pack_hold(request->world, request->who, item) ||
            FAIL(request->error, "the player has no %s",
                 config_name(request->world->config, item)));
}

static bool check_buildable(const Request *request, KindId piece)
{
    const Config *config = request->world->config;
    if (!check_kind(request, piece, FOR_BUILDINGS, "built"))
        return false;
    return is_buildable(config, piece) ||
           FAIL(request->error, "%s has no recipe, so it cannot be built",
                config_name(config, piece));
}

static bool choose(const Request *request)
{
    const KindId piece = request->order->item.kind;
    if (piece != NO_SECTION && !check_buildable(request, piece))
        return false;
    builder_choose(request->world, request->who, piece);
    return true;
}

static bool craft(const Request *request)
{
    const Order *order = request->order;
    return check_items(request, FOR_CRAFTED) &&
           craft_perform(request->world, request->who, order->item.kind, order->item.count,
                         request->error);
}

static bool handle(const Request *request)
{
    const Order *order = request->order;
    return pack_handle(request->world, request->who, order->handle.slot, order->handle.handling) ||
           FAIL(request->error, "%s",
                order->handle.slot >= FIRST_CHEST_SLOT ? "no chest is open" : "the player is dead");
}

static bool close_pack(const Request *request)
{
    pack_close(request->world, request->who);
    return true;
}

static bool skip_hint(const Request *request)
{
    hints_skip(request->world, request->who);
    return true;
}

static bool pin(const Request *request)
{
    const Order *order = request->order;
    return pins_put(request->world, request->who, order->pin.point, order->pin.name,
                    request->error);
}

static bool unpin(const Request *request)
{
    const Vec2 point = request->order->pin.point;
    return placement_check_on_map(request->world, point, request->error) &&
           pins_remove(request->world, request->who, point, request->error);
}

static bool is_section_of(const Config *config, int section, Role role)
{
    return section >= 0 && section < config->sections.count &&
           config_is_concrete(config, section, 1U << role);
}

static bool lay_out(const Request *request)
{
    const Order *order = request->order;
    if (!is_section_of(request->world->config, order->place.section, ROLE_PLACE))
        return FAIL(request->error, "there is no such place");
    return place_lay_out_for(request->world, request->who, order->place.section, order->place.point,
                             request->error);
}

static bool call_assault(const Request *request)
{
    const Order *order = request->order;
    if (!is_section_of(request->world->config, order->assault.section, ROLE_ASSAULT))
        return FAIL(request->error, "there is no such assault");
    if (!isfinite(order->assault.bearing))
        return FAIL(request->error, "that is no bearing");
    return raids_call(request->world, order->assault.section, order->assault.goal,
                      order->assault.bearing, request->error);
}

static bool add_player(const Request *request)
{
    return players_add(request->world, request->order->name, request->order->key, request->error);
}

static bool name_player(const Request *request)
{
    return players_name(request->world, request->who, request->order->name, request->order->key,
                        request->error);
}

static bool remove_player(const Request *request)
{
    return players_remove(request->world, request->order->name, request->error);
}

static bool spawn(const Request *request)
{
    const SpawnOrder *order = &request->order->spawn;
    return check_kind(request, order->kind, FOR_KINDS & ~FOR_PLAYER, "spawned") &&
           check_count(request, order->count, MAX_ENTITIES) && check_level(request, order->level) &&
           spawn_by_order(request->world, request->who, order, request->spawned, request->error);
}

static bool kill(const Request *request)
{
    const Selector *whom = &request->order->kill.whom;
    if (!check_whom(request, whom))
        return false;
    if (!selector_is_group(whom) && !selection_one(request->world, request->who, whom).id)
        return FAIL(request->error, "there is no such thing to kill");
    Entities victims = {0};
    selection_victims(request->world, request->who, &request->order->kill, &victims);
    death_execute(request->world, &victims, whom->type == SELECT_ALL);
    ARRAY_FREE(victims);
    return true;
}

static bool give(const Request *request)
{
    const Order *order = request->order;
    return check_items(request, FOR_CARRIED) &&
           pack_give(request->world, request->who, order->item.kind, order->item.count,
                     request->error);
}

static bool teleport(const Request *request)
{
    return teleport_entity(request->world, request->who, request->order->point, request->error);
}

static bool fill(const Request *request)
{
    const FillOrder *order = &request->order->fill;
    return check_kind(request, order->kind, FOR_BUILDINGS, "built") &&
           check_level(request, order->level) &&
           fill_area(request->world, order, request->spawned, request->error);
}

static bool find_one(const Request *request, const Selector *whom, Entity *entity)
{
    if (selector_is_group(whom))
        return FAIL(request->error, "that order is about one thing, not a group");
    *entity = selection_one(request->world, request->who, whom);
    return entity->id || FAIL(request->error, "there is no such thing in the world");
}

static bool hurt(const Request *request)
{
    const float damage = request->order->hurt.damage;
    Entity entity;
    if (!(damage >= 0 && damage <= MOST_HURT))
        return FAIL(request->error, "a wound is 0 to %.0f hp", (double)MOST_HURT);
    return find_one(request, &request->order->hurt.whom, &entity) &&
           death_hurt(request->world, entity, damage, request->error);
}

static bool move(const Request *request)
{
    Entity entity;
    return find_one(request, &request->order->move.whom, &entity) &&
           teleport_entity(request->world, entity, request->order->move.point, request->error);
}

static bool write_on_sign(const Request *request)
{
    const World *world = request->world;
    Entity sign;
    if (!find_one(request, &request->order->write.whom, &sign))
        return false;
    const bool is_near = distance_between(world, request->who, sign) <=
                         kind_of(world, request->who)->survival.supply_range;
    if (!is_near ||
        !party_allows_reach(world, request->who, sign, working_range(world, request->who)))
        return FAIL(request->error, "that is too far away to write on");
    return building_write(request->world, sign, request->order->write.text, request->error);
}

// The companion that an order is about, which must be its author's and within range.
static bool find_companion(const Request *request, float range, Entity *creature)
{
    const World *world = request->world;
    if (!check_whom(request, &request->order->tend.whom) ||
        !find_one(request, &request->order->tend.whom, creature))
        return false;
    const Kind *kind = kind_of(world, *creature);
    const char *name = kind_name_of(world, *creature);
    if (!HAS(world, Mind, *creature) || !is_alive(world, *creature))
        return FAIL(request->error, "%s %u is no living creature", name, creature->id);
    if (creature_owner(world, *creature).id != request->who.id)
        return FAIL(request->error,
                    "%s %u is not yours; tame or make one, or `spawn %s with owner=player`", name,
                    creature->id, name);
    if (!HAS(world, Companion, *creature))
        return FAIL(request->error,
                    "a %s takes no orders, as its brain, %s, has no line with a test such as "
                    "told_to_follow",
                    name, kind->brain);
    return party_allows_reach(world, request->who, *creature, range) ||
           FAIL(request->error, "it is out of reach; stand within %.0f m of it", (double)range);
}

static bool command(const Request *request)
{
    const Duty duty = request->order->tend.duty;
    Entity creature;
    if (!find_companion(request, WATCHING_RANGE, &creature))
        return false;
    if ((unsigned)duty >= DUTY_COUNT)
        return FAIL(request->error, "there is no such order");
    return companion_command(request->world, request->who, creature, duty, request->error);
}

static bool rename_companion(const Request *request)
{
    Entity creature;
    return find_companion(request, WATCHING_RANGE, &creature) &&
           companion_rename(request->world, creature, request->order->tend.name, request->error);
}

static bool dial(const Request *request)
{
    const TendOrder *order = &request->order->tend;
    Entity creature;
    return find_companion(request, WATCHING_RANGE, &creature) &&
           companion_dial(request->world, request->who, creature, order->name, order->value,
                          request->error);
}

static bool inscribe(const Request *request)
{
    const TendOrder *order = &request->order->tend;
    Entity creature;
    if (!find_companion(request, working_range(request->world, request->who), &creature))
        return false;
    if (order->rune != NO_SECTION && !check_kind(request, order->rune, FOR_ITEMS, "set as a rune"))
        return false;
    return companion_inscribe(request->world, request->who, creature, order->slot, order->rune,
                              request->error);
}

static bool set_weather(const Request *request)
{
    if ((unsigned)request->order->weather >= WEATHER_COUNT)
        return FAIL(request->error, "there is no such weather");
    weather_begin(request->world, request->order->weather);
    return true;
}

static bool set_god(const Request *request)
{
    GET(request->world, Player, request->who)->god = request->order->on;
    return true;
}

static bool set_noclip(const Request *request)
{
    players_set_noclip(request->world, request->who, request->order->on);
    return true;
}

static bool set_notarget(const Request *request)
{
    GET(request->world, Player, request->who)->notarget = request->order->on;
    return true;
}

static bool set_own(const Request *request)
{
    const Order *order = request->order;
    const Entity entity = ecs_find(&request->world->ecs, order->own.id);
    if (!HAS(request->world, Body, entity))
        return FAIL(request->error, "there is no entity %u", order->own.id);
    return individual_set(request->world, request->who, entity, order->own.key,
                          order->type == ORDER_SET ? order->own.value : NULL, request->error);
}

static bool set_time(const Request *request)
{
    if ((unsigned)request->order->clock >= DAY)
        return FAIL(request->error, "that is no time of day");
    request->world->time.clock = request->order->clock;
    return true;
}

bool world_apply(World *world, const Order *order, Entities *spawned, Error *error)
{
    static bool (*const handlers[ORDER_TYPE_COUNT])(const Request *request) = {
        [ORDER_LOOK] = look,
        [ORDER_LOOK_AT] = look_at,
        [ORDER_PRESS] = note_key,
        [ORDER_RELEASE] = note_key,
        [ORDER_TAP] = note_key,
        [ORDER_SELECT] = select_slot,
        [ORDER_HOLD] = hold,
        [ORDER_CHOOSE] = choose,
        [ORDER_WRITE] = write_on_sign,
        [ORDER_CRAFT] = craft,
        [ORDER_HANDLE] = handle,
        [ORDER_CLOSE] = close_pack,
        [ORDER_SKIP_HINT] = skip_hint,
        [ORDER_ADD_PLAYER] = add_player,
        [ORDER_REMOVE_PLAYER] = remove_player,
        [ORDER_NAME_PLAYER] = name_player,
        [ORDER_SPAWN] = spawn,
        [ORDER_KILL] = kill,
        [ORDER_GIVE] = give,
        [ORDER_TELEPORT] = teleport,
        [ORDER_GOD] = set_god,
        [ORDER_NOCLIP] = set_noclip,
        [ORDER_TIME] = set_time,
        [ORDER_SET] = set_own,
        [ORDER_RESET] = set_own,
        [ORDER_NOTARGET] = set_notarget,
        [ORDER_FILL] = fill,
        [ORDER_HURT] = hurt,
        [ORDER_MOVE] = move,
        [ORDER_COMMAND] = command,
        [ORDER_RENAME] = rename_companion,
        [ORDER_DIAL] = dial,
        [ORDER_INSCRIBE] = inscribe,
        [ORDER_WEATHER] = set_weather,
        [ORDER_PIN] = pin,
        [ORDER_UNPIN] = unpin,
        [ORDER_LAY_OUT] = lay_out,
        [ORDER_ASSAULT] = call_assault,
    };
    const Entity who = player_numbered(world, order->author);
    if (!who.id || (order_needs_body(order) && !HAS(world, Body, who)))
        return FAIL(error, "that player is not in the world");
    Entities unwanted = {0};
    const Request request = {.world = world,
                             .who = who,
                             .order = order,
                             .spawned = spawned ? spawned : &unwanted,
                             .error = error};
    const bool done = handlers[order->type](&request);
    ARRAY_FREE(unwanted);
    dormancy_flush(world);
    if (done &&
        (order->type == ORDER_CRAFT || order->type == ORDER_GIVE || order->type == ORDER_HANDLE))
        hints_note_progress(world, who);
    world->progress.cheated |= done && order_is_cheat(order);
    return done;
}
