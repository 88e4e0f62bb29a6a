#pragma once

#include "model/core/game_with_setup.h"
#include "model/sliding/board_chooser.h"
#include "model/sliding/photo_cropper.h"
#include "model/sliding/records_model.h"
#include "model/sliding/tile_model.h"

#include <QAction>

namespace baibian::sliding {

/// Joins the parts of Sliding, and knows which of its screens is showing.
class SlidingGame final : public baibian::GameWithSetup { // In full, or qmllint misses the base.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(baibian::sliding::TileModel* tiles READ tiles CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::TileInput* input READ input CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::BoardChooser* boardChooser READ boardChooser CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::PictureListModel* pictureList READ pictureList CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::TilePicture* tilePicture READ tilePicture CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::PhotoCropper* cropper READ cropper CONSTANT FINAL)
    Q_PROPERTY(baibian::sliding::RecordsModel* records READ records CONSTANT FINAL)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY screenChanged FINAL)
    Q_PROPERTY(bool movesOnHover READ movesOnHover WRITE setMovesOnHover NOTIFY screenChanged FINAL)

public:
    using Rules = sliding::Rules;

    explicit SlidingGame(const AppServices& services);

    TileModel* tiles() { return &m_tiles; }
    TileInput* input() { return &m_input; }
    BoardChooser* boardChooser() { return &m_boardChooser; }
    PictureListModel* pictureList() { return &m_pictureList; }
    TilePicture* tilePicture() { return &m_tilePicture; }
    PhotoCropper* cropper() { return &m_cropper; }
    RecordsModel* records() { return &m_records; }

    bool isPaused() const { return m_isPaused; }
    void setPaused(bool paused);
    bool movesOnHover() const;
    void setMovesOnHover(bool moves);

    /// What Space or a click does when no tile is to be moved: shuffle, resume, or leave the
    /// result.
    Q_INVOKABLE void proceed();
    Q_INVOKABLE void choosePhoto() { emit wantsFile(); }

    QString id() const override { return gameId<Rules>(); }
    QString title() const override { return tr("Sliding"); }
    QString newPuzzleText() const override { return tr("Shuffle"); }
    SlidingSession* session() override { return &m_session; }
    QString heading() const override { return m_tilePicture.picture().name; }
    QString caption() const override { return m_boardChooser.describeBoard(); }

    void resume() override;
    void newPuzzle() override;

    QString fileKind() const override { return tr("Pictures"); }
    QStringList filePatterns() const override;
    bool recognises(const QByteArray& head) const override;
    void openFile(const QString& path) override;
    void openCode(const QString& payload) override;
    Opener openerOf(const QMimeData& data, bool isShowing) override;

    QList<QAction*> commands() override { return {setupAction(), &m_pauseAction}; }
    QList<QAction*> options() override { return {&m_easyAction, &m_numbersAction, &m_hoverAction}; }

private:
    void setUpActions();
    void updateActions();
    void updateCover() override;
    void showBoard() override;
    void openBoard(const Result<Board, QString>& board);

    Settings& m_settings;
    SlidingSession m_session;
    BoardChooser m_boardChooser;
    TileInput m_input;
    TileHintPresenter m_hints;
    RecordsModel m_records;
    TileModel m_tiles;
    PictureListModel m_pictureList;
    TilePicture m_tilePicture;
    PhotoCropper m_cropper;
    bool m_isPaused = false;

    QAction m_pauseAction;
    QAction m_easyAction;
    QAction m_numbersAction;
    QAction m_hoverAction;
};

} // namespace baibian::sliding
