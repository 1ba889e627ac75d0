/* Linked into every C and C++ program, and compiled as either. */
#include <stdio.h>

#include "prelude.h"

#ifdef _WIN32
/* Declared here, as <windows.h> takes longer to compile than most programs. */
RUNNER_C __declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned mode);
enum { NO_ERROR_DIALOGS = 3 };
#endif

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
