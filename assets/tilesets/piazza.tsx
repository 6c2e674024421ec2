<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="piazza" tilewidth="120" tileheight="120" tilecount="48" columns="8">
 <image source="piazza.png" width="960" height="720"/>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="23" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="21" duration="260"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="23" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="20" duration="260"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="260"/>
   <frame tileid="23" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
  </animation>
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="320"/>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
   <frame tileid="42" duration="320"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="320"/>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
   <frame tileid="44" duration="320"/>
  </animation>
 </tile>
</tileset>
