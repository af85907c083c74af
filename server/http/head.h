/* What a request's line and headers say. */
#ifndef HTTP_HEAD_H
#define HTTP_HEAD_H

#include "http/server.h"

/* For a request of which nothing is known yet. */
void label_unread(struct label *label, const struct settings *settings);

/* Fills the exchange's request, label and declared length. Fails if the body cannot be framed. */
bool head_read(struct connection *connection, const char *method, const char *path,
               struct problem *problem);

#endif
