#pragma once

#include "model/core/game_with_setup.h"
#include "model/tictactoe/cell_model.h"
#include "model/tictactoe/computer_player.h"
#include "model/tictactoe/match_status.h"

#include <QAction>

namespace baibian::tictactoe {

/// Joins the parts of tic-tac-toe. Every board keeps a game of its own.
class TictactoeGame final : public baibian::GameWithSetup {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(baibian::tictactoe::CellModel* cells READ cells CONSTANT FINAL)
    Q_PROPERTY(baibian::tictactoe::ComputerPlayer* computer READ computer CONSTANT FINAL)
    Q_PROPERTY(baibian::tictactoe::MatchStatus* status READ status CONSTANT FINAL)
    Q_PROPERTY(int columns READ columns NOTIFY headingChanged FINAL)
    Q_PROPERTY(int rows READ rows NOTIFY headingChanged FINAL)
    Q_PROPERTY(int inARow READ inARow NOTIFY headingChanged FINAL)

public:
    using Rules = tictactoe::Rules;

    explicit TictactoeGame(const AppServices& services);

    CellModel* cells() { return &m_cells; }
    ComputerPlayer* computer() { return &m_computer; }
    MatchStatus* status() { return &m_status; }

    /// These return the chosen board, which the session shows only after its save has been read.
    int columns() const { return m_variant.width; }
    int rows() const { return m_variant.height; }
    int inARow() const { return m_variant.row; }
    /// Opens the board of this size. The winning length is shortened if it does not fit.
    Q_INVOKABLE void chooseBoard(int columns, int rows, int inARow);

    /// Marks the cell for the player whose turn it is. While an answer is playing, it stops that
    /// instead.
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
    ComputerPlayer m_computer;
    CellHintPresenter m_hints;
    CellModel m_cells;
    MatchStatus m_status;
    QAction m_resetAction;
};

} // namespace baibian::tictactoe
