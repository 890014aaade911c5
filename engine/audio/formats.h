// Recognises sound formats that Corbel does not read, so that the error can name the format and say
// how to convert it. The names are static text. Private to audio/.
#pragma once

#include "base/error.h"

#include <stddef.h>

#define FORMAT_ADVICE "convert it, as with: ffmpeg -i FILE -vn -c:a libvorbis NEW.ogg"

// The name of the format of a whole file, or of an Ogg stream's first packet. NULL if it is
// unknown.
const char *format_of_file(const void *bytes, size_t size);
const char *format_of_ogg_stream(const void *packet, size_t size);
// Fills `error` with the format's name and the advice, and returns false.
bool format_refuse(const char *format, Error *error);
