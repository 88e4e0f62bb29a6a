#pragma once

#include "engine/falling/input_controller.h"
#include "files/core/settings.h"

#include <QtQml/qqmlregistration.h>

namespace baibian::falling {

/// A setting that the player steps through a fixed list of values.
class SteppedSetting : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY changed FINAL)
    Q_PROPERTY(int lastStep READ lastStep CONSTANT FINAL)
    Q_PROPERTY(QString text READ text NOTIFY changed FINAL)

public:
    using Wording = QString (*)(int value);

    SteppedSetting(Settings& settings, QString key, QList<int> values, int usual, Wording wording);

    int value() const;
    int step() const { return static_cast<int>(m_values.indexOf(value())); }
    void setStep(int step);
    int lastStep() const { return static_cast<int>(m_values.size()) - 1; }
    QString text() const { return m_wording(value()); }
    void reset() { setStep(static_cast<int>(m_values.indexOf(m_usual))); }

signals:
    void changed();

private:
    Settings& m_settings;
    QString m_key;
    QList<int> m_values;
    int m_usual;
    Wording m_wording;
};

/// The player's settings for how held keys repeat, and for patterns on the pieces.
class HandlingSettings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::falling::SteppedSetting* delay READ delay CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::SteppedSetting* repeat READ repeat CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::SteppedSetting* softDrop READ softDrop CONSTANT FINAL)
    Q_PROPERTY(bool patterned READ isPatterned NOTIFY lookChanged FINAL)

public:
    explicit HandlingSettings(Settings& settings);

    SteppedSetting* delay() { return &m_delay; }
    SteppedSetting* repeat() { return &m_repeat; }
    SteppedSetting* softDrop() { return &m_softDrop; }
    KeyRepeatTiming handling() const
    {
        return {m_delay.value(), m_repeat.value(), m_softDrop.value()};
    }
    Q_INVOKABLE void resetHandling();
    bool isPatterned() const;
    void setPatterned(bool patterned);

signals:
    void lookChanged();

private:
    static QString timeText(int ms);
    static QString factorText(int factor);

    Settings& m_settings;
    SteppedSetting m_delay;
    SteppedSetting m_repeat;
    SteppedSetting m_softDrop;
};

} // namespace baibian::falling
