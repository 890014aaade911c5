#include "gfx/truetype_tables.h"

#include "base/maths.h"
#include "gfx/stb.h"

#include <stdlib.h>
#include <string.h>

// A character map of format 4, or an outline, can lead stb a little over 512 KB from its start.
enum { PADDING = 1 << 20 };
enum { DIRECTORY_HEADER_SIZE = 12, ENTRY_SIZE = 16, GLYPH_HEADER_SIZE = 10 };
enum { COMPONENT_LIMIT = 256, SYMBOL_CODES = 0xF000 };
enum { PLATFORM_UNICODE = 0, PLATFORM_MAC = 1, PLATFORM_WINDOWS = 3 };
enum { WINDOWS_SYMBOL = 0, WINDOWS_BMP = 1, WINDOWS_FULL = 10 };
enum {
    COMPONENT_WORD_OFFSETS = 0x01,
    COMPONENT_HAS_OFFSETS = 0x02,
    COMPONENT_ONE_SCALE = 0x08,
    COMPONENT_MORE = 0x20,
    COMPONENT_TWO_SCALES = 0x40,
    COMPONENT_MATRIX = 0x80,
};

typedef struct Table {
    size_t start, size; // `start` is 0 if the font has no such table
    uint32_t checksum;
} Table;

// Big-endian, with zeros past the end of the file.
static uint32_t number_at(const TrueTypeTables *tables, size_t at, size_t width) {
    uint32_t number = 0;
    for (size_t i = 0; i < width; i++) {
        number = number << 8 | (at < tables->size ? tables->bytes[at + i] : 0);
    }
    return number;
}

static void put_word(TrueTypeTables *tables, size_t at, uint32_t word) {
    tables->bytes[at] = (unsigned char)(word >> 8);
    tables->bytes[at + 1] = (unsigned char)word;
}

static bool holds(const TrueTypeTables *tables, size_t start, uint64_t size) {
    return start <= tables->size && size <= tables->size - start;
}

static size_t table_count(const TrueTypeTables *tables) {
    return number_at(tables, tables->directory + 4, 2);
}

static Table find_table(const TrueTypeTables *tables, const char *tag) {
    for (size_t i = 0; i < table_count(tables); i++) {
        size_t entry = tables->directory + DIRECTORY_HEADER_SIZE + ENTRY_SIZE * i;
        if (memcmp(tables->bytes + entry, tag, 4) == 0) {
            return (Table){number_at(tables, entry + 8, 4), number_at(tables, entry + 12, 4),
                           number_at(tables, entry + 4, 4)};
        }
    }
    return (Table){0};
}

static uint32_t checksum_of(const TrueTypeTables *tables, Table table) {
    uint32_t sum = 0;
    for (size_t i = 0; i < table.size; i++) {
        sum += (uint32_t)tables->bytes[table.start + i] << (24 - i % 4 * 8);
    }
    return sum;
}

// Only the tables that stb reads matter.
static bool check_directory(const TrueTypeTables *tables, const char *path, const Warner *warner,
                            Error *error) {
    static const char *const tags[] = {"head", "cmap", "glyf", "loca",
                                       "hhea", "hmtx", "maxp", "CFF "};
    if (!holds(tables, tables->directory,
               DIRECTORY_HEADER_SIZE + ENTRY_SIZE * table_count(tables))) {
        return error_at(error, path, 0, "the font is cut short");
    }
    const char *wrong = NULL;
    for (int i = 0; i < COUNT_OF(tags); i++) {
        Table table = find_table(tables, tags[i]);
        if (!holds(tables, table.start, table.size) ||
            (table.start > 0 && table.start < DIRECTORY_HEADER_SIZE)) {
            return error_at(error, path, 0, "the font is cut short, or its '%s' table is damaged",
                            tags[i]);
        }
        // Programs disagree on the checksum of 'head'.
        if (i > 0 && !wrong && checksum_of(tables, table) != table.checksum) {
            wrong = tags[i];
        }
    }
    if (wrong) {
        warn_at(warner, path, 0,
                "the checksum of the font's '%s' table is wrong; if its letters look right, save "
                "it again from a font editor to be rid of this warning",
                wrong);
    }
    return true;
}

static CharacterMap kind_of_map(const TrueTypeTables *tables, size_t record, size_t cmap) {
    uint32_t platform = number_at(tables, record, 2), encoding = number_at(tables, record + 2, 2);
    uint32_t offset = number_at(tables, record + 4, 4);
    if (!holds(tables, cmap, offset + 4ULL)) {
        return MAP_NONE;
    }
    uint32_t format = number_at(tables, cmap + offset, 2);
    uint64_t groups = number_at(tables, cmap + offset + 12, 4);
    bool has_groups = (format == 12 || format == 13) && holds(tables, cmap + offset, 12 * groups);
    if (format != 0 && format != 4 && format != 6 && !has_groups) {
        return MAP_NONE;
    }
    if (platform == PLATFORM_WINDOWS) {
        return encoding == WINDOWS_BMP || encoding == WINDOWS_FULL ? MAP_UNICODE
               : encoding == WINDOWS_SYMBOL                        ? MAP_SYMBOL
                                                                   : MAP_NONE;
    }
    return platform == PLATFORM_UNICODE                ? MAP_UNICODE
           : platform == PLATFORM_MAC && encoding == 0 ? MAP_MAC_ROMAN
                                                       : MAP_NONE;
}

// A map of format 4 begins with figures for a binary search, which follow from its length. Other
// readers work them out, so fonts get away with wrong ones.
static void fix_search_fields(TrueTypeTables *tables, size_t map) {
    uint32_t segments = number_at(tables, map + 6, 2) / 2, steps = 0;
    while (2U << steps <= segments) {
        steps++;
    }
    put_word(tables, map + 8, 2U << steps);
    put_word(tables, map + 10, steps);
    put_word(tables, map + 12, segments > 0 ? 2 * segments - (2U << steps) : 0);
}

// Rewrites the list of character maps so that stb sees only the best, and takes it for Unicode.
static void choose_map(TrueTypeTables *tables) {
    size_t cmap = find_table(tables, "cmap").start, first = cmap + 4, best = 0;
    for (size_t i = 0; cmap > 0 && i < number_at(tables, cmap + 2, 2); i++) {
        CharacterMap kind = kind_of_map(tables, first + 8 * i, cmap);
        if (kind != MAP_NONE && kind >= tables->map) {
            tables->map = kind;
            best = first + 8 * i;
        }
    }
    if (tables->map == MAP_NONE) {
        return;
    }
    size_t map = cmap + number_at(tables, best + 4, 4);
    if (number_at(tables, map, 2) == 4) {
        fix_search_fields(tables, map);
    }
    put_word(tables, cmap + 2, 1);
    put_word(tables, first, PLATFORM_WINDOWS);
    put_word(tables, first + 2, WINDOWS_BMP);
    memmove(tables->bytes + first + 4, tables->bytes + best + 4, 4);
}

// 'head' says how wide the offsets in 'loca' are, and how many units make an em.
static bool head_is_sound(const TrueTypeTables *tables) {
    const stbtt_fontinfo *info = &tables->info;
    size_t size_if_other_width = ((size_t)info->numGlyphs + 1) * (info->indexToLocFormat ? 2 : 4);
    return number_at(tables, (size_t)info->head + 18, 2) >= 16 &&
           (!info->glyf || (info->indexToLocFormat <= 1 &&
                            find_table(tables, "loca").size != size_if_other_width));
}

bool truetype_is_file(const Buffer *file) {
    static const char *const marks[] = {"\0\1\0\0", "OTTO", "true", "ttcf"};
    for (int i = 0; file->size >= 4 && i < COUNT_OF(marks); i++) {
        if (memcmp(file->data, marks[i], 4) == 0) {
            return true;
        }
    }
    return false;
}

bool truetype_tables_open(TrueTypeTables *tables, const char *path, const Buffer *file,
                          const Warner *warner, Error *error) {
    *tables = (TrueTypeTables){.bytes = calloc(1, file->size + PADDING), .size = file->size};
    if (!tables->bytes) {
        return error_out_of_memory(error);
    }
    memcpy(tables->bytes, file->data, file->size);
    tables->directory = memcmp(file->data, "ttcf", 4) == 0 ? number_at(tables, 12, 4) : 0;
    if (!check_directory(tables, path, warner, error)) {
        return false;
    }
    choose_map(tables);
    if (tables->map == MAP_NONE) {
        return error_at(error, path, 0, "the font has no character map that can be read");
    }
    if (!stb_init_font(&tables->info, tables->bytes, tables->size, tables->directory)) {
        return error_at(error, path, 0,
                        "the font is damaged, or has only bitmaps or variable CFF2 outlines; "
                        "export it from a font editor as a .ttf, or make a BMFont of it");
    }
    if (!head_is_sound(tables)) {
        return error_at(error, path, 0, "the font's 'head' table is damaged");
    }
    return true;
}

static size_t component_size(uint32_t flags) {
    size_t scales = flags & COMPONENT_ONE_SCALE    ? 1
                    : flags & COMPONENT_TWO_SCALES ? 2
                    : flags & COMPONENT_MATRIX     ? 4
                                                   : 0;
    return (flags & COMPONENT_WORD_OFFSETS ? 8 : 6) + 2 * scales;
}

// `budget` counts down the components, so that a glyph that contains itself is found.
static bool outline_is_sound(const TrueTypeTables *tables, size_t index, int *budget) {
    const stbtt_fontinfo *info = &tables->info;
    size_t width = info->indexToLocFormat ? 4 : 2, entry = (size_t)info->loca + index * width;
    uint64_t offset = (uint64_t)number_at(tables, entry, width) * (4 / width);
    if (index >= (size_t)info->numGlyphs ||
        number_at(tables, entry, width) == number_at(tables, entry + width, width)) {
        return true; // it is blank
    }
    if (!holds(tables, (size_t)info->glyf, offset + GLYPH_HEADER_SIZE)) {
        return false;
    }
    size_t at = (size_t)info->glyf + (size_t)offset;
    bool has_components = (int16_t)number_at(tables, at, 2) < 0;
    at += GLYPH_HEADER_SIZE;
    for (uint32_t flags = has_components ? COMPONENT_MORE : 0; flags & COMPONENT_MORE;) {
        flags = number_at(tables, at, 2);
        if (--*budget < 0 || !(flags & COMPONENT_HAS_OFFSETS) ||
            !outline_is_sound(tables, number_at(tables, at + 2, 2), budget)) {
            return false;
        }
        at += component_size(flags);
    }
    return true;
}

int truetype_tables_find_glyph(const TrueTypeTables *tables, uint32_t code) {
    const stbtt_fontinfo *info = &tables->info;
    if (tables->map == MAP_MAC_ROMAN && code > '~') {
        return 0; // only ASCII is the same in Unicode
    }
    int index = stbtt_FindGlyphIndex(info, (int)code);
    if (index == 0 && tables->map == MAP_SYMBOL && code <= 0xFF) {
        index = stbtt_FindGlyphIndex(info, SYMBOL_CODES + (int)code);
    }
    bool usable = index > 0 && index < info->numGlyphs &&
                  (!info->glyf || outline_is_sound(tables, (size_t)index, &(int){COMPONENT_LIMIT}));
    return usable ? index : 0;
}
