#include "model/sliding/sliding_game.h"

#include "files/sliding/board_text.h"
#include "paint/sliding/photo_loader.h"

#include <QMimeData>

namespace baibian::sliding {
namespace {

constexpr auto pausedSetting = "sliding/paused";
constexpr auto hoverSetting = "sliding/moveOnHover";

} // namespace

SlidingGame::SlidingGame(const AppServices& services)
    : GameWithSetup(tr("&Picture and size"), services.notices),
      m_settings(services.settings),
      m_session(services),
      m_boardChooser(m_session, services.settings),
      m_input(m_session),
      m_hints(m_session, *this),
      m_records(m_session, m_hints),
      m_tiles(m_session, m_input, m_hints),
      m_pictureList(services.bulkStore),
      m_tilePicture(m_pictureList, services),
      m_cropper(m_pictureList, m_tilePicture, services.notices)
{
    setUpActions();
    connect(&m_session, &Session::opened, this, [this] {
        m_tilePicture.setBoard(m_session.position().size(), m_session.isUnderWay());
        setPaused(m_settings.value(pausedSetting).toBool());
    });
    connect(&m_session, &Session::restarted, &m_tilePicture, &TilePicture::keepForBoard);
    connect(&m_tilePicture, &TilePicture::changed, this, &Game::headingChanged);
    // Undo can bring back a game of another kind.
    connect(&m_session, &Session::positionChanged, this, &Game::headingChanged);
    connect(setupAction(), &QAction::toggled, this, [this](bool shown) {
        if (shown) {
            m_pictureList.loadThumbnails();
            notices().clearReply();
        }
    });
    connect(&m_cropper, &PhotoCropper::accepted, this, [this] { setSetupShown(false); });
    connect(&m_cropper, &PhotoCropper::photoChanged, this, [this] {
        updateCover();
        if (m_cropper.isShown())
            emit wantsToBeShown();
    });
}

void SlidingGame::setPaused(bool paused)
{
    m_isPaused = paused && m_session.isUnderWay();
    m_settings.setValue(pausedSetting, m_isPaused);
    updateCover();
}

bool SlidingGame::movesOnHover() const
{
    return m_settings.value(hoverSetting).toBool();
}

void SlidingGame::setMovesOnHover(bool moves)
{
    m_settings.setValue(hoverSetting, moves);
    emit screenChanged();
}

void SlidingGame::proceed()
{
    const Session::Phase phase = m_session.phase();
    if (m_isPaused)
        setPaused(false);
    else if (phase == Session::Ready)
        newPuzzle();
    else if (phase == Session::Finished || phase == Session::Answered)
        m_boardChooser.showGoal();
    else if (phase == Session::Answering)
        m_session.playback()->setPaused(!m_session.playback()->isPaused());
}

void SlidingGame::resume()
{
    m_boardChooser.resume();
    m_tilePicture.resume();
}

void SlidingGame::newPuzzle()
{
    showBoard();
    m_boardChooser.shuffle();
}

QStringList SlidingGame::filePatterns() const
{
    return {"*.jpg", "*.jpeg", "*.png", "*.bmp", "*.gif", "*.webp"};
}

bool SlidingGame::recognises(const QByteArray& head) const
{
    return PhotoLoader::recognises(head);
}

void SlidingGame::openFile(const QString& path)
{
    m_cropper.open(QFileInfo(path).fileName(), std::bind_front(&PhotoLoader::fromFile, path));
}

void SlidingGame::openCode(const QString& payload)
{
    // The board is read on its own first, since that can say what is wrong with it.
    const auto board = BoardText::read(payload.section(':', -1));
    if (board && board->isSolvable() && !Rules::parsePuzzle(payload.toStdString()))
        openBoard(tr("its code is damaged or cut short"));
    else
        openBoard(board);
}

Game::Opener SlidingGame::openerOf(const QMimeData& data, bool isShowing)
{
    // A board comes first, since a spreadsheet offers its cells as a picture too.
    constexpr int longestBoardText = 10'000;
    const QString text = data.text().left(longestBoardText);
    const auto board = BoardText::read(text);
    auto boardOpener = [this, board] { openBoard(board); };
    if (board)
        return boardOpener;

    const auto photoOpener = [this](const PhotoCropper::Reader& read) {
        return [this, read] { m_cropper.open(tr("Pasted picture"), read); };
    };
    // Taken still encoded where possible, so that it is decoded in the background.
    for (const char* type : {"image/png", "image/jpeg", "image/webp", "image/gif", "image/bmp"}) {
        if (data.formats().contains(type))
            return photoOpener(std::bind_front(&PhotoLoader::fromBytes, data.data(type)));
    }
    if (data.hasImage())
        return photoOpener(
            std::bind_front(&PhotoLoader::fromImage, data.imageData().value<QImage>()));

    if (BoardText::resemblesOne(text) && (isShowing || text.contains('/')))
        return boardOpener;
    return {};
}

void SlidingGame::setUpActions()
{
    const auto addSwitch = [this](QAction& action, const QString& text, auto* owner, auto setter) {
        action.setText(text);
        action.setCheckable(true);
        connect(&action, &QAction::triggered, owner, setter);
        connect(&action, &QAction::triggered, this, &SlidingGame::updateActions);
    };
    addSwitch(m_pauseAction, tr("Pa&use"), this, &SlidingGame::setPaused);
    addSwitch(m_easyAction, tr("&Easy shuffle"), &m_boardChooser, &BoardChooser::setEasy);
    addSwitch(m_numbersAction, tr("&Numbers"), &m_tilePicture, &TilePicture::setNumbers);
    addSwitch(m_hoverAction, tr("&Move on hover"), this, &SlidingGame::setMovesOnHover);
    m_pauseAction.setShortcut(Qt::Key_P);
    m_numbersAction.setShortcut(Qt::Key_N);

    connect(this, &SlidingGame::screenChanged, this, &SlidingGame::updateActions);
    connect(&m_boardChooser, &BoardChooser::changed, this, &SlidingGame::updateActions);
    connect(&m_tilePicture, &TilePicture::changed, this, &SlidingGame::updateActions);
    connect(&m_session, &Session::changed, this, &SlidingGame::updateActions);
}

void SlidingGame::updateActions()
{
    m_pauseAction.setChecked(m_isPaused);
    m_pauseAction.setEnabled(m_session.isUnderWay());
    m_easyAction.setChecked(m_boardChooser.isEasy());
    m_numbersAction.setChecked(m_tilePicture.showsNumbers());
    m_numbersAction.setEnabled(!m_tilePicture.isPlain());
    m_hoverAction.setChecked(movesOnHover());
}

void SlidingGame::updateCover()
{
    const bool isCovered = m_isPaused || isSetupShown() || m_cropper.isShown();
    if (isCovered)
        m_input.letGo();
    m_session.setPaused(Session::Pause::Covered, isCovered);
    emit screenChanged();
}

void SlidingGame::showBoard()
{
    setSetupShown(false);
    setPaused(false);
    m_cropper.cancel();
}

void SlidingGame::openBoard(const Result<Board, QString>& board)
{
    const auto refuse = [this](const QString& cause) {
        refusePuzzle(tr("Can’t play this sliding board: %1.").arg(cause));
    };
    if (!board) {
        refuse(board.error());
    } else if (!board->isSolvable()) {
        refuse(BoardText::whyUnsolvable());
    } else if (board->isSolved()) {
        refuse(tr("it is solved already"));
    } else {
        welcomePuzzle();
        m_boardChooser.playPasted(*board);
    }
}

} // namespace baibian::sliding
