#include "ui/hud/companion_news.h"

#include "sim/read_player.h"
#include "ui/brains/plain_words.h"
#include "ui/words/titles.h"

#define SHOWN_FOR 6.0f
#define GRAVE_SHOWN_FOR 12.0f

static Entity newest_companion(const World *world, Entity player, KindId species)
{
    Entity newest = NOBODY;
    for (int row = 0; row < ROW_COUNT(world, Companion); row++) {
        const Entity creature = OWNER(world, Companion, row);
        if (is_companion_of(world, creature, player) &&
            GET(world, Body, creature)->kind == species && creature.id > newest.id)
            newest = creature;
    }
    return newest;
}

static void print_deed(const World *world, Entity player, const Event *event, const char *use,
                       Text *text)
{
    if (event->with.item == NO_SECTION)
        return;
    const Title what = kind_title(world, event->with.item);

    const Kind *kind = config_kind(world->config, event->with.item);
    const Deed deed = event->with.deed;
    if (deed == DEED_TAME) {
        text_format(text, "The %s is yours now. Press %s on it to give it an order.", what.text,
                    use);
    } else if (deed == DEED_CRAFT && kind->role == ROLE_CREATURE) {
        const Entity made = newest_companion(world, player, event->with.item);
        if (HAS(world, Label, made))
            text_format(text, "%s wakes again.", creature_title(world, made).text);
        else
            text_format(text, "Your %s wakes.", what.text);
        text_format(text, " Press %s on it to tell it what to do.", use);
    } else if (deed == DEED_CATCH) {
        text_format(text, "You have caught a %s!", what.text);
    } else if (deed == DEED_INSCRIBE && rune_brain(world->config, event->with.item) &&
               !opened_companion(world, player).id) {
        text_format(text, "The %s is set. ", what.text);
        plain_print_rune(world->config, rune_brain(world->config, event->with.item), text);
    }
}

// The deed does not say who was told, but the creature remembers when it was.
static void print_order(const World *world, Entity player, Tick tick, Text *text)
{
    static const char *const answers[DUTY_COUNT] = {[DUTY_FOLLOW] = "will follow you",
                                                    [DUTY_STAY] = "will stay here",
                                                    [DUTY_GUARD] = "will guard this place",
                                                    [DUTY_GATHER] = "will gather round here",
                                                    [DUTY_ROAM] = "will roam round here"};
    for (int row = 0; row < ROW_COUNT(world, Companion) && text->length == 0; row++) {
        const Entity creature = OWNER(world, Companion, row);
        const Companion *companion = ROW(world, Companion, row);
        if (companion->ordered_at == tick && is_companion_of(world, creature, player))
            text_format(text, "%s %s.", creature_title(world, creature).text,
                        answers[companion->duty]);
    }
}

static void print_fall(const World *world, Entity creature, Text *text)
{
    const Title name = creature_title(world, creature);
    if (has_recipe(world->config, GET(world, Body, creature)->kind))
        text_format(text,
                    "%s has fallen. Pick up its core and build it again: it will keep its name, "
                    "its runes and its iron.",
                    name.text);
    else if (HAS(world, Label, creature))
        text_format(text, "%s has died.", name.text);
    else
        text_format(text, "Your %s has died.",
                    kind_title(world, GET(world, Body, creature)->kind).text);
}

static void print_about_creature(const World *world, Entity player, const Event *event, Text *text)
{
    const Entity creature = ecs_find(&world->ecs, event->id);
    if (!HAS(world, Mind, creature) || creature_owner(world, creature).id != player.id)
        return;
    if (event->type == EVENT_REPORT) {
        const Decision decision = {.from = event->state.from, .reason = event->state.reason};
        text_format(text, "%s: ", creature_title(world, creature).text);
        plain_print_reason(world, player, &decision, text);
    } else if (event->type == EVENT_BIRTH) {
        text_format(text, "A young %s has been born to your herd.",
                    kind_title(world, event->kind).text);
    } else if (HAS(world, Companion, creature) || HAS(world, Life, creature)) {
        print_fall(world, creature, text);
    }
}

static void print_event(const World *world, Entity player, const Event *event, const char *use,
                        Text *text)
{
    if (event->type == EVENT_REPORT || event->type == EVENT_BIRTH || event->type == EVENT_DEATH)
        print_about_creature(world, player, event, text);
    if (event->type != EVENT_DEED || event->id != player.id)
        return;
    if (event->with.deed == DEED_COMMAND || event->with.deed == DEED_PUT_TO_WORK)
        print_order(world, player, event->tick, text);
    else
        print_deed(world, player, event, use, text);
}

void companion_news_read(CompanionNews *companion_news, const World *world, Entity player,
                         const char *use_key)
{
    for (const Event *event; (event = events_next(&world->events, &companion_news->cursor));) {
        const bool is_grave = event->type == EVENT_DEATH;
        if (companion_news->is_grave && !is_grave &&
            seconds_in(event->tick - companion_news->told_at) < SHOWN_FOR)
            continue;
        Text text = {0};
        print_event(world, player, event, use_key, &text);
        if (text.length > 0) {
            string_copy(companion_news->line, sizeof companion_news->line, text.bytes);
            companion_news->told_at = event->tick;
            companion_news->is_grave = is_grave;
        }
        text_free(&text);
    }
}

void companion_news_offer(const CompanionNews *companion_news, const View *view, MessageLine *line)
{
    const bool is_grave = companion_news->is_grave;
    message_line_offer(line,
                       (Offer){.weight = is_grave ? WEIGHT_GRAVE : WEIGHT_NEWS,
                               .colour = is_grave ? HUE_ALERT : HUE_RUNE,
                               .age = view_seconds_since(view, companion_news->told_at),
                               .lasts = is_grave ? GRAVE_SHOWN_FOR : SHOWN_FOR},
                       companion_news->line);
}
