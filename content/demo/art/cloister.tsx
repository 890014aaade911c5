<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cloister" tilewidth="16" tileheight="16" tilecount="480" columns="32">
 <image source="cloister.png" width="512" height="240" />
 <tile id="261"><animation><frame tileid="261" duration="260" /><frame tileid="262" duration="260" /><frame tileid="263" duration="260" /><frame tileid="264" duration="260" /></animation></tile>
 <tile id="265"><animation><frame tileid="265" duration="260" /><frame tileid="266" duration="260" /><frame tileid="267" duration="260" /><frame tileid="268" duration="260" /></animation></tile>
 <tile id="269"><animation><frame tileid="269" duration="260" /><frame tileid="270" duration="260" /><frame tileid="271" duration="260" /><frame tileid="272" duration="260" /></animation></tile>
 <tile id="273"><animation><frame tileid="273" duration="260" /><frame tileid="274" duration="260" /><frame tileid="275" duration="260" /><frame tileid="276" duration="260" /></animation></tile>
 <tile id="277"><animation><frame tileid="277" duration="260" /><frame tileid="278" duration="260" /><frame tileid="279" duration="260" /><frame tileid="280" duration="260" /></animation></tile>
 <tile id="281"><animation><frame tileid="281" duration="260" /><frame tileid="282" duration="260" /><frame tileid="283" duration="260" /><frame tileid="284" duration="260" /></animation></tile>
 <tile id="285"><animation><frame tileid="285" duration="260" /><frame tileid="286" duration="260" /><frame tileid="287" duration="260" /><frame tileid="288" duration="260" /></animation></tile>
 <tile id="289"><animation><frame tileid="289" duration="260" /><frame tileid="290" duration="260" /><frame tileid="291" duration="260" /><frame tileid="292" duration="260" /></animation></tile>
 <tile id="293"><animation><frame tileid="293" duration="260" /><frame tileid="294" duration="260" /><frame tileid="295" duration="260" /><frame tileid="296" duration="260" /></animation></tile>
 <tile id="297"><animation><frame tileid="297" duration="260" /><frame tileid="298" duration="260" /><frame tileid="299" duration="260" /><frame tileid="300" duration="260" /></animation></tile>
 <tile id="303"><animation><frame tileid="303" duration="260" /><frame tileid="304" duration="260" /><frame tileid="305" duration="260" /><frame tileid="306" duration="260" /></animation></tile>
 <tile id="307"><animation><frame tileid="307" duration="260" /><frame tileid="308" duration="260" /><frame tileid="309" duration="260" /><frame tileid="310" duration="260" /></animation></tile>
 <tile id="312"><animation><frame tileid="312" duration="260" /><frame tileid="313" duration="260" /><frame tileid="314" duration="260" /><frame tileid="315" duration="260" /></animation></tile>
 <tile id="316"><animation><frame tileid="316" duration="260" /><frame tileid="317" duration="260" /><frame tileid="318" duration="260" /><frame tileid="319" duration="260" /></animation></tile>
 <tile id="320"><animation><frame tileid="320" duration="260" /><frame tileid="321" duration="260" /><frame tileid="322" duration="260" /><frame tileid="323" duration="260" /></animation></tile>
 <tile id="333"><animation><frame tileid="333" duration="170" /><frame tileid="334" duration="170" /><frame tileid="335" duration="170" /><frame tileid="336" duration="170" /></animation></tile>
 <tile id="337"><animation><frame tileid="337" duration="170" /><frame tileid="338" duration="170" /><frame tileid="339" duration="170" /><frame tileid="340" duration="170" /></animation></tile>
 <tile id="341"><animation><frame tileid="341" duration="170" /><frame tileid="342" duration="170" /><frame tileid="343" duration="170" /><frame tileid="344" duration="170" /></animation></tile>
 <tile id="446"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="447"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="448"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="449"><properties><property name="hazard" type="bool" value="true" /></properties><objectgroup><object id="1" x="0" y="0"><polygon points="1,8 15,8 15,16 1,16" /></object></objectgroup></tile>
 <tile id="450"><animation><frame tileid="450" duration="260" /><frame tileid="451" duration="260" /><frame tileid="452" duration="260" /><frame tileid="453" duration="260" /></animation></tile>
 <tile id="454"><animation><frame tileid="454" duration="240" /><frame tileid="455" duration="240" /><frame tileid="456" duration="240" /><frame tileid="457" duration="240" /></animation></tile>
 <tile id="458"><animation><frame tileid="458" duration="280" /><frame tileid="459" duration="280" /><frame tileid="460" duration="280" /><frame tileid="461" duration="280" /></animation></tile>
 <tile id="462"><animation><frame tileid="462" duration="300" /><frame tileid="463" duration="300" /><frame tileid="464" duration="300" /><frame tileid="465" duration="300" /></animation></tile>
 <tile id="466"><animation><frame tileid="466" duration="320" /><frame tileid="467" duration="320" /><frame tileid="468" duration="320" /><frame tileid="469" duration="320" /></animation></tile>
</tileset>
