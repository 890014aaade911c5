<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wilds" tilewidth="16" tileheight="16" tilecount="608" columns="32">
 <image source="wilds.png" width="512" height="304" />
 <tile id="146"><animation><frame tileid="146" duration="150" /><frame tileid="147" duration="150" /><frame tileid="148" duration="150" /><frame tileid="149" duration="150" /></animation></tile>
 <tile id="150"><animation><frame tileid="150" duration="150" /><frame tileid="151" duration="150" /><frame tileid="152" duration="150" /><frame tileid="153" duration="150" /></animation></tile>
 <tile id="154"><animation><frame tileid="154" duration="150" /><frame tileid="155" duration="150" /><frame tileid="156" duration="150" /><frame tileid="157" duration="150" /></animation></tile>
 <tile id="158"><animation><frame tileid="158" duration="150" /><frame tileid="159" duration="150" /><frame tileid="160" duration="150" /><frame tileid="161" duration="150" /></animation></tile>
 <tile id="162"><animation><frame tileid="162" duration="150" /><frame tileid="163" duration="150" /><frame tileid="164" duration="150" /><frame tileid="165" duration="150" /></animation></tile>
 <tile id="166"><animation><frame tileid="166" duration="150" /><frame tileid="167" duration="150" /><frame tileid="168" duration="150" /><frame tileid="169" duration="150" /></animation></tile>
 <tile id="201"><animation><frame tileid="201" duration="110" /><frame tileid="202" duration="110" /><frame tileid="203" duration="110" /><frame tileid="204" duration="110" /></animation></tile>
 <tile id="205"><animation><frame tileid="205" duration="110" /><frame tileid="206" duration="110" /><frame tileid="207" duration="110" /><frame tileid="208" duration="110" /></animation></tile>
 <tile id="286"><animation><frame tileid="286" duration="280" /><frame tileid="287" duration="280" /><frame tileid="288" duration="280" /><frame tileid="289" duration="280" /></animation></tile>
 <tile id="290"><animation><frame tileid="290" duration="240" /><frame tileid="291" duration="240" /><frame tileid="292" duration="240" /><frame tileid="293" duration="240" /></animation></tile>
 <tile id="294"><animation><frame tileid="294" duration="260" /><frame tileid="295" duration="260" /><frame tileid="296" duration="260" /><frame tileid="297" duration="260" /></animation></tile>
 <tile id="298"><animation><frame tileid="298" duration="320" /><frame tileid="299" duration="320" /><frame tileid="300" duration="320" /><frame tileid="301" duration="320" /></animation></tile>
 <tile id="302"><animation><frame tileid="302" duration="300" /><frame tileid="303" duration="300" /><frame tileid="304" duration="300" /><frame tileid="305" duration="300" /></animation></tile>
 <tile id="371"><animation><frame tileid="371" duration="170" /><frame tileid="372" duration="170" /><frame tileid="373" duration="170" /><frame tileid="374" duration="170" /></animation></tile>
 <tile id="375"><animation><frame tileid="375" duration="170" /><frame tileid="376" duration="170" /><frame tileid="377" duration="170" /><frame tileid="378" duration="170" /></animation></tile>
 <tile id="379"><animation><frame tileid="379" duration="170" /><frame tileid="380" duration="170" /><frame tileid="381" duration="170" /><frame tileid="382" duration="170" /></animation></tile>
 <tile id="386"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="392"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="405"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="406"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="413"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="414"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="415"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="416"><properties><property name="hazard" type="bool" value="true" /></properties><objectgroup><object id="1" x="0" y="0"><polygon points="1,8 15,8 15,16 1,16" /></object></objectgroup></tile>
 <tile id="559"><animation><frame tileid="559" duration="110" /><frame tileid="560" duration="110" /><frame tileid="561" duration="110" /><frame tileid="562" duration="110" /></animation></tile>
 <tile id="571"><properties><property name="ladder" type="bool" value="true" /></properties></tile>
 <tile id="572"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="574"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
</tileset>
