<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scenery" tilewidth="16" tileheight="16" tilecount="576" columns="32">
 <image source="scenery.png" width="512" height="288" />
 <tile id="307"><animation><frame tileid="307" duration="260" /><frame tileid="308" duration="260" /><frame tileid="309" duration="260" /><frame tileid="318" duration="260" /></animation></tile>
 <tile id="319"><animation><frame tileid="319" duration="110" /><frame tileid="357" duration="110" /><frame tileid="358" duration="110" /><frame tileid="359" duration="110" /></animation></tile>
 <tile id="339"><animation><frame tileid="339" duration="260" /><frame tileid="340" duration="260" /><frame tileid="341" duration="260" /><frame tileid="350" duration="260" /></animation></tile>
 <tile id="351"><animation><frame tileid="351" duration="110" /><frame tileid="389" duration="110" /><frame tileid="390" duration="110" /><frame tileid="391" duration="110" /></animation></tile>
 <tile id="371"><animation><frame tileid="371" duration="260" /><frame tileid="372" duration="260" /><frame tileid="373" duration="260" /><frame tileid="382" duration="260" /></animation></tile>
 <tile id="383"><animation><frame tileid="383" duration="170" /><frame tileid="407" duration="170" /><frame tileid="408" duration="170" /><frame tileid="414" duration="170" /></animation></tile>
 <tile id="420"><animation><frame tileid="420" duration="70" /><frame tileid="422" duration="70" /><frame tileid="424" duration="70" /><frame tileid="426" duration="70" /></animation></tile>
 <tile id="421"><animation><frame tileid="421" duration="70" /><frame tileid="423" duration="70" /><frame tileid="425" duration="70" /><frame tileid="427" duration="70" /></animation></tile>
 <tile id="428"><animation><frame tileid="428" duration="110" /><frame tileid="439" duration="110" /><frame tileid="443" duration="110" /><frame tileid="452" duration="110" /></animation></tile>
 <tile id="429"><animation><frame tileid="429" duration="110" /><frame tileid="440" duration="110" /><frame tileid="444" duration="110" /><frame tileid="453" duration="110" /></animation></tile>
 <tile id="430"><animation><frame tileid="430" duration="110" /><frame tileid="441" duration="110" /><frame tileid="445" duration="110" /><frame tileid="454" duration="110" /></animation></tile>
 <tile id="431"><animation><frame tileid="431" duration="110" /><frame tileid="442" duration="110" /><frame tileid="446" duration="110" /><frame tileid="455" duration="110" /></animation></tile>
 <tile id="475"><animation><frame tileid="475" duration="240" /><frame tileid="476" duration="240" /><frame tileid="477" duration="240" /><frame tileid="478" duration="240" /></animation></tile>
 <tile id="484"><animation><frame tileid="484" duration="260" /><frame tileid="485" duration="260" /><frame tileid="486" duration="260" /><frame tileid="487" duration="260" /></animation></tile>
 <tile id="488"><animation><frame tileid="488" duration="280" /><frame tileid="489" duration="280" /><frame tileid="490" duration="280" /><frame tileid="491" duration="280" /></animation></tile>
 <tile id="492"><animation><frame tileid="492" duration="300" /><frame tileid="493" duration="300" /><frame tileid="494" duration="300" /><frame tileid="495" duration="300" /></animation></tile>
 <tile id="496"><animation><frame tileid="496" duration="320" /><frame tileid="497" duration="320" /><frame tileid="498" duration="320" /><frame tileid="499" duration="320" /></animation></tile>
 <tile id="500"><animation><frame tileid="500" duration="300" /><frame tileid="501" duration="300" /><frame tileid="502" duration="300" /><frame tileid="503" duration="300" /></animation></tile>
 <tile id="506"><animation><frame tileid="506" duration="320" /><frame tileid="507" duration="320" /><frame tileid="508" duration="320" /><frame tileid="509" duration="320" /></animation></tile>
 <tile id="512"><animation><frame tileid="512" duration="340" /><frame tileid="513" duration="340" /><frame tileid="514" duration="340" /><frame tileid="515" duration="340" /></animation></tile>
 <tile id="518"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="519"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="520"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="521"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="522"><properties><property name="hazard" type="bool" value="true" /></properties><objectgroup><object id="1" x="0" y="0"><polygon points="1,8 15,8 15,16 1,16" /></object></objectgroup></tile>
 <tile id="523"><properties><property name="ladder" type="bool" value="true" /></properties></tile>
</tileset>
