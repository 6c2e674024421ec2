<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stue-props" tilewidth="1548" tileheight="1804" tilecount="43" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="200" height="200" source="stue-props/lamplight.png"/>
 </tile>
 <tile id="1">
  <image width="200" height="200" source="stue-props/shade.png"/>
 </tile>
 <tile id="2">
  <image width="314" height="314" source="stue-props/felt-light.png"/>
 </tile>
 <tile id="3">
  <image width="1274" height="651" source="stue-props/rug.png"/>
 </tile>
 <tile id="4">
  <image width="408" height="408" source="stue-props/table-shadow.png"/>
 </tile>
 <tile id="5">
  <image width="1548" height="1804" source="stue-props/table.png"/>
 </tile>
 <tile id="6">
  <image width="192" height="172" source="stue-props/start-boss.png"/>
 </tile>
 <tile id="7">
  <image width="632" height="216" source="stue-props/tray.png"/>
 </tile>
 <tile id="8">
  <image width="80" height="80" source="stue-props/flame-0.png"/>
  <animation>
   <frame tileid="8" duration="210"/>
   <frame tileid="9" duration="210"/>
   <frame tileid="10" duration="210"/>
   <frame tileid="9" duration="210"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="80" height="80" source="stue-props/flame-1.png"/>
  <animation>
   <frame tileid="9" duration="210"/>
   <frame tileid="10" duration="210"/>
   <frame tileid="9" duration="210"/>
   <frame tileid="8" duration="210"/>
  </animation>
 </tile>
 <tile id="10">
  <image width="80" height="80" source="stue-props/flame-2.png"/>
  <animation>
   <frame tileid="10" duration="210"/>
   <frame tileid="9" duration="210"/>
   <frame tileid="8" duration="210"/>
   <frame tileid="9" duration="210"/>
  </animation>
 </tile>
 <tile id="11">
  <image width="184" height="180" source="stue-props/candles.png"/>
 </tile>
 <tile id="12">
  <image width="136" height="100" source="stue-props/coffee-cup.png"/>
 </tile>
 <tile id="13">
  <image width="48" height="68" source="stue-props/steam-0.png"/>
  <animation>
   <frame tileid="13" duration="280"/>
   <frame tileid="14" duration="280"/>
   <frame tileid="15" duration="280"/>
   <frame tileid="16" duration="280"/>
  </animation>
 </tile>
 <tile id="14">
  <image width="48" height="68" source="stue-props/steam-1.png"/>
  <animation>
   <frame tileid="14" duration="280"/>
   <frame tileid="15" duration="280"/>
   <frame tileid="16" duration="280"/>
   <frame tileid="13" duration="280"/>
  </animation>
 </tile>
 <tile id="15">
  <image width="48" height="68" source="stue-props/steam-2.png"/>
  <animation>
   <frame tileid="15" duration="280"/>
   <frame tileid="16" duration="280"/>
   <frame tileid="13" duration="280"/>
   <frame tileid="14" duration="280"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="48" height="68" source="stue-props/steam-3.png"/>
  <animation>
   <frame tileid="16" duration="280"/>
   <frame tileid="13" duration="280"/>
   <frame tileid="14" duration="280"/>
   <frame tileid="15" duration="280"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="256" height="144" source="stue-props/pastries.png"/>
 </tile>
 <tile id="18">
  <image width="160" height="168" source="stue-props/coffee-pot.png"/>
 </tile>
 <tile id="19">
  <image width="360" height="192" source="stue-props/dog-bed.png"/>
 </tile>
 <tile id="20">
  <image width="244" height="144" source="stue-props/dog-0.png"/>
  <animation>
   <frame tileid="20" duration="520"/>
   <frame tileid="21" duration="520"/>
   <frame tileid="22" duration="520"/>
   <frame tileid="21" duration="520"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="244" height="144" source="stue-props/dog-1.png"/>
 </tile>
 <tile id="22">
  <image width="244" height="144" source="stue-props/dog-2.png"/>
 </tile>
 <tile id="23">
  <image width="72" height="92" source="stue-props/dream-0.png"/>
  <animation>
   <frame tileid="23" duration="690"/>
   <frame tileid="24" duration="690"/>
   <frame tileid="25" duration="690"/>
  </animation>
 </tile>
 <tile id="24">
  <image width="72" height="92" source="stue-props/dream-1.png"/>
 </tile>
 <tile id="25">
  <image width="72" height="92" source="stue-props/dream-2.png"/>
 </tile>
 <tile id="26">
  <image width="284" height="380" source="stue-props/plant.png"/>
 </tile>
 <tile id="27">
  <image width="184" height="424" source="stue-props/floor-lamp.png"/>
 </tile>
 <tile id="28">
  <image width="392" height="300" source="stue-props/window.png"/>
 </tile>
 <tile id="29">
  <image width="60" height="64" source="stue-props/moon.png"/>
 </tile>
 <tile id="30">
  <image width="156" height="120" source="stue-props/picture-boat.png"/>
 </tile>
 <tile id="31">
  <image width="100" height="104" source="stue-props/picture-heart.png"/>
 </tile>
 <tile id="32">
  <image width="80" height="84" source="stue-props/wall-plate.png"/>
 </tile>
 <tile id="33">
  <image width="148" height="108" source="stue-props/slippers.png"/>
 </tile>
 <tile id="34">
  <image width="192" height="112" source="stue-props/yarn.png"/>
 </tile>
 <tile id="35">
  <image width="176" height="108" source="stue-props/books.png"/>
 </tile>
 <tile id="36">
  <image width="264" height="176" source="stue-props/pouffe.png"/>
 </tile>
 <tile id="37">
  <image width="344" height="156" source="stue-props/tray-stand.png"/>
 </tile>
 <tile id="38">
  <image width="144" height="112" source="stue-props/picture-flowers.png"/>
 </tile>
 <tile id="39">
  <image width="96" height="100" source="stue-props/clock.png"/>
 </tile>
 <tile id="40">
  <image width="312" height="76" source="stue-props/garland.png"/>
 </tile>
 <tile id="41">
  <image width="208" height="136" source="stue-props/cushion.png"/>
 </tile>
 <tile id="42">
  <image width="96" height="72" source="stue-props/bone.png"/>
 </tile>
</tileset>
