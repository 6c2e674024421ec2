<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="farm-props" tilewidth="784" tileheight="1126" tilecount="62" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="204" height="204" source="farm-props/light.png"/>
 </tile>
 <tile id="1">
  <image width="204" height="204" source="farm-props/shade.png"/>
 </tile>
 <tile id="2">
  <image width="234" height="96" source="farm-props/cloud.png"/>
 </tile>
 <tile id="3">
  <image width="252" height="252" source="farm-props/sun.png"/>
 </tile>
 <tile id="4">
  <image width="640" height="160" source="farm-props/hills.png"/>
 </tile>
 <tile id="5">
  <image width="260" height="76" source="farm-props/fence.png"/>
 </tile>
 <tile id="6">
  <image width="262" height="320" source="farm-props/apple-tree.png"/>
 </tile>
 <tile id="7">
  <image width="128" height="84" source="farm-props/bush.png"/>
 </tile>
 <tile id="8">
  <image width="540" height="426" source="farm-props/barn.png"/>
 </tile>
 <tile id="9">
  <image width="340" height="214" source="farm-props/farmhouse.png"/>
 </tile>
 <tile id="10">
  <image width="244" height="298" source="farm-props/windmill.png"/>
 </tile>
 <tile id="11">
  <image width="332" height="332" source="farm-props/sails-0.png"/>
  <animation>
   <frame tileid="11" duration="140"/>
   <frame tileid="12" duration="140"/>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="140"/>
   <frame tileid="15" duration="140"/>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
  </animation>
 </tile>
 <tile id="12">
  <image width="332" height="332" source="farm-props/sails-1.png"/>
 </tile>
 <tile id="13">
  <image width="332" height="332" source="farm-props/sails-2.png"/>
 </tile>
 <tile id="14">
  <image width="332" height="332" source="farm-props/sails-3.png"/>
 </tile>
 <tile id="15">
  <image width="332" height="332" source="farm-props/sails-4.png"/>
 </tile>
 <tile id="16">
  <image width="332" height="332" source="farm-props/sails-5.png"/>
 </tile>
 <tile id="17">
  <image width="332" height="332" source="farm-props/sails-6.png"/>
 </tile>
 <tile id="18">
  <image width="332" height="332" source="farm-props/sails-7.png"/>
 </tile>
 <tile id="19">
  <image width="196" height="170" source="farm-props/haystack.png"/>
 </tile>
 <tile id="20">
  <image width="136" height="98" source="farm-props/bale.png"/>
 </tile>
 <tile id="21">
  <image width="292" height="214" source="farm-props/tractor.png"/>
 </tile>
 <tile id="22">
  <image width="226" height="178" source="farm-props/cow-0.png"/>
  <animation>
   <frame tileid="22" duration="1300"/>
   <frame tileid="23" duration="500"/>
   <frame tileid="22" duration="400"/>
   <frame tileid="23" duration="500"/>
  </animation>
 </tile>
 <tile id="23">
  <image width="226" height="178" source="farm-props/cow-1.png"/>
 </tile>
 <tile id="24">
  <image width="200" height="142" source="farm-props/pig.png"/>
 </tile>
 <tile id="25">
  <image width="144" height="106" source="farm-props/sheep.png"/>
 </tile>
 <tile id="26">
  <image width="108" height="92" source="farm-props/hen-0.png"/>
  <animation>
   <frame tileid="26" duration="1100"/>
   <frame tileid="27" duration="160"/>
   <frame tileid="26" duration="160"/>
   <frame tileid="27" duration="160"/>
  </animation>
 </tile>
 <tile id="27">
  <image width="108" height="92" source="farm-props/hen-1.png"/>
 </tile>
 <tile id="28">
  <image width="142" height="172" source="farm-props/goose-0.png"/>
  <animation>
   <frame tileid="28" duration="1500"/>
   <frame tileid="29" duration="130"/>
   <frame tileid="30" duration="150"/>
   <frame tileid="29" duration="130"/>
   <frame tileid="30" duration="150"/>
   <frame tileid="29" duration="130"/>
  </animation>
 </tile>
 <tile id="29">
  <image width="142" height="172" source="farm-props/goose-1.png"/>
 </tile>
 <tile id="30">
  <image width="142" height="172" source="farm-props/goose-2.png"/>
 </tile>
 <tile id="31">
  <image width="160" height="158" source="farm-props/swimming-goose-0.png"/>
  <animation>
   <frame tileid="31" duration="380"/>
   <frame tileid="32" duration="380"/>
   <frame tileid="33" duration="380"/>
   <frame tileid="32" duration="380"/>
  </animation>
 </tile>
 <tile id="32">
  <image width="160" height="158" source="farm-props/swimming-goose-1.png"/>
 </tile>
 <tile id="33">
  <image width="160" height="158" source="farm-props/swimming-goose-2.png"/>
 </tile>
 <tile id="34">
  <image width="72" height="56" source="farm-props/gosling-0.png"/>
  <animation>
   <frame tileid="34" duration="420"/>
   <frame tileid="35" duration="420"/>
  </animation>
 </tile>
 <tile id="35">
  <image width="72" height="56" source="farm-props/gosling-1.png"/>
 </tile>
 <tile id="36">
  <image width="176" height="220" source="farm-props/scarecrow.png"/>
 </tile>
 <tile id="37">
  <image width="68" height="136" source="farm-props/sunflower.png"/>
 </tile>
 <tile id="38">
  <image width="80" height="74" source="farm-props/pumpkin.png"/>
 </tile>
 <tile id="39">
  <image width="72" height="54" source="farm-props/cabbage.png"/>
 </tile>
 <tile id="40">
  <image width="46" height="62" source="farm-props/carrot.png"/>
 </tile>
 <tile id="41">
  <image width="244" height="64" source="farm-props/bed.png"/>
 </tile>
 <tile id="42">
  <image width="134" height="114" source="farm-props/wheat.png"/>
 </tile>
 <tile id="43">
  <image width="66" height="46" source="farm-props/daisies.png"/>
 </tile>
 <tile id="44">
  <image width="52" height="48" source="farm-props/poppies.png"/>
 </tile>
 <tile id="45">
  <image width="54" height="72" source="farm-props/reeds.png"/>
 </tile>
 <tile id="46">
  <image width="56" height="36" source="farm-props/lily.png"/>
 </tile>
 <tile id="47">
  <image width="58" height="22" source="farm-props/ripples-0.png"/>
  <animation>
   <frame tileid="47" duration="360"/>
   <frame tileid="48" duration="360"/>
   <frame tileid="49" duration="360"/>
   <frame tileid="48" duration="360"/>
  </animation>
 </tile>
 <tile id="48">
  <image width="58" height="22" source="farm-props/ripples-1.png"/>
 </tile>
 <tile id="49">
  <image width="58" height="22" source="farm-props/ripples-2.png"/>
 </tile>
 <tile id="50">
  <image width="784" height="540" source="farm-props/yard.png"/>
 </tile>
 <tile id="51">
  <image width="120" height="72" source="farm-props/brook.png"/>
 </tile>
 <tile id="52">
  <image width="260" height="610" source="farm-props/brook-inner-bend.png"/>
 </tile>
 <tile id="53">
  <image width="412" height="872" source="farm-props/brook-left-bend.png"/>
 </tile>
 <tile id="54">
  <image width="444" height="1126" source="farm-props/brook-outer-bend.png"/>
 </tile>
 <tile id="55">
  <image width="164" height="308" source="farm-props/brook-mouth.png"/>
 </tile>
 <tile id="56">
  <image width="72" height="120" source="farm-props/stream.png"/>
 </tile>
 <tile id="57">
  <image width="628" height="368" source="farm-props/pond.png"/>
 </tile>
 <tile id="58">
  <image width="260" height="196" source="farm-props/bridge.png"/>
 </tile>
 <tile id="59">
  <image width="500" height="376" source="farm-props/nest.png"/>
 </tile>
 <tile id="60">
  <image width="48" height="38" source="farm-props/butterfly-0.png"/>
  <animation>
   <frame tileid="60" duration="200"/>
   <frame tileid="61" duration="200"/>
  </animation>
 </tile>
 <tile id="61">
  <image width="48" height="38" source="farm-props/butterfly-1.png"/>
 </tile>
</tileset>
