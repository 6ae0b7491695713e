#include <string.h>
#include <strings.h>

#include "core/encoding.h"
#include "core/os/native.h"
#include "core/plain_text.h"
#include "core/random.h"

enum { MEBIBYTE = 1 << 20, READ_SIZE = 8192 };

// All zero if there is no such file.
static FileStatus status_of(const char *path)
{
    FileStatus status;
    return native_status(path, &status) ? status : (FileStatus){0};
}

static bool refuse_size(const char *name, int most_mib, Error *error)
{
    return FAIL(error, "%s is larger than the limit of %d MiB", name, most_mib);
}

static bool read_to_end(FileHandle file, const char *name, int most_mib, Text *raw, Error *error)
{
    char block[READ_SIZE];
    int count = 0;
    while (raw->length <= most_mib * MEBIBYTE &&
           (count = native_read(file, block, sizeof block)) > 0)
        text_add_bytes(raw, block, count);
    if (count < 0)
        return FAIL(error, "cannot read %s: %s", name, native_cause().message);
    return raw->length <= most_mib * MEBIBYTE || refuse_size(name, most_mib, error);
}

bool file_read(const char *path, int most_mib, Text *raw, Error *error)
{
    if (status_of(path).size > (int64_t)most_mib * MEBIBYTE)
        return refuse_size(path, most_mib, error);
    const FileHandle file = native_open_to_read(path);
    if (file == NO_HANDLE)
        return FAIL(error, "cannot read %s: %s", path, native_cause().message);
    const bool read = read_to_end(file, path, most_mib, raw, error);
    native_close(file);
    return read;
}

static bool decode(const Text *raw, const char *name, Text *text, Error *error)
{
    if (encoding_decode(raw, text, error)) {
        plain_text_lines(text);
        return true;
    }
    text_free(text);
    return FAIL(error, "%s %s", name, error->message);
}

bool file_read_text(const char *path, int most_mib, Text *text, Error *error)
{
    Text raw = {0};
    const bool read = file_read(path, most_mib, &raw, error) && decode(&raw, path, text, error);
    text_free(&raw);
    return read;
}

bool input_read_text(int most_mib, Text *text, Error *error)
{
    const char *name = "standard input";
    Text raw = {0};
    const bool read = read_to_end(native_standard_input(), name, most_mib, &raw, error) &&
                      decode(&raw, name, text, error);
    text_free(&raw);
    return read;
}

double file_written_at(const char *path)
{
    return status_of(path).written_at;
}

bool file_exists(const char *path)
{
    return native_status(path, &(FileStatus){0});
}

bool file_is_ordinary(const char *path)
{
    return status_of(path).is_ordinary;
}

bool file_is_folder(const char *path)
{
    return status_of(path).is_folder;
}

bool file_is_same(const char *a, const char *b)
{
    FileStatus first;
    FileStatus second;
    return native_status(a, &first) && native_status(b, &second) && first.disk == second.disk &&
           first.number == second.number;
}

uint64_t file_stamp(const char *path)
{
    FileStatus status;
    return native_status(path, &status)
               ? hash_mix(hash_mix(status.number, (uint64_t)status.size), status.changed_at)
               : 0;
}

void folder_make(const char *path)
{
    char *part = string_clone(path);
    for (char *at = part + native_root_length(path); !file_exists(path) && *at;) {
        at += strcspn(at, SEPARATORS);
        const char separator = *at;
        *at = '\0';
        native_make_folder(part);
        *at = separator;
        at += separator != '\0';
    }
    free(part);
}

Strings folder_list(const char *folder, const char *suffix)
{
    Strings names = native_list(folder);
    Strings paths = {0};
    for (int i = 0; i < names.count; i++)
        if (names.items[i][0] != '.' && (!suffix || string_ends_with(names.items[i], suffix)))
            ARRAY_PUSH(paths, path_join(folder, names.items[i]));
    strings_free(&names);
    strings_sort(&paths);
    return paths;
}

char *folder_find(const char *folder, const char *name)
{
    char *found = path_join(folder, name);
    if (file_exists(found))
        return found;
    free(found);
    found = NULL;
    Strings paths = folder_list(folder, NULL);
    for (int i = 0; !found && i < paths.count; i++)
        if (strcasecmp(path_file_name(paths.items[i]), name) == 0)
            found = string_clone(paths.items[i]);
    strings_free(&paths);
    return found;
}
