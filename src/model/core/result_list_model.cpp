#include "model/core/result_list_model.h"

#include <QLocale>

#include <numeric>

namespace baibian {

void ResultListModel::show(QList<Record> records, ResultFormat format)
{
    beginResetModel();
    m_records = std::move(records);
    m_format = std::move(format);
    m_values.clear();
    for (const Record& record : std::as_const(m_records))
        m_values.append(m_format.value(record));

    QList<int> ranking(m_records.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    m_order = QList<int>(ranking.rbegin(), ranking.rend());
    std::ranges::sort(ranking, {}, [this](int index) {
        const qreal value = m_values[index].value_or(0);
        return std::tuple(!m_values[index], isLowerBetter() ? value : -value, index);
    });
    m_best = !ranking.isEmpty() && m_values[ranking.first()] ? ranking.first() : -1;
    if (m_isBestFirst)
        m_order = ranking;
    endResetModel();
    emit changed();
}

QList<qreal> ResultListModel::chart() const
{
    QList<qreal> points;
    for (const std::optional<qreal>& value : m_values) {
        if (value)
            points.append(*value);
    }
    return points;
}

QStringList ResultListModel::chartLabels() const
{
    if (m_best < 0)
        return {{}, {}, {}};
    const auto isCharted = [](const std::optional<qreal>& value) { return value.has_value(); };
    const auto recordOf = [this](const auto& value) {
        return m_records[&*value - m_values.data()];
    };
    const auto dayOf = [](const Record& record) {
        return QLocale().toString(record.date.toLocalTime(), tr("d MMM yyyy"));
    };
    return {m_format.result(recordOf(std::ranges::max_element(m_values))),
            dayOf(recordOf(std::ranges::find_if(m_values, isCharted))),
            dayOf(recordOf(std::ranges::find_if(m_values.crbegin(), m_values.crend(), isCharted)))};
}

void ResultListModel::setBestFirst(bool bestFirst)
{
    m_isBestFirst = bestFirst;
    show(m_records, m_format);
}

int ResultListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

QVariant ResultListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Record& record = recordAt(index.row());
    switch (role) {
    case NumberRole:
        return (m_isBestFirst ? index.row() : indexOfRow(index.row())) + 1;
    case DateRole:
        return QLocale().toString(record.date.toLocalTime(), tr("d MMM yyyy, HH:mm"));
    case ResultRole:
        return m_format.result(record);
    case DetailsRole:
        return m_format.details(record);
    case IsBestRole:
        return indexOfRow(index.row()) == m_best;
    default:
        return {};
    }
}

QHash<int, QByteArray> ResultListModel::roleNames() const
{
    return {{NumberRole, "number"},
            {DateRole, "date"},
            {ResultRole, "result"},
            {DetailsRole, "details"},
            {IsBestRole, "isBest"}};
}

} // namespace baibian
