#pragma once

#include "files/gomoku/win_puzzles.h"
#include "model/core/session.h"

#include <QAbstractListModel>

namespace baibian::gomoku {

/// The "win in N" puzzles, and which of them the player has solved.
class PuzzleListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int solvedCount READ solvedCount NOTIFY changed FINAL)

public:
    enum Role { TitleRole = Qt::UserRole, RuleRole, DiagramRole, SolvedRole, HasStarRole };

    explicit PuzzleListModel(const Session& session) : m_session(session) {}

    static QString titleOf(const WinPuzzle& puzzle) { return tr("Win in %1").arg(puzzle.moves); }
    bool isSolved(int row) const;
    int solvedCount() const;
    /// Reads the records again.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    const Session& m_session;
};

} // namespace baibian::gomoku
