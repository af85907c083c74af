#include "distances.h"

jb_charts jb_charts_layout(jb_arena *arena, jb_workspace *workspace, const jb_grid *grid)
{
    jb_charts charts = {.graph = jb_graph_layout(arena, workspace, grid)};
    charts.table = jb_table_layout(arena, &charts.graph);
    for (int pass = 0; pass < JB_PASS_COUNT; pass++)
        charts.passes[pass] = JB_TAKE(arena, jb_grid_cells(grid), int32_t);
    charts.total = JB_TAKE(arena, jb_grid_cells(grid), int32_t);
    return charts;
}

static void chart(jb_charts *charts, const jb_grid *grid, jb_node source, int32_t *distances)
{
    jb_table_from_room(&charts->table, &charts->graph, source);
    for (int row = 0; row < grid->height; row++) {
        for (int col = 0; col < grid->width; col++) {
            jb_node node = jb_graph_node_at(&charts->graph, (jb_cell){row, col});
            *distances++ = jb_doors_or_unreached(node == JB_NONE ? node : charts->table.cost[node]);
        }
    }
    jb_spend(charts->graph.workspace, jb_grid_cells(grid));
}

static void add_up(jb_charts *charts, const jb_grid *grid)
{
    const jb_graph *graph = &charts->graph;
    for (size_t i = 0; i < jb_grid_cells(grid); i++) {
        int32_t outside = charts->passes[0][i];
        int32_t first = charts->passes[1][i];
        int32_t second = charts->passes[2][i];
        bool reached = outside != JB_UNREACHED && first != JB_UNREACHED && second != JB_UNREACHED;
        charts->total[i] = reached ? outside + first + second : JB_UNREACHED;
    }
    for (jb_node door = 0; door < graph->door_count; door++) {
        int32_t *total = &charts->total[jb_grid_index(grid, graph->door_cells[door])];
        if (*total != JB_UNREACHED)
            *total -= 2;
    }
}

jb_distances jb_charts_fill(jb_charts *charts, const jb_grid *grid)
{
    jb_graph *graph = &charts->graph;
    jb_graph_build(graph, grid);
    const jb_node sources[JB_PASS_COUNT] = {graph->outside, graph->prisoners[0],
                                            graph->prisoners[1]};
    for (int pass = 0; pass < JB_PASS_COUNT; pass++)
        chart(charts, grid, sources[pass], charts->passes[pass]);
    add_up(charts, grid);
    return (jb_distances){.outside = charts->passes[0],
                          .prisoners = {charts->passes[1], charts->passes[2]},
                          .total = charts->total};
}
