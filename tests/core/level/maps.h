// Small maps for the tests. Fixtures write ` for " so that XML and JSON stay readable.
#pragma once

#include "testing.h"

#include "level/draw.h"
#include "level/world_map.h"
#include "physics/terrain.h"

// sheet.png is 32 x 16: four by two tiles of 8 px.
#define SHEET "<image source=`sheet.png` width=`32` height=`16`/>"
#define TILESET(extra)                                                                             \
    "<tileset firstgid=`1` name=`s` tilewidth=`8` tileheight=`8`>" SHEET extra "</tileset>"
// A map of four by two tiles.
#define MAP_WITH(attributes, body)                                                                 \
    "<map width=`4` height=`2` tilewidth=`8` tileheight=`8` " attributes ">\n" body "</map>"
#define MAP(body) MAP_WITH("", body)
#define LAYER(name, csv) "<layer name=`" name "`><data encoding=`csv`>" csv "</data></layer>"
#define FLAG(name) "<properties><property name=`" name "` type=`bool` value=`true`/></properties>"
#define JSON_TILESET "{`firstgid`:1,`name`:`s`,`tilewidth`:8,`tileheight`:8,`image`:`sheet.png`}"
#define JSON_MAP(tilesets, layers)                                                                 \
    "{`type`:`map`,`width`:4,`height`:2,`tilewidth`:8,`tileheight`:8,\n`tilesets`:[" tilesets      \
    "],\n`layers`:[" layers "]}"
#define NAMES(...)                                                                                 \
    ((NameList){(const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))})

#define map_test(test) cmocka_unit_test_setup_teardown(test, maps_begin, maps_end)

// What a test loads and draws with. It holds one level and one picture at a time.
typedef struct Bench {
    ImageCache images;
    LevelLibrary *library;
    LevelOptions options;
    Level *level;
    Image canvas;
    Error error, warnings;
    Warner warner;
} Bench;

int maps_begin(void **state);
int maps_end(void **state);

Path write_fixture(const char *name, const char *text);
// Each pixel of it is sheet_pixel of its place.
void write_sheet(const char *name, int w, int h);
Pixel sheet_pixel(int x, int y);

// These fail the test if the map is refused, and leave its picture on the canvas.
const Level *load_path(Bench *bench, const char *path);
const Level *load(Bench *bench, const char *text);
// The message that the map is refused with.
const char *refusal(Bench *bench, const char *text);

// Draws what a camera sees; returns how many commands that took.
int draw_view(Bench *bench, Box view, int64_t milliseconds);
Pixel pixel_at(const Bench *bench, int x, int y);
unsigned terrain_at(const Bench *bench, int x, int y);
// `expected` is JSON, written as fixtures are.
void assert_json(const cJSON *value, const char *expected);
