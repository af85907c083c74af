/* Many small pieces of memory that are freed together, for the price of a few large ones. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include "base/account.h"

/* Starts as zeros but for `account`. */
struct pool {
    struct account *account;
    struct chunk *newest;
    size_t used, capacity; /* of the newest chunk */
};

/* Aligned for pointers and doubles. NULL if there is no memory. */
void *pool_take(struct pool *pool, size_t size);
void pool_clear(struct pool *pool);

#endif
