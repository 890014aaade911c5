<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="belfry" tilewidth="16" tileheight="16" tilecount="352" columns="32">
 <image source="belfry.png" width="512" height="176" />
 <tile id="229"><animation><frame tileid="229" duration="110" /><frame tileid="230" duration="110" /><frame tileid="231" duration="110" /><frame tileid="232" duration="110" /></animation></tile>
 <tile id="233"><animation><frame tileid="233" duration="110" /><frame tileid="234" duration="110" /><frame tileid="235" duration="110" /><frame tileid="236" duration="110" /></animation></tile>
</tileset>
