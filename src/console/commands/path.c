// Asking the path search directly.
#include "console/commands/path.h"

#include "console/commands/commands.h"
#include "console/position.h"
#include "nav/scenario.h"

static const BodyClass one_cell_walker = {.span = 1};

static bool read_cell(Call *call, Cell *cell)
{
    const Terrain *terrain = call->world->terrain;
    Vec2 point;
    if (!call_point(call, &point))
        return false;
    *cell = cell_at(point);
    return terrain_contains(terrain, *cell) ||
           REFUSE(call, "cell %d %d is off the map; the range is 0 to %d for X and 0 to %d for Z",
                  cell->x, cell->z, terrain->width - 1, terrain->depth - 1);
}

// A wide body's node is `shift` cells north-west of the cell at its middle.
static const Path *path_between(Search *search, const NavMap *map, Cell from, Cell to, Cell shift)
{
    return nav_path(search, map, (Cell){from.x - shift.x, from.z - shift.z},
                    (Cell){to.x - shift.x, to.z - shift.z});
}

static void reply_with_turns(Call *call, const Path *path, Cell shift, cJSON *cells)
{
    call_say(call, "%.2f m:", path->length);
    ARRAY_EACH (const Cell, turn, path->turns) {
        const int cell[] = {turn->x + shift.x, turn->z + shift.z};
        cJSON_AddItemToArray(cells, cJSON_CreateIntArray(cell, 2));
        text_format(&call->text, " [%d,%d]", cell[0], cell[1]);
    }
}

static bool run_path(Call *call)
{
    Cell from;
    Cell to;
    KindId id = NO_SECTION;
    if (!read_cell(call, &from) || !read_cell(call, &to) ||
        (call_peek(call) && !call_kind(call, FOR_MOVERS, &id)) || !call_done(call))
        return false;
    const Kind *kind = id == NO_SECTION ? NULL : config_kind(call->world->config, id);
    const BodyClass body =
        kind ? body_class(kind->radius, kind->gait.swims || kind->role == ROLE_PLAYER)
             : one_cell_walker;
    const NavMap *map = nav_map(call->world->nav, body);

    // A body of even width has four middle cells, and any of them will do.
    const Area middles = {{(body.span - 1) / 2, (body.span - 1) / 2},
                          {body.span / 2, body.span / 2}};
    Search *search = search_new();
    Cell best = middles.low;
    double shortest = INFINITY;
    AREA_EACH (shift, middles) {
        const Path *path = path_between(search, map, from, to, shift);
        if (path && path->length < shortest) {
            shortest = path->length;
            best = shift;
        }
    }
    const Path *path = path_between(search, map, from, to, best);
    cJSON_AddItemToObject(call->json, "length",
                          path ? cJSON_CreateNumber(path->length) : cJSON_CreateNull());
    cJSON *cells = cJSON_AddArrayToObject(call->json, "cells");
    if (path)
        reply_with_turns(call, path, best, cells);
    else
        call_say(call, "there is no route");
    search_free(search);
    return true;
}

bool bench_paths(Call *call)
{
    Text file = {0};
    Scenario scenario = {0};
    Error error;
    const bool read = call_rest(call, "FILE", &file) &&
                      (scenario_read(file.bytes, call->world->terrain, &scenario, &error) ||
                       REFUSE(call, "%s", error.message));
    text_free(&file);
    if (!read)
        return false;

    // A map of its own, so that the time to build one can be told too. It is as creatures have it
    // once they have searched it for a while.
    const double started = clock_cpu_seconds();
    Nav *nav = nav_new(call->world->terrain);
    const NavMap *map = nav_map(nav, one_cell_walker);
    Search *search = search_new();
    nav_note_searches(nav, one_cell_walker, INT32_MAX / 2);
    const ScenarioQuery *last = &scenario.items[scenario.count - 1];
    nav_path(search, map, last->from, last->to); // so that the search has taken its first memory
    const double built = clock_cpu_seconds();
    int wrong = 0;
    ARRAY_EACH (const ScenarioQuery, query, scenario) {
        const Path *path = nav_path(search, map, query->from, query->to);
        wrong += !path || fabs(path->length - query->length) > SCENARIO_TOLERANCE;
    }
    const double mean_us = (clock_cpu_seconds() - built) * 1e6 / scenario.count;
    search_free(search);
    nav_free(nav);
    cJSON_AddNumberToObject(call->json, "queries", scenario.count);
    cJSON_AddNumberToObject(call->json, "wrong", wrong);
    cJSON_AddNumberToObject(call->json, "mean_us", mean_us);
    cJSON_AddNumberToObject(call->json, "build_ms", (built - started) * 1000);
    call_say(call, "%d queries, %d wrong, %.2f us each, after %.1f ms to build", scenario.count,
             wrong, mean_us, (built - started) * 1000);
    ARRAY_FREE(scenario);
    return true;
}

const Command path_commands[] = {
    {"path", "X1 Z1 X2 Z2 [KIND]", "Find the shortest route between two cells for that body",
     run_path, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_GUEST},
    {0},
};
