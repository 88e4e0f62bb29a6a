#pragma once

#include "model/sliding/board_chooser.h"
#include "model/sliding/photo_cropper.h"
#include "model/sliding/records_model.h"
#include "model/sliding/sliding_keymap.h"
#include "model/sliding/sliding_progress_calculator.h"
#include "model/sliding/solve_history_controller.h"
#include "model/sliding/solve_replay_controller.h"
#include "model/sliding/tile_model.h"

namespace baibian::sliding {

struct BoardImport;

/// The sliding picture puzzle. It owns the game's parts.
class SlidingGame final : public baibian::Game { // qmllint needs the base's full name.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::sliding::TileModel* tiles READ tiles CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::TileInput* input READ input CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::BoardChooser* boardChooser READ boardChooser CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::PictureListModel* pictureList READ pictureList CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::TilePicture* tilePicture READ tilePicture CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::PhotoCropper* cropper READ cropper CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::RecordsModel* records READ records CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::TeachModeController* guide READ guide CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::SlidingKeymap* keymap READ keymap CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::SolveHistoryController* solves READ solves CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::SolveReplayController* replay READ replay CONSTANT FINAL)
    Q_PROPERTY(QString category READ category NOTIFY changed FINAL)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed FINAL)
    Q_PROPERTY(bool movesOnHover READ movesOnHover NOTIFY changed FINAL)

public:
    static QString staticId() { return gameId<Rules>(); }

    explicit SlidingGame(const AppServices& services);

    TileModel* tiles() { return &m_tiles; }
    TileInput* input() { return &m_input; }
    BoardChooser* boardChooser() { return &m_boardChooser; }
    PictureListModel* pictureList() { return &m_pictureList; }
    TilePicture* tilePicture() { return &m_tilePicture; }
    PhotoCropper* cropper() { return &m_cropper; }
    RecordsModel* records() { return &m_records; }
    TeachModeController* guide() { return &m_guide; }
    SlidingKeymap* keymap() { return &m_keymap; }
    SolveHistoryController* solves() { return &m_solves; }
    SolveReplayController* replay() { return &m_replay; }
    AppScreen& lessonsScreen() { return m_lessonsScreen; }
    AppScreen& keysScreen() { return m_keysScreen; }

    bool isPaused() const { return m_pauseScreen.isShown(); }
    void setPaused(bool paused) { m_pauseScreen.setShown(paused && m_session.isUnderWay()); }
    bool movesOnHover() const;
    void setMovesOnHover(bool moves);
    QString category() const { return m_boardChooser.describeCategory(); }
    /// Does what Space or a click does when no tile can move: shuffle, resume, or leave the result.
    Q_INVOKABLE void proceed();
    /// Handles a key that the player can bind, and returns false if this one is not bound.
    Q_INVOKABLE bool pressKey(int key, bool repeats, const QString& text = {});
    void playNextImported();

    /// Each lesson has a `title`, its `tiles`, `columns` and `art`, and tells whether it `isDone`
    /// and `isOpen`.
    Q_INVOKABLE QVariantList lessonCards() const;
    Q_INVOKABLE void chooseLesson(int index);
    void leaveLessons();
    Q_INVOKABLE void replayListedSolve(int row) { m_replay.show(m_solves.list()->recordAt(row)); }
    Q_INVOKABLE void choosePhoto() { emit openRequested(); }

    QString title() const override { return tr("Sliding"); }
    SlidingSession* session() override { return &m_session; }
    QString heading() const override;
    QString caption() const override { return m_boardChooser.describeBoard(); }
    bool cancelGesture() override { return m_input.cancelDrag(); }
    void newPuzzle() override;
    void hint() override;
    void retranslate() override;
    bool usesKey(int key) const override { return m_keymap.rowOf(key).has_value(); }

    void reportProgress(const std::function<void(const GameProgress&)>& done) override
    {
        reportFromRecords(SlidingProgressCalculator::of, done);
    }
    QStringList sharedFolders() const override { return {PictureListModel::photoFolder}; }
    void rescanSharedFolders() override
    {
        m_pictureList.resume([] {});
    }

    QString fileKind() const override { return tr("Pictures"); }
    QStringList filePatterns() const override
    {
        return {"*.jpg", "*.jpeg", "*.png", "*.bmp", "*.gif", "*.webp"};
    }
    ImportMatch matchImport(const ImportSource& source, bool isShowing) const override;
    ImportResult readImport(const ImportSource& source, const std::stop_token& stop) override;
    ImportResult readCode(const QString& payload, const std::stop_token& stop) override;

private:
    void resume() override;
    void handleEvent(const GameEvent& event) override;
    void defineCommands(CommandSpecs& specs) override;
    ImportResult resultOf(const BoardImport& import);

    SlidingSession m_session;
    BoardChooser m_boardChooser;
    TileInput m_input;
    TileHintPresenter m_hints;
    TeachModeController m_guide;
    SlidingKeymap m_keymap;
    RecordsModel m_records;
    SolveHistoryController m_solves;
    SolveReplayController m_replay;
    TileModel m_tiles;
    PictureListModel m_pictureList;
    TilePicture m_tilePicture;
    PhotoCropper m_cropper;
    AppScreen m_pauseScreen;
    AppScreen m_lessonsScreen;
    AppScreen m_keysScreen;
};

} // namespace baibian::sliding
