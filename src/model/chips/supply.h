#pragma once

#include "engine/chips/generator.h"
#include "model/chips/library.h"

#include <QDate>

namespace baibian::chips {

/// Makes new levels in the background, and adds each to its pack, where it stays.
class Supply : public QObject {
    Q_OBJECT

public:
    explicit Supply(Library& library) : m_library(library) {}

    void rollDice();
    void makeEndless(Grade grade);
    void openDaily(QDate date);

    /// What this pack can make, for a row of buttons. Empty for most.
    static QStringList offersOf(const QString& packId);
    static QString about(const QString& packId);
    void takeOffer(const QString& packId, int offer);
    /// Of endless levels, one as hard as the latest.
    void takeUsualOffer(const SharedPack& pack);
    /// What continueAfter() is called on a button. Empty for most packs.
    static QString nextTextOf(const QString& packId);
    /// Another of the same sort as that level. False if its pack doesn't go on like that.
    bool continueAfter(const Place& place);

signals:
    void made(const baibian::chips::Place& place);

private:
    void make(const QString& packId, const std::function<Level(Random&)>& maker);

    Library& m_library;
    LatestJob m_job;
};

} // namespace baibian::chips
