#include "gfx/image_source.h"

#include "base/path.h"

const Image *image_source_load(const ImageSource *source, const char *holder, const char *name,
                               Error *error) {
    Path given = path_beside(holder, name);
    Path beside = path_beside(holder, path_base_name(given.text));
    // A copy of a game must not go on using the original's picture.
    bool prefer_beside = path_is_absolute(name) && path_is_file(beside.text);
    bool found = !prefer_beside && path_find_any_case(&given, source->warner);
    if (!found) {
        path_find_any_case(&beside, source->warner);
    }
    return source->load_image(source->user, found ? given.text : beside.text, error);
}
