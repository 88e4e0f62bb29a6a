#pragma once

#include "model/core/screen_stack.h"
#include "model/falling/well_model.h"

namespace baibian::falling {

/// The screen on which the player paints a stack and types the pieces for a game of Practice.
class StackEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::falling::WellModel* well READ well CONSTANT FINAL)
    Q_PROPERTY(QString brush MEMBER m_brush NOTIFY changed FINAL)
    Q_PROPERTY(QString queue READ queue WRITE setQueue NOTIFY changed FINAL)
    Q_PROPERTY(QString hold READ hold WRITE setHold NOTIFY changed FINAL)
    Q_PROPERTY(QString problem READ problem NOTIFY changed FINAL)

public:
    explicit StackEditor(ScreenStack& screens);

    /// Opens the screen with this position. If the player left a draft of the same one, that stays.
    void edit(const Position& position);
    /// Returns the position to play, or std::nullopt if there is a problem().
    std::optional<Position> position() const;
    QString problem() const;

    WellModel* well() { return &m_well; }
    QString queue() const { return m_queue; }
    /// Sets the queue. If the text is a fumen, its first page replaces the whole draft.
    void setQueue(const QString& letters);
    QString hold() const { return m_hold; }
    void setHold(const QString& letter);

    /// Begins to paint at a cell. If that already has the brush's colour, the stroke erases.
    Q_INVOKABLE void beginStroke(int x, int y, bool erases);
    Q_INVOKABLE void continueStroke(int x, int y);
    Q_INVOKABLE void clearStack();
    bool isShown() const { return m_screen.isShown(); }
    bool canUndo() const { return !m_earlierStacks.empty(); }
    /// Takes back the last stroke.
    void undo();
    /// Returns what has been painted and typed, whether or not it can be played.
    Position draft() const;

signals:
    void changed();

private:
    void take(const Position& position);
    void showDraft();

    AppScreen m_screen;
    WellModel m_well;
    std::string m_original; // This is the text of the position that the draft began from.
    Stack m_stack;
    std::vector<Stack> m_earlierStacks;
    QString m_queue;
    QString m_hold;
    QString m_brush{greyCell};
    char m_strokeLetter = greyCell;
    Cell m_strokeEnd;
    std::uint64_t m_seed = 0;
};

} // namespace baibian::falling
