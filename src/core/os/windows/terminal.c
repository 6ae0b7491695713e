// A console takes and gives UTF-16, whatever its code page. A pipe or a file has UTF-8.
#include "core/os/windows/win32.h"

#include <errno.h>

#include "core/os/native.h"

enum { READ_SIZE = 8192 };

static bool is_console(HANDLE stream)
{
    return GetConsoleMode(stream, &(DWORD){0});
}

static bool is_missing(HANDLE stream)
{
    return !stream || stream == INVALID_HANDLE_VALUE;
}

bool stream_write(FILE *stream, const char *text)
{
    HANDLE handle = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    if (is_missing(handle))
        return true;
    if (is_console(handle)) {
        wchar_t *wide = wide_from_utf8(text);
        WriteConsoleW(handle, wide, (DWORD)wcslen(wide), &(DWORD){0}, NULL);
        free(wide);
        return true;
    }
    if (fputs(text, stream) >= 0 && fflush(stream) == 0)
        return true;
    if (errno == EINVAL) // the C library's word for a pipe that nobody reads
        errno = EPIPE;
    return false;
}

bool error_stream_is_terminal(void)
{
    return is_console(GetStdHandle(STD_ERROR_HANDLE));
}

bool error_stream_is_missing(void)
{
    return is_missing(GetStdHandle(STD_ERROR_HANDLE));
}

FileHandle native_standard_input(void)
{
    return (FileHandle)GetStdHandle(STD_INPUT_HANDLE);
}

// Waits for something, and adds it. False at the end, which in a console is Ctrl-Z.
static bool read_some(HANDLE source, Text *text)
{
    const wchar_t control_z = 26;
    DWORD count;
    if (!is_console(source)) {
        char bytes[READ_SIZE];
        const int size = native_read((FileHandle)source, bytes, sizeof bytes);
        text_add_bytes(text, bytes, size > 0 ? size : 0);
        return size > 0;
    }
    wchar_t typed[READ_SIZE] = L"";
    if (!ReadConsoleW(source, typed, READ_SIZE - 1, &count, NULL) || typed[0] == control_z)
        return false;
    char *line = wide_to_utf8(typed);
    text_add(text, line);
    free(line);
    return true;
}

static DWORD WINAPI relay(void *pipe)
{
    Text text = {0};
    while (read_some(GetStdHandle(STD_INPUT_HANDLE), &text) &&
           native_write((FileHandle)pipe, text.bytes, text.length))
        text_truncate(&text, 0);
    text_free(&text);
    CloseHandle(pipe);
    return 0;
}

// A console cannot be asked whether a line is ready, and a pipe can. So a thread copies the one to
// the other, until the process ends. Null if it cannot.
static HANDLE start_relay(void)
{
    HANDLE out;
    HANDLE in;
    if (!CreatePipe(&out, &in, NULL, 0))
        return NULL;
    HANDLE thread = CreateThread(NULL, 0, relay, in, 0, NULL);
    CloseHandle(thread ? thread : in);
    return out;
}

bool native_read_input(InputLines *input, bool block)
{
    if (!block && !input->relay)
        input->relay = start_relay();
    DWORD ready;
    if (!block && PeekNamedPipe(input->relay, NULL, 0, NULL, &ready, NULL) && ready == 0)
        return false;
    input->ended = !read_some(
        input->relay || !block ? input->relay : GetStdHandle(STD_INPUT_HANDLE), &input->pending);
    return true;
}
