#include "sim/query/companions.h"

#include "config/brain/runes.h"
#include "core/number.h"
#include "sim/query/relations.h"

bool is_companion_of(const World *world, Entity creature, Entity player)
{
    return HAS(world, Mind, creature) && HAS(world, Companion, creature) &&
           is_alive(world, creature) && creature_owner(world, creature).id == player.id;
}

Duty next_duty(const World *world, Entity companion)
{
    Duty duty = GET(world, Companion, companion)->duty;
    for (int i = 0; i < DUTY_COUNT; i++) {
        duty = (duty + 1) % DUTY_COUNT;
        if (knows_duty(kind_of(world, companion), duty))
            break;
    }
    return duty;
}

Entity opened_companion(const World *world, Entity player)
{
    const Entity opened = GET(world, Player, player)->opened;
    return is_companion_of(world, opened, player) ? opened : NOBODY;
}

Dial dial_named(const World *world, Entity companion, const char *key)
{
    const Kind *kind = kind_of(world, companion);
    for (int i = 0; i < kind->duties.dials.count; i++) {
        const struct ListEntry *entry = &kind->duties.dials.entries[i];
        const Field *field;
        if (name_equal(entry->name, key) &&
            config_lookup_field(world->config, GET(world, Body, companion)->kind, key, &field,
                                &(Error){0}) &&
            is_dial(field))
            return (Dial){field, (float)field_number(field, kind, 0),
                          max_float((float)field->range.low, min_float((float)entry->amount, 1)),
                          min_float((float)field->range.high, (float)entry->amount)};
    }
    return (Dial){0};
}

Vec2 post_of(const World *world, Entity creature)
{
    const Companion *companion = FIND(world, Companion, creature);
    const Entity owner = creature_owner(world, creature);
    if (!companion || companion->duty != DUTY_FOLLOW)
        return flat(GET(world, Home, creature)->position);
    return flat(position_of(world, is_alive(world, owner) ? owner : creature));
}

const Brain *rune_brain(const Config *config, KindId item)
{
    return item != NO_SECTION && role_in(config_kind(config, item)->role, FOR_ITEMS)
               ? config_find_brain(config, config_kind(config, item)->item.rune)
               : NULL;
}

int free_rune_slot(const World *world, Entity companion)
{
    for (int slot = 0; slot < kind_of(world, companion)->duties.rune_slots; slot++)
        if (GET(world, Companion, companion)->runes[slot] == NO_SECTION)
            return slot;
    return -1;
}

int load_of(const World *world, Entity creature)
{
    const Inventory *load = FIND(world, Inventory, creature);
    int count = 0;
    for (int slot = 0; load && slot < STORAGE_SLOTS; slot++)
        count += load->counts[slot];
    return count;
}

Entity fallen_companion(const World *world, KindId species, Entity owner)
{
    Entity first = NOBODY;
    for (int row = 0; row < ROW_COUNT(world, Companion); row++) {
        const Entity kept = OWNER(world, Companion, row);
        if (ROW(world, Companion, row)->fallen == species &&
            creature_owner(world, kept).id == owner.id && (!first.id || kept.id < first.id))
            first = kept;
    }
    return first;
}

void companion_print_brain(const World *world, Entity creature, Text *text)
{
    const Kind *kind = kind_of(world, creature);
    text_format(text, "extends %s\n", brain_name(kind->mind));
    for (int i = 0; i < kind->duties.dials.count; i++) {
        const Dial dial = dial_named(world, creature, kind->duties.dials.entries[i].name);
        if (dial.field && dial.field->scope & (IF_READ | IS_PARAM))
            text_format(text, "param %s %s\n", dial.field->name, number_text(dial.value).text);
    }
    runes_print(kind->mind, text);
}
