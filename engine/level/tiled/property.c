#include "level/tiled/tiled.h"

#include "base/string.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

// Classes that hold classes multiply, so a short file could ask for any number of defaults.
enum { DEFAULTS_LIMIT = 1 << 21 };

// A value, with the property or the class's member that gives its type.
typedef struct Value {
    Node holder;
    const char *key;
    Node typed;
} Value;

static cJSON *convert(Value value, int depth);
static const cJSON *defaults_of(Loader *loader, const char *name, ClassUse use, int depth);

static bool check_depth(Node node, int depth) {
    if (depth > LEVEL_NESTING_LIMIT) {
        return node_fail(node, "properties nest deeper than the limit of %d", LEVEL_NESTING_LIMIT);
    }
    return true;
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

// Maps and projects spell the key differently.
static const char *class_named_by(Node typed) {
    return node_text_is(typed, "type", "class")
               ? node_text(typed, "propertytype", node_text(typed, "propertyType", ""))
               : "";
}

static void add_missing(Node blame, cJSON *values, const cJSON *defaults) {
    Loader *loader = blame.loader;
    for (const cJSON *member = defaults ? defaults->child : NULL; member && !loader->failed;
         member = member->next) {
        if (++loader->tiled_project->effort > DEFAULTS_LIMIT) {
            node_fail(blame, "classes fill in more values than the limit of %d", DEFAULTS_LIMIT);
        }
        cJSON *own = cJSON_GetObjectItemCaseSensitive(values, member->string);
        if (!own) {
            own = cJSON_Duplicate(member, !cJSON_IsObject(member));
            value_add(loader, values, member->string, own);
        }
        if (!loader->failed && cJSON_IsObject(own) && cJSON_IsObject(member)) {
            add_missing(blame, own, member);
        }
    }
}

// Outer classes fill in first, since they may override the defaults of those within.
static cJSON *convert_whole(Node property, int depth) {
    cJSON *value = convert((Value){property, "value", property}, depth);
    if (cJSON_IsObject(value)) {
        add_missing(
            property, value,
            defaults_of(property.loader, class_named_by(property), CLASS_FOR_PROPERTY, depth + 1));
    }
    return value;
}

static cJSON *fill(cJSON *holder, Node node, const char *key, int depth, bool with_defaults) {
    FOR_EACH_NODE(property, node, key) {
        if (check_depth(property, depth)) {
            value_add(node.loader, holder, node_text(property, "name", ""),
                      with_defaults ? convert_whole(property, depth)
                                    : convert((Value){property, "value", property}, depth));
        }
    }
    return holder;
}

static const char *members_key(const TiledClass *class) {
    return node_field(class->node, "members") ? "members" : "properties"; // as object types have
}

static const cJSON *defaults_of(Loader *loader, const char *name, ClassUse use, int depth) {
    TiledClass *class = tiled_project_class(loader, name, use);
    if (class && class->is_being_read) {
        node_fail(class->node, "class '%s' holds itself: that is a cycle", name);
    } else if (class && !class->defaults) {
        class->is_being_read = true;
        class->defaults =
            fill(loader_new_properties(loader), class->node, members_key(class), depth, true);
        class->is_being_read = false;
    }
    return class ? class->defaults : NULL;
}

const cJSON *tiled_class_defaults(Loader *loader, const char *name, ClassUse use) {
    return defaults_of(loader, name, use, 1);
}

static Node member_named(const TiledClass *class, const char *name) {
    FOR_EACH_NODE(member, class->node, members_key(class)) {
        if (node_text_is(member, "name", name)) {
            return member;
        }
    }
    return node_with(class->node, NULL);
}

// JSON leaves the types of a class's members to the project.
static cJSON *convert_members(Node members, const TiledClass *class, int depth) {
    cJSON *values = cJSON_CreateObject();
    for (const cJSON *item = members.json->child; item && check_depth(members, depth);
         item = item->next) {
        value_add(
            members.loader, values, item->string,
            convert((Value){members, item->string, member_named(class, item->string)}, depth));
    }
    return values;
}

// Tiled keeps a value that does not fit its property's type, as after the type has been changed.
static void warn_of_value(Node holder, const char *key, const char *wanted) {
    const char *name =
        strcmp(key, "value") == 0 ? cJSON_GetStringValue(node_field(holder, "name")) : NULL;
    node_warn(holder, "the property '%s' should be %s; its value is ignored", name ? name : key,
              wanted);
}

static double convert_number(Node holder, const char *key) {
    double number = value_number(node_field(holder, key));
    if (!isfinite(number)) {
        warn_of_value(holder, key, "a number");
        return 0;
    }
    return number;
}

// As in Tiled, all text is true but "false" and "0".
static bool convert_flag(const cJSON *json) {
    if (cJSON_IsBool(json)) {
        return cJSON_IsTrue(json);
    }
    return value_number(json) != 0 &&
           !(cJSON_IsString(json) && string_equal_any_case(json->valuestring, "false"));
}

static cJSON *convert_reference(Node holder, const char *key) {
    double id = value_number(node_field(holder, key));
    if (!(id >= 1 && id <= INT_MAX)) {
        if (id != 0) {
            warn_of_value(holder, key, "an object's id");
        }
        return cJSON_CreateNull();
    }
    char text[16];
    snprintf(text, sizeof text, "%d", (int)id);
    cJSON *reference = cJSON_CreateObject();
    value_add(holder.loader, reference, "id", cJSON_CreateString(text));
    return reference;
}

static cJSON *convert_plain(Node holder, const char *key, const char *type, const cJSON *json,
                            int depth) {
    bool blank = !json || node_text_is(holder, key, "");
    if (strcmp(type, "int") == 0 || strcmp(type, "float") == 0) {
        return cJSON_CreateNumber(blank ? 0 : convert_number(holder, key));
    }
    if (strcmp(type, "bool") == 0) {
        return cJSON_CreateBool(!blank && convert_flag(json));
    }
    if (strcmp(type, "color") == 0) {
        return blank ? cJSON_CreateNull() : value_from_color(node_color(holder, key, 0));
    }
    if (strcmp(type, "object") == 0) {
        return blank ? cJSON_CreateNull() : convert_reference(holder, key);
    }
    if (strcmp(type, "file") == 0) {
        Path path = loader_property_path(holder, node_text(holder, key, ""));
        return cJSON_CreateString(path.text);
    }
    return json ? copy_untyped(holder, json, depth) : cJSON_CreateString("");
}

static cJSON *convert(Value value, int depth) {
    Node holder = value.holder;
    const cJSON *json = node_field(holder, value.key);
    if (json && cJSON_IsObject(json)) {
        const TiledClass *class =
            tiled_project_class(holder.loader, class_named_by(value.typed), CLASS_FOR_PROPERTY);
        return class ? convert_members(node_with(holder, json), class, depth + 1)
                     : copy_untyped(holder, json, depth);
    }
    if (node_text_is(value.typed, "type", "class")) {
        return fill(cJSON_CreateObject(), value.typed, "properties", depth + 1, false);
    }
    if (node_text_is(value.typed, "type", "list")) {
        return cJSON_IsArray(json) ? fill(cJSON_CreateArray(), holder, value.key, depth + 1, true)
                                   : cJSON_CreateArray();
    }
    return convert_plain(holder, value.key, node_text(value.typed, "type", ""), json, depth);
}

cJSON *tiled_properties_at(Node node, const char *key, Node types) {
    const cJSON *list = node_field(node, key);
    cJSON *properties = list ? loader_new_properties(node.loader) : NULL;
    if (!list || !cJSON_IsObject(list)) {
        return fill(properties, node, key, 1, true);
    }
    for (const cJSON *value = list->child; value; value = value->next) {
        const char *type = node_text(types, value->string, "");
        value_add(node.loader, properties, value->string,
                  convert_plain(node_with(node, list), value->string, type, value, 1));
    }
    return properties;
}

cJSON *tiled_properties(Node node) {
    return tiled_properties_at(node, "properties", node_member(node, "propertytypes"));
}
