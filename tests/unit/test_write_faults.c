// Writes that fail, or are killed, lose no save, config or recording.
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
        const StoreResult result = saves_store(&rig.game->saves, path, &image, &(Error){0});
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
