<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-peg-arcade-replay">
    <comment>Peg Arcade replay</comment>
    <icon name="peg-arcade"/>
    <glob pattern="*.pegr"/>
    <magic priority="50">
      <match type="string" offset="0" value="PEGR"/>
    </magic>
  </mime-type>
</mime-info>
