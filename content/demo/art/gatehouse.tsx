<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gatehouse" tilewidth="16" tileheight="16" tilecount="384" columns="32">
 <image source="gatehouse.png" width="512" height="192" />
 <tile id="213"><animation><frame tileid="213" duration="260" /><frame tileid="214" duration="260" /><frame tileid="215" duration="260" /><frame tileid="216" duration="260" /></animation></tile>
 <tile id="217"><animation><frame tileid="217" duration="260" /><frame tileid="218" duration="260" /><frame tileid="219" duration="260" /><frame tileid="220" duration="260" /></animation></tile>
 <tile id="221"><animation><frame tileid="221" duration="260" /><frame tileid="222" duration="260" /><frame tileid="223" duration="260" /><frame tileid="224" duration="260" /></animation></tile>
 <tile id="228"><animation><frame tileid="228" duration="260" /><frame tileid="229" duration="260" /><frame tileid="230" duration="260" /><frame tileid="231" duration="260" /></animation></tile>
 <tile id="232"><animation><frame tileid="232" duration="260" /><frame tileid="233" duration="260" /><frame tileid="234" duration="260" /><frame tileid="235" duration="260" /></animation></tile>
 <tile id="236"><animation><frame tileid="236" duration="260" /><frame tileid="237" duration="260" /><frame tileid="238" duration="260" /><frame tileid="239" duration="260" /></animation></tile>
 <tile id="243"><animation><frame tileid="243" duration="260" /><frame tileid="244" duration="260" /><frame tileid="245" duration="260" /><frame tileid="246" duration="260" /></animation></tile>
 <tile id="247"><animation><frame tileid="247" duration="260" /><frame tileid="248" duration="260" /><frame tileid="249" duration="260" /><frame tileid="250" duration="260" /></animation></tile>
 <tile id="251"><animation><frame tileid="251" duration="260" /><frame tileid="252" duration="260" /><frame tileid="253" duration="260" /><frame tileid="254" duration="260" /></animation></tile>
 <tile id="258"><animation><frame tileid="258" duration="110" /><frame tileid="259" duration="110" /><frame tileid="260" duration="110" /><frame tileid="261" duration="110" /></animation></tile>
 <tile id="262"><animation><frame tileid="262" duration="110" /><frame tileid="263" duration="110" /><frame tileid="264" duration="110" /><frame tileid="265" duration="110" /></animation></tile>
 <tile id="266"><animation><frame tileid="266" duration="110" /><frame tileid="267" duration="110" /><frame tileid="268" duration="110" /><frame tileid="269" duration="110" /></animation></tile>
 <tile id="270"><animation><frame tileid="270" duration="110" /><frame tileid="271" duration="110" /><frame tileid="272" duration="110" /><frame tileid="273" duration="110" /></animation></tile>
 <tile id="276"><animation><frame tileid="276" duration="110" /><frame tileid="277" duration="110" /><frame tileid="278" duration="110" /><frame tileid="279" duration="110" /></animation></tile>
 <tile id="280"><animation><frame tileid="280" duration="110" /><frame tileid="281" duration="110" /><frame tileid="282" duration="110" /><frame tileid="283" duration="110" /></animation></tile>
 <tile id="352"><properties><property name="ladder" type="bool" value="true" /></properties></tile>
 <tile id="353"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="354"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="355"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="356"><animation><frame tileid="356" duration="260" /><frame tileid="357" duration="260" /><frame tileid="358" duration="260" /><frame tileid="359" duration="260" /></animation></tile>
 <tile id="360"><animation><frame tileid="360" duration="240" /><frame tileid="361" duration="240" /><frame tileid="362" duration="240" /><frame tileid="363" duration="240" /></animation></tile>
</tileset>
