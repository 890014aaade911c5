// The text of input scripts and recordings. docs/testing.md describes the format.
#include "base/file.h"
#include "base/json.h"
#include "base/suggest.h"
#include "input/tick_input_text.h"
#include "session/recording.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SIGNATURE[] = "corbel-recording";
static const int64_t TICK_LIMIT = INT64_C(1) << 40;

// A brief hash is written as a mark of two of these digits, and a tick without one as two dots.
static const char MARK_DIGITS[] =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/";
static const char NO_MARK[] = "..";
enum { MARK_BASE = 64, MARK_VALUES = MARK_BASE * MARK_BASE, MARK_LIMIT = FULL_HASH_INTERVAL - 1 };

bool checksum_matches(const Checksum *checksum, uint64_t hash) {
    return checksum->brief ? checksum->hash % MARK_VALUES == hash % MARK_VALUES
                           : checksum->hash == hash;
}

typedef struct Parser {
    const char *path, *at;
    int line;
    char word[64];
    bool word_is_cut;
    Pointer pointer; // stays where it is from one line to the next
    Recording *recording;
    Error *error;
} Parser;

#define FAIL(parser, ...) error_at((parser)->error, (parser)->path, (parser)->line, __VA_ARGS__)

// Returns false at the end of the line, or at a comment.
static bool next_word(Parser *parser) {
    parser->at += strspn(parser->at, " \t");
    size_t length = strcspn(parser->at, " \t\r\n#");
    snprintf(parser->word, sizeof parser->word, "%.*s", (int)length, parser->at);
    parser->word_is_cut = length >= sizeof parser->word;
    parser->at += length;
    return length > 0;
}

static bool word_is(const Parser *parser, const char *text) {
    return strcmp(parser->word, text) == 0;
}

static bool word_as_number(Parser *parser, int base, const char *what, uint64_t *number) {
    char *end;
    errno = 0;
    *number = strtoull(parser->word, &end, base);
    if (!isxdigit((unsigned char)parser->word[0]) || *end || errno) {
        return FAIL(parser, "expected %s, not '%s'", what, parser->word);
    }
    return true;
}

static bool read_number(Parser *parser, int base, const char *what, uint64_t *number) {
    next_word(parser);
    return word_as_number(parser, base, what, number);
}

static bool read_quoted(Parser *parser, Buffer *text) {
    size_t length = strcspn(parser->at, "\r\n");
    cJSON *value = cJSON_ParseWithLength(parser->at, length);
    parser->at += length;
    if (!cJSON_IsString(value)) {
        cJSON_Delete(value);
        return FAIL(parser, "expected text in double quotes");
    }
    buffer_clear(text);
    buffer_printf(text, "%s", value->valuestring);
    cJSON_Delete(value);
    if (text->failed) {
        return error_out_of_memory(parser->error);
    }
    return true;
}

static bool read_setting(Parser *parser) {
    next_word(parser);
    size_t length = strcspn(parser->at, "\r\n");
    const char *end = parser->at;
    cJSON *value = cJSON_ParseWithLengthOpts(parser->at, length, &end, false);
    bool has_more = !strchr("#\r\n", end[strspn(end, " \t")]);
    Error cause;
    bool ok = game_settings_put_json(&parser->recording->settings, parser->word,
                                     has_more ? NULL : value, &cause);
    cJSON_Delete(value);
    if (!ok) {
        return FAIL(parser, "%s", cause.text);
    }
    return true;
}

// An ActionFinder. The game has not loaded yet, so any name will do until recording_bind.
static int number_action(void *user, const char *name, Error *error) {
    Parser *parser = user;
    Recording *recording = parser->recording;
    int index = 0;
    while (index < recording->action_count && strcmp(name, recording->action_names[index]) != 0) {
        index++;
    }
    if (index == ACTION_LIMIT || strlen(name) >= ACTION_NAME_SIZE) {
        error_set(error, "unknown action '%s'", name);
        return -1;
    }
    if (index == recording->action_count) {
        memcpy(recording->action_names[index], name, strlen(name) + 1);
        recording->action_lines[recording->action_count++] = parser->line;
    }
    return index;
}

static bool read_run(Parser *parser) {
    uint64_t ticks;
    TickInput input = {.pointer = parser->pointer};
    if (!word_as_number(parser, 10, "a whole number of ticks", &ticks)) {
        return false;
    }
    if (ticks > (uint64_t)(TICK_LIMIT - recording_length(parser->recording))) {
        return FAIL(parser, "too many ticks");
    }
    while (next_word(parser)) {
        Error cause;
        if (!tick_input_read_word(&input, parser->word, number_action, parser, &cause)) {
            return FAIL(parser, "%s", cause.text);
        }
        if (parser->word_is_cut) {
            return FAIL(parser, "'%s...' is too long", parser->word);
        }
    }
    parser->pointer = input.pointer;
    if (ticks > 0 && !recording_extend(parser->recording, (int64_t)ticks, input)) {
        return error_out_of_memory(parser->error);
    }
    return true;
}

static bool read_signature(Parser *parser) {
    uint64_t version;
    parser->recording->has_header = true;
    if (!read_number(parser, 10, "the format's version", &version)) {
        return false;
    }
    if (version < 1 || version > RECORDING_VERSION) {
        return FAIL(parser,
                    "the recording is in format %" PRIu64 ", and this Corbel reads formats 1 to %d",
                    version, RECORDING_VERSION);
    }
    return true;
}

// The marks are the brief hashes of the ticks just before `tick`.
static bool read_marks(Parser *parser, int64_t tick) {
    Recording *recording = parser->recording;
    int count = recording->checksum_count;
    int64_t unchecked = tick - 1 - (count > 0 ? recording->checksums[count - 1].tick : 0);
    next_word(parser);
    int64_t marks = (int64_t)(strlen(parser->word) + 1) / 2;
    if (marks > unchecked || marks > MARK_LIMIT) {
        return FAIL(parser, "this hash has more marks than ticks of its own above it; remove it");
    }
    for (const char *mark = parser->word; marks > 0; mark += 2, marks--) {
        if (strncmp(mark, NO_MARK, 2) == 0) {
            continue;
        }
        if (strspn(mark, MARK_DIGITS) < 2) {
            return FAIL(parser, "expected a mark of two characters, not '%.2s'", mark);
        }
        long high = strchr(MARK_DIGITS, mark[0]) - MARK_DIGITS;
        long low = strchr(MARK_DIGITS, mark[1]) - MARK_DIGITS;
        Checksum brief = {tick - marks, (uint64_t)(high * MARK_BASE + low), parser->line, true};
        if (!recording_add_checksum(recording, brief)) {
            return error_out_of_memory(parser->error);
        }
    }
    return true;
}

static bool read_checksum(Parser *parser) {
    Recording *recording = parser->recording;
    Checksum checksum = {.tick = recording_length(recording), .line = parser->line};
    if (checksum.tick == 0 || recording_checksum(recording, checksum.tick)) {
        return FAIL(parser, "this hash has no ticks of its own above it; remove it");
    }
    if (!read_number(parser, 16, "a hash", &checksum.hash) || !read_marks(parser, checksum.tick)) {
        return false;
    }
    if (!recording_add_checksum(recording, checksum)) {
        return error_out_of_memory(parser->error);
    }
    return true;
}

static bool read_line(Parser *parser) {
    Recording *recording = parser->recording;
    if (!next_word(parser)) {
        return true;
    }
    if (word_is(parser, SIGNATURE)) {
        return read_signature(parser);
    }
    if (word_is(parser, "setting")) {
        return read_setting(parser);
    }
    if (!recording->has_header) {
        return read_run(parser);
    }
    Buffer *text = word_is(parser, "engine")  ? &recording->engine
                   : word_is(parser, "room")  ? &recording->room
                   : word_is(parser, "solid") ? &recording->solid
                   : word_is(parser, "save")  ? &recording->save
                                              : NULL;
    return text                      ? read_quoted(parser, text)
           : word_is(parser, "seed") ? read_number(parser, 10, "a seed", &recording->seed)
           : word_is(parser, "hash") ? read_checksum(parser)
                                     : read_run(parser);
}

bool recording_parse(const char *path, const char *text, Recording *recording, Error *error) {
    Parser parser = {.path = path, .at = text, .recording = recording, .error = error};
    while (*parser.at) {
        parser.line++;
        if (!read_line(&parser)) {
            return false;
        }
        parser.at += strcspn(parser.at, "\r\n");
        parser.at += strncmp(parser.at, "\r\n", 2) == 0 ? 2 : *parser.at != '\0';
    }
    return true;
}

bool recording_read(const char *path, Recording *recording, Error *error) {
    Buffer text = {0};
    bool ok = file_read_text(path, &text, error);
    if (ok && strlen(text.data) != text.size) {
        ok = error_at(error, path, 0, "not a text file");
    }
    ok = ok && recording_parse(path, text.data, recording, error);
    buffer_free(&text);
    return ok;
}

static bool refuse_action(const char *name, const char *path, int line, const ActionMap *actions,
                          Error *error) {
    Suggestion suggestion = {.wrong = name};
    for (int i = 0; i < actions->count; i++) {
        suggestion_offer(&suggestion, actions->actions[i].name);
    }
    error_at(error, path, line, "unknown action '%s'", name);
    if (suggestion.best) {
        return suggestion_append(&suggestion, error);
    }
    error_append(error, "; the actions are");
    for (int i = 0; i < actions->count; i++) {
        error_append(error, " %s", actions->actions[i].name);
    }
    return false;
}

bool recording_bind(Recording *recording, const char *path, const ActionMap *actions,
                    Error *error) {
    int numbers[ACTION_LIMIT];
    int lines[ACTION_LIMIT] = {0};
    char names[ACTION_LIMIT][ACTION_NAME_SIZE];
    int count = actions->count;
    for (int i = 0; i < count; i++) {
        memcpy(names[i], actions->actions[i].name, ACTION_NAME_SIZE);
    }
    for (int i = 0; i < recording->action_count; i++) {
        const char *name = recording->action_names[i];
        int index = numbers[i] = action_map_find(actions, name, NULL);
        if (index >= 0) {
            lines[index] = recording->action_lines[i];
        } else if (recording->action_lines[i] > 0) {
            if (!recording->has_header || count == ACTION_LIMIT) {
                return refuse_action(name, path, recording->action_lines[i], actions, error);
            }
            memcpy(names[count], name, ACTION_NAME_SIZE);
            lines[count] = recording->action_lines[i];
            numbers[i] = count++;
        }
    }
    for (int run = 0; run < recording->run_count; run++) {
        TickInput *input = &recording->runs[run].input;
        TickInput renumbered = *input;
        renumbered.actions = 0;
        memset(renumbered.tilts, 0, sizeof renumbered.tilts);
        for (int i = 0; i < recording->action_count; i++) {
            if (numbers[i] >= 0) {
                tick_input_set_action(&renumbered, numbers[i], input->actions >> i & 1,
                                      input->tilts[i]);
            }
        }
        *input = renumbered;
    }
    recording->action_count = count;
    recording->bound_count = actions->count;
    memcpy(recording->action_names, names, (size_t)count * ACTION_NAME_SIZE);
    memcpy(recording->action_lines, lines, sizeof lines);
    return true;
}

bool recording_bind_for_tick(Recording *recording, int64_t tick, const char *path,
                             const ActionMap *actions, Error *error) {
    if (recording->bound_count != actions->count &&
        !recording_bind(recording, path, actions, error)) {
        return false;
    }
    for (int i = actions->count; i < recording->action_count; i++) {
        TickInput input = recording_input(recording, tick);
        if (input.actions >> i & 1 || input.tilts[i] > 0) {
            return refuse_action(recording->action_names[i], path, recording->action_lines[i],
                                 actions, error);
        }
    }
    return true;
}

static void write_quoted(Buffer *out, const char *key, const Buffer *text) {
    if (text->size > 0) {
        buffer_printf(out, "%s ", key);
        json_append_string(out, text->data, text->size);
        buffer_printf(out, "\n");
    }
}

static void write_settings(Buffer *out, const GameSettings *settings) {
    for (int i = 0; i < settings->count; i++) {
        buffer_printf(out, "setting %s ", settings->items[i].name);
        game_setting_write(out, &settings->items[i]);
        buffer_printf(out, "\n");
    }
}

// `briefs` are those between the full hash before it and `full`.
static void write_hash(Buffer *out, const Checksum *briefs, const Checksum *full) {
    while (briefs->tick < full->tick - MARK_LIMIT) {
        briefs++;
    }
    buffer_printf(out, "hash %016" PRIx64 "%s", full->hash, briefs < full ? " " : "");
    for (int64_t tick = briefs->tick; tick < full->tick; tick++) {
        if (briefs->tick == tick) {
            uint64_t mark = briefs++->hash % MARK_VALUES;
            buffer_printf(out, "%c%c", MARK_DIGITS[mark / MARK_BASE],
                          MARK_DIGITS[mark % MARK_BASE]);
        } else {
            buffer_printf(out, "%s", NO_MARK);
        }
    }
    buffer_printf(out, "\n");
}

// The last is written in full whatever it is, having no later line to go on.
static int next_full_checksum(const Recording *recording, int from) {
    while (from < recording->checksum_count - 1 && recording->checksums[from].brief) {
        from++;
    }
    return from;
}

// A run is split at each full hash, which is that of the state after the lines above it.
static void write_runs(Buffer *out, const Recording *recording, const ActionMap *actions) {
    int64_t written = 0;
    int unwritten = 0;
    Pointer pointer = {0};
    for (int run = 0; run < recording->run_count;) {
        int64_t end = recording->runs[run].last_tick;
        int full = next_full_checksum(recording, unwritten);
        bool checked = full < recording->checksum_count && recording->checksums[full].tick <= end;
        int64_t stop = checked ? recording->checksums[full].tick : end;
        buffer_printf(out, "%" PRId64, stop - written);
        tick_input_write(out, &recording->runs[run].input, actions, pointer);
        buffer_printf(out, "\n");
        pointer = recording->runs[run].input.pointer;
        if (checked) {
            write_hash(out, &recording->checksums[unwritten], &recording->checksums[full]);
            unwritten = full + 1;
        }
        written = stop;
        run += stop == end;
    }
}

bool recording_write(const Recording *recording, const ActionMap *actions, const char *path,
                     Error *error) {
    Buffer out = {0};
    buffer_printf(&out, "%s %d\nengine \"%s\"\nseed %" PRIu64 "\n", SIGNATURE, RECORDING_VERSION,
                  CORBEL_VERSION, recording->seed);
    write_quoted(&out, "room", &recording->room);
    write_quoted(&out, "solid", &recording->solid);
    write_quoted(&out, "save", &recording->save);
    write_settings(&out, &recording->settings);
    write_runs(&out, recording, actions);
    bool ok = out.failed ? error_out_of_memory(error)
                         : file_write_atomic(path, out.data, out.size, error);
    buffer_free(&out);
    return ok;
}
