#include "replay.h"

/* A breadth-first walk over floor that can be taken up again from further starts. */
typedef struct walk {
    const map *prison;
    int *steps; /* by place: cells from its start, both included; 0 if not reached */
    int *queue;
    int done, count;
} walk;

static walk walk_new(const map *prison)
{
    return (walk){prison, zeroed(prison->size, sizeof(int)), zeroed(prison->size, sizeof(int)), 0,
                  0};
}

static void walk_free(walk *search)
{
    free(search->steps);
    free(search->queue);
}

static void walk_enter(walk *search, int place, int steps)
{
    char symbol = search->prison->cells[place];
    if (search->steps[place] == 0 && symbol != '*' && symbol != '#') {
        search->steps[place] = steps;
        search->queue[search->count++] = place;
    }
}

static void walk_on(walk *search)
{
    while (search->done < search->count) {
        int place = search->queue[search->done++];
        for (int side = 0; side < SIDES; side++)
            walk_enter(search, map_beside(search->prison, place, side), search->steps[place] + 1);
    }
}

static walk walk_from_prisoners(const map *prison)
{
    walk search = walk_new(prison);
    for (int place = 0; place < prison->size; place++)
        if (prison->cells[place] == '$')
            walk_enter(&search, place, 1);
    walk_on(&search);
    return search;
}

static bool faces_closed_door(const walk *search, jb_cell door)
{
    int place = map_place(search->prison, door);
    if (!map_contains(search->prison, door) || search->prison->cells[place] != '#')
        return false;
    for (int side = 0; side < SIDES; side++)
        if (search->steps[map_beside(search->prison, place, side)])
            return true;
    return false;
}

unsigned replay_freed(const map *prison)
{
    int prisoners[JB_MAX_PRISONERS];
    int count = map_find(prison, '$', prisoners, JB_MAX_PRISONERS);
    walk search = walk_new(prison);
    walk_enter(&search, map_outside(prison), 1);
    walk_on(&search);
    unsigned freed = 0;
    for (int i = 0; i < count; i++)
        freed |= search.steps[prisoners[i]] ? 1U << i : 0;
    walk_free(&search);
    return freed;
}

bool replay_can_open(const map *prison, jb_cell door)
{
    walk search = walk_from_prisoners(prison);
    bool can_open = faces_closed_door(&search, door);
    walk_free(&search);
    return can_open;
}

void replay_doors(const map *prison, jb_cells doors)
{
    map played = map_copy(prison);
    walk search = walk_from_prisoners(&played);
    for (int i = 0; i < doors.count; i++) {
        EXPECT(prison, faces_closed_door(&search, doors.cells[i]));
        played.cells[map_place(prison, doors.cells[i])] = '.';
        walk_enter(&search, map_place(prison, doors.cells[i]), 1);
        walk_on(&search);
    }
    EXPECT_EQUAL(prison, replay_freed(&played), (1 << map_find(prison, '$', NULL, 0)) - 1);
    walk_free(&search);
    map_free(&played);
}

static walk walk_from_beyond_edge(const map *prison)
{
    walk search = walk_new(prison);
    for (int place = 0; place < prison->size; place++)
        if (!map_contains(prison, map_cell(prison, place)))
            walk_enter(&search, place, 1);
    walk_on(&search);
    return search;
}

/* A walk is a shortest one if each step brings it one nearer to the edge. */
static void replay_route(const walk *from_edge, jb_cell start, jb_cells route)
{
    const map *prison = from_edge->prison;
    EXPECT(prison, route.count > 0 && same_cell(route.cells[0], start));
    for (int i = 0; i < route.count; i++) {
        jb_cell cell = route.cells[i];
        EXPECT(prison, map_contains(prison, cell));
        EXPECT_EQUAL(prison, route.count - i, from_edge->steps[map_place(prison, cell)] - 1);
        EXPECT_EQUAL(prison, abs(cell.row - start.row) + abs(cell.col - start.col), i > 0);
        start = cell;
    }
}

void replay_solution(const map *prison, const jb_solution *solution)
{
    EXPECT_EQUAL(prison, solution->doors.count, solution->min_doors);
    replay_doors(prison, solution->doors);

    map played = map_copy(prison);
    map_paint(&played, solution->doors, '.');
    EXPECT(prison, played.cells[map_place(prison, solution->meeting_cell)] != '#');
    int prisoners[JB_MAX_PRISONERS];
    int count = map_find(prison, '$', prisoners, JB_MAX_PRISONERS);
    walk from_edge = walk_from_beyond_edge(&played);
    for (int i = 0; i < count; i++)
        replay_route(&from_edge, map_cell(prison, prisoners[i]), solution->routes[i]);
    walk_free(&from_edge);
    map_free(&played);
}
