hexstock_tests(stage_grid stage_biomes zonal io_maps GDAL::GDAL)
