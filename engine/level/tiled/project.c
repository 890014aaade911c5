// Finds the Tiled project that a map belongs to, which holds the members of its classes.
#include "level/tiled/tiled.h"

#include "base/hash.h"
#include "level/document.h"
#include "level/library.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SEARCHED_FOLDERS = 5, ANY_USE = CLASS_USE_COUNT };

static uint64_t name_key(const char *name) {
    return hash_bytes(0, name, strlen(name));
}

static uint64_t any_case_key(const char *name) {
    uint64_t key = 1;
    for (; *name; name++) {
        key = hash_int(key, tolower((unsigned char)*name));
    }
    return key;
}

// The search ends at a game's folder, so that a packed game finds the same project.
static bool find_project(LevelLibrary *library, const char *map, Path *found) {
    Path folder = path_folder(map);
    for (int climbed = 0; climbed < SEARCHED_FOLDERS; climbed++) {
        const FolderSummary *summary = library_folder_summary(library, folder.text);
        if (summary->tiled_project[0]) {
            *found = path_join(folder.text, summary->tiled_project);
            return true;
        }
        if (summary->is_game) {
            return false;
        }
        folder = path_join(folder.text, "..");
    }
    return false;
}

// As "useAs" spells them, in the order of ClassUse.
static const char *const USES[CLASS_USE_COUNT] = {"property", "map", "layer", "object", "tile"};

// A class with no list of uses has them all.
static bool is_used_as(Node type, int use) {
    const cJSON *uses = node_field(type, "useAs");
    for (const cJSON *item = uses ? uses->child : NULL; item; item = item->next) {
        if (cJSON_IsString(item) && strcmp(item->valuestring, USES[use]) == 0) {
            return true;
        }
    }
    return !cJSON_IsArray(uses);
}

// Each class is indexed once for each of its uses, and once under ANY_USE.
static void add_class(TiledProject *project, Node type) {
    const char *name = node_text(type, "name", "");
    int count = project->class_count + 1;
    bool ok = array_reserve(&project->classes, &project->class_capacity, count, sizeof(TiledClass));
    for (int use = 0; ok && use <= ANY_USE; use++) {
        if (use == ANY_USE || is_used_as(type, use)) {
            ok = int_map_set(&project->class_at, hash_int(name_key(name), use), count) &&
                 int_map_set(&project->class_at, hash_int(any_case_key(name), use), count);
        }
    }
    if (loader_had_memory(type.loader, ok)) {
        project->classes[project->class_count++] = (TiledClass){.node = type};
    }
}

static TiledClass *find_class(const TiledProject *project, const char *name, int use) {
    int index = int_map_get(&project->class_at, hash_int(name_key(name), use));
    index = index ? index : int_map_get(&project->class_at, hash_int(any_case_key(name), use));
    return index ? &project->classes[index - 1] : NULL;
}

// Until Tiled 1.9, the classes of objects were in a file of their own. A project may name one that
// was never written.
static void read_object_types(TiledProject *project, Node root) {
    const char *name = node_text(root, "objectTypesFile", "");
    Path named = loader_path_beside(root.file, name);
    if (!*name || !path_find_any_case(&named, root.loader->options->warner)) {
        return;
    }
    if (path_ends_with(name, ".json")) {
        node_warn(root, "the defaults in %s are left out; export the object types as XML", name);
        return;
    }
    const char *path = loader_use_file(root.loader, named);
    project->object_types = document_read(root, path);
    FOR_EACH_NODE(type, ((Node){root.loader, path, project->object_types}), "objecttypes") {
        add_class(project, type);
    }
}

static void read_project(Loader *loader, TiledProject *project) {
    Path found;
    if (!find_project(loader->library, project->map_file, &found)) {
        return;
    }
    const char *path = loader_use_file(loader, found);
    project->document = document_read((Node){.loader = loader}, path);
    Node root = {loader, path, project->document};
    read_object_types(project, root);
    FOR_EACH_NODE(type, root, "propertyTypes") {
        if (node_text_is(type, "type", "class")) {
            add_class(project, type);
        }
    }
}

TiledClass *tiled_project_class(Loader *loader, const char *name, ClassUse use) {
    TiledProject *project = loader->tiled_project;
    if (!*name) {
        return NULL;
    }
    if (!project->searched) {
        project->searched = true;
        read_project(loader, project);
    }
    if (loader->failed) {
        return NULL;
    }
    TiledClass *class = find_class(project, name, (int)use);
    TiledClass *other = find_class(project, name, ANY_USE);
    if (class || !other) {
        return class;
    }
    if (use == CLASS_FOR_PROPERTY) {
        return other; // the property already holds values of this class, which need their types
    }
    if (!other->warned_of_use) {
        other->warned_of_use = true;
        node_warn(other->node,
                  "class '%s' is not set to be used as '%s', so its members are left out there",
                  name, USES[use]);
    }
    return NULL;
}

void tiled_project_free(TiledProject *project) {
    free(project->classes);
    int_map_free(&project->class_at);
    cJSON_Delete(project->document);
    cJSON_Delete(project->object_types);
}
