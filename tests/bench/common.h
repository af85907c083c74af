/* What the small programs of the benchmark share. They end at the first sign of trouble. */
#ifndef BENCH_COMMON_H
#define BENCH_COMMON_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline void require(bool condition, const char *complaint)
{
    if (!condition) {
        (void)fprintf(stderr, "%s\n", complaint);
        exit(2);
    }
}

static inline void *allocate(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    require(block != NULL, "out of memory");
    return block;
}

static inline int to_int(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

static inline double cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

#endif
