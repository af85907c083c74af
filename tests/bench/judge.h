/* Times a solver on a judge file, in the same way for the textbook's and for ours. */
#ifndef BENCH_JUDGE_H
#define BENCH_JUDGE_H

#include "common.h"

typedef struct puzzle {
    int height, width;
    char *cells; /* row after row */
} puzzle;

typedef struct judge_file {
    puzzle *puzzles;
    int count;
} judge_file;

/* Reads a clean file from standard input. */
judge_file judge_read(void);

/* Prints one answer a line, -1 for no escape, and on standard error the CPU microseconds per grid
 * of the best round. Reading is not timed. Frees the file. */
void judge_time(judge_file file, int rounds, int (*solve)(const puzzle *));

#endif
