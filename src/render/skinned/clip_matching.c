#include "render/skinned/clip_matching.h"

#include <string.h>

#include "render/skinned/name_words.h"
#include "render/skinned/skinned.h"

enum { MOST_SYNONYMS = 10, MOST_LISTED = 600 /* bytes */ };

// What else animators call each clip, the likeliest first.
static const char *const synonyms[CLIP_COUNT][MOST_SYNONYMS] = {
    [CLIP_IDLE] = {"idling", "stand", "standing", "survey", "breathe", "breathing"},
    [CLIP_EAT] = {"eating", "graze", "grazing", "feed", "feeding", "peck"},
    [CLIP_PEEK] = {"look around", "look", "survey"},
    [CLIP_REST] = {"resting", "lie", "lying", "lay"},
    [CLIP_STALK] = {"sneak", "sneaking", "creep", "crouch"},
    [CLIP_DRINK] = {"drinking"},
    [CLIP_SLEEP] = {"sleeping"},
    [CLIP_SIT] = {"sitting"},
    [CLIP_THREAT] = {"roar", "growl", "taunt", "angry"},
    [CLIP_HOWL] = {"bark"},
    [CLIP_FLY] = {"flying", "flight", "flap"},
    [CLIP_PLAY] = {"dance", "dancing"},
    [CLIP_REEL] = {"stun", "stunned", "stagger", "dizzy"},
    [CLIP_WALK] = {"walking", "trot", "move", "moving", "crawl", "slither", "hop", "swim",
                   "swimming"},
    [CLIP_RUN] = {"running", "gallop", "sprint", "jog"},
    [CLIP_ATTACK] = {"attacking", "bite", "punch", "slash", "strike", "headbutt", "kick", "melee"},
    [CLIP_FLINCH] = {"hit", "hurt", "damage", "damaged", "pain"},
    [CLIP_DIE] = {"death", "dying", "dead"},
    [CLIP_JUMP] = {"jumping"},
    [CLIP_SWIM] = {"swimming"}};

// Less is better, and -1 is no match. A name that is only the word beats any that says more.
static int mismatch_of(const char *name, ClipId clip)
{
    int best = -1;
    for (int i = 0; i <= MOST_SYNONYMS; i++) {
        const char *word = i == 0 ? clip_names[clip] : synonyms[clip][i - 1];
        const int beside = word ? name_words_beside(name, word) : -1;
        const int mismatch = beside * (MOST_SYNONYMS + 1) + i;
        best = beside >= 0 && (best < 0 || mismatch < best) ? mismatch : best;
    }
    return best;
}

// So `Idle_HitReact` is no idle, and `Run_Attack` no gait.
static bool is_of_a_fight(const char *name)
{
    return mismatch_of(name, CLIP_ATTACK) >= 0 || mismatch_of(name, CLIP_FLINCH) >= 0 ||
           mismatch_of(name, CLIP_DIE) >= 0;
}

static const Animation *best_named(const Skeleton *skeleton, ClipId clip)
{
    const bool fights = clip == CLIP_ATTACK || clip == CLIP_FLINCH || clip == CLIP_DIE;
    const Animation *best = NULL;
    int least = 0;
    ARRAY_EACH (const Animation, animation, skeleton->animations) {
        const int mismatch = mismatch_of(animation->name, clip);
        if (mismatch >= 0 && (!best || mismatch < least) &&
            (fights || !is_of_a_fight(animation->name))) {
            best = animation;
            least = mismatch;
        }
    }
    return best;
}

// By its whole name, or else by what follows any of its prefixes.
static const Animation *find_animation(const Skeleton *skeleton, const char *name)
{
    ARRAY_EACH (const Animation, animation, skeleton->animations)
        if (name_equal(animation->name, name))
            return animation;
    ARRAY_EACH (const Animation, animation, skeleton->animations)
        for (const char *at = animation->name; (at = strpbrk(at, "|.:/"));)
            if (name_equal(++at, name))
                return animation;
    return NULL;
}

static bool refuse_animation(const Skeleton *skeleton, const char *name, Error *error)
{
    Text names = {0};
    ARRAY_EACH (const Animation, animation, skeleton->animations) {
        text_separate(&names, ", ");
        if (names.length > MOST_LISTED) {
            text_add(&names, "and more");
            break;
        }
        text_add(&names, animation->name);
    }
    error_set(error, "model_clips: the model has no animation \"%s\"; it has %s", name,
              names.length > 0 ? names.bytes : "none");
    text_free(&names);
    return false;
}

static bool refuse_clip(const char *name, Error *error)
{
    Suggestion suggestion = {.typed = name};
    for (ClipId clip = 0; clip < CLIP_COUNT; clip++)
        suggestion_offer(&suggestion, clip_names[clip]);
    return FAIL(error, "model_clips: the game plays no clip \"%s\"%s", name,
                suggestion.hint[0] ? suggestion.hint
                                   : "; write its name and then the model's, as in: walk Trot");
}

// Reads `walk Trot`, `walk: Trot` or `walk = Trot`. `walk none` leaves the clip with no animation.
static bool map_clip(const Skeleton *skeleton, char *entry, const Animation **played, Error *error)
{
    const char *const between = " \t:=";
    char *end = entry + strcspn(entry, between);
    const char *name = end + strspn(end, between);
    *end = '\0';
    const int clip = name_index(clip_names, entry);
    if (clip < 0)
        return refuse_clip(entry, error);
    const Animation *animation = find_animation(skeleton, name);
    if (!animation && !name_equal(name, "none"))
        return refuse_animation(skeleton, name, error);
    played[clip] = animation;
    return true;
}

// It goes on past a mistake, and the error has them all.
static bool map_clips(const Skeleton *skeleton, ModelOptions options, const Animation **played,
                      Error *error)
{
    Text mistakes = {0};
    char *cursor = options.clips;
    for (char *entry; (entry = string_next_piece(&cursor, ','));)
        if (*entry && !map_clip(skeleton, entry, played, error)) {
            text_separate(&mistakes, ". Also, ");
            text_add(&mistakes, error->message);
        }
    const bool ok = mistakes.length == 0 || FAIL(error, "%s", mistakes.bytes);
    text_free(&mistakes);
    return ok;
}

void clips_match(Model *model, const ModelOptions *options)
{
    const Skeleton *skeleton = &model->skinned->skeleton;
    const Animation *played[CLIP_COUNT];
    bool has_any = false;
    for (ClipId clip = 0; clip < CLIP_COUNT; clip++) {
        played[clip] = best_named(skeleton, clip);
        has_any |= played[clip] != NULL;
    }
    // A lone animation is seldom given a name.
    if (!has_any && skeleton->animations.count == 1 && !options->clips[0])
        played[CLIP_IDLE] = skeleton->animations.items;
    map_clips(skeleton, *options, played, &(Error){0});
    for (ClipId clip = 0; clip < CLIP_COUNT; clip++)
        model->clips[clip].animation = played[clip];
}

bool clips_check_mapping(const Model *model, const ModelOptions *options, Error *error)
{
    const Animation *played[CLIP_COUNT];
    return !model->skinned || map_clips(&model->skinned->skeleton, *options, played, error);
}
