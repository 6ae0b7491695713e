#include "core/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/encoding.h"
#include "core/maths.h"
#include "core/random.h"
#include "core/unicode.h"

enum { MEBIBYTE = 1 << 20, READ_SIZE = 8192 };

void strings_free(Strings *strings)
{
    for (int i = 0; i < strings->count; i++)
        free(strings->items[i]);
    ARRAY_FREE(*strings);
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
        unicode_plain_lines(text);
    else
        text_free(text);
    return read;
}

// A folder that cannot be made shows up as the error of the write that follows.
static void make_folders_for(const char *path)
{
    char *copy = string_clone(path);
    for (char *slash = strchr(copy, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(copy, S_IRWXU | S_IRWXG | S_IRWXO);
        *slash = '/';
    }
    free(copy);
}

static int open_folder_of(const char *path)
{
    char *folder = path_absolute(path);
    folder[path_file_name(folder) - folder] = '\0';
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    free(folder);
    return descriptor;
}

// The bytes reach the disk before the name does, and the name before this returns.
static bool replace(const char *path, const char *temporary, const char *bytes, int size,
                    const struct stat *old)
{
    FILE *file = fopen(temporary, "wb");
    if (!file)
        return false;
    if (old)
        fchmod(fileno(file), old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    const bool written = (size == 0 || fwrite(bytes, 1, (size_t)size, file) == (size_t)size) &&
                         fflush(file) == 0 && fsync(fileno(file)) == 0;
    if (fclose(file) != 0 || !written || rename(temporary, path) != 0)
        return false;
    const int folder = open_folder_of(path);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

bool file_write(const char *path, const char *bytes, int size, Error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return FAIL(error, "cannot write %s: it is not an ordinary file", path);
    char resolved[PATH_MAX];
    const char *target = exists && realpath(path, resolved) ? resolved : path;
    make_folders_for(target);
    Text temporary = {0};
    text_format(&temporary, "%s.%ld.part", target, (long)getpid());
    const bool written = replace(target, temporary.bytes, bytes, size, exists ? &status : NULL);
    if (!written) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
        remove(temporary.bytes);
    }
    text_free(&temporary);
    return written;
}

bool file_append(const char *path, const char *bytes, int size, Error *error)
{
    FILE *file = fopen(path, "ab");
    const bool written = file && fwrite(bytes, 1, (size_t)size, file) == (size_t)size;
    return (file && fclose(file) == 0 && written) ||
           FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static void remove_leftovers(const char *path)
{
    char *whole = path_absolute(path);
    char *folder = string_clone(whole);
    const size_t length = strlen(whole);
    folder[path_file_name(folder) - folder] = '\0';
    Strings parts = folder_list(folder, ".part");
    for (int i = 0; i < parts.count; i++)
        if (string_starts_with(parts.items[i], whole) && parts.items[i][length] == '.' &&
            is_digit(strrchr(parts.items[i], '.')[-1]))
            remove(parts.items[i]);
    strings_free(&parts);
    free(folder);
    free(whole);
}

// Where a folder cannot be locked, games are trusted not to write at the same instant.
int file_lock(const char *path)
{
    make_folders_for(path);
    const int lock = open_folder_of(path);
    if (lock >= 0 && flock(lock, LOCK_EX) == 0)
        remove_leftovers(path);
    return lock;
}

void file_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

bool file_move(const char *from, const char *to, Error *error)
{
    make_folders_for(to);
    return rename(from, to) == 0 ||
           FAIL(error, "cannot move %s to %s: %s", from, to, strerror(errno));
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
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *ending = strrchr(entry->d_name, '.');
        if (entry->d_name[0] != '.' && ending && strcmp(ending, suffix) == 0)
            ARRAY_PUSH(paths, path_join(folder, entry->d_name));
    }
    closedir(listing);
    strings_sort(&paths);
    return paths;
}

char *path_join(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    Text path = {0};
    text_format(&path, "%s%s%s", folder, length && folder[length - 1] != '/' ? "/" : "", name);
    return path.bytes;
}

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_absolute(const char *path)
{
    char folder[PATH_MAX];
    if (path[0] == '/' || !getcwd(folder, sizeof folder))
        return string_clone(path);
    return path_join(folder, path);
}

char *path_typed(const char *path)
{
    const char *home = getenv("HOME");
    return home && string_starts_with(path, "~/") ? path_join(home, path + 2) : path_absolute(path);
}
