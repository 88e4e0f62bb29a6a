#include "engine/chips/notation.h"

#include "engine/core/text.h"

#include <algorithm>

namespace baibian::chips {
namespace {

// Puzzle codes use letters for cells, because shells and chat programs treat a pack's characters as
// markup.
constexpr std::string_view marks = ".#_/";
constexpr std::string_view letters = "oxn/";

std::string translateCharacters(std::string text, std::string_view from, std::string_view to)
{
    for (char& character : text) {
        const std::size_t index = from.find(character);
        const bool isGivenChip = character >= 'A' && character <= 'Z';
        if (!isGivenChip)
            character = index == std::string_view::npos ? '?' : to[index];
    }
    return text;
}

std::string rowsText(const std::vector<std::string>& rows)
{
    return translateCharacters(join(rows, '/'), marks, letters);
}

std::vector<std::string> parseRows(const std::string& text)
{
    return split(translateCharacters(text, letters, marks), '/');
}

std::string chipsText(const ChipSet& chipSet)
{
    if (!chipSet.name().empty())
        return chipSet.name();
    if (chipSet.isTangram())
        return join(chipSet.kindNames(), '+');
    std::vector<std::string> drawings;
    for (const Chip& chip : chipSet.chips())
        drawings.push_back(rowsText(chip.shape.rows()));
    return join(drawings, '+');
}

SharedChipSet parseChips(const std::string& text)
{
    if (SharedChipSet named = ChipSet::named(text))
        return named;
    std::vector<Shape> shapes;
    for (const std::string& drawing : split(text, '+')) {
        const auto shape = Shape::fromRows(parseRows(drawing));
        if (!shape)
            return nullptr;
        shapes.push_back(*shape);
    }
    const auto chipSet = ChipSet::fromShapes(shapes);
    return chipSet ? *chipSet : nullptr;
}

std::string outlineText(const Outline& outline)
{
    std::vector<std::string> polygons;
    for (const Polygon& polygon : outline) {
        std::vector<std::string> corners;
        for (const Point corner : polygon)
            corners.push_back(numberText(corner.x) + ':' + numberText(corner.y));
        polygons.push_back(join(corners, '/'));
    }
    return join(polygons, '+');
}

std::optional<Puzzle> parseTangram(const std::string& outlineField, const std::string& stepField,
                                   const std::string& chipsField)
{
    Outline outline;
    for (const std::string& polygon : split(outlineField, '+')) {
        outline.emplace_back();
        for (const std::string& corner : split(polygon, '/')) {
            const std::vector<std::string> numbers = split(corner, ':');
            const auto x = parseNumber<double>(numbers.front());
            const auto y = parseNumber<double>(numbers.back());
            if (numbers.size() != 2 || !x || !y)
                return std::nullopt;
            outline.back().push_back({*x, *y});
        }
    }
    const auto silhouette =
        Silhouette::fromOutline(std::move(outline), parseNumber<Angle>(stepField).value_or(0));
    const SharedChipSet chipSet = chipsField == ChipSet::tangram()->name()
                                      ? ChipSet::tangram()
                                      : ChipSet::tangramOf(split(chipsField, '+'));
    if (!silhouette || !chipSet)
        return std::nullopt;
    const auto puzzle = Puzzle::make(*silhouette, chipSet);
    return puzzle ? std::optional(*puzzle) : std::nullopt;
}

std::string gridText(const GridDraft& grid)
{
    return join({"grid", rowsText(grid.rows()), chipsText(*grid.chips)}, ',');
}

std::optional<GridDraft> parseGrid(const std::vector<std::string>& fields)
{
    if (fields.size() != 3 || fields[0] != "grid")
        return std::nullopt;
    const SharedChipSet chipSet = parseChips(fields[2]);
    if (!chipSet)
        return std::nullopt;
    const auto grid = GridDraft::fromRows(parseRows(fields[1]), chipSet);
    return grid ? std::optional(*grid) : std::nullopt;
}

// Writes the chips on a mat as the digits of their indices in the whole tangram.
std::string matChipsText(const ChipSet& chipSet)
{
    std::string digits;
    for (const Chip& chip : chipSet.chips())
        digits += numberText(chip.indexInFullSet);
    return digits;
}

SharedChipSet parseMatChips(const std::string& digits)
{
    std::vector<int> indices;
    for (int index = 0; index < ChipSet::tangram()->size(); ++index) {
        if (digits.find(numberText(index)) != std::string::npos)
            indices.push_back(index);
    }
    return indices.empty() ? ChipSet::tangram() : ChipSet::subsetOf(ChipSet::tangram(), indices);
}

} // namespace

std::string puzzleText(const Puzzle& puzzle)
{
    if (puzzle.isMat())
        return join({"table", numberText(static_cast<int>(puzzle.bounds().width())),
                     chipsText(puzzle.chipSet())},
                    ',');
    if (puzzle.isTangram()) {
        return join({"shape", outlineText(puzzle.silhouette().outline()),
                     numberText(puzzle.turnStep()), chipsText(puzzle.chipSet())},
                    ',');
    }
    return gridText(GridDraft::of(puzzle));
}

std::optional<Puzzle> parseMat(std::string_view text)
{
    const std::vector<std::string> fields = split(text, ',');
    const SharedChipSet chips =
        fields.size() == 3 && fields[0] == "table" ? parseChips(fields[2]) : nullptr;
    if (!chips)
        return std::nullopt;
    const auto mat = Puzzle::makeMat(parseNumber<int>(fields[1]).value_or(0), eighthTurn, chips);
    return mat ? std::optional(*mat) : std::nullopt;
}

std::optional<Puzzle> parsePuzzle(std::string_view text)
{
    const std::vector<std::string> fields = split(text, ',');
    if (fields.size() == 4 && fields[0] == "shape")
        return parseTangram(fields[1], fields[2], fields[3]);
    const auto grid = parseGrid(fields);
    if (!grid)
        return std::nullopt;
    const auto puzzle = puzzleFrom(*grid);
    return puzzle ? std::optional(*puzzle) : std::nullopt;
}

std::string moveText(const Move& move)
{
    return join({move.kind == Move::Kind::Drop ? "drop" : "turn", numberText(move.chip),
                 numberText(move.pose.centre.x), numberText(move.pose.centre.y),
                 numberText(move.pose.angle), move.pose.mirrored ? "1" : "0"},
                ',');
}

std::optional<Move> parseMove(std::string_view text)
{
    const std::vector<std::string> fields = split(text, ',');
    if (fields.size() != 6 || (fields[0] != "drop" && fields[0] != "turn")
        || (fields[5] != "0" && fields[5] != "1"))
        return std::nullopt;
    const auto chip = parseNumber<int>(fields[1]);
    const auto x = parseNumber<double>(fields[2]);
    const auto y = parseNumber<double>(fields[3]);
    const auto angle = parseNumber<Angle>(fields[4]);
    if (!chip || !x || !y || !angle)
        return std::nullopt;
    return Move{fields[0] == "drop" ? Move::Kind::Drop : Move::Kind::Turn, *chip,
                Pose{{*x, *y}, *angle, fields[5] == "1"}};
}

std::string placedChipsText(const PlacedChips& placedChips)
{
    std::vector<std::string> drops;
    for (const PlacedChip& placedChip : placedChips)
        drops.push_back(moveText({Move::Kind::Drop, placedChip.chip, placedChip.pose}));
    return join(drops, ' ');
}

std::optional<PlacedChips> parsePlacedChips(std::string_view text, const Puzzle& puzzle)
{
    PlacedChips placedChips;
    for (const std::string& drop : text.empty() ? std::vector<std::string>() : split(text, ' ')) {
        const auto move = parseMove(drop);
        if (!move || !isPossible(puzzle, *move)
            || std::ranges::count(placedChips, move->chip, &PlacedChip::chip) > 0)
            return std::nullopt;
        placedChips.push_back({move->chip, move->pose});
    }
    return placedChips;
}

std::string draftText(const BoardDraft& boardDraft)
{
    if (const auto* grid = std::get_if<GridDraft>(&boardDraft))
        return gridText(*grid);
    const auto& [mat, lying] = std::get<TangramDraft>(boardDraft);
    std::vector<std::string> fields{"mat", numberText(mat.bounds().width()),
                                    numberText(mat.turnStep()), placedChipsText(lying)};
    if (mat.chipCount() < mat.fullSet()->size())
        fields.push_back(matChipsText(mat.chipSet()));
    return join(fields, ';');
}

std::optional<BoardDraft> parseDraft(std::string_view text)
{
    const std::vector<std::string> fields = split(text, ';');
    if (fields.size() < 4 || fields[0] != "mat")
        return parseGrid(split(text, ','));
    const auto mat = Puzzle::makeMat(parseNumber<int>(fields[1]).value_or(0),
                                     parseNumber<Angle>(fields[2]).value_or(0),
                                     parseMatChips(fields.size() > 4 ? fields[4] : ""));
    const auto lying = mat ? parsePlacedChips(fields[3], *mat) : std::nullopt;
    return lying ? std::optional<BoardDraft>(TangramDraft{*mat, *lying}) : std::nullopt;
}

} // namespace baibian::chips
