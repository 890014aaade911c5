// `corbel render`: a map as a picture.
#include "base/file.h"
#include "base/path.h"
#include "cli/commands.h"
#include "level/draw.h"
#include "player/arguments.h"
#include "session/report.h"

#include <string.h>

// `corbel render maps/*.tmx` names the second map as the output.
static bool may_replace(const char *output, Error *error) {
    if (!path_is_file(output) || path_ends_with(output, ".png")) {
        return true;
    }
    Buffer old = {0};
    bool ok = file_read(output, &old, error);
    if (ok && old.size > 0 && strncmp(old.data, "\x89PNG", 4) != 0) {
        ok = error_at(error, output, 0, "it exists and is not a PNG, so it is not replaced");
    }
    buffer_free(&old);
    return ok;
}

static bool render(const char *map, const char *output, const LevelOptions *options, Error *error) {
    ImageCache images = {0};
    LevelLibrary *library = level_library_create(&images);
    if (!library) {
        return error_out_of_memory(error);
    }
    Image canvas = {0};
    Level *level = level_load(library, map, options, error);
    bool ok =
        level && level_render(level, &canvas, error) && image_write_png(&canvas, output, error);
    image_free(&canvas);
    level_destroy(level);
    level_library_destroy(library);
    image_cache_free(&images);
    return ok;
}

int command_render(char **arguments) {
    const char *map = NULL, *output = NULL;
    FlagList hide = {0}, show = {0};
    LevelOptions options = {
        .picture_only = true, .blends_layers = true, .warner = &(Warner){.report = report_warning}};
    const Flag flags[] = {
        {"MAP", .text = &map, .required = true}, {"OUT.png", .text = &output, .required = true},
        {"--level", .text = &options.level},     {"--hide-layer", .list = &hide},
        {"--show-layer", .list = &show},         {0}};
    if (!arguments_parse(arguments, flags)) {
        return EXIT_USAGE;
    }
    options.hide = (NameList){hide.items, hide.count};
    options.show = (NameList){show.items, show.count};
    Error error;
    bool ok = may_replace(output, &error) && render(map, output, &options, &error);
    return ok ? EXIT_FINE : (int)report_fault(&error);
}
