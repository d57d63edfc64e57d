/* bumper-bears.com, which runs the game beside it and ends with the game's exit status.
 *
 * A console does not wait for a windowed program. It does wait for this one, which it prefers to
 * the .exe of the same name. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768
};

/* The game shares the console, so it hears Ctrl+C for itself, and may want to save first. */
static BOOL WINAPI leave_it_to_the_game(DWORD reason)
{
    (void)reason;
    return TRUE;
}

static bool start_game(PROCESS_INFORMATION *game)
{
    static wchar_t path[LONGEST_PATH];
    GetModuleFileNameW(NULL, path, LONGEST_PATH);
    wchar_t *const ending = wcsrchr(path, L'.');
    if (ending == NULL || _wcsicmp(ending, L".com") != 0) {
        return false; /* renamed to .exe, it would start itself for ever */
    }
    wmemcpy(ending, L".exe", wcslen(ending));
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    return CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, game);
}

int main(void)
{
    SetConsoleCtrlHandler(leave_it_to_the_game, TRUE);
    PROCESS_INFORMATION game;
    if (!start_game(&game)) {
        fputs("bumper-bears: cannot start bumper-bears.exe, which belongs beside this\n", stderr);
        return EXIT_FAILURE;
    }
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
