#include "level/solid_guess.h"

#include "level/loader.h"

#include <ctype.h>
#include <string.h>

// Each list is separated by spaces. A word that ends in * stands for every word that starts so.
static const char SCENERY_WORDS[] =
    "back* bg behind deco* detail* shadow* sky parallax overlay no non not camera* trigger* enem* "
    "moving water lava spike* hazard* damage death kill* ladder* light*";
static const char COLLISION_WORDS[] =
    "collis* collid* colis* kollis* solid solids blocked blocking blocker* obstacle* impassable "
    "barrier* physics";
static const char GROUND_WORDS[] =
    "ground grounds floor floors wall walls platform platforms terrain* block blocks land";
static const char MAIN_WORDS[] = "main world level map foreground fore fg midground mid grid";

// A name in lower case with a space before and after each word: "GroundTiles_2" is " ground tiles
// ".
typedef struct Words {
    char text[256];
} Words;

static Words words_of(const char *name) {
    Words words = {" "};
    size_t used = 1;
    for (const unsigned char *at = (const unsigned char *)name; *at && used + 3 < sizeof words.text;
         at++) {
        bool in_word = words.text[used - 1] != ' ';
        bool starts_word = in_word && isupper(*at) && (islower(at[-1]) || islower(at[1]));
        if (in_word && (starts_word || !isalpha(*at))) {
            words.text[used++] = ' ';
        }
        if (isalpha(*at)) {
            words.text[used++] = (char)tolower(*at);
        }
    }
    words.text[used] = words.text[used - 1] == ' ' ? '\0' : ' ';
    return words;
}

static bool has_any(const Words *words, const char *list) {
    while (*list) {
        size_t length = strcspn(list, " ");
        char wanted[32] = " ";
        memcpy(wanted + 1, list, length);
        if (wanted[length] == '*') {
            wanted[length] = '\0';
        } else {
            wanted[length + 1] = ' ';
        }
        if (strstr(words->text, wanted)) {
            return true;
        }
        list += length + (list[length] == ' ');
    }
    return false;
}

static SolidHint hint_of_name(const char *name) {
    Words words = words_of(name);
    if (has_any(&words, SCENERY_WORDS) || strstr(words.text, " nocoll") ||
        strstr(words.text, " noncoll")) {
        return SOLID_HINT_SCENERY;
    }
    // The last two are found inside words as well, for names such as "groundcollision".
    if (has_any(&words, COLLISION_WORDS) || strstr(words.text, "collis") ||
        strstr(words.text, "collid")) {
        return SOLID_HINT_COLLISION;
    }
    if (has_any(&words, MAIN_WORDS) &&
        (!has_any(&words, GROUND_WORDS) || has_any(&words, "fore mid"))) {
        return SOLID_HINT_MAIN; // "ForeGround" is not ground
    }
    return has_any(&words, GROUND_WORDS) ? SOLID_HINT_GROUND : SOLID_HINT_NONE;
}

// Whether a property such as "collidable" or "isSolid" is true.
static bool has_collision_flag(const LevelProperties *properties) {
    for (int i = 0; i < COUNT_OF(properties->sources); i++) {
        const cJSON *source = properties->sources[i];
        for (const cJSON *value = source ? source->child : NULL; value; value = value->next) {
            if (hint_of_name(value->string) == SOLID_HINT_COLLISION &&
                property_is_set(level_property(properties, value->string))) {
                return true;
            }
        }
    }
    return false;
}

SolidHint solid_hint_of(const char *name, const char *class_name,
                        const LevelProperties *properties) {
    if (has_collision_flag(properties)) {
        return SOLID_HINT_COLLISION;
    }
    SolidHint by_class = hint_of_name(class_name);
    return by_class ? by_class : hint_of_name(name);
}

static bool could_be_ground(const LevelLayer *layer) {
    return layer->substance == SUBSTANCE_UNSET && !layer->is_image && layer->parallax.x == 1 &&
           layer->parallax.y == 1;
}

static bool mark_layers(Level *level, SolidHint hint) {
    bool any = false;
    for (LevelLayer *layer = level->layers; layer < level->layers + level->layer_count; layer++) {
        if (layer->solid_hint != hint || !could_be_ground(layer)) {
            continue;
        }
        Words words = words_of(layer->name);
        bool one_way = strstr(words.text, " one way ") || strstr(words.text, " oneway");
        layer->substance = one_way ? SUBSTANCE_ONE_WAY : SUBSTANCE_SOLID;
        if (layer->grid.block_count > 0) { // in LDtk, each layer has a grid of its own
            level->tile_w = layer->grid.cell_w;
            level->tile_h = layer->grid.cell_h;
        }
        any = true;
    }
    return any;
}

static bool mark_tiles(Level *level) {
    bool any = false;
    for (LevelTile *tile = level->tiles; tile < level->tiles + level->tile_count; tile++) {
        if (!tile->substance &&
            has_collision_flag(&(LevelProperties){{tile->properties, tile->class_defaults}})) {
            tile->substance = SUBSTANCE_SOLID;
            any = true;
        }
    }
    return any;
}

bool solid_guess_apply(Level *level, int guess) {
    if (guess == 1) {
        return mark_tiles(level);
    }
    return level->layer_count > 0 &&
           mark_layers(level, guess == 0 ? SOLID_HINT_COLLISION : SOLID_HINT_GROUND);
}

// How much of a layer could be stood on: cells with an empty one above, and free tiles and shapes.
// It is 1 for a grid that is filled to the top, as a backdrop is, and 0 only for an empty layer.
static int64_t count_floors(const Level *level, const LevelLayer *layer) {
    const LevelGrid *grid = &layer->grid;
    int64_t floors = 0;
    bool any_cell = false;
    for (int block = 0; block < grid->block_count; block++) {
        const uint32_t *cells = grid->blocks[block].cells;
        for (int i = 0; i < grid->block_columns * grid->block_rows; i++) {
            any_cell |= cells[i] != 0;
            floors += cells[i] && i >= grid->block_columns && !cells[i - grid->block_columns];
        }
    }
    for (int i = 0; layer->solid_hint >= SOLID_HINT_GROUND && i < level->object_count; i++) {
        floors += &level->layers[level->objects[i].layer] == layer;
    }
    return any_cell + floors + (grid->block_count == 0 ? layer->piece_count : 0);
}

const LevelLayer *solid_guess_best_layer(const Level *level) {
    const LevelLayer *best = NULL;
    int64_t best_floors = 0;
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        if (!could_be_ground(layer) || (best && layer->solid_hint < best->solid_hint)) {
            continue;
        }
        int64_t floors = count_floors(level, layer);
        if (floors > 0 && (!best || layer->solid_hint > best->solid_hint || floors > best_floors)) {
            best = layer;
            best_floors = floors;
        }
    }
    return best;
}
