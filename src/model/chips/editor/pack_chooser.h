#pragma once

#include "model/chips/editor/pack_document.h"
#include "model/core/app_services.h"

namespace baibian::chips {

/// Backs the sheet on which a level is copied or moved into one of the self-made packs.
class PackChooser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString levelName READ levelName NOTIFY changed FINAL)
    Q_PROPERTY(QStringList packNames READ packNames NOTIFY changed FINAL)
    Q_PROPERTY(bool canMove READ canMove NOTIFY changed FINAL)

public:
    PackChooser(PackLibrary& library, PackDocument& document, const AppServices& services);

    void showForLevel(const LevelRef& level);
    /// Opens the sheet for the level that is being edited, which can also be moved.
    Q_INVOKABLE void showForDraft();
    bool isShown() const { return m_screen.isShown(); }

    QString levelName() const;
    /// Lists the packs that can take the level. The last entry stands for a new pack.
    QStringList packNames() const;
    bool canMove() const { return !m_level.pack; }
    Q_INVOKABLE void copyTo(int row) { transfer(row, false); }
    Q_INVOKABLE void moveTo(int row) { transfer(row, canMove()); }

signals:
    void changed();

private:
    void show(const LevelRef& level, const QString& sourceId);
    void transfer(int row, bool removesOriginal);
    void addTo(const SharedPack& target, const DraftLevel& draft, bool removesOriginal);

    PackLibrary& m_library;
    PackDocument& m_document;
    Notices& m_notices;
    AppScreen m_screen;
    LevelRef m_level; // Its pack is null if the level is the document's current one.
    QList<PackLibrary::Entry> m_targets;
    WorkerThread m_copyThread;
};

} // namespace baibian::chips
