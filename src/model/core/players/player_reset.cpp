#include "model/core/players/player_reset.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace baibian {

StashedProgress::StashedProgress(Player& player, FileStore& store, ProgressResetPaths locations)
    : m_player(&player),
      m_store(&store),
      m_locations(std::move(locations)),
      m_folder(player.pathOf("reset" + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-")
                             + QString::number(QRandomGenerator::global()->generate(), 16)))
{
    QJsonObject kept = player.settings().values();
    const QStringList keys = kept.keys();
    for (const QString& key : keys) {
        if (std::ranges::any_of(m_locations.settings,
                                [&](const QString& start) { return key.startsWith(start); }))
            m_settings.insert(key, kept.take(key));
    }
    Settings(store, m_folder + '/' + Settings::fileName).setValues(m_settings);
    for (const QString& file : std::as_const(m_locations.files))
        store.move(player.pathOf(file), m_folder + '/' + file);
    player.settings().setValues(kept);
}

StashedProgress StashedProgress::swapBack() const
{
    StashedProgress newer(*m_player, *m_store, m_locations);
    for (const QString& file : m_locations.files)
        m_store->move(m_folder + '/' + file, m_player->pathOf(file));
    for (auto setting = m_settings.begin(); setting != m_settings.end(); ++setting)
        m_player->settings().setValue(setting.key(), setting.value());
    return newer;
}

} // namespace baibian
