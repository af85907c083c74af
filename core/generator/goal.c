#include "goal.h"

static int excess(int value, int limit)
{
    return value > limit ? value - limit : 0;
}

bool jb_goal_draw(jb_goal *goal, jb_random *random, const jb_prison *prison,
                  jb_difficulty difficulty)
{
    int rooms = prison->plan.room_count - 1;
    int side = jb_square_root(4 * rooms); /* twice the rooms along a side, were it square */
    int loops = jb_random_between(random, 2 + rooms / 12, 2 + rooms / 6);
    int least = side + side * side / 80 - 4 + (int)(difficulty - JB_EASY);
    int doors = jb_random_between(random, least, least + side / 2);
    *goal = (jb_goal){.difficulty = difficulty,
                      .door_count = rooms + loops,
                      .doors = doors,
                      .alone = 2 + doors / 4,
                      .apart = 2 + doors / 4,
                      .decoys = 1 + doors / 3,
                      .decoy_exits = rooms < 60 ? 2 : 3};
    /* The smallest hard level has 13 rooms, and hardly any plan of so few can hold it. */
    return rooms >= (difficulty == JB_HARD ? 15 : 12) && goal->door_count >= 2 * doors &&
           goal->door_count < prison->link_count;
}

static int count_blind_corridors(const jb_prison *prison)
{
    int blind = 0;
    for (int room = 0; room < prison->plan.room_count; room++) {
        if (!prison->plan.is_corridor[room])
            continue;
        int doors = 0;
        for (int i = prison->first_link[room]; i != JB_NO_LINK;
             i = jb_link_next(&prison->links[i], room))
            doors += prison->links[i].is_door;
        blind += doors < 2;
    }
    return blind;
}

int jb_goal_shortfall(const jb_goal *goal, const jb_prison *prison, const jb_survey *survey)
{
    int shortfall = 2 * survey->handicap + survey->tied;
    shortfall += excess(goal->doors, survey->doors);
    shortfall += excess(2 * survey->doors, goal->door_count);
    shortfall += excess(goal->apart, survey->apart);
    shortfall += excess(goal->decoy_exits, survey->decoy_exits);
    for (int i = 0; i < 2; i++) {
        shortfall += excess(goal->alone, survey->alone[i]);
        shortfall += excess(goal->decoys, survey->decoys[i]);
    }
    return shortfall + count_blind_corridors(prison);
}
