#include "model/chips/chips_game.h"

#include "files/chips/bundled_packs.h"

namespace baibian::chips {

using namespace std::chrono_literals;

ChipsGame::ChipsGame(const Services& services)
    : m_notices(services.notices),
      m_session(services),
      m_library(services.store, services.bulkStore),
      m_supply(m_library),
      m_hand(m_session),
      m_guide(m_session, *this),
      m_table(m_session, m_hand, m_guide),
      m_gallery(m_library, m_supply, m_session),
      m_finds(m_session, services.store)
{
    setUpActions(services.settings);
    connect(&m_session, &Session::opened, this,
            [this] { m_board.setPuzzle(m_session.position().puzzle()); });
    connect(&m_supply, &Supply::made, this, [this](const Place& place) {
        m_gallery.setShown(false);
        goTo(place);
    });
    connect(&m_gallery, &Gallery::chosen, this, &ChipsGame::goTo);
    connect(&m_gallery, &Gallery::packRemoved, this, [this](const SharedPack& pack) {
        m_notices.show(Notices::Kind::Confirmation,
                       tr("Removed “%1” from this list. Your progress in it is kept.")
                           .arg(pack->pack.name.text()));
        if (m_wanted.pack == pack)
            goTo(firstUnsolved(m_library.firstPack()));
    });
    connect(&m_gallery, &Gallery::shownChanged, this, [this] {
        m_hand.putBack();
        m_session.setPaused(Session::Pause::Covered, m_gallery.isShown());
    });
}

QString ChipsGame::heading() const
{
    return m_open.pack ? Gallery::nameOf(m_open) : QString();
}

QString ChipsGame::caption() const
{
    if (!m_open.pack)
        return {};
    const QLocale locale;
    //: A pack's name, a level's number, and how many levels there are
    return tr("%1 · %2 of %3")
        .arg(m_open.pack->pack.name.text(), locale.toString(m_open.level + 1),
             locale.toString(m_open.pack->size()));
}

void ChipsGame::resume()
{
    m_library.resume([this](const Place& place) {
        goTo(place);
        if (m_afterResume)
            std::exchange(m_afterResume, nullptr)();
    });
}

void ChipsGame::newPuzzle()
{
    if (!m_wanted.pack)
        return;
    m_gallery.setShown(false);
    if (m_supply.continueAfter(m_wanted))
        return;
    if (m_wanted.level + 1 < m_wanted.pack->size())
        goTo({m_wanted.pack, m_wanted.level + 1});
    else if (m_wanted.pack->size() > 1)
        goTo(firstUnsolved(m_wanted.pack, m_wanted.level));
    else
        goTo(firstUnsolved(m_library.firstPack()));
}

bool ChipsGame::recognises(const QByteArray& head) const
{
    return head.contains("baibian-pack") || head.contains("gTans v");
}

void ChipsGame::openFile(const QString& path)
{
    whenResumed([this, path] {
        m_opening.start([path](const std::stop_token& stop) { return PackImport(path, stop); },
                        std::bind_front(&ChipsGame::takeImport, this));
    });
}

void ChipsGame::openCode(const QString& payload)
{
    const auto puzzle = parsePuzzle(payload.toStdString());
    if (!puzzle) {
        m_notices.show(Notices::Kind::Refusal,
                       tr("This puzzle code is damaged or cut short. Copy all of it again."));
        return;
    }
    const auto open = [this, puzzle = *puzzle](bool unsolvable) {
        if (unsolvable) {
            m_notices.show(Notices::Kind::Refusal,
                           tr("The chips can’t fill the board of this puzzle code in any way."));
            return;
        }
        m_notices.show(Notices::Kind::Confirmation, tr("Opened the puzzle from its code."));
        m_gallery.setShown(false);
        emit wantsToBeShown();
        const QString key = puzzleKey(puzzleText(puzzle));
        QList<SharedPack> packs{m_wanted.pack};
        for (const BundledPack& bundled : BundledPack::all())
            packs.append(m_library.loaded(bundled.id));
        for (const SharedPack& pack : std::as_const(packs)) {
            if (const qsizetype level = pack->keys.indexOf(key); level >= 0) {
                goTo({pack, static_cast<int>(level)});
                return;
            }
        }
        m_library.append(Library::pastedId, {{}, 0, puzzle},
                         std::bind_front(&ChipsGame::goTo, this));
    };
    whenResumed([this, open, puzzle = *puzzle] {
        m_opening.start(std::bind_front(isUnsolvable, puzzle, 1s), open);
    });
}

void ChipsGame::setUpActions(Settings& settings)
{
    m_levelsAction.setText(tr("&Levels"));
    m_levelsAction.setShortcut(Qt::CTRL | Qt::Key_L);
    connect(&m_levelsAction, &QAction::triggered, this,
            [this] { m_gallery.setShown(!m_gallery.isShown()); });

    m_dailyAction.setText(tr("&Daily puzzle"));
    m_dailyAction.setShortcut(Qt::CTRL | Qt::Key_D);
    connect(&m_dailyAction, &QAction::triggered, this,
            [this] { whenResumed([this] { m_supply.openDaily(QDate::currentDate()); }); });
    m_diceAction.setText(tr("Roll the d&ice"));
    connect(&m_diceAction, &QAction::triggered, this,
            [this] { whenResumed([this] { m_supply.rollDice(); }); });

    constexpr auto quarterTurns = "chips/quarterTurns";
    m_quarterTurnsAction.setText(tr("Quarter &turns (90°)"));
    m_quarterTurnsAction.setCheckable(true);
    connect(&m_quarterTurnsAction, &QAction::toggled, &m_hand, &Hand::setQuarterTurns);
    m_quarterTurnsAction.setChecked(settings.value(quarterTurns).toBool());
    connect(&m_quarterTurnsAction, &QAction::toggled, this,
            [&settings](bool checked) { settings.setValue(quarterTurns, checked); });
}

void ChipsGame::goTo(const Place& place)
{
    m_wanted = place;
    m_session.open(place.pack->keys[place.level], Position(place.pack->puzzle(place.level)),
                   [this, place] {
                       m_open = place;
                       m_library.remember(place);
                       m_gallery.setOpenPlace(place);
                       emit headingChanged();
                   });
}

Place ChipsGame::firstUnsolved(const SharedPack& pack, int except) const
{
    for (int level = 0; level < pack->size(); ++level) {
        if (level != except && !m_session.shelf().records().contains(pack->keys[level]))
            return {pack, level};
    }
    return {pack, 0};
}

void ChipsGame::takeImport(const PackImport& import)
{
    const bool isFlawless = import.pack() && import.rejections().isEmpty();
    m_notices.show(isFlawless ? Notices::Kind::Confirmation : Notices::Kind::Refusal,
                   import.summary(), import.rejections());
    if (!import.pack())
        return;
    m_library.add(import.pack());
    m_gallery.setShown(false);
    emit wantsToBeShown();
    goTo(firstUnsolved(import.pack()));
}

void ChipsGame::whenResumed(std::function<void()> action)
{
    if (m_wanted.pack)
        action();
    else
        m_afterResume = std::move(action);
}

} // namespace baibian::chips
