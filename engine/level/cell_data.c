#include "level/cell_data.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

typedef struct Decoding {
    Node holder;
    const char *name;
    uint32_t *cells;
    size_t count;
} Decoding;

static bool refuse(const Decoding *decoding, const char *fault) {
    return node_fail(decoding->holder, "layer '%s': %s", decoding->name, fault);
}

static bool refuse_excess(const Decoding *decoding) {
    return node_fail(decoding->holder, "layer '%s': its data holds more than its size of %zu tiles",
                     decoding->name, decoding->count);
}

static bool refuse_shortage(const Decoding *decoding, size_t found) {
    return node_fail(decoding->holder, "layer '%s': its data holds %zu tiles, but its size is %zu",
                     decoding->name, found, decoding->count);
}

static bool check_size(const Decoding *decoding, size_t bytes) {
    if (bytes > 4 * decoding->count) {
        return refuse_excess(decoding);
    }
    if (bytes < 4 * decoding->count) {
        return refuse_shortage(decoding, bytes / 4);
    }
    return true;
}

static const char *skip_spaces(const char *at) {
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') {
        at++;
    }
    return at;
}

static bool decode_csv(const Decoding *decoding, const char *at) {
    size_t found = 0;
    for (at = skip_spaces(at); *at; found++) {
        const char *start = at;
        uint64_t value = 0;
        for (; *at >= '0' && *at <= '9' && value <= UINT32_MAX; at++) {
            value = value * 10 + (uint64_t)(*at - '0');
        }
        bool has_digits = at > start;
        at = skip_spaces(at);
        if (!has_digits || value > UINT32_MAX || (*at && *at != ',')) {
            return node_fail(
                decoding->holder, "layer '%s': item %zu of its data, '%.*s', is not a tile id",
                decoding->name, found + 1, min_int(20, (int)strcspn(start, ",\r\n")), start);
        }
        if (found < decoding->count) {
            decoding->cells[found] = (uint32_t)value;
        }
        at = skip_spaces(at + (*at == ','));
    }
    if (found != decoding->count) {
        return refuse_shortage(decoding, found);
    }
    return true;
}

// A list that was not plain digits, such as one with 1.0 in it.
static bool decode_list(const Decoding *decoding, const cJSON *list) {
    size_t found = 0;
    for (const cJSON *item = list->child; item; item = item->next, found++) {
        double value = cJSON_IsNumber(item) ? item->valuedouble : -1;
        if (value < 0 || value > UINT32_MAX || value != floor(value)) {
            return node_fail(decoding->holder, "layer '%s': item %zu of its data is not a tile id",
                             decoding->name, found + 1);
        }
        if (found < decoding->count) {
            decoding->cells[found] = (uint32_t)value;
        }
    }
    return check_size(decoding, 4 * found);
}

static int base64_digit(char letter) {
    return letter >= 'A' && letter <= 'Z'   ? letter - 'A'
           : letter >= 'a' && letter <= 'z' ? letter - 'a' + 26
           : letter >= '0' && letter <= '9' ? letter - '0' + 52
           : letter == '+'                  ? 62
           : letter == '/'                  ? 63
                                            : -1;
}

static bool decode_base64(const char *text, unsigned char *bytes, size_t *size) {
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        int digit = base64_digit(*text);
        if (digit >= 0) {
            bits = bits << 6 | (uint32_t)digit;
            bit_count += 6;
        } else if (*text != '=' && !isspace((unsigned char)*text)) {
            return false;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (unsigned char)(bits >> bit_count);
        }
    }
    return true;
}

static bool inflate_zlib(const Decoding *decoding, unsigned char *bytes, size_t size) {
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)size,
                       .next_out = (unsigned char *)decoding->cells,
                       .avail_out = (uInt)(4 * decoding->count)};
    // Adding 32 accepts both zlib's header and gzip's.
    if (!loader_had_memory(decoding->holder.loader,
                           inflateInit2(&stream, MAX_WBITS + 32) == Z_OK)) {
        return false;
    }
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return check_size(decoding, stream.total_out);
    }
    return status == Z_BUF_ERROR && stream.avail_in > 0
               ? refuse_excess(decoding)
               : refuse(decoding, "its compressed data is damaged or cut short");
}

static bool inflate_zstd(const Decoding *decoding, const unsigned char *bytes, size_t size) {
    size_t result = ZSTD_decompress(decoding->cells, 4 * decoding->count, bytes, size);
    if (!ZSTD_isError(result)) {
        return check_size(decoding, result);
    }
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall
               ? refuse_excess(decoding)
               : refuse(decoding, "its compressed data is damaged or cut short");
}

static bool unpack(const Decoding *decoding, const char *compression, unsigned char *bytes,
                   size_t size) {
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        return inflate_zlib(decoding, bytes, size);
    }
    if (strcmp(compression, "zstd") == 0) {
        return inflate_zstd(decoding, bytes, size);
    }
    if (*compression) {
        return node_fail(decoding->holder,
                         "layer '%s': unknown compression '%s'; use zlib, gzip or zstd",
                         decoding->name, compression);
    }
    if (!check_size(decoding, size)) {
        return false;
    }
    memcpy(decoding->cells, bytes, size);
    return true;
}

static bool decode_binary(const Decoding *decoding, const char *text, const char *compression) {
    unsigned char *bytes = malloc(strlen(text) + 1);
    if (!bytes) {
        return loader_had_memory(decoding->holder.loader, false);
    }
    size_t size = 0;
    if (!decode_base64(text, bytes, &size)) {
        free(bytes);
        return refuse(decoding, "its data is not base64");
    }
    bool ok = unpack(decoding, compression, bytes, size);
    free(bytes);
    for (size_t i = 0; ok && i < decoding->count; i++) {
        const unsigned char *cell = (const unsigned char *)&decoding->cells[i];
        decoding->cells[i] = cell[0] | cell[1] << 8 | cell[2] << 16 | (uint32_t)cell[3] << 24;
    }
    return ok;
}

bool cell_data_decode(Node layer, const char *name, Node holder, const char *key, uint32_t *cells,
                      size_t count) {
    Decoding decoding = {holder, name, cells, count};
    const cJSON *data = node_field(holder, key);
    if (!data) {
        return node_fail(holder, "layer '%s': '%s' is missing", name, key);
    }
    if (cJSON_IsArray(data)) {
        return decode_list(&decoding, data);
    }
    const char *text = node_text(holder, key, "");
    const char *encoding = node_text(layer, "encoding", "");
    if (strcmp(encoding, "base64") == 0) {
        return decode_binary(&decoding, text, node_text(layer, "compression", ""));
    }
    if (*encoding && strcmp(encoding, "csv") != 0) {
        return node_fail(layer, "layer '%s': unknown encoding '%s'; use csv or base64", name,
                         encoding);
    }
    return decode_csv(&decoding, text);
}
