#include "ui/brains/state_colour.h"

uint32_t state_colour(const Kind *kind, StateId state)
{
    static const struct {
        uint32_t traits, colour;
    } by_trait[] = {{TRAIT_STRIKES, 0xFF7060}, {TRAIT_FIGHTS, 0xFFA848},
                    {TRAIT_FLEES, 0xFFE060},   {TRAIT_HOMEWARD, 0x90A8FF},
                    {TRAIT_DIGESTS, 0xC8A8E8}, {TRAIT_WANDERS, 0x98C8E0},
                    {TRAIT_HEELS, 0x60D0FF}};
    static const uint32_t by_posture[] = {
        [POSTURE_IDLE] = 0x80B878,   [POSTURE_EAT] = 0xB0D870,   [POSTURE_PEEK] = 0x78D0B0,
        [POSTURE_REST] = 0x80B878,   [POSTURE_STALK] = 0xD0B080, [POSTURE_ALERT] = 0xF0A0C8,
        [POSTURE_DRINK] = 0x68B8F0,  [POSTURE_SLEEP] = 0xA098E0, [POSTURE_SIT] = 0xA8C0A0,
        [POSTURE_THREAT] = 0xFF9070, [POSTURE_HOWL] = 0xB8C0F0,  [POSTURE_FLY] = 0xB0E8F8,
        [POSTURE_PLAY] = 0xF8C0E0,   [POSTURE_SHRUG] = 0xE0C890, [POSTURE_WAVE] = 0x90E8C8,
        [POSTURE_REEL] = 0xF0E070,   [POSTURE_SLAM] = 0xFF7860,  [POSTURE_SWEEP] = 0xFF8878,
        [POSTURE_CAST] = 0xFFA050};
    _Static_assert(COUNT_OF(by_posture) == POSTURE_COUNT, "give the new posture a colour");
    const BrainNode *node =
        kind->role == ROLE_CREATURE && kind->mind ? brain_state(kind->mind, state) : NULL;
    if (!node || state == STATE_DEAD)
        return 0x888888;
    for (int i = 0; i < COUNT_OF(by_trait); i++)
        if (node->traits & by_trait[i].traits)
            return by_trait[i].colour;
    return by_posture[node->posture];
}
