#pragma once

#include "engine/falling/controller.h"
#include "model/core/role_table.h"
#include "model/core/settings.h"

namespace baibian::falling {

/// The keys of one rule set: a row for each of its controls, with room for two keys.
class Keymap : public baibian::RoleTable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QVariantList legend READ legend NOTIFY changed FINAL)

public:
    enum Role { TitleRole = Qt::UserRole, KeysRole };

    explicit Keymap(Settings& settings);

    void setRules(const RuleSet& rules);
    std::optional<Control> controlOf(int key) const;
    /// Pairs of keys and what they do.
    QVariantList legend() const;
    QHash<int, QByteArray> roleNames() const override;

    /// A key that is in use changes places with the one in the slot. False if it can't be bound.
    Q_INVOKABLE bool bind(int row, int slot, int key);
    /// Unless it is the control's only key.
    Q_INVOKABLE void unbind(int row, int slot);
    Q_INVOKABLE void resetKeys();

signals:
    void changed();
    /// Why a key was refused, or what else changed with it.
    void remarked(const QString& text);

private:
    using Keys = std::array<int, 2>; // The second is 0 if there is only one.

    Row changingRoles(int row) const override;
    QString namesOf(qsizetype row) const;
    QString titleOf(Control control) const;
    Keys usualKeys(Control control) const;
    QString settingOf(Control control) const;
    void store(const QList<Keys>& keys);

    Settings& m_settings;
    const RuleSet* m_rules = nullptr;
    QList<Control> m_controls;
    QList<Keys> m_keys;
};

} // namespace baibian::falling
