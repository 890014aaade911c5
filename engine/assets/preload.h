// The preloader loads assets that the game is about to ask for, one at a time and on a thread. It
// notes which files each load read and what it warned of, and reports both when the asset is taken.
// So the store behaves as if it had loaded the asset at that moment. Private to assets/.
#pragma once

#include "assets/assets.h"

typedef struct Preloader Preloader;

typedef struct AssetName {
    const AssetType *type;
    const char *path, *options;
} AssetName;

// Returns NULL when memory runs out.
Preloader *preloader_create(void);
// NULL is ignored.
void preloader_destroy(Preloader *preloader);
// The observer for the store that is passed to preloader_advance.
AssetObserver preloader_observer(Preloader *preloader, WavDecoder *decode_wav);

// Queues a load, unless it is queued. A full queue drops its oldest.
void preloader_add(Preloader *preloader, AssetName name);
// Starts the next load, unless one is running. Only that load may use `background`.
void preloader_advance(Preloader *preloader, Assets *background);
bool preloader_is_busy(const Preloader *preloader);
// Waits for the load that is running, if there is one.
void preloader_wait(Preloader *preloader);
// Hands over the asset, waiting for it if it is loading, and reports its files and warnings to
// `assets`. Returns NULL if it was not started, if it failed, or if a file has changed since.
void *preloader_take(Preloader *preloader, AssetName name, Assets *assets);
// Drops all loads, finished or not.
void preloader_clear(Preloader *preloader);
