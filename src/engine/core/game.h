#pragma once

#include "engine/core/budget.h"

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baibian {

/// What a search has proved about a position.
enum class Verdict {
    Unknown,    ///< The budget ran out first.
    Solvable,   ///< It can be finished from here.
    DeadEnd,    ///< Something has to be taken back.
    Unsolvable, ///< Taking moves back doesn't help either.
};

/// The one answer behind Hint, Coach and Show answer.
template <class Move, class Detail>
struct Advice {
    Verdict verdict = Verdict::Unknown;
    std::vector<Move> line; ///< To the end of the game, or as far as one can see. May be empty.
    Detail detail;          ///< What only this game can tell.
    bool isFinal = true;    ///< Or else a longer search might say more.
};

/// A game as everything outside its own folders sees it: values and pure functions.
template <class Rules>
concept GameRules =
    requires(const typename Rules::Position& position, const typename Rules::Move& move,
             std::string_view text, typename Rules::Solver& solver, Budget& budget) {
        { Rules::id } -> std::convertible_to<std::string_view>;

        // Nothing comes back for an illegal move.
        { Rules::apply(position, move) } -> std::same_as<std::optional<typename Rules::Position>>;
        { Rules::isFinished(position) } -> std::same_as<bool>;
        // Whether one view can go from one to the other: the same board and the same pieces.
        { Rules::haveSameBoard(position, position) } -> std::same_as<bool>;

        // The text of a puzzle holds its whole starting position, in ASCII without spaces.
        { Rules::puzzleText(position) } -> std::same_as<std::string>;
        { Rules::parsePuzzle(text) } -> std::same_as<std::optional<typename Rules::Position>>;
        { Rules::moveText(move) } -> std::same_as<std::string>;
        { Rules::parseMove(text) } -> std::same_as<std::optional<typename Rules::Move>>;

        {
            solver.advise(position, budget)
        } -> std::same_as<Advice<typename Rules::Move, typename Rules::Detail>>;
    };

} // namespace baibian
