// Finds the Tiled project that a map belongs to, which holds the members of its classes.
#include "level/tiled.h"

#include "base/hash.h"
#include "level/document.h"
#include "level/library.h"

#include <stdlib.h>
#include <string.h>

enum { SEARCHED_FOLDERS = 5 };

static uint64_t name_key(const char *name) {
    return hash_bytes(0, name, strlen(name));
}

// The search ends at a game's folder, so that a packed game finds the same project.
static bool find_project(LevelLibrary *library, const char *map, Path *found) {
    Path folder = path_folder(map);
    for (int climbed = 0; climbed < SEARCHED_FOLDERS; climbed++) {
        const FolderSurvey *survey = library_survey_folder(library, folder.text);
        if (survey->tiled_project[0]) {
            *found = path_join(folder.text, survey->tiled_project);
            return true;
        }
        if (survey->is_game) {
            return false;
        }
        folder = path_join(folder.text, "..");
    }
    return false;
}

static void read_project(Loader *loader, TiledProject *project) {
    Path found;
    if (!find_project(loader->library, project->map_file, &found)) {
        return;
    }
    const char *path = loader_use_file(loader, found);
    project->document = document_read((Node){.loader = loader}, path);
    FOR_EACH_NODE(type, ((Node){loader, path, project->document}), "propertyTypes") {
        int count = project->class_count + 1;
        if (node_text_is(type, "type", "class") &&
            loader_had_memory(loader,
                              array_reserve(&project->classes, &project->class_capacity, count,
                                            sizeof(TiledClass)) &&
                                  int_map_set(&project->class_at,
                                              name_key(node_text(type, "name", "")), count))) {
            project->classes[project->class_count++] = (TiledClass){.node = type};
        }
    }
}

TiledClass *tiled_project_class(Loader *loader, const char *name) {
    TiledProject *project = loader->tiled_project;
    if (!*name) {
        return NULL;
    }
    if (!project->searched) {
        project->searched = true;
        read_project(loader, project);
    }
    int index = int_map_get(&project->class_at, name_key(name));
    return index && !loader->failed ? &project->classes[index - 1] : NULL;
}

void tiled_project_free(TiledProject *project) {
    free(project->classes);
    int_map_free(&project->class_at);
    cJSON_Delete(project->document);
}
