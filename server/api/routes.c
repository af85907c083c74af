#include "api/routes.h"

#include "api/call.h"

#define PARAMETERS(...) ((const char *const[]){"format", __VA_ARGS__})

enum { ANY_FORMAT = FORMAT_JSON | FORMAT_TEXT | FORMAT_SVG };

const struct route routes[] = {
    {"/v1/solve", POST, ANY_FORMAT, handle_solve, PARAMETERS("include", NULL)},
    {"/v1/batch", POST, FORMAT_JSON | FORMAT_TEXT, handle_batch, PARAMETERS("include", NULL)},
    {"/v1/check", POST, FORMAT_JSON, handle_check, PARAMETERS(NULL)},
    {"/v1/analyze", POST, FORMAT_JSON, handle_analyze, PARAMETERS("include", NULL)},
    {"/v1/generate", GET, ANY_FORMAT, handle_generate,
     PARAMETERS("seed", "difficulty", "height", "width", "generator", NULL)},
    {"/health", GET, 0, handle_health, NULL},
    {"/ready", GET, 0, handle_ready, NULL},
    {"/metrics", GET, 0, handle_metrics, NULL},
    {"/openapi.yaml", GET, 0, handle_openapi, NULL},
    {"/", GET, 0, handle_playground, NULL},
    {"/assets/{name}", GET, 0, handle_asset, NULL},
    {"other", GET, 0, NULL, NULL},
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
