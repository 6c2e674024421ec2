<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="park-props" tilewidth="720" tileheight="568" tilecount="83" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="200" height="200" source="park-props/light.png"/>
 </tile>
 <tile id="1">
  <image width="200" height="200" source="park-props/shade.png"/>
 </tile>
 <tile id="2">
  <image width="204" height="204" source="park-props/sunlight.png"/>
 </tile>
 <tile id="3">
  <image width="248" height="248" source="park-props/sun.png"/>
 </tile>
 <tile id="4">
  <image width="264" height="108" source="park-props/cloud.png"/>
 </tile>
 <tile id="5">
  <image width="448" height="236" source="park-props/spires.png"/>
 </tile>
 <tile id="6">
  <image width="720" height="126" source="park-props/treeline.png"/>
 </tile>
 <tile id="7">
  <image width="480" height="80" source="park-props/hedge.png"/>
 </tile>
 <tile id="8">
  <image width="390" height="465" source="park-props/beech.png"/>
 </tile>
 <tile id="9">
  <image width="390" height="470" source="park-props/beech-dark.png"/>
 </tile>
 <tile id="10">
  <image width="374" height="451" source="park-props/beech-copper.png"/>
 </tile>
 <tile id="11">
  <image width="156" height="104" source="park-props/shrub-pink.png"/>
 </tile>
 <tile id="12">
  <image width="156" height="104" source="park-props/shrub-white.png"/>
 </tile>
 <tile id="13">
  <image width="156" height="104" source="park-props/shrub-lilac.png"/>
 </tile>
 <tile id="14">
  <image width="272" height="128" source="park-props/flower-bed.png"/>
 </tile>
 <tile id="15">
  <image width="76" height="60" source="park-props/daisies.png"/>
 </tile>
 <tile id="16">
  <image width="80" height="72" source="park-props/poppies.png"/>
 </tile>
 <tile id="17">
  <image width="636" height="568" source="park-props/lake.png"/>
 </tile>
 <tile id="18">
  <image width="80" height="116" source="park-props/reeds.png"/>
 </tile>
 <tile id="19">
  <image width="88" height="40" source="park-props/ripples-0.png"/>
  <animation>
   <frame tileid="19" duration="280"/>
   <frame tileid="20" duration="280"/>
   <frame tileid="21" duration="280"/>
   <frame tileid="22" duration="280"/>
   <frame tileid="21" duration="280"/>
   <frame tileid="20" duration="280"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="88" height="40" source="park-props/ripples-1.png"/>
  <animation>
   <frame tileid="20" duration="280"/>
   <frame tileid="21" duration="280"/>
   <frame tileid="22" duration="280"/>
   <frame tileid="21" duration="280"/>
   <frame tileid="20" duration="280"/>
   <frame tileid="19" duration="280"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="88" height="40" source="park-props/ripples-2.png"/>
  <animation>
   <frame tileid="21" duration="280"/>
   <frame tileid="22" duration="280"/>
   <frame tileid="21" duration="280"/>
   <frame tileid="20" duration="280"/>
   <frame tileid="19" duration="280"/>
   <frame tileid="20" duration="280"/>
  </animation>
 </tile>
 <tile id="22">
  <image width="88" height="40" source="park-props/ripples-3.png"/>
  <animation>
   <frame tileid="22" duration="280"/>
   <frame tileid="21" duration="280"/>
   <frame tileid="20" duration="280"/>
   <frame tileid="19" duration="280"/>
   <frame tileid="20" duration="280"/>
   <frame tileid="21" duration="280"/>
  </animation>
 </tile>
 <tile id="23">
  <image width="124" height="88" source="park-props/duck-0.png"/>
  <animation>
   <frame tileid="23" duration="340"/>
   <frame tileid="24" duration="340"/>
   <frame tileid="25" duration="340"/>
   <frame tileid="24" duration="340"/>
  </animation>
 </tile>
 <tile id="24">
  <image width="124" height="88" source="park-props/duck-1.png"/>
  <animation>
   <frame tileid="24" duration="340"/>
   <frame tileid="25" duration="340"/>
   <frame tileid="24" duration="340"/>
   <frame tileid="23" duration="340"/>
  </animation>
 </tile>
 <tile id="25">
  <image width="124" height="88" source="park-props/duck-2.png"/>
  <animation>
   <frame tileid="25" duration="340"/>
   <frame tileid="24" duration="340"/>
   <frame tileid="23" duration="340"/>
   <frame tileid="24" duration="340"/>
  </animation>
 </tile>
 <tile id="26">
  <image width="88" height="64" source="park-props/duckling-0.png"/>
  <animation>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="27" duration="260"/>
  </animation>
 </tile>
 <tile id="27">
  <image width="88" height="64" source="park-props/duckling-1.png"/>
  <animation>
   <frame tileid="27" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="26" duration="260"/>
  </animation>
 </tile>
 <tile id="28">
  <image width="88" height="64" source="park-props/duckling-2.png"/>
  <animation>
   <frame tileid="28" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
  </animation>
 </tile>
 <tile id="29">
  <image width="264" height="176" source="park-props/rowing-boat-0.png"/>
  <animation>
   <frame tileid="29" duration="520"/>
   <frame tileid="30" duration="520"/>
   <frame tileid="31" duration="520"/>
   <frame tileid="30" duration="520"/>
  </animation>
 </tile>
 <tile id="30">
  <image width="264" height="176" source="park-props/rowing-boat-1.png"/>
 </tile>
 <tile id="31">
  <image width="264" height="176" source="park-props/rowing-boat-2.png"/>
 </tile>
 <tile id="32">
  <image width="496" height="92" source="park-props/bunting-0.png"/>
  <animation>
   <frame tileid="32" duration="330"/>
   <frame tileid="33" duration="330"/>
   <frame tileid="34" duration="330"/>
   <frame tileid="33" duration="330"/>
  </animation>
 </tile>
 <tile id="33">
  <image width="496" height="92" source="park-props/bunting-1.png"/>
  <animation>
   <frame tileid="33" duration="330"/>
   <frame tileid="34" duration="330"/>
   <frame tileid="33" duration="330"/>
   <frame tileid="32" duration="330"/>
  </animation>
 </tile>
 <tile id="34">
  <image width="496" height="92" source="park-props/bunting-2.png"/>
  <animation>
   <frame tileid="34" duration="330"/>
   <frame tileid="33" duration="330"/>
   <frame tileid="32" duration="330"/>
   <frame tileid="33" duration="330"/>
  </animation>
 </tile>
 <tile id="35">
  <image width="368" height="464" source="park-props/bandstand.png"/>
 </tile>
 <tile id="36">
  <image width="104" height="100" source="park-props/notes-0.png"/>
  <animation>
   <frame tileid="36" duration="300"/>
   <frame tileid="37" duration="300"/>
   <frame tileid="38" duration="300"/>
   <frame tileid="39" duration="300"/>
  </animation>
 </tile>
 <tile id="37">
  <image width="104" height="100" source="park-props/notes-1.png"/>
 </tile>
 <tile id="38">
  <image width="104" height="100" source="park-props/notes-2.png"/>
 </tile>
 <tile id="39">
  <image width="104" height="100" source="park-props/notes-3.png"/>
 </tile>
 <tile id="40">
  <image width="352" height="296" source="park-props/kiosk.png"/>
 </tile>
 <tile id="41">
  <image width="200" height="140" source="park-props/bicycle-red.png"/>
 </tile>
 <tile id="42">
  <image width="200" height="140" source="park-props/bicycle-blue.png"/>
 </tile>
 <tile id="43">
  <image width="280" height="168" source="park-props/picnic-red.png"/>
 </tile>
 <tile id="44">
  <image width="280" height="168" source="park-props/picnic-blue.png"/>
 </tile>
 <tile id="45">
  <image width="180" height="108" source="park-props/bench.png"/>
 </tile>
 <tile id="46">
  <image width="160" height="200" source="park-props/kite-red-0.png"/>
  <animation>
   <frame tileid="46" duration="380"/>
   <frame tileid="47" duration="380"/>
   <frame tileid="48" duration="380"/>
   <frame tileid="47" duration="380"/>
  </animation>
 </tile>
 <tile id="47">
  <image width="160" height="200" source="park-props/kite-red-1.png"/>
 </tile>
 <tile id="48">
  <image width="160" height="200" source="park-props/kite-red-2.png"/>
 </tile>
 <tile id="49">
  <image width="160" height="200" source="park-props/kite-violet-0.png"/>
  <animation>
   <frame tileid="49" duration="430"/>
   <frame tileid="50" duration="430"/>
   <frame tileid="51" duration="430"/>
   <frame tileid="50" duration="430"/>
  </animation>
 </tile>
 <tile id="50">
  <image width="160" height="200" source="park-props/kite-violet-1.png"/>
 </tile>
 <tile id="51">
  <image width="160" height="200" source="park-props/kite-violet-2.png"/>
 </tile>
 <tile id="52">
  <image width="68" height="64" source="park-props/butterfly-gold-0.png"/>
  <animation>
   <frame tileid="52" duration="170"/>
   <frame tileid="53" duration="170"/>
   <frame tileid="54" duration="170"/>
   <frame tileid="53" duration="170"/>
  </animation>
 </tile>
 <tile id="53">
  <image width="68" height="64" source="park-props/butterfly-gold-1.png"/>
  <animation>
   <frame tileid="53" duration="170"/>
   <frame tileid="54" duration="170"/>
   <frame tileid="53" duration="170"/>
   <frame tileid="52" duration="170"/>
  </animation>
 </tile>
 <tile id="54">
  <image width="68" height="64" source="park-props/butterfly-gold-2.png"/>
  <animation>
   <frame tileid="54" duration="170"/>
   <frame tileid="53" duration="170"/>
   <frame tileid="52" duration="170"/>
   <frame tileid="53" duration="170"/>
  </animation>
 </tile>
 <tile id="55">
  <image width="68" height="64" source="park-props/butterfly-blue-0.png"/>
  <animation>
   <frame tileid="55" duration="170"/>
   <frame tileid="56" duration="170"/>
   <frame tileid="57" duration="170"/>
   <frame tileid="56" duration="170"/>
  </animation>
 </tile>
 <tile id="56">
  <image width="68" height="64" source="park-props/butterfly-blue-1.png"/>
  <animation>
   <frame tileid="56" duration="170"/>
   <frame tileid="57" duration="170"/>
   <frame tileid="56" duration="170"/>
   <frame tileid="55" duration="170"/>
  </animation>
 </tile>
 <tile id="57">
  <image width="68" height="64" source="park-props/butterfly-blue-2.png"/>
  <animation>
   <frame tileid="57" duration="170"/>
   <frame tileid="56" duration="170"/>
   <frame tileid="55" duration="170"/>
   <frame tileid="56" duration="170"/>
  </animation>
 </tile>
 <tile id="58">
  <image width="424" height="288" source="park-props/gate.png"/>
 </tile>
 <tile id="59">
  <image width="271" height="161" source="park-props/rain-cloud.png"/>
 </tile>
 <tile id="60">
  <image width="228" height="196" source="park-props/rain-0.png"/>
  <animation>
   <frame tileid="60" duration="140"/>
   <frame tileid="61" duration="140"/>
   <frame tileid="62" duration="140"/>
   <frame tileid="63" duration="140"/>
  </animation>
 </tile>
 <tile id="61">
  <image width="228" height="196" source="park-props/rain-1.png"/>
 </tile>
 <tile id="62">
  <image width="228" height="196" source="park-props/rain-2.png"/>
 </tile>
 <tile id="63">
  <image width="228" height="196" source="park-props/rain-3.png"/>
 </tile>
 <tile id="64">
  <image width="124" height="112" source="park-props/umbrella.png"/>
 </tile>
 <tile id="65">
  <image width="64" height="336" source="park-props/flagpole.png"/>
 </tile>
 <tile id="66">
  <image width="112" height="100" source="park-props/flag-0.png"/>
  <animation>
   <frame tileid="66" duration="220"/>
   <frame tileid="67" duration="220"/>
   <frame tileid="68" duration="220"/>
   <frame tileid="69" duration="220"/>
  </animation>
 </tile>
 <tile id="67">
  <image width="112" height="100" source="park-props/flag-1.png"/>
 </tile>
 <tile id="68">
  <image width="112" height="100" source="park-props/flag-2.png"/>
 </tile>
 <tile id="69">
  <image width="112" height="100" source="park-props/flag-3.png"/>
 </tile>
 <tile id="70">
  <image width="84" height="252" source="park-props/lamp-post.png"/>
 </tile>
 <tile id="71">
  <image width="64" height="64" source="park-props/ball.png"/>
 </tile>
 <tile id="72">
  <image width="112" height="76" source="park-props/hedgehog.png"/>
 </tile>
 <tile id="73">
  <image width="459" height="174" source="park-props/meadow.png"/>
 </tile>
 <tile id="74">
  <image width="459" height="174" source="park-props/long-grass.png"/>
 </tile>
 <tile id="75">
  <image width="136" height="104" source="park-props/jetty.png"/>
 </tile>
 <tile id="76">
  <image width="480" height="104" source="park-props/fence.png"/>
 </tile>
 <tile id="77">
  <image width="280" height="100" source="park-props/border.png"/>
 </tile>
 <tile id="78">
  <image width="56" height="416" source="park-props/pole.png"/>
 </tile>
 <tile id="79">
  <image width="120" height="280" source="park-props/kite-line.png"/>
 </tile>
 <tile id="80">
  <image width="112" height="192" source="park-props/balloons.png"/>
 </tile>
 <tile id="81">
  <image width="92" height="72" source="park-props/toadstools.png"/>
 </tile>
 <tile id="82">
  <image width="96" height="116" source="park-props/rabbit.png"/>
 </tile>
</tileset>
