#include "model/core/command.h"

#include <QRegularExpression>

namespace baibian {

CommandSpec& specOf(CommandSpecs& specs, const QString& id)
{
    return *std::ranges::find(specs, id, &CommandSpec::id);
}

Command::Command(const QString& id, QObject* parent) : QObject(parent)
{
    setObjectName(id);
    m_action.setObjectName(id);
    // The function is copied, because running it usually replaces the spec that holds it.
    connect(&m_action, &QAction::triggered, this, [this] { std::function(m_spec.run)(); });
}

void Command::update(const CommandSpec& spec)
{
    const auto stateOf = [](const CommandSpec& of) {
        return std::tie(of.text, of.keys, of.icon, of.enabled, of.checked, of.visible);
    };
    const bool differs = stateOf(spec) != stateOf(m_spec);
    m_spec = spec;
    m_action.setText(spec.text);
    m_action.setShortcuts(spec.keys);
    m_action.setAutoRepeat(spec.section == CommandSpec::History);
    m_action.setEnabled(spec.enabled);
    m_action.setVisible(spec.visible);
    m_action.setCheckable(spec.checked.has_value());
    m_action.setChecked(isChecked());
    if (differs)
        emit changed();
}

QString Command::label() const
{
    // Chinese menus put the mnemonic in brackets after the text, as in "撤销(&U)". Of two
    // ampersands, the second is text.
    static const QRegularExpression menuOnly(R"(\(&[^&]\)|&(&?)|…)");
    return QString(m_spec.text).replace(menuOnly, R"(\1)");
}

void CommandList::update(const CommandSpecs& specs)
{
    for (const CommandSpec& spec : specs) {
        Command* command = find(spec.id);
        (command != nullptr ? command : new Command(spec.id, this))->update(spec);
    }
}

} // namespace baibian
