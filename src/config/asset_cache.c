// There are no locks. A reading has copies of all that it needs. A scan owns `found`, `listing` and
// `watch` of each asset that was idle when it began, and no asset is removed until it has ended.
#include "config/asset_cache.h"

#include <string.h>

#include "core/random.h"

enum { MOST_READINGS = 4, LOOKS_TO_A_LISTING = 20 };

// One file being found and read.
typedef struct Reading {
    Thread *thread;
    const AssetLoader *loader;
    const CachedAsset *asset;
    AssetFolders folders;
    Asset file;
    Strings other_files;
    Report report;
    void *content;
    uint64_t stamp;
    bool must_repeat;
} Reading;

// One look at the files.
typedef struct Scan {
    Thread *thread;
    const AssetCache *cache;
    ARRAY(CachedAsset *) assets; // at its end, only those that have changed
    OwnListing own;
    uint64_t listing;
    bool is_final; // it does not wait for a change to hold
} Scan;

void asset_news_free(AssetNews *news)
{
    strings_free(&news->reloaded);
    text_free(&news->errors);
    text_free(&news->warnings);
    text_free(&news->missing);
    news->has_other_findings = false;
}

static bool reports_equal(const Report *a, const Report *b)
{
    bool same = a->findings.count == b->findings.count;
    for (int i = 0; same && i < a->findings.count; i++)
        same = strcmp(a->findings.items[i].line, b->findings.items[i].line) == 0;
    return same;
}

static void add_news(AssetNews *news, const Report *before, const Report *after, Text *warnings)
{
    if (reports_equal(before, after))
        return;
    report_print(after, true, &news->errors);
    report_print(after, false, warnings);
    news->has_other_findings = true;
}

void asset_news_add(AssetNews *news, const Report *before, const Report *after)
{
    add_news(news, before, after, &news->warnings);
}

static uint64_t stamp_of(const Asset *file, const Strings *other_files)
{
    if (!file->path)
        return 0;
    uint64_t stamp = hash_bytes(file_stamp(file->path), file->path, strlen(file->path));
    for (int i = 0; i < other_files->count; i++)
        stamp = hash_mix(stamp, file_stamp(other_files->items[i]));
    return stamp;
}

static bool strings_equal(const Strings *a, const Strings *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = strcmp(a->items[i], b->items[i]) == 0;
    return same;
}

// The stamp is taken first, so that a change during the reading is noticed. That cannot be done for
// files that are newly named, so if there was trouble it is read once more.
static void read_file(void *context)
{
    Reading *reading = context;
    const CachedAsset *asset = reading->asset;
    const AssetLoader *loader = reading->loader;
    Error error;
    if (!assets_find_even_off(&reading->folders, loader->type, asset->name, &reading->file,
                              &error)) {
        report_file_warning(&reading->report, loader->type->subfolder, 0, "%s", error.message);
        return;
    }
    reading->stamp = stamp_of(&reading->file, &asset->other_files);
    reading->content =
        loader->load(&reading->file, asset->options, &reading->other_files, &reading->report);
    if (strings_equal(&reading->other_files, &asset->other_files))
        return;
    reading->stamp = stamp_of(&reading->file, &reading->other_files);
    reading->must_repeat = reading->other_files.count > 0 && reading->report.findings.count > 0;
}

static Reading *begin_reading(const AssetCache *cache, CachedAsset *asset)
{
    asset->is_due = false;
    asset->reading = NEW(Reading, 1);
    *asset->reading = (Reading){
        .loader = cache->loader, .asset = asset, .folders = asset_folders_clone(&cache->folders)};
    return asset->reading;
}

static void deliver(const AssetCache *cache, CachedAsset *asset, Delivery delivery, void *content)
{
    if (asset->content)
        cache->loader->release(asset->content);
    asset->delivery = delivery;
    asset->content = content;
}

static void forget_file(CachedAsset *asset)
{
    asset_free(&asset->file);
    strings_free(&asset->other_files);
    report_free(&asset->report);
}

// A faulty file delivers nothing in place of a good one.
static void deliver_reading(AssetCache *cache, CachedAsset *asset, Reading *reading)
{
    const bool is_unchanged = asset->was_read && reading->stamp == asset->watch.read &&
                              reports_equal(&asset->report, &reading->report);
    if (asset->file.path && !reading->file.path) {
        report_free(&reading->report);
        deliver(cache, asset, DELIVERY_REMOVAL, NULL);
    } else if (reading->content && is_unchanged) {
        cache->loader->release(reading->content);
    } else if (reading->content) {
        deliver(cache, asset, DELIVERY_CONTENT, reading->content);
        if (asset->was_read)
            ARRAY_PUSH(cache->news.reloaded, string_clone(path_file_name(reading->file.path)));
    } else if (!asset->was_read) {
        deliver(cache, asset, DELIVERY_FAILURE, NULL);
    }
    add_news(&cache->news, &asset->report, &reading->report,
             reading->file.path ? &cache->news.warnings : &cache->news.missing);
}

static void end_reading(AssetCache *cache, CachedAsset *asset)
{
    Reading *reading = asset->reading;
    thread_finish(&reading->thread);
    asset->was_good |= reading->content != NULL;
    deliver_reading(cache, asset, reading);
    forget_file(asset);
    asset->file = reading->file;
    asset->other_files = reading->other_files;
    asset->report = reading->report;
    asset->watch = file_watch_at(reading->stamp);
    asset->listing = 0;
    asset->was_read = true;
    asset->is_due = reading->must_repeat;
    asset->reading = NULL;
    cache->unread -= !asset->is_due;
    asset_folders_free(&reading->folders);
    free(reading);
}

static void run_readings(AssetCache *cache, bool waits)
{
    int running = 0;
    ARRAY_EACH (CachedAsset *, asset, cache->assets) {
        if ((*asset)->reading && (waits || thread_is_done((*asset)->reading->thread)))
            end_reading(cache, *asset);
        running += (*asset)->reading != NULL;
    }
    ARRAY_EACH (CachedAsset *, asset, cache->assets)
        if ((*asset)->is_due && running++ < MOST_READINGS) {
            Reading *reading = begin_reading(cache, *asset);
            reading->thread = thread_start(read_file, reading);
        }
}

static uint64_t hash_listing(const AssetFolder *folder, const AssetType *type, uint64_t hash)
{
    Assets files = {0};
    assets_list(folder, type, &files);
    ARRAY_EACH (const Asset, file, files)
        hash = hash_bytes(hash, file->path, strlen(file->path));
    assets_free(&files);
    return hash;
}

// The game's own folder is large and seldom changes. Its stamp tells of that on most file systems.
static uint64_t list_folders(const AssetCache *cache, OwnListing *own)
{
    const AssetType *type = cache->loader->type;
    char *path = path_join(cache->folders.items[0].path, type->subfolder);
    const uint64_t stamp = file_stamp(path);
    free(path);
    if (stamp != own->stamp || ++own->age == LOOKS_TO_A_LISTING)
        *own = (OwnListing){.stamp = stamp, .hash = hash_listing(cache->folders.items, type, 1)};
    uint64_t hash = own->hash;
    for (int i = 1; i < cache->folders.count; i++)
        hash = hash_listing(&cache->folders.items[i], type, hash);
    return hash;
}

static void scan_files(void *context)
{
    Scan *scan = context;
    const AssetCache *cache = scan->cache;
    int changed = 0;
    scan->listing = list_folders(cache, &scan->own);
    for (int i = 0; i < scan->assets.count; i++) {
        CachedAsset *asset = scan->assets.items[i];
        if (asset->listing != scan->listing) {
            asset_free(&asset->found);
            assets_find_even_off(&cache->folders, cache->loader->type, asset->name, &asset->found,
                                 &(Error){0});
            asset->listing = scan->listing;
        }
        const uint64_t stamp = stamp_of(&asset->found, &asset->other_files);
        if (file_watch_look(&asset->watch, stamp) || (scan->is_final && stamp != asset->watch.read))
            scan->assets.items[changed++] = asset;
    }
    scan->assets.count = changed;
}

static void begin_scan(AssetCache *cache, bool is_final)
{
    Scan *scan = cache->scan = NEW(Scan, 1);
    *scan = (Scan){.cache = cache, .own = cache->own, .is_final = is_final};
    ARRAY_EACH (CachedAsset *, asset, cache->assets)
        if (!(*asset)->is_due && !(*asset)->reading)
            ARRAY_PUSH(scan->assets, *asset);
    scan->thread = thread_start(scan_files, scan);
}

static void end_scan(AssetCache *cache)
{
    Scan *scan = cache->scan;
    if (!scan)
        return;
    thread_finish(&scan->thread);
    ARRAY_EACH (CachedAsset *, asset, scan->assets)
        (*asset)->is_due = true;
    cache->unread += scan->assets.count;
    cache->own = scan->own;
    cache->listing = scan->listing;
    cache->scan = NULL;
    ARRAY_FREE(scan->assets);
    free(scan);
}

void asset_cache_init(AssetCache *cache, const AssetLoader *loader, const AssetFolders *folders)
{
    *cache = (AssetCache){.loader = loader, .folders = asset_folders_clone(folders)};
}

void asset_cache_free(AssetCache *cache)
{
    end_scan(cache);
    while (cache->assets.count > 0)
        asset_cache_remove(cache, cache->assets.items[0]);
    ARRAY_FREE(cache->assets);
    asset_folders_free(&cache->folders);
    asset_news_free(&cache->news);
}

// True also if there is no such file, which takes no time to read either.
static bool is_the_games_own(const AssetCache *cache, const char *name)
{
    const AssetFolders others = {.items = cache->folders.items + 1,
                                 .count = cache->folders.count - 1};
    Asset file;
    const bool is_added =
        assets_find_even_off(&others, cache->loader->type, name, &file, &(Error){0});
    asset_free(&file);
    return !is_added;
}

CachedAsset *asset_cache_add(AssetCache *cache, const char *name, const void *options, Haste haste)
{
    CachedAsset *asset = NEW(CachedAsset, 1);
    *asset = (CachedAsset){.options = options, .is_due = true};
    string_copy(asset->name, sizeof asset->name, name);
    ARRAY_PUSH(cache->assets, asset);
    cache->unread++;
    if (haste == READ_AT_ONCE && is_the_games_own(cache, name)) {
        read_file(begin_reading(cache, asset));
        end_reading(cache, asset);
    }
    return asset;
}

void asset_cache_remove(AssetCache *cache, CachedAsset *asset)
{
    end_scan(cache);
    if (asset->reading)
        end_reading(cache, asset);
    cache->unread -= asset->is_due;
    cache->news.has_other_findings |= asset->report.findings.count > 0;
    deliver(cache, asset, DELIVERY_NONE, NULL);
    int index = 0;
    while (cache->assets.items[index] != asset)
        index++;
    ARRAY_REMOVE(cache->assets, index, 1);
    forget_file(asset);
    asset_free(&asset->found);
    free(asset);
}

void asset_cache_update(AssetCache *cache, const AssetFolders *folders, double now)
{
    if (!asset_folders_equal(&cache->folders, folders)) {
        end_scan(cache);
        asset_folders_free(&cache->folders);
        cache->folders = asset_folders_clone(folders);
        cache->next_look = now;
    }
    if (cache->scan && thread_is_done(cache->scan->thread))
        end_scan(cache);
    if (cache->unread > 0)
        run_readings(cache, false);
    if (!cache->scan && now >= cache->next_look) {
        cache->next_look = now + LOOK_INTERVAL;
        begin_scan(cache, false);
    }
}

void asset_cache_settle(AssetCache *cache)
{
    end_scan(cache);
    while (cache->unread > 0)
        run_readings(cache, true);
    begin_scan(cache, true);
    end_scan(cache);
    while (cache->unread > 0)
        run_readings(cache, true);
}

Delivery asset_cache_take(CachedAsset *asset, void **content)
{
    const Delivery delivery = asset->delivery;
    *content = asset->content;
    asset->delivery = DELIVERY_NONE;
    asset->content = NULL;
    return delivery;
}

void asset_cache_report(const AssetCache *cache, Report *report)
{
    ARRAY_EACH (CachedAsset *, asset, cache->assets)
        report_add_copy(report, &(*asset)->report);
}
