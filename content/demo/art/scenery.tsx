<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scenery" tilewidth="16" tileheight="16" tilecount="512" columns="32">
 <image source="scenery.png" width="512" height="256" />
 <tile id="282">
  <animation>
   <frame tileid="282" duration="260" />
   <frame tileid="307" duration="260" />
   <frame tileid="308" duration="260" />
   <frame tileid="309" duration="260" />
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="110" />
   <frame tileid="313" duration="110" />
   <frame tileid="342" duration="110" />
   <frame tileid="343" duration="110" />
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="260" />
   <frame tileid="339" duration="260" />
   <frame tileid="340" duration="260" />
   <frame tileid="341" duration="260" />
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="344" duration="110" />
   <frame tileid="345" duration="110" />
   <frame tileid="374" duration="110" />
   <frame tileid="375" duration="110" />
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="260" />
   <frame tileid="371" duration="260" />
   <frame tileid="372" duration="260" />
   <frame tileid="373" duration="260" />
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="170" />
   <frame tileid="358" duration="170" />
   <frame tileid="359" duration="170" />
   <frame tileid="376" duration="170" />
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="70" />
   <frame tileid="389" duration="70" />
   <frame tileid="398" duration="70" />
   <frame tileid="400" duration="70" />
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="70" />
   <frame tileid="390" duration="70" />
   <frame tileid="399" duration="70" />
   <frame tileid="401" duration="70" />
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="110" />
   <frame tileid="406" duration="110" />
   <frame tileid="410" duration="110" />
   <frame tileid="416" duration="110" />
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="110" />
   <frame tileid="407" duration="110" />
   <frame tileid="411" duration="110" />
   <frame tileid="417" duration="110" />
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="110" />
   <frame tileid="408" duration="110" />
   <frame tileid="412" duration="110" />
   <frame tileid="418" duration="110" />
  </animation>
 </tile>
 <tile id="405">
  <animation>
   <frame tileid="405" duration="110" />
   <frame tileid="409" duration="110" />
   <frame tileid="413" duration="110" />
   <frame tileid="419" duration="110" />
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="240" />
   <frame tileid="437" duration="240" />
   <frame tileid="438" duration="240" />
   <frame tileid="439" duration="240" />
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="260" />
   <frame tileid="441" duration="260" />
   <frame tileid="442" duration="260" />
   <frame tileid="443" duration="260" />
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="280" />
   <frame tileid="445" duration="280" />
   <frame tileid="446" duration="280" />
   <frame tileid="447" duration="280" />
  </animation>
 </tile>
 <tile id="448">
  <animation>
   <frame tileid="448" duration="300" />
   <frame tileid="449" duration="300" />
   <frame tileid="450" duration="300" />
   <frame tileid="451" duration="300" />
  </animation>
 </tile>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="320" />
   <frame tileid="455" duration="320" />
   <frame tileid="456" duration="320" />
   <frame tileid="457" duration="320" />
  </animation>
 </tile>
 <tile id="458">
  <animation>
   <frame tileid="458" duration="300" />
   <frame tileid="459" duration="300" />
   <frame tileid="460" duration="300" />
   <frame tileid="461" duration="300" />
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="320" />
   <frame tileid="465" duration="320" />
   <frame tileid="466" duration="320" />
   <frame tileid="467" duration="320" />
  </animation>
 </tile>
 <tile id="470">
  <animation>
   <frame tileid="470" duration="340" />
   <frame tileid="471" duration="340" />
   <frame tileid="472" duration="340" />
   <frame tileid="473" duration="340" />
  </animation>
 </tile>
 <tile id="476">
  <properties>
   <property name="one_way" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="one_way" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="one_way" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="one_way" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="hazard" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="1,8 15,8 15,16 1,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="481">
  <properties>
   <property name="ladder" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
