/* jb_solve against the plain reference solver, on grids too large to try every set of doors. */
#include "support/draw.h"
#include "support/fixture.h"
#include "support/reference.h"

/* Around a tile (8), a vector (32) and their multiples. */
static const int boundary_sides[] = {1,  2,  3,  7,  8,  9,  15, 16, 17,  23,  24,
                                     25, 31, 32, 33, 63, 64, 65, 96, 127, 128, 129};

static void solve_random(jb_workspace *workspace, dice *random, int height, int width, int count)
{
    map prison = draw_any(random, height, width, count < height * width ? count : 1);
    expect_solved_as_reference(workspace, &prison);
    map_free(&prison);
}

static void sides_around_each_boundary(void **state)
{
    dice random = {1};
    for (int i = 0; i < COUNT_OF(boundary_sides); i++)
        for (int j = 0; j < COUNT_OF(boundary_sides); j++)
            for (int prisoners = 1; prisoners <= 3; prisoners++)
                solve_random(*state, &random, boundary_sides[i], boundary_sides[j], prisoners);
}

/* Many, because the passes stop early and a tie for the meeting cell can hide behind that. */
static void two_prisoners(void **state)
{
    dice random = {2};
    for (int round = 0; round < 6000; round++) {
        int height = roll(&random, 3, 24);
        solve_random(*state, &random, height, roll(&random, 3, 24), 2);
    }
}

static void three_to_ten_prisoners(void **state)
{
    dice random = {3};
    for (int prisoners = 3; prisoners <= JB_MAX_PRISONERS; prisoners++) {
        for (int round = 0; round < 4 << (JB_MAX_PRISONERS - prisoners); round++) {
            int height = roll(&random, 5, 20);
            solve_random(*state, &random, height, roll(&random, 5, 20), prisoners);
        }
    }
}

/* One winding corridor of doors, from an exit at the top left to the prisoners at its far end. */
static map draw_corridor(int height, int width, int prisoners)
{
    map prison = map_new(height, width, '*');
    for (int row = 1; row < height - 1; row += 2) {
        memset(map_at(&prison, row, 1), '#', (size_t)width - 2);
        *map_at(&prison, row - 1, row % 4 == 1 ? 1 : width - 2) = '#';
    }
    for (int i = 0; i < prisoners; i++)
        *map_at(&prison, height - 2, 1 + 3 * i) = '$';
    return prison;
}

static void distances_beyond_sixteen_bits(void **state)
{
    for (int prisoners = 1; prisoners <= 3; prisoners++) {
        map prison = draw_corridor(369, 369, prisoners);
        assert_true(expect_solved_as_reference(*state, &prison) > UINT16_MAX);
        map_free(&prison);
    }
}

static void prisoners_further_apart_than_sixteen_bits(void **state)
{
    map prison = draw_corridor(369, 369, 1);
    *map_at(&prison, 1, 9) = '$';
    assert_true(expect_solved_as_reference(*state, &prison) > UINT16_MAX);
    map_free(&prison);
}

static void longest_sides(void **state)
{
    dice random = {4};
    solve_random(*state, &random, 5, JB_MAX_SIDE, 2);
    solve_random(*state, &random, JB_MAX_SIDE, 5, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_around_each_boundary),
        cmocka_unit_test(two_prisoners),
        cmocka_unit_test(three_to_ten_prisoners),
        cmocka_unit_test(distances_beyond_sixteen_bits),
        cmocka_unit_test(prisoners_further_apart_than_sixteen_bits),
        cmocka_unit_test(longest_sides),
    };
    return cmocka_run_group_tests(tests, open_workspace, close_workspace);
}
