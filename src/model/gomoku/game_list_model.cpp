#include "model/gomoku/game_list_model.h"

#include "files/gomoku/gomoku_text.h"
#include "model/gomoku/opponent_levels.h"
#include "paint/gomoku/diagram.h"

namespace baibian::gomoku {

void GameListModel::showArchive()
{
    setGames({}, {});
    m_session.archive().list(m_readReceiver.get(), [this](const QStringList& ids) {
        m_unreadIds = ids;
        readNext();
    });
}

void GameListModel::showFile(const QString& name, const std::vector<ParsedGame>& games)
{
    std::vector<Entry> entries;
    entries.reserve(games.size());
    for (const ParsedGame& game : games)
        entries.push_back({{*game.record, {game.blackName, game.whiteName}}});
    setGames(name, std::move(entries));
}

int GameListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_games.size());
}

QVariant GameListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Entry& game = m_games[index.row()];
    switch (role) {
    case TitleRole:
        return titleOf(game);
    case DetailRole:
        return tr("%n move(s)", nullptr, static_cast<int>(game.record.moves.size())) + " · "
               + (game.result
                      ? QLocale().toString(game.result->date.toLocalTime().date(), tr("d MMM yyyy"))
                      : GomokuText::ruleName(game.record.start.variant().rule));
    case DiagramRole:
        return QVariant::fromValue(Diagram::of(game.record.end()));
    default:
        return {};
    }
}

QHash<int, QByteArray> GameListModel::roleNames() const
{
    return {{TitleRole, "title"}, {DetailRole, "detail"}, {DiagramRole, "diagram"}};
}

void GameListModel::setGames(const QString& fileName, std::vector<Entry> games)
{
    beginResetModel();
    m_readReceiver = std::make_unique<QObject>();
    m_unreadIds.clear();
    m_fileName = fileName;
    m_games = std::move(games);
    endResetModel();
    emit changed();
}

// The files are read one at a time, so that a save never waits behind all of them.
void GameListModel::readNext()
{
    emit changed();
    if (m_unreadIds.isEmpty())
        return;
    m_session.archive().load(
        m_unreadIds.last(), m_readReceiver.get(),
        [this](const std::optional<ArchivedGame<Rules>>& game) {
            if (game) {
                beginInsertRows({}, rowCount(), rowCount());
                m_games.push_back(
                    {GameWithPlayers::of(game->history, Opponent::fromText(game->gameData)),
                     game->record});
                endInsertRows();
            }
            m_unreadIds.removeLast();
            readNext();
        });
}

QString GameListModel::titleOf(const Entry& game)
{
    const int level =
        game.result ? OpponentLevels::fromStored(game.result->outcome.stats.value("level")) : 0;
    if (game.result && level > 0) {
        const std::array texts{tr("Won against %1"), tr("Drew with %1"), tr("Lost to %1")};
        return texts.at(static_cast<std::size_t>(game.result->outcome.ending))
            .arg(OpponentLevels::titles().at(level));
    }
    if (!game.names.value(0).isEmpty() && !game.names.value(1).isEmpty())
        return game.names.join(" – ");
    return GomokuText::stateOf(game.record.end(), game.record.winner());
}

} // namespace baibian::gomoku
