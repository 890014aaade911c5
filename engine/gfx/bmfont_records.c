#include "gfx/bmfont_records.h"

#include <expat.h>
#include <string.h>

#define BLANKS " \t"

enum { FIELD_LIMIT = 32 };

static const char *first_word(const Buffer *file) {
    return file->size ? file->data + strspn(file->data, BLANKS "\r\n") : "";
}

bool bmfont_is_file(const Buffer *file) {
    const char *text = first_word(file);
    if (*text == '<') {
        return strstr(text, "<font") && !strstr(text, "<svg");
    }
    size_t length = strcspn(text, BLANKS);
    return (length == 4 && memcmp(text, "info", 4) == 0) ||
           (length == 6 && memcmp(text, "common", 6) == 0);
}

// Returns the text from `*rest` up to `end`, and moves `*rest` past the character at `end`.
static char *cut_at(char **rest, char *end) {
    char *start = *rest;
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return start;
}

// Quotes inside a value are not escaped, as in letter=""", so only one that ends a word closes it.
static char *cut_value(char **rest) {
    if (**rest != '"') {
        return cut_at(rest, *rest + strcspn(*rest, BLANKS));
    }
    char *end = ++*rest;
    while (*end && !(*end == '"' && strcspn(end + 1, BLANKS) == 0)) {
        end++;
    }
    return cut_at(rest, end);
}

static bool visit_line(char *rest, int line, BmfontVisitor *visit, void *user) {
    const char *fields[2 * FIELD_LIMIT + 1] = {0};
    rest += strspn(rest, BLANKS);
    BmfontRecord record = {cut_at(&rest, rest + strcspn(rest, BLANKS)), fields, line};
    for (int count = 0; *rest && count < 2 * FIELD_LIMIT;) {
        char *end = rest + strcspn(rest, BLANKS "=");
        bool has_value = *end == '=';
        const char *name = cut_at(&rest, end);
        if (has_value) {
            fields[count++] = name;
            fields[count++] = cut_value(&rest);
        }
    }
    return visit(user, &record);
}

static bool visit_text(char *rest, BmfontVisitor *visit, void *user) {
    for (int line = 1; *rest; line++) {
        char *end = rest + strcspn(rest, "\r\n");
        bool two_endings = end[0] == '\r' && end[1] == '\n';
        if (!visit_line(cut_at(&rest, end), line, visit, user)) {
            return false;
        }
        rest += two_endings;
    }
    return true;
}

typedef struct XmlVisit {
    XML_Parser parser;
    BmfontVisitor *visit;
    void *user;
    bool stopped;
} XmlVisit;

static void visit_element(void *user, const char *tag, const char **fields) {
    XmlVisit *xml = user;
    BmfontRecord record = {tag, fields, (int)XML_GetCurrentLineNumber(xml->parser)};
    if (!xml->stopped && !xml->visit(xml->user, &record)) {
        xml->stopped = true;
        XML_StopParser(xml->parser, XML_FALSE);
    }
}

bool bmfont_visit_records(const char *path, Buffer *file, BmfontVisitor *visit, void *user,
                          Error *error) {
    if (*first_word(file) != '<') {
        return visit_text(file->data, visit, user);
    }
    XmlVisit xml = {XML_ParserCreate(NULL), visit, user, false};
    if (!xml.parser) {
        return error_out_of_memory(error);
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetStartElementHandler(xml.parser, visit_element);
    bool parsed = XML_Parse(xml.parser, file->data, (int)file->size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed && !xml.stopped) {
        error_at(error, path, (int)XML_GetCurrentLineNumber(xml.parser), "malformed XML: %s",
                 XML_ErrorString(XML_GetErrorCode(xml.parser)));
    }
    XML_ParserFree(xml.parser);
    return parsed;
}
