#include "cli/sliding/method_report.h"

#include "engine/sliding/notation.h"
#include "files/sliding/method_text.h"

#include <QJsonArray>

namespace baibian::cli {

MethodReport::MethodReport(const sliding::ParsedBoard& listed, int number)
    : m_number(number), m_line(listed.line), m_isValid(listed.board)
{
    if (!listed.board)
        m_message = listed.board.error();
    else if (!listed.board->isSolvable())
        m_message = sliding::BoardParser::whyUnsolvable(*listed.board);
    else
        m_stages = methodStages(*listed.board);
}

std::optional<InputError> MethodReport::problem() const
{
    return isBad() ? std::optional(InputError{m_message, m_line}) : std::nullopt;
}

QJsonObject MethodReport::toJson() const
{
    QJsonArray stages;
    for (const sliding::MethodStage& stage : m_stages) {
        QJsonArray tiles;
        std::ranges::copy(stage.tiles, std::back_inserter(tiles));
        stages.append(
            QJsonObject{{"tiles", tiles},
                        {"moves", QString::fromStdString(sliding::lineText(stage.moves()))},
                        {"text", sliding::MethodText::of(stage)}});
    }
    QJsonObject object{{"board", m_number}, {"line", m_line}, {"status", "ok"}, {"stages", stages}};
    if (isBad()) {
        object["status"] = m_isValid ? "unsolvable" : "invalid";
        object["message"] = m_message;
    }
    return object;
}

QString MethodReport::toText() const
{
    if (isBad())
        return (m_isValid ? tr("Board %1: unsolvable") : tr("Board %1: invalid")).arg(m_number)
               + '\n';
    QString text =
        tr("Board %1: %n stage(s)", nullptr, static_cast<int>(m_stages.size())).arg(m_number)
        + '\n';
    for (const sliding::MethodStage& stage : m_stages) {
        text += "  " + sliding::MethodText::of(stage) + "\n    "
                + QString::fromStdString(sliding::lineText(stage.moves())) + '\n';
    }
    return text;
}

} // namespace baibian::cli
