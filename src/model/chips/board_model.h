#pragma once

#include "engine/chips/puzzle.h"

#include <QAbstractListModel>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace baibian::chips {

/// The cells of the Chips board, with one row for each cell that exists. It has no rows for a
/// tangram.
class BoardModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QRectF rim READ rim NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(QVariant puzzle MEMBER m_puzzle NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(bool isTangram MEMBER m_isTangram NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(bool hasGivenChips MEMBER m_hasGivenChips NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(bool hasDice MEMBER m_hasDice NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(QStringList rowLabels MEMBER m_rowLabels NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(QStringList columnLabels MEMBER m_columnLabels NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(qreal turnDegrees MEMBER m_turnDegrees NOTIFY puzzleChanged FINAL)

public:
    enum Role {
        PlaceRole = Qt::UserRole,
        FixedRole,
        GivenRole, ///< A given chip covers the cell.
        FacesRole, ///< These are the faces of the die on the cell, the top one first.
    };

    void setPuzzle(const Puzzle& puzzle);
    /// Returns the board's outer edge, in board units.
    QRectF rim() const { return m_rim; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void puzzleChanged();

private:
    struct Entry {
        Cell cell;
        CellType cellType = CellType::Open;
        bool isGiven = false;
    };

    QList<Entry> m_entries;
    QRectF m_rim;
    QVariant m_puzzle;
    bool m_isTangram = false;
    bool m_hasDice = false;
    bool m_hasGivenChips = false;
    QStringList m_rowLabels; // Only a board with dice has labels.
    QStringList m_columnLabels;
    qreal m_turnDegrees = 0;
};

} // namespace baibian::chips
