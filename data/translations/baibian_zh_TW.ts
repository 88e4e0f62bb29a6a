<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_TW">
    <context>
        <name>AppCommands</name>
        <message>
            <source>&amp;Open…</source>
            <translation>開啟(&amp;O)…</translation>
        </message>
        <message>
            <source>&amp;Paste</source>
            <translation>貼上(&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Import players…</source>
            <translation>匯入玩家(&amp;I)…</translation>
        </message>
        <message>
            <source>&amp;Export everything…</source>
            <translation>匯出全部(&amp;E)…</translation>
        </message>
        <message>
            <source>&amp;Home</source>
            <translation>主頁(&amp;H)</translation>
        </message>
        <message>
            <source>&amp;Who is playing?</source>
            <translation>誰在玩？(&amp;W)</translation>
        </message>
        <message>
            <source>&amp;Progress</source>
            <translation>進度(&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Sound</source>
            <translation>聲音(&amp;S)</translation>
        </message>
        <message>
            <source>&amp;Clock</source>
            <translation>計時(&amp;C)</translation>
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
            <translation>當前</translation>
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
            <translation>已獲得</translation>
        </message>
        <message>
            <source>Not earned yet</source>
            <translation>尚未獲得</translation>
        </message>
    </context>
    <context>
        <name>BeforeAndAfterPicture</name>
        <message>
            <source>The goal is to cover all that is blue.</source>
            <translation>目標是蓋住所有藍色部分。</translation>
        </message>
    </context>
    <context>
        <name>BlockPuzzlesScreen</name>
        <message>
            <source>Puzzles</source>
            <translation>題目</translation>
        </message>
        <message>
            <source>Solved. %1</source>
            <translation>已解開。%1</translation>
        </message>
    </context>
    <context>
        <name>BoardImport</name>
        <message>
            <source>it is solved already</source>
            <translation>它已經拼好了</translation>
        </message>
        <message>
            <source>Can’t play this sliding board: %1.</source>
            <translation>無法玩這盤滑塊拼圖：%1。</translation>
        </message>
        <message>
            <source>none of its boards can be played</source>
            <translation>其中沒有能玩的棋盤</translation>
        </message>
        <message numerus="yes">
            <source>Opened %Ln board(s) from “%1”.</source>
            <translation>
                <numerusform>已從「%1」開啟 %Ln 個棋盤。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Opened %Ln board(s) from “%1”, and left out %2:</source>
            <translation>
                <numerusform>已從「%1」開啟 %Ln 個棋盤，另有 %2 個被略過：</numerusform>
            </translation>
        </message>
        <message>
            <source>its code is damaged or cut short</source>
            <translation>分享碼已損壞或不完整</translation>
        </message>
    </context>
    <context>
        <name>BoardListText</name>
        <message>
            <source>it holds more than the limit of %L1 boards</source>
            <translation>盤數超過了 %L1 的上限</translation>
        </message>
        <message>
            <source>it holds no board such as 1 2 3/4 0 6/7 5 8</source>
            <translation>其中沒有形如 1 2 3/4 0 6/7 5 8 的棋盤</translation>
        </message>
        <message>
            <source>its size is given as %1, but it has %2 columns and %3 rows</source>
            <translation>尺寸寫的是 %1，但實際有 %2 欄 %3 行</translation>
        </message>
        <message>
            <source>it has no blank, or rows are missing; write the blank as 0</source>
            <translation>沒有空位，或者缺了幾排；請把空位寫成 0</translation>
        </message>
    </context>
    <context>
        <name>BoardParser</name>
        <message>
            <source>it is longer than the limit of %L1 characters</source>
            <translation>長度超過了 %L1 個字元的上限</translation>
        </message>
        <message>
            <source>no moves lead to the goal; swapping any two tiles would make it solvable</source>
            <translation>怎麼移動都拼不成；交換任意兩塊就有解了</translation>
        </message>
        <message>
            <source>no moves lead to the goal 0, 1, 2, …; without --goal blank-first it can be solved</source>
            <translation>無法到達目標 0, 1, 2, …；去掉 --goal blank-first 即可求解</translation>
        </message>
        <message>
            <source>no moves lead to the goal, unless two tiles are swapped. It is solvable only towards the goal 0, 1, 2, … of research papers, which “baibian-cli sliding solve --goal blank-first” uses</source>
            <translation>除非交換兩個滑塊，否則無法到達目標。它只能到達研究論文中的目標 0, 1, 2, …，可用「baibian-cli sliding solve --goal blank-first」求解</translation>
        </message>
        <message>
            <source>“%1” is not a tile’s number</source>
            <translation>「%1」不是圖塊的編號</translation>
        </message>
        <message numerus="yes">
            <source>%n number(s) can’t make a square; put / between the rows</source>
            <translation>
                <numerusform>%n 個數排不成正方形；請用 / 分隔各行</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>row %1 has %n number(s), but row 1 has %2</source>
            <translation>
                <numerusform>第 %1 行有 %n 個數，而第 1 行有 %2 個</numerusform>
            </translation>
        </message>
        <message>
            <source>it is %1×%2, but each side must be from %3 to %4</source>
            <translation>大小是 %1×%2，但邊長應為 %3 到 %4</translation>
        </message>
        <message>
            <source>it has a %1, but its numbers go from 0 (the blank) to %2</source>
            <translation>其中有 %1，但編號應為 0（空位）到 %2</translation>
        </message>
        <message>
            <source>%1 appears more than once, and %2 is missing</source>
            <translation>%1 重複出現，而 %2 缺失</translation>
        </message>
    </context>
    <context>
        <name>BoardReport</name>
        <message>
            <source>Board %1: invalid</source>
            <translation>第 %1 盤：無效</translation>
        </message>
        <message>
            <source>Board %1: unsolvable</source>
            <translation>第 %1 盤：無解</translation>
        </message>
        <message numerus="yes">
            <source>Board %1: %n move(s), the shortest</source>
            <translation>
                <numerusform>第 %1 盤：%n 步，已是最短</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Board %1: %n move(s), the best found</source>
            <translation>
                <numerusform>第 %1 盤：%n 步，是找到的最好解法</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>BoardView</name>
        <message>
            <source>Row %1, column %2: fixed</source>
            <translation>第 %1 行第 %2 欄：固定</translation>
        </message>
        <message>
            <source>Row %1, column %2: open</source>
            <translation>第 %1 行第 %2 欄：空格</translation>
        </message>
        <message>
            <source>Row %1, column %2: given chip</source>
            <translation>第 %1 行第 %2 欄：已給出的拼塊</translation>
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
            <translation>負</translation>
        </message>
        <message>
            <source>Draw</source>
            <translation>平局</translation>
        </message>
        <message>
            <source>Win</source>
            <translation>勝</translation>
        </message>
        <message>
            <source>Danger</source>
            <translation>危險</translation>
        </message>
    </context>
    <context>
        <name>ChipColors</name>
        <message>
            <source>yellow</source>
            <translation>黃色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>藍色</translation>
        </message>
        <message>
            <source>red</source>
            <translation>紅色</translation>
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
            <translation>草綠色</translation>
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
            <translation>洋紅色</translation>
        </message>
        <message>
            <source>crimson</source>
            <translation>深紅色</translation>
        </message>
    </context>
    <context>
        <name>ChipHandleRing</name>
        <message>
            <source>Turn back</source>
            <translation>反向旋轉</translation>
        </message>
        <message>
            <source>Flip</source>
            <translation>翻轉</translation>
        </message>
        <message>
            <source>Turn</source>
            <translation>旋轉</translation>
        </message>
    </context>
    <context>
        <name>ChipHintText</name>
        <message>
            <source>Move %1 a little.</source>
            <translation>把%1挪一點點。</translation>
        </message>
        <message>
            <source>Only %1 is left.</source>
            <translation>只剩%1了。</translation>
        </message>
        <message>
            <source>Try %1: that is one good move of several.</source>
            <translation>試試%1吧，這是幾種好放法中的一種。</translation>
        </message>
        <message>
            <source>the lit cell</source>
            <translation>發亮的格子</translation>
        </message>
        <message>
            <source>Put %1 on the outline.</source>
            <translation>把%1放到虛線處。</translation>
        </message>
        <message>
            <source>Flip %1, and put it on the outline.</source>
            <translation>把%1翻轉後放到虛線處。</translation>
        </message>
        <message>
            <source>Turn %1, and put it on the outline.</source>
            <translation>旋轉%1，再放到虛線處。</translation>
        </message>
        <message>
            <source>Dead end. Lift %1.</source>
            <translation>這樣拼不滿。請拿走%1。</translation>
        </message>
        <message>
            <source>The hatched part sticks out or overlaps.</source>
            <translation>畫斜線的部分出界或重疊了。</translation>
        </message>
        <message>
            <source>That chip doesn’t fit there.</source>
            <translation>這裡放不下。</translation>
        </message>
        <message>
            <source>That chip is diagonal: turn it once more.</source>
            <translation>這一塊是斜的：再旋轉一次。</translation>
        </message>
        <message>
            <source>A chip with a cross doesn’t count.</source>
            <translation>帶叉號的拼塊不算數。</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <extracomment>Two sentences</extracomment>
            <translation>%1%2</translation>
        </message>
        <message>
            <source>The board is still solvable.</source>
            <translation>很好，還能拼完！</translation>
        </message>
        <message>
            <source>Dead end: the other chips can’t fill the rest.</source>
            <translation>這樣拼不滿：剩下的拼塊放不進去。</translation>
        </message>
        <message>
            <source>The chips can’t fill this board in any way.</source>
            <translation>這些拼塊無論怎樣都填不滿這個棋盤。</translation>
        </message>
        <message>
            <source>Dead end. Lift a few chips and ask again.</source>
            <translation>這樣拼不滿。請拿走幾塊再問。</translation>
        </message>
        <message>
            <source>This board is too big to tell yet. Place more chips and ask again.</source>
            <translation>棋盤太大，暫時還算不出來。請多放幾塊再問。</translation>
        </message>
        <message>
            <source>Row %1, column %2</source>
            <translation>第 %1 行，第 %2 欄</translation>
        </message>
        <message>
            <source>%1, turned %2°, flipped</source>
            <translation>%1，已旋轉 %2°，已翻轉</translation>
        </message>
        <message>
            <source>%1, turned %2°</source>
            <translation>%1，已旋轉 %2°</translation>
        </message>
    </context>
    <context>
        <name>ChipNames</name>
        <message>
            <source>chip %1</source>
            <translation>第 %1 塊</translation>
        </message>
        <message>
            <source>the %1 chip</source>
            <translation>%1拼塊</translation>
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
            <translation>標出的拼塊</translation>
        </message>
        <message>
            <source>the marked chips</source>
            <translation>標出的幾個拼塊</translation>
        </message>
        <message>
            <source>the %1 dot</source>
            <translation>%1小方塊</translation>
        </message>
        <message>
            <source>the %1 domino</source>
            <translation>%1兩格塊</translation>
        </message>
        <message>
            <source>the short %1 bar</source>
            <translation>%1短條</translation>
        </message>
        <message>
            <source>the long %1 bar</source>
            <translation>%1長條</translation>
        </message>
        <message>
            <source>the %1 corner</source>
            <translation>%1拐角塊</translation>
        </message>
        <message>
            <source>the %1 square</source>
            <translation>%1田字塊</translation>
        </message>
        <message>
            <source>the %1 T</source>
            <translation>%1丁字塊</translation>
        </message>
        <message>
            <source>the %1 L</source>
            <translation>%1曲尺塊</translation>
        </message>
        <message>
            <source>the %1 zigzag</source>
            <translation>%1之字塊</translation>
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
            <translation>%1平行四邊形</translation>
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
            <translation>拼塊 %1</translation>
        </message>
    </context>
    <context>
        <name>ChipView</name>
        <message>
            <source>Held at row %1, column %2, turned %3°</source>
            <translation>拿在第 %1 行第 %2 欄，已旋轉 %3°</translation>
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
            <translation>在棋盤旁邊</translation>
        </message>
        <message>
            <source>Held at row %1, column %2, turned %3°, flipped</source>
            <translation>拿在第 %1 行第 %2 欄，已旋轉 %3°，已翻轉</translation>
        </message>
    </context>
    <context>
        <name>ChipsCommands</name>
        <message>
            <source>Only level N, counted from 1.</source>
            <translation>只處理第 N 關（從 1 數起）。</translation>
        </message>
        <message>
            <source>Give each level MS milliseconds.</source>
            <translation>每關最多用 MS 毫秒。</translation>
        </message>
        <message>
            <source>Counts the solutions of each level.</source>
            <translation>統計每一關的解法數。</translation>
        </message>
        <message>
            <source>Count turned and mirrored copies of a solution once.</source>
            <translation>旋轉或鏡像後相同的解法只算一次。</translation>
        </message>
        <message>
            <source>Says whether each level is valid and solvable.</source>
            <translation>檢查每一關是否有效、是否有解。</translation>
        </message>
        <message>
            <source>Draws a solution of each level.</source>
            <translation>畫出每一關的一種解法。</translation>
        </message>
        <message>
            <source>A map.txt, a pack, gTans figures, - for standard input, or the name of a bundled pack: %1.</source>
            <translation>map.txt、關卡包、gTans 圖形檔案、表示標準輸入的 -，或內建關卡包的名稱：%1。</translation>
        </message>
        <message>
            <source>--count can be at most %1.</source>
            <translation>--count 最多為 %1。</translation>
        </message>
        <message>
            <source>Prints a pack of new classic levels.</source>
            <translation>輸出一包新的經典關卡。</translation>
        </message>
        <message>
            <source>How many; 10 if left out.</source>
            <translation>數量；預設為 10。</translation>
        </message>
        <message>
            <source>The same seed gives the same levels.</source>
            <translation>相同的種子得到相同的關卡。</translation>
        </message>
        <message>
            <source>Prints the levels in another format.</source>
            <translation>以另一種格式輸出關卡。</translation>
        </message>
        <message>
            <source>pack or map.</source>
            <translation>pack 或 map。</translation>
        </message>
        <message>
            <source>Writes a PDF of the levels, their chips and their answers.</source>
            <translation>把關卡、拼塊和答案寫成 PDF。</translation>
        </message>
        <message>
            <source>The PDF to write.</source>
            <translation>要寫入的 PDF 檔案。</translation>
        </message>
        <message>
            <source>a4 or letter; by your country if left out.</source>
            <translation>a4 或 letter；預設按所在國家選擇。</translation>
        </message>
        <message>
            <source>--difficulty needs easy, medium, hard, expert or logic, not “%1”.</source>
            <translation>--difficulty 應為 easy、medium、hard、expert 或 logic，而不是「%1」。</translation>
        </message>
        <message>
            <source>Lists the forced steps of each level, with their reasons.</source>
            <translation>列出每一關能確定的步驟和理由。</translation>
        </message>
        <message>
            <source>easy, medium (if left out), hard, expert or logic.</source>
            <translation>easy、medium（預設）、hard、expert 或 logic。</translation>
        </message>
        <message>
            <source>end, none or only; end if left out.</source>
            <translation>end、none 或 only；預設為 end。</translation>
        </message>
        <message>
            <source>1, 2, 4 or 6 puzzles on a page. More than 1 makes tangrams small.</source>
            <translation>每頁 1、2、4 或 6 題。多於 1 題時，七巧板圖形會縮小。</translation>
        </message>
        <message>
            <source>The title; the pack’s name if left out.</source>
            <translation>標題；預設為關卡包的名稱。</translation>
        </message>
        <message>
            <source>Prints in colour, and not in black and white.</source>
            <translation>用彩色列印，而不是黑白。</translation>
        </message>
        <message>
            <source>&amp;Levels</source>
            <translation>關卡(&amp;L)</translation>
        </message>
        <message>
            <source>&amp;Daily puzzle</source>
            <translation>每日一題(&amp;D)</translation>
        </message>
        <message>
            <source>Roll the d&amp;ice</source>
            <translation>擲骰子(&amp;I)</translation>
        </message>
        <message>
            <source>Dice race for t&amp;wo</source>
            <translation>雙人骰子比賽(&amp;W)</translation>
        </message>
        <message>
            <source>&amp;Free table</source>
            <translation>自由拼(&amp;F)</translation>
        </message>
        <message>
            <source>Quarter &amp;turns (90°)</source>
            <translation>每次旋轉 90°(&amp;T)</translation>
        </message>
        <message>
            <source>Show me &amp;how</source>
            <translation>演示怎麼操作(&amp;W)</translation>
        </message>
        <message>
            <source>&amp;Edit</source>
            <translation>編輯(&amp;E)</translation>
        </message>
        <message>
            <source>&amp;Edit a copy</source>
            <translation>編輯副本(&amp;E)</translation>
        </message>
        <message>
            <source>&amp;Make your own</source>
            <translation>自己出題(&amp;M)</translation>
        </message>
        <message>
            <source>New pac&amp;k</source>
            <translation>新建關卡包(&amp;K)</translation>
        </message>
        <message>
            <source>Open in the &amp;editor</source>
            <translation>在編輯器中開啟(&amp;E)</translation>
        </message>
        <message>
            <source>&amp;Add to one of your packs…</source>
            <translation>加入自己的關卡包(&amp;A)…</translation>
        </message>
        <message>
            <source>&amp;Try it</source>
            <translation>試玩(&amp;T)</translation>
        </message>
        <message>
            <source>Share or &amp;print…</source>
            <translation>分享或列印(&amp;P)…</translation>
        </message>
        <message>
            <source>Work&amp;sheet</source>
            <translation>練習紙(&amp;S)</translation>
        </message>
        <message>
            <source>Res&amp;ults</source>
            <translation>成績表(&amp;U)</translation>
        </message>
        <message>
            <source>Sa&amp;ve picture…</source>
            <translation>儲存圖片(&amp;V)…</translation>
        </message>
        <message>
            <source>Back to the editor</source>
            <translation>返回編輯器</translation>
        </message>
        <message>
            <source>New level</source>
            <translation>新關卡</translation>
        </message>
        <message>
            <source>Give up</source>
            <translation>放棄</translation>
        </message>
        <message>
            <source>Make it a level</source>
            <translation>做成關卡</translation>
        </message>
        <message>
            <source>Clea&amp;r</source>
            <translation>清空(&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Print…</source>
            <translation>列印(&amp;P)…</translation>
        </message>
    </context>
    <context>
        <name>ChipsHelp</name>
        <message>
            <source>Drag</source>
            <translation>拖動</translation>
        </message>
        <message>
            <source>Turn</source>
            <translation>旋轉</translation>
        </message>
        <message>
            <source>Flip</source>
            <translation>翻轉</translation>
        </message>
        <message>
            <source>Double-click mirrors it from left to right.</source>
            <translation>雙擊可以左右翻轉。</translation>
        </message>
        <message>
            <source>Hint and Coach</source>
            <translation>提示和小助手</translation>
        </message>
        <message>
            <source>Show answer</source>
            <translation>顯示答案</translation>
        </message>
        <message>
            <source>Keeps as many of your chips as it can, and one undo takes it back. Times won with any help are kept apart, as assisted.</source>
            <translation>儘量保留你已放好的拼塊，復原一次即可收回。有提示的成績會單獨記錄。</translation>
        </message>
        <message>
            <source>Tab, 1–9</source>
            <translation>Tab, 1–9</translation>
        </message>
        <message>
            <source>Choose a chip</source>
            <translation>選擇拼塊</translation>
        </message>
        <message>
            <source>Enter, Space</source>
            <translation>Enter, 空白鍵</translation>
        </message>
        <message>
            <source>Pick it up, put it down</source>
            <translation>拿起、放下</translation>
        </message>
        <message>
            <source>Arrows</source>
            <translation>方向鍵</translation>
        </message>
        <message>
            <source>Turn it, turn it back</source>
            <translation>旋轉、反向旋轉</translation>
        </message>
        <message>
            <source>Flip it</source>
            <translation>翻轉</translation>
        </message>
        <message>
            <source>Send it home</source>
            <translation>放回原處</translation>
        </message>
        <message>
            <source>Let go</source>
            <translation>取消</translation>
        </message>
        <message>
            <source>Levels</source>
            <translation>關卡</translation>
        </message>
        <message>
            <source>Cover all that is blue with the chips: the cells around a green picture, or a tangram’s figure. Any exact filling wins, and every level has one.</source>
            <translation>用拼塊蓋住所有藍色部分：綠色圖案周圍的格子，或七巧板的圖形。只要恰好填滿就算贏，每一關都有解。</translation>
        </message>
        <message>
            <source>Move it; finely with Shift in a tangram</source>
            <translation>移動；七巧板中按住 Shift 可微調</translation>
        </message>
        <message>
            <source>Turn it 45°, where turns are finer</source>
            <translation>在小角度關卡中旋轉 45°</translation>
        </message>
        <message>
            <source>Make your own</source>
            <translation>自己出題</translation>
        </message>
        <message>
            <source>Drag a chip, or click it and then a place. Where it fits, it snaps to the grid, or to the edges and corners that you can see. A chip with a cross doesn’t fit, and doesn’t count.</source>
            <translation>拖動拼塊，或者先點拼塊再點位置。放得下時，它會自動對齊格子，或貼住看得見的邊和角。帶叉號的拼塊放不下，不算數。</translation>
        </message>
        <message>
            <source>Right-click turns a chip by 45°, even while you drag it. Shift turns it back. You can also use the wheel, or click the chip and then drag its ring or click a round arrow.</source>
            <translation>右鍵把拼塊旋轉 45°，拖動時也可以，按住 Shift 則反向。也可以用滾輪，或者點一下拼塊，再拖動圓環或點圓箭頭。</translation>
        </message>
        <message>
            <source>First steps and First tangrams begin with one or two chips. Then come the classic pictures, tangrams, logic levels, pentominoes, dice, endless levels and a daily puzzle. A chip with screws is given, and stays where it is.</source>
            <translation>「第一步」和「七巧板入門」從一兩塊拼起。之後還有經典圖案、七巧板、推理、五連方、骰子、隨機出題和每日一題。帶螺絲的拼塊已經給出，不能移動。</translation>
        </message>
        <message>
            <source>Paint a board or compose a tangram, then share or print it. On the editor’s board, arrows move, Space or Shift+arrows paint, 1 to 4 choose the paint, and Ctrl+arrows shift the picture.</source>
            <translation>畫一張棋盤或拼一個七巧板圖形，然後分享或列印。在編輯器的棋盤上：方向鍵移動，空白鍵或 Shift+方向鍵塗格，1 到 4 選擇畫筆，Ctrl+方向鍵平移圖案。</translation>
        </message>
        <message>
            <source>Hint gives a nudge, then shows the place, and then places the chip. Where a move is forced, it shows why. At a dead end it shades what can’t be filled, and then names the chips to lift. The coach says after each move whether the board can still be filled.</source>
            <translation>提示分三步：先提醒，再標出位置，最後幫你放好。只有一種放法時，它會說明理由。拼不滿時，它先標出填不了的地方，再告訴你拿走哪幾塊。小助手會在每一步之後告訴你還能不能拼完。</translation>
        </message>
        <message>
            <source>For a class</source>
            <translation>用於課堂</translation>
        </message>
        <message>
            <source>In Levels, Worksheet prints any levels with chips to cut out, and Results shows who has solved which. The free table has chips and no goal.</source>
            <translation>在「關卡」裡，「練習紙」能列印任意關卡和可剪下的拼塊，「成績表」顯示誰完成了哪些關。「自由拼」只有拼塊，沒有目標。</translation>
        </message>
    </context>
    <context>
        <name>ChipsPage</name>
        <message>
            <source>Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips</source>
            <translation>Tab 選擇 · Enter拿起或放下 · 方向鍵移動 · R 旋轉 · F 翻轉</translation>
        </message>
        <message>
            <source>Drag a chip · right-click turns it · double-click flips it</source>
            <translation>拖動拼塊 · 右鍵旋轉 · 雙擊翻轉</translation>
        </message>
        <message>
            <source>Drag a chip · right-click turns it by %1°, and with Ctrl by 45° · double-click flips it</source>
            <translation>拖動拼塊 · 右鍵旋轉 %1°，按住 Ctrl 旋轉 45° · 雙擊翻轉</translation>
        </message>
        <message>
            <source>Point at another place to see what it would spoil · press Hint again for more</source>
            <translation>指一指別的位置，看看為什麼不行 · 再按一次「提示」會告訴你更多</translation>
        </message>
        <message>
            <source>Press Hint again for more</source>
            <translation>再按一次「提示」會告訴你更多</translation>
        </message>
        <message>
            <source>To beat</source>
            <translation>對手用時</translation>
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
            <translation>完成關數</translation>
        </message>
        <message>
            <source>%1: solved</source>
            <translation>%1：是否完成</translation>
        </message>
        <message>
            <source>%1: seconds</source>
            <translation>%1：用時（秒）</translation>
        </message>
        <message>
            <source>%1: help</source>
            <translation>%1：幫助</translation>
        </message>
    </context>
    <context>
        <name>ClassResultsScreen</name>
        <message>
            <source>Results</source>
            <translation>成績表</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>返回</translation>
        </message>
        <message>
            <source>Save for a spreadsheet</source>
            <translation>儲存為電子表格</translation>
        </message>
        <message>
            <source>A cell shows the best time. A light bulb means that it was won with help, and Show answer alone wins nothing. Players › Import adds pupils from other computers.</source>
            <translation>每格是最好用時。燈泡表示藉助了幫助；只看答案不算完成。在別的電腦上玩的學生，可以從「玩家」選單匯入。</translation>
        </message>
    </context>
    <context>
        <name>Command</name>
        <message>
            <source>Print one JSON object a line.</source>
            <translation>每行輸出一個 JSON 物件。</translation>
        </message>
        <message>
            <source>Use N threads, instead of one for each core.</source>
            <translation>使用 N 個執行緒（預設每個核心一個）。</translation>
        </message>
        <message>
            <source>Show this help.</source>
            <translation>顯示本幫助。</translation>
        </message>
        <message>
            <source>Usage: %1 [options] %2</source>
            <translation>用法：%1 [選項] %2</translation>
        </message>
        <message>
            <source>“%1 %2” takes one %3.</source>
            <translation>「%1 %2」需要一個 %3。</translation>
        </message>
        <message>
            <source>“%1 %2” takes only options.</source>
            <translation>「%1 %2」只接受選項。</translation>
        </message>
        <message>
            <source>“%1 %2” takes %3.</source>
            <translation>「%1 %2」需要 %3。</translation>
        </message>
    </context>
    <context>
        <name>CommandArguments</name>
        <message>
            <source>--%1 needs a whole number from 1 up, not “%2”.</source>
            <translation>--%1 需要不小於 1 的整數，而不是「%2」。</translation>
        </message>
        <message>
            <source>--seed needs a whole number from 0 up, not “%1”.</source>
            <translation>--seed 需要不小於 0 的整數，而不是「%1」。</translation>
        </message>
    </context>
    <context>
        <name>CommandLine</name>
        <message>
            <source>A box of puzzles.</source>
            <translation>一盒益智遊戲。</translation>
        </message>
        <message>
            <source>Start with this game: %1.</source>
            <translation>啟動後進入這個遊戲：%1。</translation>
        </message>
        <message>
            <source>Only one file or puzzle code can be opened at a time.</source>
            <translation>一次只能開啟一個檔案或分享碼。</translation>
        </message>
        <message>
            <source>There is no game “%1”. Choose from: %2.</source>
            <translation>沒有「%1」這個遊戲。可選：%2。</translation>
        </message>
        <message>
            <source>Start as this player, who is added if need be.</source>
            <translation>以這位玩家的身份開始；沒有這位玩家就新建一位。</translation>
        </message>
        <message>
            <source>A level file, sliding boards, a picture, a gomoku record, a fumen, exported players or a puzzle code to open.</source>
            <translation>要開啟的關卡檔案、滑塊棋盤、圖片、五子棋棋譜、fumen、匯出的玩家或題目代碼。</translation>
        </message>
    </context>
    <context>
        <name>ControlsScreen</name>
        <message>
            <source>Keys and feel</source>
            <translation>按鍵與手感</translation>
        </message>
        <message>
            <source>Keys for the modern modes</source>
            <translation>現代模式的按鍵</translation>
        </message>
        <message>
            <source>Keys for Classic</source>
            <translation>經典模式的按鍵</translation>
        </message>
        <message>
            <source>Held keys</source>
            <translation>長按</translation>
        </message>
        <message>
            <source>Delay</source>
            <translation>延遲</translation>
        </message>
        <message>
            <source>How long a key is held before the piece slides on.</source>
            <translation>按住多久之後，方塊開始連續移動。</translation>
        </message>
        <message>
            <source>Repeat</source>
            <translation>重複</translation>
        </message>
        <message>
            <source>The time that it then takes for each column.</source>
            <translation>此後每移動一欄所需的時間。</translation>
        </message>
        <message>
            <source>Soft drop</source>
            <translation>軟降</translation>
        </message>
        <message>
            <source>How much faster than by itself it then falls.</source>
            <translation>軟降比自然下落快多少倍。</translation>
        </message>
        <message>
            <source>Usual speeds</source>
            <translation>預設速度</translation>
        </message>
        <message>
            <source>Left well</source>
            <translation>左邊</translation>
        </message>
        <message>
            <source>Right well</source>
            <translation>右邊</translation>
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
            <translation>拖動方框 · 滾輪縮放</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>縮小</translation>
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
            <translation>使用這張圖片</translation>
        </message>
        <message>
            <source>Turn left</source>
            <translation>向左轉</translation>
        </message>
        <message>
            <source>Turn right</source>
            <translation>向右轉</translation>
        </message>
    </context>
    <context>
        <name>DailyCard</name>
        <message>
            <source>Today’s puzzle</source>
            <translation>今日一題</translation>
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
            <translation>上個月</translation>
        </message>
        <message>
            <source>Next month</source>
            <translation>下個月</translation>
        </message>
        <message numerus="yes">
            <source>%n day(s) in a row</source>
            <translation>
                <numerusform>已連續 %n 天</numerusform>
            </translation>
        </message>
        <message>
            <source>Solve today’s to begin a streak</source>
            <translation>完成今天這一關，開始連續打卡</translation>
        </message>
    </context>
    <context>
        <name>DicePanel</name>
        <message>
            <source>Each of the seven dice names a row and a column, and blocks that cell. Every roll can be solved.</source>
            <translation>七顆骰子各指出一行和一欄，佔住那個格子。怎麼擲都能拼完。</translation>
        </message>
        <message>
            <source>Play this roll</source>
            <translation>就玩這一關</translation>
        </message>
        <message>
            <source>Roll again</source>
            <translation>再擲一次</translation>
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
            <translation>給關卡包起個名字</translation>
        </message>
        <message>
            <source>Duplicate</source>
            <translation>建立副本</translation>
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
            <translation>刪除關卡</translation>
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
            <translation>放到別的關卡包…</translation>
        </message>
    </context>
    <context>
        <name>DraftPack</name>
        <message>
            <source>it and the later levels are past the limit of %L1 in a pack</source>
            <translation>它和後面的關卡超過了每個關卡包 %L1 關的上限</translation>
        </message>
        <message>
            <source>its board is invalid</source>
            <translation>棋盤無效</translation>
        </message>
        <message>
            <source>its name is not a text, so it is kept without one</source>
            <translation>名稱不是文字，因此保留了關卡但去掉了名稱</translation>
        </message>
    </context>
    <context>
        <name>DroppedEntryText</name>
        <message>
            <source>the records of “%1”: they are not a list</source>
            <translation>「%1」的成績：不是列表</translation>
        </message>
        <message>
            <source>record %1 of “%2”: its time, its move count or its ending is invalid</source>
            <translation>「%2」的第 %1 條成績：用時、步數或結果無效</translation>
        </message>
        <message>
            <source>move %1 and any after it: “%2” is not a legal move there</source>
            <translation>第 %1 步及之後的各步：「%2」在那裡不合規則</translation>
        </message>
        <message>
            <source>the game’s time: it is invalid</source>
            <translation>本局用時：數值無效</translation>
        </message>
        <message>
            <source>the number of undone moves: it is invalid</source>
            <translation>已復原的步數：數值無效</translation>
        </message>
        <message>
            <source>the latest attempt: its puzzle or its list of moves is invalid</source>
            <translation>最近一局：題目或走法列表無效</translation>
        </message>
        <message>
            <source>the attempt before the restart: its puzzle or its list of moves is invalid</source>
            <translation>重新開始之前的一局：題目或走法列表無效</translation>
        </message>
    </context>
    <context>
        <name>EditorScreen</name>
        <message>
            <source>Editor</source>
            <translation>編輯器</translation>
        </message>
        <message>
            <source>Every change is saved</source>
            <translation>每次改動都會自動儲存</translation>
        </message>
        <message>
            <source>Back to the levels</source>
            <translation>返回關卡列表</translation>
        </message>
        <message>
            <source>Name this level</source>
            <translation>給這一關起個名字</translation>
        </message>
        <message>
            <source>Changes are not being saved</source>
            <translation>修改未能儲存</translation>
        </message>
        <message>
            <source>Levels of this pack</source>
            <translation>這個關卡包的關卡</translation>
        </message>
        <message>
            <source>Instruction for the player</source>
            <translation>給玩家的說明</translation>
        </message>
    </context>
    <context>
        <name>EditorTools</name>
        <message>
            <source>Drag on the board to paint</source>
            <translation>在棋盤上拖動來塗格</translation>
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
            <translation>寬</translation>
        </message>
        <message>
            <source>Height</source>
            <translation>高</translation>
        </message>
        <message>
            <source>Click a chip to leave it out</source>
            <translation>點選拼塊可將它去掉</translation>
        </message>
        <message>
            <source>Arrows move · Space paints</source>
            <translation>方向鍵移動 · 空白鍵塗色</translation>
        </message>
        <message>
            <source>Space leaves a chip out</source>
            <translation>按空白鍵去掉拼塊</translation>
        </message>
        <message>
            <source>Click a cell to give its chip</source>
            <translation>點一個格子，給出那裡的拼塊</translation>
        </message>
        <message>
            <source>First make the level solvable</source>
            <translation>先讓這一關有解</translation>
        </message>
        <message>
            <source>Given</source>
            <translation>給出</translation>
        </message>
    </context>
    <context>
        <name>EndlessPanel</name>
        <message numerus="yes">
            <source>%n solved</source>
            <translation>
                <numerusform>已完成 %n 關</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>ExperienceChoice</name>
        <message>
            <source>Just starting</source>
            <translation>剛開始玩</translation>
        </message>
        <message>
            <source>I know puzzles</source>
            <translation>我會玩</translation>
        </message>
        <message>
            <source>The easiest puzzles come first, and no clock is shown. Everything else is still there.</source>
            <translation>從最簡單的題開始，不顯示計時。其他內容也都能玩。</translation>
        </message>
        <message>
            <source>The classic puzzles come first, with a clock and best times.</source>
            <translation>從經典關卡開始，顯示計時和最好成績。</translation>
        </message>
    </context>
    <context>
        <name>ExplanationReport</name>
        <message>
            <source>These steps fill the board, with no guess.</source>
            <translation>這些步驟不用猜就能拼滿棋盤。</translation>
        </message>
        <message>
            <source>Only a level on a grid has forced steps.</source>
            <translation>只有方格關卡才有能確定的步驟。</translation>
        </message>
        <message>
            <source>From here on, no step is forced.</source>
            <translation>從這裡起，沒有哪一步是唯一的。</translation>
        </message>
    </context>
    <context>
        <name>ExportCommands</name>
        <message>
            <source>--paper needs a4 or letter, not “%1”.</source>
            <translation>--paper 應為 a4 或 letter，而不是「%1」。</translation>
        </message>
        <message>
            <source>“%1” can’t be written: %2</source>
            <translation>無法寫入「%1」：%2</translation>
        </message>
        <message>
            <source>--to needs pack or map.</source>
            <translation>--to 應為 pack 或 map。</translation>
        </message>
        <message>
            <source>--output needs the name of the PDF to write.</source>
            <translation>--output 需要給出要寫入的 PDF 檔名。</translation>
        </message>
        <message>
            <source>--output would replace the file of levels.</source>
            <translation>--output 會覆蓋關卡檔案。</translation>
        </message>
        <message>
            <source>the PDF could not be made.</source>
            <translation>無法生成 PDF。</translation>
        </message>
        <message>
            <source>--answers needs end, none or only, not “%1”.</source>
            <translation>--answers 應為 end、none 或 only，而不是「%1」。</translation>
        </message>
        <message>
            <source>--per-page needs 1, 2, 4 or 6, not %1.</source>
            <translation>--per-page 應為 1、2、4 或 6，而不是 %1。</translation>
        </message>
    </context>
    <context>
        <name>FallingCommands</name>
        <message>
            <source>QUEUE needs 1 to %1 of the letters IOTJLSZ, not “%2”.</source>
            <translation>QUEUE 需要 1 到 %1 個 IOTJLSZ 中的字母，而不是「%2」。</translation>
        </message>
        <message>
            <source>--height needs a number from %1 to %2.</source>
            <translation>--height 需要 %1 到 %2 之間的數。</translation>
        </message>
        <message>
            <source>--games can be at most %1.</source>
            <translation>--games 最多為 %1。</translation>
        </message>
        <message numerus="yes">
            <source>%1 rows a game over %n game(s); %2 pieces in %3 s</source>
            <translation>
                <numerusform>%n 局平均每局 %1 行；共 %2 塊，用時 %3 秒</numerusform>
            </translation>
        </message>
        <message>
            <source>Counts the ways to place a queue of falling blocks.</source>
            <translation>統計一串下落方塊有多少种放法。</translation>
        </message>
        <message>
            <source>The pieces in order, such as IOL.</source>
            <translation>按順序列出方塊，例如 IOL。</translation>
        </message>
        <message>
            <source>Lets the computer play falling blocks, as a benchmark.</source>
            <translation>讓電腦玩下落方塊，作為基準測試。</translation>
        </message>
        <message>
            <source>Rows in the well; 10 if left out.</source>
            <translation>井的行數，預設為 10。</translation>
        </message>
        <message>
            <source>How many; 100 if left out.</source>
            <translation>局數，預設為 100。</translation>
        </message>
        <message>
            <source>The same seed gives the same games.</source>
            <translation>相同的種子得到相同的對局。</translation>
        </message>
    </context>
    <context>
        <name>FallingHelp</name>
        <message>
            <source>Steer the falling pieces so that they fill whole rows, which then vanish. The game ends when the stack reaches the top. These are the usual keys; Keys and feel changes them.</source>
            <translation>操縱下落的方塊，填滿整行就會消除。方塊堆到頂，遊戲就結束。這裡列出的是預設按鍵，可在「按鍵與手感」中更改。</translation>
        </message>
        <message>
            <source>Move</source>
            <translation>移動</translation>
        </message>
        <message>
            <source>Soft drop</source>
            <translation>軟降</translation>
        </message>
        <message>
            <source>Turn</source>
            <translation>旋轉</translation>
        </message>
        <message>
            <source>Space</source>
            <translation>空白鍵</translation>
        </message>
        <message>
            <source>Hard drop; in Classic, turn</source>
            <translation>硬降；經典模式下為旋轉</translation>
        </message>
        <message>
            <source>Hold</source>
            <translation>暫存</translation>
        </message>
        <message>
            <source>Pause</source>
            <translation>暫停</translation>
        </message>
        <message>
            <source>Classic and modern</source>
            <translation>經典與現代</translation>
        </message>
        <message>
            <source>Classic deals pieces at random and pays 10 points a row. The modern modes deal all seven in turn, show where a piece will land, let you hold one for later, and nudge a piece that has no room to turn.</source>
            <translation>經典模式隨機出塊，每行 10 分。現代模式七種方塊輪流出現，會顯示落點，可以暫存一塊，轉不開時還會自動挪位。</translation>
        </message>
        <message>
            <source>Big scores</source>
            <translation>拿高分</translation>
        </message>
        <message>
            <source>Clear four rows at once, or turn a T into a tight spot for a T-spin. Two of these running are back-to-back, clearing with piece after piece is a combo, and an empty well is a perfect clear.</source>
            <translation>一次消四行，或把 T 形塊轉進窄縫做出 T 旋。接連兩次叫「背靠背」，每塊都消行叫「連擊」，清空場地叫「全消」。</translation>
        </message>
        <message>
            <source>Hint, Coach and Watch</source>
            <translation>提示、小助手與觀戰</translation>
        </message>
        <message>
            <source>Hint outlines a good place that the piece can still reach, and the coach does so for every piece. Watch lets the computer play until you press a key. Games with help are kept out of the high scores.</source>
            <translation>提示會標出一個還來得及到達的好位置，小助手則每一塊都標。觀戰時由電腦來玩，按鍵即可接手。有提示的對局不計入排行。</translation>
        </message>
        <message>
            <source>Turn back, and half turn</source>
            <translation>反向旋轉、轉半圈</translation>
        </message>
        <message>
            <source>Retry</source>
            <translation>重來</translation>
        </message>
        <message>
            <source>Versus</source>
            <translation>對戰</translation>
        </message>
        <message>
            <source>Clearing two or more rows sends grey rows to the other well. They wait in the red meter, where your own clears cancel them, and rise when a piece clears nothing.</source>
            <translation>一次消除兩行以上，就會給對方送去灰行。灰行先在紅色計量條裡等待，自己消行可以抵消它們；一旦有方塊沒消行，它們就會升起。</translation>
        </message>
        <message>
            <source>Getting faster</source>
            <translation>練得更快</translation>
        </message>
        <message>
            <source>A fault is a piece that you steered with more keys than it needed. Holding a key until the wall counts once. Past games has a replay of each, from which you can go on in Practice.</source>
            <translation>移動一個方塊時按鍵次數多於所需，就算一次多餘操作。按住一個鍵直到牆邊只算一次。「歷史對局」裡有每一局的回放，可以從任何一步轉到練習模式接著玩。</translation>
        </message>
    </context>
    <context>
        <name>FallingPage</name>
        <message>
            <source>Well</source>
            <translation>場地</translation>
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
            <translation>下落方塊 · %1</translation>
        </message>
        <message>
            <source>Ten rows</source>
            <translation>消除十行</translation>
        </message>
        <message>
            <source>Clear ten rows in one game of Falling Blocks, without help.</source>
            <translation>不用幫助，在一局下落方塊裡消除十行。</translation>
        </message>
        <message>
            <source>Sprinter</source>
            <translation>短跑選手</translation>
        </message>
        <message>
            <source>Finish a Sprint without help.</source>
            <translation>不用幫助，完成一局競速。</translation>
        </message>
        <message>
            <source>Two minutes</source>
            <translation>兩分鐘</translation>
        </message>
        <message>
            <source>Finish a Sprint in under two minutes, without help.</source>
            <translation>不用幫助，在兩分鐘內完成一局競速。</translation>
        </message>
        <message>
            <source>Marathon runner</source>
            <translation>馬拉松選手</translation>
        </message>
        <message>
            <source>Finish a Marathon without help.</source>
            <translation>不用幫助，完成一局馬拉松。</translation>
        </message>
        <message>
            <source>Falling Blocks puzzles</source>
            <translation>下落方塊題目</translation>
        </message>
    </context>
    <context>
        <name>FiguresFormat</name>
        <message>
            <source>a chip needs five numbers after its “p”</source>
            <translation>每個拼塊的「p」後面應有五個數</translation>
        </message>
        <message>
            <source>“%1” is not a number</source>
            <translation>「%1」不是數</translation>
        </message>
        <message>
            <source>there is no chip of type %1</source>
            <translation>沒有型別為 %1 的拼塊</translation>
        </message>
        <message numerus="yes">
            <source>the figure has %n chip(s) instead of 7</source>
            <translation>
                <numerusform>圖形有 %n 個拼塊，而不是 7 個</numerusform>
            </translation>
        </message>
        <message>
            <source>its seven chips are not those of a tangram</source>
            <translation>這七個拼塊不是一副七巧板</translation>
        </message>
        <message>
            <source>only figures of “gTans v1.0” can be read</source>
            <translation>只能讀取「gTans v1.0」的圖形</translation>
        </message>
        <message>
            <source>the file ends after %1 of its %2 figures</source>
            <translation>檔案應有 %2 個圖形，卻在第 %1 個之後就結束了</translation>
        </message>
    </context>
    <context>
        <name>FileDialogs</name>
        <message>
            <source>All files</source>
            <translation>所有檔案</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>開啟</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>儲存</translation>
        </message>
        <message>
            <source>Import players</source>
            <translation>匯入玩家</translation>
        </message>
    </context>
    <context>
        <name>FoundSolutions</name>
        <message>
            <source>found solution %1: its list of chips is invalid</source>
            <translation>已找到的第 %1 種解法：拼塊列表無效</translation>
        </message>
    </context>
    <context>
        <name>Fumen</name>
        <message>
            <source>This is no fumen. One begins with “v115@”.</source>
            <translation>這不是 fumen。fumen 以「v115@」開頭。</translation>
        </message>
        <message>
            <source>This fumen is of an old version. Only “v115@” can be read.</source>
            <translation>這個 fumen 的版本太舊，只能讀取「v115@」。</translation>
        </message>
        <message>
            <source>This fumen has more than %L1 pages.</source>
            <translation>這個 fumen 超過了 %L1 頁。</translation>
        </message>
        <message>
            <source>This fumen is cut short on page %1. Copy all of it.</source>
            <translation>這個 fumen 在第 %1 頁被截斷了，請完整複製。</translation>
        </message>
        <message>
            <source>This fumen is damaged on page %1.</source>
            <translation>這個 fumen 的第 %1 頁已損壞。</translation>
        </message>
    </context>
    <context>
        <name>FumenCommands</name>
        <message>
            <source>Page %1</source>
            <translation>第 %1 頁</translation>
        </message>
        <message>
            <source>no perfect clear</source>
            <translation>無法全消</translation>
        </message>
        <message>
            <source>The search ran out of time. --time gives it more.</source>
            <translation>搜尋超時。可用 --time 延長時間。</translation>
        </message>
        <message>
            <source>--rows can be at most %1.</source>
            <translation>--rows 最大為 %1。</translation>
        </message>
        <message>
            <source>The stack is %1 rows high, so --rows has to be at least that.</source>
            <translation>方塊堆高 %1 行，--rows 不能比它小。</translation>
        </message>
        <message>
            <source>There is no queue in it.</source>
            <translation>裡面沒有方塊序列。</translation>
        </message>
        <message>
            <source>Shows the pages of a fumen.</source>
            <translation>顯示 fumen 的各頁。</translation>
        </message>
        <message>
            <source>A fumen or its link, or - for standard input.</source>
            <translation>fumen 或其連結；- 表示標準輸入。</translation>
        </message>
        <message>
            <source>Finds a perfect clear of a stack for each queue.</source>
            <translation>為每個方塊序列尋找全消的方法。</translation>
        </message>
        <message>
            <source>The stack, and a file with one queue a line, such as TILJ.</source>
            <translation>方塊堆，以及每行一個序列（如 TILJ）的檔案。</translation>
        </message>
        <message>
            <source>No piece locks above this many rows; 4 if left out.</source>
            <translation>方塊不得鎖定在這個行數之上；預設為 4。</translation>
        </message>
        <message>
            <source>Seconds for each queue; 60 if left out.</source>
            <translation>每個序列可用的秒數；預設為 60。</translation>
        </message>
    </context>
    <context>
        <name>GameHeader</name>
        <message>
            <source>Time</source>
            <translation>用時</translation>
        </message>
        <message>
            <source>Moves</source>
            <translation>步數</translation>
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
            <translation>歷史對局</translation>
        </message>
        <message>
            <source>Opened games</source>
            <translation>開啟的棋譜</translation>
        </message>
        <message>
            <source>Every game that you finish is kept here. You can also paste moves, or open an SGF, .psq or .rec file.</source>
            <translation>下完的每一局都儲存在這裡。也可以貼上棋譜，或開啟 SGF、.psq、.rec 檔案。</translation>
        </message>
    </context>
    <context>
        <name>GameMessage</name>
        <message>
            <source>Looking for the shortest way… Show answer again plays the best so far.</source>
            <translation>正在尋找最短解法…再按一次「顯示答案」就演示目前最好的。</translation>
        </message>
        <message>
            <source>Thinking…</source>
            <translation>思考中…</translation>
        </message>
        <message>
            <source>Loading…</source>
            <translation>正在載入…</translation>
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
            <translation>遊戲結束</translation>
        </message>
        <message>
            <source>Space to play again</source>
            <translation>按空白鍵再來一局</translation>
        </message>
        <message>
            <source>Click to play again</source>
            <translation>點選再來一局</translation>
        </message>
    </context>
    <context>
        <name>GameRecordCodec</name>
        <message>
            <source>it has no gomoku moves</source>
            <translation>裡面沒有五子棋著法</translation>
        </message>
        <message>
            <source>it has more than %L1 games</source>
            <translation>裡面超過了 %L1 局</translation>
        </message>
        <message>
            <source>only SGF can hold a position that was set up</source>
            <translation>只有 SGF 能儲存擺出來的局面</translation>
        </message>
    </context>
    <context>
        <name>GoalPanel</name>
        <message>
            <source>Goal · hold to enlarge</source>
            <translation>目標 · 按住放大</translation>
        </message>
        <message>
            <source>Goal</source>
            <translation>目標</translation>
        </message>
        <message>
            <source>Some tiles look alike.</source>
            <translation>有些圖塊看起來很像。</translation>
        </message>
    </context>
    <context>
        <name>GomokuCommands</name>
        <message>
            <source>--rule needs freestyle, standard or renju, not “%1”.</source>
            <translation>--rule 應為 freestyle、standard 或 renju，而不是「%1」。</translation>
        </message>
        <message>
            <source>invalid</source>
            <translation>無效</translation>
        </message>
        <message>
            <source>Game %1: %2</source>
            <translation>第 %1 局：%2</translation>
        </message>
        <message>
            <source>no win was proved</source>
            <translation>沒有證明必勝</translation>
        </message>
        <message>
            <source>%1 wins with %2</source>
            <translation>%1必勝：%2</translation>
        </message>
        <message numerus="yes">
            <source>%n turning point(s)</source>
            <translation>
                <numerusform>%n 個轉折點</numerusform>
            </translation>
        </message>
        <message>
            <source>--to needs sgf, psq or text.</source>
            <translation>--to 應為 sgf、psq 或 text。</translation>
        </message>
        <message>
            <source>a .psq file holds only one game</source>
            <translation>一個 .psq 檔案只能存一局</translation>
        </message>
        <message>
            <source>freestyle, standard or renju, instead of the file’s rule.</source>
            <translation>freestyle、standard 或 renju，代替檔案裡的規則。</translation>
        </message>
        <message>
            <source>SGF, .psq, .rec, or one game a line such as h8 i9 g9; - for standard input.</source>
            <translation>SGF、.psq、.rec，或每行一局（如 h8 i9 g9）；- 表示標準輸入。</translation>
        </message>
        <message>
            <source>Draws each game, with its winner and forbidden points.</source>
            <translation>畫出每一局，並給出勝方和禁手點。</translation>
        </message>
        <message>
            <source>Proves a win for the side to move.</source>
            <translation>證明行棋方必勝。</translation>
        </message>
        <message>
            <source>Gives each game this long; five seconds if left out.</source>
            <translation>每局的時間；預設為五秒。</translation>
        </message>
        <message>
            <source>Names the turning points of each game.</source>
            <translation>指出每一局的轉折點。</translation>
        </message>
        <message>
            <source>Gives each game this long; 120 ms a move if left out.</source>
            <translation>每局的時間；預設每手 120 毫秒。</translation>
        </message>
        <message>
            <source>Prints the games in another format.</source>
            <translation>以另一種格式輸出棋譜。</translation>
        </message>
        <message>
            <source>sgf, psq or text.</source>
            <translation>sgf、psq 或 text。</translation>
        </message>
        <message>
            <source>&amp;Back to the game</source>
            <translation>回到對局(&amp;B)</translation>
        </message>
        <message>
            <source>&amp;Rules and players</source>
            <translation>規則和對手(&amp;R)</translation>
        </message>
        <message>
            <source>Next puzzle</source>
            <translation>下一題</translation>
        </message>
        <message>
            <source>&amp;Undo</source>
            <comment>a move in a board game</comment>
            <extracomment>Takes back a move in a board game</extracomment>
            <translation>悔棋(&amp;U)</translation>
        </message>
        <message>
            <source>&amp;Puzzles</source>
            <translation>題目(&amp;P)</translation>
        </message>
        <message>
            <source>Finished &amp;games</source>
            <translation>歷史對局(&amp;G)</translation>
        </message>
        <message>
            <source>Re&amp;view</source>
            <translation>覆盤(&amp;V)</translation>
        </message>
        <message>
            <source>Set up a p&amp;osition</source>
            <translation>擺棋(&amp;O)</translation>
        </message>
        <message>
            <source>Resi&amp;gn</source>
            <translation>認輸(&amp;G)</translation>
        </message>
        <message>
            <source>Take Black</source>
            <translation>執黑</translation>
        </message>
        <message>
            <source>Take White</source>
            <translation>執白</translation>
        </message>
        <message>
            <source>Lay two more</source>
            <translation>再擺兩子</translation>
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
            <translation>顯示手數(&amp;N)</translation>
        </message>
        <message>
            <source>&amp;Save game…</source>
            <translation>儲存棋譜(&amp;S)…</translation>
        </message>
        <message>
            <source>Copy the &amp;moves</source>
            <translation>複製棋譜(&amp;M)</translation>
        </message>
        <message>
            <source>Copy as &amp;SGF</source>
            <translation>複製為 SGF(&amp;S)</translation>
        </message>
        <message>
            <source>Copy as .ps&amp;q</source>
            <translation>複製為 .psq(&amp;Q)</translation>
        </message>
        <message>
            <source>Copy the &amp;diagram</source>
            <translation>複製棋圖(&amp;D)</translation>
        </message>
    </context>
    <context>
        <name>GomokuHelp</name>
        <message>
            <source>Take turns to put a stone on a crossing, Black first. Whoever first has five in a row, across, down or slanting, wins.</source>
            <translation>雙方輪流把棋子下在交叉點上，黑方先行。先在橫、豎或斜線上連成五子的一方獲勝。</translation>
        </message>
        <message>
            <source>Arrows</source>
            <translation>方向鍵</translation>
        </message>
        <message>
            <source>Choose a point</source>
            <translation>選擇交叉點</translation>
        </message>
        <message>
            <source>Space</source>
            <translation>空白鍵</translation>
        </message>
        <message>
            <source>Put a stone there</source>
            <translation>落子</translation>
        </message>
        <message>
            <source>Rules and players</source>
            <translation>規則和對手</translation>
        </message>
        <message>
            <source>In freestyle a longer row wins too, and in standard only exactly five. In renju Black may not make two open threes, two fours or a longer row: such points are crossed out.</source>
            <translation>無禁手規則下長連也算贏，標準規則下必須正好五子。有禁手規則下，黑方不能下三三、四四或長連，這些點會打上叉。</translation>
        </message>
        <message>
            <source>Review</source>
            <translation>覆盤</translation>
        </message>
        <message>
            <source>Every finished game is kept. Review names the moves that decided it, and says what is proved and what is a guess. Click the board there to try another move.</source>
            <translation>下完的每一局都會儲存。覆盤會指出決定勝負的幾手，並說明哪些已經證明、哪些只是估計。在覆盤時點棋盤，可以試下別的走法。</translation>
        </message>
        <message>
            <source>Puzzles</source>
            <translation>題目</translation>
        </message>
        <message>
            <source>Each has a proved win. A four is one stone short of five, and an open three can become a four with two free ends. Both must be answered.</source>
            <translation>每道題都已證明必勝。衝四隻差一子就成五，活三再下一子就成活四，對方都必須應。</translation>
        </message>
        <message>
            <source>Paste moves such as h8 i9 g9, or open an SGF, .psq or .rec file, to review it.</source>
            <translation>貼上 h8 i9 g9 這樣的棋譜，或開啟 SGF、.psq、.rec 檔案，就能覆盤。</translation>
        </message>
        <message>
            <source>Game records</source>
            <translation>棋譜</translation>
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
            <translation>對局</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>規則</translation>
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
            <translation>不借助幫助，在五子棋中戰勝第 6 級或更強的電腦。</translation>
        </message>
        <message>
            <source>Finisher</source>
            <translation>殺棋能手</translation>
        </message>
        <message>
            <source>Solve thirty gomoku puzzles without help.</source>
            <translation>不借助幫助，解出三十道五子棋題目。</translation>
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
            <translation>無禁手</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>標準</translation>
        </message>
        <message>
            <source>Renju</source>
            <translation>有禁手</translation>
        </message>
        <message>
            <source>%1 has won</source>
            <translation>%1獲勝</translation>
        </message>
        <message>
            <source>Draw</source>
            <translation>平局</translation>
        </message>
        <message>
            <source>%1 to move</source>
            <translation>輪到%1</translation>
        </message>
        <message>
            <source>Forbidden for Black: it would make six or more in a row.</source>
            <translation>黑方禁手：長連。</translation>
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
            <translation>第 %1 手是敗著；下 %2 能守住。</translation>
        </message>
        <message>
            <source>Move %1 missed a win with %2.</source>
            <translation>第 %1 手錯過了 %2 的必勝。</translation>
        </message>
        <message>
            <source>Move %1 looks weak; %2 looks better.</source>
            <translation>第 %1 手似乎不好；%2 看起來更好。</translation>
        </message>
        <message>
            <source>The loss is proved. That the other move holds is a guess.</source>
            <translation>必敗已經證明；另一手能守住只是估計。</translation>
        </message>
        <message>
            <source>The win is proved. That the move gave it up is a guess.</source>
            <translation>必勝已經證明；這一手丟掉了勝勢只是估計。</translation>
        </message>
        <message>
            <source>This is a guess.</source>
            <translation>這只是估計。</translation>
        </message>
    </context>
    <context>
        <name>GridEditView</name>
        <message>
            <source>Board</source>
            <translation>棋盤</translation>
        </message>
    </context>
    <context>
        <name>GrownUpPanel</name>
        <message>
            <source>Answer the sum to hide parts of the program from this player, or to export, reset or remove them.</source>
            <translation>答對這道算術題，就可以對這位玩家隱藏部分功能，或者匯出、重置、移除這位玩家。</translation>
        </message>
        <message>
            <source>Check the answer</source>
            <translation>確認答案</translation>
        </message>
        <message>
            <source>That wasn’t it. Here is another sum.</source>
            <translation>答案不對，換一道題再試試。</translation>
        </message>
        <message>
            <source>Hide the editor</source>
            <translation>隱藏編輯器</translation>
        </message>
        <message>
            <source>Hide the file commands</source>
            <translation>隱藏檔案命令</translation>
        </message>
        <message>
            <source>This only tidies the screen. Anybody can choose another player.</source>
            <translation>這只是讓介面更簡潔，誰都可以換成別的玩家。</translation>
        </message>
        <message>
            <source>Export this player…</source>
            <translation>匯出這位玩家…</translation>
        </message>
        <message>
            <source>Reset all progress</source>
            <translation>重置全部進度</translation>
        </message>
        <message>
            <source>Remove this player</source>
            <translation>移除這位玩家</translation>
        </message>
        <message>
            <source>Hide the “Show answer” button</source>
            <translation>隱藏「顯示答案」按鈕</translation>
        </message>
        <message>
            <source>A reset or a removal can be undone until you quit.</source>
            <translation>退出之前，重置和移除都可以復原。</translation>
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
            <translation>主頁</translation>
        </message>
        <message>
            <source>Who is playing?</source>
            <translation>誰在玩？</translation>
        </message>
        <message>
            <source>Players</source>
            <translation>玩家</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>繼續</translation>
        </message>
    </context>
    <context>
        <name>InputText</name>
        <message>
            <source>there is no such file</source>
            <translation>檔案不存在</translation>
        </message>
        <message>
            <source>it is a folder, not a file</source>
            <translation>這是資料夾，不是檔案</translation>
        </message>
        <message>
            <source>it is not an ordinary file</source>
            <translation>這不是普通檔案</translation>
        </message>
        <message>
            <source>Can’t open “%1”: %2.</source>
            <translation>無法開啟「%1」：%2。</translation>
        </message>
        <message>
            <source>it is larger than the limit of %1 MiB</source>
            <translation>檔案超過了 %1 MiB 的上限</translation>
        </message>
        <message>
            <source>it is not a text file</source>
            <translation>這不是文字檔案</translation>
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
            <translation>請按一個鍵</translation>
        </message>
        <message>
            <source>Click a key, then press the new one. Delete clears it; Esc cancels.</source>
            <translation>點一個鍵，再按下新鍵。Delete 清除，Esc 取消。</translation>
        </message>
        <message>
            <source>Usual keys</source>
            <translation>預設按鍵</translation>
        </message>
    </context>
    <context>
        <name>KeysAndTimingScreen</name>
        <message>
            <source>Keys and timing</source>
            <translation>按鍵與計時</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>按鍵</translation>
        </message>
        <message>
            <source>Speed-solving</source>
            <translation>速解</translation>
        </message>
        <message>
            <source>Otherwise a key moves a tile its way.</source>
            <translation>關閉時，按鍵讓圖塊朝該方向移動。</translation>
        </message>
        <message>
            <source>A tile slides as soon as you point at it.</source>
            <translation>指標一指到圖塊，它就移動。</translation>
        </message>
        <message>
            <source>You can then study the shuffle for as long as you like. Leaving a solve after its first move counts as a DNF.</source>
            <translation>這樣你可以先慢慢觀察。走了第一步之後再放棄，記為 DNF。</translation>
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
            <translation>兩塊一起歸位的訣竅</translation>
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
            <translation>3. 轉入</translation>
        </message>
    </context>
    <context>
        <name>LayoutText</name>
        <message>
            <source>Make this shape with the chips.</source>
            <translation>用拼塊拼出這個圖形。</translation>
        </message>
        <message>
            <source>Cover every empty cell with the chips.</source>
            <translation>用拼塊把所有空格拼滿。</translation>
        </message>
        <message>
            <source>This figure is larger than the page. Build it on the table.</source>
            <translation>這個圖形比紙大，請在桌上拼。</translation>
        </message>
    </context>
    <context>
        <name>Lessons</name>
        <message>
            <source>Slide a tile</source>
            <translation>滑動一塊</translation>
        </message>
        <message>
            <source>Round and round</source>
            <translation>轉圈圈</translation>
        </message>
        <message>
            <source>Two at a time</source>
            <translation>兩塊一起</translation>
        </message>
        <message>
            <source>Column by column</source>
            <translation>一欄一欄來</translation>
        </message>
        <message>
            <source>The end of a row</source>
            <translation>一行的末尾</translation>
        </message>
        <message>
            <source>A stuck tile</source>
            <translation>卡住的一塊</translation>
        </message>
        <message>
            <source>All eight</source>
            <translation>全部八塊</translation>
        </message>
        <message>
            <source>All fifteen</source>
            <translation>全部十五塊</translation>
        </message>
    </context>
    <context>
        <name>LessonsScreen</name>
        <message>
            <source>Lessons</source>
            <translation>課程</translation>
        </message>
        <message>
            <source>Follow the hand.</source>
            <translation>跟著小手做。</translation>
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
            <translation>第 %1 關</translation>
        </message>
    </context>
    <context>
        <name>LevelChoice</name>
        <message>
            <source>there is no level %1: the last one is level %2.</source>
            <translation>沒有第 %1 關：最後一關是第 %2 關。</translation>
        </message>
    </context>
    <context>
        <name>LevelErrorText</name>
        <message>
            <source>it has no cells</source>
            <translation>沒有任何格子</translation>
        </message>
        <message>
            <source>it is larger than the limit of %1×%1 cells</source>
            <translation>超過了 %1×%1 格的上限</translation>
        </message>
        <message numerus="yes">
            <source>row %1 has %n cell(s), but row 1 has %2</source>
            <translation>
                <numerusform>第 %1 行有 %n 格，而第 1 行有 %2 格</numerusform>
            </translation>
        </message>
        <message>
            <source>row %1, column %2 has “%3”, but only . # and _ may be used</source>
            <translation>第 %1 行第 %2 欄是「%3」，但只能使用 . # 和 _</translation>
        </message>
        <message>
            <source>its cells don’t all join along their sides</source>
            <translation>它的格子沒有邊挨邊連成一體</translation>
        </message>
        <message>
            <source>there must be 1 to %1 chips, not %2</source>
            <translation>拼塊應有 1 到 %1 塊，而不是 %2 塊</translation>
        </message>
        <message numerus="yes">
            <source>%n cell(s) to fill, but the chips cover %1</source>
            <translation>
                <numerusform>需要填 %n 格，但拼塊共有 %1 格</numerusform>
            </translation>
        </message>
        <message>
            <source>tangram chips need a “shape”, not a “board”</source>
            <translation>七巧板需要「shape」，而不是「board」</translation>
        </message>
        <message>
            <source>polygon %1 has no area</source>
            <translation>第 %1 個多邊形沒有面積</translation>
        </message>
        <message>
            <source>it has more than the limit of %1 corners</source>
            <translation>頂點數超過了 %1 個的上限</translation>
        </message>
        <message>
            <source>it is wider or higher than the limit of %1</source>
            <translation>寬或高超過了 %1 的上限</translation>
        </message>
        <message>
            <source>parts of the figure overlap</source>
            <translation>圖形的某些部分互相重疊</translation>
        </message>
        <message>
            <source>its area is %1, but the chips cover %2</source>
            <translation>面積是 %1，而拼塊的總面積是 %2</translation>
        </message>
        <message>
            <source>an edge runs at an angle that no turning step from 5° to 45° reaches</source>
            <translation>有一條邊的角度無法用 5° 到 45° 的旋轉步長得到</translation>
        </message>
        <message>
            <source>“turn” must be from 5 to 90 degrees, and go into 360 evenly</source>
            <translation>「turn」應為 5 到 90 度，且能整除 360</translation>
        </message>
        <message>
            <source>the chips can’t fill this figure in any way</source>
            <translation>這些拼塊無論如何都拼不出這個圖形</translation>
        </message>
        <message>
            <source>the chips can’t fill this board in any way</source>
            <translation>這些拼塊無論怎樣都填不滿這個棋盤</translation>
        </message>
        <message>
            <source>level %1: %2</source>
            <translation>第 %1 關：%2</translation>
        </message>
        <message>
            <source>level %1 “%2”: %3</source>
            <translation>第 %1 關「%2」：%3</translation>
        </message>
        <message>
            <source>time ran out, so it is printed without an answer</source>
            <translation>時間用完了，這一關不附答案</translation>
        </message>
        <message>
            <source>it holds no levels</source>
            <translation>其中沒有關卡</translation>
        </message>
        <message>
            <source>it holds more than the limit of %L1 levels</source>
            <translation>關卡數超過了 %L1 的上限</translation>
        </message>
        <message>
            <source>its name is longer than the limit of %1 characters</source>
            <translation>名字超過了 %1 個字元的上限</translation>
        </message>
        <message>
            <source>the pack’s name: it is not a text, or is too long</source>
            <translation>關卡包名稱：不是文字，或者太長</translation>
        </message>
        <message>
            <source>row %1, column %2 has “%3”, but a capital letter is a given chip, and the last chip is %4</source>
            <translation>第 %1 行第 %2 欄是「%3」，但大寫字母表示已給出的拼塊，而最後一塊是 %4</translation>
        </message>
        <message>
            <source>the cells marked “%1” don’t have the shape of chip %2</source>
            <translation>標著「%1」的格子不是第 %2 塊的形狀</translation>
        </message>
        <message>
            <source>every chip is given, so there is none to place</source>
            <translation>所有拼塊都已給出，沒有可放的了</translation>
        </message>
    </context>
    <context>
        <name>LevelPath</name>
        <message>
            <source>Levels</source>
            <translation>關卡</translation>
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
            <translation>已開始</translation>
        </message>
    </context>
    <context>
        <name>LevelReport</name>
        <message>
            <source>time ran out before a solution was found</source>
            <translation>時間已到，尚未找到解法</translation>
        </message>
        <message>
            <source>time ran out; solutions so far: %1</source>
            <translation>時間已到；目前找到 %1 種解法</translation>
        </message>
        <message>
            <source>ok</source>
            <translation>正常</translation>
        </message>
        <message>
            <source>unsolvable</source>
            <translation>無解</translation>
        </message>
        <message>
            <source>invalid</source>
            <translation>無效</translation>
        </message>
        <message>
            <source>unknown</source>
            <translation>未知</translation>
        </message>
        <message>
            <source>1 solution</source>
            <translation>1 種解法</translation>
        </message>
        <message>
            <source>%1 solutions</source>
            <translation>%1 種解法</translation>
        </message>
        <message>
            <source>Level %1: %2</source>
            <translation>第 %1 關：%2</translation>
        </message>
        <message>
            <source>Level %1, %2: %3</source>
            <translation>第 %1 關，%2：%3</translation>
        </message>
        <message>
            <source>it has at least %L1 solutions, which is the limit for counting</source>
            <translation>至少有 %L1 種解法，已達到計數上限</translation>
        </message>
        <message>
            <source>time ran out before all steps were found</source>
            <translation>時間已到，還沒找出全部步驟</translation>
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
            <translation>分割線</translation>
        </message>
        <message>
            <source>colours</source>
            <translation>顏色</translation>
        </message>
        <message>
            <source>none</source>
            <translation>無</translation>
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
            <translation>開啟時顯示為：%1</translation>
        </message>
        <message>
            <source>Make it easier</source>
            <translation>降低難度</translation>
        </message>
        <message>
            <source>Shows more of the solution</source>
            <translation>多顯示一些答案</translation>
        </message>
        <message>
            <source>Gives one more chip</source>
            <translation>再給出一塊</translation>
        </message>
        <message>
            <source>Make it a logic puzzle</source>
            <translation>變成推理題</translation>
        </message>
        <message>
            <source>Gives as few chips as possible, so that no guess is needed</source>
            <translation>給出儘量少的拼塊，使它不用猜就能拼好</translation>
        </message>
    </context>
    <context>
        <name>LevelsScreen</name>
        <message>
            <source>Levels</source>
            <translation>關卡</translation>
        </message>
        <message>
            <source>Delete pack</source>
            <translation>刪除關卡包</translation>
        </message>
        <message>
            <source>Remove from list</source>
            <translation>從列表中移除</translation>
        </message>
        <message>
            <source>The file and your progress stay</source>
            <translation>檔案和進度都會保留</translation>
        </message>
        <message>
            <source>Nothing to play yet. A level appears here once it is solvable.</source>
            <translation>還沒有可玩的關卡。關卡有解後就會出現在這裡。</translation>
        </message>
        <message>
            <source>Played before</source>
            <translation>玩過的關卡</translation>
        </message>
    </context>
    <context>
        <name>LibraryIndex</name>
        <message>
            <source>entry %1 of the list of packs: its id or its name is invalid</source>
            <translation>關卡包列表的第 %1 項：標識或名稱無效</translation>
        </message>
    </context>
    <context>
        <name>Main</name>
        <message>
            <source>Baibian</source>
            <translation>百變</translation>
        </message>
    </context>
    <context>
        <name>MapFormat</name>
        <message>
            <source>value %1 is “%2”, but must be 0 or 1</source>
            <translation>第 %1 個值是「%2」，但只能是 0 或 1</translation>
        </message>
        <message numerus="yes">
            <source>%n value(s), but a level has %1</source>
            <translation>
                <numerusform>有 %n 個值，但一關應有 %1 個</numerusform>
            </translation>
        </message>
        <message>
            <source>it is neither a pack nor a map.txt with 36 values a line</source>
            <translation>它既不是關卡包，也不是每行 36 個值的 map.txt</translation>
        </message>
        <message>
            <source>it is a tangram, and map.txt holds only grids</source>
            <translation>它是七巧板，而 map.txt 只能儲存方格關卡</translation>
        </message>
        <message>
            <source>map.txt holds only levels with the eight classic chips</source>
            <translation>map.txt 只能儲存使用八塊經典拼塊的關卡</translation>
        </message>
        <message>
            <source>its board is %1×%2, and map.txt holds only 6×6</source>
            <translation>它的棋盤是 %1×%2，而 map.txt 只能儲存 6×6</translation>
        </message>
        <message>
            <source>its board lacks cells, and map.txt holds only whole boards</source>
            <translation>它的棋盤缺少格子，而 map.txt 只能儲存完整的棋盤</translation>
        </message>
        <message>
            <source>it has given chips, and map.txt holds only loose ones</source>
            <translation>它有已放好的拼塊，而 map.txt 只能存沒放的拼塊</translation>
        </message>
    </context>
    <context>
        <name>MarkBoard</name>
        <message>
            <source>Board</source>
            <translation>棋盤</translation>
        </message>
        <message>
            <source>Row %1, column %2</source>
            <translation>第 %1 行，第 %2 欄</translation>
        </message>
    </context>
    <context>
        <name>MatchPlayerInfo</name>
        <message numerus="yes">
            <source>%n round(s) won</source>
            <translation>
                <numerusform>已贏 %n 局</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>MatchSettingsScreen</name>
        <message>
            <source>Rules and players</source>
            <translation>規則和對手</translation>
        </message>
        <message>
            <source>Opponent</source>
            <translation>對手</translation>
        </message>
        <message>
            <source>Two people take turns.</source>
            <translation>兩個人輪流下。</translation>
        </message>
        <message>
            <source>Level 1 of 8 mostly overlooks your rows. A small child can win.</source>
            <translation>第 1 級（共 8 級）：多半看不見你的連子，小朋友也能贏。</translation>
        </message>
        <message>
            <source>Level 2 of 8 often overlooks your rows.</source>
            <translation>第 2 級（共 8 級）：常常看漏你的連子。</translation>
        </message>
        <message>
            <source>Level 3 of 8 sometimes overlooks your rows.</source>
            <translation>第 3 級（共 8 級）：有時看漏你的連子。</translation>
        </message>
        <message>
            <source>Level 4 of 8 sees most threats, but doesn’t plan.</source>
            <translation>第 4 級（共 8 級）：看得見大多數威脅，但不會計劃。</translation>
        </message>
        <message>
            <source>Level 5 of 8 looks a move or two ahead.</source>
            <translation>第 5 級（共 8 級）：會往後看一兩手。</translation>
        </message>
        <message>
            <source>Level 6 of 8 overlooks nothing, and plans short attacks.</source>
            <translation>第 6 級（共 8 級）：不會看漏，會組織短的進攻。</translation>
        </message>
        <message>
            <source>Level 7 of 8 plans long attacks.</source>
            <translation>第 7 級（共 8 級）：會組織很長的進攻。</translation>
        </message>
        <message>
            <source>Level 8 of 8 plays as well as it can.</source>
            <translation>第 8 級（共 8 級）：全力以赴。</translation>
        </message>
        <message>
            <source>You begin</source>
            <translation>你先下</translation>
        </message>
        <message>
            <source>The computer begins</source>
            <translation>電腦先下</translation>
        </message>
        <message>
            <source>Thinking time for a move</source>
            <translation>每手思考時間</translation>
        </message>
        <message>
            <source>%1 s</source>
            <translation>%1 秒</translation>
        </message>
        <message>
            <source>You can change the opponent or your side in the middle of a game. The stones stay, and the game counts as assisted.</source>
            <translation>對局中途也可以換對手或換邊。棋子保持不動，這一局算作藉助了幫助。</translation>
        </message>
        <message>
            <source>Rule</source>
            <translation>規則</translation>
        </message>
        <message>
            <source>Freestyle</source>
            <translation>無禁手</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>標準</translation>
        </message>
        <message>
            <source>Renju</source>
            <translation>有禁手</translation>
        </message>
        <message>
            <source>Five or more in a row win.</source>
            <translation>連成五子或更多即勝。</translation>
        </message>
        <message>
            <source>Exactly five in a row win.</source>
            <translation>正好連成五子才算勝。</translation>
        </message>
        <message>
            <source>Black needs exactly five, and may not make two open threes, two fours or a longer row.</source>
            <translation>黑方必須正好五子，且不能下三三、四四或長連。</translation>
        </message>
        <message>
            <source>Board</source>
            <translation>棋盤</translation>
        </message>
        <message>
            <source>Each board and rule keeps its own game. Renju is played on 15×15.</source>
            <translation>每種棋盤和規則各自儲存一局。有禁手只用 15×15。</translation>
        </message>
        <message>
            <source>Open with Swap2</source>
            <translation>用 Swap2 開局</translation>
        </message>
        <message>
            <source>One player lays three stones, and the other chooses a colour, so that beginning is no advantage. It applies to new games.</source>
            <translation>一方先擺三子，另一方選擇執黑或執白，先手就不再佔優。對新的對局生效。</translation>
        </message>
        <message>
            <source>You play Black</source>
            <translation>你執黑</translation>
        </message>
        <message>
            <source>You play White</source>
            <translation>你執白</translation>
        </message>
    </context>
    <context>
        <name>MatchText</name>
        <message>
            <source>%1 · puzzle %2 of %3</source>
            <translation>%1 · 第 %2 題，共 %3 題</translation>
        </message>
        <message>
            <source>%1 to move and win. Keep making fours and open threes.</source>
            <translation>%1先行取勝。要不停地衝四、活三。</translation>
        </message>
        <message>
            <source>%1 to move and win.</source>
            <translation>%1先行取勝。</translation>
        </message>
        <message>
            <source>Swap2: the first player lays two black stones and a white one.</source>
            <translation>Swap2：先手方擺兩顆黑子、一顆白子。</translation>
        </message>
        <message>
            <source>Swap2: the second player lays one more stone of each colour.</source>
            <translation>Swap2：後手方再擺黑白各一子。</translation>
        </message>
        <message>
            <source>Swap2: choose a colour. White moves next.</source>
            <translation>Swap2：請選擇執黑或執白。下一手輪到白方。</translation>
        </message>
        <message>
            <source>Get five or more in a row.</source>
            <translation>連成五子或更多。</translation>
        </message>
        <message>
            <source>Get exactly five in a row.</source>
            <translation>正好連成五子。</translation>
        </message>
        <message>
            <source>Get five in a row. Black may not play on a crossed point.</source>
            <translation>連成五子。黑方不能下在打叉的點上。</translation>
        </message>
        <message>
            <source>Solved</source>
            <translation>已完成</translation>
        </message>
        <message>
            <source>Not this time</source>
            <translation>這次沒成功</translation>
        </message>
        <message>
            <source>%1 by resignation</source>
            <translation>%1（一方認輸）</translation>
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
            <translation>第 %1 盤：無解</translation>
        </message>
        <message>
            <source>Board %1: invalid</source>
            <translation>第 %1 盤：無效</translation>
        </message>
        <message numerus="yes">
            <source>Board %1: %n stage(s)</source>
            <translation>
                <numerusform>第 %1 盤：%n 個階段</numerusform>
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
            <translation>%1 和 %2 要一起歸位。先把 %1 停在 %2 的位置上。</translation>
        </message>
        <message>
            <source>Leave %1 parked, and bring %2 to its right.</source>
            <translation>%1 不要動，把 %2 移到它的右邊。</translation>
        </message>
        <message>
            <source>Leave %1 parked, and bring %2 under it.</source>
            <translation>%1 不要動，把 %2 移到它的下面。</translation>
        </message>
        <message>
            <source>Lead the blank round, and turn %1 and %2 in.</source>
            <translation>讓空格繞過去，把 %1 和 %2 轉進去。</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <extracomment>Two sentences</extracomment>
            <translation>%1%2</translation>
        </message>
        <message>
            <source>Bring %1 here, to the marked place.</source>
            <translation>把 %1 移到這裡，就是標出的位置。</translation>
        </message>
        <message>
            <source>One more slide brings them home.</source>
            <translation>再滑一步就歸位了。</translation>
        </message>
        <message>
            <source>%2 would be stuck behind %1. First take %2 out of the corner.</source>
            <translation>%2 會卡在 %1 後面。先把 %2 移出這個角落。</translation>
        </message>
        <message>
            <source>Slide %1, %2 and %3 round until they are home.</source>
            <translation>讓 %1、%2 和 %3 轉圈，直到都歸位。</translation>
        </message>
    </context>
    <context>
        <name>ModalSheet</name>
        <message>
            <source>Close</source>
            <translation>關閉</translation>
        </message>
    </context>
    <context>
        <name>ModeText</name>
        <message>
            <source>Classic</source>
            <translation>經典</translation>
        </message>
        <message>
            <source>Marathon</source>
            <translation>馬拉松</translation>
        </message>
        <message>
            <source>Sprint</source>
            <translation>競速</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>練習</translation>
        </message>
        <message>
            <source>Dig</source>
            <translation>挖掘</translation>
        </message>
        <message>
            <source>Ultra</source>
            <translation>限時</translation>
        </message>
        <message>
            <source>Versus</source>
            <translation>對戰</translation>
        </message>
        <message>
            <source>Puzzles</source>
            <translation>題目</translation>
        </message>
        <message>
            <source>Fill rows to clear them, for as long as you can.</source>
            <translation>填滿一行就能消除，堅持得越久越好。</translation>
        </message>
        <message>
            <source>Clear 150 rows. Every ten make the pieces fall faster.</source>
            <translation>消除 150 行。每消十行，方塊就落得更快。</translation>
        </message>
        <message>
            <source>Clear 40 rows as fast as you can.</source>
            <translation>儘快消除 40 行。</translation>
        </message>
        <message>
            <source>Nothing falls until you drop it, and you can undo.</source>
            <translation>方塊不會自己下落，還可以復原。</translation>
        </message>
        <message>
            <source>Clear all the grey rows as fast as you can.</source>
            <translation>儘快消除所有灰行。</translation>
        </message>
        <message>
            <source>Score as much as you can in two minutes.</source>
            <translation>兩分鐘內儘量多得分。</translation>
        </message>
        <message>
            <source>Clear rows to fill the other well. Three rounds win.</source>
            <translation>消行來填高對方的方塊堆。先贏三局者勝。</translation>
        </message>
        <message>
            <source>A few pieces, one goal and no hurry.</source>
            <translation>幾個方塊，一個目標，慢慢想。</translation>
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
                <numerusform>用一個方塊消除 %n 行。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Clear a row with each of %n piece(s), one after another.</source>
            <translation>
                <numerusform>連續 %n 個方塊，每個都要消行。</numerusform>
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
            <translation>把方塊全部消掉。</translation>
        </message>
        <message>
            <source>One piece</source>
            <translation>一個方塊</translation>
        </message>
        <message>
            <source>Several pieces</source>
            <translation>幾個方塊</translation>
        </message>
        <message>
            <source>Hold</source>
            <translation>暫存</translation>
        </message>
        <message>
            <source>Slide and twist</source>
            <translation>平移與旋入</translation>
        </message>
        <message>
            <source>Combos</source>
            <translation>連擊</translation>
        </message>
        <message>
            <source>First T-spins</source>
            <translation>T 旋入門</translation>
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
            <translation>移動方塊，轉一轉，再放下。</translation>
        </message>
        <message>
            <source>Look at the next pieces before you drop the first.</source>
            <translation>放下第一塊之前，先看看後面的方塊。</translation>
        </message>
        <message>
            <source>Put a piece aside, and play it later.</source>
            <translation>把一個方塊存起來，稍後再用。</translation>
        </message>
        <message>
            <source>Let a piece down, and then slide or turn it under a ledge.</source>
            <translation>先讓方塊降到底，再把它平移或旋轉到簷下。</translation>
        </message>
        <message>
            <source>Every piece has to clear a row.</source>
            <translation>每個方塊都要消行。</translation>
        </message>
        <message>
            <source>Let the T down on its side, and turn it into the slot.</source>
            <translation>讓 T 豎著降到底，再把它轉進槽裡。</translation>
        </message>
        <message>
            <source>Make the slot and its roof first.</source>
            <translation>先搭好槽和屋簷。</translation>
        </message>
        <message>
            <source>Fit the pieces so that nothing is left.</source>
            <translation>把方塊拼好，一格也不剩。</translation>
        </message>
        <message>
            <source>Two people</source>
            <translation>兩個人</translation>
        </message>
        <message>
            <source>Computer, level %1</source>
            <translation>電腦，%1 級</translation>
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
            <translation>轉折點</translation>
        </message>
    </context>
    <context>
        <name>MoveTextFormat</name>
        <message>
            <source>the line has more than %L1 characters</source>
            <translation>這一行超過了 %L1 個字元</translation>
        </message>
        <message>
            <source>“%1” is not a move such as h8</source>
            <translation>「%1」不是 h8 這樣的著法</translation>
        </message>
        <message>
            <source>the line has no moves</source>
            <translation>這一行沒有著法</translation>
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
            <translation>雙人對弈</translation>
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
            <translation>休閒</translation>
        </message>
        <message>
            <source>Keen</source>
            <translation>愛好者</translation>
        </message>
        <message>
            <source>Club player</source>
            <translation>棋社選手</translation>
        </message>
        <message>
            <source>Strong</source>
            <translation>高手</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>專家</translation>
        </message>
        <message>
            <source>Master</source>
            <translation>大師</translation>
        </message>
    </context>
    <context>
        <name>PackChooserSheet</name>
        <message>
            <source>Add to one of your packs</source>
            <translation>加入自己的關卡包</translation>
        </message>
        <message>
            <source>Level: %1</source>
            <translation>關卡：%1</translation>
        </message>
        <message>
            <source>Copy here</source>
            <translation>複製到這裡</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>加入</translation>
        </message>
        <message>
            <source>Move here</source>
            <translation>移到這裡</translation>
        </message>
    </context>
    <context>
        <name>PackFormat</name>
        <message>
            <source>it must be a list of rows, such as ["##", "#."]</source>
            <translation>應為逐行的列表，例如 ["##", "#."]</translation>
        </message>
        <message>
            <source>this version has no chip set “%1”, only %2</source>
            <translation>這個版本沒有「%1」這套拼塊，只有 %2</translation>
        </message>
        <message>
            <source>“chips” must be the name of a set, or a list of chips</source>
            <translation>「chips」應為一套拼塊的名字，或拼塊的列表</translation>
        </message>
        <message>
            <source>chip %1: %2</source>
            <translation>第 %1 塊：%2</translation>
        </message>
        <message>
            <source>“name” must be a text, or one text for each language</source>
            <translation>「name」應為一段文字，或每種語言各一段文字</translation>
        </message>
        <message>
            <source>board: %1</source>
            <translation>棋盤：%1</translation>
        </message>
        <message>
            <source>a comma stands before a closing bracket</source>
            <translation>右括號前多了一個逗號</translation>
        </message>
        <message>
            <source>it is not valid JSON: %1</source>
            <translation>這不是有效的 JSON：%1</translation>
        </message>
        <message>
            <source>it is not a pack, which has "format": "%1"</source>
            <translation>這不是關卡包，關卡包應含有 "format": "%1"</translation>
        </message>
        <message>
            <source>it needs a newer version of Baibian</source>
            <translation>它需要更新版本的百變</translation>
        </message>
        <message>
            <source>“shape” must be a list of polygons, such as [[[0, 0], [4, 0], [4, 4]]]</source>
            <translation>「shape」應為多邊形的列表，例如 [[[0, 0], [4, 0], [4, 4]]]</translation>
        </message>
        <message>
            <source>polygon %1, corner %2: it must be two numbers, as [x, y]</source>
            <translation>第 %1 個多邊形的第 %2 個頂點：應為兩個數，寫作 [x, y]</translation>
        </message>
        <message>
            <source>a “shape” can only be filled with the chips “tangram”</source>
            <translation>「shape」只能用「tangram」拼塊來填</translation>
        </message>
        <message>
            <source>the level has no “board” or “shape”</source>
            <translation>關卡沒有「board」或「shape」</translation>
        </message>
        <message>
            <source>a comma or a closing bracket is missing</source>
            <translation>缺少逗號或右括號</translation>
        </message>
        <message>
            <source>the pack is inside a Markdown fence; delete the lines with %1, and any text outside them</source>
            <translation>關卡包被包在 Markdown 代碼塊裡；請刪除帶 %1 的行以及它們之外的文字</translation>
        </message>
        <message>
            <source>JSON allows no comments; delete the comment on this line</source>
            <translation>JSON 不允許註釋；請刪除這一行的註釋</translation>
        </message>
        <message>
            <source>JSON needs straight double quotes around a text</source>
            <translation>JSON 中的文字必須使用英文雙引號</translation>
        </message>
        <message>
            <source>it holds more than the limit of %L1 values outside its levels</source>
            <translation>關卡之外的值超過了 %L1 個的上限</translation>
        </message>
        <message>
            <source>it holds more than the limit of %L1 values; a figure may have up to %2 corners</source>
            <translation>所含的值超過了 %L1 個的上限；一個圖形最多可有 %2 個頂點</translation>
        </message>
        <message>
            <source>“use” must be a list of chips out of these seven: %1</source>
            <translation>「use」應為從這七塊中選出的列表：%1</translation>
        </message>
    </context>
    <context>
        <name>PackImport</name>
        <message numerus="yes">
            <source>Opened %Ln level(s) from “%1”.</source>
            <translation>
                <numerusform>已從「%1」開啟 %Ln 關。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Opened %Ln level(s) from “%1”, and left out %2:</source>
            <translation>
                <numerusform>已從「%1」開啟 %Ln 關，另有 %2 關被略過：</numerusform>
            </translation>
        </message>
        <message>
            <source>none of its levels can be played</source>
            <translation>其中沒有能玩的關卡</translation>
        </message>
    </context>
    <context>
        <name>PackList</name>
        <message>
            <source>Packs</source>
            <translation>關卡包</translation>
        </message>
    </context>
    <context>
        <name>PackTile</name>
        <message numerus="yes">
            <source>%n star(s)</source>
            <translation>
                <numerusform>%n 顆星</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 solved</source>
            <translation>已完成 %1 關</translation>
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
            <translation>歷史對局</translation>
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
            <translation>圖片已損壞或不完整</translation>
        </message>
        <message>
            <source>it is not a JPEG, PNG, BMP, GIF or WebP picture</source>
            <translation>這不是 JPEG、PNG、BMP、GIF 或 WebP 圖片</translation>
        </message>
        <message>
            <source>it is larger than the limit of %1 MiB</source>
            <translation>檔案超過了 %1 MiB 的上限</translation>
        </message>
        <message>
            <source>Qt’s plugin for %1 pictures is not installed</source>
            <translation>沒有安裝 Qt 的 %1 圖片外掛</translation>
        </message>
        <message>
            <source>it has %1×%2 pixels, and the limit is %3 megapixels</source>
            <translation>它有 %1×%2 像素，而上限是 %3 百萬像素</translation>
        </message>
        <message>
            <source>it is a picture in the format %1, which Baibian can’t read. Export it as JPEG or PNG from your phone or photo program, and open that</source>
            <translation>這是 %1 格式的圖片，百變無法讀取。請在手機或看圖軟體中匯出為 JPEG 或 PNG 後再開啟</translation>
        </message>
        <message>
            <source>This photo is in print colours (CMYK), so its colours may be off. Saving it as an RGB picture puts them right.</source>
            <translation>這張照片使用印刷色（CMYK），顏色可能有偏差。另存為 RGB 圖片即可恢復正常。</translation>
        </message>
    </context>
    <context>
        <name>Pictures</name>
        <message>
            <source>Balloons</source>
            <translation>熱氣球</translation>
        </message>
        <message>
            <source>Harbour</source>
            <translation>海港小鎮</translation>
        </message>
        <message>
            <source>Lantern night</source>
            <translation>燈籠之夜</translation>
        </message>
        <message>
            <source>Koi pond</source>
            <translation>錦鯉池</translation>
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
            <translation>「%1」不是方塊。方塊有 I、O、T、J、L、S 和 Z。</translation>
        </message>
        <message>
            <source>A queue can have at most %L1 pieces.</source>
            <translation>一個序列最多有 %L1 個方塊。</translation>
        </message>
    </context>
    <context>
        <name>PlaybackBar</name>
        <message>
            <source>Go on</source>
            <translation>繼續</translation>
        </message>
        <message>
            <source>Pause the answer</source>
            <translation>暫停演示</translation>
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
                <numerusform>%n 勝</numerusform>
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
            <translation>開始玩</translation>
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
            <translation>輸入名字</translation>
        </message>
        <message>
            <source>Picture</source>
            <translation>頭像</translation>
        </message>
        <message>
            <source>Where to begin</source>
            <translation>從哪裡開始</translation>
        </message>
        <message>
            <source>For grown-ups</source>
            <translation>家長設定</translation>
        </message>
    </context>
    <context>
        <name>PlayerExport</name>
        <message>
            <source>it holds “%1”, which is not one of Baibian’s files</source>
            <translation>其中的「%1」不是百變的檔案</translation>
        </message>
        <message>
            <source>it is larger than %1 MiB</source>
            <translation>它超過了 %1 MiB</translation>
        </message>
        <message>
            <source>it is damaged, or was cut short while it was copied</source>
            <translation>它已損壞，或者複製時不完整</translation>
        </message>
        <message>
            <source>it is not a file of Baibian players</source>
            <translation>它不是百變的玩家檔案</translation>
        </message>
        <message>
            <source>it comes from a newer version of Baibian</source>
            <translation>它來自更新版本的百變</translation>
        </message>
        <message>
            <source>it must hold from 1 to %1 players</source>
            <translation>其中必須有 1 到 %1 位玩家</translation>
        </message>
        <message>
            <source>it would be larger than %1 MiB, so export the players one by one</source>
            <translation>它會超過 %1 MiB，請逐個匯出玩家</translation>
        </message>
        <message>
            <source>it is damaged: its content has changed since it was exported</source>
            <translation>檔案已損壞：匯出之後內容有變動</translation>
        </message>
    </context>
    <context>
        <name>PlayerPicker</name>
        <message>
            <source>Who is playing?</source>
            <translation>誰在玩？</translation>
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
            <translation>玩家需要一個名字。</translation>
        </message>
        <message>
            <source>A name can have up to %1 characters.</source>
            <translation>名字最多 %1 個字元。</translation>
        </message>
    </context>
    <context>
        <name>PlayersScreen</name>
        <message>
            <source>Board and players</source>
            <translation>棋盤與對手</translation>
        </message>
        <message>
            <source>Gomoku 15×15</source>
            <translation>五子棋 15×15</translation>
        </message>
        <message>
            <source>Columns</source>
            <translation>欄數</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>行數</translation>
        </message>
        <message>
            <source>In a row</source>
            <translation>連子數</translation>
        </message>
        <message>
            <source>The computer often overlooks your rows.</source>
            <translation>電腦常常看漏你的棋。</translation>
        </message>
        <message>
            <source>The computer blocks, but doesn’t plan.</source>
            <translation>電腦會擋，但不會佈局。</translation>
        </message>
        <message>
            <source>The computer thinks a few moves ahead.</source>
            <translation>電腦會往後想幾步。</translation>
        </message>
        <message>
            <source>The computer plays as well as it can.</source>
            <translation>電腦會全力以赴。</translation>
        </message>
        <message>
            <source>The computer begins, as X</source>
            <translation>電腦執 X 先下</translation>
        </message>
        <message>
            <source>3×3 · 3 in a row</source>
            <translation>3×3 · 三連</translation>
        </message>
        <message>
            <source>4×4 · 4 in a row</source>
            <translation>4×4 · 四連</translation>
        </message>
        <message>
            <source>6×6 · 4 in a row</source>
            <translation>6×6 · 四連</translation>
        </message>
        <message>
            <source>Each board keeps its own game, and a tally for each opponent. Another opponent starts the game anew.</source>
            <translation>每種棋盤各存一局，並按對手分別記比分。更換對手會重新開局。</translation>
        </message>
        <message>
            <source>Two people take turns. Or choose a level of the computer.</source>
            <translation>兩個人輪流下。也可以選一個級別和電腦下。</translation>
        </message>
    </context>
    <context>
        <name>Playfield</name>
        <message>
            <source>Level</source>
            <translation>等級</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>行數</translation>
        </message>
        <message>
            <source>Time</source>
            <translation>用時</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>得分</translation>
        </message>
        <message>
            <source>The computer is playing.</source>
            <translation>電腦正在玩。</translation>
        </message>
        <message>
            <source>Press a key to take over.</source>
            <translation>按任意鍵接手。</translation>
        </message>
        <message>
            <source>Sent</source>
            <translation>已送出</translation>
        </message>
        <message>
            <source>Pieces/s</source>
            <translation>塊/秒</translation>
        </message>
        <message>
            <source>Keys/piece</source>
            <translation>鍵/塊</translation>
        </message>
        <message>
            <source>Faults</source>
            <translation>多餘操作</translation>
        </message>
        <message>
            <source>%1 wins the round</source>
            <translation>%1 贏了這一局</translation>
        </message>
    </context>
    <context>
        <name>PositionEditorScreen</name>
        <message>
            <source>Position</source>
            <translation>擺棋</translation>
        </message>
        <message>
            <source>Clear the board</source>
            <translation>清空棋盤</translation>
        </message>
        <message>
            <source>Play from here</source>
            <translation>從這裡開始下</translation>
        </message>
        <message>
            <source>Click a point to put a stone there, and a stone to take it away.</source>
            <translation>點交叉點放上棋子，點棋子把它拿走。</translation>
        </message>
        <message>
            <source>Best moves</source>
            <translation>最佳著法</translation>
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
            <translation>輪到落子</translation>
        </message>
        <message>
            <source>Rule</source>
            <translation>規則</translation>
        </message>
        <message>
            <source>Freestyle</source>
            <translation>無禁手</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>標準</translation>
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
            <translation>用法：baibian-cli 遊戲 命令 [選項]</translation>
        </message>
        <message>
            <source>Checks and solves Baibian’s puzzles. Every command has --help.</source>
            <translation>檢查並求解百變的題目。每個命令都支援 --help。</translation>
        </message>
        <message>
            <source>baibian-cli: there is no command “%1”.</source>
            <translation>baibian-cli：沒有「%1」這個命令。</translation>
        </message>
        <message>
            <source>the output could not be written.</source>
            <translation>無法寫出結果。</translation>
        </message>
    </context>
    <context>
        <name>ProgressCard</name>
        <message>
            <source>Progress</source>
            <translation>進度</translation>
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
            <translation>進度</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>返回</translation>
        </message>
        <message numerus="yes">
            <source>%n star(s)</source>
            <translation>
                <numerusform>%n 顆星</numerusform>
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
                <numerusform>已連續 %n 天</numerusform>
            </translation>
        </message>
        <message>
            <source>Stars by pack</source>
            <translation>各關卡包的星星</translation>
        </message>
        <message>
            <source>A level that is solved without help earns a star.</source>
            <translation>不用幫助完成一關，就得一顆星。</translation>
        </message>
        <message>
            <source>Personal bests</source>
            <translation>個人最好成績</translation>
        </message>
        <message>
            <source>Badges</source>
            <translation>徽章</translation>
        </message>
        <message>
            <source>Your best times and scores will appear here.</source>
            <translation>你的最好用時和最高分會顯示在這裡。</translation>
        </message>
    </context>
    <context>
        <name>PsqText</name>
        <message>
            <source>“%1” is not a move such as 8,8,0</source>
            <translation>「%1」不是 8,8,0 這樣的著法</translation>
        </message>
    </context>
    <context>
        <name>PuzzleCodeText</name>
        <message>
            <source>This puzzle code is incomplete.</source>
            <translation>這個分享碼不完整。</translation>
        </message>
        <message>
            <source>That is not a puzzle code. A code starts with “baibian:”.</source>
            <translation>這不是分享碼。分享碼以「baibian:」開頭。</translation>
        </message>
        <message>
            <source>This puzzle code needs a newer version of Baibian.</source>
            <translation>這個分享碼需要更新版本的百變。</translation>
        </message>
        <message>
            <source>This puzzle code is damaged or cut short. Copy all of it again.</source>
            <translation>這個分享碼已損壞或不完整。請重新完整地複製一次。</translation>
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
            <translation>題目</translation>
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
            <translation>骰子比賽</translation>
        </message>
        <message>
            <source>%1 is next</source>
            <translation>輪到%1了</translation>
        </message>
        <message>
            <source>Nobody wins</source>
            <translation>不分勝負</translation>
        </message>
        <message>
            <source>%1 wins!</source>
            <translation>%1贏了！</translation>
        </message>
        <message>
            <source>Both solve the same roll, in turn and without help. %1, look away now.</source>
            <translation>兩人輪流解同一道骰子題，不能用幫助。%1，請先別看。</translation>
        </message>
        <message>
            <source>The roll is the same. The faster time wins.</source>
            <translation>題目相同，用時短的獲勝。</translation>
        </message>
        <message>
            <source>Race again</source>
            <translation>再比一次</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>開始</translation>
        </message>
    </context>
    <context>
        <name>ReasonText</name>
        <message>
            <source>Only one chip can cover the lit cell.</source>
            <translation>只有一塊能蓋住發亮的格子。</translation>
        </message>
        <message>
            <source>Only one place for %1 leaves room for the rest.</source>
            <translation>%1只有一個位置不擋住別的拼塊。</translation>
        </message>
        <message>
            <source>There is only one place left for %1.</source>
            <translation>%1只剩一個位置了。</translation>
        </message>
        <message>
            <source>Only %1, lying like this, covers %2 and leaves room for the rest.</source>
            <translation>只有把%1這樣放，才能蓋住%2，又不擋住別的拼塊。</translation>
        </message>
        <message>
            <source>Only %1 can cover %2.</source>
            <translation>只有%1能蓋住%2。</translation>
        </message>
        <message>
            <source>Only this place for %1 leaves room for the rest.</source>
            <translation>%1只有放在這裡，才不擋住別的拼塊。</translation>
        </message>
        <message>
            <source>This is the only place left for %1.</source>
            <translation>%1只能放在這裡了。</translation>
        </message>
        <message numerus="yes">
            <source>No chip that is left can cover the %n shaded cell(s).</source>
            <translation>
                <numerusform>畫斜線的 %n 個格子，哪一塊都蓋不住。</numerusform>
            </translation>
        </message>
        <message>
            <source>No chips that are left can fill the shaded gap.</source>
            <translation>剩下的拼塊填不滿畫斜線的空隙。</translation>
        </message>
        <message numerus="yes">
            <source>No chips that are left add up to the %n shaded cell(s).</source>
            <translation>
                <numerusform>剩下的拼塊湊不出畫斜線的這 %n 格。</numerusform>
            </translation>
        </message>
        <message>
            <source>There is no room left for %1.</source>
            <translation>%1沒地方放了。</translation>
        </message>
        <message numerus="yes">
            <source>Then no other chip could cover the %n shaded cell(s).</source>
            <translation>
                <numerusform>這樣放，畫斜線的 %n 個格子就蓋不住了。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Then no other chips would add up to the %n shaded cell(s).</source>
            <translation>
                <numerusform>這樣放，別的拼塊就湊不出畫斜線的這 %n 格。</numerusform>
            </translation>
        </message>
        <message>
            <source>Then there would be no room for %1.</source>
            <translation>這樣放，%1就沒地方放了。</translation>
        </message>
        <message>
            <source>All but one way of covering the lit cell would spoil the rest.</source>
            <translation>要蓋住發亮的格子，只有一種放法不擋住別的拼塊。</translation>
        </message>
    </context>
    <context>
        <name>RecordBuilder</name>
        <message>
            <source>the board must be square, with %1 to %2 lines</source>
            <translation>棋盤必須是正方形，%1 到 %2 路</translation>
        </message>
        <message>
            <source>stones are set up after the first move</source>
            <translation>第一手之後又擺了棋子</translation>
        </message>
        <message>
            <source>a set-up stone</source>
            <translation>擺上的棋子</translation>
        </message>
        <message>
            <source>move %1</source>
            <translation>第 %1 手</translation>
        </message>
        <message>
            <source>%1 comes after five in a row</source>
            <translation>%1下在連成五子之後</translation>
        </message>
        <message>
            <source>%1 has the same colour as the one before</source>
            <translation>%1和上一手顏色相同</translation>
        </message>
        <message>
            <source>%1 is outside the %2×%2 board</source>
            <translation>%1在 %2×%2 棋盤之外</translation>
        </message>
        <message>
            <source>%1 is on %2, which is taken</source>
            <translation>%1下在 %2，那裡已經有子</translation>
        </message>
    </context>
    <context>
        <name>RecordExporter</name>
        <message>
            <source>Can’t copy the game like this: %1.</source>
            <translation>不能這樣複製這一局：%1。</translation>
        </message>
        <message>
            <source>Copied the game.</source>
            <translation>已複製棋譜。</translation>
        </message>
        <message>
            <source>Copied the diagram.</source>
            <translation>已複製棋圖。</translation>
        </message>
        <message>
            <source>SGF record</source>
            <translation>SGF 棋譜</translation>
        </message>
        <message>
            <source>Piskvork record</source>
            <translation>Piskvork 棋譜</translation>
        </message>
        <message>
            <source>Moves as text</source>
            <translation>文字棋譜</translation>
        </message>
        <message>
            <source>Numbered diagram</source>
            <translation>帶手數的棋圖</translation>
        </message>
        <message>
            <source>Gomoku game</source>
            <translation>五子棋對局</translation>
        </message>
    </context>
    <context>
        <name>RecordImportResult</name>
        <message>
            <source>none of its games can be read</source>
            <translation>裡面沒有一局能讀取</translation>
        </message>
        <message numerus="yes">
            <source>Opened %Ln game(s) from “%1”, and left out %2:</source>
            <translation>
                <numerusform>已從「%1」開啟 %Ln 局，略過 %2 局：</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>ReorderableLevelList</name>
        <message>
            <source>Levels</source>
            <translation>關卡</translation>
        </message>
    </context>
    <context>
        <name>ReplayBar</name>
        <message>
            <source>One step back</source>
            <translation>後退一步</translation>
        </message>
        <message>
            <source>Pause</source>
            <translation>暫停</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>播放</translation>
        </message>
        <message>
            <source>One step on</source>
            <translation>前進一步</translation>
        </message>
        <message>
            <source>Position in the replay</source>
            <translation>回放進度</translation>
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
            <translation>複製局面</translation>
        </message>
        <message>
            <source>Copy all</source>
            <translation>複製整局</translation>
        </message>
        <message>
            <source>Go on in Practice</source>
            <translation>從這裡練習</translation>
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
            <translation>有提示時的最佳成績</translation>
        </message>
        <message>
            <source>Your best time yet</source>
            <translation>你的最佳成績</translation>
        </message>
        <message>
            <source>With a little help</source>
            <translation>用了一點提示</translation>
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
            <translation>按成績排序</translation>
        </message>
        <message>
            <source>No such game has been finished yet.</source>
            <translation>還沒有玩完過這樣的對局。</translation>
        </message>
    </context>
    <context>
        <name>ResultList</name>
        <message>
            <source>Finished games</source>
            <translation>已結束的對局</translation>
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
            <translation>刪除</translation>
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
                <numerusform>%n 個灰行</numerusform>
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
            <translation>方塊已知</translation>
        </message>
        <message>
            <source>%1 pieces/s</source>
            <translation>%1 塊/秒</translation>
        </message>
        <message>
            <source>%1 keys/piece</source>
            <translation>%1 鍵/塊</translation>
        </message>
        <message numerus="yes">
            <source>%n fault(s)</source>
            <translation>
                <numerusform>%n 次多餘操作</numerusform>
            </translation>
        </message>
        <message>
            <source>handicap</source>
            <translation>讓子</translation>
        </message>
    </context>
    <context>
        <name>ReviewScreen</name>
        <message>
            <source>Review</source>
            <translation>覆盤</translation>
        </message>
        <message>
            <source>Variation after move %1</source>
            <translation>第 %1 手之後的變化</translation>
        </message>
        <message>
            <source>Reviewing…</source>
            <translation>正在覆盤…</translation>
        </message>
        <message>
            <source>Click the board to try a move</source>
            <translation>點棋盤可以試下</translation>
        </message>
        <message>
            <source>Play on from here</source>
            <translation>從這裡接著下</translation>
        </message>
        <message>
            <source>Black’s chance to win</source>
            <translation>黑方勝率</translation>
        </message>
        <message>
            <source>Moves</source>
            <translation>步數</translation>
        </message>
        <message>
            <source>Previous move</source>
            <translation>上一手</translation>
        </message>
        <message>
            <source>Back to the game’s moves</source>
            <translation>回到實戰</translation>
        </message>
        <message>
            <source>Next move</source>
            <translation>下一手</translation>
        </message>
        <message>
            <source>Best moves</source>
            <translation>最佳著法</translation>
        </message>
        <message>
            <source>Next turning point</source>
            <translation>下一個轉折點</translation>
        </message>
        <message>
            <source>No turning point found</source>
            <translation>沒有找到轉折點</translation>
        </message>
    </context>
    <context>
        <name>ScreenFrame</name>
        <message>
            <source>Back to the game</source>
            <translation>返回遊戲</translation>
        </message>
    </context>
    <context>
        <name>SetupScreen</name>
        <message>
            <source>Picture and size</source>
            <translation>圖片和大小</translation>
        </message>
        <message>
            <source>Your photo…</source>
            <translation>你的照片…</translation>
        </message>
        <message>
            <source>Columns</source>
            <translation>欄數</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>行數</translation>
        </message>
        <message>
            <source>Crop</source>
            <translation>裁剪</translation>
        </message>
        <message>
            <source>Remove</source>
            <translation>刪除</translation>
        </message>
        <message>
            <source>Deletes Baibian’s copy of this photo</source>
            <translation>刪除百變儲存的這張照片的副本</translation>
        </message>
        <message>
            <source>Each size keeps its own game. Easy applies from the next shuffle.</source>
            <translation>每種大小各自保留一局。「簡單」從下一次打亂開始生效。</translation>
        </message>
    </context>
    <context>
        <name>SgfFormat</name>
        <message>
            <source>its variations are nested more than %L1 deep</source>
            <translation>變化巢狀超過了 %L1 層</translation>
        </message>
        <message>
            <source>a “[” is never closed</source>
            <translation>有一個「[」沒有閉合</translation>
        </message>
        <message>
            <source>the game that begins here is cut short</source>
            <translation>從這裡開始的一局不完整</translation>
        </message>
        <message>
            <source>“%1” is not a point such as hh</source>
            <translation>「%1」不是 hh 這樣的座標</translation>
        </message>
        <message>
            <source>it is a game of Go, and not of gomoku</source>
            <translation>這是圍棋棋譜，不是五子棋</translation>
        </message>
        <message>
            <source>it is not a game of gomoku, which has GM[4]</source>
            <translation>這不是五子棋棋譜，五子棋應為 GM[4]</translation>
        </message>
        <message>
            <source>its rule “%1” is not freestyle, standard or renju</source>
            <translation>它的規則「%1」不是 freestyle、standard 或 renju</translation>
        </message>
        <message>
            <source>it has no game</source>
            <translation>裡面沒有對局</translation>
        </message>
    </context>
    <context>
        <name>ShareSheet</name>
        <message>
            <source>Share or print</source>
            <translation>分享或列印</translation>
        </message>
        <message>
            <source>Level: %1</source>
            <translation>關卡：%1</translation>
        </message>
        <message>
            <source>Pack: %1</source>
            <translation>關卡包：%1</translation>
        </message>
        <message>
            <source>Only this level</source>
            <translation>只有這一關</translation>
        </message>
        <message>
            <source>Worksheet</source>
            <translation>練習紙</translation>
        </message>
        <message>
            <source>Save…</source>
            <translation>儲存…</translation>
        </message>
        <message>
            <source>Pack file</source>
            <translation>關卡包檔案</translation>
        </message>
        <message>
            <source>A .baibian file that opens in any Baibian.</source>
            <translation>.baibian 檔案，在任何電腦的百變中都能開啟。</translation>
        </message>
        <message>
            <source>Classic levels as lines of zeros and ones.</source>
            <translation>把經典關卡寫成一行行 0 和 1。</translation>
        </message>
        <message>
            <source>Puzzle code</source>
            <translation>分享碼</translation>
        </message>
        <message>
            <source>One line to send. It plays without the pack.</source>
            <translation>只有一行字，不需要關卡包就能玩。</translation>
        </message>
        <message>
            <source>A code holds one level.</source>
            <translation>一條分享碼只能包含一關。</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>複製</translation>
        </message>
        <message>
            <source>Pages to print, with chips to cut out and answers.</source>
            <translation>可列印的題目，附可剪下的拼塊和答案。</translation>
        </message>
        <message>
            <source>Prepare</source>
            <translation>製作</translation>
        </message>
        <message>
            <source>Your packs</source>
            <translation>自己的關卡包</translation>
        </message>
        <message>
            <source>Collect this level in a pack of your own.</source>
            <translation>把這一關收進自己的關卡包。</translation>
        </message>
        <message>
            <source>Add…</source>
            <translation>加入…</translation>
        </message>
        <message>
            <source>Plain text</source>
            <translation>純文字</translation>
        </message>
    </context>
    <context>
        <name>Sidebar</name>
        <message>
            <source>Help</source>
            <translation>幫助</translation>
        </message>
    </context>
    <context>
        <name>SlidingBoard</name>
        <message>
            <source>Paused</source>
            <translation>已暫停</translation>
        </message>
    </context>
    <context>
        <name>SlidingCommands</name>
        <message>
            <source>--size needs WxH with sides from %1 to %2, not “%3”.</source>
            <translation>--size 需要 WxH 的形式，邊長為 %1 到 %2，而不是「%3」。</translation>
        </message>
        <message>
            <source>Solves each board, in the fewest moves up to 4x4.</source>
            <translation>求解每一盤；4x4 及以下給出最短解。</translation>
        </message>
        <message>
            <source>Give each board MS milliseconds.</source>
            <translation>每盤最多用 MS 毫秒。</translation>
        </message>
        <message>
            <source>Prints random solvable boards, one a line.</source>
            <translation>輸出隨機且有解的棋盤，每行一盤。</translation>
        </message>
        <message>
            <source>Columns and rows; 4x4 if left out.</source>
            <translation>欄數和行數，預設為 4x4。</translation>
        </message>
        <message>
            <source>How many; one if left out.</source>
            <translation>數量，預設為 1。</translation>
        </message>
        <message>
            <source>The same seed gives the same boards.</source>
            <translation>相同的種子得到相同的棋盤。</translation>
        </message>
        <message>
            <source>--goal needs blank-last or blank-first, not “%1”.</source>
            <translation>--goal 應為 blank-last 或 blank-first，而不是「%1」。</translation>
        </message>
        <message>
            <source>Boards such as 1 2 3/4 0 6/7 5 8, or with one row a line; - for standard input.</source>
            <translation>形如 1 2 3/4 0 6/7 5 8 的棋盤，也可以每行寫一排；- 表示標準輸入。</translation>
        </message>
        <message>
            <source>blank-last, or blank-first for the goal 0, 1, 2, … of research papers.</source>
            <translation>blank-last，或用 blank-first 表示研究論文中的目標 0, 1, 2, …。</translation>
        </message>
        <message>
            <source>Solves each board in stages, as a person would.</source>
            <translation>像人一樣分階段解開每個棋盤。</translation>
        </message>
        <message>
            <source>Shuffle</source>
            <translation>打亂</translation>
        </message>
        <message>
            <source>Next lesson</source>
            <translation>下一課</translation>
        </message>
        <message>
            <source>Free play</source>
            <translation>自由玩</translation>
        </message>
        <message>
            <source>&amp;Picture and size</source>
            <translation>圖片和大小(&amp;P)</translation>
        </message>
        <message>
            <source>Next &amp;board</source>
            <translation>下一個棋盤(&amp;B)</translation>
        </message>
        <message>
            <source>Res&amp;ume</source>
            <translation>繼續(&amp;U)</translation>
        </message>
        <message>
            <source>Pa&amp;use</source>
            <translation>暫停(&amp;U)</translation>
        </message>
        <message>
            <source>&amp;Lessons</source>
            <translation>課程(&amp;L)</translation>
        </message>
        <message>
            <source>&amp;Free play</source>
            <translation>自由玩(&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Solves</source>
            <translation>成績單(&amp;S)</translation>
        </message>
        <message>
            <source>Watch the repla&amp;y</source>
            <translation>觀看回放(&amp;Y)</translation>
        </message>
        <message>
            <source>&amp;Keys and timing</source>
            <translation>按鍵與計時(&amp;K)</translation>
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
            <translation>簡單打亂(&amp;E)</translation>
        </message>
        <message>
            <source>&amp;Numbers</source>
            <translation>顯示數字(&amp;N)</translation>
        </message>
        <message>
            <source>&amp;Move on hover</source>
            <translation>懸停即移動(&amp;M)</translation>
        </message>
        <message>
            <source>Keys move the blank</source>
            <translation>按鍵移動空格</translation>
        </message>
        <message>
            <source>Start the clock on the first move</source>
            <translation>走第一步時才開始計時</translation>
        </message>
    </context>
    <context>
        <name>SlidingHelp</name>
        <message>
            <source>Slide the tiles through the blank until they make the picture, with the blank at the bottom right. Every shuffle can be solved.</source>
            <translation>藉助空位滑動圖塊，拼回原圖，最後空位在右下角。每次打亂都有解。</translation>
        </message>
        <message>
            <source>Space</source>
            <translation>空白鍵</translation>
        </message>
        <message>
            <source>Shuffle, or go on</source>
            <translation>打亂或繼續</translation>
        </message>
        <message>
            <source>Arrows</source>
            <translation>方向鍵</translation>
        </message>
        <message>
            <source>Slide a tile that way</source>
            <translation>朝該方向滑動圖塊</translation>
        </message>
        <message>
            <source>Hold to see the goal</source>
            <translation>按住檢視目標</translation>
        </message>
        <message>
            <source>Slide</source>
            <translation>滑動</translation>
        </message>
        <message>
            <source>Click or drag any tile in the blank’s row or column: the tiles between move along with it. Each tile that moves one cell is one move.</source>
            <translation>點選或拖動與空位同行或同欄的任意圖塊，中間的圖塊會一起移動。一塊移動一格算一步。</translation>
        </message>
        <message>
            <source>Your own photo</source>
            <translation>自己的照片</translation>
        </message>
        <message>
            <source>Open it, paste it, or drop it on the window. Numbers come on by themselves when two tiles look alike.</source>
            <translation>開啟、貼上或拖進視窗都可以。有兩塊看起來很像時，會自動顯示數字。</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>成績</translation>
        </message>
        <message>
            <source>Pause the answer</source>
            <translation>暫停演示</translation>
        </message>
        <message>
            <source>Full stop</source>
            <translation>句號鍵</translation>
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
            <translation>重新打亂</translation>
        </message>
        <message>
            <source>Two kinds of help</source>
            <translation>兩種幫助</translation>
        </message>
        <message>
            <source>Teach me names one goal at a time, the way people solve it, and Hint then adds a hand. Shortest marks the next tile to slide; up to 4×4 that is the shortest way.</source>
            <translation>「教我」按人的解法每次給出一個小目標，再點「提示」就會出現小手。「最短」標出下一步要滑的那一塊；4×4 及以下是最短解法。</translation>
        </message>
        <message>
            <source>Each size has its own. Easy shuffles, and times won with any help, are kept apart. An average drops its best and worst times, and a solve that you leave is a DNF.</source>
            <translation>每種大小各有紀錄。簡單打亂和用過幫助的成績分開記錄。平均成績會去掉最好和最差的，中途放棄記為 DNF。</translation>
        </message>
    </context>
    <context>
        <name>SlidingKeys</name>
        <message>
            <source>Board</source>
            <translation>棋盤</translation>
        </message>
    </context>
    <context>
        <name>SlidingPage</name>
        <message>
            <source>Move the pointer over a tile in line with the blank</source>
            <translation>把指標移到與空位同行或同列的圖塊上</translation>
        </message>
        <message>
            <source>Click or drag a tile in line with the blank · or use the arrow keys</source>
            <translation>點選或拖動與空位同行或同列的圖塊 · 也可用方向鍵</translation>
        </message>
        <message>
            <source>Records · %1</source>
            <translation>成績 · %1</translation>
        </message>
        <message>
            <source>Picture</source>
            <translation>圖片</translation>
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
            <translation>滑塊拼圖 · %1</translation>
        </message>
        <message>
            <source>Eight in place</source>
            <translation>八塊歸位</translation>
        </message>
        <message>
            <source>Solve a fully shuffled 3×3 picture without help.</source>
            <translation>不用幫助，完成一幅完全打亂的 3×3 拼圖。</translation>
        </message>
        <message>
            <source>Fifteen</source>
            <translation>十五塊歸位</translation>
        </message>
        <message>
            <source>Solve a fully shuffled 4×4 picture without help.</source>
            <translation>不用幫助，完成一幅完全打亂的 4×4 拼圖。</translation>
        </message>
        <message>
            <source>Speed slider</source>
            <translation>滑塊快手</translation>
        </message>
        <message>
            <source>Solve a fully shuffled 4×4 picture in under a minute, without help.</source>
            <translation>不用幫助，在一分鐘內完成一幅完全打亂的 4×4 拼圖。</translation>
        </message>
        <message>
            <source>Big picture</source>
            <translation>大拼圖</translation>
        </message>
        <message>
            <source>Solve a fully shuffled picture of 6×6 or more without help.</source>
            <translation>不用幫助，完成一幅完全打亂的 6×6 或更大的拼圖。</translation>
        </message>
        <message>
            <source>Sliding lessons</source>
            <translation>滑塊課程</translation>
        </message>
    </context>
    <context>
        <name>SolutionPager</name>
        <message>
            <source>Previous solution</source>
            <translation>上一種拼法</translation>
        </message>
        <message>
            <source>Next solution</source>
            <translation>下一種拼法</translation>
        </message>
    </context>
    <context>
        <name>SolveCsvWriter</name>
        <message>
            <source>Easy</source>
            <translation>簡單</translation>
        </message>
        <message>
            <source>Full</source>
            <translation>完全</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>練習</translation>
        </message>
        <message>
            <source>Solved with help</source>
            <translation>藉助幫助完成</translation>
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
            <translation>打亂</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>結果</translation>
        </message>
        <message>
            <source>Seconds</source>
            <translation>秒</translation>
        </message>
        <message>
            <source>Moves</source>
            <translation>步數</translation>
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
            <translation>複製棋盤和步驟</translation>
        </message>
        <message>
            <source>This solve</source>
            <translation>這一次</translation>
        </message>
        <message>
            <source>Time of each row</source>
            <translation>每行用時</translation>
        </message>
    </context>
    <context>
        <name>SolvesScreen</name>
        <message>
            <source>Solves</source>
            <translation>成績單</translation>
        </message>
        <message>
            <source>Export as CSV</source>
            <translation>匯出為 CSV</translation>
        </message>
        <message>
            <source>Saves the solves of all sizes</source>
            <translation>儲存所有大小的成績</translation>
        </message>
        <message>
            <source>Full shuffles</source>
            <translation>完全打亂</translation>
        </message>
        <message>
            <source>Easy shuffles</source>
            <translation>簡單打亂</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>練習</translation>
        </message>
        <message>
            <source>Times · best %1</source>
            <translation>用時 · 最佳 %1</translation>
        </message>
    </context>
    <context>
        <name>SplitTable</name>
        <message>
            <source>Splits, against your best</source>
            <translation>分段用時（對比最佳）</translation>
        </message>
    </context>
    <context>
        <name>StackEditorScreen</name>
        <message>
            <source>Edit stack</source>
            <translation>編輯局面</translation>
        </message>
        <message>
            <source>Play it</source>
            <translation>開始玩</translation>
        </message>
        <message>
            <source>Well, column %1, row %2</source>
            <translation>場地，第 %1 欄，第 %2 行</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>顏色</translation>
        </message>
        <message>
            <source>Grey</source>
            <translation>灰色</translation>
        </message>
        <message>
            <source>Drag in the well to paint. Paint a cell again, or right-click it, to erase. Full rows vanish when you play.</source>
            <translation>在場地裡拖動來塗格子。再塗一次或右鍵點選可擦除。開始玩時，滿行會消失。</translation>
        </message>
        <message>
            <source>Empty the well</source>
            <translation>清空場地</translation>
        </message>
        <message>
            <source>Hold</source>
            <translation>暫存</translation>
        </message>
        <message>
            <source>Queue</source>
            <translation>方塊序列</translation>
        </message>
        <message>
            <source>Type the letters I, O, T, J, L, S and Z. Random pieces follow them. You can also paste a fumen or its link.</source>
            <translation>輸入字母 I、O、T、J、L、S、Z，之後是隨機方塊。也可以貼上 fumen 或其連結。</translation>
        </message>
    </context>
    <context>
        <name>StartCard</name>
        <message>
            <source>Paused</source>
            <translation>已暫停</translation>
        </message>
        <message>
            <source>Resume</source>
            <translation>繼續</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>開始</translation>
        </message>
        <message>
            <source>Space</source>
            <translation>空白鍵</translation>
        </message>
        <message>
            <source>Until you start, Undo brings back the game before.</source>
            <translation>開始之前，還可以用復原找回上一局。</translation>
        </message>
        <message>
            <source>Ready?</source>
            <translation>準備好了嗎？</translation>
        </message>
        <message>
            <source>Paused. Space goes on.</source>
            <translation>已暫停。按空白鍵繼續。</translation>
        </message>
        <message>
            <source>Ready? Space starts the game.</source>
            <translation>準備好了嗎？按空白鍵開始。</translation>
        </message>
    </context>
    <context>
        <name>StartOptionStepper</name>
        <message>
            <source>Grey rows</source>
            <translation>灰行數</translation>
        </message>
        <message>
            <source>From level</source>
            <translation>起始等級</translation>
        </message>
    </context>
    <context>
        <name>Stepper</name>
        <message>
            <source>Fewer</source>
            <translation>減少</translation>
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
            <translation>棋盤</translation>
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
            <translation>在你要求之前，答案不會顯示。</translation>
        </message>
        <message>
            <source>Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips</source>
            <translation>Tab 選擇 · Enter拿起或放下 · 方向鍵移動 · R 旋轉 · F 翻轉</translation>
        </message>
        <message>
            <source>Lay the chips on the mat, or click them above to leave them out.</source>
            <translation>把拼塊擺到墊子上；點上方的拼塊可以不用它。</translation>
        </message>
        <message>
            <source>Show the chips to change the figure</source>
            <translation>顯示拼塊，修改圖形</translation>
        </message>
    </context>
    <context>
        <name>TeachModeOverlay</name>
        <message>
            <source>Place for tile %1: row %2, column %3</source>
            <translation>%1 號要去的位置：第 %2 行，第 %3 欄</translation>
        </message>
    </context>
    <context>
        <name>TictactoeCommands</name>
        <message>
            <source>there is no board “%1” with %2 in a row. --size needs WxH with sides from 3 to 20, and --k a number from 3 to 6 that fits on it.</source>
            <translation>沒有「%1」且 %2 連的棋盤。--size 應為 WxH，邊長 3 到 20；--k 應為 3 到 6，且棋盤上放得下。</translation>
        </message>
        <message>
            <source>Searching, for %1 s more at most</source>
            <translation>正在搜尋，最多還需 %1 秒</translation>
        </message>
        <message>
            <source>The second player wins.</source>
            <translation>後手獲勝。</translation>
        </message>
        <message>
            <source>It is a draw.</source>
            <translation>結果是平局。</translation>
        </message>
        <message>
            <source>The first player wins.</source>
            <translation>先手獲勝。</translation>
        </message>
        <message>
            <source>Unknown: the time ran out. --time gives it more.</source>
            <translation>未知：時間用完了。可用 --time 延長。</translation>
        </message>
        <message>
            <source>Proves who wins on an empty board.</source>
            <translation>證明空棋盤上誰能獲勝。</translation>
        </message>
        <message>
            <source>Columns and rows; 3x3 if left out.</source>
            <translation>欄數和行數；預設為 3x3。</translation>
        </message>
        <message>
            <source>How many in a row win; 3 if left out.</source>
            <translation>連成幾個獲勝；預設為 3。</translation>
        </message>
        <message>
            <source>Gives up after this long; a minute if left out.</source>
            <translation>超過這麼久就放棄；預設為一分鐘。</translation>
        </message>
        <message>
            <source>Plays gomoku by the Gomocup protocol.</source>
            <translation>按 Gomocup 協議下五子棋。</translation>
        </message>
        <message>
            <source>Decides between equally good moves.</source>
            <translation>用於在同樣好的著法中做選擇。</translation>
        </message>
    </context>
    <context>
        <name>TictactoeHelp</name>
        <message>
            <source>Take turns to mark a free cell, X first. Whoever first has enough marks in a row, across, down or slanting, wins. A longer row wins too.</source>
            <translation>輪流在空格里落子，X 先下。橫、豎、斜任一方向先連夠數的一方獲勝，連得更長也算。</translation>
        </message>
        <message>
            <source>Arrows</source>
            <translation>方向鍵</translation>
        </message>
        <message>
            <source>Choose a cell</source>
            <translation>選擇格子</translation>
        </message>
        <message>
            <source>Space</source>
            <translation>空白鍵</translation>
        </message>
        <message>
            <source>Mark it, or play again</source>
            <translation>落子，或再來一局</translation>
        </message>
        <message>
            <source>Show answer</source>
            <translation>顯示答案</translation>
        </message>
        <message>
            <source>Board and players</source>
            <translation>棋盤與對手</translation>
        </message>
        <message>
            <source>Play another person, or the computer at four levels, on any board up to 20×20. The master can’t be beaten on 3×3, or on 4×4 with four in a row.</source>
            <translation>可以兩人對弈，也可以挑戰四個級別的電腦，棋盤最大 20×20。在 3×3 和 4×4 四連上，大師不會輸。</translation>
        </message>
        <message>
            <source>Hint and Coach</source>
            <translation>提示和小助手</translation>
        </message>
        <message>
            <source>Hint marks a best move. The coach marks each cell that it has proved a win (a tick), a draw (an equals sign) or a loss (an arrow down). Where it can’t tell, it only warns of threats.</source>
            <translation>提示會標出一步好棋。小助手會標出已經算清的格子：勝（對勾）、平（等號）或負（向下箭頭）。算不清時，只提醒你留意威脅。</translation>
        </message>
        <message>
            <source>Plays both sides to the end, without counting in the tally. A click stops it.</source>
            <translation>替雙方下完這一局，不計入比分。點選即可停止。</translation>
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
            <translation>連成 %1 個或更多即獲勝 · 點選格子，或用方向鍵和空白鍵</translation>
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
            <translation>不用幫助，戰勝電腦。</translation>
        </message>
        <message>
            <source>Unbeatable</source>
            <translation>立於不敗</translation>
        </message>
        <message>
            <source>Draw with Master on 3×3 without help.</source>
            <translation>不用幫助，在 3×3 棋盤上與「大師」下成平局。</translation>
        </message>
        <message>
            <source>First win</source>
            <translation>旗開得勝</translation>
        </message>
    </context>
    <context>
        <name>TileView</name>
        <message>
            <source>Tile %1</source>
            <translation>%1 號圖塊</translation>
        </message>
        <message>
            <source>Row %1, column %2</source>
            <translation>第 %1 行，第 %2 欄</translation>
        </message>
    </context>
    <context>
        <name>UnpackedPlayers</name>
        <message>
            <source>it can’t be stored (%1)</source>
            <translation>無法儲存（%1）</translation>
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
            <translation>電腦</translation>
        </message>
        <message>
            <source>Versus</source>
            <translation>對戰</translation>
        </message>
        <message>
            <source>Back to the match</source>
            <translation>回到比賽</translation>
        </message>
        <message>
            <source>New match</source>
            <translation>新比賽</translation>
        </message>
        <message>
            <source>Opponent</source>
            <translation>對手</translation>
        </message>
        <message>
            <source>A person at this keyboard</source>
            <translation>同一鍵盤上的另一個人</translation>
        </message>
        <message>
            <source>Level %1</source>
            <translation>%1 級</translation>
        </message>
        <message>
            <source>Each of you has keys of your own. They are shown before the match starts.</source>
            <translation>兩人各有一套按鍵，比賽開始前會顯示。</translation>
        </message>
        <message>
            <source>It drops a piece every two seconds, and often badly.</source>
            <translation>它兩秒放一塊，還常常放錯。</translation>
        </message>
        <message>
            <source>It is slow, and makes a mistake now and then.</source>
            <translation>它比較慢，偶爾會失誤。</translation>
        </message>
        <message>
            <source>It keeps a tidy stack, but hardly attacks.</source>
            <translation>它堆得很整齊，但很少進攻。</translation>
        </message>
        <message>
            <source>It builds fours and T-spins, at an easy pace.</source>
            <translation>它會做四消和 T 旋，速度不快。</translation>
        </message>
        <message>
            <source>It plans three pieces ahead, and makes no slips.</source>
            <translation>它會算三塊，而且不失誤。</translation>
        </message>
        <message>
            <source>It plans five pieces ahead, and drops more than two a second.</source>
            <translation>它會算五塊，每秒放兩塊以上。</translation>
        </message>
        <message>
            <source>Handicap: slide it towards the stronger player</source>
            <translation>讓子：把滑塊拖向較強的一方</translation>
        </message>
        <message>
            <source>Handicap</source>
            <translation>讓子</translation>
        </message>
        <message>
            <source>No handicap. Both play on the same terms.</source>
            <translation>不讓子，雙方條件相同。</translation>
        </message>
        <message numerus="yes">
            <source>%2 starts with %1 grey rows, gets faster pieces, and sends %n row(s) fewer with each attack.</source>
            <translation>
                <numerusform>%2 開局有 %1 個灰行，方塊落得更快，每次攻擊少送 %n 行。</numerusform>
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
            <translation>方塊快堆到頂了。</translation>
        </message>
        <message>
            <source>Hold</source>
            <translation>暫存</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>下一塊</translation>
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
            <translation>班級</translation>
        </message>
        <message>
            <source>Date</source>
            <translation>日期</translation>
        </message>
        <message>
            <source>Many puzzles have other answers too. Any exact filling is right.</source>
            <translation>許多題還有別的答案，只要正好拼滿就算對。</translation>
        </message>
        <message>
            <source>This ruler is %1 cm long if the page is printed at 100%.</source>
            <translation>按 100% 列印時，這把尺長 %1 釐米。</translation>
        </message>
    </context>
    <context>
        <name>WorksheetBlocks</name>
        <message>
            <source>Cut out the chips along the black lines.</source>
            <translation>沿黑線剪下拼塊。</translation>
        </message>
        <message>
            <source>this chip</source>
            <translation>這一塊</translation>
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
            <translation>選擇關卡</translation>
        </message>
        <message>
            <source>Or add ten new ones</source>
            <translation>或者加入十道新題</translation>
        </message>
        <message numerus="yes">
            <source>%n level(s) on the sheet</source>
            <translation>
                <numerusform>練習紙上有 %n 關</numerusform>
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
            <translation>從練習紙上去掉這一關</translation>
        </message>
        <message>
            <source>Take all levels off the sheet</source>
            <translation>清空練習紙</translation>
        </message>
    </context>
    <context>
        <name>WorksheetLevelPickerScreen</name>
        <message>
            <source>Choose levels</source>
            <translation>選擇關卡</translation>
        </message>
        <message numerus="yes">
            <source>%n level(s) on the sheet</source>
            <translation>
                <numerusform>練習紙上有 %n 關</numerusform>
            </translation>
        </message>
        <message>
            <source>Back</source>
            <translation>返回</translation>
        </message>
        <message>
            <source>Tick all</source>
            <translation>全選</translation>
        </message>
        <message>
            <source>Levels</source>
            <translation>關卡</translation>
        </message>
        <message>
            <source>This pack has no levels yet.</source>
            <translation>這個關卡包還沒有關卡。</translation>
        </message>
    </context>
    <context>
        <name>WorksheetOptionPanel</name>
        <message>
            <source>Title: %1</source>
            <translation>標題：%1</translation>
        </message>
        <message>
            <source>Puzzles on a page</source>
            <translation>每頁題數</translation>
        </message>
        <message>
            <source>Auto</source>
            <translation>自動</translation>
        </message>
        <message>
            <source>Answers</source>
            <translation>答案</translation>
        </message>
        <message>
            <source>At the end</source>
            <translation>附在最後</translation>
        </message>
        <message>
            <source>Left out</source>
            <translation>不要</translation>
        </message>
        <message>
            <source>Own file</source>
            <translation>單獨檔案</translation>
        </message>
        <message>
            <source>Tangram figures</source>
            <translation>七巧板圖形</translation>
        </message>
        <message>
            <source>Full size</source>
            <translation>原大</translation>
        </message>
        <message>
            <source>Task cards</source>
            <translation>任務卡</translation>
        </message>
        <message>
            <source>Paper and ink</source>
            <translation>紙張和顏色</translation>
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
            <translation>姓名、班級和日期</translation>
        </message>
        <message>
            <source>Instructions</source>
            <translation>題目說明</translation>
        </message>
        <message>
            <source>Different sheets</source>
            <translation>不同的卷數</translation>
        </message>
        <message>
            <source>Neighbours get other puzzles of the same difficulty.</source>
            <translation>鄰座拿到的題目不同，難度相同。</translation>
        </message>
        <message>
            <source>Cells are only %1 mm wide, which is hard to cut out.</source>
            <translation>每格只有 %1 毫米寬，不容易剪。</translation>
        </message>
    </context>
    <context>
        <name>WorksheetPreview</name>
        <message>
            <source>Preview</source>
            <translation>預覽</translation>
        </message>
        <message>
            <source>Choose some levels, and their pages appear here.</source>
            <translation>選好關卡，頁面就會顯示在這裡。</translation>
        </message>
        <message>
            <source>Loading…</source>
            <translation>正在載入…</translation>
        </message>
    </context>
    <context>
        <name>WorksheetScreen</name>
        <message>
            <source>Worksheet</source>
            <translation>練習紙</translation>
        </message>
        <message numerus="yes">
            <source>%n page(s)</source>
            <translation>
                <numerusform>共 %n 頁</numerusform>
            </translation>
        </message>
        <message>
            <source>Back</source>
            <translation>返回</translation>
        </message>
        <message>
            <source>Save answers</source>
            <translation>儲存答案</translation>
        </message>
        <message>
            <source>Save PDF</source>
            <translation>儲存 PDF</translation>
        </message>
        <message>
            <source>Print</source>
            <translation>列印</translation>
        </message>
        <message>
            <source>Levels</source>
            <translation>關卡</translation>
        </message>
        <message>
            <source>Options</source>
            <translation>選項</translation>
        </message>
        <message>
            <source>Preparing…</source>
            <translation>正在準備…</translation>
        </message>
    </context>
    <context>
        <name>baibian::AppController</name>
        <message>
            <source>Pasted text</source>
            <translation>貼上的文字</translation>
        </message>
        <message>
            <source>Pasted picture</source>
            <translation>貼上的圖片</translation>
        </message>
        <message>
            <source>A file is still being opened. Try again in a moment.</source>
            <translation>還在開啟檔案，請稍後再試。</translation>
        </message>
    </context>
    <context>
        <name>baibian::FileStore</name>
        <message>
            <source>its folder can’t be made</source>
            <translation>無法建立資料夾</translation>
        </message>
        <message>
            <source>Baibian can’t read %1 (%2), and leaves it as it is. What would go into it is kept only until you quit.</source>
            <translation>百變無法讀取 %1（%2），該檔案保持原樣。本應存入其中的內容只能保留到退出為止。</translation>
        </message>
        <message>
            <source>A saved file comes from a newer version of Baibian. It is kept unchanged as %1</source>
            <translation>有一個存檔來自更新版本的百變，已原樣保留為 %1</translation>
        </message>
        <message>
            <source>A saved file could not be read. It is kept as %1</source>
            <translation>有一個存檔無法讀取，已保留為 %1</translation>
        </message>
        <message>
            <source>Baibian can’t save to %1 (%2). You can play on, but progress is kept only until you quit, unless saving works again.</source>
            <translation>百變無法儲存到 %1（%2）。你可以繼續玩，但若一直無法儲存，退出後進度就會丟失。</translation>
        </message>
        <message>
            <source>Part of a saved file could not be read, and was left out. The rest is in use, and the original is kept as %1</source>
            <translation>一個存檔檔案有部分內容無法讀取，已略過。其餘內容照常使用，原檔案保留為 %1</translation>
        </message>
        <message>
            <source>%1 can’t be read, and must not be replaced</source>
            <translation>%1 無法讀取，也不能被覆蓋</translation>
        </message>
        <message>
            <source>Baibian can’t move %1 to %2, and leaves it where it is.</source>
            <translation>百變無法把 %1 移到 %2，它仍留在原處。</translation>
        </message>
    </context>
    <context>
        <name>baibian::Game</name>
        <message>
            <source>Show &amp;answer</source>
            <translation>顯示答案(&amp;A)</translation>
        </message>
        <message>
            <source>Only a solvable level has a puzzle code.</source>
            <translation>只有有解的關卡才有分享碼。</translation>
        </message>
        <message>
            <source>Puzzle code copied. Paste it into any Baibian to play this puzzle.</source>
            <translation>已複製分享碼。貼上到任何一臺電腦的百變裡，就能玩這一關。</translation>
        </message>
        <message>
            <source>New game</source>
            <translation>新遊戲</translation>
        </message>
        <message>
            <source>&amp;Restart</source>
            <translation>重新開始(&amp;R)</translation>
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
            <translation>復原(&amp;U)</translation>
        </message>
        <message>
            <source>&amp;Redo</source>
            <translation>恢復(&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Copy puzzle code</source>
            <translation>複製分享碼(&amp;C)</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>復原</translation>
        </message>
        <message>
            <source>Undo the last re&amp;moval</source>
            <translation>復原上次刪除(&amp;M)</translation>
        </message>
    </context>
    <context>
        <name>baibian::HintPresenter</name>
        <message>
            <source>The answer stopped here. Play on, or undo it.</source>
            <translation>答案演示停在這裡。可以接著玩，也可以復原。</translation>
        </message>
        <message>
            <source>A fresh start. Undo brings back the game before.</source>
            <translation>已重新開始。復原可以找回上一局。</translation>
        </message>
        <message>
            <source>That was the answer. Undo takes it back, so that you can try it.</source>
            <translation>答案演示完了。復原後可以自己再試試。</translation>
        </message>
        <message>
            <source>The coach will comment after your first move.</source>
            <translation>走出第一步後，小助手就會點評。</translation>
        </message>
    </context>
    <context>
        <name>baibian::Importer</name>
        <message>
            <source>Opening “%1”…</source>
            <translation>正在開啟「%1」…</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>取消</translation>
        </message>
        <message>
            <source>This puzzle code is for a game that this version doesn’t have.</source>
            <translation>這個分享碼屬於本版本沒有的遊戲。</translation>
        </message>
        <message>
            <source>“%1” is ready.</source>
            <translation>「%1」已就緒。</translation>
        </message>
        <message>
            <source>Show</source>
            <translation>檢視</translation>
        </message>
    </context>
    <context>
        <name>baibian::KeymapModel</name>
        <message>
            <source>That key is needed by the game or for the menus. Choose another.</source>
            <translation>遊戲或選單要用這個鍵，請另選一個。</translation>
        </message>
        <message>
            <source>%1 is the only key for “%2”. Give that another first.</source>
            <translation>%1 是「%2」唯一的鍵，請先給它另設一個。</translation>
        </message>
        <message>
            <source>%1 was a key for “%2”, which now has none.</source>
            <translation>%1 原是「%2」的鍵，現在它沒有鍵了。</translation>
        </message>
        <message>
            <source>%1 was a key for “%2”, which now has %3.</source>
            <translation>%1 原是「%2」的鍵，現在它用 %3。</translation>
        </message>
        <message>
            <source>H no longer asks for a hint here.</source>
            <translation>在這裡，H 不再用於提示。</translation>
        </message>
        <message>
            <source>The usual keys are back.</source>
            <translation>已恢復預設按鍵。</translation>
        </message>
    </context>
    <context>
        <name>baibian::MainWindow</name>
        <message>
            <source>Baibian</source>
            <translation>百變</translation>
        </message>
    </context>
    <context>
        <name>baibian::Menus</name>
        <message>
            <source>&amp;Game</source>
            <translation>遊戲(&amp;G)</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>退出(&amp;Q)</translation>
        </message>
        <message>
            <source>&amp;Edit</source>
            <translation>編輯(&amp;E)</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>檢視(&amp;V)</translation>
        </message>
        <message>
            <source>Follow the &amp;system</source>
            <translation>跟隨系統(&amp;S)</translation>
        </message>
        <message>
            <source>&amp;Light</source>
            <translation>淺色(&amp;L)</translation>
        </message>
        <message>
            <source>&amp;Dark</source>
            <translation>深色(&amp;D)</translation>
        </message>
        <message>
            <source>&amp;Full screen</source>
            <translation>全螢幕(&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>幫助(&amp;H)</translation>
        </message>
        <message>
            <source>&amp;About Baibian</source>
            <translation>關於百變(&amp;A)</translation>
        </message>
        <message>
            <source>About Baibian</source>
            <translation>關於百變</translation>
        </message>
        <message>
            <source>A box of puzzles. Every puzzle is solvable, help starts from your own position, and no game is ever lost.</source>
            <translation>一盒益智遊戲。每一關都有解，幫助從你當前的局面出發，進度永不丟失。</translation>
        </message>
        <message>
            <source>Free software under the MIT licence, made with Qt %1.</source>
            <translation>採用 MIT 許可證的自由軟體，基於 Qt %1。</translation>
        </message>
        <message>
            <source>&amp;Theme</source>
            <translation>主題(&amp;T)</translation>
        </message>
        <message>
            <source>&amp;Language · 语言</source>
            <translation>語言 · &amp;Language</translation>
        </message>
        <message>
            <source>&amp;Animations</source>
            <translation>動畫(&amp;A)</translation>
        </message>
        <message>
            <source>&amp;Players</source>
            <translation>玩家(&amp;P)</translation>
        </message>
        <message>
            <source>The new text size applies from the next start.</source>
            <translation>新的文字大小將在下次啟動時生效。</translation>
        </message>
        <message>
            <source>Restart now</source>
            <translation>立即重啟</translation>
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
            <translation>已恢復儲存，所有內容都已存好。</translation>
        </message>
    </context>
    <context>
        <name>baibian::OutputWriter</name>
        <message>
            <source>Saving…</source>
            <translation>正在儲存…</translation>
        </message>
        <message>
            <source>Printing…</source>
            <translation>正在列印…</translation>
        </message>
        <message>
            <source>Sent “%1” to the printer.</source>
            <translation>已把「%1」傳送到印表機。</translation>
        </message>
        <message>
            <source>The printer did not accept “%1”. Try saving a PDF instead.</source>
            <translation>印表機沒有接受「%1」。可以改為儲存 PDF。</translation>
        </message>
        <message>
            <source>“%1” could not be made.</source>
            <translation>無法生成「%1」。</translation>
        </message>
        <message>
            <source>“%1” can’t be written: %2</source>
            <translation>無法寫入「%1」：%2</translation>
        </message>
        <message>
            <source>Saved “%1”, but not everything is in it:</source>
            <translation>已儲存「%1」，但內容不完整：</translation>
        </message>
        <message>
            <source>Saved “%1”.</source>
            <translation>已儲存「%1」。</translation>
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
            <translation>已有玩家叫這個名字。</translation>
        </message>
        <message>
            <source>Panda</source>
            <translation>熊貓</translation>
        </message>
        <message>
            <source>Fox</source>
            <translation>狐狸</translation>
        </message>
        <message>
            <source>Cat</source>
            <translation>小貓</translation>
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
            <translation>貓頭鷹</translation>
        </message>
        <message>
            <source>Pig</source>
            <translation>小豬</translation>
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
            <translation>企鵝</translation>
        </message>
        <message>
            <source>Chick</source>
            <translation>小雞</translation>
        </message>
    </context>
    <context>
        <name>baibian::PlayerPickerController</name>
        <message>
            <source>%1 starts afresh.</source>
            <translation>%1從頭開始了。</translation>
        </message>
        <message>
            <source>Removed %1.</source>
            <translation>已移除%1。</translation>
        </message>
        <message>
            <source>Undo resetting %1</source>
            <translation>復原對%1的重置</translation>
        </message>
        <message>
            <source>Bring %1 back</source>
            <translation>恢復%1</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>復原</translation>
        </message>
        <message>
            <source>%1 is back, with all progress.</source>
            <translation>已恢復%1和全部進度。</translation>
        </message>
        <message>
            <source>%1 has the other progress again.</source>
            <translation>已換回%1的另一份進度。</translation>
        </message>
        <message>
            <source>%1’s progress is back.</source>
            <translation>%1 的進度已恢復。</translation>
        </message>
    </context>
    <context>
        <name>baibian::PlayerRoster</name>
        <message>
            <source>There can be up to %1 players. Remove one first.</source>
            <translation>最多隻能有 %1 位玩家，請先移除一位。</translation>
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
            <translation>正在匯出…</translation>
        </message>
        <message>
            <source>“%1” can’t be saved: %2.</source>
            <translation>無法儲存「%1」：%2。</translation>
        </message>
        <message>
            <source>Added %1.</source>
            <translation>已新增%1。</translation>
        </message>
        <message>
            <source>Added %1 players.</source>
            <translation>已新增 %1 位玩家。</translation>
        </message>
        <message>
            <source>Show</source>
            <translation>檢視</translation>
        </message>
        <message>
            <source>Baibian players</source>
            <translation>百變玩家</translation>
        </message>
        <message>
            <source>Saved “%1”. On the other computer, choose Players › Import players.</source>
            <translation>已儲存「%1」。在另一臺電腦上選擇「玩家 › 匯入玩家」。</translation>
        </message>
    </context>
    <context>
        <name>baibian::ReplayPlayer</name>
        <message>
            <source>The moves of this game are gone. Only those of the last %1 games are kept.</source>
            <translation>這一局的過程已不在了。只保留最近 %1 局的過程。</translation>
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
            <translation>百變已在執行，但沒有響應。請關閉後再試。</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::ChipHintPresenter</name>
        <message>
            <source>A fresh start. Undo brings your chips back.</source>
            <translation>已重新開始。復原可以找回剛才的局面。</translation>
        </message>
        <message>
            <source>That is its place. Now flip it.</source>
            <translation>位置對了，再翻一翻。</translation>
        </message>
        <message>
            <source>That is its place. Now turn it.</source>
            <translation>位置對了，再轉一轉。</translation>
        </message>
        <message>
            <source>Nearly there. Slide it a little.</source>
            <translation>就差一點，再挪一挪。</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::ChipPaletteModel</name>
        <message>
            <source>Classic</source>
            <translation>經典</translation>
        </message>
        <message>
            <source>Dice</source>
            <translation>骰子</translation>
        </message>
        <message>
            <source>Pentominoes</source>
            <translation>五連方</translation>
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
            <translation>已從列表中移除「%1」。其中的進度仍會保留。</translation>
        </message>
        <message>
            <source>%1 · %2 of %3</source>
            <extracomment>A pack's name, a level's number, and how many levels there are</extracomment>
            <translation>%1 · 第 %2 關，共 %3 關</translation>
        </message>
        <message>
            <source>Chips</source>
            <translation>百變方塊</translation>
        </message>
        <message>
            <source>Chips levels</source>
            <translation>百變方塊關卡</translation>
        </message>
        <message>
            <source>Trying it out · no save and no record</source>
            <translation>試玩中 · 不存檔，不計成績</translation>
        </message>
        <message>
            <source>Deleted “%1”.</source>
            <translation>已刪除「%1」。</translation>
        </message>
        <message>
            <source>%1 · No. %2</source>
            <extracomment>The name of a pack that never ends, and a level's number</extracomment>
            <translation>%1 · 第 %2 關</translation>
        </message>
        <message>
            <source>The chips can’t fill the board of this puzzle code in any way.</source>
            <translation>這個分享碼的棋盤無論怎樣都填不滿。</translation>
        </message>
        <message>
            <source>Opened the puzzle from its code.</source>
            <translation>已開啟分享碼中的題目。</translation>
        </message>
        <message>
            <source>Dice race · turn %1 of %2</source>
            <translation>骰子比賽 · 第 %1 位，共 %2 位</translation>
        </message>
        <message>
            <source>%1 gave up.</source>
            <translation>%1放棄了。</translation>
        </message>
        <message>
            <source>Free table</source>
            <translation>自由拼</translation>
        </message>
        <message>
            <source>%1, by %2</source>
            <extracomment>A pack's name and its author</extracomment>
            <translation>%1（作者：%2）</translation>
        </message>
        <message>
            <source>%1’s turn</source>
            <translation>輪到 %1</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::ChipsProgressCalculator</name>
        <message>
            <source>Chips · %1</source>
            <translation>百變方塊 · %1</translation>
        </message>
        <message>
            <source>First star</source>
            <translation>第一顆星</translation>
        </message>
        <message>
            <source>Solve a Chips level without help.</source>
            <translation>不用幫助，完成一關百變方塊。</translation>
        </message>
        <message>
            <source>Up and running</source>
            <translation>入門啦</translation>
        </message>
        <message>
            <source>Solve all of First steps.</source>
            <translation>完成「第一步」的全部關卡。</translation>
        </message>
        <message>
            <source>Shape maker</source>
            <translation>圖形小能手</translation>
        </message>
        <message>
            <source>Solve all of First tangrams.</source>
            <translation>完成「七巧板入門」的全部關卡。</translation>
        </message>
        <message>
            <source>Classic collector</source>
            <translation>經典收藏家</translation>
        </message>
        <message>
            <source>Solve all of Classic.</source>
            <translation>完成「經典」的全部關卡。</translation>
        </message>
        <message>
            <source>Shadow reader</source>
            <translation>看影識形</translation>
        </message>
        <message>
            <source>Solve ten silhouettes of Tangram without help.</source>
            <translation>不用幫助，只看輪廓完成十關「七巧板」。</translation>
        </message>
        <message>
            <source>Logician</source>
            <translation>推理高手</translation>
        </message>
        <message>
            <source>Solve twenty Logic levels without help.</source>
            <translation>不用幫助，完成二十關「推理」。</translation>
        </message>
        <message>
            <source>High five</source>
            <translation>五連達人</translation>
        </message>
        <message>
            <source>Solve a level of Pentominoes without help.</source>
            <translation>不用幫助，完成一關「五連方」。</translation>
        </message>
        <message>
            <source>Quick hands</source>
            <translation>眼疾手快</translation>
        </message>
        <message>
            <source>Solve a new roll of the dice in under a minute, without help.</source>
            <translation>不用幫助，在一分鐘內解出一道新的骰子題。</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>專家</translation>
        </message>
        <message>
            <source>Solve an Expert level of Endless without help.</source>
            <translation>不用幫助，完成一關專家級的隨機題。</translation>
        </message>
        <message>
            <source>Seven days</source>
            <translation>七天</translation>
        </message>
        <message>
            <source>Solve seven daily puzzles.</source>
            <translation>完成七道每日一題。</translation>
        </message>
        <message>
            <source>Racer</source>
            <translation>參賽選手</translation>
        </message>
        <message>
            <source>Start a dice race, and finish your turn.</source>
            <translation>發起一場骰子比賽，並完成自己的一輪。</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::ClassResultsModel</name>
        <message>
            <source>Results are shown for packs of up to %L1 levels.</source>
            <translation>成績表最多支援 %L1 關的關卡包。</translation>
        </message>
        <message>
            <source>Results - %1</source>
            <extracomment>The name of a file, made from a pack's name</extracomment>
            <translation>成績表 - %1</translation>
        </message>
        <message>
            <source>Table for a spreadsheet</source>
            <translation>電子表格</translation>
        </message>
        <message>
            <source>%1 solved %2 in %3. Help: %4.</source>
            <translation>%1 用 %3 完成了 %2。幫助：%4。</translation>
        </message>
        <message>
            <source>%1 has not solved %2.</source>
            <translation>%1 還沒有完成 %2。</translation>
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
            <translation>已放棄</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::EndlessGradesModel</name>
        <message>
            <source>60 or more solutions</source>
            <translation>60 種以上解法</translation>
        </message>
        <message>
            <source>12 to 59 solutions</source>
            <translation>12 到 59 種解法</translation>
        </message>
        <message>
            <source>2 to 11 solutions</source>
            <translation>2 到 11 種解法</translation>
        </message>
        <message>
            <source>One solution</source>
            <translation>只有一種解法</translation>
        </message>
        <message>
            <source>One solution, and no guess</source>
            <translation>一種解法，不用猜</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::ExportController</name>
        <message>
            <source>There is no solvable level here to share or print yet.</source>
            <translation>這裡還沒有可以分享或列印的有解關卡。</translation>
        </message>
        <message numerus="yes">
            <source>%Ln level(s)</source>
            <translation>
                <numerusform>%Ln 關</numerusform>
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
            <translation>百變關卡包</translation>
        </message>
        <message>
            <source>Classic levels</source>
            <translation>經典關卡</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::FoundSolutionsModel</name>
        <message numerus="yes">
            <source>You have found %n solution(s) of this level.</source>
            <translation>
                <numerusform>你已找到本關的 %n 種解法。</numerusform>
            </translation>
        </message>
        <message>
            <source>That is this level’s only solution.</source>
            <translation>這是本關唯一的解法。</translation>
        </message>
        <message>
            <source>You have found all %L1 solutions of this level!</source>
            <translation>本關的 %L1 種解法你全找到了！</translation>
        </message>
        <message>
            <source>You have found %L1 of this level’s %L2 solutions.</source>
            <translation>本關共有 %L2 種解法，你已找到 %L1 種。</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::FreeTableController</name>
        <message>
            <source>PNG picture</source>
            <translation>PNG 圖片</translation>
        </message>
        <message>
            <source>SVG drawing</source>
            <translation>SVG 向量圖</translation>
        </message>
        <message>
            <source>My picture</source>
            <translation>我的圖案</translation>
        </message>
        <message>
            <source>This level</source>
            <translation>本關</translation>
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
            <translation>第 %1 行第 %2 欄：%3</translation>
        </message>
        <message>
            <source>given chip</source>
            <translation>已給出的拼塊</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::LevelChecker</name>
        <message>
            <source>Looking for a solution…</source>
            <translation>正在尋找解法…</translation>
        </message>
        <message>
            <source>No solution. Changing the ringed cells would give one.</source>
            <translation>無解。改動圈出的格子就有解了。</translation>
        </message>
        <message>
            <source>No solution, so it stays a draft.</source>
            <translation>無解，先留作草稿。</translation>
        </message>
        <message>
            <source>Too big to tell in ten seconds, so it stays a draft.</source>
            <translation>太大了，十秒內算不出結果，先留作草稿。</translation>
        </message>
        <message numerus="yes">
            <source>%n open cell(s) too many: the chips cover %1.</source>
            <translation>
                <numerusform>空格多了 %n 個：拼塊共 %1 格。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n open cell(s) too few: the chips cover %1.</source>
            <translation>
                <numerusform>空格少了 %n 個：拼塊共 %1 格。</numerusform>
            </translation>
        </message>
        <message>
            <source>The hatched part overlaps, or sticks out of the mat.</source>
            <translation>畫斜線的部分重疊了，或超出了墊子。</translation>
        </message>
        <message numerus="yes">
            <source>Lay %n more chip(s) on the mat.</source>
            <translation>
                <numerusform>還要把 %n 個拼塊放到墊子上。</numerusform>
            </translation>
        </message>
        <message>
            <source>Two chips almost touch. Move one of them a little.</source>
            <translation>有兩個拼塊靠得太近卻沒貼上，請稍微挪動其中一塊。</translation>
        </message>
        <message>
            <source>Solvable · counting…</source>
            <translation>有解 · 正在計數…</translation>
        </message>
        <message>
            <source>Solvable · at least %L1 solutions</source>
            <translation>有解 · 至少 %L1 種解法</translation>
        </message>
        <message>
            <source>1 solution</source>
            <translation>1 種解法</translation>
        </message>
        <message>
            <source>%L1 solutions</source>
            <translation>%L1 種解法</translation>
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
            <translation>所有拼塊都給出了，請收回一塊。</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::LevelEditor</name>
        <message>
            <source>Deleted “%1”. Undo brings it back.</source>
            <translation>已刪除「%1」。復原可以恢復。</translation>
        </message>
        <message>
            <source>A new pack. Your earlier ones are in Levels.</source>
            <translation>這是新的關卡包。之前的關卡包都在「關卡」裡。</translation>
        </message>
        <message>
            <source>The editor holds up to %L1 levels in a pack. Open one level, and edit a copy of that.</source>
            <translation>編輯器中每個關卡包最多 %L1 關。請先開啟其中一關，再編輯它的副本。</translation>
        </message>
        <message>
            <source>%1 (copy)</source>
            <translation>%1（副本）</translation>
        </message>
        <message>
            <source>Copying…</source>
            <translation>正在複製…</translation>
        </message>
        <message>
            <source>This is a copy, in a pack of your own. The original stays as it is.</source>
            <translation>這是副本，放在你自己的關卡包裡。原關卡保持不變。</translation>
        </message>
        <message>
            <source>Added to “%1”.</source>
            <translation>已加入「%1」。</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::LevelGenerator</name>
        <message>
            <source>Roll the dice</source>
            <translation>擲骰子</translation>
        </message>
        <message>
            <source>More like this</source>
            <translation>再來一關</translation>
        </message>
        <message>
            <source>New pattern</source>
            <translation>下一關</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::LevelListModel</name>
        <message>
            <source>%L1 of %L2 solved</source>
            <translation>已完成 %L1 關，共 %L2 關</translation>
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
            <translation>已完成 %L1 關</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::LevelSimplifier</name>
        <message>
            <source>No more chips of this level can be given.</source>
            <translation>這一關不能再給出拼塊了。</translation>
        </message>
        <message>
            <source>No choice of given chips was found that avoids every guess.</source>
            <translation>沒有找到能讓它完全不用猜的給法。</translation>
        </message>
        <message>
            <source>This level already needs no guess.</source>
            <translation>這一關本來就不用猜。</translation>
        </message>
        <message numerus="yes">
            <source>With %n chip(s) given, no guess is needed.</source>
            <translation>
                <numerusform>給出 %n 塊後，不用猜就能拼好。</numerusform>
            </translation>
        </message>
        <message>
            <source>Players now see each chip’s colour.</source>
            <translation>現在玩家能看到每一塊的顏色。</translation>
        </message>
        <message>
            <source>Players now see the lines between the chips.</source>
            <translation>現在玩家能看到分割線。</translation>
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
            <translation>新的關卡包</translation>
        </message>
        <message>
            <source>Moved “%1” to “%2”.</source>
            <translation>已把「%1」移到「%2」。</translation>
        </message>
        <message>
            <source>Added “%1” to “%2”.</source>
            <translation>已把「%1」加入「%2」。</translation>
        </message>
        <message>
            <source>“%1” is full: a pack holds up to %2 levels.</source>
            <translation>「%1」已滿：一個關卡包最多 %2 關。</translation>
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
            <translation>只看輪廓</translation>
        </message>
        <message>
            <source>Inner lines</source>
            <translation>顯示分割線</translation>
        </message>
        <message>
            <source>Coloured</source>
            <translation>顯示顏色</translation>
        </message>
        <message>
            <source>From the silhouette alone.</source>
            <translation>只看輪廓就拼出來了。</translation>
        </message>
        <message>
            <source>With the inner lines.</source>
            <translation>看著分割線拼的。</translation>
        </message>
        <message>
            <source>With the colours.</source>
            <translation>看著顏色拼的。</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::WorksheetController</name>
        <message>
            <source>Chips puzzles</source>
            <translation>拼塊練習</translation>
        </message>
        <message>
            <source>Answers - %1</source>
            <extracomment>The name of a file, made from a worksheet's title</extracomment>
            <translation>答案 - %1</translation>
        </message>
        <message>
            <source>PDF document</source>
            <translation>PDF 文件</translation>
        </message>
        <message>
            <source>Some answers are missing:</source>
            <translation>有些題沒有答案：</translation>
        </message>
    </context>
    <context>
        <name>baibian::chips::WorksheetLevelList</name>
        <message>
            <source>This replaces the levels of your last worksheet.</source>
            <translation>已替換上一份練習紙的關卡。</translation>
        </message>
        <message>
            <source>The worksheet is empty now.</source>
            <translation>練習紙已清空。</translation>
        </message>
        <message>
            <source>New puzzle</source>
            <translation>新題</translation>
        </message>
        <message>
            <source>A worksheet holds up to %1 levels.</source>
            <translation>一份練習紙最多 %1 關。</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>復原</translation>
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
            <translation>觀戰(&amp;W)</translation>
        </message>
        <message>
            <source>The game in this puzzle code is over already.</source>
            <translation>這個分享碼裡的對局已經結束了。</translation>
        </message>
        <message>
            <source>Pa&amp;use</source>
            <translation>暫停(&amp;U)</translation>
        </message>
        <message>
            <source>&amp;Keys and feel</source>
            <translation>按鍵與手感(&amp;K)</translation>
        </message>
        <message>
            <source>Falling Blocks</source>
            <translation>下落方塊</translation>
        </message>
        <message>
            <source>Res&amp;ume</source>
            <translation>繼續(&amp;U)</translation>
        </message>
        <message>
            <source>&amp;Patterns as well as colours</source>
            <translation>除顏色外再加花紋(&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Modes</source>
            <translation>模式(&amp;M)</translation>
        </message>
        <message>
            <source>Next puzzle</source>
            <translation>下一題</translation>
        </message>
        <message>
            <source>New match</source>
            <translation>新比賽</translation>
        </message>
        <message>
            <source>Pu&amp;zzles</source>
            <translation>題目(&amp;Z)</translation>
        </message>
        <message>
            <source>&amp;Opponent and handicap</source>
            <translation>對手與讓子(&amp;O)</translation>
        </message>
        <message>
            <source>Past &amp;games</source>
            <translation>歷史對局(&amp;G)</translation>
        </message>
        <message>
            <source>Watch the repla&amp;y</source>
            <translation>觀看回放(&amp;Y)</translation>
        </message>
        <message>
            <source>&amp;Edit stack</source>
            <translation>編輯局面(&amp;E)</translation>
        </message>
        <message>
            <source>Copy position as &amp;fumen</source>
            <translation>把局面複製為 fumen(&amp;F)</translation>
        </message>
        <message>
            <source>Copy the replay as fumen</source>
            <translation>把回放複製為 fumen</translation>
        </message>
        <message>
            <source>A pasted puzzle</source>
            <translation>貼上的題目</translation>
        </message>
        <message>
            <source>Puzzles · %1 of %2</source>
            <translation>題目 · 第 %1 題，共 %2 題</translation>
        </message>
        <message>
            <source>The same pieces again</source>
            <translation>同樣的方塊再來一次</translation>
        </message>
        <message>
            <source>From a given position</source>
            <translation>從指定局面開始</translation>
        </message>
        <message>
            <source>Pasted game</source>
            <translation>貼上的對局</translation>
        </message>
        <message>
            <source>The stack leaves no room for the next piece.</source>
            <translation>方塊堆太高，下一塊放不下。</translation>
        </message>
        <message>
            <source>Fumen copied. Baibian and other programs can open it.</source>
            <translation>已複製 fumen。百變和其他程式都能開啟它。</translation>
        </message>
        <message>
            <source>With a handicap</source>
            <translation>讓子比賽</translation>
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
            <translation>軟降</translation>
        </message>
        <message>
            <source>Hard drop</source>
            <translation>硬降</translation>
        </message>
        <message>
            <source>Turn</source>
            <translation>旋轉</translation>
        </message>
        <message>
            <source>Turn back</source>
            <translation>反向旋轉</translation>
        </message>
        <message>
            <source>Hold</source>
            <translation>暫存</translation>
        </message>
        <message>
            <source>Half turn</source>
            <translation>轉半圈</translation>
        </message>
        <message>
            <source>Retry</source>
            <translation>重來</translation>
        </message>
        <message>
            <source>Left well: %1</source>
            <translation>左邊：%1</translation>
        </message>
        <message>
            <source>Right well: %1</source>
            <translation>右邊：%1</translation>
        </message>
    </context>
    <context>
        <name>baibian::falling::HandlingSettings</name>
        <message>
            <source>Off</source>
            <translation>關閉</translation>
        </message>
        <message>
            <source>Instant</source>
            <translation>瞬間</translation>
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
            <translation>每場比賽送出的行數</translation>
        </message>
        <message numerus="yes">
            <source>Times for %n grey row(s) · best %1</source>
            <translation>
                <numerusform>%n 個灰行的用時 · 最佳 %1</numerusform>
            </translation>
        </message>
        <message>
            <source>Times · best %1</source>
            <translation>用時 · 最佳 %1</translation>
        </message>
        <message>
            <source>Scores · best %1</source>
            <translation>分數 · 最佳 %1</translation>
        </message>
    </context>
    <context>
        <name>baibian::falling::PersonalBestComparison</name>
        <message>
            <source>%1 wins!</source>
            <translation>%1 贏了！</translation>
        </message>
        <message>
            <source>Game over</source>
            <translation>遊戲結束</translation>
        </message>
        <message>
            <source>Time is up</source>
            <translation>時間到</translation>
        </message>
        <message>
            <source>You made it!</source>
            <translation>完成了！</translation>
        </message>
        <message>
            <source>Your best time yet</source>
            <translation>你的最快紀錄</translation>
        </message>
        <message>
            <source>Your best score yet</source>
            <translation>你的最高分</translation>
        </message>
        <message>
            <source>Number %1 among your best</source>
            <translation>你的第 %1 好成績</translation>
        </message>
        <message>
            <source>A game with known pieces stays out of the high scores</source>
            <translation>方塊已知的對局不計入最佳成績</translation>
        </message>
        <message>
            <source>With a little help</source>
            <translation>用了一點提示</translation>
        </message>
        <message>
            <source>Pieces</source>
            <translation>方塊數</translation>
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
            <translation>最長連擊</translation>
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
            <translation>這就是答案。重新開始，自己試試吧。</translation>
        </message>
        <message>
            <source>It can no longer be done from here. Undo a piece.</source>
            <translation>從這裡已經做不到了。復原一塊吧。</translation>
        </message>
        <message>
            <source>This puzzle has no solution.</source>
            <translation>這道題無解。</translation>
        </message>
        <message>
            <source>The search could not tell whether this can still be done.</source>
            <translation>搜尋沒能判斷是否還能做到。</translation>
        </message>
        <message>
            <source>The piece can’t reach the outline any more. Hint puts it back at the top.</source>
            <translation>方塊已經到不了虛線處。點「提示」可把它放回頂部。</translation>
        </message>
        <message>
            <source>It can still be done. These keys lead to the outline:</source>
            <translation>還能做到。按這些鍵可以到達虛線處：</translation>
        </message>
        <message>
            <source>%1 No pieces are left for that. Undo one, or restart.</source>
            <translation>%1可是方塊用完了。復原一塊，或重新開始。</translation>
        </message>
    </context>
    <context>
        <name>baibian::falling::ReplayViewer</name>
        <message>
            <source>Page %1 of %2</source>
            <translation>第 %1 頁，共 %2 頁</translation>
        </message>
        <message numerus="yes">
            <source>Finesse fault: %n key(s) would have steered this piece.</source>
            <translation>
                <numerusform>多餘操作：按 %n 次鍵就能把這個方塊移到位。</numerusform>
            </translation>
        </message>
        <message>
            <source>Pieces</source>
            <translation>方塊數</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>行數</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>分數</translation>
        </message>
        <message>
            <source>Finesse faults</source>
            <translation>多餘操作</translation>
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
            <translation>單消</translation>
        </message>
        <message>
            <source>Double</source>
            <translation>雙消</translation>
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
            <translation>%1 連擊</translation>
        </message>
        <message>
            <source>Up to level %1</source>
            <translation>升到 %1 級</translation>
        </message>
        <message>
            <source>Level %1</source>
            <translation>%1 級</translation>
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
            <translation>只能暫存一個方塊。</translation>
        </message>
        <message>
            <source>The stack leaves no room for the first piece.</source>
            <translation>方塊堆太高，第一塊放不下。</translation>
        </message>
    </context>
    <context>
        <name>baibian::falling::WellModel</name>
        <message>
            <source>column %1</source>
            <translation>第 %1 欄</translation>
        </message>
        <message>
            <source>columns %1 to %2</source>
            <translation>第 %1 至 %2 欄</translation>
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
            <translation>%1下 %2 必勝。</translation>
        </message>
        <message>
            <source>The win is proved. The numbers show one way that it goes.</source>
            <translation>必勝已經證明。數字標出了其中一種下法。</translation>
        </message>
        <message>
            <source>Guessed chances for %1: %2</source>
            <translation>估計%1勝率：%2</translation>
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
            <translation>戰勝「%1」</translation>
        </message>
        <message>
            <source>Drew with %1</source>
            <translation>戰平「%1」</translation>
        </message>
        <message>
            <source>Lost to %1</source>
            <translation>負於「%1」</translation>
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
            <translation>五子棋棋譜</translation>
        </message>
        <message>
            <source>Black: %1
White: %2</source>
            <translation>黑方：%1
白方：%2</translation>
        </message>
        <message>
            <source>No win is in sight any more. Undo, and try another move.</source>
            <translation>現在看不到必勝了。悔棋，換一手試試。</translation>
        </message>
    </context>
    <context>
        <name>baibian::gomoku::PointHintPresenter</name>
        <message>
            <source>Both sides play the best moves that the computer can find.</source>
            <translation>雙方都按電腦找到的最佳著法來下。</translation>
        </message>
        <message>
            <source>Play %1: it wins against any defence.</source>
            <translation>下 %1：無論對方怎麼防都能贏。</translation>
        </message>
        <message>
            <source>Every move loses against best play. %1 puts up a fight.</source>
            <translation>對方不出錯的話，怎麼下都會輸。%1 最頑強。</translation>
        </message>
        <message>
            <source>%1 looks best, but that is a guess.</source>
            <translation>%1 看起來最好，但只是估計。</translation>
        </message>
        <message>
            <source>%1 can force a win.</source>
            <translation>%1 有必勝的下法。</translation>
        </message>
        <message>
            <source>%1 wins with best play.</source>
            <translation>%1不出錯就能贏。</translation>
        </message>
        <message>
            <source>%1 has four. Block it now.</source>
            <translation>%1衝四了，快擋住。</translation>
        </message>
        <message>
            <source>%1 is about to make an open four, or two fours. Block it now.</source>
            <translation>%1馬上要形成活四或雙四，快擋住。</translation>
        </message>
        <message>
            <source>Left alone, %1 can win by a chain of threats.</source>
            <translation>如果不理會，%1 能靠連續進攻取勝。</translation>
        </message>
        <message>
            <source>No threat in sight. Who is winning is not known.</source>
            <translation>暫時沒有威脅，勝負還算不清。</translation>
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
            <translation>%1 步取勝</translation>
        </message>
    </context>
    <context>
        <name>baibian::gomoku::ReviewScreenController</name>
        <message>
            <source>%1 can force a win.</source>
            <translation>%1 有必勝的下法。</translation>
        </message>
        <message>
            <source>The win is proved. The numbers show one way that it goes.</source>
            <translation>必勝已經證明。數字標出了其中一種下法。</translation>
        </message>
        <message>
            <source>A guess: Black’s chance to win is %1%.</source>
            <translation>估計黑方勝率為 %1%。</translation>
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
            <translation>電腦</translation>
        </message>
        <message>
            <source>To move</source>
            <translation>輪到落子</translation>
        </message>
        <message>
            <source>Thinking…</source>
            <translation>思考中…</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>輪到你了</translation>
        </message>
        <message>
            <source>Draw</source>
            <translation>平局</translation>
        </message>
        <message>
            <source>%1 wins</source>
            <translation>%1 獲勝</translation>
        </message>
        <message>
            <source>The computer wins</source>
            <translation>電腦獲勝</translation>
        </message>
        <message>
            <source>You win</source>
            <translation>你贏了</translation>
        </message>
    </context>
    <context>
        <name>baibian::sliding::BoardChooser</name>
        <message>
            <source>%1 · Easy</source>
            <translation>%1 · 簡單</translation>
        </message>
        <message>
            <source>%1 · Practice</source>
            <translation>%1 · 練習</translation>
        </message>
        <message>
            <source>Board %L1 of %L2</source>
            <translation>第 %L1 個棋盤，共 %L2 個</translation>
        </message>
        <message>
            <source>Lesson %1 of %2</source>
            <translation>第 %1 課，共 %2 課</translation>
        </message>
    </context>
    <context>
        <name>baibian::sliding::PictureListModel</name>
        <message>
            <source>Numbers</source>
            <translation>數字</translation>
        </message>
        <message>
            <source>Photo</source>
            <translation>照片</translation>
        </message>
        <message>
            <source>Numbers by fringe</source>
            <translation>數字（按層）</translation>
        </message>
        <message>
            <source>Numbers by column</source>
            <translation>數字（按欄）</translation>
        </message>
    </context>
    <context>
        <name>baibian::sliding::RecordsModel</name>
        <message>
            <source>Best time</source>
            <translation>最佳用時</translation>
        </message>
        <message>
            <source>Fewest moves</source>
            <translation>最少步數</translation>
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
            <translation>滑塊拼圖</translation>
        </message>
        <message>
            <source>Pictures</source>
            <translation>圖片</translation>
        </message>
        <message>
            <source>The solve before counts as a DNF. Undo brings it back.</source>
            <translation>上一次記為 DNF。復原可以找回它。</translation>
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
            <translation>重新打亂</translation>
        </message>
    </context>
    <context>
        <name>baibian::sliding::SolveHistoryController</name>
        <message>
            <source>The solve has been deleted.</source>
            <translation>已刪除這條成績。</translation>
        </message>
        <message>
            <source>Table for a spreadsheet</source>
            <translation>電子表格</translation>
        </message>
        <message>
            <source>Sliding solves</source>
            <translation>滑塊成績</translation>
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
            <translation>用時</translation>
        </message>
        <message>
            <source>Moves</source>
            <translation>步數</translation>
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
            <translation>最後兩行</translation>
        </message>
        <message>
            <source>The board and its moves have been copied.</source>
            <translation>已複製棋盤和步驟。</translation>
        </message>
    </context>
    <context>
        <name>baibian::sliding::TeachModeController</name>
        <message>
            <source>%1 was finished. Slide it back, or undo the move.</source>
            <translation>%1 已經歸位了。把它滑回去，或者復原這一步。</translation>
        </message>
    </context>
    <context>
        <name>baibian::sliding::TileHintPresenter</name>
        <message>
            <source>Click the picture or press Space to shuffle</source>
            <translation>點選圖片或按空白鍵打亂</translation>
        </message>
        <message numerus="yes">
            <source>A shortest way: %n move(s) to go</source>
            <translation>
                <numerusform>最短解法：還剩 %n 步</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>One way to solve it: %n move(s) to go</source>
            <translation>
                <numerusform>一種解法：還剩 %n 步</numerusform>
            </translation>
        </message>
        <message>
            <source>Click the picture or press Space to go on</source>
            <translation>點選圖片或按空白鍵繼續</translation>
        </message>
        <message>
            <source>Slide the marked tile up.</source>
            <translation>把標出的圖塊向上滑。</translation>
        </message>
        <message>
            <source>Slide the marked tile down.</source>
            <translation>把標出的圖塊向下滑。</translation>
        </message>
        <message>
            <source>Slide the marked tile left.</source>
            <translation>把標出的圖塊向左滑。</translation>
        </message>
        <message>
            <source>Slide the marked tile right.</source>
            <translation>把標出的圖塊向右滑。</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <extracomment>Two sentences</extracomment>
            <translation>%1%2</translation>
        </message>
        <message numerus="yes">
            <source>The shortest way takes %n more move(s).</source>
            <translation>
                <numerusform>最少還需 %n 步。</numerusform>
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
            <translation>無法讀取「%1」的副本。請重新開啟這張照片。</translation>
        </message>
        <message>
            <source>Removed “%1”.</source>
            <translation>已刪除「%1」。</translation>
        </message>
    </context>
    <context>
        <name>baibian::tictactoe::CellHintPresenter</name>
        <message>
            <source>Both sides play the best moves that the computer can find.</source>
            <translation>雙方都按電腦找到的最佳著法來下。</translation>
        </message>
        <message>
            <source>Play the marked cell: it wins against any defence.</source>
            <translation>下在標出的格子：對方怎麼防都能贏。</translation>
        </message>
        <message>
            <source>Every move loses against best play. The marked cell puts up a fight.</source>
            <translation>對方不出錯的話，怎麼下都會輸。標出的格子還能周旋一下。</translation>
        </message>
        <message>
            <source>Play the marked cell: it holds at least a draw.</source>
            <translation>下在標出的格子：至少能下成平局。</translation>
        </message>
        <message>
            <source>The marked cell looks best, but that is a guess.</source>
            <translation>標出的格子看起來最好，不過這只是估計。</translation>
        </message>
        <message>
            <source>%1 can force a win.</source>
            <translation>%1 有必勝的下法。</translation>
        </message>
        <message>
            <source>%1 wins with best play, whatever %2 does.</source>
            <translation>只要 %1 不出錯，%2 怎麼下都會輸。</translation>
        </message>
        <message>
            <source>With best play it is a draw.</source>
            <translation>雙方都不出錯就是平局。</translation>
        </message>
        <message>
            <source>No threat in sight. Who is winning is not known.</source>
            <translation>暫時沒有威脅，勝負還算不清。</translation>
        </message>
        <message>
            <source>Left alone, %1 can win by a chain of threats.</source>
            <translation>如果不理會，%1 能靠連續進攻取勝。</translation>
        </message>
        <message>
            <source>%1 is about to make two threats at once. Block it now.</source>
            <translation>%1 馬上能同時做出兩個威脅，快擋住。</translation>
        </message>
        <message>
            <source>%1 wins next move unless that cell is blocked.</source>
            <translation>不擋住那一格，%1 下一步就贏了。</translation>
        </message>
        <message>
            <source>Row %1, column %2</source>
            <translation>第 %1 行，第 %2 欄</translation>
        </message>
    </context>
    <context>
        <name>baibian::tictactoe::TictactoeGame</name>
        <message>
            <source>&amp;Board and players</source>
            <translation>棋盤與對手(&amp;B)</translation>
        </message>
        <message>
            <source>Reset the &amp;tally</source>
            <translation>比分清零(&amp;T)</translation>
        </message>
        <message>
            <source>Three in a row</source>
            <translation>三連棋</translation>
        </message>
        <message>
            <source>Four in a row</source>
            <translation>四連棋</translation>
        </message>
        <message>
            <source>Five in a row</source>
            <translation>五連棋</translation>
        </message>
        <message>
            <source>Six in a row</source>
            <translation>六連棋</translation>
        </message>
        <message>
            <source>This puzzle code is damaged, or its board is none that a game in play could have.</source>
            <translation>這個分享碼已損壞，或者它的局面不可能出現在進行中的對局裡。</translation>
        </message>
        <message>
            <source>Tic-tac-toe</source>
            <translation>井字棋</translation>
        </message>
        <message>
            <source>Two players</source>
            <translation>雙人對弈</translation>
        </message>
        <message>
            <source>Beginner</source>
            <translation>新手</translation>
        </message>
        <message>
            <source>Casual</source>
            <translation>休閒</translation>
        </message>
        <message>
            <source>Strong</source>
            <translation>高手</translation>
        </message>
        <message>
            <source>Master</source>
            <translation>大師</translation>
        </message>
        <message>
            <source>The tally is reset.</source>
            <translation>比分已清零。</translation>
        </message>
        <message>
            <source>Copied the position before the last move, as a puzzle code.</source>
            <translation>已將最後一步之前的局面複製為分享碼。</translation>
        </message>
        <message>
            <source>&amp;Undo</source>
            <comment>a move in a board game</comment>
            <extracomment>Takes back a move in a board game</extracomment>
            <translation>悔棋(&amp;U)</translation>
        </message>
    </context>
    <context>
        <name>BundledName</name>
        <message>
            <source>3×20</source>
            <translation>3×20</translation>
        </message>
        <message>
            <source>4×15</source>
            <translation>4×15</translation>
        </message>
        <message>
            <source>5×10</source>
            <translation>5×10</translation>
        </message>
        <message>
            <source>5×11</source>
            <translation>5×11</translation>
        </message>
        <message>
            <source>5×12</source>
            <translation>5×12</translation>
        </message>
        <message>
            <source>5×5</source>
            <translation>5×5</translation>
        </message>
        <message>
            <source>5×6</source>
            <translation>5×6</translation>
        </message>
        <message>
            <source>5×7</source>
            <translation>5×7</translation>
        </message>
        <message>
            <source>5×8</source>
            <translation>5×8</translation>
        </message>
        <message>
            <source>5×9</source>
            <translation>5×9</translation>
        </message>
        <message>
            <source>6×10</source>
            <translation>6×10</translation>
        </message>
        <message>
            <source>丁</source>
            <translation>丁</translation>
        </message>
        <message>
            <source>七块拼正方形</source>
            <translation>七塊拼正方形</translation>
        </message>
        <message>
            <source>七巧板</source>
            <translation>七巧板</translation>
        </message>
        <message>
            <source>七巧板入门</source>
            <translation>七巧板入門</translation>
        </message>
        <message>
            <source>三</source>
            <translation>三</translation>
        </message>
        <message>
            <source>三块</source>
            <translation>三塊</translation>
        </message>
        <message>
            <source>三角形</source>
            <translation>三角形</translation>
        </message>
        <message>
            <source>三角形 拼法一</source>
            <translation>三角形 拼法一</translation>
        </message>
        <message>
            <source>三角形 拼法三</source>
            <translation>三角形 拼法三</translation>
        </message>
        <message>
            <source>三角形 拼法二</source>
            <translation>三角形 拼法二</translation>
        </message>
        <message>
            <source>三角洞</source>
            <translation>三角洞</translation>
        </message>
        <message>
            <source>上</source>
            <translation>上</translation>
        </message>
        <message>
            <source>上衣</source>
            <translation>上衣</translation>
        </message>
        <message>
            <source>不用大三角形，拼一个正方形。</source>
            <translation>不用大三角形，拼一個正方形。</translation>
        </message>
        <message>
            <source>专家</source>
            <translation>專家</translation>
        </message>
        <message>
            <source>两块</source>
            <translation>兩塊</translation>
        </message>
        <message>
            <source>两座山</source>
            <translation>兩座山</translation>
        </message>
        <message>
            <source>中等</source>
            <translation>中等</translation>
        </message>
        <message>
            <source>乌龟</source>
            <translation>烏龜</translation>
        </message>
        <message>
            <source>了</source>
            <translation>了</translation>
        </message>
        <message>
            <source>二</source>
            <translation>二</translation>
        </message>
        <message>
            <source>五块拼正方形</source>
            <translation>五塊拼正方形</translation>
        </message>
        <message>
            <source>五边形</source>
            <translation>五邊形</translation>
        </message>
        <message>
            <source>五连方</source>
            <translation>五連方</translation>
        </message>
        <message>
            <source>人</source>
            <translation>人</translation>
        </message>
        <message>
            <source>从空棋盘开始</source>
            <translation>從空棋盤開始</translation>
        </message>
        <message>
            <source>从窄窄的角落开始，那里只放得下一块。</source>
            <translation>從窄窄的角落開始，那裡只放得下一塊。</translation>
        </message>
        <message>
            <source>仙人掌</source>
            <translation>仙人掌</translation>
        </message>
        <message>
            <source>以前的关卡</source>
            <translation>以前的關卡</translation>
        </message>
        <message>
            <source>企鹅</source>
            <translation>企鵝</translation>
        </message>
        <message>
            <source>会留下盖不住的格子的放法，都可以排除。</source>
            <translation>會留下蓋不住的格子的放法，都可以排除。</translation>
        </message>
        <message>
            <source>先拼角落</source>
            <translation>先拼角落</translation>
        </message>
        <message>
            <source>兔子</source>
            <translation>兔子</translation>
        </message>
        <message>
            <source>全套拼块</source>
            <translation>全套拼塊</translation>
        </message>
        <message>
            <source>八</source>
            <translation>八</translation>
        </message>
        <message>
            <source>公共汽车</source>
            <translation>公共汽車</translation>
        </message>
        <message>
            <source>六</source>
            <translation>六</translation>
        </message>
        <message>
            <source>六块和七块</source>
            <translation>六塊和七塊</translation>
        </message>
        <message>
            <source>六边形</source>
            <translation>六邊形</translation>
        </message>
        <message>
            <source>冰淇淋</source>
            <translation>冰淇淋</translation>
        </message>
        <message>
            <source>凸多边形</source>
            <translation>凸多邊形</translation>
        </message>
        <message>
            <source>凹</source>
            <translation>凹</translation>
        </message>
        <message>
            <source>别留下哪一块都填不了的小洞。</source>
            <translation>別留下哪一塊都填不了的小洞。</translation>
        </message>
        <message>
            <source>别留小洞</source>
            <translation>別留小洞</translation>
        </message>
        <message>
            <source>十</source>
            <translation>十</translation>
        </message>
        <message>
            <source>十二生肖</source>
            <translation>十二生肖</translation>
        </message>
        <message>
            <source>卡车</source>
            <translation>卡車</translation>
        </message>
        <message>
            <source>只有一个位置</source>
            <translation>只有一個位置</translation>
        </message>
        <message>
            <source>只有一块放得下</source>
            <translation>只有一塊放得下</translation>
        </message>
        <message>
            <source>台灯</source>
            <translation>檯燈</translation>
        </message>
        <message>
            <source>台阶</source>
            <translation>臺階</translation>
        </message>
        <message>
            <source>叶子</source>
            <translation>葉子</translation>
        </message>
        <message>
            <source>同一个三角形有三种拼法。先用正方形。</source>
            <translation>同一個三角形有三種拼法。先用正方形。</translation>
        </message>
        <message>
            <source>和经典关卡一样，用八块拼块把空格拼满。</source>
            <translation>和經典關卡一樣，用八塊拼塊把空格拼滿。</translation>
        </message>
        <message>
            <source>哭脸</source>
            <translation>哭臉</translation>
        </message>
        <message>
            <source>四块</source>
            <translation>四塊</translation>
        </message>
        <message>
            <source>四块和五块</source>
            <translation>四塊和五塊</translation>
        </message>
        <message>
            <source>四根柱子</source>
            <translation>四根柱子</translation>
        </message>
        <message>
            <source>四角</source>
            <translation>四角</translation>
        </message>
        <message>
            <source>困难</source>
            <translation>困難</translation>
        </message>
        <message>
            <source>图画</source>
            <translation>圖畫</translation>
        </message>
        <message>
            <source>土</source>
            <translation>土</translation>
        </message>
        <message>
            <source>城堡</source>
            <translation>城堡</translation>
        </message>
        <message>
            <source>城门</source>
            <translation>城門</translation>
        </message>
        <message>
            <source>多想一步</source>
            <translation>多想一步</translation>
        </message>
        <message>
            <source>大松树</source>
            <translation>大松樹</translation>
        </message>
        <message>
            <source>大树</source>
            <translation>大樹</translation>
        </message>
        <message>
            <source>大正方形</source>
            <translation>大正方形</translation>
        </message>
        <message>
            <source>大象</source>
            <translation>大象</translation>
        </message>
        <message>
            <source>大鱼</source>
            <translation>大魚</translation>
        </message>
        <message>
            <source>天鹅</source>
            <translation>天鵝</translation>
        </message>
        <message>
            <source>奖杯</source>
            <translation>獎盃</translation>
        </message>
        <message>
            <source>婴儿车</source>
            <translation>嬰兒車</translation>
        </message>
        <message>
            <source>字母 C</source>
            <translation>字母 C</translation>
        </message>
        <message>
            <source>字母 D</source>
            <translation>字母 D</translation>
        </message>
        <message>
            <source>字母 E</source>
            <translation>字母 E</translation>
        </message>
        <message>
            <source>字母 F</source>
            <translation>字母 F</translation>
        </message>
        <message>
            <source>字母 H</source>
            <translation>字母 H</translation>
        </message>
        <message>
            <source>字母 J</source>
            <translation>字母 J</translation>
        </message>
        <message>
            <source>字母 K</source>
            <translation>字母 K</translation>
        </message>
        <message>
            <source>字母 L</source>
            <translation>字母 L</translation>
        </message>
        <message>
            <source>字母 O</source>
            <translation>字母 O</translation>
        </message>
        <message>
            <source>字母 S</source>
            <translation>字母 S</translation>
        </message>
        <message>
            <source>字母 T</source>
            <translation>字母 T</translation>
        </message>
        <message>
            <source>字母 U</source>
            <translation>字母 U</translation>
        </message>
        <message>
            <source>字母 Y</source>
            <translation>字母 Y</translation>
        </message>
        <message>
            <source>字母 Z</source>
            <translation>字母 Z</translation>
        </message>
        <message>
            <source>宝剑</source>
            <translation>寶劍</translation>
        </message>
        <message>
            <source>宝塔</source>
            <translation>寶塔</translation>
        </message>
        <message>
            <source>对勾</source>
            <translation>對勾</translation>
        </message>
        <message>
            <source>小</source>
            <translation>小</translation>
        </message>
        <message>
            <source>小写 f</source>
            <translation>小寫 f</translation>
        </message>
        <message>
            <source>小写 h</source>
            <translation>小寫 h</translation>
        </message>
        <message>
            <source>小写 i</source>
            <translation>小寫 i</translation>
        </message>
        <message>
            <source>小写 j</source>
            <translation>小寫 j</translation>
        </message>
        <message>
            <source>小写 r</source>
            <translation>小寫 r</translation>
        </message>
        <message>
            <source>小写 t</source>
            <translation>小寫 t</translation>
        </message>
        <message>
            <source>小写 y</source>
            <translation>小寫 y</translation>
        </message>
        <message>
            <source>小屋</source>
            <translation>小屋</translation>
        </message>
        <message>
            <source>小幽灵</source>
            <translation>小幽靈</translation>
        </message>
        <message>
            <source>小房子</source>
            <translation>小房子</translation>
        </message>
        <message>
            <source>小松树</source>
            <translation>小松樹</translation>
        </message>
        <message>
            <source>小火箭</source>
            <translation>小火箭</translation>
        </message>
        <message>
            <source>小狗</source>
            <translation>小狗</translation>
        </message>
        <message>
            <source>小猫</source>
            <translation>小貓</translation>
        </message>
        <message>
            <source>小蜡烛</source>
            <translation>小蠟燭</translation>
        </message>
        <message>
            <source>小轮船</source>
            <translation>小輪船</translation>
        </message>
        <message>
            <source>小鱼</source>
            <translation>小魚</translation>
        </message>
        <message>
            <source>小鸭子</source>
            <translation>小鴨子</translation>
        </message>
        <message>
            <source>帆船</source>
            <translation>帆船</translation>
        </message>
        <message>
            <source>帐篷</source>
            <translation>帳篷</translation>
        </message>
        <message>
            <source>平行四边形</source>
            <translation>平行四邊形</translation>
        </message>
        <message>
            <source>广</source>
            <translation>廣</translation>
        </message>
        <message>
            <source>床</source>
            <translation>床</translation>
        </message>
        <message>
            <source>微笑</source>
            <translation>微笑</translation>
        </message>
        <message>
            <source>怎么转都不行，就翻一翻。</source>
            <translation>怎麼轉都不行，就翻一翻。</translation>
        </message>
        <message>
            <source>感叹号</source>
            <translation>感嘆號</translation>
        </message>
        <message>
            <source>我的关卡</source>
            <translation>我的關卡</translation>
        </message>
        <message>
            <source>房子</source>
            <translation>房子</translation>
        </message>
        <message>
            <source>手提包</source>
            <translation>手提包</translation>
        </message>
        <message>
            <source>找一个只有一块拼块能盖住的格子。</source>
            <translation>找一個只有一塊拼塊能蓋住的格子。</translation>
        </message>
        <message>
            <source>找一块只有一个好位置的拼块。</source>
            <translation>找一塊只有一個好位置的拼塊。</translation>
        </message>
        <message>
            <source>把七块板拼回正方形。</source>
            <translation>把七塊板拼回正方形。</translation>
        </message>
        <message>
            <source>把拼块放到空格里。</source>
            <translation>把拼塊放到空格里。</translation>
        </message>
        <message>
            <source>把每一块放到和它一样的地方。</source>
            <translation>把每一塊放到和它一樣的地方。</translation>
        </message>
        <message>
            <source>把每一块放到形状一样的空格里。</source>
            <translation>把每一塊放到形狀一樣的空格里。</translation>
        </message>
        <message>
            <source>拖一拖</source>
            <translation>拖一拖</translation>
        </message>
        <message>
            <source>推理</source>
            <translation>推理</translation>
        </message>
        <message>
            <source>数一数格子</source>
            <translation>數一數格子</translation>
        </message>
        <message>
            <source>数字</source>
            <translation>數字</translation>
        </message>
        <message>
            <source>数字 0</source>
            <translation>數字 0</translation>
        </message>
        <message>
            <source>数字 1</source>
            <translation>數字 1</translation>
        </message>
        <message>
            <source>数字 2</source>
            <translation>數字 2</translation>
        </message>
        <message>
            <source>数字 3</source>
            <translation>數字 3</translation>
        </message>
        <message>
            <source>数字 4</source>
            <translation>數字 4</translation>
        </message>
        <message>
            <source>数字 5</source>
            <translation>數字 5</translation>
        </message>
        <message>
            <source>数字 6</source>
            <translation>數字 6</translation>
        </message>
        <message>
            <source>数字 7</source>
            <translation>數字 7</translation>
        </message>
        <message>
            <source>数字 8</source>
            <translation>數字 8</translation>
        </message>
        <message>
            <source>数字 9</source>
            <translation>數字 9</translation>
        </message>
        <message>
            <source>方盒与图形</source>
            <translation>方盒與圖形</translation>
        </message>
        <message>
            <source>旗子</source>
            <translation>旗子</translation>
        </message>
        <message>
            <source>星星</source>
            <translation>星星</translation>
        </message>
        <message>
            <source>服务员</source>
            <translation>服務員</translation>
        </message>
        <message>
            <source>机器人</source>
            <translation>機器人</translation>
        </message>
        <message>
            <source>杯子</source>
            <translation>杯子</translation>
        </message>
        <message>
            <source>松树</source>
            <translation>松樹</translation>
        </message>
        <message>
            <source>桥</source>
            <translation>橋</translation>
        </message>
        <message>
            <source>梯形</source>
            <translation>梯形</translation>
        </message>
        <message>
            <source>棋盘</source>
            <translation>棋盤</translation>
        </message>
        <message>
            <source>棒棒糖</source>
            <translation>棒棒糖</translation>
        </message>
        <message>
            <source>椅子</source>
            <translation>椅子</translation>
        </message>
        <message>
            <source>楼梯</source>
            <translation>樓梯</translation>
        </message>
        <message>
            <source>正方形</source>
            <translation>正方形</translation>
        </message>
        <message>
            <source>母鸡</source>
            <translation>母雞</translation>
        </message>
        <message>
            <source>每日一题</source>
            <translation>每日一題</translation>
        </message>
        <message>
            <source>汽车</source>
            <translation>汽車</translation>
        </message>
        <message>
            <source>沙漏</source>
            <translation>沙漏</translation>
        </message>
        <message>
            <source>深度推理</source>
            <translation>深度推理</translation>
        </message>
        <message>
            <source>火箭</source>
            <translation>火箭</translation>
        </message>
        <message>
            <source>火车</source>
            <translation>火車</translation>
        </message>
        <message>
            <source>灯笼</source>
            <translation>燈籠</translation>
        </message>
        <message>
            <source>爱心</source>
            <translation>愛心</translation>
        </message>
        <message>
            <source>狐狸</source>
            <translation>狐狸</translation>
        </message>
        <message>
            <source>猫</source>
            <translation>貓</translation>
        </message>
        <message>
            <source>猫头</source>
            <translation>貓頭</translation>
        </message>
        <message>
            <source>王冠</source>
            <translation>王冠</translation>
        </message>
        <message>
            <source>瓶子</source>
            <translation>瓶子</translation>
        </message>
        <message>
            <source>生肖兔</source>
            <translation>生肖兔</translation>
        </message>
        <message>
            <source>生肖牛</source>
            <translation>生肖牛</translation>
        </message>
        <message>
            <source>生肖狗</source>
            <translation>生肖狗</translation>
        </message>
        <message>
            <source>生肖猪</source>
            <translation>生肖豬</translation>
        </message>
        <message>
            <source>生肖猴</source>
            <translation>生肖猴</translation>
        </message>
        <message>
            <source>生肖羊</source>
            <translation>生肖羊</translation>
        </message>
        <message>
            <source>生肖虎</source>
            <translation>生肖虎</translation>
        </message>
        <message>
            <source>生肖蛇</source>
            <translation>生肖蛇</translation>
        </message>
        <message>
            <source>生肖马</source>
            <translation>生肖馬</translation>
        </message>
        <message>
            <source>生肖鸡</source>
            <translation>生肖雞</translation>
        </message>
        <message>
            <source>生肖鼠</source>
            <translation>生肖鼠</translation>
        </message>
        <message>
            <source>生肖龙</source>
            <translation>生肖龍</translation>
        </message>
        <message>
            <source>用一个正方形和两个三角形拼一个梯形。</source>
            <translation>用一個正方形和兩個三角形拼一個梯形。</translation>
        </message>
        <message>
            <source>用一个正方形和两个三角形拼一个长方形。</source>
            <translation>用一個正方形和兩個三角形拼一個長方形。</translation>
        </message>
        <message>
            <source>用两个三角形拼一个三角形。</source>
            <translation>用兩個三角形拼一個三角形。</translation>
        </message>
        <message>
            <source>用两个三角形拼一个平行四边形。</source>
            <translation>用兩個三角形拼一個平行四邊形。</translation>
        </message>
        <message>
            <source>用两个三角形拼一个正方形。</source>
            <translation>用兩個三角形拼一個正方形。</translation>
        </message>
        <message>
            <source>用中三角形拼出这个三角形。</source>
            <translation>用中三角形拼出這個三角形。</translation>
        </message>
        <message>
            <source>用全部八块拼块把图形拼满。</source>
            <translation>用全部八塊拼塊把圖形拼滿。</translation>
        </message>
        <message>
            <source>用四个三角形拼一个正方形。</source>
            <translation>用四個三角形拼一個正方形。</translation>
        </message>
        <message>
            <source>用平行四边形拼出这个三角形。</source>
            <translation>用平行四邊形拼出這個三角形。</translation>
        </message>
        <message>
            <source>留下的空格数凑不出来的放法，都可以排除。</source>
            <translation>留下的空格數湊不出來的放法，都可以排除。</translation>
        </message>
        <message>
            <source>直角梯形</source>
            <translation>直角梯形</translation>
        </message>
        <message>
            <source>盾牌</source>
            <translation>盾牌</translation>
        </message>
        <message>
            <source>短直角梯形</source>
            <translation>短直角梯形</translation>
        </message>
        <message>
            <source>礼帽</source>
            <translation>禮帽</translation>
        </message>
        <message>
            <source>礼物</source>
            <translation>禮物</translation>
        </message>
        <message>
            <source>窄的地方要用细的拼块。方块能放在哪里？</source>
            <translation>窄的地方要用細的拼塊。方塊能放在哪裡？</translation>
        </message>
        <message>
            <source>笑脸</source>
            <translation>笑臉</translation>
        </message>
        <message>
            <source>第一步</source>
            <translation>第一步</translation>
        </message>
        <message>
            <source>等号</source>
            <translation>等號</translation>
        </message>
        <message>
            <source>等腰梯形</source>
            <translation>等腰梯形</translation>
        </message>
        <message>
            <source>简单</source>
            <translation>簡單</translation>
        </message>
        <message>
            <source>箭头</source>
            <translation>箭頭</translation>
        </message>
        <message>
            <source>粘贴的题目</source>
            <translation>貼上的題目</translation>
        </message>
        <message>
            <source>经典</source>
            <translation>經典</translation>
        </message>
        <message>
            <source>羊驼</source>
            <translation>羊駝</translation>
        </message>
        <message>
            <source>群山</source>
            <translation>群山</translation>
        </message>
        <message>
            <source>翻一翻</source>
            <translation>翻一翻</translation>
        </message>
        <message>
            <source>老鼠</source>
            <translation>老鼠</translation>
        </message>
        <message>
            <source>舞者</source>
            <translation>舞者</translation>
        </message>
        <message>
            <source>船锚</source>
            <translation>船錨</translation>
        </message>
        <message>
            <source>花</source>
            <translation>花</translation>
        </message>
        <message>
            <source>花盆</source>
            <translation>花盆</translation>
        </message>
        <message>
            <source>苹果</source>
            <translation>蘋果</translation>
        </message>
        <message>
            <source>茶壶</source>
            <translation>茶壺</translation>
        </message>
        <message>
            <source>茶杯</source>
            <translation>茶杯</translation>
        </message>
        <message>
            <source>蘑菇</source>
            <translation>蘑菇</translation>
        </message>
        <message>
            <source>蜡烛</source>
            <translation>蠟燭</translation>
        </message>
        <message>
            <source>蝴蝶</source>
            <translation>蝴蝶</translation>
        </message>
        <message>
            <source>行人</source>
            <translation>行人</translation>
        </message>
        <message>
            <source>跑步的人</source>
            <translation>跑步的人</translation>
        </message>
        <message>
            <source>转一转</source>
            <translation>轉一轉</translation>
        </message>
        <message>
            <source>转一转，直到放得下。</source>
            <translation>轉一轉，直到放得下。</translation>
        </message>
        <message>
            <source>轮船</source>
            <translation>輪船</translation>
        </message>
        <message>
            <source>这一块要翻一翻。</source>
            <translation>這一塊要翻一翻。</translation>
        </message>
        <message>
            <source>这一块要转一转。</source>
            <translation>這一塊要轉一轉。</translation>
        </message>
        <message>
            <source>这些就是经典拼块。用还没放的拼块把空格拼满。</source>
            <translation>這些就是經典拼塊。用還沒放的拼塊把空格拼滿。</translation>
        </message>
        <message>
            <source>郁金香</source>
            <translation>鬱金香</translation>
        </message>
        <message>
            <source>金字塔</source>
            <translation>金字塔</translation>
        </message>
        <message>
            <source>钥匙</source>
            <translation>鑰匙</translation>
        </message>
        <message>
            <source>钱袋</source>
            <translation>錢袋</translation>
        </message>
        <message>
            <source>铃铛</source>
            <translation>鈴鐺</translation>
        </message>
        <message>
            <source>锤子</source>
            <translation>錘子</translation>
        </message>
        <message>
            <source>长六边形</source>
            <translation>長六邊形</translation>
        </message>
        <message>
            <source>长凳</source>
            <translation>長凳</translation>
        </message>
        <message>
            <source>长方形</source>
            <translation>長方形</translation>
        </message>
        <message>
            <source>长颈鹿</source>
            <translation>長頸鹿</translation>
        </message>
        <message>
            <source>闪电</source>
            <translation>閃電</translation>
        </message>
        <message>
            <source>问号</source>
            <translation>問號</translation>
        </message>
        <message>
            <source>陀螺</source>
            <translation>陀螺</translation>
        </message>
        <message>
            <source>除号</source>
            <translation>除號</translation>
        </message>
        <message>
            <source>随机出题</source>
            <translation>隨機出題</translation>
        </message>
        <message>
            <source>雨伞</source>
            <translation>雨傘</translation>
        </message>
        <message>
            <source>靴子</source>
            <translation>靴子</translation>
        </message>
        <message>
            <source>音符</source>
            <translation>音符</translation>
        </message>
        <message>
            <source>风车</source>
            <translation>風車</translation>
        </message>
        <message>
            <source>飞机</source>
            <translation>飛機</translation>
        </message>
        <message>
            <source>飞鸟</source>
            <translation>飛鳥</translation>
        </message>
        <message>
            <source>马</source>
            <translation>馬</translation>
        </message>
        <message>
            <source>马戏团帐篷</source>
            <translation>馬戲團帳篷</translation>
        </message>
        <message>
            <source>骆驼</source>
            <translation>駱駝</translation>
        </message>
        <message>
            <source>骰子</source>
            <translation>骰子</translation>
        </message>
        <message>
            <source>高脚杯</source>
            <translation>高腳杯</translation>
        </message>
        <message>
            <source>鱼</source>
            <translation>魚</translation>
        </message>
        <message>
            <source>鲸鱼</source>
            <translation>鯨魚</translation>
        </message>
        <message>
            <source>鸭子</source>
            <translation>鴨子</translation>
        </message>
    </context>
</TS>
