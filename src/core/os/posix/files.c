// A file is held, and a folder locked, with flock.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os/native.h"

enum {
    PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO,
    USUAL_PERMISSIONS = S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH,
    PRIVATE_PERMISSIONS = S_IRUSR | S_IWUSR,
    NANOSECONDS = 1000000000,
};

Error native_cause(void)
{
    Error cause;
    error_set(&cause, "%s", strerror(errno));
    return cause;
}

int native_root_length(const char *path)
{
    return path[0] == '/';
}

char *path_absolute(const char *path)
{
    char folder[PATH_MAX];
    if (path[0] == '/' || !getcwd(folder, sizeof folder))
        return string_clone(path);
    return path_join(folder, path);
}

char *path_real(const char *path)
{
    return realpath(path, NULL);
}

char *folder_of_user_data(void)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    return data_home && data_home[0] ? string_clone(data_home)
                                     : path_join(home ? home : ".", ".local/share");
}

bool native_status(const char *path, FileStatus *status)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return false;
    *status = (FileStatus){
        .is_ordinary = S_ISREG(found.st_mode),
        .is_folder = S_ISDIR(found.st_mode),
        .size = found.st_size,
        .disk = found.st_dev,
        .number = found.st_ino,
        .written_at = (double)found.st_mtim.tv_sec + (double)found.st_mtim.tv_nsec / NANOSECONDS,
        .changed_at =
            (uint64_t)found.st_ctim.tv_sec * NANOSECONDS + (uint64_t)found.st_ctim.tv_nsec,
    };
    return true;
}

Strings native_list(const char *folder)
{
    Strings names = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return names;
    for (const struct dirent *entry; (entry = readdir(listing));)
        ARRAY_PUSH(names, string_clone(entry->d_name));
    closedir(listing);
    return names;
}

void native_make_folder(const char *path)
{
    mkdir(path, PERMISSIONS);
}

bool native_move(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void native_remove(const char *path)
{
    unlink(path);
}

FileHandle native_open_to_read(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC);
}

int native_read(FileHandle file, char *bytes, int most)
{
    ssize_t count;
    while ((count = read((int)file, bytes, (size_t)most)) < 0 && errno == EINTR) {
    }
    return (int)count;
}

bool native_write(FileHandle file, const char *bytes, int size)
{
    for (int done = 0; done < size;) {
        const ssize_t count = write((int)file, bytes + done, (size_t)(size - done));
        if (count < 0 && errno != EINTR)
            return false;
        done += count < 0 ? 0 : (int)count;
    }
    return true;
}

bool native_sync(FileHandle file)
{
    return fsync((int)file) == 0;
}

void native_close(FileHandle file)
{
    close((int)file);
}

static void wait_for_lock(FileHandle file)
{
    while (flock((int)file, LOCK_EX) != 0 && errno == EINTR) {
    }
}

// Another game may take it for a leftover before it is locked. Where files cannot be locked,
// nothing is taken for one.
FileHandle native_create_held(const char *path, bool *is_taken)
{
    const int file =
        open(path, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, USUAL_PERMISSIONS);
    *is_taken = file >= 0 || errno == EEXIST;
    if (file < 0)
        return NO_HANDLE;
    wait_for_lock(file);
    if (native_has_name(file))
        return file;
    close(file);
    return NO_HANDLE;
}

bool native_is_held(const char *path)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return locked;
}

void native_remove_unless_held(const char *path)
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

bool native_has_name(FileHandle file)
{
    struct stat status;
    return fstat((int)file, &status) == 0 && status.st_nlink > 0;
}

bool native_replace(const char *from, const char *to)
{
    if (rename(from, to) != 0)
        return false;
    char *path = path_folder(to);
    const FileHandle folder = native_open_to_read(path);
    free(path);
    if (folder != NO_HANDLE) {
        native_sync(folder);
        native_close(folder);
    }
    return true;
}

void native_copy_permissions(FileHandle file, const char *original)
{
    struct stat status;
    if (stat(original, &status) == 0)
        fchmod((int)file, status.st_mode & PERMISSIONS);
}

void native_copy_times(FileHandle file, const char *original)
{
    struct stat status;
    if (stat(original, &status) == 0)
        futimens((int)file, (const struct timespec[]){status.st_atim, status.st_mtim});
}

// The new file will take its permissions from this one, which may be empty.
bool native_make_private(const char *path)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, PRIVATE_PERMISSIONS);
    if (file < 0)
        return false;
    fchmod(file, PRIVATE_PERMISSIONS);
    close(file);
    return true;
}

FileHandle native_lock_folder(const char *folder)
{
    const FileHandle lock = native_open_to_read(folder);
    if (lock != NO_HANDLE)
        wait_for_lock(lock);
    return lock;
}

void file_unlock(FileHandle lock)
{
    if (lock != NO_HANDLE)
        native_close(lock);
}
