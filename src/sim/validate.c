#include "sim/validate.h"

#include "sim/query/pieces.h"
#include "sim/query/players.h"

static int compare_ids(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static bool has_fallen(const World *world, Entity entity)
{
    return HAS(world, Companion, entity) && GET(world, Companion, entity)->fallen != NO_SECTION;
}

// It has a Body, is Away or has fallen, and only one of those.
static bool is_one_thing(const World *world, Entity entity)
{
    return HAS(world, Body, entity) + HAS(world, Away, entity) + has_fallen(world, entity) == 1;
}

// Ids are unique, and the free slots are all those that have none.
static bool slots_agree(const World *world)
{
    const Ecs *ecs = &world->ecs;
    uint32_t *ids = NEW(uint32_t, ecs->ids.count);
    bool *listed = NEW(bool, ecs->ids.count);
    int entities = 0;
    bool agree = true;
    ARRAY_EACH (const int32_t, slot, ecs->free_slots) {
        agree = agree && *slot < ecs->ids.count && !ecs->ids.items[*slot] && !listed[*slot];
        if (agree)
            listed[*slot] = true;
    }
    for (int slot = 0; slot < ecs->ids.count; slot++) {
        const Entity entity = ecs_in_slot(ecs, slot);
        ids[slot] = entity.id;
        entities += entity.id != 0;
        agree = agree && (!entity.id || is_one_thing(world, entity));
    }
    agree = agree && entities + ecs->free_slots.count == ecs->ids.count;
    qsort(ids, (size_t)ecs->ids.count, sizeof *ids, compare_ids);
    for (int i = 0; i < ecs->ids.count; i++)
        agree = agree && ids[i] <= ecs->last_id && (i == 0 || ids[i] == 0 || ids[i] != ids[i - 1]);
    free(listed);
    free(ids);
    return agree;
}

static const char *fault_of_components(const World *world, Entity entity, ColumnSet allowed,
                                       Vec2 place)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        if (ecs_has(&world->ecs, column, entity) && !(allowed >> column & 1U))
            return "has a component that its kind has not";
    if (place.x < -1 || place.z < -1 || place.x > (float)world->terrain->width + 1 ||
        place.z > (float)world->terrain->depth + 1)
        return "is off the map";
    return NULL;
}

static const char *fault_of_absentee(const World *world, Entity entity)
{
    if (!HAS(world, Player, entity) || !HAS(world, Inventory, entity) || !HAS(world, Home, entity))
        return "is away, and is no player";
    return fault_of_components(world, entity, KEPT_WHILE_AWAY,
                               flat(GET(world, Away, entity)->position));
}

static const char *fault_of_companion(const World *world, Entity entity)
{
    if (!HAS(world, Ownership, entity))
        return "takes orders from nobody";
    return has_fallen(world, entity)
               ? fault_of_components(world, entity, KEPT_WHILE_FALLEN, (Vec2){0, 0})
               : NULL;
}

static const char *fault_of_journal(const World *world, Entity entity)
{
    const Sightings *seen = GET(world, Sightings, entity);
    for (int i = 0; i < seen->count; i++)
        if (seen->kinds[i] == NO_SECTION)
            return "has seen something of no kind";
    return NULL;
}

// What is wrong with an entity's make-up, or null.
static const char *fault_of_body(const World *world, Entity entity)
{
    const Body *body = GET(world, Body, entity);
    if (body->kind == NO_SECTION)
        return "is of no kind";
    const Role role = config_kind(world->config, body->kind)->role;
    if ((role == ROLE_CREATURE && !config_kind(world->config, body->kind)->mind) ||
        (role == ROLE_PLAYER) != is_player(world, entity) ||
        (role == ROLE_CREATURE && ecs_member_row(&world->ecs, entity) == NO_ROW))
        return "is of a kind that it cannot be";
    const ColumnSet allowed = components_of(role) | components_open_to(role);
    return fault_of_components(world, entity, allowed, flat(body->position));
}

static const char *fault_of_plans(const World *world, Entity entity)
{
    const Intent *intent = FIND(world, Intent, entity);
    const Route *route = FIND(world, Route, entity);
    const Mind *mind = FIND(world, Mind, entity);
    if (intent && (intent->going != GOING_TO || !route) && vec2_length(intent->aim) > 2)
        return "is heading in no direction";
    if (route && route->next > route->count)
        return "is past the end of its route";
    if (mind && ecs_exists(&world->ecs, mind->obstacle) && !HAS(world, Health, mind->obstacle))
        return "is breaking through something that cannot break";
    if (mind && ecs_exists(&world->ecs, mind->target) && !HAS(world, Machine, mind->target))
        return "is after something that does not move";
    return NULL;
}

static const char *fault_of_belongings(const World *world, Entity entity)
{
    const Inventory *inventory = FIND(world, Inventory, entity);
    const Player *player = FIND(world, Player, entity);
    for (int slot = 0; inventory && slot < INVENTORY_SLOTS; slot++)
        if ((inventory->items[slot] == NO_SECTION) != (inventory->counts[slot] == 0))
            return "carries some of nothing";
    const Piece *piece = FIND(world, Piece, entity);
    if (!HAS(world, Mind, entity) && !HAS(world, Drop, entity) &&
        !is_player(world, owner_of(world, entity)))
        return "belongs to someone who is no player";
    if (piece && (piece->item == NO_SECTION) != (piece->count == 0))
        return "holds some of nothing";
    if (player && HAS(world, Machine, entity) &&
        GET(world, Machine, entity)->state >= FIXED_STATE_COUNT)
        return "is in a state that no player has";
    if (player && player->action.state != STATE_NONE &&
        (player->action.state < STATE_ATTACK_1 || player->action.state >= FIXED_STATE_COUNT))
        return "is in the middle of no action";
    return NULL;
}

static bool goods_are_sound(const Goods *goods)
{
    for (int i = 0; i < MOST_GOODS; i++)
        if (goods->counts[i] > 0 && goods->items[i] == NO_SECTION)
            return false;
    return true;
}

static const char *fault_of_builder(const World *world, Entity entity)
{
    const Builder *builder = GET(world, Builder, entity);
    if (builder->drag.kind != NO_SECTION && !terrain_contains(world->terrain, builder->drag.cell))
        return "is building off the map";
    const Placing *last = &builder->last;
    const bool is_sound =
        last->kind != NO_SECTION && goods_are_sound(&last->spent) &&
        goods_are_sound(&last->spare) && terrain_contains(world->terrain, last->area.low) &&
        terrain_contains(world->terrain, last->area.high) &&
        last->area.low.x <= last->area.high.x && last->area.low.z <= last->area.high.z;
    const bool is_in_use =
        last->count != 0 || (builder->drag.kind != NO_SECTION && builder->drag.has_built);
    return is_in_use && !is_sound ? "has built something that makes no sense" : NULL;
}

static const char *fault_of_sign(const World *world, Entity entity)
{
    const char *text = GET(world, Writing, entity)->text;
    return text[SIGN_SIZE - 1] == '\0' && is_fit_for_sign(text) ? NULL
                                                                : "has writing that is no text";
}

static const char *fault_of_upstairs(const World *world, Entity entity)
{
    return terrain_contains(world->terrain, cell_at(flat(GET(world, Upstairs, entity)->position)))
               ? NULL
               : "is upstairs off the map";
}

static const char *fault_of_feature(const World *world, Entity entity)
{
    const Feature *feature = GET(world, Feature, entity);
    if (!terrain_contains(world->terrain, cell_at(feature->post)))
        return "has a post off the map";
    return feature->place < world->places.count ? NULL : "belongs to no place";
}

static const char *fault_of_pins(const World *world, Entity entity)
{
    const Pins *pins = GET(world, Pins, entity);
    for (int i = 0; i < MAX_PINS; i++)
        if (pins->names[i][NAME_SIZE - 1] != '\0' || !is_fit_for_sign(pins->names[i]))
            return "has a pin whose name is no text";
    return NULL;
}

static bool places_are_on_the_map(const World *world)
{
    ARRAY_EACH (const PlaceState, place, world->places)
        if (!terrain_contains(world->terrain, cell_at(place->centre)))
            return false;
    return true;
}

static bool check_each(const World *world, int column,
                       const char *(*fault_of)(const World *world, Entity entity), Error *error)
{
    for (int row = 0; row < ecs_row_count(&world->ecs, column); row++) {
        const Entity entity = ecs_owner(&world->ecs, column, row);
        const char *fault = fault_of(world, entity);
        if (fault)
            return FAIL(error, "entity %u %s", entity.id, fault);
    }
    return true;
}

bool validate_entities(const World *world, Error *error)
{
    if (!slots_agree(world) || ROW_COUNT(world, Player) == 0 ||
        world->ecs.dormant > creature_count(world))
        return FAIL(error, "its list of entities does not add up");
    return check_each(world, COLUMN_Body, fault_of_body, error) &&
           check_each(world, COLUMN_Away, fault_of_absentee, error) &&
           check_each(world, COLUMN_Companion, fault_of_companion, error) &&
           check_each(world, COLUMN_Sightings, fault_of_journal, error) &&
           check_each(world, COLUMN_Builder, fault_of_builder, error) &&
           check_each(world, COLUMN_Writing, fault_of_sign, error) &&
           check_each(world, COLUMN_Feature, fault_of_feature, error) &&
           check_each(world, COLUMN_Pins, fault_of_pins, error) &&
           check_each(world, COLUMN_Upstairs, fault_of_upstairs, error);
}

bool validate_contents(const World *world, Error *error)
{
    if (!check_each(world, COLUMN_Body, fault_of_plans, error) ||
        !check_each(world, COLUMN_Body, fault_of_belongings, error) ||
        !check_each(world, COLUMN_Away, fault_of_belongings, error))
        return false;

    ARRAY_EACH (const Sprout, sprout, world->sprouts)
        if (sprout->kind == NO_SECTION)
            return FAIL(error, "nothing is growing back");
    if (!places_are_on_the_map(world))
        return FAIL(error, "one of its places is off the map");
    return true;
}
