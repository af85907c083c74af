/* cmocka with the headers that it needs first, and what every test program uses. */
#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* calloc that never returns NULL. */
static inline void *zeroed(int count, size_t size)
{
    void *block = calloc(count > 0 ? (size_t)count : 1, size);
    if (!block)
        abort();
    return block;
}

#endif
