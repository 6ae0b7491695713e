#include "core/os/windows/win32.h"

#include <shellapi.h>
#include <timeapi.h>

#include <fcntl.h>
#include <io.h>
#include <signal.h>

#include "core/os/native.h"

// A laptop's driver looks for these, and then gives the game the faster of its two graphics chips.
__declspec(dllexport) const DWORD NvOptimusEnablement = 1;
__declspec(dllexport) const DWORD AmdPowerXpressRequestHighPerformance = 1;

// golemwood.exe has no console. If it is started from one, that serves for the streams which the
// shell has not sent elsewhere.
static void borrow_console(void)
{
    static const DWORD streams[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    HANDLE given[COUNT_OF(streams)];
    for (int i = 0; i < COUNT_OF(streams); i++)
        given[i] = GetStdHandle(streams[i]);
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    for (int i = 0; i < COUNT_OF(streams); i++)
        if (GetFileType(given[i]) != FILE_TYPE_UNKNOWN)
            SetStdHandle(streams[i], given[i]);
}

void process_prepare(void)
{
    borrow_console();
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    timeBeginPeriod(1); // or every short sleep would last 16 ms
}

// Those that main is given have lost whatever is not in the system's code page.
char **process_arguments(char **given)
{
    (void)given;
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    Strings arguments = {0};
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(arguments, wide_to_utf8(wide[i]));
    LocalFree(wide);
    ARRAY_PUSH(arguments, NULL);
    return arguments.items;
}

// The process is ended when this returns, or after five seconds if it does not.
static BOOL WINAPI on_console_event(DWORD event)
{
    if (event == CTRL_C_EVENT)
        return FALSE;
    raise(SIGTERM);
    if (event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void process_end_on_hang_up(void)
{
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

// Or a click in its console would begin a selection, during which every write waits.
void process_run_unattended(void)
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode;
    if (GetConsoleMode(input, &mode))
        SetConsoleMode(input, (mode | ENABLE_EXTENDED_FLAGS) & ~(DWORD)ENABLE_QUICK_EDIT_MODE);
}

char *environment_value(const char *name)
{
    wchar_t *wide = wide_from_utf8(name);
    const wchar_t *value = _wgetenv(wide);
    free(wide);
    return value ? wide_to_utf8(value) : NULL;
}

int processor_count(void)
{
    return pthread_num_processors_np();
}

// Large pages need a privilege that players do not have.
void pages_expect_use(void *block, size_t size)
{
    (void)block, (void)size;
}

// It is asked only about version 0.1, which never ran here.
bool native_process_has_ended(int id)
{
    (void)id;
    return false;
}

static double seconds_in(FILETIME time)
{
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * 1e-7;
}

double native_thread_cpu_seconds(pthread_t thread)
{
    FILETIME unused;
    FILETIME kernel;
    FILETIME user;
    return GetThreadTimes(pthread_gethandle(thread), &unused, &unused, &kernel, &user)
               ? seconds_in(kernel) + seconds_in(user)
               : 0;
}
