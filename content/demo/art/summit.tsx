<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit" tilewidth="16" tileheight="16" tilecount="128" columns="32">
 <image source="summit.png" width="512" height="64" />
 <tile id="45"><animation><frame tileid="45" duration="170" /><frame tileid="46" duration="170" /><frame tileid="47" duration="170" /><frame tileid="48" duration="170" /></animation></tile>
 <tile id="49"><animation><frame tileid="49" duration="170" /><frame tileid="50" duration="170" /><frame tileid="51" duration="170" /><frame tileid="52" duration="170" /></animation></tile>
 <tile id="102"><animation><frame tileid="102" duration="280" /><frame tileid="103" duration="280" /><frame tileid="104" duration="280" /><frame tileid="105" duration="280" /></animation></tile>
 <tile id="106"><animation><frame tileid="106" duration="240" /><frame tileid="107" duration="240" /><frame tileid="108" duration="240" /><frame tileid="109" duration="240" /></animation></tile>
 <tile id="110"><animation><frame tileid="110" duration="260" /><frame tileid="111" duration="260" /><frame tileid="112" duration="260" /><frame tileid="113" duration="260" /></animation></tile>
 <tile id="114"><animation><frame tileid="114" duration="320" /><frame tileid="115" duration="320" /><frame tileid="116" duration="320" /><frame tileid="117" duration="320" /></animation></tile>
</tileset>
