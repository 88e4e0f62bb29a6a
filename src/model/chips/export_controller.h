#pragma once

#include "files/chips/playable_pack.h"
#include "model/core/game.h"

namespace baibian::chips {

/// Backs the "Share or print" sheet, which exports a pack or one level of it.
class ExportController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString packName READ packName NOTIFY changed FINAL)
    Q_PROPERTY(QString levelName READ levelName NOTIFY changed FINAL)
    Q_PROPERTY(bool wholePack READ isWholePack WRITE setWholePack NOTIFY changed FINAL)
    Q_PROPERTY(QString extent READ extent NOTIFY changed FINAL)
    Q_PROPERTY(bool canSaveMap READ canSaveMap NOTIFY changed FINAL)

public:
    ExportController(Game& game, const AppServices& services);

    /// Opens the sheet for this level and its pack. If the level is -1, it offers only the pack.
    void show(const LevelRef& level);
    bool isShown() const { return m_screen.isShown(); }

    QString packName() const { return m_level.pack ? m_level.pack->pack.name.text() : QString(); }
    /// Returns the chosen level's name, or an empty string if only the whole pack can be exported.
    QString levelName() const { return m_level.level >= 0 ? m_level.name() : QString(); }
    bool isWholePack() const { return m_isWholePack; }
    void setWholePack(bool whole);
    /// Describes how many levels the pack has, and how many drafts are left out.
    QString extent() const;
    /// Whether the format of map.txt can hold at least one of the chosen levels.
    bool canSaveMap() const;

    Q_INVOKABLE void makeWorksheet();
    Q_INVOKABLE void addToOwnPack();
    Q_INVOKABLE void savePack();
    Q_INVOKABLE void saveMap();
    Q_INVOKABLE void copyCode();

signals:
    void changed();
    /// The level is -1 if the whole pack has been chosen.
    void worksheetRequested(const baibian::chips::LevelRef& level);
    void ownPackRequested();

private:
    std::span<const Level> chosenLevels() const;
    Pack chosenPack() const;

    Game& m_game;
    OutputWriter& m_output;
    LevelRef m_level{{}, -1};
    AppScreen m_screen;
    bool m_isWholePack = true;
};

} // namespace baibian::chips
