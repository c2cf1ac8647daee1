# Africa in about 43,000 hexes. "data" is the folder given to benchmark.sh.
seed: 1
output: world.gpkg
grid:
  mask: data/real/africa_regions_laea.gpkg
  hex_size: 28.5 km
terrain:
  method: elevation
  raster: data/real/etopo5_africa.tif
biomes:
  raster: data/real/koppen_geiger_0p1.tif
  legend: data/real/koppen_legend.csv
regions:
  polygons: data/real/africa_regions_laea.gpkg
  field: Region
slots:
  landmark: {Flavor: 18%, Lair: 18%, Settlement: 12%, Weird: 12%}
  hidden: {Flavor: 3%, Lair: 4%, Settlement: 2%, Weird: 3%}
text:
  tables: [data/tables/prompts.txt]
hexfill:
  table: tables/hexfill.csv
dungeons:
  count: 256
encounters: {}
