#include "model/sliding/sliding_game.h"

#include "files/sliding/board_import.h"
#include "files/sliding/solve_csv_writer.h"
#include "model/sliding/sliding_commands.h"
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
                           .restartSuffix = practiceSuffix,
                           .countsUndoneMoves = true}),
      m_boardChooser(m_session, services.settings, services.player.isBeginner()),
      m_input(m_session),
      m_hints(m_session, *this),
      m_guide(m_session, *this, services.settings, services.player.isBeginner()),
      m_keymap(services.settings),
      m_records(m_session, m_hints, services.player),
      m_solves(m_session, services),
      m_replay(m_session, services),
      m_tiles(m_session, m_input, m_hints, m_guide),
      m_pictureList(services.bulkStore),
      m_tilePicture(m_pictureList, services),
      m_cropper(m_pictureList, m_tilePicture, services.screens),
      m_pauseScreen(services.screens, id(), AppScreen::Kind::Pause),
      m_lessonsScreen(services.screens, id(), AppScreen::Kind::Page, "sliding/LessonsScreen.qml"),
      m_keysScreen(services.screens, id(), AppScreen::Kind::Page, "sliding/KeysAndTimingScreen.qml")
{
    m_session.setShowsMilliseconds(true);
    connect(&m_guide, &TeachModeController::changed, this, [this] {
        m_tilePicture.setTeaching(m_guide.isGuiding(), m_boardChooser.isInLesson());
    });
    connect(&m_keymap, &KeymapModel::changed, this, &Game::refresh);
    connect(&m_keymap, &KeymapModel::wasReset, this, &Game::offerUndo);
    connect(&m_records, &RecordsModel::abandoned, this, [this] {
        if (player()->showsClock())
            say([] {
                return Remark{Plain, tr("The solve before counts as a DNF. Undo brings it back.")};
            });
    });
    connect(&m_solves, &SolveHistoryController::removed, this, &Game::offerUndo);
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

void SlidingGame::setMovesOnHover(bool moves)
{
    settings().setValue(hoverSetting, moves);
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

bool SlidingGame::pressKey(int key, bool repeats, const QString& text)
{
    const auto row = m_keymap.rowOf(key, text);
    if (row && row != SlidingKeymap::shuffleRow)
        m_input.push(m_keymap.moveOfRow(*row));
    else if (row && !repeats && !m_boardChooser.isInLesson())
        newPuzzle();
    return row.has_value();
}

void SlidingGame::playNextImported()
{
    showBoard();
    m_boardChooser.playNextImported();
}

QVariantList SlidingGame::lessonCards() const
{
    QVariantList cards;
    for (int index = 0; index < Lessons::count; ++index) {
        const Board board = Lessons::board(index);
        QVariantList tiles;
        for (const Tile tile : board.tiles())
            tiles.append(int{tile});
        cards.append(QVariantMap{{"title", Lessons::title(index)},
                                 {"tiles", tiles},
                                 {"columns", board.size().width},
                                 {"art", QVariant::fromValue(TilePainter{board.size()})},
                                 {"isDone", Lessons::isDone(index, m_session.records())},
                                 {"isOpen", m_boardChooser.lesson() == index}});
    }
    return cards;
}

void SlidingGame::chooseLesson(int index)
{
    showBoard();
    m_boardChooser.openLesson(index);
}

void SlidingGame::leaveLessons()
{
    showBoard();
    m_boardChooser.leaveLessons();
}

QString SlidingGame::heading() const
{
    const auto lesson = m_boardChooser.lesson();
    return lesson ? Lessons::title(*lesson) : m_tilePicture.picture().title();
}

void SlidingGame::hint()
{
    if (m_guide.isPreferred())
        m_guide.ask();
    else
        Game::hint();
}

void SlidingGame::retranslate()
{
    Game::retranslate();
    m_keymap.refresh();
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
    m_guide.handleEvent(event);
    m_records.handleEvent(event);
    if (event.kind == GameEvent::Restarted)
        m_tilePicture.keepForBoard();
    if (event.kind == GameEvent::Opened) {
        m_tiles.reset();
        // These screens belong to the size that was open before.
        m_solves.close();
        m_replay.close();
        m_session.setArchivesGames(!m_boardChooser.isInLesson());
        m_tilePicture.setBoard(m_session.position().size(), m_session.isUnderWay());
        setPaused(settings().value(pausedSetting).toBool());
        settings().setValue(pausedSetting, isPaused());
    }
}

void SlidingGame::defineCommands(CommandSpecs& specs)
{
    SlidingCommands::define(*this, specs);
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
