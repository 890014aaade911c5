// Every topic's bindings, in the order that they open.
#include "script/host.h"

#define EACH_BINDING(X)                                                                            \
    X(LIBRARY_BINDING)                                                                             \
    X(MATH_BINDING)                                                                                \
    X(WALKS_BINDING)                                                                               \
    X(SOURCE_BINDING)                                                                              \
    X(GAME_BINDING)                                                                                \
    X(REFERENCES_BINDING)                                                                          \
    X(HASH_BINDING)                                                                                \
    X(JSON_BINDING)                                                                                \
    X(DATA_BINDING)                                                                                \
    X(LEVEL_BINDING)                                                                               \
    X(TILES_BINDING)                                                                               \
    X(ENTITY_BINDING)                                                                              \
    X(CAMERA_BINDING)                                                                              \
    X(AUDIO_BINDING)                                                                               \
    X(SETTINGS_BINDING)                                                                            \
    X(CONTROLS_BINDING)                                                                            \
    X(SAVE_BINDING)                                                                                \
    X(PHYSICS_BINDING)                                                                             \
    X(BODIES_BINDING)                                                                              \
    X(QUERIES_BINDING)                                                                             \
    X(NAV_BINDING)                                                                                 \
    X(EDITION_BINDING)                                                                             \
    X(SCENE_BINDING)                                                                               \
    X(LOOKS_BINDING)                                                                               \
    X(PARTICLES_BINDING)                                                                           \
    X(LIGHTS_BINDING)                                                                              \
    X(FONTS_BINDING)                                                                               \
    X(DRAW_BINDING)                                                                                \
    X(EFFECTS_BINDING)                                                                             \
    X(CANVASES_BINDING)                                                                            \
    X(PROBES_BINDING)

#define DECLARE(name) extern const Binding name;
#define ADDRESS(name) &(name),

EACH_BINDING(DECLARE)

const Binding *const BINDINGS[] = {EACH_BINDING(ADDRESS) NULL};
