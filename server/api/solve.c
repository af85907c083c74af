#include "api/limits.h"
#include "api/puzzle.h"
#include "api/query.h"
#include "wire/results.h"
#include "wire/svg.h"

bool open_puzzle(struct call *call, const char *key, struct input *input, unsigned *parts)
{
    const char *const keys[] = {key, "height", "width", "legend", "include", NULL};
    *parts = 0;
    bool opened = query_include(call, parts) &&
                  input_open(input, &call->task, call->request->body, keys, &call->warnings) &&
                  input_include(input, parts);
    if (call->format != FORMAT_JSON)
        *parts = call->format == FORMAT_SVG ? JB_ROUTES : 0;
    return opened;
}

bool solve_puzzle(struct call *call, const jb_grid *grid, unsigned parts, jb_solution *solution)
{
    if (!check_solvable_size(&call->task, grid, parts) ||
        !call_core_succeeded(call, jb_solve(call->workspace, grid, parts, solution)))
        return false;
    call->reply->grids_solved++;
    return true;
}

bool handle_solve(struct call *call)
{
    struct input input;
    unsigned parts;
    jb_grid *grid;
    jb_solution solution;
    if (!open_puzzle(call, "grid", &input, &parts) || !input_only_grid(&input, &grid) ||
        (call->format == FORMAT_SVG && !check_picture_size(&call->task, grid)) ||
        !check_parts_size(&call->task, cells_of(grid), parts) ||
        !solve_puzzle(call, grid, parts, &solution))
        return false;
    if (call->format == FORMAT_TEXT) {
        put_solution_text(call->out, &solution);
    } else if (call->format == FORMAT_SVG) {
        put_solution_svg(call->out, grid, &solution);
    } else {
        put_char(call->out, '{');
        put_solution(call->out, &call->task, grid, &solution, parts);
        call_end_object(call);
    }
    return true;
}
