<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="well" tilewidth="16" tileheight="16" tilecount="192" columns="32">
 <image source="well.png" width="512" height="96" />
 <tile id="98"><animation><frame tileid="98" duration="110" /><frame tileid="99" duration="110" /><frame tileid="100" duration="110" /><frame tileid="101" duration="110" /></animation></tile>
 <tile id="103"><animation><frame tileid="103" duration="110" /><frame tileid="104" duration="110" /><frame tileid="105" duration="110" /><frame tileid="106" duration="110" /></animation></tile>
 <tile id="107"><animation><frame tileid="107" duration="110" /><frame tileid="108" duration="110" /><frame tileid="109" duration="110" /><frame tileid="110" duration="110" /></animation></tile>
 <tile id="164"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="165"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="166"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="167"><animation><frame tileid="167" duration="240" /><frame tileid="168" duration="240" /><frame tileid="169" duration="240" /><frame tileid="170" duration="240" /></animation></tile>
 <tile id="171"><animation><frame tileid="171" duration="280" /><frame tileid="172" duration="280" /><frame tileid="173" duration="280" /><frame tileid="174" duration="280" /></animation></tile>
 <tile id="175"><animation><frame tileid="175" duration="320" /><frame tileid="176" duration="320" /><frame tileid="177" duration="320" /><frame tileid="178" duration="320" /></animation></tile>
 <tile id="179"><animation><frame tileid="179" duration="260" /><frame tileid="180" duration="260" /><frame tileid="181" duration="260" /><frame tileid="182" duration="260" /></animation></tile>
</tileset>
