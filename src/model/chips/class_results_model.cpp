#include "model/chips/class_results_model.h"

#include "engine/chips/rules.h"
#include "files/core/record_store.h"
#include "model/core/play_clock.h"
#include "paint/chips/board_picture.h"

#include <QCollator>

namespace baibian::chips {
namespace {

struct PlayerRecords {
    QString name;
    QString avatar;
    Records records;
};

ClassResultTable tableOf(const SharedPack& pack, QList<PlayerRecords> players,
                         const std::stop_token& stop)
{
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(players, collator, &PlayerRecords::name);
    ClassResultTable table{pack};
    for (qsizetype index = 0; index < players.size() && !stop.stop_requested(); ++index)
        table.addRow(players[index].name, players[index].avatar, players[index].records);
    return table;
}

} // namespace

ClassResultsModel::ClassResultsModel(const AppServices& services)
    : m_services(services),
      m_screen(services.screens, gameId<Rules>(), AppScreen::Kind::Page,
               "chips/results/ClassResultsScreen.qml")
{
    // The reads queue behind an import's file moves, so they find the new players' records.
    connect(&services.players, &PlayerRoster::changed, this, &ClassResultsModel::readRecords);
    connect(&services.players, &PlayerRoster::changed, this, &ClassResultsModel::playersChanged);
}

void ClassResultsModel::show(const SharedPack& pack)
{
    if (pack->size() > ClassResultTable::maxLevels) {
        m_services.notices.show(Notices::Kind::Refusal,
                                tr("Results are shown for packs of up to %L1 levels.")
                                    .arg(ClassResultTable::maxLevels));
        return;
    }
    m_job.cancel();
    setTable({pack});
    m_screen.setShown(true);
    readRecords();
}

void ClassResultsModel::saveCsv()
{
    //: The name of a file, made from a pack's name
    const QString name = tr("Results - %1").arg(packName());
    m_services.output.askToSave(
        {{tr("Table for a spreadsheet"), "csv"}}, name,
        [table = m_table](const QString&) { return ExportedFile{table.toCsv()}; });
}

void ClassResultsModel::retranslate()
{
    if (isShown())
        show(m_table.pack);
}

int ClassResultsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int ClassResultsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_table.rows.isEmpty() ? 0 : m_table.pack->size();
}

QVariant ClassResultsModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const ClassResultTable::Row& row = m_table.rows[index.row()];
    const LevelRef level{m_table.pack, index.column()};
    const bool isSolved = row.solvedLevels.contains(level.level);
    const LevelResult result = row.solvedLevels.value(level.level);
    switch (role) {
    case SolvedRole:
        return isSolved;
    case AssistedRole:
        return result.isAssisted;
    case TimeRole:
        return isSolved ? clockText(result.time) : QString();
    case StyleIconRole:
        return result.style == TangramStyle::Silhouette ? QString() : nameOf(result.style);
    case DescriptionRole:
        return isSolved
                   ? tr("%1 solved %2 in %3. Help: %4.")
                         .arg(row.player, level.name(), clockText(result.time), result.helpText())
                   : tr("%1 has not solved %2.").arg(row.player, level.name());
    case PlayerRole:
        return row.player;
    case AvatarRole:
        return row.avatar;
    case SolvedCountRole:
        return row.solvedLevels.size();
    case LevelNameRole:
        return level.name();
    case PuzzleRole:
        return QVariant::fromValue(std::optional(level.pack->puzzle(level.level)));
    default:
        return {};
    }
}

QHash<int, QByteArray> ClassResultsModel::roleNames() const
{
    return {{SolvedRole, "solved"},
            {AssistedRole, "assisted"},
            {TimeRole, "time"},
            {StyleIconRole, "styleIcon"},
            {DescriptionRole, "description"},
            {PlayerRole, "player"},
            {AvatarRole, "avatar"},
            {SolvedCountRole, "solvedCount"},
            {LevelNameRole, "levelName"},
            {PuzzleRole, "puzzle"}};
}

void ClassResultsModel::readRecords()
{
    if (!isShown())
        return;
    const auto read = std::make_shared<QList<PlayerRecords>>();
    for (const Player* player : m_services.players.all()) {
        m_services.store.read(RecordStore::fileIn(player->pathOf(gameId<Rules>())), Records::format,
                              Records::fromJson, this,
                              [read, name = player->name(),
                               avatar = player->avatar()](const std::optional<Records>& records) {
                                  read->append({name, avatar, records.value_or(Records())});
                              });
    }
    m_services.store.afterwards(this, [this, read] {
        m_job.start(std::bind_front(tableOf, m_table.pack, *read),
                    std::bind_front(&ClassResultsModel::setTable, this));
    });
}

void ClassResultsModel::setTable(const ClassResultTable& table)
{
    beginResetModel();
    m_table = table;
    endResetModel();
    emit changed();
}

} // namespace baibian::chips
