#include "support/sandbox.h"

#include "model/games.h"
#include "support/chips_examples.h"

namespace baibian {

Sandbox::Sandbox(const Home& home, FirstLevel firstLevel) : m_controller(foldersOf(home), makeGames)
{
    const bool isNewPlayer = !QFile::exists(home.dataPath("chips/library.json"));
    await([this] { return m_controller.current()->session()->phase() != Session::Loading; });
    if (firstLevel == FirstLevel::AsForANewPlayer)
        return;
    const bool isEditing = !m_controller.settings().value("chips/edited").toString().isEmpty();
    if (isNewPlayer && !isEditing && m_controller.current() == &game())
        goTo("classic", 0);
    game().levelList()->showPackWithId("classic");
    game().demo()->stop();
}

sliding::SlidingGame& Sandbox::showSliding()
{
    m_controller.setCurrent(&sliding());
    await([this] {
        return sliding().session()->phase() != Session::Loading && !sliding().heading().isEmpty();
    });
    return sliding();
}

void Sandbox::switchTo(Player& player)
{
    m_controller.playerManager()->choose(&player);
    awaitPlayerChange();
}

void Sandbox::awaitPlayerChange()
{
    QCoreApplication::sendPostedEvents(m_controller.playerManager());
    await([this] { return m_controller.current()->session()->phase() != Session::Loading; });
}

const GameProgress& Sandbox::progress()
{
    m_controller.showProgress();
    await([this] { return m_controller.progress()->isReady(); });
    m_controller.goBack();
    return m_controller.progress()->all();
}

void Sandbox::solve()
{
    for (const chips::Move& move : chips::adviceFor(position()).line)
        QVERIFY(session().play(move));
}

void Sandbox::awaitHeading(const QString& heading)
{
    await([&] { return game().heading() == heading; });
}

QStringList Sandbox::packTexts(chips::PackListModel::Role role)
{
    const chips::PackListModel& packs = *game().levelList()->packs();
    QStringList texts;
    for (int row = 0; row < packs.rowCount(); ++row)
        texts.append(packs.index(row).data(role).toString());
    return texts;
}

QString Sandbox::progressOf(const QString& packName)
{
    return packTexts(chips::PackListModel::ProgressRole)
        .at(packTexts(chips::PackListModel::NameRole).indexOf(packName));
}

void Sandbox::goTo(const QString& pack, int index)
{
    game().levelList()->showPackWithId(pack);
    game().levelList()->choose(index);
    awaitLevel(pack, index);
}

void Sandbox::askForHint()
{
    const EventLog advised(session(), GameEvent::Advised);
    game().hint();
    await([&] { return !advised.isEmpty(); });
}

void Sandbox::open(const QString& path)
{
    m_controller.openFile(path);
    await([this] { return !m_controller.importer().isBusy(); });
}

void Sandbox::saveAs(const QString& path, const std::function<void()>& ask)
{
    OutputWriter& output = m_controller.output();
    const QObject receiver;
    QObject::connect(&output, &OutputWriter::saveRequested, &receiver,
                     [&](const SaveRequest& request) { request.save(path); });
    ask();
    await([&] { return !output.isBusy(); });
}

void Sandbox::paste(const QString& text)
{
    m_controller.openText(text);
    await([this] { return !m_controller.importer().isBusy(); });
}

void Sandbox::awaitLevel(const QString& pack, int index)
{
    await([&] { return level() == LevelId(pack, index); });
}

} // namespace baibian
