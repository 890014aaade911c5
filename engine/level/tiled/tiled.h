// The Tiled loader, for maps, tilesets, templates, projects and worlds in XML or JSON. level/load.c
// calls tiled_load_map or tiled_list_world, and the rest is shared between the files of this
// folder. A GID is Tiled's number for a tile within one map, with its flips in the top bits.
// Failures are recorded in the Loader (see level/loader.h). Private to level/.
#pragma once

#include "level/node.h"
#include "level/world_map.h"

// How a tile is drawn. A tile on a hidden layer loads no image, and a tinted one needs its own
// copy.
typedef enum TileUse { TILE_UNSEEN, TILE_PLAIN, TILE_TINTED, TILE_USE_COUNT } TileUse;

static inline TileUse tiled_use(const LevelLayer *layer) {
    return !layer->visible ? TILE_UNSEEN : layer->tint == COLOR_WHITE ? TILE_PLAIN : TILE_TINTED;
}

typedef struct TiledTileset {
    Node node;
    const char *name;
    Node *entries; // the tiles that have their own properties, shapes, image or animation
    int entry_count, entry_capacity;
    IntMap entry_at;
    const Image *images[TILE_USE_COUNT]; // once a tile needs it
    bool warned_of_count, warned_of_tile;
} TiledTileset;

// A tileset as a map or a template numbers it.
typedef struct TiledRange {
    uint32_t first_gid;
    int tileset;
} TiledRange;

typedef struct TiledTemplate {
    Node object;
    TiledRange range; // of its tile; the first GID is 0 if it has none
    const cJSON *properties;
} TiledTemplate;

// What a class may be given to. Tiled's "Use as" setting allows any of these.
typedef enum ClassUse {
    CLASS_FOR_PROPERTY,
    CLASS_FOR_MAP,
    CLASS_FOR_LAYER,
    CLASS_FOR_OBJECT,
    CLASS_FOR_TILE,
    CLASS_USE_COUNT,
} ClassUse;

typedef struct TiledClass {
    Node node;
    const cJSON *defaults; // once they are needed
    bool is_being_read, warned_of_use;
} TiledClass;

// Looked for when the map first names a class.
typedef struct TiledProject {
    const char *map_file;
    bool searched;
    cJSON *document, *object_types;
    TiledClass *classes;
    int class_count, class_capacity;
    IntMap class_at;
    int64_t effort; // the work spent on filling in defaults, which is limited
} TiledProject;

typedef struct TiledMap {
    Loader *loader;
    cJSON *documents; // the tilesets and templates that have been read
    TiledTileset *tilesets;
    TiledRange *ranges; // by first GID
    TiledTemplate *templates;
    int tileset_count, range_count, template_count;
    int tileset_capacity, range_capacity, template_capacity;
    IntMap tile_at, tileset_at, template_at;
    struct Font *font; // once a text object needs it
    int64_t text_pixels;
    bool infinite;
    Box used; // around the tiles of an infinite map, in cells
} TiledMap;

void tiled_load_map(Node root);
// Reads a file that the map names and keeps it until the load ends.
Node tiled_read_part(TiledMap *map, Node holder, const char *path, const char *type);

// `entry` embeds a tileset or names its file.
TiledRange tiled_add_tileset(TiledMap *map, Node entry);
// The range of the map that a GID falls in; the first GID is 0 if there is none.
TiledRange tiled_range_of(const TiledMap *map, uint32_t gid);
// As tiled_cell, for a tile layer: edits can then find the tile by its GID.
uint32_t tiled_numbered_cell(TiledMap *map, TiledRange range, uint32_t gid, TileUse use,
                             Error *fault);
// Loads and numbers all the tiles of the map's tilesets.
void tiled_load_every_tile(TiledMap *map, TileUse use);
// The cell for a GID, or 0 with the reason in `fault`.
uint32_t tiled_cell(TiledMap *map, TiledRange range, uint32_t gid, TileUse use, Error *fault);
// Reports the `fault` of a GID that gave no cell. As in Tiled, a tile that its tileset lacks is
// only a warning, given once for each tileset; a GID below every tileset fails the load.
void tiled_report_gid(TiledMap *map, Node holder, TiledRange range, uint32_t gid,
                      const Error *fault);
// The point of a tile object that its position names, from 0 to 1.
Vec2 tiled_object_pivot(const TiledTileset *tileset);
// The image of a tileset, a tile or an image layer; NULL if it is unseen.
const Image *tiled_image(Node holder, TileUse use);

// Reads the objects of the layer that was added last.
void tiled_load_objects(TiledMap *map, Node layer);
// The picture of a text object, whose box has its top-left at `at`. Its cell is 0 if it has none.
LevelPiece tiled_text_piece(TiledMap *map, Node object, Node text, Vec2 at, Vec2 size);
// The collision shapes of a tile.
void tiled_load_tile_shapes(TiledMap *map, Node group, int tile);
// `inherited` is the template's object, or has no JSON.
LevelShape tiled_shape(Node object, Node inherited, Vec2 at, Vec2 size, double angle);
const char *tiled_class(Node node);

// NULL if the node has none.
cJSON *tiled_properties(Node node);
// Converts the list that `node` holds under `key`. Old files give it as a table, with another of
// `types`.
cJSON *tiled_properties_at(Node node, const char *key, Node types);

// The default values of a class's members; NULL if no project defines it for that use.
const cJSON *tiled_class_defaults(Loader *loader, const char *name, ClassUse use);
TiledClass *tiled_project_class(Loader *loader, const char *name, ClassUse use);
void tiled_project_free(TiledProject *project);

void tiled_list_world(Node root, WorldMap *world_map);
