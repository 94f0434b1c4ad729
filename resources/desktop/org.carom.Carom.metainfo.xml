<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.carom.Carom</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Carom</name>
  <summary>A collision lab for the classroom</summary>
  <summary xml:lang="de">Ein Labor für Stoßversuche im Unterricht</summary>
  <summary xml:lang="zh_CN">用于课堂教学的碰撞实验室</summary>
  <description>
    <p>Place balls, set their masses, step to the exact moment of contact, and see why they leave as they do. With lessons and worksheets.</p>
    <p xml:lang="de">Kugeln setzen, Massen wählen, genau im Augenblick der Berührung anhalten und sehen, warum sich die Kugeln danach so bewegen. Mit Lektionen und Arbeitsblättern.</p>
    <p xml:lang="zh_CN">放置小球、设定质量，精确停在接触的瞬间，看清它们碰后为什么这样运动。附带课程和学案。</p>
  </description>
  <launchable type="desktop-id">org.carom.Carom.desktop</launchable>
  <provides>
    <binary>carom</binary>
    <mediatype>application/x-carom-scene</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
