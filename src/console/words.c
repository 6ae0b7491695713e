#include "console/words.h"

#include <string.h>

#include "config/tunables.h"
#include "core/encoding.h"
#include "core/plain_text.h"

void command_line_free(CommandLine *commands)
{
    ARRAY_EACH (Strings, words, *commands)
        strings_free(words);
    ARRAY_FREE(*commands);
}

// Of the words so far, after any `as NAME`; empty if they have not got to it.
static const char *command_name(const Strings *words)
{
    int first = 0;
    while (first < words->count && name_equal(words->items[first], "as"))
        first += 2;
    return first < words->count ? words->items[first] : "";
}

static bool takes_rest_of_line(const Strings *words)
{
    return name_equal(command_name(words), "alias") || name_equal(command_name(words), "bind");
}

static bool is_colour_key(const char *word)
{
    const char *dot = strrchr(word, '.');
    char name[NAME_SIZE];
    if (!dot || !string_copy(name, sizeof name, dot + 1))
        return false;
    name[strcspn(name, "=:")] = '\0';
    for (int i = 0; i < tunable_count; i++)
        if (tunables[i].type == FIELD_COLOUR && name_equal(tunables[i].name, name))
            return true;
    return false;
}

// Only where a colour is due, since `wait 1 #decade` has a comment.
static bool starts_colour(const Strings *words, const char *mark)
{
    static const char *const take_no_value[] = {"get", "reset", "value", "help", NULL};
    const char *end = mark + 1;
    while (is_hex_digit(*end))
        end++;
    if (!is_digit(mark[1]) && (end == mark + 1 || !strchr(" \t;", *end)))
        return false;
    int key = words->count - 1;
    if (key >= 0 && !words->items[key][strspn(words->items[key], "=:!")])
        key--;
    return key >= 0 && is_colour_key(words->items[key]) &&
           (key == 0 || name_index(take_no_value, words->items[key - 1]) < 0);
}

// As in a config file, `7;5` is a slip to report, and not the number 7. The quotes of `key="a;b"`
// count, though they stay in the word.
static size_t bare_word_length(const char *word, bool ends_at_semicolon)
{
    const size_t whole = strcspn(word, " \t");
    for (size_t i = 1; ends_at_semicolon && i < whole; i++) {
        const bool opens = word[i - 1] == '=' && (word[i] == '"' || word[i] == '\'');
        const char *closing = opens ? memchr(word + i + 1, word[i], whole - i - 1) : NULL;
        if (closing)
            i = (size_t)(closing - word);
        else if (word[i] == ';' && !(is_digit(word[i - 1]) && is_digit(word[i + 1])))
            return i;
    }
    return whole;
}

static void add_word(Strings *words, const char *start, size_t length)
{
    char *word = NEW(char, (int)length + 1);
    memcpy(word, start, length);
    ARRAY_PUSH(*words, word);
}

// Minecraft lets `~~~` and `~1~~-2` stand for three words each.
static size_t first_coordinate_length(const char *word, size_t length)
{
    const bool is_run = word[0] == '~' && strspn(word, "~0123456789.+-") >= length;
    const char *second = is_run ? memchr(word + 1, '~', length - 1) : NULL;
    return second ? (size_t)(second - word) : length;
}

// Only a # that stands alone begins a comment, as `we are #1` has none.
static const char *end_of_speech(const char *speech)
{
    const char *end = speech;
    while (*end && !(end[0] == '#' && is_space(end[-1]) && (!end[1] || is_space(end[1]))))
        end++;
    return end;
}

// What is said is one word, as it was typed. Quotes round the whole of it come off.
static const char *add_speech(Strings *words, const char *speech)
{
    const char *closing =
        speech[0] == '"' || speech[0] == '\'' ? strchr(speech + 1, speech[0]) : NULL;
    const char *after = closing ? closing + 1 + strspn(closing + 1, " \t") : NULL;
    if (after && (!after[0] || after[0] == '#')) {
        add_word(words, speech + 1, (size_t)(closing - speech - 1));
        return after;
    }
    const char *end = end_of_speech(speech);
    const char *last = end;
    while (last > speech && is_space(last[-1]))
        last--;
    add_word(words, speech, (size_t)(last - speech));
    return end;
}

// Returns where the command ends: at a ;, a comment or the end of the line. Null on failure.
static const char *split_command(const char *cursor, Strings *words, Error *error)
{
    cursor += strspn(cursor, " \t");
    cursor += cursor[0] == '/';
    for (;;) {
        cursor += strspn(cursor, " \t");
        if (name_equal(command_name(words), "say") && cursor[0] != ';')
            return add_speech(words, cursor);
        const bool ends_at_semicolon = !takes_rest_of_line(words);
        if (!cursor[0] || (cursor[0] == ';' && ends_at_semicolon) ||
            (cursor[0] == '#' && !starts_colour(words, cursor)))
            return cursor;
        if (cursor[0] != '"' && cursor[0] != '\'') {
            const size_t length =
                first_coordinate_length(cursor, bare_word_length(cursor, ends_at_semicolon));
            add_word(words, cursor, length);
            cursor += length;
            continue;
        }
        const char *closing = strchr(cursor + 1, cursor[0]);
        if (!closing) {
            error_set(error, "the quote %c is never closed", cursor[0]);
            return NULL;
        }
        add_word(words, cursor + 1, (size_t)(closing - cursor - 1));
        cursor = closing + 1;
    }
}

static bool split(const char *cursor, CommandLine *commands, Error *error)
{
    for (;; cursor++) {
        Strings words = {0};
        cursor = split_command(cursor, &words, error);
        ARRAY_PUSH(*commands, words);
        if (!cursor || *cursor != ';')
            return cursor != NULL;
    }
}

bool words_split(const char *line, CommandLine *commands, Error *error)
{
    if (strlen(line) > MAX_LINE)
        return FAIL(error, "the line is longer than the limit of %d bytes", MAX_LINE);
    char *copy = encoding_line_as_utf8(line);
    // Straight quotes show that the line was not pasted from a page, and protect a path's odd dash.
    if (!strchr(copy, '"'))
        plain_text_rewrite(copy);
    const bool ok = split(string_trim(copy), commands, error);
    free(copy);
    if (!ok)
        command_line_free(commands);
    return ok;
}
