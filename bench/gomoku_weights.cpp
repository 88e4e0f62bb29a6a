// Fits the weights of engine/tictactoe/weights.h to games of the engine against itself, and prints
// them. Arguments: the number of games, a seed, and the nodes for each move.

#include "engine/core/text.h"
#include "gomoku_openings.h"

#include <cmath>
#include <iostream>
#include <numeric>

using namespace baibian;
using namespace baibian::tictactoe;

namespace {

// The features are one player's counts of each kind of line and threat, followed by the other
// player's.
constexpr int shapeCount = lineKinds + threatKinds;
using Vector = std::array<float, 2 * shapeCount>;

struct Sample {
    Vector position;
    float chanceToWin;
    std::vector<Vector> moves; // The move that was chosen comes first.
};

void addShapes(const SearchBoard& position, Square square, Vector& counts)
{
    for (const int offset : {0, shapeCount}) {
        const Mark mark = offset == 0 ? position.turn() : otherThan(position.turn());
        for (int direction = 0; direction < 4; ++direction)
            ++counts[offset + static_cast<int>(position.line(mark, square, direction))];
        ++counts[offset + lineKinds + static_cast<int>(position.threat(mark, square))];
        // Every cell has a line of kind 0, so that count carries no information.
        counts[offset] = counts[offset + lineKinds] = 0;
    }
}

float logistic(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

Sample sampleOf(const SearchBoard& position, std::vector<Square> moves, const SearchResult& result)
{
    Sample sample{.chanceToWin = logistic(static_cast<float>(result.score) / pointsPerLogit)};
    for (const Square square : position.squares())
        addShapes(position, square, sample.position);
    // Lines of a single mark lie all over the board, and say nothing about who is ahead.
    for (const int offset : {0, shapeCount})
        sample.position[offset + 1] = sample.position[offset + 2] = 0;
    std::erase(moves, result.move);
    moves.insert(moves.begin(), result.move);
    for (const Square square : std::span(moves).first(std::min<std::size_t>(moves.size(), 30)))
        addShapes(position, square, sample.moves.emplace_back());
    return sample;
}

void playGame(Random& random, std::int64_t nodes, std::vector<Sample>& samples)
{
    constexpr int longestGame = 90;
    Board board = balancedOpening(random);
    AlphaBetaSearch search(16);
    std::vector<std::pair<Sample, Mark>> game;
    while (!board.isFinished() && board.markCount() < longestGame) {
        SearchBoard position(board);
        std::vector<Square> moves;
        for (MoveList sensible = MoveList::sensible(position); !sensible.isEmpty();)
            moves.push_back(sensible.takeBest());
        SearchBudget budget;
        const SearchResult result =
            search.choose(position, moves, {.nodes = moves.size() > 1 ? nodes : 1}, budget);
        // The engine never evaluates a position that forced moves decide, so it is not used for
        // fitting.
        if (moves.size() > 1 && std::abs(result.score) < winScore - 8)
            game.emplace_back(sampleOf(position, moves, result), board.turn());
        board.play(position.cellOf(result.move));
    }
    for (auto& [sample, turn] : game) {
        const float result = board.winner() ? static_cast<float>(board.winner() == turn) : 0.5F;
        sample.chanceToWin = (sample.chanceToWin + result) / 2;
        samples.push_back(std::move(sample));
    }
}

float dot(const Vector& a, const Vector& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

void addTo(Vector& sum, const Vector& part, float factor)
{
    for (std::size_t index = 0; index < sum.size(); ++index)
        sum[index] += factor * part[index];
}

// The descent uses Adagrad, since some features are a thousand times as common as others.
template <class Gradient>
Vector fit(std::span<Sample> samples, Random& random, Gradient gradientOf)
{
    Vector weights{};
    Vector squares{};
    for (int round = 0; round < 20; ++round) {
        random.shuffle(samples);
        for (const Sample& sample : samples) {
            const Vector gradient = gradientOf(sample, weights);
            for (std::size_t index = 0; index < weights.size(); ++index) {
                squares[index] += gradient[index] * gradient[index];
                weights[index] += 0.05F * gradient[index] / std::sqrt(squares[index] + 1);
            }
        }
    }
    return weights;
}

Vector positionGradient(const Sample& sample, const Vector& weights)
{
    Vector gradient{};
    addTo(gradient, sample.position, sample.chanceToWin - logistic(dot(sample.position, weights)));
    return gradient;
}

Vector moveGradient(const Sample& sample, const Vector& weights)
{
    float total = 0;
    for (const Vector& move : sample.moves)
        total += std::exp(dot(move, weights));
    Vector gradient = sample.moves.front();
    for (const Vector& move : sample.moves)
        addTo(gradient, move, -std::exp(dot(move, weights)) / total);
    return gradient;
}

} // namespace

int main(int argc, char* argv[])
{
    const std::vector<std::string> arguments(argv, argv + argc);
    const auto argument = [&](int index, int usual) {
        return index < argc ? parseNumber<int>(arguments[index]).value_or(usual) : usual;
    };
    Random random(argument(2, 1));
    std::vector<Sample> samples;
    for (int game = 0; game < argument(1, 1000); ++game)
        playGame(random, argument(3, 3000), samples);

    const Vector ofPosition = fit(samples, random, positionGradient);
    const Vector ofMove = fit(samples, random, moveGradient);
    const auto points = [](float weight) { return std::lround(weight * pointsPerLogit); };
    for (int shape = 0; shape < shapeCount; ++shape) {
        std::cout << "    {" << points(ofPosition[shape]) << ", "
                  << -points(ofPosition[shapeCount + shape]) << ", " << points(ofMove[shape])
                  << ", " << points(ofMove[shapeCount + shape]) << "},\n"
                  << (shape == lineKinds - 1 ? "\n" : "");
    }
    return 0;
}
