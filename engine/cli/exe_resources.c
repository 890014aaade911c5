#include "cli/exe_resources.h"

#include "base/utf8.h"

#include <string.h>

enum { TYPE_ICON = 3, TYPE_ICON_GROUP = 14, TYPE_VERSION = 16 };
enum { LANGUAGE_ENGLISH = 0x409, CODE_PAGE_UTF16 = 1200, TITLE_LIMIT = 1024 };

static const int ICON_SIDES[] = {16, 24, 32, 48, 64, 256};
enum { ICON_COUNT = COUNT_OF(ICON_SIDES) };

// Offsets from the PE signature, for a 64-bit program, and then within a section's header.
enum {
    PE_SECTION_COUNT = 6,
    PE_OPTIONAL_SIZE = 20,
    PE_OPTIONAL = 24,
    PE_MEMORY_ALIGNMENT = 56,
    PE_FILE_ALIGNMENT = 60,
    PE_IMAGE_SIZE = 80,
    PE_HEADERS_SIZE = 84,
    PE_CHECKSUM = 88,
    PE_RESOURCES = 152,
    PE_LEAST_SIZE = 264,
};
enum {
    SECTION_SIZE = 8,
    SECTION_ADDRESS = 12,
    SECTION_FILE_SIZE = 16,
    SECTION_FILE_OFFSET = 20,
    SECTION_FLAGS = 36,
    SECTION_HEADER_SIZE = 40,
};

typedef struct Resource {
    uint32_t type, id;
    Buffer bytes;
} Resource;

// Numbers in the file are little-endian.

static uint32_t number_at(const Buffer *bytes, size_t offset, int size) {
    uint32_t number = 0;
    for (int i = 0; i < size && offset + (size_t)i < bytes->size; i++) {
        number |= (uint32_t)(unsigned char)bytes->data[offset + (size_t)i] << 8 * i;
    }
    return number;
}

static void set_number(Buffer *bytes, size_t offset, int size, size_t number) {
    for (int i = 0; i < size && offset + (size_t)i < bytes->size; i++) {
        bytes->data[offset + (size_t)i] = (char)(number >> 8 * i);
    }
}

static void add_zeros(Buffer *bytes, size_t count) {
    for (; count > 0; count--) {
        buffer_append(bytes, "", 1);
    }
}

static void add_number(Buffer *bytes, int size, size_t number) {
    add_zeros(bytes, (size_t)size);
    set_number(bytes, bytes->size - (size_t)size, size, number);
}

static size_t round_up(size_t size, size_t step) {
    return (size + step - 1) / step * step;
}

static void pad(Buffer *bytes, size_t step) {
    add_zeros(bytes, round_up(bytes->size, step) - bytes->size);
}

// The icon.

// The average of a part of the picture. What lies outside the picture is transparent.
static Color average(const Image *picture, Box part) {
    uint64_t sums[4] = {0}, count = (uint64_t)part.w * (uint64_t)part.h;
    for (int y = max_int(part.y, 0); y < min_int(part.y + part.h, picture->h); y++) {
        for (int x = max_int(part.x, 0); x < min_int(part.x + part.w, picture->w); x++) {
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += image_row(picture, y)[x] >> 8 * channel & 255;
            }
        }
    }
    Pixel pixel = 0;
    for (int channel = 0; channel < 4; channel++) {
        pixel |= (Pixel)((sums[channel] + count / 2) / count) << 8 * channel;
    }
    return color_from_pixel(pixel);
}

// A bitmap with no file header, bottom row first, and then a mask that the alpha makes needless.
// The picture is centred in a square. Enlarging repeats its pixels, so pixel art stays sharp.
static void add_bitmap(Buffer *bytes, const Image *picture, int side) {
    add_number(bytes, 4, 40); // the header's size
    add_number(bytes, 4, (size_t)side);
    add_number(bytes, 4, 2 * (size_t)side); // the height counts the mask
    add_number(bytes, 2, 1);                // planes
    add_number(bytes, 2, 32);               // bits to a pixel
    add_zeros(bytes, 24);
    int square = max_int(picture->w, picture->h), span = max_int(1, square / side);
    int left = (square - picture->w) / 2, top = (square - picture->h) / 2;
    for (int y = side - 1; y >= 0; y--) {
        for (int x = 0; x < side; x++) {
            Box part = {x * square / side - left, y * square / side - top, span, span};
            add_number(bytes, 4, average(picture, part));
        }
    }
    add_zeros(bytes, round_up((size_t)side, 32) / 8 * (size_t)side);
}

// Fills in a resource for each size, and one more that lists them.
static void make_icon(Resource *resources, const Image *picture) {
    resources[ICON_COUNT] = (Resource){.type = TYPE_ICON_GROUP, .id = 1};
    Buffer *group = &resources[ICON_COUNT].bytes;
    add_number(group, 2, 0);
    add_number(group, 2, 1); // an icon, and not a cursor
    add_number(group, 2, ICON_COUNT);
    for (int i = 0; i < ICON_COUNT; i++) {
        resources[i] = (Resource){.type = TYPE_ICON, .id = (uint32_t)i + 1};
        add_bitmap(&resources[i].bytes, picture, ICON_SIDES[i]);
        add_number(group, 1, (size_t)ICON_SIDES[i]); // 256 is written as 0
        add_number(group, 1, (size_t)ICON_SIDES[i]);
        add_zeros(group, 2);
        add_number(group, 2, 1);
        add_number(group, 2, 32);
        add_number(group, 4, resources[i].bytes.size);
        add_number(group, 2, resources[i].id);
    }
}

// The name. A version resource is a tree of nodes: a length, the value's length, whether the value
// is text, a key, the value, and then the children.

static void add_utf16(Buffer *bytes, const char *text) {
    const char *end = text + strlen(text);
    for (int count = 0; text < end && count < TITLE_LIMIT; count++) {
        uint32_t letter = utf8_next(&text, end);
        if (letter > 0xFFFF) {
            add_number(bytes, 2, 0xD800 + ((letter - 0x10000) >> 10));
            letter = 0xDC00 + (letter & 0x3FF);
        }
        add_number(bytes, 2, letter);
    }
    add_number(bytes, 2, 0);
}

// Returns where the node starts, for close_node.
static size_t open_node(Buffer *bytes, const char *key, size_t binary_size) {
    pad(bytes, 4);
    size_t start = bytes->size;
    add_number(bytes, 2, 0);
    add_number(bytes, 2, binary_size);
    add_number(bytes, 2, binary_size == 0);
    add_utf16(bytes, key);
    pad(bytes, 4);
    return start;
}

static void close_node(Buffer *bytes, size_t start) {
    set_number(bytes, start, 2, bytes->size - start);
}

static void add_text_node(Buffer *bytes, const char *key, const char *text) {
    size_t node = open_node(bytes, key, 0), value = bytes->size;
    add_utf16(bytes, text);
    set_number(bytes, node + 2, 2, (bytes->size - value) / 2);
    close_node(bytes, node);
}

static Resource make_version(const char *title) {
    // VS_FIXEDFILEINFO: its signature and version, no version numbers, and "a program for Windows".
    static const uint32_t FIXED[13] = {0xFEEF04BD, 0x10000, [8] = 0x40004, [9] = 1};
    Buffer bytes = {0};
    size_t root = open_node(&bytes, "VS_VERSION_INFO", sizeof FIXED);
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        add_number(&bytes, 4, FIXED[i]);
    }
    size_t strings = open_node(&bytes, "StringFileInfo", 0);
    size_t table = open_node(&bytes, "040904B0", 0); // the language and code page below
    add_text_node(&bytes, "FileDescription", title);
    add_text_node(&bytes, "ProductName", title);
    close_node(&bytes, table);
    close_node(&bytes, strings);
    size_t variables = open_node(&bytes, "VarFileInfo", 0);
    size_t translation = open_node(&bytes, "Translation", 4);
    add_number(&bytes, 2, LANGUAGE_ENGLISH);
    add_number(&bytes, 2, CODE_PAGE_UTF16);
    close_node(&bytes, translation);
    close_node(&bytes, variables);
    close_node(&bytes, root);
    return (Resource){TYPE_VERSION, 1, bytes};
}

// The section: tables by type, then by id, then by language, which lead to the data.

// Returns where its first entry is. An entry is an id and an offset, of 4 bytes each.
static size_t add_table(Buffer *section, int entry_count) {
    add_zeros(section, 14);
    add_number(section, 2, (size_t)entry_count);
    add_zeros(section, 8 * (size_t)entry_count);
    return section->size - 8 * (size_t)entry_count;
}

// Points the entry at what is added next, and moves on to the following entry.
static void fill_entry(Buffer *section, size_t *entry, uint32_t id, bool leads_to_table) {
    set_number(section, *entry, 4, id);
    set_number(section, *entry + 4, 4, section->size | (leads_to_table ? 0x80000000 : 0));
    *entry += 8;
}

// `resources` are in order of type and id. `address` is where the section will be in memory.
static Buffer make_section(const Resource *resources, int count, size_t address) {
    int type_count = 1;
    for (int i = 1; i < count; i++) {
        type_count += resources[i].type != resources[i - 1].type;
    }
    Buffer section = {0};
    size_t type_entry = add_table(&section, type_count), id_entry = 0, leaves[ICON_COUNT + 2];
    for (int i = 0; i < count; i++) {
        if (i == 0 || resources[i].type != resources[i - 1].type) {
            fill_entry(&section, &type_entry, resources[i].type, true);
            id_entry = add_table(&section, resources[i].type == TYPE_ICON ? ICON_COUNT : 1);
        }
        fill_entry(&section, &id_entry, resources[i].id, true);
        size_t language_entry = add_table(&section, 1);
        fill_entry(&section, &language_entry, LANGUAGE_ENGLISH, false);
        leaves[i] = section.size;
        add_zeros(&section, 16);
    }
    for (int i = 0; i < count; i++) {
        pad(&section, 8);
        set_number(&section, leaves[i], 4, address + section.size);
        set_number(&section, leaves[i] + 4, 4, resources[i].bytes.size);
        buffer_append(&section, resources[i].bytes.data, resources[i].bytes.size);
        section.failed |= resources[i].bytes.failed;
    }
    return section;
}

// Where the header of one more section would go.
static size_t next_section_header(const Buffer *program, size_t pe) {
    return pe + PE_OPTIONAL + number_at(program, pe + PE_OPTIONAL_SIZE, 2) +
           (size_t)SECTION_HEADER_SIZE * number_at(program, pe + PE_SECTION_COUNT, 2);
}

static bool can_take_resources(const Buffer *program, size_t pe) {
    size_t headers_size = number_at(program, pe + PE_HEADERS_SIZE, 4);
    size_t file_step = number_at(program, pe + PE_FILE_ALIGNMENT, 4);
    return pe + PE_LEAST_SIZE <= program->size && memcmp(program->data + pe, "PE\0", 4) == 0 &&
           number_at(program, pe + PE_OPTIONAL, 2) == 0x20B && // 64-bit
           number_at(program, pe + PE_RESOURCES, 4) == 0 && file_step > 0 && file_step <= 0x10000 &&
           number_at(program, pe + PE_MEMORY_ALIGNMENT, 4) > 0 && headers_size <= program->size &&
           next_section_header(program, pe) + SECTION_HEADER_SIZE <= headers_size;
}

static void append_section(Buffer *program, size_t pe, const Buffer *section, size_t address) {
    size_t header = next_section_header(program, pe);
    size_t file_step = number_at(program, pe + PE_FILE_ALIGNMENT, 4);
    size_t memory_step = number_at(program, pe + PE_MEMORY_ALIGNMENT, 4);
    pad(program, file_step);
    memcpy(program->data + header, ".rsrc\0\0", 8);
    set_number(program, header + SECTION_SIZE, 4, section->size);
    set_number(program, header + SECTION_ADDRESS, 4, address);
    set_number(program, header + SECTION_FILE_SIZE, 4, round_up(section->size, file_step));
    set_number(program, header + SECTION_FILE_OFFSET, 4, program->size);
    set_number(program, header + SECTION_FLAGS, 4, 0x40000040); // data that can be read
    set_number(program, pe + PE_SECTION_COUNT, 2, number_at(program, pe + PE_SECTION_COUNT, 2) + 1);
    set_number(program, pe + PE_IMAGE_SIZE, 4, round_up(address + section->size, memory_step));
    set_number(program, pe + PE_CHECKSUM, 4, 0); // only drivers need one
    set_number(program, pe + PE_RESOURCES, 4, address);
    set_number(program, pe + PE_RESOURCES + 4, 4, section->size);
    buffer_append(program, section->data, section->size);
    pad(program, file_step);
}

bool exe_add_resources(Buffer *program, const char *path, const char *title, const Image *icon,
                       Error *error) {
    size_t pe = number_at(program, 0x3C, 4); // the DOS header says where the signature is
    if (!can_take_resources(program, pe)) {
        return error_at(error, path, 0, "damaged, or not Corbel's player for Windows");
    }
    Resource resources[ICON_COUNT + 2];
    int count = 0;
    if (icon) {
        make_icon(resources, icon);
        count = ICON_COUNT + 1;
    }
    resources[count++] = make_version(title);
    size_t address = number_at(program, pe + PE_IMAGE_SIZE, 4);
    Buffer section = make_section(resources, count, address);
    append_section(program, pe, &section, address);
    bool failed = section.failed || program->failed;
    buffer_free(&section);
    for (int i = 0; i < count; i++) {
        buffer_free(&resources[i].bytes);
    }
    return failed ? error_out_of_memory(error) : true;
}
