<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="roofs" tilewidth="16" tileheight="16" tilecount="192" columns="32">
 <image source="roofs.png" width="512" height="96" />
 <tile id="70"><animation><frame tileid="70" duration="150" /><frame tileid="71" duration="150" /><frame tileid="72" duration="150" /><frame tileid="73" duration="150" /></animation></tile>
 <tile id="74"><animation><frame tileid="74" duration="150" /><frame tileid="75" duration="150" /><frame tileid="76" duration="150" /><frame tileid="77" duration="150" /></animation></tile>
 <tile id="78"><animation><frame tileid="78" duration="150" /><frame tileid="79" duration="150" /><frame tileid="80" duration="150" /><frame tileid="81" duration="150" /></animation></tile>
 <tile id="83"><animation><frame tileid="83" duration="150" /><frame tileid="84" duration="150" /><frame tileid="85" duration="150" /><frame tileid="86" duration="150" /></animation></tile>
 <tile id="87"><animation><frame tileid="87" duration="150" /><frame tileid="88" duration="150" /><frame tileid="89" duration="150" /><frame tileid="90" duration="150" /></animation></tile>
 <tile id="91"><animation><frame tileid="91" duration="150" /><frame tileid="92" duration="150" /><frame tileid="93" duration="150" /><frame tileid="94" duration="150" /></animation></tile>
 <tile id="97"><animation><frame tileid="97" duration="150" /><frame tileid="98" duration="150" /><frame tileid="99" duration="150" /><frame tileid="100" duration="150" /></animation></tile>
 <tile id="101"><animation><frame tileid="101" duration="150" /><frame tileid="102" duration="150" /><frame tileid="103" duration="150" /><frame tileid="104" duration="150" /></animation></tile>
 <tile id="105"><animation><frame tileid="105" duration="150" /><frame tileid="106" duration="150" /><frame tileid="107" duration="150" /><frame tileid="108" duration="150" /></animation></tile>
 <tile id="109"><animation><frame tileid="109" duration="150" /><frame tileid="110" duration="150" /><frame tileid="111" duration="150" /><frame tileid="112" duration="150" /></animation></tile>
 <tile id="113"><animation><frame tileid="113" duration="150" /><frame tileid="114" duration="150" /><frame tileid="115" duration="150" /><frame tileid="116" duration="150" /></animation></tile>
 <tile id="117"><animation><frame tileid="117" duration="150" /><frame tileid="118" duration="150" /><frame tileid="119" duration="150" /><frame tileid="120" duration="150" /></animation></tile>
 <tile id="122"><animation><frame tileid="122" duration="110" /><frame tileid="123" duration="110" /><frame tileid="124" duration="110" /><frame tileid="125" duration="110" /></animation></tile>
 <tile id="126"><animation><frame tileid="126" duration="110" /><frame tileid="127" duration="110" /><frame tileid="128" duration="110" /><frame tileid="129" duration="110" /></animation></tile>
 <tile id="144"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="161"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="182"><properties><property name="hazard" type="bool" value="true" /></properties><objectgroup><object id="1" x="0" y="0"><polygon points="1,8 15,8 15,16 1,16" /></object></objectgroup></tile>
</tileset>
