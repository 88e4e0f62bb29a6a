<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 needs a whole number from 1 up, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChipColors</name>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>magenta</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChipNames</name>
    <message>
        <source>dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>domino</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>short bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>long bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 %2</source>
        <extracomment>A colour and a shape</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChipsCommands</name>
    <message>
        <source>there is no level %1: the last one is level %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map.txt, a pack, - for standard input, or the name of a bundled pack: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only level N, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each level MS milliseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the solutions of each level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count turned and mirrored copies of a solution once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says whether each level is valid and solvable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a solution of each level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChipsHelp</name>
    <message>
        <source>The green cells draw a picture. Fill all the blue cells around it with the chips. Any exact filling wins, and every level has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a chip anywhere. Where it fits, it snaps to the grid. A chip with a cross doesn’t fit, and doesn’t count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click turns a chip by 45°, even while you drag it. Shift turns it back. The wheel and the handles turn it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click mirrors it from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint and Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint names a chip, and then its place. At a dead end it names the chips to lift. The coach says after each move whether the board can still be filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps as many of your chips as it can, and one undo takes it back. Times won with any help are kept apart, as assisted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab, 1–9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick it up, put it down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it by one cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it, turn it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChipsPage</name>
    <message>
        <source>Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a chip · right-click turns it · double-click flips it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CoachSwitch</name>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Codes</name>
    <message>
        <source>This puzzle code is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a puzzle code. A code starts with “baibian:”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle code needs a newer version of Baibian.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use N threads, instead of one for each core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1 %2” takes one %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A box of puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with this game: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map.txt, a pack or a puzzle code to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one file or puzzle code can be opened at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game “%1”. Choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FlawText</name>
    <message>
        <source>it has no cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1×%1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but row 1 has %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2 has “%3”, but only . # and _ may be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cells don’t all join along their sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there must be 1 to %1 chips, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to fill, but the chips cover %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the chips can’t fill this board in any way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds more than the limit of %L1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its name is longer than the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file and your progress stay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Handles</name>
    <message>
        <source>Turn back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best, assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelCard</name>
    <message>
        <source>%1, assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begun</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelReport</name>
    <message>
        <source>time ran out before a solution was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time ran out; solutions so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapFormat</name>
    <message>
        <source>value %1 is “%2”, but must be 0 or 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n value(s), but a level has %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it is neither a pack nor a map.txt with 36 values a line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MessagePill</name>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoticeCard</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>it must be a list of rows, such as [&quot;##&quot;, &quot;#.&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this version has no chip set “%1”, only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“chips” must be the name of a set, or a list of chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chip %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“name” must be a text, or one text for each language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this version can’t play tangram levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no “board”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>board: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comma stands before a closing bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a pack, which has &quot;format&quot;: &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a newer version of Baibian</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackImport</name>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can’t open “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can’t open “%1”: none of its levels can be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln level(s) from “%1”.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln level(s) from “%1”, and left out %2:</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Usage: baibian-cli GAME COMMAND [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks and solves Baibian’s puzzles. Every command has --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baibian-cli: there is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your best time with help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best time yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a little help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All by yourself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>the file can’t be written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableKeys</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>baibian::MainWindow</name>
    <message>
        <source>Baibian</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>baibian::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy puzzle code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste puzzle code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Baibian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle code copied. Paste it into any Baibian to play this puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Baibian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box of puzzles. Every puzzle is solvable, help starts from your own position, and no game is ever lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>baibian::Shell</name>
    <message>
        <source>This puzzle code is for a game that this version doesn’t have.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>baibian::SingleInstance</name>
    <message>
        <source>Baibian is already running, but doesn’t answer. Close it and try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>baibian::Store</name>
    <message>
        <source>A saved file comes from a newer version of Baibian. It is kept unchanged as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved file could not be read. It is kept as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder can’t be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baibian can’t save to %1 (%2). You can play on, but progress is kept only until you quit, unless saving works again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>baibian::chips::ChipsGame</name>
    <message>
        <source>Removed “%1” from this list. Your progress in it is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A pack&apos;s name, a level&apos;s number, and how many levels there are</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle code is damaged or cut short. Copy all of it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chips can’t fill the board of this puzzle code in any way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened the puzzle from its code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarter &amp;turns (90°)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>baibian::chips::Gallery</name>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>baibian::chips::Guide</name>
    <message>
        <source>A fresh start. Undo brings your chips back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is one answer. Undo takes it back, so that you can try it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is still solvable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end: the other chips can’t fill the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end. Lift %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1 next. Hint again shows where.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip %1, and put it on the outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %1 on the outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chips can’t fill this board in any way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end. Lift a few chips and ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is too big to tell yet. Place more chips and ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That chip doesn’t fit there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That chip is diagonal: turn it once more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
