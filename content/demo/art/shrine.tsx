<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shrine" tilewidth="16" tileheight="16" tilecount="384" columns="32">
 <image source="shrine.png" width="512" height="192" />
 <tile id="152"><animation><frame tileid="152" duration="80" /><frame tileid="153" duration="80" /><frame tileid="154" duration="80" /><frame tileid="155" duration="80" /></animation></tile>
 <tile id="156"><animation><frame tileid="156" duration="80" /><frame tileid="157" duration="80" /><frame tileid="158" duration="80" /><frame tileid="159" duration="80" /></animation></tile>
 <tile id="160"><animation><frame tileid="160" duration="80" /><frame tileid="161" duration="80" /><frame tileid="162" duration="80" /><frame tileid="163" duration="80" /></animation></tile>
 <tile id="164"><animation><frame tileid="164" duration="80" /><frame tileid="165" duration="80" /><frame tileid="166" duration="80" /><frame tileid="167" duration="80" /></animation></tile>
 <tile id="168"><animation><frame tileid="168" duration="80" /><frame tileid="169" duration="80" /><frame tileid="170" duration="80" /><frame tileid="171" duration="80" /></animation></tile>
 <tile id="172"><animation><frame tileid="172" duration="80" /><frame tileid="173" duration="80" /><frame tileid="174" duration="80" /><frame tileid="175" duration="80" /></animation></tile>
 <tile id="176"><animation><frame tileid="176" duration="80" /><frame tileid="177" duration="80" /><frame tileid="178" duration="80" /><frame tileid="179" duration="80" /></animation></tile>
 <tile id="180"><animation><frame tileid="180" duration="80" /><frame tileid="181" duration="80" /><frame tileid="182" duration="80" /><frame tileid="183" duration="80" /></animation></tile>
 <tile id="196"><animation><frame tileid="196" duration="340" /><frame tileid="197" duration="340" /><frame tileid="198" duration="340" /><frame tileid="199" duration="340" /></animation></tile>
 <tile id="201"><animation><frame tileid="201" duration="340" /><frame tileid="202" duration="340" /><frame tileid="203" duration="340" /><frame tileid="204" duration="340" /></animation></tile>
 <tile id="206"><animation><frame tileid="206" duration="340" /><frame tileid="207" duration="340" /><frame tileid="208" duration="340" /><frame tileid="209" duration="340" /></animation></tile>
 <tile id="210"><animation><frame tileid="210" duration="340" /><frame tileid="211" duration="340" /><frame tileid="212" duration="340" /><frame tileid="213" duration="340" /></animation></tile>
 <tile id="214"><animation><frame tileid="214" duration="340" /><frame tileid="215" duration="340" /><frame tileid="216" duration="340" /><frame tileid="217" duration="340" /></animation></tile>
 <tile id="218"><animation><frame tileid="218" duration="340" /><frame tileid="219" duration="340" /><frame tileid="220" duration="340" /><frame tileid="221" duration="340" /></animation></tile>
 <tile id="222"><animation><frame tileid="222" duration="340" /><frame tileid="223" duration="340" /><frame tileid="224" duration="340" /><frame tileid="225" duration="340" /></animation></tile>
 <tile id="227"><animation><frame tileid="227" duration="340" /><frame tileid="228" duration="340" /><frame tileid="229" duration="340" /><frame tileid="230" duration="340" /></animation></tile>
 <tile id="231"><animation><frame tileid="231" duration="340" /><frame tileid="232" duration="340" /><frame tileid="233" duration="340" /><frame tileid="234" duration="340" /></animation></tile>
 <tile id="236"><animation><frame tileid="236" duration="340" /><frame tileid="237" duration="340" /><frame tileid="238" duration="340" /><frame tileid="239" duration="340" /></animation></tile>
 <tile id="240"><animation><frame tileid="240" duration="340" /><frame tileid="241" duration="340" /><frame tileid="242" duration="340" /><frame tileid="243" duration="340" /></animation></tile>
 <tile id="247"><animation><frame tileid="247" duration="340" /><frame tileid="248" duration="340" /><frame tileid="249" duration="340" /><frame tileid="250" duration="340" /></animation></tile>
 <tile id="254"><animation><frame tileid="254" duration="130" /><frame tileid="255" duration="130" /><frame tileid="256" duration="130" /><frame tileid="257" duration="130" /></animation></tile>
 <tile id="261"><animation><frame tileid="261" duration="130" /><frame tileid="262" duration="130" /><frame tileid="263" duration="130" /><frame tileid="264" duration="130" /></animation></tile>
 <tile id="322"><animation><frame tileid="322" duration="240" /><frame tileid="323" duration="240" /><frame tileid="324" duration="240" /><frame tileid="325" duration="240" /></animation></tile>
 <tile id="326"><animation><frame tileid="326" duration="280" /><frame tileid="327" duration="280" /><frame tileid="328" duration="280" /><frame tileid="329" duration="280" /></animation></tile>
 <tile id="330"><animation><frame tileid="330" duration="300" /><frame tileid="331" duration="300" /><frame tileid="332" duration="300" /><frame tileid="333" duration="300" /></animation></tile>
 <tile id="334"><animation><frame tileid="334" duration="320" /><frame tileid="335" duration="320" /><frame tileid="336" duration="320" /><frame tileid="337" duration="320" /></animation></tile>
 <tile id="338"><animation><frame tileid="338" duration="340" /><frame tileid="339" duration="340" /><frame tileid="340" duration="340" /><frame tileid="341" duration="340" /></animation></tile>
</tileset>
