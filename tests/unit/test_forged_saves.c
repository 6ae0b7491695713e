// A stranger's save, sealed as ours are, can neither crash the game nor hang it.
#include <string.h>

#include "runner/test.h"
#include "save/compression.h"
#include "save/database.h"
#include "sim/data/tables.h"
#include "support/saves.h"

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
    Text packed = compression_encode(image);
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
    // So that some slots are free, and no table is empty.
    run(&rig, "spawn pig 40 at 32 32 spread 9\nkill pig\nwait 1\nkill meat\nspawn pig as p");
    ADD(rig.world, LastBlow, named(&rig, "p"));
    rig.world->wild = true;
    run(&rig,
        "god on\ngive rune_of_home\nspawn bound_golem as fallen with owner=player\nkill fallen\n"
        "spawn bound_golem ahead 2 as g with owner=player\nrune g 1 rune_of_home\n"
        "spawn wolf ahead 3 with owner=player\nspawn bird 4 ahead 1\nwait 0.5");

    run(&rig, "spawn post at 5 5\nfill floor 5 5 15 5 level 1\nspawn rabbit at 6 5 level 1\nspawn "
              "signpost ahead 3 as s\nwrite s hello\n"
              "give log 3\nbuild wall\nlook 0 -30\npress attack\nstep");
    run(&rig, "spawn moss_slam at 40 40\nspawn cinder at 50 50 as c");
    ADD(rig.world, Fishing, first_player(rig.world));
    ADD(rig.world, Revival, first_player(rig.world));
    ADD(rig.world, Abed, first_player(rig.world));
    ADD(rig.world, Shares, first_player(rig.world));
    ADD(rig.world, Poise, named(&rig, "c"));
    ADD(rig.world, Raider, named(&rig, "c"));
    if (!HAS(rig.world, HintLog, first_player(rig.world)))
        ADD(rig.world, HintLog, first_player(rig.world));
    for (int i = 0; i < TABLE_COUNT; i++)
        CHECK(world_table(rig.world, i).count > 0, "give the table %s a row to forge",
              world_table(rig.world, i).name);
    int opened = 0;
    const int tries = soak(50, 8000);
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
