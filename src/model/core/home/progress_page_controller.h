#pragma once

#include "model/core/game.h"

namespace baibian {

/// Backs the progress page, with what all games report about the current player.
class ProgressPageController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isReady READ isReady NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList packs READ packs NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList bests READ bests NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList badges READ badges NOTIFY changed FINAL)
    Q_PROPERTY(int stars READ stars NOTIFY changed FINAL)
    Q_PROPERTY(int earnedCount READ earnedCount NOTIFY changed FINAL)
    Q_PROPERTY(int dailyStreak READ dailyStreak NOTIFY changed FINAL)

public:
    /// Asks the games for their progress. changed() is emitted once all have answered.
    void collect(const QList<Game*>& games);
    bool isReady() const { return m_isReady; }
    const GameProgress& all() const { return m_all; }

    QVariantList packs() const { return forQml(m_all.packs); }
    QVariantList bests() const { return forQml(m_all.bests); }
    QVariantList badges() const { return forQml(m_all.badges); }
    int stars() const { return m_all.stars; }
    int earnedCount() const;
    int dailyStreak() const { return m_all.dailyStreak; }

signals:
    void changed();

private:
    template <class Item>
    static QVariantList forQml(const QList<Item>& items)
    {
        return QVariant::fromValue(items).template value<QVariantList>();
    }
    void join(const QMap<qsizetype, GameProgress>& byGame);

    GameProgress m_all;
    bool m_isReady = false;
    int m_request = 0;
};

} // namespace baibian
