// An LDtk IntGrid: a number in each cell, and a tile for each number that is used.
#include "level/ldtk/ldtk.h"

#include "level/cell_data.h"

#include <limits.h>

// A larger cell's colour is stretched from this.
enum { PLAIN_IMAGE_LIMIT = 32 };

// Before LDtk 0.8, a value was its place in the list.
static Node find_value(Node definition, uint32_t wanted) {
    int place = 0;
    FOR_EACH_NODE(item, definition, "intGridValues") {
        if (node_int(item, "value", ++place, INT_MIN, INT_MAX) == (int64_t)wanted) {
            return item;
        }
    }
    return node_with(definition, NULL);
}

static int add_value(LdtkLayer *reading, uint32_t value, bool coloured) {
    Loader *loader = reading->node.loader;
    Node definition = find_value(reading->definition, value);
    if (!definition.json) {
        if (!reading->warned_of_value) {
            reading->warned_of_value = true;
            node_warn(reading->node,
                      "layer '%s': the IntGrid value %u is not defined; such cells are left empty",
                      reading->layer->name, value);
        }
        return 0;
    }
    int index = loader_add_tile(loader);
    if (!index) {
        return 0;
    }
    int side = min_int(reading->cell, PLAIN_IMAGE_LIMIT);
    Color color = node_color(definition, "color", COLOR_BLACK);
    loader_set_picture(loader, index, coloured ? loader_plain_image(loader, color, side) : NULL,
                       (Box){0, 0, side, side});
    if (side < reading->cell) {
        loader->level->art[index].w = loader->level->art[index].h = reading->cell;
    }
    Substance named = substance_from_name(node_text(definition, "identifier", ""));
    loader->level->tiles[index].class_name =
        loader_keep_text(loader, node_text(definition, "identifier", ""));
    cJSON *properties = loader_new_properties(loader);
    value_add(loader, properties, "value", cJSON_CreateNumber(value));
    loader->level->tiles[index].properties = properties;
    loader->level->tiles[index].substance = named == SUBSTANCE_SOLID ? SUBSTANCE_UNSET : named;
    loader_number_tile(loader, index, reading->layer->tile_family, value & CELL_INDEX_MASK);
    loader_had_memory(loader, int_map_set(&reading->value_at, value, index));
    return index;
}

// Before LDtk 0.8, only the painted cells were listed, with values that count from 0.
static bool read_values(const LdtkLayer *reading, uint32_t *cells, size_t count) {
    Node node = reading->node;
    if (node_field(node, "intGridCsv") || !node_field(node, "intGrid")) {
        return cell_data_decode(node, reading->layer->name, node, "intGridCsv", cells, count);
    }
    FOR_EACH_NODE(cell, node, "intGrid") {
        node_require(cell, "coordId");
        cells[node_int(cell, "coordId", 0, 0, (int)count - 1)] =
            (uint32_t)(node_int(cell, "v", 0, -1, INT_MAX - 1) + 1);
    }
    return !node.loader->failed;
}

// The editor shows an IntGrid's colours unless a tileset dresses it.
void ldtk_load_int_grid(LdtkLayer *reading) {
    Node node = reading->node;
    LevelGrid *grid = &reading->layer->grid;
    node_require(node, "__cWid");
    node_require(node, "__cHei");
    *grid = (LevelGrid){.cell_w = reading->cell,
                        .cell_h = reading->cell,
                        .block_columns = node_int(node, "__cWid", 1, 1, INT_MAX),
                        .block_rows = node_int(node, "__cHei", 1, 1, INT_MAX)};
    uint32_t *cells = grid_block(node, grid, 0, 0);
    size_t count = (size_t)grid->block_columns * (size_t)grid->block_rows;
    if (!cells || !read_values(reading, cells, count)) {
        return;
    }
    bool coloured = reading->layer->visible && !node_field(reading->tileset, "relPath");
    for (size_t i = 0; i < count && !node.loader->failed; i++) {
        if (cells[i]) {
            int index = int_map_get(&reading->value_at, cells[i]);
            cells[i] = (uint32_t)(index ? index : add_value(reading, cells[i], coloured));
        }
        LevelTile *tile = &node.loader->level->tiles[cells[i]];
        if (cells[i] && !tile->has_example) {
            tile->has_example = true;
            tile->example = (Point){(int)i % grid->block_columns, (int)i / grid->block_columns};
        }
    }
    if (node.loader->options->every_tile) {
        int place = 0;
        FOR_EACH_NODE(item, reading->definition, "intGridValues") {
            uint32_t value = (uint32_t)node_int(item, "value", ++place, INT_MIN, INT_MAX);
            if (!int_map_get(&reading->value_at, value)) {
                add_value(reading, value, coloured);
            }
        }
    }
}
