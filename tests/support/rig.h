// A headless game for a test to drive with console lines, and cmocka itself.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "console/job.h"
#include "sim/data/hash.h"
#include "sim/query/anatomy.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"
#include "sim/step.h"

typedef struct Rig {
    Game *game;
    Console *console;
    World *world; // which a test may change behind the game's back
    char *folder; // temporary, and removed with the rig
    char *config_path;
    cJSON *reply; // to the last line
    int64_t cursor;
    StepHook pass_time; // while a line waits, in place of stepping the game
} Rig;

typedef struct RigDesc {
    const char *map;       // "island", a path, or null for flat
    const char *rows;      // or else the rows of a map, a line each
    const char *config;    // the text of a config file
    const char *brain;     // the text of brains/test.brain
    bool has_few_sections; // see few_sections.h
    uint64_t seed;
} RigDesc;

Rig rig_start(RigDesc desc);
void rig_stop(Rig *rig);

// Runs lines, and fails the test if any is refused.
void run(Rig *rig, const char *format, ...) PRINTF_LIKE(2);

// Runs one line, and returns its error, or null.
const char *run_line(Rig *rig, const char *line);

// Runs a line that takes no time, and lets it be refused.
void attempt(Console *console, const char *format, ...) PRINTF_LIKE(2);

// Runs one line, and fails the test unless it is refused with an error that mentions `expected`.
void refuse(Rig *rig, const char *line, const char *expected);

// Runs one line, and fails the test unless what it prints for people mentions `expected`.
void check_says(Rig *rig, const char *line, const char *expected, bool fails);

// A string in the last reply.
const char *reply_string(const Rig *rig, const char *field);

// Writes a file in the rig's folder. The path is released with free().
char *rig_write(const Rig *rig, const char *name, const char *bytes, int size);

// Writes a text file there, making its folders; and removes a file or a whole folder.
void rig_put(const Rig *rig, const char *name, const char *text);
void rig_remove(const Rig *rig, const char *name);

// Writes brains/NAME.brain there.
void rig_write_brain(const Rig *rig, const char *name, const char *text);

static inline Entity first_player(const World *world)
{
    return player_numbered(world, FIRST_PLAYER);
}

Entity named(const Rig *rig, const char *name);
Vec2 place_of(const Rig *rig, const char *name);
StateId state_called(const World *world, const char *state);
bool is_in(const Rig *rig, const char *name, const char *state);
const Kind *kind_named(const Rig *rig, const char *species);

// Steps until the entity is in that state, and returns the seconds that it took, or infinity.
float seconds_until(Rig *rig, const char *name, const char *state, float most);

// Counts one entity's events of a type since the last count, of any entity or type.
int count_events(Rig *rig, const char *name, EventType type);

// Has the player strike an entity from where they stand.
void strike(Rig *rig, const char *name);

// `quick` in CI, and `long_form` under `./dev soak`.
int soak(int quick, int long_form);

// Null-terminated lists of species.
extern const char *const all_species[], *const fighters[], *const weak_animals[];

#define EACH_WITH(name, list)                                                                      \
    for (const char *const *name##_at = (list), *(name); ((name) = *name##_at); name##_at++)

// Fails the test with a message unless the condition holds.
#define CHECK(condition, ...) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))
_Noreturn void fail_at(const char *file, int line, const char *format, ...) PRINTF_LIKE(3);

#define CHECK_NEAR(actual, expected, slack)                                                        \
    CHECK(fabs((double)(actual) - (double)(expected)) <= (double)(slack), "%s is %g, not %g",      \
          #actual, (double)(actual), (double)(expected))

// Whether a body of that radius, which does not swim, can get to within that distance of a point.
bool can_walk_to(const World *world, Vec2 from, Vec2 point, float radius, float within);
