#include "files/chips/bundled_packs.h"

#include "files/chips/level_file.h"

#include <algorithm>

namespace baibian::chips {

const QList<BundledPack>& BundledPack::all()
{
    static const QList<BundledPack> packs{
        {"classic", {"Classic", "经典"}, ":/packs/map.txt"},
        {"tangram", {"Tangram", "七巧板"}, ":/packs/tangram.baibian"},
        {"pentominoes", {"Pentominoes", "五连方"}, ":/packs/pentominoes.baibian"}};
    return packs;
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
