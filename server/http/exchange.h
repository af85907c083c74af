/* libmicrohttpd's callbacks: the life of a connection and of each request on it. */
#ifndef HTTP_EXCHANGE_H
#define HTTP_EXCHANGE_H

#include "http/server.h"

/* Starts the threads that serve the sockets given to MHD_add_connection. NULL on failure. */
struct MHD_Daemon *exchange_start_daemon(struct server *server);

#endif
