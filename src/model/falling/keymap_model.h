#pragma once

#include "engine/falling/input_controller.h"
#include "files/core/settings.h"
#include "model/core/diffing_list_model.h"

namespace baibian::falling {

/// The key bindings of Falling Blocks, with one row for each control and up to two keys in a row.
class KeymapModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList legend READ legend NOTIFY changed FINAL)

public:
    enum Role { TitleRole = Qt::UserRole, KeysRole };

    explicit KeymapModel(Settings& settings);

    void setRules(const RuleSet& rules);
    std::optional<Control> controlOf(int key) const;
    /// Returns pairs of key names and what they do.
    QVariantList legend() const;
    QHash<int, QByteArray> roleNames() const override;

    /// Binds a key, and returns false if that is not allowed. A key that is already in use swaps
    /// places with the one in the slot.
    Q_INVOKABLE bool bind(int row, int slot, int key);
    /// Clears the slot, unless it holds the control's only key.
    Q_INVOKABLE void unbind(int row, int slot);
    Q_INVOKABLE void resetKeys();

signals:
    void changed();
    void wasReset(const QString& message, const std::function<void()>& undo);
    /// Carries a message on why a key was refused, or on what else changed with it.
    void remarked(const QString& text);

private:
    using Keys = std::array<int, 2>; // The second key is 0 if there is only one.

    Row changingRoles(int row) const override;
    QString namesOf(qsizetype row) const;
    QString titleOf(Control control) const;
    Keys usualKeys(Control control) const;
    QString settingOf(Control control) const;
    void store(const QList<Keys>& keys);
    void restore(const RuleSet& rules, const QList<Keys>& keys);

    Settings& m_settings;
    const RuleSet* m_rules = nullptr;
    QList<Control> m_controls;
    QList<Keys> m_keys;
};

} // namespace baibian::falling
