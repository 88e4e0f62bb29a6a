#include "cli/chips/chosen_levels.h"

#include "files/chips/bundled_packs.h"
#include "files/chips/level_file.h"
#include "files/chips/pack_format.h"

#include <QFileInfo>
#include <numeric>

namespace baibian::cli {
namespace {

struct LevelChoice {
    Q_DECLARE_TR_FUNCTIONS(LevelChoice)
};

} // namespace

std::optional<ChosenLevels> ChosenLevels::read(const CommandArguments& arguments, Console& console)
{
    const auto only = arguments.count("level");
    const auto* bundled = chips::BundledPack::find(arguments.operand());
    const bool isBundled =
        bundled != nullptr && !(bundled->prefersFileOfSameName && QFileInfo(bundled->id).isFile());
    auto pack = isBundled ? bundled->read() : chips::parseLevelFile(arguments.operandText());
    if (!pack) {
        console.printError(arguments.operand(), pack.error());
        return std::nullopt;
    }

    const int count = static_cast<int>(pack->levels.size());
    if (only && *only > count)
        throw UsageError{LevelChoice::tr("there is no level %1: the last one is level %2.")
                             .arg(*only)
                             .arg(count)};
    QList<int> numbers(only ? 1 : count);
    std::iota(numbers.begin(), numbers.end(), only.value_or(1));
    return ChosenLevels{std::move(*pack), numbers};
}

void printPack(const chips::Pack& pack, const CommandArguments& arguments, Console& console)
{
    if (arguments.has("json"))
        console.print(chips::packToJson(pack));
    else
        console.print(QString::fromUtf8(chips::packText(pack).trimmed()));
}

} // namespace baibian::cli
