<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.queenlab.QueenLab</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>QueenLab</name>
  <summary>Watch search strategies solve the N-queens puzzle</summary>
  <description>
    <p>
      QueenLab is a workbench for teaching search. Place and pin pieces, pick a strategy, and watch agents negotiate, a
      population breed, a neural net settle or a search tree grow. Interfere mid-run, step back, and compare strategies
      over a thousand seeds.
    </p>
  </description>
  <launchable type="desktop-id">org.queenlab.QueenLab.desktop</launchable>
  <provides>
    <binary>queenlab</binary>
    <binary>queenlab-cli</binary>
    <mediatype>application/x-queenlab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
