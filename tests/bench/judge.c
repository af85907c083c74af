#include "judge.h"

static int read_number(void)
{
    char word[16];
    require(scanf("%15s", word) == 1 && to_int(word) > 0, "expected a number");
    return to_int(word);
}

static void read_puzzle(puzzle *grid)
{
    grid->height = read_number();
    grid->width = read_number();
    size_t width = (size_t)grid->width;
    grid->cells = allocate((size_t)grid->height, width);
    for (size_t row = 0; row < (size_t)grid->height; row++)
        require(getchar() == '\n' && fread(grid->cells + row * width, width, 1, stdin) == 1,
                "expected a row");
}

judge_file judge_read(void)
{
    judge_file file = {.count = read_number()};
    file.puzzles = allocate((size_t)file.count, sizeof *file.puzzles);
    for (int i = 0; i < file.count; i++)
        read_puzzle(&file.puzzles[i]);
    return file;
}

void judge_time(judge_file file, int rounds, int (*solve)(const puzzle *))
{
    int *answers = allocate((size_t)file.count, sizeof *answers);
    double best = 0;
    for (int round = 0; round < rounds; round++) {
        double start = cpu_microseconds();
        for (int i = 0; i < file.count; i++)
            answers[i] = solve(&file.puzzles[i]);
        double took = (cpu_microseconds() - start) / file.count;
        best = round == 0 || took < best ? took : best;
    }
    for (int i = 0; i < file.count; i++) {
        printf("%d\n", answers[i]);
        free(file.puzzles[i].cells);
    }
    (void)fprintf(stderr, "%.3f\n", best);
    free(answers);
    free(file.puzzles);
}
