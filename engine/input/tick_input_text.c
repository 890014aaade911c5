#include "input/tick_input_text.h"

#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Steps `text` past a whole number of at most `limit` either way, which `ending` must follow.
static bool read_whole(const char **text, char ending, int limit, int *number) {
    char *end;
    long value = strtol(*text, &end, 10);
    if (end == *text || *end != ending || value < -limit || value > limit) {
        return false;
    }
    *number = (int)value;
    *text = end + 1;
    return true;
}

static bool read_pointer(const char *text, Pointer *pointer) {
    int x, y;
    if (!read_whole(&text, ',', POINTER_LIMIT, &x) || !read_whole(&text, '\0', POINTER_LIMIT, &y)) {
        return false;
    }
    *pointer = (Pointer){true, (int16_t)x, (int16_t)y};
    return true;
}

static bool read_wheel(const char *text, int8_t *wheel) {
    int notches;
    if (!read_whole(&text, '\0', WHEEL_LIMIT, &notches)) {
        return false;
    }
    *wheel = (int8_t)notches;
    return true;
}

static bool read_value(const char *text, int *value) {
    char *end;
    double number = strtod(text, &end);
    if (end == text || *end || !(number >= 0 && number <= 1)) {
        return false;
    }
    *value = (int)maths_round(number * FULL_VALUE);
    return true;
}

// A game may call an action `pointer` or `wheel`, so the form of the value decides which is meant.
bool tick_input_read_word(TickInput *input, const char *word, ActionFinder *find, void *user,
                          Error *error) {
    int length = (int)strcspn(word, "=~");
    char name[2 * ACTION_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", length, word);
    char sign = word[length];
    const char *text = sign ? word + length + 1 : "1";
    bool is_pointer = sign == '=' && strcmp(name, "pointer") == 0;
    bool is_wheel = sign == '=' && strcmp(name, "wheel") == 0;
    if ((is_pointer && read_pointer(text, &input->pointer)) ||
        (is_wheel && read_wheel(text, &input->wheel))) {
        return true;
    }
    int value;
    bool has_value = read_value(text, &value);
    if (is_pointer && !(has_value && strchr(text, '.'))) {
        return error_set(error, "expected whole pixels, as in pointer=120,80, not '%s'", word);
    }
    if (is_wheel && !has_value) {
        return error_set(error, "expected whole notches from -%d to %d, as in wheel=-1, not '%s'",
                         WHEEL_LIMIT, WHEEL_LIMIT, word);
    }
    if (!has_value || length == 0) {
        return error_set(error, "expected a value from 0 to 1, as in right=0.5, not '%s'", word);
    }
    int action = find(user, name, error);
    if (action < 0) {
        return false;
    }
    tick_input_set_action(input, action, sign != '~' && value > 0, value);
    return true;
}

void tick_input_write(Buffer *out, const TickInput *input, const ActionMap *actions,
                      Pointer last_pointer) {
    for (int i = 0; i < actions->count; i++) {
        bool held = input->actions >> i & 1;
        if (input->tilts[i] > 0) {
            buffer_printf(out, " %s%c%g", actions->actions[i].name, held ? '=' : '~',
                          (double)input->tilts[i] / FULL_VALUE);
        } else if (held) {
            buffer_printf(out, " %s", actions->actions[i].name);
        }
    }
    if (input->pointer.placed && !pointer_equal(input->pointer, last_pointer)) {
        buffer_printf(out, " pointer=%d,%d", input->pointer.x, input->pointer.y);
    }
    if (input->wheel != 0) {
        buffer_printf(out, " wheel=%d", input->wheel);
    }
}
