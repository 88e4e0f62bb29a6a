#include "model/falling/past_games_browser.h"

#include "model/falling/mode_text.h"
#include "model/falling/result_text.h"

namespace baibian::falling {
namespace {

constexpr std::array listedModes{ModeId::Classic, ModeId::Marathon, ModeId::Sprint,  ModeId::Ultra,
                                 ModeId::Dig,     ModeId::Versus,   ModeId::Practice};

// Returns all of a mode's records, the oldest first. Those of known pieces are marked as unranked.
QList<Record> allGamesOf(const Mode& mode, const Records& records)
{
    QList<Record> games;
    for (const QString& key : records.keys()) {
        if (key.section('-', 0, 0) != keyOf(mode))
            continue;
        for (Record record : records.all(key)) {
            if (key.endsWith(FallingSession::restartedSuffix)
                || key.endsWith(FallingSession::pastedSuffix))
                record.outcome.stats.insert(ResultText::unrankedMark, 1);
            games.append(record);
        }
    }
    std::ranges::stable_sort(games, std::less(), &Record::date);
    return games;
}

} // namespace

PastGamesBrowser::PastGamesBrowser(const FallingSession& session, ScreenStack& screens)
    : m_session(session),
      m_screen(screens, gameId<Rules>(), AppScreen::Kind::Page, "falling/PastGamesScreen.qml")
{
}

void PastGamesBrowser::show()
{
    const auto* open = std::ranges::find(listedModes, m_session.mode().id);
    setModeIndex(open != listedModes.end() ? static_cast<int>(open - listedModes.begin()) : 0);
    m_screen.raise();
}

QStringList PastGamesBrowser::modeTitles()
{
    QStringList titles;
    for (const ModeId mode : listedModes)
        titles << ModeText::title(mode);
    return titles;
}

void PastGamesBrowser::setModeIndex(int index)
{
    m_modeIndex = index;
    const Mode* mode = &modeOf(listedModes.at(index));
    const QList<Record> games = allGamesOf(*mode, m_session.records());
    m_chartedDigRows = games.value(games.size() - 1).outcome.stats.value("garbage");
    const auto value = [mode, digRows = m_chartedDigRows](const Record& record) {
        return record.outcome.stats.value("garbage") == digRows ? ResultText::value(*mode, record)
                                                                : std::nullopt;
    };
    m_list.show(games, {[mode](const Record& record) { return ResultText::result(*mode, record); },
                        [mode](const Record& record) { return ResultText::details(*mode, record); },
                        value, mode->isRace});
    emit changed();
}

QString PastGamesBrowser::chartTitle() const
{
    const Mode& mode = modeOf(listedModes.at(m_modeIndex));
    if (mode.id == ModeId::Versus)
        return tr("Rows sent in each match");
    if (mode.id == ModeId::Dig)
        return tr("Times for %n grey row(s) · best %1", nullptr, static_cast<int>(m_chartedDigRows))
            .arg(m_list.best());
    return (mode.isRace ? tr("Times · best %1") : tr("Scores · best %1")).arg(m_list.best());
}

Record PastGamesBrowser::storedRecordAt(int row) const
{
    Record record = m_list.recordAt(row);
    record.outcome.stats.remove(ResultText::unrankedMark);
    return record;
}

} // namespace baibian::falling
