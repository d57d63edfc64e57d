/* packaging/windows/manifest.xml makes UTF-8 the program's code page, so the functions that end in
 * A, and C's own, take the same paths as SDL's do. */
#include "platform/system.h"

#define WIN32_LEAN_AND_MEAN
#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "core/array.h"

enum {
    SHARE_EVERYTHING = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    MOST_BUSY_TRIES = 50,
    BUSY_WAIT_MS = 10,
    LONGEST_PATH = 4096,
    STREAM_BUFFER_BYTES = 4096,
    NS_PER_FILE_TIME = 100,
};

static const struct {
    DWORD windows;
    int c;
} ERRORS[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_ACCESS_DENIED, EACCES},    {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_FILE_EXISTS, EEXIST},      {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_DISK_FULL, ENOSPC},        {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_SHARING_VIOLATION, EBUSY}, {ERROR_INVALID_NAME, EINVAL},
    {ERROR_DIRECTORY, ENOTDIR},       {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
};

/* What Windows last complained of, as an `errno`. */
static int last_error(void)
{
    const DWORD error = GetLastError();
    for (int i = 0; i < COUNT_OF(ERRORS); i++) {
        if (ERRORS[i].windows == error) {
            return ERRORS[i].c;
        }
    }
    return EIO;
}

/* Windows refuses to replace a file that is being read, and to read one that is being replaced.
 * Another copy of the game, or a virus scanner, needs only a moment. */
static bool waited_for_busy_file(int *tries)
{
    const DWORD error = GetLastError();
    if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) ||
        ++*tries == MOST_BUSY_TRIES) {
        return false;
    }
    Sleep(BUSY_WAIT_MS);
    return true;
}

static HANDLE open_handle(const char *path, DWORD access, DWORD creation)
{
    const DWORD even_a_folder = access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0;
    return CreateFileA(path, access, SHARE_EVERYTHING, NULL, creation, even_a_folder, NULL);
}

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

static UINT console_code_page; /* as it was found */

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

static bool leads_somewhere(DWORD standard_handle)
{
    return GetFileType(GetStdHandle(standard_handle)) != FILE_TYPE_UNKNOWN;
}

static void connect_stream(FILE *stream, bool is_connected, const char *device)
{
    if (is_connected) {
        _setmode(_fileno(stream), _O_BINARY); /* or a PNG's line feeds would gain returns */
    } else {
        freopen(device, "wb", stream);
    }
    /* Or a console would get the bytes of one letter one by one, and garble it. */
    setvbuf(stream, NULL, _IOFBF, STREAM_BUFFER_BYTES);
}

/* A windowed program opens no console, and has to ask for the one that it was started from. */
void system_start(void)
{
    const bool has_stdout = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool has_stderr = leads_somewhere(STD_ERROR_HANDLE);
    AttachConsole(ATTACH_PARENT_PROCESS); /* even with nothing to print there, for its Ctrl+C */
    console_code_page = GetConsoleOutputCP();
    const bool has_console = console_code_page != 0;
    connect_stream(stdout, has_stdout, has_console ? "CONOUT$" : "NUL");
    connect_stream(stderr, has_stderr, has_console ? "CONOUT$" : "NUL");
    if (has_console) {
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_console);
    }
}

bool system_has_terminal(void)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(_fileno(stderr)), &mode) != 0;
}

const char *system_video_drivers(void)
{
    return NULL;
}

/* Direct3D works on any adapter, by emulation if need be. One that has no maker, or is Microsoft's
 * own, is only software. */
bool system_may_have_gpu(void)
{
    DISPLAY_DEVICEA adapter = {.cb = sizeof adapter};
    for (DWORD i = 0; EnumDisplayDevicesA(NULL, i, &adapter, 0); i++) {
        if (strstr(adapter.DeviceID, "VEN_0000") == NULL &&
            strstr(adapter.DeviceID, "VEN_1414") == NULL) {
            return true;
        }
    }
    return false;
}

bool system_find_home(void)
{
    return true;
}

const char *system_home(void)
{
    return getenv("USERPROFILE");
}

const char *system_file_name(const char *path)
{
    const char *name = path[0] != '\0' && path[1] == ':' ? path + 2 : path;
    for (const char *at = name; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static FileFacts facts_of(HANDLE file)
{
    const DWORD type = GetFileType(file);
    if (type == FILE_TYPE_CHAR || type == FILE_TYPE_PIPE) {
        return (FileFacts){.kind = type == FILE_TYPE_CHAR ? FILE_DEVICE : FILE_PIPE};
    }
    BY_HANDLE_FILE_INFORMATION about;
    if (!GetFileInformationByHandle(file, &about)) {
        return (FileFacts){.kind = FILE_OTHER};
    }
    const bool is_folder = (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    const FILETIME changed = about.ftLastWriteTime;
    return (FileFacts){
        .kind = is_folder ? FILE_FOLDER : FILE_ORDINARY,
        .device = about.dwVolumeSerialNumber,
        .number = joined(about.nFileIndexHigh, about.nFileIndexLow),
        .size = joined(about.nFileSizeHigh, about.nFileSizeLow),
        .changed_ns = joined(changed.dwHighDateTime, changed.dwLowDateTime) * NS_PER_FILE_TIME,
        .is_read_only = !is_folder && (about.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0};
}

static bool is_open_as(FILE *stream, const FileFacts *file)
{
    const FileFacts open = facts_of(handle_of(_fileno(stream)));
    return open.kind == FILE_ORDINARY && open.device == file->device && open.number == file->number;
}

int system_look_at(const char *path, FileFacts *facts)
{
    *facts = (FileFacts){.kind = FILE_MISSING};
    HANDLE file = open_handle(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return last_error() == ENOENT ? 0 : last_error();
    }
    *facts = facts_of(file);
    CloseHandle(file);
    facts->is_stdout = is_open_as(stdout, facts);
    facts->is_stderr = is_open_as(stderr, facts);
    return 0;
}

/* FindFirstFileA has room for too few bytes of UTF-8, and would stop at a long Chinese name. */
int system_list_folder(const char *path, NameVisitor visit, void *target)
{
    char pattern[LONGEST_PATH];
    wchar_t wide_pattern[LONGEST_PATH];
    snprintf(pattern, sizeof pattern, "%s\\*", path);
    MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide_pattern, LONGEST_PATH);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    do {
        char name[LONGEST_PATH];
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        visit(target, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return 0;
}

int system_follow_links(TextBuffer *path)
{
    const DWORD attributes = GetFileAttributesA(path->bytes);
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return 0;
    }
    HANDLE file = open_handle(path->bytes, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    char target[LONGEST_PATH];
    const DWORD size = GetFinalPathNameByHandleA(file, target, sizeof target, 0);
    CloseHandle(file);
    if (size == 0 || size >= sizeof target) {
        return ENAMETOOLONG;
    }
    path->size = 0;
    text_append(path, (Text){target, size});
    return 0;
}

/* Unlike fopen, this leaves other programs free to remove or rename the file. */
int system_open(const char *path, const char *mode, FILE **file)
{
    const bool reads = mode[0] == 'r';
    HANDLE handle = INVALID_HANDLE_VALUE;
    int tries = 0;
    do {
        handle = reads ? open_handle(path, GENERIC_READ, OPEN_EXISTING)
                       : open_handle(path, GENERIC_WRITE, OPEN_ALWAYS);
    } while (handle == INVALID_HANDLE_VALUE && waited_for_busy_file(&tries));
    if (handle == INVALID_HANDLE_VALUE) {
        const int error = last_error();
        return error == EACCES && system_is_special_file(path) ? EISDIR : error;
    }
    *file = _fdopen(_open_osfhandle((intptr_t)handle, reads ? _O_RDONLY : _O_APPEND), mode);
    return *file != NULL ? 0 : errno;
}

/* A new file takes its permissions from its folder. */
void system_copy_permissions(const char *from, const char *to)
{
    (void)from;
    (void)to;
}

int system_make_folder(const char *path)
{
    return CreateDirectoryA(path, NULL) || last_error() == EEXIST ? 0 : last_error();
}

int system_write_synced(const char *path, Text contents)
{
    HANDLE file = open_handle(path, GENERIC_WRITE, CREATE_NEW);
    if (file == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    DWORD written = 0;
    const bool is_on_disk = WriteFile(file, contents.bytes, (DWORD)contents.size, &written, NULL) &&
                            written == contents.size && FlushFileBuffers(file);
    const int error = is_on_disk ? 0 : last_error();
    CloseHandle(file);
    return error;
}

int system_replace(const char *from, const char *to, const char *folder)
{
    (void)folder; /* writing through covers it */
    int tries = 0;
    while (!MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        if (!waited_for_busy_file(&tries)) {
            return last_error();
        }
    }
    return 0;
}

int system_open_lock_file(const char *path)
{
    HANDLE file = open_handle(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        errno = last_error();
        return -1;
    }
    return _open_osfhandle((intptr_t)file, 0);
}

/* Any other failure is a file system with no locks, where saving beats not saving. */
int system_lock_byte(int lock, int place, bool take)
{
    /* Windows would refuse a lock even to the process that has it. */
    UnlockFile(handle_of(lock), (DWORD)place, 0, 1, 0);
    const bool refused = take && !LockFile(handle_of(lock), (DWORD)place, 0, 1, 0);
    return refused && GetLastError() == ERROR_LOCK_VIOLATION ? EAGAIN : 0;
}

void system_unlock(int lock)
{
    system_lock_byte(lock, 0, false); /* closing alone may take a while to give it up */
    _close(lock);
}

/* This has a thread of its own. When a console closes, the game ends as soon as it returns. */
static BOOL WINAPI ask_to_quit(DWORD reason)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    if (reason == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void system_quit_on_hangup(void)
{
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
}

/* Windows does so unasked. */
void system_return_large_blocks(void)
{
}
