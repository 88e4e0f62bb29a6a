#include "files/gomoku/win_puzzles.h"

#include "engine/inarow/notation.h"
#include "files/core/input.h"
#include "files/core/puzzle_code.h"
#include "files/gomoku/game_record_codec.h"

namespace baibian::gomoku {

// Each line of the file has the moves of a game, its rule and the length of the win, between tabs.
const std::vector<WinPuzzle>& WinPuzzle::all()
{
    static const std::vector<WinPuzzle> puzzles = [] {
        std::vector<WinPuzzle> list;
        const auto text = readTextFile(":/packs/gomoku-puzzles.txt");
        for (const QString& line : text->split('\n', Qt::SkipEmptyParts)) {
            const QStringList fields = line.split('\t');
            const ParsedGames games =
                GameRecordCodec::read(fields.at(0), parseRule(fields.at(1).toStdString()));
            const Board board = games->front().record->end();
            list.push_back({board, fields.at(2).toInt(), "win-" + puzzleKey(boardText(board))});
        }
        return list;
    }();
    return puzzles;
}

int WinPuzzle::indexOf(const QString& key)
{
    const auto found = std::ranges::find(all(), key, &WinPuzzle::key);
    return found == all().end() ? -1 : static_cast<int>(found - all().begin());
}

} // namespace baibian::gomoku
