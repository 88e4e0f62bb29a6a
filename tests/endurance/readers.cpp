#include "endurance/readers.h"

#include "cli/inarow/gomocup.h"
#include "engine/chips/rules.h"
#include "engine/falling/input_controller.h"
#include "engine/falling/rules.h"
#include "engine/inarow/rules.h"
#include "engine/sliding/row_by_row.h"
#include "engine/sliding/rules.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/draft_pack.h"
#include "files/chips/figures_format.h"
#include "files/chips/found_solutions.h"
#include "files/chips/level_file.h"
#include "files/chips/library_index.h"
#include "files/chips/map_format.h"
#include "files/chips/pack_format.h"
#include "files/chips/pack_import.h"
#include "files/core/attempts.h"
#include "files/core/game_archive.h"
#include "files/core/input.h"
#include "files/core/players/player_export.h"
#include "files/core/puzzle_code.h"
#include "files/core/records.h"
#include "files/falling/piece_queue_parser.h"
#include "files/falling/replay_frames.h"
#include "files/gomoku/record_import_result.h"
#include "files/sliding/board_import.h"
#include "files/sliding/board_list.h"
#include "files/sliding/solve_csv_writer.h"

#include <QJsonDocument>

namespace baibian {
namespace {

template <class Rules>
bool isPlayable(const typename Rules::Position& position)
{
    const std::string text = Rules::puzzleText(position);
    const auto again = Rules::parsePuzzle(text);
    if (!again || Rules::puzzleText(*again) != text)
        return false;
    if (Rules::isFinished(position))
        return true;

    static typename Rules::Solver solver;
    SearchBudget budget([polls = 2]() mutable { return polls-- <= 0; });
    auto now = std::optional(position);
    for (const auto& move : solver.advise(position, budget).line) {
        if (now)
            now = Rules::apply(*now, move);
    }
    return now.has_value();
}

// Whether `check` holds for the rules of every game.
template <class Check>
bool forEveryGame(Check check)
{
    return check(chips::Rules()) && check(sliding::Rules()) && check(inarow::Rules())
           && check(falling::Rules());
}

template <Result<chips::Pack, InputError> (*Parse)(const QString&)>
bool readLevels(const QByteArray& bytes)
{
    const auto text = decodeText(bytes);
    if (const auto guessed = chips::parseLevelFile(text);
        !guessed && guessed.error().cause.isEmpty())
        return false;
    auto pack = text ? Parse(*text) : text.error();
    if (!pack)
        return !pack.error().cause.isEmpty();
    std::erase_if(pack->levels, [](const chips::Level& level) { return !level.puzzle; });
    if (pack->levels.empty())
        return true;
    // The library keeps a copy, and has to be able to read that.
    const auto copy = chips::parseLevelFile(QString::fromUtf8(packText(*pack)));
    return copy && copy->levels.size() == pack->levels.size()
           && std::ranges::all_of(copy->levels,
                                  [](const chips::Level& level) { return bool(level.puzzle); })
           && isPlayable<chips::Rules>(chips::Position(*pack->levels.front().puzzle));
}

bool readCode(const QByteArray& bytes)
{
    const auto code = PuzzleCode::find(QString::fromUtf8(bytes));
    return !code || forEveryGame([&]<class Rules>(Rules) {
        const auto position = Rules::parsePuzzle(code->payload.toStdString());
        return !position || isPlayable<Rules>(*position);
    });
}

bool readBoards(const QByteArray& bytes)
{
    using namespace sliding;
    const auto text = decodeText(bytes);
    if (!text)
        return true;
    const ImportSource source{.text = *text};
    BoardImport::match(source, true);
    chips::PackImport::match(source);
    if (const BoardImport import = BoardImport::read(source);
        import.boards.empty() && import.report.summary.isEmpty())
        return false;
    const auto list = readBoardList(*text);
    auto boards = list ? *list : std::vector<ParsedBoard>();
    boards.push_back({0, BoardParser::read(*text)});
    return std::ranges::all_of(boards, [](ParsedBoard& listed) {
        if (!listed.board || !listed.board->isSolvable())
            return true;
        for (const Direction direction : solveRowByRow(*listed.board))
            listed.board->slide(direction);
        return listed.board->isSolved();
    });
}

// Whether writing what was read gives JSON that reads the same again.
template <class Parse>
bool comesBack(Parse parse, const QJsonObject& object)
{
    DroppedEntries dropped;
    const auto read = parse(object, dropped);
    if (!read)
        return true;
    dropped.clear();
    const auto again = parse(read->toJson(), dropped);
    return again && dropped.isEmpty() && again->toJson() == read->toJson();
}

// Whether a piece that was saved while falling can be dropped as a legal move.
bool landsFrom(const falling::Position& position, const QString& inFlight)
{
    using namespace falling;
    if (position.isFinished())
        return true;
    InputController controller(position, parseActivePiece(inFlight.toStdString(), position));
    for (int tick = 0; tick < 20; ++tick)
        controller.tick();
    controller.press(Control::HardDrop);
    const std::vector<Move> moves = controller.takeMoves();
    return moves.empty() || position.after(moves.front());
}

// The first line is a save or an archived game, and the second is the note beside a save.
bool readSave(const QByteArray& bytes)
{
    const QList<QByteArray> lines = bytes.split('\n');
    const QJsonObject object = QJsonDocument::fromJson(lines.first()).object();
    DroppedEntries dropped;
    if (auto game = attemptsFromJson<falling::Rules>(object, dropped)) {
        game->current.info.applyClockFile(lines.value(1));
        if (!landsFrom(game->current.history.position().own,
                       game->current.info.gameData.section('+', 0, 0)))
            return false;
    }
    return forEveryGame([&]<class Rules>(Rules) {
        const auto archived = GameArchive<Rules>::fromJson(object, dropped);
        const auto attempts = attemptsFromJson<Rules>(object, dropped);
        dropped.clear();
        return (!archived || !archived->history.canRedo())
               && (!attempts
                   || (attemptsFromJson<Rules>(snapshotOf(*attempts)(), dropped)
                       && dropped.isEmpty()));
    });
}

bool readOtherStored(const QByteArray& bytes)
{
    using namespace chips;
    const QJsonObject object = QJsonDocument::fromJson(bytes).object();
    DroppedEntries dropped;
    if (const auto records = Records::fromJson(object, dropped)) {
        for (const QString& key : object["wins"].toObject().keys()) {
            records->best(key, false);
            sliding::averagesOf(sliding::timesForAverages(records->all(key)), 5);
        }
    }
    const auto findsAreSound = [&](const Puzzle& puzzle) {
        auto found = FoundSolutions::fromJson(puzzle, object, dropped);
        if (found && !found->solutions.empty()) {
            const FoundSolutions before = *found;
            found->add(puzzle, before.solutions.back());
            if (found->solutions.size() > before.solutions.size())
                return false;
        }
        return comesBack(std::bind_front(FoundSolutions::fromJson, puzzle), object);
    };
    const PlayerProfile profile = PlayerProfile::fromJson(object);
    static const std::array puzzles{*BundledPack::find("classic")->read().levels.front().puzzle,
                                    *BundledPack::find("tangram")->read().levels.front().puzzle};
    return comesBack(Records::fromJson, object) && comesBack(DraftPack::fromJson, object)
           && comesBack(LibraryIndex::fromJson, object)
           && PlayerProfile::fromJson(profile.toJson()) == profile
           && std::ranges::all_of(puzzles, findsAreSound);
}

bool readPlayers(const QByteArray& bytes)
{
    const auto content = PlayerExport::fromBytes(bytes);
    if (!content)
        return !content.error().isEmpty();
    const auto again = PlayerExport::fromBytes(content->toBytes());
    return again && *again == *content;
}

// Whether every valid game reads the same again from each format that can hold it.
bool readGameRecords(const QByteArray& bytes)
{
    using namespace gomoku;
    const auto text = decodeText(bytes);
    if (!text)
        return true;
    GameRecordCodec::match(*text);
    const RecordImportResult import = RecordImportResult::read({.text = *text});
    if (import.games.empty())
        return !import.report.summary.isEmpty();
    const ParsedGame& game = import.games.front();
    return std::ranges::all_of(
        std::array{RecordFormat::Sgf, RecordFormat::Psq}, [&](RecordFormat format) {
            const auto written =
                GameRecordCodec::write(*game.record, format, {game.blackName, game.whiteName});
            const ParsedGames again =
                written ? GameRecordCodec::read(*written) : ParsedGames(InputError());
            return !written
                   || (again && again->front().record
                       && again->front().record->moves == game.record->moves
                       && boardText(again->front().record->end()) == boardText(game.record->end()));
        });
}

// Whether a fumen that can be read is the same after writing it, and can be shown as a replay. The
// bytes are also read as a queue of pieces.
bool readFumen(const QByteArray& bytes)
{
    using namespace falling;
    constexpr int mostPieces = 20;
    const auto queue = PieceQueueParser::read(QString::fromUtf8(bytes), mostPieces);
    if (queue ? std::ssize(*queue) > mostPieces : queue.error().cause.isEmpty())
        return false;
    const auto pages = Fumen::read(QString::fromUtf8(bytes));
    if (!pages)
        return !pages.error().cause.isEmpty();
    const auto again = Fumen::read(Fumen::write(*pages));
    const auto haveSameBlocks = [](const FumenPage& a, const FumenPage& b) {
        return a.stack == b.stack && a.piece == b.piece;
    };
    const ReplayFrames frames = framesOf(*pages);
    const auto position = asPractice(frames.back().state.own);
    return again && std::ranges::equal(*pages, *again, haveSameBlocks)
           && Fumen::read(fumenOf(frames)) && (!position || parseGame(gameText(*position)));
}

bool readProtocol(const QByteArray& bytes)
{
    cli::GomocupEngine engine(1, [] { return true; });
    return std::ranges::all_of(bytes.split('\n').mid(0, 60), [&](const QByteArray& line) {
        return engine.answer(line.toStdString()).find('\n') == std::string::npos;
    });
}

} // namespace

const QMap<QString, Reader>& readers()
{
    static const QMap<QString, Reader> all{{"map", readLevels<chips::parseMap>},
                                           {"pack", readLevels<chips::parsePack>},
                                           {"figures", readLevels<chips::parseFigures>},
                                           {"code", readCode},
                                           {"sliding", readBoards},
                                           {"save", readSave},
                                           {"players", readPlayers},
                                           {"stored", readOtherStored},
                                           {"gomoku", readGameRecords},
                                           {"fumen", readFumen},
                                           {"protocol", readProtocol}};
    return all;
}

} // namespace baibian
