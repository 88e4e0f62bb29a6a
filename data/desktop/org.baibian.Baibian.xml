<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-baibian-pack">
    <comment>Baibian level pack</comment>
    <comment xml:lang="zh_CN">百变关卡包</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.baibian.Baibian"/>
    <glob pattern="*.baibian"/>
  </mime-type>
</mime-info>
