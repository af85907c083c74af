#include "http/connections.h"

#include <stdlib.h>

#include "http/respond.h"

static void note_peer(struct connection *connection)
{
    struct address peer = {.size = sizeof peer.v6};
    if (getpeername(connection->socket, &peer.any, &peer.size) == 0)
        address_host(&peer, connection->client);
}

struct connection *connection_open(struct server *server, struct MHD_Connection *handle)
{
    struct connection *connection = calloc(1, sizeof *connection);
    if (!connection)
        return NULL;
    connection->server = server;
    connection->handle = handle;
    connection->socket =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    connection->deadline = clock_now() + server->settings->read_timeout;
    pthread_mutex_init(&connection->lock, NULL);
    note_peer(connection);

    pthread_mutex_lock(&server->connections_lock);
    connection->next = server->connections;
    connection->link = &server->connections;
    if (connection->next)
        connection->next->link = &connection->next;
    server->connections = connection;
    pthread_mutex_unlock(&server->connections_lock);
    return connection;
}

/* The socket is closed only after this, so the watchdog never holds a reused descriptor. */
void connection_close(struct connection *connection)
{
    pthread_mutex_lock(&connection->server->connections_lock);
    *connection->link = connection->next;
    if (connection->next)
        connection->next->link = connection->link;
    pthread_mutex_unlock(&connection->server->connections_lock);
    pthread_mutex_destroy(&connection->lock);
    free(connection);
}

static bool is_cut_off(const struct connection *connection)
{
    return connection->phase == PHASE_TIMED_OUT || connection->phase == PHASE_CUT;
}

bool connection_enter(struct connection *connection, enum phase phase, nanoseconds now)
{
    pthread_mutex_lock(&connection->lock);
    bool alive = !is_cut_off(connection);
    /* The first request's time runs from the connection's start. */
    if (alive && connection->phase != PHASE_NEW)
        connection->deadline = now + connection->server->settings->read_timeout;
    if (alive)
        connection->phase = phase;
    pthread_mutex_unlock(&connection->lock);
    return alive;
}

bool connection_timed_out(struct connection *connection)
{
    pthread_mutex_lock(&connection->lock);
    bool timed_out = connection->phase == PHASE_TIMED_OUT;
    pthread_mutex_unlock(&connection->lock);
    return timed_out;
}

static void cut_off(struct connection *connection)
{
    const struct server *server = connection->server;
    if (connection->phase == PHASE_READING) {
        struct problem problem;
        struct reply reply;
        fail(&problem, READ_TIMEOUT,
             "The request did not arrive within %g s (--read-timeout). Send it at once.",
             in_seconds(server->settings->read_timeout));
        api_refuse(&reply, &problem);
        respond_on_socket(server, connection->socket, &connection->exchange.label, &reply);
    }
    connection->phase = connection->phase == PHASE_READING ? PHASE_TIMED_OUT : PHASE_CUT;
    shutdown(connection->socket, SHUT_RDWR); /* its thread sees the end, and cleans up */
}

void connections_expire(struct server *server, nanoseconds now)
{
    pthread_mutex_lock(&server->connections_lock);
    for (struct connection *each = server->connections; each; each = each->next) {
        pthread_mutex_lock(&each->lock);
        if (now >= each->deadline && each->phase != PHASE_WORKING && !is_cut_off(each))
            cut_off(each);
        pthread_mutex_unlock(&each->lock);
    }
    pthread_mutex_unlock(&server->connections_lock);
}
