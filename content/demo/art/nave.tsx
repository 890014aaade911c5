<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="nave" tilewidth="16" tileheight="16" tilecount="800" columns="32">
 <image source="nave.png" width="512" height="400" />
 <tile id="409"><animation><frame tileid="409" duration="260" /><frame tileid="410" duration="260" /><frame tileid="411" duration="260" /><frame tileid="412" duration="260" /></animation></tile>
 <tile id="413"><animation><frame tileid="413" duration="260" /><frame tileid="414" duration="260" /><frame tileid="415" duration="260" /><frame tileid="416" duration="260" /></animation></tile>
 <tile id="417"><animation><frame tileid="417" duration="260" /><frame tileid="418" duration="260" /><frame tileid="419" duration="260" /><frame tileid="420" duration="260" /></animation></tile>
 <tile id="421"><animation><frame tileid="421" duration="260" /><frame tileid="422" duration="260" /><frame tileid="423" duration="260" /><frame tileid="424" duration="260" /></animation></tile>
 <tile id="425"><animation><frame tileid="425" duration="260" /><frame tileid="426" duration="260" /><frame tileid="427" duration="260" /><frame tileid="428" duration="260" /></animation></tile>
 <tile id="429"><animation><frame tileid="429" duration="260" /><frame tileid="430" duration="260" /><frame tileid="431" duration="260" /><frame tileid="432" duration="260" /></animation></tile>
 <tile id="433"><animation><frame tileid="433" duration="260" /><frame tileid="434" duration="260" /><frame tileid="435" duration="260" /><frame tileid="436" duration="260" /></animation></tile>
 <tile id="437"><animation><frame tileid="437" duration="260" /><frame tileid="438" duration="260" /><frame tileid="439" duration="260" /><frame tileid="440" duration="260" /></animation></tile>
 <tile id="441"><animation><frame tileid="441" duration="260" /><frame tileid="442" duration="260" /><frame tileid="443" duration="260" /><frame tileid="444" duration="260" /></animation></tile>
 <tile id="445"><animation><frame tileid="445" duration="260" /><frame tileid="446" duration="260" /><frame tileid="447" duration="260" /><frame tileid="448" duration="260" /></animation></tile>
 <tile id="504"><animation><frame tileid="504" duration="170" /><frame tileid="505" duration="170" /><frame tileid="506" duration="170" /><frame tileid="507" duration="170" /></animation></tile>
 <tile id="508"><animation><frame tileid="508" duration="170" /><frame tileid="509" duration="170" /><frame tileid="510" duration="170" /><frame tileid="511" duration="170" /></animation></tile>
 <tile id="513"><animation><frame tileid="513" duration="170" /><frame tileid="514" duration="170" /><frame tileid="515" duration="170" /><frame tileid="516" duration="170" /></animation></tile>
 <tile id="517"><animation><frame tileid="517" duration="170" /><frame tileid="518" duration="170" /><frame tileid="519" duration="170" /><frame tileid="520" duration="170" /></animation></tile>
 <tile id="521"><animation><frame tileid="521" duration="170" /><frame tileid="522" duration="170" /><frame tileid="523" duration="170" /><frame tileid="524" duration="170" /></animation></tile>
 <tile id="525"><animation><frame tileid="525" duration="170" /><frame tileid="526" duration="170" /><frame tileid="527" duration="170" /><frame tileid="528" duration="170" /></animation></tile>
 <tile id="529"><animation><frame tileid="529" duration="110" /><frame tileid="530" duration="110" /><frame tileid="531" duration="110" /><frame tileid="532" duration="110" /></animation></tile>
 <tile id="533"><animation><frame tileid="533" duration="110" /><frame tileid="534" duration="110" /><frame tileid="535" duration="110" /><frame tileid="536" duration="110" /></animation></tile>
 <tile id="781"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="782"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="783"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="784"><properties><property name="ladder" type="bool" value="true" /></properties></tile>
</tileset>
