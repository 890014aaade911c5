#include "assets/assets.h"

#include "assets/preload.h"
#include "base/buffer.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/string.h"
#include "os/heap.h"

#include <stdlib.h>

enum { BUCKET_COUNT = 4096 };

typedef struct Version {
    struct Version *older;
    void *asset;
    int first_epoch; // the first epoch that sees it
    int64_t last_used;
    size_t bytes; // 0 until only the history needs it
    int holders;  // versions that were built on this one
    struct Version **held;
    int held_count, held_capacity;
} Version;

// A load that failed while the asset had no version. It fails the same way when that epoch or an
// earlier one is simulated again, even if the file has since been made or fixed.
typedef struct Absence {
    int epoch;
    bool had_file;
    char *message; // NULL if no load has failed
} Absence;

typedef struct Entry {
    const AssetType *type;
    char *path, *options;
    AssetId next_in_bucket;
    Version *newest;
    char **files; // all that any load of it has read
    int file_count, file_capacity;
    bool stale;
    Error *reload_error; // why its newest file failed to load, until someone has been told
    int failed_in_epoch;
    Absence absence;
} Entry;

struct Assets {
    const int *epoch;
    AssetObserver observer;
    ImageCache *images;
    Preloader *preloader;
    Assets *background; // what a loader is handed on the preloader's thread; it holds no assets
    LevelLibrary *level_library;
    Entry **entries;
    int count, capacity, latest_epoch;
    AssetId buckets[BUCKET_COUNT];
    int64_t clock;
    bool refreshing;
    Error *pending_error; // of an asset that has been asked for since
    Entry *loading_entry;
    Version *loading_version;
};

Assets *assets_create(const int *epoch, AssetObserver observer) {
    Assets *assets = calloc(1, sizeof *assets);
    ImageCache *images = calloc(1, sizeof *images);
    if (!assets || !images) {
        free(assets);
        free(images);
        return NULL;
    }
    assets->epoch = epoch;
    assets->observer = observer;
    assets->images = images;
    images->lock = lock_create();
    assets->level_library = level_library_create(images);
    assets->preloader = preloader_create();
    assets->background = calloc(1, sizeof *assets);
    if (!images->lock || !assets->level_library || !assets->preloader || !assets->background) {
        assets_destroy(assets);
        return NULL;
    }
    assets->background->observer = preloader_observer(assets->preloader, observer.decode_wav);
    assets->background->images = images;
    assets->background->level_library = assets->level_library;
    return assets;
}

static void free_version(const Entry *entry, Version *version) {
    if (version->asset) {
        entry->type->free(version->asset);
    }
    for (int i = 0; i < version->held_count; i++) {
        version->held[i]->holders--;
    }
    free(version->held);
    free(version);
}

// Versions are evicted together: if only the newest went, an older one would pass for it.
static bool is_unused(const Entry *entry, int64_t oldest_time) {
    bool unused = entry->type->evictable;
    for (const Version *version = entry->newest; version && unused; version = version->older) {
        unused = version->last_used < oldest_time && version->holders == 0;
    }
    return unused;
}

static bool collect_entry(Entry *entry, int64_t oldest_time, int oldest_epoch, bool everything) {
    bool unused = is_unused(entry, oldest_time);
    bool freed = false;
    bool superseded = false;
    for (Version **link = &entry->newest; *link;) {
        Version *version = *link;
        bool unwanted = everything || superseded || unused;
        superseded |= version->first_epoch <= oldest_epoch;
        if (unwanted && version->holders == 0) {
            *link = version->older;
            free_version(entry, version);
            freed = true;
        } else {
            link = &version->older;
        }
    }
    return freed;
}

void assets_collect(Assets *assets, int64_t oldest_time, int oldest_epoch) {
    for (int i = 0; i < assets->count; i++) {
        collect_entry(assets->entries[i], oldest_time, oldest_epoch, false);
    }
}

// A version is weighed late, because a script or a font grows while it is in use.
static size_t weight_of(const Entry *entry, Version *version) {
    if (version->bytes == 0) {
        version->bytes =
            heap_bytes(version) + heap_bytes(version->held) + entry->type->weigh(version->asset);
    }
    return version->bytes;
}

size_t assets_bytes_for_history(Assets *assets, int64_t time) {
    size_t bytes = 0;
    for (int i = 0; i < assets->count; i++) {
        const Entry *entry = assets->entries[i];
        bool unused = is_unused(entry, time);
        for (Version *version = entry->newest; version; version = version->older) {
            if (!unused && version == entry->newest) {
                continue;
            }
            bytes += weight_of(entry, version);
            if (entry->type->mark_images_past) {
                entry->type->mark_images_past(version->asset);
            }
        }
    }
    return bytes + image_cache_count_past(assets->images);
}

static void free_entry(Entry *entry) {
    for (int i = 0; i < entry->file_count; i++) {
        free(entry->files[i]);
    }
    free(entry->files);
    free(entry->reload_error);
    free(entry->absence.message);
    free(entry->path);
    free(entry->options);
    free(entry);
}

void assets_destroy(Assets *assets) {
    if (!assets) {
        return;
    }
    preloader_destroy(assets->preloader);
    // Each pass frees the versions whose holders the pass before it freed.
    for (bool freed = true; freed;) {
        freed = false;
        for (int i = 0; i < assets->count; i++) {
            freed |= collect_entry(assets->entries[i], 0, 0, true);
        }
    }
    for (int i = 0; i < assets->count; i++) {
        free_entry(assets->entries[i]);
    }
    level_library_destroy(assets->level_library);
    free(assets->background);
    lock_destroy(assets->images->lock);
    image_cache_free(assets->images);
    free(assets->images);
    free(assets->entries);
    free(assets->pending_error);
    free(assets);
}

static bool uses_file(const Entry *entry, const char *path) {
    for (int i = 0; i < entry->file_count; i++) {
        if (strcmp(entry->files[i], path) == 0) {
            return true;
        }
    }
    return false;
}

void assets_depend(Assets *assets, const char *path) {
    Entry *entry = assets->loading_entry;
    bool in_background = !assets->preloader;
    if (!in_background && (!entry || uses_file(entry, path))) {
        return;
    }
    if (entry &&
        array_reserve(&entry->files, &entry->file_capacity, entry->file_count + 1,
                      sizeof(char *)) &&
        (entry->files[entry->file_count] = string_copy(path))) {
        entry->file_count++;
    }
    if (assets->observer.file_used) {
        assets->observer.file_used(assets->observer.user, path);
    }
}

const Warner *assets_warner(const Assets *assets) {
    return &assets->observer.warner;
}

WavDecoder *assets_wav_decoder(const Assets *assets) {
    return assets->observer.decode_wav;
}

ImageCache *assets_images(Assets *assets) {
    return assets->images;
}

LevelLibrary *assets_level_library(const Assets *assets) {
    // One thread at a time uses the library.
    if (assets->preloader) {
        preloader_wait(assets->preloader);
    }
    return assets->level_library;
}

bool assets_loading(const Assets *assets) {
    return assets->loading_entry != NULL;
}

static bool add_version(Assets *assets, Entry *entry, Error *error) {
    Version *version = calloc(1, sizeof *version);
    if (!version) {
        return error_out_of_memory(error);
    }
    Entry *outer_entry = assets->loading_entry;
    Version *outer_version = assets->loading_version;
    assets->loading_entry = entry;
    assets->loading_version = version;
    entry->stale = false;
    if (entry->path[0]) {
        assets_depend(assets, entry->path);
    }
    AssetName name = {entry->type, entry->path, entry->options};
    version->asset = preloader_take(assets->preloader, name, assets);
    if (!version->asset) {
        version->asset = entry->type->load(assets, entry->path, entry->options, error);
    }
    assets->loading_entry = outer_entry;
    assets->loading_version = outer_version;
    free(entry->reload_error);
    entry->reload_error = NULL;
    if (!version->asset) {
        free_version(entry, version);
        entry->failed_in_epoch = assets->latest_epoch;
        if (entry->newest && (entry->reload_error = malloc(sizeof *error))) {
            *entry->reload_error = *error;
        }
        return false;
    }
    version->first_epoch = entry->newest ? assets->latest_epoch : 0;
    version->last_used = assets->clock;
    version->older = entry->newest;
    entry->newest = version;
    return true;
}

static int bucket_of(const char *path, const char *options) {
    uint64_t hash = hash_bytes(hash_bytes(0, path, strlen(path)), options, strlen(options));
    return (int)(hash % BUCKET_COUNT);
}

static AssetId find(const Assets *assets, const AssetType *type, const char *path,
                    const char *options) {
    AssetId id = assets->buckets[bucket_of(path, options)];
    for (; id; id = assets->entries[id - 1]->next_in_bucket) {
        const Entry *entry = assets->entries[id - 1];
        if (entry->type == type && strcmp(entry->path, path) == 0 &&
            strcmp(entry->options, options) == 0) {
            break;
        }
    }
    return id;
}

void assets_expect(Assets *assets, const AssetType *type, const char *path, const char *options) {
    AssetId id = find(assets, type, path, options);
    Version *loaded = id ? assets->entries[id - 1]->newest : NULL;
    if (loaded) {
        loaded->last_used = assets->clock;
    } else {
        preloader_add(assets->preloader, (AssetName){type, path, options});
    }
}

void assets_load_expected(Assets *assets) {
    preloader_advance(assets->preloader, assets->background);
}

bool assets_loading_expected(const Assets *assets) {
    return preloader_is_busy(assets->preloader);
}

static AssetId find_or_add(Assets *assets, const AssetType *type, const char *path,
                           const char *options) {
    AssetId id = find(assets, type, path, options);
    if (id) {
        return id;
    }
    AssetId *bucket = &assets->buckets[bucket_of(path, options)];
    Entry *entry = calloc(1, sizeof *entry);
    if (!entry) {
        return 0;
    }
    *entry = (Entry){.type = type, .path = string_copy(path), .options = string_copy(options)};
    if (!entry->path || !entry->options ||
        !array_reserve(&assets->entries, &assets->capacity, assets->count + 1, sizeof(Entry *))) {
        free_entry(entry);
        return 0;
    }
    entry->next_in_bucket = *bucket;
    assets->entries[assets->count++] = entry;
    *bucket = assets->count;
    return assets->count;
}

static int epoch_in_use(const Assets *assets) {
    return assets->refreshing ? assets->latest_epoch : *assets->epoch;
}

static bool load_for_epoch(Assets *assets, Entry *entry, Error *error) {
    Absence *absence = &entry->absence;
    bool is_past = absence->epoch < assets->latest_epoch;
    if (absence->message && is_past && epoch_in_use(assets) <= absence->epoch) {
        return error_set(error, "%s", absence->message);
    }
    bool ok = (entry->newest && !entry->stale) || add_version(assets, entry, error);
    if (!entry->newest) {
        free(absence->message);
        *absence =
            (Absence){assets->latest_epoch, path_is_file(entry->path), string_copy(error->text)};
    } else if (!is_past) {
        free(absence->message);
        absence->message = NULL;
    }
    return ok;
}

bool assets_file_was_missing(const Assets *assets, const AssetType *type, const char *path,
                             const char *options) {
    AssetId id = find(assets, type, path, options);
    const Absence *absence = id ? &assets->entries[id - 1]->absence : NULL;
    return absence && absence->message && !absence->had_file;
}

AssetId assets_load(Assets *assets, const AssetType *type, const char *path, const char *options,
                    Error *error) {
    AssetId id = find_or_add(assets, type, path, options);
    if (!id) {
        return error_out_of_memory(error);
    }
    Entry *entry = assets->entries[id - 1];
    bool ok = load_for_epoch(assets, entry, error);
    if (ok && entry->reload_error && !assets->pending_error &&
        *assets->epoch >= entry->failed_in_epoch) {
        assets->pending_error = entry->reload_error;
        entry->reload_error = NULL;
    }
    for (int i = 0; assets->loading_entry && i < entry->file_count; i++) {
        assets_depend(assets, entry->files[i]);
    }
    return ok ? id : 0;
}

static bool hold(Version *holder, Version *version) {
    if (!array_reserve(&holder->held, &holder->held_capacity, holder->held_count + 1,
                       sizeof(Version *))) {
        return false;
    }
    holder->held[holder->held_count++] = version;
    version->holders++;
    return true;
}

void *assets_get(Assets *assets, const AssetType *type, AssetId id) {
    if (id < 1 || id > assets->count || assets->entries[id - 1]->type != type) {
        return NULL;
    }
    int epoch = epoch_in_use(assets);
    Version *version = assets->entries[id - 1]->newest;
    while (version && version->first_epoch > epoch && version->older) {
        version = version->older;
    }
    if (!version || (assets->loading_version && !hold(assets->loading_version, version))) {
        return NULL;
    }
    version->last_used = assets->clock;
    return version->asset;
}

bool assets_refresh(Assets *assets, const char *path, Error *error) {
    assets->latest_epoch++;
    preloader_clear(assets->preloader);
    image_cache_invalidate(assets->images, path);
    for (int i = 0; i < assets->count; i++) {
        Entry *entry = assets->entries[i];
        entry->stale = entry->newest && uses_file(entry, path);
    }
    bool ok = true, any_loaded = false;
    assets->refreshing = true;
    for (int i = 0; i < assets->count; i++) {
        Error later;
        if (assets->entries[i]->stale) {
            bool loaded = add_version(assets, assets->entries[i], ok ? error : &later);
            ok &= loaded;
            any_loaded |= loaded;
        }
    }
    assets->refreshing = false;
    for (int i = 0; i < assets->count && !ok && !any_loaded; i++) {
        Entry *entry = assets->entries[i];
        if (entry->failed_in_epoch == assets->latest_epoch) {
            free(entry->reload_error);
            entry->reload_error = NULL;
        }
    }
    return ok || any_loaded;
}

bool assets_take_reload_error(Assets *assets, Error *error) {
    Error *reload_error = assets->pending_error;
    assets->pending_error = NULL;
    if (!reload_error) {
        return false;
    }
    *error = *reload_error;
    free(reload_error);
    return true;
}

int assets_latest_epoch(const Assets *assets) {
    return assets->latest_epoch;
}

int64_t assets_advance_clock(Assets *assets) {
    return ++assets->clock;
}

int64_t assets_clock(const Assets *assets) {
    return assets->clock;
}
