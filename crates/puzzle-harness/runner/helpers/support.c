/* Linked into every C and C++ program, and compiled as either. */
#include <stdio.h>
#include <string.h>

#include "prelude.h"

#ifdef _WIN32
/* Declared here, as <windows.h> takes longer to compile than most programs. */
RUNNER_C __declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned mode);
enum { NO_ERROR_DIALOGS = 3 };
#endif

static int exists(const char *path) {
    FILE *file = fopen(path, "r");
    return file && !fclose(file);
}

static int is_device(const char *path) {
    static const char *const names[] = {"CON", "con", "CONIN$", "CONOUT$", "NUL", "nul", NULL};
    const char *const *name = names;
    while (*name && strcmp(path, *name)) name++;
    return *name || !strncmp(path, "/dev/", strlen("/dev/"));
}

const char *runner_file(const char *path, const char *mode, int line) {
    static const char input[] = "../own-input";
    if (!path || is_device(path)) return path;
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1])) name--;
    int writes = *mode != 'r';
    FILE *log = fopen("../opened", "ab");
    if (log) {
        fprintf(log, "%c %d %s\n", writes ? 'w' : 'r', line, name);
        fclose(log);
    }
    return !writes && !exists(name) && exists(input) ? input : name;
}

#ifndef __cplusplus
__attribute__((constructor))
#endif
static int start(void) {
#ifdef _WIN32
    SetErrorMode(NO_ERROR_DIALOGS);
#endif
    /* An answer is then seen even if a crash or a hang follows it. */
    return setvbuf(stdout, NULL, _IONBF, 0);
}

#ifdef __cplusplus
int runner_started = start();
#endif
