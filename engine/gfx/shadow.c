#include "gfx/shadow.h"

#include "base/buffer.h"
#include "gfx/light.h"

#include <assert.h>
#include <string.h>

enum { SLOPE_BITS = 16, SLOPE_ONE = 1 << SLOPE_BITS };
// Past this many gaps in one row, the rest stay dark.
enum { BEAM_LIMIT = 1024 };
// The rim has three shades, each this deep.
enum { RIM_STEP = LIGHT_RIM / 3 };
enum { PLANE_LIT, PLANE_NEAR, PLANE_MIDDLE, PLANE_FAR, PLANE_SPARE, PLANE_COUNT };

// The rays whose slope, in columns for each row, is from `left` to `right`.
typedef struct Beam {
    int left, right;
} Beam;

// Columns and rows are counted from the corner of the sight's area.
typedef struct Caster {
    const uint64_t *walls;
    uint64_t *lit;
    int wall_stride, lit_stride, w, h;
    int centre_x, centre_y;
    int eye_x, eye_y; // where the rays start
    int reached[2];   // how many rows they got above it, and below it
} Caster;

static inline void set_bits(uint64_t *row, int stride, int first, int last) {
    uint64_t bits = ~0ULL << (first & (WORD_BITS - 1));
    for (int word = first / WORD_BITS; word < last / WORD_BITS; word++) {
        row[(ptrdiff_t)word * stride] |= bits;
        bits = ~0ULL;
    }
    row[(ptrdiff_t)(last / WORD_BITS) * stride] |= bits & ~0ULL >> (~last & (WORD_BITS - 1));
}

bool walls_begin(Walls *walls, Box area) {
    assert(area.w % WORD_BITS == 0 && area.w > 0 && area.h > 0);
    int count = area.w / WORD_BITS * area.h;
    walls->area = (Box){0};
    if (!array_reserve(&walls->words, &walls->capacity, count, sizeof(uint64_t))) {
        return false;
    }
    memset(walls->words, 0, (size_t)count * sizeof(uint64_t));
    walls->area = area;
    return true;
}

void walls_add(Walls *walls, Box cells) {
    Box area = walls->area;
    cells = box_intersection(cells, area);
    for (int x = cells.x - area.x, end = x + cells.w; x < end && cells.h > 0;) {
        int bit = x % WORD_BITS, count = min_int(WORD_BITS - bit, end - x);
        uint64_t bits = ~0ULL >> (WORD_BITS - count) << bit;
        uint64_t *words = walls->words + (ptrdiff_t)(x / WORD_BITS) * area.h + (cells.y - area.y);
        for (int y = 0; y < cells.h; y++) {
            words[y] |= bits;
        }
        x += count;
    }
}

static inline uint64_t wall_word(const Caster *caster, int x, int y) {
    return caster->walls[(ptrdiff_t)((unsigned)x / WORD_BITS) * caster->wall_stride + y];
}

static inline bool row_is_open(const Caster *caster, int y) {
    uint64_t any = 0;
    for (int x = 0; x < caster->w; x += WORD_BITS) {
        any |= wall_word(caster, x, y);
    }
    return any == 0;
}

static bool is_wall(const Caster *caster, int x, int y) {
    return wall_word(caster, x, y) >> (x % WORD_BITS) & 1;
}

// The first column from x that is a wall, or else air. Returns last + 1 if there is none.
static inline int next_column(const Caster *caster, int x, int last, int y, bool wall) {
    for (; x <= last; x = (x | (WORD_BITS - 1)) + 1) {
        uint64_t word = wall_word(caster, x, y);
        word = (wall ? word : ~word) >> (x & (WORD_BITS - 1));
        if (word) {
            return min_int(x + __builtin_ctzll(word), last + 1);
        }
    }
    return last + 1;
}

static inline void light_run(const Caster *caster, int y, int first, int last) {
    if (first <= last) {
        set_bits(caster->lit + y, caster->lit_stride, first, last);
    }
}

// In the next four, `halves` is a distance from the eye in half rows.
static inline int first_column(const Caster *caster, Beam beam, int halves) {
    return caster->eye_x + (int)(((int64_t)beam.left * halves + SLOPE_ONE) >> (SLOPE_BITS + 1));
}

static inline int last_column(const Caster *caster, Beam beam, int halves) {
    return caster->eye_x +
           (int)(((int64_t)beam.right * halves + SLOPE_ONE - 1) >> (SLOPE_BITS + 1));
}

static inline int keep_right_of(const Caster *caster, int slope, int wall, int halves) {
    int edge = (2 * (wall - caster->eye_x) + 1) * SLOPE_ONE;
    return (int64_t)slope * halves < edge ? -floor_div(-edge, halves) : slope;
}

static inline int keep_left_of(const Caster *caster, int slope, int wall, int halves) {
    int edge = (2 * (wall - caster->eye_x) - 1) * SLOPE_ONE;
    return (int64_t)slope * halves > edge ? floor_div(edge, halves) : slope;
}

// Lights what the beam reaches in a row, `depth` rows from the eye, and adds the parts of it that
// get through to `next`. Returns the new count.
static inline int cross_row(const Caster *caster, int y, int depth, Beam beam, Beam *next,
                            int count) {
    int entry = 2 * depth - 1, exit = entry + 2;
    int low = max_int(first_column(caster, beam, beam.left < 0 ? exit : entry), 0);
    int high = min_int(last_column(caster, beam, beam.right > 0 ? exit : entry), caster->w - 1);
    for (int first = next_column(caster, low, high, y, false); first <= high;) {
        int end = next_column(caster, first, high, y, true);
        Beam part = {first > low ? keep_right_of(caster, beam.left, first - 1, entry) : beam.left,
                     end <= high ? keep_left_of(caster, beam.right, end, entry) : beam.right};
        if (part.left < part.right) {
            int left = (int)(((int64_t)part.left * depth + SLOPE_ONE - 1) >> SLOPE_BITS);
            int right = (int)((int64_t)part.right * depth >> SLOPE_BITS);
            light_run(caster, y, max_int(caster->eye_x + left, first),
                      min_int(caster->eye_x + right, end - 1));
            part.left = first > low ? keep_right_of(caster, part.left, first - 1, exit) : part.left;
            part.right = end <= high ? keep_left_of(caster, part.right, end, exit) : part.right;
        }
        if (part.left < part.right && count < BEAM_LIMIT) {
            next[count++] = part;
        }
        first = next_column(caster, end, high, y, false);
    }
    return count;
}

// `way` is -1 for the rows above the eye, and 1 for those below. Returns how many it crossed.
static int cast_half(const Caster *caster, Beam start, int way) {
    Beam beams[2][BEAM_LIMIT];
    int y = caster->eye_y + way, depth = 1;
    // Until the first wall, everything is lit.
    if (row_is_open(caster, caster->eye_y)) {
        for (; y >= 0 && y < caster->h && row_is_open(caster, y); depth++, y += way) {
            light_run(caster, y, 0, caster->w - 1);
        }
    }
    beams[~depth & 1][0] = start;
    for (int count = 1; count > 0 && y >= 0 && y < caster->h; depth++, y += way) {
        int next_count = 0;
        for (int i = 0; i < count; i++) {
            next_count =
                cross_row(caster, y, depth, beams[~depth & 1][i], beams[depth & 1], next_count);
        }
        count = next_count;
    }
    return depth - 1;
}

// Editors snap a torch to the face of a wall, and a solid may carry a lamp. Returns false if the
// light is buried.
static bool place_eye(Caster *caster) {
    static const int ways[][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    for (int distance = 0; distance <= LIGHT_WALL_ESCAPE; distance++) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            caster->eye_x = caster->centre_x + ways[i][0] * distance;
            caster->eye_y = caster->centre_y + ways[i][1] * distance;
            if (!is_wall(caster, caster->eye_x, caster->eye_y)) {
                return true;
            }
        }
    }
    return false;
}

static void cast(Caster *caster) {
    int x = caster->eye_x, y = caster->eye_y, first = 0, end = 0;
    while (end <= x) {
        first = next_column(caster, end, caster->w - 1, y, false);
        end = next_column(caster, first, caster->w - 1, y, true);
    }
    light_run(caster, y, first, end - 1);
    Beam start = {(2 * (first - x) - 1) * SLOPE_ONE, (2 * (end - x) - 1) * SLOPE_ONE};
    caster->reached[0] = cast_half(caster, start, -1);
    caster->reached[1] = cast_half(caster, start, 1);
}

// Grows the set cells by RIM_STEP each way, in `count` rows of one column. A plane has an empty
// column of words on either side, and empty rows between its columns.
static void grow(uint64_t *restrict to, const uint64_t *restrict from, uint64_t *restrict spare,
                 int stride, int count) {
    static_assert(RIM_STEP == 2, "the shifts below are for a step of 2");
    for (int i = 0; i < count; i++) {
        uint64_t word = from[i], left = from[i - stride], right = from[i + stride];
        spare[i] = word | word << 1 | word << 2 | word >> 1 | word >> 2 | left >> 63 | left >> 62 |
                   right << 63 | right << 62;
    }
    for (int i = 0; i < count; i++) {
        to[i] = spare[i - 2] | spare[i - 1] | spare[i] | spare[i + 1] | spare[i + 2];
    }
}

static void add_rim(Sight *sight, const Caster *caster, uint64_t *const *planes) {
    int columns = caster->w / WORD_BITS, stride = sight->stride, top = 0, end = caster->h;
    // Only the rows near both a wall and lit air take part.
    while (top < end && row_is_open(caster, top)) {
        top++;
    }
    while (top < end && row_is_open(caster, end - 1)) {
        end--;
    }
    top = max_int(max_int(top, caster->eye_y - caster->reached[0]) - LIGHT_RIM, 0);
    end = min_int(min_int(end, caster->eye_y + caster->reached[1] + 1) + LIGHT_RIM, caster->h);
    for (int plane = PLANE_NEAR; plane <= PLANE_FAR; plane++) {
        for (int i = top; i < columns * stride; i += stride) {
            grow(planes[plane] + i, planes[plane - 1] + i, planes[PLANE_SPARE] + i, stride,
                 end - top);
        }
    }
    sight->weak = planes[PLANE_SPARE];
    memcpy(sight->weak, planes[PLANE_LIT], (size_t)(columns * stride) * sizeof(uint64_t));
    for (int column = 0; column < columns; column++) {
        const uint64_t *walls = caster->walls + (ptrdiff_t)column * caster->wall_stride;
        for (int y = top, i = column * stride + top; y < end; y++, i++) {
            uint64_t middle = planes[PLANE_MIDDLE][i];
            sight->weak[i] |= walls[y] & (planes[PLANE_NEAR][i] | (planes[PLANE_FAR][i] & ~middle));
            sight->strong[i] |= walls[y] & middle;
        }
    }
}

bool sight_cast(Sight *sight, const Walls *walls, Box area, int x, int y) {
    assert(area.w % WORD_BITS == 0 && area.w > 0 && area.h > 0);
    int stride = area.h + 2 * LIGHT_RIM, size = (area.w / WORD_BITS + 2) * stride;
    int plane_count = walls ? PLANE_COUNT : 1;
    if (!array_reserve(&sight->memory, &sight->capacity, plane_count * size, sizeof(uint64_t))) {
        return false;
    }
    memset(sight->memory, 0, (size_t)(plane_count * size) * sizeof(uint64_t));
    uint64_t *planes[PLANE_COUNT] = {0};
    for (int i = 0; i < plane_count; i++) {
        planes[i] = sight->memory + (ptrdiff_t)i * size + stride;
    }
    sight->area = area;
    sight->stride = stride;
    sight->strong = sight->weak = planes[PLANE_LIT];
    Caster caster = {.lit = planes[PLANE_LIT],
                     .lit_stride = stride,
                     .w = area.w,
                     .h = area.h,
                     .centre_x = x - area.x,
                     .centre_y = y - area.y};
    if (!walls) {
        for (int row = 0; row < area.h; row++) {
            light_run(&caster, row, 0, area.w - 1);
        }
        return true;
    }
    Box all = walls->area;
    assert(area.x >= all.x && area.x + area.w <= all.x + all.w);
    assert(area.y >= all.y && area.y + area.h <= all.y + all.h);
    caster.walls =
        walls->words + (ptrdiff_t)((area.x - all.x) / WORD_BITS) * all.h + area.y - all.y;
    caster.wall_stride = all.h;
    if (place_eye(&caster)) {
        cast(&caster);
        add_rim(sight, &caster, planes);
    }
    return true;
}
