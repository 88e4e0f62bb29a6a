// Makes the weights of engine/inarow/network_weights.inc from games of the engine against itself.
//
//   bench_gomoku_training play GAMES NODES SEED >> games.txt
//   bench_gomoku_training fit EPOCHS < games.txt > network_weights.inc
//
// A game is a line. Each of its moves is the cell that was played, the cell that the search chose
// or -1, and the search's score.

#include "engine/core/text.h"
#include "gomoku_network_fit.h"
#include "gomoku_openings.h"

#include <iostream>
#include <sstream>

using namespace baibian;
using namespace baibian::inarow;

namespace {

void playGame(Random& random, std::int64_t nodes)
{
    constexpr int longestGame = 100;
    Board board(usualGomoku);
    for (const int cell : randomOpening(random, 2 * pointsPerLogit)) {
        board.play(cell);
        std::cout << cell << " -1 0 ";
    }
    AlphaBetaSearch search(16);
    SearchBoard position(board);
    while (!board.isFinished() && board.markCount() < longestGame) {
        const std::vector<Square> moves = MoveList::promising(position).takeAll();
        SearchBudget budget;
        const SearchResult result =
            search.choose(position, moves, {.nodes = moves.size() > 1 ? nodes : 1}, budget);
        // A few poor moves show the network the kind of position that a search meets most.
        const bool errs =
            random.below(100) < 7 && moves.size() > 8 && std::abs(result.score) < decisiveScore;
        const Square played = errs ? moves[random.below(8)] : result.move;
        std::cout << position.cellOf(played) << ' '
                  << (moves.size() > 1 ? position.cellOf(result.move) : -1) << ' ' << result.score
                  << ' ';
        board.play(position.cellOf(played));
        position.play(played);
    }
    std::cout << std::endl; // NOLINT(performance-avoid-endl): A stopped run keeps its whole games.
}

struct RecordedMove {
    int played = 0;
    int chosen = -1;
    int score = 0;
};

// A position's target is a blend of its own score and the later ones (temporal difference
// learning). The blend stops at a move that the search did not choose.
std::vector<float> chancesToWin(const std::vector<RecordedMove>& moves)
{
    constexpr float shareOfLater = 0.6F;
    std::vector<float> chances(moves.size());
    std::optional<float> later;
    for (std::size_t ply = moves.size(); ply-- > 0;) {
        const auto& [played, chosen, score] = moves[ply];
        const float own = logistic(static_cast<float>(score) / pointsPerLogit);
        if (chosen < 0)
            later = later ? std::optional(1 - *later) : std::nullopt;
        else
            later = later && played == chosen ? std::lerp(own, 1 - *later, shareOfLater) : own;
        chances[ply] = later.value_or(own);
    }
    return chances;
}

void addSamples(const std::string& line, std::vector<Sample>& samples)
{
    std::istringstream numbers(line);
    std::vector<RecordedMove> moves;
    for (RecordedMove move; numbers >> move.played >> move.chosen >> move.score;)
        moves.push_back(move);
    const std::vector<float> chances = chancesToWin(moves);
    SearchBoard position{Board(usualGomoku)};
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const auto& [played, chosen, score] = moves[ply];
        // The choice in a lost position says little, so only its score is learnt.
        if (chosen >= 0 && !position.winnerWithoutSearch())
            samples.push_back(Sample::of(
                position, score > -decisiveScore ? position.squareOf(chosen) : 0, chances[ply]));
        position.play(position.squareOf(played));
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const std::vector<std::string> arguments(argv, argv + argc);
    const auto argument = [&](int index, int usual) {
        return index < argc ? parseNumber<int>(arguments[index]).value_or(usual) : usual;
    };
    if (argc > 1 && arguments[1] == "play") {
        Random random(argument(4, 1));
        for (int game = 0; game < argument(2, 1000); ++game)
            playGame(random, argument(3, 3000));
        return EXIT_SUCCESS;
    }

    std::vector<Sample> samples;
    for (std::string line; std::getline(std::cin, line);)
        addSamples(line, samples);
    if (samples.empty())
        return EXIT_FAILURE;
    std::cout << "// bench/gomoku_training.cpp fitted these weights to " << samples.size()
              << " positions.";
    int count = 0;
    for (const float weight : fitNetwork(samples, argument(2, 6)))
        std::cout << (count++ % NnueEvaluator::hiddenUnits == 0 ? "\n" : "")
                  << std::clamp(std::lround(weight * NnueEvaluator::weightScale), -32'000L, 32'000L)
                  << ',';
    std::cout << '\n';
    return EXIT_SUCCESS;
}
