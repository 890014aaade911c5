#include "player/arguments.h"

#include "base/suggest.h"
#include "session/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_positional(const Flag *flag) {
    return flag->name[0] != '-';
}

static const Flag *find_flag(const Flag *flags, const char *argument, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    Suggestion suggestion = {.wrong = name};
    for (const Flag *flag = flags; flag->name; flag++) {
        if (strcmp(flag->name, name) == 0) {
            return flag;
        }
        suggestion_offer(&suggestion, flag->name);
    }
    error_set(error, "unknown flag '%s'", name);
    suggestion_append(&suggestion, error);
    return NULL;
}

static bool store_value(const Flag *flag, const char *value, Error *error) {
    if (!value || !*value || strncmp(value, "--", 2) == 0) {
        return error_set(error, "%s needs a value", flag->name);
    }
    if (flag->number) {
        char *end;
        errno = 0;
        *flag->number = strtoll(value, &end, 10);
        if (*end || errno || *flag->number < 0) {
            return error_set(error, "%s needs a whole number of 0 or more, not '%s'", flag->name,
                             value);
        }
    } else if (flag->text) {
        *flag->text = value;
    } else if (flag->list->count < FLAG_LIST_LIMIT) {
        flag->list->items[flag->list->count++] = value;
    } else {
        return error_set(error, "%s can be given %d times at most", flag->name, FLAG_LIST_LIMIT);
    }
    return true;
}

static bool store_positional(const Flag *flags, const char *argument, Error *error) {
    for (const Flag *flag = flags; flag->name; flag++) {
        if (is_positional(flag) && !*flag->text) {
            if (!*argument) {
                return error_set(error, "%s cannot be empty", flag->name);
            }
            *flag->text = argument;
            return true;
        }
    }
    return error_set(error, "unexpected argument '%s'", argument);
}

// Steps `*next` past a value that it takes.
static bool store_flag(const Flag *flags, const char *argument, char ***next, Error *error) {
    const Flag *flag = find_flag(flags, argument, error);
    const char *equals = strchr(argument, '=');
    if (!flag) {
        return false;
    }
    if (flag->on) {
        if (equals) {
            return error_set(error, "%s takes no value", flag->name);
        }
        *flag->on = true;
        return true;
    }
    return store_value(flag, equals ? equals + 1 : **next ? *(*next)++ : NULL, error);
}

static bool parse(char **arguments, const Flag *flags, Error *error) {
    bool flags_ended = false;
    while (*arguments) {
        const char *argument = *arguments++;
        if (!flags_ended && strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else if (flags_ended || argument[0] != '-'
                       ? !store_positional(flags, argument, error)
                       : !store_flag(flags, argument, &arguments, error)) {
            return false;
        }
    }
    for (const Flag *flag = flags; flag->name; flag++) {
        if (flag->required && !*flag->text) {
            return error_set(error, "%s is missing", flag->name);
        }
    }
    return true;
}

bool arguments_parse(char **arguments, const Flag *flags) {
    Error error;
    bool ok = parse(arguments, flags, &error);
    if (!ok) {
        report_usage(&error);
    }
    return ok;
}
