/* Every field of jb_solve, jb_check and jb_analyze against trying every set of doors. */
#include "support/draw.h"
#include "support/fixture.h"
#include "support/reference.h"
#include "support/replay.h"

enum { MAX_DOORS = 9, MAX_SETS = 1 << MAX_DOORS, MAX_PRISONERS = 6, POSITIONS = 6 };

/* A set of doors or of prisoners is a bit mask, in reading order. */
typedef struct trial {
    const map *prison;
    int doors[MAX_DOORS];
    int door_count, prisoner_count;
    unsigned every_door, everyone;
    unsigned freed[MAX_SETS]; /* by the set that is open */
    int min_doors;
    int optimal_count;
    unsigned in_every, in_some; /* of the optimal sets */
} trial;

static int size_of(unsigned set)
{
    return __builtin_popcount(set);
}

static bool has(unsigned set, int member)
{
    return set >> member & 1;
}

/* The fewest more doors, all among `allowed`, that free `wanted` once `opened` are open. */
static int fewest(const trial *truth, unsigned wanted, unsigned opened, unsigned allowed)
{
    int best = JB_UNREACHED;
    for (unsigned set = 0; set <= truth->every_door; set++) {
        bool frees = (set & ~allowed) == 0 && (truth->freed[set | opened] & wanted) == wanted;
        if (frees && (best == JB_UNREACHED || size_of(set) < best))
            best = size_of(set);
    }
    return best;
}

static int remaining(const trial *truth, unsigned opened)
{
    return fewest(truth, truth->everyone, opened, truth->every_door);
}

static void open_every_set(trial *truth)
{
    map played = map_copy(truth->prison);
    for (unsigned set = 0; set <= truth->every_door; set++) {
        for (int door = 0; door < truth->door_count; door++)
            played.cells[truth->doors[door]] = has(set, door) ? '.' : '#';
        truth->freed[set] = replay_freed(&played);
    }
    map_free(&played);
}

static void try_every_set(trial *truth, const map *prison)
{
    *truth = (trial){.prison = prison, .prisoner_count = map_find(prison, '$', NULL, 0)};
    truth->door_count = map_find(prison, '#', truth->doors, MAX_DOORS);
    assert_in_range(truth->door_count, 0, MAX_DOORS);
    truth->in_every = truth->every_door = (1U << truth->door_count) - 1;
    truth->everyone = (1U << truth->prisoner_count) - 1;
    open_every_set(truth);
    truth->min_doors = remaining(truth, 0);
    for (unsigned set = 0; set <= truth->every_door; set++) {
        if (truth->freed[set] == truth->everyone && size_of(set) == truth->min_doors) {
            truth->optimal_count++;
            truth->in_every &= set;
            truth->in_some |= set;
        }
    }
}

/* The cells must be distinct doors. */
static unsigned set_of(const trial *truth, jb_cells cells)
{
    unsigned set = 0;
    for (int i = 0; i < cells.count; i++)
        for (int door = 0; door < truth->door_count; door++)
            if (same_cell(cells.cells[i], map_cell(truth->prison, truth->doors[door])))
                set |= 1U << door;
    EXPECT_EQUAL(truth->prison, size_of(set), cells.count);
    return set;
}

static void expect_hint(const trial *truth, unsigned opened, jb_cells cells, jb_cell hint)
{
    map position = map_copy(truth->prison);
    map_paint(&position, cells, '.');
    EXPECT(&position, replay_can_open(&position, hint));
    unsigned onward = opened | set_of(truth, (jb_cells){&hint, 1});
    EXPECT_EQUAL(&position, remaining(truth, onward), remaining(truth, opened) - 1);
    map_free(&position);
}

static void expect_verdict(jb_workspace *workspace, const jb_grid *grid, const trial *truth,
                           jb_cells cells, unsigned opened)
{
    const map *prison = truth->prison;
    jb_verdict verdict;
    EXPECT_EQUAL(prison, jb_check(workspace, grid, cells, &verdict), JB_OK);
    int more = remaining(truth, opened);
    EXPECT_EQUAL(prison, verdict.solvable, truth->min_doors != JB_UNREACHED);
    EXPECT_EQUAL(prison, verdict.min_doors, truth->min_doors);
    EXPECT_EQUAL(prison, verdict.escaped, truth->freed[opened] == truth->everyone);
    for (int i = 0; i < truth->prisoner_count; i++)
        EXPECT_EQUAL(prison, verdict.freed[i], has(truth->freed[opened], i));
    EXPECT_EQUAL(prison, verdict.doors_opened, size_of(opened));
    EXPECT_EQUAL(prison, verdict.doors_remaining, more);
    EXPECT_EQUAL(prison, verdict.on_track, more >= 0 && size_of(opened) + more == truth->min_doors);
    EXPECT_EQUAL(prison, verdict.has_hint, more > 0);
    if (verdict.has_hint)
        expect_hint(truth, opened, cells, verdict.hint);
}

/* Opens doors at random, repeats among them, and judges each position on the way. */
static void expect_verdicts(jb_workspace *workspace, const jb_grid *grid, const trial *truth)
{
    dice random = {(uint64_t)truth->prison->size + truth->in_some};
    jb_cell cells[POSITIONS];
    unsigned opened = 0;
    expect_verdict(workspace, grid, truth, (jb_cells){0}, 0);
    for (int i = 0; i < POSITIONS && truth->door_count > 0; i++) {
        int door = roll(&random, 0, truth->door_count - 1);
        cells[i] = map_cell(truth->prison, truth->doors[door]);
        opened |= 1U << door;
        expect_verdict(workspace, grid, truth, (jb_cells){cells, i + 1}, opened);
    }
}

static void expect_optimal(const trial *truth, jb_cells doors)
{
    EXPECT_EQUAL(truth->prison, doors.count, truth->min_doors);
    replay_doors(truth->prison, doors);
}

static void expect_doors_that_matter(const trial *truth, const jb_analysis *analysis)
{
    const map *prison = truth->prison;
    expect_optimal(truth, analysis->solution.doors);
    EXPECT_EQUAL(prison, analysis->unique, truth->optimal_count == 1);
    EXPECT_EQUAL(prison, set_of(truth, analysis->required_doors), truth->in_every);
    EXPECT_EQUAL(prison, set_of(truth, analysis->optional_doors), truth->in_some ^ truth->in_every);
    if (analysis->unique) {
        EXPECT_EQUAL(prison, analysis->other_doors.count, 0);
        return;
    }
    expect_optimal(truth, analysis->other_doors);
    EXPECT(prison, set_of(truth, analysis->other_doors) != set_of(truth, analysis->solution.doors));
}

static jb_difficulty expect_detours(const trial *truth, const jb_analysis *analysis)
{
    unsigned plan = set_of(truth, analysis->solution.doors);
    int detouring = 0;
    for (int i = 0; i < truth->prisoner_count; i++) {
        int detour = fewest(truth, 1U << i, 0, plan) - analysis->alone[i];
        EXPECT_EQUAL(truth->prison, analysis->detours[i], detour);
        detouring += detour > 0;
    }
    if (truth->optimal_count > 1)
        return JB_UNGRADED;
    return detouring == 0 ? JB_EASY : detouring < truth->prisoner_count ? JB_MEDIUM : JB_HARD;
}

static jb_difficulty expect_analysis(jb_workspace *workspace, const jb_grid *grid,
                                     const trial *truth)
{
    const map *prison = truth->prison;
    jb_analysis analysis;
    EXPECT_EQUAL(prison, jb_analyze(workspace, grid, 0, &analysis), JB_OK);
    EXPECT_EQUAL(prison, analysis.solution.min_doors, truth->min_doors);
    for (int i = 0; i < truth->prisoner_count; i++) {
        EXPECT_EQUAL(prison, analysis.alone[i], fewest(truth, 1U << i, 0, truth->every_door));
        EXPECT_EQUAL(prison, analysis.solution.trapped[i], analysis.alone[i] == JB_UNREACHED);
    }
    jb_difficulty difficulty = JB_UNGRADED;
    if (analysis.solution.solvable) {
        expect_doors_that_matter(truth, &analysis);
        difficulty = expect_detours(truth, &analysis);
    }
    EXPECT_EQUAL(prison, analysis.difficulty, difficulty);
    return difficulty;
}

typedef struct outcome {
    int min_doors;
    jb_difficulty difficulty;
} outcome;

static outcome expect_every_field(jb_workspace *workspace, const map *prison)
{
    trial truth;
    try_every_set(&truth, prison);
    EXPECT_EQUAL(prison, expect_solved_as_reference(workspace, prison), truth.min_doors);
    jb_grid *grid = map_grid(prison);
    expect_verdicts(workspace, grid, &truth);
    jb_difficulty difficulty = expect_analysis(workspace, grid, &truth);
    jb_grid_free(grid);
    return (outcome){truth.min_doors, difficulty};
}

static map draw_small(dice *random, int prisoners)
{
    for (;;) {
        int height = roll(random, 1, 9), width = roll(random, 1, 9);
        if (height * width < prisoners)
            continue;
        map prison = draw_any(random, height, width, prisoners);
        int doors = map_find(&prison, '#', NULL, 0);
        /* Left to chance, most would have hardly a door. */
        if (doors <= MAX_DOORS && doors >= roll(random, 0, MAX_DOORS - 2))
            return prison;
        map_free(&prison);
    }
}

static void random_small_grids(void **state)
{
    dice random = {1};
    int trapped = 0, free_already = 0, deep = 0, ambiguous = 0;
    for (int round = 0; round < 4200; round++) {
        map prison = draw_small(&random, 1 + round % MAX_PRISONERS);
        outcome result = expect_every_field(*state, &prison);
        trapped += result.min_doors == JB_UNREACHED;
        free_already += result.min_doors == 0;
        deep += result.min_doors >= 3;
        ambiguous += result.min_doors > 0 && result.difficulty == JB_UNGRADED;
        map_free(&prison);
    }
    /* The sample is worth something only if it has plenty of each kind. */
    assert_true(trapped > 100 && free_already > 100 && deep > 100 && ambiguous > 100);
}

/* All 3^7 fillings around one prisoner in the middle and one in a corner or on a side. */
static void every_three_by_three_grid(void **state)
{
    static const int pairs[][2] = {{4, 0}, {4, 1}};
    map prison = map_new(3, 3, '.');
    for (int pair = 0; pair < COUNT_OF(pairs); pair++) {
        for (int filling = 0; filling < 2187; filling++) {
            for (int cell = 0, digits = filling; cell < 9; cell++) {
                bool taken = cell == pairs[pair][0] || cell == pairs[pair][1];
                *map_at(&prison, cell / 3, cell % 3) = ".*#$"[taken ? 3 : digits % 3];
                digits /= taken ? 1 : 3;
            }
            expect_every_field(*state, &prison);
        }
    }
    map_free(&prison);
}

static const struct {
    const char *name, *text;
    outcome expected;
} known_cases[] = {
    {"a single cell", "$\n", {0, JB_EASY}},
    {"several in one room",
     "**#**\n"
     "*$$$*\n"
     "*$$$*\n"
     "*****\n",
     {1, JB_EASY}},
    {"some outside already",
     "$*#*.\n"
     ".*$*$\n"
     ".***.\n",
     {1, JB_EASY}},
    {"groups that leave by different exits",
     "***********\n"
     "#$#$###$#$#\n"
     "***********\n",
     {4, JB_EASY}},
    {"one walled in",
     "*#*#***\n"
     "*$#$*$*\n"
     "*******\n",
     {JB_UNREACHED, JB_UNGRADED}},
    {"walled in together, a door between them",
     "*****\n"
     "*$#$*\n"
     "*****\n",
     {JB_UNREACHED, JB_UNGRADED}},
    {"a diagonal gap is no way out",
     ".*.\n"
     "*$*\n"
     ".*.\n",
     {JB_UNREACHED, JB_UNGRADED}},
    {"four who join on one door",
     "**#**\n"
     "**$**\n"
     "*$#$*\n"
     "**$**\n"
     "*****\n",
     {2, JB_EASY}},
    {"two ways as good as each other",
     "*****\n"
     "#$.$#\n"
     "*****\n",
     {1, JB_UNGRADED}},
    {"one gives up its own best way",
     "*********\n"
     "###$##$##\n"
     "*********\n",
     {4, JB_MEDIUM}},
};

static void known_cases_in_every_orientation(void **state)
{
    for (int i = 0; i < COUNT_OF(known_cases); i++) {
        map original = map_parse(known_cases[i].text);
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
            map prison = map_orient(&original, orientation);
            outcome result = expect_every_field(*state, &prison);
            if (result.min_doors != known_cases[i].expected.min_doors ||
                result.difficulty != known_cases[i].expected.difficulty)
                fail_msg("%s: %d doors, difficulty %d", known_cases[i].name, result.min_doors,
                         result.difficulty);
            map_free(&prison);
        }
        map_free(&original);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_cases_in_every_orientation),
        cmocka_unit_test(every_three_by_three_grid),
        cmocka_unit_test(random_small_grids),
    };
    return cmocka_run_group_tests(tests, open_workspace, close_workspace);
}
