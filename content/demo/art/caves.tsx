<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves" tilewidth="16" tileheight="16" tilecount="608" columns="32">
 <image source="caves.png" width="512" height="304" />
 <tile id="88"><animation><frame tileid="88" duration="80" /><frame tileid="89" duration="80" /><frame tileid="90" duration="80" /><frame tileid="91" duration="80" /></animation></tile>
 <tile id="92"><animation><frame tileid="92" duration="80" /><frame tileid="93" duration="80" /><frame tileid="94" duration="80" /><frame tileid="95" duration="80" /></animation></tile>
 <tile id="96"><animation><frame tileid="96" duration="80" /><frame tileid="97" duration="80" /><frame tileid="98" duration="80" /><frame tileid="99" duration="80" /></animation></tile>
 <tile id="100"><animation><frame tileid="100" duration="80" /><frame tileid="101" duration="80" /><frame tileid="102" duration="80" /><frame tileid="103" duration="80" /></animation></tile>
 <tile id="104"><animation><frame tileid="104" duration="80" /><frame tileid="105" duration="80" /><frame tileid="106" duration="80" /><frame tileid="107" duration="80" /></animation></tile>
 <tile id="108"><animation><frame tileid="108" duration="80" /><frame tileid="109" duration="80" /><frame tileid="110" duration="80" /><frame tileid="111" duration="80" /></animation></tile>
 <tile id="121"><animation><frame tileid="121" duration="80" /><frame tileid="122" duration="80" /><frame tileid="123" duration="80" /><frame tileid="124" duration="80" /></animation></tile>
 <tile id="125"><animation><frame tileid="125" duration="80" /><frame tileid="126" duration="80" /><frame tileid="127" duration="80" /><frame tileid="128" duration="80" /></animation></tile>
 <tile id="129"><animation><frame tileid="129" duration="80" /><frame tileid="130" duration="80" /><frame tileid="131" duration="80" /><frame tileid="132" duration="80" /></animation></tile>
 <tile id="133"><animation><frame tileid="133" duration="80" /><frame tileid="134" duration="80" /><frame tileid="135" duration="80" /><frame tileid="136" duration="80" /></animation></tile>
 <tile id="137"><animation><frame tileid="137" duration="80" /><frame tileid="138" duration="80" /><frame tileid="139" duration="80" /><frame tileid="140" duration="80" /></animation></tile>
 <tile id="143"><animation><frame tileid="143" duration="80" /><frame tileid="144" duration="80" /><frame tileid="145" duration="80" /><frame tileid="146" duration="80" /></animation></tile>
 <tile id="147"><animation><frame tileid="147" duration="80" /><frame tileid="148" duration="80" /><frame tileid="149" duration="80" /><frame tileid="150" duration="80" /></animation></tile>
 <tile id="151"><animation><frame tileid="151" duration="80" /><frame tileid="152" duration="80" /><frame tileid="153" duration="80" /><frame tileid="154" duration="80" /></animation></tile>
 <tile id="155"><animation><frame tileid="155" duration="80" /><frame tileid="156" duration="80" /><frame tileid="157" duration="80" /><frame tileid="158" duration="80" /></animation></tile>
 <tile id="159"><animation><frame tileid="159" duration="80" /><frame tileid="160" duration="80" /><frame tileid="161" duration="80" /><frame tileid="162" duration="80" /></animation></tile>
 <tile id="163"><animation><frame tileid="163" duration="80" /><frame tileid="164" duration="80" /><frame tileid="165" duration="80" /><frame tileid="166" duration="80" /></animation></tile>
 <tile id="167"><animation><frame tileid="167" duration="80" /><frame tileid="168" duration="80" /><frame tileid="169" duration="80" /><frame tileid="170" duration="80" /></animation></tile>
 <tile id="171"><animation><frame tileid="171" duration="80" /><frame tileid="172" duration="80" /><frame tileid="173" duration="80" /><frame tileid="174" duration="80" /></animation></tile>
 <tile id="175"><animation><frame tileid="175" duration="80" /><frame tileid="176" duration="80" /><frame tileid="177" duration="80" /><frame tileid="178" duration="80" /></animation></tile>
 <tile id="179"><animation><frame tileid="179" duration="80" /><frame tileid="180" duration="80" /><frame tileid="181" duration="80" /><frame tileid="182" duration="80" /></animation></tile>
 <tile id="191"><animation><frame tileid="191" duration="340" /><frame tileid="192" duration="340" /><frame tileid="193" duration="340" /><frame tileid="194" duration="340" /></animation></tile>
 <tile id="195"><animation><frame tileid="195" duration="340" /><frame tileid="196" duration="340" /><frame tileid="197" duration="340" /><frame tileid="198" duration="340" /></animation></tile>
 <tile id="200"><animation><frame tileid="200" duration="340" /><frame tileid="201" duration="340" /><frame tileid="202" duration="340" /><frame tileid="203" duration="340" /></animation></tile>
 <tile id="204"><animation><frame tileid="204" duration="340" /><frame tileid="205" duration="340" /><frame tileid="206" duration="340" /><frame tileid="207" duration="340" /></animation></tile>
 <tile id="208"><animation><frame tileid="208" duration="340" /><frame tileid="209" duration="340" /><frame tileid="210" duration="340" /><frame tileid="211" duration="340" /></animation></tile>
 <tile id="212"><animation><frame tileid="212" duration="340" /><frame tileid="213" duration="340" /><frame tileid="214" duration="340" /><frame tileid="215" duration="340" /></animation></tile>
 <tile id="217"><animation><frame tileid="217" duration="340" /><frame tileid="218" duration="340" /><frame tileid="219" duration="340" /><frame tileid="220" duration="340" /></animation></tile>
 <tile id="221"><animation><frame tileid="221" duration="340" /><frame tileid="222" duration="340" /><frame tileid="223" duration="340" /><frame tileid="224" duration="340" /></animation></tile>
 <tile id="225"><animation><frame tileid="225" duration="340" /><frame tileid="226" duration="340" /><frame tileid="227" duration="340" /><frame tileid="228" duration="340" /></animation></tile>
 <tile id="230"><animation><frame tileid="230" duration="340" /><frame tileid="231" duration="340" /><frame tileid="232" duration="340" /><frame tileid="233" duration="340" /></animation></tile>
 <tile id="234"><animation><frame tileid="234" duration="340" /><frame tileid="235" duration="340" /><frame tileid="236" duration="340" /><frame tileid="237" duration="340" /></animation></tile>
 <tile id="238"><animation><frame tileid="238" duration="340" /><frame tileid="239" duration="340" /><frame tileid="240" duration="340" /><frame tileid="241" duration="340" /></animation></tile>
 <tile id="242"><animation><frame tileid="242" duration="340" /><frame tileid="243" duration="340" /><frame tileid="244" duration="340" /><frame tileid="245" duration="340" /></animation></tile>
 <tile id="246"><animation><frame tileid="246" duration="340" /><frame tileid="247" duration="340" /><frame tileid="248" duration="340" /><frame tileid="249" duration="340" /></animation></tile>
 <tile id="251"><animation><frame tileid="251" duration="340" /><frame tileid="252" duration="340" /><frame tileid="253" duration="340" /><frame tileid="254" duration="340" /></animation></tile>
 <tile id="255"><animation><frame tileid="255" duration="340" /><frame tileid="256" duration="340" /><frame tileid="257" duration="340" /><frame tileid="258" duration="340" /></animation></tile>
 <tile id="259"><animation><frame tileid="259" duration="340" /><frame tileid="260" duration="340" /><frame tileid="261" duration="340" /><frame tileid="262" duration="340" /></animation></tile>
 <tile id="263"><animation><frame tileid="263" duration="340" /><frame tileid="264" duration="340" /><frame tileid="265" duration="340" /><frame tileid="266" duration="340" /></animation></tile>
 <tile id="267"><animation><frame tileid="267" duration="340" /><frame tileid="268" duration="340" /><frame tileid="269" duration="340" /><frame tileid="270" duration="340" /></animation></tile>
 <tile id="271"><animation><frame tileid="271" duration="340" /><frame tileid="272" duration="340" /><frame tileid="273" duration="340" /><frame tileid="274" duration="340" /></animation></tile>
 <tile id="276"><animation><frame tileid="276" duration="340" /><frame tileid="277" duration="340" /><frame tileid="278" duration="340" /><frame tileid="279" duration="340" /></animation></tile>
 <tile id="280"><animation><frame tileid="280" duration="340" /><frame tileid="281" duration="340" /><frame tileid="282" duration="340" /><frame tileid="283" duration="340" /></animation></tile>
 <tile id="284"><animation><frame tileid="284" duration="340" /><frame tileid="285" duration="340" /><frame tileid="286" duration="340" /><frame tileid="287" duration="340" /></animation></tile>
 <tile id="289"><animation><frame tileid="289" duration="340" /><frame tileid="290" duration="340" /><frame tileid="291" duration="340" /><frame tileid="292" duration="340" /></animation></tile>
 <tile id="293"><animation><frame tileid="293" duration="340" /><frame tileid="294" duration="340" /><frame tileid="295" duration="340" /><frame tileid="296" duration="340" /></animation></tile>
 <tile id="297"><animation><frame tileid="297" duration="340" /><frame tileid="298" duration="340" /><frame tileid="299" duration="340" /><frame tileid="300" duration="340" /></animation></tile>
 <tile id="303"><animation><frame tileid="303" duration="340" /><frame tileid="304" duration="340" /><frame tileid="305" duration="340" /><frame tileid="306" duration="340" /></animation></tile>
 <tile id="308"><animation><frame tileid="308" duration="340" /><frame tileid="309" duration="340" /><frame tileid="310" duration="340" /><frame tileid="311" duration="340" /></animation></tile>
 <tile id="312"><animation><frame tileid="312" duration="340" /><frame tileid="313" duration="340" /><frame tileid="314" duration="340" /><frame tileid="315" duration="340" /></animation></tile>
 <tile id="316"><animation><frame tileid="316" duration="340" /><frame tileid="317" duration="340" /><frame tileid="318" duration="340" /><frame tileid="319" duration="340" /></animation></tile>
 <tile id="320"><animation><frame tileid="320" duration="340" /><frame tileid="321" duration="340" /><frame tileid="322" duration="340" /><frame tileid="323" duration="340" /></animation></tile>
 <tile id="325"><animation><frame tileid="325" duration="340" /><frame tileid="326" duration="340" /><frame tileid="327" duration="340" /><frame tileid="328" duration="340" /></animation></tile>
 <tile id="493"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="496"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="499"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="504"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="529"><properties><property name="hazard" type="bool" value="true" /></properties><objectgroup><object id="1" x="0" y="0"><polygon points="1,8 15,8 15,16 1,16" /></object></objectgroup></tile>
 <tile id="530"><animation><frame tileid="530" duration="340" /><frame tileid="531" duration="340" /><frame tileid="532" duration="340" /><frame tileid="533" duration="340" /></animation></tile>
 <tile id="534"><animation><frame tileid="534" duration="300" /><frame tileid="535" duration="300" /><frame tileid="536" duration="300" /><frame tileid="537" duration="300" /></animation></tile>
 <tile id="538"><animation><frame tileid="538" duration="320" /><frame tileid="539" duration="320" /><frame tileid="540" duration="320" /><frame tileid="541" duration="320" /></animation></tile>
</tileset>
