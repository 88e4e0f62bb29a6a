#pragma once

#include "engine/core/result.h"
#include "engine/sliding/board.h"

#include <optional>
#include <string>
#include <string_view>

// These functions use the notation that speed-solvers share: `1 2 3/4 0 6/7 5 8` for a board and
// `UL2D` for moves.

namespace baibian::sliding {

/// Why a text could not be read as a board.
struct BoardError {
    enum class Kind {
        NotANumber, ///< The text in `word` is not a number.
        NotSquare,  ///< There are `found` tiles and no '/', and they do not form a square.
        RaggedRow,  ///< Row `row` has `found` tiles, but the first row has `expected`.
        WrongSize,  ///< A board of `found` columns and `expected` rows is not allowed.
        TooHigh,    ///< Tile `found` is above the highest tile, `expected`.
        Twice,      ///< Tile `found` appears twice, and tile `expected` is missing.
    };

    Kind kind = Kind::NotANumber;
    int found = 0;
    int expected = 0;
    int row = 0;
    std::string word;
};

/// Reads a board, without checking that it is solvable.
Result<Board, BoardError> parseBoard(std::string_view text);
std::string boardText(const Board& board, char betweenTiles = ' ');

/// Writes a size as "4x3", with the width first. parseSize() accepts only the allowed sizes.
std::string sizeText(Size size);
std::optional<Size> parseSize(std::string_view text);

char letterOf(Direction direction);
std::optional<Direction> parseDirection(std::string_view text);
std::string lineText(const Line& line);

} // namespace baibian::sliding
