#include "model/core/players/player_picker_controller.h"

#include "model/core/app_controller.h"

namespace baibian {

PlayerPickerController::PlayerPickerController(AppController& app, PlayerRoster& players,
                                               ScreenStack& screens, FileStore& store)
    : m_app(app),
      m_players(players),
      m_screen(screens, {}, AppScreen::Kind::Page, "core/players/PlayerPicker.qml"),
      m_store(store)
{
}

void PlayerPickerController::choose(Player* player)
{
    runLater([this, player] {
        if (player == m_players.current() || m_app.reopenGamesFor(*player))
            m_app.showGame(m_app.current());
    });
}

void PlayerPickerController::reset(Player* player)
{
    runLater([this, player] {
        UndoEntry change{player};
        const ProgressResetPaths locations = m_app.progressLocations();
        if (withGamesClosed(*player, [&] { change.progress.emplace(*player, m_store, locations); }))
            offerUndo(change, tr("%1 starts afresh.").arg(player->name()));
    });
}

void PlayerPickerController::remove(Player* player)
{
    runLater([this, player] {
        QList<Player*> others = m_players.all();
        if (!others.removeOne(player) || others.isEmpty()
            || (player == m_players.current() && !m_app.reopenGamesFor(*others.first())))
            return;
        m_players.setRemoved(*player, true);
        offerUndo({player}, tr("Removed %1.").arg(player->name()));
    });
}

QString PlayerPickerController::undoText() const
{
    if (m_changes.isEmpty())
        return {};
    const UndoEntry& last = m_changes.last();
    // An ampersand is doubled, since a menu would take a single one for a mnemonic.
    return (last.progress ? tr("Undo resetting %1") : tr("Bring %1 back"))
        .arg(last.player->name().replace('&', "&&"));
}

void PlayerPickerController::undo()
{
    runLater([this] { undoLastChange(); });
}

void PlayerPickerController::runLater(const std::function<void()>& work)
{
    QMetaObject::invokeMethod(this, work, Qt::QueuedConnection);
}

bool PlayerPickerController::withGamesClosed(Player& player, const std::function<void()>& change)
{
    if (&player == m_players.current())
        return m_app.reopenGamesFor(player, change);
    change();
    return true;
}

void PlayerPickerController::offerUndo(const UndoEntry& change, const QString& message)
{
    m_changes.append(change);
    m_app.screens()->closeScreensOf({});
    m_screen.setShown(true);
    m_app.notices()->show(Notices::Kind::Confirmation, message, {},
                          {tr("Undo"), [this] { undo(); }});
    emit undoChanged();
}

void PlayerPickerController::undoLastChange()
{
    if (m_changes.isEmpty())
        return;
    const UndoEntry change = m_changes.last();
    const QString name = change.player->name();
    if (change.progress) {
        if (!swapProgress(*change.player, *change.progress, tr("%1’s progress is back.").arg(name)))
            return;
    } else if (m_players.hasRoomFor(1)) {
        m_players.setRemoved(*change.player, false);
        m_app.notices()->show(Notices::Kind::Confirmation,
                              tr("%1 is back, with all progress.").arg(name));
    } else {
        m_app.notices()->show(Notices::Kind::Refusal, PlayerRoster::noRoomText());
        return;
    }
    m_changes.removeLast();
    emit undoChanged();
}

bool PlayerPickerController::swapProgress(Player& player, const StashedProgress& progress,
                                          const QString& message)
{
    std::optional<StashedProgress> replaced;
    if (!withGamesClosed(player, [&] { replaced = progress.swapBack(); }) || !replaced)
        return false;
    const auto swapAgain = [this, &player, other = *replaced] {
        swapProgress(player, other, tr("%1 has the other progress again.").arg(player.name()));
    };
    m_app.notices()->show(Notices::Kind::Confirmation, message, {},
                          {tr("Undo"), [this, swapAgain] { runLater(swapAgain); }});
    return true;
}

} // namespace baibian
