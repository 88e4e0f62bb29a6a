#pragma once

#include "files/core/records.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// How a game words and ranks its results.
struct ResultFormat {
    std::function<QString(const Record&)> result;
    std::function<QString(const Record&)> details;
    /// Returns the number to chart and to rank by, or std::nullopt for a game that does not count.
    std::function<std::optional<qreal>(const Record&)> value;
    bool isLowerBetter = true;
};

/// A list of finished games, the newest or the best first, with the numbers for their chart.
class ResultListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ rowCount NOTIFY changed FINAL)
    Q_PROPERTY(QList<qreal> chart READ chart NOTIFY changed FINAL)
    Q_PROPERTY(QString best READ best NOTIFY changed FINAL)
    Q_PROPERTY(QStringList chartLabels READ chartLabels NOTIFY changed FINAL)
    Q_PROPERTY(bool lowerIsBetter READ isLowerBetter NOTIFY changed FINAL)
    Q_PROPERTY(bool bestFirst READ isBestFirst WRITE setBestFirst NOTIFY changed FINAL)

public:
    enum Role { NumberRole = Qt::UserRole, DateRole, ResultRole, DetailsRole, IsBestRole };

    /// Shows these records, which are given with the oldest first.
    void show(QList<Record> records, ResultFormat format);
    /// Returns the index that a row's record had in the list given to show().
    int indexOfRow(int row) const { return m_order.at(row); }
    const Record& recordAt(int row) const { return m_records.at(indexOfRow(row)); }

    QList<qreal> chart() const;
    /// Returns the chart's highest result, and the dates of its first and its last.
    QStringList chartLabels() const;
    QString best() const { return m_best < 0 ? QString() : m_format.result(m_records[m_best]); }
    bool isLowerBetter() const { return m_format.isLowerBetter; }
    bool isBestFirst() const { return m_isBestFirst; }
    void setBestFirst(bool bestFirst);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    QList<Record> m_records;
    ResultFormat m_format;
    QList<std::optional<qreal>> m_values;
    QList<int> m_order;
    int m_best = -1;
    bool m_isBestFirst = false;
};

} // namespace baibian
