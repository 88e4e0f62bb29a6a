import QtQuick
import Baibian.Model

// Loads a screen by its file name when it is needed, so that a closed screen costs nothing.
Loader {
    required property AppController app
    property string shownKey

    // Shows this file of the module for the game, or nothing if the name is empty.
    function show(file: string, game: Game, appScreen: AppScreen): void {
        const key = file && `${game.id} ${file}`;
        if (key === shownKey)
            return;
        shownKey = key;
        // A screen of the window gets the whole application, and a game's screen only its game.
        const properties = {};
        if (appScreen?.belongsToWindow)
            properties.app = app;
        else
            properties.game = game;
        if (appScreen)
            properties.appScreen = appScreen;
        if (file)
            setSource(Qt.resolvedUrl(`../${file}`), properties);
        else
            source = "";
    }
}
