<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shrine" tilewidth="16" tileheight="16" tilecount="352" columns="32">
 <image source="shrine.png" width="512" height="176" />
 <tile id="152"><animation><frame tileid="152" duration="80" /><frame tileid="153" duration="80" /><frame tileid="154" duration="80" /><frame tileid="155" duration="80" /></animation></tile>
 <tile id="156"><animation><frame tileid="156" duration="80" /><frame tileid="157" duration="80" /><frame tileid="158" duration="80" /><frame tileid="159" duration="80" /></animation></tile>
 <tile id="160"><animation><frame tileid="160" duration="80" /><frame tileid="161" duration="80" /><frame tileid="162" duration="80" /><frame tileid="163" duration="80" /></animation></tile>
 <tile id="170"><animation><frame tileid="170" duration="80" /><frame tileid="171" duration="80" /><frame tileid="172" duration="80" /><frame tileid="173" duration="80" /></animation></tile>
 <tile id="177"><animation><frame tileid="177" duration="80" /><frame tileid="178" duration="80" /><frame tileid="179" duration="80" /><frame tileid="180" duration="80" /></animation></tile>
 <tile id="182"><animation><frame tileid="182" duration="340" /><frame tileid="183" duration="340" /><frame tileid="184" duration="340" /><frame tileid="185" duration="340" /></animation></tile>
 <tile id="187"><animation><frame tileid="187" duration="340" /><frame tileid="188" duration="340" /><frame tileid="189" duration="340" /><frame tileid="190" duration="340" /></animation></tile>
 <tile id="192"><animation><frame tileid="192" duration="340" /><frame tileid="193" duration="340" /><frame tileid="194" duration="340" /><frame tileid="195" duration="340" /></animation></tile>
 <tile id="196"><animation><frame tileid="196" duration="80" /><frame tileid="197" duration="80" /><frame tileid="198" duration="80" /><frame tileid="199" duration="80" /></animation></tile>
 <tile id="200"><animation><frame tileid="200" duration="340" /><frame tileid="201" duration="340" /><frame tileid="202" duration="340" /><frame tileid="203" duration="340" /></animation></tile>
 <tile id="204"><animation><frame tileid="204" duration="340" /><frame tileid="205" duration="340" /><frame tileid="206" duration="340" /><frame tileid="207" duration="340" /></animation></tile>
 <tile id="208"><animation><frame tileid="208" duration="340" /><frame tileid="209" duration="340" /><frame tileid="210" duration="340" /><frame tileid="211" duration="340" /></animation></tile>
 <tile id="213"><animation><frame tileid="213" duration="340" /><frame tileid="214" duration="340" /><frame tileid="215" duration="340" /><frame tileid="216" duration="340" /></animation></tile>
 <tile id="217"><animation><frame tileid="217" duration="340" /><frame tileid="218" duration="340" /><frame tileid="219" duration="340" /><frame tileid="220" duration="340" /></animation></tile>
 <tile id="222"><animation><frame tileid="222" duration="340" /><frame tileid="223" duration="340" /><frame tileid="224" duration="340" /><frame tileid="225" duration="340" /></animation></tile>
 <tile id="226"><animation><frame tileid="226" duration="340" /><frame tileid="227" duration="340" /><frame tileid="228" duration="340" /><frame tileid="229" duration="340" /></animation></tile>
 <tile id="233"><animation><frame tileid="233" duration="340" /><frame tileid="234" duration="340" /><frame tileid="235" duration="340" /><frame tileid="236" duration="340" /></animation></tile>
 <tile id="240"><animation><frame tileid="240" duration="130" /><frame tileid="241" duration="130" /><frame tileid="242" duration="130" /><frame tileid="243" duration="130" /></animation></tile>
 <tile id="247"><animation><frame tileid="247" duration="130" /><frame tileid="248" duration="130" /><frame tileid="249" duration="130" /><frame tileid="250" duration="130" /></animation></tile>
 <tile id="255"><animation><frame tileid="255" duration="80" /><frame tileid="256" duration="80" /><frame tileid="257" duration="80" /><frame tileid="258" duration="80" /></animation></tile>
 <tile id="259"><animation><frame tileid="259" duration="80" /><frame tileid="260" duration="80" /><frame tileid="261" duration="80" /><frame tileid="262" duration="80" /></animation></tile>
 <tile id="263"><animation><frame tileid="263" duration="80" /><frame tileid="264" duration="80" /><frame tileid="265" duration="80" /><frame tileid="266" duration="80" /></animation></tile>
 <tile id="267"><animation><frame tileid="267" duration="80" /><frame tileid="268" duration="80" /><frame tileid="269" duration="80" /><frame tileid="270" duration="80" /></animation></tile>
 <tile id="271"><animation><frame tileid="271" duration="80" /><frame tileid="272" duration="80" /><frame tileid="273" duration="80" /><frame tileid="274" duration="80" /></animation></tile>
 <tile id="328"><animation><frame tileid="328" duration="240" /><frame tileid="329" duration="240" /><frame tileid="330" duration="240" /><frame tileid="331" duration="240" /></animation></tile>
 <tile id="332"><animation><frame tileid="332" duration="280" /><frame tileid="333" duration="280" /><frame tileid="334" duration="280" /><frame tileid="335" duration="280" /></animation></tile>
 <tile id="336"><animation><frame tileid="336" duration="300" /><frame tileid="337" duration="300" /><frame tileid="338" duration="300" /><frame tileid="339" duration="300" /></animation></tile>
 <tile id="340"><animation><frame tileid="340" duration="320" /><frame tileid="341" duration="320" /><frame tileid="342" duration="320" /><frame tileid="343" duration="320" /></animation></tile>
 <tile id="344"><animation><frame tileid="344" duration="340" /><frame tileid="345" duration="340" /><frame tileid="346" duration="340" /><frame tileid="347" duration="340" /></animation></tile>
</tileset>
