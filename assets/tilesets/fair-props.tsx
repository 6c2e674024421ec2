<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fair-props" tilewidth="1120" tileheight="568" tilecount="66" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="200" height="200" source="fair-props/light-warm.png"/>
 </tile>
 <tile id="1">
  <image width="200" height="200" source="fair-props/light-rose.png"/>
 </tile>
 <tile id="2">
  <image width="200" height="200" source="fair-props/light-cool.png"/>
 </tile>
 <tile id="3">
  <image width="200" height="200" source="fair-props/shade.png"/>
 </tile>
 <tile id="4">
  <image width="288" height="244" source="fair-props/tent-red.png"/>
 </tile>
 <tile id="5">
  <image width="288" height="244" source="fair-props/tent-teal.png"/>
 </tile>
 <tile id="6">
  <image width="288" height="244" source="fair-props/tent-violet.png"/>
 </tile>
 <tile id="7">
  <image width="784" height="568" source="fair-props/big-top.png"/>
 </tile>
 <tile id="8">
  <image width="64" height="54" source="fair-props/flag-gold-0.png"/>
  <animation>
   <frame tileid="8" duration="380"/>
   <frame tileid="9" duration="380"/>
   <frame tileid="10" duration="380"/>
   <frame tileid="9" duration="380"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="64" height="54" source="fair-props/flag-gold-1.png"/>
 </tile>
 <tile id="10">
  <image width="64" height="54" source="fair-props/flag-gold-2.png"/>
 </tile>
 <tile id="11">
  <image width="64" height="54" source="fair-props/flag-red-0.png"/>
  <animation>
   <frame tileid="11" duration="380"/>
   <frame tileid="12" duration="380"/>
   <frame tileid="13" duration="380"/>
   <frame tileid="12" duration="380"/>
  </animation>
 </tile>
 <tile id="12">
  <image width="64" height="54" source="fair-props/flag-red-1.png"/>
 </tile>
 <tile id="13">
  <image width="64" height="54" source="fair-props/flag-red-2.png"/>
 </tile>
 <tile id="14">
  <image width="624" height="536" source="fair-props/carousel.png"/>
 </tile>
 <tile id="15">
  <image width="164" height="152" source="fair-props/horse-red-0.png"/>
  <animation>
   <frame tileid="15" duration="210"/>
   <frame tileid="16" duration="210"/>
   <frame tileid="17" duration="210"/>
   <frame tileid="18" duration="210"/>
   <frame tileid="18" duration="210"/>
   <frame tileid="17" duration="210"/>
   <frame tileid="16" duration="210"/>
   <frame tileid="15" duration="210"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="164" height="152" source="fair-props/horse-red-1.png"/>
 </tile>
 <tile id="17">
  <image width="164" height="152" source="fair-props/horse-red-2.png"/>
 </tile>
 <tile id="18">
  <image width="164" height="152" source="fair-props/horse-red-3.png"/>
 </tile>
 <tile id="19">
  <image width="164" height="152" source="fair-props/horse-teal-0.png"/>
  <animation>
   <frame tileid="22" duration="210"/>
   <frame tileid="21" duration="210"/>
   <frame tileid="20" duration="210"/>
   <frame tileid="19" duration="210"/>
   <frame tileid="19" duration="210"/>
   <frame tileid="20" duration="210"/>
   <frame tileid="21" duration="210"/>
   <frame tileid="22" duration="210"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="164" height="152" source="fair-props/horse-teal-1.png"/>
 </tile>
 <tile id="21">
  <image width="164" height="152" source="fair-props/horse-teal-2.png"/>
 </tile>
 <tile id="22">
  <image width="164" height="152" source="fair-props/horse-teal-3.png"/>
 </tile>
 <tile id="23">
  <image width="164" height="152" source="fair-props/horse-violet-0.png"/>
  <animation>
   <frame tileid="24" duration="210"/>
   <frame tileid="23" duration="210"/>
   <frame tileid="23" duration="210"/>
   <frame tileid="24" duration="210"/>
   <frame tileid="25" duration="210"/>
   <frame tileid="26" duration="210"/>
   <frame tileid="26" duration="210"/>
   <frame tileid="25" duration="210"/>
  </animation>
 </tile>
 <tile id="24">
  <image width="164" height="152" source="fair-props/horse-violet-1.png"/>
 </tile>
 <tile id="25">
  <image width="164" height="152" source="fair-props/horse-violet-2.png"/>
 </tile>
 <tile id="26">
  <image width="164" height="152" source="fair-props/horse-violet-3.png"/>
 </tile>
 <tile id="27">
  <image width="488" height="524" source="fair-props/ferris-wheel.png"/>
 </tile>
 <tile id="28">
  <image width="1120" height="352" source="fair-props/coaster.png"/>
 </tile>
 <tile id="29">
  <image width="720" height="117" source="fair-props/far-fair.png"/>
 </tile>
 <tile id="30">
  <image width="336" height="100" source="fair-props/hedge.png"/>
 </tile>
 <tile id="31">
  <image width="224" height="264" source="fair-props/tree.png"/>
 </tile>
 <tile id="32">
  <image width="136" height="88" source="fair-props/bush.png"/>
 </tile>
 <tile id="33">
  <image width="288" height="492" source="fair-props/helter-skelter.png"/>
 </tile>
 <tile id="34">
  <image width="528" height="492" source="fair-props/ghost-train.png"/>
 </tile>
 <tile id="35">
  <image width="568" height="328" source="fair-props/dodgems.png"/>
 </tile>
 <tile id="36">
  <image width="232" height="256" source="fair-props/stall-ducks.png"/>
 </tile>
 <tile id="37">
  <image width="232" height="256" source="fair-props/stall-floss.png"/>
 </tile>
 <tile id="38">
  <image width="232" height="256" source="fair-props/stall-cans.png"/>
 </tile>
 <tile id="39">
  <image width="232" height="256" source="fair-props/stall-bears.png"/>
 </tile>
 <tile id="40">
  <image width="176" height="244" source="fair-props/popcorn-cart.png"/>
 </tile>
 <tile id="41">
  <image width="152" height="416" source="fair-props/high-striker.png"/>
 </tile>
 <tile id="42">
  <image width="152" height="220" source="fair-props/balloons-0.png"/>
  <animation>
   <frame tileid="42" duration="620"/>
   <frame tileid="43" duration="420"/>
   <frame tileid="44" duration="620"/>
   <frame tileid="43" duration="420"/>
  </animation>
 </tile>
 <tile id="43">
  <image width="152" height="220" source="fair-props/balloons-1.png"/>
 </tile>
 <tile id="44">
  <image width="152" height="220" source="fair-props/balloons-2.png"/>
 </tile>
 <tile id="45">
  <image width="136" height="272" source="fair-props/lamp.png"/>
 </tile>
 <tile id="46">
  <image width="504" height="116" source="fair-props/bulb-string.png"/>
 </tile>
 <tile id="47">
  <image width="504" height="116" source="fair-props/pennants.png"/>
 </tile>
 <tile id="48">
  <image width="248" height="80" source="fair-props/fence.png"/>
 </tile>
 <tile id="49">
  <image width="384" height="380" source="fair-props/entrance.png"/>
 </tile>
 <tile id="50">
  <image width="184" height="288" source="fair-props/ticket-booth.png"/>
 </tile>
 <tile id="51">
  <image width="536" height="164" source="fair-props/train.png"/>
 </tile>
 <tile id="52">
  <image width="464" height="244" source="fair-props/teacups.png"/>
 </tile>
 <tile id="53">
  <image width="248" height="252" source="fair-props/fortune-tent.png"/>
 </tile>
 <tile id="54">
  <image width="200" height="200" source="fair-props/firework-gold-0.png"/>
  <animation>
   <frame tileid="54" duration="560"/>
   <frame tileid="55" duration="560"/>
  </animation>
 </tile>
 <tile id="55">
  <image width="200" height="200" source="fair-props/firework-gold-1.png"/>
 </tile>
 <tile id="56">
  <image width="200" height="200" source="fair-props/firework-pink-0.png"/>
  <animation>
   <frame tileid="56" duration="690"/>
   <frame tileid="57" duration="690"/>
  </animation>
 </tile>
 <tile id="57">
  <image width="200" height="200" source="fair-props/firework-pink-1.png"/>
 </tile>
 <tile id="58">
  <image width="200" height="200" source="fair-props/firework-teal.png"/>
 </tile>
 <tile id="59">
  <image width="48" height="48" source="fair-props/twinkle-0.png"/>
  <animation>
   <frame tileid="59" duration="900"/>
   <frame tileid="60" duration="200"/>
   <frame tileid="61" duration="420"/>
   <frame tileid="60" duration="200"/>
  </animation>
 </tile>
 <tile id="60">
  <image width="48" height="48" source="fair-props/twinkle-1.png"/>
 </tile>
 <tile id="61">
  <image width="48" height="48" source="fair-props/twinkle-2.png"/>
 </tile>
 <tile id="62">
  <image width="160" height="80" source="fair-props/confetti.png"/>
 </tile>
 <tile id="63">
  <image width="100" height="200" source="fair-props/searchlight.png"/>
 </tile>
 <tile id="64">
  <image width="708" height="426" source="fair-props/plaza.png"/>
 </tile>
 <tile id="65">
  <image width="372" height="162" source="fair-props/yard.png"/>
 </tile>
</tileset>
