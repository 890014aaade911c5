// What the fuzz targets share. A target aborts when a promise is broken.
#pragma once

#include "base/buffer.h"
#include "base/path.h"
#include "level/level.h"

#include <stdint.h>

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void fuzz_fail(const char *promise, const char *file, int line);

// A place in a folder that is removed at exit. The folder holds sheet.png, of 32 x 16 pixels.
Path fuzz_path(const char *name);
Path fuzz_write(const char *name, const void *bytes, size_t size);

// One input can stand for several files: form feeds part them. A part that is absent is empty.
// The caller frees the result, whose `data` is never NULL.
Buffer fuzz_part(const uint8_t *data, size_t size, int index);

// A refusal must name a file, and then say something about it.
void fuzz_check_refusal(const Error *error);
// Draws the level and asks its terrain questions, as a game would. Frees it.
void fuzz_use_level(Level *level);
