// A file is held by not being shared for writing. A folder cannot be locked, so a mutex that is
// named after it is.
#include "core/os/windows/win32.h"

#include <shlobj.h>

#include <inttypes.h>
#include <string.h>

#include "core/os/native.h"

#define SHARED (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
#define TICKS_A_SECOND 1e7
#define SECONDS_BEFORE_1970 11644473600.0

enum {
    LONGEST_PATH = 32768,
    // Virus scanners, indexers and editors keep a file to themselves for a moment.
    PATIENCE_MS = 2000,
    RETRY_MS = 20,
};

static HANDLE handle_of(FileHandle file)
{
    return (HANDLE)file; // NOLINT(performance-no-int-to-ptr)
}

// Frees it without losing the cause of a failure.
static void release(void *memory)
{
    const DWORD cause = GetLastError();
    free(memory);
    SetLastError(cause);
}

static HANDLE open_path(const char *path, DWORD access, DWORD sharing, DWORD disposition)
{
    wchar_t *wide = wide_from_path(path);
    const DWORD for_folders_too = access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0;
    HANDLE file = CreateFileW(wide, access, sharing, NULL, disposition, for_folders_too, NULL);
    release(wide);
    return file;
}

// Only to ask about it, which no other program can forbid.
static HANDLE look_at(const char *path)
{
    return open_path(path, 0, SHARED, OPEN_EXISTING);
}

// Sleeps a little, and says whether there was time for that. The cause of a failure is kept.
static bool wait_a_moment(int *waited_ms)
{
    if (*waited_ms >= PATIENCE_MS)
        return false;
    Sleep(RETRY_MS);
    *waited_ms += RETRY_MS;
    return true;
}

Error native_cause(void)
{
    const DWORD code = GetLastError();
    Error cause;
    wchar_t words[sizeof cause.message / 4] = L"";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, code, 0, words, COUNT_OF(words), NULL);
    char *text = wide_to_utf8(words);
    const char *sentence = string_trim(text);
    const int length = (int)strlen(sentence) - string_ends_with(sentence, ".");
    error_set(&cause, "%.*s (error %lu)", length, sentence, code);
    free(text);
    return cause;
}

int native_root_length(const char *path)
{
    const int drive = path[0] && path[1] == ':' ? 2 : 0;
    return drive + (int)strspn(path + drive, SEPARATORS);
}

char *path_absolute(const char *path)
{
    wchar_t *wide = wide_from_utf8(path);
    const DWORD length = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *full = NEW(wchar_t, (int)length + 1);
    GetFullPathNameW(wide, length, full, NULL);
    char *absolute = wide_to_path(full[0] ? full : wide);
    free(full);
    free(wide);
    return absolute;
}

// Some disks cannot say, and they have no links.
char *path_real(const char *path)
{
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    wchar_t *final = NEW(wchar_t, LONGEST_PATH);
    const bool knows = GetFinalPathNameByHandleW(file, final, LONGEST_PATH, 0) > 0;
    char *real = knows ? wide_to_path(final) : path_absolute(path);
    free(final);
    CloseHandle(file);
    return real;
}

char *folder_of_user_data(void)
{
    wchar_t *known = NULL;
    const bool found = SHGetKnownFolderPath(&FOLDERID_RoamingAppData, 0, NULL, &known) == S_OK;
    char *folder = wide_to_path(found ? known : L".");
    CoTaskMemFree(known);
    return folder;
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

bool native_status(const char *path, FileStatus *status)
{
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    BY_HANDLE_FILE_INFORMATION about = {0};
    FILE_BASIC_INFO times = {0};
    const bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK &&
                            GetFileInformationByHandle(file, &about) &&
                            GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    const bool is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    *status = (FileStatus){
        .is_ordinary = is_on_disk && !is_folder,
        .is_folder = is_folder,
        .size = (int64_t)joined(about.nFileSizeHigh, about.nFileSizeLow),
        .disk = about.dwVolumeSerialNumber,
        .number = joined(about.nFileIndexHigh, about.nFileIndexLow),
        .written_at = (double)times.LastWriteTime.QuadPart / TICKS_A_SECOND - SECONDS_BEFORE_1970,
        // A FAT disk keeps only the second of these.
        .changed_at = (uint64_t)times.ChangeTime.QuadPart + (uint64_t)times.LastWriteTime.QuadPart,
    };
    return true;
}

Strings native_list(const char *folder)
{
    char *pattern = path_join(folder, "*");
    wchar_t *wide = wide_from_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wide, &entry);
    free(wide);
    free(pattern);
    Strings names = {0};
    if (listing == INVALID_HANDLE_VALUE)
        return names;
    do
        ARRAY_PUSH(names, wide_to_utf8(entry.cFileName));
    while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return names;
}

void native_make_folder(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    CreateDirectoryW(wide, NULL);
    free(wide);
}

void native_remove(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    DeleteFileW(wide);
    free(wide);
}

FileHandle native_open_to_read(const char *path)
{
    HANDLE file;
    int waited_ms = 0;
    do
        file = open_path(path, GENERIC_READ, SHARED, OPEN_EXISTING);
    while (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION &&
           wait_a_moment(&waited_ms));
    return (FileHandle)file;
}

int native_read(FileHandle file, char *bytes, int most)
{
    DWORD count;
    if (ReadFile(handle_of(file), bytes, (DWORD)most, &count, NULL))
        return (int)count;
    return GetLastError() == ERROR_BROKEN_PIPE ? 0 : -1;
}

bool native_write(FileHandle file, const char *bytes, int size)
{
    for (DWORD done = 0, count; done < (DWORD)size; done += count)
        if (!WriteFile(handle_of(file), bytes + done, (DWORD)size - done, &count, NULL))
            return false;
    return true;
}

bool native_sync(FileHandle file)
{
    return FlushFileBuffers(handle_of(file));
}

void native_close(FileHandle file)
{
    CloseHandle(handle_of(file));
}

FileHandle native_create_held(const char *path, bool *is_taken)
{
    HANDLE file = open_path(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, CREATE_NEW);
    *is_taken = GetLastError() == ERROR_FILE_EXISTS;
    return (FileHandle)file;
}

// A reader that does not share it for writing is refused only if somebody is writing.
bool native_is_held(const char *path)
{
    HANDLE file = open_path(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

void native_remove_unless_held(const char *path)
{
    HANDLE file = open_path(path, DELETE, FILE_SHARE_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return;
    FILE_DISPOSITION_INFO removal = {TRUE};
    SetFileInformationByHandle(file, FileDispositionInfo, &removal, sizeof removal);
    CloseHandle(file);
}

bool native_has_name(FileHandle file)
{
    FILE_STANDARD_INFO about;
    return GetFileInformationByHandleEx(handle_of(file), FileStandardInfo, &about, sizeof about) &&
           !about.DeletePending && about.NumberOfLinks > 0;
}

// Unlike MoveFileEx, this replaces a file that is open, if its readers allow that. Only NTFS has
// it, and only since Windows 10.
static bool rename_over_readers(const wchar_t *from, const wchar_t *to)
{
    const FILE_INFO_BY_HANDLE_CLASS rename_info_ex = 22; // which MinGW 10 does not name
    HANDLE file =
        CreateFileW(from, DELETE, SHARED, NULL, OPEN_EXISTING, FILE_FLAG_WRITE_THROUGH, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const size_t name_size = wcslen(to) * sizeof(wchar_t);
    const size_t size = sizeof(FILE_RENAME_INFO) + name_size;
    FILE_RENAME_INFO *request = memory_new(1, size);
    request->Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    request->FileNameLength = (DWORD)name_size;
    memcpy(request->FileName, to, name_size);
    const bool renamed = SetFileInformationByHandle(file, rename_info_ex, request, (DWORD)size);
    free(request);
    CloseHandle(file);
    return renamed;
}

static bool rename_patiently(const char *from, const char *to, bool replaces)
{
    wchar_t *wide_from = wide_from_path(from);
    wchar_t *wide_to = wide_from_path(to);
    const DWORD manner = MOVEFILE_WRITE_THROUGH | (replaces ? MOVEFILE_REPLACE_EXISTING : 0);
    bool renamed;
    int waited_ms = 0;
    do
        renamed = (replaces && rename_over_readers(wide_from, wide_to)) ||
                  MoveFileExW(wide_from, wide_to, manner);
    while (!renamed &&
           (GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED) &&
           wait_a_moment(&waited_ms));
    // This folder can be written to, so Windows is denying access to a file that is open.
    if (!renamed && replaces && GetLastError() == ERROR_ACCESS_DENIED &&
        !(GetFileAttributesW(wide_to) & FILE_ATTRIBUTE_READONLY))
        SetLastError(ERROR_SHARING_VIOLATION);
    release(wide_from);
    release(wide_to);
    return renamed;
}

bool native_move(const char *from, const char *to)
{
    return rename_patiently(from, to, false);
}

bool native_replace(const char *from, const char *to)
{
    return rename_patiently(from, to, true);
}

// A file has its folder's permissions, and a user's folder is closed to the others.
void native_copy_permissions(FileHandle file, const char *original)
{
    (void)file, (void)original;
}

bool native_make_private(const char *path)
{
    (void)path;
    return true;
}

void native_copy_times(FileHandle file, const char *original)
{
    HANDLE source = look_at(original);
    if (source == INVALID_HANDLE_VALUE)
        return;
    FILETIME read;
    FILETIME written;
    if (GetFileTime(source, NULL, &read, &written))
        SetFileTime(handle_of(file), NULL, &read, &written);
    CloseHandle(source);
}

FileHandle native_lock_folder(const char *folder)
{
    FileStatus status;
    if (!native_status(folder, &status))
        return NO_HANDLE;
    char name[MAX_PATH];
    snprintf(name, sizeof name, "Global\\golemwood-%" PRIx64 "-%" PRIx64, status.disk,
             status.number);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (!mutex)
        return NO_HANDLE;
    WaitForSingleObject(mutex, INFINITE); // which also ends when its owner dies
    return (FileHandle)mutex;
}

void file_unlock(FileHandle lock)
{
    if (lock == NO_HANDLE)
        return;
    ReleaseMutex(handle_of(lock));
    native_close(lock);
}
