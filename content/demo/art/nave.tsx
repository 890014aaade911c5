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
 <tile id="478"><animation><frame tileid="478" duration="170" /><frame tileid="479" duration="170" /><frame tileid="480" duration="170" /><frame tileid="481" duration="170" /></animation></tile>
 <tile id="482"><animation><frame tileid="482" duration="170" /><frame tileid="483" duration="170" /><frame tileid="484" duration="170" /><frame tileid="485" duration="170" /></animation></tile>
 <tile id="486"><animation><frame tileid="486" duration="170" /><frame tileid="487" duration="170" /><frame tileid="488" duration="170" /><frame tileid="489" duration="170" /></animation></tile>
 <tile id="490"><animation><frame tileid="490" duration="170" /><frame tileid="491" duration="170" /><frame tileid="492" duration="170" /><frame tileid="493" duration="170" /></animation></tile>
 <tile id="495"><animation><frame tileid="495" duration="170" /><frame tileid="496" duration="170" /><frame tileid="497" duration="170" /><frame tileid="498" duration="170" /></animation></tile>
 <tile id="499"><animation><frame tileid="499" duration="170" /><frame tileid="500" duration="170" /><frame tileid="501" duration="170" /><frame tileid="502" duration="170" /></animation></tile>
 <tile id="503"><animation><frame tileid="503" duration="170" /><frame tileid="504" duration="170" /><frame tileid="505" duration="170" /><frame tileid="506" duration="170" /></animation></tile>
 <tile id="507"><animation><frame tileid="507" duration="170" /><frame tileid="508" duration="170" /><frame tileid="509" duration="170" /><frame tileid="510" duration="170" /></animation></tile>
 <tile id="511"><animation><frame tileid="511" duration="170" /><frame tileid="512" duration="170" /><frame tileid="513" duration="170" /><frame tileid="514" duration="170" /></animation></tile>
 <tile id="515"><animation><frame tileid="515" duration="170" /><frame tileid="516" duration="170" /><frame tileid="517" duration="170" /><frame tileid="518" duration="170" /></animation></tile>
 <tile id="519"><animation><frame tileid="519" duration="110" /><frame tileid="520" duration="110" /><frame tileid="521" duration="110" /><frame tileid="522" duration="110" /></animation></tile>
 <tile id="523"><animation><frame tileid="523" duration="110" /><frame tileid="524" duration="110" /><frame tileid="525" duration="110" /><frame tileid="526" duration="110" /></animation></tile>
 <tile id="742"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="743"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="744"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="745"><properties><property name="ladder" type="bool" value="true" /></properties></tile>
</tileset>
