/* Reads and watches a C or C++ program's tables. src/source/inspect/mod.rs describes the orders. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runner_lines.c" /* As one file, which is quicker to compile than two. */
#include "runner_tables.h"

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

static void print_field(const Table *table, int index, int word) {
    if (!table->is_flat) fprintf(findings, "/%d", index / width);
    fprintf(findings, "/%d/w%d=%d ", table->is_flat ? index : index % width, word,
            table->cells[index].copy[word]);
}

/* Brings a table's copy up to date. If `line` is not negative, prints what has changed. */
static void copy(Table *table, int line) {
    int changes = 0;
    for (int index = 0; index < side * width; index++) {
        Cell *cell = &table->cells[index];
        int now[WORDS] = {0};
        if (!cell->address) continue;
        table->is_copied = 1;
        if (table->cell_size == sizeof(short)) now[0] = *(const short *)cell->address;
        else memcpy(now, cell->address, table->cell_size < sizeof now ? table->cell_size : sizeof now);
        if (!memcmp(now, cell->copy, sizeof now)) continue;
        for (int word = 0; word < WORDS; word++) {
            if (now[word] == cell->copy[word]) continue;
            cell->copy[word] = now[word];
            if (line < 0) continue;
            if (!changes++) {
                print_stack(line);
                fputc('\t', findings);
            }
            print_field(table, index, word);
        }
    }
    if (changes) fputc('\n', findings);
}

static void report(void) {
    for (Table *table = tables; table < tables + table_count && !is_watching; table++) {
        if (!table->is_copied) copy(table, -1);
        fprintf(findings, "%s\t", table->name);
        for (int field = 0; field < side * width * WORDS; field++) {
            int index = field / WORDS, word = field % WORDS;
            if (table->cells[index].copy[word]) print_field(table, index, word);
        }
        fputc('\n', findings);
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
    if (is_watching && table_count) copy(tables, line);
}

void runner_look(void) {
    for (int index = 0; index < table_count && !is_watching; index++) copy(&tables[index], -1);
}

void runner_leave(const char **name) {
    Table *table = find(*name);
    if (!table) return;
    copy(table, is_watching ? 0 : -1);
    for (int index = 0; index < side * width; index++) table->cells[index].address = NULL;
}
