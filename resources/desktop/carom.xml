<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carom-scene">
    <comment>Carom scene</comment>
    <comment xml:lang="de">Carom-Szene</comment>
    <comment xml:lang="zh_CN">Carom 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="carom"/>
    <glob pattern="*.carom"/>
  </mime-type>
</mime-info>
