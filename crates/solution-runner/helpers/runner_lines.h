/* What a C or C++ program calls when it is built to show the line that it is at. */
#ifndef RUNNER_LINES_H
#define RUNNER_LINES_H

#include "prelude.h"

RUNNER_C volatile unsigned *runner_line(void);

#define RUNNER_AT(line) (void)(*runner_line() = line)

/* Stands first in each function, and goes back to the caller's line when the function returns. */
#ifdef __cplusplus
struct RunnerFrame {
    unsigned line;
    ~RunnerFrame() { RUNNER_AT(line); }
};
#define RUNNER_FRAME RunnerFrame runner_frame = {*runner_line()}
#else
static inline void runner_return(unsigned *line) { RUNNER_AT(*line); }
#define RUNNER_FRAME unsigned runner_frame __attribute__((cleanup(runner_return))) = *runner_line()
#endif
#endif
