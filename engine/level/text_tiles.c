// Rooms drawn with letters, dressed with the kit's tileset.
#include "level/text_tiles.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "level/node.h"

#include <stdlib.h>

// Places in the kit's tileset. Ground has a tile for each set of exposed sides, then a variant.
enum {
    SHEET_COLUMNS = 16,
    SHEET_GROUND = 0,
    SHEET_VARIANT = 16,
    SHEET_ONE_WAY = 32, // alone, left end, middle, right end
    SHEET_RISING_RIGHT = 36,
    SHEET_RISING_LEFT,
    SHEET_UNDER_RISING_RIGHT,
    SHEET_UNDER_RISING_LEFT,
    SHEET_HAZARD,
    SHEET_LADDER,
    SHEET_COUNT,
};

enum { EXPOSED_UP = 1, EXPOSED_RIGHT = 2, EXPOSED_DOWN = 4, EXPOSED_LEFT = 8 };

typedef struct Row {
    const char *text;
    int length; // less any spaces at the end
} Row;

typedef struct Drawing {
    Row *rows;
    int row_count, capacity, columns;
    int skipped_lines;
} Drawing;

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
}

static void split_rows(Loader *loader, const char *text, Drawing *drawing) {
    int filled_rows = 0;
    for (const char *end; *text && !loader->failed; text = *end ? end + 1 : end) {
        end = text + strcspn(text, "\n");
        Row row = {text, (int)(end - text)};
        while (row.length > 0 && is_blank(text[row.length - 1])) {
            row.length--;
        }
        if (row.length == 0 && drawing->row_count == 0) {
            drawing->skipped_lines++;
        } else if (loader_had_memory(loader, array_reserve(&drawing->rows, &drawing->capacity,
                                                           drawing->row_count + 1, sizeof row))) {
            drawing->rows[drawing->row_count++] = row;
            filled_rows = row.length > 0 ? drawing->row_count : filled_rows;
        }
    }
    drawing->row_count = filled_rows;
}

static void drop_indentation(Drawing *drawing) {
    int shared = INT32_MAX;
    for (int y = 0; y < drawing->row_count; y++) {
        Row row = drawing->rows[y];
        shared = row.length > 0 ? min_int(shared, (int)strspn(row.text, " \t")) : shared;
    }
    for (int y = 0; y < drawing->row_count; y++) {
        Row *row = &drawing->rows[y];
        if (row->length > 0) {
            *row = (Row){row->text + shared, row->length - shared};
        }
        drawing->columns = max_int(drawing->columns, row->length);
    }
}

static char letter_at(const Drawing *drawing, int x, int y) {
    if (x < 0 || y < 0 || x >= drawing->columns || y >= drawing->row_count) {
        return TEXT_BEYOND_EDGE;
    }
    return (char)(x < drawing->rows[y].length ? drawing->rows[y].text[x] : '.');
}

static int ground_tile(TextLetters letters, int x, int y) {
    if (letters.above == '/' || letters.above == '\\') {
        return letters.above == '/' ? SHEET_UNDER_RISING_RIGHT : SHEET_UNDER_RISING_LEFT;
    }
    int exposed = (letters.above != '#' ? EXPOSED_UP : 0) |
                  (!strchr("#\\", letters.right) ? EXPOSED_RIGHT : 0) |
                  (letters.below != '#' ? EXPOSED_DOWN : 0) |
                  (!strchr("#/", letters.left) ? EXPOSED_LEFT : 0);
    return exposed + (hash_int(hash_int(0, x), y) % 3 == 0 ? SHEET_VARIANT : SHEET_GROUND);
}

static int one_way_tile(TextLetters letters) {
    bool left = strchr("=#", letters.left), right = strchr("=#", letters.right);
    return SHEET_ONE_WAY + (left && right ? 2 : left ? 3 : right ? 1 : 0);
}

// A cell is its place in the sheet, plus one.
int text_tile_cell(TextLetters letters, int column, int row) {
    switch (letters.here) {
    case '#':
        return ground_tile(letters, column, row) + 1;
    case '=':
        return one_way_tile(letters) + 1;
    case '/':
        return SHEET_RISING_RIGHT + 1;
    case '\\':
        return SHEET_RISING_LEFT + 1;
    case '^':
        return SHEET_HAZARD + 1;
    case 'H':
        return SHEET_LADDER + 1;
    case 'P':
    case '.':
    case ' ':
        return 0;
    default:
        return -1;
    }
}

static char letter_of(int place) {
    static const char from_one_way[] = "====/\\##^H";
    return (char)(place < SHEET_ONE_WAY ? '#' : from_one_way[place - SHEET_ONE_WAY]);
}

static void add_tiles(Loader *loader, const Image *sheet) {
    enum { SIDE = TEXT_TILE_SIZE };
    static const Vec2 rising_right[] = {{0, SIDE}, {SIDE, 0}, {SIDE, SIDE}};
    static const Vec2 rising_left[] = {{0, 0}, {SIDE, SIDE}, {0, SIDE}};
    static const LevelShape slopes[] = {{LEVEL_POLYGON, rising_right, 3, SUBSTANCE_SOLID},
                                        {LEVEL_POLYGON, rising_left, 3, SUBSTANCE_SOLID}};
    for (int i = 0; i < SHEET_COUNT && loader_add_tile(loader); i++) {
        loader_set_picture(loader, i + 1, sheet,
                           (Box){i % SHEET_COLUMNS * SIDE, i / SHEET_COLUMNS * SIDE, SIDE, SIDE});
        LevelTile *tile = &loader->level->tiles[i + 1];
        tile->number = (uint32_t)letter_of(i);
        tile->substance = i == SHEET_HAZARD                              ? SUBSTANCE_HAZARD
                          : i == SHEET_LADDER                            ? SUBSTANCE_LADDER
                          : i >= SHEET_ONE_WAY && i < SHEET_RISING_RIGHT ? SUBSTANCE_ONE_WAY
                                                                         : SUBSTANCE_SOLID;
        if (i == SHEET_RISING_RIGHT || i == SHEET_RISING_LEFT) {
            tile->shapes = &slopes[i - SHEET_RISING_RIGHT];
            tile->shape_count = 1;
        }
    }
}

static void refuse_letter(Loader *loader, TextTiles tiles, const Drawing *drawing, int x, int y) {
    const char *start = drawing->rows[y].text + x, *end = start;
    utf8_next(&end, drawing->rows[y].text + drawing->rows[y].length);
    error_at(loader->error, tiles.file,
             tiles.first_line ? tiles.first_line + drawing->skipped_lines + y : 0,
             "tiles, row %d, column %d: '%.*s' is not a tile; use # = / \\ ^ H P or .", y + 1,
             x + 1, (int)(end - start), start);
    loader->failed = true;
}

static void fill_cells(Loader *loader, TextTiles tiles, const Drawing *drawing, uint32_t *cells) {
    Level *level = loader->level;
    for (int y = 0; y < drawing->row_count; y++) {
        for (int x = 0; x < drawing->rows[y].length; x++) {
            TextLetters letters = {letter_at(drawing, x, y), letter_at(drawing, x, y - 1),
                                   letter_at(drawing, x + 1, y), letter_at(drawing, x, y + 1),
                                   letter_at(drawing, x - 1, y)};
            int cell = text_tile_cell(letters, x, y);
            if (cell < 0) {
                refuse_letter(loader, tiles, drawing, x, y);
                return;
            }
            cells[y * drawing->columns + x] = (uint32_t)cell;
            if (letter_at(drawing, x, y) == 'P' && !level->has_start) {
                level->start = (Vec2){(x + 0.5) * TEXT_TILE_SIZE, (y + 1) * TEXT_TILE_SIZE};
                level->has_start = true;
            }
        }
    }
}

static void build(Loader *loader, TextTiles tiles, const Drawing *drawing) {
    Level *level = loader->level;
    Node room = {loader, tiles.file, NULL};
    if (drawing->row_count == 0) {
        node_fail(room, "its tiles are empty");
    }
    add_tiles(loader, tiles.tileset ? loader_image((Node){loader, "tiles", NULL}, tiles.tileset,
                                                   (ImageOptions){0})
                                    : NULL);
    LevelLayer settings = layer_defaults();
    layer_describe(loader, &settings, "tiles", "", true);
    settings.grid = (LevelGrid){.cell_w = TEXT_TILE_SIZE,
                                .cell_h = TEXT_TILE_SIZE,
                                .block_columns = drawing->columns,
                                .block_rows = drawing->row_count};
    LevelLayer *layer = loader_add_layer(loader, &settings);
    uint32_t *cells = layer ? grid_block(room, &layer->grid, 0, 0) : NULL;
    if (cells) {
        level->tile_w = level->tile_h = TEXT_TILE_SIZE;
        level->bounds = level->picture =
            (Box){0, 0, drawing->columns * TEXT_TILE_SIZE, drawing->row_count * TEXT_TILE_SIZE};
        loader->may_be_empty = level->is_text = true;
        fill_cells(loader, tiles, drawing, cells);
    }
}

Level *level_from_text(LevelLibrary *library, TextTiles tiles, const LevelOptions *options,
                       Error *error) {
    Loader loader;
    if (!loader_begin(&loader, library, tiles.file, options, error)) {
        return loader_end(&loader);
    }
    Drawing drawing = {0};
    split_rows(&loader, tiles.text, &drawing);
    drop_indentation(&drawing);
    build(&loader, tiles, &drawing);
    free(drawing.rows);
    return level_finish(&loader);
}
