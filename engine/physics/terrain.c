#include "physics/terrain_data.h"

#include <assert.h>
#include <limits.h>

unsigned terrain_kinds(const Terrain *terrain) {
    return terrain->kinds & TERRAIN_ANY;
}

// What something level and square adds to its own kinds, given the row that its top is in.
static inline unsigned square_kinds(unsigned kinds, int top, Box box) {
    return kinds | (kinds & TERRAIN_SOLID ? TERRAIN_SQUARE : 0) |
           (kinds & TERRAIN_ONE_WAY && top == box.y ? TERRAIN_LEDGE : 0);
}

static unsigned piece_overlap(const PieceList *list, int index, Box box) {
    assert(index >= 0 && index < list->count);
    const Piece *piece = &list->items[index];
    if (!box_overlaps(piece->bounds, box)) {
        return 0;
    }
    if (piece->first_span < 0) {
        return square_kinds(piece->kinds, piece->bounds.y, box);
    }
    const Span *spans = &list->spans[piece->first_span];
    int end = min_int(box.x + box.w - piece->bounds.x, piece->bounds.w);
    int highest = INT_MAX;
    for (int column = max_int(box.x - piece->bounds.x, 0); column < end; column++) {
        if (spans[column].top < box.y + box.h && spans[column].bottom > box.y) {
            highest = min_int(highest, spans[column].top);
        }
    }
    if (highest == INT_MAX) {
        return 0;
    }
    bool ledge = piece->kinds & TERRAIN_ONE_WAY && highest == box.y;
    return piece->kinds | (ledge ? TERRAIN_LEDGE : 0);
}

unsigned terrain_tile_overlap(const Terrain *terrain, int number, Box cell, Box box) {
    const Tile *tile = &terrain->tiles[number];
    unsigned found = box_overlaps(cell, box) ? square_kinds(tile->full, cell.y, box) : 0;
    box = box_moved(box, -cell.x, -cell.y);
    for (int i = 0; i < tile->piece_count; i++) {
        found |= piece_overlap(&terrain->tile_pieces, tile->first_piece + i, box);
    }
    return found;
}

static inline Box cell_box(const TerrainGrid *shape, int column, int row) {
    return (Box){column * shape->cell_w, row * shape->cell_h, shape->cell_w, shape->cell_h};
}

// This and free_pieces_overlap are kept out of line: inlined, they make every query set up for
// them.
static __attribute__((noinline)) unsigned shaped_overlap(const Terrain *terrain, const Grid *grid,
                                                         int tile, int column, int row, Box box) {
    return terrain_tile_overlap(terrain, tile, cell_box(&grid->shape, column, row), box);
}

static inline int cell_of(int pixel, uint64_t per_cell) {
    return (int)((uint64_t)pixel * per_cell >> RECIPROCAL_BITS);
}

static inline const Chunk *chunk_at(const Terrain *terrain, const Grid *grid, int column, int row) {
    assert(column >= 0 && column < grid->shape.columns && row >= 0 && row < grid->shape.rows);
    return &terrain->chunks[grid->chunks[chunk_place(grid, column, row)]];
}

// Leaves out the cells that `patch` replaces. Inlining gives the usual case, NULL, its own copy.
static inline __attribute__((always_inline)) unsigned
grid_overlap(const Terrain *terrain, const Grid *grid, const TerrainPatch *patch, Box box) {
    const TerrainGrid *shape = &grid->shape;
    box = box_moved(box, -shape->x, -shape->y);
    Box reach = box_grown(box, grid->overhang, grid->overhang);
    int left = max_int(reach.x, 0), top = max_int(reach.y, 0);
    int right = min_int(reach.x + reach.w, shape->columns * shape->cell_w) - 1;
    int bottom = min_int(reach.y + reach.h, shape->rows * shape->cell_h) - 1;
    if (left > right || top > bottom) {
        return 0;
    }
    int first_row = cell_of(top, grid->per_cell_h), last_row = cell_of(bottom, grid->per_cell_h);
    int last_column = cell_of(right, grid->per_cell_w);
    // Up to here, a tile's number is its kinds.
    int plainest = grid->overhang == 0 ? TERRAIN_ANY : 0;
    unsigned found = 0;
    for (int first = cell_of(left, grid->per_cell_w); first <= last_column;) {
        int last = min_int(last_column, first | CHUNK_MASK);
        uint32_t columns = column_bits(first, last);
        for (int row = first_row; row <= last_row; row++) {
            const Chunk *chunk = chunk_at(terrain, grid, first, row);
            uint32_t occupied = chunk->occupied[row & CHUNK_MASK] & columns;
            for (; occupied; occupied &= occupied - 1) {
                int column = (first & ~CHUNK_MASK) + __builtin_ctz(occupied);
                int tile = chunk->tiles[tile_place(column, row)];
                if (patch && terrain_patch_replaces(patch, box_moved(cell_box(shape, column, row),
                                                                     shape->x, shape->y))) {
                    continue;
                }
                found |= tile <= plainest ? square_kinds((unsigned)tile, row * shape->cell_h, box)
                                          : shaped_overlap(terrain, grid, tile, column, row, box);
            }
        }
        first = last + 1;
    }
    return found;
}

static __attribute__((noinline)) unsigned free_pieces_overlap(const Terrain *terrain, Box box) {
    const PieceIndex *index = &terrain->index;
    Box range = piece_index_range(index, box);
    unsigned found = 0;
    for (int row = range.y; row < range.y + range.h; row++) {
        const int *starts = &index->starts[row * index->columns + range.x];
        for (int i = starts[0]; i < starts[range.w]; i++) {
            found |= piece_overlap(&terrain->free_pieces, index->entries[i], box);
        }
    }
    return found;
}

static inline __attribute__((always_inline)) unsigned
unreplaced_overlap(const Terrain *terrain, const TerrainPatch *patch, Box box) {
    if (box.w <= 0 || box.h <= 0) {
        return 0;
    }
    unsigned found = 0;
    for (int i = 0; i < terrain->grid_count; i++) {
        found |= grid_overlap(terrain, &terrain->grids[i], patch, box);
    }
    if (terrain->free_pieces.count > 0 && box_overlaps(terrain->index.bounds, box)) {
        found |= free_pieces_overlap(terrain, box);
    }
    return found;
}

unsigned terrain_overlap(const Terrain *terrain, Box box, unsigned kinds) {
    return unreplaced_overlap(terrain, NULL, box) & kinds;
}

unsigned terrain_overlap_patched(const Terrain *terrain, const TerrainPatch *patch, Box box) {
    if (box.w <= 0 || box.h <= 0 || !box_overlaps(patch->bounds, box)) {
        return terrain_overlap(terrain, box, ~0U);
    }
    return unreplaced_overlap(terrain, patch, box) | terrain_patch_overlap(patch, terrain, box);
}

static int grid_solid_run(const Terrain *terrain, const Grid *grid, int x, int y, int way,
                          int enough) {
    const TerrainGrid *shape = &grid->shape;
    x -= shape->x;
    y -= shape->y;
    if (x < 0 || x >= shape->columns * shape->cell_w || y < 0 || y >= shape->rows * shape->cell_h) {
        return 0;
    }
    int column = cell_of(x, grid->per_cell_w), row = cell_of(y, grid->per_cell_h);
    int into_cell = x - column * shape->cell_w;
    int run = way > 0 ? -into_cell : into_cell + 1 - shape->cell_w;
    for (; run < enough && column >= 0 && column < shape->columns; column += way) {
        int tile = chunk_at(terrain, grid, column, row)->tiles[tile_place(column, row)];
        if (!(terrain->tiles[tile].full & TERRAIN_SOLID)) {
            break;
        }
        run += shape->cell_w;
    }
    return run;
}

int terrain_solid_run(const Terrain *terrain, int x, int y, int way, int enough) {
    assert(way == -1 || way == 1);
    int longest = 0;
    for (int i = 0; i < terrain->grid_count; i++) {
        longest = max_int(longest, grid_solid_run(terrain, &terrain->grids[i], x, y, way, enough));
    }
    return longest;
}
