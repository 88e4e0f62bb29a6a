#pragma once

#include "model/core/game.h"

#include <memory>
#include <vector>

namespace baibian {

/// Where a player's things are kept.
struct StorageFolders {
    QString data;
    QString settings;

    static StorageFolders standard();
};

/// What a command line asks for. Either part may be empty.
struct LaunchRequest {
    QString game;
    QString fileOrCode;
};

/// The box itself: its games, which one is showing, and what they share.
class AppController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The main window hands it over")
    Q_PROPERTY(QVariantList games READ gamesForQml CONSTANT FINAL)
    Q_PROPERTY(baibian::Game* current READ current WRITE setCurrent NOTIFY currentChanged FINAL)
    Q_PROPERTY(baibian::Notices* notices READ notices CONSTANT FINAL)
    Q_PROPERTY(bool helpShown READ isHelpShown WRITE setHelpShown NOTIFY helpShownChanged FINAL)

public:
    using GameMaker = std::vector<std::unique_ptr<Game>> (*)(const AppServices&);

    AppController(const StorageFolders& folders, GameMaker makeGames);

    QList<Game*> games() const;
    QVariantList gamesForQml() const;
    Game* current() const { return m_current; }
    void setCurrent(Game* game);
    Notices* notices() { return &m_notices; }
    Settings& settings() { return m_settings; }
    bool isHelpShown() const { return m_isHelpShown; }
    void setHelpShown(bool shown);
    /// A locale's name, or empty to follow the system.
    QString language() const;
    /// It is for the next shell, which languageChanged() asks for.
    void setLanguage(const QString& name);

    void setWindowActive(bool active);

    void launch(const LaunchRequest& launch);
    void openFile(const QString& path);
    /// `text` may have other words around the code.
    void openCode(const QString& text);
    /// What was dropped or pasted: a file, a text with a code, or what a game makes of it.
    void openMimeData(const QMimeData& data);

signals:
    void currentChanged();
    void helpShownChanged();
    void languageChanged();

private:
    Game* find(const QString& id) const;
    void wake(Game* game);
    void listenTo(const FileStore& store);
    void handOver(const QString& path, const QByteArray& head);
    void updatePauses();

    FileStore m_store;
    FileStore m_bulkStore;
    FileStore m_settingsStore;
    Settings m_settings;
    Notices m_notices;
    std::vector<std::unique_ptr<Game>> m_games; // They save as they die, so they die first.
    QSet<Game*> m_resumed;
    Game* m_current = nullptr;
    LatestJobRunner m_fileCheck;
    bool m_hasToldOfWriteFailure = false;
    bool m_isHelpShown = false;
    bool m_isWindowActive = false;
};

} // namespace baibian
