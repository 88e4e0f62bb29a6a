#include "model/core/keymap_model.h"

#include <QJsonArray>
#include <QKeySequence>

namespace baibian {
namespace {

QString nameOfKey(int key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QString("←↑→↓").at(key - Qt::Key_Left);
    return key == 0 ? QString() : QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace

KeymapModel::KeymapModel(Settings& settings, int slotCount, QList<int> reservedKeys)
    : m_settings(settings), m_slotCount(slotCount), m_reservedKeys(std::move(reservedKeys))
{
}

void KeymapModel::setActions(QList<KeyAction> actions)
{
    m_actions = std::move(actions);
    load();
    setRows(QList<Row>(m_actions.size()));
    emit changed();
}

std::optional<int> KeymapModel::rowOf(int key) const
{
    for (int row = 0; row < m_keys.size(); ++row) {
        if (m_keys[row].contains(key))
            return row;
    }
    return std::nullopt;
}

std::optional<int> KeymapModel::rowOf(int key, const QString& text) const
{
    const auto byLetter = text.isEmpty() ? std::nullopt : rowOf(text.front().toUpper().unicode());
    return byLetter ? byLetter : rowOf(key);
}

QString KeymapModel::keyNamesOf(int row, int count) const
{
    QStringList names;
    for (const int key : m_keys[row].mid(0, count))
        names << nameOfKey(key);
    return names.join(" · ");
}

QHash<int, QByteArray> KeymapModel::roleNames() const
{
    return {{TitleRole, "title"}, {KeysRole, "keys"}, {GroupRole, "group"}};
}

bool KeymapModel::bind(int row, int slot, int key)
{
    if (isReserved(key)) {
        emit remarked(tr("That key is needed by the game or for the menus. Choose another."));
        return false;
    }

    QList<Keys> keys = m_keys;
    keys[row].resize(m_slotCount);
    const auto owner = rowOf(key);
    if (owner)
        std::ranges::replace(keys[*owner], key, keys[row].value(slot));
    keys[row][slot] = key;
    for (Keys& each : keys)
        each.removeAll(0);
    if (owner && keys[*owner].isEmpty() && !m_actions[*owner].mayHaveNoKey) {
        emit remarked(tr("%1 is the only key for “%2”. Give that another first.")
                          .arg(nameOfKey(key), titleOf(*owner)));
        return false;
    }

    store(m_actions, keys);
    if (owner && owner != row) {
        emit remarked(keys[*owner].isEmpty()
                          ? tr("%1 was a key for “%2”, which now has none.")
                                .arg(nameOfKey(key), titleOf(*owner))
                          : tr("%1 was a key for “%2”, which now has %3.")
                                .arg(nameOfKey(key), titleOf(*owner), keyNamesOf(*owner)));
    } else if (key == Qt::Key_H) {
        emit remarked(tr("H no longer asks for a hint here."));
    }
    return true;
}

void KeymapModel::unbind(int row, int slot)
{
    QList<Keys> keys = m_keys;
    if (slot < keys[row].size() && (keys[row].size() > 1 || m_actions[row].mayHaveNoKey)) {
        keys[row].removeAt(slot);
        store(m_actions, keys);
    }
}

void KeymapModel::resetKeys()
{
    QList<Keys> keys;
    for (const KeyAction& action : std::as_const(m_actions))
        keys.append(action.usualKeys);
    if (keys == m_keys)
        return;
    const auto undo = [this, actions = m_actions, own = m_keys] { store(actions, own); };
    store(m_actions, keys);
    emit wasReset(tr("The usual keys are back."), undo);
}

DiffingListModel::Row KeymapModel::changingRoles(int row) const
{
    QStringList names;
    for (int slot = 0; slot < m_slotCount; ++slot)
        names << nameOfKey(m_keys[row].value(slot));
    return {{TitleRole, titleOf(row)}, {KeysRole, names}, {GroupRole, m_actions[row].group}};
}

bool KeymapModel::isReserved(int key) const
{
    constexpr std::array ofWindow{
        Qt::Key_Escape,  Qt::Key_Tab,     Qt::Key_Backtab, Qt::Key_Alt,    Qt::Key_AltGr,
        Qt::Key_Control, Qt::Key_Meta,    Qt::Key_F1,      Qt::Key_F10,    Qt::Key_F11,
        Qt::Key_Menu,    Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_unknown};
    return key <= 0 || m_reservedKeys.contains(key)
           || std::ranges::find(ofWindow, key) != ofWindow.end();
}

void KeymapModel::load()
{
    m_keys = QList<Keys>(m_actions.size());
    QList<int> rowsWithUsualKeys;
    for (int row = 0; row < m_actions.size(); ++row) {
        const QVariant stored = m_settings.value(m_actions[row].setting);
        for (const QVariant& key : stored.toList().mid(0, m_slotCount)) {
            if (!isReserved(key.toInt()))
                m_keys[row].append(key.toInt());
        }
        if (m_keys[row].isEmpty() && (stored.isNull() || !m_actions[row].mayHaveNoKey))
            rowsWithUsualKeys.append(row);
    }
    // An action that can do without a key does not take one that the player uses for another.
    for (const int row : rowsWithUsualKeys) {
        Keys usual = m_actions[row].usualKeys;
        usual.removeIf([&](int key) { return m_actions[row].mayHaveNoKey && rowOf(key); });
        m_keys[row] = usual;
    }
}

// Stores the keys. Undo may pass actions that setActions() has since replaced.
void KeymapModel::store(const QList<KeyAction>& actions, const QList<Keys>& keys)
{
    for (int row = 0; row < actions.size(); ++row) {
        QJsonArray stored;
        std::ranges::copy(keys[row], std::back_inserter(stored));
        m_settings.setValue(actions[row].setting, stored);
    }
    load();
    refresh();
    emit changed();
}

} // namespace baibian
