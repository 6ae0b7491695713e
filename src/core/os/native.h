// What posix/ and windows/ each supply, for the rest of os/ to build on. Paths are UTF-8.
#pragma once

#include <pthread.h>

#include "core/os.h"

#ifdef _WIN32
#define SEPARATORS "/\\"
#define HOME_VARIABLE "USERPROFILE"
#else
#define SEPARATORS "/"
#define HOME_VARIABLE "HOME"
#endif

enum { NO_HANDLE = -1 };

typedef struct FileStatus {
    bool is_ordinary, is_folder;
    int64_t size;
    uint64_t disk, number; // which together tell it from every other file
    double written_at;     // seconds since 1970
    uint64_t changed_at;   // in units of its own, and for a new name or permissions too
} FileStatus;

// Why the call here that this thread has just made failed, in the system's words.
Error native_cause(void);

// How much of a path is its root, such as "/" or "C:/"; 0 if it is relative.
int native_root_length(const char *path);

// Of what a link leads to.
bool native_status(const char *path, FileStatus *status);

// The names in a folder, in no order.
Strings native_list(const char *folder);

void native_make_folder(const char *path);

// Onto a name that is free.
bool native_move(const char *from, const char *to);

void native_remove(const char *path);

FileHandle native_open_to_read(const char *path);
FileHandle native_standard_input(void);

// How many bytes were read: 0 at the end, and -1 for a failure.
int native_read(FileHandle file, char *bytes, int most);

bool native_write(FileHandle file, const char *bytes, int size);

// Waits until what was written is on the disk.
bool native_sync(FileHandle file);

void native_close(FileHandle file);

// Makes a new file to write, which is *held*, under any name, until it is closed or the process
// ends. After a failure `is_taken` says whether another name might do.
FileHandle native_create_held(const char *path, bool *is_taken);

bool native_is_held(const char *path);
void native_remove_unless_held(const char *path);

// False once it has been removed or replaced.
bool native_has_name(FileHandle file);

// Gives a held file the name of another, in one step that has reached the disk when this returns.
bool native_replace(const char *from, const char *to);

// These do nothing if there is no original.
void native_copy_permissions(FileHandle file, const char *original);
void native_copy_times(FileHandle file, const char *original);

// Sees that whatever next replaces this file can be read by this user alone.
bool native_make_private(const char *path);

// Keeps other games out of a folder that exists.
FileHandle native_lock_folder(const char *folder);

bool native_process_has_ended(int id);

double native_thread_cpu_seconds(pthread_t thread);

// Adds what standard input has to the pending text, or says that it has ended. False if it has
// nothing yet, and `block` is false.
bool native_read_input(InputLines *input, bool block);

// Ends the process as a crash does, with the reason in the crash log.
_Noreturn void native_abort(const char *reason);
