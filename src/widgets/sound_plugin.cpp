#include "widgets/sound_mixer.h"
#include "widgets/sound_output.h"

#include <QAudioSink>
#include <QDeadlineTimer>
#include <QFile>
#include <QMediaDevices>
#include <QPointer>
#include <QTimer>
#include <QWaveDecoder>

#include <map>

namespace baibian {

using namespace std::chrono_literals;

/// Plays the mixed sounds through one audio stream, which is open only while there is something to
/// hear. QSoundEffect opens a stream for each sound, and loses the beginning of short ones.
class SoundPlugin : public QObject, public SoundOutput {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.baibian.SoundOutput/1")
    Q_INTERFACES(baibian::SoundOutput)

public:
    SoundPlugin()
    {
        m_format.setSampleRate(sampleRate);
        m_format.setChannelConfig(QAudioFormat::ChannelConfigMono);
        m_format.setSampleFormat(QAudioFormat::Int16);
        m_feeder.setTimerType(Qt::PreciseTimer);
        m_feeder.setInterval(5ms);
        m_feeder.callOnTimeout(this, &SoundPlugin::feed);
        // Asking for the devices connects to the sound server, so that the first sound is not late.
        QMediaDevices::audioOutputs();
    }

    void play(const QString& name, qreal gain) override
    {
        if (!m_sink && !openStream())
            return;
        m_mixer.start(samplesOf(name), gain);
        m_closingTime.setRemainingTime(timeOpenAfterLastSound);
        feed();
    }

private:
    using Samples = std::vector<SoundMixer::Sample>;

    static constexpr int sampleRate = 44100;
    static constexpr std::chrono::microseconds bufferTime = 36ms;
    static constexpr std::chrono::microseconds leadingSilence = 15ms;
    // This is longer than the longest sound.
    static constexpr std::chrono::milliseconds timeOpenAfterLastSound = 2s;

    bool openStream()
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return false;
        m_sink = std::make_unique<QAudioSink>(device, m_format);
        m_sink->setBufferSize(m_format.bytesForDuration(bufferTime.count()));
        m_stream = m_sink->start();
        if (!isStreamUsable()) {
            closeStream();
            return false;
        }
        // A device that is waking up may swallow the first samples, so those are silent.
        write(m_format.bytesForDuration(leadingSilence.count()));
        m_feeder.start();
        return true;
    }

    void closeStream()
    {
        m_feeder.stop();
        m_mixer.clear();
        m_sink.reset();
    }

    bool isStreamUsable() const
    {
        return m_stream != nullptr && m_sink->state() != QAudio::StoppedState;
    }

    void feed()
    {
        if (isStreamUsable() && !m_closingTime.hasExpired())
            write(m_sink->bytesFree());
        else
            closeStream();
    }

    void write(qsizetype bytes)
    {
        // A stream whose device is gone may report any amount of free room.
        if (bytes <= 0 || bytes > m_format.bytesForFrames(sampleRate))
            return;
        const Samples samples = m_mixer.read(bytes / sizeof(SoundMixer::Sample));
        const QByteArrayView view(std::as_bytes(std::span(samples)));
        m_stream->write(view.data(), view.size());
    }

    const Samples& samplesOf(const QString& name)
    {
        Samples& samples = m_sounds[name];
        QFile file(":/sounds/" + name + ".wav");
        if (QWaveDecoder decoder(&file); samples.empty() && file.open(QIODevice::ReadOnly)
                                         && decoder.open(QIODevice::ReadOnly)) {
            const QByteArray bytes = decoder.readAll();
            samples.resize(bytes.size() / sizeof(SoundMixer::Sample));
            std::memcpy(samples.data(), bytes.constData(), std::span(samples).size_bytes());
        }
        return samples;
    }

    QAudioFormat m_format;
    std::map<QString, Samples> m_sounds;
    SoundMixer m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_stream;
    QTimer m_feeder;
    QDeadlineTimer m_closingTime;
};

} // namespace baibian

#include "sound_plugin.moc"
