#include "files/core/step_log.h"

#include "engine/core/text.h"

#include <QFile>

namespace baibian {

StepLog::StepLog(FileStore& store, QString name)
    : m_store(&store), m_name(std::move(name)), m_path(store.pathOf(m_name))
{
}

void StepLog::restart(const std::string& puzzle) const
{
    m_store->remove(m_name);
    m_store->append(m_name, QByteArray::fromStdString(puzzle));
}

void StepLog::append(int index, const HistoryStep<std::string>& step) const
{
    // The line break comes first, so that a line cut short by a crash cannot spoil the next one.
    m_store->append(m_name, QByteArray::fromStdString('\n' + numberText(index) + ' '
                                                      + numberText(step.time.count()) + ' '
                                                      + join(step.moves, ' ')));
}

SavedAttempt StepLog::prependTo(const SavedAttempt& attempt) const
{
    QFile file(m_path);
    if (attempt.info.droppedSteps == 0 || !file.open(QIODevice::ReadOnly))
        return attempt;

    SavedAttempt whole{.puzzle = file.readLine().trimmed().toStdString(), .info = attempt.info};
    while (!file.atEnd()) {
        const std::vector<std::string> words = split(file.readLine().trimmed().toStdString(), ' ');
        const auto index = parseNumber<std::size_t>(words.front());
        if (words.size() < 3 || !index || *index > whole.steps.size())
            continue;
        // After a crash the log may be ahead of the save, and then later lines repeat an index.
        whole.steps.resize(*index);
        whole.steps.push_back(
            {{words.begin() + 2, words.end()},
             MoveAuthor::Player,
             std::chrono::milliseconds(parseNumber<qint64>(words[1]).value_or(0))});
    }
    if (std::ssize(whole.steps) < attempt.info.droppedSteps)
        return attempt;
    whole.steps.resize(attempt.info.droppedSteps);
    whole.steps.insert(whole.steps.end(), attempt.steps.begin(), attempt.steps.end());
    return whole;
}

} // namespace baibian
