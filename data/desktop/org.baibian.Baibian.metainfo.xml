<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.baibian.Baibian</id>
  <name>Baibian</name>
  <name xml:lang="zh-CN">百变</name>
  <summary>A box of puzzles that can always be solved</summary>
  <summary xml:lang="zh-CN">每一关都有解的益智游戏盒</summary>
  <developer_name>The Baibian developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Fill a board or a tangram figure with chips, slide a picture back together, play tic-tac-toe or gomoku, or stack falling blocks. Help starts from your own position, and every game is saved as you play.</p>
    <p xml:lang="zh-CN">用拼块填满棋盘或七巧板图形，滑动图块还原图片，下井字棋和五子棋，或者堆叠下落的方块。提示从你当前的局面出发，每一局都会随时保存。</p>
    <p>Parents and teachers can make their own levels, share them, and print them as worksheets. Everything works offline.</p>
    <p xml:lang="zh-CN">家长和老师可以制作关卡、分享关卡，并打印成练习纸。全部功能都无需联网。</p>
  </description>
  <launchable type="desktop-id">org.baibian.Baibian.desktop</launchable>
  <provides>
    <binary>baibian</binary>
    <binary>baibian-cli</binary>
    <mediatype>application/x-baibian-pack</mediatype>
    <mediatype>application/x-baibian-players</mediatype>
    <mediatype>application/x-piskvork-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
