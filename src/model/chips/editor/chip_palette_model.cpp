#include "model/chips/editor/chip_palette_model.h"

#include "paint/chips/chip_colors.h"
#include "paint/chips/chip_painter.h"

namespace baibian::chips {
namespace {

// Tells for each chip of `box` whether it is one of `chips`. The result is empty if `box` lacks any
// of them.
std::vector<bool> findIn(const ChipSet& box, const ChipSet& chips)
{
    std::vector<Shape> wanted;
    for (const Chip& chip : chips.chips())
        wanted.push_back(chip.shape.canonical());
    std::vector<bool> isUsed;
    for (const Chip& chip : box.chips()) {
        const auto found = std::ranges::find(wanted, chip.shape.canonical());
        isUsed.push_back(found != wanted.end());
        if (isUsed.back())
            wanted.erase(found);
    }
    return wanted.empty() ? isUsed : std::vector<bool>();
}

} // namespace

ChipPaletteModel::ChipPaletteModel(PackDocument& document) : m_document(document)
{
    connect(&document, &PackDocument::changed, this, &ChipPaletteModel::follow);
}

QStringList ChipPaletteModel::setNames()
{
    return {tr("Classic"), tr("Dice"), tr("Pentominoes"), tr("Tangram")};
}

int ChipPaletteModel::set() const
{
    const std::vector<SharedChipSet>& sets = ChipSet::namedSets();
    const auto found = std::ranges::find(sets, m_box);
    return found == sets.end() ? -1 : static_cast<int>(found - sets.begin());
}

void ChipPaletteModel::chooseSet(int set)
{
    const SharedChipSet chips = ChipSet::namedSets().at(set);
    const BoardDraft& now = m_document.draft().boardDraft;
    const auto* grid = std::get_if<GridDraft>(&now);
    // Switching between a grid and a tangram starts a new level, so that the existing work is not
    // lost.
    const auto beginAnew = [&](const BoardDraft& blank) {
        if (isBlank(now))
            m_document.setBoardDraft(blank);
        else
            m_document.insert({DraftLevel({}, blank)});
    };
    if (chips == ChipSet::tangram()) {
        if (grid != nullptr)
            beginAnew(TangramDraft::blank());
        return;
    }
    const GridDraft empty = GridDraft::blank(chips);
    if (grid == nullptr || isBlank(now)) {
        beginAnew(empty);
        return;
    }
    const GridDraft kept = grid->withChips(chips);
    m_document.setBoardDraft(
        kept.board.size() >= chips->cellCount()
            ? kept
            : kept.resized(std::max(kept.board.width(), empty.board.width()),
                           std::max(kept.board.height(), empty.board.height())));
}

void ChipPaletteModel::toggle(int chip)
{
    std::vector<int> indices;
    std::vector<Shape> shapes;
    for (int other = 0; other < rowCount(); ++other) {
        if (m_isUsed[other] != (other == chip)) {
            indices.push_back(other);
            shapes.push_back(m_box->chips()[other].shape);
        }
    }
    if (indices.empty())
        return;
    const BoardDraft& now = m_document.draft().boardDraft;
    if (const auto* figure = std::get_if<TangramDraft>(&now))
        m_document.setBoardDraft(figure->withChips(ChipSet::subsetOf(m_box, indices)));
    else
        m_document.setBoardDraft(std::get<GridDraft>(now).withChips(*ChipSet::fromShapes(shapes)));
}

QHash<int, QByteArray> ChipPaletteModel::roleNames() const
{
    return {{ArtRole, "art"}, {ExtentRole, "extent"}, {ColorRole, "color"}, {UsedRole, "used"}};
}

void ChipPaletteModel::follow()
{
    const auto* grid = std::get_if<GridDraft>(&m_document.draft().boardDraft);
    SharedChipSet box = ChipSet::tangram();
    if (grid != nullptr) {
        // The palette keeps its set while that contains all the level's chips, so that a chip taken
        // out can be put back.
        std::vector<SharedChipSet> boxes = ChipSet::namedSets();
        boxes.insert(boxes.begin(), grid->chips->name().empty() ? m_box : grid->chips);
        boxes.push_back(grid->chips);
        // The tangram set is skipped, since its chips have no cells to compare.
        std::erase(boxes, ChipSet::tangram());
        box = *std::ranges::find_if(
            boxes, [&](const SharedChipSet& each) { return !findIn(*each, *grid->chips).empty(); });
        m_isUsed = findIn(*box, *grid->chips);
    } else {
        const Puzzle& mat = std::get<TangramDraft>(m_document.draft().boardDraft).mat;
        m_isUsed.assign(box->size(), false);
        for (const Chip& chip : mat.chipSet().chips())
            m_isUsed[chip.indexInFullSet] = true;
    }
    if (std::exchange(m_box, box) == box && rowCount() > 0) {
        refresh();
        return;
    }
    QList<Row> rows;
    for (const Chip& chip : box->chips()) {
        rows.append(
            {{ArtRole, QVariant::fromValue(ChipPainter(chip))},
             {ExtentRole,
              box->isTangram() ? 3 : std::max({4, chip.shape.width(), chip.shape.height()})},
             {ColorRole, colorOf(chip, *box).value}});
    }
    setRows(rows);
    emit changed();
}

ChipPaletteModel::Row ChipPaletteModel::changingRoles(int chip) const
{
    return {{UsedRole, static_cast<bool>(m_isUsed[chip])}};
}

} // namespace baibian::chips
