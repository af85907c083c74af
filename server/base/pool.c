#include "base/pool.h"

enum { ALIGNMENT = 8, FIRST_CHUNK = 4 << 10, LARGEST_CHUNK = 1 << 20 };

struct chunk {
    struct chunk *older;
    _Alignas(ALIGNMENT) char bytes[];
};

static bool add_chunk(struct pool *pool, size_t size)
{
    size_t capacity = pool->newest ? 2 * pool->capacity : FIRST_CHUNK;
    capacity = capacity > LARGEST_CHUNK ? LARGEST_CHUNK : capacity;
    capacity = capacity < size ? size : capacity;
    struct chunk *chunk = account_allocate(pool->account, sizeof *chunk + capacity);
    if (!chunk)
        return false;
    chunk->older = pool->newest;
    *pool = (struct pool){pool->account, chunk, 0, capacity};
    return true;
}

void *pool_take(struct pool *pool, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if ((!pool->newest || size > pool->capacity - pool->used) && !add_chunk(pool, size))
        return NULL;
    pool->used += size;
    return pool->newest->bytes + pool->used - size;
}

void pool_clear(struct pool *pool)
{
    for (struct chunk *chunk = pool->newest, *older; chunk; chunk = older) {
        older = chunk->older;
        account_release(pool->account, chunk);
    }
    *pool = (struct pool){.account = pool->account};
}
