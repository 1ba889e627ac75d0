/* Reads and watches a C or C++ program's tables. src/source/inspect/mod.rs describes the orders. */
#include "runner_lines.c" /* As one file, which is quicker to compile than two. */

/* A cell's type is unknown, so each of its first WORDS ints counts as a field. */
enum { MOST_TABLES = 256, STRIDE = 32, WORDS = 8 };

typedef struct {
    const char *address;
    int copy[WORDS];
} Cell;

typedef struct {
    const char *name;
    int is_flat, is_copied;
    unsigned long cell_size;
    Cell *cells; /* `side` rows of `width` */
} Table;

static Table tables[MOST_TABLES];
static int table_count, side, width, is_watching;
static char wanted[256];

/* Brings a table's copy up to date, and tells whether that changed it. */
static int copy(Table *table) {
    int has_changed = 0;
    for (Cell *cell = table->cells; cell < table->cells + side * width; cell++) {
        int now[WORDS] = {0};
        if (!cell->address) continue;
        table->is_copied = 1;
        if (table->cell_size == sizeof(short)) now[0] = *(const short *)cell->address;
        else memcpy(now, cell->address, table->cell_size < sizeof now ? table->cell_size : sizeof now);
        has_changed |= memcmp(now, cell->copy, sizeof now);
        memcpy(cell->copy, now, sizeof now);
    }
    return has_changed;
}

/* Ends a row of the findings with the numbers of a table's copy. */
static void print_words(const Table *table) {
    fputc('\t', findings);
    for (int field = 0; field < side * width * WORDS; field++) {
        int index = field / WORDS, word = field % WORDS, number = table->cells[index].copy[word];
        if (!number) continue;
        if (!table->is_flat) fprintf(findings, "/%d", index / width);
        fprintf(findings, "/%d/w%d=%d ", table->is_flat ? index : index % width, word, number);
    }
    fputc('\n', findings);
}

static void report(void) {
    for (Table *table = tables; table < tables + table_count && !is_watching; table++) {
        if (!table->is_copied) copy(table);
        fputs(table->name, findings);
        print_words(table);
    }
    fflush(findings);
}

static void take_order(void) {
    char verb[8] = "";
    const char *order = getenv("RUNNER_ORDER");
    findings = fopen("../findings", "ab");
    if (!order || !findings || sscanf(order, "%7s %d %255s", verb, &side, wanted) < 2) abort();
    width = side > STRIDE ? side : STRIDE;
    is_watching = !strcmp(verb, "watch");
    atexit(report);
}

static Table *find(const char *name) {
    for (Table *table = tables; table < tables + table_count; table++) {
        if (!strcmp(table->name, name)) return table;
    }
    return NULL;
}

void runner_place(const char *name, int form, long row, long col, const volatile void *cell,
                  unsigned long size) {
    if (!findings) take_order();
    if (size < sizeof(short) || (*wanted && strcmp(name, wanted))) return;
    if (row < 0 || row >= side || col < 0 || col >= (form == RUNNER_FLAT ? side * width : side)) return;
    Table *table = find(name);
    if (!table) {
        Table fresh = {name, form == RUNNER_FLAT, 0, size, NULL};
        if (table_count == MOST_TABLES) return;
        fresh.cells = (Cell *)calloc(side * width, sizeof(Cell));
        *(table = &tables[table_count++]) = fresh;
    }
    Cell *cells = table->cells + row * width;
    cells[col].address = (const char *)cell;
    for (long other = 0; form == RUNNER_IN_ROW && other < side; other++) {
        cells[other].address = (const char *)cell + (other - col) * (long)size;
    }
}

void runner_step(int line) {
    if (!is_watching || !table_count || !copy(tables)) return;
    print_stack(line);
    print_words(tables);
}

void runner_look(void) {
    for (int index = 0; index < table_count && !is_watching; index++) copy(&tables[index]);
}

void runner_leave(const char **name) {
    Table *table = find(*name);
    if (!table) return;
    runner_step(0);
    copy(table);
    for (int index = 0; index < side * width; index++) table->cells[index].address = NULL;
}
