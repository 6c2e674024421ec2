missing:
  what: "There is no file “{name}”."
  mend: "Put the file there, or open the map in Tiled and locate it."
outside:
  what: "“{name}” lies outside the game’s folder."
  mend: "Copy the file into the game’s folder, and choose that copy in Tiled."
unreadable:
  what: "This file cannot be read."
  mend: "Check that it exists, is an ordinary file, and that you may read it."
broken:
  what: "This file cannot be read as Tiled’s XML or JSON: it is damaged or cut short."
  mend: "Save it again from Tiled, or go back to an earlier copy."
not_a_map:
  what: "This is not a Tiled map."
  mend: "Name a map saved by Tiled, such as a .tmx or .tmj file."
picture_for_map:
  what: "This is a picture, not a Tiled map."
  mend: "In Tiled, make a new map, put the picture (PNG or JPEG) on an image layer, and click a point for each square on an object layer called “path”. Save that as board.tmx, and name it as the map."
not_a_tileset:
  what: "“{name}” is not a tileset."
  mend: "In Tiled, replace it with a .tsx or .tsj file."
not_a_template:
  what: "“{name}” is not an object template."
  mend: "In Tiled, replace it with a .tx or .tj file."
template_in_template:
  what: "This template includes a template, which Tiled never saves."
  mend: "Remove “template” from its object, or save the template again from Tiled."
entities:
  what: "This file has XML declarations of its own, such as entities, which Tiled never saves."
  mend: "Remove its <!DOCTYPE …> part."
bad_value:
  what: "“{name}” cannot be “{value}”."
  mend: "Set it in Tiled, and save again."
no_value:
  what: "“{name}” is missing from “{part}”."
  mend: "Set it in Tiled, and save again."
bad_tile_data:
  what: "The tiles of the layer “{layer}” are damaged, or are not the {count} that its size calls for."
  mend: "Save it again from Tiled, or go back to an earlier copy."
unknown_tile:
  what: "Tile {tile} is in no tileset."
  mend: "In Tiled, erase the tiles marked with a red cross, or restore their tileset."
unknown_mode:
  what: "The layer “{layer}” has the blend mode “{mode}”, which the game cannot draw, so it is drawn as Normal."
  mend: "Choose another blend mode for it in Tiled."
blended_group:
  what: "The group “{layer}” has the blend mode “{mode}”, but the game blends only single layers."
  mend: "In Tiled, give that mode to each layer in the group, and Normal to the group."
embedded_picture:
  what: "A picture is stored inside this file."
  mend: "Save the picture as a file beside the map, and choose it in Tiled."
not_a_picture:
  what: "This is not a picture that the game can draw."
  mend: "Save it again as PNG or JPEG."
damaged_picture:
  what: "This picture is damaged or cut short."
  mend: "Save it again as PNG or JPEG."
picture_too_large:
  what: "This picture is more than {limit} pixels wide or high."
  mend: "Scale it down. A TV shows 3840 × 2160 at most."
picture_too_heavy:
  what: "This picture takes more than {limit} MB."
  mend: "Save it again as PNG or JPEG."
pictures_too_heavy:
  what: "The map’s pictures take more than {limit} MB in all."
  mend: "Use fewer or smaller pictures."
too_many_notes:
  what: "This picture holds more than {limit} compressed notes."
  mend: "Save it again without its metadata."
too_many_pixels:
  what: "The map’s pictures have more than {limit} pixels in all."
  mend: "Use fewer or smaller pictures."
too_heavy:
  what: "The map, its tilesets, its templates and its SVG drawings take more than {limit} MB."
  mend: "In Tiled’s map properties, choose a compressed tile layer format, or make the map smaller."
too_many_parts:
  what: "The map’s files have more than {limit} entries."
  mend: "In Tiled’s map properties, choose a compressed tile layer format, or make the map smaller."
too_deep:
  what: "This file is nested more than {limit} levels deep."
  mend: "Put fewer groups inside one another."
too_large:
  what: "The map is more than {limit} pixels wide or high."
  mend: "Make the map smaller in Tiled, and remove anything that lies far from the rest."
too_many_cells:
  what: "The tile layers have more than {limit} cells in all."
  mend: "Make the map smaller in Tiled, and remove anything that lies far from the rest."
too_many_chunks:
  what: "The tile layers are saved in more than {limit} chunks."
  mend: "Choose a larger chunk size in Tiled’s map properties."
too_many_files:
  what: "The map uses more than {limit} files."
  mend: "Remove some, or export the scenery as one picture and put that on an image layer."
too_many_layers:
  what: "The map uses more than {limit} layers."
  mend: "Remove some, or export the scenery as one picture and put that on an image layer."
too_many_tilesets:
  what: "The map uses more than {limit} tilesets."
  mend: "Remove some, or export the scenery as one picture and put that on an image layer."
too_many_tiles:
  what: "The map uses more than {limit} tiles."
  mend: "Remove some, or export the scenery as one picture and put that on an image layer."
too_many_different_tiles:
  what: "The map uses more than {limit} different tiles."
  mend: "Remove some, or export the scenery as one picture and put that on an image layer."
too_many_frames:
  what: "The map uses more than {limit} frames of animation."
  mend: "Remove some, or export the scenery as one picture and put that on an image layer."
too_many_objects:
  what: "The map uses more than {limit} objects."
  mend: "Remove some, or export the scenery as one picture and put that on an image layer."
too_many_points:
  what: "The map uses more than {limit} points in polygons and lines."
  mend: "Remove some, or export the scenery as one picture and put that on an image layer."
too_many_tileset_tiles:
  what: "The tilesets are cut into more than {limit} tiles."
  mend: "Check the tile size of each tileset, or crop its picture."
too_many_coats:
  what: "The map’s art would cover it more than {limit} times over."
  mend: "Remove what is hidden under other art, or export the scenery as one picture."
too_much_scaling:
  what: "Drawing the map would take scaling more than {limit} pixels."
  mend: "Use smaller pictures, or show each in fewer different sizes."
