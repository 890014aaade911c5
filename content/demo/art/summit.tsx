<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit" tilewidth="16" tileheight="16" tilecount="128" columns="32">
 <image source="summit.png" width="512" height="64" />
 <tile id="46"><animation><frame tileid="46" duration="170" /><frame tileid="47" duration="170" /><frame tileid="48" duration="170" /><frame tileid="49" duration="170" /></animation></tile>
 <tile id="50"><animation><frame tileid="50" duration="170" /><frame tileid="51" duration="170" /><frame tileid="52" duration="170" /><frame tileid="53" duration="170" /></animation></tile>
 <tile id="103"><animation><frame tileid="103" duration="280" /><frame tileid="104" duration="280" /><frame tileid="105" duration="280" /><frame tileid="106" duration="280" /></animation></tile>
 <tile id="107"><animation><frame tileid="107" duration="240" /><frame tileid="108" duration="240" /><frame tileid="109" duration="240" /><frame tileid="110" duration="240" /></animation></tile>
 <tile id="111"><animation><frame tileid="111" duration="260" /><frame tileid="112" duration="260" /><frame tileid="113" duration="260" /><frame tileid="114" duration="260" /></animation></tile>
 <tile id="115"><animation><frame tileid="115" duration="320" /><frame tileid="116" duration="320" /><frame tileid="117" duration="320" /><frame tileid="118" duration="320" /></animation></tile>
</tileset>
