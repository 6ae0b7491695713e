// The one way that a file is written: whole under another name, and then renamed.
//
// The writer holds that part file, until the system lets go of it when the process dies. So a part
// file that is not held is a leftover, and the next write to its folder removes it.
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "core/os/native.h"

#define PART_PREFIX "golemwood-writing-"
#define PART_SUFFIX ".part"
#define DIGITS "0123456789"

enum { MOST_ATTEMPTS = 1000 };

// New contents on their way to a file. All zero is nothing to close.
typedef struct Part {
    const char *name; // as the caller gave it
    char *target;     // with links followed
    char *path;       // null unless the part file is there
    FileStream file;
} Part;

static bool fail_to_write(const char *path, Error *error)
{
    return FAIL(error, "cannot write %s: %s", path, native_cause().message);
}

static char *follow_links(const char *path)
{
    char *real = path_real(path);
    return real ? real : path_absolute(path);
}

// A folder that cannot be made shows up as the error of the write that follows.
static void make_folder_for(const char *path)
{
    char *folder = path_folder(path);
    folder_make(folder);
    free(folder);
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

// Version 0.1 writes TARGET.PID.part and does not hold it, so its process is asked for instead.
static bool is_abandoned_by_version_0_1(const char *path, const char *target)
{
    Text prefix = {0};
    text_format(&prefix, "%s.", path_file_name(target));
    const char *number = part_number(path, prefix.bytes, DIGITS);
    text_free(&prefix);
    const long process = number && number[0] != '0' ? strtol(number, NULL, 10) : 0;
    return process > 0 && process < INT_MAX && native_process_has_ended((int)process);
}

static void remove_leftovers(const char *target)
{
    char *folder = path_folder(target);
    Strings paths = folder_list(folder, PART_SUFFIX);
    for (int i = 0; i < paths.count; i++)
        if (part_number(paths.items[i], PART_PREFIX, DIGITS "-") ||
            is_abandoned_by_version_0_1(paths.items[i], target))
            native_remove_unless_held(paths.items[i]);
    strings_free(&paths);
    free(folder);
}

static bool part_create(Part *part, Error *error)
{
    bool is_taken = true;
    for (int attempt = 0; is_taken && attempt < MOST_ATTEMPTS; attempt++) {
        Text name = {0};
        text_format(&name, PART_PREFIX "%d-%d" PART_SUFFIX, (int)getpid(), attempt);
        char *path = path_beside(part->target, name.bytes);
        text_free(&name);
        const FileHandle file = native_create_held(path, &is_taken);
        if (file != NO_HANDLE) {
            part->path = path;
            part->file = (FileStream){.handle = file, .is_open = true};
            return true;
        }
        fail_to_write(part->name, error);
        free(path);
    }
    return false;
}

// Puts the bytes on the disk, beside the file. A copy of `original` has its permissions and times.
static bool part_write(Part *part, const char *path, const char *bytes, int size,
                       const char *original, Error *error)
{
    *part = (Part){.name = path, .target = follow_links(path)};
    if (file_exists(path) && !file_is_ordinary(path))
        return FAIL(error, "cannot write %s: it is not an ordinary file", path);
    make_folder_for(part->target);
    remove_leftovers(part->target);
    if (!part_create(part, error))
        return false;

    const FileHandle file = part->file.handle;
    native_copy_permissions(file, original ? original : path);
    if (!native_write(file, bytes, size))
        return fail_to_write(path, error);
    if (original)
        native_copy_times(file, original);
    return native_sync(file) || fail_to_write(path, error);
}

static bool part_rename(Part *part, const char *target, Error *error)
{
    if (!native_replace(part->path, target))
        return fail_to_write(part->name, error);
    free(part->path);
    part->path = NULL;
    return true;
}

static void part_close(Part *part)
{
    if (part->path)
        native_remove(part->path);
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

bool file_write_private(const char *path, const char *bytes, int size, Error *error)
{
    make_folder_for(path);
    return native_make_private(path) ? file_write(path, bytes, size, error)
                                     : fail_to_write(path, error);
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
    if (written)
        file_stream_close(&file.file); // as Windows would not replace it otherwise
    if (written && !part_rename(&backup, backup.target, error))
        written = !part_rename(&backup, file.target, &(Error){0});
    part_close(&file);
    part_close(&backup);
    return written;
}

// The part file is still held under its new name. The folder's lock makes one step of looking for
// that and taking the name.
bool file_stream_open(FileStream *stream, const char *path, const Text *start, Error *error)
{
    char *target = follow_links(path);
    const FileHandle lock = file_lock(target);
    Part part = {0};
    const bool opened =
        (!native_is_held(target) ||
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
    if (!native_has_name(stream->handle))
        return FAIL(error, "cannot write %s: it has been removed or replaced", path);
    return native_write(stream->handle, text_string(more), more->length) ||
           fail_to_write(path, error);
}

void file_stream_close(FileStream *stream)
{
    if (stream->is_open)
        native_close(stream->handle);
    *stream = (FileStream){0};
}

// Where a folder cannot be locked, games are trusted not to write at the same instant.
FileHandle file_lock(const char *path)
{
    char *folder = path_folder(path);
    folder_make(folder);
    const FileHandle lock = native_lock_folder(folder);
    free(folder);
    return lock;
}

bool file_move(const char *from, const char *to, Error *error)
{
    make_folder_for(to);
    return native_move(from, to) ||
           FAIL(error, "cannot move %s to %s: %s", from, to, native_cause().message);
}
