#include "model/gomoku/position_editor.h"

#include "files/gomoku/gomoku_text.h"
#include "model/inarow/match_session.h"

namespace baibian::gomoku {

PositionEditor::PositionEditor(const AppServices& services)
    : m_settings(services.settings),
      m_screen(services.screens, gomokuId, AppScreen::Kind::Page, "gomoku/PositionEditorScreen.qml")
{
    connect(&m_bestMoves, &BestMovesSearch::finished, this, &PositionEditor::refresh);
}

void PositionEditor::show(const Board& usual)
{
    const auto stored = parseBoard(m_settings.value(setting).toString().toStdString());
    const bool isUsable = stored && stored->markCount() > 0 && isGomoku(stored->variant());
    m_variantAfterClear = usual.variant();
    m_history = {isUsable ? *stored : usual};
    m_bestMoves.clear();
    refresh();
    m_screen.setShown(true);
}

void PositionEditor::setWhiteToMove(bool isWhite)
{
    Board changed = board();
    changed.setTurn(isWhite ? Mark::O : Mark::X);
    change(changed);
}

void PositionEditor::setRule(int rule)
{
    m_variantAfterClear.rule = static_cast<Rule>(rule);
    change(copiedTo(gomokuVariant(board().variant().width, m_variantAfterClear.rule)));
}

QString PositionEditor::nextStone() const
{
    return letterOf(m_brush == White || (m_brush == InTurn && isWhiteToMove()) ? Mark::O : Mark::X);
}

QString PositionEditor::headline() const
{
    return m_bestMoves.isActive() ? m_bestMoves.headline()
                                  : GomokuText::stateOf(board(), board().winner());
}

void PositionEditor::toggle(int cell)
{
    Board changed = board().without(cell);
    if (board().isFree(cell))
        changed.put(cell, nextStone() == letterOf(Mark::X) ? Mark::X : Mark::O);
    if (m_brush == InTurn)
        changed.setTurn(board().at(cell).value_or(otherThan(board().turn())));
    change(changed);
}

void PositionEditor::findBestMoves()
{
    m_bestMoves.start(board());
    refresh();
}

void PositionEditor::undo()
{
    if (canUndo()) {
        m_history.pop_back();
        storeAndRedraw();
    }
}

Board PositionEditor::copiedTo(const BoardVariant& variant) const
{
    Board copy(variant);
    for (int cell = 0; cell < variant.cells(); ++cell) {
        if (const auto mark = board().at(cell); mark)
            copy.put(cell, *mark);
    }
    copy.setTurn(board().turn());
    return copy;
}

void PositionEditor::change(const Board& board)
{
    m_history.push_back(board);
    storeAndRedraw();
}

void PositionEditor::storeAndRedraw()
{
    // A position with five in a row could not be read back, so the one before it stays stored.
    if (isPlayable())
        m_settings.setValue(setting, QString::fromStdString(boardText(board())));
    m_bestMoves.clear();
    refresh();
}

void PositionEditor::refresh()
{
    Diagram diagram = Diagram::of(board());
    m_bestMoves.addMarkersTo(diagram);
    m_points.show(diagram);
    emit changed();
}

} // namespace baibian::gomoku
