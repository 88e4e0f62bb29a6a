#pragma once

#include "model/chips/library.h"
#include "model/core/session.h"

#include <QAbstractListModel>

namespace baibian::chips {

/// The levels of one pack at a time, to choose from.
class Gallery : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY shownChanged FINAL)
    Q_PROPERTY(QStringList packNames READ packNames NOTIFY packsChanged FINAL)
    Q_PROPERTY(int pack READ pack WRITE showPack NOTIFY packChanged FINAL)
    Q_PROPERTY(bool canRemovePack READ canRemovePack NOTIFY packChanged FINAL)
    Q_PROPERTY(int openLevel READ openLevel NOTIFY packChanged FINAL)
    Q_PROPERTY(QString progress READ progress NOTIFY packChanged FINAL)

public:
    enum Role {
        NameRole = Qt::UserRole,
        BoardRole,
        SolvedRole,
        BegunRole,
        BestTimeRole,
        BestAssistedTimeRole
    };

    Gallery(Library& library, const Session& session);

    bool isShown() const { return m_isShown; }
    void setShown(bool shown);
    void setOpenPlace(const Place& place);

    QStringList packNames() const;
    /// Its place in packNames().
    int pack() const;
    void showPack(int pack);
    bool canRemovePack() const;
    /// The level being played, or -1 if it is in another pack.
    int openLevel() const { return m_pack == m_open.pack ? m_open.level : -1; }
    QString progress() const;

    Q_INVOKABLE void choose(int level);
    Q_INVOKABLE void removePack();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// "Level 7" for a level without a name.
    static QString nameOf(const Place& place);

signals:
    void shownChanged();
    void packsChanged();
    void packChanged();
    void chosen(const baibian::chips::Place& place);
    void packRemoved(const baibian::chips::SharedPack& pack);

private:
    void setPack(const SharedPack& pack);

    Library& m_library;
    const Session& m_session;
    SharedPack m_pack;
    Place m_open;
    bool m_isShown = false;
};

} // namespace baibian::chips
