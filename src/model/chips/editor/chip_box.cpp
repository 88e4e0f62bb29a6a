#include "model/chips/editor/chip_box.h"

#include "paint/chips/chip_art.h"
#include "paint/chips/chip_colors.h"

namespace baibian::chips {
namespace {

// For each chip of the box, whether it is one of `chips`. Empty if the box lacks any of them.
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

ChipBox::ChipBox(Workbook& workbook) : m_workbook(workbook)
{
    connect(&workbook, &Workbook::changed, this, &ChipBox::follow);
}

QStringList ChipBox::setNames()
{
    return {tr("Classic"), tr("Dice"), tr("Pentominoes"), tr("Tangram")};
}

int ChipBox::set() const
{
    const std::vector<SharedChipSet>& sets = ChipSet::namedSets();
    const auto found = std::ranges::find(sets, m_box);
    return found == sets.end() ? -1 : static_cast<int>(found - sets.begin());
}

void ChipBox::chooseSet(int set)
{
    const SharedChipSet chips = ChipSet::namedSets().at(set);
    const Sketch& now = m_workbook.draft().sketch;
    const auto* grid = std::get_if<GridSketch>(&now);
    // A picture can't become a figure, nor a figure a picture, and neither may be lost.
    const auto beginAnew = [&](const Sketch& blank) {
        if (isBlank(now))
            m_workbook.setSketch(blank);
        else
            m_workbook.insert({Draft({}, blank)});
    };
    if (chips == ChipSet::tangram()) {
        if (grid != nullptr)
            beginAnew(FigureSketch::blank());
        return;
    }
    const GridSketch empty = GridSketch::blank(chips);
    if (grid == nullptr || isBlank(now)) {
        beginAnew(empty);
        return;
    }
    const GridSketch kept{grid->board, chips};
    m_workbook.setSketch(kept.board.size() >= chips->area()
                             ? kept
                             : kept.resized(std::max(kept.board.width(), empty.board.width()),
                                            std::max(kept.board.height(), empty.board.height())));
}

void ChipBox::toggle(int chip)
{
    std::vector<Shape> shapes;
    for (int other = 0; other < rowCount(); ++other) {
        if (m_isUsed[other] != (other == chip))
            shapes.push_back(m_box->chips()[other].shape);
    }
    const auto* grid = std::get_if<GridSketch>(&m_workbook.draft().sketch);
    if (const auto chips = ChipSet::fromShapes(shapes); chips && grid != nullptr)
        m_workbook.setSketch(GridSketch{grid->board, *chips});
}

QHash<int, QByteArray> ChipBox::roleNames() const
{
    return {{ArtRole, "art"}, {ExtentRole, "extent"}, {ColorRole, "color"}, {UsedRole, "used"}};
}

void ChipBox::follow()
{
    const auto* grid = std::get_if<GridSketch>(&m_workbook.draft().sketch);
    SharedChipSet box = ChipSet::tangram();
    if (grid != nullptr) {
        // The box stays while it has all of the level's chips, so that one taken out can be put
        // back.
        std::vector<SharedChipSet> boxes = ChipSet::namedSets();
        boxes.insert(boxes.begin(), grid->chips->name().empty() ? m_box : grid->chips);
        boxes.push_back(grid->chips);
        std::erase(boxes, ChipSet::tangram()); // Its chips have no cells to compare.
        box = *std::ranges::find_if(
            boxes, [&](const SharedChipSet& each) { return !findIn(*each, *grid->chips).empty(); });
        m_isUsed = findIn(*box, *grid->chips);
    }
    if (std::exchange(m_box, box) == box) {
        refresh();
        return;
    }
    QList<Row> rows;
    for (int index = 0; grid != nullptr && index < box->size(); ++index) {
        const Chip& chip = box->chips()[index];
        rows.append({{ArtRole, QVariant::fromValue(ChipArt(chip))},
                     {ExtentRole, std::max(chip.shape.width(), chip.shape.height())},
                     {ColorRole, chipColor(index)}});
    }
    setRows(rows);
    emit changed();
}

ChipBox::Row ChipBox::changingRoles(int chip) const
{
    return {{UsedRole, m_isUsed[chip]}};
}

} // namespace baibian::chips
