// Real faults: processes that are killed, writes that fail, and files that are damaged or forged.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "runner/test.h"
#include "save/database.h"
#include "save/packing.h"
#include "sim/data/tables.h"
#include "support/saves.h"

// No disk fails on demand at these two steps, so this program has its own fsync and rename. The one
// that brings the countdown to zero raises the signal or, if there is none, fails.
static struct {
    int countdown, signal;
} fault;

static bool step_fails(void)
{
    if (fault.countdown == 0 || --fault.countdown > 0)
        return false;
    if (fault.signal)
        raise(fault.signal);
    errno = EIO;
    return !fault.signal;
}

int fsync(int fd)
{
    return step_fails() ? -1 : fdatasync(fd);
}

int rename(const char *old, const char *new)
{
    return step_fails() ? -1 : renameat(AT_FDCWD, old, AT_FDCWD, new);
}

// Runs lines in another process, until the signal kills or stops it at that step. 0 if it finishes.
static pid_t interrupt_at(Rig *rig, const char *lines, int step, int number)
{
    const pid_t child = fork();
    if (child == 0) {
        fault.countdown = step;
        fault.signal = number;
        run(rig, "%s", lines);
        _exit(EXIT_SUCCESS);
    }
    int status;
    assert_int_equal(waitpid(child, &status, WUNTRACED), child);
    assert_true(!WIFEXITED(status) || WEXITSTATUS(status) == EXIT_SUCCESS);
    return WIFEXITED(status) ? 0 : child;
}

// Changes with the name, contents or time of any save, backup or part file.
static uint64_t hash_of_saves(const Rig *rig)
{
    static const char *const suffixes[] = {".save", ".bak", ".damaged", ".part", NULL};
    uint64_t hash = 0;
    EACH_WITH (suffix, suffixes) {
        Strings paths = folder_list(rig->game->saves.path, suffix);
        for (int i = 0; i < paths.count; i++) {
            Text text = {0};
            assert_true(file_read(paths.items[i], MAX_SAVE_MIB, &text, &(Error){0}));
            text_format(&text, "%s %f", paths.items[i], file_written_at(paths.items[i]));
            hash = hash_bytes(hash, text.bytes, (size_t)text.length);
            text_free(&text);
        }
        strings_free(&paths);
    }
    return hash;
}

static int count_parts(const Rig *rig, const char *subfolder)
{
    char *folder = path_join(rig->folder, subfolder);
    Strings parts = folder_list(folder, ".part");
    const int count = parts.count;
    strings_free(&parts);
    free(folder);
    return count;
}

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes == RLIM_INFINITY ? limit.rlim_max : bytes;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static uint64_t hash_of_save(const Rig *rig, const char *name)
{
    SaveFolder saves = saves_new(rig->folder);
    char *path = saves_path(&saves, name);
    Loaded loaded;
    Error error;
    CHECK(saves_load(&saves, path, &rig->game->layers, &loaded, &error), "%s", error.message);
    const uint64_t hash = world_hash(loaded.world);
    world_free(loaded.world);
    layers_free(&loaded.layers);
    saves_free(&saves);
    free(path);
    return hash;
}

// The new save is the larger, so the higher limits would let the backup through.
TEST(a_write_that_fails_at_any_point_leaves_the_last_save)
{
    Rig rig = rig_busy(1, NULL);
    run(&rig, "save w\nwait 0.1\nsave w");
    const uint64_t saved = world_hash(rig.world);
    const uint64_t files = hash_of_saves(&rig);
    run(&rig, "spawn pig 300 at 32 32 spread 30");
    Text image = save_encode(rig.world);
    process_prepare();
    for (int limit = 0; limit < image.length; limit += soak(20011, 503)) {
        limit_file_size((rlim_t)limit);
        refuse(&rig, "save w", "any earlier save is unharmed");
        limit_file_size(RLIM_INFINITY);
        assert_true(hash_of_save(&rig, "w") == saved && hash_of_saves(&rig) == files);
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
        SaveFolder saves = saves_new(rig->folder);
        const char *path = saves_path(&saves, "w");
        Error error;
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        limit_file_size(nanoseconds ? RLIM_INFINITY : (rlim_t)limit);
        while (saves_store(&saves, path, image, &error) == STORE_DONE)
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
    Strings litter = folder_list(rig.game->saves.path, ".part");
    assert_int_equal(litter.count, 0);
    text_free(&old);
    text_free(&image);
    rig_stop(&rig);
}

TEST(a_save_that_fails_at_any_step_changes_no_file)
{
    Rig rig = rig_start((RigDesc){0});
    char *path = saves_path(&rig.game->saves, "w");
    int failures = 0;
    for (int i = 0; i < 16; i++) {
        run(&rig, "wait 0.1\nsave w\nwait 0.1");
        if (i % 2)
            plant_save(&rig, "w", "damaged in turn", 8 + i / 2);
        const uint64_t files = hash_of_saves(&rig);
        Text image = save_encode(rig.world);
        fault.countdown = 1 + i / 2;
        const Storing result = saves_store(&rig.game->saves, path, &image, &(Error){0});
        fault.countdown = 0;
        failures += result == STORE_FAILED;
        assert_true(result == STORE_FAILED ? hash_of_saves(&rig) == files
                                           : hash_of_save(&rig, "w") == world_hash(rig.world));
        text_free(&image);
    }
    assert_int_equal(failures, 2 * 4); // either file's fsync or rename, with .bak and with .damaged
    free(path);
    rig_stop(&rig);
}

TEST(a_backup_that_cannot_be_written_leaves_the_save)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "save w\nwait 0.1");
    const uint64_t saved = hash_of_save(&rig, "w");
    char *backup = saves_path(&rig.game->saves, "w.save.bak");
    assert_int_equal(mkdir(backup, S_IRWXU), 0);
    refuse(&rig, "save w", "not an ordinary file");
    assert_true(hash_of_save(&rig, "w") == saved && count_parts(&rig, "saves") == 0);
    free(backup);
    rig_stop(&rig);
}

TEST(a_kill_between_any_two_steps_leaves_a_save_and_a_backup)
{
    Rig rig = rig_start((RigDesc){0});
    int step = 0;
    for (bool killed = true; killed;) {
        run(&rig, "save w\nwait 0.1\nsave w");
        const uint64_t backup = hash_of_save(&rig, "w.save.bak");
        const uint64_t saved = world_hash(rig.game->world);
        run(&rig, "wait 0.1");
        killed = interrupt_at(&rig, "save w", ++step, SIGKILL);
        const bool replaced = hash_of_save(&rig, "w") == world_hash(rig.game->world);
        assert_true(replaced || hash_of_save(&rig, "w") == saved);
        assert_true(hash_of_save(&rig, "w.save.bak") == backup ||
                    (replaced && hash_of_save(&rig, "w.save.bak") == saved));
        run(&rig, "load w");
    }
    assert_true(step > 4);
    rig_stop(&rig);
}

TEST(every_writer_clears_what_a_kill_left_in_its_folder)
{
    static const struct {
        const char *folder, *killed, *next;
    } cases[] = {
        {"saves", "save one", "save two"},
        {"", "set pig.hp 5\nwriteconfig", "set pig.hp 6\nwriteconfig"},
        {"recordings", "record one", "record two"},
        {"recordings", "record start three", "record start four\nrecord stop"},
    };
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(interrupt_at(&rig, cases[i].killed, 1, SIGKILL));
        assert_int_equal(count_parts(&rig, cases[i].folder), 1);
        run(&rig, "%s", cases[i].next);
        assert_int_equal(count_parts(&rig, cases[i].folder), 0);
    }
    rig_stop(&rig);
}

TEST(a_part_file_stays_if_it_is_being_written_or_is_not_ours)
{
    static const char *const others[] = {
        "film.mp4.part",          "archive.7z.99999999.part", "config.ini.part",
        "config.ini.mine.2.part", "config.ini.1.part",        "golemwood-writing-notes.part",
    };
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(others); i++)
        free(rig_write(&rig, others[i], "", 0));
    free(rig_write(&rig, "config.ini.99999999.part", "", 0)); // as version 0.1 leaves
    const pid_t writer = interrupt_at(&rig, "set pig.hp 5\nwriteconfig", 1, SIGSTOP);
    assert_true(writer);
    run(&rig, "set pig.hp 6\nwriteconfig");
    const int while_writing = count_parts(&rig, "");
    int status;
    assert_true(kill(writer, SIGCONT) == 0 && waitpid(writer, &status, 0) == writer && status == 0);
    assert_int_equal(while_writing, COUNT_OF(others) + 1);
    assert_int_equal(count_parts(&rig, ""), COUNT_OF(others));
    rig_stop(&rig);
}

TEST(a_second_game_cannot_record_to_the_same_file)
{
    Rig first = rig_start((RigDesc){0});
    Rig second = rig_start((RigDesc){0});
    char *path = recording_path(first.folder, "r");
    char *link = path_join(second.folder, "link.gw");
    run(&first, "record start r\nspawn pig\nwait 0.5");
    assert_int_equal(symlink(path, link), 0);
    const uint64_t stamp = file_stamp(path);
    for (int i = 0; i < 4; i++) {
        Error line;
        error_set(&line, "record %s %s", i % 2 ? "start" : "", i / 2 ? link : path);
        refuse(&second, line.message, "another game is writing");
        assert_true(file_stamp(path) == stamp);
    }
    run(&first, "wait 0.5\nrecord stop");
    run(&second, "play %s", path);
    assert_true(world_hash(second.game->world) == world_hash(first.world));
    run(&second, "record start %s\nrecord stop", path);
    free(link);
    free(path);
    rig_stop(&first);
    rig_stop(&second);
}

TEST(a_killed_games_recording_can_be_replaced)
{
    Rig rig = rig_start((RigDesc){0});
    enum { AFTER_THE_FIRST_WRITE = 4 };
    const pid_t other =
        interrupt_at(&rig, "record start r\nwait 0.1\nsave w", AFTER_THE_FIRST_WRITE, SIGSTOP);
    assert_true(other);
    char *path = recording_path(rig.folder, "r");
    Recorder recorder = {0};
    const bool started = recorder_start(&recorder, path, true, rig.world, &(Error){0});
    assert_true(kill(other, SIGKILL) == 0 && waitpid(other, NULL, 0) == other);
    assert_false(started);
    run(&rig, "record start r\nwait 0.1\nrecord stop");
    free(path);
    rig_stop(&rig);
}

TEST(a_recording_that_was_removed_is_not_reported_as_written)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "record start r");
    assert_int_equal(remove(reply_string(&rig, "file")), 0);
    refuse(&rig, "record stop", "removed or replaced");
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
    char *path = saves_path(&rig.game->saves, "w");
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
    char *path = saves_path(&first.game->saves, "w");
    run(&second, "load %s/../saves/w.save\nspawn pig\nsave %s\nsave %s", first.game->saves.path,
        path, path);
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

// As a file, and as the world of a recording.
static void refuse_image(Rig *rig, const Text *image, const char *expected)
{
    plant_save(rig, "w", image->bytes, image->length);
    refuse(rig, "load w", expected);
    enum { PER_LINE = 4000 };
    Text packed = packing_encode(image);
    Text text = {0};
    text_add(&text, "tape format 1\n");
    for (int at = 0; at < packed.length; at += PER_LINE)
        text_format(&text, "tape data %.*s\n", PER_LINE, packed.bytes + at);
    text_format(&text, "tape begin %d\n", image->length);
    char *path = rig_write(rig, "forged.gw", text.bytes, text.length);
    text_truncate(&text, 0);
    text_format(&text, "play %s", path);
    refuse(rig, text.bytes, expected);
    free(path);
    text_free(&text);
    text_free(&packed);
}

static Text forged_image(const Rig *rig, const char *sql)
{
    char *path = saves_path(&rig->game->saves, "w");
    Text image = {0};
    forge_save(rig, "w", sql);
    assert_true(file_read(path, MAX_SAVE_MIB, &image, &(Error){0}));
    free(path);
    return image;
}

static void refuse_forgery(Rig *rig, const char *sql, const char *expected)
{
    Text image = forged_image(rig, sql);
    refuse_image(rig, &image, expected);
    text_free(&image);
}

TEST(only_our_own_schema_is_accepted)
{
    static const char *const forgeries[] = {
        "ALTER TABLE settings ADD COLUMN extra AS (length(key))",
        "ALTER TABLE names RENAME COLUMN name TO nome",
        "CREATE TABLE extra (a)",
        "CREATE INDEX extra ON kinds (length(value))",
        "CREATE VIEW extra AS SELECT 1",
        "CREATE TRIGGER extra AFTER INSERT ON seal BEGIN SELECT 1; END",
        ("PRAGMA writable_schema = ON; INSERT INTO sqlite_schema VALUES ('table', 'extra', "
         "'extra', 0, 'CREATE VIRTUAL TABLE extra USING fts5(a)')"),
        ("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = 2 WHERE name = 'names'"),
        "ANALYZE",
        NULL,
    };
    Rig rig = rig_start((RigDesc){0});
    EACH_WITH (sql, forgeries)
        refuse_forgery(&rig, sql, "its tables are not those");

    // Each column takes twice as long to compile as the one before.
    Text sql = {0};
    text_add(&sql, "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = 'CREATE TABLE "
                   "settings (key TEXT PRIMARY KEY, c0 TEXT");
    for (int i = 0; i < 60; i++)
        text_format(&sql, ", c%d AS (c%d || c%d)", i + 1, i, i);
    text_add(&sql, ", value AS (c60)) WITHOUT ROWID' WHERE name = 'settings'");
    refuse_forgery(&rig, sql.bytes, "its tables are not those");
    text_free(&sql);
    rig_stop(&rig);
}

TEST(a_forged_save_never_becomes_the_backup)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "save w\nsave w");
    forge_save(&rig, "w", "CREATE TABLE extra (a)");
    refuse(&rig, "load w", "load w.save.bak");
    run(&rig, "save w");
    assert_true(hash_of_save(&rig, "w.save.bak") == world_hash(rig.world));
    rig_stop(&rig);
}

TEST(the_rows_of_a_save_are_bounded)
{
    Rig rig = rig_start((RigDesc){0});
    Error sql;
    error_set(&sql,
              "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT %d) "
              "INSERT INTO names SELECT '', '', i, '' FROM n",
              MAX_SAVE_ROWS);
    forge_save(&rig, "w", sql.message);
    refuse(&rig, "load w", "more rows than the limit");
    refuse_forgery(&rig, "INSERT INTO kinds VALUES ('a', 'b', zeroblob(5000))", "a text longer");
    rig_stop(&rig);
}

// The root of each large table is made its own last child, so that a scan of it has no end.
TEST(a_save_whose_pages_go_round_in_a_circle_is_refused)
{
    enum { PAGE = 4096, INNER_INDEX = 2, INNER_TABLE = 5, LAST_CHILD = 8 };
    Rig rig = rig_busy(6, NULL);
    static const char *const tables[] = {"fields", "kinds", "names", NULL};
    EACH_WITH (table, tables) {
        Text image = save_encode(rig.world);
        sqlite3 *database = database_open(&image, &(Error){0});
        sqlite3_stmt *row =
            DATABASE_QUERY(database, "SELECT rootpage FROM sqlite_schema WHERE name = ?", table);
        assert_int_equal(sqlite3_step(row), SQLITE_ROW);
        const int root = sqlite3_column_int(row, 0);
        sqlite3_finalize(row);
        sqlite3_close(database);
        char *page = image.bytes + (root - 1) * PAGE;
        assert_true(page[0] == INNER_INDEX || page[0] == INNER_TABLE);
        memcpy(page + LAST_CHILD, (const char[]){0, 0, 0, (char)root}, 4);
        database_seal(&image);
        plant_save(&rig, "w", image.bytes, image.length);
        refuse(&rig, "load w", "damaged");
        text_free(&image);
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
        const Table table = world_table(rig.world, random_below(&random, TABLE_COUNT));
        const Field *field = &table.fields[random_below(&random, table.field_count)];
        const size_t at = 1 + (size_t)random_below(&random, table.count * (int)field->size);
        const size_t other =
            1 + (at - 1) % field->size + field->size * (size_t)random_below(&random, table.count);
        Error sql;
        error_set(
            &sql,
            "UPDATE fields SET data = CAST(substr(data, 1, %zu) || iif(%d, x'%02x', substr(data, "
            "%zu, 1)) || substr(data, %zu) AS BLOB) WHERE sheet = '%s' AND field = '%s'",
            at - 1, i % 3, random_below(&random, i % 2 ? 256 : 16), other, at + 1, table.name,
            field->name);
        forge_save(&rig, "w", sql.message);
        char *path = saves_path(&rig.game->saves, "w");
        Text warnings = {0};
        if (game_load(opener.game, path, &warnings, &sql)) {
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
