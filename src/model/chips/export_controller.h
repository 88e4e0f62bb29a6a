#pragma once

#include "files/chips/playable_pack.h"
#include "model/core/game.h"
#include "paint/chips/pack_export.h"

#include <QTimer>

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
    Q_PROPERTY(QString mapError READ mapError NOTIFY changed FINAL)
    Q_PROPERTY(bool letter READ isLetter WRITE setLetter NOTIFY changed FINAL)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed FINAL)
    Q_PROPERTY(qreal progress READ progress NOTIFY progressed FINAL)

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
    /// Returns why none of the chosen levels fits in a map.txt, or an empty string if some do.
    QString mapError() const;
    bool isLetter() const;
    void setLetter(bool letter);

    Q_INVOKABLE void saveWorksheet() { ask(PackExport::Kind::Worksheet, tr("Worksheet"), "pdf"); }
    Q_INVOKABLE void savePack() { ask(PackExport::Kind::Pack, tr("Baibian pack"), "baibian"); }
    Q_INVOKABLE void saveMap() { ask(PackExport::Kind::Map, tr("Classic levels"), "txt"); }
    Q_INVOKABLE void copyCode();

    bool isBusy() const { return m_ticker.isActive(); }
    qreal progress() const { return m_progress ? m_progress->load() : 0; }
    Q_INVOKABLE void cancel();

signals:
    void changed();
    void progressed();

private:
    std::span<const Level> chosenLevels() const;
    void ask(PackExport::Kind kind, const QString& description, const QString& suffix);
    void write(const PackExport& job, const QString& path);

    Game& m_game;
    Settings& m_settings;
    Notices& m_notices;
    LevelRef m_level{{}, -1};
    AppScreen m_screen;
    bool m_isWholePack = true;
    std::shared_ptr<const std::atomic<double>> m_progress;
    QTimer m_ticker;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
