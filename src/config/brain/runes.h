// A brain with runes set in it. A rune is an ordinary brain file that extends the plain one, and
// several are read as if each extended the one before.
#pragma once

#include "config/brain/brain.h"

// The caller's to release. Null if together they pass a limit, or need a state that the plain brain
// lacks.
Brain *runes_compile(const Brain *plain, const Brain *const *runes, int count, Names *names);

// Adds the lines that runes have added to a brain, in the order that they are tried.
void runes_print(const Brain *brain, Text *text);
