#include "config/relations.h"

#include <string.h>

#include "config/plurals.h"
#include "core/random.h"

uint64_t relations_team(const char *name)
{
    return !name[0] || strcmp(name, "none") == 0 ? 0 : hash_bytes(0, name, strlen(name)) | 1;
}

static bool is_mover(const Config *config, KindId kind)
{
    return role_in(config_kind(config, kind)->role, FOR_MOVERS);
}

KindId relations_find_kind(const Config *config, const char *name)
{
    const KindId exact = config_find_kind(config, name, FOR_MOVERS);
    return exact != NO_SECTION ? exact : plural_find_kind(config, name, FOR_MOVERS);
}

static KindSet resolve(const Config *config, KindId owner, KeyId key)
{
    const Field *field = tunable_at(key);
    KindSet set = {0};
    if (!config_field(config, owner, tunable_row(field)))
        return set;
    char names[NAMES_SIZE];
    char *cursor = memcpy(names, field_in(field, config_kind(config, owner)), sizeof names);
    for (const char *name; (name = string_next_piece(&cursor, ','));) {
        const KindId named = relations_find_kind(config, name);
        const bool is_all = named == NO_SECTION && name_equal(name, ALL_KINDS);
        if (name_equal(name, OWN_KIND))
            kind_set_add(&set, owner);
        for (KindId kind = 0; kind < config->sections.count; kind++)
            if (is_all ? is_mover(config, kind)
                       : named != NO_SECTION && config_descends(config, kind, named))
                kind_set_add(&set, kind);
    }
    return set;
}

// Equal for two kinds that are in just the same lists of whom to attack, hunt and fear.
static uint64_t signature_of(const Config *config, KindId kind, bool *is_helped)
{
    uint64_t signature = 0;
    for (KindId other = 0; other < config->sections.count; other++) {
        const Stance *stance = &config_kind(config, other)->stance;
        if (!is_mover(config, other))
            continue;
        const int lists = kind_set_has(&stance->attacked, kind) |
                          kind_set_has(&stance->hunted, kind) << 1 |
                          kind_set_has(&stance->feared, kind) << 2;
        signature = lists ? hash_mix(signature, (uint64_t)other << 3 | (uint64_t)lists) : signature;
        *is_helped |= kind_set_has(&stance->helped, kind);
    }
    return signature;
}

static void resolve_lists(Config *config)
{
    const int count = config->sections.count;
    for (KindId id = 0; id < count; id++) {
        Kind *kind = &config->sections.items[id].values.kind;
        if (is_mover(config, id))
            kind->stance = (Stance){.team = relations_team(kind->relations.team),
                                    .attacked = resolve(config, id, KEY(relations.attacks)),
                                    .hunted = resolve(config, id, KEY(relations.hunts)),
                                    .feared = resolve(config, id, KEY(relations.fears)),
                                    .helped = resolve(config, id, KEY(relations.helps))};
    }
}

// Each species joins the band of the first that has its signature.
static void form_bands(Config *config)
{
    const int count = config->sections.count;
    uint64_t *signatures = NEW(uint64_t, count);
    for (KindId id = 0; id < count; id++) {
        Stance *stance = &config->sections.items[id].values.kind.stance;
        if (config_kind(config, id)->role != ROLE_CREATURE)
            continue;
        signatures[id] = signature_of(config, id, &stance->is_sought);
        stance->is_sought |= signatures[id] != 0;
        while (config_kind(config, stance->band)->role != ROLE_CREATURE ||
               signatures[stance->band] != signatures[id])
            stance->band++;
    }
    free(signatures);
}

static void summarise_lists(Config *config)
{
    const int count = config->sections.count;
    for (KindId id = 0; id < count; id++) {
        Stance *stance = &config->sections.items[id].values.kind.stance;
        for (KindId other = 0; is_mover(config, id) && other < count; other++) {
            stance->attacks_creatures |=
                other != config->player && kind_set_has(&stance->attacked, other);
            if (!kind_set_has(&stance->helped, other))
                continue;
            stance->helps_any = true;
            if (other != config->player)
                kind_set_add(&stance->helped_bands, config_kind(config, other)->stance.band);
        }
    }
}

void relations_resolve(Config *config)
{
    resolve_lists(config);
    form_bands(config);
    summarise_lists(config);
}
