#include "engine/core/move_history.h"
#include "files/core/attempts.h"
#include "support/chips_examples.h"
#include "support/falling_examples.h"
#include "support/inarow_examples.h"
#include "support/sliding_examples.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian::chips {

namespace {

// Checks the properties that every game's rules must have, given a puzzle and a way to make random
// moves.
template <GameRules Rules>
struct Contract {
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;

    Position start;
    std::function<Move(const Position&, std::mt19937&)> anyMove;
    bool seesTheEnd = true; ///< If this is false, the solver's line may stop before the game ends.

    MoveHistory<Rules> randomGame(int moves, unsigned seed) const
    {
        std::mt19937 random(seed);
        MoveHistory<Rules> history(start);
        for (int move = 0; move < moves; ++move)
            history.play(anyMove(history.position(), random), MoveAuthor::Player);
        return history;
    }

    void textsRoundTrip() const
    {
        const std::string text = Rules::puzzleText(start);
        QVERIFY(
            std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; }));
        QCOMPARE(Rules::puzzleText(must(Rules::parsePuzzle(text))), text);
        const MoveHistory<Rules> history = randomGame(200, 1);
        for (const auto& step : history.steps()) {
            const std::string moveText = Rules::moveText(step.moves.front());
            QVERIFY(moveText.find(' ') == std::string::npos);
            QVERIFY(Rules::parseMove(moveText) == step.moves.front());
        }
    }

    void aSaveReplaysToTheSameGame() const
    {
        Attempts<Rules> played{
            {randomGame(60, 2),
             {.time = std::chrono::milliseconds(5), .assisted = true, .category = "hard"}},
            {}};
        played.current.history.seek(played.current.history.cursor() / 2);
        const QJsonObject saved = snapshotOf(played)();
        DroppedEntries dropped;
        auto loaded = must(attemptsFromJson<Rules>(saved, dropped));
        QCOMPARE(dropped, DroppedEntries());
        QCOMPARE(snapshotOf(loaded)(), saved);
        QCOMPARE(loaded.current.history.moveCount(), played.current.history.moveCount());
        QVERIFY(loaded.current.history.canRedo());

        // A save that reuses the previous one's JSON equals one that is made from nothing.
        MoveHistory<Rules>& history = loaded.current.history;
        const auto repeated = history.steps()[history.cursor()].moves.front();
        QVERIFY(history.play(repeated, MoveAuthor::Player, std::chrono::milliseconds(9)));
        QCOMPARE(snapshotOf(loaded.current)(),
                 snapshotOf(Attempt<Rules>{history, loaded.current.info})());

        // Every move before a bad one is kept.
        QJsonObject attempt = saved["attempt"].toObject();
        QJsonArray steps = attempt["steps"].toArray();
        steps[2] = QJsonObject{{"moves", "?"}};
        attempt["steps"] = steps;
        const auto repaired = must(attemptsFromJson<Rules>({{"attempt", attempt}}, dropped));
        QCOMPARE(repaired.current.history.steps().size(), 2U);
        QCOMPARE(dropped.size(), 1);
    }

    void adviceIsLegalAndFinishesAsOneStep() const
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            MoveHistory<Rules> history = randomGame(30, seed);
            while (Rules::isFinished(history.position()))
                history.seek(history.cursor() - 1);
            const std::size_t cursor = history.cursor();
            SearchBudget budget;
            const auto line = typename Rules::Solver().advise(history.position(), budget).line;
            QVERIFY(history.play(line.front(), MoveAuthor::Answer));
            for (std::size_t index = 1; index < line.size(); ++index)
                QVERIFY(history.extend(line[index]));
            QCOMPARE(history.cursor(), cursor + 1);
            QVERIFY(Rules::isFinished(history.position()) || !seesTheEnd);
            QVERIFY(!Rules::apply(history.position(), line.back()));
        }
    }

    void aStoppedSearchClaimsOnlyWhatItHas() const
    {
        SearchBudget budget([] { return true; });
        const auto advice = typename Rules::Solver().advise(start, budget);
        QCOMPARE(advice.verdict, advice.line.empty() ? Verdict::Unknown : Verdict::Solvable);
        Position position = start;
        for (const Move& move : advice.line)
            position = must(Rules::apply(position, move));
        QCOMPARE(Rules::isFinished(position), !advice.line.empty());
        QVERIFY(!advice.isFinal);
    }

    void damagedTextIsRefusedOrHarmless() const
    {
        const std::string text = Rules::puzzleText(start);
        for (std::size_t length = 0; length < text.size(); ++length)
            QVERIFY(!Rules::parsePuzzle(text.substr(0, length)));

        std::mt19937 random(3);
        const auto mutated = [&](std::string original) {
            original[random() % original.size()] = "0179-.,/+enox\xff"[random() % 14];
            return original;
        };
        for (int round = 0; round < 2000; ++round) {
            if (const auto other = Rules::parsePuzzle(mutated(text)))
                QVERIFY(Rules::parsePuzzle(Rules::puzzleText(*other)));
            if (const auto move =
                    Rules::parseMove(mutated(Rules::moveText(anyMove(start, random))))) {
                if (const auto next = Rules::apply(start, *move))
                    QVERIFY(Rules::haveSameBoard(*next, start));
            }
        }
    }
};

template <class Check>
void forEveryGame(Check check)
{
    check(Contract<chips::Rules>{chips::Position(letterE()), randomMove});
    check(Contract<chips::Rules>{chips::Position(puzzleOf("_.../...#/....", "##/#. ##/#. ## ##")),
                                 randomMove});
    check(Contract<chips::Rules>{chips::Position(tangramOf(bigTriangle)), randomMove});
    check(Contract<sliding::Rules>{sliding::boardOf("8 6 7/2 5 4/3 0 1"),
                                   [](const sliding::Board&, std::mt19937& random) {
                                       return sliding::directions.at(random() % 4);
                                   }});
    for (const inarow::BoardVariant variant : {inarow::BoardVariant{3, 3, 3}, {7, 4, 4}})
        check(Contract<inarow::Rules>{inarow::Board(variant), inarow::anyCell, false});
    using falling::ModeId;
    for (const ModeId mode :
         {ModeId::Classic, ModeId::Marathon, ModeId::Sprint, ModeId::Practice, ModeId::Ultra})
        check(
            Contract<falling::Rules>{falling::Position(modeOf(mode), 7), falling::anyMove, false});
    check(Contract<falling::Rules>{falling::GameState::newDig(7, 20), falling::anyMove, false});
}

} // namespace

class TestGameContract : public QObject {
    Q_OBJECT

private slots:
    void textsRoundTrip()
    {
        forEveryGame([](const auto& game) { game.textsRoundTrip(); });
    }
    void aSaveReplaysToTheSameGame()
    {
        forEveryGame([](const auto& game) { game.aSaveReplaysToTheSameGame(); });
    }
    void movesAfterTheEndCountAsDamageUnlessTheRulesAllowThem()
    {
        const chips::Position start(letterE());
        SavedAttempt solved{.puzzle = chips::Rules::puzzleText(start)};
        for (const Move& move : adviceFor(start).line)
            solved.steps.push_back({{moveText(move)}, MoveAuthor::Player});
        const std::size_t needed = solved.steps.size();
        solved.steps.push_back({{moveText(dropAt(Square, -3, 1))}, MoveAuthor::Player});
        solved.cursor = solved.steps.size();
        DroppedEntries dropped;
        const auto replayed = must(attemptFromJson<chips::Rules>(solved.toJson({}), dropped));
        QVERIFY(replayed.history.position().isSolved());
        QCOMPARE(replayed.history.steps().size(), needed);

        SavedAttempt won{.puzzle = inarow::Rules::puzzleText(inarow::Board({3, 3, 3}))};
        for (const int cell : {0, 3, 1, 4, 2, 5}) {
            QVERIFY(attemptFromJson<inarow::Rules>(won.toJson({}), dropped));
            QCOMPARE(dropped, DroppedEntries());
            won.steps.push_back({{inarow::Rules::moveText(cell)}, MoveAuthor::Player});
        }
        QCOMPARE(
            must(attemptFromJson<inarow::Rules>(won.toJson({}), dropped)).history.steps().size(),
            5U);
        QCOMPARE(dropped.size(), 1);
    }
    void adviceIsLegalAndFinishesAsOneStep()
    {
        forEveryGame([](const auto& game) { game.adviceIsLegalAndFinishesAsOneStep(); });
    }
    void aStoppedSearchClaimsOnlyWhatItHas()
    {
        forEveryGame([](const auto& game) { game.aStoppedSearchClaimsOnlyWhatItHas(); });
    }
    void damagedTextIsRefusedOrHarmless()
    {
        forEveryGame([](const auto& game) { game.damagedTextIsRefusedOrHarmless(); });
    }
};

const TestRegistration<TestGameContract> gameContractTest;

} // namespace baibian::chips

#include "tst_game_contract.moc"
