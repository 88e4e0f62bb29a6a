<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-baibian-pack">
    <comment>Baibian level pack</comment>
    <comment xml:lang="zh_CN">百变关卡包</comment>
    <comment xml:lang="zh_TW">百變關卡包</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.baibian.Baibian"/>
    <glob pattern="*.baibian"/>
  </mime-type>
<mime-type type="application/x-baibian-players">
    <comment>Baibian players</comment>
    <comment xml:lang="zh_CN">百变玩家</comment>
    <comment xml:lang="zh_TW">百變玩家</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.baibian.Baibian"/>
    <glob pattern="*.baibian-players"/>
  </mime-type>
  <mime-type type="application/x-piskvork-game">
    <comment>Gomoku game</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <comment xml:lang="zh_TW">五子棋棋譜</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>
