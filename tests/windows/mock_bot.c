// An outside bot for Windows. Its first argument says how it behaves.
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

static int is(char **arguments, const char *manner) {
    return strcmp(arguments[1], manner) == 0;
}

// The child keeps the bot's pipes open, and carries its second argument as a mark.
static void start_child(char **arguments) {
    _spawnl(_P_NOWAIT, _pgmptr, "mock_bot.exe", "sleeps", arguments[2], NULL);
}

int main(int count, char **arguments) {
    if (count < 3) return 2;
    if (is(arguments, "sleeps")) Sleep(INFINITE);
    for (int letter; (letter = getchar()) != EOF;) {
        if (letter != '\n') continue;
        if (is(arguments, "crashes")) RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, NULL);
        if (is(arguments, "leaves-a-child") || is(arguments, "hangs")) start_child(arguments);
        if (is(arguments, "leaves-a-child")) return 3;
        if (is(arguments, "hangs")) Sleep(INFINITE);
        puts("0");
        fflush(stdout);
    }
}
