// The bodies of the stb libraries, with only the image formats that we accept.
#ifndef __clang_analyzer__

#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
// stb asserts on some damaged files that it goes on to refuse.
#define STBI_ASSERT(condition) ((void)0)
// A damaged file can use tables and pixels that it never filled in.
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_REALLOC realloc
#define STBI_FREE free
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#define STBTT_assert(condition) ((void)0)
// stb reads one point too many of an outline that ends in a lone control point.
#define STBTT_malloc(size, user) calloc(1, (size) + sizeof(stbtt_vertex))
#define STBTT_free(memory, user) free(memory)
#include "gfx/stb.h"
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

enum { CFF_CHARSTRINGS = 17, CFF_PRIVATE = 18, CFF_SUBROUTINES = 19, CFF_FONT_DICTS = 0x124 };

// A cursor that would leave its buffer stops at the end.
static bool cff_index_fits(stbtt__buf table, stbtt_uint32 offset) {
    stbtt__buf_seek(&table, (int)offset);
    stbtt__cff_get_index(&table);
    return table.cursor < table.size;
}

// Follows the offsets that stbtt_InitFont does.
static bool cff_fits(stbtt__buf table) {
    stbtt__buf_seek(&table, table.data[2]);
    stbtt__cff_get_index(&table); // names
    stbtt__buf top = stbtt__cff_index_get(stbtt__cff_get_index(&table), 0);
    stbtt__cff_get_index(&table); // strings
    stbtt_uint32 outlines = 0, font_dicts = 0, private_size_and_at[2] = {0}, subroutines = 0;
    stbtt__dict_get_ints(&top, CFF_CHARSTRINGS, 1, &outlines);
    stbtt__dict_get_ints(&top, CFF_FONT_DICTS, 1, &font_dicts);
    stbtt__dict_get_ints(&top, CFF_PRIVATE, 2, private_size_and_at);
    stbtt__buf private_dict =
        stbtt__buf_range(&table, (int)private_size_and_at[1], (int)private_size_and_at[0]);
    stbtt__dict_get_ints(&private_dict, CFF_SUBROUTINES, 1, &subroutines);
    return private_dict.data && cff_index_fits(table, (stbtt_uint32)table.cursor) &&
           cff_index_fits(table, outlines) && (!font_dicts || cff_index_fits(table, font_dicts)) &&
           (!subroutines || cff_index_fits(table, private_size_and_at[1] + subroutines));
}

bool stb_init_font(stbtt_fontinfo *info, const unsigned char *data, size_t size, size_t start) {
    stbtt_uint8 *bytes = (stbtt_uint8 *)data;
    if (stbtt__find_table(bytes, (stbtt_uint32)start, "glyf")) {
        return stbtt_InitFont(info, data, (int)start);
    }
    stbtt_uint32 at = stbtt__find_table(bytes, (stbtt_uint32)start, "CFF ");
    if (at == 0 || at + 4ULL > size) {
        return false;
    }
    stbtt__buf table = stbtt__new_buf(data + at, size - at + 1);
    if (!cff_fits(table) || !stbtt_InitFont(info, data, (int)start)) {
        return false;
    }
    info->cff = table;
    if (info->fdselect.size > 0) {
        int offset = (int)(info->fdselect.data - table.data);
        info->fdselect = stbtt__buf_range(&table, offset, table.size - offset);
    }
    return true;
}

#endif
