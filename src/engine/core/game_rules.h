#pragma once

#include "engine/core/search_budget.h"

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baibian {

/// What a search has proved about a position.
enum class Verdict {
    Unknown,    ///< The search ran out of time before it could tell.
    Solvable,   ///< The game can be finished from this position.
    DeadEnd,    ///< The player has to take a move back.
    Unsolvable, ///< The puzzle has no solution at all.
};

/// A solver's answer about one position. Hint, Coach and Show answer all use it.
template <class Move, class Detail>
struct SolverAdvice {
    Verdict verdict = Verdict::Unknown;
    /// The recommended moves, to the end of the game or as far as the solver sees. It may be empty.
    std::vector<Move> line;
    Detail detail;       ///< What only this game's solver can report.
    bool isFinal = true; ///< It is false if a longer search might find out more.
};

/// The types and pure functions that a game provides, so that shared code can play, save and solve
/// it.
template <class Rules>
concept GameRules =
    requires(const typename Rules::Position& position, const typename Rules::Move& move,
             std::string_view text, typename Rules::Solver& solver, SearchBudget& budget) {
        { Rules::id } -> std::convertible_to<std::string_view>;

        // Applying an illegal move gives std::nullopt.
        { Rules::apply(position, move) } -> std::same_as<std::optional<typename Rules::Position>>;
        { Rules::isFinished(position) } -> std::same_as<bool>;
        // This tells whether two positions have the same board and pieces, so that a view can
        // animate from one to the other.
        { Rules::haveSameBoard(position, position) } -> std::same_as<bool>;

        // The text of a puzzle holds its whole starting position, in ASCII without spaces.
        { Rules::puzzleText(position) } -> std::same_as<std::string>;
        { Rules::parsePuzzle(text) } -> std::same_as<std::optional<typename Rules::Position>>;
        { Rules::moveText(move) } -> std::same_as<std::string>;
        { Rules::parseMove(text) } -> std::same_as<std::optional<typename Rules::Move>>;

        {
            solver.advise(position, budget)
        } -> std::same_as<SolverAdvice<typename Rules::Move, typename Rules::Detail>>;
    };

} // namespace baibian
