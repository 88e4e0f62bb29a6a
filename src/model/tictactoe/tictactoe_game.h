#pragma once

#include "model/core/game_with_setup.h"
#include "model/tictactoe/cell_model.h"
#include "model/tictactoe/rival.h"
#include "model/tictactoe/standing.h"

#include <QAction>

namespace baibian::tictactoe {

/// Joins the parts of tic-tac-toe. Every board keeps a game of its own.
class TictactoeGame final : public baibian::GameWithSetup {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(baibian::tictactoe::CellModel* cells READ cells CONSTANT FINAL)
    Q_PROPERTY(baibian::tictactoe::Rival* rival READ rival CONSTANT FINAL)
    Q_PROPERTY(baibian::tictactoe::Standing* standing READ standing CONSTANT FINAL)
    Q_PROPERTY(int columns READ columns NOTIFY headingChanged FINAL)
    Q_PROPERTY(int rows READ rows NOTIFY headingChanged FINAL)
    Q_PROPERTY(int inARow READ inARow NOTIFY headingChanged FINAL)

public:
    using Rules = tictactoe::Rules;

    explicit TictactoeGame(const Services& services);

    CellModel* cells() { return &m_cells; }
    Rival* rival() { return &m_rival; }
    Standing* standing() { return &m_standing; }

    /// These run ahead of the session's while a save is being read.
    int columns() const { return m_variant.width; }
    int rows() const { return m_variant.height; }
    int inARow() const { return m_variant.row; }
    /// The row is shortened if it doesn't fit.
    Q_INVOKABLE void chooseBoard(int columns, int rows, int inARow);

    /// For the player whose turn it is. While an answer is being shown, it only stops that.
    Q_INVOKABLE void mark(int cell);

    QString id() const override { return gameId<Rules>(); }
    QString title() const override { return tr("Tic-tac-toe"); }
    QString newPuzzleText() const override { return tr("New game"); }
    MatchSession* session() override { return &m_session; }
    QString heading() const override;
    QString caption() const override;

    void resume() override;
    void newPuzzle() override;
    void openCode(const QString& payload) override;

    QList<QAction*> commands() override { return {setupAction(), &m_resetAction}; }
    QList<QAction*> options() override { return {}; }

private:
    void openBoard(const Variant& variant, const std::function<void()>& then = [] {});

    Settings& m_settings;
    Variant m_variant;
    MatchSession m_session;
    Rival m_rival;
    Guide m_guide;
    CellModel m_cells;
    Standing m_standing;
    QAction m_resetAction;
};

} // namespace baibian::tictactoe
