#include "sim/query/players.h"

const char *player_name(const World *world, Entity player)
{
    return HAS(world, Label, player) ? GET(world, Label, player)->text : "player";
}

Entity player_named(const World *world, const char *name)
{
    for (PlayerNumber number = 0; number < ROW_COUNT(world, Player); number++)
        if (name_equal(player_name(world, player_numbered(world, number)), name))
            return player_numbered(world, number);
    return NOBODY;
}

Body player_standpoint(const World *world, Entity player)
{
    const Away *away = FIND(world, Away, player);
    return away
               ? (Body){.position = away->position, .yaw = away->yaw, .kind = world->config->player}
               : *GET(world, Body, player);
}

float distance_from_player(const World *world, Entity player, Entity other)
{
    return glms_vec3_distance(player_standpoint(world, player).position, position_of(world, other));
}

Entity nearest_living_player(const World *world, Vec2 point)
{
    Entity nearest = NOBODY;
    float least = INFINITY;
    PLAYERS_EACH (who, world) {
        const float distance = vec2_distance(flat(position_of(world, who)), point);
        if (distance < least && is_alive(world, who)) {
            nearest = who;
            least = distance;
        }
    }
    return nearest;
}

float distance_to_players(const World *world, vec3s point)
{
    float least = INFINITY;
    PLAYERS_EACH (who, world)
        least = min_float(least, glms_vec3_distance(position_of(world, who), point));
    return least;
}

Entity owner_of(const World *world, Entity thing)
{
    return HAS(world, Ownership, thing) ? GET(world, Ownership, thing)->owner
                                        : player_numbered(world, FIRST_PLAYER);
}
