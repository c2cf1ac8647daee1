"""Each parallel path gives on four threads what it gives on one."""
import re

from layers import column_digests
from program import HEXSTOCK, InTempFolder

OWN_MAPS = """
grid: {{mask: "world.gpkg#regions", hex_size: 5 mi}}
terrain: {{method: elevation, raster: elevation.tif}}
biomes: {{raster: biome_majority.tif, rule: {rule}}}
regions: {{polygons: "world.gpkg#regions", field: name}}
output: unused.gpkg
"""


class Threads(InTempFolder):
    def expect_same_world(self, config):
        files = {threads: self.folder / f"{config}-{threads}.gpkg" for threads in ("1", "4")}
        for threads, file in files.items():
            self.call(HEXSTOCK, "run", config, "--threads", threads, "--output", file)
        self.assertEqual(dict(column_digests(files["1"])), dict(column_digests(files["4"])))

    def test_a_continent_wide_enough_to_be_searched_in_strips(self):
        self.call(HEXSTOCK, "init", ".")
        config = (self.folder / "world.yaml").read_text("utf-8")
        for key, value in (("columns", 210), ("rows", 40), ("count", 12)):
            config = re.sub(rf"{key}: \d+", f"{key}: {value}", config)
        (self.folder / "world.yaml").write_text(config, "utf-8")
        self.expect_same_world("world.yaml")

    def test_dice_tables(self):
        self.call(HEXSTOCK, "init", ".", "--template", "sandbox")
        self.expect_same_world("world.yaml")

    def test_a_rerun_that_loads_stored_results(self):
        self.call(HEXSTOCK, "init", ".", "--template", "sandbox")
        self.expect_same_world("world.yaml")
        table = self.folder / "tables/hexfill.csv"
        rows = table.read_text("utf-8").splitlines(keepends=True)
        table.write_text("".join(rows[:1] + rows[30:]), "utf-8")
        self.expect_same_world("world.yaml")

    def test_rasters_and_polygons(self):
        self.call(HEXSTOCK, "init", ".", "--template", "mosaic")
        self.call(HEXSTOCK, "run", ".")
        for column in ("elevation", "biome_majority"):
            self.call("gdal_rasterize", "-l", "hexes", "-a", column, "-ot", "Int16", "-ts", "2500", "2500",
                      "-co", "TILED=YES", "world.gpkg", f"{column}.tif")
        for rule in ("centres", "area"):
            (self.folder / f"{rule}.yaml").write_text(OWN_MAPS.format(rule=rule), "utf-8")
            self.expect_same_world(f"{rule}.yaml")
