// The Debug Adapter Protocol's messages, on standard input and output: JSON, each after a header
// that gives its length. What the program prints is sent as `output` events.
#pragma once

#include "base/json.h"
#include "os/channel.h"

// Starts zeroed but for `channel`.
typedef struct Link {
    Channel *channel;
    Buffer received;
    int sequence;
    bool closed; // by the editor
} Link;

void link_close(Link *link);

// The next request, which the caller frees, or NULL if none comes within `seconds`. A message that
// is no request has been given an error reply.
cJSON *link_receive(Link *link, double seconds);

// These two free `body`, which may be NULL.
void link_respond(Link *link, const cJSON *request, cJSON *body);
void link_event(Link *link, const char *event, cJSON *body);
void link_refuse(Link *link, const cJSON *request, const char *reason);

// Writes to the editor's debug console. `category` is "console", "stdout" or "stderr".
void link_output(Link *link, const char *category, const char *text);
// Sends what has been printed. An event does this too, so that they stay in order.
void link_send_printed(Link *link);
// Takes what has been printed to standard error, in place of sending it.
void link_take_errors(Link *link, Error *error);

// A member of a message, or `fallback` if it is missing or has another type.
const char *message_text(const cJSON *object, const char *name, const char *fallback);
int message_number(const cJSON *object, const char *name, int fallback);
// A new object with one member.
cJSON *message_with(const char *name, cJSON *value);
