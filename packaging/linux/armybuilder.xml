<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-battlescribe-roster">
    <comment>BattleScribe roster</comment>
    <icon name="armybuilder"/>
    <glob pattern="*.ros"/>
    <glob pattern="*.rosz"/>
  </mime-type>
</mime-info>
