<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="nave" tilewidth="16" tileheight="16" tilecount="800" columns="32">
 <image source="nave.png" width="512" height="400" />
 <tile id="388"><animation><frame tileid="388" duration="260" /><frame tileid="389" duration="260" /><frame tileid="390" duration="260" /><frame tileid="391" duration="260" /></animation></tile>
 <tile id="392"><animation><frame tileid="392" duration="260" /><frame tileid="393" duration="260" /><frame tileid="394" duration="260" /><frame tileid="395" duration="260" /></animation></tile>
 <tile id="396"><animation><frame tileid="396" duration="260" /><frame tileid="397" duration="260" /><frame tileid="398" duration="260" /><frame tileid="399" duration="260" /></animation></tile>
 <tile id="401"><animation><frame tileid="401" duration="260" /><frame tileid="402" duration="260" /><frame tileid="403" duration="260" /><frame tileid="404" duration="260" /></animation></tile>
 <tile id="405"><animation><frame tileid="405" duration="260" /><frame tileid="406" duration="260" /><frame tileid="407" duration="260" /><frame tileid="408" duration="260" /></animation></tile>
 <tile id="409"><animation><frame tileid="409" duration="260" /><frame tileid="410" duration="260" /><frame tileid="411" duration="260" /><frame tileid="412" duration="260" /></animation></tile>
 <tile id="413"><animation><frame tileid="413" duration="260" /><frame tileid="414" duration="260" /><frame tileid="415" duration="260" /><frame tileid="416" duration="260" /></animation></tile>
 <tile id="417"><animation><frame tileid="417" duration="260" /><frame tileid="418" duration="260" /><frame tileid="419" duration="260" /><frame tileid="420" duration="260" /></animation></tile>
 <tile id="421"><animation><frame tileid="421" duration="260" /><frame tileid="422" duration="260" /><frame tileid="423" duration="260" /><frame tileid="424" duration="260" /></animation></tile>
 <tile id="486"><animation><frame tileid="486" duration="170" /><frame tileid="487" duration="170" /><frame tileid="488" duration="170" /><frame tileid="489" duration="170" /></animation></tile>
 <tile id="490"><animation><frame tileid="490" duration="170" /><frame tileid="491" duration="170" /><frame tileid="492" duration="170" /><frame tileid="493" duration="170" /></animation></tile>
 <tile id="494"><animation><frame tileid="494" duration="170" /><frame tileid="495" duration="170" /><frame tileid="496" duration="170" /><frame tileid="497" duration="170" /></animation></tile>
 <tile id="498"><animation><frame tileid="498" duration="170" /><frame tileid="499" duration="170" /><frame tileid="500" duration="170" /><frame tileid="501" duration="170" /></animation></tile>
 <tile id="502"><animation><frame tileid="502" duration="170" /><frame tileid="503" duration="170" /><frame tileid="504" duration="170" /><frame tileid="505" duration="170" /></animation></tile>
 <tile id="506"><animation><frame tileid="506" duration="170" /><frame tileid="507" duration="170" /><frame tileid="508" duration="170" /><frame tileid="509" duration="170" /></animation></tile>
 <tile id="511"><animation><frame tileid="511" duration="170" /><frame tileid="512" duration="170" /><frame tileid="513" duration="170" /><frame tileid="514" duration="170" /></animation></tile>
 <tile id="515"><animation><frame tileid="515" duration="170" /><frame tileid="516" duration="170" /><frame tileid="517" duration="170" /><frame tileid="518" duration="170" /></animation></tile>
 <tile id="519"><animation><frame tileid="519" duration="170" /><frame tileid="520" duration="170" /><frame tileid="521" duration="170" /><frame tileid="522" duration="170" /></animation></tile>
 <tile id="523"><animation><frame tileid="523" duration="170" /><frame tileid="524" duration="170" /><frame tileid="525" duration="170" /><frame tileid="526" duration="170" /></animation></tile>
 <tile id="527"><animation><frame tileid="527" duration="170" /><frame tileid="528" duration="170" /><frame tileid="529" duration="170" /><frame tileid="530" duration="170" /></animation></tile>
 <tile id="531"><animation><frame tileid="531" duration="170" /><frame tileid="532" duration="170" /><frame tileid="533" duration="170" /><frame tileid="534" duration="170" /></animation></tile>
 <tile id="535"><animation><frame tileid="535" duration="170" /><frame tileid="536" duration="170" /><frame tileid="537" duration="170" /><frame tileid="538" duration="170" /></animation></tile>
 <tile id="539"><animation><frame tileid="539" duration="170" /><frame tileid="540" duration="170" /><frame tileid="541" duration="170" /><frame tileid="542" duration="170" /></animation></tile>
 <tile id="543"><animation><frame tileid="543" duration="170" /><frame tileid="544" duration="170" /><frame tileid="545" duration="170" /><frame tileid="546" duration="170" /></animation></tile>
 <tile id="547"><animation><frame tileid="547" duration="170" /><frame tileid="548" duration="170" /><frame tileid="549" duration="170" /><frame tileid="550" duration="170" /></animation></tile>
 <tile id="551"><animation><frame tileid="551" duration="170" /><frame tileid="552" duration="170" /><frame tileid="553" duration="170" /><frame tileid="554" duration="170" /></animation></tile>
 <tile id="555"><animation><frame tileid="555" duration="170" /><frame tileid="556" duration="170" /><frame tileid="557" duration="170" /><frame tileid="558" duration="170" /></animation></tile>
 <tile id="559"><animation><frame tileid="559" duration="170" /><frame tileid="560" duration="170" /><frame tileid="561" duration="170" /><frame tileid="562" duration="170" /></animation></tile>
 <tile id="563"><animation><frame tileid="563" duration="170" /><frame tileid="564" duration="170" /><frame tileid="565" duration="170" /><frame tileid="566" duration="170" /></animation></tile>
 <tile id="567"><animation><frame tileid="567" duration="110" /><frame tileid="568" duration="110" /><frame tileid="569" duration="110" /><frame tileid="570" duration="110" /></animation></tile>
 <tile id="571"><animation><frame tileid="571" duration="110" /><frame tileid="572" duration="110" /><frame tileid="573" duration="110" /><frame tileid="574" duration="110" /></animation></tile>
 <tile id="790"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="791"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="792"><properties><property name="one_way" type="bool" value="true" /></properties></tile>
 <tile id="793"><properties><property name="ladder" type="bool" value="true" /></properties></tile>
</tileset>
