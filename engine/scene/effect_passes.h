// What a View keeps in order to paint the scene's effects, and the distortions that scripts ask
// for as they draw. The passes themselves are declared in scene/passes.h.
#pragma once

#include "gfx/bloom.h"
#include "gfx/distortion.h"
#include "gfx/vignette.h"

enum { DISTORTION_LIMIT = 64 };

// Starts zeroed.
typedef struct EffectPainter {
    Distortion distortions[DISTORTION_LIMIT];
    int distortion_count;
    Image merged, scratch;
    BloomBuffers bloom;
    VignettePicture vignette;
} EffectPainter;

// Adds one to this frame, unless it is out of view. Returns false if there are too many.
bool effect_painter_distort(EffectPainter *painter, const Distortion *distortion);
void effect_painter_free(EffectPainter *painter);
