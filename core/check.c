/* A player's position is the grid with the opened doors turned into floor. */
#include "solve.h"

typedef struct checker {
    jb_solver solver;
    jb_grid position;
    jb_wave wave;
} checker;

static void layout(checker *check, jb_arena *arena, jb_workspace *workspace, const jb_grid *grid)
{
    jb_solver_layout(&check->solver, arena, workspace, grid, JB_DOORS);
    check->position = jb_grid_layout_copy(arena, grid);
    check->wave = jb_wave_layout(arena, workspace, grid);
}

size_t jb_check_memory(const jb_grid *grid)
{
    jb_arena arena = {0};
    checker check;
    layout(&check, &arena, NULL, grid);
    return arena.used;
}

static void find_freed(jb_wave *wave, const jb_grid *position, jb_verdict *verdict)
{
    jb_wave_start(wave, position, jb_spot_outside(position));
    jb_wave_flood(wave);
    for (int i = 0; i < position->prisoner_count; i++)
        verdict->freed[i] = jb_wave_reached(wave, jb_spot_of(position, position->prisoners[i]));
}

static void judge(checker *check, const jb_grid *grid, jb_cells opened, jb_verdict *verdict)
{
    jb_solution untouched, onward;
    int distinct = jb_grid_copy_opened(&check->position, grid, opened);
    jb_solver_run(&check->solver, &check->position, JB_DOORS, &onward);
    untouched = onward;
    if (distinct > 0 && onward.solvable)
        jb_solver_run(&check->solver, grid, 0, &untouched);
    *verdict = (jb_verdict){
        .solvable = untouched.solvable,
        .min_doors = untouched.min_doors,
        .escaped = onward.min_doors == 0,
        .doors_opened = distinct,
        .doors_remaining = onward.min_doors,
        .on_track = onward.solvable && distinct + onward.min_doors == untouched.min_doors,
        .has_hint = onward.doors.count > 0 && !check->solver.workspace->cancelled,
    };
    if (verdict->has_hint)
        verdict->hint = onward.doors.cells[0];
    find_freed(&check->wave, &check->position, verdict);
}

static jb_status run(jb_workspace *workspace, const jb_grid *grid, jb_cells opened,
                     jb_verdict *verdict)
{
    jb_arena arena;
    jb_status status = jb_solver_accepts(grid, JB_DOORS);
    if (status == JB_OK)
        status = jb_workspace_begin(workspace, jb_check_memory(grid), &arena);
    if (status != JB_OK)
        return status;
    checker check;
    layout(&check, &arena, workspace, grid);
    judge(&check, grid, opened, verdict);
    return jb_workspace_end(workspace);
}

jb_status jb_check(jb_workspace *workspace, const jb_grid *grid, jb_cells opened,
                   jb_verdict *verdict)
{
    for (int i = 0; i < opened.count; i++)
        if (jb_grid_symbol(grid, opened.cells[i]) != '#')
            return JB_NOT_A_DOOR;
    void *earlier = jb_workspace_set_aside(workspace, opened.cells);
    jb_status status = run(workspace, grid, opened, verdict);
    if (earlier)
        workspace->allocator.release(workspace->allocator.context, earlier);
    return status;
}
