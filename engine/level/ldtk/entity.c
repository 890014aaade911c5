#include "level/ldtk/ldtk.h"

#include "level/document.h"

#include <string.h>

typedef struct Field {
    const LdtkProject *project;
    Node node;
    const char *type;
    Vec2 origin;
    int cell;
} Field;

// A point names a cell; scripts get its middle.
static cJSON *convert_point(const Field *field, Node value) {
    cJSON *point = cJSON_CreateObject();
    value_add(
        value.loader, point, "x",
        cJSON_CreateNumber(field->origin.x + (node_pixels(value, "cx", 0) + 0.5) * field->cell));
    value_add(
        value.loader, point, "y",
        cJSON_CreateNumber(field->origin.y + (node_pixels(value, "cy", 0) + 0.5) * field->cell));
    return point;
}

static cJSON *convert_reference(const Field *field, Node value) {
    Node level = ldtk_level_by_iid(field->project, node_text(value, "levelIid", ""));
    cJSON *reference = cJSON_CreateObject();
    value_add(value.loader, reference, "id", cJSON_CreateString(node_text(value, "entityIid", "")));
    if (level.json) {
        value_add(value.loader, reference, "level",
                  cJSON_CreateString(node_text(level, "identifier", "")));
    }
    return reference;
}

// Enums are named by the user, so "Point" must be the whole of the type.
static bool holds(const Field *field, const char *type) {
    const char *name = field->type + (strncmp(field->type, "Array<", 6) == 0 ? 6 : 0);
    return strncmp(name, type, strlen(type)) == 0 && strcspn(name, ">") == strlen(type);
}

static cJSON *convert_value(const Field *field, const cJSON *value) {
    Node node = node_with(field->node, value);
    Color color;
    if (cJSON_IsArray(value)) {
        cJSON *list = cJSON_CreateArray();
        for (const cJSON *item = value->child; item; item = item->next) {
            value_add(node.loader, list, NULL, convert_value(field, item));
        }
        return list;
    }
    if (cJSON_IsObject(value) && holds(field, "Point")) {
        return convert_point(field, node);
    }
    if (cJSON_IsObject(value) && holds(field, "EntityRef")) {
        return convert_reference(field, node);
    }
    if (cJSON_IsString(value) && holds(field, "Color") && color_parse(value->valuestring, &color)) {
        return value_from_color(color);
    }
    if (cJSON_IsString(value) && holds(field, "FilePath")) {
        Path path = loader_property_path(field->project->root, value->valuestring);
        return cJSON_CreateString(path.text);
    }
    if (cJSON_IsNumber(value) && !isfinite(value->valuedouble)) {
        node_fail(field->node, "the field's number is too large");
    }
    return cJSON_Duplicate(value, true);
}

cJSON *ldtk_fields(const LdtkProject *project, Node holder, Vec2 origin, int cell) {
    cJSON *properties = NULL;
    FOR_EACH_NODE(node, holder, "fieldInstances") {
        const cJSON *value = node_field(node, "__value");
        if (value) {
            Field field = {project, node, node_text(node, "__type", ""), origin, cell};
            properties = properties ? properties : loader_new_properties(node.loader);
            value_add(node.loader, properties, node_text(node, "__identifier", ""),
                      convert_value(&field, value));
        }
    }
    return properties;
}

static void load_entity(const LdtkProject *project, Node node, LevelObject *object, int cell) {
    Loader *loader = node.loader;
    Vec2 offset = loader->level->layers[object->layer].offset;
    // Before LDtk 0.8, only the definition had the size and the pivot.
    Node sized =
        node_field(node, "width") ? node : ldtk_definition(project, "entities", node, "defUid");
    Vec2 pivot = {node_list_number(node, "__pivot", 0, node_pixels(sized, "pivotX", 0)),
                  node_list_number(node, "__pivot", 1, node_pixels(sized, "pivotY", 0))};
    node_require(node, "px");
    Rect rect = {.w = node_number(sized, "width", cell, 0, LEVEL_REACH),
                 .h = node_number(sized, "height", cell, 0, LEVEL_REACH)};
    rect.x = node_list_number(node, "px", 0, 0) + offset.x - maths_clamp(pivot.x, -8, 8) * rect.w;
    rect.y = node_list_number(node, "px", 1, 0) + offset.y - maths_clamp(pivot.y, -8, 8) * rect.h;
    object->rect = rect;
    object->id = loader_keep_text(loader, node_text(node, "iid", ""));
    object->class_name = loader_keep_text(loader, node_text(node, "__identifier", ""));
    object->properties.sources[0] = ldtk_fields(project, node, offset, cell);
    const char *name = cJSON_GetStringValue(level_property(&object->properties, "name"));
    object->name = name ? name : "";
    object->spawns = loader_class_spawns(loader, object->class_name);
    object->source =
        (LevelSource){node.file, document_line(node.json), document_offset(node.json), pivot,
                      cell,      project->root.file};
    Vec2 *corners = loader_alloc(loader, 4, sizeof *corners);
    for (int i = 0; corners && i < 4; i++) {
        corners[i] = (Vec2){rect.x + (i == 1 || i == 2) * rect.w, rect.y + (i >= 2) * rect.h};
    }
    Substance said = substance_from_properties(&object->properties);
    object->shape = (LevelShape){LEVEL_RECTANGLE, corners, corners ? 4 : 0,
                                 said ? said : substance_from_name(object->class_name)};
}

void ldtk_load_entities(const LdtkProject *project, Node layer) {
    int cell = node_int(layer, "__gridSize", 16, 1, IMAGE_SIDE_LIMIT);
    FOR_EACH_NODE(node, layer, "entityInstances") {
        LevelObject *object = loader_add_object(node.loader);
        if (object) {
            load_entity(project, node, object, cell);
        }
    }
}
