#include "model/falling/keymap_model.h"

#include <QJsonArray>
#include <QKeySequence>

namespace baibian::falling {
namespace {

QString nameOfKey(int key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QString("←↑→↓").at(key - Qt::Key_Left);
    return key == 0 ? QString() : QKeySequence(key).toString(QKeySequence::NativeText);
}

bool isReserved(int key)
{
    constexpr std::array reserved{
        Qt::Key_P,     Qt::Key_Escape,  Qt::Key_Tab,     Qt::Key_Backtab, Qt::Key_Alt,
        Qt::Key_AltGr, Qt::Key_Control, Qt::Key_Meta,    Qt::Key_F1,      Qt::Key_F10,
        Qt::Key_F11,   Qt::Key_Menu,    Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_unknown};
    return key <= 0 || std::ranges::find(reserved, key) != reserved.end();
}

} // namespace

KeymapModel::KeymapModel(Settings& settings) : m_settings(settings) {}

void KeymapModel::setRules(const RuleSet& rules)
{
    if (std::exchange(m_rules, &rules) == &rules)
        return;
    m_controls.clear();
    m_keys.clear();
    for (const Control control : controls) {
        if (!hasControl(rules, control))
            continue;
        const QVariantList stored = m_settings.value(settingOf(control)).toList();
        const Keys keys{stored.value(0).toInt(), stored.value(1).toInt()};
        m_controls.append(control);
        m_keys.append(isReserved(keys[0]) ? usualKeys(control) : keys);
    }
    setRows(QList<Row>(m_controls.size()));
    emit changed();
}

std::optional<Control> KeymapModel::controlOf(int key) const
{
    for (int row = 0; row < m_keys.size() && key != 0; ++row) {
        if (m_keys[row][0] == key || m_keys[row][1] == key)
            return m_controls[row];
    }
    return std::nullopt;
}

QVariantList KeymapModel::legend() const
{
    QVariantList rows;
    for (int row = 0; row < m_keys.size(); ++row)
        rows.append(QStringList{namesOf(row), titleOf(m_controls[row])});
    rows.append(QStringList{"P · Esc", tr("Pause")});
    return rows;
}

QHash<int, QByteArray> KeymapModel::roleNames() const
{
    return {{TitleRole, "title"}, {KeysRole, "keys"}};
}

bool KeymapModel::bind(int row, int slot, int key)
{
    if (isReserved(key)) {
        emit remarked(tr("That key is needed for pausing or for the menus. Choose another."));
        return false;
    }
    QList<Keys> keys = m_keys;
    const int displaced = keys[row].at(slot);
    const auto owner = controlOf(key);
    if (owner)
        std::ranges::replace(keys[m_controls.indexOf(*owner)], key, displaced);
    keys[row].at(slot) = key;
    if (owner && keys.contains(Keys{})) {
        emit remarked(tr("%1 is the only key for “%2”. Give that another first.")
                          .arg(nameOfKey(key), titleOf(*owner)));
        return false;
    }
    store(keys);
    if (owner && owner != m_controls[row])
        emit remarked(
            tr("%1 was a key for “%2”, which now has %3.")
                .arg(nameOfKey(key), titleOf(*owner), namesOf(m_controls.indexOf(*owner))));
    else if (key == Qt::Key_H)
        emit remarked(tr("H no longer asks for a hint here."));
    return true;
}

void KeymapModel::unbind(int row, int slot)
{
    QList<Keys> keys = m_keys;
    keys[row].at(slot) = 0;
    if (keys[row] != Keys{})
        store(keys);
}

void KeymapModel::resetKeys()
{
    QList<Keys> keys;
    for (const Control control : std::as_const(m_controls))
        keys.append(usualKeys(control));
    if (keys == m_keys)
        return;
    const auto undo = [this, rules = m_rules, own = m_keys] { restore(*rules, own); };
    store(keys);
    emit wasReset(tr("The usual keys are back."), undo);
}

// Stores keys for a rule set that need not be the current one.
void KeymapModel::restore(const RuleSet& rules, const QList<Keys>& keys)
{
    const RuleSet& current = *m_rules;
    setRules(rules);
    store(keys);
    setRules(current);
}

DiffingListModel::Row KeymapModel::changingRoles(int row) const
{
    return {{TitleRole, titleOf(m_controls[row])},
            {KeysRole, QStringList{nameOfKey(m_keys[row][0]), nameOfKey(m_keys[row][1])}}};
}

QString KeymapModel::namesOf(qsizetype row) const
{
    const auto [first, second] = m_keys[row];
    return nameOfKey(first) + (second != 0 ? " · " + nameOfKey(second) : QString());
}

QString KeymapModel::titleOf(Control control) const
{
    const std::array titles{tr("Left"), tr("Right"),     tr("Soft drop"), tr("Hard drop"),
                            tr("Turn"), tr("Turn back"), tr("Hold")};
    return titles.at(static_cast<std::size_t>(control));
}

KeymapModel::Keys KeymapModel::usualKeys(Control control) const
{
    const std::array<Keys, controls.size()> keys{
        Keys{Qt::Key_Left},
        Keys{Qt::Key_Right},
        Keys{Qt::Key_Down},
        Keys{Qt::Key_Space},
        m_rules->hasHardDrop ? Keys{Qt::Key_Up, Qt::Key_X} : Keys{Qt::Key_Space, Qt::Key_Up},
        Keys{Qt::Key_Z},
        Keys{Qt::Key_C, Qt::Key_Shift}};
    return keys.at(static_cast<std::size_t>(control));
}

QString KeymapModel::settingOf(Control control) const
{
    constexpr std::array names{"left", "right", "softDrop", "hardDrop", "turn", "turnBack", "hold"};
    return QString("falling/%1Keys/%2")
        .arg(QString::fromStdString(std::string(m_rules->name)),
             names.at(static_cast<std::size_t>(control)));
}

void KeymapModel::store(const QList<Keys>& keys)
{
    m_keys = keys;
    for (int row = 0; row < m_keys.size(); ++row) {
        Keys& pair = m_keys[row];
        if (pair[0] == 0)
            std::swap(pair[0], pair[1]);
        m_settings.setValue(settingOf(m_controls[row]), QJsonArray{pair[0], pair[1]});
    }
    refresh();
    emit changed();
}

} // namespace baibian::falling
