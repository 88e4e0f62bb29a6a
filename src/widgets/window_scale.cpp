#include "widgets/window_scale.h"

#include "model/core/players/player_roster.h"

#include <QFile>
#include <QJsonDocument>

namespace baibian {
namespace {

constexpr auto scaleVariable = "QT_SCALE_FACTOR";

} // namespace

WindowScale::WindowScale(const QString& settingsFolder) : m_factorBefore(qgetenv(scaleVariable))
{
    // A damaged file is left to the FileStore, which tells the player about it later.
    QFile file(settingsFolder + '/' + Settings::fileName);
    const QByteArray json = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const int stored =
        QJsonDocument::fromJson(json)["values"][PlayerRoster::textSizeSetting].toInt();
    startingPercent = std::clamp(stored, percentChoices.front(), percentChoices.back());
    const double factorBefore = m_factorBefore.toDouble() > 0 ? m_factorBefore.toDouble() : 1;
    if (startingPercent != percentChoices.front())
        qputenv(scaleVariable, QByteArray::number(factorBefore * startingPercent / 100));
}

WindowScale::~WindowScale()
{
    if (startingPercent == percentChoices.front())
        return;
    if (m_factorBefore.isEmpty())
        qunsetenv(scaleVariable);
    else
        qputenv(scaleVariable, m_factorBefore);
}

} // namespace baibian
