#include "map.h"

enum { MAX_PRINTED_CELLS = 20000 };

map map_new(int height, int width, char symbol)
{
    map prison = {height, width, width + 4, (height + 4) * (width + 4), NULL};
    prison.cells = memset(zeroed(prison.size, 1), '*', (size_t)prison.size);
    for (int row = -1; row <= height; row++)
        memset(map_at(&prison, row, -1), '.', (size_t)width + 2);
    for (int row = 0; row < height; row++)
        memset(map_at(&prison, row, 0), symbol, (size_t)width);
    return prison;
}

map map_parse(const char *text)
{
    size_t width = strcspn(text, "\n");
    assert_int_equal(strlen(text) % (width + 1), 0);
    map prison = map_new((int)(strlen(text) / (width + 1)), (int)width, '.');
    for (int row = 0; row < prison.height; row++, text += width + 1)
        memcpy(map_at(&prison, row, 0), text, width);
    return prison;
}

map map_copy(const map *original)
{
    map copy = *original;
    copy.cells = memcpy(zeroed(copy.size, 1), original->cells, (size_t)copy.size);
    return copy;
}

map map_orient(const map *original, int orientation)
{
    bool upside_down = orientation & 1, mirrored = orientation & 2, transposed = orientation & 4;
    int height = original->height, width = original->width;
    map turned = map_new(transposed ? width : height, transposed ? height : width, '.');
    for (int down = 0; down < height; down++) {
        for (int across = 0; across < width; across++) {
            char symbol = *map_at(original, upside_down ? height - 1 - down : down,
                                  mirrored ? width - 1 - across : across);
            *map_at(&turned, transposed ? across : down, transposed ? down : across) = symbol;
        }
    }
    return turned;
}

void map_free(map *prison)
{
    free(prison->cells);
}

bool map_contains(const map *prison, jb_cell cell)
{
    return cell.row >= 0 && cell.row < prison->height && cell.col >= 0 && cell.col < prison->width;
}

int map_find(const map *prison, char symbol, int *places, int capacity)
{
    int count = 0;
    for (int place = 0; place < prison->size; place++)
        if (prison->cells[place] == symbol && count++ < capacity)
            places[count - 1] = place;
    return count;
}

void map_paint(map *prison, jb_cells cells, char symbol)
{
    for (int i = 0; i < cells.count; i++)
        prison->cells[map_place(prison, cells.cells[i])] = symbol;
}

jb_status map_try_grid(const map *prison, jb_grid **grid, const jb_allocator *allocator,
                       jb_grid_fault *fault)
{
    const char **rows = zeroed(prison->height, sizeof *rows);
    for (int row = 0; row < prison->height; row++)
        rows[row] = map_at(prison, row, 0);
    jb_status status = jb_grid_new(grid, rows, prison->height, prison->width, allocator, fault);
    free(rows);
    return status;
}

jb_grid *map_grid(const map *prison)
{
    jb_grid *grid;
    EXPECT_EQUAL(prison, map_try_grid(prison, &grid, NULL, NULL), JB_OK);
    return grid;
}

void map_expect(const map *prison, int actual, int expected, const char *expression,
                const char *file, int line)
{
    if (actual == expected)
        return;
    print_error("%s is %d, not %d, on\n%d %d\n", expression, actual, expected, prison->height,
                prison->width);
    for (int row = 0; row < prison->height && prison->size <= MAX_PRINTED_CELLS; row++)
        print_error("%.*s\n", prison->width, map_at(prison, row, 0));
    _fail(file, line);
}
