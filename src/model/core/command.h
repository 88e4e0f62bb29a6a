#pragma once

#include <QAction>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace baibian {

/// The definition of a command, together with its current state.
struct CommandSpec {
    /// The part of the menus in which a command is listed.
    enum Section {
        Puzzle,
        Restart,
        Making,
        Sharing,
        Open,
        Help,
        Options,
        History,
        Clipboard,
        Screens,
        Preferences,
        Players,
        PlayerFiles,
        About
    };

    QString id;
    Section section = Puzzle;
    QString text; ///< This is the text in the menu, with an ampersand before its mnemonic.
    std::function<void()> run;
    QList<QKeySequence> keys;
    QString icon;
    bool enabled = true;
    std::optional<bool> checked; ///< It is empty unless the command is an on/off switch.
    bool visible = true;
};

using CommandSpecs = QList<CommandSpec>;

/// Returns the spec with this id, which must be in the list.
CommandSpec& specOf(CommandSpecs& specs, const QString& id);

/// Something that the player can do. Its menu item, its buttons and its row in the help all show
/// this one object.
class Command : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString label READ label NOTIFY changed FINAL)
    Q_PROPERTY(QString icon READ icon NOTIFY changed FINAL)
    Q_PROPERTY(QString shortcut READ shortcut NOTIFY changed FINAL)
    Q_PROPERTY(bool enabled READ isEnabled NOTIFY changed FINAL)
    Q_PROPERTY(bool checked READ isChecked NOTIFY changed FINAL)
    Q_PROPERTY(bool visible READ isVisible NOTIFY changed FINAL)

public:
    Command(const QString& id, QObject* parent);

    void update(CommandSpec spec);
    QAction* action() { return &m_action; }
    CommandSpec::Section section() const { return m_spec.section; }
    /// Returns the text for a button, which has no mnemonic and no trailing ellipsis.
    QString label() const;
    QString icon() const { return m_spec.icon; }
    QString shortcut() const { return m_spec.keys.value(0).toString(QKeySequence::NativeText); }
    bool isEnabled() const { return m_spec.enabled; }
    bool isChecked() const { return m_spec.checked.value_or(false); }
    bool isVisible() const { return m_spec.visible; }
    Q_INVOKABLE void trigger() { m_action.trigger(); }

signals:
    void changed();

private:
    CommandSpec m_spec;
    QAction m_action;
};

/// Owns a set of commands, and keeps them equal to their specs.
class CommandList : public QObject {
public:
    /// Updates the commands, and creates those that do not exist yet.
    void update(CommandSpecs specs);
    Command* find(const QString& id) const { return m_byId.value(id); }
    QList<Command*> all() const { return findChildren<Command*>(); }

private:
    QHash<QString, Command*> m_byId;
};

} // namespace baibian
