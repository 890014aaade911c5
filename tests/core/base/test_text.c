#include "testing.h"

#include "base/json.h"
#include "base/suggest.h"
#include "base/utf8.h"

#include <string.h>

static void errors_are_built_from_both_ends_and_cut_when_long(void **state) {
    (void)state;
    Error error;
    assert_false(error_at(&error, "a.lua", 3, "bad %s", "%n"));
    error_prepend(&error, "first: ");
    error_append(&error, "!");
    assert_string_equal(error.text, "first: a.lua:3: bad %n!");
    error_set(&error, "%9000d", 1);
    error_prepend(&error, "more");
    assert_int_equal(strlen(error.text), sizeof error.text - 1);
}

static void a_buffer_grows_and_stays_terminated(void **state) {
    (void)state;
    Buffer buffer = {0};
    for (int i = 0; i < 1000; i++) {
        buffer_printf(&buffer, "%04d", i);
        buffer_append(&buffer, ",", 1);
    }
    assert_int_equal(strlen(buffer.data), 5000);
    assert_string_equal(buffer.data + 4990, "0998,0999,");
    buffer_clear(&buffer);
    assert_string_equal(buffer.data, "");
    buffer_free(&buffer);
}

static const char *nearest(const char *wrong) {
    Suggestion suggestion = {.wrong = wrong};
    suggestion_offer(&suggestion, "jump_speed");
    suggestion_offer(&suggestion, "run_speed");
    suggestion_offer(&suggestion, "w");
    return suggestion.best ? suggestion.best : "nothing";
}

static void only_a_near_name_is_suggested(void **state) {
    (void)state;
    assert_string_equal(nearest("rnu_speed"), "run_speed");
    assert_string_equal(nearest("JumpSpeed"), "jump_speed");
    assert_string_equal(nearest("gravity"), "nothing");
    assert_string_equal(nearest("x"), "nothing");
}

static uint32_t first_code(const char *text, int expected_length) {
    const char *at = text;
    uint32_t code = utf8_next(&at, text + strlen(text));
    assert_int_equal(at - text, expected_length);
    return code;
}

static void utf8_is_read_and_damage_is_stepped_over(void **state) {
    (void)state;
    assert_int_equal(first_code("\xC3\xA9", 2), 0xE9);
    assert_int_equal(first_code("\xF0\x9F\x98\x80", 4), 0x1F600);
    assert_int_equal(first_code("\xC0\xAF", 1), UTF8_REPLACEMENT);
    assert_int_equal(first_code("\xED\xA0\x80", 1), UTF8_REPLACEMENT);
    assert_int_equal(first_code("\xE4\xB8", 1), UTF8_REPLACEMENT);
}

static void any_text_written_as_json_reads_back(void **state) {
    (void)state;
    const char text[] = "\"q\" \\ \n\t\x01 \xC3\xA9 \xFF";
    Buffer json = {0};
    json_append_string(&json, text, strlen(text));
    cJSON *value = json_parse("a.json", json.data, json.size, &(Error){0});
    assert_string_equal(cJSON_GetStringValue(value), "\"q\" \\ \n\t\x01 \xC3\xA9 \xEF\xBF\xBD");
    cJSON_Delete(value);
    buffer_free(&json);
}

static void malformed_json_is_refused_with_its_line(void **state) {
    (void)state;
    Error error;
    assert_null(json_parse("a.json", "[1,\n2,\n?]", 9, &error));
    assert_contains(error.text, "a.json:3: malformed JSON");
    assert_null(json_parse("a.json", "[1] 2", 5, &error));
    const char *const slips[][2] = {{"[1, ]", "remove the comma"},
                                    {"{\"a\": 1,\r\n}", "remove the comma"},
                                    {"// mine\n{}", "cannot have comments"},
                                    {"{/* mine */}", "cannot have comments"},
                                    {"{\"a\": 1 // mine\n}", "cannot have comments"},
                                    {"{\"a\": 1,", "ends too soon"}};
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        assert_null(json_parse("a.json", slips[i][0], strlen(slips[i][0]), &error));
        assert_contains(error.text, slips[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_are_built_from_both_ends_and_cut_when_long),
        cmocka_unit_test(a_buffer_grows_and_stays_terminated),
        cmocka_unit_test(only_a_near_name_is_suggested),
        cmocka_unit_test(utf8_is_read_and_damage_is_stepped_over),
        cmocka_unit_test(any_text_written_as_json_reads_back),
        cmocka_unit_test(malformed_json_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
