#include "net/key_list.h"

#include <string.h>

static bool read_list(const char *path, Text *list, Error *error)
{
    return !file_exists(path) || file_read_text(path, 1, list, error);
}

// The line's key if it is about that name, and otherwise an empty one.
static KeyText key_on(const char *line, const char *name)
{
    KeyText key = {""};
    char *copy = string_clone(line);
    char *rest = copy;
    const char *word = string_next_word(&rest);
    if (word && word[0] != '#' && strcmp(string_trim(rest), name) == 0)
        string_copy(key.text, sizeof key.text, word);
    free(copy);
    return key;
}

KeyText key_list_find(const char *path, const char *name)
{
    KeyText key = {""};
    Text list = {0};
    char *cursor = read_list(path, &list, &(Error){0}) ? list.bytes : NULL;
    for (const char *line; !key.text[0] && (line = string_next_line(&cursor));)
        key = key_on(line, name);
    text_free(&list);
    return key;
}

bool key_list_has(const char *path, const char *key)
{
    bool has_it = false;
    Text list = {0};
    char *cursor = read_list(path, &list, &(Error){0}) ? list.bytes : NULL;
    for (char *line; !has_it && (line = string_next_line(&cursor));) {
        const char *word = string_next_word(&line);
        has_it = word && strcmp(word, key) == 0;
    }
    text_free(&list);
    return has_it;
}

bool key_list_set(const char *path, const char *name, const char *key, Error *error)
{
    const FileHandle lock = file_lock(path);
    Text before = {0};
    Text after = {0};
    const bool is_read = read_list(path, &before, error);
    char *cursor = before.bytes;
    for (const char *line; is_read && (line = string_next_line(&cursor));)
        if (!key_on(line, name).text[0])
            text_format(&after, "%s\n", line);
    if (key)
        text_format(&after, "%s %s\n", key, name);
    const bool is_written = is_read && file_write(path, text_string(&after), after.length, error);
    file_unlock(lock);
    text_free(&before);
    text_free(&after);
    return is_written;
}
