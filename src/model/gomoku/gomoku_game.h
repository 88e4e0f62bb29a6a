#pragma once

#include "model/gomoku/game_list_model.h"
#include "model/gomoku/match_settings.h"
#include "model/gomoku/match_text.h"
#include "model/gomoku/point_hint_presenter.h"
#include "model/gomoku/position_editor.h"
#include "model/gomoku/puzzle_list_model.h"
#include "model/gomoku/record_exporter.h"
#include "model/gomoku/review_screen_controller.h"
#include "model/inarow/computer_player.h"
#include "model/inarow/match_status.h"

namespace baibian::gomoku {

/// Gomoku. It owns the game's parts, and decides whether a match or a puzzle is on the board. Every
/// board and rule, and every puzzle, has its own saved game.
class GomokuGame final : public baibian::Game { // qmllint needs the base's full name.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::gomoku::PointModel* points READ points CONSTANT FINAL)
    Q_PROPERTY(baibian::inarow::MatchStatus* status READ status CONSTANT FINAL)
    Q_PROPERTY(baibian::gomoku::MatchSettings* matchSettings READ matchSettings CONSTANT FINAL)
    Q_PROPERTY(baibian::gomoku::ReviewScreenController* review READ review CONSTANT FINAL)
    Q_PROPERTY(baibian::gomoku::PositionEditor* editor READ editor CONSTANT FINAL)
    Q_PROPERTY(baibian::gomoku::GameListModel* gameList READ gameList CONSTANT FINAL)
    Q_PROPERTY(baibian::gomoku::PuzzleListModel* puzzles READ puzzles CONSTANT FINAL)
    Q_PROPERTY(int puzzle READ puzzle NOTIFY changed FINAL)
    Q_PROPERTY(QString nextStone READ nextStone NOTIFY changed FINAL)
    Q_PROPERTY(QString instruction READ instruction NOTIFY changed FINAL)
    Q_PROPERTY(QString result READ result NOTIFY changed FINAL)

public:
    static QString staticId() { return gomokuId; }

    explicit GomokuGame(const AppServices& services);

    PointModel* points() { return &m_points; }
    MatchStatus* status() { return &m_status; }
    MatchSettings* matchSettings() { return &m_matchSettings; }
    ReviewScreenController* review() { return &m_review; }
    PositionEditor* editor() { return &m_editor; }
    GameListModel* gameList() { return &m_gameList; }
    PuzzleListModel* puzzles() { return &m_puzzles; }
    const RecordExporter& exporter() const { return m_exporter; }

    /// Returns the index of the open puzzle, or -1 during a match.
    int puzzle() const { return m_puzzle; }
    /// Returns "X" or "O" if the player may put that stone down now, and otherwise an empty string.
    QString nextStone() const;
    QString instruction() const { return text().instruction(); }
    QString result() const { return text().result(); }
    /// Whether a person has to act, and the board is in view.
    bool isPlayersTurn() const;
    /// Returns the game that is showing: on the board, in the review, or as set up.
    GameWithPlayers gameInView() const;

    /// Puts a stone down for the player, or says why the point is forbidden.
    Q_INVOKABLE void place(int cell);
    /// Says why the point under the pointer is forbidden, if it is.
    Q_INVOKABLE QString foulTextAt(int cell) const;
    Q_INVOKABLE void openPuzzle(int index);
    void openMatch(const std::function<void()>& done = [] {});
    /// Begins a game from the position of the review or the editor, in which the player keeps their
    /// colour, or else has the next move.
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void reviewListedGame(int row) { m_review.show(m_gameList.gameAt(row)); }
    void showGames();
    void showPuzzles();
    void leavePuzzles();
    /// Reviews the game on the board. In a game that is still on, that counts as help.
    void reviewCurrentGame();
    void showEditor();

    QString title() const override { return tr("Gomoku"); }
    MatchSession* session() override { return &m_session; }
    QString heading() const override;
    QString caption() const override { return text().caption(); }
    void retranslate() override;
    void newPuzzle() override;
    QStringList progressSettings() const override;
    void reportProgress(const std::function<void(const GameProgress&)>& done) override;

    QString fileKind() const override { return tr("Gomoku games"); }
    QStringList filePatterns() const override { return {"*.sgf", "*.psq", "*.rec", "*.txt"}; }
    ImportMatch matchImport(const ImportSource& source, bool isShowing) const override;
    ImportResult readImport(const ImportSource& source, const std::stop_token& stop) override;
    bool ownsCode(const PuzzleCode& code) const override;
    ImportResult readCode(const QString& payload, const std::stop_token& stop) override;

private:
    MatchText text() const { return {m_session, m_status, m_puzzle}; }
    void resume() override;
    void handleEvent(const GameEvent& event) override;
    void defineCommands(CommandSpecs& specs) override;
    ComputerPlayer::Search prepareSearch();
    void playFrom(const Board& board, Mark playersMark);
    void commentOnMove();
    void applyBoardSettings();
    void setOpponent(const Opponent& opponent);
    void syncOpponentAfterOpen();
    void applyPickedOpponent();
    void updateBoard();

    FileStore& m_store;
    MatchSession m_session;
    MatchSettings m_matchSettings;
    BestMoveFinder
        m_finder; // Only m_computer's thread uses this, so it is declared before m_computer.
    // The computer's thread sets this when it finds no proof that the puzzle can still be won.
    std::atomic<bool> m_hasWinSlipped = false;
    ComputerPlayer m_computer;
    PointHintPresenter m_hints;
    PointModel m_points;
    MatchStatus m_status;
    ReviewScreenController m_review;
    PositionEditor m_editor;
    GameListModel m_gameList;
    PuzzleListModel m_puzzles;
    RecordExporter m_exporter;
    AppScreen m_gamesScreen;
    AppScreen m_puzzlesScreen;
    int m_puzzle = -1;
    BoardVariant m_variantBeingOpened;
    bool m_hasPickedOpponent = false; // The choice is applied when the settings screen closes.
    QList<Record> m_earlierGames;
};

} // namespace baibian::gomoku
