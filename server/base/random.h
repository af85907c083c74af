#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* A number that this process has not given before. For names, not for secrets. Thread-safe. */
uint64_t random_name(void);

#endif
