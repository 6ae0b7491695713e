#include "core/os/windows/win32.h"

#include <string.h>

#include "core/os.h"

#define LONG_FORM "\\\\?\\"
#define LONG_FORM_OF_SHARE LONG_FORM "UNC"

wchar_t *wide_from_utf8(const char *text)
{
    const int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = NEW(wchar_t, length + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

char *wide_to_utf8(const wchar_t *text)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = NEW(char, size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

static void replace_all(char *text, char old, char new)
{
    for (char *at = text; (at = strchr(at, old));)
        *at = new;
}

// A device's path, which begins \\.\, has no other form.
wchar_t *wide_from_path(const char *path)
{
    char *absolute = path_absolute(path);
    replace_all(absolute, '/', '\\');
    Text whole = {0};
    if (string_starts_with(absolute, "\\\\.\\") || !absolute[0])
        text_add(&whole, absolute);
    else if (string_starts_with(absolute, "\\\\"))
        text_format(&whole, LONG_FORM_OF_SHARE "%s", absolute + 1);
    else
        text_format(&whole, LONG_FORM "%s", absolute);
    wchar_t *wide = wide_from_utf8(whole.bytes);
    text_free(&whole);
    free(absolute);
    return wide;
}

char *wide_to_path(const wchar_t *path)
{
    char *whole = wide_to_utf8(path);
    Text usual = {0};
    if (string_starts_with(whole, LONG_FORM_OF_SHARE "\\"))
        text_format(&usual, "/%s", whole + strlen(LONG_FORM_OF_SHARE));
    else
        text_add(&usual, whole + (string_starts_with(whole, LONG_FORM) ? strlen(LONG_FORM) : 0));
    free(whole);
    replace_all(usual.bytes, '\\', '/');
    return usual.bytes;
}
