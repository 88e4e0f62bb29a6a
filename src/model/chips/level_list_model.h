#pragma once

#include "model/chips/level_generator.h"
#include "model/chips/pack_list_model.h"
#include "model/core/session.h"

#include <QAbstractListModel>

namespace baibian::chips {

/// The levels of the pack that is selected on the Levels screen, with one row for each level.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::chips::PackListModel* packs READ packs CONSTANT FINAL)
    Q_PROPERTY(QStringList offers READ offers NOTIFY packChanged FINAL)
    Q_PROPERTY(QString about READ about NOTIFY packChanged FINAL)
    Q_PROPERTY(int pack READ pack WRITE showPack NOTIFY packChanged FINAL)
    Q_PROPERTY(bool canRemovePack READ canRemovePack NOTIFY packChanged FINAL)
    Q_PROPERTY(bool isOwnPack READ isOwnPack NOTIFY packChanged FINAL)
    Q_PROPERTY(int count READ rowCount NOTIFY packChanged FINAL)
    Q_PROPERTY(int openLevel READ openLevel NOTIFY packChanged FINAL)
    Q_PROPERTY(QString progress READ progress NOTIFY packChanged FINAL)

public:
    enum Role {
        NameRole = Qt::UserRole,
        NamedRole,
        PuzzleRole,
        SolvedRole,
        BegunRole,
        BestTimeRole,
        BestAssistedTimeRole
    };

    LevelListModel(PackLibrary& library, LevelGenerator& generator, Session& session);

    /// Selects the pack that is being played.
    void showOpenPack();
    void setOpenLevel(const LevelRef& place);

    PackListModel* packs() { return &m_packs; }
    /// Returns the selected pack's row in packs().
    int pack() const;
    void showPack(int pack);
    bool canRemovePack() const;
    bool isOwnPack() const { return PackLibrary::isOwn(m_pack->id); }
    const SharedPack& shownPack() const { return m_pack; }
    /// Returns the row of the level being played, or -1 if that is in another pack.
    int openLevel() const
    {
        return m_open.pack && m_pack->id == m_open.pack->id ? m_open.level : -1;
    }
    QString progress() const;

    /// Returns the labels of the buttons that generate a level for this pack. Most packs have none.
    QStringList offers() const { return LevelGenerator::offersOf(m_pack->id); }
    QString about() const { return LevelGenerator::about(m_pack->id); }

    Q_INVOKABLE void takeOffer(int offer) { m_generator.takeOffer(m_pack->id, offer); }
    Q_INVOKABLE void choose(int level);
    Q_INVOKABLE void removePack();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void packChanged();
    void chosen(const baibian::chips::LevelRef& place);
    void packRemoved(const baibian::chips::SharedPack& pack, const std::function<void()>& undo);

private:
    void setPack(const SharedPack& pack);

    PackLibrary& m_library;
    LevelGenerator& m_generator;
    Session& m_session;
    PackListModel m_packs;
    SharedPack m_pack;
    LevelRef m_open;
};

} // namespace baibian::chips
