/* Counters that any thread may bump, and their Prometheus text. */
#ifndef API_METRICS_H
#define API_METRICS_H

#include "api/routes.h"
#include "base/buffer.h"
#include "base/clock.h"

enum { LOWEST_STATUS = 200, STATUS_COUNT = 400, DURATION_BUCKETS = 13 };

typedef _Atomic uint64_t counter;

struct route_metrics {
    counter requests[STATUS_COUNT];
    counter durations[DURATION_BUCKETS]; /* not cumulative */
    counter total_time;
};

struct metrics {
    struct route_metrics routes[ROUTE_COUNT];
    counter grids_solved;
    atomic_uint in_flight, connections, queued;
};

void metrics_count_request(struct metrics *metrics, const struct route *route, unsigned status,
                           nanoseconds duration, unsigned grids_solved);
void put_metrics(struct buffer *out, const struct metrics *metrics, const struct budget *budget);

#endif
