#include "support/rig.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "console/commands/commands.h"
#include "console/select.h"
#include "sim/create.h"
#include "support/few_sections.h"

const char *const all_species[] = {"pig",       "deer",  "rabbit",   "crab", "tiger",
                                   "crocodile", "golem", "sentinel", NULL};
const char *const fighters[] = {"tiger", "crocodile", "golem", "sentinel", NULL};
const char *const weak_animals[] = {"pig", "deer", "rabbit", "crab", NULL};

void fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort(); // cmocka has jumped away
}

int soak(int quick, int long_form)
{
    return getenv("GOLEMWOOD_SOAK") ? long_form : quick;
}

char *rig_write(const Rig *rig, const char *name, const char *bytes, int size)
{
    char *path = path_join(rig->folder, name);
    if (strchr(name, '/') && !file_exists(path)) // which makes its folder
        assert_true(file_write(path, "", 0, &(Error){0}));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, (size_t)size, file), size);
    fclose(file);
    return path;
}

void rig_put(const Rig *rig, const char *name, const char *text)
{
    char *path = path_join(rig->folder, name);
    assert_true(file_write(path, text, (int)strlen(text), &(Error){0}));
    free(path);
}

void rig_write_brain(const Rig *rig, const char *name, const char *text)
{
    Text path = {0};
    text_format(&path, "brains/%s.brain", name);
    rig_put(rig, path.bytes, text);
    text_free(&path);
}

static char *write_map(const Rig *rig, const char *rows)
{
    const int width = (int)strcspn(rows, "\n");
    Text text = {0};
    text_format(&text, "type octile\nheight %d\nwidth %d\nmap\n%s", (int)strlen(rows) / (width + 1),
                width, rows);
    char *path = rig_write(rig, "test.map", text.bytes, text.length);
    text_free(&text);
    return path;
}

Rig rig_start(RigDesc desc)
{
    const char *temporary = getenv("TMPDIR");
    Rig rig = {.folder = path_join(temporary ? temporary : "/tmp", "golemwood-test-XXXXXX")};
    assert_non_null(mkdtemp(rig.folder));
    const char *config = desc.config ? desc.config : "";
    rig.config_path = rig_write(&rig, "config.ini", config, (int)strlen(config));
    if (desc.brain)
        rig_write_brain(&rig, "test", desc.brain);
    char *map = desc.rows ? write_map(&rig, desc.rows) : string_clone(desc.map ? desc.map : "flat");

    Report report = {0};
    Error error;
    char *assets = desc.has_few_sections ? few_sections_write(rig.folder)
                                         : string_clone(GOLEMWOOD_SOURCE_DIR "/assets");
    Layers layers =
        layers_new(&(FileSearch){.assets_folder = assets, .user_file = rig.config_path}, NULL);
    free(assets);
    Config *built = layers_read(&layers, NULL, ALL_OR_NOTHING, &report);
    CHECK(built, "%s", report.findings.count ? report.findings.items[0].line : "");
    rig.world = world_new(&(WorldDesc){.config = built, .seed = desc.seed, .map = map}, &error);
    CHECK(rig.world, "%s", error.message);
    rig.game = game_new(rig.world, layers, saves_new(rig.folder));
    rig.console = console_new_with_commands(rig.game);
    report_free(&report);
    free(map);
    return rig;
}

// A link is removed, and not followed.
// NOLINTNEXTLINE(misc-no-recursion): tests make shallow folders
static void remove_all(const char *path)
{
    DIR *listing = unlink(path) == 0 ? NULL : opendir(path);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        char *inner = path_join(path, entry->d_name);
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_all(inner);
        free(inner);
    }
    if (listing)
        closedir(listing);
    rmdir(path);
}

void rig_remove(const Rig *rig, const char *name)
{
    char *path = path_join(rig->folder, name);
    remove_all(path);
    free(path);
}

void rig_stop(Rig *rig)
{
    console_free(rig->console);
    game_free(rig->game);
    if (rig->folder)
        remove_all(rig->folder);
    free(rig->folder);
    free(rig->config_path);
    cJSON_Delete(rig->reply);
}

static void complete(const Rig *rig, Job *job)
{
    while (rig->pass_time.run && !job_advance(job))
        rig->pass_time.run(rig->pass_time.context);
    job_complete(job);
}

const char *run_line(Rig *rig, const char *line)
{
    Job job;
    if (!job_start(&job, rig->console, line, (Printer){0}, GUARD_NONE))
        return NULL;
    complete(rig, &job);
    char *reply = job_reply(&job);
    cJSON_Delete(rig->reply);
    rig->reply = cJSON_Parse(reply);
    CHECK(rig->reply, "the reply to `%s` is not JSON: %s", line, reply);
    free(reply);
    job_free(&job);
    return cJSON_GetStringValue(cJSON_GetObjectItem(rig->reply, "error"));
}

void run(Rig *rig, const char *format, ...)
{
    char lines[MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lines, sizeof lines, format, arguments);
    va_end(arguments);
    char *cursor = lines;
    for (const char *line; (line = string_next_line(&cursor));) {
        const char *error = run_line(rig, line);
        CHECK(!error, "`%s` failed: %s", line, error ? error : "");
    }
}

void attempt(Console *console, const char *format, ...)
{
    char line[MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    Job job;
    job_start(&job, console, line, (Printer){0}, GUARD_NONE);
    job_free(&job);
}

void refuse(Rig *rig, const char *line, const char *expected)
{
    const uint64_t before = world_hash(rig->world);
    const char *error = run_line(rig, line);
    CHECK(error && strstr(error, expected), "`%.80s` should fail with \"%s\", not \"%s\"", line,
          expected, error ? error : "");
    CHECK(world_hash(rig->world) == before, "`%.80s` failed, yet changed the world", line);
}

static void collect(void *context, const char *text, Tone tone)
{
    text_format(context, "%d: %s\n", tone, text);
}

void check_says(Rig *rig, const char *line, const char *expected, bool fails)
{
    Text said = {0};
    Job job;
    job_start(&job, rig->console, line, (Printer){collect, &said}, GUARD_NONE);
    complete(rig, &job);
    CHECK(strstr(text_string(&said), expected) && job_failed(&job) == fails, "`%s` said: %s", line,
          text_string(&said));
    job_free(&job);
    text_free(&said);
}

const char *reply_string(const Rig *rig, const char *field)
{
    const char *string = cJSON_GetStringValue(cJSON_GetObjectItem(rig->reply, field));
    CHECK(string, "the reply has no %s", field);
    return string;
}

Entity named(const Rig *rig, const char *name)
{
    const Entity entity = select_named(rig->world, first_player(rig->world), name);
    CHECK(entity.id, "there is no %s", name);
    return entity;
}

Vec2 place_of(const Rig *rig, const char *name)
{
    return flat(position_of(rig->world, named(rig, name)));
}

StateId state_called(const World *world, const char *state)
{
    for (StateId id = 0; id < world->config->names.count; id++)
        if (strcmp(state_name(world, id), state) == 0)
            return id;
    fail_at(__FILE__, __LINE__, "no brain has a state %s", state);
}

bool is_in(const Rig *rig, const char *name, const char *state)
{
    return GET(rig->world, Machine, named(rig, name))->state == state_called(rig->world, state);
}

const Kind *kind_named(const Rig *rig, const char *species)
{
    return config_kind(rig->world->config, config_find(rig->world->config, species));
}

float seconds_until(Rig *rig, const char *name, const char *state, float most)
{
    for (Tick tick = 0; tick <= ticks_in(most); tick++) {
        if (is_in(rig, name, state))
            return seconds_in(tick);
        world_step(rig->world);
    }
    return INFINITY;
}

int count_events(Rig *rig, const char *name, EventType type)
{
    const uint32_t id = named(rig, name).id;
    int count = 0;
    for (const Event *event; (event = events_next(&rig->world->events, &rig->cursor));)
        count += event->id == id && event->type == type;
    return count;
}

void strike(Rig *rig, const char *name)
{
    const Tick began = rig->world->tick;
    run(rig, "tap attack");
    for (int i = 0; i < TICK_RATE && GET(rig->world, Health, named(rig, name))->struck_at < began;
         i++)
        run(rig, "look at %s\nstep", name);
    CHECK(GET(rig->world, Health, named(rig, name))->struck_at >= began, "the swing missed %s",
          name);
}

bool can_walk_to(const World *world, Vec2 from, Vec2 point, float radius, float within)
{
    const NavMap *map = nav_map(world->nav, body_class(radius, false));
    const Area near = area_around(grid_space(&map->grid, point), within);
    Cell start;
    if (!nav_start(world->nav, map, from, &start))
        return false;
    AREA_EACH (cell, near)
        if (vec2_distance(grid_point(&map->grid, cell), point) < within &&
            nav_region(map, cell) == nav_region(map, start))
            return true;
    return false;
}
