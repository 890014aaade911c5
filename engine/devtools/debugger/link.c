#include "devtools/debugger/link.h"

#include "base/string.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_LIMIT = 4096, BODY_LIMIT = 16 << 20, READ_SIZE = 16 << 10 };

static const char LENGTH_FIELD[] = "Content-Length:", HEADER_END[] = "\r\n\r\n";

const char *message_text(const cJSON *object, const char *name, const char *fallback) {
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, name);
    return cJSON_IsString(member) ? member->valuestring : fallback;
}

int message_number(const cJSON *object, const char *name, int fallback) {
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, name);
    return cJSON_IsNumber(member) ? member->valueint : fallback;
}

cJSON *message_with(const char *name, cJSON *value) {
    cJSON *object = cJSON_CreateObject();
    if (!cJSON_AddItemToObject(object, name, value)) {
        cJSON_Delete(value);
    }
    return object;
}

// A Lua string may hold any bytes, and the protocol only UTF-8.
static void append_as_utf8(Buffer *buffer, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        if (utf8_next(&text, end) == UTF8_REPLACEMENT) {
            buffer_printf(buffer, "\\ufffd");
        } else {
            buffer_append(buffer, start, (size_t)(text - start));
        }
    }
}

static void send_message(Link *link, const char *type, cJSON *message, cJSON *body) {
    cJSON_AddNumberToObject(message, "seq", ++link->sequence);
    cJSON_AddStringToObject(message, "type", type);
    if (!cJSON_AddItemToObject(message, "body", body)) {
        cJSON_Delete(body);
    }
    char *json = cJSON_PrintUnformatted(message);
    Buffer text = {0}, whole = {0};
    append_as_utf8(&text, json ? json : "");
    buffer_printf(&whole, "%s %zu%s", LENGTH_FIELD, text.size, HEADER_END);
    buffer_append(&whole, text.data, text.size);
    if (!json || text.failed || whole.failed ||
        !channel_write(link->channel, whole.data, whole.size)) {
        link->closed = true;
    }
    buffer_free(&whole);
    buffer_free(&text);
    cJSON_free(json);
    cJSON_Delete(message);
}

static cJSON *response_to(const cJSON *request, bool success) {
    cJSON *response = message_with("success", cJSON_CreateBool(success));
    cJSON_AddNumberToObject(response, "request_seq", message_number(request, "seq", 0));
    cJSON_AddStringToObject(response, "command", message_text(request, "command", ""));
    return response;
}

void link_respond(Link *link, const cJSON *request, cJSON *body) {
    send_message(link, "response", response_to(request, true), body);
}

void link_refuse(Link *link, const cJSON *request, const char *reason) {
    cJSON *response = response_to(request, false);
    cJSON_AddStringToObject(response, "message", reason);
    send_message(link, "response", response, cJSON_CreateObject());
}

static void send_output(Link *link, const char *category, const char *text) {
    cJSON *body = message_with("category", cJSON_CreateString(category));
    cJSON_AddStringToObject(body, "output", text);
    send_message(link, "event", message_with("event", cJSON_CreateString("output")), body);
}

static void read_printed(Link *link, PrintedStream stream, Buffer *text) {
    char bytes[READ_SIZE];
    for (size_t size; (size = channel_read_printed(link->channel, stream, bytes, sizeof bytes));) {
        for (char *nul = bytes; (nul = memchr(nul, '\0', size - (size_t)(nul - bytes)));) {
            *nul = '?';
        }
        buffer_append(text, bytes, size);
    }
}

void link_send_printed(Link *link) {
    for (PrintedStream stream = 0; stream < PRINTED_STREAM_COUNT; stream++) {
        Buffer text = {0};
        read_printed(link, stream, &text);
        if (text.size > 0) {
            send_output(link, stream == PRINTED_OUTPUT ? "stdout" : "stderr", text.data);
        }
        buffer_free(&text);
    }
}

void link_take_errors(Link *link, Error *error) {
    Buffer text = {0};
    read_printed(link, PRINTED_ERRORS, &text);
    error_set(error, "%s", text.size > 0 ? text.data : "");
    error->text[strcspn(error->text, "\n")] = '\0';
    buffer_free(&text);
}

void link_output(Link *link, const char *category, const char *text) {
    link_send_printed(link);
    send_output(link, category, text);
}

void link_event(Link *link, const char *event, cJSON *body) {
    link_send_printed(link);
    send_message(link, "event", message_with("event", cJSON_CreateString(event)), body);
}

static void consume(Link *link, size_t size) {
    Buffer *received = &link->received;
    received->size -= size;
    memmove(received->data, received->data + size, received->size + 1);
}

// Its length, with the empty line that ends it; 0 if it has not all come.
static size_t header_size(const Buffer *received) {
    for (size_t end = sizeof HEADER_END - 1; end <= received->size; end++) {
        const char *last = received->data + end - (sizeof HEADER_END - 1);
        if (memcmp(last, HEADER_END, sizeof HEADER_END - 1) == 0) {
            return end;
        }
    }
    return 0;
}

// The field may follow the remains of a broken message, so it is sought anywhere. -1 if it is bad.
static long body_size(char *header, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (!header[i]) {
            header[i] = ' ';
        }
    }
    const char *field = string_find_any_case(header, LENGTH_FIELD);
    if (!field || field >= header + size) {
        return -1;
    }
    const char *digits = field + sizeof LENGTH_FIELD - 1;
    digits += strspn(digits, " \t");
    char *end;
    long length = strtol(digits, &end, 10);
    return *digits >= '0' && *digits <= '9' && *end == '\r' && length <= BODY_LIMIT ? length : -1;
}

static cJSON *take_request(Link *link) {
    Buffer *received = &link->received;
    for (size_t header; (header = header_size(received));) {
        long length = body_size(received->data, header);
        if (length < 0) {
            consume(link, header);
            link_refuse(link, NULL, "the header needs a Content-Length of at most 16 MiB");
            continue;
        }
        if (received->size < header + (size_t)length) {
            return NULL;
        }
        cJSON *message = cJSON_ParseWithLength(received->data + header, (size_t)length);
        consume(link, header + (size_t)length);
        if (strcmp(message_text(message, "type", ""), "request") == 0 &&
            message_text(message, "command", NULL)) {
            return message;
        }
        link_refuse(link, message,
                    message ? "the message is not a request with a command"
                            : "the message is not valid JSON");
        cJSON_Delete(message);
    }
    if (received->size > 2 * HEADER_LIMIT) {
        consume(link, received->size - HEADER_LIMIT);
        link_refuse(link, NULL, "the header has no end");
    }
    return NULL;
}

cJSON *link_receive(Link *link, double seconds) {
    cJSON *request = take_request(link);
    while (!request && !link->closed) {
        char bytes[READ_SIZE];
        long size = channel_read(link->channel, bytes, sizeof bytes, seconds);
        link->closed = size < 0 || link->received.failed;
        if (size <= 0) {
            break;
        }
        buffer_append(&link->received, bytes, (size_t)size);
        request = take_request(link);
    }
    return request;
}

void link_close(Link *link) {
    channel_close(link->channel);
    buffer_free(&link->received);
}
