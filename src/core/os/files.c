#include "core/os.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/encoding.h"
#include "core/maths.h"
#include "core/plain_text.h"
#include "core/random.h"

enum { MEBIBYTE = 1 << 20, READ_SIZE = 8192 };

void strings_free(Strings *strings)
{
    for (int i = 0; i < strings->count; i++)
        free(strings->items[i]);
    ARRAY_FREE(*strings);
}

Strings strings_clone(const Strings *strings)
{
    Strings clone = {0};
    for (int i = 0; i < strings->count; i++)
        ARRAY_PUSH(clone, string_clone(strings->items[i]));
    return clone;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *strings)
{
    if (strings->count > 1)
        qsort(strings->items, (size_t)strings->count, sizeof(char *), compare_strings);
}

bool file_read(const char *path, int most_mib, Text *raw, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && status.st_size > (off_t)most_mib * MEBIBYTE)
        return FAIL(error, "%s is larger than the limit of %d MiB", path, most_mib);
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    char block[READ_SIZE];
    size_t count;
    while (raw->length <= most_mib * MEBIBYTE && (count = fread(block, 1, sizeof block, file)) > 0)
        text_add_bytes(raw, block, (int)count);
    const int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure)
        return FAIL(error, "cannot read %s: %s", path, strerror(failure));
    if (raw->length > most_mib * MEBIBYTE)
        return FAIL(error, "%s is larger than the limit of %d MiB", path, most_mib);
    return true;
}

bool file_read_text(const char *path, int most_mib, Text *text, Error *error)
{
    Text raw = {0};
    const bool read =
        file_read(path, most_mib, &raw, error) &&
        (encoding_decode(&raw, text, error) || FAIL(error, "%s %s", path, error->message));
    text_free(&raw);
    if (read)
        plain_text_lines(text);
    else
        text_free(text);
    return read;
}

double file_written_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0
               ? (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9
               : 0;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_ordinary(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const uint64_t stamp = hash_mix((uint64_t)status.st_ino, (uint64_t)status.st_size);
    return hash_mix(hash_mix(stamp, (uint64_t)status.st_ctim.tv_sec),
                    (uint64_t)status.st_ctim.tv_nsec);
}

Strings folder_list(const char *folder, const char *suffix)
{
    Strings paths = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return paths;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (entry->d_name[0] != '.' && (!suffix || string_ends_with(entry->d_name, suffix)))
            ARRAY_PUSH(paths, path_join(folder, entry->d_name));
    closedir(listing);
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
