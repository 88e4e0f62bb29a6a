#pragma once

#include <QtPlugin>

namespace baibian {

/// The interface of the plugin that plays sounds. Qt Multimedia is linked only to that plugin, so
/// that loading it does not delay the start.
class SoundOutput {
public:
    SoundOutput() = default;
    virtual ~SoundOutput() = default;
    Q_DISABLE_COPY_MOVE(SoundOutput)

    /// Starts the sound with this name in data/sounds. Without an audio device it does nothing.
    virtual void play(const QString& name, qreal gain) = 0;
};

} // namespace baibian

Q_DECLARE_INTERFACE(baibian::SoundOutput, "org.baibian.SoundOutput/1")
