#include "sim/systems/crowd.h"

#include "sim/query/anatomy.h"

// The bounds keep a heap of thousands on one spot from costing the square of its size.
enum { MOST_CONTACTS = 12, MOST_PLAYERS_MET = 4, MOST_CANDIDATES = 96, BATCH = NEIGHBOUR_PADDING };

#define LOOK_AHEAD 0.15f
#define WIDEST_CELL 4.0f
#define TOLERATED_OVERLAP 0.02f
#define EASING 0.2f // of an overlap, in each tick
#define FASTEST_EASING 0.06f

typedef struct Contact {
    Vec2 towards; // of unit length
    float room;   // how far the creature may step that way
} Contact;

typedef struct Surroundings {
    Contact contacts[MOST_CONTACTS + MOST_PLAYERS_MET];
    int count;
    Vec2 easing;
    Vec2 press; // the sum of the directions to its neighbours
} Surroundings;

// Two on the very same spot part in opposite directions that depend on who they are.
static Vec2 parting(int32_t own_slot, int32_t other_slot)
{
    Random random = random_stream((uint64_t)min_int(own_slot, other_slot),
                                  (uint64_t)max_int(own_slot, other_slot));
    return vec2_scale(yaw_direction(random_between(&random, 0, 360)),
                      own_slot < other_slot ? 1.0f : -1.0f);
}

__attribute__((always_inline)) static inline void meet(Surroundings *around, const Neighbour *self,
                                                       const Neighbour *other)
{
    const Vec2 offset = vec2_sub(other->position, self->position);
    const float distance = vec2_length(offset);
    const Vec2 towards =
        distance > 1e-4f ? vec2_scale(offset, 1 / distance) : parting(self->slot, other->slot);
    const float gap = distance - self->radius - other->radius;
    const float receding = positive_part(vec2_dot(other->velocity, towards)) * TICK_SECONDS;
    // Half of a gap each, since the other may be stepping into it too, but all of an overlap.
    around->contacts[around->count++] =
        (Contact){towards, positive_part(receding + gap - positive_part(gap) / 2)};
    around->press = vec2_add(around->press, towards);
    const float share = 2 * other->radius / (self->radius + other->radius);
    around->easing = vec2_along(around->easing, towards,
                                -positive_part(-gap - TOLERATED_OVERLAP) * EASING * share);
}

// Whether one is near is a coin toss that a processor cannot predict, so candidates are taken a
// batch at a time and kept or dropped without a branch.
static inline int find_near(const Neighbours *crowd, const Neighbour *self, const Neighbour **found)
{
    const float reach = self->radius + LOOK_AHEAD;
    Nearby near = nearby(crowd, self->position, reach + crowd->widest);
    int count = 0;
    int candidates = 0;
    while (nearby_next_run(&near))
        do {
#pragma GCC unroll 4
            for (int i = 0; i < BATCH; i++) {
                const Neighbour *other = near.next + i;
                const Vec2 offset = vec2_sub(other->position, self->position);
                found[count] = other;
                count += (int)(vec2_dot(offset, offset) < square(reach + other->radius)) &
                         (int)(other < near.end) & (int)(other != self);
            }
            candidates += BATCH;
            if (count >= MOST_CONTACTS || candidates >= MOST_CANDIDATES)
                return min_int(count, MOST_CONTACTS);
        } while ((near.next += BATCH) < near.end);
    return count;
}

static inline Vec2 slide_past(const Surroundings *around, Vec2 wanted)
{
    Vec2 step = wanted;
    int blockers = 0;
    for (int i = 0; i < around->count; i++) {
        const Contact contact = around->contacts[i];
        const float excess = positive_part(vec2_dot(step, contact.towards) - contact.room);
        step = vec2_along(step, contact.towards, -excess);
        // Head on there is no side to slide to, so it picks one.
        if (vec2_dot(step, step) < 0.25f * vec2_dot(wanted, wanted) && blockers == 0) {
            const Vec2 side = vec2_right(contact.towards);
            step =
                vec2_along(step, side, vec2_dot(wanted, side) < -1e-5f ? -excess / 2 : excess / 2);
        }
        blockers += excess > 0;
    }
    // Sliding off one may have led into another. It goes only as far as all of them allow.
    float share = vec2_dot(step, wanted) > 0 ? 1 : 0;
    for (int i = 0; i < around->count && around->count > 1; i++) {
        const float room = around->contacts[i].room + 1e-5f;
        share =
            min_float(share, room / max_float(vec2_dot(step, around->contacts[i].towards), room));
    }
    return vec2_scale(step, share);
}

// Players are obstacles that never give way. Returns how many are in anyone's way.
static int list_players(const World *world, Neighbour players[MAX_PLAYERS])
{
    int count = 0;
    PLAYERS_EACH (who, world)
        if (is_alive(world, who) && !GET(world, Player, who)->noclip)
            players[count++] = (Neighbour){.position = flat(position_of(world, who)),
                                           .radius = kind_of(world, who)->radius,
                                           .slot = who.slot};
    return count;
}

static inline bool nears_player(const World *world, const Neighbour *self, const Neighbour *player)
{
    const Vec2 offset = vec2_sub(player->position, self->position);
    const float reach = self->radius + player->radius + LOOK_AHEAD +
                        2 * (fabsf(self->step.x) + fabsf(self->step.z));
    return vec2_dot(offset, offset) < square(reach) &&
           position_of(world, ecs_in_slot(&world->ecs, player->slot)).y <
               cylinder_of(world, ecs_in_slot(&world->ecs, self->slot)).top;
}

// In the order of the index, in which neighbours in the world are neighbours in memory.
void crowd_resolve(World *world)
{
    Neighbours *crowd = &world->crowd;
    neighbours_sort(crowd, min_float(2 * (2 * crowd->widest_added + LOOK_AHEAD), WIDEST_CELL));
    Neighbour players[MAX_PLAYERS];
    const int player_count = list_players(world, players);
    const int32_t *rows = world->ecs.columns[COLUMN_Route].rows;
    for (int i = 0; i < crowd->sorted.count; i++) {
        const Neighbour *self = &crowd->sorted.items[i];
        const Neighbour *found[MOST_CONTACTS + BATCH + MOST_PLAYERS_MET];
        const int count = find_near(crowd, self, found);
        int met = count;
        for (int j = 0; j < player_count; j++)
            if (nears_player(world, self, &players[j]) && met < count + MOST_PLAYERS_MET)
                found[met++] = &players[j];
        if (met == 0)
            continue;
        Surroundings around;
        around.count = 0;
        around.easing = around.press = (Vec2){0, 0};
        for (int j = 0; j < met; j++)
            meet(&around, self, found[j]);
        Stride *stride = &world->strides.items[rows[self->slot]];
        stride->step =
            vec2_add(slide_past(&around, self->step), vec2_limit(around.easing, FASTEST_EASING));
        stride->crowded = count > 0;
        stride->freer_side = (int8_t)(1 - 2 * (vec2_dot(around.press, vec2_right(self->step)) > 0));
    }
}
