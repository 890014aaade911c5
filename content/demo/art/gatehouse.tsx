<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gatehouse" tilewidth="16" tileheight="16" tilecount="384" columns="32">
 <image source="gatehouse.png" width="512" height="192" />
 <tile id="211"><animation><frame tileid="211" duration="260" /><frame tileid="212" duration="260" /><frame tileid="213" duration="260" /><frame tileid="214" duration="260" /></animation></tile>
 <tile id="215"><animation><frame tileid="215" duration="260" /><frame tileid="216" duration="260" /><frame tileid="217" duration="260" /><frame tileid="218" duration="260" /></animation></tile>
 <tile id="219"><animation><frame tileid="219" duration="260" /><frame tileid="220" duration="260" /><frame tileid="221" duration="260" /><frame tileid="222" duration="260" /></animation></tile>
 <tile id="226"><animation><frame tileid="226" duration="260" /><frame tileid="227" duration="260" /><frame tileid="228" duration="260" /><frame tileid="229" duration="260" /></animation></tile>
 <tile id="230"><animation><frame tileid="230" duration="260" /><frame tileid="231" duration="260" /><frame tileid="232" duration="260" /><frame tileid="233" duration="260" /></animation></tile>
 <tile id="234"><animation><frame tileid="234" duration="260" /><frame tileid="235" duration="260" /><frame tileid="236" duration="260" /><frame tileid="237" duration="260" /></animation></tile>
 <tile id="241"><animation><frame tileid="241" duration="260" /><frame tileid="242" duration="260" /><frame tileid="243" duration="260" /><frame tileid="244" duration="260" /></animation></tile>
 <tile id="245"><animation><frame tileid="245" duration="260" /><frame tileid="246" duration="260" /><frame tileid="247" duration="260" /><frame tileid="248" duration="260" /></animation></tile>
 <tile id="249"><animation><frame tileid="249" duration="260" /><frame tileid="250" duration="260" /><frame tileid="251" duration="260" /><frame tileid="252" duration="260" /></animation></tile>
 <tile id="256"><animation><frame tileid="256" duration="110" /><frame tileid="257" duration="110" /><frame tileid="258" duration="110" /><frame tileid="259" duration="110" /></animation></tile>
 <tile id="260"><animation><frame tileid="260" duration="110" /><frame tileid="261" duration="110" /><frame tileid="262" duration="110" /><frame tileid="263" duration="110" /></animation></tile>
 <tile id="264"><animation><frame tileid="264" duration="110" /><frame tileid="265" duration="110" /><frame tileid="266" duration="110" /><frame tileid="267" duration="110" /></animation></tile>
 <tile id="268"><animation><frame tileid="268" duration="110" /><frame tileid="269" duration="110" /><frame tileid="270" duration="110" /><frame tileid="271" duration="110" /></animation></tile>
 <tile id="274"><animation><frame tileid="274" duration="110" /><frame tileid="275" duration="110" /><frame tileid="276" duration="110" /><frame tileid="277" duration="110" /></animation></tile>
 <tile id="278"><animation><frame tileid="278" duration="110" /><frame tileid="279" duration="110" /><frame tileid="280" duration="110" /><frame tileid="281" duration="110" /></animation></tile>
 <tile id="355"><properties><property name="ladder" type="bool" value="true" /></properties></tile>
 <tile id="356"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="357"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="358"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="359"><animation><frame tileid="359" duration="260" /><frame tileid="360" duration="260" /><frame tileid="361" duration="260" /><frame tileid="362" duration="260" /></animation></tile>
 <tile id="363"><animation><frame tileid="363" duration="240" /><frame tileid="364" duration="240" /><frame tileid="365" duration="240" /><frame tileid="366" duration="240" /></animation></tile>
</tileset>
