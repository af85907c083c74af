/* One workspace for a whole group of tests, so that each call meets what the last one left. */
#ifndef FIXTURE_H
#define FIXTURE_H

#include "jailbreak.h"
#include "testing.h"

static inline int open_workspace(void **state)
{
    *state = jb_workspace_new(NULL);
    return *state ? 0 : -1;
}

static inline int close_workspace(void **state)
{
    jb_workspace_free(*state);
    return 0;
}

#endif
