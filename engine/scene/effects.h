// The effects that a room puts over the whole world: a grade, bloom and a vignette. The settings
// are part of the scene, and ease from one set to the next. scene/effect_passes.h paints them.
#pragma once

#include "assets/assets.h"
#include "gfx/bloom.h"
#include "gfx/grade.h"
#include "gfx/vignette.h"

typedef struct LutUse {
    AssetId id; // 0 for none
    double amount;
} LutUse;

typedef struct Effects {
    Grade grade;
    LutUse lut, fading_lut; // the second is only for the time that one gives way to another
    Bloom bloom;
    Vignette vignette;
} Effects;

typedef struct EasedEffects {
    Effects from, to;
    double elapsed, seconds;
} EasedEffects;

// Nothing shows, and the other settings have their defaults.
Effects effects_none(void);
// Starts from whatever shows now. With 0 seconds it changes at once.
void effects_ease_to(EasedEffects *eased, Effects to, double seconds);
void effects_step(EasedEffects *eased, double dt);
Effects effects_now(const EasedEffects *eased);
