#include "files/chips/draft_pack.h"

#include "engine/chips/notation.h"
#include "files/chips/level_error_text.h"

#include <QJsonArray>

namespace baibian::chips {

DraftLevel::DraftLevel(LocalizedName levelName, BoardDraft levelBoard,
                       LevelPresentation levelDetails)
    : name(std::move(levelName)),
      boardDraft(std::move(levelBoard)),
      details(std::move(levelDetails))
{
    if (auto made = puzzleFrom(boardDraft))
        puzzle = std::move(*made);
    else
        status = LevelStatus::Incomplete;
}

std::optional<DraftPack> DraftPack::fromJson(const QJsonObject& object, DroppedEntries& dropped)
{
    const auto name = LocalizedName::fromJson(object["name"]);
    if (!name)
        dropped.append(LevelErrorText::droppedPackName());

    DraftPack draftPack{name.value_or(LocalizedName()),
                        {},
                        LocalizedName::fromJson(object["author"]).value_or(LocalizedName())};
    const QJsonArray entries = object["drafts"].toArray();
    for (int index = 0; index < entries.size(); ++index) {
        const QJsonObject entry = entries[index].toObject();
        const auto levelName = LocalizedName::fromJson(entry["name"]);
        const auto drop = [&](const QString& cause) {
            dropped.append(
                LevelErrorText::inLevel(index + 1, levelName.value_or(LocalizedName()), cause));
        };
        if (draftPack.drafts.size() == maxDrafts) {
            drop(tr("it and the later levels are past the limit of %L1 in a pack").arg(maxDrafts));
            break;
        }
        const auto boardDraft = parseDraft(entry["sketch"].toString().toStdString());
        if (!boardDraft) {
            drop(tr("its board is invalid"));
            continue;
        }
        if (!levelName)
            drop(tr("its name is not a text, so it is kept without one"));
        DraftLevel& draft = draftPack.drafts.emplace_back(
            levelName.value_or(LocalizedName()), *boardDraft, LevelPresentation::fromJson(entry));
        draft.hidesSolution =
            draft.puzzle && draft.puzzle->isTangram() && entry["hidesSolution"].toBool();
        if (draft.puzzle && entry["solvable"].toBool())
            draft.status = LevelStatus::Solvable;
    }
    return draftPack.drafts.isEmpty() ? std::nullopt : std::optional(draftPack);
}

QJsonObject DraftPack::toJson() const
{
    QJsonArray entries;
    for (const DraftLevel& draft : drafts) {
        QJsonObject entry{{"name", draft.name.toJson()},
                          {"sketch", QString::fromStdString(draftText(draft.boardDraft))},
                          {"solvable", draft.status == LevelStatus::Solvable}};
        draft.details.addTo(entry);
        if (draft.hidesSolution)
            entry.insert("hidesSolution", true);
        entries.append(entry);
    }
    return {{"name", name.toJson()}, {"author", author.toJson()}, {"drafts", entries}};
}

Pack DraftPack::pack() const
{
    Pack playable{name, {}, author};
    for (const DraftLevel& draft : drafts) {
        if (draft.puzzle && draft.status == LevelStatus::Solvable)
            playable.levels.push_back({draft.name, 0, *draft.puzzle, draft.details});
    }
    return playable;
}

int DraftPack::draftOfLevel(int level) const
{
    for (int index = 0; index < drafts.size(); ++index) {
        if (drafts[index].status == LevelStatus::Solvable && level-- == 0)
            return index;
    }
    return 0;
}

int DraftPack::levelOfDraft(int draft) const
{
    if (drafts[draft].status != LevelStatus::Solvable)
        return -1;
    return static_cast<int>(
        std::ranges::count(drafts.first(draft), LevelStatus::Solvable, &DraftLevel::status));
}

} // namespace baibian::chips
