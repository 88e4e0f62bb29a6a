#pragma once

#include "engine/tictactoe/move_chooser.h"
#include "model/inarow/computer_player.h"
#include "model/inarow/match_status.h"
#include "model/tictactoe/cell_model.h"
#include "model/tictactoe/tictactoe_progress_calculator.h"

namespace baibian::tictactoe {

/// Tic-tac-toe, on any board but that of gomoku. It owns the game's parts, and decides the board
/// and the opponent. Every board has its own saved game.
class TictactoeGame final : public baibian::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::tictactoe::CellModel* cells READ cells CONSTANT FINAL)
    Q_PROPERTY(baibian::inarow::MatchStatus* status READ status CONSTANT FINAL)
    Q_PROPERTY(int columns READ columns NOTIFY changed FINAL)
    Q_PROPERTY(int rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(int inARow READ inARow NOTIFY changed FINAL)
    Q_PROPERTY(QStringList levelTitles READ levelTitles CONSTANT FINAL)
    Q_PROPERTY(int level READ level WRITE setLevel NOTIFY changed FINAL)
    Q_PROPERTY(bool computerBegins READ computerBegins WRITE setComputerBegins NOTIFY changed FINAL)

public:
    static QString staticId() { return tictactoeId; }

    explicit TictactoeGame(const AppServices& services);

    CellModel* cells() { return &m_cells; }
    MatchStatus* status() { return &m_status; }
    const ComputerPlayer& computer() const { return m_computer; }

    /// These describe the chosen board, which the session shows only after its save has been read.
    int columns() const { return m_variant.width; }
    int rows() const { return m_variant.height; }
    int inARow() const { return m_variant.winLength; }
    /// Opens the board of this size. The winning length is shortened if it does not fit. Gomoku's
    /// board is skipped for the next one in the same direction, since it belongs to another game.
    Q_INVOKABLE void chooseBoard(int columns, int rows, int inARow);

    Q_INVOKABLE void showGomoku();

    /// Returns the name of each opponent level, where level 0 is another person.
    static QStringList levelTitles();
    int level() const
    {
        return std::min(m_session.opponent().level, static_cast<int>(Difficulty::Master));
    }
    void setLevel(int level) { chooseOpponent({level, computerBegins()}); }
    bool computerBegins() const { return m_session.opponent().computerStarts; }
    void setComputerBegins(bool computerStarts) { chooseOpponent({level(), computerStarts}); }

    /// Marks the cell for the player whose turn it is. While an answer is playing, it stops that.
    Q_INVOKABLE void mark(int cell);

    QString title() const override { return tr("Tic-tac-toe"); }
    MatchSession* session() override { return &m_session; }
    QString heading() const override;
    QString caption() const override;
    void newPuzzle() override;
    QStringList progressSettings() const override;
    void reportProgress(const std::function<void(const GameProgress&)>& done) override
    {
        reportFromRecords(TictactoeProgressCalculator::of, done);
    }
    bool ownsCode(const PuzzleCode& code) const override;
    ImportResult readCode(const QString& payload, const std::stop_token& stop) override;

private:
    void resume() override;
    void handleEvent(const GameEvent& event) override;
    void defineCommands(CommandSpecs& specs) override;
    void openBoard(const BoardVariant& variant, const std::function<void()>& done = [] {});
    void chooseOpponent(const Opponent& opponent);
    Opponent migrateOpponentSetting();
    void applyChosenOpponent();
    ComputerPlayer::Search prepareSearch();

    BoardVariant m_variant;
    // A board without an unfinished game gets this opponent: the one last chosen or played against.
    std::optional<Opponent> m_chosenOpponent;
    MatchSession m_session;
    MoveChooser
        m_chooser; // Only m_computer's thread uses this, so it is declared before m_computer.
    ComputerPlayer m_computer;
    CellHintPresenter m_hints;
    CellModel m_cells;
    MatchStatus m_status;
};

} // namespace baibian::tictactoe
