#pragma once

#include "model/sliding/sliding_session.h"

#include <QSize>

namespace baibian::sliding {

/// Decides which board is open. Every size keeps its own game, and its own records for full
/// shuffles, easy ones, and practice: boards that were pasted or restarted, and so known before.
class Dealer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QSize size READ wantedSize WRITE setWantedSize NOTIFY changed FINAL)
    Q_PROPERTY(int minSide READ leastSide CONSTANT FINAL)
    Q_PROPERTY(int maxSide READ greatestSide CONSTANT FINAL)
    Q_PROPERTY(bool easy READ isEasy WRITE setEasy NOTIFY changed FINAL)

public:
    Dealer(SlidingSession& session, Settings& settings);

    /// Opens the size that was open last time.
    void resume();
    /// It runs ahead of the session's while a save is being read.
    QSize wantedSize() const { return {m_size.width, m_size.height}; }
    void setWantedSize(QSize size);
    static int leastSide() { return minSide; }
    static int greatestSide() { return maxSide; }
    bool isEasy() const;
    /// Applies from the next shuffle.
    void setEasy(bool easy);

    void shuffle();
    void showGoal();
    void playPasted(const Board& board);
    /// As "4×4 · Easy".
    QString describeDeal() const;

signals:
    void changed();

private:
    void openSize(Size size);
    void settle();
    QString keyOfNextShuffle() const;

    SlidingSession& m_session;
    Settings& m_settings;
    Size m_size;
    std::optional<Board> m_pasted; // Waits here until its size is open.
};

} // namespace baibian::sliding
