#include "os/regex.h"

#include <regex.h>
#include <stdlib.h>

struct Regex {
    regex_t compiled;
};

Regex *regex_create(const char *pattern) {
    Regex *regex = malloc(sizeof *regex);
    if (!regex || regcomp(&regex->compiled, pattern, REG_EXTENDED) != 0) {
        free(regex);
        return NULL;
    }
    if (regex_group_count(regex) > REGEX_GROUP_LIMIT) {
        regex_destroy(regex);
        return NULL;
    }
    return regex;
}

void regex_destroy(Regex *regex) {
    if (regex) {
        regfree(&regex->compiled);
        free(regex);
    }
}

int regex_group_count(const Regex *regex) {
    return (int)regex->compiled.re_nsub;
}

bool regex_find(const Regex *regex, const char *text, RegexGroup *groups) {
    regmatch_t parts[1 + REGEX_GROUP_LIMIT]; // the first is the whole match
    if (regexec(&regex->compiled, text, 1 + regex->compiled.re_nsub, parts, 0) != 0) {
        return false;
    }
    for (int i = 0; i < regex_group_count(regex); i++) {
        regmatch_t part = parts[1 + i];
        groups[i] =
            (RegexGroup){part.rm_so < 0 ? NULL : text + part.rm_so, (int)(part.rm_eo - part.rm_so)};
    }
    return true;
}
