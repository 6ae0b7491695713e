#include "config/offspring.h"

// True if that marked any.
static bool mark_children(const Config *config, const Brain *brain, uint32_t effects, bool *marked)
{
    bool any = false;
    ARRAY_EACH (const Effect, effect, brain->effects) {
        const KindId kind = effects >> effect->id & 1U
                                ? config_find_kind(config, effect->name, FOR_CREATURES)
                                : NO_SECTION;
        if (kind != NO_SECTION && !marked[kind] && config_kind(config, kind)->mind)
            any = marked[kind] = true;
    }
    return any;
}

void config_mark_offspring(const Config *config, uint32_t effects, bool *marked)
{
    for (bool again = true; again;) {
        again = false;
        for (KindId id = 0; id < config->sections.count; id++)
            if (marked[id] && config_brain_of(config, id))
                again |= mark_children(config, config_kind(config, id)->mind, effects, marked);
    }
}
