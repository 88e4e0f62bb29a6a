#pragma once

#include "engine/core/result.h"
#include "engine/sliding/board.h"

#include <optional>
#include <string>
#include <string_view>

// The forms that speed-solvers paste to each other: `1 2 3/4 0 6/7 5 8` and `UL2D`.

namespace baibian::sliding {

/// Why a text is no board.
struct Flaw {
    enum class Kind {
        NotANumber, ///< `word`.
        NotSquare,  ///< `found` tiles without a '/'.
        RaggedRow,  ///< `row` has `found` tiles, where the first has `expected`.
        WrongSize,  ///< `found` columns and `expected` rows.
        TooHigh,    ///< Tile `found`, where the highest is `expected`.
        Twice,      ///< Tile `found`, while `expected` is missing.
    };

    Kind kind = Kind::NotANumber;
    int found = 0;
    int expected = 0;
    int row = 0;
    std::string word;
};

/// It may be unsolvable.
Result<Board, Flaw> parseBoard(std::string_view text);
std::string boardText(const Board& board, char betweenTiles = ' ');

/// As "4x3", the width first. Only an allowed size is read.
std::string sizeText(Size size);
std::optional<Size> parseSize(std::string_view text);

char letterOf(Direction direction);
std::optional<Direction> parseDirection(std::string_view text);
std::string lineText(const Line& line);

} // namespace baibian::sliding
