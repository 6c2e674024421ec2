<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="farm" tilewidth="120" tileheight="120" tilecount="7" columns="7">
 <image source="farm.png" width="840" height="120"/>
</tileset>
