#include "console/describe.h"

#include <string.h>

#include "console/citation.h"
#include "console/json.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/defences.h"
#include "sim/query/hazards.h"
#include "sim/query/minds.h"
#include "sim/query/party.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"
#include "sim/query/revival.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"

static const char *const event_names[EVENT_TYPE_COUNT] = {
    "state", "hit",      "impact", "death", "sound",  "pickup",   "deed",    "heal",
    "blast", "summoned", "became", "birth", "report", "collapse", "stagger", "move"};

// By bit of BlowMarks.
static const char *const mark_names[] = {"heavy",   "sneak",   "weak_point", "glancing",
                                         "blocked", "parried", "dodged",     "shot"};

static void add_float(cJSON *object, const char *name, float value)
{
    cJSON_AddItemToObjectCS(object, name, json_float(value));
}

static const char *state_of(const World *world, Entity entity)
{
    return state_name(world, HAS(world, Machine, entity) ? GET(world, Machine, entity)->state
                                                         : STATE_NONE);
}

// The count of an item in every slot, if `slot` is the first that has it, or else 0.
static int total_from(const Inventory *inventory, int slot)
{
    int total = 0;
    for (int other = 0; other < INVENTORY_SLOTS; other++) {
        if (inventory->items[other] != inventory->items[slot])
            continue;
        if (other < slot)
            return 0;
        total += inventory->counts[other];
    }
    return total;
}

static void add_life(const World *world, Entity animal, cJSON *object)
{
    static const char *const needs[NEED_COUNT] = {"hunger", "thirst", "tiredness"};
    const Life *life = GET(world, Life, animal);
    for (Need need = 0; need < NEED_COUNT; need++)
        add_float(object, needs[need], 100 * need_of(world, animal, need));
    cJSON_AddItemToObject(object, "mother", id_json(life->mother));
    for (Gene gene = 0; life->has_genes && gene < GENE_COUNT; gene++)
        cJSON_AddNumberToObject(object, gene_names[gene], life->genes[gene]);
}

static void add_companion(const World *world, const Companion *companion, cJSON *object)
{
    cJSON_AddStringToObject(object, "order", duty_names[companion->duty]);
    cJSON_AddNumberToObject(object, "plates", companion->plates);
    cJSON *runes = cJSON_AddArrayToObject(object, "runes");
    for (int slot = 0; slot < MAX_RUNES; slot++)
        if (companion->runes[slot] != NO_SECTION)
            cJSON_AddItemToArray(
                runes, cJSON_CreateString(config_name(world->config, companion->runes[slot])));
}

static void add_creature(const World *world, Entity creature, cJSON *object)
{
    cJSON_AddItemToObject(object, "target", id_json(target_of(world, creature)));
    cJSON_AddItemToObject(object, "owner", id_json(creature_owner(world, creature)));
    cJSON_AddNumberToObject(object, "phase", GET(world, Mind, creature)->phase);
    if (kind_can(kind_of(world, creature), TRAIT_LIVES) ||
        kind_of(world, creature)->tag != TAG_GOLEM)
        cJSON_AddStringToObject(object, "age", is_young(world, creature) ? "young" : "adult");
    if (HAS(world, Life, creature))
        add_life(world, creature, object);
    if (HAS(world, Companion, creature))
        add_companion(world, GET(world, Companion, creature), object);
}

static void add_kind(const World *world, cJSON *object, const char *name, KindId kind)
{
    cJSON_AddStringToObject(object, name,
                            kind == NO_SECTION ? "none" : config_name(world->config, kind));
}

static void add_inventory(const World *world, const Inventory *inventory, cJSON *object)
{
    cJSON *counts = cJSON_AddObjectToObject(object, "inventory");
    for (int slot = 0; slot < INVENTORY_SLOTS; slot++)
        if (total_from(inventory, slot) > 0)
            cJSON_AddNumberToObject(counts, config_name(world->config, inventory->items[slot]),
                                    total_from(inventory, slot));
}

static void add_player(const World *world, Entity who, cJSON *object)
{
    const Player *player = GET(world, Player, who);
    add_float(object, "pitch", player->pitch);
    cJSON_AddStringToObject(object, "action", state_name(world, player->action.state));
    add_float(object, "stamina", player->stamina);
    add_float(object, "hunger", player->hunger);
    add_float(object, "thirst", player->thirst);
    add_float(object, "breath", player->breath);
    add_kind(world, object, "holding", in_hand(world, who).item);
    cJSON_AddNumberToObject(object, "wear", in_hand(world, who).wear);
    add_kind(world, object, "wearing", GET(world, Inventory, who)->items[SLOT_WORN]);
    add_kind(world, object, "building", GET(world, Builder, who)->choice);
    cJSON_AddNumberToObject(object, "level", space_at(world, position_of(world, who)).level);
    cJSON_AddBoolToObject(object, "sheltered", is_sheltered(world, who));
    add_float(object, "rested", rest_left(world, who));
    cJSON_AddNumberToObject(object, "day", world->time.day + 1);
    add_float(object, "hour", (float)world->time.clock / HOUR);
    cJSON_AddBoolToObject(object, "bite", fish_on_line(world, who).id != 0);
    cJSON_AddStringToObject(object, "quest", stage_names[world->progress.stage]);
    cJSON_AddStringToObject(object, "assault", assault_stage_names[world->progress.assault.stage]);
    add_float(object, "hold", world->progress.assault.hold);
    cJSON_AddNumberToObject(object, "raids", world->progress.raids);
    add_float(object, "draw", player->draw);
    if (is_party(world)) {
        cJSON_AddBoolToObject(object, "in_bed", HAS(world, Abed, who));
        add_float(object, "revival", revival_progress(world, who));
    }
    if (!is_alive(world, who))
        cJSON_AddStringToObject(object, "killed_by", killer_name(world, who));
}

static void add_piece(const World *world, Entity building, cJSON *object)
{
    const Piece *piece = GET(world, Piece, building);
    cJSON_AddBoolToObject(object, "open", piece->open);
    const PlacedPiece placed = placed_of(world, building);
    cJSON_AddNumberToObject(object, "level", placed.space.level);
    add_float(object, "support", support_of(world, &placed).strength);
    if (placed.kind->building.purpose == PURPOSE_SIGN)
        cJSON_AddStringToObject(object, "text",
                                HAS(world, Writing, building) ? GET(world, Writing, building)->text
                                                              : "");
    add_float(object, "fuel", piece->fuel);
    if (placed.kind->building.charges > 0)
        cJSON_AddNumberToObject(object, "charges", defence_charges_left(world, building));
    add_kind(world, object, "item", piece->item);
    cJSON_AddNumberToObject(object, "count", piece->count);
    if (kind_of(world, building)->building.purpose == PURPOSE_PLOT) {
        add_float(object, "growth", crop_in(world, building).growth);
        add_float(object, "moisture", piece->moisture);
    }
}

cJSON *entity_json(const World *world, Entity entity)
{
    const Body *body = GET(world, Body, entity);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "id", entity.id);
    cJSON_AddStringToObject(object, "kind", config_name(world->config, body->kind));
    cJSON_AddStringToObject(object, "tag", tag_names[kind_of(world, entity)->tag]);
    add_float(object, "x", body->position.x);
    add_float(object, "y", body->position.y);
    add_float(object, "z", body->position.z);
    add_float(object, "yaw", body->yaw);
    add_float(object, "hp", hit_points(world, entity));
    cJSON_AddStringToObject(object, "state", state_of(world, entity));
    if (HAS(world, Mind, entity))
        add_creature(world, entity, object);
    if (HAS(world, Machine, entity)) {
        cJSON_AddStringToObject(object, "team", kind_of(world, entity)->relations.team);
        cJSON_AddBoolToObject(object, "reeling", is_reeling(world, entity));
        cJSON_AddBoolToObject(object, "rooted", is_rooted(world, entity));
    }
    if (HAS(world, Hazard, entity))
        add_float(object, "strikes_in",
                  seconds_in(zone_of(world, entity).strikes_at - world->tick));
    if (is_player(world, entity) || kind_can(kind_of(world, entity), TRAIT_HAS_HOME)) {
        add_float(object, "home_x", GET(world, Home, entity)->position.x);
        add_float(object, "home_z", GET(world, Home, entity)->position.z);
    }
    if (HAS(world, Label, entity))
        cJSON_AddStringToObject(object, "name", GET(world, Label, entity)->text);
    if (is_player(world, entity))
        add_player(world, entity, object);
    if (HAS(world, Inventory, entity))
        add_inventory(world, GET(world, Inventory, entity), object);
    if (HAS(world, Piece, entity))
        add_piece(world, entity, object);
    if (HAS(world, Drop, entity)) {
        add_kind(world, object, "item", stack_of_drop(world, entity).item);
        cJSON_AddNumberToObject(object, "count", stack_of_drop(world, entity).count);
    }
    return object;
}

void entity_print_name(const World *world, Entity entity, Text *text)
{
    text_format(text, "%s %u", config_name(world->config, GET(world, Body, entity)->kind),
                entity.id);
    if (HAS(world, Label, entity))
        text_format(text, " (%s)", GET(world, Label, entity)->text);
}

// X and Z are printed in full, so that `tp` to them is exact.
void entity_print(const World *world, Entity entity, Text *text)
{
    const Body *body = GET(world, Body, entity);
    entity_print_name(world, entity, text);
    text_format(text, " at %s %s, y %.1f, yaw %.0f", number_text(body->position.x).text,
                number_text(body->position.z).text, (double)body->position.y, (double)body->yaw);
    if (HAS(world, Health, entity))
        text_format(text, ", hp %g/%g", (double)hit_points(world, entity),
                    (double)kind_of(world, entity)->hp);
    if (HAS(world, Machine, entity))
        text_format(text, ", %s", state_of(world, entity));
    if (is_young(world, entity))
        text_add(text, ", young");
    if (is_reeling(world, entity))
        text_add(text, ", reeling");
    if (kind_of(world, entity)->stance.team)
        text_format(text, ", team %s", kind_of(world, entity)->relations.team);
    if (HAS(world, Mind, entity) && GET(world, Mind, entity)->phase != 1)
        text_format(text, ", phase %d", GET(world, Mind, entity)->phase);
    if (HAS(world, Mind, entity) && target_of(world, entity).id) {
        text_add(text, ", target ");
        entity_print_name(world, target_of(world, entity), text);
    }
    if (HAS(world, Drop, entity) && stack_of_drop(world, entity).count > 1)
        text_format(text, ", a heap of %d", stack_of_drop(world, entity).count);
    const Inventory *inventory = FIND(world, Inventory, entity);
    for (int slot = 0; inventory && slot < INVENTORY_SLOTS; slot++)
        if (total_from(inventory, slot) > 0)
            text_format(text, ", %d %s", total_from(inventory, slot),
                        config_name(world->config, inventory->items[slot]));
}

void time_print(Tick tick, Text *text)
{
    const int tenths = (int)((int64_t)tick * 10 / TICK_RATE);
    text_format(text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

// It names a creature that the reason is about, if that is still in the world.
static void print_reason(const World *world, const Reason *reason, Text *text)
{
    const Entity other = ecs_find(&world->ecs, reason->about);
    Text subject = {0};
    if (HAS(world, Body, other) && !is_player(world, other))
        entity_print_name(world, other, &subject);
    else if (reason->about && !HAS(world, Player, other))
        text_add(&subject, "something");
    reason_print(world->config, reason, true, subject.bytes, text);
    text_free(&subject);
}

void difference_print(const World *world, const Difference *difference, Text *text)
{
    const Event *decision = &difference->decision;
    text_add(text, "the first decision that differs is at ");
    time_print(decision->tick, text);
    text_format(text, ": %s %u %s from %s to %s%s", config_name(world->config, decision->kind),
                decision->id, difference->is_new ? "now goes" : "no longer goes",
                state_name(world, decision->state.from), state_name(world, decision->state.to),
                difference->is_new ? ": " : ". Before, ");
    print_reason(world, &decision->state.reason, text);
}

void alarm_print(const World *world, const Alarm *alarm, Text *text)
{
    text_format(text, "%s %u is %s in %s at %.1f %.1f; `rewind to ",
                config_name(world->config, alarm->kind), alarm->id, fault_names[alarm->fault],
                state_name(world, alarm->state), (double)alarm->place.x, (double)alarm->place.z);
    time_print(alarm->since, text);
    text_add(text, "` shows it begin");
}

cJSON *event_json(const World *world, const Event *event)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "tick", event->tick);
    cJSON_AddStringToObject(object, "type", event_names[event->type]);
    cJSON_AddNumberToObject(object, "id", event->id);
    cJSON_AddStringToObject(
        object, "kind",
        config_name(world->config, event->type == EVENT_HIT ? event->hit.kind : event->kind));
    if (event->type == EVENT_BIRTH) {
        cJSON_AddNumberToObject(object, "mother", event->mother);
    } else if (event->type == EVENT_STATE || event->type == EVENT_REPORT) {
        cJSON_AddStringToObject(object, "from", state_name(world, event->state.from));
        cJSON_AddStringToObject(object, "to", state_name(world, event->state.to));
        const Citation citation = {
            .id = event->id, .kind = event->kind, .reason = event->state.reason, .holds = true};
        citation_json(world->config, citation, object);
    } else if (event->type == EVENT_HEAL) {
        cJSON_AddNumberToObject(object, "target", event->hit.target);
        add_float(object, "hp", event->hit.damage);
    } else if (event->type == EVENT_HIT) {
        cJSON_AddNumberToObject(object, "target", event->hit.target);
        cJSON_AddStringToObject(object, "striker_kind", config_name(world->config, event->kind));
        cJSON_AddStringToObject(object, "tag", tag_names[event->hit.tag]);
        add_float(object, "damage", event->hit.damage);
        for (int bit = 0; bit < COUNT_OF(mark_names); bit++)
            if (event->hit.marks >> bit & 1U)
                cJSON_AddTrueToObject(object, mark_names[bit]);
    } else if (event->type == EVENT_IMPACT) {
        cJSON_AddStringToObject(object, "tag", tag_names[event->hit.tag]);
    } else if (event->type == EVENT_SOUND) {
        cJSON_AddStringToObject(object, "name", events_sound_name(&world->events, event->sound));
    } else if (event->type == EVENT_PICKUP) {
        add_kind(world, object, "item", event->with.item);
        cJSON_AddNumberToObject(object, "count", event->with.count);
    } else if (event->type == EVENT_DEED) {
        cJSON_AddStringToObject(object, "name", deed_names[event->with.deed]);
        add_kind(world, object, "item", event->with.item);
    }
    return object;
}

void event_print(const World *world, const Event *event, Text *text)
{
    text_format(text, "%8.2f s  %s %u ", (double)seconds_in(event->tick),
                config_name(world->config, event->kind), event->id);
    if (event->type == EVENT_STATE) {
        text_format(text, "%s -> %s: ", state_name(world, event->state.from),
                    state_name(world, event->state.to));
        print_reason(world, &event->state.reason, text);
    } else if (event->type == EVENT_REPORT) {
        text_add(text, "reports: ");
        print_reason(world, &event->state.reason, text);
    } else if (event->type == EVENT_BIRTH) {
        text_format(text, "is born to %u", event->mother);
    } else if (event->type == EVENT_HIT) {
        text_format(text, "hits %s %u for %g", config_name(world->config, event->hit.kind),
                    event->hit.target, (double)event->hit.damage);
    } else if (event->type == EVENT_HEAL) {
        text_format(text, "heals %s %u by %g", config_name(world->config, event->hit.kind),
                    event->hit.target, (double)event->hit.damage);
    } else if (event->type == EVENT_IMPACT) {
        text_format(text, "strikes the %s", tag_names[event->hit.tag]);
    } else if (event->type == EVENT_SOUND) {
        text_format(text, "sounds %s", events_sound_name(&world->events, event->sound));
    } else if (event->type == EVENT_PICKUP) {
        text_format(text, "picks up %d %s", event->with.count,
                    config_name(world->config, event->with.item));
    } else if (event->type == EVENT_DEED) {
        text_format(text, "does: %s %s", deed_names[event->with.deed],
                    event->with.item == NO_SECTION ? ""
                                                   : config_name(world->config, event->with.item));
    } else {
        static const char *const verbs[EVENT_TYPE_COUNT] = {[EVENT_DEATH] = "dies",
                                                            [EVENT_BLAST] = "goes off",
                                                            [EVENT_COLLAPSE] = "falls",
                                                            [EVENT_STAGGER] = "reels",
                                                            [EVENT_MOVE] = "strikes",
                                                            [EVENT_SUMMONED] = "is summoned",
                                                            [EVENT_BECAME] = "takes that shape"};
        text_add(text, verbs[event->type]);
    }
}
