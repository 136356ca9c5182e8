<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-xiangqi-xqf">
    <comment>XQStudio Xiangqi game</comment>
    <icon name="xiangqi"/>
    <glob pattern="*.xqf"/>
  </mime-type>
  <mime-type type="application/x-xiangqi-ccbridge">
    <comment>CCBridge Xiangqi games</comment>
    <icon name="xiangqi"/>
    <glob pattern="*.cbl"/>
    <glob pattern="*.cbr"/>
    <glob pattern="*.cbf"/>
    <!-- Comic books and COBOL have two of these endings too, so the contents decide. -->
    <magic priority="70">
      <match type="string" offset="0" value="CCBridge"/>
    </magic>
  </mime-type>
</mime-info>
