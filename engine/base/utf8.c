#include "base/utf8.h"

uint32_t utf8_next(const char **text, const char *end) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    (*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    int extra = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || end - *text < extra) {
        return UTF8_REPLACEMENT;
    }
    uint32_t code = bytes[0] & (0x3FU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < SMALLEST[extra] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return UTF8_REPLACEMENT;
    }
    *text += extra;
    return code;
}
