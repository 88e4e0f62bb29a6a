#include "model/core/players/player_manager.h"

#include "model/core/app_controller.h"

namespace baibian {

PlayerManager::PlayerManager(AppController& app, PlayerList& players, ScreenStack& screens)
    : m_app(app),
      m_players(players),
      m_screen(screens, {}, AppScreen::Kind::Page, "core/players/PlayerPicker.qml")
{
}

void PlayerManager::choose(Player* player)
{
    queue([this, player] {
        if (player == m_players.current() || m_app.reopenGamesFor(*player))
            m_app.showGame(m_app.current());
    });
}

void PlayerManager::reset(Player* player)
{
    queue([this, player] {
        Change change{player};
        const QStringList files = m_app.playerFiles();
        if (changeFilesOf(*player, [&] { change.undoReset = m_players.reset(*player, files); }))
            offerUndo(change, tr("%1 starts afresh.").arg(player->name()));
    });
}

void PlayerManager::remove(Player* player)
{
    queue([this, player] {
        QList<Player*> others = m_players.all();
        if (!others.removeOne(player) || others.isEmpty()
            || (player == m_players.current() && !m_app.reopenGamesFor(*others.first())))
            return;
        m_players.setRemoved(*player, true);
        offerUndo({player}, tr("Removed %1.").arg(player->name()));
    });
}

QString PlayerManager::undoText() const
{
    if (m_changes.isEmpty())
        return {};
    const Change& last = m_changes.last();
    // An ampersand is doubled, since a menu would take a single one for a mnemonic.
    return (last.undoReset ? tr("Undo resetting %1") : tr("Bring %1 back"))
        .arg(last.player->name().replace('&', "&&"));
}

void PlayerManager::undo()
{
    queue([this] { undoLastChange(); });
}

void PlayerManager::queue(const std::function<void()>& work)
{
    QMetaObject::invokeMethod(this, work, Qt::QueuedConnection);
}

bool PlayerManager::changeFilesOf(Player& player, const std::function<void()>& change)
{
    if (&player == m_players.current())
        return m_app.reopenGamesFor(player, change);
    change();
    return true;
}

void PlayerManager::offerUndo(const Change& change, const QString& message)
{
    m_changes.append(change);
    m_app.screens()->closeScreensOf({});
    m_screen.setShown(true);
    m_app.notices()->show(Notices::Kind::Confirmation, message, {},
                          {tr("Undo"), [this] { undo(); }});
    emit undoChanged();
}

void PlayerManager::undoLastChange()
{
    if (m_changes.isEmpty())
        return;
    const Change change = m_changes.last();
    if (change.undoReset) {
        if (!changeFilesOf(*change.player, change.undoReset))
            return;
    } else if (m_players.hasRoomFor(1)) {
        m_players.setRemoved(*change.player, false);
    } else {
        m_app.notices()->show(Notices::Kind::Refusal, PlayerList::noRoomText());
        return;
    }
    m_changes.removeLast();
    m_app.notices()->show(Notices::Kind::Confirmation,
                          tr("%1 is back, with all progress.").arg(change.player->name()));
    emit undoChanged();
}

} // namespace baibian
