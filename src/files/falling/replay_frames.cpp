#include "files/falling/replay_frames.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace baibian::falling {
namespace {

std::vector<PieceKind> piecesNamed(const QString& letters)
{
    return parseQueue(letters.toUpper().left(longestQueue).toStdString())
        .value_or(std::vector<PieceKind>());
}

// Returns a position with the pieces that a comment such as "#Q=[H](C)NEXT" gives.
std::optional<Position> positionOfQueueComment(const QString& comment, std::uint64_t seed)
{
    static const QRegularExpression queue(R"(^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*))",
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = queue.match(comment);
    if (!match.hasMatch())
        return std::nullopt;
    Position position(modeOf(ModeId::Puzzle), seed);
    position.setPieces(piecesNamed(match.captured(2) + match.captured(3)));
    for (const PieceKind held : piecesNamed(match.captured(1)))
        position.held = held;
    return position;
}

Position positionOfPages(std::span<const FumenPage> pages, std::uint64_t seed)
{
    constexpr std::size_t pagesAhead = 100;
    std::vector<PieceKind> pieces;
    for (const FumenPage& page : pages.first(std::min(pages.size(), pagesAhead))) {
        if (page.piece && (page.locks || &page == &pages.back()))
            pieces.push_back(page.piece->kind);
    }
    Position position(modeOf(ModeId::Puzzle), seed);
    position.setPieces(pieces);
    return position;
}

// Returns the position with its next piece dealt, whatever happens to the stack.
Position withNextPiece(const Position& position, bool usesHold)
{
    Position next = usesHold ? position.afterHold() : position;
    next.deal();
    return next;
}

QString queueCommentOf(const Position& position, int pieces)
{
    return QString("#Q=[%1](%2)%3")
        .arg(position.held ? QString(letterOf(*position.held)) : QString(),
             QString(letterOf(position.current)),
             QString::fromStdString(lettersOf(position.upcoming(pieces))));
}

} // namespace

ReplayFrames framesOf(const MoveHistory<Rules>& history)
{
    ReplayFrames frames{{history.start()}};
    for (const auto& step : std::span(history.steps()).first(history.cursor())) {
        // Every step of this game is one move. Times never run backwards, even after an undo.
        frames.back().move = step.moves.front();
        frames.push_back({.state = history.positionAt(frames.size()),
                          .time = std::max(frames.back().time, step.time)});
    }
    return frames;
}

ReplayFrames framesOf(const std::vector<FumenPage>& pages)
{
    constexpr std::chrono::milliseconds timePerPage{800};
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    ReplayFrames frames;
    std::optional<Position> byComment;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const FumenPage& page = pages[index];
        if (index == 0 || page.comment != pages[index - 1].comment)
            byComment = positionOfQueueComment(page.comment, seed);
        Position position =
            byComment.value_or(positionOfPages(std::span(pages).subspan(index), seed));
        position.stack = page.stack;

        ReplayFrame frame{.state = position,
                          .time = timePerPage * static_cast<int>(index),
                          .comment = byComment ? QString() : page.comment};
        if (page.piece) {
            const bool usesHold = page.piece->kind != position.current
                                  && page.piece->kind == position.afterHold().current;
            frame.move = Move{*page.piece, usesHold};
            if (byComment && page.locks)
                byComment = withNextPiece(*byComment, usesHold);
        }
        frames.push_back(frame);
    }
    return frames;
}

QString fumenOf(std::span<const ReplayFrame> frames)
{
    std::vector<FumenPage> pages;
    QString queue;
    for (const ReplayFrame& frame : frames) {
        const Position& position = frame.state.own;
        const bool locksOwnPiece =
            frame.move && frame.move->kind == GameStep::Kind::Lock && frame.move->side == Side::Own;
        // Other programs take the pieces out of the queue as the pages go by.
        constexpr std::size_t pagesPerQueue = 500;
        if (queue.isEmpty() || pages.size() % pagesPerQueue == 0) {
            const auto ahead =
                std::max(std::min(frames.size(), pagesPerQueue) + position.rules().preview - 1,
                         position.queue.size());
            queue = queueCommentOf(position, static_cast<int>(ahead));
        }
        if (locksOwnPiece || &frame == &frames.back()) {
            pages.push_back({position.stack,
                             locksOwnPiece ? std::optional(frame.move->move.piece) : std::nullopt,
                             frame.comment.isEmpty() ? queue : frame.comment});
        }
        if (frame.move && frame.move->kind == GameStep::Kind::NextRound)
            queue.clear();
    }
    return Fumen::write(pages);
}

} // namespace baibian::falling
