#include "gfx/animation.h"

#include "base/hash.h"

// Six ticks must add up to a frame of 0.1 s, though their sum in doubles falls just short.
#define TIME_SLACK 1e-9

Animation animation_start(const Sheet *sheet, const Clip *clip) {
    return (Animation){.key = clip->key, .clip_hint = (int)(clip - sheet->clips)};
}

Animation animation_pose(const Sheet *sheet, const Clip *clip, double fraction) {
    Animation animation = animation_start(sheet, clip);
    int count = clip->ping_pong ? clip->step_count / 2 + 1 : clip->step_count;
    animation.position = fraction > 0 ? (int64_t)fmin(fraction * count, count - 1) : 0;
    animation.posed = true;
    return animation;
}

const Clip *animation_clip(const Animation *animation, const Sheet *sheet) {
    int hint = animation->clip_hint;
    if (hint < sheet->clip_count && sheet->clips[hint].key == animation->key) {
        return &sheet->clips[hint];
    }
    const Clip *clip = sheet_clip(sheet, animation->key);
    return clip ? clip : sheet->clips;
}

int animation_step(const Animation *animation, const Clip *clip) {
    int64_t position = animation->position;
    position = clip->length > 0 && position >= clip->length ? clip->length - 1 : position;
    return (int)(position < clip->step_count ? position : position % clip->step_count);
}

int animation_frame(const Animation *animation, const Sheet *sheet) {
    const Clip *clip = animation_clip(animation, sheet);
    return clip->steps[animation_step(animation, clip)].frame;
}

static bool is_last_step(const Animation *animation, const Clip *clip) {
    return clip->length > 0 && animation->position + 1 >= clip->length;
}

Vec2 animation_advance(Animation *animation, const Sheet *sheet, double seconds,
                       const AnimationListener *listener) {
    const Clip *clip = animation_clip(animation, sheet);
    animation->clip_hint = (int)(clip - sheet->clips);
    // A reload may have made the clip longer, or made it loop.
    if (animation->finished && !is_last_step(animation, clip)) {
        animation->finished = false;
    }
    Vec2 motion = {0, 0};
    for (int passed = 0; !animation->posed && !animation->finished; passed++) {
        const ClipStep *step = &clip->steps[animation_step(animation, clip)];
        if (!animation->event_raised && step->event && listener) {
            listener->event(listener->user, step->event);
        }
        animation->event_raised = true;
        double left = step->seconds - animation->elapsed;
        bool ends = seconds + TIME_SLACK >= left && passed < clip->step_count;
        double spent = maths_clamp(seconds, 0, left > 0 ? left : 0);
        if (step->motion.x != 0 || step->motion.y != 0) {
            motion.x += step->motion.x * spent / step->seconds;
            motion.y += step->motion.y * spent / step->seconds;
        }
        animation->elapsed += spent;
        seconds -= spent;
        if (!ends) {
            break;
        }
        animation->finished = is_last_step(animation, clip);
        if (!animation->finished) {
            animation->position = clip->length > 0 ? animation->position + 1
                                                   : (animation->position + 1) % clip->step_count;
            animation->elapsed = 0;
            animation->event_raised = false;
        }
    }
    return motion;
}

uint64_t animation_hash(const Animation *animation, uint64_t hash) {
    hash = hash_int(hash_int(hash, (int64_t)animation->key), animation->position);
    hash =
        hash_int(hash, animation->event_raised | animation->finished << 1 | animation->posed << 2);
    return hash_double(hash, animation->elapsed);
}

static double seconds_of_steps(const Clip *clip, int count) {
    double seconds = 0;
    for (int i = 0; i < count; i++) {
        seconds += clip->steps[i].seconds;
    }
    return seconds;
}

double clip_seconds(const Clip *clip) {
    int64_t laps = clip->length > 0 ? clip->length / clip->step_count : 1;
    return (double)laps * seconds_of_steps(clip, clip->step_count) +
           seconds_of_steps(clip, (int)(clip->length % clip->step_count));
}

int clip_frame_at(const Clip *clip, double seconds) {
    if (clip->length > 0 && seconds + TIME_SLACK >= clip_seconds(clip)) {
        return clip->steps[(clip->length - 1) % clip->step_count].frame;
    }
    double left = fmod(seconds + TIME_SLACK, seconds_of_steps(clip, clip->step_count));
    int step = 0;
    for (; step < clip->step_count - 1 && left >= clip->steps[step].seconds; step++) {
        left -= clip->steps[step].seconds;
    }
    return clip->steps[step].frame;
}
