#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// Why the solver is being asked.
enum class HelpRequest { Hint, Coach, Answer };

/// One thing that has happened in a session.
class GameEvent {
    Q_GADGET
    QML_VALUE_TYPE(gameEvent)
    Q_PROPERTY(bool isWin MEMBER isWin FINAL)
    Q_PROPERTY(bool changesPosition READ changesPosition FINAL)
    Q_PROPERTY(bool beginsAttempt READ beginsAttempt FINAL)

public:
    enum Kind {
        Opened,            ///< Another puzzle is open, perhaps on a different board.
        Restarted,         ///< A new attempt has begun on the same board.
        Restored,          ///< Undo has brought back the attempt from before a restart.
        Moved,             ///< The player, the computer or Show answer has made a move.
        Seeked,            ///< Undo, redo or seek() has moved through the history.
        Finished,          ///< The move just reported has ended the game with a result.
        Advised,           ///< The solver has answered `request`.
        AnswerStopped,     ///< Show answer has stopped before the end of the game.
        GameDataChanged,   ///< The player has changed one of the attempt's own settings.
        CoachChanged,      ///< The coach has been turned on or off.
        VisibilityChanged, ///< The board has come into view or gone out of view.
        Acted,             ///< Only `action` has happened, and the position is the same.
    };

    /// What could be seen and heard on the board.
    enum Action {
        None,
        PickUp,
        PutDown,
        Turn,
        Flip,
        Seat,   ///< A piece has snapped into its place.
        Refuse, ///< A piece has been put where it does not fit.
        Slide,
        Mark,
        Lock,
        Clear,
        Warn, ///< The player is in danger, or at a dead end.
    };
    Q_ENUM(Action)

    Kind kind = Opened;
    HelpRequest request = HelpRequest::Hint;
    bool isWin = false;
    Action action = None;

    bool changesPosition() const { return kind <= Seeked; }
    bool beginsAttempt() const { return kind <= Restarted; }
};

} // namespace baibian
