<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tokisuji">
    <comment>Tokisuji game</comment>
    <comment xml:lang="ja">Tokisuji のゲーム</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tokisuji.Tokisuji"/>
    <glob pattern="*.tokisuji"/>
  </mime-type>
</mime-info>
