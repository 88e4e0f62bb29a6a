#include "model/falling/stack_editor.h"

#include "engine/falling/rules.h"
#include "files/core/puzzle_code.h"
#include "files/falling/piece_queue_parser.h"
#include "files/falling/replay_frames.h"

#include <QRandomGenerator>

namespace baibian::falling {

StackEditor::StackEditor(ScreenStack& screens)
    : m_screen(screens, gameId<Rules>(), AppScreen::Kind::Page, "falling/StackEditorScreen.qml")
{
}

void StackEditor::edit(const Position& position)
{
    if (std::exchange(m_original, gameText(position)) != gameText(position)) {
        take(position);
        m_earlierStacks.clear();
        m_seed = QRandomGenerator::global()->generate64();
    }
    showDraft();
    m_screen.raise();
}

std::optional<Position> StackEditor::position() const
{
    return problem().isEmpty() ? asPractice(draft()) : std::nullopt;
}

QString StackEditor::problem() const
{
    if (const auto pages = Fumen::read(m_queue); !pages && Fumen::isIn(m_queue))
        return pages.error().cause;
    const auto pieces = PieceQueueParser::read(m_queue, longestQueue);
    const auto held = PieceQueueParser::read(m_hold, longestQueue);
    if (!pieces || !held)
        return (pieces ? held : pieces).error().cause;
    if (held->size() > 1)
        return tr("The hold takes only one piece.");
    return asPractice(draft()) ? QString() : tr("The stack leaves no room for the first piece.");
}

void StackEditor::setQueue(const QString& letters)
{
    m_queue = letters;
    if (const auto pages = Fumen::read(letters))
        take(framesOf({pages->front()}).front().state.own);
    showDraft();
}

void StackEditor::setHold(const QString& letter)
{
    m_hold = letter;
    showDraft();
}

void StackEditor::beginStroke(int x, int y, bool erases)
{
    m_strokeEnd = {std::clamp(x, 0, wellWidth - 1), std::clamp(y, 0, visibleRows - 1)};
    const char brush = m_brush.isEmpty() ? emptyCell : m_brush.front().toLatin1();
    const bool hasColor = m_stack.row(m_strokeEnd.y)[m_strokeEnd.x] == brush;
    m_earlierStacks.push_back(m_stack);
    m_strokeLetter = erases || hasColor ? emptyCell : brush;
    continueStroke(x, y);
}

// A fast pointer skips cells, so the whole line from the last one is painted.
void StackEditor::continueStroke(int x, int y)
{
    const Cell to{std::clamp(x, 0, wellWidth - 1), std::clamp(y, 0, visibleRows - 1)};
    const Cell from = std::exchange(m_strokeEnd, to);
    const int steps = std::max({1, std::abs(to.x - from.x), std::abs(to.y - from.y)});
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        m_stack.setCell(qRound(std::lerp(from.x, to.x, share)),
                        qRound(std::lerp(from.y, to.y, share)), m_strokeLetter);
    }
    showDraft();
}

void StackEditor::clearStack()
{
    m_earlierStacks.push_back(std::exchange(m_stack, {}));
    showDraft();
}

void StackEditor::undo()
{
    m_stack = m_earlierStacks.back();
    m_earlierStacks.pop_back();
    showDraft();
}

void StackEditor::take(const Position& position)
{
    m_earlierStacks.push_back(std::exchange(m_stack, {}));
    for (int y = 0; y < visibleRows; ++y)
        m_stack.setRow(y, position.stack.row(y));
    const int known = std::max(position.rules().preview, static_cast<int>(position.queue.size()));
    const std::string pieces = letterOf(position.current) + lettersOf(position.upcoming(known));
    m_queue =
        position.isOutOfPieces ? QString() : QString::fromStdString(pieces).left(longestQueue);
    m_hold = position.held ? QString(letterOf(*position.held)) : QString();
}

Position StackEditor::draft() const
{
    Position position(modeOf(ModeId::Practice), m_seed);
    position.stack = m_stack;
    if (const auto pieces = PieceQueueParser::read(m_queue, longestQueue))
        position.setPieces(*pieces);
    if (const auto held = PieceQueueParser::read(m_hold, 1); held && !held->empty())
        position.held = held->front();
    return position;
}

void StackEditor::showDraft()
{
    // The first piece is shown among the next ones, so that it hides no cell of the well.
    Position shown = draft();
    shown.queue.insert(shown.queue.begin(), shown.current);
    m_well.show(shown, std::nullopt);
    emit changed();
}

} // namespace baibian::falling
