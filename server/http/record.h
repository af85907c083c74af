/* Each request's entry in the metrics and the log. */
#ifndef HTTP_RECORD_H
#define HTTP_RECORD_H

#include "http/server.h"

struct record {
    const struct label *label;
    const char *client;
    unsigned status;
    enum problem_code problem;
    nanoseconds duration;
    size_t bytes_in, bytes_out;
    unsigned grids_solved;
};

void record_request(struct server *server, const struct record *record);

#endif
