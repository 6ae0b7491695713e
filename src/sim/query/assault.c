#include "sim/query/assault.h"

enum { FEWEST_IN_A_FIGHT = 20 }; // with fewer left, an assault is in a lull

const AssaultSettings *assault_settings(const World *world)
{
    const Assault *assault = &world->progress.assault;
    return assault->stage != ASSAULT_NONE && assault->script != NO_SECTION &&
                   config_is_concrete(world->config, assault->script, 1 << ROLE_ASSAULT)
               ? &config_section(world->config, assault->script)->values.assault
               : NULL;
}

float assault_countdown(const World *world)
{
    const AssaultSettings *settings = assault_settings(world);
    return settings ? positive_part(settings->warning_time -
                                    seconds_since(world, world->progress.assault.since))
                    : 0;
}

// A wave that `avenges` a raid comes only on an island where that raid was not beaten.
static bool has_cause(const World *world, const WaveSettings *wave)
{
    const int raid = config_find_kind(world->config, wave->avenges, 1 << ROLE_ASSAULT);
    if (raid == NO_SECTION)
        return true;
    const int hearts = config_section(world->config, raid)->values.assault.hearts;
    return world->wild && !(world->progress.raids_beaten & 1 << hearts);
}

const WaveSettings *assault_wave(const World *world, int section)
{
    const Config *config = world->config;
    const WaveSettings *wave = &config_section(config, section)->values.wave;
    return config_is_concrete(config, section, 1 << ROLE_WAVE) && assault_settings(world) &&
                   name_equal(wave->assault, config_name(config, world->progress.assault.script)) &&
                   has_cause(world, wave)
               ? wave
               : NULL;
}

bool assault_is_in_lull(const World *world)
{
    const float elapsed = world->progress.assault.elapsed;
    for (int section = 0; section < world->config->sections.count; section++) {
        const WaveSettings *wave = assault_wave(world, section);
        if (wave && elapsed >= wave->starts && elapsed <= wave->ends)
            return false;
    }
    return assault_is_under_way(world) && assault_strength(world) < FEWEST_IN_A_FIGHT;
}

int assault_strength(const World *world)
{
    int count = 0;
    for (int row = 0; row < ROW_COUNT(world, Raider); row++)
        count += is_alive(world, OWNER(world, Raider, row));
    return count;
}

Entity assault_decisive_leader(const World *world)
{
    const AssaultSettings *settings = assault_settings(world);
    for (int row = 0; settings && settings->decisive && row < ROW_COUNT(world, Raider); row++) {
        const Entity raider = OWNER(world, Raider, row);
        if (is_alive(world, raider) && kind_of(world, raider)->title[0])
            return raider;
    }
    return NOBODY;
}

float assault_smothering(const World *world, Entity raider)
{
    const AssaultSettings *settings = assault_settings(world);
    return settings && is_alive(world, raider) &&
                   vec2_distance(flat(position_of(world, raider)), world->progress.assault.goal) <=
                       settings->smother_range
               ? kind_of(world, raider)->island.smothers *
                     config_difficulty(world->config)->horde_size
               : 0;
}
