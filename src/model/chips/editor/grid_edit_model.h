#pragma once

#include "model/chips/editor/level_checker.h"
#include "model/core/diffing_list_model.h"

#include <QPoint>
#include <QSize>

namespace baibian::chips {

/// The grid that the player paints in the editor, with one row for each cell. It has no rows for a
/// tangram.
class GridEditModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int columns READ columns NOTIFY changed FINAL)
    Q_PROPERTY(int rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(int largestSide READ largestSide CONSTANT FINAL)
    Q_PROPERTY(QVariant draft READ draft NOTIFY givenChipsChanged FINAL)
    Q_PROPERTY(Paint brush MEMBER m_brush NOTIFY brushChanged FINAL)

public:
    enum Role { PlaceRole = Qt::UserRole, PaintRole, WouldChangeRole, NameRole };
    enum Paint { Fixed, Open, Absent, Given };
    Q_ENUM(Paint)

    GridEditModel(PackDocument& document, const LevelChecker& checker);

    int columns() const { return m_size.width(); }
    int rows() const { return m_size.height(); }
    static int largestSide() { return maxSide; }

    /// Returns the whole draft, from which the view draws the given chips.
    QVariant draft() const;

    Q_INVOKABLE void resize(int columns, int rows);
    /// Starts painting at this cell. If the cell already has the brush's type, the stroke opens
    /// cells instead, so a second click undoes the first.
    ///
    /// The brush Given paints no cells. It fixes the chip that covers this cell in a solution, or
    /// loosens the given chip that lies there.
    Q_INVOKABLE void beginStroke(int column, int row, bool opens = false);
    /// Paints every cell on the line from the stroke's last cell to this one.
    Q_INVOKABLE void strokeTo(int column, int row);
    /// Shifts the whole picture. Cells that leave at one edge come back in at the other.
    Q_INVOKABLE void shift(int columns, int rows);

    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void brushChanged();
    void givenChipsChanged();

private:
    const GridDraft* grid() const { return std::get_if<GridDraft>(&m_document.draft().boardDraft); }
    Cell cellOf(int index) const { return {index / columns(), index % columns()}; }
    void toggleGivenChipAt(Cell cell);
    void follow();
    Row changingRoles(int index) const override;

    PackDocument& m_document;
    const LevelChecker& m_checker;
    QSize m_size{0, 0};
    Paint m_brush = Fixed;
    CellType m_strokeType = CellType::Fixed;
    QPoint m_strokeEnd;
    GivenChips m_shownGivens;
};

} // namespace baibian::chips
