/* The one table of routes. */
#ifndef API_ROUTES_H
#define API_ROUTES_H

#include "base/text.h"

enum format { FORMAT_JSON = 1, FORMAT_TEXT = 2, FORMAT_SVG = 4 };

/* The last stands for every other path. */
enum { ROUTE_COUNT = 12 };

struct call;

struct route {
    const char *path; /* one that ends in {name} matches whatever stands there */
    enum { GET, POST } method;
    unsigned formats; /* on offer; 0 if the route takes no query at all */
    bool (*handle)(struct call *call);
    const char *const *parameters; /* of the query, ending with NULL */
};

extern const struct route routes[ROUTE_COUNT];

/* For an unknown path, the last route, which has no handler. */
const struct route *route_find(struct text path);

/* As the Allow header lists them. */
const char *route_methods(const struct route *route);

#endif
