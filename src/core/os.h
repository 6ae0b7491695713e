// Files, folders, clocks, signals and the terminal. Every call to the operating system that does
// not go through a library is in os/, and what differs between systems is in its posix/ and
// windows/.
//
// Paths are UTF-8. On Windows either slash separates folders, and a path that is made here has /.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "core/string_list.h"
#include "core/text.h"

// An open file or a lock, as the system knows it.
typedef intptr_t FileHandle;

// Reads a file's bytes, refusing one of more than `most_mib` MiB.
bool file_read(const char *path, int most_mib, Text *raw, Error *error);

// Reads a text file, as core/encoding.h does and without its mark, refusing one of more than
// `most_mib` MiB.
bool file_read_text(const char *path, int most_mib, Text *text, Error *error);

// The same for all of standard input.
bool input_read_text(int most_mib, Text *text, Error *error);

// Replaces a file in one step, making its folder if need be. A failure leaves the old one whole. A
// link is followed, and the file keeps its permissions. What killed games had half written in that
// folder is removed. On Windows it waits up to two seconds for a program that has the file open.
bool file_write(const char *path, const char *bytes, int size, Error *error);

// The same for one that only this user may read.
bool file_write_private(const char *path, const char *bytes, int size, Error *error);

// The same as file_write, and what the file held replaces its backup. After a failure both are as
// they were.
bool file_write_with_backup(const char *path, const Text *contents, const char *backup_path,
                            const Text *old_contents, Error *error);

// A file that one game writes as it goes. All zero is closed.
typedef struct FileStream {
    FileHandle handle;
    bool is_open;
} FileStream;

// Replaces a file as file_write does, and holds it until it is closed or the process ends. A file
// that another stream holds is refused, and not touched.
bool file_stream_open(FileStream *stream, const char *path, const Text *start, Error *error);

// Adds to the end. The path is for the error.
bool file_stream_add(const FileStream *stream, const char *path, const Text *more, Error *error);

void file_stream_close(FileStream *stream);

// Gives a file another path on the same disk, making its folder if need be.
bool file_move(const char *from, const char *to, Error *error);

bool file_exists(const char *path);

// False for a folder, a pipe or a device, and if there is nothing.
bool file_is_ordinary(const char *path);

bool file_is_folder(const char *path);

// Makes it, and those above it, if it can.
void folder_make(const char *path);

// True if both paths lead to one file that exists.
bool file_is_same(const char *a, const char *b);

// Seconds since 1970 when the file was last written, or 0 if there is none.
double file_written_at(const char *path);

// Keeps other games out of a file's folder until the same thread unlocks it.
FileHandle file_lock(const char *path);
void file_unlock(FileHandle lock);

// A number that changes when the file is written, replaced or removed.
uint64_t file_stamp(const char *path);

// The sorted paths of what is in a folder and is not hidden: all of it if `suffix` is null, or else
// what ends so.
Strings folder_list(const char *folder, const char *suffix);

// The path of what has that name in a folder, in any letter case, to be released with free(); or
// null.
char *folder_find(const char *folder, const char *name);

// Where programs keep this user's files, to be released with free(). Asking does not make it.
char *folder_of_user_data(void);

// `folder/name`, to be released with free().
char *path_join(const char *folder, const char *name);

// The same for a name in the folder that a path is in.
char *path_beside(const char *path, const char *name);

// What follows the last slash.
const char *path_file_name(const char *path);

// True if it has a slash, and so is more than a name.
bool path_has_folder(const char *path);

// What comes before the last slash, or "." if there is none, to be released with free().
char *path_folder(const char *path);

// True if it ends so, in any letter case.
bool path_has_suffix(const char *path, const char *suffix);

// The absolute path with every link and `..` followed, to be released with free(). Null if nothing
// is there.
char *path_real(const char *path);

// True if it is spelt as something inside the folder.
bool path_is_under(const char *path, const char *folder);

// True if it leads into the folder once links and `..` are followed. Its last parts need not exist.
bool path_is_within(const char *path, const char *folder);

// The path from the root of the file system, to be released with free().
char *path_absolute(const char *path);

// The same for one typed where no shell has been, so that ~/ is still to be read as the home
// folder.
char *path_typed(const char *path);

// Seconds on a clock that only goes forwards. Not for the simulation.
double clock_seconds(void);

// Seconds of processor time that the calling thread has used.
double clock_cpu_seconds(void);

// Has a write past the limit on file sizes, or to a closed pipe, fail like any other and not end
// the process. One to a standard stream that was closed reaches no other file.
void process_prepare(void);

// What main was given, as UTF-8. It ends with a null, and lasts as long as the process.
char **process_arguments(char **given);

// Has the closing of its terminal count as SIGTERM, unless either is ignored, as under nohup.
void process_end_on_hang_up(void);

// From now on Ctrl-C, SIGTERM and the closing of its terminal do not end the process, but make the
// second function true.
void process_catch_stop(void);
bool process_is_told_to_stop(void);

// Keeps its terminal from stopping the process: for being run in the background, or for a click.
void process_run_unattended(void);

// From now on a crash adds the heading, its cause and the calls that led to it to that file.
void crash_log_to(const char *path, const char *heading);

// To be released with free(). Null if it is not set.
char *environment_value(const char *name);

// How many this process may run on.
int processor_count(void);

// A hint that all of a block of many megabytes is about to be written, which is then several times
// as quick.
void pages_expect_use(void *block, size_t size);

// Writes to stdout or stderr, and flushes. A failure is in errno, and the stream's error flag.
bool stream_write(FILE *stream, const char *text);

bool error_stream_is_terminal(void);

// True if nobody can read it, as after a double click on Windows.
bool error_stream_is_missing(void);

// Lines from standard input; all zero is ready to use.
typedef struct InputLines {
    Text pending;
    bool ended;
    void *relay; // on Windows, the pipe that it is read through once there is no time to wait
} InputLines;

// Takes the next whole line, cut to one byte more than MAX_LINE. False at the end of input or,
// unless `block`, when no line has arrived yet.
bool input_next_line(InputLines *input, bool block, Text *line);
