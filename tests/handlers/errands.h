/* A request of each route and kind, most of them large enough to allocate and poll many times. */
#ifndef ERRANDS_H
#define ERRANDS_H

#include "driver.h"

/* `usual` is the outcome without hardship, already checked to have the status it should. */
void for_each_errand(void (*test)(const errand *sent, const outcome *usual));

#endif
