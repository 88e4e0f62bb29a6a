#pragma once

#include "files/core/settings.h"
#include "model/core/diffing_list_model.h"

namespace baibian {

/// Something in a game that the player can bind keys to.
struct KeyAction {
    QString setting;
    std::function<QString()> title;
    QList<int> usualKeys;
    bool mayHaveNoKey = false;
    int group = 0; ///< A screen shows one group at a time, such as the keys of one player.
};

/// A game's key bindings, with one row for each action and a few slots for keys in a row.
class KeymapModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int slotCount MEMBER m_slotCount CONSTANT FINAL)

public:
    enum Role { TitleRole = Qt::UserRole, KeysRole, GroupRole };

    /// The game keeps `reservedKeys` for itself, besides those that the window needs.
    KeymapModel(Settings& settings, int slotCount, QList<int> reservedKeys);

    void setActions(QList<KeyAction> actions);
    /// Returns the row of the action that this key is bound to.
    std::optional<int> rowOf(int key) const;
    /// Works like rowOf(), but also matches the typed character, for layouts such as Cyrillic.
    std::optional<int> rowOf(int key, const QString& text) const;
    /// Returns the names of the first `count` keys of a row, or of all of them.
    QString keyNamesOf(int row, int count = -1) const;
    QString titleOf(int row) const { return m_actions[row].title(); }
    QHash<int, QByteArray> roleNames() const override;

    /// Binds a key, and returns false if that is not allowed. A key that is already in use swaps
    /// places with the one in the slot.
    Q_INVOKABLE bool bind(int row, int slot, int key);
    /// Clears the slot, unless it holds the only key of an action that needs one.
    Q_INVOKABLE void unbind(int row, int slot);
    Q_INVOKABLE void resetKeys();

signals:
    void changed();
    void wasReset(const QString& message, const std::function<void()>& undo);
    /// Carries a message on why a key was refused, or on what else changed with it.
    void remarked(const QString& text);

private:
    using Keys = QList<int>; // A row lists its keys without gaps.

    Row changingRoles(int row) const override;
    bool isReserved(int key) const;
    void load();
    void store(const QList<KeyAction>& actions, const QList<Keys>& keys);

    Settings& m_settings;
    int m_slotCount;
    QList<int> m_reservedKeys;
    QList<KeyAction> m_actions;
    QList<Keys> m_keys;
};

} // namespace baibian
