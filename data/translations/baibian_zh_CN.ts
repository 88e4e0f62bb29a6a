<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AppCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Import players…</source>
        <translation>导入玩家(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export everything…</source>
        <translation>导出全部(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>谁在玩？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>进度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>计时(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
</context>
<context>
    <name>AverageTable</name>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>%1 次</translation>
    </message>
</context>
<context>
    <name>BadgeTile</name>
    <message>
        <source>Earned</source>
        <translation>已获得</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>尚未获得</translation>
    </message>
</context>
<context>
    <name>BeforeAndAfterPicture</name>
    <message>
        <source>The goal is to cover all that is blue.</source>
        <translation>目标是盖住所有蓝色部分。</translation>
    </message>
</context>
<context>
    <name>BlockPuzzlesScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Solved. %1</source>
        <translation>已解开。%1</translation>
    </message>
</context>
<context>
    <name>BoardImport</name>
    <message>
        <source>it is solved already</source>
        <translation>它已经拼好了</translation>
    </message>
    <message>
        <source>Can’t play this sliding board: %1.</source>
        <translation>无法玩这盘滑块拼图：%1。</translation>
    </message>
    <message>
        <source>none of its boards can be played</source>
        <translation>其中没有能玩的棋盘</translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln board(s) from “%1”.</source>
        <translation>
            <numerusform>已从“%1”打开 %Ln 个棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln board(s) from “%1”, and left out %2:</source>
        <translation>
            <numerusform>已从“%1”打开 %Ln 个棋盘，另有 %2 个被略过：</numerusform>
        </translation>
    </message>
    <message>
        <source>its code is damaged or cut short</source>
        <translation>分享码已损坏或不完整</translation>
    </message>
</context>
<context>
    <name>BoardListText</name>
    <message>
        <source>it holds more than the limit of %L1 boards</source>
        <translation>盘数超过了 %L1 的上限</translation>
    </message>
    <message>
        <source>it holds no board such as 1 2 3/4 0 6/7 5 8</source>
        <translation>其中没有形如 1 2 3/4 0 6/7 5 8 的棋盘</translation>
    </message>
    <message>
        <source>its size is given as %1, but it has %2 columns and %3 rows</source>
        <translation>尺寸写的是 %1，但实际有 %2 列 %3 行</translation>
    </message>
    <message>
        <source>it has no blank, or rows are missing; write the blank as 0</source>
        <translation>没有空位，或者缺了几排；请把空位写成 0</translation>
    </message>
</context>
<context>
    <name>BoardParser</name>
    <message>
        <source>it is longer than the limit of %L1 characters</source>
        <translation>长度超过了 %L1 个字符的上限</translation>
    </message>
    <message>
        <source>no moves lead to the goal; swapping any two tiles would make it solvable</source>
        <translation>怎么移动都拼不成；交换任意两块就有解了</translation>
    </message>
    <message>
        <source>no moves lead to the goal 0, 1, 2, …; without --goal blank-first it can be solved</source>
        <translation>无法到达目标 0, 1, 2, …；去掉 --goal blank-first 即可求解</translation>
    </message>
    <message>
        <source>no moves lead to the goal, unless two tiles are swapped. It is solvable only towards the goal 0, 1, 2, … of research papers, which “baibian-cli sliding solve --goal blank-first” uses</source>
        <translation>除非交换两个滑块，否则无法到达目标。它只能到达研究论文中的目标 0, 1, 2, …，可用“baibian-cli sliding solve --goal blank-first”求解</translation>
    </message>
    <message>
        <source>“%1” is not a tile’s number</source>
        <translation>“%1”不是图块的编号</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) can’t make a square; put / between the rows</source>
        <translation>
            <numerusform>%n 个数排不成正方形；请用 / 分隔各行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n number(s), but row 1 has %2</source>
        <translation>
            <numerusform>第 %1 行有 %n 个数，而第 1 行有 %2 个</numerusform>
        </translation>
    </message>
    <message>
        <source>it is %1×%2, but each side must be from %3 to %4</source>
        <translation>大小是 %1×%2，但边长应为 %3 到 %4</translation>
    </message>
    <message>
        <source>it has a %1, but its numbers go from 0 (the blank) to %2</source>
        <translation>其中有 %1，但编号应为 0（空位）到 %2</translation>
    </message>
    <message>
        <source>%1 appears more than once, and %2 is missing</source>
        <translation>%1 重复出现，而 %2 缺失</translation>
    </message>
</context>
<context>
    <name>BoardReport</name>
    <message>
        <source>Board %1: invalid</source>
        <translation>第 %1 盘：无效</translation>
    </message>
    <message>
        <source>Board %1: unsolvable</source>
        <translation>第 %1 盘：无解</translation>
    </message>
    <message numerus="yes">
        <source>Board %1: %n move(s), the shortest</source>
        <translation>
            <numerusform>第 %1 盘：%n 步，已是最短</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1: %n move(s), the best found</source>
        <translation>
            <numerusform>第 %1 盘：%n 步，是找到的最好解法</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Row %1, column %2: fixed</source>
        <translation>第 %1 行第 %2 列：固定</translation>
    </message>
    <message>
        <source>Row %1, column %2: open</source>
        <translation>第 %1 行第 %2 列：空格</translation>
    </message>
    <message>
        <source>Row %1, column %2: given chip</source>
        <translation>第 %1 行第 %2 列：已给出的拼块</translation>
    </message>
</context>
<context>
    <name>CalendarDay</name>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>CellView</name>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>危险</translation>
    </message>
</context>
<context>
    <name>ChipColors</name>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>草绿色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>洋红色</translation>
    </message>
    <message>
        <source>crimson</source>
        <translation>深红色</translation>
    </message>
</context>
<context>
    <name>ChipHandleRing</name>
    <message>
        <source>Turn back</source>
        <translation>反向旋转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
</context>
<context>
    <name>ChipHintText</name>
    <message>
        <source>Move %1 a little.</source>
        <translation>把%1挪一点点。</translation>
    </message>
    <message>
        <source>Only %1 is left.</source>
        <translation>只剩%1了。</translation>
    </message>
    <message>
        <source>Try %1: that is one good move of several.</source>
        <translation>试试%1吧，这是几种好放法中的一种。</translation>
    </message>
    <message>
        <source>the lit cell</source>
        <translation>发亮的格子</translation>
    </message>
    <message>
        <source>Put %1 on the outline.</source>
        <translation>把%1放到虚线处。</translation>
    </message>
    <message>
        <source>Flip %1, and put it on the outline.</source>
        <translation>把%1翻转后放到虚线处。</translation>
    </message>
    <message>
        <source>Turn %1, and put it on the outline.</source>
        <translation>旋转%1，再放到虚线处。</translation>
    </message>
    <message>
        <source>Dead end. Lift %1.</source>
        <translation>这样拼不满。请拿走%1。</translation>
    </message>
    <message>
        <source>The hatched part sticks out or overlaps.</source>
        <translation>画斜线的部分出界或重叠了。</translation>
    </message>
    <message>
        <source>That chip doesn’t fit there.</source>
        <translation>这里放不下。</translation>
    </message>
    <message>
        <source>That chip is diagonal: turn it once more.</source>
        <translation>这一块是斜的：再旋转一次。</translation>
    </message>
    <message>
        <source>A chip with a cross doesn’t count.</source>
        <translation>带叉号的拼块不算数。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The board is still solvable.</source>
        <translation>很好，还能拼完！</translation>
    </message>
    <message>
        <source>Dead end: the other chips can’t fill the rest.</source>
        <translation>这样拼不满：剩下的拼块放不进去。</translation>
    </message>
    <message>
        <source>The chips can’t fill this board in any way.</source>
        <translation>这些拼块无论怎样都填不满这个棋盘。</translation>
    </message>
    <message>
        <source>Dead end. Lift a few chips and ask again.</source>
        <translation>这样拼不满。请拿走几块再问。</translation>
    </message>
    <message>
        <source>This board is too big to tell yet. Place more chips and ask again.</source>
        <translation>棋盘太大，暂时还算不出来。请多放几块再问。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>%1, turned %2°, flipped</source>
        <translation>%1，已旋转 %2°，已翻转</translation>
    </message>
    <message>
        <source>%1, turned %2°</source>
        <translation>%1，已旋转 %2°</translation>
    </message>
</context>
<context>
    <name>ChipNames</name>
    <message>
        <source>chip %1</source>
        <translation>第 %1 块</translation>
    </message>
    <message>
        <source>the %1 chip</source>
        <translation>%1拼块</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>the marked chip</source>
        <translation>标出的拼块</translation>
    </message>
    <message>
        <source>the marked chips</source>
        <translation>标出的几个拼块</translation>
    </message>
    <message>
        <source>the %1 dot</source>
        <translation>%1小方块</translation>
    </message>
    <message>
        <source>the %1 domino</source>
        <translation>%1两格块</translation>
    </message>
    <message>
        <source>the short %1 bar</source>
        <translation>%1短条</translation>
    </message>
    <message>
        <source>the long %1 bar</source>
        <translation>%1长条</translation>
    </message>
    <message>
        <source>the %1 corner</source>
        <translation>%1拐角块</translation>
    </message>
    <message>
        <source>the %1 square</source>
        <translation>%1田字块</translation>
    </message>
    <message>
        <source>the %1 T</source>
        <translation>%1丁字块</translation>
    </message>
    <message>
        <source>the %1 L</source>
        <translation>%1曲尺块</translation>
    </message>
    <message>
        <source>the %1 zigzag</source>
        <translation>%1之字块</translation>
    </message>
    <message>
        <source>the large %1 triangle</source>
        <translation>%1大三角形</translation>
    </message>
    <message>
        <source>the medium %1 triangle</source>
        <translation>%1中三角形</translation>
    </message>
    <message>
        <source>the %1 square</source>
        <comment>of a tangram</comment>
        <translation>%1正方形</translation>
    </message>
    <message>
        <source>the %1 parallelogram</source>
        <translation>%1平行四边形</translation>
    </message>
    <message>
        <source>the small %1 triangle</source>
        <translation>%1小三角形</translation>
    </message>
</context>
<context>
    <name>ChipToggleGrid</name>
    <message>
        <source>Chip %1</source>
        <translation>拼块 %1</translation>
    </message>
</context>
<context>
    <name>ChipView</name>
    <message>
        <source>Held at row %1, column %2, turned %3°</source>
        <translation>拿在第 %1 行第 %2 列，已旋转 %3°</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>已放好</translation>
    </message>
    <message>
        <source>Doesn’t fit</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>在棋盘旁边</translation>
    </message>
    <message>
        <source>Held at row %1, column %2, turned %3°, flipped</source>
        <translation>拿在第 %1 行第 %2 列，已旋转 %3°，已翻转</translation>
    </message>
</context>
<context>
    <name>ChipsCommands</name>
    <message>
        <source>Only level N, counted from 1.</source>
        <translation>只处理第 N 关（从 1 数起）。</translation>
    </message>
    <message>
        <source>Give each level MS milliseconds.</source>
        <translation>每关最多用 MS 毫秒。</translation>
    </message>
    <message>
        <source>Counts the solutions of each level.</source>
        <translation>统计每一关的解法数。</translation>
    </message>
    <message>
        <source>Count turned and mirrored copies of a solution once.</source>
        <translation>旋转或镜像后相同的解法只算一次。</translation>
    </message>
    <message>
        <source>Says whether each level is valid and solvable.</source>
        <translation>检查每一关是否有效、是否有解。</translation>
    </message>
    <message>
        <source>Draws a solution of each level.</source>
        <translation>画出每一关的一种解法。</translation>
    </message>
    <message>
        <source>A map.txt, a pack, gTans figures, - for standard input, or the name of a bundled pack: %1.</source>
        <translation>map.txt、关卡包、gTans 图形文件、表示标准输入的 -，或内置关卡包的名称：%1。</translation>
    </message>
    <message>
        <source>--count can be at most %1.</source>
        <translation>--count 最多为 %1。</translation>
    </message>
    <message>
        <source>Prints a pack of new classic levels.</source>
        <translation>输出一包新的经典关卡。</translation>
    </message>
    <message>
        <source>How many; 10 if left out.</source>
        <translation>数量；默认为 10。</translation>
    </message>
    <message>
        <source>The same seed gives the same levels.</source>
        <translation>相同的种子得到相同的关卡。</translation>
    </message>
    <message>
        <source>Prints the levels in another format.</source>
        <translation>以另一种格式输出关卡。</translation>
    </message>
    <message>
        <source>pack or map.</source>
        <translation>pack 或 map。</translation>
    </message>
    <message>
        <source>Writes a PDF of the levels, their chips and their answers.</source>
        <translation>把关卡、拼块和答案写成 PDF。</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>要写入的 PDF 文件。</translation>
    </message>
    <message>
        <source>a4 or letter; by your country if left out.</source>
        <translation>a4 或 letter；默认按所在国家选择。</translation>
    </message>
    <message>
        <source>--difficulty needs easy, medium, hard, expert or logic, not “%1”.</source>
        <translation>--difficulty 应为 easy、medium、hard、expert 或 logic，而不是“%1”。</translation>
    </message>
    <message>
        <source>Lists the forced steps of each level, with their reasons.</source>
        <translation>列出每一关能确定的步骤和理由。</translation>
    </message>
    <message>
        <source>easy, medium (if left out), hard, expert or logic.</source>
        <translation>easy、medium（默认）、hard、expert 或 logic。</translation>
    </message>
    <message>
        <source>end, none or only; end if left out.</source>
        <translation>end、none 或 only；默认为 end。</translation>
    </message>
    <message>
        <source>1, 2, 4 or 6 puzzles on a page. More than 1 makes tangrams small.</source>
        <translation>每页 1、2、4 或 6 题。多于 1 题时，七巧板图形会缩小。</translation>
    </message>
    <message>
        <source>The title; the pack’s name if left out.</source>
        <translation>标题；默认为关卡包的名称。</translation>
    </message>
    <message>
        <source>Prints in colour, and not in black and white.</source>
        <translation>用彩色打印，而不是黑白。</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>每日一题(&amp;D)</translation>
    </message>
    <message>
        <source>Roll the d&amp;ice</source>
        <translation>掷骰子(&amp;I)</translation>
    </message>
    <message>
        <source>Dice race for t&amp;wo</source>
        <translation>双人骰子比赛(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Free table</source>
        <translation>自由拼(&amp;F)</translation>
    </message>
    <message>
        <source>Quarter &amp;turns (90°)</source>
        <translation>每次旋转 90°(&amp;T)</translation>
    </message>
    <message>
        <source>Show me &amp;how</source>
        <translation>演示怎么操作(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit a copy</source>
        <translation>编辑副本(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Make your own</source>
        <translation>自己出题(&amp;M)</translation>
    </message>
    <message>
        <source>New pac&amp;k</source>
        <translation>新建关卡包(&amp;K)</translation>
    </message>
    <message>
        <source>Open in the &amp;editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add to one of your packs…</source>
        <translation>加入自己的关卡包(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Share or &amp;print…</source>
        <translation>分享或打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Work&amp;sheet</source>
        <translation>练习纸(&amp;S)</translation>
    </message>
    <message>
        <source>Res&amp;ults</source>
        <translation>成绩表(&amp;U)</translation>
    </message>
    <message>
        <source>Sa&amp;ve picture…</source>
        <translation>保存图片(&amp;V)…</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新关卡</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Make it a level</source>
        <translation>做成关卡</translation>
    </message>
    <message>
        <source>Clea&amp;r</source>
        <translation>清空(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>ChipsHelp</name>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Double-click mirrors it from left to right.</source>
        <translation>双击可以左右翻转。</translation>
    </message>
    <message>
        <source>Hint and Coach</source>
        <translation>提示和小助手</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Keeps as many of your chips as it can, and one undo takes it back. Times won with any help are kept apart, as assisted.</source>
        <translation>尽量保留你已放好的拼块，撤销一次即可收回。有提示的成绩会单独记录。</translation>
    </message>
    <message>
        <source>Tab, 1–9</source>
        <translation>Tab, 1–9</translation>
    </message>
    <message>
        <source>Choose a chip</source>
        <translation>选择拼块</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>回车, 空格键</translation>
    </message>
    <message>
        <source>Pick it up, put it down</source>
        <translation>拿起、放下</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Turn it, turn it back</source>
        <translation>旋转、反向旋转</translation>
    </message>
    <message>
        <source>Flip it</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Send it home</source>
        <translation>放回原处</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Cover all that is blue with the chips: the cells around a green picture, or a tangram’s figure. Any exact filling wins, and every level has one.</source>
        <translation>用拼块盖住所有蓝色部分：绿色图案周围的格子，或七巧板的图形。只要恰好填满就算赢，每一关都有解。</translation>
    </message>
    <message>
        <source>Move it; finely with Shift in a tangram</source>
        <translation>移动；七巧板中按住 Shift 可微调</translation>
    </message>
    <message>
        <source>Turn it 45°, where turns are finer</source>
        <translation>在小角度关卡中旋转 45°</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>自己出题</translation>
    </message>
    <message>
        <source>Drag a chip, or click it and then a place. Where it fits, it snaps to the grid, or to the edges and corners that you can see. A chip with a cross doesn’t fit, and doesn’t count.</source>
        <translation>拖动拼块，或者先点拼块再点位置。放得下时，它会自动对齐格子，或贴住看得见的边和角。带叉号的拼块放不下，不算数。</translation>
    </message>
    <message>
        <source>Right-click turns a chip by 45°, even while you drag it. Shift turns it back. You can also use the wheel, or click the chip and then drag its ring or click a round arrow.</source>
        <translation>右键把拼块旋转 45°，拖动时也可以，按住 Shift 则反向。也可以用滚轮，或者点一下拼块，再拖动圆环或点圆箭头。</translation>
    </message>
    <message>
        <source>First steps and First tangrams begin with one or two chips. Then come the classic pictures, tangrams, logic levels, pentominoes, dice, endless levels and a daily puzzle. A chip with screws is given, and stays where it is.</source>
        <translation>“第一步”和“七巧板入门”从一两块拼起。之后还有经典图案、七巧板、推理、五连方、骰子、随机出题和每日一题。带螺丝的拼块已经给出，不能移动。</translation>
    </message>
    <message>
        <source>Paint a board or compose a tangram, then share or print it. On the editor’s board, arrows move, Space or Shift+arrows paint, 1 to 4 choose the paint, and Ctrl+arrows shift the picture.</source>
        <translation>画一张棋盘或拼一个七巧板图形，然后分享或打印。在编辑器的棋盘上：方向键移动，空格键或 Shift+方向键涂格，1 到 4 选择画笔，Ctrl+方向键平移图案。</translation>
    </message>
    <message>
        <source>Hint gives a nudge, then shows the place, and then places the chip. Where a move is forced, it shows why. At a dead end it shades what can’t be filled, and then names the chips to lift. The coach says after each move whether the board can still be filled.</source>
        <translation>提示分三步：先提醒，再标出位置，最后帮你放好。只有一种放法时，它会说明理由。拼不满时，它先标出填不了的地方，再告诉你拿走哪几块。小助手会在每一步之后告诉你还能不能拼完。</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>用于课堂</translation>
    </message>
    <message>
        <source>In Levels, Worksheet prints any levels with chips to cut out, and Results shows who has solved which. The free table has chips and no goal.</source>
        <translation>在“关卡”里，“练习纸”能打印任意关卡和可剪下的拼块，“成绩表”显示谁完成了哪些关。“自由拼”只有拼块，没有目标。</translation>
    </message>
</context>
<context>
    <name>ChipsPage</name>
    <message>
        <source>Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips</source>
        <translation>Tab 选择 · 回车拿起或放下 · 方向键移动 · R 旋转 · F 翻转</translation>
    </message>
    <message>
        <source>Drag a chip · right-click turns it · double-click flips it</source>
        <translation>拖动拼块 · 右键旋转 · 双击翻转</translation>
    </message>
    <message>
        <source>Drag a chip · right-click turns it by %1°, and with Ctrl by 45° · double-click flips it</source>
        <translation>拖动拼块 · 右键旋转 %1°，按住 Ctrl 旋转 45° · 双击翻转</translation>
    </message>
    <message>
        <source>Point at another place to see what it would spoil · press Hint again for more</source>
        <translation>指一指别的位置，看看为什么不行 · 再按一次“提示”会告诉你更多</translation>
    </message>
    <message>
        <source>Press Hint again for more</source>
        <translation>再按一次“提示”会告诉你更多</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>对手用时</translation>
    </message>
</context>
<context>
    <name>ClassResultTable</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>完成关数</translation>
    </message>
    <message>
        <source>%1: solved</source>
        <translation>%1：是否完成</translation>
    </message>
    <message>
        <source>%1: seconds</source>
        <translation>%1：用时（秒）</translation>
    </message>
    <message>
        <source>%1: help</source>
        <translation>%1：帮助</translation>
    </message>
</context>
<context>
    <name>ClassResultsScreen</name>
    <message>
        <source>Results</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Save for a spreadsheet</source>
        <translation>保存为电子表格</translation>
    </message>
    <message>
        <source>A cell shows the best time. A light bulb means that it was won with help, and Show answer alone wins nothing. Players › Import adds pupils from other computers.</source>
        <translation>每格是最好用时。灯泡表示借助了帮助；只看答案不算完成。在别的电脑上玩的学生，可以从“玩家”菜单导入。</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Use N threads, instead of one for each core.</source>
        <translation>使用 N 个线程（默认每个核心一个）。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation>用法：%1 [选项] %2</translation>
    </message>
    <message>
        <source>“%1 %2” takes one %3.</source>
        <translation>“%1 %2”需要一个 %3。</translation>
    </message>
    <message>
        <source>“%1 %2” takes only options.</source>
        <translation>“%1 %2”只接受选项。</translation>
    </message>
    <message>
        <source>“%1 %2” takes %3.</source>
        <translation>“%1 %2”需要 %3。</translation>
    </message>
</context>
<context>
    <name>CommandArguments</name>
    <message>
        <source>--%1 needs a whole number from 1 up, not “%2”.</source>
        <translation>--%1 需要不小于 1 的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 up, not “%1”.</source>
        <translation>--seed 需要不小于 0 的整数，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A box of puzzles.</source>
        <translation>一盒益智游戏。</translation>
    </message>
    <message>
        <source>Start with this game: %1.</source>
        <translation>启动后进入这个游戏：%1。</translation>
    </message>
    <message>
        <source>Only one file or puzzle code can be opened at a time.</source>
        <translation>一次只能打开一个文件或分享码。</translation>
    </message>
    <message>
        <source>There is no game “%1”. Choose from: %2.</source>
        <translation>没有“%1”这个游戏。可选：%2。</translation>
    </message>
    <message>
        <source>Start as this player, who is added if need be.</source>
        <translation>以这位玩家的身份开始；没有这位玩家就新建一位。</translation>
    </message>
    <message>
        <source>A level file, sliding boards, a picture, a gomoku record, a fumen, exported players or a puzzle code to open.</source>
        <translation>要打开的关卡文件、滑块棋盘、图片、五子棋棋谱、fumen、导出的玩家或题目代码。</translation>
    </message>
</context>
<context>
    <name>ControlsScreen</name>
    <message>
        <source>Keys and feel</source>
        <translation>按键与手感</translation>
    </message>
    <message>
        <source>Keys for the modern modes</source>
        <translation>现代模式的按键</translation>
    </message>
    <message>
        <source>Keys for Classic</source>
        <translation>经典模式的按键</translation>
    </message>
    <message>
        <source>Held keys</source>
        <translation>长按</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>How long a key is held before the piece slides on.</source>
        <translation>按住多久之后，方块开始连续移动。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>The time that it then takes for each column.</source>
        <translation>此后每移动一列所需的时间。</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>How much faster than by itself it then falls.</source>
        <translation>软降比自然下落快多少倍。</translation>
    </message>
    <message>
        <source>Usual speeds</source>
        <translation>默认速度</translation>
    </message>
    <message>
        <source>Left well</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>Right well</source>
        <translation>右边</translation>
    </message>
</context>
<context>
    <name>CropScreen</name>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Drag the frame · the wheel zooms</source>
        <translation>拖动方框 · 滚轮缩放</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use this picture</source>
        <translation>使用这张图片</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右转</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>今日一题</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>DailyPanel</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve today’s to begin a streak</source>
        <translation>完成今天这一关，开始连续打卡</translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Each of the seven dice names a row and a column, and blocks that cell. Every roll can be solved.</source>
        <translation>七颗骰子各指出一行和一列，占住那个格子。怎么掷都能拼完。</translation>
    </message>
    <message>
        <source>Play this roll</source>
        <translation>就玩这一关</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>再掷一次</translation>
    </message>
</context>
<context>
    <name>DoneButton</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>DraftList</name>
    <message>
        <source>Name this pack</source>
        <translation>给关卡包起个名字</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>可以玩了</translation>
    </message>
    <message>
        <source>To another pack…</source>
        <translation>放到别的关卡包…</translation>
    </message>
</context>
<context>
    <name>DraftPack</name>
    <message>
        <source>it and the later levels are past the limit of %L1 in a pack</source>
        <translation>它和后面的关卡超过了每个关卡包 %L1 关的上限</translation>
    </message>
    <message>
        <source>its board is invalid</source>
        <translation>棋盘无效</translation>
    </message>
    <message>
        <source>its name is not a text, so it is kept without one</source>
        <translation>名称不是文本，因此保留了关卡但去掉了名称</translation>
    </message>
</context>
<context>
    <name>DroppedEntryText</name>
    <message>
        <source>the records of “%1”: they are not a list</source>
        <translation>“%1”的成绩：不是列表</translation>
    </message>
    <message>
        <source>record %1 of “%2”: its time, its move count or its ending is invalid</source>
        <translation>“%2”的第 %1 条成绩：用时、步数或结果无效</translation>
    </message>
    <message>
        <source>move %1 and any after it: “%2” is not a legal move there</source>
        <translation>第 %1 步及之后的各步：“%2”在那里不合规则</translation>
    </message>
    <message>
        <source>the game’s time: it is invalid</source>
        <translation>本局用时：数值无效</translation>
    </message>
    <message>
        <source>the number of undone moves: it is invalid</source>
        <translation>已撤销的步数：数值无效</translation>
    </message>
    <message>
        <source>the latest attempt: its puzzle or its list of moves is invalid</source>
        <translation>最近一局：题目或走法列表无效</translation>
    </message>
    <message>
        <source>the attempt before the restart: its puzzle or its list of moves is invalid</source>
        <translation>重新开始之前的一局：题目或走法列表无效</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Every change is saved</source>
        <translation>每次改动都会自动保存</translation>
    </message>
    <message>
        <source>Back to the levels</source>
        <translation>返回关卡列表</translation>
    </message>
    <message>
        <source>Name this level</source>
        <translation>给这一关起个名字</translation>
    </message>
    <message>
        <source>Changes are not being saved</source>
        <translation>修改未能保存</translation>
    </message>
    <message>
        <source>Levels of this pack</source>
        <translation>这个关卡包的关卡</translation>
    </message>
    <message>
        <source>Instruction for the player</source>
        <translation>给玩家的说明</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Drag on the board to paint</source>
        <translation>在棋盘上拖动来涂格</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定格</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>No cell</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Click a chip to leave it out</source>
        <translation>点击拼块可将它去掉</translation>
    </message>
    <message>
        <source>Arrows move · Space paints</source>
        <translation>方向键移动 · 空格键涂色</translation>
    </message>
    <message>
        <source>Space leaves a chip out</source>
        <translation>按空格键去掉拼块</translation>
    </message>
    <message>
        <source>Click a cell to give its chip</source>
        <translation>点一个格子，给出那里的拼块</translation>
    </message>
    <message>
        <source>First make the level solvable</source>
        <translation>先让这一关有解</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>给出</translation>
    </message>
</context>
<context>
    <name>EndlessPanel</name>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>已完成 %n 关</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExperienceChoice</name>
    <message>
        <source>Just starting</source>
        <translation>刚开始玩</translation>
    </message>
    <message>
        <source>I know puzzles</source>
        <translation>我会玩</translation>
    </message>
    <message>
        <source>The easiest puzzles come first, and no clock is shown. Everything else is still there.</source>
        <translation>从最简单的题开始，不显示计时。其他内容也都能玩。</translation>
    </message>
    <message>
        <source>The classic puzzles come first, with a clock and best times.</source>
        <translation>从经典关卡开始，显示计时和最好成绩。</translation>
    </message>
</context>
<context>
    <name>ExplanationReport</name>
    <message>
        <source>These steps fill the board, with no guess.</source>
        <translation>这些步骤不用猜就能拼满棋盘。</translation>
    </message>
    <message>
        <source>Only a level on a grid has forced steps.</source>
        <translation>只有方格关卡才有能确定的步骤。</translation>
    </message>
    <message>
        <source>From here on, no step is forced.</source>
        <translation>从这里起，没有哪一步是唯一的。</translation>
    </message>
</context>
<context>
    <name>ExportCommands</name>
    <message>
        <source>--paper needs a4 or letter, not “%1”.</source>
        <translation>--paper 应为 a4 或 letter，而不是“%1”。</translation>
    </message>
    <message>
        <source>“%1” can’t be written: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
        <source>--to needs pack or map.</source>
        <translation>--to 应为 pack 或 map。</translation>
    </message>
    <message>
        <source>--output needs the name of the PDF to write.</source>
        <translation>--output 需要给出要写入的 PDF 文件名。</translation>
    </message>
    <message>
        <source>--output would replace the file of levels.</source>
        <translation>--output 会覆盖关卡文件。</translation>
    </message>
    <message>
        <source>the PDF could not be made.</source>
        <translation>无法生成 PDF。</translation>
    </message>
    <message>
        <source>--answers needs end, none or only, not “%1”.</source>
        <translation>--answers 应为 end、none 或 only，而不是“%1”。</translation>
    </message>
    <message>
        <source>--per-page needs 1, 2, 4 or 6, not %1.</source>
        <translation>--per-page 应为 1、2、4 或 6，而不是 %1。</translation>
    </message>
</context>
<context>
    <name>FallingCommands</name>
    <message>
        <source>QUEUE needs 1 to %1 of the letters IOTJLSZ, not “%2”.</source>
        <translation>QUEUE 需要 1 到 %1 个 IOTJLSZ 中的字母，而不是“%2”。</translation>
    </message>
    <message>
        <source>--height needs a number from %1 to %2.</source>
        <translation>--height 需要 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>--games can be at most %1.</source>
        <translation>--games 最多为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows a game over %n game(s); %2 pieces in %3 s</source>
        <translation>
            <numerusform>%n 局平均每局 %1 行；共 %2 块，用时 %3 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts the ways to place a queue of falling blocks.</source>
        <translation>统计一串下落方块有多少种放法。</translation>
    </message>
    <message>
        <source>The pieces in order, such as IOL.</source>
        <translation>按顺序列出方块，例如 IOL。</translation>
    </message>
    <message>
        <source>Lets the computer play falling blocks, as a benchmark.</source>
        <translation>让电脑玩下落方块，作为基准测试。</translation>
    </message>
    <message>
        <source>Rows in the well; 10 if left out.</source>
        <translation>井的行数，默认为 10。</translation>
    </message>
    <message>
        <source>How many; 100 if left out.</source>
        <translation>局数，默认为 100。</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>相同的种子得到相同的对局。</translation>
    </message>
</context>
<context>
    <name>FallingHelp</name>
    <message>
        <source>Steer the falling pieces so that they fill whole rows, which then vanish. The game ends when the stack reaches the top. These are the usual keys; Keys and feel changes them.</source>
        <translation>操纵下落的方块，填满整行就会消除。方块堆到顶，游戏就结束。这里列出的是默认按键，可在“按键与手感”中更改。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Hard drop; in Classic, turn</source>
        <translation>硬降；经典模式下为旋转</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Classic and modern</source>
        <translation>经典与现代</translation>
    </message>
    <message>
        <source>Classic deals pieces at random and pays 10 points a row. The modern modes deal all seven in turn, show where a piece will land, let you hold one for later, and nudge a piece that has no room to turn.</source>
        <translation>经典模式随机出块，每行 10 分。现代模式七种方块轮流出现，会显示落点，可以暂存一块，转不开时还会自动挪位。</translation>
    </message>
    <message>
        <source>Big scores</source>
        <translation>拿高分</translation>
    </message>
    <message>
        <source>Clear four rows at once, or turn a T into a tight spot for a T-spin. Two of these running are back-to-back, clearing with piece after piece is a combo, and an empty well is a perfect clear.</source>
        <translation>一次消四行，或把 T 形块转进窄缝做出 T 旋。接连两次叫“背靠背”，每块都消行叫“连击”，清空场地叫“全消”。</translation>
    </message>
    <message>
        <source>Hint, Coach and Watch</source>
        <translation>提示、小助手与观战</translation>
    </message>
    <message>
        <source>Hint outlines a good place that the piece can still reach, and the coach does so for every piece. Watch lets the computer play until you press a key. Games with help are kept out of the high scores.</source>
        <translation>提示会标出一个还来得及到达的好位置，小助手则每一块都标。观战时由电脑来玩，按键即可接手。有提示的对局不计入排行。</translation>
    </message>
    <message>
        <source>Turn back, and half turn</source>
        <translation>反向旋转、转半圈</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Clearing two or more rows sends grey rows to the other well. They wait in the red meter, where your own clears cancel them, and rise when a piece clears nothing.</source>
        <translation>一次消除两行以上，就会给对方送去灰行。灰行先在红色计量条里等待，自己消行可以抵消它们；一旦有方块没消行，它们就会升起。</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>练得更快</translation>
    </message>
    <message>
        <source>A fault is a piece that you steered with more keys than it needed. Holding a key until the wall counts once. Past games has a replay of each, from which you can go on in Practice.</source>
        <translation>移动一个方块时按键次数多于所需，就算一次多余操作。按住一个键直到墙边只算一次。“历史对局”里有每一局的回放，可以从任何一步转到练习模式接着玩。</translation>
    </message>
</context>
<context>
    <name>FallingPage</name>
    <message>
        <source>Well</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>FallingProgressCalculator</name>
    <message>
        <source>Falling Blocks · %1</source>
        <translation>下落方块 · %1</translation>
    </message>
    <message>
        <source>Ten rows</source>
        <translation>消除十行</translation>
    </message>
    <message>
        <source>Clear ten rows in one game of Falling Blocks, without help.</source>
        <translation>不用帮助，在一局下落方块里消除十行。</translation>
    </message>
    <message>
        <source>Sprinter</source>
        <translation>短跑选手</translation>
    </message>
    <message>
        <source>Finish a Sprint without help.</source>
        <translation>不用帮助，完成一局竞速。</translation>
    </message>
    <message>
        <source>Two minutes</source>
        <translation>两分钟</translation>
    </message>
    <message>
        <source>Finish a Sprint in under two minutes, without help.</source>
        <translation>不用帮助，在两分钟内完成一局竞速。</translation>
    </message>
    <message>
        <source>Marathon runner</source>
        <translation>马拉松选手</translation>
    </message>
    <message>
        <source>Finish a Marathon without help.</source>
        <translation>不用帮助，完成一局马拉松。</translation>
    </message>
    <message>
        <source>Falling Blocks puzzles</source>
        <translation>下落方块题目</translation>
    </message>
</context>
<context>
    <name>FiguresFormat</name>
    <message>
        <source>a chip needs five numbers after its “p”</source>
        <translation>每个拼块的“p”后面应有五个数</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数</translation>
    </message>
    <message>
        <source>there is no chip of type %1</source>
        <translation>没有类型为 %1 的拼块</translation>
    </message>
    <message numerus="yes">
        <source>the figure has %n chip(s) instead of 7</source>
        <translation>
            <numerusform>图形有 %n 个拼块，而不是 7 个</numerusform>
        </translation>
    </message>
    <message>
        <source>its seven chips are not those of a tangram</source>
        <translation>这七个拼块不是一副七巧板</translation>
    </message>
    <message>
        <source>only figures of “gTans v1.0” can be read</source>
        <translation>只能读取“gTans v1.0”的图形</translation>
    </message>
    <message>
        <source>the file ends after %1 of its %2 figures</source>
        <translation>文件应有 %2 个图形，却在第 %1 个之后就结束了</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Import players</source>
        <translation>导入玩家</translation>
    </message>
</context>
<context>
    <name>FoundSolutions</name>
    <message>
        <source>found solution %1: its list of chips is invalid</source>
        <translation>已找到的第 %1 种解法：拼块列表无效</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>This is no fumen. One begins with “v115@”.</source>
        <translation>这不是 fumen。fumen 以“v115@”开头。</translation>
    </message>
    <message>
        <source>This fumen is of an old version. Only “v115@” can be read.</source>
        <translation>这个 fumen 的版本太旧，只能读取“v115@”。</translation>
    </message>
    <message>
        <source>This fumen has more than %L1 pages.</source>
        <translation>这个 fumen 超过了 %L1 页。</translation>
    </message>
    <message>
        <source>This fumen is cut short on page %1. Copy all of it.</source>
        <translation>这个 fumen 在第 %1 页被截断了，请完整复制。</translation>
    </message>
    <message>
        <source>This fumen is damaged on page %1.</source>
        <translation>这个 fumen 的第 %1 页已损坏。</translation>
    </message>
</context>
<context>
    <name>FumenCommands</name>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>no perfect clear</source>
        <translation>无法全消</translation>
    </message>
    <message>
        <source>The search ran out of time. --time gives it more.</source>
        <translation>搜索超时。可用 --time 延长时间。</translation>
    </message>
    <message>
        <source>--rows can be at most %1.</source>
        <translation>--rows 最大为 %1。</translation>
    </message>
    <message>
        <source>The stack is %1 rows high, so --rows has to be at least that.</source>
        <translation>方块堆高 %1 行，--rows 不能比它小。</translation>
    </message>
    <message>
        <source>There is no queue in it.</source>
        <translation>里面没有方块序列。</translation>
    </message>
    <message>
        <source>Shows the pages of a fumen.</source>
        <translation>显示 fumen 的各页。</translation>
    </message>
    <message>
        <source>A fumen or its link, or - for standard input.</source>
        <translation>fumen 或其链接；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Finds a perfect clear of a stack for each queue.</source>
        <translation>为每个方块序列寻找全消的方法。</translation>
    </message>
    <message>
        <source>The stack, and a file with one queue a line, such as TILJ.</source>
        <translation>方块堆，以及每行一个序列（如 TILJ）的文件。</translation>
    </message>
    <message>
        <source>No piece locks above this many rows; 4 if left out.</source>
        <translation>方块不得锁定在这个行数之上；默认为 4。</translation>
    </message>
    <message>
        <source>Seconds for each queue; 60 if left out.</source>
        <translation>每个序列可用的秒数；默认为 60。</translation>
    </message>
</context>
<context>
    <name>GameHeader</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Best, assisted</source>
        <translation>最佳（有提示）</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>GameListScreen</name>
    <message>
        <source>Finished games</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>Opened games</source>
        <translation>打开的棋谱</translation>
    </message>
    <message>
        <source>Every game that you finish is kept here. You can also paste moves, or open an SGF, .psq or .rec file.</source>
        <translation>下完的每一局都保存在这里。也可以粘贴棋谱，或打开 SGF、.psq、.rec 文件。</translation>
    </message>
</context>
<context>
    <name>GameMessage</name>
    <message>
        <source>Looking for the shortest way… Show answer again plays the best so far.</source>
        <translation>正在寻找最短解法…再按一次“显示答案”就演示目前最好的。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在载入…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>GameOverOverlay</name>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Space to play again</source>
        <translation>按空格键再来一局</translation>
    </message>
    <message>
        <source>Click to play again</source>
        <translation>点击再来一局</translation>
    </message>
</context>
<context>
    <name>GameRecordCodec</name>
    <message>
        <source>it has no gomoku moves</source>
        <translation>里面没有五子棋着法</translation>
    </message>
    <message>
        <source>it has more than %L1 games</source>
        <translation>里面超过了 %L1 局</translation>
    </message>
    <message>
        <source>only SGF can hold a position that was set up</source>
        <translation>只有 SGF 能保存摆出来的局面</translation>
    </message>
</context>
<context>
    <name>GoalPanel</name>
    <message>
        <source>Goal · hold to enlarge</source>
        <translation>目标 · 按住放大</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Some tiles look alike.</source>
        <translation>有些图块看起来很像。</translation>
    </message>
</context>
<context>
    <name>GomokuCommands</name>
    <message>
        <source>--rule needs freestyle, standard or renju, not “%1”.</source>
        <translation>--rule 应为 freestyle、standard 或 renju，而不是“%1”。</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
    <message>
        <source>no win was proved</source>
        <translation>没有证明必胜</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1必胜：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n turning point(s)</source>
        <translation>
            <numerusform>%n 个转折点</numerusform>
        </translation>
    </message>
    <message>
        <source>--to needs sgf, psq or text.</source>
        <translation>--to 应为 sgf、psq 或 text。</translation>
    </message>
    <message>
        <source>a .psq file holds only one game</source>
        <translation>一个 .psq 文件只能存一局</translation>
    </message>
    <message>
        <source>freestyle, standard or renju, instead of the file’s rule.</source>
        <translation>freestyle、standard 或 renju，代替文件里的规则。</translation>
    </message>
    <message>
        <source>SGF, .psq, .rec, or one game a line such as h8 i9 g9; - for standard input.</source>
        <translation>SGF、.psq、.rec，或每行一局（如 h8 i9 g9）；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Draws each game, with its winner and forbidden points.</source>
        <translation>画出每一局，并给出胜方和禁手点。</translation>
    </message>
    <message>
        <source>Proves a win for the side to move.</source>
        <translation>证明行棋方必胜。</translation>
    </message>
    <message>
        <source>Gives each game this long; five seconds if left out.</source>
        <translation>每局的时间；默认为五秒。</translation>
    </message>
    <message>
        <source>Names the turning points of each game.</source>
        <translation>指出每一局的转折点。</translation>
    </message>
    <message>
        <source>Gives each game this long; 120 ms a move if left out.</source>
        <translation>每局的时间；默认每手 120 毫秒。</translation>
    </message>
    <message>
        <source>Prints the games in another format.</source>
        <translation>以另一种格式输出棋谱。</translation>
    </message>
    <message>
        <source>sgf, psq or text.</source>
        <translation>sgf、psq 或 text。</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>回到对局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Rules and players</source>
        <translation>规则和对手(&amp;R)</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>a move in a board game</comment>
        <extracomment>Takes back a move in a board game</extracomment>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>题目(&amp;P)</translation>
    </message>
    <message>
        <source>Finished &amp;games</source>
        <translation>历史对局(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Set up a p&amp;osition</source>
        <translation>摆棋(&amp;O)</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>认输(&amp;G)</translation>
    </message>
    <message>
        <source>Take Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Lay two more</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>Reset the &amp;tally</source>
        <translation>比分清零(&amp;T)</translation>
    </message>
    <message>
        <source>The tally is reset.</source>
        <translation>比分已清零。</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save game…</source>
        <translation>保存棋谱(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy the &amp;moves</source>
        <translation>复制棋谱(&amp;M)</translation>
    </message>
    <message>
        <source>Copy as &amp;SGF</source>
        <translation>复制为 SGF(&amp;S)</translation>
    </message>
    <message>
        <source>Copy as .ps&amp;q</source>
        <translation>复制为 .psq(&amp;Q)</translation>
    </message>
    <message>
        <source>Copy the &amp;diagram</source>
        <translation>复制棋图(&amp;D)</translation>
    </message>
</context>
<context>
    <name>GomokuHelp</name>
    <message>
        <source>Take turns to put a stone on a crossing, Black first. Whoever first has five in a row, across, down or slanting, wins.</source>
        <translation>双方轮流把棋子下在交叉点上，黑方先行。先在横、竖或斜线上连成五子的一方获胜。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a point</source>
        <translation>选择交叉点</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Put a stone there</source>
        <translation>落子</translation>
    </message>
    <message>
        <source>Rules and players</source>
        <translation>规则和对手</translation>
    </message>
    <message>
        <source>In freestyle a longer row wins too, and in standard only exactly five. In renju Black may not make two open threes, two fours or a longer row: such points are crossed out.</source>
        <translation>无禁手规则下长连也算赢，标准规则下必须正好五子。有禁手规则下，黑方不能下三三、四四或长连，这些点会打上叉。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Every finished game is kept. Review names the moves that decided it, and says what is proved and what is a guess. Click the board there to try another move.</source>
        <translation>下完的每一局都会保存。复盘会指出决定胜负的几手，并说明哪些已经证明、哪些只是估计。在复盘时点棋盘，可以试下别的走法。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Each has a proved win. A four is one stone short of five, and an open three can become a four with two free ends. Both must be answered.</source>
        <translation>每道题都已证明必胜。冲四只差一子就成五，活三再下一子就成活四，对方都必须应。</translation>
    </message>
    <message>
        <source>Paste moves such as h8 i9 g9, or open an SGF, .psq or .rec file, to review it.</source>
        <translation>粘贴 h8 i9 g9 这样的棋谱，或打开 SGF、.psq、.rec 文件，就能复盘。</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>棋谱</translation>
    </message>
</context>
<context>
    <name>GomokuPage</name>
    <message>
        <source>Draws</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>GomokuProgressCalculator</name>
    <message>
        <source>Gomoku player</source>
        <translation>五子棋手</translation>
    </message>
    <message>
        <source>Beat Strong or a higher level at gomoku without help.</source>
        <translation>不借助帮助，在五子棋中战胜第 6 级或更强的电脑。</translation>
    </message>
    <message>
        <source>Finisher</source>
        <translation>杀棋能手</translation>
    </message>
    <message>
        <source>Solve thirty gomoku puzzles without help.</source>
        <translation>不借助帮助，解出三十道五子棋题目。</translation>
    </message>
</context>
<context>
    <name>GomokuText</name>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>有禁手</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>Forbidden for Black: it would make six or more in a row.</source>
        <translation>黑方禁手：长连。</translation>
    </message>
    <message>
        <source>Forbidden for Black: it would make two fours.</source>
        <translation>黑方禁手：四四。</translation>
    </message>
    <message>
        <source>Forbidden for Black: it would make two open threes.</source>
        <translation>黑方禁手：三三。</translation>
    </message>
    <message>
        <source>Move %1 lost; %2 holds.</source>
        <translation>第 %1 手是败着；下 %2 能守住。</translation>
    </message>
    <message>
        <source>Move %1 missed a win with %2.</source>
        <translation>第 %1 手错过了 %2 的必胜。</translation>
    </message>
    <message>
        <source>Move %1 looks weak; %2 looks better.</source>
        <translation>第 %1 手似乎不好；%2 看起来更好。</translation>
    </message>
    <message>
        <source>The loss is proved. That the other move holds is a guess.</source>
        <translation>必败已经证明；另一手能守住只是估计。</translation>
    </message>
    <message>
        <source>The win is proved. That the move gave it up is a guess.</source>
        <translation>必胜已经证明；这一手丢掉了胜势只是估计。</translation>
    </message>
    <message>
        <source>This is a guess.</source>
        <translation>这只是估计。</translation>
    </message>
</context>
<context>
    <name>GridEditView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>GrownUpPanel</name>
    <message>
        <source>Answer the sum to hide parts of the program from this player, or to export, reset or remove them.</source>
        <translation>答对这道算术题，就可以对这位玩家隐藏部分功能，或者导出、重置、移除这位玩家。</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>确认答案</translation>
    </message>
    <message>
        <source>That wasn’t it. Here is another sum.</source>
        <translation>答案不对，换一道题再试试。</translation>
    </message>
    <message>
        <source>Hide the editor</source>
        <translation>隐藏编辑器</translation>
    </message>
    <message>
        <source>Hide the file commands</source>
        <translation>隐藏文件命令</translation>
    </message>
    <message>
        <source>This only tidies the screen. Anybody can choose another player.</source>
        <translation>这只是让界面更简洁，谁都可以换成别的玩家。</translation>
    </message>
    <message>
        <source>Export this player…</source>
        <translation>导出这位玩家…</translation>
    </message>
    <message>
        <source>Reset all progress</source>
        <translation>重置全部进度</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>移除这位玩家</translation>
    </message>
    <message>
        <source>Hide the “Show answer” button</source>
        <translation>隐藏“显示答案”按钮</translation>
    </message>
    <message>
        <source>A reset or a removal can be undone until you quit.</source>
        <translation>退出之前，重置和移除都可以撤销。</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>InputText</name>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>Can’t open “%1”: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>这不是文本文件</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>KeyBindingTable</name>
    <message>
        <source>Press a key</source>
        <translation>请按一个键</translation>
    </message>
    <message>
        <source>Click a key, then press the new one. Delete clears it; Esc cancels.</source>
        <translation>点一个键，再按下新键。Delete 清除，Esc 取消。</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>默认按键</translation>
    </message>
</context>
<context>
    <name>KeysAndTimingScreen</name>
    <message>
        <source>Keys and timing</source>
        <translation>按键与计时</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Speed-solving</source>
        <translation>速解</translation>
    </message>
    <message>
        <source>Otherwise a key moves a tile its way.</source>
        <translation>关闭时，按键让图块朝该方向移动。</translation>
    </message>
    <message>
        <source>A tile slides as soon as you point at it.</source>
        <translation>指针一指到图块，它就移动。</translation>
    </message>
    <message>
        <source>You can then study the shuffle for as long as you like. Leaving a solve after its first move counts as a DNF.</source>
        <translation>这样你可以先慢慢观察。走了第一步之后再放弃，记为 DNF。</translation>
    </message>
</context>
<context>
    <name>LargeBoardScreenFrame</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>LastTwoTilesDiagram</name>
    <message>
        <source>The trick for two tiles</source>
        <translation>两块一起归位的诀窍</translation>
    </message>
    <message>
        <source>1. Park</source>
        <translation>1. 停放</translation>
    </message>
    <message>
        <source>2. Join</source>
        <translation>2. 跟上</translation>
    </message>
    <message>
        <source>3. Turn in</source>
        <translation>3. 转入</translation>
    </message>
</context>
<context>
    <name>LayoutText</name>
    <message>
        <source>Make this shape with the chips.</source>
        <translation>用拼块拼出这个图形。</translation>
    </message>
    <message>
        <source>Cover every empty cell with the chips.</source>
        <translation>用拼块把所有空格拼满。</translation>
    </message>
    <message>
        <source>This figure is larger than the page. Build it on the table.</source>
        <translation>这个图形比纸大，请在桌上拼。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Slide a tile</source>
        <translation>滑动一块</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>转圈圈</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>两块一起</translation>
    </message>
    <message>
        <source>Column by column</source>
        <translation>一列一列来</translation>
    </message>
    <message>
        <source>The end of a row</source>
        <translation>一行的末尾</translation>
    </message>
    <message>
        <source>A stuck tile</source>
        <translation>卡住的一块</translation>
    </message>
    <message>
        <source>All eight</source>
        <translation>全部八块</translation>
    </message>
    <message>
        <source>All fifteen</source>
        <translation>全部十五块</translation>
    </message>
</context>
<context>
    <name>LessonsScreen</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Follow the hand.</source>
        <translation>跟着小手做。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>there is no level %1: the last one is level %2.</source>
        <translation>没有第 %1 关：最后一关是第 %2 关。</translation>
    </message>
</context>
<context>
    <name>LevelErrorText</name>
    <message>
        <source>it has no cells</source>
        <translation>没有任何格子</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1×%1 cells</source>
        <translation>超过了 %1×%1 格的上限</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but row 1 has %2</source>
        <translation>
            <numerusform>第 %1 行有 %n 格，而第 1 行有 %2 格</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2 has “%3”, but only . # and _ may be used</source>
        <translation>第 %1 行第 %2 列是“%3”，但只能使用 . # 和 _</translation>
    </message>
    <message>
        <source>its cells don’t all join along their sides</source>
        <translation>它的格子没有边挨边连成一体</translation>
    </message>
    <message>
        <source>there must be 1 to %1 chips, not %2</source>
        <translation>拼块应有 1 到 %1 块，而不是 %2 块</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to fill, but the chips cover %1</source>
        <translation>
            <numerusform>需要填 %n 格，但拼块共有 %1 格</numerusform>
        </translation>
    </message>
    <message>
        <source>tangram chips need a “shape”, not a “board”</source>
        <translation>七巧板需要“shape”，而不是“board”</translation>
    </message>
    <message>
        <source>polygon %1 has no area</source>
        <translation>第 %1 个多边形没有面积</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 corners</source>
        <translation>顶点数超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>it is wider or higher than the limit of %1</source>
        <translation>宽或高超过了 %1 的上限</translation>
    </message>
    <message>
        <source>parts of the figure overlap</source>
        <translation>图形的某些部分互相重叠</translation>
    </message>
    <message>
        <source>its area is %1, but the chips cover %2</source>
        <translation>面积是 %1，而拼块的总面积是 %2</translation>
    </message>
    <message>
        <source>an edge runs at an angle that no turning step from 5° to 45° reaches</source>
        <translation>有一条边的角度无法用 5° 到 45° 的旋转步长得到</translation>
    </message>
    <message>
        <source>“turn” must be from 5 to 90 degrees, and go into 360 evenly</source>
        <translation>“turn”应为 5 到 90 度，且能整除 360</translation>
    </message>
    <message>
        <source>the chips can’t fill this figure in any way</source>
        <translation>这些拼块无论如何都拼不出这个图形</translation>
    </message>
    <message>
        <source>the chips can’t fill this board in any way</source>
        <translation>这些拼块无论怎样都填不满这个棋盘</translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>level %1 “%2”: %3</source>
        <translation>第 %1 关“%2”：%3</translation>
    </message>
    <message>
        <source>time ran out, so it is printed without an answer</source>
        <translation>时间用完了，这一关不附答案</translation>
    </message>
    <message>
        <source>it holds no levels</source>
        <translation>其中没有关卡</translation>
    </message>
    <message>
        <source>it holds more than the limit of %L1 levels</source>
        <translation>关卡数超过了 %L1 的上限</translation>
    </message>
    <message>
        <source>its name is longer than the limit of %1 characters</source>
        <translation>名字超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>the pack’s name: it is not a text, or is too long</source>
        <translation>关卡包名称：不是文本，或者太长</translation>
    </message>
    <message>
        <source>row %1, column %2 has “%3”, but a capital letter is a given chip, and the last chip is %4</source>
        <translation>第 %1 行第 %2 列是“%3”，但大写字母表示已给出的拼块，而最后一块是 %4</translation>
    </message>
    <message>
        <source>the cells marked “%1” don’t have the shape of chip %2</source>
        <translation>标着“%1”的格子不是第 %2 块的形状</translation>
    </message>
    <message>
        <source>every chip is given, so there is none to place</source>
        <translation>所有拼块都已给出，没有可放的了</translation>
    </message>
</context>
<context>
    <name>LevelPath</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>LevelPathRoles</name>
    <message>
        <source>%1, assisted</source>
        <translation>%1，有提示</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
</context>
<context>
    <name>LevelReport</name>
    <message>
        <source>time ran out before a solution was found</source>
        <translation>时间已到，尚未找到解法</translation>
    </message>
    <message>
        <source>time ran out; solutions so far: %1</source>
        <translation>时间已到；目前找到 %1 种解法</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>1 solution</source>
        <translation>1 种解法</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 种解法</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>Level %1, %2: %3</source>
        <translation>第 %1 关，%2：%3</translation>
    </message>
    <message>
        <source>it has at least %L1 solutions, which is the limit for counting</source>
        <translation>至少有 %L1 种解法，已达到计数上限</translation>
    </message>
    <message>
        <source>time ran out before all steps were found</source>
        <translation>时间已到，还没找出全部步骤</translation>
    </message>
</context>
<context>
    <name>LevelResult</name>
    <message>
        <source>hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>inner lines</source>
        <translation>分割线</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>LevelStatusBar</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>照此修改</translation>
    </message>
    <message>
        <source>Opens as: %1</source>
        <translation>打开时显示为：%1</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>降低难度</translation>
    </message>
    <message>
        <source>Shows more of the solution</source>
        <translation>多显示一些答案</translation>
    </message>
    <message>
        <source>Gives one more chip</source>
        <translation>再给出一块</translation>
    </message>
    <message>
        <source>Make it a logic puzzle</source>
        <translation>变成推理题</translation>
    </message>
    <message>
        <source>Gives as few chips as possible, so that no guess is needed</source>
        <translation>给出尽量少的拼块，使它不用猜就能拼好</translation>
    </message>
</context>
<context>
    <name>LevelsScreen</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Delete pack</source>
        <translation>删除关卡包</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>The file and your progress stay</source>
        <translation>文件和进度都会保留</translation>
    </message>
    <message>
        <source>Nothing to play yet. A level appears here once it is solvable.</source>
        <translation>还没有可玩的关卡。关卡有解后就会出现在这里。</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>玩过的关卡</translation>
    </message>
</context>
<context>
    <name>LibraryIndex</name>
    <message>
        <source>entry %1 of the list of packs: its id or its name is invalid</source>
        <translation>关卡包列表的第 %1 项：标识或名称无效</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Baibian</source>
        <translation>百变</translation>
    </message>
</context>
<context>
    <name>MapFormat</name>
    <message>
        <source>value %1 is “%2”, but must be 0 or 1</source>
        <translation>第 %1 个值是“%2”，但只能是 0 或 1</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s), but a level has %1</source>
        <translation>
            <numerusform>有 %n 个值，但一关应有 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>it is neither a pack nor a map.txt with 36 values a line</source>
        <translation>它既不是关卡包，也不是每行 36 个值的 map.txt</translation>
    </message>
    <message>
        <source>it is a tangram, and map.txt holds only grids</source>
        <translation>它是七巧板，而 map.txt 只能保存方格关卡</translation>
    </message>
    <message>
        <source>map.txt holds only levels with the eight classic chips</source>
        <translation>map.txt 只能保存使用八块经典拼块的关卡</translation>
    </message>
    <message>
        <source>its board is %1×%2, and map.txt holds only 6×6</source>
        <translation>它的棋盘是 %1×%2，而 map.txt 只能保存 6×6</translation>
    </message>
    <message>
        <source>its board lacks cells, and map.txt holds only whole boards</source>
        <translation>它的棋盘缺少格子，而 map.txt 只能保存完整的棋盘</translation>
    </message>
    <message>
        <source>it has given chips, and map.txt holds only loose ones</source>
        <translation>它有已放好的拼块，而 map.txt 只能存没放的拼块</translation>
    </message>
</context>
<context>
    <name>MarkBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>MatchPlayerInfo</name>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>已赢 %n 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchSettingsScreen</name>
    <message>
        <source>Rules and players</source>
        <translation>规则和对手</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Two people take turns.</source>
        <translation>两个人轮流下。</translation>
    </message>
    <message>
        <source>Level 1 of 8 mostly overlooks your rows. A small child can win.</source>
        <translation>第 1 级（共 8 级）：多半看不见你的连子，小朋友也能赢。</translation>
    </message>
    <message>
        <source>Level 2 of 8 often overlooks your rows.</source>
        <translation>第 2 级（共 8 级）：常常看漏你的连子。</translation>
    </message>
    <message>
        <source>Level 3 of 8 sometimes overlooks your rows.</source>
        <translation>第 3 级（共 8 级）：有时看漏你的连子。</translation>
    </message>
    <message>
        <source>Level 4 of 8 sees most threats, but doesn’t plan.</source>
        <translation>第 4 级（共 8 级）：看得见大多数威胁，但不会计划。</translation>
    </message>
    <message>
        <source>Level 5 of 8 looks a move or two ahead.</source>
        <translation>第 5 级（共 8 级）：会往后看一两手。</translation>
    </message>
    <message>
        <source>Level 6 of 8 overlooks nothing, and plans short attacks.</source>
        <translation>第 6 级（共 8 级）：不会看漏，会组织短的进攻。</translation>
    </message>
    <message>
        <source>Level 7 of 8 plans long attacks.</source>
        <translation>第 7 级（共 8 级）：会组织很长的进攻。</translation>
    </message>
    <message>
        <source>Level 8 of 8 plays as well as it can.</source>
        <translation>第 8 级（共 8 级）：全力以赴。</translation>
    </message>
    <message>
        <source>You begin</source>
        <translation>你先下</translation>
    </message>
    <message>
        <source>The computer begins</source>
        <translation>电脑先下</translation>
    </message>
    <message>
        <source>Thinking time for a move</source>
        <translation>每手思考时间</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>You can change the opponent or your side in the middle of a game. The stones stay, and the game counts as assisted.</source>
        <translation>对局中途也可以换对手或换边。棋子保持不动，这一局算作借助了帮助。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>有禁手</translation>
    </message>
    <message>
        <source>Five or more in a row win.</source>
        <translation>连成五子或更多即胜。</translation>
    </message>
    <message>
        <source>Exactly five in a row win.</source>
        <translation>正好连成五子才算胜。</translation>
    </message>
    <message>
        <source>Black needs exactly five, and may not make two open threes, two fours or a longer row.</source>
        <translation>黑方必须正好五子，且不能下三三、四四或长连。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Each board and rule keeps its own game. Renju is played on 15×15.</source>
        <translation>每种棋盘和规则各自保存一局。有禁手只用 15×15。</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>用 Swap2 开局</translation>
    </message>
    <message>
        <source>One player lays three stones, and the other chooses a colour, so that beginning is no advantage. It applies to new games.</source>
        <translation>一方先摆三子，另一方选择执黑或执白，先手就不再占优。对新的对局生效。</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>你执黑</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>你执白</translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>%1 · puzzle %2 of %3</source>
        <translation>%1 · 第 %2 题，共 %3 题</translation>
    </message>
    <message>
        <source>%1 to move and win. Keep making fours and open threes.</source>
        <translation>%1先行取胜。要不停地冲四、活三。</translation>
    </message>
    <message>
        <source>%1 to move and win.</source>
        <translation>%1先行取胜。</translation>
    </message>
    <message>
        <source>Swap2: the first player lays two black stones and a white one.</source>
        <translation>Swap2：先手方摆两颗黑子、一颗白子。</translation>
    </message>
    <message>
        <source>Swap2: the second player lays one more stone of each colour.</source>
        <translation>Swap2：后手方再摆黑白各一子。</translation>
    </message>
    <message>
        <source>Swap2: choose a colour. White moves next.</source>
        <translation>Swap2：请选择执黑或执白。下一手轮到白方。</translation>
    </message>
    <message>
        <source>Get five or more in a row.</source>
        <translation>连成五子或更多。</translation>
    </message>
    <message>
        <source>Get exactly five in a row.</source>
        <translation>正好连成五子。</translation>
    </message>
    <message>
        <source>Get five in a row. Black may not play on a crossed point.</source>
        <translation>连成五子。黑方不能下在打叉的点上。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没成功</translation>
    </message>
    <message>
        <source>%1 by resignation</source>
        <translation>%1（一方认输）</translation>
    </message>
</context>
<context>
    <name>MessageCard</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
</context>
<context>
    <name>MethodReport</name>
    <message>
        <source>Board %1: unsolvable</source>
        <translation>第 %1 盘：无解</translation>
    </message>
    <message>
        <source>Board %1: invalid</source>
        <translation>第 %1 盘：无效</translation>
    </message>
    <message numerus="yes">
        <source>Board %1: %n stage(s)</source>
        <translation>
            <numerusform>第 %1 盘：%n 个阶段</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MethodText</name>
    <message>
        <source>Bring %1 home.</source>
        <translation>把 %1 送回家。</translation>
    </message>
    <message>
        <source>%1 and %2 go in together. First park %1 where %2 belongs.</source>
        <translation>%1 和 %2 要一起归位。先把 %1 停在 %2 的位置上。</translation>
    </message>
    <message>
        <source>Leave %1 parked, and bring %2 to its right.</source>
        <translation>%1 不要动，把 %2 移到它的右边。</translation>
    </message>
    <message>
        <source>Leave %1 parked, and bring %2 under it.</source>
        <translation>%1 不要动，把 %2 移到它的下面。</translation>
    </message>
    <message>
        <source>Lead the blank round, and turn %1 and %2 in.</source>
        <translation>让空格绕过去，把 %1 和 %2 转进去。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Bring %1 here, to the marked place.</source>
        <translation>把 %1 移到这里，就是标出的位置。</translation>
    </message>
    <message>
        <source>One more slide brings them home.</source>
        <translation>再滑一步就归位了。</translation>
    </message>
    <message>
        <source>%2 would be stuck behind %1. First take %2 out of the corner.</source>
        <translation>%2 会卡在 %1 后面。先把 %2 移出这个角落。</translation>
    </message>
    <message>
        <source>Slide %1, %2 and %3 round until they are home.</source>
        <translation>让 %1、%2 和 %3 转圈，直到都归位。</translation>
    </message>
</context>
<context>
    <name>ModalSheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ModeText</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Fill rows to clear them, for as long as you can.</source>
        <translation>填满一行就能消除，坚持得越久越好。</translation>
    </message>
    <message>
        <source>Clear 150 rows. Every ten make the pieces fall faster.</source>
        <translation>消除 150 行。每消十行，方块就落得更快。</translation>
    </message>
    <message>
        <source>Clear 40 rows as fast as you can.</source>
        <translation>尽快消除 40 行。</translation>
    </message>
    <message>
        <source>Nothing falls until you drop it, and you can undo.</source>
        <translation>方块不会自己下落，还可以撤销。</translation>
    </message>
    <message>
        <source>Clear all the grey rows as fast as you can.</source>
        <translation>尽快消除所有灰行。</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes.</source>
        <translation>两分钟内尽量多得分。</translation>
    </message>
    <message>
        <source>Clear rows to fill the other well. Three rounds win.</source>
        <translation>消行来填高对方的方块堆。先赢三局者胜。</translation>
    </message>
    <message>
        <source>A few pieces, one goal and no hurry.</source>
        <translation>几个方块，一个目标，慢慢想。</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s).</source>
        <translation>
            <numerusform>消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s) with one piece.</source>
        <translation>
            <numerusform>用一个方块消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear a row with each of %n piece(s), one after another.</source>
        <translation>
            <numerusform>连续 %n 个方块，每个都要消行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s) with a T-spin.</source>
        <translation>
            <numerusform>用 T 旋消除 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave the well empty.</source>
        <translation>把方块全部消掉。</translation>
    </message>
    <message>
        <source>One piece</source>
        <translation>一个方块</translation>
    </message>
    <message>
        <source>Several pieces</source>
        <translation>几个方块</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Slide and twist</source>
        <translation>平移与旋入</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>First T-spins</source>
        <translation>T 旋入门</translation>
    </message>
    <message>
        <source>Build a T-spin</source>
        <translation>搭建 T 旋</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Move the piece, turn it and drop it.</source>
        <translation>移动方块，转一转，再放下。</translation>
    </message>
    <message>
        <source>Look at the next pieces before you drop the first.</source>
        <translation>放下第一块之前，先看看后面的方块。</translation>
    </message>
    <message>
        <source>Put a piece aside, and play it later.</source>
        <translation>把一个方块存起来，稍后再用。</translation>
    </message>
    <message>
        <source>Let a piece down, and then slide or turn it under a ledge.</source>
        <translation>先让方块降到底，再把它平移或旋转到檐下。</translation>
    </message>
    <message>
        <source>Every piece has to clear a row.</source>
        <translation>每个方块都要消行。</translation>
    </message>
    <message>
        <source>Let the T down on its side, and turn it into the slot.</source>
        <translation>让 T 竖着降到底，再把它转进槽里。</translation>
    </message>
    <message>
        <source>Make the slot and its roof first.</source>
        <translation>先搭好槽和屋檐。</translation>
    </message>
    <message>
        <source>Fit the pieces so that nothing is left.</source>
        <translation>把方块拼好，一格也不剩。</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>两个人</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>电脑，%1 级</translation>
    </message>
</context>
<context>
    <name>ModesScreen</name>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
</context>
<context>
    <name>MoveListEntry</name>
    <message>
        <source>Turning point</source>
        <translation>转折点</translation>
    </message>
</context>
<context>
    <name>MoveTextFormat</name>
    <message>
        <source>the line has more than %L1 characters</source>
        <translation>这一行超过了 %L1 个字符</translation>
    </message>
    <message>
        <source>“%1” is not a move such as h8</source>
        <translation>“%1”不是 h8 这样的着法</translation>
    </message>
    <message>
        <source>the line has no moves</source>
        <translation>这一行没有着法</translation>
    </message>
</context>
<context>
    <name>NoticeCard</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>知道了（Esc）</translation>
    </message>
</context>
<context>
    <name>OpponentLevels</name>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Playmate</source>
        <translation>玩伴</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>爱好者</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>棋社选手</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
</context>
<context>
    <name>PackChooserSheet</name>
    <message>
        <source>Add to one of your packs</source>
        <translation>加入自己的关卡包</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>关卡：%1</translation>
    </message>
    <message>
        <source>Copy here</source>
        <translation>复制到这里</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>移到这里</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>it must be a list of rows, such as [&quot;##&quot;, &quot;#.&quot;]</source>
        <translation>应为逐行的列表，例如 [&quot;##&quot;, &quot;#.&quot;]</translation>
    </message>
    <message>
        <source>this version has no chip set “%1”, only %2</source>
        <translation>这个版本没有“%1”这套拼块，只有 %2</translation>
    </message>
    <message>
        <source>“chips” must be the name of a set, or a list of chips</source>
        <translation>“chips”应为一套拼块的名字，或拼块的列表</translation>
    </message>
    <message>
        <source>chip %1: %2</source>
        <translation>第 %1 块：%2</translation>
    </message>
    <message>
        <source>“name” must be a text, or one text for each language</source>
        <translation>“name”应为一段文字，或每种语言各一段文字</translation>
    </message>
    <message>
        <source>board: %1</source>
        <translation>棋盘：%1</translation>
    </message>
    <message>
        <source>a comma stands before a closing bracket</source>
        <translation>右括号前多了一个逗号</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>it is not a pack, which has &quot;format&quot;: &quot;%1&quot;</source>
        <translation>这不是关卡包，关卡包应含有 &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it needs a newer version of Baibian</source>
        <translation>它需要更新版本的百变</translation>
    </message>
    <message>
        <source>“shape” must be a list of polygons, such as [[[0, 0], [4, 0], [4, 4]]]</source>
        <translation>“shape”应为多边形的列表，例如 [[[0, 0], [4, 0], [4, 4]]]</translation>
    </message>
    <message>
        <source>polygon %1, corner %2: it must be two numbers, as [x, y]</source>
        <translation>第 %1 个多边形的第 %2 个顶点：应为两个数，写作 [x, y]</translation>
    </message>
    <message>
        <source>a “shape” can only be filled with the chips “tangram”</source>
        <translation>“shape”只能用“tangram”拼块来填</translation>
    </message>
    <message>
        <source>the level has no “board” or “shape”</source>
        <translation>关卡没有“board”或“shape”</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing</source>
        <translation>缺少逗号或右括号</translation>
    </message>
    <message>
        <source>the pack is inside a Markdown fence; delete the lines with %1, and any text outside them</source>
        <translation>关卡包被包在 Markdown 代码块里；请删除带 %1 的行以及它们之外的文字</translation>
    </message>
    <message>
        <source>JSON allows no comments; delete the comment on this line</source>
        <translation>JSON 不允许注释；请删除这一行的注释</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes around a text</source>
        <translation>JSON 中的文本必须使用英文双引号</translation>
    </message>
    <message>
        <source>it holds more than the limit of %L1 values outside its levels</source>
        <translation>关卡之外的值超过了 %L1 个的上限</translation>
    </message>
    <message>
        <source>it holds more than the limit of %L1 values; a figure may have up to %2 corners</source>
        <translation>所含的值超过了 %L1 个的上限；一个图形最多可有 %2 个顶点</translation>
    </message>
    <message>
        <source>“use” must be a list of chips out of these seven: %1</source>
        <translation>“use”应为从这七块中选出的列表：%1</translation>
    </message>
</context>
<context>
    <name>PackImport</name>
    <message numerus="yes">
        <source>Opened %Ln level(s) from “%1”.</source>
        <translation>
            <numerusform>已从“%1”打开 %Ln 关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln level(s) from “%1”, and left out %2:</source>
        <translation>
            <numerusform>已从“%1”打开 %Ln 关，另有 %2 关被略过：</numerusform>
        </translation>
    </message>
    <message>
        <source>none of its levels can be played</source>
        <translation>其中没有能玩的关卡</translation>
    </message>
</context>
<context>
    <name>PackList</name>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
</context>
<context>
    <name>PackTile</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 solved</source>
        <translation>已完成 %1 关</translation>
    </message>
</context>
<context>
    <name>PartnerPicker</name>
    <message>
        <source>Previous player</source>
        <translation>上一位玩家</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>下一位玩家</translation>
    </message>
</context>
<context>
    <name>PastGamesScreen</name>
    <message>
        <source>Past games</source>
        <translation>历史对局</translation>
    </message>
</context>
<context>
    <name>PersonalBest</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt for a day, its month and its year</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>PhotoLoader</name>
    <message>
        <source>the picture is damaged or cut off</source>
        <translation>图片已损坏或不完整</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG, BMP, GIF or WebP picture</source>
        <translation>这不是 JPEG、PNG、BMP、GIF 或 WebP 图片</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Qt’s plugin for %1 pictures is not installed</source>
        <translation>没有安装 Qt 的 %1 图片插件</translation>
    </message>
    <message>
        <source>it has %1×%2 pixels, and the limit is %3 megapixels</source>
        <translation>它有 %1×%2 像素，而上限是 %3 百万像素</translation>
    </message>
    <message>
        <source>it is a picture in the format %1, which Baibian can’t read. Export it as JPEG or PNG from your phone or photo program, and open that</source>
        <translation>这是 %1 格式的图片，百变无法读取。请在手机或看图软件中导出为 JPEG 或 PNG 后再打开</translation>
    </message>
    <message>
        <source>This photo is in print colours (CMYK), so its colours may be off. Saving it as an RGB picture puts them right.</source>
        <translation>这张照片使用印刷色（CMYK），颜色可能有偏差。另存为 RGB 图片即可恢复正常。</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Balloons</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>海港小镇</translation>
    </message>
    <message>
        <source>Lantern night</source>
        <translation>灯笼之夜</translation>
    </message>
    <message>
        <source>Koi pond</source>
        <translation>锦鲤池</translation>
    </message>
    <message>
        <source>Coral reef</source>
        <translation>珊瑚礁</translation>
    </message>
</context>
<context>
    <name>PieceQueueParser</name>
    <message>
        <source>“%1” is no piece. The pieces are I, O, T, J, L, S and Z.</source>
        <translation>“%1”不是方块。方块有 I、O、T、J、L、S 和 Z。</translation>
    </message>
    <message>
        <source>A queue can have at most %L1 pieces.</source>
        <translation>一个序列最多有 %L1 个方块。</translation>
    </message>
</context>
<context>
    <name>PlaybackBar</name>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause the answer</source>
        <translation>暂停演示</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerEditorScreen</name>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>修改玩家</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>输入名字</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Where to begin</source>
        <translation>从哪里开始</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>家长设置</translation>
    </message>
</context>
<context>
    <name>PlayerExport</name>
    <message>
        <source>it holds “%1”, which is not one of Baibian’s files</source>
        <translation>其中的“%1”不是百变的文件</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>它超过了 %1 MiB</translation>
    </message>
    <message>
        <source>it is damaged, or was cut short while it was copied</source>
        <translation>它已损坏，或者复制时不完整</translation>
    </message>
    <message>
        <source>it is not a file of Baibian players</source>
        <translation>它不是百变的玩家文件</translation>
    </message>
    <message>
        <source>it comes from a newer version of Baibian</source>
        <translation>它来自更新版本的百变</translation>
    </message>
    <message>
        <source>it must hold from 1 to %1 players</source>
        <translation>其中必须有 1 到 %1 位玩家</translation>
    </message>
    <message>
        <source>it would be larger than %1 MiB, so export the players one by one</source>
        <translation>它会超过 %1 MiB，请逐个导出玩家</translation>
    </message>
    <message>
        <source>it is damaged: its content has changed since it was exported</source>
        <translation>文件已损坏：导出之后内容有变动</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
</context>
<context>
    <name>PlayerProfile</name>
    <message>
        <source>A player needs a name.</source>
        <translation>玩家需要一个名字。</translation>
    </message>
    <message>
        <source>A name can have up to %1 characters.</source>
        <translation>名字最多 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Board and players</source>
        <translation>棋盘与对手</translation>
    </message>
    <message>
        <source>Gomoku 15×15</source>
        <translation>五子棋 15×15</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>连子数</translation>
    </message>
    <message>
        <source>The computer often overlooks your rows.</source>
        <translation>电脑常常看漏你的棋。</translation>
    </message>
    <message>
        <source>The computer blocks, but doesn’t plan.</source>
        <translation>电脑会挡，但不会布局。</translation>
    </message>
    <message>
        <source>The computer thinks a few moves ahead.</source>
        <translation>电脑会往后想几步。</translation>
    </message>
    <message>
        <source>The computer plays as well as it can.</source>
        <translation>电脑会全力以赴。</translation>
    </message>
    <message>
        <source>The computer begins, as X</source>
        <translation>电脑执 X 先下</translation>
    </message>
    <message>
        <source>3×3 · 3 in a row</source>
        <translation>3×3 · 三连</translation>
    </message>
    <message>
        <source>4×4 · 4 in a row</source>
        <translation>4×4 · 四连</translation>
    </message>
    <message>
        <source>6×6 · 4 in a row</source>
        <translation>6×6 · 四连</translation>
    </message>
    <message>
        <source>Each board keeps its own game, and a tally for each opponent. Another opponent starts the game anew.</source>
        <translation>每种棋盘各存一局，并按对手分别记比分。更换对手会重新开局。</translation>
    </message>
    <message>
        <source>Two people take turns. Or choose a level of the computer.</source>
        <translation>两个人轮流下。也可以选一个级别和电脑下。</translation>
    </message>
</context>
<context>
    <name>Playfield</name>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The computer is playing.</source>
        <translation>电脑正在玩。</translation>
    </message>
    <message>
        <source>Press a key to take over.</source>
        <translation>按任意键接手。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已送出</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>块/秒</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>键/块</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>多余操作</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 赢了这一局</translation>
    </message>
</context>
<context>
    <name>PositionEditorScreen</name>
    <message>
        <source>Position</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始下</translation>
    </message>
    <message>
        <source>Click a point to put a stone there, and a stone to take it away.</source>
        <translation>点交叉点放上棋子，点棋子把它拿走。</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>Stones to put down</source>
        <translation>要放的棋子</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>黑白交替</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>轮到落子</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>有禁手</translation>
    </message>
</context>
<context>
    <name>ProgramText</name>
    <message>
        <source>Usage: baibian-cli GAME COMMAND [options]</source>
        <translation>用法：baibian-cli 游戏 命令 [选项]</translation>
    </message>
    <message>
        <source>Checks and solves Baibian’s puzzles. Every command has --help.</source>
        <translation>检查并求解百变的题目。每个命令都支持 --help。</translation>
    </message>
    <message>
        <source>baibian-cli: there is no command “%1”.</source>
        <translation>baibian-cli：没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>the output could not be written.</source>
        <translation>无法写出结果。</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n 枚徽章</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n 枚徽章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars by pack</source>
        <translation>各关卡包的星星</translation>
    </message>
    <message>
        <source>A level that is solved without help earns a star.</source>
        <translation>不用帮助完成一关，就得一颗星。</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>个人最好成绩</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>Your best times and scores will appear here.</source>
        <translation>你的最好用时和最高分会显示在这里。</translation>
    </message>
</context>
<context>
    <name>PsqText</name>
    <message>
        <source>“%1” is not a move such as 8,8,0</source>
        <translation>“%1”不是 8,8,0 这样的着法</translation>
    </message>
</context>
<context>
    <name>PuzzleCodeText</name>
    <message>
        <source>This puzzle code is incomplete.</source>
        <translation>这个分享码不完整。</translation>
    </message>
    <message>
        <source>That is not a puzzle code. A code starts with “baibian:”.</source>
        <translation>这不是分享码。分享码以“baibian:”开头。</translation>
    </message>
    <message>
        <source>This puzzle code needs a newer version of Baibian.</source>
        <translation>这个分享码需要更新版本的百变。</translation>
    </message>
    <message>
        <source>This puzzle code is damaged or cut short. Copy all of it again.</source>
        <translation>这个分享码已损坏或不完整。请重新完整地复制一次。</translation>
    </message>
</context>
<context>
    <name>PuzzleTitle</name>
    <message>
        <source>Assisted</source>
        <translation>有提示</translation>
    </message>
</context>
<context>
    <name>PuzzlesScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已解出 %1/%2</translation>
    </message>
</context>
<context>
    <name>RaceScreen</name>
    <message>
        <source>Dice race</source>
        <translation>骰子比赛</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>轮到%1了</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>不分胜负</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>Both solve the same roll, in turn and without help. %1, look away now.</source>
        <translation>两人轮流解同一道骰子题，不能用帮助。%1，请先别看。</translation>
    </message>
    <message>
        <source>The roll is the same. The faster time wins.</source>
        <translation>题目相同，用时短的获胜。</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再比一次</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>Only one chip can cover the lit cell.</source>
        <translation>只有一块能盖住发亮的格子。</translation>
    </message>
    <message>
        <source>Only one place for %1 leaves room for the rest.</source>
        <translation>%1只有一个位置不挡住别的拼块。</translation>
    </message>
    <message>
        <source>There is only one place left for %1.</source>
        <translation>%1只剩一个位置了。</translation>
    </message>
    <message>
        <source>Only %1, lying like this, covers %2 and leaves room for the rest.</source>
        <translation>只有把%1这样放，才能盖住%2，又不挡住别的拼块。</translation>
    </message>
    <message>
        <source>Only %1 can cover %2.</source>
        <translation>只有%1能盖住%2。</translation>
    </message>
    <message>
        <source>Only this place for %1 leaves room for the rest.</source>
        <translation>%1只有放在这里，才不挡住别的拼块。</translation>
    </message>
    <message>
        <source>This is the only place left for %1.</source>
        <translation>%1只能放在这里了。</translation>
    </message>
    <message numerus="yes">
        <source>No chip that is left can cover the %n shaded cell(s).</source>
        <translation>
            <numerusform>画斜线的 %n 个格子，哪一块都盖不住。</numerusform>
        </translation>
    </message>
    <message>
        <source>No chips that are left can fill the shaded gap.</source>
        <translation>剩下的拼块填不满画斜线的空隙。</translation>
    </message>
    <message numerus="yes">
        <source>No chips that are left add up to the %n shaded cell(s).</source>
        <translation>
            <numerusform>剩下的拼块凑不出画斜线的这 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room left for %1.</source>
        <translation>%1没地方放了。</translation>
    </message>
    <message numerus="yes">
        <source>Then no other chip could cover the %n shaded cell(s).</source>
        <translation>
            <numerusform>这样放，画斜线的 %n 个格子就盖不住了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then no other chips would add up to the %n shaded cell(s).</source>
        <translation>
            <numerusform>这样放，别的拼块就凑不出画斜线的这 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then there would be no room for %1.</source>
        <translation>这样放，%1就没地方放了。</translation>
    </message>
    <message>
        <source>All but one way of covering the lit cell would spoil the rest.</source>
        <translation>要盖住发亮的格子，只有一种放法不挡住别的拼块。</translation>
    </message>
</context>
<context>
    <name>RecordBuilder</name>
    <message>
        <source>the board must be square, with %1 to %2 lines</source>
        <translation>棋盘必须是正方形，%1 到 %2 路</translation>
    </message>
    <message>
        <source>stones are set up after the first move</source>
        <translation>第一手之后又摆了棋子</translation>
    </message>
    <message>
        <source>a set-up stone</source>
        <translation>摆上的棋子</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>%1 comes after five in a row</source>
        <translation>%1下在连成五子之后</translation>
    </message>
    <message>
        <source>%1 has the same colour as the one before</source>
        <translation>%1和上一手颜色相同</translation>
    </message>
    <message>
        <source>%1 is outside the %2×%2 board</source>
        <translation>%1在 %2×%2 棋盘之外</translation>
    </message>
    <message>
        <source>%1 is on %2, which is taken</source>
        <translation>%1下在 %2，那里已经有子</translation>
    </message>
</context>
<context>
    <name>RecordExporter</name>
    <message>
        <source>Can’t copy the game like this: %1.</source>
        <translation>不能这样复制这一局：%1。</translation>
    </message>
    <message>
        <source>Copied the game.</source>
        <translation>已复制棋谱。</translation>
    </message>
    <message>
        <source>Copied the diagram.</source>
        <translation>已复制棋图。</translation>
    </message>
    <message>
        <source>SGF record</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>Piskvork record</source>
        <translation>Piskvork 棋谱</translation>
    </message>
    <message>
        <source>Moves as text</source>
        <translation>文本棋谱</translation>
    </message>
    <message>
        <source>Numbered diagram</source>
        <translation>带手数的棋图</translation>
    </message>
    <message>
        <source>Gomoku game</source>
        <translation>五子棋对局</translation>
    </message>
</context>
<context>
    <name>RecordImportResult</name>
    <message>
        <source>none of its games can be read</source>
        <translation>里面没有一局能读取</translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln game(s) from “%1”, and left out %2:</source>
        <translation>
            <numerusform>已从“%1”打开 %Ln 局，略过 %2 局：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReorderableLevelList</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>回放进度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Fumen</source>
        <translation>Fumen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Copy position</source>
        <translation>复制局面</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>复制整局</translation>
    </message>
    <message>
        <source>Go on in Practice</source>
        <translation>从这里练习</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Solved!</source>
        <translation>完成！</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n move(s)</source>
        <translation>
            <numerusform>%1 · %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best time with help</source>
        <translation>有提示时的最佳成绩</translation>
    </message>
    <message>
        <source>Your best time yet</source>
        <translation>你的最佳成绩</translation>
    </message>
    <message>
        <source>With a little help</source>
        <translation>用了一点提示</translation>
    </message>
    <message>
        <source>All by yourself</source>
        <translation>全靠自己</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>再玩一次</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultChartAndList</name>
    <message>
        <source>Best first</source>
        <translation>按成绩排序</translation>
    </message>
    <message>
        <source>No such game has been finished yet.</source>
        <translation>还没有玩完过这样的对局。</translation>
    </message>
</context>
<context>
    <name>ResultList</name>
    <message>
        <source>Finished games</source>
        <translation>已结束的对局</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) sent</source>
        <translation>
            <numerusform>送出 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grey row(s)</source>
        <translation>
            <numerusform>%n 个灰行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有提示</translation>
    </message>
    <message>
        <source>known pieces</source>
        <translation>方块已知</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 块/秒</translation>
    </message>
    <message>
        <source>%1 keys/piece</source>
        <translation>%1 键/块</translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n 次多余操作</numerusform>
        </translation>
    </message>
    <message>
        <source>handicap</source>
        <translation>让子</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Variation after move %1</source>
        <translation>第 %1 手之后的变化</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>Click the board to try a move</source>
        <translation>点棋盘可以试下</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>Black’s chance to win</source>
        <translation>黑方胜率</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Back to the game’s moves</source>
        <translation>回到实战</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>下一个转折点</translation>
    </message>
    <message>
        <source>No turning point found</source>
        <translation>没有找到转折点</translation>
    </message>
</context>
<context>
    <name>ScreenFrame</name>
    <message>
        <source>Back to the game</source>
        <translation>返回游戏</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>Picture and size</source>
        <translation>图片和大小</translation>
    </message>
    <message>
        <source>Your photo…</source>
        <translation>你的照片…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deletes Baibian’s copy of this photo</source>
        <translation>删除百变保存的这张照片的副本</translation>
    </message>
    <message>
        <source>Each size keeps its own game. Easy applies from the next shuffle.</source>
        <translation>每种大小各自保留一局。“简单”从下一次打乱开始生效。</translation>
    </message>
</context>
<context>
    <name>SgfFormat</name>
    <message>
        <source>its variations are nested more than %L1 deep</source>
        <translation>变化嵌套超过了 %L1 层</translation>
    </message>
    <message>
        <source>a “[” is never closed</source>
        <translation>有一个“[”没有闭合</translation>
    </message>
    <message>
        <source>the game that begins here is cut short</source>
        <translation>从这里开始的一局不完整</translation>
    </message>
    <message>
        <source>“%1” is not a point such as hh</source>
        <translation>“%1”不是 hh 这样的坐标</translation>
    </message>
    <message>
        <source>it is a game of Go, and not of gomoku</source>
        <translation>这是围棋棋谱，不是五子棋</translation>
    </message>
    <message>
        <source>it is not a game of gomoku, which has GM[4]</source>
        <translation>这不是五子棋棋谱，五子棋应为 GM[4]</translation>
    </message>
    <message>
        <source>its rule “%1” is not freestyle, standard or renju</source>
        <translation>它的规则“%1”不是 freestyle、standard 或 renju</translation>
    </message>
    <message>
        <source>it has no game</source>
        <translation>里面没有对局</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>Share or print</source>
        <translation>分享或打印</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>关卡：%1</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>关卡包：%1</translation>
    </message>
    <message>
        <source>Only this level</source>
        <translation>只有这一关</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Pack file</source>
        <translation>关卡包文件</translation>
    </message>
    <message>
        <source>A .baibian file that opens in any Baibian.</source>
        <translation>.baibian 文件，在任何电脑的百变中都能打开。</translation>
    </message>
    <message>
        <source>Classic levels as lines of zeros and ones.</source>
        <translation>把经典关卡写成一行行 0 和 1。</translation>
    </message>
    <message>
        <source>Puzzle code</source>
        <translation>分享码</translation>
    </message>
    <message>
        <source>One line to send. It plays without the pack.</source>
        <translation>只有一行字，不需要关卡包就能玩。</translation>
    </message>
    <message>
        <source>A code holds one level.</source>
        <translation>一条分享码只能包含一关。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Pages to print, with chips to cut out and answers.</source>
        <translation>可打印的题目，附可剪下的拼块和答案。</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>制作</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>自己的关卡包</translation>
    </message>
    <message>
        <source>Collect this level in a pack of your own.</source>
        <translation>把这一关收进自己的关卡包。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>加入…</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>SlidingBoard</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>SlidingCommands</name>
    <message>
        <source>--size needs WxH with sides from %1 to %2, not “%3”.</source>
        <translation>--size 需要 WxH 的形式，边长为 %1 到 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>Solves each board, in the fewest moves up to 4x4.</source>
        <translation>求解每一盘；4x4 及以下给出最短解。</translation>
    </message>
    <message>
        <source>Give each board MS milliseconds.</source>
        <translation>每盘最多用 MS 毫秒。</translation>
    </message>
    <message>
        <source>Prints random solvable boards, one a line.</source>
        <translation>输出随机且有解的棋盘，每行一盘。</translation>
    </message>
    <message>
        <source>Columns and rows; 4x4 if left out.</source>
        <translation>列数和行数，默认为 4x4。</translation>
    </message>
    <message>
        <source>How many; one if left out.</source>
        <translation>数量，默认为 1。</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>相同的种子得到相同的棋盘。</translation>
    </message>
    <message>
        <source>--goal needs blank-last or blank-first, not “%1”.</source>
        <translation>--goal 应为 blank-last 或 blank-first，而不是“%1”。</translation>
    </message>
    <message>
        <source>Boards such as 1 2 3/4 0 6/7 5 8, or with one row a line; - for standard input.</source>
        <translation>形如 1 2 3/4 0 6/7 5 8 的棋盘，也可以每行写一排；- 表示标准输入。</translation>
    </message>
    <message>
        <source>blank-last, or blank-first for the goal 0, 1, 2, … of research papers.</source>
        <translation>blank-last，或用 blank-first 表示研究论文中的目标 0, 1, 2, …。</translation>
    </message>
    <message>
        <source>Solves each board in stages, as a person would.</source>
        <translation>像人一样分阶段解开每个棋盘。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由玩</translation>
    </message>
    <message>
        <source>&amp;Picture and size</source>
        <translation>图片和大小(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;board</source>
        <translation>下一个棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Free play</source>
        <translation>自由玩(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Solves</source>
        <translation>成绩单(&amp;S)</translation>
    </message>
    <message>
        <source>Watch the repla&amp;y</source>
        <translation>观看回放(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Keys and timing</source>
        <translation>按键与计时(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Teach me</source>
        <translation>教我(&amp;T)</translation>
    </message>
    <message>
        <source>Shortest &amp;way</source>
        <translation>最短解法(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Easy shuffle</source>
        <translation>简单打乱(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>显示数字(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Move on hover</source>
        <translation>悬停即移动(&amp;M)</translation>
    </message>
    <message>
        <source>Keys move the blank</source>
        <translation>按键移动空格</translation>
    </message>
    <message>
        <source>Start the clock on the first move</source>
        <translation>走第一步时才开始计时</translation>
    </message>
</context>
<context>
    <name>SlidingHelp</name>
    <message>
        <source>Slide the tiles through the blank until they make the picture, with the blank at the bottom right. Every shuffle can be solved.</source>
        <translation>借助空位滑动图块，拼回原图，最后空位在右下角。每次打乱都有解。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Shuffle, or go on</source>
        <translation>打乱或继续</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Slide a tile that way</source>
        <translation>朝该方向滑动图块</translation>
    </message>
    <message>
        <source>Hold to see the goal</source>
        <translation>按住查看目标</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Click or drag any tile in the blank’s row or column: the tiles between move along with it. Each tile that moves one cell is one move.</source>
        <translation>点击或拖动与空位同行或同列的任意图块，中间的图块会一起移动。一块移动一格算一步。</translation>
    </message>
    <message>
        <source>Your own photo</source>
        <translation>自己的照片</translation>
    </message>
    <message>
        <source>Open it, paste it, or drop it on the window. Numbers come on by themselves when two tiles look alike.</source>
        <translation>打开、粘贴或拖进窗口都可以。有两块看起来很像时，会自动显示数字。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Pause the answer</source>
        <translation>暂停演示</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>句号键</translation>
    </message>
    <message>
        <source>One move of the answer</source>
        <translation>演示走一步</translation>
    </message>
    <message>
        <source>Speed of the answer</source>
        <translation>演示速度</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同上</translation>
    </message>
    <message>
        <source>Next shuffle</source>
        <translation>重新打乱</translation>
    </message>
    <message>
        <source>Two kinds of help</source>
        <translation>两种帮助</translation>
    </message>
    <message>
        <source>Teach me names one goal at a time, the way people solve it, and Hint then adds a hand. Shortest marks the next tile to slide; up to 4×4 that is the shortest way.</source>
        <translation>“教我”按人的解法每次给出一个小目标，再点“提示”就会出现小手。“最短”标出下一步要滑的那一块；4×4 及以下是最短解法。</translation>
    </message>
    <message>
        <source>Each size has its own. Easy shuffles, and times won with any help, are kept apart. An average drops its best and worst times, and a solve that you leave is a DNF.</source>
        <translation>每种大小各有纪录。简单打乱和用过帮助的成绩分开记录。平均成绩会去掉最好和最差的，中途放弃记为 DNF。</translation>
    </message>
</context>
<context>
    <name>SlidingKeys</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>SlidingPage</name>
    <message>
        <source>Move the pointer over a tile in line with the blank</source>
        <translation>把指针移到与空位同行或同列的图块上</translation>
    </message>
    <message>
        <source>Click or drag a tile in line with the blank · or use the arrow keys</source>
        <translation>点击或拖动与空位同行或同列的图块 · 也可用方向键</translation>
    </message>
    <message>
        <source>Records · %1</source>
        <translation>成绩 · %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>教我</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>SlidingProgressCalculator</name>
    <message>
        <source>Sliding · %1</source>
        <translation>滑块拼图 · %1</translation>
    </message>
    <message>
        <source>Eight in place</source>
        <translation>八块归位</translation>
    </message>
    <message>
        <source>Solve a fully shuffled 3×3 picture without help.</source>
        <translation>不用帮助，完成一幅完全打乱的 3×3 拼图。</translation>
    </message>
    <message>
        <source>Fifteen</source>
        <translation>十五块归位</translation>
    </message>
    <message>
        <source>Solve a fully shuffled 4×4 picture without help.</source>
        <translation>不用帮助，完成一幅完全打乱的 4×4 拼图。</translation>
    </message>
    <message>
        <source>Speed slider</source>
        <translation>滑块快手</translation>
    </message>
    <message>
        <source>Solve a fully shuffled 4×4 picture in under a minute, without help.</source>
        <translation>不用帮助，在一分钟内完成一幅完全打乱的 4×4 拼图。</translation>
    </message>
    <message>
        <source>Big picture</source>
        <translation>大拼图</translation>
    </message>
    <message>
        <source>Solve a fully shuffled picture of 6×6 or more without help.</source>
        <translation>不用帮助，完成一幅完全打乱的 6×6 或更大的拼图。</translation>
    </message>
    <message>
        <source>Sliding lessons</source>
        <translation>滑块课程</translation>
    </message>
</context>
<context>
    <name>SolutionPager</name>
    <message>
        <source>Previous solution</source>
        <translation>上一种拼法</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>下一种拼法</translation>
    </message>
</context>
<context>
    <name>SolveCsvWriter</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>借助帮助完成</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>SolveReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Copy board and moves</source>
        <translation>复制棋盘和步骤</translation>
    </message>
    <message>
        <source>This solve</source>
        <translation>这一次</translation>
    </message>
    <message>
        <source>Time of each row</source>
        <translation>每行用时</translation>
    </message>
</context>
<context>
    <name>SolvesScreen</name>
    <message>
        <source>Solves</source>
        <translation>成绩单</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Saves the solves of all sizes</source>
        <translation>保存所有大小的成绩</translation>
    </message>
    <message>
        <source>Full shuffles</source>
        <translation>完全打乱</translation>
    </message>
    <message>
        <source>Easy shuffles</source>
        <translation>简单打乱</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Times · best %1</source>
        <translation>用时 · 最佳 %1</translation>
    </message>
</context>
<context>
    <name>SplitTable</name>
    <message>
        <source>Splits, against your best</source>
        <translation>分段用时（对比最佳）</translation>
    </message>
</context>
<context>
    <name>StackEditorScreen</name>
    <message>
        <source>Edit stack</source>
        <translation>编辑局面</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Well, column %1, row %2</source>
        <translation>场地，第 %1 列，第 %2 行</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Drag in the well to paint. Paint a cell again, or right-click it, to erase. Full rows vanish when you play.</source>
        <translation>在场地里拖动来涂格子。再涂一次或右键点击可擦除。开始玩时，满行会消失。</translation>
    </message>
    <message>
        <source>Empty the well</source>
        <translation>清空场地</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>方块序列</translation>
    </message>
    <message>
        <source>Type the letters I, O, T, J, L, S and Z. Random pieces follow them. You can also paste a fumen or its link.</source>
        <translation>输入字母 I、O、T、J、L、S、Z，之后是随机方块。也可以粘贴 fumen 或其链接。</translation>
    </message>
</context>
<context>
    <name>StartCard</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Until you start, Undo brings back the game before.</source>
        <translation>开始之前，还可以用撤销找回上一局。</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>准备好了吗？</translation>
    </message>
    <message>
        <source>Paused. Space goes on.</source>
        <translation>已暂停。按空格键继续。</translation>
    </message>
    <message>
        <source>Ready? Space starts the game.</source>
        <translation>准备好了吗？按空格键开始。</translation>
    </message>
</context>
<context>
    <name>StartOptionStepper</name>
    <message>
        <source>Grey rows</source>
        <translation>灰行数</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>起始等级</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>StoneBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>SummaryCard</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>TableKeys</name>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
</context>
<context>
    <name>TangramEditView</name>
    <message>
        <source>The solution stays hidden until you ask for it.</source>
        <translation>在你要求之前，答案不会显示。</translation>
    </message>
    <message>
        <source>Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips</source>
        <translation>Tab 选择 · 回车拿起或放下 · 方向键移动 · R 旋转 · F 翻转</translation>
    </message>
    <message>
        <source>Lay the chips on the mat, or click them above to leave them out.</source>
        <translation>把拼块摆到垫子上；点上方的拼块可以不用它。</translation>
    </message>
    <message>
        <source>Show the chips to change the figure</source>
        <translation>显示拼块，修改图形</translation>
    </message>
</context>
<context>
    <name>TeachModeOverlay</name>
    <message>
        <source>Place for tile %1: row %2, column %3</source>
        <translation>%1 号要去的位置：第 %2 行，第 %3 列</translation>
    </message>
</context>
<context>
    <name>TictactoeCommands</name>
    <message>
        <source>there is no board “%1” with %2 in a row. --size needs WxH with sides from 3 to 20, and --k a number from 3 to 6 that fits on it.</source>
        <translation>没有“%1”且 %2 连的棋盘。--size 应为 WxH，边长 3 到 20；--k 应为 3 到 6，且棋盘上放得下。</translation>
    </message>
    <message>
        <source>Searching, for %1 s more at most</source>
        <translation>正在搜索，最多还需 %1 秒</translation>
    </message>
    <message>
        <source>The second player wins.</source>
        <translation>后手获胜。</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>结果是平局。</translation>
    </message>
    <message>
        <source>The first player wins.</source>
        <translation>先手获胜。</translation>
    </message>
    <message>
        <source>Unknown: the time ran out. --time gives it more.</source>
        <translation>未知：时间用完了。可用 --time 延长。</translation>
    </message>
    <message>
        <source>Proves who wins on an empty board.</source>
        <translation>证明空棋盘上谁能获胜。</translation>
    </message>
    <message>
        <source>Columns and rows; 3x3 if left out.</source>
        <translation>列数和行数；默认为 3x3。</translation>
    </message>
    <message>
        <source>How many in a row win; 3 if left out.</source>
        <translation>连成几个获胜；默认为 3。</translation>
    </message>
    <message>
        <source>Gives up after this long; a minute if left out.</source>
        <translation>超过这么久就放弃；默认为一分钟。</translation>
    </message>
    <message>
        <source>Plays gomoku by the Gomocup protocol.</source>
        <translation>按 Gomocup 协议下五子棋。</translation>
    </message>
    <message>
        <source>Decides between equally good moves.</source>
        <translation>用于在同样好的着法中做选择。</translation>
    </message>
</context>
<context>
    <name>TictactoeHelp</name>
    <message>
        <source>Take turns to mark a free cell, X first. Whoever first has enough marks in a row, across, down or slanting, wins. A longer row wins too.</source>
        <translation>轮流在空格里落子，X 先下。横、竖、斜任一方向先连够数的一方获胜，连得更长也算。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Mark it, or play again</source>
        <translation>落子，或再来一局</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Board and players</source>
        <translation>棋盘与对手</translation>
    </message>
    <message>
        <source>Play another person, or the computer at four levels, on any board up to 20×20. The master can’t be beaten on 3×3, or on 4×4 with four in a row.</source>
        <translation>可以两人对弈，也可以挑战四个级别的电脑，棋盘最大 20×20。在 3×3 和 4×4 四连上，大师不会输。</translation>
    </message>
    <message>
        <source>Hint and Coach</source>
        <translation>提示和小助手</translation>
    </message>
    <message>
        <source>Hint marks a best move. The coach marks each cell that it has proved a win (a tick), a draw (an equals sign) or a loss (an arrow down). Where it can’t tell, it only warns of threats.</source>
        <translation>提示会标出一步好棋。小助手会标出已经算清的格子：胜（对勾）、平（等号）或负（向下箭头）。算不清时，只提醒你留意威胁。</translation>
    </message>
    <message>
        <source>Plays both sides to the end, without counting in the tally. A click stops it.</source>
        <translation>替双方下完这一局，不计入比分。点击即可停止。</translation>
    </message>
</context>
<context>
    <name>TictactoePage</name>
    <message>
        <source>Draws</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Get %1 or more in a row · click a cell, or use the arrow keys and Space</source>
        <translation>连成 %1 个或更多即获胜 · 点击格子，或用方向键和空格键</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>TictactoeProgressCalculator</name>
    <message>
        <source>Beat the computer without help.</source>
        <translation>不用帮助，战胜电脑。</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>立于不败</translation>
    </message>
    <message>
        <source>Draw with Master on 3×3 without help.</source>
        <translation>不用帮助，在 3×3 棋盘上与“大师”下成平局。</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>旗开得胜</translation>
    </message>
</context>
<context>
    <name>TileView</name>
    <message>
        <source>Tile %1</source>
        <translation>%1 号图块</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>UnpackedPlayers</name>
    <message>
        <source>it can’t be stored (%1)</source>
        <translation>无法存储（%1）</translation>
    </message>
</context>
<context>
    <name>VersusSetupScreen</name>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Back to the match</source>
        <translation>回到比赛</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>A person at this keyboard</source>
        <translation>同一键盘上的另一个人</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Each of you has keys of your own. They are shown before the match starts.</source>
        <translation>两人各有一套按键，比赛开始前会显示。</translation>
    </message>
    <message>
        <source>It drops a piece every two seconds, and often badly.</source>
        <translation>它两秒放一块，还常常放错。</translation>
    </message>
    <message>
        <source>It is slow, and makes a mistake now and then.</source>
        <translation>它比较慢，偶尔会失误。</translation>
    </message>
    <message>
        <source>It keeps a tidy stack, but hardly attacks.</source>
        <translation>它堆得很整齐，但很少进攻。</translation>
    </message>
    <message>
        <source>It builds fours and T-spins, at an easy pace.</source>
        <translation>它会做四消和 T 旋，速度不快。</translation>
    </message>
    <message>
        <source>It plans three pieces ahead, and makes no slips.</source>
        <translation>它会算三块，而且不失误。</translation>
    </message>
    <message>
        <source>It plans five pieces ahead, and drops more than two a second.</source>
        <translation>它会算五块，每秒放两块以上。</translation>
    </message>
    <message>
        <source>Handicap: slide it towards the stronger player</source>
        <translation>让子：把滑块拖向较强的一方</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>让子</translation>
    </message>
    <message>
        <source>No handicap. Both play on the same terms.</source>
        <translation>不让子，双方条件相同。</translation>
    </message>
    <message numerus="yes">
        <source>%2 starts with %1 grey rows, gets faster pieces, and sends %n row(s) fewer with each attack.</source>
        <translation>
            <numerusform>%2 开局有 %1 个灰行，方块落得更快，每次攻击少送 %n 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
</context>
<context>
    <name>WellWithHoldAndNext</name>
    <message numerus="yes">
        <source>%n row(s) waiting</source>
        <translation>
            <numerusform>%n 行等待升起</numerusform>
        </translation>
    </message>
    <message>
        <source>The stack is near the top.</source>
        <translation>方块快堆到顶了。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一块</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>%1 卷</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Many puzzles have other answers too. Any exact filling is right.</source>
        <translation>许多题还有别的答案，只要正好拼满就算对。</translation>
    </message>
    <message>
        <source>This ruler is %1 cm long if the page is printed at 100%.</source>
        <translation>按 100% 打印时，这把尺长 %1 厘米。</translation>
    </message>
</context>
<context>
    <name>WorksheetBlocks</name>
    <message>
        <source>Cut out the chips along the black lines.</source>
        <translation>沿黑线剪下拼块。</translation>
    </message>
    <message>
        <source>this chip</source>
        <translation>这一块</translation>
    </message>
    <message>
        <source>Use:</source>
        <translation>使用：</translation>
    </message>
</context>
<context>
    <name>WorksheetLevelPanel</name>
    <message>
        <source>Choose levels</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Or add ten new ones</source>
        <translation>或者加入十道新题</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) on the sheet</source>
        <translation>
            <numerusform>练习纸上有 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Take this level off the sheet</source>
        <translation>从练习纸上去掉这一关</translation>
    </message>
    <message>
        <source>Take all levels off the sheet</source>
        <translation>清空练习纸</translation>
    </message>
</context>
<context>
    <name>WorksheetLevelPickerScreen</name>
    <message>
        <source>Choose levels</source>
        <translation>选择关卡</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) on the sheet</source>
        <translation>
            <numerusform>练习纸上有 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>这个关卡包还没有关卡。</translation>
    </message>
</context>
<context>
    <name>WorksheetOptionPanel</name>
    <message>
        <source>Title: %1</source>
        <translation>标题：%1</translation>
    </message>
    <message>
        <source>Puzzles on a page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>附在最后</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Own file</source>
        <translation>单独文件</translation>
    </message>
    <message>
        <source>Tangram figures</source>
        <translation>七巧板图形</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>原大</translation>
    </message>
    <message>
        <source>Task cards</source>
        <translation>任务卡</translation>
    </message>
    <message>
        <source>Paper and ink</source>
        <translation>纸张和颜色</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Name, class and date</source>
        <translation>姓名、班级和日期</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>题目说明</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>不同的卷数</translation>
    </message>
    <message>
        <source>Neighbours get other puzzles of the same difficulty.</source>
        <translation>邻座拿到的题目不同，难度相同。</translation>
    </message>
    <message>
        <source>Cells are only %1 mm wide, which is hard to cut out.</source>
        <translation>每格只有 %1 毫米宽，不容易剪。</translation>
    </message>
</context>
<context>
    <name>WorksheetPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Choose some levels, and their pages appear here.</source>
        <translation>选好关卡，页面就会显示在这里。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在载入…</translation>
    </message>
</context>
<context>
    <name>WorksheetScreen</name>
    <message>
        <source>Worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>共 %n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Save answers</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>保存 PDF</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
</context>
<context>
    <name>baibian::AppController</name>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文字</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>A file is still being opened. Try again in a moment.</source>
        <translation>还在打开文件，请稍后再试。</translation>
    </message>
</context>
<context>
    <name>baibian::FileStore</name>
    <message>
        <source>its folder can’t be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>Baibian can’t read %1 (%2), and leaves it as it is. What would go into it is kept only until you quit.</source>
        <translation>百变无法读取 %1（%2），该文件保持原样。本应存入其中的内容只能保留到退出为止。</translation>
    </message>
    <message>
        <source>A saved file comes from a newer version of Baibian. It is kept unchanged as %1</source>
        <translation>有一个存档来自更新版本的百变，已原样保留为 %1</translation>
    </message>
    <message>
        <source>A saved file could not be read. It is kept as %1</source>
        <translation>有一个存档无法读取，已保留为 %1</translation>
    </message>
    <message>
        <source>Baibian can’t save to %1 (%2). You can play on, but progress is kept only until you quit, unless saving works again.</source>
        <translation>百变无法保存到 %1（%2）。你可以继续玩，但若一直无法保存，退出后进度就会丢失。</translation>
    </message>
    <message>
        <source>Part of a saved file could not be read, and was left out. The rest is in use, and the original is kept as %1</source>
        <translation>一个存档文件有部分内容无法读取，已略过。其余内容照常使用，原文件保留为 %1</translation>
    </message>
    <message>
        <source>%1 can’t be read, and must not be replaced</source>
        <translation>%1 无法读取，也不能被覆盖</translation>
    </message>
    <message>
        <source>Baibian can’t move %1 to %2, and leaves it where it is.</source>
        <translation>百变无法把 %1 移到 %2，它仍留在原处。</translation>
    </message>
</context>
<context>
    <name>baibian::Game</name>
    <message>
        <source>Show &amp;answer</source>
        <translation>显示答案(&amp;A)</translation>
    </message>
    <message>
        <source>Only a solvable level has a puzzle code.</source>
        <translation>只有有解的关卡才有分享码。</translation>
    </message>
    <message>
        <source>Puzzle code copied. Paste it into any Baibian to play this puzzle.</source>
        <translation>已复制分享码。粘贴到任何一台电脑的百变里，就能玩这一关。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>小助手(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy puzzle code</source>
        <translation>复制分享码(&amp;C)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo the last re&amp;moval</source>
        <translation>撤销上次删除(&amp;M)</translation>
    </message>
</context>
<context>
    <name>baibian::HintPresenter</name>
    <message>
        <source>The answer stopped here. Play on, or undo it.</source>
        <translation>答案演示停在这里。可以接着玩，也可以撤销。</translation>
    </message>
    <message>
        <source>A fresh start. Undo brings back the game before.</source>
        <translation>已重新开始。撤销可以找回上一局。</translation>
    </message>
    <message>
        <source>That was the answer. Undo takes it back, so that you can try it.</source>
        <translation>答案演示完了。撤销后可以自己再试试。</translation>
    </message>
    <message>
        <source>The coach will comment after your first move.</source>
        <translation>走出第一步后，小助手就会点评。</translation>
    </message>
</context>
<context>
    <name>baibian::Importer</name>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This puzzle code is for a game that this version doesn’t have.</source>
        <translation>这个分享码属于本版本没有的游戏。</translation>
    </message>
    <message>
        <source>“%1” is ready.</source>
        <translation>“%1”已就绪。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>baibian::KeymapModel</name>
    <message>
        <source>That key is needed by the game or for the menus. Choose another.</source>
        <translation>游戏或菜单要用这个键，请另选一个。</translation>
    </message>
    <message>
        <source>%1 is the only key for “%2”. Give that another first.</source>
        <translation>%1 是“%2”唯一的键，请先给它另设一个。</translation>
    </message>
    <message>
        <source>%1 was a key for “%2”, which now has none.</source>
        <translation>%1 原是“%2”的键，现在它没有键了。</translation>
    </message>
    <message>
        <source>%1 was a key for “%2”, which now has %3.</source>
        <translation>%1 原是“%2”的键，现在它用 %3。</translation>
    </message>
    <message>
        <source>H no longer asks for a hint here.</source>
        <translation>在这里，H 不再用于提示。</translation>
    </message>
    <message>
        <source>The usual keys are back.</source>
        <translation>已恢复默认按键。</translation>
    </message>
</context>
<context>
    <name>baibian::MainWindow</name>
    <message>
        <source>Baibian</source>
        <translation>百变</translation>
    </message>
</context>
<context>
    <name>baibian::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Baibian</source>
        <translation>关于百变(&amp;A)</translation>
    </message>
    <message>
        <source>About Baibian</source>
        <translation>关于百变</translation>
    </message>
    <message>
        <source>A box of puzzles. Every puzzle is solvable, help starts from your own position, and no game is ever lost.</source>
        <translation>一盒益智游戏。每一关都有解，帮助从你当前的局面出发，进度永不丢失。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>采用 MIT 许可证的自由软件，基于 Qt %1。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language · 语言</source>
        <translation>语言 · &amp;Language</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>The new text size applies from the next start.</source>
        <translation>新的文字大小将在下次启动时生效。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>文字大小(&amp;X)</translation>
    </message>
</context>
<context>
    <name>baibian::Notices</name>
    <message>
        <source>Saving works again, and everything is saved.</source>
        <translation>已恢复保存，所有内容都已存好。</translation>
    </message>
</context>
<context>
    <name>baibian::OutputWriter</name>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Sent “%1” to the printer.</source>
        <translation>已把“%1”发送到打印机。</translation>
    </message>
    <message>
        <source>The printer did not accept “%1”. Try saving a PDF instead.</source>
        <translation>打印机没有接受“%1”。可以改为保存 PDF。</translation>
    </message>
    <message>
        <source>“%1” could not be made.</source>
        <translation>无法生成“%1”。</translation>
    </message>
    <message>
        <source>“%1” can’t be written: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
        <source>Saved “%1”, but not everything is in it:</source>
        <translation>已保存“%1”，但内容不完整：</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
</context>
<context>
    <name>baibian::Player</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
</context>
<context>
    <name>baibian::PlayerEditor</name>
    <message>
        <source>Another player has that name.</source>
        <translation>已有玩家叫这个名字。</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>小熊</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
</context>
<context>
    <name>baibian::PlayerPickerController</name>
    <message>
        <source>%1 starts afresh.</source>
        <translation>%1从头开始了。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除%1。</translation>
    </message>
    <message>
        <source>Undo resetting %1</source>
        <translation>撤销对%1的重置</translation>
    </message>
    <message>
        <source>Bring %1 back</source>
        <translation>恢复%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>%1 is back, with all progress.</source>
        <translation>已恢复%1和全部进度。</translation>
    </message>
    <message>
        <source>%1 has the other progress again.</source>
        <translation>已换回%1的另一份进度。</translation>
    </message>
    <message>
        <source>%1’s progress is back.</source>
        <translation>%1 的进度已恢复。</translation>
    </message>
</context>
<context>
    <name>baibian::PlayerRoster</name>
    <message>
        <source>There can be up to %1 players. Remove one first.</source>
        <translation>最多只能有 %1 位玩家，请先移除一位。</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
</context>
<context>
    <name>baibian::PlayerTransfer</name>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>“%1” can’t be saved: %2.</source>
        <translation>无法保存“%1”：%2。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加%1。</translation>
    </message>
    <message>
        <source>Added %1 players.</source>
        <translation>已添加 %1 位玩家。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Baibian players</source>
        <translation>百变玩家</translation>
    </message>
    <message>
        <source>Saved “%1”. On the other computer, choose Players › Import players.</source>
        <translation>已保存“%1”。在另一台电脑上选择“玩家 › 导入玩家”。</translation>
    </message>
</context>
<context>
    <name>baibian::ReplayPlayer</name>
    <message>
        <source>The moves of this game are gone. Only those of the last %1 games are kept.</source>
        <translation>这一局的过程已不在了。只保留最近 %1 局的过程。</translation>
    </message>
</context>
<context>
    <name>baibian::ResultListModel</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>baibian::SingleInstance</name>
    <message>
        <source>Baibian is already running, but doesn’t answer. Close it and try again.</source>
        <translation>百变已在运行，但没有响应。请关闭后再试。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::ChipHintPresenter</name>
    <message>
        <source>A fresh start. Undo brings your chips back.</source>
        <translation>已重新开始。撤销可以找回刚才的局面。</translation>
    </message>
    <message>
        <source>That is its place. Now flip it.</source>
        <translation>位置对了，再翻一翻。</translation>
    </message>
    <message>
        <source>That is its place. Now turn it.</source>
        <translation>位置对了，再转一转。</translation>
    </message>
    <message>
        <source>Nearly there. Slide it a little.</source>
        <translation>就差一点，再挪一挪。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::ChipPaletteModel</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>五连方</translation>
    </message>
    <message>
        <source>Tangram</source>
        <translation>七巧板</translation>
    </message>
</context>
<context>
    <name>baibian::chips::ChipsGame</name>
    <message>
        <source>Removed “%1” from this list. Your progress in it is kept.</source>
        <translation>已从列表中移除“%1”。其中的进度仍会保留。</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A pack&apos;s name, a level&apos;s number, and how many levels there are</extracomment>
        <translation>%1 · 第 %2 关，共 %3 关</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>百变方块</translation>
    </message>
    <message>
        <source>Chips levels</source>
        <translation>百变方块关卡</translation>
    </message>
    <message>
        <source>Trying it out · no save and no record</source>
        <translation>试玩中 · 不存档，不计成绩</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>%1 · No. %2</source>
        <extracomment>The name of a pack that never ends, and a level&apos;s number</extracomment>
        <translation>%1 · 第 %2 关</translation>
    </message>
    <message>
        <source>The chips can’t fill the board of this puzzle code in any way.</source>
        <translation>这个分享码的棋盘无论怎样都填不满。</translation>
    </message>
    <message>
        <source>Opened the puzzle from its code.</source>
        <translation>已打开分享码中的题目。</translation>
    </message>
    <message>
        <source>Dice race · turn %1 of %2</source>
        <translation>骰子比赛 · 第 %1 位，共 %2 位</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1放弃了。</translation>
    </message>
    <message>
        <source>Free table</source>
        <translation>自由拼</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <extracomment>A pack&apos;s name and its author</extracomment>
        <translation>%1（作者：%2）</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>轮到 %1</translation>
    </message>
</context>
<context>
    <name>baibian::chips::ChipsProgressCalculator</name>
    <message>
        <source>Chips · %1</source>
        <translation>百变方块 · %1</translation>
    </message>
    <message>
        <source>First star</source>
        <translation>第一颗星</translation>
    </message>
    <message>
        <source>Solve a Chips level without help.</source>
        <translation>不用帮助，完成一关百变方块。</translation>
    </message>
    <message>
        <source>Up and running</source>
        <translation>入门啦</translation>
    </message>
    <message>
        <source>Solve all of First steps.</source>
        <translation>完成“第一步”的全部关卡。</translation>
    </message>
    <message>
        <source>Shape maker</source>
        <translation>图形小能手</translation>
    </message>
    <message>
        <source>Solve all of First tangrams.</source>
        <translation>完成“七巧板入门”的全部关卡。</translation>
    </message>
    <message>
        <source>Classic collector</source>
        <translation>经典收藏家</translation>
    </message>
    <message>
        <source>Solve all of Classic.</source>
        <translation>完成“经典”的全部关卡。</translation>
    </message>
    <message>
        <source>Shadow reader</source>
        <translation>看影识形</translation>
    </message>
    <message>
        <source>Solve ten silhouettes of Tangram without help.</source>
        <translation>不用帮助，只看轮廓完成十关“七巧板”。</translation>
    </message>
    <message>
        <source>Logician</source>
        <translation>推理高手</translation>
    </message>
    <message>
        <source>Solve twenty Logic levels without help.</source>
        <translation>不用帮助，完成二十关“推理”。</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>五连达人</translation>
    </message>
    <message>
        <source>Solve a level of Pentominoes without help.</source>
        <translation>不用帮助，完成一关“五连方”。</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <translation>眼疾手快</translation>
    </message>
    <message>
        <source>Solve a new roll of the dice in under a minute, without help.</source>
        <translation>不用帮助，在一分钟内解出一道新的骰子题。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Solve an Expert level of Endless without help.</source>
        <translation>不用帮助，完成一关专家级的随机题。</translation>
    </message>
    <message>
        <source>Seven days</source>
        <translation>七天</translation>
    </message>
    <message>
        <source>Solve seven daily puzzles.</source>
        <translation>完成七道每日一题。</translation>
    </message>
    <message>
        <source>Racer</source>
        <translation>参赛选手</translation>
    </message>
    <message>
        <source>Start a dice race, and finish your turn.</source>
        <translation>发起一场骰子比赛，并完成自己的一轮。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::ClassResultsModel</name>
    <message>
        <source>Results are shown for packs of up to %L1 levels.</source>
        <translation>成绩表最多支持 %L1 关的关卡包。</translation>
    </message>
    <message>
        <source>Results - %1</source>
        <extracomment>The name of a file, made from a pack&apos;s name</extracomment>
        <translation>成绩表 - %1</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>%1 solved %2 in %3. Help: %4.</source>
        <translation>%1 用 %3 完成了 %2。帮助：%4。</translation>
    </message>
    <message>
        <source>%1 has not solved %2.</source>
        <translation>%1 还没有完成 %2。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::DailyCalendarModel</name>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A date format of Qt for a month and its year</extracomment>
        <translation>yyyy年M月</translation>
    </message>
</context>
<context>
    <name>baibian::chips::DiceRace</name>
    <message>
        <source>Gave up</source>
        <translation>已放弃</translation>
    </message>
</context>
<context>
    <name>baibian::chips::EndlessGradesModel</name>
    <message>
        <source>60 or more solutions</source>
        <translation>60 种以上解法</translation>
    </message>
    <message>
        <source>12 to 59 solutions</source>
        <translation>12 到 59 种解法</translation>
    </message>
    <message>
        <source>2 to 11 solutions</source>
        <translation>2 到 11 种解法</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>只有一种解法</translation>
    </message>
    <message>
        <source>One solution, and no guess</source>
        <translation>一种解法，不用猜</translation>
    </message>
</context>
<context>
    <name>baibian::chips::ExportController</name>
    <message>
        <source>There is no solvable level here to share or print yet.</source>
        <translation>这里还没有可以分享或打印的有解关卡。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln 关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, without %n draft(s)</source>
        <translation>
            <numerusform>%1，不含 %n 份草稿</numerusform>
        </translation>
    </message>
    <message>
        <source>Baibian pack</source>
        <translation>百变关卡包</translation>
    </message>
    <message>
        <source>Classic levels</source>
        <translation>经典关卡</translation>
    </message>
</context>
<context>
    <name>baibian::chips::FoundSolutionsModel</name>
    <message numerus="yes">
        <source>You have found %n solution(s) of this level.</source>
        <translation>
            <numerusform>你已找到本关的 %n 种解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is this level’s only solution.</source>
        <translation>这是本关唯一的解法。</translation>
    </message>
    <message>
        <source>You have found all %L1 solutions of this level!</source>
        <translation>本关的 %L1 种解法你全找到了！</translation>
    </message>
    <message>
        <source>You have found %L1 of this level’s %L2 solutions.</source>
        <translation>本关共有 %L2 种解法，你已找到 %L1 种。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::FreeTableController</name>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>My picture</source>
        <translation>我的图案</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>本关</translation>
    </message>
</context>
<context>
    <name>baibian::chips::GridEditModel</name>
    <message>
        <source>fixed</source>
        <translation>固定格</translation>
    </message>
    <message>
        <source>open</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>no cell</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>given chip</source>
        <translation>已给出的拼块</translation>
    </message>
</context>
<context>
    <name>baibian::chips::LevelChecker</name>
    <message>
        <source>Looking for a solution…</source>
        <translation>正在寻找解法…</translation>
    </message>
    <message>
        <source>No solution. Changing the ringed cells would give one.</source>
        <translation>无解。改动圈出的格子就有解了。</translation>
    </message>
    <message>
        <source>No solution, so it stays a draft.</source>
        <translation>无解，先留作草稿。</translation>
    </message>
    <message>
        <source>Too big to tell in ten seconds, so it stays a draft.</source>
        <translation>太大了，十秒内算不出结果，先留作草稿。</translation>
    </message>
    <message numerus="yes">
        <source>%n open cell(s) too many: the chips cover %1.</source>
        <translation>
            <numerusform>空格多了 %n 个：拼块共 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open cell(s) too few: the chips cover %1.</source>
        <translation>
            <numerusform>空格少了 %n 个：拼块共 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The hatched part overlaps, or sticks out of the mat.</source>
        <translation>画斜线的部分重叠了，或超出了垫子。</translation>
    </message>
    <message numerus="yes">
        <source>Lay %n more chip(s) on the mat.</source>
        <translation>
            <numerusform>还要把 %n 个拼块放到垫子上。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two chips almost touch. Move one of them a little.</source>
        <translation>有两个拼块靠得太近却没贴上，请稍微挪动其中一块。</translation>
    </message>
    <message>
        <source>Solvable · counting…</source>
        <translation>有解 · 正在计数…</translation>
    </message>
    <message>
        <source>Solvable · at least %L1 solutions</source>
        <translation>有解 · 至少 %L1 种解法</translation>
    </message>
    <message>
        <source>1 solution</source>
        <translation>1 种解法</translation>
    </message>
    <message>
        <source>%L1 solutions</source>
        <translation>%L1 种解法</translation>
    </message>
    <message>
        <source>Solvable · %1</source>
        <translation>有解 · %1</translation>
    </message>
    <message>
        <source>Solvable · %1 · %2</source>
        <translation>有解 · %1 · %2</translation>
    </message>
    <message>
        <source>Every chip is given. Take one back.</source>
        <translation>所有拼块都给出了，请收回一块。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::LevelEditor</name>
    <message>
        <source>Deleted “%1”. Undo brings it back.</source>
        <translation>已删除“%1”。撤销可以恢复。</translation>
    </message>
    <message>
        <source>A new pack. Your earlier ones are in Levels.</source>
        <translation>这是新的关卡包。之前的关卡包都在“关卡”里。</translation>
    </message>
    <message>
        <source>The editor holds up to %L1 levels in a pack. Open one level, and edit a copy of that.</source>
        <translation>编辑器中每个关卡包最多 %L1 关。请先打开其中一关，再编辑它的副本。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>This is a copy, in a pack of your own. The original stays as it is.</source>
        <translation>这是副本，放在你自己的关卡包里。原关卡保持不变。</translation>
    </message>
    <message>
        <source>Added to “%1”.</source>
        <translation>已加入“%1”。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::LevelGenerator</name>
    <message>
        <source>Roll the dice</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>再来一关</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>下一关</translation>
    </message>
</context>
<context>
    <name>baibian::chips::LevelListModel</name>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation>已完成 %L1 关，共 %L2 关</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s)</source>
        <translation>
            <numerusform>%n 份草稿</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>%L1 solved</source>
        <translation>已完成 %L1 关</translation>
    </message>
</context>
<context>
    <name>baibian::chips::LevelSimplifier</name>
    <message>
        <source>No more chips of this level can be given.</source>
        <translation>这一关不能再给出拼块了。</translation>
    </message>
    <message>
        <source>No choice of given chips was found that avoids every guess.</source>
        <translation>没有找到能让它完全不用猜的给法。</translation>
    </message>
    <message>
        <source>This level already needs no guess.</source>
        <translation>这一关本来就不用猜。</translation>
    </message>
    <message numerus="yes">
        <source>With %n chip(s) given, no guess is needed.</source>
        <translation>
            <numerusform>给出 %n 块后，不用猜就能拼好。</numerusform>
        </translation>
    </message>
    <message>
        <source>Players now see each chip’s colour.</source>
        <translation>现在玩家能看到每一块的颜色。</translation>
    </message>
    <message>
        <source>Players now see the lines between the chips.</source>
        <translation>现在玩家能看到分割线。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::PackChooser</name>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>A new pack</source>
        <translation>新的关卡包</translation>
    </message>
    <message>
        <source>Moved “%1” to “%2”.</source>
        <translation>已把“%1”移到“%2”。</translation>
    </message>
    <message>
        <source>Added “%1” to “%2”.</source>
        <translation>已把“%1”加入“%2”。</translation>
    </message>
    <message>
        <source>“%1” is full: a pack holds up to %2 levels.</source>
        <translation>“%1”已满：一个关卡包最多 %2 关。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::PackListModel</name>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>baibian::chips::TangramStyleController</name>
    <message>
        <source>Silhouette</source>
        <translation>只看轮廓</translation>
    </message>
    <message>
        <source>Inner lines</source>
        <translation>显示分割线</translation>
    </message>
    <message>
        <source>Coloured</source>
        <translation>显示颜色</translation>
    </message>
    <message>
        <source>From the silhouette alone.</source>
        <translation>只看轮廓就拼出来了。</translation>
    </message>
    <message>
        <source>With the inner lines.</source>
        <translation>看着分割线拼的。</translation>
    </message>
    <message>
        <source>With the colours.</source>
        <translation>看着颜色拼的。</translation>
    </message>
</context>
<context>
    <name>baibian::chips::WorksheetController</name>
    <message>
        <source>Chips puzzles</source>
        <translation>拼块练习</translation>
    </message>
    <message>
        <source>Answers - %1</source>
        <extracomment>The name of a file, made from a worksheet&apos;s title</extracomment>
        <translation>答案 - %1</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Some answers are missing:</source>
        <translation>有些题没有答案：</translation>
    </message>
</context>
<context>
    <name>baibian::chips::WorksheetLevelList</name>
    <message>
        <source>This replaces the levels of your last worksheet.</source>
        <translation>已替换上一份练习纸的关卡。</translation>
    </message>
    <message>
        <source>The worksheet is empty now.</source>
        <translation>练习纸已清空。</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>新题</translation>
    </message>
    <message>
        <source>A worksheet holds up to %1 levels.</source>
        <translation>一份练习纸最多 %1 关。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>baibian::falling::FallingGame</name>
    <message>
        <source>&amp;Take over</source>
        <translation>接手(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观战(&amp;W)</translation>
    </message>
    <message>
        <source>The game in this puzzle code is over already.</source>
        <translation>这个分享码里的对局已经结束了。</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keys and feel</source>
        <translation>按键与手感(&amp;K)</translation>
    </message>
    <message>
        <source>Falling Blocks</source>
        <translation>下落方块</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Patterns as well as colours</source>
        <translation>除颜色外再加花纹(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Modes</source>
        <translation>模式(&amp;M)</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>题目(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Opponent and handicap</source>
        <translation>对手与让子(&amp;O)</translation>
    </message>
    <message>
        <source>Past &amp;games</source>
        <translation>历史对局(&amp;G)</translation>
    </message>
    <message>
        <source>Watch the repla&amp;y</source>
        <translation>观看回放(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Edit stack</source>
        <translation>编辑局面(&amp;E)</translation>
    </message>
    <message>
        <source>Copy position as &amp;fumen</source>
        <translation>把局面复制为 fumen(&amp;F)</translation>
    </message>
    <message>
        <source>Copy the replay as fumen</source>
        <translation>把回放复制为 fumen</translation>
    </message>
    <message>
        <source>A pasted puzzle</source>
        <translation>粘贴的题目</translation>
    </message>
    <message>
        <source>Puzzles · %1 of %2</source>
        <translation>题目 · 第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>The same pieces again</source>
        <translation>同样的方块再来一次</translation>
    </message>
    <message>
        <source>From a given position</source>
        <translation>从指定局面开始</translation>
    </message>
    <message>
        <source>Pasted game</source>
        <translation>粘贴的对局</translation>
    </message>
    <message>
        <source>The stack leaves no room for the next piece.</source>
        <translation>方块堆太高，下一块放不下。</translation>
    </message>
    <message>
        <source>Fumen copied. Baibian and other programs can open it.</source>
        <translation>已复制 fumen。百变和其他程序都能打开它。</translation>
    </message>
    <message>
        <source>With a handicap</source>
        <translation>让子比赛</translation>
    </message>
</context>
<context>
    <name>baibian::falling::FallingKeymap</name>
    <message>
        <source>Left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>反向旋转</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>转半圈</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Left well: %1</source>
        <translation>左边：%1</translation>
    </message>
    <message>
        <source>Right well: %1</source>
        <translation>右边：%1</translation>
    </message>
</context>
<context>
    <name>baibian::falling::HandlingSettings</name>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
</context>
<context>
    <name>baibian::falling::PastGamesBrowser</name>
    <message>
        <source>Rows sent in each match</source>
        <translation>每场比赛送出的行数</translation>
    </message>
    <message numerus="yes">
        <source>Times for %n grey row(s) · best %1</source>
        <translation>
            <numerusform>%n 个灰行的用时 · 最佳 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Times · best %1</source>
        <translation>用时 · 最佳 %1</translation>
    </message>
    <message>
        <source>Scores · best %1</source>
        <translation>分数 · 最佳 %1</translation>
    </message>
</context>
<context>
    <name>baibian::falling::PersonalBestComparison</name>
    <message>
        <source>%1 wins!</source>
        <translation>%1 赢了！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>完成了！</translation>
    </message>
    <message>
        <source>Your best time yet</source>
        <translation>你的最快纪录</translation>
    </message>
    <message>
        <source>Your best score yet</source>
        <translation>你的最高分</translation>
    </message>
    <message>
        <source>Number %1 among your best</source>
        <translation>你的第 %1 好成绩</translation>
    </message>
    <message>
        <source>A game with known pieces stays out of the high scores</source>
        <translation>方块已知的对局不计入最佳成绩</translation>
    </message>
    <message>
        <source>With a little help</source>
        <translation>用了一点提示</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>方块数</translation>
    </message>
    <message>
        <source>Four rows</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T 旋</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>最长连击</translation>
    </message>
</context>
<context>
    <name>baibian::falling::PieceHintPresenter</name>
    <message>
        <source>All the way down</source>
        <translation>一直降到底</translation>
    </message>
    <message>
        <source>That was the answer. Restart, and try it yourself.</source>
        <translation>这就是答案。重新开始，自己试试吧。</translation>
    </message>
    <message>
        <source>It can no longer be done from here. Undo a piece.</source>
        <translation>从这里已经做不到了。撤销一块吧。</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这道题无解。</translation>
    </message>
    <message>
        <source>The search could not tell whether this can still be done.</source>
        <translation>搜索没能判断是否还能做到。</translation>
    </message>
    <message>
        <source>The piece can’t reach the outline any more. Hint puts it back at the top.</source>
        <translation>方块已经到不了虚线处。点“提示”可把它放回顶部。</translation>
    </message>
    <message>
        <source>It can still be done. These keys lead to the outline:</source>
        <translation>还能做到。按这些键可以到达虚线处：</translation>
    </message>
    <message>
        <source>%1 No pieces are left for that. Undo one, or restart.</source>
        <translation>%1可是方块用完了。撤销一块，或重新开始。</translation>
    </message>
</context>
<context>
    <name>baibian::falling::ReplayViewer</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message numerus="yes">
        <source>Finesse fault: %n key(s) would have steered this piece.</source>
        <translation>
            <numerusform>多余操作：按 %n 次键就能把这个方块移到位。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>方块数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>多余操作</translation>
    </message>
</context>
<context>
    <name>baibian::falling::Scoreboard</name>
    <message>
        <source>Four rows</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单消</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双消</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三消</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>迷你 T 旋</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T 旋</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>背靠背</translation>
    </message>
    <message>
        <source>Combo %1</source>
        <translation>%1 连击</translation>
    </message>
    <message>
        <source>Up to level %1</source>
        <translation>升到 %1 级</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message numerus="yes">
        <source>%n sent</source>
        <translation>
            <numerusform>送出 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
</context>
<context>
    <name>baibian::falling::StackEditor</name>
    <message>
        <source>The hold takes only one piece.</source>
        <translation>只能暂存一个方块。</translation>
    </message>
    <message>
        <source>The stack leaves no room for the first piece.</source>
        <translation>方块堆太高，第一块放不下。</translation>
    </message>
</context>
<context>
    <name>baibian::falling::WellModel</name>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>columns %1 to %2</source>
        <translation>第 %1 至 %2 列</translation>
    </message>
    <message>
        <source>%1, %2, lands on row %3</source>
        <translation>%1，%2，落在第 %3 行</translation>
    </message>
</context>
<context>
    <name>baibian::gomoku::BestMovesSearch</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>%1 wins with %2.</source>
        <translation>%1下 %2 必胜。</translation>
    </message>
    <message>
        <source>The win is proved. The numbers show one way that it goes.</source>
        <translation>必胜已经证明。数字标出了其中一种下法。</translation>
    </message>
    <message>
        <source>Guessed chances for %1: %2</source>
        <translation>估计%1胜率：%2</translation>
    </message>
</context>
<context>
    <name>baibian::gomoku::GameListModel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>战胜“%1”</translation>
    </message>
    <message>
        <source>Drew with %1</source>
        <translation>战平“%1”</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>负于“%1”</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>baibian::gomoku::GomokuGame</name>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Gomoku games</source>
        <translation>五子棋棋谱</translation>
    </message>
    <message>
        <source>Black: %1
White: %2</source>
        <translation>黑方：%1
白方：%2</translation>
    </message>
    <message>
        <source>No win is in sight any more. Undo, and try another move.</source>
        <translation>现在看不到必胜了。悔棋，换一手试试。</translation>
    </message>
</context>
<context>
    <name>baibian::gomoku::PointHintPresenter</name>
    <message>
        <source>Both sides play the best moves that the computer can find.</source>
        <translation>双方都按电脑找到的最佳着法来下。</translation>
    </message>
    <message>
        <source>Play %1: it wins against any defence.</source>
        <translation>下 %1：无论对方怎么防都能赢。</translation>
    </message>
    <message>
        <source>Every move loses against best play. %1 puts up a fight.</source>
        <translation>对方不出错的话，怎么下都会输。%1 最顽强。</translation>
    </message>
    <message>
        <source>%1 looks best, but that is a guess.</source>
        <translation>%1 看起来最好，但只是估计。</translation>
    </message>
    <message>
        <source>%1 can force a win.</source>
        <translation>%1 有必胜的下法。</translation>
    </message>
    <message>
        <source>%1 wins with best play.</source>
        <translation>%1不出错就能赢。</translation>
    </message>
    <message>
        <source>%1 has four. Block it now.</source>
        <translation>%1冲四了，快挡住。</translation>
    </message>
    <message>
        <source>%1 is about to make an open four, or two fours. Block it now.</source>
        <translation>%1马上要形成活四或双四，快挡住。</translation>
    </message>
    <message>
        <source>Left alone, %1 can win by a chain of threats.</source>
        <translation>如果不理会，%1 能靠连续进攻取胜。</translation>
    </message>
    <message>
        <source>No threat in sight. Who is winning is not known.</source>
        <translation>暂时没有威胁，胜负还算不清。</translation>
    </message>
</context>
<context>
    <name>baibian::gomoku::PointModel</name>
    <message>
        <source>Forbidden</source>
        <translation>禁手</translation>
    </message>
</context>
<context>
    <name>baibian::gomoku::PuzzleListModel</name>
    <message>
        <source>Win in %1</source>
        <translation>%1 步取胜</translation>
    </message>
</context>
<context>
    <name>baibian::gomoku::ReviewScreenController</name>
    <message>
        <source>%1 can force a win.</source>
        <translation>%1 有必胜的下法。</translation>
    </message>
    <message>
        <source>The win is proved. The numbers show one way that it goes.</source>
        <translation>必胜已经证明。数字标出了其中一种下法。</translation>
    </message>
    <message>
        <source>A guess: Black’s chance to win is %1%.</source>
        <translation>估计黑方胜率为 %1%。</translation>
    </message>
</context>
<context>
    <name>baibian::inarow::MatchStatus</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>轮到落子</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑获胜</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::BoardChooser</name>
    <message>
        <source>%1 · Easy</source>
        <translation>%1 · 简单</translation>
    </message>
    <message>
        <source>%1 · Practice</source>
        <translation>%1 · 练习</translation>
    </message>
    <message>
        <source>Board %L1 of %L2</source>
        <translation>第 %L1 个棋盘，共 %L2 个</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>第 %1 课，共 %2 课</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::PictureListModel</name>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Numbers by fringe</source>
        <translation>数字（按层）</translation>
    </message>
    <message>
        <source>Numbers by column</source>
        <translation>数字（按列）</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::RecordsModel</name>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Best, assisted</source>
        <translation>最佳（有提示）</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>最短：%1 步</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::SlidingGame</name>
    <message>
        <source>Sliding</source>
        <translation>滑块拼图</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The solve before counts as a DNF. Undo brings it back.</source>
        <translation>上一次记为 DNF。撤销可以找回它。</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::SlidingKeymap</name>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Next shuffle</source>
        <translation>重新打乱</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::SolveHistoryController</name>
    <message>
        <source>The solve has been deleted.</source>
        <translation>已删除这条成绩。</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Sliding solves</source>
        <translation>滑块成绩</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) · %1 TPS</source>
        <translation>
            <numerusform>%n 步 · %1 TPS</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · assisted</source>
        <translation>%1 · 有提示</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::SolveReplayController</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Last two rows</source>
        <translation>最后两行</translation>
    </message>
    <message>
        <source>The board and its moves have been copied.</source>
        <translation>已复制棋盘和步骤。</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::TeachModeController</name>
    <message>
        <source>%1 was finished. Slide it back, or undo the move.</source>
        <translation>%1 已经归位了。把它滑回去，或者撤销这一步。</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::TileHintPresenter</name>
    <message>
        <source>Click the picture or press Space to shuffle</source>
        <translation>点击图片或按空格键打乱</translation>
    </message>
    <message numerus="yes">
        <source>A shortest way: %n move(s) to go</source>
        <translation>
            <numerusform>最短解法：还剩 %n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One way to solve it: %n move(s) to go</source>
        <translation>
            <numerusform>一种解法：还剩 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the picture or press Space to go on</source>
        <translation>点击图片或按空格键继续</translation>
    </message>
    <message>
        <source>Slide the marked tile up.</source>
        <translation>把标出的图块向上滑。</translation>
    </message>
    <message>
        <source>Slide the marked tile down.</source>
        <translation>把标出的图块向下滑。</translation>
    </message>
    <message>
        <source>Slide the marked tile left.</source>
        <translation>把标出的图块向左滑。</translation>
    </message>
    <message>
        <source>Slide the marked tile right.</source>
        <translation>把标出的图块向右滑。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences</extracomment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n more move(s).</source>
        <translation>
            <numerusform>最少还需 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n more move(s).</source>
        <translation>
            <numerusform>再走 %n 步可以完成。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>baibian::sliding::TileModel</name>
    <message>
        <source>blank</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
</context>
<context>
    <name>baibian::sliding::TilePicture</name>
    <message>
        <source>The copy of “%1” can’t be read. Open the photo again.</source>
        <translation>无法读取“%1”的副本。请重新打开这张照片。</translation>
    </message>
    <message>
        <source>Removed “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
</context>
<context>
    <name>baibian::tictactoe::CellHintPresenter</name>
    <message>
        <source>Both sides play the best moves that the computer can find.</source>
        <translation>双方都按电脑找到的最佳着法来下。</translation>
    </message>
    <message>
        <source>Play the marked cell: it wins against any defence.</source>
        <translation>下在标出的格子：对方怎么防都能赢。</translation>
    </message>
    <message>
        <source>Every move loses against best play. The marked cell puts up a fight.</source>
        <translation>对方不出错的话，怎么下都会输。标出的格子还能周旋一下。</translation>
    </message>
    <message>
        <source>Play the marked cell: it holds at least a draw.</source>
        <translation>下在标出的格子：至少能下成平局。</translation>
    </message>
    <message>
        <source>The marked cell looks best, but that is a guess.</source>
        <translation>标出的格子看起来最好，不过这只是估计。</translation>
    </message>
    <message>
        <source>%1 can force a win.</source>
        <translation>%1 有必胜的下法。</translation>
    </message>
    <message>
        <source>%1 wins with best play, whatever %2 does.</source>
        <translation>只要 %1 不出错，%2 怎么下都会输。</translation>
    </message>
    <message>
        <source>With best play it is a draw.</source>
        <translation>双方都不出错就是平局。</translation>
    </message>
    <message>
        <source>No threat in sight. Who is winning is not known.</source>
        <translation>暂时没有威胁，胜负还算不清。</translation>
    </message>
    <message>
        <source>Left alone, %1 can win by a chain of threats.</source>
        <translation>如果不理会，%1 能靠连续进攻取胜。</translation>
    </message>
    <message>
        <source>%1 is about to make two threats at once. Block it now.</source>
        <translation>%1 马上能同时做出两个威胁，快挡住。</translation>
    </message>
    <message>
        <source>%1 wins next move unless that cell is blocked.</source>
        <translation>不挡住那一格，%1 下一步就赢了。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>baibian::tictactoe::TictactoeGame</name>
    <message>
        <source>&amp;Board and players</source>
        <translation>棋盘与对手(&amp;B)</translation>
    </message>
    <message>
        <source>Reset the &amp;tally</source>
        <translation>比分清零(&amp;T)</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>三连棋</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>四连棋</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五连棋</translation>
    </message>
    <message>
        <source>Six in a row</source>
        <translation>六连棋</translation>
    </message>
    <message>
        <source>This puzzle code is damaged, or its board is none that a game in play could have.</source>
        <translation>这个分享码已损坏，或者它的局面不可能出现在进行中的对局里。</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>The tally is reset.</source>
        <translation>比分已清零。</translation>
    </message>
    <message>
        <source>Copied the position before the last move, as a puzzle code.</source>
        <translation>已将最后一步之前的局面复制为分享码。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>a move in a board game</comment>
        <extracomment>Takes back a move in a board game</extracomment>
        <translation>悔棋(&amp;U)</translation>
    </message>
</context>
</TS>
