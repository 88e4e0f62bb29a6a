#include "files/chips/playable_pack.h"

#include "engine/chips/notation.h"
#include "engine/chips/rules.h"
#include "files/core/puzzle_code.h"

namespace baibian::chips {

PlayablePack::PlayablePack(QString packId, Pack validLevels)
    : id(std::move(packId)), pack(std::move(validLevels))
{
    for (const Level& level : pack.levels)
        keys.append(keyOf(*level.puzzle));
}

PlayablePack::PlayablePack(QString packId, const DraftPack& source)
    : PlayablePack(std::move(packId), source.pack())
{
    draftPack = source;
}

QString keyOf(const Puzzle& puzzle)
{
    return puzzleKey(puzzleText(puzzle));
}

QString codeOf(const Puzzle& puzzle)
{
    return puzzleCodeOf<Rules>(puzzleText(puzzle));
}

} // namespace baibian::chips
