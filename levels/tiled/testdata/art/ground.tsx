<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="32" tileheight="16" spacing="2" margin="1" tilecount="4" columns="4">
 <image source="ground.png" trans="ff00ff" width="136" height="18"/>
 <tile id="3">
  <properties><property name="surface" value="Water"/></properties>
  <animation><frame tileid="2" duration="100"/><frame tileid="3" duration="300"/></animation>
 </tile>
</tileset>
