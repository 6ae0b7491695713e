// The one way that a file is written: whole under another name, and then renamed.
//
// The writer holds a lock on that part file, which the system drops when the process dies. So a
// part file that can be locked is a leftover, and the next write to its folder removes it.
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os.h"

#define PART_PREFIX "golemwood-writing-"
#define PART_SUFFIX ".part"
#define DIGITS "0123456789"

enum {
    PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO,
    USUAL_PERMISSIONS = S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH,
    MOST_ATTEMPTS = 1000,
};

// New contents on their way to a file. All zero is nothing to close.
typedef struct Part {
    const char *name; // as the caller gave it
    char *target;     // with links followed
    char *path;       // null unless the part file is there
    FileStream file;
} Part;

static bool fail_to_write(const char *path, Error *error)
{
    return FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static char *follow_links(const char *path)
{
    char resolved[PATH_MAX];
    return path_absolute(realpath(path, resolved) ? resolved : path);
}

static char *folder_of(const char *path)
{
    char *folder = path_absolute(path);
    folder[path_file_name(folder) - folder] = '\0';
    return folder;
}

// A folder that cannot be made shows up as the error of the write that follows.
static void make_folders_for(const char *path)
{
    char *copy = string_clone(path);
    for (char *slash = strchr(copy, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(copy, PERMISSIONS);
        *slash = '/';
    }
    free(copy);
}

void folder_make(const char *path)
{
    make_folders_for(path);
    mkdir(path, PERMISSIONS);
}

static int open_folder_of(const char *path)
{
    char *folder = folder_of(path);
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    free(folder);
    return descriptor;
}

static bool has_name(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_nlink > 0;
}

// What follows the prefix if it is only those characters and the suffix, or else null.
static const char *part_number(const char *path, const char *prefix, const char *characters)
{
    if (!string_starts_with(path_file_name(path), prefix))
        return NULL;
    const char *number = path_file_name(path) + strlen(prefix);
    const size_t length = strspn(number, characters);
    return length > 0 && strcmp(number + length, PART_SUFFIX) == 0 ? number : NULL;
}

// Version 0.1 writes TARGET.PID.part and takes no lock, so its process is asked for instead.
static bool is_abandoned_by_version_0_1(const char *path, const char *target)
{
    Text prefix = {0};
    text_format(&prefix, "%s.", path_file_name(target));
    const char *number = part_number(path, prefix.bytes, DIGITS);
    text_free(&prefix);
    const long process = number && number[0] != '0' ? strtol(number, NULL, 10) : 0;
    return process > 0 && process < INT_MAX && kill((pid_t)process, 0) != 0 && errno == ESRCH;
}

static void remove_unless_locked(const char *path)
{
    const int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return;
    struct stat opened;
    struct stat named; // its writer may have renamed it since, and begun another
    if (flock(file, LOCK_SH | LOCK_NB) == 0 && fstat(file, &opened) == 0 &&
        S_ISREG(opened.st_mode) && lstat(path, &named) == 0 && named.st_ino == opened.st_ino)
        unlink(path);
    close(file);
}

static void remove_leftovers(const char *folder, const char *target)
{
    Strings paths = folder_list(folder, PART_SUFFIX);
    for (int i = 0; i < paths.count; i++)
        if (part_number(paths.items[i], PART_PREFIX, DIGITS "-") ||
            is_abandoned_by_version_0_1(paths.items[i], target))
            remove_unless_locked(paths.items[i]);
    strings_free(&paths);
}

// Another game may take it for a leftover before it is locked, and then the next name is tried.
// Where files cannot be locked, nothing is taken for one.
static bool part_create(Part *part, const char *folder)
{
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        Text path = {0};
        text_format(&path, "%s" PART_PREFIX "%ld-%d" PART_SUFFIX, folder, (long)getpid(), attempt);
        const int file =
            open(path.bytes, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, USUAL_PERMISSIONS);
        const bool hopeless = file < 0 && errno != EEXIST;
        if (file >= 0) {
            while (flock(file, LOCK_EX) != 0 && errno == EINTR) {
            }
            if (has_name(file)) {
                part->path = path.bytes;
                part->file = (FileStream){.descriptor = file, .is_open = true};
                return true;
            }
            close(file);
        }
        text_free(&path);
        if (hopeless)
            break;
    }
    return false;
}

static bool write_all(int file, const char *bytes, int size)
{
    for (int done = 0; done < size;) {
        const ssize_t count = write(file, bytes + done, (size_t)(size - done));
        if (count < 0 && errno != EINTR)
            return false;
        done += count < 0 ? 0 : (int)count;
    }
    return true;
}

// Puts the bytes on the disk, beside the file. A copy of `original` has its permissions and times.
static bool part_write(Part *part, const char *path, const char *bytes, int size,
                       const char *original, Error *error)
{
    *part = (Part){.name = path, .target = follow_links(path)};
    if (file_exists(path) && !file_is_ordinary(path))
        return FAIL(error, "cannot write %s: it is not an ordinary file", path);
    char *folder = folder_of(part->target);
    make_folders_for(part->target);
    remove_leftovers(folder, part->target);
    const bool created = part_create(part, folder) || fail_to_write(path, error);
    free(folder);
    if (!created)
        return false;

    const int file = part->file.descriptor;
    struct stat status;
    const bool inherits = stat(original ? original : path, &status) == 0;
    if (inherits)
        fchmod(file, status.st_mode & PERMISSIONS);
    if (!write_all(file, bytes, size))
        return fail_to_write(path, error);
    if (inherits && original)
        futimens(file, (const struct timespec[]){status.st_atim, status.st_mtim});
    return fsync(file) == 0 || fail_to_write(path, error);
}

// The name has reached the disk when this returns.
static bool part_rename(Part *part, const char *target, Error *error)
{
    if (rename(part->path, target) != 0)
        return fail_to_write(part->name, error);
    free(part->path);
    part->path = NULL;
    const int folder = open_folder_of(target);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

static void part_close(Part *part)
{
    if (part->path)
        unlink(part->path);
    file_stream_close(&part->file);
    free(part->path);
    free(part->target);
}

bool file_write(const char *path, const char *bytes, int size, Error *error)
{
    Part part;
    const bool written =
        part_write(&part, path, bytes, size, NULL, error) && part_rename(&part, part.target, error);
    part_close(&part);
    return written;
}

// The new file takes its permissions from an empty one.
bool file_write_private(const char *path, const char *bytes, int size, Error *error)
{
    make_folders_for(path);
    const int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return fail_to_write(path, error);
    fchmod(file, S_IRUSR | S_IWUSR);
    close(file);
    return file_write(path, bytes, size, error);
}

// Both are on the disk before either is renamed. The backup goes last, because only the file's
// renaming can be undone: the backup's part holds what the file was. If even that fails, the file
// has been written, and its backup is an older one.
bool file_write_with_backup(const char *path, const Text *contents, const char *backup_path,
                            const Text *old_contents, Error *error)
{
    Part file;
    Part backup = {0};
    bool written = part_write(&file, path, text_string(contents), contents->length, NULL, error) &&
                   part_write(&backup, backup_path, text_string(old_contents), old_contents->length,
                              path, error) &&
                   part_rename(&file, file.target, error);
    if (written && !part_rename(&backup, backup.target, error))
        written = !part_rename(&backup, file.target, &(Error){0});
    part_close(&file);
    part_close(&backup);
    return written;
}

static bool is_locked(const char *path)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return locked;
}

// The part file's lock stays with it under its new name. The folder's lock makes one step of
// looking for that and taking the name.
bool file_stream_open(FileStream *stream, const char *path, const Text *start, Error *error)
{
    char *target = follow_links(path);
    const int lock = file_lock(target);
    Part part = {0};
    const bool opened =
        (!is_locked(target) ||
         FAIL(error, "another game is writing %s, so it is left as it is; choose another name",
              path)) &&
        part_write(&part, path, text_string(start), start->length, NULL, error) &&
        part_rename(&part, part.target, error);
    if (opened) {
        *stream = part.file;
        part.file = (FileStream){0};
    }
    part_close(&part);
    file_unlock(lock);
    free(target);
    return opened;
}

bool file_stream_add(const FileStream *stream, const char *path, const Text *more, Error *error)
{
    if (!has_name(stream->descriptor))
        return FAIL(error, "cannot write %s: it has been removed or replaced", path);
    return write_all(stream->descriptor, text_string(more), more->length) ||
           fail_to_write(path, error);
}

void file_stream_close(FileStream *stream)
{
    if (stream->is_open)
        close(stream->descriptor);
    *stream = (FileStream){0};
}

// Where a folder cannot be locked, games are trusted not to write at the same instant.
int file_lock(const char *path)
{
    make_folders_for(path);
    const int lock = open_folder_of(path);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR) {
    }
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
