// Finds the files that go by a name, such as models and sounds, among the game's own, the mods' and
// the player's. It also keeps a mod from reaching anything outside its own folder.
#pragma once

#include "core/os.h"

typedef struct AssetFolder {
    char *path;
    bool is_mod;
    bool is_off; // a mod that only assets_find_even_off looks into
} AssetFolder;

// The game's assets/, each mod, and last the player's own folder. Later ones win.
typedef ARRAY(AssetFolder) AssetFolders;

AssetFolders asset_folders_clone(const AssetFolders *folders);
bool asset_folders_equal(const AssetFolders *a, const AssetFolders *b);
void asset_folders_free(AssetFolders *folders);

typedef struct AssetType {
    const char *noun, *subfolder;
    const char *suffixes[4]; // in the order of preference, and ended by a null
} AssetType;

extern const AssetType model_assets, sound_assets, brain_assets, showcase_assets;
extern const AssetType *const asset_types[]; // those, ended by a null

// A file that was found, and has not been opened. All zero is none.
typedef struct Asset {
    char *path;
    char *fence; // the mod's folder that it and what it names must stay in, or null
} Asset;

typedef ARRAY(Asset) Assets;

// A file in one of the folders, with the fence that it has there.
Asset asset_at(const AssetFolders *folders, const char *path);
Asset asset_clone(const Asset *asset);
void asset_free(Asset *asset);
void assets_free(Assets *assets);

bool asset_type_matches(const AssetType *type, const char *path);

// The file of that name in the last folder that has one. Letter case, spaces, hyphens and
// underscores make no difference, and a folder of that name stands for the one such file in it. The
// error offers the nearest name.
bool assets_find(const AssetFolders *folders, const AssetType *type, const char *name, Asset *asset,
                 Error *error);

// The same, but failing that in a mod that is off, whose creatures may still be in the world.
bool assets_find_even_off(const AssetFolders *folders, const AssetType *type, const char *name,
                          Asset *asset, Error *error);

bool assets_have(const AssetFolders *folders, const AssetType *type, const char *name,
                 Error *error);

// Adds all of that type in one folder, in the order of their paths.
void assets_list(const AssetFolder *folder, const AssetType *type, Assets *assets);

// Adds the name that a file of the list goes by.
void asset_print_name(const Asset *asset, const AssetType *type, Text *name);

// The files of that name which say how the interface looks or what it says, from the first folder
// to the last. A mod has its in interface/, since every .ini beside that is config.
Assets assets_of_interface(const AssetFolders *folders, const char *file_name);
void assets_list_interface(const AssetFolder *folder, const char *file_name, Assets *assets);

// Call it before opening one. False for anything but an ordinary file, and for a link that leads
// out of its mod.
bool asset_may_open(const Asset *asset, Error *error);

// The path of a file that an asset names, relative to itself, to be released with free(). It may
// not exist. Null if it lies outside the asset's mod or, with no mod, outside the asset's folder.
char *asset_reach(const Asset *asset, const char *relative, Error *error);
