/* The open connections and their deadlines. libmicrohttpd's own timeout measures only silence,
 * which a client that trickles never keeps. */
#ifndef HTTP_CONNECTIONS_H
#define HTTP_CONNECTIONS_H

#include "http/server.h"

/* NULL if there is no memory. */
struct connection *connection_open(struct server *server, struct MHD_Connection *handle);
void connection_close(struct connection *connection);

/* Starts a phase and its deadline. False if the watchdog has cut the connection off. */
bool connection_enter(struct connection *connection, enum phase phase, nanoseconds now);

bool connection_timed_out(struct connection *connection);

/* The watchdog: cuts off every connection that is past its deadline. */
void connections_expire(struct server *server, nanoseconds now);

#endif
