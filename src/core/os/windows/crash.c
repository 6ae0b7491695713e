#include "core/os/windows/win32.h"

#include <signal.h>
#include <string.h>

#include "core/os/native.h"

#define NOTICE "golemwood crashed. The last save is unharmed, and the log is "

enum { MOST_FRAMES = 48, SPARE_STACK = 1 << 16, EXIT_ABORTED = 3 };

// A handler has no other way to be told anything, and may not allocate.
static struct LastWords {
    wchar_t *path, *notice;
    char *heading;
    void *frames[MOST_FRAMES]; // null after the last
} last_words;

static void say(HANDLE file, const char *text)
{
    WriteFile(file, text, (DWORD)strlen(text), &(DWORD){0}, NULL);
}

// As MODULE+OFFSET.
static void say_frame(HANDLE log, void *address)
{
    HMODULE module = NULL;
    char name[MAX_PATH] = "";
    if (GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, address, &module))
        GetModuleFileNameA(module, name, sizeof name);
    char line[2 * MAX_PATH];
    snprintf(line, sizeof line, "%s+0x%llx\n", path_file_name(name),
             (uintptr_t)address - (uintptr_t)module);
    say(log, line);
}

// It touches no save.
static void write_log(const char *meaning, const char *reason)
{
    wchar_t *path = last_words.path;
    if (!path)
        return;
    for (wchar_t *slash = wcschr(path, L'\\'); slash; slash = wcschr(slash + 1, L'\\')) {
        *slash = L'\0';
        CreateDirectoryW(path, NULL);
        *slash = L'\\';
    }
    HANDLE log = CreateFileW(path, FILE_APPEND_DATA, FILE_SHARE_READ, NULL, OPEN_ALWAYS, 0, NULL);
    const char *const lines[] = {last_words.heading, "\nIt crashed: ", meaning, "\n", reason, "\n"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        say(log, lines[i]);
    for (int i = 0; i < MOST_FRAMES && last_words.frames[i]; i++)
        say_frame(log, last_words.frames[i]);
    say(log, "\n");
    CloseHandle(log);

    char notice[MAX_LINE] = "";
    WideCharToMultiByte(CP_UTF8, 0, last_words.notice, -1, notice, sizeof notice - 1, NULL, NULL);
    say(GetStdHandle(STD_ERROR_HANDLE), notice);
    if (error_stream_is_missing())
        MessageBoxW(NULL, last_words.notice, L"Golemwood", MB_ICONERROR | MB_TASKMODAL);
}

static const char *meaning_of(DWORD code)
{
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR:
        return "a bad address";
    case EXCEPTION_STACK_OVERFLOW:
        return "its stack ran out";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        return "bad arithmetic";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return "a bad instruction";
    default:
        return "an exception";
    }
}

static DWORD WINAPI log_exception(void *record)
{
    const DWORD number = ((const EXCEPTION_RECORD *)record)->ExceptionCode;
    char code[sizeof "exception 0x12345678"];
    snprintf(code, sizeof code, "exception 0x%08lX", number);
    write_log(meaning_of(number), code);
    return 0;
}

// Another thread writes the log, as this one's stack may be what ran out. The process then ends,
// with the exception's code as its status.
static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception)
{
    EXCEPTION_RECORD *record = exception->ExceptionRecord;
    last_words.frames[0] = record->ExceptionAddress;
    if (record->ExceptionCode != EXCEPTION_STACK_OVERFLOW)
        CaptureStackBackTrace(0, MOST_FRAMES, last_words.frames, NULL);
    WaitForSingleObject(CreateThread(NULL, 0, log_exception, record, 0, NULL), INFINITE);
    return EXCEPTION_EXECUTE_HANDLER;
}

static void on_abort(int number)
{
    (void)number;
    native_abort("");
}

void crash_log_to(const char *path, const char *heading)
{
    Text notice = {0};
    text_format(&notice, NOTICE "%s\n", path);
    last_words = (struct LastWords){.path = wide_from_path(path),
                                    .notice = wide_from_utf8(notice.bytes),
                                    .heading = string_clone(heading)};
    text_free(&notice);
    SetThreadStackGuarantee(&(ULONG){SPARE_STACK});
    SetUnhandledExceptionFilter(on_exception);
    signal(SIGABRT, on_abort); // which only abort raises, so it interrupts nothing
}

void native_abort(const char *reason)
{
    CaptureStackBackTrace(0, MOST_FRAMES, last_words.frames, NULL);
    write_log("it gave up", reason);
    _Exit(EXIT_ABORTED);
}
