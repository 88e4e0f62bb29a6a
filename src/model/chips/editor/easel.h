#pragma once

#include "model/chips/editor/inspector.h"
#include "model/core/role_table.h"

#include <QPoint>
#include <QSize>

namespace baibian::chips {

/// The grid that is being painted, with a row for each of its cells. For a tangram it is empty.
class Easel : public baibian::RoleTable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(int columns READ columns NOTIFY changed FINAL)
    Q_PROPERTY(int rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(int largestSide READ largestSide CONSTANT FINAL)
    Q_PROPERTY(Paint brush MEMBER m_brush NOTIFY brushChanged FINAL)

public:
    enum Role { PlaceRole = Qt::UserRole, PaintRole, WouldChangeRole, NameRole };
    enum Paint { Fixed, Open, Absent };
    Q_ENUM(Paint)

    Easel(Workbook& workbook, const Inspector& inspector);

    int columns() const { return m_size.width(); }
    int rows() const { return m_size.height(); }
    static int largestSide() { return maxSide; }

    Q_INVOKABLE void resize(int columns, int rows);
    /// A stroke that begins on the brush's own paint opens cells, so a second click takes back the
    /// first.
    Q_INVOKABLE void beginStroke(int column, int row, bool opens = false);
    /// Paints every cell on the way.
    Q_INVOKABLE void strokeTo(int column, int row);
    /// The whole picture, by one cell. What leaves at one edge comes in at the other.
    Q_INVOKABLE void shift(int columns, int rows);

    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void brushChanged();

private:
    const GridSketch* grid() const { return std::get_if<GridSketch>(&m_workbook.draft().sketch); }
    Cell cellOf(int index) const { return {index / columns(), index % columns()}; }
    void follow();
    Row changingRoles(int index) const override;

    Workbook& m_workbook;
    const Inspector& m_inspector;
    QSize m_size{0, 0};
    Paint m_brush = Fixed;
    Ground m_strokeGround = Ground::Fixed;
    QPoint m_strokeEnd;
};

} // namespace baibian::chips
