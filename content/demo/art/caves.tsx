<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves" tilewidth="16" tileheight="16" tilecount="608" columns="32">
 <image source="caves.png" width="512" height="304" />
 <tile id="148"><animation><frame tileid="148" duration="80" /><frame tileid="149" duration="80" /><frame tileid="150" duration="80" /><frame tileid="151" duration="80" /></animation></tile>
 <tile id="152"><animation><frame tileid="152" duration="80" /><frame tileid="153" duration="80" /><frame tileid="154" duration="80" /><frame tileid="155" duration="80" /></animation></tile>
 <tile id="156"><animation><frame tileid="156" duration="80" /><frame tileid="157" duration="80" /><frame tileid="158" duration="80" /><frame tileid="159" duration="80" /></animation></tile>
 <tile id="168"><animation><frame tileid="168" duration="340" /><frame tileid="169" duration="340" /><frame tileid="170" duration="340" /><frame tileid="171" duration="340" /></animation></tile>
 <tile id="172"><animation><frame tileid="172" duration="340" /><frame tileid="173" duration="340" /><frame tileid="174" duration="340" /><frame tileid="175" duration="340" /></animation></tile>
 <tile id="177"><animation><frame tileid="177" duration="340" /><frame tileid="178" duration="340" /><frame tileid="179" duration="340" /><frame tileid="180" duration="340" /></animation></tile>
 <tile id="181"><animation><frame tileid="181" duration="340" /><frame tileid="182" duration="340" /><frame tileid="183" duration="340" /><frame tileid="184" duration="340" /></animation></tile>
 <tile id="185"><animation><frame tileid="185" duration="340" /><frame tileid="186" duration="340" /><frame tileid="187" duration="340" /><frame tileid="188" duration="340" /></animation></tile>
 <tile id="189"><animation><frame tileid="189" duration="340" /><frame tileid="190" duration="340" /><frame tileid="191" duration="340" /><frame tileid="192" duration="340" /></animation></tile>
 <tile id="194"><animation><frame tileid="194" duration="340" /><frame tileid="195" duration="340" /><frame tileid="196" duration="340" /><frame tileid="197" duration="340" /></animation></tile>
 <tile id="198"><animation><frame tileid="198" duration="340" /><frame tileid="199" duration="340" /><frame tileid="200" duration="340" /><frame tileid="201" duration="340" /></animation></tile>
 <tile id="202"><animation><frame tileid="202" duration="340" /><frame tileid="203" duration="340" /><frame tileid="204" duration="340" /><frame tileid="205" duration="340" /></animation></tile>
 <tile id="207"><animation><frame tileid="207" duration="340" /><frame tileid="208" duration="340" /><frame tileid="209" duration="340" /><frame tileid="210" duration="340" /></animation></tile>
 <tile id="211"><animation><frame tileid="211" duration="340" /><frame tileid="212" duration="340" /><frame tileid="213" duration="340" /><frame tileid="214" duration="340" /></animation></tile>
 <tile id="215"><animation><frame tileid="215" duration="340" /><frame tileid="216" duration="340" /><frame tileid="217" duration="340" /><frame tileid="218" duration="340" /></animation></tile>
 <tile id="219"><animation><frame tileid="219" duration="340" /><frame tileid="220" duration="340" /><frame tileid="221" duration="340" /><frame tileid="222" duration="340" /></animation></tile>
 <tile id="223"><animation><frame tileid="223" duration="340" /><frame tileid="224" duration="340" /><frame tileid="225" duration="340" /><frame tileid="226" duration="340" /></animation></tile>
 <tile id="228"><animation><frame tileid="228" duration="340" /><frame tileid="229" duration="340" /><frame tileid="230" duration="340" /><frame tileid="231" duration="340" /></animation></tile>
 <tile id="232"><animation><frame tileid="232" duration="340" /><frame tileid="233" duration="340" /><frame tileid="234" duration="340" /><frame tileid="235" duration="340" /></animation></tile>
 <tile id="236"><animation><frame tileid="236" duration="340" /><frame tileid="237" duration="340" /><frame tileid="238" duration="340" /><frame tileid="239" duration="340" /></animation></tile>
 <tile id="240"><animation><frame tileid="240" duration="340" /><frame tileid="241" duration="340" /><frame tileid="242" duration="340" /><frame tileid="243" duration="340" /></animation></tile>
 <tile id="244"><animation><frame tileid="244" duration="80" /><frame tileid="245" duration="80" /><frame tileid="246" duration="80" /><frame tileid="247" duration="80" /></animation></tile>
 <tile id="248"><animation><frame tileid="248" duration="80" /><frame tileid="249" duration="80" /><frame tileid="250" duration="80" /><frame tileid="251" duration="80" /></animation></tile>
 <tile id="252"><animation><frame tileid="252" duration="80" /><frame tileid="253" duration="80" /><frame tileid="254" duration="80" /><frame tileid="255" duration="80" /></animation></tile>
 <tile id="256"><animation><frame tileid="256" duration="340" /><frame tileid="257" duration="340" /><frame tileid="258" duration="340" /><frame tileid="259" duration="340" /></animation></tile>
 <tile id="260"><animation><frame tileid="260" duration="340" /><frame tileid="261" duration="340" /><frame tileid="262" duration="340" /><frame tileid="263" duration="340" /></animation></tile>
 <tile id="265"><animation><frame tileid="265" duration="340" /><frame tileid="266" duration="340" /><frame tileid="267" duration="340" /><frame tileid="268" duration="340" /></animation></tile>
 <tile id="269"><animation><frame tileid="269" duration="340" /><frame tileid="270" duration="340" /><frame tileid="271" duration="340" /><frame tileid="272" duration="340" /></animation></tile>
 <tile id="273"><animation><frame tileid="273" duration="340" /><frame tileid="274" duration="340" /><frame tileid="275" duration="340" /><frame tileid="276" duration="340" /></animation></tile>
 <tile id="278"><animation><frame tileid="278" duration="340" /><frame tileid="279" duration="340" /><frame tileid="280" duration="340" /><frame tileid="281" duration="340" /></animation></tile>
 <tile id="282"><animation><frame tileid="282" duration="340" /><frame tileid="283" duration="340" /><frame tileid="284" duration="340" /><frame tileid="285" duration="340" /></animation></tile>
 <tile id="286"><animation><frame tileid="286" duration="340" /><frame tileid="287" duration="340" /><frame tileid="288" duration="340" /><frame tileid="289" duration="340" /></animation></tile>
 <tile id="292"><animation><frame tileid="292" duration="340" /><frame tileid="293" duration="340" /><frame tileid="294" duration="340" /><frame tileid="295" duration="340" /></animation></tile>
 <tile id="297"><animation><frame tileid="297" duration="340" /><frame tileid="298" duration="340" /><frame tileid="299" duration="340" /><frame tileid="300" duration="340" /></animation></tile>
 <tile id="304"><animation><frame tileid="304" duration="340" /><frame tileid="305" duration="340" /><frame tileid="306" duration="340" /><frame tileid="307" duration="340" /></animation></tile>
 <tile id="308"><animation><frame tileid="308" duration="340" /><frame tileid="309" duration="340" /><frame tileid="310" duration="340" /><frame tileid="311" duration="340" /></animation></tile>
 <tile id="312"><animation><frame tileid="312" duration="340" /><frame tileid="313" duration="340" /><frame tileid="314" duration="340" /><frame tileid="315" duration="340" /></animation></tile>
 <tile id="320"><animation><frame tileid="320" duration="340" /><frame tileid="321" duration="340" /><frame tileid="322" duration="340" /><frame tileid="323" duration="340" /></animation></tile>
 <tile id="327"><animation><frame tileid="327" duration="80" /><frame tileid="328" duration="80" /><frame tileid="329" duration="80" /><frame tileid="330" duration="80" /></animation></tile>
 <tile id="331"><animation><frame tileid="331" duration="80" /><frame tileid="332" duration="80" /><frame tileid="333" duration="80" /><frame tileid="334" duration="80" /></animation></tile>
 <tile id="335"><animation><frame tileid="335" duration="80" /><frame tileid="336" duration="80" /><frame tileid="337" duration="80" /><frame tileid="338" duration="80" /></animation></tile>
 <tile id="339"><animation><frame tileid="339" duration="80" /><frame tileid="340" duration="80" /><frame tileid="341" duration="80" /><frame tileid="342" duration="80" /></animation></tile>
 <tile id="343"><animation><frame tileid="343" duration="80" /><frame tileid="344" duration="80" /><frame tileid="345" duration="80" /><frame tileid="346" duration="80" /></animation></tile>
 <tile id="358"><animation><frame tileid="358" duration="80" /><frame tileid="359" duration="80" /><frame tileid="360" duration="80" /><frame tileid="361" duration="80" /></animation></tile>
 <tile id="362"><animation><frame tileid="362" duration="80" /><frame tileid="363" duration="80" /><frame tileid="364" duration="80" /><frame tileid="365" duration="80" /></animation></tile>
 <tile id="366"><animation><frame tileid="366" duration="80" /><frame tileid="367" duration="80" /><frame tileid="368" duration="80" /><frame tileid="369" duration="80" /></animation></tile>
 <tile id="370"><animation><frame tileid="370" duration="80" /><frame tileid="371" duration="80" /><frame tileid="372" duration="80" /><frame tileid="373" duration="80" /></animation></tile>
 <tile id="374"><animation><frame tileid="374" duration="80" /><frame tileid="375" duration="80" /><frame tileid="376" duration="80" /><frame tileid="377" duration="80" /></animation></tile>
 <tile id="381"><animation><frame tileid="381" duration="80" /><frame tileid="382" duration="80" /><frame tileid="383" duration="80" /><frame tileid="384" duration="80" /></animation></tile>
 <tile id="385"><animation><frame tileid="385" duration="80" /><frame tileid="386" duration="80" /><frame tileid="387" duration="80" /><frame tileid="388" duration="80" /></animation></tile>
 <tile id="389"><animation><frame tileid="389" duration="80" /><frame tileid="390" duration="80" /><frame tileid="391" duration="80" /><frame tileid="392" duration="80" /></animation></tile>
 <tile id="393"><animation><frame tileid="393" duration="80" /><frame tileid="394" duration="80" /><frame tileid="395" duration="80" /><frame tileid="396" duration="80" /></animation></tile>
 <tile id="397"><animation><frame tileid="397" duration="80" /><frame tileid="398" duration="80" /><frame tileid="399" duration="80" /><frame tileid="400" duration="80" /></animation></tile>
 <tile id="550"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="553"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="556"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16" /></object></objectgroup></tile>
 <tile id="561"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16" /></object></objectgroup></tile>
 <tile id="586"><properties><property name="hazard" type="bool" value="true" /></properties><objectgroup><object id="1" x="0" y="0"><polygon points="1,8 15,8 15,16 1,16" /></object></objectgroup></tile>
 <tile id="587"><animation><frame tileid="587" duration="340" /><frame tileid="588" duration="340" /><frame tileid="589" duration="340" /><frame tileid="590" duration="340" /></animation></tile>
 <tile id="591"><animation><frame tileid="591" duration="300" /><frame tileid="592" duration="300" /><frame tileid="593" duration="300" /><frame tileid="594" duration="300" /></animation></tile>
 <tile id="595"><animation><frame tileid="595" duration="320" /><frame tileid="596" duration="320" /><frame tileid="597" duration="320" /><frame tileid="598" duration="320" /></animation></tile>
</tileset>
