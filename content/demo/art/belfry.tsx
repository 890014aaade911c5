<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="belfry" tilewidth="16" tileheight="16" tilecount="320" columns="32">
 <image source="belfry.png" width="512" height="160" />
 <tile id="220"><animation><frame tileid="220" duration="110" /><frame tileid="221" duration="110" /><frame tileid="222" duration="110" /><frame tileid="223" duration="110" /></animation></tile>
 <tile id="224"><animation><frame tileid="224" duration="110" /><frame tileid="225" duration="110" /><frame tileid="226" duration="110" /><frame tileid="227" duration="110" /></animation></tile>
</tileset>
