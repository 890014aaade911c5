#include "level/loader.h"

#include "base/hash.h"
#include "base/json.h"
#include "level/library.h"
#include "level/node.h"
#include "os/heap.h"
#include "physics/terrain.h"

#include <stdlib.h>

// A list of things to release, for a level.
struct LevelStorage {
    LevelLibrary *library;
    void **blocks;
    Image **plain_images;
    const Image **shared_images;
    int block_count, plain_count, shared_count, block_capacity, plain_capacity, shared_capacity;
    cJSON *properties;
};

bool loader_had_memory(Loader *loader, bool ok) {
    if (!ok && !loader->failed) {
        error_at(loader->error, loader->path, 0, "out of memory");
        loader->failed = true;
    }
    return ok;
}

static bool reserve(Loader *loader, void *items, int *capacity, int count, size_t item_size) {
    return !loader->failed &&
           loader_had_memory(loader, array_reserve(items, capacity, count + 1, item_size));
}

bool loader_begin(Loader *loader, LevelLibrary *library, const char *path,
                  const LevelOptions *options, Error *error) {
    static const LevelOptions defaults = {0};
    *loader = (Loader){
        .library = library, .path = path, .options = options ? options : &defaults, .error = error};
    Level *level = loader->level = calloc(1, sizeof *level);
    if (!loader_had_memory(loader, level && (level->storage = calloc(1, sizeof(LevelStorage))))) {
        return false;
    }
    level->name = "";
    level->storage->library = library;
    level->storage->properties = cJSON_CreateArray();
    loader_had_memory(loader, level->storage->properties);
    loader_add_tile(loader);
    return !loader->failed;
}

Level *loader_end(Loader *loader) {
    int_map_free(&loader->file_at);
    free(loader->layer_names);
    if (loader->failed) {
        level_destroy(loader->level);
        return NULL;
    }
    return loader->level;
}

static void storage_destroy(LevelStorage *storage) {
    for (int i = 0; i < storage->block_count; i++) {
        free(storage->blocks[i]);
    }
    for (int i = 0; i < storage->plain_count; i++) {
        image_destroy(storage->plain_images[i]);
    }
    for (int i = 0; i < storage->shared_count; i++) {
        image_cache_release(library_images(storage->library), storage->shared_images[i]);
    }
    cJSON_Delete(storage->properties);
    free(storage->blocks);
    free(storage->plain_images);
    free(storage->shared_images);
    free(storage);
}

void level_destroy(Level *level) {
    if (!level) {
        return;
    }
    for (int i = 0; i < level->layer_count; i++) {
        LevelLayer *layer = &level->layers[i];
        free(layer->grid.blocks);
        free(layer->pieces);
        int_map_free(&layer->grid.block_at);
        int_map_free(&layer->first_in_bucket);
        int_map_free(&layer->first_in_cell);
    }
    if (level->storage) {
        storage_destroy(level->storage);
    }
    terrain_free(level->terrain);
    int_map_free(&level->tile_by_number);
    int_map_free(&level->terrain_tiles);
    free(level->layers);
    free(level->objects);
    free(level->tiles);
    free(level->art);
    free(level->files);
    free(level);
}

static size_t storage_bytes_held(const LevelStorage *storage) {
    size_t bytes = heap_bytes(storage) + heap_bytes(storage->blocks) +
                   heap_bytes(storage->plain_images) + heap_bytes(storage->shared_images) +
                   json_bytes_held(storage->properties);
    for (int i = 0; i < storage->block_count; i++) {
        bytes += heap_bytes(storage->blocks[i]);
    }
    for (int i = 0; i < storage->plain_count; i++) {
        bytes += image_bytes_held(storage->plain_images[i]);
    }
    return bytes;
}

size_t level_bytes_held(const Level *level) {
    size_t bytes = heap_bytes(level) + storage_bytes_held(level->storage) +
                   terrain_bytes_held(level->terrain) + heap_bytes(level->tile_by_number.slots) +
                   heap_bytes(level->terrain_tiles.slots) + heap_bytes(level->layers) +
                   heap_bytes(level->objects) + heap_bytes(level->tiles) + heap_bytes(level->art) +
                   heap_bytes(level->files);
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        bytes += heap_bytes(layer->grid.blocks) + heap_bytes(layer->pieces) +
                 heap_bytes(layer->grid.block_at.slots) + heap_bytes(layer->first_in_bucket.slots) +
                 heap_bytes(layer->first_in_cell.slots);
    }
    return bytes;
}

void level_mark_images_past(const Level *level) {
    const LevelStorage *storage = level->storage;
    for (int i = 0; i < storage->shared_count; i++) {
        image_cache_mark_past(library_images(storage->library), storage->shared_images[i]);
    }
}

void *loader_alloc(Loader *loader, size_t count, size_t size) {
    LevelStorage *storage = loader->level->storage;
    if (!reserve(loader, &storage->blocks, &storage->block_capacity, storage->block_count,
                 sizeof(void *))) {
        return NULL;
    }
    void *block = calloc(count ? count : 1, size);
    storage->blocks[storage->block_count++] = block;
    loader_had_memory(loader, block);
    return block;
}

const char *loader_keep_text(Loader *loader, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = size > 1 ? loader_alloc(loader, size, 1) : NULL;
    return copy ? memcpy(copy, text, size) : "";
}

cJSON *loader_new_properties(Loader *loader) {
    cJSON *properties = cJSON_CreateObject();
    if (loader_had_memory(loader, properties)) {
        cJSON_AddItemToArray(loader->level->storage->properties, properties);
    }
    return properties;
}

const char *loader_use_file(Loader *loader, Path path) {
    Level *level = loader->level;
    uint64_t key = hash_bytes(0, path.text, strlen(path.text));
    int known = int_map_get(&loader->file_at, key);
    if (known) {
        return level->files[known - 1];
    }
    path_find_any_case(&path, loader->options->warner);
    if (loader->options->on_file) {
        loader->options->on_file(loader->options->user, path.text);
    }
    const char *kept = loader_keep_text(loader, path.text);
    if (reserve(loader, &level->files, &loader->file_capacity, level->file_count, sizeof kept)) {
        level->files[level->file_count++] = kept;
        loader_had_memory(loader, int_map_set(&loader->file_at, key, level->file_count));
    }
    return kept;
}

Path loader_path_beside(const char *holder, const char *name) {
    Path path = path_beside(holder, name), probe = path;
    if (path_find_any_case(&probe, NULL)) {
        return path;
    }
    Path real_holder = path_real(holder);
    Path real = probe = path_beside(real_holder.text, name);
    return path_find_any_case(&probe, NULL) ? real : path;
}

const Image *loader_image(Node holder, const char *name, ImageOptions options) {
    Loader *loader = holder.loader;
    LevelStorage *storage = loader->level->storage;
    const char *path = loader_use_file(loader, loader_path_beside(holder.file, name));
    if (!reserve(loader, &storage->shared_images, &storage->shared_capacity, storage->shared_count,
                 sizeof(void *))) {
        return NULL;
    }
    Error cause;
    const Image *image = image_cache_take(library_images(loader->library), path, options, &cause);
    if (image) {
        storage->shared_images[storage->shared_count++] = image;
    } else {
        node_fail(holder, "%s", cause.text);
    }
    return image;
}

Image *loader_new_image(Loader *loader, int w, int h) {
    LevelStorage *storage = loader->level->storage;
    if (!reserve(loader, &storage->plain_images, &storage->plain_capacity, storage->plain_count,
                 sizeof(void *))) {
        return NULL;
    }
    Image *image = storage->plain_images[storage->plain_count++] = image_create(w, h);
    loader_had_memory(loader, image);
    return image;
}

const Image *loader_plain_image(Loader *loader, Color color, int side) {
    Image *image = loader_new_image(loader, side, side);
    for (int i = 0; image && i < side * side; i++) {
        image->pixels[i] = pixel_from_color(color);
    }
    return image;
}

Path loader_property_path(Node holder, const char *name) {
    if (!*name) {
        return (Path){""};
    }
    Path path = path_beside(holder.file, name);
    const char *root = holder.loader->options->root;
    Path folder = path_join(root ? root : ".", ".");
    size_t length = strlen(folder.text);
    bool inside = strncmp(path.text, folder.text, length) == 0 && path.text[length] == '/';
    return inside ? path_join(".", path.text + length + 1) : path;
}

void loader_set_picture(Loader *loader, int tile, const Image *image, Box source) {
    TileArt *art = &loader->level->art[tile];
    art->image = image;
    art->source = source;
    art->coverage = image ? image_coverage(image, source) : COVERAGE_EMPTY;
    loader->level->tiles[tile].w = source.w;
    loader->level->tiles[tile].h = source.h;
}

void loader_note_layer_name(Loader *loader, const char *name) {
    if (reserve(loader, &loader->layer_names, &loader->layer_name_capacity,
                loader->layer_name_count, sizeof name)) {
        loader->layer_names[loader->layer_name_count++] = name;
    }
}

LevelLayer *loader_add_layer(Loader *loader, const LevelLayer *settings) {
    Level *level = loader->level;
    if (!reserve(loader, &level->layers, &loader->layer_capacity, level->layer_count,
                 sizeof *settings)) {
        return NULL;
    }
    LevelLayer *layer = &level->layers[level->layer_count++];
    *layer = *settings;
    layer->visible = layer->visible && (layer->is_named_shown || !loader->options->show.count);
    return layer;
}

LevelObject *loader_add_object(Loader *loader) {
    Level *level = loader->level;
    if (!reserve(loader, &level->objects, &loader->object_capacity, level->object_count,
                 sizeof(LevelObject))) {
        return NULL;
    }
    LevelObject *object = &level->objects[level->object_count++];
    *object = (LevelObject){.id = "", .name = "", .class_name = "", .visible = true};
    object->layer = level->layer_count - 1;
    return object;
}

int loader_add_tile(Loader *loader) {
    Level *level = loader->level;
    int count = level->tile_count;
    if (!reserve(loader, &level->tiles, &loader->tile_capacity, count, sizeof(LevelTile)) ||
        !reserve(loader, &level->art, &loader->art_capacity, count, sizeof(TileArt))) {
        return 0;
    }
    level->tiles[count].class_name = "";
    return level->tile_count++;
}

void loader_number_tile(Loader *loader, int tile, int family, uint32_t number) {
    Level *level = loader->level;
    level->tiles[tile].number = number;
    loader_had_memory(loader,
                      int_map_set(&level->tile_by_number, int_map_pair(family, (int)number), tile));
}

void loader_add_piece(Loader *loader, LevelLayer *layer, LevelPiece piece) {
    if (reserve(loader, &layer->pieces, &layer->piece_capacity, layer->piece_count, sizeof piece)) {
        layer->pieces[layer->piece_count++] = piece;
    }
}
