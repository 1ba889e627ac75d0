/* Reads and watches a C or C++ program's variables. src/source/inspect/mod.rs describes the orders. */

/* How many ints an item of unknown type is taken for, and how many steps a path has, at most. */
enum { MOST_WORDS = 8, DEEPEST = 4 };

/* The way to the number that is being read: a field's name, or else an index. */
static struct {
    const char *field;
    long index;
} path[DEEPEST];
static int depth, side, is_watching, is_printing;
static long numbers_read;
static unsigned long long checksum;
/* The names that the order gives, each between spaces. */
static const char *wanted;
/* The newest variable that is alive and wanted. */
static RunnerVariable *newest;

int runner_into(const char *field, long index) {
    if (depth == DEEPEST) return 0;
    path[depth].field = field;
    path[depth++].index = index;
    return 1;
}

void runner_back(void) { depth--; }

int runner_is_item(void) { return depth && !path[depth - 1].field; }

int runner_goes_on(long index, long *first_number) {
    int is_outermost = 1;
    for (int step = 0; step < depth; step++) is_outermost &= path[step].field != NULL;
    if (!index) *first_number = numbers_read;
    long most = 2L * side * side;
    return index < side || (is_outermost && index < most && numbers_read - *first_number < most);
}

void runner_number(long long number) {
    numbers_read++;
    checksum = checksum * 1000003 + number + 1;
    if (!is_printing) return;
    for (int step = 0; step < depth; step++) {
        if (!path[step].field) fprintf(findings, "[%ld]", path[step].index);
        else if (*path[step].field) fprintf(findings, ".%s", path[step].field);
        else fprintf(findings, "#%ld", path[step].index);
    }
    fprintf(findings, "=%lld ", number);
}

void runner_words(const volatile void *item, unsigned long size) {
    if (size == sizeof(char)) runner_number(*(const volatile char *)item);
    if (size == sizeof(short)) runner_number(*(const volatile short *)item);
    for (unsigned word = 0; word < size / sizeof(int) && word < MOST_WORDS && runner_into("", word); word++) {
        runner_number(((const volatile int *)item)[word]);
        runner_back();
    }
}

/* `sizes` are those of an array at `start`, of its rows and of its items. */
static void read_array(const volatile char *start, const unsigned long *sizes, RunnerRead *read) {
    long first_number;
    if (!sizes[1]) read(start, sizes[0]);
    for (long index = 0; sizes[1] && index < (long)(sizes[0] / sizes[1]); index++) {
        if (!runner_goes_on(index, &first_number) || !runner_into(NULL, index)) break;
        read_array(start + index * sizes[1], sizes + 1, read);
        runner_back();
    }
}

/* Takes a variable's checksum; and if it `prints`, ends a row of the findings with its numbers. */
static void read_variable(const RunnerVariable *variable, int prints) {
    is_printing = prints;
    checksum = 0;
    if (prints) fputc('\t', findings);
    read_array((const volatile char *)variable->start, variable->sizes, variable->read);
    if (prints) fputc('\n', findings);
}

static void watch(void) {
    unsigned long long before = checksum;
    if (!is_watching || !newest) return;
    read_variable(newest, 0);
    if (checksum == before) return;
    print_stack(stack->line);
    read_variable(newest, 1);
}

/* Reports each variable that is newer than `kept`, as its life ends. */
static void forget_down_to(RunnerVariable *kept) {
    watch();
    for (; newest && newest != kept; newest = newest->older) {
        if (is_watching) continue;
        fputs(newest->name, findings);
        read_variable(newest, 1);
    }
    fflush(findings);
}

static void forget_all(void) { forget_down_to(NULL); }

static void take_order(void) {
    const char *order = getenv("RUNNER_ORDER");
    char *names = NULL;
    if (!stack) start_stack();
    side = (int)strtol(order + strcspn(order, " "), &names, 10);
    wanted = names;
    is_watching = *order == 'w';
    atexit(forget_all);
}

void runner_declare(RunnerVariable *variable, char *was_declared) {
    if (*was_declared) return;
    *was_declared = 1;
    if (!wanted) take_order();
    char word[256];
    snprintf(word, sizeof word, " %s ", variable->name);
    if (strchr(wanted, '@') && !strstr(wanted, word)) return;
    variable->older = newest;
    newest = variable;
}

void runner_forget(RunnerVariable *variable) {
    const RunnerVariable *alive = newest;
    while (alive && alive != variable) alive = alive->older;
    if (alive) forget_down_to(variable->older);
}

#ifdef __cplusplus
/* What stands before each block of `new[]`. While variables are read, no block is freed. */
static struct Block {
    Block *older;
    size_t size;
} *newest_block;

void *operator new[](size_t size) {
    Block *block = (Block *)operator new(sizeof(Block) + size);
    *block = {newest_block, size};
    newest_block = block;
    return block + 1;
}

void operator delete[](void *start) noexcept {
    if (!stack) start_stack();
    if (start && stack != &unmapped) operator delete((Block *)start - 1);
}

unsigned long runner_block_size(const void *start) {
    const Block *block = newest_block;
    while (block && block + 1 != start) block = block->older;
    return block ? block->size : 0;
}
#endif
