/* Keeps the current line in a file that is mapped into memory, so that it outlives any crash. */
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

volatile unsigned *runner_line(void) {
    static volatile unsigned *line;
    if (!line) line = (volatile unsigned *)map("../findings", sizeof *line);
    if (!line) abort();
    return line;
}
