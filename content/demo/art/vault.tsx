<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="vault" tilewidth="16" tileheight="16" tilecount="224" columns="32">
 <image source="vault.png" width="512" height="112" />
 <tile id="62"><animation><frame tileid="62" duration="260" /><frame tileid="63" duration="260" /><frame tileid="64" duration="260" /><frame tileid="65" duration="260" /></animation></tile>
 <tile id="66"><animation><frame tileid="66" duration="260" /><frame tileid="67" duration="260" /><frame tileid="68" duration="260" /><frame tileid="69" duration="260" /></animation></tile>
 <tile id="70"><animation><frame tileid="70" duration="260" /><frame tileid="71" duration="260" /><frame tileid="72" duration="260" /><frame tileid="73" duration="260" /></animation></tile>
 <tile id="74"><animation><frame tileid="74" duration="260" /><frame tileid="75" duration="260" /><frame tileid="76" duration="260" /><frame tileid="77" duration="260" /></animation></tile>
 <tile id="78"><animation><frame tileid="78" duration="260" /><frame tileid="79" duration="260" /><frame tileid="80" duration="260" /><frame tileid="81" duration="260" /></animation></tile>
 <tile id="82"><animation><frame tileid="82" duration="260" /><frame tileid="83" duration="260" /><frame tileid="84" duration="260" /><frame tileid="85" duration="260" /></animation></tile>
 <tile id="111"><animation><frame tileid="111" duration="110" /><frame tileid="112" duration="110" /><frame tileid="113" duration="110" /><frame tileid="114" duration="110" /></animation></tile>
 <tile id="115"><animation><frame tileid="115" duration="170" /><frame tileid="116" duration="170" /><frame tileid="117" duration="170" /><frame tileid="118" duration="170" /></animation></tile>
 <tile id="119"><animation><frame tileid="119" duration="170" /><frame tileid="120" duration="170" /><frame tileid="121" duration="170" /><frame tileid="122" duration="170" /></animation></tile>
 <tile id="123"><animation><frame tileid="123" duration="110" /><frame tileid="124" duration="110" /><frame tileid="125" duration="110" /><frame tileid="126" duration="110" /></animation></tile>
 <tile id="127"><animation><frame tileid="127" duration="300" /><frame tileid="128" duration="300" /><frame tileid="129" duration="300" /><frame tileid="130" duration="300" /></animation></tile>
 <tile id="131"><animation><frame tileid="131" duration="300" /><frame tileid="132" duration="300" /><frame tileid="133" duration="300" /><frame tileid="134" duration="300" /></animation></tile>
 <tile id="136"><animation><frame tileid="136" duration="300" /><frame tileid="137" duration="300" /><frame tileid="138" duration="300" /><frame tileid="139" duration="300" /></animation></tile>
 <tile id="140"><animation><frame tileid="140" duration="300" /><frame tileid="141" duration="300" /><frame tileid="142" duration="300" /><frame tileid="143" duration="300" /></animation></tile>
 <tile id="144"><animation><frame tileid="144" duration="300" /><frame tileid="145" duration="300" /><frame tileid="146" duration="300" /><frame tileid="147" duration="300" /></animation></tile>
 <tile id="148"><animation><frame tileid="148" duration="300" /><frame tileid="149" duration="300" /><frame tileid="150" duration="300" /><frame tileid="151" duration="300" /></animation></tile>
 <tile id="152"><animation><frame tileid="152" duration="300" /><frame tileid="153" duration="300" /><frame tileid="154" duration="300" /><frame tileid="155" duration="300" /></animation></tile>
 <tile id="156"><animation><frame tileid="156" duration="300" /><frame tileid="157" duration="300" /><frame tileid="158" duration="300" /><frame tileid="159" duration="300" /></animation></tile>
</tileset>
