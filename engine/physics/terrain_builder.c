#include "base/buffer.h"
#include "base/hash.h"
#include "os/heap.h"
#include "physics/terrain_data.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_TILES = 1 << 16, MAX_GRID_CHUNKS = 1 << 22, UNION_SLOTS = 2 * MAX_TILES };

// The tile that two stacked tiles make.
typedef struct TileUnion {
    uint16_t under, over, both;
} TileUnion;

struct TerrainBuilder {
    Terrain terrain;
    int grid_capacity, tile_capacity, chunk_capacity;
    TileUnion *unions; // an open hash table, made when tiles are first stacked
    bool failed;
    Error error;
};

static bool working(const TerrainBuilder *builder) {
    return builder && !builder->failed;
}

// Takes the result of a call that has filled in the builder's error if it failed.
static bool check(TerrainBuilder *builder, bool ok) {
    builder->failed = builder->failed || !ok;
    return ok;
}

static bool check_memory(TerrainBuilder *builder, bool ok) {
    if (!ok) {
        error_out_of_memory(&builder->error);
    }
    return check(builder, ok);
}

static int add_tile(TerrainBuilder *builder, Tile tile) {
    Terrain *terrain = &builder->terrain;
    if (terrain->tile_count == MAX_TILES) {
        check(builder,
              error_set(&builder->error, "more than %d different tiles collide", MAX_TILES));
    }
    if (builder->failed ||
        !check_memory(builder, array_reserve(&terrain->tiles, &builder->tile_capacity,
                                             terrain->tile_count + 1, sizeof tile))) {
        return 0;
    }
    terrain->tiles[terrain->tile_count] = tile;
    return terrain->tile_count++;
}

static int add_chunk(TerrainBuilder *builder) {
    Terrain *terrain = &builder->terrain;
    bool ok = array_reserve(&terrain->chunks, &builder->chunk_capacity, terrain->chunk_count + 1,
                            sizeof(Chunk));
    return check_memory(builder, ok) ? terrain->chunk_count++ : 0;
}

TerrainBuilder *terrain_begin(void) {
    TerrainBuilder *builder = calloc(1, sizeof *builder);
    if (builder) {
        add_chunk(builder);
        // These are the tiles of terrain_full_tile.
        for (unsigned kinds = 0; kinds <= TERRAIN_ANY; kinds++) {
            add_tile(builder, (Tile){.full = kinds});
        }
    }
    return builder;
}

static void add_tile_shapes(TerrainBuilder *builder, PieceList *list, const TerrainTile *tile,
                            TerrainStamp stamp) {
    if (!(tile->w > 0 && tile->h > 0)) {
        check(builder, error_set(&builder->error, "a tile with collision shapes has no size"));
    }
    ShapeTransform transform = {{tile->w, tile->h}, tile->flips, stamp};
    for (int i = 0; i < tile->shape_count && !builder->failed; i++) {
        check(builder, pieces_add_shape(list, &tile->shapes[i], &transform, &builder->error));
    }
}

int terrain_shaped_tile(TerrainBuilder *builder, const TerrainTile *tile) {
    bool swap = tile->flips & TERRAIN_FLIP_DIAGONAL;
    Rect frame = {tile->offset_x, tile->offset_y, swap ? tile->h : tile->w,
                  swap ? tile->w : tile->h};
    return terrain_stretched_tile(builder, tile, frame);
}

int terrain_stretched_tile(TerrainBuilder *builder, const TerrainTile *tile, Rect frame) {
    if (!working(builder)) {
        return 0;
    }
    PieceList *pieces = &builder->terrain.tile_pieces;
    int first = pieces->count;
    add_tile_shapes(builder, pieces, tile, (TerrainStamp){.frame = frame});
    return pieces->count > first ? add_tile(builder, (Tile){0, first, pieces->count - first}) : 0;
}

void terrain_add_stamp(TerrainBuilder *builder, const TerrainTile *tile, TerrainStamp stamp) {
    if (working(builder)) {
        add_tile_shapes(builder, &builder->terrain.free_pieces, tile, stamp);
    }
}

void terrain_add_shape(TerrainBuilder *builder, const TerrainShape *shape) {
    if (working(builder)) {
        check(builder, pieces_add_shape(&builder->terrain.free_pieces, shape, &(ShapeTransform){0},
                                        &builder->error));
    }
}

static bool axis_in_range(int start, int cell, int count) {
    return count >= 0 && start >= -PHYSICS_MAX_COORDINATE &&
           start + (int64_t)cell * count <= PHYSICS_MAX_COORDINATE;
}

static bool check_grid(TerrainGrid grid, Error *error) {
    if (min_int(grid.cell_w, grid.cell_h) < 1 ||
        max_int(grid.cell_w, grid.cell_h) > TERRAIN_MAX_CELL) {
        return error_set(error, "tiles of %d x %d cannot collide; a side is from 1 to %d pixels",
                         grid.cell_w, grid.cell_h, TERRAIN_MAX_CELL);
    }
    if (!axis_in_range(grid.x, grid.cell_w, grid.columns) ||
        !axis_in_range(grid.y, grid.cell_h, grid.rows)) {
        return error_set(error, "a layer that collides reaches more than %d pixels from the origin",
                         PHYSICS_MAX_COORDINATE);
    }
    if ((int64_t)(grid.columns >> CHUNK_BITS) * (grid.rows >> CHUNK_BITS) > MAX_GRID_CHUNKS) {
        return error_set(error, "a layer that collides is spread over too large an area: %d x %d",
                         grid.columns, grid.rows);
    }
    return true;
}

int terrain_add_grid(TerrainBuilder *builder, TerrainGrid shape) {
    if (!working(builder) || !check(builder, check_grid(shape, &builder->error))) {
        return 0;
    }
    Terrain *terrain = &builder->terrain;
    for (int i = 0; i < terrain->grid_count; i++) {
        if (memcmp(&terrain->grids[i].shape, &shape, sizeof shape) == 0) {
            return i;
        }
    }
    if (!check_memory(builder, array_reserve(&terrain->grids, &builder->grid_capacity,
                                             terrain->grid_count + 1, sizeof(Grid)))) {
        return 0;
    }
    Grid *grid = &terrain->grids[terrain->grid_count];
    *grid = (Grid){
        .shape = shape,
        .per_cell_w = ((uint64_t)1 << RECIPROCAL_BITS) / (unsigned)shape.cell_w + 1,
        .per_cell_h = ((uint64_t)1 << RECIPROCAL_BITS) / (unsigned)shape.cell_h + 1,
        .chunk_columns = (shape.columns >> CHUNK_BITS) + 1,
    };
    size_t chunk_rows = (size_t)(shape.rows >> CHUNK_BITS) + 1;
    grid->chunks = calloc((size_t)grid->chunk_columns * chunk_rows, sizeof(int));
    return check_memory(builder, grid->chunks) ? terrain->grid_count++ : 0;
}

static int make_union(TerrainBuilder *builder, Tile under, Tile over) {
    PieceList *pieces = &builder->terrain.tile_pieces;
    Tile both = {under.full | over.full, pieces->count, under.piece_count + over.piece_count};
    for (int i = 0; i < both.piece_count && !builder->failed; i++) {
        int from = i < under.piece_count ? under.first_piece + i
                                         : over.first_piece + i - under.piece_count;
        check(builder, pieces_add(pieces, pieces->items[from], &builder->error));
    }
    return add_tile(builder, both);
}

static int stacked(TerrainBuilder *builder, int under, int over) {
    if (under == 0 || under == over || (under | over) <= TERRAIN_ANY) {
        return under | over;
    }
    if (!builder->unions) {
        builder->unions = calloc(UNION_SLOTS, sizeof(TileUnion));
        if (!check_memory(builder, builder->unions)) {
            return 0;
        }
    }
    for (uint64_t probe = hash_int((uint64_t)under, over);; probe++) {
        TileUnion *entry = &builder->unions[probe % UNION_SLOTS];
        if (entry->under == 0) {
            const Tile *tiles = builder->terrain.tiles;
            int both = make_union(builder, tiles[under], tiles[over]);
            *entry = (TileUnion){(uint16_t)under, (uint16_t)over, (uint16_t)both};
        }
        if (entry->under == under && entry->over == over) {
            return entry->both;
        }
    }
}

static unsigned piece_kinds(const Piece *piece) {
    bool sloped_ledge = piece->kinds & TERRAIN_ONE_WAY && piece->first_span >= 0;
    return piece->kinds | (sloped_ledge ? TERRAIN_SLOPED_LEDGE : 0);
}

unsigned terrain_tile_kinds(const Terrain *terrain, int number) {
    const Tile *tile = &terrain->tiles[number];
    unsigned kinds = tile->full;
    for (int i = 0; i < tile->piece_count; i++) {
        kinds |= piece_kinds(&terrain->tile_pieces.items[tile->first_piece + i]);
    }
    return kinds;
}

int terrain_tile_overhang(const Terrain *terrain, int number, int cell_w, int cell_h) {
    const Tile *tile = &terrain->tiles[number];
    int overhang = 0;
    for (int i = 0; i < tile->piece_count; i++) {
        Box box = terrain->tile_pieces.items[tile->first_piece + i].bounds;
        int after = max_int(box.x + box.w - cell_w, box.y + box.h - cell_h);
        overhang = max_int(overhang, max_int(-min_int(box.x, box.y), after));
    }
    return overhang;
}

void terrain_set(TerrainBuilder *builder, int grid_index, int column, int row, int tile) {
    if (!working(builder) || tile == 0) {
        return;
    }
    Terrain *terrain = &builder->terrain;
    assert(grid_index >= 0 && grid_index < terrain->grid_count);
    assert(tile > 0 && tile < terrain->tile_count);
    Grid *grid = &terrain->grids[grid_index];
    if (column < 0 || column >= grid->shape.columns || row < 0 || row >= grid->shape.rows) {
        check(builder,
              error_set(&builder->error, "cell (%d, %d) is outside its layer", column, row));
        return;
    }
    int *chunk = &grid->chunks[chunk_place(grid, column, row)];
    *chunk = *chunk ? *chunk : add_chunk(builder);
    Chunk *cells = &terrain->chunks[*chunk];
    cells->occupied[row % CHUNK_SIDE] |= 1U << column % CHUNK_SIDE;
    uint16_t *cell = &cells->tiles[tile_place(column, row)];
    *cell = (uint16_t)stacked(builder, *cell, tile);
    terrain->kinds |= terrain_tile_kinds(terrain, tile);
    int overhang = terrain_tile_overhang(terrain, tile, grid->shape.cell_w, grid->shape.cell_h);
    grid->overhang = max_int(grid->overhang, overhang);
}

static void free_contents(Terrain *terrain) {
    for (int i = 0; i < terrain->grid_count; i++) {
        free(terrain->grids[i].chunks);
    }
    free(terrain->grids);
    free(terrain->tiles);
    free(terrain->chunks);
    free(terrain->tile_pieces.items);
    free(terrain->tile_pieces.spans);
    free(terrain->free_pieces.items);
    free(terrain->free_pieces.spans);
    free(terrain->index.starts);
    free(terrain->index.entries);
}

void terrain_abandon(TerrainBuilder *builder) {
    if (builder) {
        free_contents(&builder->terrain);
        free(builder->unions);
        free(builder);
    }
}

size_t terrain_bytes_held(const Terrain *terrain) {
    if (!terrain) {
        return 0;
    }
    size_t bytes = heap_bytes(terrain) + heap_bytes(terrain->grids) + heap_bytes(terrain->tiles) +
                   heap_bytes(terrain->chunks) + heap_bytes(terrain->tile_pieces.items) +
                   heap_bytes(terrain->tile_pieces.spans) + heap_bytes(terrain->free_pieces.items) +
                   heap_bytes(terrain->free_pieces.spans) + heap_bytes(terrain->index.starts) +
                   heap_bytes(terrain->index.entries);
    for (int i = 0; i < terrain->grid_count; i++) {
        bytes += heap_bytes(terrain->grids[i].chunks);
    }
    return bytes;
}

void terrain_free(Terrain *terrain) {
    if (terrain) {
        free_contents(terrain);
        free(terrain);
    }
}

static void add_kinds_of_free_pieces(Terrain *terrain) {
    for (int i = 0; i < terrain->free_pieces.count; i++) {
        terrain->kinds |= piece_kinds(&terrain->free_pieces.items[i]);
    }
}

Terrain *terrain_finish(TerrainBuilder *builder, Error *error) {
    if (!builder) {
        error_out_of_memory(error);
        return NULL;
    }
    Terrain *terrain = NULL;
    if (!builder->failed &&
        piece_index_build(&builder->terrain.index, &builder->terrain.free_pieces)) {
        terrain = malloc(sizeof *terrain);
    }
    if (terrain) {
        *terrain = builder->terrain;
        builder->terrain = (Terrain){0};
        add_kinds_of_free_pieces(terrain);
    } else if (builder->failed) {
        *error = builder->error;
    } else {
        error_out_of_memory(error);
    }
    terrain_abandon(builder);
    return terrain;
}
