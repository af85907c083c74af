/* The least that a program needs to use the installed library. */
#include <jailbreak.h>
#include <stdio.h>

int main(void)
{
    const char *rows[] = {"**#**", "*$#$*", "*****"};
    jb_workspace *workspace = jb_workspace_new(NULL);
    jb_grid *grid = NULL;
    jb_solution solution;
    if (workspace && jb_grid_new(&grid, rows, 3, 5, NULL, NULL) == JB_OK &&
        jb_solve(workspace, grid, 0, &solution) == JB_OK)
        printf("%d\n", solution.min_doors);
    jb_grid_free(grid);
    jb_workspace_free(workspace);
}
