#pragma once

#include "model/sliding/sliding_session.h"

#include <QSize>

namespace baibian::sliding {

/// Decides which sliding board is open. Each size has its own saved game, and separate records for
/// full shuffles, easy shuffles and practice. A pasted or restarted board counts as practice.
class BoardChooser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QSize size READ wantedSize WRITE setWantedSize NOTIFY changed FINAL)
    Q_PROPERTY(int minSide READ leastSide CONSTANT FINAL)
    Q_PROPERTY(int maxSide READ greatestSide CONSTANT FINAL)
    Q_PROPERTY(bool easy READ isEasy WRITE setEasy NOTIFY changed FINAL)

public:
    BoardChooser(SlidingSession& session, Settings& settings);

    /// Opens the size that was open last time.
    void resume();
    /// Returns the chosen size, which the session shows only after its save has been read.
    QSize wantedSize() const { return {m_size.width, m_size.height}; }
    void setWantedSize(QSize size);
    static int leastSide() { return minSide; }
    static int greatestSide() { return maxSide; }
    bool isEasy() const;
    /// Chooses easy shuffles, starting with the next one.
    void setEasy(bool easy);

    void shuffle();
    void showGoal();
    void playPasted(const Board& board);
    /// Describes the open board, as in "4×4 · Easy".
    QString describeBoard() const;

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
