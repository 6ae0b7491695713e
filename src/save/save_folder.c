#include "save/save_folder.h"

#include <string.h>

#include "save/database.h"

#define ENDING ".save"
#define BACKUP_ENDING ".bak"

static const char *const endings[] = {[USE_NAMED] = ENDING,
                                      [USE_AUTOMATIC] = ".auto" ENDING,
                                      [USE_QUICK] = ".quick" ENDING,
                                      [USE_BACKUP] = BACKUP_ENDING};

SaveFolder saves_new(const char *user_folder)
{
    return (SaveFolder){.user_folder = string_clone(user_folder),
                        .path = path_join(user_folder, "saves")};
}

void saves_free(SaveFolder *saves)
{
    ARRAY_EACH (KnownSave, known, saves->known)
        free(known->path);
    ARRAY_FREE(saves->known);
    free(saves->path);
    free(saves->user_folder);
}

// The path with one ending, if it has it, exchanged for another.
static char *with_ending(const char *path, const char *old, const char *new)
{
    Text text = {0};
    text_add_bytes(&text, path,
                   (int)(strlen(path) - (string_ends_with(path, old) ? strlen(old) : 0)));
    text_add(&text, new);
    return text.bytes;
}

char *saves_path(const SaveFolder *saves, const char *name)
{
    if (path_has_folder(name))
        return path_typed(name);
    char *file =
        with_ending(name, ENDING, string_ends_with(name, ENDING BACKUP_ENDING) ? "" : ENDING);
    char *path = path_join(saves->path, file);
    free(file);
    return path;
}

char *saves_name(const SaveFolder *saves, const char *path)
{
    char *name = with_ending(path_file_name(path), ENDING, "");
    char *found = saves_path(saves, name);
    const bool same = strcmp(found, path) == 0;
    free(found);
    if (same)
        return name;
    free(name);
    return string_clone(path);
}

SaveUse save_use_of(const char *path)
{
    SaveUse use = USE_BACKUP;
    while (use != USE_NAMED && !string_ends_with(path, endings[use]))
        use--;
    return use;
}

char *save_sibling(const char *path, SaveUse use)
{
    char *original = with_ending(path, BACKUP_ENDING, "");
    char *sibling = with_ending(original, endings[save_use_of(original)], endings[use]);
    free(original);
    return sibling;
}

char *save_backup_of(const char *path)
{
    return with_ending(path, "", BACKUP_ENDING);
}

static KnownSave *find_known(const SaveFolder *saves, const char *path)
{
    ARRAY_EACH (KnownSave, known, saves->known)
        if (strcmp(known->path, path) == 0 || file_is_same(known->path, path))
            return known;
    return NULL;
}

static void remember(SaveFolder *saves, const char *path, uint64_t seal)
{
    KnownSave *known = find_known(saves, path);
    if (known)
        known->seal = seal;
    else
        ARRAY_PUSH(saves->known, (KnownSave){string_clone(path), seal});
}

// A quick save that has outlived its world keeps the name, or F9 in a new one would go back to it.
static bool is_taken(const char *path)
{
    char *quick = save_sibling(path, USE_QUICK);
    const bool taken =
        file_exists(path) || (save_use_of(path) == USE_AUTOMATIC && file_exists(quick));
    free(quick);
    return taken;
}

static char *first_free(const char *path)
{
    const char *old = endings[save_use_of(path)];
    char *found = string_clone(path);
    for (int number = 2; is_taken(found); number++) {
        Text ending = {0};
        text_format(&ending, "-%d%s", number, string_ends_with(path, old) ? old : "");
        free(found);
        found = with_ending(path, old, ending.bytes);
        text_free(&ending);
    }
    return found;
}

char *saves_claim(SaveFolder *saves, const char *path)
{
    char *found = first_free(path);
    remember(saves, found, 0);
    return found;
}

static int newest_first(const void *a, const void *b)
{
    const double first = file_written_at(*(char *const *)a);
    const double second = file_written_at(*(char *const *)b);
    return (first < second) - (first > second);
}

Strings saves_list(const SaveFolder *saves)
{
    Strings paths = folder_list(saves->path, ENDING);
    if (paths.count > 1)
        qsort(paths.items, (size_t)paths.count, sizeof(char *), newest_first);
    return paths;
}

bool saves_discard(const SaveFolder *saves, const char *path, Error *error)
{
    char *folder = path_join(saves->path, "deleted");
    char *wanted = path_join(folder, path_file_name(path));
    char *to = first_free(wanted);
    char *backup = save_backup_of(path);
    char *backup_to = save_backup_of(to);
    const FileHandle lock = file_lock(path);
    const bool moved =
        file_move(path, to, error) && (!file_exists(backup) || file_move(backup, backup_to, error));
    file_unlock(lock);
    free(backup_to);
    free(backup);
    free(to);
    free(wanted);
    free(folder);
    return moved;
}

static bool refuse_missing(const SaveFolder *saves, const char *path, Error *error)
{
    char *typed = with_ending(path_file_name(path), ENDING, "");
    Suggestion suggestion = {.typed = typed};
    Strings paths = saves_list(saves);
    for (int i = 0; i < paths.count; i++) {
        char *name = saves_name(saves, paths.items[i]);
        suggestion_offer(&suggestion, name);
        free(name);
    }
    strings_free(&paths);
    free(typed);
    return FAIL(error, "there is no save %s%s", path,
                suggestion.hint[0] ? suggestion.hint : "; `saves` lists them");
}

static SaveCondition condition_of(const char *path)
{
    Text image = {0};
    Error unused;
    const bool is_read = file_is_ordinary(path) && file_read(path, MAX_SAVE_MIB, &image, &unused);
    const SaveCondition condition = is_read ? database_examine(&image, &unused) : SAVE_FOREIGN;
    text_free(&image);
    return condition;
}

bool save_is_damaged(const char *path)
{
    const SaveCondition condition = condition_of(path);
    return condition != SAVE_SOUND && condition != SAVE_NEWER;
}

static void offer_backup(const SaveFolder *saves, const char *path, Error *error)
{
    char *backup = save_backup_of(path);
    char *name = saves_name(saves, backup);
    if (condition_of(backup) == SAVE_SOUND)
        error_set(error, "%s. Its backup is sound; to open that: load %s", error->message, name);
    free(name);
    free(backup);
}

static bool read_save(SaveFolder *saves, const char *path, const Layers *layers, Loaded *loaded,
                      Error *error)
{
    if (!file_exists(path))
        return refuse_missing(saves, path, error);
    if (!file_is_ordinary(path))
        return FAIL(error, "%s is not a save: it is not an ordinary file", path);
    Text image = {0};
    const bool ok = file_read(path, MAX_SAVE_MIB, &image, error) &&
                    (database_examine(&image, error) == SAVE_SOUND ||
                     FAIL(error, "%s %s", path, error->message)) &&
                    (save_decode(&image, layers, loaded, error) ||
                     FAIL(error, "%s is damaged: %s", path, error->message));
    if (ok)
        remember(saves, path, database_seal_of(&image));
    text_free(&image);
    return ok;
}

bool saves_load(SaveFolder *saves, const char *path, const Layers *layers, Loaded *loaded,
                Error *error)
{
    if (read_save(saves, path, layers, loaded, error))
        return true;
    offer_backup(saves, path, error);
    return false;
}

static bool may_replace(const SaveFolder *saves, const char *path, const Text *old,
                        SaveCondition condition, Error *error)
{
    const KnownSave *known = find_known(saves, path);
    if (condition == SAVE_NEWER)
        return FAIL(error, "%s is from a newer version of Golemwood, so it is left as it is", path);
    if (condition == SAVE_FOREIGN && !known && !string_ends_with(path, ENDING))
        return FAIL(error, "%s is not a Golemwood save, so it is left as it is", path);
    if (condition == SAVE_SOUND && known && known->seal != database_seal_of(old))
        return FAIL(error, "another game has made a newer save in %s, so it is left as it is",
                    path);
    return true;
}

// Only a sound save becomes the backup. A damaged one is put aside, in case it can be mended.
static StoreResult replace_save(const SaveFolder *saves, const char *path, const Text *image,
                                const Text *old, Error *error)
{
    if (old->length == 0)
        return file_write(path, image->bytes, image->length, error) ? STORE_DONE : STORE_FAILED;
    const SaveCondition condition = database_examine(old, error);
    if (!may_replace(saves, path, old, condition, error))
        return STORE_REFUSED;
    char *kept_as = with_ending(path, "", condition == SAVE_SOUND ? BACKUP_ENDING : ".damaged");
    const bool written = file_write_with_backup(path, image, kept_as, old, error);
    free(kept_as);
    return written ? STORE_DONE : STORE_FAILED;
}

StoreResult saves_store(SaveFolder *saves, const char *path, const Text *image, Error *error)
{
    const FileHandle lock = file_lock(path);
    Text old = {0};
    const StoreResult result = !file_is_ordinary(path) || file_read(path, MAX_SAVE_MIB, &old, error)
                                   ? replace_save(saves, path, image, &old, error)
                                   : STORE_FAILED;
    text_free(&old);
    file_unlock(lock);
    if (result == STORE_DONE) {
        remember(saves, path, database_seal_of(image));
    } else if (result == STORE_REFUSED) {
        char *other = first_free(path);
        char *name = saves_name(saves, other);
        error_set(error, "%s; use another name: save %s", error->message, name);
        free(name);
        free(other);
    } else {
        error_set(error, "%s; the world was not saved, and any earlier save is unharmed",
                  error->message);
    }
    return result;
}
