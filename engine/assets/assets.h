// Everything read from disk, kept outside the arena behind integer ids.
//
// A saved file adds a version and never changes one. The simulation's epoch picks the version, so a
// rewound game sees the scripts and maps that it saw the first time.
#pragma once

#include "audio/sound.h"
#include "base/error.h"
#include "level/level.h"

#include <stdint.h>

typedef struct Assets Assets;

// Names one type, path and options for the life of the store; 0 is none. Ids follow the order of
// loading, which drawing affects, so they stay out of the state hash.
typedef int AssetId;

typedef struct AssetType {
    // Returns NULL on failure. `path` is watched already; report other files with assets_depend. An
    // asset fetched from the store meanwhile lives as long as this one, which reloads with it.
    void *(*load)(Assets *assets, const char *path, const char *options, Error *error);
    void (*free)(void *asset);
    // Freed once no history has used it, so its holder calls assets_get on every tick.
    bool evictable;
} AssetType;

typedef struct AssetObserver {
    Warner warner;
    // Hears of each file that a load read, or tried to. May be NULL.
    void (*file_used)(void *user, const char *path);
    void *user;
    WavDecoder *decode_wav; // lent by the platform layer, which this one cannot see
} AssetObserver;

// `epoch` points into the simulation. Returns NULL when memory runs out.
Assets *assets_create(const int *epoch, AssetObserver observer);
void assets_destroy(Assets *assets);

// Loads on first use. `options` tells apart assets made from one file; "" for none.
AssetId assets_load(Assets *assets, const AssetType *type, const char *path, const char *options,
                    Error *error);
// Good until the end of the tick or frame, and then for as long as the epoch stays the same and an
// evictable asset is still being used. NULL if `id` is not a loaded asset of that type.
void *assets_get(Assets *assets, const AssetType *type, AssetId id);

// For loaders.
void assets_depend(Assets *assets, const char *path);
const Warner *assets_warner(const Assets *assets);
WavDecoder *assets_wav_decoder(const Assets *assets);
ImageCache *assets_images(Assets *assets);
LevelLibrary *assets_level_library(const Assets *assets);
bool assets_loading(const Assets *assets);

// Makes new versions of whatever was made from `path`, in a new epoch. An asset that fails keeps
// its last good version, and if all of them fail, the first failure is returned.
bool assets_refresh(Assets *assets, const char *path, Error *error);
// Where only some fail, those may be obsolete, as a level is once it has been renamed. So such a
// failure is handed out here, once, and only after its asset has been asked for again.
bool assets_take_refusal(Assets *assets, Error *error);
int assets_latest_epoch(const Assets *assets);

// Advances the clock that stamps each use, and returns it.
int64_t assets_next_moment(Assets *assets);
int64_t assets_moment(const Assets *assets);
// Frees what no simulation from `oldest_moment` and `oldest_epoch` onward can ask for.
void assets_collect(Assets *assets, int64_t oldest_moment, int oldest_epoch);
