/* The query's parameters. */
#ifndef API_QUERY_H
#define API_QUERY_H

#include "api/call.h"

/* Warns of parameters that the route does not know, and refuses conflicting ones. */
bool query_check(struct call *call, const struct route *route);

/* NULL if it was not given. */
const struct text *query_value(const struct call *call, const char *name);

/* Leaves *number alone if it was not given. */
bool query_number(struct call *call, const char *name, int least, int most, int *number);

/* Adds to `parts`. */
bool query_include(struct call *call, unsigned *parts);

#endif
