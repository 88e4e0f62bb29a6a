#pragma once

#include "widgets/sound_output.h"

#include <QThread>

namespace baibian {

/// Loads the sound plugin and plays sounds through it, all on a thread of its own, so that the
/// window never waits for an audio device. Without the plugin it stays silent.
class SoundPlayer : public QObject {
public:
    SoundPlayer();
    ~SoundPlayer() override;
    Q_DISABLE_COPY_MOVE(SoundPlayer)

    /// Starts loading the plugin, if that has not been done yet.
    void load();
    void play(const QString& name, qreal gain);

private:
    QThread m_thread;
    QObject m_threadContext;
    SoundOutput* m_output = nullptr; // Only the sound thread uses this.
};

} // namespace baibian
