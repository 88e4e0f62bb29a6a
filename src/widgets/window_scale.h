#pragma once

#include <QByteArray>
#include <QString>

#include <array>

namespace baibian {

/// The text size scales the whole window with its text, so that nothing is clipped. Qt takes that
/// factor from the environment when the QApplication is made.
class WindowScale {
public:
    static constexpr std::array percentChoices{100, 125, 150, 175, 200};

    /// Puts the stored size into the environment, for as long as this object lives.
    explicit WindowScale(const QString& settingsFolder);
    ~WindowScale();
    Q_DISABLE_COPY_MOVE(WindowScale)

    /// Returns the size that the program was started with.
    static int percentInUse() { return startingPercent; }

private:
    static inline int startingPercent = 100;
    QByteArray m_factorBefore;
};

} // namespace baibian
