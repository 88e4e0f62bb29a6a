<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BoardImport</name>
    <message numerus="yes">
        <source>Opened %Ln board(s) from “%1”.</source>
        <translation>
            <numerusform>Opened %Ln board from “%1”.</numerusform>
            <numerusform>Opened %Ln boards from “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln board(s) from “%1”, and left out %2:</source>
        <translation>
            <numerusform>Opened %Ln board from “%1”, and left out %2:</numerusform>
            <numerusform>Opened %Ln boards from “%1”, and left out %2:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardParser</name>
    <message numerus="yes">
        <source>%n number(s) can’t make a square; put / between the rows</source>
        <translation>
            <numerusform>%n number can’t make a square; put / between the rows</numerusform>
            <numerusform>%n numbers can’t make a square; put / between the rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n number(s), but row 1 has %2</source>
        <translation>
            <numerusform>row %1 has %n number, but row 1 has %2</numerusform>
            <numerusform>row %1 has %n numbers, but row 1 has %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardReport</name>
    <message numerus="yes">
        <source>Board %1: %n move(s), the shortest</source>
        <translation>
            <numerusform>Board %1: %n move, the shortest</numerusform>
            <numerusform>Board %1: %n moves, the shortest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1: %n move(s), the best found</source>
        <translation>
            <numerusform>Board %1: %n move, the best found</numerusform>
            <numerusform>Board %1: %n moves, the best found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyPanel</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndlessPanel</name>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FallingCommands</name>
    <message numerus="yes">
        <source>%1 rows a game over %n game(s); %2 pieces in %3 s</source>
        <translation>
            <numerusform>%1 rows a game over %n game; %2 pieces in %3 s</numerusform>
            <numerusform>%1 rows a game over %n games; %2 pieces in %3 s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiguresFormat</name>
    <message numerus="yes">
        <source>the figure has %n chip(s) instead of 7</source>
        <translation>
            <numerusform>the figure has %n chip instead of 7</numerusform>
            <numerusform>the figure has %n chips instead of 7</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GomokuCommands</name>
    <message numerus="yes">
        <source>%n turning point(s)</source>
        <translation>
            <numerusform>%n turning point</numerusform>
            <numerusform>%n turning points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelErrorText</name>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but row 1 has %2</source>
        <translation>
            <numerusform>row %1 has %n cell, but row 1 has %2</numerusform>
            <numerusform>row %1 has %n cells, but row 1 has %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to fill, but the chips cover %1</source>
        <translation>
            <numerusform>%n cell to fill, but the chips cover %1</numerusform>
            <numerusform>%n cells to fill, but the chips cover %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelPickerScreen</name>
    <message numerus="yes">
        <source>%n level(s) on the sheet</source>
        <translation>
            <numerusform>%n level on the sheet</numerusform>
            <numerusform>%n levels on the sheet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapFormat</name>
    <message numerus="yes">
        <source>%n value(s), but a level has %1</source>
        <translation>
            <numerusform>%n value, but a level has %1</numerusform>
            <numerusform>%n values, but a level has %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackImport</name>
    <message numerus="yes">
        <source>Opened %Ln level(s) from “%1”.</source>
        <translation>
            <numerusform>Opened %Ln level from “%1”.</numerusform>
            <numerusform>Opened %Ln levels from “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln level(s) from “%1”, and left out %2:</source>
        <translation>
            <numerusform>Opened %Ln level from “%1”, and left out %2:</numerusform>
            <numerusform>Opened %Ln levels from “%1”, and left out %2:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackTile</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n badge</numerusform>
            <numerusform>%n badges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n badge</numerusform>
            <numerusform>%n badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message numerus="yes">
        <source>No chip that is left can cover the %n shaded cell(s).</source>
        <translation>
            <numerusform>No chip that is left can cover the shaded cell.</numerusform>
            <numerusform>No chip that is left can cover the shaded cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No chips that are left add up to the %n shaded cell(s).</source>
        <translation>
            <numerusform>No chips that are left add up to the shaded cell.</numerusform>
            <numerusform>No chips that are left add up to the %n shaded cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then no other chip could cover the %n shaded cell(s).</source>
        <translation>
            <numerusform>Then no other chip could cover the shaded cell.</numerusform>
            <numerusform>Then no other chip could cover the shaded cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then no other chips would add up to the %n shaded cell(s).</source>
        <translation>
            <numerusform>Then no other chips would add up to the shaded cell.</numerusform>
            <numerusform>Then no other chips would add up to the %n shaded cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordImport</name>
    <message numerus="yes">
        <source>Opened %Ln game(s) from “%1”, and left out %2:</source>
        <translation>
            <numerusform>Opened %Ln game from “%1”, and left out %2:</numerusform>
            <numerusform>Opened %Ln games from “%1”, and left out %2:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message numerus="yes">
        <source>%1 · %n move(s)</source>
        <translation>
            <numerusform>%1 · %n move</numerusform>
            <numerusform>%1 · %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorksheetLevelPanel</name>
    <message numerus="yes">
        <source>%n level(s) on the sheet</source>
        <translation>
            <numerusform>%n level on the sheet</numerusform>
            <numerusform>%n levels on the sheet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorksheetScreen</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::chips::ExportController</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, without %n draft(s)</source>
        <translation>
            <numerusform>%1, without %n draft</numerusform>
            <numerusform>%1, without %n drafts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::chips::FoundSolutionsModel</name>
    <message numerus="yes">
        <source>You have found %n solution(s) of this level.</source>
        <translation>
            <numerusform>You have found %n solution of this level.</numerusform>
            <numerusform>You have found %n solutions of this level.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::chips::LevelChecker</name>
    <message numerus="yes">
        <source>%n open cell(s) too many: the chips cover %1.</source>
        <translation>
            <numerusform>%n open cell too many: the chips cover %1.</numerusform>
            <numerusform>%n open cells too many: the chips cover %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open cell(s) too few: the chips cover %1.</source>
        <translation>
            <numerusform>%n open cell too few: the chips cover %1.</numerusform>
            <numerusform>%n open cells too few: the chips cover %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lay %n more chip(s) on the mat.</source>
        <translation>
            <numerusform>Lay %n more chip on the mat.</numerusform>
            <numerusform>Lay %n more chips on the mat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::chips::LevelListModel</name>
    <message numerus="yes">
        <source>%n draft(s)</source>
        <translation>
            <numerusform>%n draft</numerusform>
            <numerusform>%n drafts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::chips::LevelSimplifier</name>
    <message numerus="yes">
        <source>With %n chip(s) given, no guess is needed.</source>
        <translation>
            <numerusform>With %n chip given, no guess is needed.</numerusform>
            <numerusform>With %n chips given, no guess is needed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::gomoku::GameListModel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::sliding::TileHintPresenter</name>
    <message numerus="yes">
        <source>A shortest way: %n move(s) to go</source>
        <translation>
            <numerusform>A shortest way: %n move to go</numerusform>
            <numerusform>A shortest way: %n moves to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One way to solve it: %n move(s) to go</source>
        <translation>
            <numerusform>One way to solve it: %n move to go</numerusform>
            <numerusform>One way to solve it: %n moves to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n more move(s).</source>
        <translation>
            <numerusform>The shortest way takes %n more move.</numerusform>
            <numerusform>The shortest way takes %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n more move(s).</source>
        <translation>
            <numerusform>It can be done in %n more move.</numerusform>
            <numerusform>It can be done in %n more moves.</numerusform>
        </translation>
    </message>
</context>
</TS>
