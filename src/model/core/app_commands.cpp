#include "model/core/app_commands.h"

#include "model/core/app_controller.h"

#include <QClipboard>
#include <QGuiApplication>

namespace baibian {

CommandSpecs AppCommands::specsFor(AppController& app)
{
    using enum CommandSpec::Section;
    AppScreen* help = app.screens()->help();
    Player* player = app.players()->current();
    PlayerPickerController* manager = app.playerManager();
    SoundController* sound = app.sound();
    const auto paste = [&app] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            app.openMimeData(*data);
    };

    CommandSpecs specs{
        {"open", Open, tr("&Open…"), [&app] { emit app.openRequested(); }, {QKeySequence::Open}},
        {"paste", Clipboard, tr("&Paste"), paste, {QKeySequence::Paste}},
        {"importPlayers",
         PlayerFiles,
         tr("&Import players…"),
         [&app] { emit app.importPlayersRequested(); },
         {},
         "file"},
        {"exportEverything",
         PlayerFiles,
         tr("&Export everything…"),
         [&app] { app.playerTransfer()->askToExport(nullptr); },
         {},
         "share"},
    };
    for (CommandSpec& fileCommand : specs)
        fileCommand.visible = !player->hidesFiles();

    // Ctrl+Z is free on the screen of players, because a game's Undo is disabled there.
    const QList<QKeySequence> undoKeys = manager->screen()->isShown()
                                             ? QList<QKeySequence>{QKeySequence::Undo}
                                             : QList<QKeySequence>();
    // F8 also works where a player has given M another meaning in a game.
    QList<QKeySequence> muteKeys{Qt::Key_M, Qt::Key_F8};
    if (app.current() != nullptr && app.current()->usesKey(Qt::Key_M))
        muteKeys.removeFirst();
    return specs << CommandSpecs{
               {"home",
                Screens,
                tr("&Home"),
                [&app] { app.showHome(); },
                {Qt::CTRL | Qt::Key_0, Qt::ALT | Qt::Key_Home},
                "home"},
               {"players",
                Players,
                tr("&Who is playing?"),
                [&app] { app.showPlayers(); },
                {Qt::CTRL | Qt::Key_U},
                "players"},
               {"progress", Players, tr("&Progress"), [&app] { app.showProgress(); }, {}, "medal"},
               {"undoPlayerChange",
                History,
                manager->undoText(),
                [manager] { manager->undo(); },
                undoKeys,
                "undo",
                true,
                {},
                !manager->undoText().isEmpty()},
               {"sound", Preferences, tr("&Sound"), [sound] { sound->setMuted(!sound->isMuted()); },
                muteKeys, sound->isMuted() || sound->volume() == 0 ? "muted" : "sound", true,
                !sound->isMuted()},
               {"clock",
                Preferences,
                tr("&Clock"),
                [player] { player->setShowsClock(!player->showsClock()); },
                {},
                {},
                true,
                player->showsClock()},
               {"help",
                About,
                tr("&How to play"),
                [help] { help->setShown(!help->isShown()); },
                {Qt::Key_F1},
                "help"},
           };
}

} // namespace baibian
