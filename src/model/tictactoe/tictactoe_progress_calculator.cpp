#include "model/tictactoe/tictactoe_progress_calculator.h"

#include "engine/inarow/rules.h"

namespace baibian::tictactoe {

GameProgress TictactoeProgressCalculator::of(const Records& records)
{
    // This tells whether an unassisted game on one of the boards had this ending, against at least
    // this level.
    const auto hasGame = [&](const QStringList& boards, Outcome::Ending ending, Difficulty least) {
        return std::ranges::any_of(boards, [&](const QString& board) {
            return std::ranges::any_of(records.all(board), [&](const Record& game) {
                return !game.assisted && game.outcome.ending == ending
                       && game.outcome.stats.value("level") >= static_cast<int>(least);
            });
        });
    };
    const auto keyOf = [](const BoardVariant& variant) {
        return QString::fromStdString(variantText(variant));
    };
    using enum Outcome::Ending;
    return {
        .badges = {
            {"beatComputer", "tictactoe", tr("First win"), tr("Beat the computer without help."),
             hasGame(records.keys(), Won, Difficulty::Beginner)},
            {"drawMaster", "equal", tr("Unbeatable"), tr("Draw with Master on 3×3 without help."),
             hasGame({keyOf({})}, Drawn, Difficulty::Master)},
        }};
}

} // namespace baibian::tictactoe
