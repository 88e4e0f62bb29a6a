#pragma once

#include "model/chips/editor/workbook.h"
#include "model/core/role_table.h"

namespace baibian::chips {

/// The set that the editor's level takes its chips from, with a row for each chip.
class ChipBox : public baibian::RoleTable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QStringList setNames READ setNames CONSTANT FINAL)
    Q_PROPERTY(int set READ set WRITE chooseSet NOTIFY changed FINAL)
    Q_PROPERTY(bool isTangram READ isTangram NOTIFY changed FINAL)

public:
    enum Role { ArtRole = Qt::UserRole, ExtentRole, ColorRole, UsedRole };

    explicit ChipBox(Workbook& workbook);

    static QStringList setNames();
    /// Its place in setNames(), or -1 for chips from someone's pack.
    int set() const;
    void chooseSet(int set);
    bool isTangram() const { return m_box == ChipSet::tangram(); }

    /// Takes a chip out of the level or puts it back. The last one stays.
    Q_INVOKABLE void toggle(int chip);

    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    void follow();
    Row changingRoles(int chip) const override;

    Workbook& m_workbook;
    SharedChipSet m_box = ChipSet::tangram();
    std::vector<bool> m_isUsed;
};

} // namespace baibian::chips
