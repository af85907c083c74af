/* Where a request's work is done, and when it is given up.
 *
 * Nothing tells in advance what a small request will cost: ten prisoners fit in a few kilobytes.
 * So it is simply tried on its connection's thread, and starts again on a worker if it turns out
 * to be long. */
#ifndef HTTP_WORK_H
#define HTTP_WORK_H

#include "http/server.h"

/* For a request that has been read. True if the reply is ready; otherwise the connection is
 * suspended, and when it resumes there is a reply unless the client has left. */
bool work_begin(struct connection *connection);

/* A worker's part. */
void work_at_length(struct connection *connection);

#endif
