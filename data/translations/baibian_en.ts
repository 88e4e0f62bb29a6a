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
    <name>MatchPlayerInfo</name>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n round won</numerusform>
            <numerusform>%n rounds won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MethodReport</name>
    <message numerus="yes">
        <source>Board %1: %n stage(s)</source>
        <translation>
            <numerusform>Board %1: %n stage</numerusform>
            <numerusform>Board %1: %n stages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ModeText</name>
    <message numerus="yes">
        <source>Clear %n row(s).</source>
        <translation>
            <numerusform>Clear the row.</numerusform>
            <numerusform>Clear %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s) with one piece.</source>
        <translation>
            <numerusform>Clear a row with one piece.</numerusform>
            <numerusform>Clear %n rows with one piece.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear a row with each of %n piece(s), one after another.</source>
        <translation>
            <numerusform>Clear a row with one piece.</numerusform>
            <numerusform>Clear a row with each of %n pieces, one after another.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s) with a T-spin.</source>
        <translation>
            <numerusform>Clear a row with a T-spin.</numerusform>
            <numerusform>Clear %n rows with a T-spin.</numerusform>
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
    <name>RecordImportResult</name>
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
    <name>ResultText</name>
    <message numerus="yes">
        <source>%n row(s) sent</source>
        <translation>
            <numerusform>%n row sent</numerusform>
            <numerusform>%n rows sent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grey row(s)</source>
        <translation>
            <numerusform>%n grey row</numerusform>
            <numerusform>%n grey rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n fault</numerusform>
            <numerusform>%n faults</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VersusSetupScreen</name>
    <message numerus="yes">
        <source>%2 starts with %1 grey rows, gets faster pieces, and sends %n row(s) fewer with each attack.</source>
        <translation>
            <numerusform>%2 starts with %1 grey rows, gets faster pieces, and sends one row fewer with each attack.</numerusform>
            <numerusform>%2 starts with %1 grey rows, gets faster pieces, and sends %n rows fewer with each attack.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WellWithHoldAndNext</name>
    <message numerus="yes">
        <source>%n row(s) waiting</source>
        <translation>
            <numerusform>%n row waiting</numerusform>
            <numerusform>%n rows waiting</numerusform>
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
    <name>WorksheetLevelPickerScreen</name>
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
    <name>baibian::falling::PastGamesBrowser</name>
    <message numerus="yes">
        <source>Times for %n grey row(s) · best %1</source>
        <translation>
            <numerusform>Times for %n grey row · best %1</numerusform>
            <numerusform>Times for %n grey rows · best %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::falling::ReplayViewer</name>
    <message numerus="yes">
        <source>Finesse fault: %n key(s) would have steered this piece.</source>
        <translation>
            <numerusform>Finesse fault: one key would have steered this piece.</numerusform>
            <numerusform>Finesse fault: %n keys would have steered this piece.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::falling::Scoreboard</name>
    <message numerus="yes">
        <source>%n sent</source>
        <translation>
            <numerusform>%n sent</numerusform>
            <numerusform>%n sent</numerusform>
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
    <name>baibian::sliding::SolveHistoryController</name>
    <message numerus="yes">
        <source>%n move(s) · %1 TPS</source>
        <translation>
            <numerusform>%n move · %1 TPS</numerusform>
            <numerusform>%n moves · %1 TPS</numerusform>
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
