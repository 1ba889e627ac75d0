/* What a C or C++ program calls when it is built to show its lines and its variables. */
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

typedef void RunnerRead(const volatile void *item, unsigned long size);

typedef struct RunnerVariable {
    const char *name;
    const volatile void *start;
    RunnerRead *read;
    unsigned long sizes[8]; /* Its own, those of its rows and items if it is an array, and then 0. */
    struct RunnerVariable *older;
} RunnerVariable;

/* Only the first variable that a declaration makes is read. */
RUNNER_C void runner_declare(RunnerVariable *variable, char *was_declared);
RUNNER_C void runner_forget(RunnerVariable *variable);

/* Goes into a field, or with none into an item, unless that is too deep; and comes back. */
RUNNER_C int runner_into(const char *field, long index);
RUNNER_C void runner_back(void);
RUNNER_C int runner_is_item(void);
/* Whether to read a collection's item. `first_number` is room to count in. */
RUNNER_C int runner_goes_on(long index, long *first_number);
RUNNER_C void runner_number(long long number);
RUNNER_C RunnerRead runner_words;

#ifdef __cplusplus

/* So many zeros lie around each global. A read of row -1 then finds what it most often does unprobed. */
enum { RUNNER_PADDING = 1024 };

/* The size of the block that `new[]` made at `start`, or 0 if it made none. */
unsigned long runner_block_size(const void *start);

/* Of the overloads of runner_parts that suit a type, that with the highest rank reads it. */
template <int N> struct RunnerRank : RunnerRank<N - 1> {};
template <> struct RunnerRank<0> {};

template <class T> const volatile void *runner_address(const T &value) {
    return &reinterpret_cast<const volatile char &>(value); /* It may have an operator &. */
}
template <class T> void runner_part(const char *field, long index, const T &value) {
    if (!runner_into(field, index)) return;
    runner_parts(value, RunnerRank<5>());
    runner_back();
}

template <class T> auto runner_parts(const T &value, RunnerRank<5>) -> decltype(value.runner_fields()) {
    value.runner_fields();
}
template <class T> auto runner_parts(T *const &to, RunnerRank<4>) -> decltype(void(to[0]), void(runner_block_size(to))) {
    long length = runner_block_size(to) / sizeof(T), first_number;
    for (long index = 0; index < length && runner_goes_on(index, &first_number); index++) {
        runner_part(nullptr, index, to[index]);
    }
}
/* A pointer to one record is too often left unset, unless it is an item of a collection. */
template <class T> auto runner_parts(T *const &to, RunnerRank<5>) -> decltype(to->runner_fields()) {
    if (runner_block_size(to)) runner_parts(to, RunnerRank<4>());
    else if (runner_is_item() && to) to->runner_fields();
}
template <class T> auto runner_parts(const T &value, RunnerRank<4>) -> decltype(void(char(value % 1)), void(char(value))) {
    runner_number((long long)value);
}
template <class T> auto runner_parts(const T &pair, RunnerRank<4>) -> decltype(void(pair.second)) {
    runner_part("first", 0, pair.first);
    runner_part("second", 0, pair.second);
}

/* A map's key is an index, or a pair of them. */
template <class K, class V> auto runner_entry(const K &key, const V &value, int) -> decltype(void(long(key))) {
    runner_part(nullptr, long(key), value);
}
template <class K, class V> auto runner_entry(const K &key, const V &value, int) -> decltype(void(long(key.first))) {
    if (!runner_into(nullptr, long(key.first))) return;
    runner_entry(key.second, value, 0);
    runner_back();
}
template <class K, class V> void runner_entry(const K &, const V &, long) {}
template <class T, class = typename T::mapped_type> void runner_parts(const T &map, RunnerRank<3>) {
    for (const auto &entry : map) runner_entry(entry.first, entry.second, 0);
}

template <class T> void runner_items(const T &items) {
    long index = 0, first_number;
    for (const auto &item : items) {
        if (!runner_goes_on(index, &first_number)) break;
        runner_part(nullptr, index++, item);
    }
}
template <class T, class = typename T::const_iterator> void runner_parts(const T &items, RunnerRank<2>) {
    runner_items(items);
}
template <class T, decltype(sizeof 0) N> void runner_parts(const T (&items)[N], RunnerRank<2>) {
    runner_items(items);
}
template <class T> void runner_parts(const T &value, RunnerRank<0>) {
    runner_words(runner_address(value), sizeof value);
}

template <class T> RunnerRead *runner_reader(const T &) {
    return [](const volatile void *item, unsigned long) { runner_parts(*(const T *)item, RunnerRank<5>()); };
}

struct RunnerGuard : RunnerVariable {
    RunnerGuard(RunnerVariable variable, char *was_declared) : RunnerVariable(variable) {
        runner_declare(this, was_declared);
    }
    ~RunnerGuard() { runner_forget(this); }
};

#define RUNNER_LOCAL(guard, name, item, ...) \
    static char guard##_was;                 \
    RunnerGuard guard({name, runner_address(item), runner_reader(item), {__VA_ARGS__}, 0}, &guard##_was);
#define RUNNER_GLOBAL(guard, ...) \
    char guard##_before[RUNNER_PADDING]; RUNNER_LOCAL(guard, __VA_ARGS__) char guard##_after[RUNNER_PADDING];
#define RUNNER_FIELDS(fields) public: void runner_fields() const { fields }
#define RUNNER_FIELD(field) runner_part(#field, 0, this->field);

#else

#define RUNNER_LOCAL(guard, name, item, ...)                                                          \
    static char guard##_was;                                                                          \
    RunnerVariable guard __attribute__((cleanup(runner_forget))) = {name, &item, runner_words, {__VA_ARGS__}, 0}; \
    runner_declare(&guard, &guard##_was);
#define RUNNER_GLOBAL(guard, name, item, ...)                                      \
    static char guard##_was;                                                       \
    static RunnerVariable guard = {name, &item, runner_words, {__VA_ARGS__}, 0};   \
    __attribute__((constructor)) static void guard##_begins(void) { runner_declare(&guard, &guard##_was); }
#define RUNNER_FIELDS(fields)

#endif
#endif
