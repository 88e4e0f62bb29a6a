#pragma once

#include "engine/sliding/board.h"
#include "model/core/keymap_model.h"

namespace baibian::sliding {

/// The key bindings of Sliding: a row for each direction, and one for the next shuffle.
class SlidingKeymap : public baibian::KeymapModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    static constexpr int shuffleRow = directions.size();

    explicit SlidingKeymap(Settings& settings);

    /// Returns the way in which a direction's key slides a tile.
    Direction moveOfRow(int row) const;
    /// Whether a key moves the blank its way, and so a tile the opposite way.
    bool isInverted() const;
    void setInverted(bool inverted);

private:
    Settings& m_settings;
};

} // namespace baibian::sliding
