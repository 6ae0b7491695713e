// The save files as one running game knows them: their names, their backups, and which it may
// replace.
//
// A file is replaced in one step, and only then do its old contents become the backup. So whenever
// a save is cut short one still opens, and a save that fails changes neither file.
#pragma once

#include "save/save.h"

typedef struct KnownSave {
    char *path;
    uint64_t seal; // when this game last read or wrote it, or 0 if it was not there
} KnownSave;

typedef struct SaveFolder {
    char *user_folder, *path;
    ARRAY(KnownSave) known;
} SaveFolder;

SaveFolder saves_new(const char *user_folder);
void saves_free(SaveFolder *saves);

// The full path of a name in the folder or, if it has a slash, of a path. These and every other
// path here are released with free().
char *saves_path(const SaveFolder *saves, const char *name);

// What to type for a path: its name, if it is in the folder.
char *saves_name(const SaveFolder *saves, const char *path);

// A world called NAME saves itself as NAME.auto, and its quick save is NAME.quick. So nothing that
// a player has saved by name is replaced behind their back.
typedef enum SaveUse { USE_NAMED, USE_AUTOMATIC, USE_QUICK, USE_BACKUP } SaveUse;

SaveUse save_use_of(const char *path);

// The automatic or the quick save that goes with a path of any use.
char *save_sibling(const char *path, SaveUse use);

char *save_backup_of(const char *path);

// That path if it is free, or else the same with the first number that is. If another game takes it
// first, storing to it is refused.
char *saves_claim(SaveFolder *saves, const char *path);

// The saves in the folder, newest first.
Strings saves_list(const SaveFolder *saves);

// Moves a save and its backup to the folder `deleted`, from which a player can take them back.
bool saves_discard(const SaveFolder *saves, const char *path, Error *error);

// True unless it is a sound save, or a newer version's.
bool save_is_damaged(const char *path);

// The error of a damaged save offers its backup.
bool saves_load(SaveFolder *saves, const char *path, const Layers *layers, Loaded *loaded,
                Error *error);

typedef enum StoreResult {
    STORE_DONE,
    STORE_REFUSED, // another game's newer save, or a file that is not ours to replace, is there
    STORE_FAILED,
} StoreResult;

// A refusal offers another name.
StoreResult saves_store(SaveFolder *saves, const char *path, const Text *image, Error *error);
