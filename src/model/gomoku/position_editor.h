#pragma once

#include "model/core/app_services.h"
#include "model/gomoku/best_moves_search.h"
#include "model/gomoku/point_model.h"

namespace baibian::gomoku {

/// Backs the screen on which any position is set up, to ask for its best moves or to play from it.
/// The position is kept in the settings.
class PositionEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::gomoku::PointModel* points READ points CONSTANT FINAL)
    Q_PROPERTY(Brush brush MEMBER m_brush NOTIFY changed FINAL)
    Q_PROPERTY(bool isWhiteToMove READ isWhiteToMove WRITE setWhiteToMove NOTIFY changed FINAL)
    Q_PROPERTY(int rule READ rule WRITE setRule NOTIFY changed FINAL)
    Q_PROPERTY(QString nextStone READ nextStone NOTIFY changed FINAL)
    Q_PROPERTY(bool isPlayable READ isPlayable NOTIFY changed FINAL)
    Q_PROPERTY(QString headline READ headline NOTIFY changed FINAL)
    Q_PROPERTY(QString detail READ detail NOTIFY changed FINAL)

public:
    /// This decides the colour of the next stone.
    enum Brush { InTurn, Black, White };
    Q_ENUM(Brush)
    static constexpr auto setting = "gomoku/position";

    explicit PositionEditor(const AppServices& services);

    PointModel* points() { return &m_points; }
    /// Opens the screen with the last position, or with `usual` if none has been set up.
    void show(const Board& usual);
    bool isShown() const { return m_screen.isShown(); }
    const Board& board() const { return m_history.back(); }

    bool isWhiteToMove() const { return board().turn() == Mark::O; }
    void setWhiteToMove(bool isWhite);
    int rule() const { return static_cast<int>(board().variant().rule); }
    void setRule(int rule);
    QString nextStone() const;
    bool isPlayable() const { return !board().isFinished(); }
    QString headline() const;
    QString detail() const { return m_bestMoves.detail(); }

    /// Puts a stone on a free point, and takes away one that lies there.
    Q_INVOKABLE void toggle(int cell);
    Q_INVOKABLE void clear() { change(Board(m_variantAfterClear)); }
    Q_INVOKABLE void findBestMoves();
    bool canUndo() const { return m_history.size() > 1; }
    void undo();
    void refresh();

signals:
    void changed();

private:
    /// Returns the same stones on a board of this variant.
    Board copiedTo(const BoardVariant& variant) const;
    void change(const Board& board);
    void storeAndRedraw();

    Settings& m_settings;
    AppScreen m_screen;
    PointModel m_points;
    BestMovesSearch m_bestMoves;
    std::vector<Board> m_history{Board(usualGomoku)};
    BoardVariant m_variantAfterClear = usualGomoku;
    Brush m_brush = InTurn;
};

} // namespace baibian::gomoku
