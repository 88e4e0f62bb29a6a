// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/falling/versus_bot.h"
#include "support/chips_examples.h"
#include "support/falling_examples.h"
#include "support/test_registry.h"

namespace baibian::falling {

using chips::must;

namespace {

// Returns a match in which the player has an I, and `rows` rows that it clears in column 0.
GameState matchWithShaft(int rows, const VersusSettings& terms = {})
{
    GameState state = GameState::newMatch(3, terms);
    std::vector<std::string> stack(rows, ".#########");
    stack.emplace_back("#.########");
    state.own.stack = positionWith("versus", PieceKind::I, stack).stack;
    state.own.current = PieceKind::I;
    return state;
}

const Move intoShaft{pieceAt(PieceKind::I, 1, 0, 1)};

} // namespace

class TestFallingVersus : public QObject {
    Q_OBJECT

private slots:
    void clearsSendThePublishedRows()
    {
        const auto sent = [](std::initializer_list<ClearResult> clears) {
            QList<int> rows;
            std::ranges::transform(clears, std::back_inserter(rows), attackOf);
            return rows;
        };
        QCOMPARE(sent({{1}, {2}, {3}, {4}}), (QList{0, 1, 2, 4}));
        QCOMPARE(sent({{0, Spin::Full}, {1, Spin::Full}, {2, Spin::Full}, {3, Spin::Full}}),
                 (QList{0, 2, 4, 6}));
        QCOMPARE(sent({{1, Spin::Mini},
                       {2, Spin::Mini},
                       {4, Spin::None, true, true, 3},
                       {4, Spin::None, false, true}}),
                 (QList{0, 1, 10, 5}));
        QList<int> combos;
        for (int combo = 0; combo < 13; ++combo)
            combos << attackOf({.rows = 1, .combo = combo});
        QCOMPARE(combos, (QList{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5}));
    }

    void rowsWaitAndThenRiseWithOneHoleForEachAttack()
    {
        const GameState state = must(matchWithShaft(4).after(intoShaft));
        QCOMPARE(state.position(Side::Rival).waitingRows(), 4);
        QCOMPARE(state.position(Side::Rival).well().height(), 0);

        Position rival = state.position(Side::Rival);
        rival.receiveAttack(2);
        rival = must(rival.after(plainDrop(rival)));
        QCOMPARE(rival.waitingRows(), 0);
        QCOMPARE(rival.stack.greyRows(), 6);
        const Well& well = rival.well();
        QVERIFY(well.row(0) == well.row(1) && well.row(1) != well.row(2)
                && well.row(2) == well.row(5));
    }

    void aClearCancelsWaitingRowsFirst()
    {
        for (const int waiting : {1, 4, 6}) {
            GameState state = matchWithShaft(4);
            state.own.receiveAttack(waiting);
            state = must(state.after(intoShaft));
            QCOMPARE(state.own.waitingRows(), std::max(0, waiting - 4));
            QCOMPARE(state.position(Side::Rival).waitingRows(), std::max(0, 4 - waiting));
            QCOMPARE(state.own.stack.greyRows(), 0);
        }
    }

    void aHandicapBurdensOneSide()
    {
        const GameState start = GameState::newMatch(3, {.handicap = -2});
        QCOMPARE((QList{start.own.stack.greyRows(), start.own.level()}), (QList{6, 5}));
        QCOMPARE(start.position(Side::Rival).well().height(), 0);
        const GameState after = must(matchWithShaft(4, {.handicap = -3}).after(intoShaft));
        QCOMPARE(after.position(Side::Rival).waitingRows(), 1);
        QCOMPARE(after.own.stats.rowsSent, 1);
    }

    void aMatchHasTheSamePiecesForBothAndEndsAtThreeRounds()
    {
        GameState state = GameState::newMatch(5, {});
        std::mt19937 random(1);
        int rounds = 0;
        while (!state.isFinished()) {
            const GameStep move = anyMove(state, random);
            QVERIFY(parseMove(moveText(move)) == move);
            QCOMPARE(state.after(GameStep::Kind::NextRound).has_value(),
                     state.roundWinner().has_value());
            state = must(state.after(move));
            QCOMPARE(gameText(must(parseGame(gameText(state)))), gameText(state));
            if (move.kind == GameStep::Kind::NextRound) {
                ++rounds;
                QVERIFY(state.own.upcoming(20) == state.position(Side::Rival).upcoming(20));
            }
        }
        const auto wins = must(state.match).wins;
        QCOMPARE(std::max(wins[0], wins[1]), 3);
        QCOMPARE(wins[0] + wins[1], rounds + 1);
        for (std::string text = gameText(state); !text.empty();) {
            text.pop_back();
            QVERIFY(!parseGame(text));
        }
    }

    void theTopLevelAttacksWithFoursAndSpins()
    {
        const Position end = playAlone(1, highestComputerLevel, 200);
        QVERIFY(!end.hasToppedOut && end.stats.quads > 0 && end.stats.spins > 0);
        QVERIFY(end.stats.rowsSent >= 100);
    }

    void theTopLevelDigsWhenInDanger()
    {
        Position position = GameState::newMatch(2, {}).own;
        for (int attack = 0; attack < 5; ++attack)
            position.raiseGarbage(3);
        for (int piece = 0; piece < 40; ++piece)
            position = must(
                position.after(must(VersusBot(highestComputerLevel).choose(position).exactMove)));
        QVERIFY(position.well().height() < 13);
    }

    void aHigherLevelWins()
    {
        for (int level = 3; level <= highestComputerLevel; ++level)
            QVERIFY(playRound(level, {level - 2, level}, std::chrono::minutes(15)) == Side::Rival);
    }

    void digKeepsTenGreyRowsUntilAllHaveRisen()
    {
        GameState state = GameState::newDig(4, 20);
        QCOMPARE(state.own.garbageLeft(), 20);
        for (int piece = 0; piece < 300 && !state.isFinished(); ++piece) {
            QCOMPARE(state.own.stack.greyRows(), std::min(10, state.own.garbageLeft()));
            SearchBudget budget;
            state = must(state.after(Solver().advise(state, budget).line.front()));
        }
        QVERIFY(state.isWon());
        QCOMPARE(state.own.stack.greyRows(), 0);
    }
};

const TestRegistration<TestFallingVersus> fallingVersusTest;

} // namespace baibian::falling

#include "tst_falling_versus.moc"
