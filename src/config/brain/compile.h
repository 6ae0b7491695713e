// Turns the lines of a brain file, and of those that it extends, into tables.
#pragma once

#include "config/brain/analyse.h"

// The line of a file's `extends`, or 0 if it has none. `name` is empty if that cannot be read.
int brain_parent_of(const Layer *file, char name[NAME_SIZE]);

// The same, without the name.
int brain_extends_line(const Layer *file);

// `files` begins with the one that extends no other. The brain is the caller's to release, and is
// only fit to run if no error has been reported.
Brain *brain_compile(const Layer *const *files, int count, Names *names, BrainReporter reporter);
