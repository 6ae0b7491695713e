// The config and brain files that there are at this moment, in rising order of precedence.
#pragma once

#include "config/assets.h"
#include "config/layer.h"
#include "config/mods.h"

// Where to look for them.
typedef struct FileSearch {
    char *assets_folder;  // the game's own
    char *user_file;      // or null; the player's mods and brains are in folders beside it
    bool skips_user_file; // but not what is beside it
    Strings mod_folders;
    bool only_given_mods;  // and what they need, with nothing else of the player's
    Strings extra_folders; // of assets
    Strings brain_folders; // besides
    Strings extra_files;   // .ini or .brain
} FileSearch;

FileSearch file_search_clone(const FileSearch *search);
void file_search_free(FileSearch *search);

typedef struct ConfigFile {
    Asset asset;
    Origin origin;
    const Mod *mod; // or null
} ConfigFile;

typedef ARRAY(ConfigFile) ConfigFiles;

typedef struct Listing {
    Mods mods;
    AssetFolders assets;
    ConfigFiles brains;
    // Each mod's begin with its folder, which stands for the mod as a whole.
    ConfigFiles configs;
    uint64_t stamp; // changes when any of them is written, comes or goes
} Listing;

// The report is told what is wrong with the mods' folders.
Listing listing_take(const FileSearch *search, Report *report);
void listing_free(Listing *listing);

// The stamp that a listing would have now.
uint64_t listing_stamp(const FileSearch *search);

// Whatever goes wrong becomes a problem in the layer.
Layer config_file_read(const ConfigFile *file);
