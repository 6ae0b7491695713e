// Search, regions and flow fields against a plain Dijkstra, on random maps under random edits.
#include <string.h>

#include "nav/flow.h"
#include "runner/test.h"
#include "support/maps.h"

// More than one block of a grid.
enum { SIDE = 70 };

typedef struct Oracle {
    bool open[SIDE][SIDE];
    double costs[SIDE][SIDE];
} Oracle;

static bool is_open(const Oracle *oracle, int x, int z)
{
    return x >= 0 && z >= 0 && x < SIDE && z < SIDE && oracle->open[z][x];
}

static bool can_step(const Oracle *oracle, Cell from, int x, int z)
{
    return is_open(oracle, from.x + x, from.z + z) && is_open(oracle, from.x + x, from.z) &&
           is_open(oracle, from.x, from.z + z);
}

static void survey(Oracle *oracle, const Terrain *terrain, BodyClass body)
{
    const Area all = terrain_area(terrain);
    const unsigned closed = CELL_OUTSIDE | CELL_WALL | CELL_SOLID | (body.swims ? 0 : CELL_POOL);
    AREA_EACH (cell, all) {
        oracle->open[cell.z][cell.x] = true;
        oracle->costs[cell.z][cell.x] = INFINITY;
        for (int i = 0; i < body.span * body.span; i++)
            oracle->open[cell.z][cell.x] &=
                !(terrain_flags(terrain, (Cell){cell.x + i % body.span, cell.z + i / body.span}) &
                  closed);
    }
}

static void dijkstra(Oracle *oracle, Cell source)
{
    Cell frontier[SIDE * SIDE] = {source};
    oracle->costs[source.z][source.x] = 0;
    for (int count = 1; count > 0;) {
        int best = 0;
        for (int i = 1; i < count; i++)
            if (oracle->costs[frontier[i].z][frontier[i].x] <
                oracle->costs[frontier[best].z][frontier[best].x])
                best = i;
        const Cell cell = frontier[best];
        frontier[best] = frontier[--count];
        for (int i = 0; i < 9; i++) {
            const Cell step = {i % 3 - 1, i / 3 - 1};
            if (!can_step(oracle, cell, step.x, step.z))
                continue;
            double *cost = &oracle->costs[cell.z + step.z][cell.x + step.x];
            if (isinf(*cost))
                frontier[count++] = (Cell){cell.x + step.x, cell.z + step.z};
            *cost = fmin(*cost, oracle->costs[cell.z][cell.x] + hypot(step.x, step.z));
        }
    }
}

// Walks the legs cell by cell, and returns their length.
static double walk(const Oracle *oracle, Cell at, const Cell *turns, int count)
{
    double length = 0;
    for (int i = 0; i < count; i++) {
        const Cell step = {sign_int(turns[i].x - at.x), sign_int(turns[i].z - at.z)};
        for (; !cell_equal(at, turns[i]); at = (Cell){at.x + step.x, at.z + step.z}) {
            assert_true(can_step(oracle, at, step.x, step.z));
            length += hypot(step.x, step.z);
        }
    }
    return length;
}

static Cell any_cell(Random *random)
{
    const int x = random_below(random, SIDE);
    return (Cell){x, random_below(random, SIDE)};
}

static int compare_with_dijkstra(Nav *nav, Search *search, BodyClass body, Random *random)
{
    const NavMap *map = nav_map(nav, body);
    const Cell goal = any_cell(random);
    Oracle oracle;
    survey(&oracle, nav->terrain, body);
    if (!is_open(&oracle, goal.x, goal.z))
        return 0;
    dijkstra(&oracle, goal);
    Flow flow = {0};
    flow_start(&flow, &map->grid, any_cell(random)); // it must not matter what it held before
    flow_spread(&flow, &map->grid);
    flow_start(&flow, &map->grid, goal);
    while (!flow_is_complete(&flow))
        flow_spread(&flow, &map->grid);

    int reached = 0;
    const Area all = terrain_area(nav->terrain);
    AREA_EACH (from, all) {
        const double expected = oracle.costs[from.z][from.x];
        assert_int_equal(nav_region(map, from) == nav_region(map, goal), isfinite(expected));
        assert_int_equal(flow_covers(&flow, from), isfinite(expected));
        if (random_below(random, 36) != 0)
            continue;
        const Path *path = nav_path(search, map, from, goal);
        assert_int_equal(path != NULL, isfinite(expected));
        if (!path)
            continue;
        Cell cells[SIDE * SIDE];
        CHECK_NEAR(path->length, expected, 1e-6);
        assert_true(cell_equal(path->turns.items[0], from) &&
                    cell_equal(path->turns.items[path->turns.count - 1], goal));
        const double searched = walk(&oracle, from, path->turns.items, path->turns.count);
        const double flowed =
            walk(&oracle, from, cells, flow_follow(&flow, &map->grid, from, cells, SIDE * SIDE));
        CHECK_NEAR(searched, expected, 1e-6);
        CHECK_NEAR(flowed, expected, 1e-6);
        reached++;
    }
    flow_free(&flow);
    return reached;
}

static void edit(Terrain *terrain, Random *random, int closed_percent, int count)
{
    for (int i = 0; i < count; i++) {
        const Cell cell = any_cell(random);
        const unsigned obstacle = random_below(random, 4) ? CELL_WALL : CELL_POOL;
        terrain_change_cell(terrain, cell,
                            random_below(random, 100) < closed_percent ? obstacle : 0);
    }
}

TEST(search_regions_and_flow_agree_with_dijkstra_under_edits)
{
    static const BodyClass bodies[] = {{1, false}, {1, true}, {2, false}, {3, true}};
    Search *search = search_new();
    int compared = 0;
    for (int seed = 0; seed < soak(14, 1500); seed++) {
        Random random = random_stream((uint64_t)seed, 1);
        Terrain *terrain = terrain_new(SIDE, SIDE);
        Nav *nav = nav_new(terrain);
        const int closed_percent = 2 + seed % 7 * 7;
        edit(terrain, &random, closed_percent, 3 * SIDE * SIDE);
        for (int round = 0; round < 8; round++) {
            nav_repair(nav);
            for (int i = 0; i < COUNT_OF(bodies); i++)
                compared += compare_with_dijkstra(nav, search, bodies[i], &random);
            edit(terrain, &random, 50, 1 + random_below(&random, 30));
        }
        nav_free(nav);
        terrain_free(terrain);
    }
    search_free(search);
    assert_true(compared > 5000);
}

// So a table may come and go without changing a hash.
TEST(a_search_is_the_same_with_a_jump_table_as_without)
{
    const BodyClass body = {.span = 1};
    Random random = {9};
    Terrain *terrain = terrain_new(SIDE, SIDE);
    Nav *nav = nav_new(terrain);
    const NavMap *map = nav_map(nav, body);
    Search *searches[] = {search_new(), search_new()};
    int compared = 0;
    for (int round = 0; round < soak(60, 5000); round++) {
        edit(terrain, &random, round % 60 < 30 ? 40 : 2, round % 30 == 0 ? 4 * SIDE * SIDE : 10);
        nav_repair(nav);
        for (int part = 0; !jumps_are_built(&map->table, &map->grid); part++) {
            assert_true(part < SIDE * SIDE);
            nav_note_searches(nav, body, SIDE);
        }
        for (int i = 0; i < 20; i++) {
            const Cell from = any_cell(&random);
            const Cell to = any_cell(&random);
            const Path *tabled = nav_path(searches[0], map, from, to);
            if (!tabled)
                continue;
            const Path *scanned = search_path(searches[1], &map->grid, &(JumpTable){0}, from, to);
            assert_int_equal(scanned->work, tabled->work);
            assert_int_equal(scanned->turns.count, tabled->turns.count);
            assert_memory_equal(scanned->turns.items, tabled->turns.items,
                                sizeof(Cell) * (size_t)tabled->turns.count);
            compared++;
        }
    }
    assert_true(compared > 300);
    search_free(searches[0]);
    search_free(searches[1]);
    nav_free(nav);
    terrain_free(terrain);
}

// Of the band that the body sweeps, and of one a hair wider.
static bool band_meets_closed_node(const Grid *grid, Vec2 from, Vec2 to, float half_width)
{
    enum { SAMPLES = 400 };
    const Vec2 side = vec2_right(vec2_unit(vec2_sub(to, from)));
    for (int i = 0; i <= SAMPLES; i++)
        for (int across = -2; across <= 2; across++) {
            const Vec2 middle = vec2_along(from, vec2_sub(to, from), (float)i / SAMPLES);
            if (!grid_is_open(grid, grid_cell_at(grid, vec2_along(middle, side,
                                                                  half_width * (float)across / 2))))
                return true;
        }
    return false;
}

TEST(a_line_is_open_when_the_band_along_it_is)
{
    Random random = {4};
    Terrain *terrain = terrain_new(SIDE, SIDE);
    edit(terrain, &random, 100, 60);
    Nav *nav = nav_new(terrain);
    const Grid *grid = &nav_map(nav, (BodyClass){.span = 1})->grid;
    int open = 0;
    for (int i = 0; i < soak(1000, 100000); i++) {
        const Vec2 from = {random_between(&random, 0, SIDE), random_between(&random, 0, SIDE)};
        const Vec2 way =
            yaw_direction(i % 4 ? random_between(&random, 0, 360) : 11.25f * (float)(i % 32));
        const Vec2 to = vec2_along(from, way, random_between(&random, 0.1f, SIDE));
        if (grid_line_is_open(grid, 0.4f, from, to)) {
            assert_false(band_meets_closed_node(grid, from, to, 0.35f));
            open++;
        } else {
            assert_true(band_meets_closed_node(grid, vec2_along(from, way, -0.5f),
                                               vec2_along(to, way, 0.5f), 0.5f));
        }
    }
    assert_true(open > 100);
    nav_free(nav);
    terrain_free(terrain);
}

TEST(scenario_files_are_read_whatever_their_quirks)
{
    static const char *const files[] = {
        "version 1\n0\tm.map\t4\t3\t0\t0\t3\t0\t6.41421356\n",
        "version 1.0\r\n0 maps/my map.map 4 3 0 0 3 0 6.41\r\n\r\n",
        "0 m.map 4 3 0 0 3 0 6.414",
        NULL,
    };
    Rig rig = rig_start((RigDesc){.rows = ".@..\n.@..\n....\n"});
    EACH_WITH (file, files) {
        char *path = rig_write(&rig, "q.scen", file, (int)strlen(file));
        run(&rig, "bench paths %s", path);
        assert_int_equal(cJSON_GetObjectItem(rig.reply, "queries")->valueint, 1);
        assert_int_equal(cJSON_GetObjectItem(rig.reply, "wrong")->valueint, 0);
        free(path);
    }
    char *path = rig_write(&rig, "q.scen", "0 m 4 3 0 0 3 0 6\n", 18);
    run(&rig, "alias timed bench paths %s\ntimed", path);
    assert_int_equal(cJSON_GetObjectItem(rig.reply, "wrong")->valueint, 1);
    free(rig_write(&rig, "q.scen", "\n0 m 4 3 0 0 9 0 6\n", 19));
    refuse(&rig, "timed", "q.scen:2:");
    free(path);
    rig_stop(&rig);
}

// The maps are not the project's to keep. MOVINGAI_MAPS names a folder of .map and .map.scen files.
TEST(every_moving_ai_query_is_optimal)
{
    const char *folder = getenv("MOVINGAI_MAPS");
    Strings maps =
        folder_list(folder ? folder : GOLEMWOOD_SOURCE_DIR "/../shared/maps/movingai", ".map");
    if (maps.count == 0)
        skip();
    for (int i = 0; i < maps.count; i++) {
        Rig rig = rig_start((RigDesc){.map = maps.items[i]});
        run(&rig, "bench paths %s.scen", maps.items[i]);
        CHECK(cJSON_GetObjectItem(rig.reply, "wrong")->valueint == 0, "%s", maps.items[i]);
        rig_stop(&rig);
    }
    strings_free(&maps);
}
