<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="piazza-props" tilewidth="960" tileheight="690" tilecount="64" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="432" height="456" source="piazza-props/house-cafe.png"/>
 </tile>
 <tile id="1">
  <image width="324" height="546" source="piazza-props/house-rose.png"/>
 </tile>
 <tile id="2">
  <image width="612" height="456" source="piazza-props/house-arcade.png"/>
 </tile>
 <tile id="3">
  <image width="372" height="462" source="piazza-props/house-teal.png"/>
 </tile>
 <tile id="4">
  <image width="408" height="402" source="piazza-props/house-grocer.png"/>
 </tile>
 <tile id="5">
  <image width="300" height="522" source="piazza-props/house-loggia.png"/>
 </tile>
 <tile id="6">
  <image width="396" height="480" source="piazza-props/house-red.png"/>
 </tile>
 <tile id="7">
  <image width="192" height="690" source="piazza-props/campanile.png"/>
 </tile>
 <tile id="8">
  <image width="534" height="684" source="piazza-props/duomo.png"/>
 </tile>
 <tile id="9">
  <image width="960" height="220" source="piazza-props/far-town.png"/>
 </tile>
 <tile id="10">
  <image width="426" height="426" source="piazza-props/moon.png"/>
 </tile>
 <tile id="11">
  <image width="344" height="112" source="piazza-props/cloud.png"/>
 </tile>
 <tile id="12">
  <image width="200" height="200" source="piazza-props/light-cool.png"/>
 </tile>
 <tile id="13">
  <image width="200" height="200" source="piazza-props/light-moon.png"/>
 </tile>
 <tile id="14">
  <image width="200" height="200" source="piazza-props/shade.png"/>
 </tile>
 <tile id="15">
  <image width="200" height="200" source="piazza-props/light-warm.png"/>
 </tile>
 <tile id="16">
  <image width="138" height="420" source="piazza-props/cypress.png"/>
 </tile>
 <tile id="17">
  <image width="222" height="348" source="piazza-props/lemon-tree.png"/>
 </tile>
 <tile id="18">
  <image width="120" height="138" source="piazza-props/pot-pink.png"/>
 </tile>
 <tile id="19">
  <image width="120" height="138" source="piazza-props/pot-gold.png"/>
 </tile>
 <tile id="20">
  <image width="120" height="138" source="piazza-props/pot-white.png"/>
 </tile>
 <tile id="21">
  <image width="222" height="126" source="piazza-props/shrub-pink.png"/>
 </tile>
 <tile id="22">
  <image width="222" height="126" source="piazza-props/shrub-blue.png"/>
 </tile>
 <tile id="23">
  <image width="452" height="232" source="piazza-props/lawn.png"/>
 </tile>
 <tile id="24">
  <image width="604" height="400" source="piazza-props/mosaic.png"/>
 </tile>
 <tile id="25">
  <image width="136" height="64" source="piazza-props/petals.png"/>
 </tile>
 <tile id="26">
  <image width="828" height="432" source="piazza-props/terrace.png"/>
 </tile>
 <tile id="27">
  <image width="285" height="125" source="piazza-props/planter.png"/>
 </tile>
 <tile id="28">
  <image width="148" height="112" source="piazza-props/candles.png"/>
 </tile>
 <tile id="29">
  <image width="280" height="350" source="piazza-props/lemon-tree-big.png"/>
 </tile>
 <tile id="30">
  <image width="234" height="456" source="piazza-props/lamp-post.png"/>
 </tile>
 <tile id="31">
  <image width="402" height="426" source="piazza-props/table-pink.png"/>
 </tile>
 <tile id="32">
  <image width="402" height="426" source="piazza-props/table-teal.png"/>
 </tile>
 <tile id="33">
  <image width="330" height="276" source="piazza-props/scooter.png"/>
 </tile>
 <tile id="34">
  <image width="408" height="522" source="piazza-props/gelato-cart.png"/>
 </tile>
 <tile id="35">
  <image width="180" height="108" source="piazza-props/bench.png"/>
 </tile>
 <tile id="36">
  <image width="114" height="168" source="piazza-props/cat.png"/>
 </tile>
 <tile id="37">
  <image width="108" height="102" source="piazza-props/cat-tail-0.png"/>
  <animation>
   <frame tileid="37" duration="220"/>
   <frame tileid="38" duration="220"/>
   <frame tileid="39" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="39" duration="220"/>
   <frame tileid="38" duration="220"/>
  </animation>
 </tile>
 <tile id="38">
  <image width="108" height="102" source="piazza-props/cat-tail-1.png"/>
 </tile>
 <tile id="39">
  <image width="108" height="102" source="piazza-props/cat-tail-2.png"/>
 </tile>
 <tile id="40">
  <image width="108" height="102" source="piazza-props/cat-tail-3.png"/>
 </tile>
 <tile id="41">
  <image width="68" height="60" source="piazza-props/pigeon.png"/>
 </tile>
 <tile id="42">
  <image width="136" height="116" source="piazza-props/goose.png"/>
 </tile>
 <tile id="43">
  <image width="644" height="232" source="piazza-props/gondola.png"/>
 </tile>
 <tile id="44">
  <image width="64" height="180" source="piazza-props/mooring-pole.png"/>
 </tile>
 <tile id="45">
  <image width="128" height="140" source="piazza-props/reflection.png"/>
 </tile>
 <tile id="46">
  <image width="565" height="530" source="piazza-props/fountain.png"/>
 </tile>
 <tile id="47">
  <image width="344" height="224" source="piazza-props/fountain-water-0.png"/>
  <animation>
   <frame tileid="47" duration="130"/>
   <frame tileid="48" duration="130"/>
   <frame tileid="49" duration="130"/>
   <frame tileid="50" duration="130"/>
  </animation>
 </tile>
 <tile id="48">
  <image width="344" height="224" source="piazza-props/fountain-water-1.png"/>
 </tile>
 <tile id="49">
  <image width="344" height="224" source="piazza-props/fountain-water-2.png"/>
 </tile>
 <tile id="50">
  <image width="344" height="224" source="piazza-props/fountain-water-3.png"/>
 </tile>
 <tile id="51">
  <image width="748" height="608" source="piazza-props/podium.png"/>
 </tile>
 <tile id="52">
  <image width="918" height="234" source="piazza-props/lantern-string.png"/>
 </tile>
 <tile id="53">
  <image width="618" height="120" source="piazza-props/bunting.png"/>
 </tile>
 <tile id="54">
  <image width="80" height="80" source="piazza-props/flicker-0.png"/>
  <animation>
   <frame tileid="54" duration="200"/>
   <frame tileid="55" duration="200"/>
   <frame tileid="56" duration="200"/>
   <frame tileid="57" duration="200"/>
   <frame tileid="56" duration="200"/>
   <frame tileid="55" duration="200"/>
  </animation>
 </tile>
 <tile id="55">
  <image width="80" height="80" source="piazza-props/flicker-1.png"/>
 </tile>
 <tile id="56">
  <image width="80" height="80" source="piazza-props/flicker-2.png"/>
  <animation>
   <frame tileid="56" duration="240"/>
   <frame tileid="57" duration="240"/>
   <frame tileid="56" duration="240"/>
   <frame tileid="55" duration="240"/>
   <frame tileid="54" duration="240"/>
   <frame tileid="55" duration="240"/>
  </animation>
 </tile>
 <tile id="57">
  <image width="80" height="80" source="piazza-props/flicker-3.png"/>
 </tile>
 <tile id="58">
  <image width="104" height="80" source="piazza-props/fireflies-0.png"/>
  <animation>
   <frame tileid="58" duration="240"/>
   <frame tileid="59" duration="240"/>
   <frame tileid="60" duration="240"/>
   <frame tileid="61" duration="240"/>
   <frame tileid="62" duration="240"/>
   <frame tileid="63" duration="240"/>
  </animation>
 </tile>
 <tile id="59">
  <image width="104" height="80" source="piazza-props/fireflies-1.png"/>
 </tile>
 <tile id="60">
  <image width="104" height="80" source="piazza-props/fireflies-2.png"/>
 </tile>
 <tile id="61">
  <image width="104" height="80" source="piazza-props/fireflies-3.png"/>
  <animation>
   <frame tileid="61" duration="280"/>
   <frame tileid="62" duration="280"/>
   <frame tileid="63" duration="280"/>
   <frame tileid="58" duration="280"/>
   <frame tileid="59" duration="280"/>
   <frame tileid="60" duration="280"/>
  </animation>
 </tile>
 <tile id="62">
  <image width="104" height="80" source="piazza-props/fireflies-4.png"/>
 </tile>
 <tile id="63">
  <image width="104" height="80" source="piazza-props/fireflies-5.png"/>
 </tile>
</tileset>
