#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/encoding.h"
#include "core/transpose.h"
#include "core/utf8.h"
#include "runner/test.h"

static const Range metres = {0, 10000, UNIT_METRES, false};

TEST(numbers_are_read_as_people_type_them)
{
    static const struct {
        const char *typed;
        double value;
    } cases[] = {
        {"7.5", 7.5},
        {"7,5", 7.5},
        {" \"7.5 m\" ", 7.5},
        {"750cm", 7.5},
        {"+7.50,", 7.5},
        {"“7.5”", 7.5},
        {"７．５", 7.5},
        {".5", 0.5},
        {"0,500", 0.5},
        {"1e3", 1000},
        {"1 000", 1000},
        {"1,000.5", 1000.5},
        {"1.000,5", 1000.5},
        {"7.5f", 7.5},
        {"-0", 0},
        {"7.5\u00a0Metres", 7.5},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double value = -1;
        Error error;
        CHECK(number_parse(cases[i].typed, metres, &value, &error), "%s: %s", cases[i].typed,
              error.message);
        CHECK(value == cases[i].value, "%s was read as %g", cases[i].typed, value);
    }
}

TEST(nonsense_is_refused_with_the_range)
{
    static const char *const cases[] = {"nan",   "inf",  "1e39", "1e99999", "-1",  "12abc", "",
                                        "7.5 s", "7..5", "0x10", "7 5",     "--3", NULL};
    EACH_WITH (typed, cases) {
        double value;
        Error error;
        CHECK(!number_parse(typed, metres, &value, &error), "%s was read as %g", typed, value);
        CHECK(strstr(error.message, "0 to 10000 m"), "%s: %s", typed, error.message);
    }
}

TEST(a_comma_before_three_digits_is_ambiguous)
{
    double value;
    Error error;
    assert_false(number_parse("1,000", metres, &value, &error));
    assert_non_null(strstr(error.message, "1 or 1000"));
}

TEST(a_printed_float_reads_back_the_same)
{
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        const float original = random_unit(&random) * (i % 2 ? 4096.0f : 0.01f);
        double value;
        Error error;
        assert_true(number_parse(number_text(original).text, metres, &value, &error));
        assert_true((float)value == original);
    }
}

TEST(trigonometry_agrees_with_libm)
{
    for (int tenth = -7200; tenth <= 7200; tenth += 7) {
        const float degrees = (float)tenth / 10;
        CHECK_NEAR(sine(degrees), sin(degrees * acos(-1) / 180), 2e-6);
        CHECK_NEAR(angle_between(degrees, yaw_of(yaw_direction(degrees))), 0, 1e-3);
    }
    assert_true(yaw_direction(90).x == 1 && yaw_direction(90).z == 0 && yaw_direction(0).z == -1);
}

TEST(a_slip_gets_the_nearest_name_and_gibberish_none)
{
    static const char *const names[] = {"aggro_range", "attack_range", "alarm_range", NULL};
    Suggestion near = {.typed = "agro-rnage"};
    Suggestion far = {.typed = "zzzzzz"};
    EACH_WITH (name, names) {
        suggestion_offer(&near, name);
        suggestion_offer(&far, name);
    }
    assert_non_null(strstr(near.hint, "aggro_range"));
    assert_string_equal(far.hint, "");
}

TEST(any_bytes_decode_without_loss_or_are_refused)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                            "UTF-32BE"};
    Random random = {2};
    int accepted = 0;
    for (int round = 0; round < 5000; round++) {
        Text raw = {0};
        Text decoded = {0};
        Text again = {0};
        text_add(&again, "\uFEFF");
        assert_true(encoding_encode(&again, encodings[round % COUNT_OF(encodings)], &raw));
        text_truncate(&again, 0);
        for (int length = random_below(&random, 12); length > 0; length--)
            text_add_bytes(
                &raw, &(char){(char)(random_below(&random, 4) ? random_below(&random, 256) : 0)},
                1);
        if (encoding_decode(&raw, &decoded, &(Error){0})) {
            accepted++;
            assert_true(encoding_encode(&decoded, encoding_of(&raw), &again));
            assert_int_equal(again.length, raw.length);
            assert_memory_equal(again.bytes, raw.bytes, (size_t)raw.length);
            assert_true(utf8_is_valid(decoded.bytes) || strcmp(encoding_of(&raw), "UTF-8") == 0);
            utf8_repair(decoded.bytes);
            assert_true(utf8_is_valid(decoded.bytes));
        }
        text_free(&raw);
        text_free(&decoded);
        text_free(&again);
    }
    assert_in_range(accepted, 500, 4500);
}

TEST(a_copy_never_splits_a_character)
{
    char copy[5];
    assert_false(string_copy(copy, sizeof copy, "골렘"));
    assert_string_equal(copy, "골");
}

// The signal that ends a process which starts with that one ignored and is hung up on, or 0.
static int end_after_hang_up(int ignored)
{
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGHUP, SIG_DFL);
        signal(SIGTERM, SIG_DFL);
        signal(ignored, SIG_IGN);
        process_end_on_hang_up();
        raise(SIGHUP);
        _exit(EXIT_SUCCESS);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

TEST(a_hang_up_ends_the_game_unless_it_was_ignored_at_the_start)
{
    assert_int_equal(end_after_hang_up(SIGINT), SIGTERM);
    assert_int_equal(end_after_hang_up(SIGHUP), 0);
    assert_int_equal(end_after_hang_up(SIGTERM), SIGHUP);
}

TEST(four_floats_of_any_number_of_structs_are_copied_out_and_back_and_nothing_else)
{
    enum { MOST = 13, FLOATS = 6 };
    for (int count = 0; count < MOST; count++) {
        float rows[MOST][FLOATS];
        float copies[MOST][FLOATS] = {0};
        float columns[4][MOST] = {0};
        const FloatColumns each = {columns[0], columns[1], columns[2], columns[3]};
        for (int i = 0; i < MOST * FLOATS; i++)
            rows[i / FLOATS][i % FLOATS] = (float)(i + 1);
        transpose_to_columns(&rows[0][1], sizeof rows[0], count, each);
        transpose_to_rows(&copies[0][1], sizeof copies[0], count, each);
        for (int row = 0; row < MOST; row++) {
            for (int k = 0; k < 4; k++)
                assert_true(columns[k][row] == (row < count ? rows[row][k + 1] : 0));
            for (int k = 0; k < FLOATS; k++)
                assert_true(copies[row][k] == (row < count && k >= 1 && k <= 4 ? rows[row][k] : 0));
        }
    }
}
