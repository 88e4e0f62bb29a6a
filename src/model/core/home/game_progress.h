#pragma once

#include "files/core/records.h"

#include <QtQml/qqmlregistration.h>

namespace baibian {

/// How far a player has come in one pack of levels.
class PackProgress {
    Q_GADGET
    QML_VALUE_TYPE(packProgress)
    Q_PROPERTY(QString name MEMBER name FINAL)
    Q_PROPERTY(QString icon MEMBER icon FINAL)
    Q_PROPERTY(int stars MEMBER stars FINAL)
    Q_PROPERTY(int solved MEMBER solved FINAL)
    Q_PROPERTY(int total MEMBER total FINAL)

public:
    QString name;
    QString icon;
    int stars = 0; ///< A level that was solved without help earns a star.
    int solved = 0;
    int total = 0; ///< It is 0 for a pack that never ends.
};

/// A player's best result at one task, and the results that led to it.
class PersonalBest {
    Q_GADGET
    QML_VALUE_TYPE(personalBest)
    Q_PROPERTY(QString title MEMBER title FINAL)
    Q_PROPERTY(QString best MEMBER best FINAL)
    Q_PROPERTY(QList<qreal> results MEMBER results FINAL)
    Q_PROPERTY(bool isTime MEMBER isTime FINAL)
    Q_PROPERTY(QString period MEMBER period FINAL)

public:
    /// These return the best of the unassisted records, or nothing if there is none.
    static QList<PersonalBest> fastestWin(const QString& title, QList<Record> records);
    static QList<PersonalBest> highestScore(const QString& title, QList<Record> records,
                                            const QString& stat);

    QString title;
    QString best;
    QList<qreal> results; ///< These are milliseconds or scores, the oldest first.
    bool isTime = true;
    QString period; ///< This names the days of the first and the last result.
};

/// A badge for a feat. It follows from the records, so it is never stored.
class BadgeProgress {
    Q_GADGET
    QML_VALUE_TYPE(badgeProgress)
    Q_PROPERTY(QString icon MEMBER icon FINAL)
    Q_PROPERTY(QString title MEMBER title FINAL)
    Q_PROPERTY(QString feat MEMBER feat FINAL)
    Q_PROPERTY(bool isEarned MEMBER isEarned FINAL)

public:
    QString id;
    QString icon;
    QString title;
    QString feat;
    bool isEarned = false;
};

/// What one game adds to the progress page.
struct GameProgress {
    QList<PackProgress> packs;
    QList<PersonalBest> bests;
    QList<BadgeProgress> badges;
    int stars = 0; ///< A level that is in several packs counts once here.
    int dailyStreak = 0;
};

} // namespace baibian
