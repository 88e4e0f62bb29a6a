#pragma once

#include "files/falling/replay_frames.h"
#include "model/core/replay_player.h"
#include "model/core/screen_stack.h"
#include "model/falling/well_model.h"

namespace baibian::falling {

/// The screen that shows a recorded game, or the pages of a fumen, piece by piece.
class ReplayViewer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::ReplayPlayer* player READ player CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::WellModel* well READ well CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::WellModel* rivalWell READ rivalWell CONSTANT FINAL)
    Q_PROPERTY(bool isFumen READ isFumen NOTIFY changed FINAL)
    Q_PROPERTY(bool isMatch READ isMatch NOTIFY changed FINAL)
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    Q_PROPERTY(QString comment READ comment NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList figures READ figures NOTIFY changed FINAL)

public:
    explicit ReplayViewer(ScreenStack& screens);

    /// Opens the screen, and starts playing.
    void showGame(ReplayFrames frames);
    /// Opens the screen at the first page.
    void showFumen(ReplayFrames frames, const QString& text);
    /// Returns all that the screen shows as a fumen.
    QString fumen() const { return isFumen() ? m_fumen : fumenOf(m_frames); }
    bool isShown() const { return m_screen.isShown(); }

    const ReplayFrames& frames() const { return m_frames; }
    const ReplayFrame& frame() const { return m_frames[m_player.step()]; }
    ReplayPlayer* player() { return &m_player; }
    WellModel* well() { return &m_wells[indexOf(Side::Own)]; }
    WellModel* rivalWell() { return &m_wells[indexOf(Side::Rival)]; }

    bool isFumen() const { return !m_fumen.isEmpty(); }
    bool isMatch() const { return frame().state.match.has_value(); }
    /// Returns the line beside the screen's title, which tells how far the replay has come.
    QString remark() const;
    QString comment() const;
    /// Returns the counters of the frame, as pairs of a title and a value.
    QVariantList figures() const;

signals:
    void changed();

private:
    void load(ReplayFrames frames, const QString& fumen);
    void showFrame();

    AppScreen m_screen;
    ReplayFrames m_frames{{Position(modeOf(ModeId::Practice), 0)}};
    QString m_fumen; // It is empty unless the frames are the pages of this text.
    ReplayPlayer m_player;
    std::array<WellModel, sides.size()> m_wells;
};

} // namespace baibian::falling
