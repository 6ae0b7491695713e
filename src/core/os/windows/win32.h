// Windows' own header, and the way between the game's UTF-8 and its UTF-16.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Each result is released with free().
wchar_t *wide_from_utf8(const char *text);
char *wide_to_utf8(const wchar_t *text);

// In the form that is not limited to 260 characters.
wchar_t *wide_from_path(const char *path);

// In the usual form, with forward slashes.
char *wide_to_path(const wchar_t *path);
