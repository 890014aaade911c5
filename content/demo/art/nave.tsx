<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="nave" tilewidth="16" tileheight="16" tilecount="768" columns="32">
 <image source="nave.png" width="512" height="384" />
 <tile id="396"><animation><frame tileid="396" duration="260" /><frame tileid="397" duration="260" /><frame tileid="398" duration="260" /><frame tileid="399" duration="260" /></animation></tile>
 <tile id="400"><animation><frame tileid="400" duration="260" /><frame tileid="401" duration="260" /><frame tileid="402" duration="260" /><frame tileid="403" duration="260" /></animation></tile>
 <tile id="404"><animation><frame tileid="404" duration="260" /><frame tileid="405" duration="260" /><frame tileid="406" duration="260" /><frame tileid="407" duration="260" /></animation></tile>
 <tile id="408"><animation><frame tileid="408" duration="260" /><frame tileid="409" duration="260" /><frame tileid="410" duration="260" /><frame tileid="411" duration="260" /></animation></tile>
 <tile id="412"><animation><frame tileid="412" duration="260" /><frame tileid="413" duration="260" /><frame tileid="414" duration="260" /><frame tileid="415" duration="260" /></animation></tile>
 <tile id="416"><animation><frame tileid="416" duration="260" /><frame tileid="417" duration="260" /><frame tileid="418" duration="260" /><frame tileid="419" duration="260" /></animation></tile>
 <tile id="420"><animation><frame tileid="420" duration="260" /><frame tileid="421" duration="260" /><frame tileid="422" duration="260" /><frame tileid="423" duration="260" /></animation></tile>
 <tile id="424"><animation><frame tileid="424" duration="260" /><frame tileid="425" duration="260" /><frame tileid="426" duration="260" /><frame tileid="427" duration="260" /></animation></tile>
 <tile id="428"><animation><frame tileid="428" duration="260" /><frame tileid="429" duration="260" /><frame tileid="430" duration="260" /><frame tileid="431" duration="260" /></animation></tile>
 <tile id="484"><animation><frame tileid="484" duration="170" /><frame tileid="485" duration="170" /><frame tileid="486" duration="170" /><frame tileid="487" duration="170" /></animation></tile>
 <tile id="488"><animation><frame tileid="488" duration="170" /><frame tileid="489" duration="170" /><frame tileid="490" duration="170" /><frame tileid="491" duration="170" /></animation></tile>
 <tile id="492"><animation><frame tileid="492" duration="170" /><frame tileid="493" duration="170" /><frame tileid="494" duration="170" /><frame tileid="495" duration="170" /></animation></tile>
 <tile id="496"><animation><frame tileid="496" duration="170" /><frame tileid="497" duration="170" /><frame tileid="498" duration="170" /><frame tileid="499" duration="170" /></animation></tile>
 <tile id="501"><animation><frame tileid="501" duration="170" /><frame tileid="502" duration="170" /><frame tileid="503" duration="170" /><frame tileid="504" duration="170" /></animation></tile>
 <tile id="505"><animation><frame tileid="505" duration="170" /><frame tileid="506" duration="170" /><frame tileid="507" duration="170" /><frame tileid="508" duration="170" /></animation></tile>
 <tile id="509"><animation><frame tileid="509" duration="170" /><frame tileid="510" duration="170" /><frame tileid="511" duration="170" /><frame tileid="512" duration="170" /></animation></tile>
 <tile id="513"><animation><frame tileid="513" duration="170" /><frame tileid="514" duration="170" /><frame tileid="515" duration="170" /><frame tileid="516" duration="170" /></animation></tile>
 <tile id="517"><animation><frame tileid="517" duration="170" /><frame tileid="518" duration="170" /><frame tileid="519" duration="170" /><frame tileid="520" duration="170" /></animation></tile>
 <tile id="521"><animation><frame tileid="521" duration="170" /><frame tileid="522" duration="170" /><frame tileid="523" duration="170" /><frame tileid="524" duration="170" /></animation></tile>
 <tile id="525"><animation><frame tileid="525" duration="110" /><frame tileid="526" duration="110" /><frame tileid="527" duration="110" /><frame tileid="528" duration="110" /></animation></tile>
 <tile id="529"><animation><frame tileid="529" duration="110" /><frame tileid="530" duration="110" /><frame tileid="531" duration="110" /><frame tileid="532" duration="110" /></animation></tile>
 <tile id="748"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="749"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="750"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="751"><properties><property name="ladder" type="bool" value="true" /></properties></tile>
</tileset>
