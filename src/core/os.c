#include "core/os.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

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

static bool read_bytes(const char *path, int most_mib, Text *raw, Error *error)
{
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
    const bool read = read_bytes(path, most_mib, &raw, error) &&
                      (unicode_decode(&raw, text) || FAIL(error, "%s is not a text file", path));
    text_free(&raw);
    if (!read)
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

bool file_write(const char *path, const char *bytes, int size, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return FAIL(error, "cannot write %s: it is not an ordinary file", path);
    make_folders_for(path);
    Text temporary = {0};
    text_format(&temporary, "%s.%ld.part", path, (long)getpid());
    FILE *file = fopen(temporary.bytes, "wb");
    bool written = file && fwrite(bytes, 1, (size_t)size, file) == (size_t)size &&
                   fflush(file) == 0 && fsync(fileno(file)) == 0;
    written = file && fclose(file) == 0 && written && rename(temporary.bytes, path) == 0;
    if (!written) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
        remove(temporary.bytes);
    }
    text_free(&temporary);
    return written;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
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

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double clock_cpu_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

// Adds what standard input has to the pending text. False if it has nothing yet.
static bool read_input(InputLines *input, bool block)
{
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&source, 1, block ? -1 : 0) <= 0)
        return block;
    char bytes[READ_SIZE];
    const int count = (int)read(STDIN_FILENO, bytes, sizeof bytes);
    input->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (int i = 0; i < count; i++)
        text_add_bytes(&input->pending, bytes[i] ? &bytes[i] : "?", 1);
    return true;
}

bool input_next_line(InputLines *input, bool block, Text *line)
{
    Text *pending = &input->pending;
    while (!strpbrk(text_string(pending), "\r\n") && !input->ended) {
        text_truncate(pending, MAX_LINE + 1);
        if (!read_input(input, block))
            return false;
    }
    if (pending->length == 0)
        return false;
    char *rest = pending->bytes;
    const char *first = string_next_line(&rest);
    text_truncate(line, 0);
    text_add_bytes(line, first, min_int((int)strlen(first), MAX_LINE + 1));
    const size_t left = strlen(rest);
    memmove(pending->bytes, rest, left + 1);
    pending->length = (int)left;
    return true;
}
