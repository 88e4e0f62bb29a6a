#include "model/falling/handling_settings.h"

#include <numeric>

namespace baibian::falling {
namespace {

constexpr auto patternsSetting = "falling/patterns";

QList<int> numbersBetween(int first, int last)
{
    QList<int> numbers(last - first + 1);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

} // namespace

SteppedSetting::SteppedSetting(Settings& settings, QString key, QList<int> values, int usual,
                               Wording wording)
    : m_settings(settings),
      m_key(std::move(key)),
      m_values(std::move(values)),
      m_usual(usual),
      m_wording(wording)
{
}

int SteppedSetting::value() const
{
    bool isNumber = false;
    const int stored = m_settings.value(m_key).toInt(&isNumber);
    return isNumber && m_values.contains(stored) ? stored : m_usual;
}

void SteppedSetting::setStep(int step)
{
    m_settings.setValue(m_key, m_values.value(step, m_usual));
    emit changed();
}

HandlingSettings::HandlingSettings(Settings& settings)
    : m_settings(settings),
      m_delay(settings, "falling/delay", numbersBetween(1, 600), KeyRepeatTiming().delayMs,
              timeText),
      m_repeat(settings, "falling/repeat",
               numbersBetween(KeyRepeatTiming::instant, 500) << KeyRepeatTiming::off,
               KeyRepeatTiming().repeatMs, timeText),
      m_softDrop(settings, "falling/softDrop", {2, 5, 10, 20, 30, 40, 80, KeyRepeatTiming::instant},
                 KeyRepeatTiming().softDropFactor, factorText)
{
}

void HandlingSettings::resetHandling()
{
    for (SteppedSetting* setting : {&m_delay, &m_repeat, &m_softDrop})
        setting->reset();
}

bool HandlingSettings::isPatterned() const
{
    return m_settings.value(patternsSetting).toBool();
}

void HandlingSettings::setPatterned(bool patterned)
{
    m_settings.setValue(patternsSetting, patterned);
    emit lookChanged();
}

QString HandlingSettings::timeText(int ms)
{
    if (ms == KeyRepeatTiming::off)
        return tr("Off");
    return ms == KeyRepeatTiming::instant ? tr("Instant") : tr("%1 ms").arg(ms);
}

QString HandlingSettings::factorText(int factor)
{
    return factor == KeyRepeatTiming::instant ? tr("Instant") : QString::number(factor) + u'×';
}

} // namespace baibian::falling
