#include "sim/change/spatial_order.h"

#include "sim/data/batch.h"

enum { FEWEST_SORTED = 2048, SORTING_INTERVAL = 17, PARTS = 16, SQUARE_SIDE = 16 };

// A key is a square of the map, numbered along a Z-order curve, and then the tick in which the
// creature has its turn to think. It is sorted by in two digits.
enum { SQUARE_BITS = 8, TURN_BITS = 3, DIGIT_BITS = 10, DIGITS = 1 << DIGIT_BITS };

typedef struct Shuffle {
    World *world;
    int32_t *from, *to;
    int count;
} Shuffle;

// With a 0 put in above each bit.
static uint32_t square_of(float coordinate)
{
    uint32_t bits = (uint32_t)clamp_int((int)coordinate / SQUARE_SIDE, 0, (1 << SQUARE_BITS) - 1);
    bits = (bits | bits << 4) & 0x0F0F;
    bits = (bits | bits << 2) & 0x3333;
    return (bits | bits << 1) & 0x5555;
}

static uint32_t key_of(const World *world, int32_t row)
{
    const vec3s position = CREATURES(world, Body)[row].position;
    return (square_of(position.z) << 1 | square_of(position.x)) << TURN_BITS |
           (uint32_t)CREATURES(world, Turn)[row].thinks_at % THINK_INTERVAL;
}

typedef struct Keyed {
    uint32_t key;
    int32_t row;
} Keyed;

// One pass of a radix sort, which keeps equals in order.
static void sort_by_digit(const Keyed *rows, Keyed *sorted, int count, int shift)
{
    int32_t starts[DIGITS + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[(rows[i].key >> shift) % DIGITS + 1]++;
    for (int digit = 0; digit < DIGITS; digit++)
        starts[digit + 1] += starts[digit];
    for (int i = 0; i < count; i++)
        sorted[starts[(rows[i].key >> shift) % DIGITS]++] = rows[i];
}

static void move_part(void *context, int part, int thread)
{
    const Shuffle *shuffle = context;
    (void)thread;
    ecs_move_rows(&shuffle->world->ecs, part, shuffle->from, shuffle->to, shuffle->count);
}

static void carry_out(Shuffle *shuffle)
{
    world_share_out(shuffle->world, COLUMN_COUNT + 1, move_part, shuffle);
    free(shuffle->from);
    free(shuffle->to);
}

static void sort_rows(World *world, int first, int end)
{
    const int count = end - first;
    Keyed *keyed = NEW(Keyed, 2 * count);
    for (int i = 0; i < count; i++)
        keyed[i] = (Keyed){key_of(world, first + i), first + i};
    sort_by_digit(keyed, keyed + count, count, 0);
    sort_by_digit(keyed + count, keyed, count, DIGIT_BITS);
    Shuffle shuffle = {world, NEW(int32_t, count), NEW(int32_t, count), count};
    for (int i = 0; i < count; i++) {
        shuffle.from[i] = keyed[i].row;
        shuffle.to[i] = first + i;
    }
    free(keyed);
    carry_out(&shuffle);
}

// The key that would have a rank if all were sorted. The rank becomes that among its equals.
static uint32_t select_key(const uint32_t *keys, int count, int *rank)
{
    uint32_t found = 0;
    for (int shift = DIGIT_BITS; shift >= 0; shift -= DIGIT_BITS) {
        int32_t counts[DIGITS] = {0};
        for (int i = 0; i < count; i++)
            counts[(keys[i] >> shift) % DIGITS] += keys[i] >> shift >> DIGIT_BITS == found;
        uint32_t digit = 0;
        for (; *rank >= counts[digit]; digit++)
            *rank -= counts[digit];
        found = found << DIGIT_BITS | digit;
    }
    return found;
}

// Swaps those that are on the wrong side of the middle row, and moves no others.
static void partition_rows(World *world, int first, int middle, int end)
{
    const int count = end - first;
    uint32_t *keys = NEW(uint32_t, count);
    for (int i = 0; i < count; i++)
        keys[i] = key_of(world, first + i);
    int equals_before = middle - first;
    const uint32_t pivot = select_key(keys, count, &equals_before);
    Shuffle shuffle = {world, NEW(int32_t, count), NEW(int32_t, count), 0};
    for (int i = 0; i < count; i++) {
        const bool is_early = keys[i] < pivot || (keys[i] == pivot && equals_before-- > 0);
        if (is_early != (first + i < middle))
            shuffle.from[shuffle.count++] = first + i;
    }
    for (int i = 0; i < shuffle.count; i++)
        shuffle.to[i] = shuffle.from[shuffle.count - 1 - i];
    free(keys);
    carry_out(&shuffle);
}

void spatial_order_restore(World *world)
{
    if (awake_count(world) >= FEWEST_SORTED)
        sort_rows(world, world->ecs.dormant, creature_count(world));
}

static int first_row_of(const World *world, int part)
{
    return world->ecs.dormant + awake_count(world) * part / PARTS;
}

// A quicksort, one part at a turn. The turn of a part begins with halving each run of parts that
// begins with it.
void spatial_order_improve(World *world)
{
    if (awake_count(world) < FEWEST_SORTED ||
        world->tick % SORTING_INTERVAL != SORTING_INTERVAL - 1)
        return;
    const int part = world->tick / SORTING_INTERVAL % PARTS;
    for (int run = PARTS; run > 1; run /= 2)
        if (part % run == 0)
            partition_rows(world, first_row_of(world, part), first_row_of(world, part + run / 2),
                           first_row_of(world, part + run));
    sort_rows(world, first_row_of(world, part), first_row_of(world, part + 1));
}
