// Files, folders, clocks, threads, signals and the terminal. Every call to the operating system
// that does not go through SDL is in os/.
#pragma once

#include <stdint.h>

#include "core/memory.h"
#include "core/text.h"

typedef ARRAY(char *) Strings;

// Releases the strings and the array.
void strings_free(Strings *strings);

Strings strings_clone(const Strings *strings);

// Puts the strings in byte order.
void strings_sort(Strings *strings);

// Reads a file's bytes, refusing one of more than `most_mib` MiB.
bool file_read(const char *path, int most_mib, Text *raw, Error *error);

// Reads a text file, as core/encoding.h does and without its mark, refusing one of more than
// `most_mib` MiB.
bool file_read_text(const char *path, int most_mib, Text *text, Error *error);

// Replaces a file in one step, making its folder if need be. A failure leaves the old one whole. A
// link is followed, and the file keeps its permissions. What killed games had half written in that
// folder is removed.
bool file_write(const char *path, const char *bytes, int size, Error *error);

// The same for one that only this user may read.
bool file_write_private(const char *path, const char *bytes, int size, Error *error);

// The same as file_write, and what the file held replaces its backup. After a failure both are as
// they were.
bool file_write_with_backup(const char *path, const Text *contents, const char *backup_path,
                            const Text *old_contents, Error *error);

// A file that one game writes as it goes. All zero is closed.
typedef struct FileStream {
    int descriptor;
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

// Keeps other games out of a file's folder until it is unlocked.
int file_lock(const char *path);
void file_unlock(int lock);

// A number that changes when the file is written, replaced or removed.
uint64_t file_stamp(const char *path);

// The sorted paths of what is in a folder and is not hidden: all of it if `suffix` is null, or else
// what ends so.
Strings folder_list(const char *folder, const char *suffix);

// The path of what has that name in a folder, in any letter case, to be released with free(); or
// null.
char *folder_find(const char *folder, const char *name);

// `folder/name`, to be released with free().
char *path_join(const char *folder, const char *name);

// The same for a name in the folder that a path is in.
char *path_beside(const char *path, const char *name);

// What follows the last slash.
const char *path_file_name(const char *path);

// What comes before it, or "." if there is none, to be released with free().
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
// the process. One to a standard stream that was closed fails too, and reaches no other file.
void process_prepare(void);

// Has the closing of its terminal count as SIGTERM, unless either is ignored, as under nohup.
void process_end_on_hang_up(void);

// Has standard input end, and not stop the process, if a shell has it run in the background.
void process_allow_background(void);

// From now on a crash adds the heading, its cause and the calls that led to it to that file.
void crash_log_to(const char *path, const char *heading);

// Null if it is not set.
const char *environment_value(const char *name);

// How many this process may run on.
int processor_count(void);

// A hint that all of a block of many megabytes is about to be written, which is then several times
// as quick.
void pages_expect_use(void *block, size_t size);

// Runs a function on up to so many threads at once, this one among them, and waits for them all.
void threads_run(int count, void (*work)(void *context), void *context);

bool error_stream_is_terminal(void);

// Lines from standard input; all zero is ready to use.
typedef struct InputLines {
    Text pending;
    bool ended;
} InputLines;

// Takes the next whole line, cut to one byte more than MAX_LINE. False at the end of input or,
// unless `block`, when no line has arrived yet.
bool input_next_line(InputLines *input, bool block, Text *line);
