<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="48" tileheight="44" tilecount="2" columns="0">
 <tileoffset x="-8" y="-3"/>
 <tile id="0"><image width="48" height="44" source="tree.png"/></tile>
 <tile id="5"><image width="12" height="20" source="sign.png"/></tile>
</tileset>
