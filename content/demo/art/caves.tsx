<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves" tilewidth="16" tileheight="16" tilecount="608" columns="32">
 <image source="caves.png" width="512" height="304" />
 <tile id="88"><animation><frame tileid="88" duration="80" /><frame tileid="89" duration="80" /><frame tileid="90" duration="80" /><frame tileid="91" duration="80" /></animation></tile>
 <tile id="92"><animation><frame tileid="92" duration="80" /><frame tileid="93" duration="80" /><frame tileid="94" duration="80" /><frame tileid="95" duration="80" /></animation></tile>
 <tile id="96"><animation><frame tileid="96" duration="80" /><frame tileid="97" duration="80" /><frame tileid="98" duration="80" /><frame tileid="99" duration="80" /></animation></tile>
 <tile id="108"><animation><frame tileid="108" duration="340" /><frame tileid="109" duration="340" /><frame tileid="110" duration="340" /><frame tileid="111" duration="340" /></animation></tile>
 <tile id="112"><animation><frame tileid="112" duration="340" /><frame tileid="113" duration="340" /><frame tileid="114" duration="340" /><frame tileid="115" duration="340" /></animation></tile>
 <tile id="117"><animation><frame tileid="117" duration="340" /><frame tileid="118" duration="340" /><frame tileid="119" duration="340" /><frame tileid="120" duration="340" /></animation></tile>
 <tile id="121"><animation><frame tileid="121" duration="340" /><frame tileid="122" duration="340" /><frame tileid="123" duration="340" /><frame tileid="124" duration="340" /></animation></tile>
 <tile id="125"><animation><frame tileid="125" duration="340" /><frame tileid="126" duration="340" /><frame tileid="127" duration="340" /><frame tileid="128" duration="340" /></animation></tile>
 <tile id="129"><animation><frame tileid="129" duration="340" /><frame tileid="130" duration="340" /><frame tileid="131" duration="340" /><frame tileid="132" duration="340" /></animation></tile>
 <tile id="134"><animation><frame tileid="134" duration="340" /><frame tileid="135" duration="340" /><frame tileid="136" duration="340" /><frame tileid="137" duration="340" /></animation></tile>
 <tile id="138"><animation><frame tileid="138" duration="340" /><frame tileid="139" duration="340" /><frame tileid="140" duration="340" /><frame tileid="141" duration="340" /></animation></tile>
 <tile id="142"><animation><frame tileid="142" duration="340" /><frame tileid="143" duration="340" /><frame tileid="144" duration="340" /><frame tileid="145" duration="340" /></animation></tile>
 <tile id="147"><animation><frame tileid="147" duration="340" /><frame tileid="148" duration="340" /><frame tileid="149" duration="340" /><frame tileid="150" duration="340" /></animation></tile>
 <tile id="151"><animation><frame tileid="151" duration="340" /><frame tileid="152" duration="340" /><frame tileid="153" duration="340" /><frame tileid="154" duration="340" /></animation></tile>
 <tile id="155"><animation><frame tileid="155" duration="340" /><frame tileid="156" duration="340" /><frame tileid="157" duration="340" /><frame tileid="158" duration="340" /></animation></tile>
 <tile id="159"><animation><frame tileid="159" duration="340" /><frame tileid="160" duration="340" /><frame tileid="161" duration="340" /><frame tileid="162" duration="340" /></animation></tile>
 <tile id="163"><animation><frame tileid="163" duration="340" /><frame tileid="164" duration="340" /><frame tileid="165" duration="340" /><frame tileid="166" duration="340" /></animation></tile>
 <tile id="168"><animation><frame tileid="168" duration="340" /><frame tileid="169" duration="340" /><frame tileid="170" duration="340" /><frame tileid="171" duration="340" /></animation></tile>
 <tile id="172"><animation><frame tileid="172" duration="340" /><frame tileid="173" duration="340" /><frame tileid="174" duration="340" /><frame tileid="175" duration="340" /></animation></tile>
 <tile id="176"><animation><frame tileid="176" duration="340" /><frame tileid="177" duration="340" /><frame tileid="178" duration="340" /><frame tileid="179" duration="340" /></animation></tile>
 <tile id="180"><animation><frame tileid="180" duration="340" /><frame tileid="181" duration="340" /><frame tileid="182" duration="340" /><frame tileid="183" duration="340" /></animation></tile>
 <tile id="184"><animation><frame tileid="184" duration="80" /><frame tileid="185" duration="80" /><frame tileid="186" duration="80" /><frame tileid="187" duration="80" /></animation></tile>
 <tile id="188"><animation><frame tileid="188" duration="80" /><frame tileid="189" duration="80" /><frame tileid="190" duration="80" /><frame tileid="191" duration="80" /></animation></tile>
 <tile id="192"><animation><frame tileid="192" duration="80" /><frame tileid="193" duration="80" /><frame tileid="194" duration="80" /><frame tileid="195" duration="80" /></animation></tile>
 <tile id="196"><animation><frame tileid="196" duration="340" /><frame tileid="197" duration="340" /><frame tileid="198" duration="340" /><frame tileid="199" duration="340" /></animation></tile>
 <tile id="200"><animation><frame tileid="200" duration="340" /><frame tileid="201" duration="340" /><frame tileid="202" duration="340" /><frame tileid="203" duration="340" /></animation></tile>
 <tile id="205"><animation><frame tileid="205" duration="340" /><frame tileid="206" duration="340" /><frame tileid="207" duration="340" /><frame tileid="208" duration="340" /></animation></tile>
 <tile id="209"><animation><frame tileid="209" duration="340" /><frame tileid="210" duration="340" /><frame tileid="211" duration="340" /><frame tileid="212" duration="340" /></animation></tile>
 <tile id="213"><animation><frame tileid="213" duration="340" /><frame tileid="214" duration="340" /><frame tileid="215" duration="340" /><frame tileid="216" duration="340" /></animation></tile>
 <tile id="218"><animation><frame tileid="218" duration="340" /><frame tileid="219" duration="340" /><frame tileid="220" duration="340" /><frame tileid="221" duration="340" /></animation></tile>
 <tile id="222"><animation><frame tileid="222" duration="340" /><frame tileid="223" duration="340" /><frame tileid="224" duration="340" /><frame tileid="225" duration="340" /></animation></tile>
 <tile id="226"><animation><frame tileid="226" duration="340" /><frame tileid="227" duration="340" /><frame tileid="228" duration="340" /><frame tileid="229" duration="340" /></animation></tile>
 <tile id="232"><animation><frame tileid="232" duration="340" /><frame tileid="233" duration="340" /><frame tileid="234" duration="340" /><frame tileid="235" duration="340" /></animation></tile>
 <tile id="237"><animation><frame tileid="237" duration="340" /><frame tileid="238" duration="340" /><frame tileid="239" duration="340" /><frame tileid="240" duration="340" /></animation></tile>
 <tile id="244"><animation><frame tileid="244" duration="340" /><frame tileid="245" duration="340" /><frame tileid="246" duration="340" /><frame tileid="247" duration="340" /></animation></tile>
 <tile id="248"><animation><frame tileid="248" duration="340" /><frame tileid="249" duration="340" /><frame tileid="250" duration="340" /><frame tileid="251" duration="340" /></animation></tile>
 <tile id="252"><animation><frame tileid="252" duration="340" /><frame tileid="253" duration="340" /><frame tileid="254" duration="340" /><frame tileid="255" duration="340" /></animation></tile>
 <tile id="260"><animation><frame tileid="260" duration="340" /><frame tileid="261" duration="340" /><frame tileid="262" duration="340" /><frame tileid="263" duration="340" /></animation></tile>
 <tile id="267"><animation><frame tileid="267" duration="80" /><frame tileid="268" duration="80" /><frame tileid="269" duration="80" /><frame tileid="270" duration="80" /></animation></tile>
 <tile id="271"><animation><frame tileid="271" duration="80" /><frame tileid="272" duration="80" /><frame tileid="273" duration="80" /><frame tileid="274" duration="80" /></animation></tile>
 <tile id="275"><animation><frame tileid="275" duration="80" /><frame tileid="276" duration="80" /><frame tileid="277" duration="80" /><frame tileid="278" duration="80" /></animation></tile>
 <tile id="279"><animation><frame tileid="279" duration="80" /><frame tileid="280" duration="80" /><frame tileid="281" duration="80" /><frame tileid="282" duration="80" /></animation></tile>
 <tile id="283"><animation><frame tileid="283" duration="80" /><frame tileid="284" duration="80" /><frame tileid="285" duration="80" /><frame tileid="286" duration="80" /></animation></tile>
 <tile id="298"><animation><frame tileid="298" duration="80" /><frame tileid="299" duration="80" /><frame tileid="300" duration="80" /><frame tileid="301" duration="80" /></animation></tile>
 <tile id="302"><animation><frame tileid="302" duration="80" /><frame tileid="303" duration="80" /><frame tileid="304" duration="80" /><frame tileid="305" duration="80" /></animation></tile>
 <tile id="306"><animation><frame tileid="306" duration="80" /><frame tileid="307" duration="80" /><frame tileid="308" duration="80" /><frame tileid="309" duration="80" /></animation></tile>
 <tile id="310"><animation><frame tileid="310" duration="80" /><frame tileid="311" duration="80" /><frame tileid="312" duration="80" /><frame tileid="313" duration="80" /></animation></tile>
 <tile id="314"><animation><frame tileid="314" duration="80" /><frame tileid="315" duration="80" /><frame tileid="316" duration="80" /><frame tileid="317" duration="80" /></animation></tile>
 <tile id="321"><animation><frame tileid="321" duration="80" /><frame tileid="322" duration="80" /><frame tileid="323" duration="80" /><frame tileid="324" duration="80" /></animation></tile>
 <tile id="325"><animation><frame tileid="325" duration="80" /><frame tileid="326" duration="80" /><frame tileid="327" duration="80" /><frame tileid="328" duration="80" /></animation></tile>
 <tile id="329"><animation><frame tileid="329" duration="80" /><frame tileid="330" duration="80" /><frame tileid="331" duration="80" /><frame tileid="332" duration="80" /></animation></tile>
 <tile id="333"><animation><frame tileid="333" duration="80" /><frame tileid="334" duration="80" /><frame tileid="335" duration="80" /><frame tileid="336" duration="80" /></animation></tile>
 <tile id="337"><animation><frame tileid="337" duration="80" /><frame tileid="338" duration="80" /><frame tileid="339" duration="80" /><frame tileid="340" duration="80" /></animation></tile>
 <tile id="497"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="500"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="503"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="508"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="533"><properties><property name="hazard" type="bool" value="true" /></properties><objectgroup><object id="1" x="0" y="0"><polygon points="1,8 15,8 15,16 1,16" /></object></objectgroup></tile>
 <tile id="534"><animation><frame tileid="534" duration="340" /><frame tileid="535" duration="340" /><frame tileid="536" duration="340" /><frame tileid="537" duration="340" /></animation></tile>
 <tile id="538"><animation><frame tileid="538" duration="300" /><frame tileid="539" duration="300" /><frame tileid="540" duration="300" /><frame tileid="541" duration="300" /></animation></tile>
 <tile id="542"><animation><frame tileid="542" duration="320" /><frame tileid="543" duration="320" /><frame tileid="544" duration="320" /><frame tileid="545" duration="320" /></animation></tile>
</tileset>
