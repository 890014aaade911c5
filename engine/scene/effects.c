#include "scene/effects.h"

Effects effects_none(void) {
    return (Effects){.grade = GRADE_NEUTRAL,
                     .bloom = {.threshold = 0.6, .radius = 16},
                     .vignette = {.radius = 0.4, .color = COLOR_BLACK}};
}

void effects_ease_to(EasedEffects *eased, Effects to, double seconds) {
    Effects from = effects_now(eased);
    // An effect that comes or goes keeps its shape, and changes only in strength.
    if (from.bloom.strength == 0) {
        from.bloom = (Bloom){0, to.bloom.threshold, to.bloom.radius};
    } else if (to.bloom.strength == 0) {
        to.bloom = (Bloom){0, from.bloom.threshold, from.bloom.radius};
    }
    if (from.vignette.strength == 0) {
        from.vignette = (Vignette){0, to.vignette.radius, to.vignette.color};
    } else if (to.vignette.strength == 0) {
        to.vignette = (Vignette){0, from.vignette.radius, from.vignette.color};
    }
    // Of two tables that show, the one to go on with comes first. Of three, the faintest is lost.
    bool turns_back = from.fading_lut.id == to.lut.id && from.lut.id != to.lut.id;
    bool neither = from.fading_lut.id != to.lut.id && from.lut.id != to.lut.id;
    if (turns_back || (neither && from.lut.amount >= from.fading_lut.amount)) {
        LutUse other = from.lut;
        from.lut = from.fading_lut;
        from.fading_lut = other;
    }
    from.lut.amount = neither ? 0 : from.lut.amount;
    *eased = (EasedEffects){from, to, 0, seconds};
}

void effects_step(EasedEffects *eased, double dt) {
    eased->elapsed = fmin(eased->elapsed + dt, eased->seconds);
}

Effects effects_now(const EasedEffects *eased) {
    if (eased->elapsed >= eased->seconds) {
        return eased->to;
    }
    const Effects *a = &eased->from, *b = &eased->to;
    double t = eased->elapsed / eased->seconds;
    t = t * t * (3 - 2 * t);
    return (Effects){
        .grade = {maths_lerp(a->grade.saturation, b->grade.saturation, t),
                  maths_lerp(a->grade.contrast, b->grade.contrast, t),
                  maths_lerp(a->grade.red, b->grade.red, t),
                  maths_lerp(a->grade.green, b->grade.green, t),
                  maths_lerp(a->grade.blue, b->grade.blue, t)},
        .lut = {b->lut.id, maths_lerp(a->lut.amount, b->lut.amount, t)},
        .fading_lut = {a->fading_lut.id, a->fading_lut.amount * (1 - t)},
        .bloom = {fmin(maths_lerp(a->bloom.strength, b->bloom.strength, t), BLOOM_STRENGTH_LIMIT),
                  maths_lerp(a->bloom.threshold, b->bloom.threshold, t),
                  maths_lerp(a->bloom.radius, b->bloom.radius, t)},
        .vignette = {maths_lerp(a->vignette.strength, b->vignette.strength, t),
                     maths_lerp(a->vignette.radius, b->vignette.radius, t),
                     pixel_mix(a->vignette.color, b->vignette.color, (uint32_t)(t * 256))}};
}
