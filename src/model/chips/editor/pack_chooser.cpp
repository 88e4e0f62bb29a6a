#include "model/chips/editor/pack_chooser.h"

#include "engine/chips/rules.h"
#include "files/chips/timed_search.h"

namespace baibian::chips {

PackChooser::PackChooser(PackLibrary& library, PackDocument& document, const AppServices& services)
    : m_library(library),
      m_document(document),
      m_notices(services.notices),
      m_screen(services.screens, gameId<Rules>(), AppScreen::Kind::Sheet,
               "chips/editor/PackChooserSheet.qml")
{
}

void PackChooser::showForLevel(const LevelRef& level)
{
    show(level, level.pack->id);
}

void PackChooser::showForDraft()
{
    show({}, m_document.id());
}

QString PackChooser::levelName() const
{
    return m_level.pack ? m_level.name()
                        : nameOrNumber(m_document.levelName(), m_document.current() + 1);
}

QStringList PackChooser::packNames() const
{
    QStringList names;
    for (const PackLibrary::Entry& entry : m_targets)
        names.append(entry.name.isEmpty() ? tr("Unnamed") : entry.name.text());
    return names << tr("A new pack");
}

void PackChooser::show(const LevelRef& level, const QString& sourceId)
{
    m_document.flush();
    m_level = level;
    m_targets = m_library.ownEntries();
    m_targets.removeIf([&](const PackLibrary::Entry& entry) { return entry.id == sourceId; });
    std::ranges::reverse(m_targets);
    emit changed();
    m_screen.setShown(true);
}

void PackChooser::transfer(int row, bool removesOriginal)
{
    m_screen.dismiss();
    const auto add = [this, removesOriginal,
                      id = m_targets.value(row).id](const DraftLevel& draft) {
        m_library.load(
            id, [=, this](const SharedPack& target) { addTo(target, draft, removesOriginal); });
    };
    if (!m_level.pack) {
        add(m_document.draft());
    } else if (const auto& source = m_level.pack->draftPack) {
        add(source->drafts[source->draftOfLevel(m_level.level)]);
    } else {
        m_copyThread.run(
            [level = m_level.pack->pack.levels[m_level.level]] {
                return draftsOf({level}, {}).first();
            },
            this, add);
    }
}

void PackChooser::addTo(const SharedPack& target, const DraftLevel& draft, bool removesOriginal)
{
    const QString name = levelName();
    const std::optional<DraftPack> stored = target ? target->draftPack : std::nullopt;
    const bool exists = stored.has_value();
    DraftPack pack = stored.value_or(DraftPack{m_library.unusedOwnName()});
    if (pack.drafts.size() >= DraftPack::maxDrafts) {
        m_notices.show(Notices::Kind::Refusal,
                       tr("“%1” is full: a pack holds up to %2 levels.")
                           .arg(pack.name.text(), QLocale().toString(DraftPack::maxDrafts)));
        return;
    }
    pack.drafts.append(draft);
    pack.drafts.last().details.world = {};
    // If the document holds the target pack, its next save would drop a level that it didn't
    // insert.
    if (exists && target->id == m_document.id()) {
        m_document.setCurrent(m_document.rowCount() - 1);
        m_document.insert({pack.drafts.last()});
        m_document.flush();
    } else {
        m_library.add(std::make_shared<const PlayablePack>(
            exists ? target->id : PackLibrary::newOwnId(), pack));
    }
    // Another level may have been selected while the target was being read.
    const bool isMoved = removesOriginal && m_document.draft().boardDraft == draft.boardDraft;
    if (isMoved)
        m_document.remove();
    m_notices.show(Notices::Kind::Confirmation,
                   (isMoved ? tr("Moved “%1” to “%2”.") : tr("Added “%1” to “%2”."))
                       .arg(name, pack.name.text()));
}

} // namespace baibian::chips
