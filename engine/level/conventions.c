// What names and properties in a map mean to the game.
#include "base/string.h"
#include "level/loader.h"
#include "level/solid_guess.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *word;
    Substance substance;
} SUBSTANCE_WORDS[] = {
    {"collides", SUBSTANCE_SOLID},  {"collision", SUBSTANCE_SOLID}, {"collisions", SUBSTANCE_SOLID},
    {"solid", SUBSTANCE_SOLID},     {"ground", SUBSTANCE_SOLID},    {"walls", SUBSTANCE_SOLID},
    {"platforms", SUBSTANCE_SOLID}, {"terrain", SUBSTANCE_SOLID},   {"oneway", SUBSTANCE_ONE_WAY},
    {"hazard", SUBSTANCE_HAZARD},   {"hazards", SUBSTANCE_HAZARD},  {"ladder", SUBSTANCE_LADDER},
    {"ladders", SUBSTANCE_LADDER},
};

// "one_way", "One way" and "OneWay" all spell "oneway".
static bool spells(const char *name, const char *word) {
    for (; *name; name++) {
        if (*name != '_' && *name != '-' && *name != ' ' &&
            tolower((unsigned char)*name) != *word++) {
            return false;
        }
    }
    return !*word;
}

Substance substance_from_name(const char *name) {
    for (int i = 0; i < COUNT_OF(SUBSTANCE_WORDS); i++) {
        if (spells(name, SUBSTANCE_WORDS[i].word)) {
            return SUBSTANCE_WORDS[i].substance;
        }
    }
    return SUBSTANCE_UNSET;
}

// Maps from before Tiled had typed properties hold flags as text.
bool property_is_set(const cJSON *value) {
    const char *text = cJSON_GetStringValue(value);
    return text ? string_equal_any_case(text, "true") || spells(text, "1")
                : cJSON_IsTrue(value) || (cJSON_IsNumber(value) && value->valuedouble == 1);
}

// The more particular substances come later in their list, and win.
Substance substance_from_properties(const LevelProperties *properties) {
    for (int i = 0; i < COUNT_OF(properties->sources); i++) {
        Substance said = SUBSTANCE_UNSET;
        const cJSON *source = properties->sources[i];
        for (const cJSON *value = source ? source->child : NULL; value; value = value->next) {
            Substance named = substance_from_name(value->string);
            if (named && level_property(properties, value->string) != value) {
                continue; // a nearer source overrides it
            }
            if (named == SUBSTANCE_SOLID && cJSON_IsFalse(value)) {
                named = SUBSTANCE_NONE;
            } else if (!property_is_set(value)) {
                continue;
            }
            said = named > said ? named : said;
        }
        if (said) {
            return said;
        }
    }
    return SUBSTANCE_UNSET;
}

const cJSON *level_property(const LevelProperties *properties, const char *name) {
    const cJSON *value = NULL;
    for (int i = 0; i < COUNT_OF(properties->sources) && !value; i++) {
        value = cJSON_GetObjectItem(properties->sources[i], name);
    }
    return value;
}

bool name_list_has(NameList list, const char *name) {
    for (int i = 0; i < list.count; i++) {
        if (string_equal_any_case(list.names[i], name)) {
            return true;
        }
    }
    return false;
}

bool loader_class_spawns(const Loader *loader, const char *class_name) {
    return name_list_has(loader->options->kinds, class_name);
}

LevelLayer layer_defaults(void) {
    return (LevelLayer){.name = "",
                        .visible = true,
                        .tint = COLOR_WHITE,
                        .opacity = 1,
                        .parallax = {1, 1},
                        .parallax_scale = 1};
}

void layer_describe(Loader *loader, LevelLayer *layer, const char *name, const char *class_name,
                    bool visible) {
    const LevelOptions *options = loader->options;
    layer->name = loader_keep_text(loader, name);
    layer->is_named_solid |= name_list_has(options->solid, name);
    layer->is_foreground |= spells(name, "foreground") ||
                            property_is_set(level_property(&layer->properties, "foreground"));
    layer->visible &= visible;
    if (name_list_has(options->show, name)) {
        layer->visible = layer->is_named_shown = true;
    }
    layer->visible &= !name_list_has(options->hide, name) && !options->bounds_only;

    Substance said = substance_from_properties(&layer->properties);
    said = said ? said : substance_from_name(class_name);
    said = said ? said : substance_from_name(name);
    layer->substance = said ? said : layer->substance;
    SolidHint hint = solid_hint_of(name, class_name, &layer->properties);
    if (hint == SOLID_HINT_SCENERY || hint > layer->solid_hint) {
        bool in_scenery = layer->solid_hint == SOLID_HINT_SCENERY;
        layer->solid_hint = in_scenery && hint != SOLID_HINT_COLLISION ? SOLID_HINT_SCENERY : hint;
    }
    loader_note_layer_name(loader, layer->name);
}
