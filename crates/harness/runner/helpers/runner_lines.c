/* Tells where a C or C++ program is. src/source/inspect/mod.rs describes the findings. */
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
enum { STEPS_PER_SAMPLE = 100003, MOST_CALLS = 61 };

typedef struct {
    unsigned line, count;
    unsigned calls[MOST_CALLS]; /* `count` lines, the outermost first, and none twice */
    char end_of_row[4];
} Stack;

/* For the order `line`, it is mapped to the start of the findings, so that it outlives any crash. */
static Stack unmapped;
static volatile Stack *stack;
static FILE *findings;
static unsigned steps;

static void start_stack(void) {
    const char *order = getenv("RUNNER_ORDER");
    stack = &unmapped;
    findings = fopen("../findings", "ab");
    if (!order || !findings) abort();
    if (strcmp(order, "line")) return;
    stack = (Stack *)map("../findings", sizeof(Stack));
    if (!stack) abort();
    stack->end_of_row[3] = '\n';
}

static void print_stack(unsigned line) {
    fprintf(findings, "%u", line);
    for (unsigned call = stack->count; call--;) fprintf(findings, " %u", stack->calls[call]);
}

/* Puts any change of a variable that is watched down to the line that has just been left. */
static void watch(void);

void runner_at(unsigned line) {
    if (!stack) start_stack();
    watch();
    stack->line = line;
    if (stack == &unmapped || ++steps % STEPS_PER_SAMPLE) return;
    fputs("busy\t", findings);
    print_stack(line);
    fputc('\n', findings);
    fflush(findings);
}

RunnerCaller runner_enter(void) {
    if (!stack) start_stack();
    RunnerCaller caller = {stack->line, stack->count};
    int is_new = caller.line && caller.count < MOST_CALLS;
    for (unsigned call = 0; call < caller.count; call++) is_new &= stack->calls[call] != caller.line;
    if (is_new) {
        stack->calls[caller.count] = caller.line;
        stack->count = caller.count + 1;
    }
    return caller;
}

void runner_return(RunnerCaller *caller) {
    watch();
    stack->line = caller->line;
    stack->count = caller->count;
}
