<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fair" tilewidth="120" tileheight="120" tilecount="14" columns="14">
 <image source="fair.png" width="1680" height="120"/>
</tileset>
