#pragma once

#include "engine/chips/generator.h"
#include "files/chips/pack_library.h"

#include <QDate>

namespace baibian::chips {

/// Generates dice, endless and daily levels in the background, and adds each to its pack.
class LevelGenerator : public QObject {
    Q_OBJECT

public:
    explicit LevelGenerator(PackLibrary& library) : m_library(library) {}

    void rollDice();
    void makeEndless(Grade grade);
    void openDaily(QDate date);

    /// Adds a roll of the dice that has already been made.
    void addRoll(const Level& level) { add(PackLibrary::diceId, level); }

    /// Generates the default kind of level for this pack. An endless level gets the grade of the
    /// latest one.
    void makeDefaultLevel(const SharedPack& pack);
    /// Returns the label of the button that goes on to another level after one of this pack.
    static QString nextButtonText(const QString& packId);
    /// Generates another level like this one, and returns false if its pack is not a generated one.
    bool continueAfter(const LevelRef& place);

signals:
    void made(const baibian::chips::LevelRef& place);

private:
    void make(const QString& packId, const std::function<Level(Random&)>& maker);

    void add(const QString& packId, const Level& level);

    PackLibrary& m_library;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
