#include "sim/query/joints.h"

enum { NORTH_SOUTH = 1 << NORTH | 1 << SOUTH, EAST_WEST = 1 << EAST | 1 << WEST };

typedef enum Upright { UPRIGHT_NONE, UPRIGHT_WALL, UPRIGHT_FENCE, UPRIGHT_POST } Upright;

static Upright upright_of(const Kind *kind)
{
    if (is_walling(kind))
        return UPRIGHT_WALL;
    if (has_shape(kind, SHAPE_FENCE))
        return UPRIGHT_FENCE;
    return has_shape(kind, SHAPE_POST) ? UPRIGHT_POST : UPRIGHT_NONE;
}

static Upright upright_in(const Survey *survey, Space space)
{
    return is_map_wall(survey->world, space) ? UPRIGHT_WALL
                                             : upright_of(survey_standing(survey, space));
}

// True unless its run goes across that way. So a post beside a wall, or a fence along one, stays
// apart.
static bool run_points(const Survey *survey, Upright run, Space space, int direction)
{
    return upright_in(survey, space_beside(space, direction_step(direction + 2))) != run &&
           upright_in(survey, space_beside(space, direction_step(direction - 2))) != run;
}

// What joins it to the next cell on a side. Both cells give the same answer.
static Upright joint_to(const Survey *survey, Upright own, Space space, int direction)
{
    const Space next = space_beside(space, direction_step(direction));
    const Upright other = upright_in(survey, next);
    if (other == UPRIGHT_NONE || other == own)
        return other == UPRIGHT_POST ? UPRIGHT_NONE : other;
    const Upright run =
        own == UPRIGHT_FENCE || other == UPRIGHT_FENCE ? UPRIGHT_FENCE : UPRIGHT_WALL;
    return run_points(survey, run, own == run ? space : next, direction) ? run : UPRIGHT_NONE;
}

// Two that touch only at a corner are joined across it, so that a ring of them is closed. Four in a
// square are filled in.
static void join_corners(const Survey *survey, Upright own, Space space, Form *form)
{
    uint8_t *joined = own == UPRIGHT_WALL ? &form->arms : &form->rails;
    for (int direction = 1; direction < DIRECTIONS; direction += 2) {
        if (upright_in(survey, space_beside(space, direction_step(direction))) != own)
            continue;
        const Upright before =
            upright_in(survey, space_beside(space, direction_step(direction - 1)));
        const Upright after =
            upright_in(survey, space_beside(space, direction_step(direction + 1)));
        if (before == UPRIGHT_NONE && after == UPRIGHT_NONE)
            *joined |= (uint8_t)(1U << direction);
        else if (before == UPRIGHT_WALL && after == UPRIGHT_WALL && own == UPRIGHT_WALL)
            form->filled |= (uint8_t)(1U << direction);
    }
}

static unsigned opposite(unsigned directions)
{
    return (directions << DIRECTIONS / 2 | directions >> DIRECTIONS / 2) & UINT8_MAX;
}

void joints_find(const Survey *survey, const Kind *kind, Space space, float yaw, Form *form)
{
    const Upright own = upright_of(kind);
    for (int direction = 0; direction < DIRECTIONS; direction += 2) {
        const Upright joint = joint_to(survey, own, space, direction);
        form->arms |= (uint8_t)((joint == UPRIGHT_WALL) << direction);
        form->rails |= (uint8_t)((joint == UPRIGHT_FENCE) << direction);
    }
    if (own == UPRIGHT_POST)
        return;
    join_corners(survey, own, space, form);
    const unsigned all = form->arms | form->rails;
    const int northerly =
        __builtin_popcount(all & NORTH_SOUTH) - __builtin_popcount(all & EAST_WEST);
    form->runs_north = northerly != 0 ? northerly > 0 : side_faced(yaw) % 2;
    // An end goes on to the far side of its cell, and whatever has an opening spans it.
    uint8_t *joined = own == UPRIGHT_WALL ? &form->arms : &form->rails;
    if (all == 0 || is_opening(kind))
        *joined |= form->runs_north ? NORTH_SOUTH : EAST_WEST;
    else if (__builtin_popcount(all) == 1)
        *joined |= (uint8_t)(all | opposite(all));
    if (own == UPRIGHT_WALL)
        form->rails &= (uint8_t)~form->arms;
}
