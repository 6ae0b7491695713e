#include "core/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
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
    const bool read = file_read(path, most_mib, &raw, error) &&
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

void files_prepare(void)
{
    signal(SIGXFSZ, SIG_IGN);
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

int processor_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}

typedef struct Work {
    void (*run)(void *context);
    void *context;
} Work;

static void *do_work(void *work)
{
    ((Work *)work)->run(((Work *)work)->context);
    return NULL;
}

void threads_run(int count, void (*work)(void *context), void *context)
{
    Work shared = {work, context};
    pthread_t *threads = NEW(pthread_t, count);
    int started = 0;
    while (started < count - 1 && pthread_create(&threads[started], NULL, do_work, &shared) == 0)
        started++;
    work(context);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    free(threads);
}

bool error_stream_is_terminal(void)
{
    return isatty(STDERR_FILENO);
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
        bytes[i] = (char)(bytes[i] ? bytes[i] : '?');
    text_add_bytes(&input->pending, bytes, max_int(count, 0));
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
