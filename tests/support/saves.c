#include "support/saves.h"

#include "save/database.h"
#include "support/maps.h"

Rig rig_busy(uint64_t seed, const char *config)
{
    Random random = random_stream(seed, 7);
    const Rows rows = rows_random(&random);
    Rig rig = rig_start((RigDesc){.rows = rows.text, .seed = seed, .config = config});
    run(&rig, "places add way_cairn at 13 13\npins add 5 5 here");
    run(&rig, "god on\nspawn rock 6 at 32 32 spread 20\nspawn tree 6 at 32 32 spread 20\nspawn "
              "twig 3 at 32 32 spread 20\n"
              "spawn stone 3 at 32 32 spread 9\nspawn pig at 30 30 as 돼지 with hp=40 team=red "
              "owner=player");
    run(&rig, "spawn campfire at 32 36\ngive meat 2\ngive wall 9\ngive bow\ngive arrow 30\ngive "
              "shovel\ngive berry 3\nspawn wall 5 at 25 25\nspawn door at 28 28\n"
              "spawn fence 4 at 38 38\nspawn chest at 30 35\nspawn trap at 36 30\nspawn roof 4 at "
              "32 32\nspawn floor 4 at 32 32\nspawn bush 2 at 20 40\nkill bush");
    run(&rig, "players add guest\nas guest give stone\nkill guest\nas guest respawn\nplayers add "
              "absent\nplayers remove absent");
    EACH_WITH (species, all_species)
        run(&rig, "spawn %s 3 at 32 32 spread 14", species);
    run(&rig, "press forward\npress turn_left\npress attack\nkill crab\nwait 1.5");
    return rig;
}

Text read_saved(const Rig *rig)
{
    Text image = {0};
    Error error;
    CHECK(file_read(cJSON_GetObjectItem(rig->reply, "file")->valuestring, MAX_SAVE_MIB, &image,
                    &error),
          "%s", error.message);
    return image;
}

void plant_save(const Rig *rig, const char *name, const char *bytes, int size)
{
    char *path = saves_path(&rig->game->saves, name);
    Error error;
    CHECK(file_write(path, bytes, size, &error), "%s", error.message);
    free(path);
}

void forge_save(const Rig *rig, const char *name, const char *sql)
{
    Text image = save_encode(rig->world);
    Error error;
    sqlite3 *database = database_open(&image, &error);
    CHECK(database && sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK, "%s: %s", sql,
          sqlite3_errmsg(database));
    text_free(&image);
    image = database_close(database);
    plant_save(rig, name, image.bytes, image.length);
    text_free(&image);
}

uint64_t hash_of_save(const Rig *rig, const char *name)
{
    SaveFolder saves = saves_new(rig->folder);
    char *path = saves_path(&saves, name);
    Loaded loaded;
    Error error;
    CHECK(saves_load(&saves, path, &rig->game->layers, &loaded, &error), "%s", error.message);
    const uint64_t hash = world_hash(loaded.world);
    loaded_free(&loaded);
    saves_free(&saves);
    free(path);
    return hash;
}
