// Turns Tiled's XML into the tree that its JSON would give.
#include "level/document.h"

#include <expat.h>
#include <string.h>

typedef enum Placement {
    AS_LIST_ITEM, // an object in the parent's list `key`
    AS_MEMBER,    // an object that is the parent's `key`
    AS_PARENT,    // its attributes and children are the parent's
    AS_CELL,      // its gid joins the parent's text
} Placement;

typedef struct Rule {
    const char *parent; // NULL for any
    const char *tag;
    Placement placement;
    const char *key;
    const char *type;     // the "type" that JSON gives it
    const char *text_key; // where its text goes
} Rule;

// The first match wins. An element with no rule is skipped with all that it holds.
static const Rule RULES[] = {
    {"template", "tileset", AS_MEMBER, "tileset", NULL, NULL},
    {"template", "object", AS_MEMBER, "object", NULL, NULL},
    {"tile", "objectgroup", AS_MEMBER, "objectgroup", NULL, NULL},
    {"image", "data", AS_MEMBER, "imagedata", NULL, NULL},
    {"data", "tile", AS_CELL, NULL, NULL, NULL},
    {"chunk", "tile", AS_CELL, NULL, NULL, NULL},
    {"tileset", "tile", AS_LIST_ITEM, "tiles", NULL, NULL},
    {"objecttypes", "objecttype", AS_LIST_ITEM, "objecttypes", NULL, NULL},
    {NULL, "object", AS_LIST_ITEM, "objects", NULL, NULL},
    {NULL, "property", AS_LIST_ITEM, "properties", NULL, "value"},
    {NULL, "item", AS_LIST_ITEM, "value", NULL, "value"},
    {NULL, "tileset", AS_LIST_ITEM, "tilesets", NULL, NULL},
    {NULL, "layer", AS_LIST_ITEM, "layers", "tilelayer", NULL},
    {NULL, "objectgroup", AS_LIST_ITEM, "layers", "objectgroup", NULL},
    {NULL, "imagelayer", AS_LIST_ITEM, "layers", "imagelayer", NULL},
    {NULL, "group", AS_LIST_ITEM, "layers", "group", NULL},
    {NULL, "chunk", AS_LIST_ITEM, "chunks", NULL, "data"},
    {NULL, "frame", AS_LIST_ITEM, "animation", NULL, NULL},
    {NULL, "data", AS_PARENT, NULL, NULL, "data"},
    {NULL, "properties", AS_PARENT, NULL, NULL, NULL},
    {NULL, "animation", AS_PARENT, NULL, NULL, NULL},
    {NULL, "image", AS_PARENT, NULL, NULL, NULL},
    {NULL, "tileoffset", AS_MEMBER, "tileoffset", NULL, NULL},
    {NULL, "polygon", AS_MEMBER, "polygon", NULL, NULL},
    {NULL, "polyline", AS_MEMBER, "polyline", NULL, NULL},
    {NULL, "ellipse", AS_MEMBER, "ellipse", NULL, NULL},
    {NULL, "capsule", AS_MEMBER, "capsule", NULL, NULL},
    {NULL, "point", AS_MEMBER, "point", NULL, NULL},
    {NULL, "text", AS_MEMBER, "text", NULL, "text"},
};

static const Rule ROOTS[] = {
    {.tag = "map"}, {.tag = "tileset"}, {.tag = "template"}, {.tag = "objecttypes"}};

static const char *const IMAGE_KEYS[][2] = {{"source", "image"},
                                            {"width", "imagewidth"},
                                            {"height", "imageheight"},
                                            {"trans", "transparentcolor"}};

typedef struct Element {
    const Rule *rule; // NULL if it is skipped
    cJSON *json;
} Element;

typedef struct XmlReader {
    XML_Parser parser;
    cJSON *root;
    Element open[DOCUMENT_DEPTH_LIMIT];
    int depth;
    Buffer text;
    const char *fault;
} XmlReader;

static void stop(XmlReader *reader, const char *fault) {
    if (!reader->fault) {
        reader->fault = fault;
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

static cJSON *checked(XmlReader *reader, cJSON *json) {
    if (!json) {
        stop(reader, "out of memory");
    }
    return json;
}

static const Rule *find_rule(const Rule *rules, int count, const char *parent, const char *tag) {
    for (const Rule *rule = rules; rule < rules + count; rule++) {
        if (strcmp(rule->tag, tag) == 0 && (!rule->parent || strcmp(rule->parent, parent) == 0)) {
            return rule;
        }
    }
    return NULL;
}

static cJSON *place_object(XmlReader *reader, const Rule *rule, cJSON *parent) {
    cJSON *held = cJSON_GetObjectItemCaseSensitive(parent, rule->key);
    if (rule->placement == AS_MEMBER) {
        return held ? NULL : checked(reader, cJSON_AddObjectToObject(parent, rule->key));
    }
    cJSON *list = held ? held : checked(reader, cJSON_AddArrayToObject(parent, rule->key));
    cJSON *object = cJSON_IsArray(list) ? checked(reader, cJSON_CreateObject()) : NULL;
    cJSON_AddItemToArray(list, object);
    return object;
}

static const char *image_key(const char *attribute) {
    for (int i = 0; i < COUNT_OF(IMAGE_KEYS); i++) {
        if (strcmp(attribute, IMAGE_KEYS[i][0]) == 0) {
            return IMAGE_KEYS[i][1];
        }
    }
    return NULL;
}

static void add_attributes(XmlReader *reader, Element element, const char **attributes) {
    bool is_image = strcmp(element.rule->tag, "image") == 0;
    for (; *attributes; attributes += 2) {
        const char *key = is_image ? image_key(attributes[0]) : attributes[0];
        if (key && strcmp(key, "default") == 0) {
            key = "value"; // of an object type's property
        }
        if (key) {
            checked(reader, cJSON_AddStringToObject(element.json, key, attributes[1]));
        }
    }
}

static void add_cell(XmlReader *reader, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    buffer_append(&reader->text, gid, strlen(gid));
    buffer_append(&reader->text, ",", 1);
}

static Element open_object(XmlReader *reader, const Rule *rule, cJSON *json, const char *type) {
    if (!json) {
        return (Element){0};
    }
    document_mark(json, (int)XML_GetCurrentLineNumber(reader->parser),
                  (size_t)XML_GetCurrentByteIndex(reader->parser));
    if (type) {
        checked(reader, cJSON_AddStringToObject(json, "type", type));
    }
    return (Element){rule, json};
}

static Element open_root(XmlReader *reader, const char *tag) {
    const Rule *rule = find_rule(ROOTS, COUNT_OF(ROOTS), "", tag);
    if (!rule) {
        stop(reader, "not a Tiled file: it holds no <map>, <tileset> or <template>");
        return (Element){0};
    }
    reader->root = checked(reader, cJSON_CreateObject());
    return open_object(reader, rule, reader->root, tag);
}

static Element open_child(XmlReader *reader, Element parent, const char *tag,
                          const char **attributes) {
    const Rule *rule =
        parent.rule ? find_rule(RULES, COUNT_OF(RULES), parent.rule->tag, tag) : NULL;
    if (!rule) {
        return (Element){0};
    }
    if (rule->placement == AS_CELL) {
        add_cell(reader, attributes);
        return (Element){0};
    }
    buffer_clear(&reader->text);
    return rule->placement == AS_PARENT
               ? (Element){rule, parent.json}
               : open_object(reader, rule, place_object(reader, rule, parent.json), rule->type);
}

static void on_start(void *user, const char *tag, const char **attributes) {
    XmlReader *reader = user;
    if (reader->depth == DOCUMENT_DEPTH_LIMIT) {
        stop(reader, "it nests deeper than the limit of 64");
    }
    if (reader->fault) {
        return;
    }
    Element element = reader->depth == 0
                          ? open_root(reader, tag)
                          : open_child(reader, reader->open[reader->depth - 1], tag, attributes);
    reader->open[reader->depth++] = element;
    if (element.rule) {
        add_attributes(reader, element, attributes);
    }
}

static void on_end(void *user, const char *tag) {
    (void)tag;
    XmlReader *reader = user;
    if (reader->fault) {
        return;
    }
    Element element = reader->open[--reader->depth];
    if (!element.rule) {
        return;
    }
    const char *key = element.rule->text_key;
    if (reader->text.failed) {
        stop(reader, "out of memory");
    } else if (key && !cJSON_GetObjectItemCaseSensitive(element.json, key)) {
        checked(reader, cJSON_AddStringToObject(element.json, key, reader->text.data));
    }
    buffer_clear(&reader->text);
}

static void on_text(void *user, const char *text, int size) {
    XmlReader *reader = user;
    const Rule *rule = reader->depth > 0 ? reader->open[reader->depth - 1].rule : NULL;
    if (rule && rule->text_key) {
        buffer_append(&reader->text, text, (size_t)size);
    }
}

static void on_entity(void *user, const char *name, int is_parameter, const char *value, int size,
                      const char *base, const char *system, const char *public_id,
                      const char *notation) {
    (void)name, (void)is_parameter, (void)value, (void)size;
    (void)base, (void)system, (void)public_id, (void)notation;
    stop(user, "XML entity declarations are refused");
}

cJSON *tiled_xml_parse(const char *path, const char *text, size_t size, Error *error) {
    XmlReader reader = {.parser = XML_ParserCreate(NULL)};
    if (!reader.parser) {
        error_at(error, path, 0, "out of memory");
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetEntityDeclHandler(reader.parser, on_entity);
    if (XML_Parse(reader.parser, text, (int)size, XML_TRUE) != XML_STATUS_OK) {
        int line = (int)XML_GetCurrentLineNumber(reader.parser);
        enum XML_Error code = XML_GetErrorCode(reader.parser);
        bool cut_short = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        if (reader.fault) {
            error_at(error, path, line, "%s", reader.fault);
        } else {
            error_at(error, path, line, "malformed XML: %s",
                     cut_short ? "the file ends too soon" : XML_ErrorString(code));
        }
        cJSON_Delete(reader.root);
        reader.root = NULL;
    }
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    return reader.root;
}
