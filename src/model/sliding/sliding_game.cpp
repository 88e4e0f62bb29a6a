#include "model/sliding/sliding_game.h"

#include "files/sliding/board_import.h"
#include "paint/sliding/photo_loader.h"

#include <QDir>

namespace baibian::sliding {
namespace {

constexpr auto pausedSetting = "sliding/paused";
constexpr auto hoverSetting = "sliding/moveOnHover";

bool isPicture(const ImportSource& source)
{
    return PhotoLoader::recognises(source.data) || !source.image.isNull();
}

} // namespace

SlidingGame::SlidingGame(const AppServices& services)
    : Game(services, gameId<Rules>(), "sliding/SetupScreen.qml"),
      m_session(services, {.moveAction = GameEvent::Slide,
                           .restartSuffix = BoardChooser::practiceSuffix,
                           .countsUndoneMoves = true}),
      m_boardChooser(m_session, services.settings, services.player.isBeginner()),
      m_input(m_session),
      m_hints(m_session, *this),
      m_records(m_session, m_hints),
      m_tiles(m_session, m_input, m_hints),
      m_pictureList(services.bulkStore),
      m_tilePicture(m_pictureList, services),
      m_cropper(m_pictureList, m_tilePicture, services.screens),
      m_pauseScreen(services.screens, id(), AppScreen::Kind::Pause)
{
    connect(&m_tilePicture, &TilePicture::changed, this, &Game::refresh);
    connect(&m_tilePicture, &TilePicture::removed, this, &Game::offerUndo);
    connect(&m_cropper, &PhotoCropper::accepted, this, [this] { setupScreen().setShown(false); });
    connect(&setupScreen(), &AppScreen::shownChanged, &m_pictureList,
            &PictureListModel::loadThumbnails);
    connect(&m_pauseScreen, &AppScreen::shownChanged, this,
            [this] { settings().setValue(pausedSetting, isPaused()); });
}

bool SlidingGame::movesOnHover() const
{
    return settings().value(hoverSetting).toBool();
}

void SlidingGame::proceed()
{
    const Session::Phase phase = m_session.phase();
    AnswerPlayback& playback = *m_session.solverHelp()->playback();
    if (isPaused())
        setPaused(false);
    else if (phase == Session::Ready)
        newPuzzle();
    else if (phase == Session::Finished || phase == Session::Answered)
        m_boardChooser.showGoal();
    else if (phase == Session::Answering)
        playback.setPaused(!playback.isPaused());
}

void SlidingGame::newPuzzle()
{
    showBoard();
    m_boardChooser.shuffle();
}

ImportMatch SlidingGame::matchImport(const ImportSource& source, bool isShowing) const
{
    return isPicture(source) ? ImportMatch::Certain : BoardImport::match(source, isShowing);
}

ImportResult SlidingGame::readImport(const ImportSource& source, const std::stop_token& /*stop*/)
{
    // A valid board comes first, because a spreadsheet also offers its copied cells as a picture.
    const bool isMeantAsPicture = isPicture(source) || QDir::match(filePatterns(), source.name);
    if (!isMeantAsPicture || BoardImport::match(source, false) == ImportMatch::Certain)
        return resultOf(BoardImport::read(source));

    const auto photo = PhotoCropper::prepare(source);
    if (!photo)
        return {{refusalOf(source.name, photo.error())}};
    return {{photo->warning},
            [this, prepared = *photo] { m_cropper.open(prepared); },
            {},
            !photo->warning.isEmpty()};
}

ImportResult SlidingGame::readCode(const QString& payload, const std::stop_token& /*stop*/)
{
    return resultOf(BoardImport::readCode(payload));
}

void SlidingGame::resume()
{
    m_boardChooser.resume();
    m_tilePicture.resume();
}

void SlidingGame::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened)
        m_tiles.clear();
    if (event.changesPosition())
        m_input.cancelDrag();
    m_hints.handleEvent(event);
    if (event.kind == GameEvent::Restarted)
        m_tilePicture.keepForBoard();
    if (event.kind == GameEvent::Opened) {
        m_tiles.reset();
        m_tilePicture.setBoard(m_session.position().size(), m_session.isUnderWay());
        setPaused(settings().value(pausedSetting).toBool());
        settings().setValue(pausedSetting, isPaused());
    }
}

void SlidingGame::defineCommands(CommandSpecs& specs)
{
    using enum CommandSpec::Section;
    specOf(specs, "newPuzzle").text = tr("Shuffle");
    specOf(specs, "newPuzzle").icon = "shuffle";
    specOf(specs, "setup").text = tr("&Picture and size");
    specOf(specs, "setup").icon = "picture";
    const auto nextBoard = [this] {
        showBoard();
        m_boardChooser.playNextImported();
    };
    specs << CommandSpecs{{"nextBoard",
                           Puzzle,
                           tr("Next &board"),
                           nextBoard,
                           {Qt::CTRL | Qt::Key_B},
                           "next",
                           true,
                           {},
                           m_boardChooser.hasImportedList()},
                          {"pause",
                           Puzzle,
                           isPaused() ? tr("Res&ume") : tr("Pa&use"),
                           [this] { setPaused(!isPaused()); },
                           {Qt::Key_P},
                           isPaused() ? "play" : "pause",
                           m_session.isUnderWay()},
                          {"easy",
                           Options,
                           tr("&Easy shuffle"),
                           [this] { m_boardChooser.setEasy(!m_boardChooser.isEasy()); },
                           {},
                           {},
                           true,
                           m_boardChooser.isEasy()},
                          {"numbers",
                           Options,
                           tr("&Numbers"),
                           [this] { m_tilePicture.setNumbers(!m_tilePicture.showsNumbers()); },
                           {Qt::Key_N},
                           {},
                           !m_tilePicture.isPlain(),
                           m_tilePicture.showsNumbers()},
                          {"hover",
                           Options,
                           tr("&Move on hover"),
                           [this] { settings().setValue(hoverSetting, !movesOnHover()); },
                           {},
                           {},
                           true,
                           movesOnHover()}};
}

ImportResult SlidingGame::resultOf(const BoardImport& import)
{
    if (import.boards.empty())
        return {import.report};
    return {import.report, [this, boards = import.boards] {
                showBoard();
                m_boardChooser.playImported(boards);
            }};
}

} // namespace baibian::sliding
