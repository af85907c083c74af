/* The routes for operators. */
#include "api/format.h"

static bool reply_status(struct call *call, const char *content_type)
{
    call->reply->content_type = content_type;
    reply_add_header(call->reply, "Cache-Control", "no-store");
    return true;
}

bool handle_health(struct call *call)
{
    put(call->out, "{\"status\":\"ok\",\"version\":\"" JB_VERSION "\"}\n");
    return reply_status(call, format_content_type(FORMAT_JSON));
}

bool handle_ready(struct call *call)
{
    if (call->service->draining)
        return fail(&call->task.problem, OVERLOADED, "This server is shutting down. Use another.");
    put(call->out, "{\"status\":\"ready\"}\n");
    return reply_status(call, format_content_type(FORMAT_JSON));
}

bool handle_metrics(struct call *call)
{
    put_metrics(call->out, &call->service->metrics, &call->service->budget);
    return reply_status(call, "text/plain; version=0.0.4; charset=utf-8");
}
