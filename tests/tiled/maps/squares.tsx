<?xml version="1.0" encoding="UTF-8"?>
<tileset name="squares" tilewidth="16" tileheight="16" tilecount="6" columns="3">
 <image source="art/squares.png" width="48" height="32"/>
 <tile id="1" type="bonus"/>
 <tile id="5">
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="1" duration="100"/>
  </animation>
 </tile>
</tileset>
