/* What a C or C++ program calls when it is built to show its lines and its tables. */
#ifndef RUNNER_PROBE_H
#define RUNNER_PROBE_H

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

RUNNER_C void runner_place(const char *table, int form, long row, long col, const volatile void *cell,
                           unsigned long size);
/* Puts any change since the last step down to `line`, where 0 is unknown. */
RUNNER_C void runner_step(int line);
/* Copies every table, as the program may just have printed its answer. */
RUNNER_C void runner_look(void);
/* Copies a local table, and forgets where it was. */
RUNNER_C void runner_leave(const char **table);

/* A cell in a row that is all in one piece, a cell on its own, or an item of a flat table. */
enum { RUNNER_IN_ROW, RUNNER_ALONE, RUNNER_FLAT };
#define RUNNER_ROW(table, row, col, cell) RUNNER_PLACE(table, RUNNER_IN_ROW, row, col, cell)
#define RUNNER_CELL(table, row, col, cell) RUNNER_PLACE(table, RUNNER_ALONE, row, col, cell)
#define RUNNER_ITEM(table, index, cell) RUNNER_PLACE(table, RUNNER_FLAT, 0, index, cell)

#ifdef __cplusplus

/* Of each pair of overloads, the first takes what it can, and the second ignores the rest. */
template <class T> auto runner_index(const T &index, int) -> decltype(long(index % 1)) {
    return long(index);
}
template <class T> long runner_index(const T &, long) { return -1; }

template <class T> void runner_cell(const char *table, int form, long row, long col, const T &cell) {
    /* The cast gets round an operator &, such as libc++ has for the cells of a vector<bool>. */
    runner_place(table, form, row, col, &reinterpret_cast<const volatile char &>(cell), sizeof cell);
}

template <class T>
auto runner_rows(const char *table, const T &rows, int) -> decltype(void(rows.data()->data())) {
    for (unsigned row = 0; row < rows.size(); row++) {
        if (!rows[row].empty()) runner_cell(table, RUNNER_IN_ROW, row, 0, rows[row][0]);
    }
}
template <class T> void runner_rows(const char *, const T &, long) {}

struct RunnerLocal {
    const char *table;
    ~RunnerLocal() { runner_leave(&table); }
};

#define RUNNER_PLACE(table, form, row, col, cell) \
    runner_cell(table, form, runner_index(row, 0), runner_index(col, 0), cell)
/* All rows of a vector of vectors, which has just been assigned or has grown. */
#define RUNNER_ROWS(table, rows) runner_rows(table, rows, 0)
#define RUNNER_LOCAL(guard, table) RunnerLocal guard = {table}

#else

#define RUNNER_PLACE(table, form, row, col, cell) \
    runner_place(table, form, row, col, &cell, sizeof cell)
#define RUNNER_ROWS(table, rows)
#define RUNNER_LOCAL(guard, table) const char *guard __attribute__((cleanup(runner_leave))) = table

#endif
#endif
