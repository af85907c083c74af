/* An allocator that keeps accounts, and fails on request. */
#ifndef LEDGER_H
#define LEDGER_H

#include "jailbreak.h"

typedef struct ledger {
    int requests; /* so far, the failed one included */
    int fail_at;  /* the request to refuse, from 1; 0 for none */
    int live;     /* blocks not yet released */
    void *last;   /* the newest block */
    size_t last_size;
} ledger;

/* Its blocks come filled with a pattern, never with zeros. */
jb_allocator ledger_allocator(ledger *accounts);

#endif
