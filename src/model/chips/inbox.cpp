#include "model/chips/inbox.h"

#include "engine/chips/notation.h"
#include "files/chips/bundled_packs.h"
#include "files/core/puzzle_code.h"
#include "model/chips/pack_import.h"
#include "model/chips/timed_search.h"

namespace baibian::chips {

void Inbox::openFile(const QString& path)
{
    m_job.start([path](const std::stop_token& stop) { return PackImport(path, stop); },
                std::bind_front(&Inbox::takeImport, this));
}

void Inbox::openCode(const QString& payload)
{
    using namespace std::chrono_literals;
    if (const auto puzzle = parsePuzzle(payload.toStdString())) {
        m_job.start(std::bind_front(statusOf, *puzzle, 1s),
                    std::bind_front(&Inbox::takePuzzle, this, *puzzle));
        return;
    }
    m_job.cancel();
    m_notices.show(Notices::Kind::Refusal, PuzzleCode::damagedText());
}

void Inbox::takeImport(const PackImport& import)
{
    const bool isFlawless = import.pack() && import.rejections().isEmpty();
    if (import.pack()) {
        emit accepted();
        m_library.add(import.pack());
        emit packArrived(import.pack());
    }
    m_notices.show(isFlawless ? Notices::Kind::Confirmation : Notices::Kind::Refusal,
                   import.summary(), import.rejections());
}

void Inbox::takePuzzle(const Puzzle& puzzle, LevelStatus status)
{
    if (status == LevelStatus::Unsolvable) {
        m_notices.show(Notices::Kind::Refusal,
                       tr("The chips can’t fill the board of this puzzle code in any way."));
        return;
    }
    m_notices.show(Notices::Kind::Confirmation, tr("Opened the puzzle from its code."));
    emit accepted();

    // A level that the player has already keeps its name and its neighbours.
    const QString key = puzzleKey(puzzleText(puzzle));
    QList<SharedPack> packs{m_library.lastLevel().pack};
    for (const BundledPack& bundled : BundledPack::all())
        packs.append(m_library.loaded(bundled.id));
    for (const SharedPack& pack : std::as_const(packs)) {
        if (const qsizetype level = pack->keys.indexOf(key); level >= 0) {
            emit levelArrived({pack, static_cast<int>(level)});
            return;
        }
    }
    m_library.append(PackLibrary::pastedId, {{}, 0, puzzle},
                     std::bind_front(&Inbox::levelArrived, this));
}

} // namespace baibian::chips
