<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="piazza" tilewidth="120" tileheight="120" tilecount="56" columns="8">
 <image source="piazza.png" width="960" height="840"/>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="26" duration="260"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="25" duration="260"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="320"/>
   <frame tileid="48" duration="320"/>
   <frame tileid="49" duration="320"/>
   <frame tileid="50" duration="320"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="320"/>
   <frame tileid="49" duration="320"/>
   <frame tileid="50" duration="320"/>
   <frame tileid="47" duration="320"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="320"/>
   <frame tileid="50" duration="320"/>
   <frame tileid="47" duration="320"/>
   <frame tileid="48" duration="320"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="320"/>
   <frame tileid="47" duration="320"/>
   <frame tileid="48" duration="320"/>
   <frame tileid="49" duration="320"/>
  </animation>
 </tile>
</tileset>
