#include "api/routes.h"

#include "api/call.h"

#define PARAMETERS(...) ((const char *const[]){"format", __VA_ARGS__})

enum { ANY_FORMAT = FORMAT_JSON | FORMAT_TEXT | FORMAT_SVG };

const struct route routes[] = {
    {"/v1/solve", POST, handle_solve, ANY_FORMAT, PARAMETERS("include", NULL)},
    {"/v1/batch", POST, handle_batch, FORMAT_JSON | FORMAT_TEXT, PARAMETERS("include", NULL)},
    {"/v1/check", POST, handle_check, FORMAT_JSON, PARAMETERS(NULL)},
    {"/v1/analyze", POST, handle_analyze, FORMAT_JSON, PARAMETERS("include", NULL)},
    {"/v1/generate", GET, handle_generate, ANY_FORMAT,
     PARAMETERS("seed", "difficulty", "height", "width", "generator", NULL)},
    {"/health", GET, handle_health, 0, NULL},
    {"/ready", GET, handle_ready, 0, NULL},
    {"/metrics", GET, handle_metrics, 0, NULL},
    {"/openapi.yaml", GET, handle_openapi, 0, NULL},
    {"/", GET, handle_playground, 0, NULL},
    {"/assets/{name}", GET, handle_asset, 0, NULL},
    {"other", GET, NULL, 0, NULL},
};

static bool matches(const struct route *route, struct text path)
{
    size_t fixed = strcspn(route->path, "{");
    if (route->path[fixed] == '\0')
        return text_is(path, route->path);
    return path.size > fixed && memcmp(path.data, route->path, fixed) == 0;
}

const struct route *route_find(struct text path)
{
    const struct route *route = routes;
    while (route->handle && !matches(route, path))
        route++;
    return route;
}

const char *route_methods(const struct route *route)
{
    return route->method == POST ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}
