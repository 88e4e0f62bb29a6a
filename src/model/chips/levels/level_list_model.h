#pragma once

#include "model/chips/levels/level_difficulty_rater.h"
#include "model/chips/levels/pack_list_model.h"
#include "model/chips/solution_store.h"
#include "model/core/session.h"

#include <QAbstractListModel>

namespace baibian::chips {

/// The levels of the pack that is selected on the Levels screen, with one row for each level.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::chips::PackListModel* packs READ packs CONSTANT FINAL)
    Q_PROPERTY(int pack READ pack WRITE showPack NOTIFY packChanged FINAL)
    Q_PROPERTY(QString packId READ packId NOTIFY packChanged FINAL)
    Q_PROPERTY(bool canRemovePack READ canRemovePack NOTIFY packChanged FINAL)
    Q_PROPERTY(bool isOwnPack READ isOwnPack NOTIFY packChanged FINAL)
    Q_PROPERTY(int count READ rowCount NOTIFY packChanged FINAL)
    Q_PROPERTY(int openLevel READ openLevel NOTIFY packChanged FINAL)
    Q_PROPERTY(QString progress READ progress NOTIFY packChanged FINAL)

public:
    enum Role {
        NameRole = Qt::UserRole,
        PuzzleRole,
        DifficultyRole, ///< This goes from 1 for easy to 4 for expert, and is 0 while unknown.
        DifficultyNameRole,
        SolvedRole,
        SolutionsRole,
        BegunRole,
        /// The times are those of the hardest style in which a tangram has been solved.
        BestTimeRole,
        BestAssistedTimeRole,
        StyleNameRole, ///< This names that style, and is empty for a silhouette or a grid.
        StyleIconRole,
        FirstFreeRole, ///< A model that adds roles of its own begins with this one.
    };

    LevelListModel(PackLibrary& library, SolutionStore& solutions, Session& session);

    /// Selects the pack that is being played.
    void showOpenPack();
    void setOpenLevel(const LevelRef& place);

    PackListModel* packs() { return &m_packs; }
    /// Returns the selected pack's row in packs().
    int pack() const;
    QString packId() const { return m_pack->id; }
    void showPack(int pack);
    void showPackWithId(const QString& id);
    bool canRemovePack() const;
    bool isOwnPack() const { return PackLibrary::isOwn(m_pack->id); }
    const SharedPack& shownPack() const { return m_pack; }
    /// Returns the row of the level being played, or -1 if that is in another pack.
    int openLevel() const
    {
        return m_open.pack && m_pack->id == m_open.pack->id ? m_open.level : -1;
    }
    bool isSolved(int level) const;
    QString progress() const;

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
    void refreshLevel(const QList<int>& roles, const QString& key);

    PackLibrary& m_library;
    SolutionStore& m_solutions;
    Session& m_session;
    PackListModel m_packs;
    mutable LevelDifficultyRater m_difficulties;
    SharedPack m_pack;
    LevelRef m_open;
};

} // namespace baibian::chips
