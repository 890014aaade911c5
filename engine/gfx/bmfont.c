// AngelCode's BMFont: a list of characters, each a rectangle of one of the font's images.
#include "gfx/font.h"

#include "gfx/bmfont_records.h"
#include "os/heap.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_LIMIT = 256, LAST_CODE = 0x10FFFF, REQUIRED = INT32_MIN, ALL_CHANNELS = 15 };

typedef struct BitmapPage {
    const Image *image;
    bool is_mask; // white on black, with no alpha, as BMFont's 8-bit textures are
} BitmapPage;

typedef struct BitmapCharacter {
    int code, page, x, y, advance;
    int line, order; // in the file
    Box source;
} BitmapCharacter;

typedef struct KerningPair {
    int first, second, amount;
    int order; // in the file
} KerningPair;

struct BitmapFont {
    int line_height, base;
    BitmapPage pages[PAGE_LIMIT];
    BitmapCharacter *characters; // by code
    KerningPair *pairs;          // by first, then second
    int character_count, character_capacity, pair_count, pair_capacity;
};

typedef struct Reader {
    BitmapFont *face;
    const char *path;
    const ImageSource *source;
    Error *error;
    const BmfontRecord *record;
    int promised; // characters
    bool packed, failed;
} Reader;

static const char *text_field(const Reader *reader, const char *name) {
    for (const char *const *field = reader->record->fields; *field; field += 2) {
        if (strcmp(*field, name) == 0) {
            return field[1];
        }
    }
    return NULL;
}

// Some programs write fractions, which are rounded. The first failure is kept in the reader.
static int number_field(Reader *reader, const char *name, int low, int high, int fallback) {
    const char *text = text_field(reader, name);
    if (reader->failed || (!text && fallback != REQUIRED)) {
        return reader->failed ? 0 : fallback;
    }
    char *end = NULL;
    double value = text ? maths_round(strtod(text, &end)) : 0;
    if (text && end > text && !*end && value >= low && value <= high) {
        return (int)value;
    }
    error_at(reader->error, reader->path, reader->record->line, "'%s' ", name);
    if (text) {
        error_append(reader->error, "is '%.40s', but must be a number from %d to %d", text, low,
                     high);
    } else {
        error_append(reader->error, "is missing");
    }
    reader->failed = true;
    return 0;
}

static int offset_field(Reader *reader, const char *name, int fallback) {
    return number_field(reader, name, -GLYPH_SIDE_LIMIT, GLYPH_SIDE_LIMIT, fallback);
}

static bool fail(const Reader *reader, const char *cause) {
    return error_at(reader->error, reader->path, reader->record->line, "%s", cause);
}

static bool read_common(Reader *reader) {
    BitmapFont *face = reader->face;
    face->line_height = number_field(reader, "lineHeight", 1, GLYPH_SIDE_LIMIT, REQUIRED);
    face->base = offset_field(reader, "base", face->line_height);
    reader->packed = number_field(reader, "packed", 0, 1, 0);
    return !reader->failed;
}

static bool is_opaque_grey(const Image *image) {
    for (int y = 0; y < image->h; y++) {
        const Pixel *row = image_row(image, y);
        for (int x = 0; x < image->w; x++) {
            if (row[x] != (COLOR_BLACK | (row[x] & 255) * 0x010101U)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_page(Reader *reader) {
    BitmapPage *page = &reader->face->pages[number_field(reader, "id", 0, PAGE_LIMIT - 1, 0)];
    const char *file = text_field(reader, "file");
    if (reader->failed) {
        return false;
    }
    if (!file || page->image) {
        return fail(reader, file ? "two pages have the same 'id'" : "'file' is missing");
    }
    page->image = image_source_load(reader->source, reader->path, file, reader->error);
    if (!page->image) {
        return error_prepend(reader->error, "%s:%d: ", reader->path, reader->record->line);
    }
    page->is_mask = is_opaque_grey(page->image);
    return true;
}

static bool read_character(Reader *reader) {
    BitmapFont *face = reader->face;
    BitmapCharacter character = {.line = reader->record->line, .order = face->character_count};
    character.code = number_field(reader, "id", -1, LAST_CODE, REQUIRED);
    character.source.x = number_field(reader, "x", -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT, REQUIRED);
    character.source.y = number_field(reader, "y", -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT, REQUIRED);
    character.source.w = number_field(reader, "width", 0, GLYPH_SIDE_LIMIT, REQUIRED);
    character.source.h = number_field(reader, "height", 0, GLYPH_SIDE_LIMIT, REQUIRED);
    character.x = offset_field(reader, "xoffset", 0);
    character.y = offset_field(reader, "yoffset", 0);
    character.advance = max_int(0, offset_field(reader, "xadvance", REQUIRED));
    character.page = number_field(reader, "page", 0, PAGE_LIMIT - 1, 0);
    int channels = reader->packed ? number_field(reader, "chnl", 0, 255, 0) : 0;
    if (reader->failed) {
        return false;
    }
    if (channels != 0 && channels != ALL_CHANNELS) {
        return fail(reader, "characters that are packed into one channel cannot be read; export "
                            "the font without 'Pack chars in multiple channels'");
    }
    if (!array_reserve(&face->characters, &face->character_capacity, face->character_count + 1,
                       sizeof character)) {
        return error_out_of_memory(reader->error);
    }
    face->characters[face->character_count++] = character;
    return true;
}

static bool read_kerning(Reader *reader) {
    BitmapFont *face = reader->face;
    KerningPair pair = {.first = number_field(reader, "first", -1, LAST_CODE, REQUIRED)};
    pair.order = face->pair_count;
    pair.second = number_field(reader, "second", -1, LAST_CODE, REQUIRED);
    pair.amount = offset_field(reader, "amount", REQUIRED);
    if (!array_reserve(&face->pairs, &face->pair_capacity, face->pair_count + 1, sizeof pair)) {
        return error_out_of_memory(reader->error);
    }
    face->pairs[face->pair_count++] = pair;
    return !reader->failed;
}

static bool read_count(Reader *reader) {
    reader->promised = number_field(reader, "count", -1, INT32_MAX, 0);
    return !reader->failed;
}

static bool refuse_distance_field(Reader *reader) {
    return fail(reader, "a distance field font cannot be read; export it as a plain bitmap font");
}

static bool read_record(void *user, const BmfontRecord *record) {
    static const struct {
        const char *tag;
        bool (*read)(Reader *reader);
    } kinds[] = {{"char", read_character}, {"kerning", read_kerning},
                 {"common", read_common},  {"page", read_page},
                 {"chars", read_count},    {"distanceField", refuse_distance_field}};
    Reader *reader = user;
    reader->record = record;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(record->tag, kinds[i].tag) == 0) {
            return kinds[i].read(reader);
        }
    }
    return true;
}

static int compare_codes(const void *first, const void *second) {
    return ((const BitmapCharacter *)first)->code - ((const BitmapCharacter *)second)->code;
}

static int compare_pairs(const void *first, const void *second) {
    const KerningPair *a = first, *b = second;
    return a->first != b->first ? a->first - b->first : a->second - b->second;
}

// Of records that repeat a character or a pair, any C library must pick the same one.
static int order_characters(const void *first, const void *second) {
    const BitmapCharacter *a = first, *b = second;
    return a->code != b->code ? a->code - b->code : a->order - b->order;
}

static int order_pairs(const void *first, const void *second) {
    int order = compare_pairs(first, second);
    return order ? order
                 : ((const KerningPair *)first)->order - ((const KerningPair *)second)->order;
}

typedef int Comparison(const void *first, const void *second);

// Sorts the items, and keeps the last of those that `compare` finds equal. Returns the new count.
static int sort_unique(void *items, int count, size_t size, Comparison *order,
                       Comparison *compare) {
    char *bytes = items;
    size_t kept = 0;
    if (count > 0) {
        qsort(items, (size_t)count, size, order);
    }
    for (size_t i = 0; i < (size_t)count; i++) {
        kept -= kept > 0 && compare(bytes + (kept - 1) * size, bytes + i * size) == 0;
        memmove(bytes + kept++ * size, bytes + i * size, size);
    }
    return (int)kept;
}

static bool check_characters(const Reader *reader) {
    const BitmapFont *face = reader->face;
    if (face->line_height == 0 || face->character_count == 0) {
        return error_at(reader->error, reader->path, 0, "the font has no '%s' record",
                        face->line_height == 0 ? "common" : "char");
    }
    if (face->character_count < reader->promised) {
        warn_at(reader->source->warner, reader->path, 0,
                "the font lists only %d of its %d characters", face->character_count,
                reader->promised);
    }
    bool warned = false;
    for (int i = 0; i < face->character_count; i++) {
        const BitmapCharacter *character = &face->characters[i];
        const Image *image = face->pages[character->page].image;
        if (character->source.w == 0 || character->source.h == 0) {
            continue;
        }
        if (!image) {
            return error_at(reader->error, reader->path, character->line, "the font has no page %d",
                            character->page);
        }
        if (!warned && !image_holds(image, character->source)) {
            warned = true;
            warn_at(reader->source->warner, reader->path, character->line,
                    "the character %d reaches outside its image, which is %dx%d", character->code,
                    image->w, image->h);
        }
    }
    return true;
}

BitmapFont *bmfont_read(const char *path, Buffer *file, const ImageSource *source, Error *error) {
    BitmapFont *face = calloc(1, sizeof *face);
    if (!face) {
        error_out_of_memory(error);
        return NULL;
    }
    Reader reader = {.face = face, .path = path, .source = source, .error = error};
    if (!bmfont_visit_records(path, file, read_record, &reader, error) ||
        !check_characters(&reader)) {
        bmfont_destroy(face);
        return NULL;
    }
    face->character_count = sort_unique(face->characters, face->character_count,
                                        sizeof(BitmapCharacter), order_characters, compare_codes);
    face->pair_count =
        sort_unique(face->pairs, face->pair_count, sizeof(KerningPair), order_pairs, compare_pairs);
    return face;
}

size_t bmfont_bytes_held(const BitmapFont *face) {
    return face ? heap_bytes(face) + heap_bytes(face->characters) + heap_bytes(face->pairs) : 0;
}

void bmfont_destroy(BitmapFont *face) {
    if (face) {
        free(face->characters);
        free(face->pairs);
        free(face);
    }
}

void bmfont_extent(const BitmapFont *face, int *ascent, int *descent) {
    *ascent = face->base;
    *descent = face->line_height - face->base;
}

static Image *cut_out(const BitmapPage *page, Box source) {
    Image *image = image_create(source.w + 2, source.h + 2);
    Box part = box_intersection(source, (Box){0, 0, page->image->w, page->image->h});
    for (int y = part.y; image && y < part.y + part.h; y++) {
        for (int x = part.x; x < part.x + part.w; x++) {
            Pixel pixel = image_row(page->image, y)[x];
            image_row(image, y - source.y + 1)[x - source.x + 1] =
                page->is_mask ? (pixel & 255) * 0x01010101U : pixel;
        }
    }
    return image;
}

bool bmfont_glyph(const BitmapFont *face, uint32_t code, Glyph *glyph) {
    const BitmapCharacter *character =
        bsearch(&(BitmapCharacter){.code = (int)code}, face->characters,
                (size_t)face->character_count, sizeof *character, compare_codes);
    if (!character) {
        return false;
    }
    *glyph = (Glyph){.x = character->x - 1,
                     .y = character->y - face->base - 1,
                     .advance = character->advance,
                     .from_bitmap = true};
    if (character->source.w > 0 && character->source.h > 0) {
        glyph->body = cut_out(&face->pages[character->page], character->source);
    }
    return true;
}

int bmfont_kerning(const BitmapFont *face, uint32_t first, uint32_t second) {
    KerningPair wanted = {.first = (int)first, .second = (int)second};
    const KerningPair *pair =
        face->pair_count > 0
            ? bsearch(&wanted, face->pairs, (size_t)face->pair_count, sizeof *pair, compare_pairs)
            : NULL;
    return pair ? pair->amount : 0;
}
