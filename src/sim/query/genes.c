#include "sim/query/genes.h"

// The share of a pale animal's colour that is lost for each step.
#define PALLOR_PER_STEP 0.09f

float gene_factor(const Kind *species, Gene gene, int steps)
{
    static const float per_step[GENE_COUNT] = {
        [GENE_SPEED] = 0.025f, [GENE_SIZE] = 0.05f, [GENE_COLOUR] = 0.06f, [GENE_BOLDNESS] = 0.05f};
    return 1 + per_step[gene] * (float)steps * species->life.gene_spread;
}

float growth_share(int stages_left)
{
    const float newborn = 0.48f;
    return mix(1, newborn, (float)stages_left / GROWTH_STAGES);
}

bool genes_bear_on(KeyId key)
{
    static const KeyId keys[] = {KEY(gait.walk_speed),
                                 KEY(gait.run_speed),
                                 KEY(radius),
                                 KEY(height),
                                 KEY(hp),
                                 KEY(tint),
                                 KEY(weapon.damage),
                                 KEY(senses.alarm_range),
                                 KEY(senses.aggro_range),
                                 KEY(life.wary_range)};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i] == key)
            return true;
    return false;
}

float scale_of(const World *world, Entity entity)
{
    const Body *body = GET(world, Body, entity);
    return kind_of_body(world, body)->height / config_kind(world->config, body->kind)->height;
}

// Darker is also browner, and paler a little yellower.
uint32_t tint_of(const World *world, Entity entity)
{
    static const float weights[] = {1.5f, 1.3f, 1}; // blue, green, red
    const Kind *kind = kind_of(world, entity);
    const Life *life = FIND(world, Life, entity);
    if (!life)
        return kind->tint;
    const int steps = (int)life->genes[GENE_COLOUR];
    const float darkening = fabsf(gene_factor(kind, GENE_COLOUR, steps) - 1);
    uint32_t tint = 0;
    for (int channel = 0; channel < COUNT_OF(weights); channel++) {
        const float weight = steps < 0 ? weights[channel] : (weights[channel] - 1) / 3;
        tint |= (uint32_t)((float)(kind->tint >> 8 * channel & 0xFF) *
                           max_float(1 - darkening * weight, 0))
                << 8 * channel;
    }
    return tint;
}

float pallor_of(const World *world, Entity entity)
{
    const Life *life = FIND(world, Life, entity);
    return life ? clamp(PALLOR_PER_STEP * (float)life->genes[GENE_COLOUR] *
                            kind_of(world, entity)->life.gene_spread,
                        0, 1)
                : 0;
}
