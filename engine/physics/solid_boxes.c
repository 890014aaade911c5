#include "physics/solid_boxes.h"

#include "physics/terrain_data.h"

// A piece's columns are taken this many at a time, so that its inside is a few wide boxes.
enum { BUNDLE = 16 };

typedef struct Walk {
    PlacedTerrain placed;
    Box region; // in the terrain's own coordinates, as all boxes are until they are reported
    BoxVisitor visitor;
} Walk;

static void report(const Walk *walk, Box box) {
    if (box.w > 0 && box.h > 0) {
        walk->visitor.visit(walk->visitor.user, box_moved(box, walk->placed.x, walk->placed.y));
    }
}

// The first column is at x, and the spans are measured from y.
static void walk_bundle(const Walk *walk, const Span *spans, int count, int x, int y) {
    Span shared = spans[0];
    for (int i = 1; i < count; i++) {
        shared = (Span){max_int(shared.top, spans[i].top), min_int(shared.bottom, spans[i].bottom)};
    }
    report(walk, (Box){x, y + shared.top, count, shared.bottom - shared.top});
    for (int i = 0; i < count; i++) {
        int top = spans[i].top, bottom = spans[i].bottom, below = max_int(shared.bottom, top);
        report(walk, (Box){x + i, y + top, 1, min_int(shared.top, bottom) - top});
        report(walk, (Box){x + i, y + below, 1, bottom - below});
    }
}

static void walk_piece(const Walk *walk, const PieceList *list, int index, int x, int y) {
    const Piece *piece = &list->items[index];
    Box bounds = box_moved(piece->bounds, x, y), seen = box_intersection(bounds, walk->region);
    if (!(piece->kinds & TERRAIN_SOLID) || seen.h == 0) {
        return;
    }
    if (piece->first_span < 0) {
        report(walk, seen);
        return;
    }
    for (int left = seen.x; left < seen.x + seen.w; left += BUNDLE) {
        walk_bundle(walk, &list->spans[piece->first_span + left - bounds.x],
                    min_int(BUNDLE, seen.x + seen.w - left), left, y);
    }
}

static void walk_tile(const Walk *walk, int number, Box cell) {
    const Terrain *terrain = walk->placed.terrain;
    const Tile *tile = &terrain->tiles[number];
    if (tile->full & TERRAIN_SOLID) {
        report(walk, cell);
    }
    for (int i = 0; i < tile->piece_count; i++) {
        walk_piece(walk, &terrain->tile_pieces, tile->first_piece + i, cell.x, cell.y);
    }
}

// The columns and rows that a box touches, in the endless grid whose cell (0, 0) is `origin`.
static Box cells_touching(Box origin, Box box) {
    int left = floor_div(box.x - origin.x, origin.w), top = floor_div(box.y - origin.y, origin.h);
    return (Box){left, top, floor_div(box.x + box.w - 1 - origin.x, origin.w) - left + 1,
                 floor_div(box.y + box.h - 1 - origin.y, origin.h) - top + 1};
}

static bool is_replaced(const TerrainPatch *patch, Box cell) {
    return patch && box_overlaps(patch->bounds, cell) && terrain_patch_replaces(patch, cell);
}

static void walk_patch(const Walk *walk, const TerrainPatch *patch) {
    Box reach = box_grown(walk->region, patch->overhang, patch->overhang);
    reach = box_intersection(reach, patch->bounds);
    for (int i = 0; i < patch->lattice_count && reach.w > 0 && reach.h > 0; i++) {
        Box origin = patch->lattices[i], cells = cells_touching(origin, reach);
        for (int n = 0; n < cells.w * cells.h; n++) {
            Box cell = box_moved(origin, (cells.x + n % cells.w) * origin.w,
                                 (cells.y + n / cells.w) * origin.h);
            for (int index = 0, tile; (tile = terrain_patch_tile(patch, cell, index)) != 0;
                 index++) {
                walk_tile(walk, tile, cell);
            }
        }
    }
}

static void walk_grid(const Walk *walk, const Grid *grid) {
    const TerrainGrid *shape = &grid->shape;
    Box origin = {shape->x, shape->y, shape->cell_w, shape->cell_h};
    Box cells = cells_touching(origin, box_grown(walk->region, grid->overhang, grid->overhang));
    cells = box_intersection(cells, (Box){0, 0, shape->columns, shape->rows});
    const Chunk *chunks = walk->placed.terrain->chunks;
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            const Chunk *chunk = &chunks[grid->chunks[chunk_place(grid, column, row)]];
            int tile = chunk->tiles[tile_place(column, row)];
            Box cell = box_moved(origin, column * origin.w, row * origin.h);
            if (tile && !is_replaced(walk->placed.patch, cell)) {
                walk_tile(walk, tile, cell);
            }
        }
    }
}

// A piece is listed in each bucket that it overlaps, and each bucket reports its own part.
static void walk_free_pieces(const Walk *walk) {
    const Terrain *terrain = walk->placed.terrain;
    const PieceIndex *index = &terrain->index;
    if (terrain->free_pieces.count == 0 || !box_overlaps(index->bounds, walk->region)) {
        return;
    }
    Box range = piece_index_range(index, walk->region);
    int side = 1 << index->bits;
    for (int row = range.y; row < range.y + range.h; row++) {
        for (int column = range.x; column < range.x + range.w; column++) {
            Box bucket = {index->bounds.x + column * side, index->bounds.y + row * side, side,
                          side};
            Walk part = *walk;
            part.region = box_intersection(walk->region, bucket);
            const int *starts = &index->starts[row * index->columns + column];
            for (int i = starts[0]; i < starts[1]; i++) {
                walk_piece(&part, &terrain->free_pieces, index->entries[i], 0, 0);
            }
        }
    }
}

void physics_visit_solid_terrain(const PhysicsWorld *world, Box region, BoxVisitor visitor) {
    for (int i = 0; i < world->terrain_count && region.w > 0 && region.h > 0; i++) {
        PlacedTerrain placed = world->terrains[i];
        Walk walk = {placed, box_moved(region, -placed.x, -placed.y), visitor};
        for (int grid = 0; grid < placed.terrain->grid_count; grid++) {
            walk_grid(&walk, &placed.terrain->grids[grid]);
        }
        walk_free_pieces(&walk);
        if (placed.patch) {
            walk_patch(&walk, placed.patch);
        }
    }
}
