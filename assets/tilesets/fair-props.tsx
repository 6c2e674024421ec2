<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fair-props" tilewidth="784" tileheight="568" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="200" height="200" source="fair-props/light-warm.png"/>
 </tile>
 <tile id="1">
  <image width="288" height="244" source="fair-props/tent-red.png"/>
 </tile>
 <tile id="2">
  <image width="288" height="244" source="fair-props/tent-teal.png"/>
 </tile>
 <tile id="3">
  <image width="288" height="244" source="fair-props/tent-violet.png"/>
 </tile>
 <tile id="4">
  <image width="784" height="568" source="fair-props/big-top.png"/>
 </tile>
 <tile id="5">
  <image width="624" height="536" source="fair-props/carousel.png"/>
 </tile>
 <tile id="6">
  <image width="164" height="152" source="fair-props/horse-red-0.png"/>
  <animation>
   <frame tileid="6" duration="210"/>
   <frame tileid="7" duration="210"/>
   <frame tileid="8" duration="210"/>
   <frame tileid="9" duration="210"/>
   <frame tileid="9" duration="210"/>
   <frame tileid="8" duration="210"/>
   <frame tileid="7" duration="210"/>
   <frame tileid="6" duration="210"/>
  </animation>
 </tile>
 <tile id="7">
  <image width="164" height="152" source="fair-props/horse-red-1.png"/>
 </tile>
 <tile id="8">
  <image width="164" height="152" source="fair-props/horse-red-2.png"/>
 </tile>
 <tile id="9">
  <image width="164" height="152" source="fair-props/horse-red-3.png"/>
 </tile>
 <tile id="10">
  <image width="164" height="152" source="fair-props/horse-teal-0.png"/>
  <animation>
   <frame tileid="13" duration="210"/>
   <frame tileid="12" duration="210"/>
   <frame tileid="11" duration="210"/>
   <frame tileid="10" duration="210"/>
   <frame tileid="10" duration="210"/>
   <frame tileid="11" duration="210"/>
   <frame tileid="12" duration="210"/>
   <frame tileid="13" duration="210"/>
  </animation>
 </tile>
 <tile id="11">
  <image width="164" height="152" source="fair-props/horse-teal-1.png"/>
 </tile>
 <tile id="12">
  <image width="164" height="152" source="fair-props/horse-teal-2.png"/>
 </tile>
 <tile id="13">
  <image width="164" height="152" source="fair-props/horse-teal-3.png"/>
 </tile>
 <tile id="14">
  <image width="164" height="152" source="fair-props/horse-violet-0.png"/>
  <animation>
   <frame tileid="15" duration="210"/>
   <frame tileid="14" duration="210"/>
   <frame tileid="14" duration="210"/>
   <frame tileid="15" duration="210"/>
   <frame tileid="16" duration="210"/>
   <frame tileid="17" duration="210"/>
   <frame tileid="17" duration="210"/>
   <frame tileid="16" duration="210"/>
  </animation>
 </tile>
 <tile id="15">
  <image width="164" height="152" source="fair-props/horse-violet-1.png"/>
 </tile>
 <tile id="16">
  <image width="164" height="152" source="fair-props/horse-violet-2.png"/>
 </tile>
 <tile id="17">
  <image width="164" height="152" source="fair-props/horse-violet-3.png"/>
 </tile>
 <tile id="18">
  <image width="488" height="524" source="fair-props/ferris-wheel.png"/>
 </tile>
</tileset>
