#include "ledger.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(void *context, size_t size)
{
    ledger *accounts = context;
    void *block = ++accounts->requests == accounts->fail_at ? NULL : malloc(size);
    if (!block)
        return NULL;
    accounts->live++;
    accounts->last = block;
    accounts->last_size = size;
    return memset(block, 0xa5, size);
}

static void release(void *context, void *block)
{
    ledger *accounts = context;
    accounts->live--;
    free(block);
}

jb_allocator ledger_allocator(ledger *accounts)
{
    return (jb_allocator){allocate, release, accounts};
}
