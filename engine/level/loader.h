// The state and helpers that the loaders of all map formats share. A loader calls loader_begin,
// adds tiles, layers and objects, and ends with level_finish. The first failure is kept in `error`,
// and later calls are harmless and return a fallback, so a loader needs to check `failed` only in
// loops and before it uses a pointer. Private to level/.
#pragma once

#include "base/buffer.h"
#include "base/path.h"
#include "level/library.h"
#include "level/world_map.h"

typedef struct Loader {
    Level *level;
    LevelLibrary *library;
    const LevelOptions *options;
    Error *error;
    bool failed;
    bool may_be_empty; // no warning if nothing collides
    const char *path;  // of the file that was asked for
    int64_t cell_total;
    struct TiledProject *tiled_project; // while a Tiled map loads
    IntMap file_at;
    const char **layer_names; // groups too
    int layer_name_count, layer_name_capacity;
    int layer_capacity, object_capacity, tile_capacity, art_capacity, file_capacity;
} Loader;

// An object in a document, with the file that it came from. `json` may be NULL.
typedef struct Node {
    Loader *loader;
    const char *file;
    const cJSON *json;
} Node;

bool loader_begin(Loader *loader, LevelLibrary *library, const char *path,
                  const LevelOptions *options, Error *error);
// Returns the level, or destroys it if anything failed.
Level *loader_end(Loader *loader);

// Returns `ok`. If it is false, the load fails for lack of memory.
bool loader_had_memory(Loader *loader, bool ok);
// These belong to the level. Memory is zeroed, and NULL on failure; text is "" on failure.
void *loader_alloc(Loader *loader, size_t count, size_t size);
const char *loader_keep_text(Loader *loader, const char *text);
cJSON *loader_new_properties(Loader *loader);
// Corrects the path's letter case and lists it among the level's files.
const char *loader_use_file(Loader *loader, Path path);
// The file that `holder` names. If `holder` was reached through a symbolic link and the file is not
// beside the link, it is looked for beside the real file, where the editor saw it.
Path loader_path_beside(const char *holder, const char *name);
// The image that `holder` names, shared with other levels.
const Image *loader_image(Node holder, const char *name, ImageOptions options);
// Transparent, and the level's own.
Image *loader_new_image(Loader *loader, int w, int h);
const Image *loader_plain_image(Loader *loader, Color color, int side);
// The file that `holder` names, as a script would name it.
Path loader_property_path(Node holder, const char *name);

void loader_set_picture(Loader *loader, int tile, const Image *image, Box source);
bool loader_class_spawns(const Loader *loader, const char *class_name);
void loader_note_layer_name(Loader *loader, const char *name);

// A returned pointer is valid until the next of its kind is added. NULL or 0 on failure.
LevelLayer *loader_add_layer(Loader *loader, const LevelLayer *settings);
LevelObject *loader_add_object(Loader *loader);
int loader_add_tile(Loader *loader);
// Lets edits find a tile by its number.
void loader_number_tile(Loader *loader, int tile, int family, uint32_t number);
void loader_add_piece(Loader *loader, LevelLayer *layer, LevelPiece piece);

// A layer with nothing set: the parent of those at the top.
LevelLayer layer_defaults(void);
// Applies the options, and the conventions for names and properties, to `layer`, which starts as a
// copy of its parent group.
void layer_describe(Loader *loader, LevelLayer *layer, const char *name, const char *class_name,
                    bool visible);

bool object_is_start(const LevelObject *object);
bool name_list_has(NameList list, const char *name);
// Whether a property, which may be NULL, is true.
bool property_is_set(const cJSON *value);
Substance substance_from_name(const char *name);
Substance substance_from_properties(const LevelProperties *properties);

// The block with its first cell there, made if need be; passing a limit is reported at `blame`.
uint32_t *grid_block(Node blame, LevelGrid *grid, int column, int row);
// Where the point of a piece that is `part` (0 to 1) across its unflipped tile lies.
Vec2 piece_point(const Level *level, const LevelPiece *piece, Vec2 part);
void piece_corners(const Level *level, const LevelPiece *piece, Vec2 corners[4]);
// An LDtk tile, placed in a cell as the editor would place it.
LevelPiece piece_in_cell(const Level *level, const LevelLayer *layer, uint32_t cell, int column,
                         int row);
// How far a tile's picture, in any frame of its animation, reaches outside a cell of the grid.
int tile_art_overhang(const Level *level, const TileArt *art, const LevelGrid *grid);
// `origin` plus `reach` turned clockwise.
Vec2 point_turned(Vec2 origin, Vec2 reach, double angle);
Box box_around(Rect rect);
Rect bounds_of_points(const Vec2 *points, int count);

// The file's name without its folder or extension.
Path path_stem(const char *path);
// Copies the entry's strings.
void world_map_add(Loader *loader, WorldMap *world_map, WorldMapEntry entry);

// Runs the four steps below once a format has filled in the level, and then calls loader_end.
Level *level_finish(Loader *loader);
void level_index_layers(Loader *loader);
void level_read_surfaces(Loader *loader);
void level_build_terrain(Loader *loader);
void level_find_start(Level *level);

// The terrain's tile for a cell of the layer's grid, or for a piece that is on that grid: 0 if it
// does not collide, and -1 if the terrain was built without it.
int level_terrain_tile(const Level *level, const LevelLayer *layer, uint32_t cell, bool is_piece);
