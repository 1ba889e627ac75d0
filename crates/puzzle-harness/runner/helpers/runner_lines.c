/* Tells where a C or C++ program is. src/source/inspect/mod.rs describes the findings. */
#include <stdio.h>
#include <stdlib.h>

#include "runner_lines.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static void *map(const char *path, unsigned size) {
    HANDLE file = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              NULL, OPEN_ALWAYS, 0, NULL);
    HANDLE mapping = CreateFileMappingA(file, NULL, PAGE_READWRITE, 0, size, NULL);
    return MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, size);
}
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

static void *map(const char *path, unsigned size) {
    int file = open(path, O_RDWR);
    if (ftruncate(file, size)) return NULL;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    return memory == MAP_FAILED ? NULL : memory;
}
#endif

/* A prime, so that samples do not keep step with a loop. */
enum { STEPS_PER_SAMPLE = 100003, MOST_FRAMES = 30 };

/* Mapped to the start of the findings, so that it outlives any crash. */
static volatile unsigned *current;
static FILE *findings;
static unsigned calls[MOST_FRAMES], depth, steps;

static void sample(void) {
    unsigned frame = 0;
    fputs("stack\t", findings);
    /* The outermost call is the one of `main`, from no line. */
    for (; frame + 1 < depth && frame + 1 < MOST_FRAMES; frame++) {
        fprintf(findings, "/%u=%u ", frame, calls[frame + 1]);
    }
    fprintf(findings, "/%u=%u\n", frame, *current);
    fflush(findings);
}

void runner_at(unsigned line) {
    *current = line;
    if (++steps % STEPS_PER_SAMPLE == 0) sample();
}

unsigned runner_enter(void) {
    if (!current) {
        findings = fopen("../findings", "ab");
        current = (volatile unsigned *)map("../findings", sizeof *current);
        if (!current || !findings) abort();
    }
    if (depth < MOST_FRAMES) calls[depth] = *current;
    depth++;
    return *current;
}

void runner_return(unsigned *call) {
    depth--;
    *current = *call;
}
