<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stue" tilewidth="120" tileheight="120" tilecount="12" columns="6">
 <image source="stue.png" width="720" height="240"/>
</tileset>
