/* A local search. Drawing whole levels until one fits would do for small ones, but a deep level
 * with good decoys is far too rare to come by chance. */
#include "search.h"

enum {
    STEPS_PER_ROOM = 40,
    WORK_PER_LINK = 12, /* in a step: three passes see it from both ends, and then the scoring */
    MOST_APPEAL = 6,
    HOPELESS = 1 << 20 /* the shortfall of a prison that cannot be surveyed */
};

/* Doors belong on corridors, as in a real building, and exits are few. */
static int appeal(const jb_prison *prison, const jb_link *link)
{
    const bool *is_corridor = prison->plan.is_corridor;
    int corridors = is_corridor[link->rooms[0]] + is_corridor[link->rooms[1]];
    if (link->rooms[0] == JB_OUTSIDE)
        return 1 + corridors;
    return corridors > 0 ? MOST_APPEAL : 2;
}

static jb_link *pick_link(jb_search *search)
{
    return &search->prison.links[jb_random_below(&search->random, search->prison.link_count)];
}

static jb_link *pick_door(jb_search *search)
{
    jb_link *link = pick_link(search);
    while (!link->is_door)
        link = pick_link(search);
    return link;
}

static jb_link *pick_wall(jb_search *search)
{
    jb_link *link = pick_link(search);
    while (link->is_door ||
           jb_random_below(&search->random, MOST_APPEAL) >= appeal(&search->prison, link))
        link = pick_link(search);
    return link;
}

/* Nobody is locked up in a corridor. */
static int pick_cell(jb_search *search)
{
    const jb_floor_plan *plan = &search->prison.plan;
    int room = JB_OUTSIDE;
    while (room == JB_OUTSIDE || plan->is_corridor[room])
        room = jb_random_below(&search->random, plan->room_count);
    return room;
}

static int group_of(int16_t *groups, int room)
{
    while (groups[room] != room) {
        groups[room] = groups[groups[room]];
        room = groups[room];
    }
    return room;
}

/* A random spanning tree, so that no room is sealed, and then the doors that make loops. */
static void place_doors(jb_search *search)
{
    int room_count = search->prison.plan.room_count;
    for (int room = 0; room < room_count; room++)
        search->groups[room] = (int16_t)room;
    for (int doors = 0; doors < search->goal.door_count;) {
        jb_link *link = pick_wall(search);
        int first = group_of(search->groups, link->rooms[0]);
        int second = group_of(search->groups, link->rooms[1]);
        search->groups[first] = (int16_t)second;
        link->is_door = first != second || doors >= room_count - 1;
        doors += link->is_door;
    }
}

/* Judges the latest change. One that is a little worse is kept now and then, to get out of a
 * dead end. */
static bool keeps_change(jb_search *search)
{
    if (!jb_survey_take(&search->surveyor, &search->prison, search->goal.difficulty,
                        &search->survey))
        return false;
    int shortfall = jb_goal_shortfall(&search->goal, &search->prison, &search->survey);
    int tolerance = jb_random_one_in(&search->random, 12) ? 1 : 0;
    if (shortfall > search->shortfall + tolerance)
        return false;
    search->shortfall = shortfall;
    return true;
}

static void try_moving_door(jb_search *search)
{
    jb_link *from = pick_door(search);
    jb_link *to = pick_wall(search);
    from->is_door = false;
    to->is_door = true;
    if (!keeps_change(search)) {
        from->is_door = true;
        to->is_door = false;
    }
}

static void try_moving_prisoner(jb_search *search)
{
    int *room = &search->prison.prisoners[jb_random_below(&search->random, 2)];
    int from = *room;
    *room = pick_cell(search);
    if (!keeps_change(search))
        *room = from;
}

bool jb_search_run(jb_search *search)
{
    place_doors(search);
    search->prison.prisoners[0] = pick_cell(search);
    search->prison.prisoners[1] = pick_cell(search);
    search->shortfall = HOPELESS;
    size_t step_work = (size_t)search->prison.link_count * WORK_PER_LINK;
    int steps = search->prison.plan.room_count * STEPS_PER_ROOM;
    while (steps-- > 0 && search->shortfall > 0 && jb_spend(search->workspace, step_work)) {
        if (jb_random_one_in(&search->random, 5))
            try_moving_prisoner(search);
        else
            try_moving_door(search);
    }
    return search->shortfall == 0;
}
