#include "files/chips/bundled_packs.h"

#include "files/chips/level_file.h"

#include <algorithm>

namespace baibian::chips {

const QList<BundledPack>& BundledPack::all()
{
    static const QList<BundledPack> packs{
        {"first-steps",
         {"First steps", "第一步"},
         ":/packs/first-steps.baibian",
         "sprout",
         classicId,
         true},
        {"first-tangrams",
         {"First tangrams", "七巧板入门"},
         ":/packs/first-tangrams.baibian",
         "triangles",
         "tangram",
         true},
        {classicId, {"Classic", "经典"}, ":/packs/map.txt", "chips"},
        {"tangram", {"Tangram", "七巧板"}, ":/packs/tangram.baibian", "tangram"},
        {"logic", {"Logic", "推理"}, ":/packs/logic.baibian", "hint", {}, true},
        {"pentominoes", {"Pentominoes", "五连方"}, ":/packs/pentominoes.baibian", "pentomino"}};
    return packs;
}

const BundledPack& BundledPack::replacedLevels()
{
    static const BundledPack pack{
        "earlier", {"Earlier levels", "以前的关卡"}, ":/packs/earlier.baibian", "undo"};
    return pack;
}

const BundledPack* BundledPack::find(const QString& id)
{
    const auto found = std::ranges::find(all(), id, &BundledPack::id);
    return found == all().end() ? nullptr : &*found;
}

Pack BundledPack::read() const
{
    return {name, readLevelFile(resource)->levels};
}

} // namespace baibian::chips
