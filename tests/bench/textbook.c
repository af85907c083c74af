/* The baseline for speed: three whole 0-1 breadth-first searches with a deque, over the grid with
 * a ring of floor around it. Every ratio rests on it, so make it neither faster nor slower.
 * Usage: textbook ROUNDS <JUDGE_FILE */
#include <string.h>

#include "judge.h"

typedef struct cell {
    short row, col;
} cell;

static char *map;
static int *distances[3];
static cell *deque;

static void pass(int height, int width, cell from, int *distance)
{
    static const int down[4] = {1, -1, 0, 0}, across[4] = {0, 0, 1, -1};
    int head = height * width, tail = head;
    memset(distance, -1, sizeof *distance * (size_t)height * (size_t)width);
    distance[from.row * width + from.col] = 0;
    deque[tail++] = from;
    while (head < tail) {
        cell at = deque[head++];
        int here = distance[at.row * width + at.col];
        for (int i = 0; i < 4; i++) {
            int row = at.row + down[i], col = at.col + across[i], next = row * width + col;
            if (row < 0 || col < 0 || row >= height || col >= width || map[next] == '*' ||
                distance[next] >= 0)
                continue;
            distance[next] = here + (map[next] == '#');
            deque[map[next] == '#' ? tail++ : --head] = (cell){(short)row, (short)col};
        }
    }
}

static int solve(const puzzle *grid)
{
    int height = grid->height + 2, width = grid->width + 2, found = 1, best = -1;
    cell from[3] = {{0, 0}};
    memset(map, '.', (size_t)height * (size_t)width);
    for (int row = 1; row <= grid->height; row++) {
        for (int col = 1; col <= grid->width; col++) {
            char symbol = map[row * width + col] = grid->cells[(row - 1) * grid->width + col - 1];
            if (symbol == '$' && found < 3)
                from[found++] = (cell){(short)row, (short)col};
        }
    }
    for (int i = 0; i < 3; i++)
        pass(height, width, from[i], distances[i]);
    for (int i = 0; i < height * width; i++) {
        if (distances[0][i] < 0 || distances[1][i] < 0 || distances[2][i] < 0)
            continue;
        int sum = distances[0][i] + distances[1][i] + distances[2][i] - 2 * (map[i] == '#');
        if (best < 0 || sum < best)
            best = sum;
    }
    return best;
}

int main(int argc, char **argv)
{
    require(argc == 2, "usage: textbook ROUNDS <JUDGE_FILE");
    judge_file file = judge_read();
    size_t most = 0;
    for (const puzzle *grid = file.puzzles; grid < file.puzzles + file.count; grid++) {
        size_t padded = (size_t)(grid->height + 2) * (size_t)(grid->width + 2);
        most = padded > most ? padded : most;
    }
    map = allocate(most, 1);
    deque = allocate(2 * most, sizeof *deque);
    for (int i = 0; i < 3; i++)
        distances[i] = allocate(most, sizeof **distances);
    judge_time(file, to_int(argv[1]), solve);
    return 0;
}
