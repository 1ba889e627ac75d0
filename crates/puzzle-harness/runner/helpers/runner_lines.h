/* What a C or C++ program calls when it is built to show the line that it is at. */
#ifndef RUNNER_LINES_H
#define RUNNER_LINES_H

#include "prelude.h"

RUNNER_C void runner_at(unsigned line);
/* Gives the line of the call. */
RUNNER_C unsigned runner_enter(void);
RUNNER_C void runner_return(unsigned *call);

/* Stands first in each function, and goes back to the caller's line when the function returns. */
#ifdef __cplusplus
struct RunnerFrame {
    unsigned call;
    ~RunnerFrame() { runner_return(&call); }
};
#define RUNNER_FRAME RunnerFrame runner_frame = {runner_enter()}
#else
#define RUNNER_FRAME unsigned runner_frame __attribute__((cleanup(runner_return))) = runner_enter()
#endif
#endif
