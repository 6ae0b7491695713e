// Another process, which is given lines and answers in lines.
#pragma once

#include <sys/types.h>

#include "core/os.h"

// All zero is none.
typedef struct Child {
    pid_t id;
    int input, output; // the ends of its pipes
    Text unread;
} Child;

// The words end with null, and the first is the program. Its standard error is added to a file. It
// is sent SIGTERM if this process ends first.
Child child_start(const char *const *words, const char *log_path);

// Adds the line's end.
void child_tell(const Child *child, const char *line);

// The next line that it has written, to be released with free(); null if there is none yet.
char *child_next_line(Child *child);

// Sends a signal, waits for it to end, and returns its exit status, or -1 if it was killed.
int child_stop(Child *child, int signal);
