#include "engine/sliding/shuffle.h"

#include <optional>

namespace baibian::sliding {

Board shuffled(Size size, Random& random)
{
    // Half of all arrangements are solvable, so this takes two tries on average.
    std::vector<Tile> tiles = Board(size).tiles();
    for (;;) {
        random.shuffle(std::span(tiles));
        if (Board board(size, tiles); board.isSolvable() && !board.isSolved())
            return board;
    }
}

Board lightlyShuffled(Size size, Random& random)
{
    Board board(size);
    std::optional<Direction> back;
    while (board.isSolved()) {
        for (int moves = 0; moves < easyShuffleLength(size);) {
            const Direction direction = directions.at(random.below(directions.size()));
            if (direction != back && board.slide(direction)) {
                back = opposite(direction);
                ++moves;
            }
        }
    }
    return board;
}

int easyShuffleLength(Size size)
{
    return size.width + size.height;
}

} // namespace baibian::sliding
