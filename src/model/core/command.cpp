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

void Command::update(CommandSpec spec)
{
    const auto stateOf = [](const CommandSpec& of) {
        return std::tie(of.text, of.keys, of.icon, of.enabled, of.checked, of.visible);
    };
    const bool differs = stateOf(spec) != stateOf(m_spec);
    m_spec = std::move(spec);
    // A checkable QAction flips itself when triggered, so it may need resetting even if the spec is
    // unchanged.
    if (!differs && m_action.isChecked() == isChecked())
        return;
    m_action.setText(m_spec.text);
    m_action.setShortcuts(m_spec.keys);
    m_action.setAutoRepeat(m_spec.section == CommandSpec::History);
    m_action.setEnabled(m_spec.enabled);
    m_action.setVisible(m_spec.visible);
    m_action.setCheckable(m_spec.checked.has_value());
    m_action.setChecked(isChecked());
    emit changed();
}

QString Command::label() const
{
    // Chinese menus put the mnemonic in brackets after the text, as in "撤销(&U)". Of two
    // ampersands, the second is text.
    static const QRegularExpression menuOnly(R"(\(&[^&]\)|&(&?)|…)");
    return QString(m_spec.text).replace(menuOnly, R"(\1)");
}

void CommandList::update(CommandSpecs specs)
{
    for (CommandSpec& spec : specs) {
        if (!m_byId.contains(spec.id))
            m_byId.insert(spec.id, new Command(spec.id, this));
        Command* command = find(spec.id);
        command->update(std::move(spec));
    }
}

} // namespace baibian
