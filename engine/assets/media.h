// The asset types for sprite sheets, fonts and sounds. Pass one to assets_load and assets_get.
#pragma once

#include "assets/assets.h"
#include "base/path.h"
#include "gfx/sheet.h"
#include "gfx/text.h"

// Its options are the settings that sheet_load takes. Fetch it with assets_sheet.
extern const AssetType SHEET_ASSET;
// Its options come from font_asset_options. Fetch it with assets_font.
extern const AssetType FONT_ASSET;
// A Sound. It takes no options.
extern const AssetType SOUND_ASSET;

// These return NULL if `id` is not a loaded asset of their type, as 0 never is.
const Sheet *assets_sheet(Assets *assets, AssetId id);
Font *assets_font(Assets *assets, AssetId id);

// For a loader: finds a file in any letter case, and makes the asset depend on it.
Path assets_use_file(Assets *assets, const char *path);

typedef struct FontAssetOptions {
    char text[16];
} FontAssetOptions;

// `size` is in pixels. A `preferred` font is used even for characters that the built-in one has.
FontAssetOptions font_asset_options(int size, bool preferred);
