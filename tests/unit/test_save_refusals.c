// Saves that are damaged, or newer than this game's, are refused and kept.
#include <string.h>

#include "runner/test.h"
#include "save/database.h"
#include "support/saves.h"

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
