// What is new: a species that it first strikes, a move that it first sees, gear that it first
// makes, a kind of place or of country that it first finds, and a raid or a wave that is announced.
#include "playthrough/bot.h"
#include "sim/query/assault.h"
#include "support/rig.h"

static void note_novelty(Bot *bot)
{
    Ledger *ledger = &bot->ledger;
    ledger->longest_lull = max_int(ledger->longest_lull, bot->world->tick - ledger->novel_at);
    ledger->novel_at = bot->world->tick;
    ledger->novelties++;
}

static void meet(Bot *bot, int section)
{
    if (section == NO_SECTION || kind_set_has(&bot->ledger.met, section))
        return;
    kind_set_add(&bot->ledger.met, section);
    note_novelty(bot);
}

static bool is_gear(const Kind *kind)
{
    return kind->role == ROLE_TOOL || kind->role == ROLE_CREATURE || kind->item.armour > 0 ||
           (kind->role == ROLE_BUILDING && kind->building.purpose == PURPOSE_DEFENCE);
}

static void read_event(Bot *bot, const Event *event)
{
    const Config *config = bot->world->config;
    if (event->type == EVENT_HIT && event->id == bot->self.id &&
        config_kind(config, event->hit.kind)->role == ROLE_CREATURE)
        meet(bot, event->hit.kind);
    if (event->type == EVENT_MOVE && vec2_distance(flat(event->position), bot_place(bot)) < 20)
        meet(bot, event->kind);
    if (event->type != EVENT_DEED)
        return;
    const Deed deed = event->with.deed;
    if (deed == DEED_DISCOVER || deed == DEED_HEAR_OMEN || deed == DEED_MEET_WAVE ||
        deed == DEED_INSCRIBE ||
        (deed == DEED_CRAFT && is_gear(config_kind(config, event->with.item))))
        meet(bot, event->with.item);
    if (deed == DEED_WIN)
        note_novelty(bot);
}

void ledger_enter(Bot *bot, Activity activity)
{
    const World *world = bot->world;
    Ledger *ledger = &bot->ledger;
    const Biome biome = terrain_biome(world->terrain, cell_at(bot_place(bot)));
    ledger->ticks[assault_is_under_way(world) ? ACTIVITY_FIGHTING : activity]++;
    for (const Event *event; (event = events_next(&world->events, &ledger->cursor));)
        read_event(bot, event);
    if (!(ledger->biomes >> biome & 1U))
        note_novelty(bot);
    ledger->biomes |= 1U << biome;
    if (world->tick % TICK_RATE == 0)
        ledger->most_attackers = max_int(ledger->most_attackers, assault_strength(world));
}

void ledger_print(const Ledger *ledger)
{
    static const char *const names[ACTIVITY_COUNT] = {"walking",   "gathering", "making",
                                                      "exploring", "fighting",  "waiting"};
    for (Activity activity = 0; activity < ACTIVITY_COUNT; activity++)
        print_message(" %s %.1f,", names[activity],
                      (double)seconds_in(ledger->ticks[activity]) / 60);
    print_message(" %d new things at most %.1f minutes apart, %d attackers at once\n",
                  ledger->novelties, (double)seconds_in(ledger->longest_lull) / 60,
                  ledger->most_attackers);
}
