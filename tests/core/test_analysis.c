/* jb_analyze on grids of any size, against solving again with each door changed. */
#include "support/draw.h"
#include "support/fixture.h"
#include "support/reference.h"
#include "support/replay.h"

/* The analysis follows this many doors of a plan at a time. */
enum { DOORS_PER_ROUND = 64 };

static int min_doors_with(jb_workspace *workspace, map *prison, int door, char symbol)
{
    prison->cells[door] = symbol;
    jb_grid *grid = map_grid(prison);
    prison->cells[door] = '#';
    jb_solution solution;
    EXPECT_EQUAL(prison, jb_solve(workspace, grid, 0, &solution), JB_OK);
    jb_grid_free(grid);
    return solution.min_doors;
}

static void expect_next(const map *prison, jb_cells *list, int door)
{
    EXPECT(prison, list->count > 0);
    EXPECT_EQUAL(prison, map_place(prison, list->cells[0]), door);
    *list = (jb_cells){list->cells + 1, list->count - 1};
}

/* A door is in some optimal set if giving it away saves one, and in all if a wall there hurts. */
static void expect_roles(map *prison, const jb_analysis *analysis)
{
    jb_workspace *workspace = jb_workspace_new(NULL);
    int min_doors = analysis->solution.min_doors;
    jb_cells required = analysis->required_doors, optional = analysis->optional_doors;
    for (int place = 0; place < prison->size; place++) {
        if (prison->cells[place] != '#' ||
            min_doors_with(workspace, prison, place, '.') == min_doors)
            continue;
        bool spare = min_doors_with(workspace, prison, place, '*') == min_doors;
        expect_next(prison, spare ? &optional : &required, place);
    }
    EXPECT_EQUAL(prison, required.count, 0);
    EXPECT_EQUAL(prison, optional.count, 0);
    EXPECT_EQUAL(prison, analysis->unique, analysis->optional_doors.count == 0);
    jb_workspace_free(workspace);
}

static void expect_second_plan(const map *prison, const jb_analysis *analysis)
{
    EXPECT_EQUAL(prison, analysis->other_doors.count, analysis->solution.min_doors);
    replay_doors(prison, analysis->other_doors);
    map played = map_copy(prison);
    map_paint(&played, analysis->solution.doors, '.');
    int left_closed = map_find(&played, '#', NULL, 0);
    map_paint(&played, analysis->other_doors, '.');
    EXPECT(prison, map_find(&played, '#', NULL, 0) < left_closed);
    map_free(&played);
}

static map with_only(const map *prison, jb_cells doors)
{
    map narrowed = map_copy(prison);
    for (int place = 0; place < narrowed.size; place++)
        if (narrowed.cells[place] == '#')
            narrowed.cells[place] = '*';
    map_paint(&narrowed, doors, '#');
    return narrowed;
}

static void expect_detours(const map *prison, const jb_analysis *analysis)
{
    int prisoners[JB_MAX_PRISONERS];
    int count = map_find(prison, '$', prisoners, JB_MAX_PRISONERS);
    map narrowed = with_only(prison, analysis->solution.doors);
    int *alone = reference_distances(prison, map_outside(prison));
    int *on_plan = reference_distances(&narrowed, map_outside(prison));
    for (int i = 0; i < count; i++) {
        EXPECT_EQUAL(prison, analysis->alone[i], alone[prisoners[i]]);
        EXPECT_EQUAL(prison, analysis->detours[i], on_plan[prisoners[i]] - alone[prisoners[i]]);
    }
    free(on_plan);
    free(alone);
    map_free(&narrowed);
}

/* Frees the map. The result's lists last until the workspace's next use. */
static jb_analysis expect_analysis(jb_workspace *workspace, map prison)
{
    jb_grid *grid = map_grid(&prison);
    jb_analysis analysis;
    EXPECT_EQUAL(&prison, jb_analyze(workspace, grid, JB_ROUTES, &analysis), JB_OK);
    if (analysis.solution.solvable) {
        replay_solution(&prison, &analysis.solution);
        expect_roles(&prison, &analysis);
        expect_detours(&prison, &analysis);
        if (!analysis.unique)
            expect_second_plan(&prison, &analysis);
    }
    jb_grid_free(grid);
    map_free(&prison);
    return analysis;
}

static void random_grids(void **state)
{
    dice random = {1};
    for (int prisoners = 1; prisoners <= JB_MAX_PRISONERS; prisoners++) {
        int rounds = prisoners == 2 ? 600 : 1 + (256 >> prisoners);
        for (int round = 0; round < rounds; round++) {
            int height = roll(&random, 5, 17), width = roll(&random, 5, 17);
            expect_analysis(*state, draw_any(&random, height, width, prisoners));
        }
    }
}

/* A long, narrow maze with its only exit at one end and a prisoner at the other. */
static map draw_tunnel(dice *random, int loop_percent)
{
    map prison = draw_maze(random, 7, 201, 90, loop_percent);
    memset(map_at(&prison, 0, 2), '*', (size_t)prison.width - 2);
    *map_at(&prison, 5, prison.width - 2) = '$';
    return prison;
}

static void plans_longer_than_one_round(void **state)
{
    dice random = {2};
    int long_and_unique = 0, long_and_forked = 0;
    for (int round = 0; round < 8; round++) {
        map prison = draw_tunnel(&random, round < 4 ? 0 : 20);
        add_prisoners(&random, &prison, round % 4);
        jb_analysis analysis = expect_analysis(*state, prison);
        if (analysis.required_doors.count > DOORS_PER_ROUND)
            ++*(analysis.unique ? &long_and_unique : &long_and_forked);
    }
    assert_true(long_and_unique >= 2 && long_and_forked >= 2);
}

/* One line of doors with a single fork, which falls on each bit of each round in turn. */
static void fork_at_each_distance(void **state)
{
    enum { LENGTH = 2 * DOORS_PER_ROUND + 4 };
    for (int fork = 1; fork < LENGTH - 3; fork++) {
        map prison = map_new(5, LENGTH + 1, '*');
        memset(map_at(&prison, 2, 0), '#', LENGTH);
        memcpy(map_at(&prison, 1, fork), ".#.", 3);
        memcpy(map_at(&prison, 2, fork), ".#.", 3);
        *map_at(&prison, 2, LENGTH - 1) = '$';
        jb_analysis analysis = expect_analysis(*state, prison);
        assert_int_equal(analysis.optional_doors.count, 2);
        assert_int_equal(analysis.required_doors.count, LENGTH - 4);
    }
}

static void hard_when_every_own_best_way_loses(void **state)
{
    jb_analysis analysis = expect_analysis(*state, map_parse("*******#*******\n"
                                                             "*******#*******\n"
                                                             "####$##.##$####\n"
                                                             "***************\n"));
    assert_int_equal(analysis.solution.min_doors, 6);
    assert_int_equal(analysis.difficulty, JB_EASY);

    analysis = expect_analysis(*state, map_parse("*******#*******\n"
                                                 "*******#*******\n"
                                                 "*******#*******\n"
                                                 "####$##.##$####\n"
                                                 "***************\n"));
    assert_int_equal(analysis.solution.min_doors, 7);
    assert_int_equal(analysis.difficulty, JB_HARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_grids),
        cmocka_unit_test(plans_longer_than_one_round),
        cmocka_unit_test(fork_at_each_distance),
        cmocka_unit_test(hard_when_every_own_best_way_loses),
    };
    return cmocka_run_group_tests(tests, open_workspace, close_workspace);
}
