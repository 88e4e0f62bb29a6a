#include "model/sliding/solve_history_controller.h"

#include "model/sliding/solve_text.h"

namespace baibian::sliding {
namespace {

constexpr std::array suffixesOfKinds{"", easySuffix, practiceSuffix};

} // namespace

SolveHistoryController::SolveHistoryController(SlidingSession& session, const AppServices& services)
    : m_session(session),
      m_output(services.output),
      m_screen(services.screens, session.game(), AppScreen::Kind::Page, "sliding/SolvesScreen.qml")
{
    connect(&session.recordStore(), &RecordStore::changed, this, [this] {
        if (m_screen.isShown())
            showRecords();
    });
}

void SolveHistoryController::show()
{
    const QString key = m_session.recordKey();
    setKind(key.endsWith(easySuffix) ? 1 : 2 * static_cast<int>(key.endsWith(practiceSuffix)));
    m_screen.raise();
}

void SolveHistoryController::setKind(int kind)
{
    m_kind = kind;
    showRecords();
    emit changed();
}

void SolveHistoryController::deleteSolve(int row)
{
    const QString key = recordKey();
    const int index = m_list.indexOfRow(row);
    QList<Record> solves = m_session.records().all(key);
    const Record solve = solves.takeAt(index);
    m_session.recordStore().setAll(key, solves);
    emit removed(tr("The solve has been deleted."), [=, this] {
        QList<Record> now = m_session.records().all(key);
        now.insert(std::min<qsizetype>(index, now.size()), solve);
        m_session.recordStore().setAll(key, now);
    });
}

void SolveHistoryController::exportAll()
{
    m_output.askToSave({{tr("Table for a spreadsheet"), "csv"}}, tr("Sliding solves"),
                       [records = m_session.records()](const QString&) {
                           return ExportedFile{SolveCsvWriter::toCsv(records)};
                       });
}

QString SolveHistoryController::recordKey() const
{
    return m_session.saveKey() + suffixesOfKinds.at(m_kind);
}

void SolveHistoryController::showRecords()
{
    const auto result = [](const Record& solve) {
        return solveTimeText(isAbandoned(solve) ? didNotFinish : solve.time);
    };
    const auto details = [](const Record& solve) {
        const QString text =
            tr("%n move(s) · %1 TPS", nullptr, solve.moves).arg(tpsText(solve.moves, solve.time));
        return solve.assisted ? tr("%1 · assisted").arg(text) : text;
    };
    const auto value = [](const Record& solve) {
        return solve.assisted || isAbandoned(solve) ? std::nullopt
                                                    : std::optional<qreal>(solve.time.count());
    };
    m_list.show(m_session.records().all(recordKey()), {result, details, value});
}

} // namespace baibian::sliding
