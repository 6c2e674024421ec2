<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="garden-props" tilewidth="596" tileheight="374" tilecount="29" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="164" height="164" source="garden-props/glow.png"/>
 </tile>
 <tile id="1">
  <image width="212" height="82" source="garden-props/cloud.png"/>
 </tile>
 <tile id="2">
  <image width="320" height="124" source="garden-props/hedge.png"/>
 </tile>
 <tile id="3">
  <image width="300" height="112" source="garden-props/tulips.png"/>
 </tile>
 <tile id="4">
  <image width="302" height="368" source="garden-props/blossom-tree.png"/>
 </tile>
 <tile id="5">
  <image width="302" height="368" source="garden-props/tree.png"/>
 </tile>
 <tile id="6">
  <image width="136" height="90" source="garden-props/roses.png"/>
 </tile>
 <tile id="7">
  <image width="66" height="46" source="garden-props/daisies.png"/>
 </tile>
 <tile id="8">
  <image width="488" height="84" source="garden-props/bunting.png"/>
 </tile>
 <tile id="9">
  <image width="596" height="314" source="garden-props/marquee.png"/>
 </tile>
 <tile id="10">
  <image width="540" height="246" source="garden-props/cake-table.png"/>
 </tile>
 <tile id="11">
  <image width="272" height="254" source="garden-props/parasol-teal.png"/>
 </tile>
 <tile id="12">
  <image width="272" height="254" source="garden-props/parasol-gold.png"/>
 </tile>
 <tile id="13">
  <image width="216" height="136" source="garden-props/presents.png"/>
 </tile>
 <tile id="14">
  <image width="144" height="238" source="garden-props/balloons-0.png"/>
  <animation>
   <frame tileid="14" duration="380"/>
   <frame tileid="15" duration="380"/>
   <frame tileid="16" duration="380"/>
   <frame tileid="15" duration="380"/>
  </animation>
 </tile>
 <tile id="15">
  <image width="144" height="238" source="garden-props/balloons-1.png"/>
 </tile>
 <tile id="16">
  <image width="144" height="238" source="garden-props/balloons-2.png"/>
 </tile>
 <tile id="17">
  <image width="428" height="374" source="garden-props/arch.png"/>
 </tile>
 <tile id="18">
  <image width="537" height="222" source="garden-props/dance-floor.png"/>
 </tile>
 <tile id="19">
  <image width="154" height="236" source="garden-props/gramophone.png"/>
 </tile>
 <tile id="20">
  <image width="90" height="96" source="garden-props/notes-0.png"/>
  <animation>
   <frame tileid="20" duration="240"/>
   <frame tileid="21" duration="240"/>
   <frame tileid="22" duration="240"/>
   <frame tileid="21" duration="240"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="90" height="96" source="garden-props/notes-1.png"/>
 </tile>
 <tile id="22">
  <image width="90" height="96" source="garden-props/notes-2.png"/>
 </tile>
 <tile id="23">
  <image width="300" height="184" source="garden-props/fountain.png"/>
 </tile>
 <tile id="24">
  <image width="184" height="152" source="garden-props/spray-0.png"/>
  <animation>
   <frame tileid="24" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
  </animation>
 </tile>
 <tile id="25">
  <image width="184" height="152" source="garden-props/spray-1.png"/>
 </tile>
 <tile id="26">
  <image width="184" height="152" source="garden-props/spray-2.png"/>
 </tile>
 <tile id="27">
  <image width="488" height="212" source="garden-props/lanterns.png"/>
 </tile>
 <tile id="28">
  <image width="276" height="116" source="garden-props/picnic.png"/>
 </tile>
</tileset>
