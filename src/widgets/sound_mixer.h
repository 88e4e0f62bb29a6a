#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace baibian {

/// Adds up the sounds that are playing. A sound that is started again replaces itself, so quick
/// repeats neither wait nor pile up.
class SoundMixer {
public:
    using Sample = std::int16_t;
    /// A replaced sound fades out over this many samples, since cutting it off would click.
    static constexpr std::size_t fadeLength = 128;

    /// Starts a sound. Its samples must outlive the mixer.
    void start(std::span<const Sample> samples, double gain)
    {
        // Of several starts between two reads, only the last is heard.
        std::erase_if(m_voices, [&](const Voice& voice) {
            return voice.samples.data() == samples.data() && voice.next == 0;
        });
        for (Voice& voice : m_voices) {
            if (voice.samples.data() == samples.data())
                voice.end = std::min(voice.end, voice.next + fadeLength);
        }
        m_voices.push_back({samples, gain, 0, samples.size()});
    }

    void clear() { m_voices.clear(); }

    /// Returns the next samples. They are silent once all sounds have ended.
    std::vector<Sample> read(std::size_t count)
    {
        constexpr double fullScale = 32000;
        std::vector<Sample> mixed(count);
        for (Sample& sample : mixed) {
            double sum = 0;
            for (Voice& voice : m_voices)
                sum += voice.takeSample();
            // The curve leaves soft sounds as they are, and keeps any sum from clipping.
            sample = static_cast<Sample>(fullScale * std::tanh(sum / fullScale));
        }
        std::erase_if(m_voices, [](const Voice& voice) { return voice.next >= voice.end; });
        return mixed;
    }

private:
    struct Voice {
        std::span<const Sample> samples;
        double gain = 1;
        std::size_t next = 0;
        std::size_t end = 0;

        double takeSample()
        {
            if (next >= end)
                return 0;
            const double fade = std::min(1.0, static_cast<double>(end - next) / fadeLength);
            return gain * fade * samples[next++];
        }
    };

    std::vector<Voice> m_voices;
};

} // namespace baibian
