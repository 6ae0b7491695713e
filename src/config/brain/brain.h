// A brain file, compiled to tables with all that it extends. It never changes once it is made, so
// configs share it. docs/brains.md describes the file.
#pragma once

#include "config/brain/words.h"
#include "config/layer.h"
#include "config/names.h"
#include "config/tunables.h"

enum {
    MAX_STATES = 64,
    MAX_CHOICES = 16,
    MAX_NODES = 1 + MAX_STATES + MAX_CHOICES,
    MAX_EXITS = 32,   // of one state
    MAX_EFFECTS = 16, // on entering one state, or on one exit
    MAX_TESTS = 16,   // in one exit
    MAX_OPTIONS = 8,  // in `to A or B`
    DEAD_NODE = 0,
};

// Where something is written: an index into the brain's files, and a line.
typedef struct BrainLine {
    uint16_t file, line;
} BrainLine;

// Stands for a brain's own file, however many it extends.
enum { LAST_FILE = UINT16_MAX };

typedef enum Comparison {
    COMPARE_NOTHING,
    COMPARE_UNDER,
    COMPARE_AT_MOST,
    COMPARE_OVER,
    COMPARE_AT_LEAST
} Comparison;

// `[not] NAME`, or `MEASURE OP VALUE`.
typedef struct Condition {
    Comparison comparison;
    int word; // a TestId or, with a comparison, a MeasureId
    bool negated;
    bool is_share;      // the value is a percentage of full health
    const Field *field; // of the key that is the value, or null
    KeyId key;
    float value;
} Condition;

static inline WordClass condition_word_class(const Condition *condition)
{
    return condition->comparison ? WORD_MEASURE : WORD_TEST;
}

typedef struct Effect {
    EffectId id;
    char name[NAME_SIZE]; // of a kind or a sound
    int number;
    BrainLine place;
} Effect;

// The roles of the section that it names, or 0 if it names none.
static inline uint32_t effect_refers_to(const Effect *effect)
{
    if (effect->id == EFFECT_PERFORM)
        return FOR_MOVES;
    return effect->id == EFFECT_BECOME || effect->id == EFFECT_SUMMON ? FOR_CREATURES : 0;
}

// A run of items in one of the brain's pools.
typedef struct Span {
    int first, count;
} Span;

typedef struct BrainExit {
    Span conditions, effects;
    uint8_t to[MAX_OPTIONS]; // nodes, of which one is picked at random
    int option_count;
    BrainLine place;
} BrainExit;

// A state; or a choice, which is passed through at once to one of the states that its exits name.
typedef struct BrainNode {
    StateId name;
    bool is_choice;
    ActionSet actions;
    uint32_t traits;
    Posture posture;
    ARRAY(BrainExit) exits;
    uint32_t open_exits[CIRCUMSTANCE_SETS]; // a bit for each that could be taken in those
    ARRAY(int) entry;                       // effects
    BrainLine place;                        // of its first mention
} BrainNode;

// A key that a brain adds, or one of the game's own to which it gives a default.
typedef struct Param {
    char name[NAME_SIZE];
    const Field *field; // `own`, or a row of the tunables
    Field own;
    KeyId key;
    float value;
    BrainLine place;
} Param;

typedef struct Brain {
    _Atomic int references; // a config may be built on another thread
    NameId name;
    uint32_t traits; // of all its states
    uint32_t duties; // a bit for each that it asks about
    int start;
    int node_count, param_count;
    uint8_t states_by_name[MAX_NAMES]; // one more than the number of the node, or 0
    BrainNode nodes[MAX_NODES];
    ARRAY(Condition) conditions;
    ARRAY(Effect) effects;
    Param params[MAX_PARAMS];
    bool reads[MAX_TUNABLES]; // by row
    LayerList files;          // its own is last, after those that it extends
    // One that runes have been set in has the name of the plain one. Its last files are these
    // brains' own.
    NameId runes[MAX_RUNES];
    int rune_count;
} Brain;

typedef ARRAY(Brain *) Brains;

// Another list of the same brains, and the end of one.
Brains brains_share(const Brains *brains);
void brains_release(Brains *brains);

// Adds a brain to a list, unless it is in it.
void brains_keep(Brains *brains, const Brain *brain);

// Copies of the files that the brains are made of, each once, and after any that it extends.
LayerList brains_list_files(const Brains *brains);

// Frees it when the last list has let it go.
void brain_release(Brain *brain);

static inline const char *brain_name(const Brain *brain)
{
    return brain->files.items[brain->files.count - brain->rune_count - 1].brain;
}

// True for a line of its own file, and not of one that it extends.
static inline bool brain_owns_line(const Brain *brain, BrainLine place)
{
    return place.file == brain->files.count - 1;
}

// Null if it has none of that name.
static inline const BrainNode *brain_state(const Brain *brain, StateId name)
{
    const int number = brain->states_by_name[name];
    return number > 0 ? &brain->nodes[number - 1] : NULL;
}

static inline bool brain_does(const Brain *brain, StateId state, BrainAction action)
{
    const BrainNode *node = brain_state(brain, state);
    return node && node->actions >> action & 1U;
}

// Null if it has none of that name.
const Param *brain_param(const Brain *brain, const char *name);

// The row of a kind's key, which may be a param of its brain. Null if it has no such key.
const Field *kind_field(const Kind *kind, KeyId key);

// And back.
KeyId kind_key(const Kind *kind, const Field *field);

// Adds FILE:LINE.
void brain_print_line(const Brain *brain, BrainLine place, Text *text);
