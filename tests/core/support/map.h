/* A grid as plain text, which is all that the tests' own solvers and checkers work on. */
#ifndef MAP_H
#define MAP_H

#include "jailbreak.h"
#include "testing.h"

enum { SIDES = 4, ORIENTATIONS = 8 };

/* The cells have a ring of floor around them, the outside, and a ring of wall around that. A
 * "place" is an index into them. */
typedef struct map {
    int height, width;
    int stride, size;
    char *cells;
} map;

map map_new(int height, int width, char symbol);
/* Each row ends with a newline. */
map map_parse(const char *text);
map map_copy(const map *original);
/* One of the ORIENTATIONS turnings and mirrorings; 0 is a copy. */
map map_orient(const map *original, int orientation);
void map_free(map *prison);

static inline int map_place(const map *prison, jb_cell cell)
{
    return (cell.row + 2) * prison->stride + cell.col + 2;
}

static inline jb_cell map_cell(const map *prison, int place)
{
    return (jb_cell){place / prison->stride - 2, place % prison->stride - 2};
}

static inline char *map_at(const map *prison, int row, int col)
{
    return &prison->cells[map_place(prison, (jb_cell){row, col})];
}

static inline int map_outside(const map *prison)
{
    return map_place(prison, (jb_cell){-1, -1});
}

static inline int map_beside(const map *prison, int place, int side)
{
    const int steps[SIDES] = {-prison->stride, -1, 1, prison->stride};
    return place + steps[side];
}

static inline bool same_cell(jb_cell one, jb_cell other)
{
    return one.row == other.row && one.col == other.col;
}

bool map_contains(const map *prison, jb_cell cell);

/* Counts the cells with `symbol`, and writes the places of the first `capacity` in reading order.
 */
int map_find(const map *prison, char symbol, int *places, int capacity);

/* Writes `symbol` on each of the cells. */
void map_paint(map *prison, jb_cells cells, char symbol);

jb_status map_try_grid(const map *prison, jb_grid **grid, const jb_allocator *allocator,
                       jb_grid_fault *fault);
jb_grid *map_grid(const map *prison);

/* Assertions that print the map, so that a random one can be looked at. */
#define EXPECT_EQUAL(prison, actual, expected)                                                     \
    map_expect(prison, (int)(actual), (int)(expected), #actual, __FILE__, __LINE__)
#define EXPECT(prison, condition) EXPECT_EQUAL(prison, (bool)(condition), true)

void map_expect(const map *prison, int actual, int expected, const char *expression,
                const char *file, int line);

#endif
