#pragma once

#include "model/chips/editor/pack_document.h"
#include "model/core/diffing_list_model.h"

namespace baibian::chips {

/// The chips from which the edited level can choose, with one row for each chip of the chosen set.
class ChipPaletteModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList setNames READ setNames CONSTANT FINAL)
    Q_PROPERTY(int set READ set WRITE chooseSet NOTIFY changed FINAL)
    Q_PROPERTY(bool isTangram READ isTangram NOTIFY changed FINAL)

public:
    enum Role { ArtRole = Qt::UserRole, ExtentRole, ColorRole, UsedRole };

    explicit ChipPaletteModel(PackDocument& document);

    static QStringList setNames();
    /// Returns the chosen set's index in setNames(), or -1 for custom chips from an imported pack.
    int set() const;
    void chooseSet(int set);
    bool isTangram() const { return m_box == ChipSet::tangram(); }

    /// Takes a chip out of the level, or puts it back. The last chip cannot be taken out.
    Q_INVOKABLE void toggle(int chip);

    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    void follow();
    Row changingRoles(int chip) const override;

    PackDocument& m_document;
    SharedChipSet m_box = ChipSet::tangram();
    std::vector<bool> m_isUsed;
};

} // namespace baibian::chips
