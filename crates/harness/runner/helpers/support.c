/* Linked into every C and C++ program, and compiled as either. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "prelude.h"

#ifdef _WIN32
/* Declared here, as <windows.h> takes longer to compile than most programs. */
RUNNER_C __declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned mode);
enum { NO_ERROR_DIALOGS = 3 };
#endif

#ifdef __linux__
/* The library's own is always in /tmp, where Landlock forbids it. */
FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    FILE *file = fdopen(mkstemp(name), "w+b");
    remove(name);
    return file;
}
#endif

static int opens(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    return file && !fclose(file);
}

static int is_device(const char *path) {
    static const char *const names[] = {"CON", "con", "CONIN$", "CONOUT$", "NUL", "nul", NULL};
    const char *const *name = names;
    while (*name && strcmp(path, *name)) name++;
    return *name || strstr(path, "/dev/") == path || strstr(path, "/proc/") == path;
}

const char *runner_file(const char *path, const char *mode, int line) {
    static char input[FILENAME_MAX], opened[FILENAME_MAX];
    if (!path || is_device(path)) return path;
    snprintf(input, sizeof input, "%s/own-input", getenv("RUNNER_WORKER"));
    snprintf(opened, sizeof opened, "%s/opened", getenv("RUNNER_WORKER"));
    int writes = *mode != 'r';
    int leads_out = strspn(path, "/\\") || strchr(path, ':') || strstr(path, "..");
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1])) name--;
    if (name > path && !leads_out && opens(path, writes ? "a" : "r")) name = path;
    if (!writes && opens(name, "r")) return name;
    FILE *log = fopen(opened, "ab");
    if (log) {
        fprintf(log, "%c %d %s\n", writes ? 'w' : 'r', line, writes ? name : "../own-input");
        fclose(log);
    }
    return !writes && opens(input, "r") ? input : name;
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

#ifdef RUNNER_PROBE_H
#include "runner_lines.c" /* As one file, which is quicker to compile than three. */
#include "runner_variables.c"
#endif
