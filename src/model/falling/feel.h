#pragma once

#include "engine/falling/controller.h"
#include "model/core/settings.h"

#include <QtQml/qqmlregistration.h>

namespace baibian::falling {

/// A setting that steps through a list of values.
class Dial : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Feel owns them")
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY changed FINAL)
    Q_PROPERTY(int lastStep READ lastStep CONSTANT FINAL)
    Q_PROPERTY(QString text READ text NOTIFY changed FINAL)

public:
    using Wording = QString (*)(int value);

    Dial(Settings& settings, QString key, QList<int> values, int usual, Wording wording);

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

/// How held keys act, and how the pieces look.
class Feel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(baibian::falling::Dial* delay READ delay CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Dial* repeat READ repeat CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Dial* softDrop READ softDrop CONSTANT FINAL)
    Q_PROPERTY(bool patterned READ isPatterned WRITE setPatterned NOTIFY lookChanged FINAL)

public:
    explicit Feel(Settings& settings);

    Dial* delay() { return &m_delay; }
    Dial* repeat() { return &m_repeat; }
    Dial* softDrop() { return &m_softDrop; }
    Handling handling() const { return {m_delay.value(), m_repeat.value(), m_softDrop.value()}; }
    Q_INVOKABLE void resetHandling();
    bool isPatterned() const;
    void setPatterned(bool patterned);

signals:
    void lookChanged();

private:
    static QString timeText(int ms);
    static QString factorText(int factor);

    Settings& m_settings;
    Dial m_delay;
    Dial m_repeat;
    Dial m_softDrop;
};

} // namespace baibian::falling
