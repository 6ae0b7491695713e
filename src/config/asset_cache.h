// Keeps track of the files of one type that have been asked for by name, such as models. It reads
// them in the background, and again whenever one is saved or another file comes to bear its name.
// What a file holds is handed to the cache's owner, between frames.
#pragma once

#include "config/assets.h"
#include "config/file_watch.h"
#include "config/report.h"
#include "core/thread.h"

typedef struct AssetLoader {
    const AssetType *type;
    // Called on any thread. Null if the file has errors.
    void *(*load)(const Asset *file, const void *options, Strings *other_files, Report *report);
    void (*release)(void *content);
} AssetLoader;

typedef enum Delivery {
    DELIVERY_NONE,
    DELIVERY_CONTENT, // to replace whatever the owner has
    DELIVERY_FAILURE, // it has no file, or one that has never been good
    DELIVERY_REMOVAL, // its file has gone; remove it, and add it again if it is still wanted
} Delivery;

typedef struct CachedAsset {
    char name[NAME_SIZE];
    const void *options;     // for the loader; the owner keeps them
    Asset file;              // that was last read, or none
    Strings other_files;     // that it names
    Report report;           // of that reading
    bool was_read, was_good; // ever

    Delivery delivery; // that its owner has yet to take
    void *content;

    struct Reading *reading; // under way, or null
    bool is_due;             // to be read

    // These belong to a scan while it runs.
    Asset found;      // the file that bears its name
    uint64_t listing; // the cache's, when that was found
    FileWatch watch;
} CachedAsset;

// What the player has yet to be told.
typedef struct AssetNews {
    Strings reloaded; // the names of files
    Text errors, warnings;
    Text missing;            // warnings that there is no such file
    bool has_other_findings; // than when the news was last taken
} AssetNews;

void asset_news_free(AssetNews *news);

// Takes note that the findings about a file have changed from one report to another.
void asset_news_add(AssetNews *news, const Report *before, const Report *after);

// Of the game's own folder.
typedef struct OwnListing {
    uint64_t stamp, hash;
    int age; // in looks
} OwnListing;

// It must stay where it is.
typedef struct AssetCache {
    const AssetLoader *loader;
    AssetFolders folders;
    ARRAY(CachedAsset *) assets;
    AssetNews news;
    OwnListing own;
    uint64_t listing; // changes when files of its type come or go
    int unread;       // how many are due or being read
    double next_look;
    struct Scan *scan; // under way, or null
} AssetCache;

void asset_cache_init(AssetCache *cache, const AssetLoader *loader, const AssetFolders *folders);
void asset_cache_free(AssetCache *cache);

// Only a file of the game's own is known to be quick to read, so no other is delivered at once.
typedef enum Haste { READ_SOON, READ_AT_ONCE } Haste;

CachedAsset *asset_cache_add(AssetCache *cache, const char *name, const void *options, Haste haste);
void asset_cache_remove(AssetCache *cache, CachedAsset *asset);

// Call it in each frame, with the time in seconds.
void asset_cache_update(AssetCache *cache, const AssetFolders *folders, double now);

// Looks at the files now, and waits until all that is new or changed has been read.
void asset_cache_settle(AssetCache *cache);

// With DELIVERY_CONTENT, the content is then the caller's.
Delivery asset_cache_take(CachedAsset *asset, void **content);

// Adds the findings of each file as it was last read.
void asset_cache_report(const AssetCache *cache, Report *report);
