// The asset store holds everything that is read from disk, outside the arena and behind integer
// ids. assets/media.h and assets/levels.h define the types of asset.
//
// Saving a file never changes a loaded asset: it adds a version, and starts a new epoch. The
// simulation holds the number of the epoch that it is in, and that number picks the version. So a
// rewound game sees the scripts and maps that it saw the first time.
#pragma once

#include "audio/sound.h"
#include "base/error.h"
#include "level/level.h"

#include <stdint.h>

typedef struct Assets Assets;

// Names one type, path and options for the life of the store; 0 is none. Ids follow the order of
// loading, which drawing affects, so they must stay out of the state's hash.
typedef int AssetId;

typedef struct AssetType {
    // Returns NULL on failure. `path` is watched already; report other files with assets_depend.
    // If the loader fetches another asset, that asset stays alive as long as this one does, and
    // reloading it reloads this one too.
    void *(*load)(Assets *assets, const char *path, const char *options, Error *error);
    void (*free)(void *asset);
    // The bytes that `free` would give back, besides cached images.
    size_t (*weigh)(const void *asset);
    // For an evictable asset: calls image_cache_mark_past for its cached images. May be NULL.
    void (*mark_images_past)(const void *asset);
    // An evictable asset is freed when no tick in the rewind history has used it. Whoever needs it
    // must call assets_get on every tick.
    bool evictable;
    // When it is expected, it is wanted within a few ticks, so it loads before other types.
    bool urgent;
} AssetType;

typedef struct AssetObserver {
    Warner warner;
    // Called for each file that a load read, or tried to read. May be NULL.
    void (*file_used)(void *user, const char *path);
    void *user;
    WavDecoder *decode_wav; // supplied by platform/, which this folder cannot include
} AssetObserver;

// `epoch` points into the simulation. Returns NULL when memory runs out.
Assets *assets_create(const int *epoch, AssetObserver observer);
// NULL is ignored.
void assets_destroy(Assets *assets);

// Loads the asset unless it is loaded already, and returns 0 on failure. `options` tells apart
// assets that are made from one file; pass "" for none. An asset with the path "" has no file.
AssetId assets_load(Assets *assets, const AssetType *type, const char *path, const char *options,
                    Error *error);
// After assets_load has failed: whether that was because the file did not exist in this epoch.
bool assets_file_was_missing(const Assets *assets, const AssetType *type, const char *path,
                             const char *options);
// Returns NULL if `id` is not a loaded asset of that type. The pointer is good until the end of the
// tick or frame. It stays good while the epoch is unchanged and, if evictable, the asset is in use.
void *assets_get(Assets *assets, const AssetType *type, AssetId id);

// Says that assets_load will soon ask for this, so that it can be loaded between ticks. Only time
// is saved: that call gives the same asset, warnings and errors with or without this one. The
// type's loader must not fetch other assets.
void assets_expect(Assets *assets, const AssetType *type, const char *path, const char *options);
// Call between ticks. Starts the next expected load on a thread, or where there are none, does it.
void assets_load_expected(Assets *assets);
// Whether an expected load is still running.
bool assets_loading_expected(const Assets *assets);

// These are for an AssetType's loader.
void assets_depend(Assets *assets, const char *path);
const Warner *assets_warner(const Assets *assets);
WavDecoder *assets_wav_decoder(const Assets *assets);
ImageCache *assets_images(Assets *assets);
LevelLibrary *assets_level_library(const Assets *assets);
// Whether a loader is running.
bool assets_loading(const Assets *assets);

// Starts a new epoch, and reloads every asset that was made from `path`. An asset that fails keeps
// its last good version. If all of them fail, this returns the first error.
bool assets_refresh(Assets *assets, const char *path, Error *error);
// If only some assets failed to reload, the game may no longer need them: a renamed level is one
// case. So their errors are held back. This returns such an error once, after the game has asked
// for that asset again.
bool assets_take_reload_error(Assets *assets, Error *error);
int assets_latest_epoch(const Assets *assets);

// The store's clock counts the ticks that were played, and never rewinds. Each use of an asset is
// marked with its time. Both functions return the current time.
int64_t assets_advance_clock(Assets *assets);
int64_t assets_clock(const Assets *assets);
// Frees the versions that no simulation from `oldest_time` and `oldest_epoch` onward can ask for.
void assets_collect(Assets *assets, int64_t oldest_time, int oldest_epoch);
// The memory that only the past needs: versions that a save has replaced, and evictable
// assets that have not been used since `time`.
size_t assets_bytes_for_history(Assets *assets, int64_t time);
