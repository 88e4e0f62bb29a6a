#pragma once

#include "model/core/diffing_list_model.h"
#include "model/sliding/teach_mode_controller.h"
#include "model/sliding/tile_hint_presenter.h"
#include "model/sliding/tile_input.h"

#include <QSizeF>

namespace baibian::sliding {

/// The sliding tiles, with one row for each tile in the order of their numbers. The last row is the
/// part of the picture that belongs to the blank.
class TileModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QSizeF size READ size NOTIFY sizeChanged FINAL)

public:
    enum Role {
        NumberRole = Qt::UserRole,
        /// This role comes before PlaceRole, so that a released tile is animated into its cell.
        HeldRole,
        PlaceRole,
        PresentRole,
        /// This is "up", "down", "left" or "right" for the hinted tile, and empty for the others.
        ArrowRole,
        MarkedRole,   ///< Teach me is asking for this tile.
        FinishedRole, ///< Teach me counts this tile as finished.
    };

    TileModel(const SlidingSession& session, const TileInput& input, const TileHintPresenter& hints,
              const TeachModeController& guide);

    /// Rebuilds the rows for the session's board.
    void reset();
    QSizeF size() const { return m_size; }
    /// Lists the tiles row by row, for a screen reader.
    Q_INVOKABLE QString boardInWords() const;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void sizeChanged();

private:
    Row changingRoles(int row) const override;

    const SlidingSession& m_session;
    const TileInput& m_input;
    const TileHintPresenter& m_hints;
    const TeachModeController& m_guide;
    QSize m_size{Size().width, Size().height};
};

} // namespace baibian::sliding
