// A Level describes one room's map, whether it came from Tiled, LDtk or text tiles: its layers,
// tiles, objects and collision terrain. Create a LevelLibrary, call level_load or level_from_text,
// read the fields, and call level_destroy. A level is on the heap, owns everything that it points
// to, and never changes once loaded: see level/edits.h for tiles that do. A load that fails returns
// NULL, with the file, line and cause in `error`.
//
// Coordinates are the editor's pixels, with y pointing down, so an infinite map can have negative
// ones.
#pragma once

#include "base/int_map.h"
#include "gfx/blend.h"
#include "gfx/image_cache.h"
#include "gfx/tiles.h"

#include <cjson/cJSON.h>

enum {
    LEVEL_CELL_LIMIT = 4096 * 4096, // in one layer
    LEVEL_NESTING_LIMIT = 64,
    LEVEL_REACH = 1 << 23, // no coordinate or size is larger, in pixels
    TEXT_TILE_SIZE = 16,
};

// Custom properties as JSON values: the thing's own, then its template's, its tile's and its
// class's. Any source may be NULL. A colour is "#rrggbbaa", a point is {x, y} in pixels, and a
// reference to an object is {id}, with its {level} too where the format can point into another.
typedef struct LevelProperties {
    const cJSON *sources[4];
} LevelProperties;

// How a tile, shape or layer collides.
typedef enum Substance {
    SUBSTANCE_UNSET,
    SUBSTANCE_NONE, // explicitly does not collide
    SUBSTANCE_SOLID,
    SUBSTANCE_ONE_WAY,
    SUBSTANCE_HAZARD,
    SUBSTANCE_LADDER,
} Substance;

// How strongly a layer's name suggests that it is the ground; see level/solid_guess.h.
typedef enum SolidHint {
    SOLID_HINT_SCENERY = -1,
    SOLID_HINT_NONE,
    SOLID_HINT_MAIN, // only worth suggesting
    SOLID_HINT_GROUND,
    SOLID_HINT_COLLISION,
} SolidHint;

typedef enum LevelShapeKind {
    LEVEL_RECTANGLE,
    LEVEL_POINT,
    LEVEL_ELLIPSE,
    LEVEL_POLYGON,
    LEVEL_POLYLINE,
} LevelShapeKind;

// An outline, already rotated and moved into place.
typedef struct LevelShape {
    LevelShapeKind kind;
    const Vec2 *points;
    int point_count;
    Substance substance;
} LevelShape;

// Of a floor. In a tile or a layer, NaN means that it does not say.
typedef struct LevelSurface {
    double friction; // 1 is ordinary ground
    double conveyor; // pixels a second, to the right
} LevelSurface;

// How a tile collides, and its properties. Its picture has the same index in Level.art.
typedef struct LevelTile {
    int w, h;    // the size that its shapes were drawn against
    Vec2 offset; // at that size
    bool keeps_aspect;
    bool is_placeholder; // for an object whose tile is gone; it is not drawn and does not collide
    Substance substance;
    const LevelShape *shapes;
    int shape_count;
    const char *class_name;
    const cJSON *properties, *class_defaults;
    LevelSurface surface;
    uint32_t number; // as scripts know it, without flips; see level/edits.h
    // Of an IntGrid value: a cell that has it, whose tiles are copied to cells that are given it.
    Point example;
    bool has_example;
} LevelTile;

// Where the file declares an object, for messages and for writing an edit back. The file stores
// the position  rect's top-left + pivot * rect's size, less its layer's offset.
typedef struct LevelSource {
    const char *file;
    int line;
    size_t offset; // of its "<object" or its "{", not counting a byte order mark
    Vec2 pivot;
    int grid_size;            // of an LDtk entity's layer
    const char *project_file; // of an LDtk entity, else NULL; it may be `file` itself
} LevelSource;

// A hash of a map's text, less any byte order mark. It is small enough to be exact as a double.
int64_t level_text_version(const char *text, size_t size);

// Strings are never NULL.
typedef struct LevelObject {
    const char *id, *name, *class_name;
    int layer;
    Rect rect; // the bounds of its shape
    double degrees;
    LevelShape shape;
    uint32_t cell; // a tile object's tile and flips, or 0
    bool visible, is_text;
    bool spawns; // its class names an entity kind, so the level neither draws it nor collides
    LevelProperties properties;
    LevelSource source;
} LevelObject;

// A tile off the grid: stretched to `size`, with the point `pivot` (0 to 1) put at `at`.
typedef struct LevelPiece {
    uint32_t cell;
    int object; // or -1
    Vec2 at, size, pivot;
    double angle, opacity;
    Box reach;
    int next_in_bucket; // an index plus one, or 0
    // An LDtk tile belongs to a cell, though a rule may have shifted it off the grid.
    bool in_cell, on_grid;
    int column, row;
    int next_in_cell; // the one above it, as next_in_bucket
} LevelPiece;

// The key of the pieces that are larger than a bucket.
#define LEVEL_OVERSIZED_BUCKET 0x8000000080000000U

typedef struct LevelBlock {
    int column, row; // of its first cell
    uint32_t *cells;
} LevelBlock;

// A finite layer is one block. An infinite one has a small block wherever it has tiles.
typedef struct LevelGrid {
    int cell_w, cell_h, block_columns, block_rows;
    LevelBlock *blocks;
    int block_count, block_capacity;
    IntMap block_at;
    Box extent; // in cells, around the blocks
    int overhang;
} LevelGrid;

// The property "sorting_layer" and where it is set. The name is NULL if it is not set.
typedef struct LevelSorting {
    const char *name, *file;
    int line;
} LevelSorting;

// Groups are flattened: a layer has their offsets, tint, parallax and visibility worked in.
typedef struct LevelLayer {
    const char *name;
    LevelProperties properties;
    bool visible;
    bool is_named_solid; // it, or a group around it, is in LevelOptions.solid
    bool is_named_shown; // the same for LevelOptions.show
    bool is_foreground;
    LevelSorting sorting;
    Emission emission;         // from the properties `unlit` and `glow`
    LevelSorting bad_emission; // if one of them is wrong, its name is the complaint
    bool is_image;             // its one piece is a picture, which never collides
    Substance substance;       // what its name or properties say
    SolidHint solid_hint;
    bool is_clipped; // nothing of it is drawn outside the level's bounds
    BlendMode blend;
    Color tint;
    double opacity;
    Vec2 offset; // of the grid and the pieces
    Vec2 parallax, parallax_origin;
    double parallax_scale;
    bool repeat_x, repeat_y; // of its one piece

    LevelGrid grid;
    LevelPiece *pieces; // bottom first
    int piece_count, piece_capacity;
    IntMap first_in_bucket;
    int bucket_size;

    // The rest is for a layer of tiles, which is one whose grid has a cell size.
    Box cells;         // the columns and rows that may be read and edited
    int tile_family;   // layers of one family share their tiles
    bool holds_pieces; // its tiles are LDtk's, which stack, and it has no IntGrid
    int dresses;       // the IntGrid layer that its pieces show, plus one; or 0
    IntMap first_in_cell;
    Vec2 tile_pivot;
    LevelSurface surface;
} LevelLayer;

typedef struct LevelLibrary LevelLibrary;
typedef struct LevelStorage LevelStorage;

typedef struct Level {
    const char *name;
    Box bounds;  // the playable area
    Box picture; // what the editor would export
    int tile_w, tile_h;
    Color background; // 0 if it has none
    bool right_to_left, bottom_up;
    LevelProperties properties;

    LevelLayer *layers; // bottom first
    int layer_count;
    int first_front_layer; // this one and those after it cover the entities
    LevelObject *objects;
    int64_t text_version; // of the file that declares the objects, as it was read
    int object_count;
    LevelTile *tiles; // index 0 is the empty tile
    TileArt *art;
    int tile_count;

    IntMap tile_by_number; // by family and number
    bool is_text, has_surfaces;
    const char *surface_fault; // a message about a bad `friction` or `conveyor`, or NULL

    struct Terrain *terrain;
    int collision_rule; // these two are private to level/collision.c
    IntMap terrain_tiles;
    Vec2 start;     // the player's feet
    bool has_start; // false where `start` is only the first floor with headroom

    const char **files; // every file that was read
    int file_count;
    LevelStorage *storage;
} Level;

typedef struct NameList {
    const char *const *names;
    int count;
} NameList;

// Zero is the default of every field. Names match in any letter case.
typedef struct LevelOptions {
    const char *level; // which level of a project or a world; default: the first
    const char *root;  // file properties are made relative to this folder
    NameList solid;    // the layers that collide
    NameList kinds;    // the classes that spawn entities
    NameList hide;
    NameList show;      // if there are any, only these layers are visible
    bool blends_layers; // otherwise a layer's blend mode is ignored, with a warning
    bool guesses_solid; // if nothing is solid, layers with names such as "Colliders" are
    bool every_tile;    // also load the tiles that the map does not use, for edits
    bool picture_only;  // build no terrain
    bool bounds_only;   // hide every layer, and so load no image
    const Warner *warner;
    // Called before each file is read, so also for a file that is missing or at fault.
    void (*on_file)(void *user, const char *path);
    void *user;
} LevelOptions;

// Shares images and LDtk projects between levels, and notices when their files change. It must
// outlive its levels, and `images` must outlive it. Returns NULL when memory runs out.
LevelLibrary *level_library_create(ImageCache *images);
void level_library_destroy(LevelLibrary *library);

// Reads a Tiled map or world, or an LDtk project or level, told apart by content.
Level *level_load(LevelLibrary *library, const char *path, const LevelOptions *options,
                  Error *error);

typedef struct TextTiles {
    const char *text;
    const char *tileset; // the path of the kit's tiles.png; NULL for no pictures
    const char *file;    // for messages
    int first_line;      // of the text in that file, or 0 if unknown
} TextTiles;

Level *level_from_text(LevelLibrary *library, TextTiles tiles, const LevelOptions *options,
                       Error *error);
// NULL is ignored.
void level_destroy(Level *level);
// The memory that level_destroy would free, but for the images that it shares through the cache.
size_t level_bytes_held(const Level *level);
// Calls image_cache_mark_past for each of those images.
void level_mark_images_past(const Level *level);

// In any letter case. NULL if there is none.
const cJSON *level_property(const LevelProperties *properties, const char *name);
// Whether its class is area, trigger or camera.
bool level_object_is_zone(const LevelObject *object);
// The block that holds a cell, or NULL.
const LevelBlock *level_grid_block(const LevelGrid *grid, int column, int row);
