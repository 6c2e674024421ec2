<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="garden" tilewidth="120" tileheight="120" tilecount="6" columns="6">
 <image source="garden.png" width="720" height="120"/>
</tileset>
