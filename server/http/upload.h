/* Gathers a request's body within the limits. */
#ifndef HTTP_UPLOAD_H
#define HTTP_UPLOAD_H

#include "http/server.h"

/* Refuses a declared length that is too large, before any of it is read. */
bool upload_begin(struct connection *connection, struct problem *problem);
bool upload_append(struct connection *connection, struct text part, struct problem *problem);

/* With a NUL after it. */
struct text upload_text(const struct upload *upload);

void upload_release(struct connection *connection);

#endif
