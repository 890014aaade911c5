#include "level/tiled.h"

#include <float.h>
#include <limits.h>
#include <stdio.h>

static cJSON *convert(Node property, int depth);

static bool check_depth(Node node, int depth) {
    return depth <= LEVEL_NESTING_LIMIT ||
           node_fail(node, "properties nest deeper than the limit of %d", LEVEL_NESTING_LIMIT);
}

// JSON gives the members of a class with no types, as old files give all properties.
static cJSON *copy_untyped(Node blame, const cJSON *value, int depth) {
    if (cJSON_IsNumber(value) && !isfinite(value->valuedouble)) {
        node_fail(blame, "a property's number is too large");
    }
    cJSON *copy = cJSON_Duplicate(value, false);
    for (const cJSON *child = value->child; child && check_depth(blame, depth + 1);
         child = child->next) {
        value_add(blame.loader, copy, child->string, copy_untyped(blame, child, depth + 1));
    }
    return copy;
}

static cJSON *fill(cJSON *holder, Node node, const char *key, int depth) {
    FOR_EACH_NODE(property, node, key) {
        if (check_depth(property, depth)) {
            value_add(node.loader, holder, node_text(property, "name", ""),
                      convert(property, depth));
        }
    }
    return holder;
}

static cJSON *convert_reference(Node property) {
    int id = node_int(property, "value", 0, 0, INT_MAX);
    if (id == 0) {
        return cJSON_CreateNull();
    }
    char text[16];
    snprintf(text, sizeof text, "%d", id);
    cJSON *reference = cJSON_CreateObject();
    value_add(property.loader, reference, "id", cJSON_CreateString(text));
    return reference;
}

static cJSON *convert(Node property, int depth) {
    const cJSON *value = node_field(property, "value");
    bool blank = !value || node_text_is(property, "value", "");
    if (value && cJSON_IsObject(value)) {
        return copy_untyped(property, value, depth);
    }
    if (node_text_is(property, "type", "class")) {
        return fill(cJSON_CreateObject(), property, "properties", depth + 1);
    }
    if (node_text_is(property, "type", "list")) {
        return cJSON_IsArray(value) ? fill(cJSON_CreateArray(), property, "value", depth + 1)
                                    : cJSON_CreateArray();
    }
    if (node_text_is(property, "type", "int") || node_text_is(property, "type", "float")) {
        return cJSON_CreateNumber(blank ? 0 : node_number(property, "value", 0, -DBL_MAX, DBL_MAX));
    }
    if (node_text_is(property, "type", "bool")) {
        return cJSON_CreateBool(!blank && node_flag(property, "value", false));
    }
    if (node_text_is(property, "type", "color")) {
        return blank ? cJSON_CreateNull() : value_from_color(node_color(property, "value", 0));
    }
    if (node_text_is(property, "type", "object")) {
        return blank ? cJSON_CreateNull() : convert_reference(property);
    }
    if (node_text_is(property, "type", "file")) {
        Path path = loader_property_path(property, node_text(property, "value", ""));
        return cJSON_CreateString(path.text);
    }
    return value ? copy_untyped(property, value, depth) : cJSON_CreateString("");
}

cJSON *tiled_properties_at(Node node, const char *key) {
    const cJSON *list = node_field(node, key);
    cJSON *properties = list ? loader_new_properties(node.loader) : NULL;
    if (!list || !cJSON_IsObject(list)) {
        return fill(properties, node, key, 1);
    }
    for (const cJSON *value = list->child; value; value = value->next) {
        value_add(node.loader, properties, value->string, copy_untyped(node, value, 1));
    }
    return properties;
}

cJSON *tiled_properties(Node node) {
    return tiled_properties_at(node, "properties");
}
