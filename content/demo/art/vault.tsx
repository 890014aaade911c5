<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="vault" tilewidth="16" tileheight="16" tilecount="224" columns="32">
 <image source="vault.png" width="512" height="112" />
 <tile id="62"><animation><frame tileid="62" duration="260" /><frame tileid="63" duration="260" /><frame tileid="64" duration="260" /><frame tileid="65" duration="260" /></animation></tile>
 <tile id="66"><animation><frame tileid="66" duration="260" /><frame tileid="67" duration="260" /><frame tileid="68" duration="260" /><frame tileid="69" duration="260" /></animation></tile>
 <tile id="70"><animation><frame tileid="70" duration="260" /><frame tileid="71" duration="260" /><frame tileid="72" duration="260" /><frame tileid="73" duration="260" /></animation></tile>
 <tile id="74"><animation><frame tileid="74" duration="260" /><frame tileid="75" duration="260" /><frame tileid="76" duration="260" /><frame tileid="77" duration="260" /></animation></tile>
 <tile id="78"><animation><frame tileid="78" duration="260" /><frame tileid="79" duration="260" /><frame tileid="80" duration="260" /><frame tileid="81" duration="260" /></animation></tile>
 <tile id="82"><animation><frame tileid="82" duration="260" /><frame tileid="83" duration="260" /><frame tileid="84" duration="260" /><frame tileid="85" duration="260" /></animation></tile>
 <tile id="106"><animation><frame tileid="106" duration="110" /><frame tileid="107" duration="110" /><frame tileid="108" duration="110" /><frame tileid="109" duration="110" /></animation></tile>
 <tile id="110"><animation><frame tileid="110" duration="170" /><frame tileid="111" duration="170" /><frame tileid="112" duration="170" /><frame tileid="113" duration="170" /></animation></tile>
 <tile id="114"><animation><frame tileid="114" duration="170" /><frame tileid="115" duration="170" /><frame tileid="116" duration="170" /><frame tileid="117" duration="170" /></animation></tile>
 <tile id="118"><animation><frame tileid="118" duration="110" /><frame tileid="119" duration="110" /><frame tileid="120" duration="110" /><frame tileid="121" duration="110" /></animation></tile>
 <tile id="122"><animation><frame tileid="122" duration="300" /><frame tileid="123" duration="300" /><frame tileid="124" duration="300" /><frame tileid="125" duration="300" /></animation></tile>
 <tile id="127"><animation><frame tileid="127" duration="300" /><frame tileid="128" duration="300" /><frame tileid="129" duration="300" /><frame tileid="130" duration="300" /></animation></tile>
 <tile id="131"><animation><frame tileid="131" duration="300" /><frame tileid="132" duration="300" /><frame tileid="133" duration="300" /><frame tileid="134" duration="300" /></animation></tile>
 <tile id="135"><animation><frame tileid="135" duration="300" /><frame tileid="136" duration="300" /><frame tileid="137" duration="300" /><frame tileid="138" duration="300" /></animation></tile>
</tileset>
