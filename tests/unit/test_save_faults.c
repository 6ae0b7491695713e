// Real faults: processes that are killed, writes that fail, and files that are damaged or forged.
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "runner/test.h"
#include "save/database.h"
#include "sim/state/sheets.h"
#include "support/saves.h"

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes == RLIM_INFINITY ? limit.rlim_max : bytes;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static uint64_t hash_of_save(const Rig *rig, const char *name)
{
    Shelf shelf = shelf_new(rig->folder);
    char *path = shelf_path(&shelf, name);
    Loaded loaded;
    Error error;
    CHECK(shelf_load(&shelf, path, &rig->console->layers, &loaded, &error), "%s", error.message);
    const uint64_t hash = world_hash(loaded.world);
    world_free(loaded.world);
    layers_free(&loaded.layers);
    shelf_free(&shelf);
    free(path);
    return hash;
}

// The new save is the larger, so the limit falls in the backup first and then in the save itself.
TEST(a_write_that_fails_at_any_point_leaves_the_last_save)
{
    Rig rig = rig_busy(1, NULL);
    run(&rig, "save w");
    const uint64_t saved = world_hash(rig.world);
    run(&rig, "spawn pig 300 at 32 32 spread 30");
    Text image = save_encode(rig.world);
    process_prepare();
    for (int limit = 0; limit < image.length; limit += soak(20011, 503)) {
        limit_file_size((rlim_t)limit);
        refuse(&rig, "save w", "any earlier save is unharmed");
        limit_file_size(RLIM_INFINITY);
        assert_true(hash_of_save(&rig, "w") == saved);
    }
    run(&rig, "wait 0.1\nsave w");
    assert_true(hash_of_save(&rig, "w") == world_hash(rig.world) &&
                hash_of_save(&rig, "w.save.bak") == saved);
    text_free(&image);
    rig_stop(&rig);
}

// It dies at an exact byte, by the limit on file size, or at some instant, by SIGKILL.
static void die_saving(const Rig *rig, const Text *image, int limit, long nanoseconds)
{
    const pid_t child = fork();
    if (child == 0) {
        Shelf shelf = shelf_new(rig->folder);
        const char *path = shelf_path(&shelf, "w");
        Error error;
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        limit_file_size(nanoseconds ? RLIM_INFINITY : (rlim_t)limit);
        while (shelf_store(&shelf, path, image, &error) == STORE_DONE)
            ;
        _exit(EXIT_FAILURE);
    }
    if (nanoseconds) {
        nanosleep(&(struct timespec){0, nanoseconds}, NULL);
        kill(child, SIGKILL);
    }
    int status;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
}

TEST(a_game_killed_in_mid_save_leaves_a_save_that_opens)
{
    Rig rig = rig_busy(2, NULL);
    Random random = {2};
    Text old = save_encode(rig.world);
    const uint64_t before = world_hash(rig.world);
    run(&rig, "spawn pig 300 at 32 32 spread 30");
    Text image = save_encode(rig.world);
    for (int i = 0; i < soak(16, 1000); i++) {
        plant_save(&rig, "w", old.bytes, old.length);
        die_saving(&rig, &image, random_below(&random, image.length),
                   i % 2 ? 1 + random_below(&random, 9000000) : 0);
        const uint64_t found = hash_of_save(&rig, "w");
        assert_true(found == before || (i % 2 && found == world_hash(rig.world)));
    }
    run(&rig, "save w");
    Strings litter = folder_list(rig.console->shelf.folder, ".part");
    assert_int_equal(litter.count, 0);
    text_free(&old);
    text_free(&image);
    rig_stop(&rig);
}

TEST(a_truncated_or_flipped_save_is_recognised_and_its_backup_offered)
{
    Rig rig = rig_busy(3, NULL);
    Random random = {3};
    run(&rig, "save w");
    const uint64_t first = world_hash(rig.world);
    run(&rig, "wait 1\nsave w");
    Text image = read_saved(&rig);
    for (int i = 0; i < soak(200, 5000); i++) {
        const int place =
            i < 100 ? i : random_below(&random, image.length); // the header, and anywhere
        const int bit = i % 3 == 2 ? 0 : 1 << random_below(&random, 8);
        image.bytes[place] = (char)(image.bytes[place] ^ bit);
        plant_save(&rig, "w", image.bytes, bit ? image.length : place);
        image.bytes[place] = (char)(image.bytes[place] ^ bit);
        refuse(&rig, "load w", "load w.save.bak");
        assert_non_null(strstr(cJSON_GetObjectItem(rig.reply, "error")->valuestring, "damaged"));
    }
    plant_save(&rig, "w", image.bytes, image.length / 2);
    run(&rig, "save w"); // which must not put the damaged one in the backup's place
    assert_true(hash_of_save(&rig, "w.save.bak") == first);
    text_free(&image);
    rig_stop(&rig);
}

TEST(a_newer_save_is_refused_and_never_overwritten)
{
    Rig rig = rig_start((RigDesc){0});
    forge_save(&rig, "w", "PRAGMA user_version = 999");
    char *path = shelf_path(&rig.console->shelf, "w");
    const uint64_t stamp = file_stamp(path);
    refuse(&rig, "load w", "is from a newer version");
    refuse(&rig, "save w", "newer version");
    assert_true(file_stamp(path) == stamp);
    free(path);
    rig_stop(&rig);
}

TEST(a_save_never_overwrites_another_games_newer_one)
{
    Rig first = rig_start((RigDesc){0});
    Rig second = rig_start((RigDesc){0});
    run(&first, "save w");
    char *path = shelf_path(&first.console->shelf, "w");
    run(&second, "load %s/../saves/w.save\nspawn pig\nsave %s\nsave %s",
        first.console->shelf.folder, path, path);
    refuse(&first, "save w", "use another name: save w-2");
    run(&first, "save w-2\nload w\nexpect count.pig == 1\nwait 1\nsave w");
    Error line;
    error_set(&line, "save %s", path);
    refuse(&second, line.message, "newer save");
    free(path);
    rig_stop(&first);
    rig_stop(&second);
}

TEST(a_forged_schema_or_kind_is_refused)
{
    static const char *const forgeries[] = {
        "DROP TABLE names",
        "DELETE FROM fields",
        "DELETE FROM fields WHERE sheet = 'Body' AND field = 'kind'",
        "DELETE FROM fields WHERE sheet = 'Body' AND field = 'slot'",
        ("DROP TABLE fields; CREATE VIEW fields AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL "
         "SELECT i + 1 FROM n) SELECT i FROM n"),
        "UPDATE fields SET data = x'00100000' WHERE sheet = 'Terrain' AND width = 4",
        "UPDATE fields SET width = 1",
        "UPDATE kinds SET value = 'player' WHERE key = 'role'",
        "UPDATE kinds SET value = 'hit' WHERE key = 'role'",
        "UPDATE kinds SET value = 'prop' WHERE key = 'role' AND kind = 'pig'",
        "UPDATE kinds SET value = '1e9' WHERE key = 'radius'",
        "UPDATE kinds SET kind = 'video' WHERE kind = 'pig'",
        "UPDATE settings SET value = 'nonsense'",
        NULL,
    };
    Rig rig = rig_busy(4, NULL);
    EACH_WITH (sql, forgeries) {
        forge_save(&rig, "w", sql);
        refuse(&rig, "load w", "damaged");
    }
    rig_stop(&rig);
}

// Some value of some field is replaced with noise or with another row's. Under the sanitizers, a
// world that opens must then run.
TEST(no_forged_value_crashes_the_game)
{
    Rig rig = rig_busy(5, NULL);
    Rig opener = rig_start((RigDesc){0});
    Random random = {5};
    run(&rig,
        "spawn pig 40 at 32 32 spread 9\nkill pig\nwait 1\nkill meat\nspawn pig as p"); // frees
                                                                                        // slots
    int opened = 0;
    const int tries = soak(300, 8000);
    for (int i = 0; i < tries; i++) {
        const Sheet sheet = world_sheet(rig.world, random_below(&random, SHEET_COUNT));
        const Field *field = &sheet.fields[random_below(&random, sheet.field_count)];
        const size_t at = 1 + (size_t)random_below(&random, sheet.count * (int)field->size);
        const size_t other =
            1 + (at - 1) % field->size + field->size * (size_t)random_below(&random, sheet.count);
        Error sql;
        error_set(
            &sql,
            "UPDATE fields SET data = CAST(substr(data, 1, %zu) || iif(%d, x'%02x', substr(data, "
            "%zu, 1)) || substr(data, %zu) AS BLOB) WHERE sheet = '%s' AND field = '%s'",
            at - 1, i % 3, random_below(&random, i % 2 ? 256 : 16), other, at + 1, sheet.name,
            field->name);
        forge_save(&rig, "w", sql.message);
        char *path = shelf_path(&rig.console->shelf, "w");
        Text warnings = {0};
        if (console_load(opener.console, path, &warnings, &sql)) {
            opened++;
            run(&opener, "why player\nlist\nwait 0.3\nevents\nsave again");
        }
        text_free(&warnings);
        free(path);
    }
    print_message("%d of %d opened\n", opened, tries);
    assert_true(opened > tries / 4 && opened < tries * 9 / 10);
    rig_stop(&rig);
    rig_stop(&opener);
}
