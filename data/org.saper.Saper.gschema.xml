<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.saper.Saper.FirstClick">
    <value nick="opening" value="0"/>
    <value nick="safe" value="1"/>
    <value nick="any" value="2"/>
  </enum>
  <enum id="org.saper.Saper.Mode">
    <value nick="classic" value="0"/>
    <value nick="no-guess" value="1"/>
    <value nick="fair" value="2"/>
  </enum>
  <enum id="org.saper.Saper.Grade">
    <value nick="any" value="0"/>
    <value nick="easy" value="1"/>
    <value nick="medium" value="2"/>
    <value nick="hard" value="3"/>
  </enum>
  <schema id="org.saper.Saper" path="/org/saper/Saper/">
    <key name="question-marks" type="b">
      <default>true</default>
      <summary>Whether a second mark turns a flag into a question mark</summary>
    </key>
    <key name="first-click" enum="org.saper.Saper.FirstClick">
      <default>'opening'</default>
      <summary>What the first cell of a game is sure to be</summary>
    </key>
    <key name="left-click-chords" type="b">
      <default>true</default>
      <summary>Whether a left click on a number chords</summary>
    </key>
    <key name="keys-at-pointer" type="b">
      <default>false</default>
      <summary>Whether keys act on the cell under the pointer</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>Player’s name</summary>
      <description>It goes into the replays that you export.</description>
    </key>
    <key name="show-clock" type="b">
      <default>true</default>
      <summary>Whether the clock shows during a game</summary>
    </key>
    <key name="show-figures" type="b">
      <default>false</default>
      <summary>Whether a panel of figures stands beside the board</summary>
    </key>
    <key name="figures" type="as">
      <default>['time_ms', '3bv', 'clicks', '3bv_per_s', 'efficiency']</default>
      <summary>The figures in that panel, by their keys in JSON</summary>
    </key>
    <key name="list-figures" type="as">
      <default>['time_ms', '3bv', '3bv_per_s', 'clicks', 'efficiency']</default>
      <summary>The figures that the lists of games show, by their keys in JSON</summary>
    </key>
    <key name="figures-in-play" type="b">
      <default>false</default>
      <summary>Whether figures that need the layout show in a running game</summary>
      <description>A game that shows them is unranked.</description>
    </key>
    <key name="replay-figures" type="b">
      <default>true</default>
      <summary>Whether a replay shows further figures beside the board</summary>
    </key>
    <key name="replay-page" type="s">
      <choices>
        <choice value="time"/>
        <choice value="figures"/>
      </choices>
      <default>'time'</default>
      <summary>Which figures a replay shows beside the board</summary>
    </key>
    <key name="heat-map" type="b">
      <default>true</default>
      <summary>Whether a replay marks on the board where the time went</summary>
    </key>
    <key name="tile-theme" type="s">
      <choices>
        <choice value="modern"/>
        <choice value="classic"/>
        <choice value="high-contrast"/>
      </choices>
      <default>'modern'</default>
      <summary>The look of the cells</summary>
    </key>
    <key name="board" type="(iii)">
      <default>(20, 4, 5)</default>
      <summary>Columns, rows and mines of the board last chosen</summary>
    </key>
    <key name="mode" enum="org.saper.Saper.Mode">
      <default>'classic'</default>
      <summary>How mines are dealt</summary>
    </key>
    <key name="grade" enum="org.saper.Saper.Grade">
      <default>'any'</default>
      <summary>The hardest reasoning that a no-guess board needs</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The window's size with that board; zero fits the board</summary>
    </key>
    <key name="lesson-progress" type="a{su}">
      <default>{}</default>
      <summary>How many right answers each lesson has had</summary>
    </key>
    <key name="lesson-progress-stored" type="a{su}">
      <default>{}</default>
      <summary>How many right answers the history held for each lesson when last asked</summary>
      <description>A count that has grown since then comes from a restored backup.</description>
    </key>
    <key name="drill-flags" type="b">
      <default>true</default>
      <summary>Whether timed drills are played with flags</summary>
    </key>
    <key name="guide-offers" type="u">
      <default>5</default>
      <summary>How many more launches offer the guided game</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
