/* What a C or C++ program calls when it is built to show the line that it is at. */
#ifndef RUNNER_LINES_H
#define RUNNER_LINES_H

#include "prelude.h"

/* How libc++ was asked to check a vector's bounds before version 15, which refuses it. */
#if defined(_LIBCPP_HARDENING_MODE) && __clang_major__ < 15 && !defined(__APPLE__)
#define _LIBCPP_DEBUG 0
#endif

/* The line of a call, and how many calls had led there. */
typedef struct {
    unsigned line, count;
} RunnerCaller;

RUNNER_C void runner_at(unsigned line);
RUNNER_C RunnerCaller runner_enter(void);
RUNNER_C void runner_return(RunnerCaller *caller);

/* Stands first in each function, and goes back to the caller's line when the function returns. */
#ifdef __cplusplus
struct RunnerFrame {
    RunnerCaller caller;
    ~RunnerFrame() { runner_return(&caller); }
};
#define RUNNER_FRAME RunnerFrame runner_frame = {runner_enter()}
#else
#define RUNNER_FRAME RunnerCaller runner_frame __attribute__((cleanup(runner_return))) = runner_enter()
#endif
#endif
