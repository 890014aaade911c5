<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="well" tilewidth="16" tileheight="16" tilecount="192" columns="32">
 <image source="well.png" width="512" height="96" />
 <tile id="105"><animation><frame tileid="105" duration="110" /><frame tileid="106" duration="110" /><frame tileid="107" duration="110" /><frame tileid="108" duration="110" /></animation></tile>
 <tile id="161"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="162"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="163"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="164"><animation><frame tileid="164" duration="240" /><frame tileid="165" duration="240" /><frame tileid="166" duration="240" /><frame tileid="167" duration="240" /></animation></tile>
 <tile id="168"><animation><frame tileid="168" duration="280" /><frame tileid="169" duration="280" /><frame tileid="170" duration="280" /><frame tileid="171" duration="280" /></animation></tile>
 <tile id="172"><animation><frame tileid="172" duration="320" /><frame tileid="173" duration="320" /><frame tileid="174" duration="320" /><frame tileid="175" duration="320" /></animation></tile>
 <tile id="176"><animation><frame tileid="176" duration="260" /><frame tileid="177" duration="260" /><frame tileid="178" duration="260" /><frame tileid="179" duration="260" /></animation></tile>
</tileset>
