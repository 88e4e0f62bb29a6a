#pragma once

#include "model/sliding/lessons.h"
#include "model/sliding/sliding_session.h"

#include <QSize>

namespace baibian::sliding {

/// Decides which sliding board is open. Each size has its own saved game, and separate records for
/// full shuffles, easy shuffles and practice. A pasted or restarted board counts as practice.
class BoardChooser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QSize size READ wantedSize WRITE setWantedSize NOTIFY changed FINAL)
    Q_PROPERTY(bool isInLesson READ isInLesson NOTIFY changed FINAL)
    Q_PROPERTY(int minSide READ leastSide CONSTANT FINAL)
    Q_PROPERTY(int maxSide READ greatestSide CONSTANT FINAL)

public:
    /// A beginner starts with easy shuffles of a small board.
    BoardChooser(SlidingSession& session, Settings& settings, bool isForBeginner)
        : m_session(session), m_settings(settings), m_isForBeginner(isForBeginner)
    {
    }

    /// Opens the size or the lesson that was open last time.
    void resume();
    /// Returns the chosen size, which the session shows only after its save has been read.
    QSize wantedSize() const { return {m_size.width, m_size.height}; }
    void setWantedSize(QSize size);
    static int leastSide() { return minSide; }
    static int greatestSide() { return maxSide; }
    bool isEasy() const;
    /// Chooses easy shuffles, starting with the next one.
    void setEasy(bool easy);

    /// Whether a shuffle waits for the first move before it starts the clock.
    bool waitsForFirstMove() const;
    void setWaitsForFirstMove(bool waits);
    /// In a lesson, these two go on to the next lesson instead.
    void shuffle();
    void showGoal();

    std::optional<int> lesson() const { return Lessons::indexOf(m_session.saveKey()); }
    bool isInLesson() const { return lesson().has_value(); }
    /// Opens a lesson, from its start if it has been finished.
    void openLesson(int index);
    void leaveLessons() { setWantedSize(wantedSize()); }
    /// Plays the first of these boards, and keeps the rest for playNextImported().
    void playImported(std::vector<Board> boards);
    void playNextImported();
    bool hasImportedList() const { return m_imported.size() > 1; }
    /// Names the records that the open board counts for, as in "4×4 · Easy".
    QString describeCategory() const;
    static QString titleOfCategory(const QString& recordKey);
    /// Returns the category, or the board's number if it comes from an imported list.
    QString describeBoard() const;

signals:
    void changed();

private:
    void openNextLesson();
    void openSize(Size size, const std::function<void()>& done);
    /// Makes the start screen show the records of the kind of shuffle that comes next.
    void updateStartScreen();
    QString keyOfNextShuffle() const;

    SlidingSession& m_session;
    Settings& m_settings;
    bool m_isForBeginner;
    Size m_size;
    std::vector<Board> m_imported;
    std::size_t m_importedIndex = 0;
};

} // namespace baibian::sliding
