/* Prints the CPU microseconds that each seed's hard 15x15 level takes. Usage: levels SEED... */
#include <string.h>

#include "common.h"
#include "jailbreak.h"

int main(int argc, char **argv)
{
    jb_workspace *workspace = jb_workspace_new(NULL);
    require(workspace != NULL, "out of memory");
    for (int i = 1; i < argc; i++) {
        jb_recipe recipe = {argv[i], strlen(argv[i]), JB_LATEST_GENERATOR, JB_HARD, 15, 15};
        jb_level level;
        double start = cpu_microseconds();
        jb_status status = jb_generate(workspace, &recipe, &level);
        printf("%.3f\n", cpu_microseconds() - start);
        require(status == JB_OK, jb_status_text(status));
    }
    jb_workspace_free(workspace);
    return 0;
}
