#include "distances.h"

jb_surveyor jb_surveyor_layout(jb_arena *arena, jb_workspace *workspace, const jb_grid *grid)
{
    jb_surveyor surveyor = {.graph = jb_graph_layout(arena, workspace, grid)};
    surveyor.table = jb_table_layout(arena, &surveyor.graph);
    for (int pass = 0; pass < JB_PASS_COUNT; pass++)
        surveyor.passes[pass] = JB_TAKE(arena, jb_grid_cells(grid), int32_t);
    surveyor.total = JB_TAKE(arena, jb_grid_cells(grid), int32_t);
    return surveyor;
}

static void survey(jb_surveyor *surveyor, const jb_grid *grid, jb_node source, int32_t *distances)
{
    jb_table_from_room(&surveyor->table, &surveyor->graph, source);
    for (int row = 0; row < grid->height; row++) {
        for (int col = 0; col < grid->width; col++) {
            jb_node node = jb_graph_node_at(&surveyor->graph, (jb_cell){row, col});
            *distances++ =
                jb_doors_or_unreached(node == JB_NONE ? node : surveyor->table.cost[node]);
        }
    }
    jb_spend(surveyor->graph.workspace, jb_grid_cells(grid));
}

static void add_up(jb_surveyor *surveyor, const jb_grid *grid)
{
    const jb_graph *graph = &surveyor->graph;
    for (size_t i = 0; i < jb_grid_cells(grid); i++) {
        int32_t outside = surveyor->passes[0][i];
        int32_t first = surveyor->passes[1][i];
        int32_t second = surveyor->passes[2][i];
        bool reached = outside != JB_UNREACHED && first != JB_UNREACHED && second != JB_UNREACHED;
        surveyor->total[i] = reached ? outside + first + second : JB_UNREACHED;
    }
    for (jb_node door = 0; door < graph->door_count; door++) {
        int32_t *total = &surveyor->total[jb_grid_index(grid, graph->door_cells[door])];
        if (*total != JB_UNREACHED)
            *total -= 2;
    }
}

jb_distances jb_surveyor_run(jb_surveyor *surveyor, const jb_grid *grid)
{
    jb_graph *graph = &surveyor->graph;
    jb_graph_build(graph, grid);
    const jb_node sources[JB_PASS_COUNT] = {graph->outside, graph->prisoners[0],
                                            graph->prisoners[1]};
    for (int pass = 0; pass < JB_PASS_COUNT; pass++)
        survey(surveyor, grid, sources[pass], surveyor->passes[pass]);
    add_up(surveyor, grid);
    return (jb_distances){.outside = surveyor->passes[0],
                          .prisoners = {surveyor->passes[1], surveyor->passes[2]},
                          .total = surveyor->total};
}
