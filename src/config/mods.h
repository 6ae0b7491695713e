// The mods that there are: which of them are in force, and in what order.
#pragma once

#include "config/manifest.h"

enum { MAX_MODS = 128 };

// Where to look for them.
typedef struct ModSearch {
    const char *assets_folder; // the examples are in its mods/
    const char *user_folder;   // or null
    Strings given;             // the folders that were named one by one
    bool only_given;           // and what those need
} ModSearch;

// Of two with one name, that from the later home is the one that counts.
typedef enum ModHome {
    MOD_EXAMPLE,   // off until it is switched on
    MOD_INSTALLED, // on until it is switched off
    MOD_GIVEN,     // always on
} ModHome;

typedef struct Mod {
    char name[MOD_NAME_SIZE];
    char *folder; // that its files are in
    ModHome home;
    Manifest manifest;
    bool is_on;
    bool is_in_force; // it is on, and so is all that it needs
} Mod;

// In order of name, but each after those that it needs.
typedef ARRAY(Mod) Mods;

// Where the mods of the game's assets or the player's folder are, to be released with free().
char *mods_folder_in(const char *parent);

// The report is told of what was unpacked wrongly, and of needs that are not met.
Mods mods_find(const ModSearch *search, Report *report);

// A cheaper look, which reads no manifest, and takes whatever is on to be in force.
Mods mods_glance(const ModSearch *search, Report *report);

Mods mods_clone(const Mods *mods);
void mods_free(Mods *mods);

// Null, with the nearest name in the error, if there is none.
const Mod *mods_lookup(const Mods *mods, const char *name, Error *error);

// The names of all that must be switched along with one, and its own: what it needs, to go on, or
// what needs it, to go off. Those that are so already are left out.
Strings mods_list_switching(const Mods *mods, const Mod *mod, bool on);

static inline const char *mod_title(const Mod *mod)
{
    return mod->manifest.title[0] ? mod->manifest.title : mod->name;
}
